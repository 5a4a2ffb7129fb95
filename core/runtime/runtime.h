#pragma once

// What the software that runs a compiled model demands of it, and offers it.

#include "analysis/micro_arena.h"
#include "base/diagnostic.h"
#include "model/graph.h"
#include "npu/target.h"

#include <limits>
#include <optional>

namespace carina::runtime {

struct Demands {
    int maxOperands = std::numeric_limits<int>::max(); // inputs of one call, and outputs
    int regionCount = npu::kRegionCount;
    bool runsOnlyFirstSubgraph = false;
    // It runs each operator as soon as it is ready, and shares with the NPU only the tensors that a call lists.
    bool isDelegate = false;
    // It takes the raw format: one call with no state, and nothing on the CPU.
    bool takesRaw = false;
};

struct Runtime {
    const char* name = "";
    Demands demands;
    bool isMicro = true; // its sizes are fixed, and the findings about TFLite Micro's kernels apply
    bool (*hasKernel)(const model::Subgraph&, const model::Operator&) = nullptr;
    // What it takes from the tensor arena besides the plan.
    analysis::MicroOverhead (*overhead)(const model::Model& compiled, int64_t planBytes) = nullptr;
};

extern const Runtime kTfliteMicro;
extern const Runtime kImx93Delegate;
extern const Runtime kExecuTorch;
// Firmware that calls the NPU's driver itself.
extern const Runtime kNone;

// Why firmware with no runtime could not run a compiled model. Nothing if it can.
std::optional<Diagnostic> needForRuntime(const model::Model& compiled);

// A file does not say what will run it, so it meets the demands of every runtime that drives its NPU.
const Demands& demandsOn(const npu::Accelerator& accelerator, bool isRaw = false);

} // namespace carina::runtime
