#include "compile/front/operators/operators.h"

#include <cmath>

namespace carina::compile::front {
namespace {

Sampling samplingOf(const Site& site) {
    const Sizes sizes = sizesOf(site.outputTensor());
    if (site.integers(1) != Sizes{sizes[1], sizes[2]}) {
        refuse(Rule::Shapes, sizesText(sizes));
    }
    return {site.op.options.flag("align_corners"), site.op.options.flag("half_pixel_centers")};
}

std::vector<int64_t> nearestIndices(Sampling sampling, int64_t inputs, int64_t outputs) {
    const auto [numerator, denominator] = sampling.spacing(inputs, outputs);
    const float scale = static_cast<float>(numerator) / static_cast<float>(denominator);
    std::vector<int64_t> indices;
    for (int64_t i = 0; i < outputs; ++i) {
        const float position = (static_cast<float>(i) + (sampling.centresPixels ? 0.5F : 0.0F)) * scale;
        const auto nearest = static_cast<int64_t>(sampling.alignsCorners ? std::round(position) : std::floor(position));
        indices.push_back(std::min(nearest, inputs - 1));
    }
    return indices;
}

// UINT8 is resized in float, which agrees with the integers only where it is exact.
bool isExactInFloat(Sampling sampling, int64_t inputs, int64_t outputs) {
    const auto [numerator, denominator] = sampling.spacing(inputs, outputs);
    return inputs == 1 || (64 * numerator % denominator == 0 && inputs < 65536);
}

// Returns whether the output only shows the input, as it is or as its one pixel repeated.
bool isOnlyRepeated(Site& site, const Array& input) {
    const Sizes sizes = sizesOf(site.outputTensor());
    const bool repeats = input.sizes() == sizes || input.size(1) * input.size(2) == 1;
    if (repeats) {
        site.outputIs(input.broadcastTo(sizes));
    }
    return repeats;
}

} // namespace

void lowerResizeNearest(Site& site) {
    const Array input = site.input(0, 4).raw();
    const Sampling sampling = samplingOf(site);
    if (!isOnlyRepeated(site, input)) {
        const Array output = site.output().raw();
        site.emit(NearestResize{output, input, nearestIndices(sampling, input.size(1), output.size(1)),
                                nearestIndices(sampling, input.size(2), output.size(2))});
    }
}

void lowerResizeBilinear(Site& site) {
    const Array source = site.input(0, 4).raw();
    const Sampling sampling = samplingOf(site);
    if (sampling.alignsCorners && sampling.centresPixels) {
        refuse(Rule::Option, "align_corners + half_pixel_centers");
    }
    if (!isOnlyRepeated(site, source)) {
        const Array input = site.builder.withAdjacentChannels(source);
        const Array output = site.output().raw();
        const auto isExactAlong = [&](int axis) {
            return isExactInFloat(sampling, input.size(axis), output.size(axis));
        };
        site.emit(BilinearResize{output, input, sampling,
                                 input.type != ElementType::UInt8 || (isExactAlong(1) && isExactAlong(2))});
    }
}

} // namespace carina::compile::front
