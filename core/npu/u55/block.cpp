// The shared buffer, in banks:
//
//     0        2          ifm2StartBank   ifmEndBank   accumulatorStartBank   firstTableBank   end
//     | output | IFM      | IFM2          | free       | accumulators         | tables         |
//
// Every buffer is held twice, so that one block is fetched while another is computed.

#include "npu/u55/block.h"

#include "base/arithmetic.h"
#include "npu/block_search.h"
#include "npu/u55/rates.h"

#include <algorithm>

namespace carina::npu::u55 {
namespace {

int doubleBufferBanks(int bytes, int granule) {
    return roundUp(2 * ceilDiv(bytes, kBankBytes), granule);
}

int topBank(const Operation& op, const Accelerator& accelerator) {
    const bool ownsTableBanks = accelerator.sharesTableBanks() && !op.arithmetic.activation.usesTable();
    return ownsTableBanks ? accelerator.banks : accelerator.firstTableBank();
}

} // namespace

int ifmSliceDepth(ElementType ifmType, Traversal traversal) {
    return traversal == Traversal::PartKernelFirst || bytesOf(ifmType) == 2 ? 16 : 32;
}

Shape3 ifmBlockShape(const Operation& operation, const Accelerator& accelerator, Shape3 block, Traversal traversal) {
    const Arithmetic& arithmetic = operation.arithmetic;
    const Kernel& kernel = arithmetic.kernel;
    // The micro-block's sides are powers of two.
    const auto along = [&](int outputs, int stride, int window, int micro) {
        int reach = (outputs - 1) * stride + std::min(window, kSubKernel);
        if (arithmetic.upscale != Upscale::None) {
            // A block may start half-way through a repeated element.
            reach = ceilDiv(reach + (arithmetic.upscale == Upscale::Nearest ? 1 : 0), 2);
        }
        return (reach + micro - 1) & -micro;
    };
    Shape3 shape{along(block.height, kernel.strideY, kernel.dilatedHeight(), accelerator.microBlock.height),
                 along(block.width, kernel.strideX, kernel.dilatedWidth(), accelerator.microBlock.width), block.depth};
    if (sumsChannels(arithmetic.kind)) {
        const int depth = std::min(operation.ifmDepth, ifmSliceDepth(arithmetic.ifm.type, traversal));
        shape.depth = bytesOf(arithmetic.ifm.type) == 2 ? roundUp(depth, 4) : roundUp(depth, 8);
    }
    return shape;
}

int inputBanks(const Accelerator& accelerator, Shape3 ifmBlock, ElementType type) {
    const int granule = granulesOf(accelerator).input * (bytesOf(type) == 4 ? 2 : 1);
    return doubleBufferBanks(ifmBlock.height * ifmBlock.width * roundUp(ifmBlock.depth * bytesOf(type), 8), granule);
}

int accumulatorBanks(const Operation& operation, const Accelerator& accelerator, Shape3 block) {
    const Arithmetic& arithmetic = operation.arithmetic;
    if (isElementwise(arithmetic.kind)) {
        return 0;
    }
    const bool oneRow =
        accelerator.microBlock.height == 2 && operation.ofmShape.height == 1 && arithmetic.kernel.height == 1;
    const int count = (oneRow ? 1 : block.height) * block.width * roundUp(block.depth, 8);
    return arithmetic.accumulator == Accumulator::Int40
               ? doubleBufferBanks(count * 5, granulesOf(accelerator).accumulator40)
               : doubleBufferBanks(count * 4, granulesOf(accelerator).accumulator32);
}

std::optional<BlockConfig> fitBlock(const Operation& operation, const Accelerator& accelerator, Shape3 block,
                                    Traversal traversal) {
    const Arithmetic& arithmetic = operation.arithmetic;
    const int top = topBank(operation, accelerator);
    const int accumulatorStart = top - accumulatorBanks(operation, accelerator, block);
    if (accumulatorStart <= kOutputBanks) {
        return std::nullopt;
    }
    const int banks =
        inputBanks(accelerator, ifmBlockShape(operation, accelerator, block, traversal), arithmetic.ifm.type);
    const int ifmEnd = kOutputBanks + banks;
    if (ifmEnd + (arithmetic.readsIfm2() ? banks : 0) > accumulatorStart) {
        return std::nullopt;
    }
    return BlockConfig{.shape = block,
                       .traversal = traversal,
                       .ifmEndBank = isElementwise(arithmetic.kind) ? top : ifmEnd,
                       .ifm2StartBank = arithmetic.readsIfm2() ? ifmEnd : 0,
                       .accumulatorStartBank = accumulatorStart};
}

BlockConfig chooseBlock(const Operation& operation, const Target& target, std::optional<WeightOrder> order) {
    const Accelerator& accelerator = target.accelerator;
    std::vector<BlockSearch::Way> ways;
    for (const Traversal traversal : {Traversal::DepthFirst, Traversal::PartKernelFirst}) {
        if (order ? traversal == order->traversal
                  : traversal == Traversal::DepthFirst || operation.arithmetic.kind == OpKind::Convolution) {
            ways.push_back({{.traversal = traversal},
                            Estimator(operation, target, ratesOf(operation, accelerator, traversal)),
                            accelerator.microBlock,
                            accelerator.microBlock.depth * accelerator.cores});
        }
    }
    const auto fit = [&](const BlockConfig& block) {
        return fitBlock(operation, accelerator, block.shape, block.traversal);
    };
    return *fit(BlockSearch(operation, kMaxBlock, [&](const BlockConfig& block) {
                    return fit(block).has_value();
                }).fastest(ways, order));
}

Granules granulesOf(const Accelerator& accelerator) {
    switch (accelerator.macsPerCycle) {
    case 32: return {2, 4, 4};
    case 64: return {2, 4, 8};
    case 128: return {4, 8, 12};
    default: return {8, 16, 20};
    }
}

std::int64_t buffersEnd(const Operation& operation, const Accelerator& accelerator) {
    const BlockConfig& block = operation.block;
    const int accumulatorsEnd = block.accumulatorStartBank + accumulatorBanks(operation, accelerator, block.shape);
    return std::int64_t{std::max(block.ifmEndBank, accumulatorsEnd)} * kBankBytes;
}

} // namespace carina::npu::u55
