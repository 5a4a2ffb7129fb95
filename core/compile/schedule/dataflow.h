#pragma once

// What holds for a lowered model under every schedule: who uses each buffer and when, how the steps fall into
// calls of the NPU, and which passes depend on which.

#include "base/index.h"
#include "compile/ir/geometry.h"
#include "compile/ir/options.h"
#include "compile/ir/tuning.h"
#include "npu/family.h"
#include "runtime/runtime.h"

#include <optional>
#include <vector>

namespace carina::compile {

// Work is cut ever finer. A step is a pass or a CPU operator, a task is some rows or channels of a step, and a part is
// some channels of a task, which makes one NPU operation. A chunk is the encoded weights of a part.
using StepIndex = Index<struct StepTag>;
using TaskIndex = Index<struct TaskTag>;
using PartIndex = Index<struct PartTag>;
using ChunkIndex = Index<struct ChunkTag>;

// Half-open.
struct StepRange {
    StepIndex begin;
    StepIndex end;

    [[nodiscard]] int count() const { return end - begin; }
    bool operator==(const StepRange&) const = default;
};

// A buffer that every view sees as the same map of pixels.
struct PixelGrid {
    int width = 0;
    int depth = 0;
    int elementBytes = 0;
};

struct BufferUse {
    int subgraph = 0;
    // Inclusive. A buffer that nothing uses has none.
    StepIndex firstStep{kNone};
    StepIndex lastStep{kNone};
    StepIndex lastWriteStep{kNone};
    bool isExposed = false; // the CPU or the application sees it
    bool isInput = false;   // of its subgraph
    bool isOutput = false;
    bool isPermanent = false; // it shares its bytes with nothing
    bool isShared = false;    // seen outside one call, so dense and in the arena
    int64_t rowBytes = 0;     // 0 unless all its views agree on its rows
    int views = 0;
    int rowMultiple = 0;             // of its rows if it rolls; 0 if some view cannot have it roll
    bool isOddPlane = false;         // a convolution could lay it flat, if it were not in bricks
    std::optional<PixelGrid> bricks; // set if it may be laid out in bricks

    [[nodiscard]] bool isUsed() const { return firstStep != kNone; }
    [[nodiscard]] bool canRoll() const { return !isShared && rowMultiple > 0; }
    // Whether it is still needed once the steps before `end` have run.
    [[nodiscard]] bool outlives(StepIndex end) const { return lastStep >= end || isOutput || isPermanent; }
};

// An earlier pass wrote bytes that one view of a later pass touches.
struct Dependency {
    StepIndex writer;
    Role role = Role::Ifm;
};

struct StepFacts {
    int segment = 0;
    bool canStripe = false;
    bool followsByChannel = false;  // each of its channels needs just that of the pass before, which nothing else reads
    StepIndex earliestCascadeStart; // a cascade that holds this step begins here or later
    StepIndex chainsInto{kNone}; // an elementwise pass that is the only reader of its result, and may take it directly
    Role chainedRole = Role::Ifm;
    std::vector<Dependency> dependencies; // on the passes from there on
};

struct Dataflow {
    Lowered lowered;
    Options options;
    runtime::Demands demands;
    std::vector<BufferUse> buffers; // constants count as unused
    ListBy<StepIndex, StepFacts> steps;
    // By parameters: the first that has the same weights. The time steps of an unrolled RNN differ only in their
    // scales.
    std::vector<int> weightOwners;
    std::vector<bool> sharesWeights;     // by parameters
    std::vector<int64_t> parameterBytes; // by owner: encoded weights and scale records, estimated
    std::vector<StepRange> segments;     // the steps of each call, and each CPU operator alone

    [[nodiscard]] const Pass* pass(StepIndex step) const { return std::get_if<Pass>(&lowered.steps[step].work); }
    [[nodiscard]] const npu::Family& family() const { return options.target.accelerator.family(); }
    [[nodiscard]] StepIndex stepCount() const { return steps.endIndex(); }
    [[nodiscard]] bool isConstant(int buffer) const { return !lowered.buffers[buffer].constant.empty(); }
};

Dataflow analyseDataflow(Lowered lowered, const Options& options, const runtime::Demands& demands);

// The steps of analyseDataflow that lie in other files.
void findChains(Dataflow& flow);
void computeInPlace(Dataflow& flow);
void findRowStructure(Dataflow& flow);
void chooseWeightFormats(Dataflow& flow);

} // namespace carina::compile
