#include "compile/lower/patches.h"
#include "compile/lower/pointwise.h"

#include <algorithm>

namespace carina::compile::lowering {

bool cutsPatches(const PassWriter& writer, const Window& window, const Array& output, const Array& input) {
    const auto isApart = [&](const Slide& slide, int axis) {
        return slide.span() <= slide.stride && slide.padBefore == 0 &&
               slide.reach(output.size(axis)) <= input.size(axis);
    };
    return window.formula.kind == OpKind::Convolution && window.upscale == npu::Upscale::None &&
           window.y.stride > writer.limits().stride && window.y.taps > 1 && isApart(window.y, 1) &&
           isApart(window.x, 2);
}

void multiplyPatches(PassWriter& writer, const Window& window, const Array& output, const Array& input) {
    const Parameters parameters = writer.parameters(window.formula.parameters);
    const WeightView& view = parameters.weights;
    // The axes of a patch, each with its stride among the weights. They keep the order that they have in memory, so
    // that channels-first input needs no transposition.
    std::array<std::pair<Axis, int64_t>, 3> inner{
        {{{window.y.taps, window.y.dilation * input.axis(1).strideBytes}, view.rowStride},
         {{window.x.taps, window.x.dilation * input.axis(2).strideBytes}, view.columnStride},
         {input.axis(3), view.inputStride}}};
    std::ranges::stable_sort(inner, std::greater(), [](const auto& entry) { return entry.first.strideBytes; });

    Array patches = input.slice(1, 0, output.size(1), window.y.stride).slice(2, 0, output.size(2), window.x.stride);
    patches.axes.pop_back();
    std::vector<int64_t> offsets{0};
    for (const auto& [axis, weightStride] : inner) {
        patches.axes.push_back(axis);
        std::vector<int64_t> finer;
        for (const int64_t offset : offsets) {
            for (int64_t i = 0; i < axis.size; ++i) {
                finer.push_back(offset + i * weightStride);
            }
        }
        offsets = std::move(finer);
    }
    std::vector<int16_t> weights;
    for (int64_t channel = 0; channel < output.size(3); ++channel) {
        for (const int64_t offset : offsets) {
            weights.push_back(static_cast<int16_t>(view.at(channel * view.outputStride + offset)));
        }
    }
    Formula formula = window.formula;
    formula.parameters = writer.addParameters(std::move(weights), {}, parameters.records);
    Sizes sizes = output.sizes();
    sizes.back() = countOf(offsets);
    applyPerPixel(writer, formula, output, writer.denseCopy(patches).reshaped(sizes).value());
}

} // namespace carina::compile::lowering
