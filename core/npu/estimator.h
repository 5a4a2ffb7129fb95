#pragma once

#include "npu/timing.h"

namespace carina::npu {

// `Cost` before rounding.
struct Estimate {
    double cycles = 0;
    double fillCycles = 0;
    double drainCycles = 0;
    double macCycles = 0;
    double outputCycles = 0;
    std::array<double, kPortCount> readBytes{};
    std::array<double, kPortCount> writeBytes{};
    std::array<double, kPortCount> portCycles{};
    double roundTripCycles = 0; // Of the reader that waits longest for memory.
    Unit limit = Unit::Latency;
};

// How fast a family's units work on one operation. A *step* takes one set of weights over every micro-block in the
// plane of a block.
struct Rates {
    Shape3 microBlock;
    int channelsAtOnce = 0; // Output channels in a step.
    int channelsWrittenAtOnce = kBrickDepth;
    int sliceDepth = 0; // Input channels that a sum over them fetches at a time.
    int slices = 1;
    double steps = 0; // For all input channels and taps.
    double cyclesPerMicroBlock = 0;
    double leastStepCycles = 0;    // What the weight decoder needs.
    int stallCycles = 0;           // With nothing else to work on, a step waits for its own accumulators.
    double outputCycles = 0;       // For the whole operation.
    double cyclesPerOperation = 0; // To start one, and each of its blocks.
    double cyclesPerBlock = 0;
    bool fetchesWhileStarting = false; // So only the units that compute lose that time.
    double inputBytesPerCycle = 0;     // Into the shared buffer; 0 if the ports are the only limit.
    // What each reader can have on order; 0 if latency does not limit it.
    int inputBufferBytes = 0;
    int weightBufferBytes = 0;
};

// Sums a function of the number of taps over the sub-kernels.
template <typename Function>
double sumOverSubKernels(const Kernel& kernel, Function function) {
    const int height = kSubKernel / kernel.dilationY;
    const int width = kSubKernel / kernel.dilationX;
    const auto piece = [&](int count, int taps) {
        return taps == 0 ? 0.0 : static_cast<double>(count) * function(taps);
    };
    const auto band = [&](int rows) {
        return piece(kernel.width / width, rows * width) + piece(1, rows * (kernel.width % width));
    };
    const int fullBands = kernel.height / height;
    return fullBands * band(height) + band(kernel.height % height);
}

// Prices one operation with any block. What does not depend on the block is worked out once.
class Estimator {
public:
    // Keeps references to `operation` and `target`.
    Estimator(const Operation& operation, const Target& target, const Rates& rates);

    [[nodiscard]] Estimate with(Shape3 block) const;
    [[nodiscard]] Cost cost() const; // With the operation's own block.
    // No block does better than this.
    [[nodiscard]] double leastCycles() const;

private:
    // A feature map, and the memory that holds it.
    struct Route {
        std::size_t port = 0;
        bool bricks = false;
        bool adjacentPixels = false;
        int elementBytes = 1;
        int depth = 1;
        double burstBytes = 1;
        double cyclesPerByte = 0;
        double latencyCycles = 0;
        bool isMemory = true;
    };
    // What all blocks together move of a map: `rows` times `columns` pixels, each row in `segments` pieces.
    struct Sweep {
        double rows = 0;
        double columns = 0;
        double segments = 0;
        int channelsAtOnce = 0;
    };
    struct Traffic {
        double bytes = 0;
        double cycles = 0;
    };
    struct Blocks;

    static Route route(const Target& target, const FeatureMap& map, ElementType type, int depth, bool writes);
    [[nodiscard]] Traffic traffic(const Route& route, const Sweep& sweep) const;
    double addInputs(const Blocks& blocks, Estimate& estimate) const;
    void addParameters(const Blocks& blocks, Estimate& estimate) const;
    [[nodiscard]] double stepCycles(int microBlocks) const;
    [[nodiscard]] double macCycles(const Blocks& blocks) const;

    const Operation& op_;
    const Target& target_;
    Rates rates_;
    double beatBytes_;
    Route ifm_;
    Route ifm2_;
    Route ofm_;
    double weightBytes_ = 0;
    double scaleBytes_ = 0;
};

} // namespace carina::npu
