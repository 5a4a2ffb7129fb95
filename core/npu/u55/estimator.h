#pragma once

#include "npu/timing.h"

namespace carina::npu::u55 {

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
    Unit limit = Unit::Latency;
};

// Prices one operation with any block. What does not depend on the block is worked out once.
class Estimator {
public:
    // Keeps a reference to `operation`.
    Estimator(const Operation& operation, const Target& target, Traversal traversal);

    [[nodiscard]] Estimate with(Shape3 block) const;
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
    void countSteps(Traversal traversal);
    double addInputs(const Blocks& blocks, Estimate& estimate) const;
    void addParameters(const Blocks& blocks, Estimate& estimate) const;
    [[nodiscard]] double stepCycles(int microBlocks) const;
    [[nodiscard]] double macCycles(const Blocks& blocks) const;

    const Operation& op_;
    const Target& target_;
    Shape3 microBlock_;
    int cores_;
    double beatBytes_;
    Route ifm_;
    Route ifm2_;
    Route ofm_;
    int sliceDepth_ = 0;
    int slices_ = 1;
    double steps_ = 0; // Of the MAC array over one micro-block of the plane, for all channels.
    double cyclesPerMicroBlock_ = 0;
    double leastStepCycles_ = 0;
    double outputCycles_ = 0;
    double weightBytes_ = 0;
    double scaleBytes_ = 0;
};

Cost cost(const Operation& operation, const Target& target);

} // namespace carina::npu::u55
