#include "simulate/hardware/parameters.h"

#include "base/arithmetic.h"
#include "base/files.h"
#include "npu/family.h"
#include "simulate/hardware/products.h"

namespace carina::simulate {
namespace {

// All that the decoded values depend on.
std::string identify(const npu::Operation& operation, const Memory& memory) {
    const npu::Arithmetic& arithmetic = operation.arithmetic;
    const npu::Kernel& kernel = arithmetic.kernel;
    std::string key;
    const auto addNumbers = [&](std::initializer_list<int64_t> numbers) {
        key.append(reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(int64_t));
    };
    const auto addStreams = [&](const npu::ParameterStreams& streams) {
        for (const npu::ByteRange& range : streams.cores) {
            addNumbers({range.sizeBytes});
            key += textOf(memory.bytes(streams.region, range));
        }
    };
    addNumbers({static_cast<int>(arithmetic.kind), kernel.height, kernel.width, kernel.dilationY, kernel.dilationX,
                bytesOf(arithmetic.ifm.type), operation.ifmDepth, operation.ofmShape.depth, operation.cores,
                operation.block.shape.depth, static_cast<int>(operation.block.traversal), kernel.strideY,
                kernel.strideX, operation.block.microBlock.depth, operation.arithmetic.weightFormat.isFast ? 1 : 0,
                operation.arithmetic.weightFormat.isSparse ? 1 : 0, static_cast<int>(arithmetic.accumulator)});
    if (npu::hasWeights(arithmetic.kind)) {
        addStreams(operation.weights);
    }
    if (operation.readsScaleRecords()) {
        addStreams(operation.scales);
    }
    return key;
}

void arrangeWeights(const npu::Operation& operation, const std::vector<int16_t>& decoded, Parameters& parameters) {
    const auto channels = static_cast<size_t>(operation.ofmShape.depth);
    const size_t length = decoded.size() / channels;
    const bool depthwise = operation.arithmetic.kind == npu::OpKind::Depthwise;
    parameters.filterLength = length;
    parameters.channelStride = depthwise ? 1 : roundUp(length, kDotLengthStep);
    parameters.positionStride = depthwise ? channels : 1;
    parameters.weights.resize(depthwise ? decoded.size()
                                        : roundUp(channels, kDotFilterStep) * parameters.channelStride);
    for (size_t channel = 0; channel < channels; ++channel) {
        for (size_t position = 0; position < length; ++position) {
            parameters.weights[channel * parameters.channelStride + position * parameters.positionStride] =
                decoded[channel * length + position];
        }
    }
}

} // namespace

const Parameters& ParameterCache::decode(const npu::Operation& operation, const npu::Accelerator& accelerator,
                                         const Memory& memory) {
    std::string key = identify(operation, memory);
    if (const auto found = known_.find(key); found != known_.end()) {
        return found->second;
    }
    Parameters parameters;
    if (npu::hasWeights(operation.arithmetic.kind)) {
        arrangeWeights(
            operation,
            accelerator.family().decodeWeights(operation, accelerator, memory.region(operation.weights.region)),
            parameters);
    }
    if (operation.readsScaleRecords()) {
        parameters.records =
            accelerator.family().decodeScaleRecords(operation, accelerator, memory.region(operation.scales.region));
    }
    return known_.emplace(std::move(key), std::move(parameters)).first->second;
}

} // namespace carina::simulate
