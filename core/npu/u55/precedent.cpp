#include "npu/u55/precedent.h"

#include <algorithm>

namespace carina::npu::u55 {
namespace {

using Finding = std::optional<Text>;

bool hasWindow(const Arithmetic& arithmetic) {
    return arithmetic.kernel.height > 1 || arithmetic.kernel.width > 1;
}

bool isDilated(const Kernel& kernel) {
    return kernel.dilationY > 1 || kernel.dilationX > 1;
}

int longestStride(const Kernel& kernel) {
    return std::max(kernel.strideY, kernel.strideX);
}

// Of the pairs of types that the legality rules allow.
bool convertsTypes(OpKind kind, ElementType from, ElementType to) {
    using enum ElementType;
    const bool widensBytes = bytesOf(from) == 1 && bytesOf(to) > 1;
    const bool isWide = bytesOf(from) > 1 && bytesOf(to) > 1;
    switch (kind) {
    case OpKind::Convolution: return to == Int32 || (from != UInt8 && to != UInt8);
    case OpKind::Depthwise: return widensBytes || from == Int16;
    case OpKind::AveragePool: return to != Int32 || from == Int8;
    case OpKind::ReduceSum: return (from == Int16 && to == Int32) || (from == Int32 && to == Int8);
    case OpKind::Mul: return widensBytes || from == Int32 || (from == Int16 && to != UInt8);
    case OpKind::Add: return isWide;
    case OpKind::Sub: return isWide || widensBytes;
    case OpKind::ShiftRight: return true;
    default: return false;
    }
}

Finding judgeTypes(const Arithmetic& arithmetic) {
    const OpKind kind = arithmetic.kind;
    const ElementType from = arithmetic.ifm.type;
    const ElementType to = arithmetic.ofm.type;
    const bool takesOnlyNarrow = kind == OpKind::Min || kind == OpKind::Max || kind == OpKind::Abs;
    if ((from != to && !convertsTypes(kind, from, to)) || (takesOnlyNarrow && bytesOf(from) == 4) ||
        (kind == OpKind::LeakyRelu && bytesOf(from) != 2)) {
        return phrase("{0} from {1} to {2}", nameOf(kind), elementName(from), elementName(to));
    }
    const bool offsetsInput = arithmetic.ifm.zeroPoint != 0 || (isBinary(kind) && arithmetic.ifm2.zeroPoint != 0);
    const bool offsetsOutput = arithmetic.ofm.zeroPoint != 0 && bytesOf(to) < 4;
    if (bytesOf(from) == 2 &&
        (offsetsInput || (offsetsOutput && (kind == OpKind::MaxPool || kind == OpKind::ReduceSum)))) {
        return phrase("{0} of 16-bit input with a zero point", nameOf(kind));
    }
    // Streams for TOSA show it with INT8 and natural rounding.
    const bool isAsForTosa = from == ElementType::Int8 && to == from && arithmetic.rounding == Rounding::Natural;
    if (kind == OpKind::AveragePool && hasWindow(arithmetic) && (offsetsInput || offsetsOutput) && !isAsForTosa) {
        return phrase("an average over a window with a zero point");
    }
    return std::nullopt;
}

Finding judgeKernel(const Operation& op) {
    const OpKind kind = op.arithmetic.kind;
    const Kernel& kernel = op.arithmetic.kernel;
    const int height = kernel.dilatedHeight();
    const int width = kernel.dilatedWidth();
    const bool isTall = height > kSubKernel;
    const bool isTooWide = width > kLongestCommonKernel &&
                           (op.padding.any() || isDilated(kernel) || (isTall && kind != OpKind::Depthwise));
    if (kind != OpKind::AveragePool && (height > kLongestCommonKernel || isTooWide)) {
        return phrase("{0} with a window of {1}x{2}", nameOf(kind), height, width);
    }
    if (isDilated(kernel) && (longestStride(kernel) > 1 || (isTall && kind == OpKind::Convolution))) {
        return phrase("dilation with a stride or a tall window");
    }
    const bool repeatsWell = kind == OpKind::AveragePool || (kind == OpKind::Depthwise && !op.padding.any());
    const Upscale upscale = op.arithmetic.upscale;
    if (upscale == Upscale::Nearest ? !repeatsWell : upscale == Upscale::Zeros && kind != OpKind::Convolution) {
        return phrase("{0} with upscaling", nameOf(kind));
    }
    return std::nullopt;
}

Finding judgeOperands(const Arithmetic& arithmetic) {
    const OpKind kind = arithmetic.kind;
    if (isBinary(kind) && arithmetic.second.reversed &&
        !mayReverseOperands(kind, arithmetic.ifm.type, arithmetic.operandScaling)) {
        return phrase("{0} with these operands reversed", nameOf(kind));
    }
    return std::nullopt;
}

Finding judgeOutputStage(const Arithmetic& arithmetic) {
    const Activation& activation = arithmetic.activation;
    const bool hasCurve = activation.function != Activation::Function::None && !activation.usesTable();
    const bool needsDouble = hasCurve || activation.clampType != Activation::ClampType::Ofm;
    if (arithmetic.rounding == Rounding::Truncate || (needsDouble && arithmetic.rounding != Rounding::Double)) {
        return phrase("{0} with this rounding", nameOf(arithmetic.kind));
    }
    const bool isBasic =
        arithmetic.kind == OpKind::Add || arithmetic.kind == OpKind::Sub || arithmetic.kind == OpKind::Mul;
    const bool isWide = bytesOf(arithmetic.ifm.type) == 4 || bytesOf(arithmetic.ofm.type) == 4;
    if (isBasic && isWide && arithmetic.ofmScale && arithmetic.ofmScale->multiplier != 1) {
        return phrase("{0} of 32-bit values with a multiplier", nameOf(arithmetic.kind));
    }
    const bool takesLongMultiplier = isPooling(arithmetic.kind) && bytesOf(arithmetic.ofm.type) < 4 && !hasCurve;
    if (arithmetic.ofmScale && arithmetic.ofmScale->multiplier > INT32_MAX && !takesLongMultiplier) {
        return phrase("{0} with a multiplier of 32 bits", nameOf(arithmetic.kind));
    }
    return std::nullopt;
}

// How a feature map is walked.
struct Walk {
    enum class Step : std::uint8_t { Plain, Overlapping, Repeating, Backwards };

