#include "selftest/trusted.h"

#include "npu/footprint.h"

#include <algorithm>
#include <variant>
#include <vector>

namespace carina::selftest::trusted {
namespace {

using npu::Access;
using npu::Operation;
using npu::OpKind;

constexpr int kLongestCommonAverage = 64;

// Whether `isHazard` holds between two operations `distance` apart that share a byte, with no wait for operations and
// no BLOCKDEP of 0 between them.
template <typename IsHazard>
bool anyOverlapping(const npu::Stream& stream, const npu::Accelerator& accelerator, size_t distance,
                    IsHazard isHazard) {
    std::vector<std::vector<Access>> sinceWait;
    for (const npu::Command& command : stream) {
        if (const auto* wait = std::get_if<npu::Wait>(&command); wait && wait->queue == npu::Wait::Queue::Operations) {
            sinceWait.clear();
        }
        const auto* op = std::get_if<Operation>(&command);
        if (op == nullptr) {
            continue;
        }
        if (op->blockDependency == 0) {
            sinceWait.clear();
        }
        npu::listAccesses(command, accelerator, sinceWait.emplace_back());
        if (sinceWait.size() <= distance) {
            continue;
        }
        for (const Access& earlier : sinceWait[sinceWait.size() - 1 - distance]) {
            const auto clashes = [&](const Access& later) {
                return isHazard(earlier, later) && earlier.bytes.meets(later.bytes);
            };
            if (std::ranges::any_of(sinceWait.back(), clashes)) {
                return true;
            }
        }
    }
    return false;
}

bool readsResult(const Access& earlier, const Access& later) {
    return earlier.role == Access::Role::Ofm && later.isInput();
}

bool isPlainAverage(const Operation& op) {
    return op.arithmetic.kind == OpKind::AveragePool && !op.padding.any();
}

} // namespace

bool stopsWithoutWaiting(const npu::Stream& stream, const npu::Accelerator& /*accelerator*/) {
    return !stream.empty() && std::holds_alternative<Operation>(stream.back());
}

bool readsBehindTheOneBefore(const npu::Stream& stream, const npu::Accelerator& accelerator) {
    return anyOverlapping(stream, accelerator, 1, readsResult);
}

bool writesBehindTheOneBefore(const npu::Stream& stream, const npu::Accelerator& accelerator) {
    return anyOverlapping(stream, accelerator, 1, [](const Access& earlier, const Access& later) {
        return earlier.isInput() && later.role == Access::Role::Ofm;
    });
}

bool readsTwoBackWithoutWaiting(const npu::Stream& stream, const npu::Accelerator& accelerator) {
    return anyOverlapping(stream, accelerator, 2, readsResult);
}

bool stagesWeights(const npu::Stream& stream, const npu::Accelerator& /*accelerator*/) {
    return std::ranges::any_of(stream, [](const npu::Command& command) {
        const auto* op = std::get_if<Operation>(&command);
        return op != nullptr && op->weights.sizeBytes() > 0 && op->weights.region != npu::kConstantRegion;
    });
}

bool leavesOneTransferRunning(const npu::Stream& stream, const npu::Accelerator& /*accelerator*/) {
    return std::ranges::any_of(stream, [](const npu::Command& command) {
        const auto* wait = std::get_if<npu::Wait>(&command);
        return wait != nullptr && wait->queue == npu::Wait::Queue::Transfers && wait->remaining == 1;
    });
}

bool isPaddedAverage(const Operation& op) {
    return op.arithmetic.kind == OpKind::AveragePool && op.padding.any() && op.arithmetic.kernel.width > 1;
}

bool isWideAverage(const Operation& op) {
    return isPlainAverage(op) && op.arithmetic.kernel.width > kLongestCommonAverage;
}

bool isTallAverage(const Operation& op) {
    return isPlainAverage(op) && op.arithmetic.kernel.height > kLongestCommonAverage && op.arithmetic.kernel.width > 8;
}

bool appliesTanh(const Operation& op) {
    using enum npu::Activation::Function;
    return op.arithmetic.activation.function == Tanh || op.arithmetic.activation.function == TanhTable;
}

bool appliesSigmoid(const Operation& op) {
    using enum npu::Activation::Function;
    return op.arithmetic.activation.function == Sigmoid || op.arithmetic.activation.function == SigmoidTable;
}

bool hasZeroStride(const Operation& op) {
    const npu::Shape3 shape = op.ifmShape();
    return (shape.height > 1 && op.ifm.strideY == 0) ||
           (shape.width > 1 && op.ifm.layout == npu::Layout::Nhwc && op.ifm.strideX == 0);
}

bool hasNegativeRowStride(const Operation& op) {
    return (op.ifmShape().height > 1 && op.ifm.strideY < 0) || (op.ofmShape.height > 1 && op.ofm.strideY < 0);
}

bool hasOverlappingPixels(const Operation& op) {
    const npu::Shape3 shape = op.ifmShape();
    return shape.width > 1 && op.ifm.layout == npu::Layout::Nhwc && op.ifm.strideX > 0 &&
           op.ifm.strideX < int64_t{shape.depth} * bytesOf(op.arithmetic.ifm.type);
}

bool hasSeamInIfm2(const Operation& op) {
    return op.arithmetic.readsIfm2() && op.ifm2.height0 < op.ifm2Shape().height;
}

bool hasSeamInNhwcOutput(const Operation& op) {
    return op.ofm.layout == npu::Layout::Nhwc && op.ofm.height0 < op.ofmShape.height;
}

bool sumsBytesWithZeroPoint(const Operation& op) {
    return op.arithmetic.kind == OpKind::ReduceSum && bytesOf(op.arithmetic.ifm.type) == 1 &&
           op.arithmetic.ifm.zeroPoint != 0;
}

bool convolvesToWords(const Operation& op) {
    return op.arithmetic.kind == OpKind::Convolution && op.arithmetic.ofm.type == ElementType::Int32;
}

bool narrowsDepthwiseToUnsigned(const Operation& op) {
    return op.arithmetic.kind == OpKind::Depthwise && op.arithmetic.ifm.type == ElementType::Int16 &&
           op.arithmetic.ofm.type == ElementType::UInt8;
}

bool feedsChain(const Operation& op) {
    return op.feedsChain();
}

bool hasSparseWeights(const Operation& op) {
    return op.arithmetic.weightFormat.isSparse;
}

bool hasFastWeights(const Operation& op) {
    return op.arithmetic.weightFormat.isFast;
}

bool transposesOutput(const Operation& op) {
    return op.outputOrder.axes != npu::OutputOrder().axes;
}

bool reversesOutput(const Operation& op) {
    return op.outputOrder.reversedAxis.has_value();
}

} // namespace carina::selftest::trusted
