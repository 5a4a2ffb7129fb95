#include "simulate/hardware/output_stage.h"
#include "simulate/hardware/rows.h"

namespace carina::simulate {
namespace {

// The two inputs around an output, and the weight of each in parts of the unit.
struct Neighbours {
    std::array<int, 2> positions{};
    std::array<int64_t, 2> weights{};
};

Neighbours neighboursOf(int output, const npu::ResizeAxis& axis, npu::Resizing::Mode mode) {
    const int before = axis.inputBefore(output);
    const int64_t fraction = int64_t{output} * axis.step + axis.offset - int64_t{before} * axis.unit;
    Neighbours result{{std::clamp(before, 0, axis.inputs - 1), std::clamp(before + 1, 0, axis.inputs - 1)},
                      {axis.unit - fraction, fraction}};
    if (mode != npu::Resizing::Mode::Bilinear) {
        const bool takesNext = mode == npu::Resizing::Mode::Nearest && 2 * fraction >= axis.unit;
        result.weights = {takesNext ? 0 : 1, takesNext ? 1 : 0};
    }
    return result;
}

} // namespace

RowFunction resize(const npu::Operation& operation, const Volume& ifm) {
    return [&operation, &ifm](int y, std::span<int64_t> row) {
        const npu::Resizing& resizing = operation.arithmetic.resize;
        const Rescale rescale(operation.arithmetic.ofmScale.value_or(Scale{}), operation.arithmetic.rounding);
        const Neighbours down = neighboursOf(y, resizing.y, resizing.mode);
        int64_t* result = row.data();
        for (int x = 0; x < operation.ofmShape.width; ++x) {
            const Neighbours across = neighboursOf(x, resizing.x, resizing.mode);
            for (int c = 0; c < ifm.shape.depth; ++c) {
                int64_t sum = 0;
                for (size_t corner = 0; corner < 4; ++corner) {
                    sum += down.weights[corner / 2] * across.weights[corner % 2] *
                           ifm.pixel(down.positions[corner / 2], across.positions[corner % 2])[c];
                }
                *result++ = rescale(sum << npu::kResizeShift);
            }
        }
    };
}

} // namespace carina::simulate
