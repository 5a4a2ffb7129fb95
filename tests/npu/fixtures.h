#pragma once

// Small legal operations to start from.

#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "boards/configuration.h"
#include "npu/u55/block.h"
#include "npu/u55/commands.h"
#include "npu/u55/parameters.h"
#include "npu/u55/rates.h"
#include "npu/weights.h"
#include "support/streams.h"

#include <QStringList>

#include <random>

namespace carina::test {

inline npu::Target targetFor(std::string_view accelerator) {
    return boards::defaultTarget(npu::acceleratorNamed(accelerator));
}

// Dense int8 NHWC maps in scratch, with no block yet.
inline npu::Operation operation(npu::OpKind kind, npu::Shape3 output, int64_t from, int64_t to, npu::Kernel kernel = {},
                                int inputDepth = 0) {
    using namespace npu;
    Operation op{.arithmetic = {.kind = kind, .kernel = kernel}, .ofmShape = output};
    op.ifmDepth = inputDepth > 0 ? inputDepth : output.depth;
    op.ifm = denseMap(kScratchRegion, from, op.ifmShape(), ElementType::Int8, Layout::Nhwc);
    op.ofm = denseMap(kScratchRegion, to, output, ElementType::Int8, Layout::Nhwc);
    if (isBinary(kind)) {
        op.ifm2 = op.ifm;
    }
    if (hasWeights(kind)) {
        op.scales.cores[0] = {0, roundUp(output.depth * kScaleRecordBytes, 16)};
        op.weights.cores[0] = {4096, 1024};
    } else if (kind != OpKind::MaxPool) {
        op.arithmetic.ofmScale = Scale{};
    }
    return op;
}

inline npu::Operation withBlock(npu::Operation op, const npu::Target& target) {
    op.block = npu::u55::chooseBlock(op, target);
    return op;
}

inline npu::Operation withBlock(npu::Operation op, const npu::Target& target, npu::Shape3 block,
                                npu::Traversal traversal = npu::Traversal::DepthFirst) {
    op.block = npu::u55::fitBlock(op, target.accelerator, block, traversal).value();
    return op;
}

// The distinct codes, sorted, with spaces between.
inline QString codesOf(const std::vector<Diagnostic>& diagnostics) {
    QStringList codes;
    for (const Diagnostic& diagnostic : diagnostics) {
        codes << QString::fromStdString(diagnostic.code);
    }
    codes.sort();
    codes.removeDuplicates();
    return codes.join(' ');
}

class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    int between(int least, int most) {
        return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
    }
    bool oneIn(int count) { return between(1, count) == 1; }
    // A U55 or a U65.
    const npu::Accelerator& accelerator() { return npu::accelerators()[static_cast<size_t>(between(0, 5))]; }

private:
    std::mt19937 engine_;
};

} // namespace carina::test
