#pragma once

// What holds for a lowered model under every schedule: who uses each buffer and when, how the steps fall into
// `ethos-u` operators, and which passes depend on which.

#include "compile/schedule/geometry.h"

#include <optional>
#include <vector>

namespace carina::compile {

constexpr int kLongestCascade = 40;

// A buffer that every view sees as the same map of pixels.
struct PixelGrid {
    int width = 0;
    int depth = 0;
    int elementBytes = 0;
};

struct BufferUse {
    int subgraph = 0;
    // Inclusive. A buffer that nothing uses has none.
    int firstStep = kNone;
    int lastStep = kNone;
    int lastWriteStep = kNone;
    std::vector<int> tensors; // those with their home in it that the CPU or the application sees
    bool isInput = false;     // of its subgraph
    bool isOutput = false;
    bool isPermanent = false;        // it shares its bytes with nothing
    bool isShared = false;           // seen outside one `ethos-u` operator, so dense and in the arena
    int64_t rowBytes = 0;            // 0 unless all its views agree on its rows
    int rowMultiple = 0;             // of its rows if it rolls; 0 if some view cannot have it roll
    std::optional<PixelGrid> bricks; // set if it may be laid out in bricks

    [[nodiscard]] bool isUsed() const { return firstStep != kNone; }
    [[nodiscard]] bool canRoll() const { return !isShared && rowMultiple > 0; }
};

// An earlier pass wrote bytes that one view of a later pass touches.
struct Dependency {
    int writer = 0;
    Role role = Role::Ifm;
};

struct StepFacts {
    int segment = 0;
    bool canStripe = false;
    int earliestCascadeStart = 0;         // a cascade that holds this step begins here or later
    std::vector<Dependency> dependencies; // on the passes from there on
};

struct Dataflow {
    Lowered lowered;
    Options options;
    std::vector<BufferUse> buffers; // constants count as unused
    std::vector<StepFacts> steps;
    // By parameters: the first that has the same weights. The time steps of an unrolled RNN differ only in their
    // scales.
    std::vector<int> weightOwners;
    std::vector<bool> sharesWeights; // by parameters
    std::vector<Range> segments;     // the steps of each operator of the compiled model

    [[nodiscard]] const Pass* pass(int step) const { return std::get_if<Pass>(&lowered.steps[step].work); }
    [[nodiscard]] int stepCount() const { return static_cast<int>(steps.size()); }
    [[nodiscard]] bool isConstant(int buffer) const { return !lowered.buffers[buffer].constant.empty(); }
};

Dataflow analyseDataflow(Lowered lowered, const Options& options);

// The steps of analyseDataflow.
void findBufferUses(Dataflow& flow);
void cutIntoSegments(Dataflow& flow);
void computeInPlace(Dataflow& flow);
void findRowStructure(Dataflow& flow);

} // namespace carina::compile
