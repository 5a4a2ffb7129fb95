#include "npu/operation.h"

#include "base/arithmetic.h"

#include <algorithm>

namespace carina::npu {

std::string_view nameOf(OpKind kind) {
    constexpr std::array kNames{"CONV",   "DEPTHWISE", "MAX_POOL", "AVERAGE_POOL", "REDUCE_SUM", "MUL",      "ADD",
                                "SUB",    "MIN",       "MAX",      "LRELU",        "ABS",        "CLZ",      "SHR",
                                "SHL",    "LSR",       "DIV",      "CMP_EQ",       "CMP_NE",     "CMP_GE",   "CMP_GT",
                                "AND",    "OR",        "XOR",      "AND_NOT",      "NOT",        "MIN_POOL", "SUM_POOL",
                                "ARGMAX", "PASS_SUMS", "MATMUL",   "RESIZE",       "GATHER",     "SCATTER"};
    return kNames[static_cast<std::size_t>(kind)];
}

int Arithmetic::tableBytes() const {
    if (!activation.usesTable()) {
        return 0;
    }
    const bool byteIndex = activation.clampType == Activation::ClampType::Ofm
                               ? bytesOf(ofm.type) == 1
                               : activation.clampType != Activation::ClampType::Int16;
    return kTableSlotBytes * (byteIndex ? bytesOf(ofm.type) : kTableSlots);
}

FeatureMap denseMap(int region, std::int64_t address, Shape3 shape, ElementType type, Layout layout) {
    FeatureMap map{.region = region, .layout = layout, .bases = {address}};
    if (layout == Layout::Bricks) {
        map.strideX = std::int64_t{kBrickDepth} * bytesOf(type);
        map.strideC = map.strideX * shape.width;
        map.strideY = map.strideC * ceilDiv(shape.depth, kBrickDepth);
    } else {
        map.strideX = std::int64_t{shape.depth} * bytesOf(type);
        map.strideY = map.strideX * shape.width;
    }
    return map;
}

Shape3 Operation::ifmShape() const {
    if (isElementwise(arithmetic.kind)) {
        return arithmetic.firstBroadcast.stored(ofmShape);
    }
    if (arithmetic.kind == OpKind::Resize) {
        return {arithmetic.resize.y.inputs, arithmetic.resize.x.inputs, ofmShape.depth};
    }
    const Kernel& kernel = arithmetic.kernel;
    const auto stored = [&](int outputs, int stride, int window, int padded) {
        const int upscaled = std::max((outputs - 1) * stride + window - padded, 0);
        return arithmetic.upscale == Upscale::None ? upscaled : ceilDiv(upscaled, 2);
    };
    return {stored(ofmShape.height, kernel.strideY, kernel.dilatedHeight(), padding.top + padding.bottom),
            stored(ofmShape.width, kernel.strideX, kernel.dilatedWidth(), padding.left + padding.right),
            sumsChannels(arithmetic.kind) ? ifmDepth : ofmShape.depth};
}

Shape3 Operation::ifm2Shape() const {
    if (arithmetic.kind == OpKind::MatrixProduct) {
        return {1, ofmShape.depth, ifmDepth};
    }
    const SecondOperand& second = arithmetic.second;
    return {second.broadcastHeight ? 1 : ofmShape.height, second.broadcastWidth ? 1 : ofmShape.width,
            second.broadcastDepth ? 1 : ofmShape.depth};
}

bool Operation::readsScaleRecords() const {
    const bool scaledPool = isPooling(arithmetic.kind) && arithmetic.kind != OpKind::MaxPool && !padding.any();
    return !arithmetic.ofmScale && !arithmetic.keepsSums && (hasWeights(arithmetic.kind) || scaledPool);
}

std::int64_t Operation::macs() const {
    if (!hasWeights(arithmetic.kind) && arithmetic.kind != OpKind::MatrixProduct) {
        return 0;
    }
    const std::int64_t taps = std::int64_t{arithmetic.kernel.height} * arithmetic.kernel.width;
    const std::int64_t each = sumsChannels(arithmetic.kind) ? taps * ifmDepth : taps;
    return checkedMultiply(ofmShape.elements(), each).value_or(INT64_MAX);
}

int tagOf(const Command& command) {
    return std::visit([](const auto& alternative) { return alternative.tag; }, command);
}

} // namespace carina::npu
