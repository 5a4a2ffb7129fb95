#include "npu/u85/precedent.h"
#include "npu/u85/command_rules.h"

namespace carina::npu::u85 {
namespace {

constexpr int kLongestConvolution = 256;

bool takesInput(OpKind kind, ElementType type) {
    if (type == ElementType::UInt16 || type == ElementType::UInt32) {
        return false;
    }
    if (kind == OpKind::ArgMax) {
        return bytesOf(type) == 1;
    }
    const bool needsWords = kind == OpKind::Divide || kind == OpKind::Xor || kind == OpKind::CountLeadingZeros ||
                            kind == OpKind::ShiftLeft || kind == OpKind::ShiftRight;
    return needsWords ? bytesOf(type) == 4 : kind != OpKind::LeakyRelu || bytesOf(type) > 1;
}

bool takesRounding(OpKind kind, Rounding rounding) {
    return rounding == Rounding::Double || rounding == Rounding::Natural ||
           (rounding == Rounding::Away && kind == OpKind::Resize) ||
           (rounding == Rounding::Down && (isElementwise(kind) || isPooling(kind)));
}

bool goesForwards(const FeatureMap& map, Shape3 shape, bool mayRepeat) {
    const std::int64_t least = mayRepeat ? 0 : 1;
    return !isMemory(map.region) ||
           ((shape.height == 1 || map.strideY >= least) && (shape.width == 1 || map.strideX >= least));
}

} // namespace

std::optional<Text> settingWithoutPrecedent(const Operation& op) {
    const Arithmetic& arithmetic = op.arithmetic;
    const OpKind kind = arithmetic.kind;
    const Kernel& kernel = arithmetic.kernel;
    const bool needsWideSums =
        ((hasWeights(kind) || kind == OpKind::MatrixProduct) && bytesOf(arithmetic.ifm.type) == 2) ||
        bytesOf(arithmetic.ofm.type) == 8;
    if (!takesInput(kind, arithmetic.ifm.type) || arithmetic.ofm.type == ElementType::UInt16 ||
        (needsWideSums != (arithmetic.accumulator == Accumulator::Int48) && !op.continuesChain())) {
        return phrase("{0} from {1} to {2}", nameOf(kind), elementName(arithmetic.ifm.type),
                      elementName(arithmetic.ofm.type));
    }
    const auto isKnown = [](const Operand& operand) {
        return bytesOf(operand.type) == 4 || takesInputZeroPoint(operand);
    };
    if (!isKnown(arithmetic.ifm) || ((isBinary(kind) || arithmetic.readsIfm2()) && !isKnown(arithmetic.ifm2)) ||
        !takesOutputZeroPoint(arithmetic.ofm)) {
        return phrase("{0} with this zero point", nameOf(kind));
    }
    if (kind == OpKind::Convolution && std::max(kernel.dilatedHeight(), kernel.dilatedWidth()) > kLongestConvolution) {
        return phrase("{0} with a window of {1}x{2}", nameOf(kind), kernel.dilatedHeight(), kernel.dilatedWidth());
    }
    if (arithmetic.upscale != Upscale::None && (arithmetic.upscale != Upscale::Zeros || kind != OpKind::Convolution)) {
        return phrase("{0} with upscaling", nameOf(kind));
    }
    if (!takesRounding(kind, arithmetic.rounding)) {
        return phrase("{0} with this rounding", nameOf(kind));
    }
    if (arithmetic.ofmScale && arithmetic.ofmScale->multiplier > INT32_MAX) {
        return phrase("{0} with a multiplier of 32 bits", nameOf(kind));
    }
    const bool isReversed = arithmetic.second.reversed;
    if (isReversed ? op.ifm.height0 < op.ifmShape().height
                   : arithmetic.readsIfm2() && op.ifm2.height0 < op.ifm2Shape().height) {
        return phrase("{0} across the seam of a rolling buffer", nameOf(kind));
    }
    // The encoder makes a broadcast of an elementwise input's stride of 0.
    if (!mayOrderOutput(op) || !goesForwards(op.ifm, op.ifmShape(), isElementwise(kind)) ||
        !goesForwards(op.ofm, op.storedShape(), false) ||
        (arithmetic.readsIfm2() && !goesForwards(op.ifm2, op.ifm2Shape(), isElementwise(kind)))) {
        return phrase("{0} with these strides", nameOf(kind));
    }
    return std::nullopt;
}

} // namespace carina::npu::u85
