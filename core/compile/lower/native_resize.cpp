#include "compile/lower/native_resize.h"
#include "compile/lower/movement.h"
#include "compile/lower/pointwise.h"
#include "compile/lower/window.h"

#include <bit>
#include <numeric>

namespace carina::compile::lowering {
namespace {

using npu::ResizeAxis;

// The axis with just the inputs that it reads, if the NPU takes it.
std::optional<ResizeAxis> admitted(const npu::Limits& limits, int64_t step, int64_t unit, int64_t offset,
                                   int64_t inputs, int64_t outputs) {
    if (unit > limits.resizeUnit || step <= 0 || step / unit > limits.resizeStep || offset < -unit || offset >= unit ||
        std::max(inputs, outputs) > npu::kMaxExtent) {
        return std::nullopt;
    }
    ResizeAxis axis{static_cast<int>(step), static_cast<int>(unit), static_cast<int>(offset)};
    const int last = axis.inputBefore(static_cast<int>(outputs) - 1);
    axis.inputs = std::min(static_cast<int>(inputs), last + 2);
    return last < inputs ? std::optional(axis) : std::nullopt;
}

// The language finds its indices in floating point, so each way of sampling is tried against them.
std::optional<ResizeAxis> nearestAxis(const npu::Limits& limits, const std::vector<int64_t>& indices, int64_t inputs) {
    const int64_t outputs = std::ssize(indices);
    for (const bool alignsCorners : {false, true}) {
        const auto [across, along] = Sampling{alignsCorners}.spacing(inputs, outputs);
        const int64_t half = across / std::gcd(across, along);
        const int64_t halfUnit = along / std::gcd(across, along);
        for (const int64_t offset : {-halfUnit, half - halfUnit, int64_t{0}, half}) {
            const std::optional<ResizeAxis> axis = admitted(limits, 2 * half, 2 * halfUnit, offset, inputs, outputs);
            bool agrees = axis.has_value();
            for (int64_t i = 0; agrees && i < outputs; ++i) {
                agrees = std::min((2 * half * i + offset + halfUnit) / (2 * halfUnit), inputs - 1) == indices[i];
            }
            if (agrees) {
                return axis;
            }
        }
    }
    return std::nullopt;
}

std::optional<ResizeAxis> bilinearAxis(const npu::Limits& limits, Spacing spacing, int64_t inputs, int64_t outputs) {
    return admitted(limits, spacing.step, spacing.unit, spacing.offset, inputs, outputs);
}

void emitResize(PassWriter& writer, const npu::Resizing& resizing, Rescaling result, const Array& output,
                const Array& input) {
    const Array read = input.slice(1, 0, resizing.y.inputs).slice(2, 0, resizing.x.inputs);
    const Array source = hasReadableRows(writer, read) ? read : writer.denseCopy(read);
    const Array target = hasReadableRows(writer, output) ? output : writer.temporaryLike(output);
    result.scale.shift += npu::kResizeShift;
    Pass pass = writer.prepare(formulaOf(result, OpKind::Resize), target, source);
    pass.arithmetic.resize = resizing;
    for (int64_t batch = 0; batch < output.size(0); ++batch) {
        pass.ifm = viewOfBatch(source, batch);
        pass.ofm = viewOfBatch(target, batch);
        writer.add(pass);
    }
    copy(writer, output, target);
}

bool isResizable(const Array& output, const Array& input) {
    return input.elementBytes() <= 2 && input.size(0) == output.size(0) && input.size(3) == output.size(3) &&
           input.size(3) <= npu::kMaxExtent;
}

} // namespace

bool resizeNatively(PassWriter& writer, const NearestResize& work) {
    const auto y = nearestAxis(writer.limits(), work.rows, work.input.size(1));
    const auto x = nearestAxis(writer.limits(), work.columns, work.input.size(2));
    if (!y || !x || !isResizable(work.output, work.input)) {
        return false;
    }
    emitResize(writer, {npu::Resizing::Mode::Nearest, *y, *x}, {.rounding = Rounding::Away}, work.output, work.input);
    return true;
}

bool resizeNatively(PassWriter& writer, const WeightedResize& work) {
    const auto y = bilinearAxis(writer.limits(), work.down, work.input.size(1), work.output.size(1));
    const auto x = bilinearAxis(writer.limits(), work.across, work.input.size(2), work.output.size(2));
    // The sum is not divided until it is scaled, and must fit 32 bits until then.
    if (!y || !x || !isResizable(work.output, work.input) ||
        work.down.unit * work.across.unit > int64_t{1} << (31 - 8 * work.input.elementBytes())) {
        return false;
    }
    const npu::Resizing blending{npu::Resizing::Mode::Bilinear, *y, *x};
    Rescaling result = work.result;
    const uint32_t multiplier = std::exchange(result.scale.multiplier, 1);
    const int shift = result.scale.shift - std::countr_zero(multiplier);
    // Where double rounding first rounds depends on the shift, so that must stay as it is.
    if (std::has_single_bit(multiplier) && result.rounding != Rounding::Double && shift >= 0 &&
        shift + npu::kResizeShift < 64) {
        result.scale.shift = shift;
        emitResize(writer, blending, result, work.output, work.input);
        return true;
    }
    // A resize has a precedent only with a shift as its scale.
    const Array sums = writer.temporary(work.output.sizes(), ElementType::Int32);
    emitResize(writer, blending, {.rounding = Rounding::Natural}, sums, work.input);
    apply(writer, formulaOf(result, OpKind::Mul), work.output, sums, writer.scalar(multiplier, ElementType::Int32));
    return true;
}

bool resizeNatively(PassWriter& writer, const BilinearResize& work) {
    const Spacing down = work.sampling.rounded(work.input.size(1), work.output.size(1)).reduced();
    const Spacing across = work.sampling.rounded(work.input.size(2), work.output.size(2)).reduced();
    const int shift = std::countr_zero(static_cast<uint64_t>(down.unit * across.unit));
    return work.blendsAreExact &&
           resizeNatively(writer, WeightedResize{work.output, work.input, down, across, {{1, shift}, Rounding::Away}});
}

} // namespace carina::compile::lowering