    Walk(const FeatureMap& map, Shape3 shape, ElementType type) : hasSeam(map.height0 < shape.height) {
        const bool bricks = map.layout == Layout::Bricks;
        const std::int64_t pixelBytes = std::int64_t{bricks ? kBrickDepth : shape.depth} * bytesOf(type);
        const auto stepOf = [&](int count, std::int64_t stride) {
            if (count == 1 || stride >= pixelBytes) {
                return Step::Plain;
            }
            return stride > 0 ? Step::Overlapping : stride == 0 ? Step::Repeating : Step::Backwards;
        };
        down = stepOf(shape.height, map.strideY);
        across = bricks ? Step::Plain : stepOf(shape.width, map.strideX);
    }

    [[nodiscard]] bool isPlain() const { return down == Step::Plain && across == Step::Plain; }
    [[nodiscard]] bool onlyTurnsOneAxis() const {
        return !hasSeam && std::min(down, across) == Step::Plain && std::max(down, across) == Step::Backwards;
    }
    [[nodiscard]] bool onlyRereads() const {
        return !hasSeam && (down == Step::Plain || down == Step::Repeating) && across != Step::Backwards;
    }

    bool hasSeam;
    Step down;
    Step across;
};

Finding judgeAddresses(const Operation& op) {
    const Arithmetic& arithmetic = op.arithmetic;
    const Walk input(op.ifm, op.ifmShape(), arithmetic.ifm.type);
    const Walk output(op.ofm, op.ofmShape, arithmetic.ofm.type);
    if (input.hasSeam && !mayReadAcrossSeam(arithmetic)) {
        return phrase("{0} across the seam of a rolling buffer", nameOf(arithmetic.kind));
    }
    if (!(input.isPlain() || input.onlyTurnsOneAxis() || input.onlyRereads()) ||
        !(output.isPlain() || output.onlyTurnsOneAxis()) ||
        (arithmetic.readsIfm2() && !Walk(op.ifm2, op.ifm2Shape(), arithmetic.ifm2.type).isPlain())) {
        return phrase("{0} with these strides", nameOf(arithmetic.kind));
    }
    return std::nullopt;
}

} // namespace

std::optional<Text> settingWithoutPrecedent(const Operation& op) {
    for (const Finding& finding : {judgeTypes(op.arithmetic), judgeKernel(op), judgeOperands(op.arithmetic),
                                   judgeOutputStage(op.arithmetic), judgeAddresses(op)}) {
        if (finding) {
            return finding;
        }
    }
    return std::nullopt;
}

bool mayReverseOperands(OpKind kind, ElementType type, const OperandScaling& scaling) {
    // Arm's compiler has only equal 16-bit scales, which cannot show which register follows the swap.
    const bool hasOwnScales =
        scaling.mode == OperandScaling::Mode::Both16 && scaling.a.multiplier != scaling.bMultiplier;
    return !hasOwnScales && (bytesOf(type) < 4 || kind == OpKind::Sub || kind == OpKind::ShiftLeft);
}

bool mayReadAcrossSeam(const Arithmetic& arithmetic) {
    const int stride = longestStride(arithmetic.kernel);
    const bool upscales = arithmetic.upscale != Upscale::None;
    switch (arithmetic.kind) {
    case OpKind::Convolution: return stride <= 2 && !upscales && !isDilated(arithmetic.kernel);
    case OpKind::Depthwise:
    case OpKind::MaxPool: return stride <= 2 && !upscales;
    case OpKind::AveragePool: return stride == 1;
    case OpKind::ReduceSum: return false;
    default: return true;
    }
}

} // namespace carina::npu::u55
