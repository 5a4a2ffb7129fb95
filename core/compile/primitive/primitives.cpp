#include "compile/primitive/primitives.h"

#include <fmt/format.h>

namespace carina::compile {
namespace {

constexpr std::array kNames{"Convolution",
                            "TransposedConvolution",
                            "Pooling",
                            "WeightedProduct",
                            "MatrixProduct",
                            "Rescale",
                            "Binary",
                            "ScaledSum",
                            "SquaredDifference",
                            "Absolute",
                            "LeadingZeros",
                            "Rectifier",
                            "SlopedRectifier",
                            "Select",
                            "ComputedSelect",
                            "Comparison",
                            "Sum",
                            "Extremum",
                            "ExtremeIndex",
                            "Softmax8",
                            "Softmax16",
                            "Normalization",
                            "NearestResize",
                            "BilinearResize",
                            "WeightedResize",
                            "Lookup",
                            "FusedLookup",
                            "Interpolation",
                            "Curve",
                            "Copy",
                            "Fill",
                            "Pad",
                            "Gather",
                            "IndexedCopy"};
static_assert(kNames.size() == std::variant_size_v<Primitive>);

std::string arrayText(const Array& array) {
    return fmt::format("b{}+{}:{}[{}]{}", array.buffer, array.offset, elementName(array.type),
                       fmt::join(array.sizes(), "x"),
                       array.zeroPoint == 0 ? "" : fmt::format(" zero {}", array.zeroPoint));
}

template <typename Kind>
std::string operandsText(const Kind& primitive) {
    std::string text;
    if constexpr (requires { primitive.output; }) {
        text += " " + arrayText(primitive.output);
    }
    if constexpr (requires { primitive.input; }) {
        text += " <- " + arrayText(primitive.input);
    }
    if constexpr (requires { primitive.other; }) {
        text += ", " + arrayText(primitive.other);
    }
    if constexpr (requires { primitive.y; }) {
        const Slide& y = primitive.y;
        const Slide& x = primitive.x;
        text += fmt::format(" window {}x{} stride {}x{} dilation {}x{} pad {},{}", y.taps, x.taps, y.stride, x.stride,
                            y.dilation, x.dilation, y.padBefore, x.padBefore);
    }
    if constexpr (requires { primitive.result; }) {
        text += fmt::format(" by {}>>{}", primitive.result.scale.multiplier, primitive.result.scale.shift);
    }
    return text;
}

} // namespace

std::string dump(const Primitive& primitive) {
    return kNames[primitive.index()] + std::visit([](const auto& kind) { return operandsText(kind); }, primitive);
}

} // namespace carina::compile
