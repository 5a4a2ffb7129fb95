// The shared buffer, in banks:
//
//     0        2          ifm2StartBank   ifmEndBank   accumulatorStartBank   firstTableBank   end
//     | output | IFM      | IFM2          | free       | accumulators         | tables         |
//
// Every buffer is held twice, so that one block is fetched while another is computed.

#include "npu/u55/block.h"

#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "npu/u55/estimator.h"

#include <algorithm>
#include <limits>

namespace carina::npu::u55 {
namespace {

// Among blocks of about the same speed, the one that leaves the ports to the transfers is the better.
constexpr double kTrafficWeight = 1.0 / 16;

int doubleBufferBanks(int bytes, int granule) {
    return roundUp(2 * ceilDiv(bytes, kBankBytes), granule);
}

int topBank(const Operation& op, const Accelerator& accelerator) {
    const bool ownsTableBanks = accelerator.sharesTableBanks() && !op.arithmetic.activation.usesTable();
    return ownsTableBanks ? accelerator.banks : accelerator.firstTableBank();
}

// The smallest block that cuts `extent` into as many pieces as `block` does.
int evened(int extent, int block, int multiple) {
    return roundUp(ceilDiv(extent, ceilDiv(extent, block)), multiple);
}

class BlockSearch {
public:
    BlockSearch(const Operation& op, const Target& target)
        : op_(op), target_(target), micro_(target.accelerator.microBlock),
          largest_{std::min(roundUp(op.ofmShape.height, micro_.height), kMaxBlock.height),
                   std::min(roundUp(op.ofmShape.width, micro_.width), kMaxBlock.width),
                   std::min(roundUp(op.ofmShape.depth, micro_.depth), kMaxBlock.depth)} {}

    void tryOrder(WeightOrder order) { tryDepth(Estimator(op_, target_, order.traversal), order); }

    void tryAllOrders() {
        const Estimator depthFirst(op_, target_, Traversal::DepthFirst);
        if (op_.arithmetic.kind != OpKind::Convolution) {
            tryDepths(depthFirst, Traversal::DepthFirst);
            return;
        }
        const Estimator partKernel(op_, target_, Traversal::PartKernelFirst);
        const bool partKernelPromises = partKernel.leastCycles() < depthFirst.leastCycles();
        if (partKernelPromises) {
            tryDepths(partKernel, Traversal::PartKernelFirst);
        }
        tryDepths(depthFirst, Traversal::DepthFirst);
        if (!partKernelPromises) {
            tryDepths(partKernel, Traversal::PartKernelFirst);
        }
    }

    [[nodiscard]] std::optional<BlockConfig> best() const {
        return bestScore_ < kNoScore ? fitBlock(op_, target_.accelerator, bestBlock_, bestTraversal_) : std::nullopt;
    }

private:
    static constexpr double kNoScore = std::numeric_limits<double>::infinity();

    // A block that splits the depth is a whole number of bricks deep.
    void tryDepths(const Estimator& estimator, Traversal traversal) {
        if (estimator.leastCycles() >= bestScore_) {
            return;
        }
        const int depth = op_.ofmShape.depth;
        const int wholeDepth =
            depth > micro_.depth ? roundUp(depth, micro_.depth * target_.accelerator.cores) : micro_.depth;
        if (wholeDepth <= kMaxBlock.depth) {
            tryDepth(estimator, {traversal, wholeDepth});
        }
        for (int limit = std::min(depth - 1, kMaxBlock.depth) / kBrickDepth * kBrickDepth; limit > 0;) {
            const int blockDepth = evened(depth, limit, kBrickDepth);
            tryDepth(estimator, {traversal, blockDepth});
            limit = blockDepth - kBrickDepth;
        }
    }

    // Goes up in height, where the widest block that fits can only shrink.
    void tryDepth(const Estimator& estimator, WeightOrder order) {
        const Shape3 shape = op_.ofmShape;
        int widest = largest_.width;
        for (int height = micro_.height; height <= largest_.height; height += micro_.height) {
            if (evened(shape.height, height, micro_.height) != height) {
                continue;
            }
            widest = widestFitting({height, widest, order.blockDepth}, order.traversal);
            if (widest == 0) {
                return;
            }
            const int width = evened(shape.width, widest, micro_.width);
            consider(estimator, {height, width, order.blockDepth}, order.traversal);
            // A smaller block fills and drains the pipeline sooner.
            if (height == micro_.height && width > micro_.width) {
                consider(estimator, {height, roundUp(width / 2, micro_.width), order.blockDepth}, order.traversal);
            }
        }
    }

    // No wider than `block`; 0 if none fits.
    [[nodiscard]] int widestFitting(Shape3 block, Traversal traversal) const {
        const auto fits = [&](int steps) {
            return fitBlock(op_, target_.accelerator, {block.height, steps * micro_.width, block.depth}, traversal)
                .has_value();
        };
        int tooWide = block.width / micro_.width;
        if (fits(tooWide)) {
            return block.width;
        }
        int fitting = 0;
        while (tooWide - fitting > 1) {
            const int middle = (fitting + tooWide) / 2;
            (fits(middle) ? fitting : tooWide) = middle;
        }
        return fitting * micro_.width;
    }

    void consider(const Estimator& estimator, Shape3 block, Traversal traversal) {
        const Estimate estimate = estimator.with(block);
        const double score = estimate.cycles + kTrafficWeight * (estimate.portCycles[0] + estimate.portCycles[1]);
        if (score < bestScore_) {
            bestScore_ = score;
            bestBlock_ = block;
            bestTraversal_ = traversal;
        }
    }

    const Operation& op_;
    const Target& target_;
    Shape3 micro_;
    Shape3 largest_;
    double bestScore_ = kNoScore;
    Shape3 bestBlock_;
    Traversal bestTraversal_ = Traversal::DepthFirst;
};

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
    BlockSearch search(operation, target);
    if (order) {
        search.tryOrder(*order);
    } else {
        search.tryAllOrders();
    }
    const std::optional<BlockConfig> best = search.best();
    if (!best) {
        fail("no-block",
             phrase("No block of this {0} operation fits the NPU's shared buffer.", nameOf(operation.arithmetic.kind)));
    }
    return *best;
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
