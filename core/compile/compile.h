#pragma once

#include "base/job.h"
#include "compile/ir/memory_map.h"
#include "compile/ir/options.h"
#include "compile/primitive/placement.h"
#include "compile/search/figures.h"
#include "model/graph.h"
#include "npu/timing.h"

#include <vector>

namespace carina::compile {

// One `ethos-u` operator of the compiled model.
struct TimedCall {
    int subgraph = 0;
    int op = 0;
    npu::Stream stream; // a command's tag indexes Compiled::origins
    npu::Timeline timeline;
};

// The source model's operators that a command works for. Its cycles go to the first.
struct Origin {
    int subgraph = 0;
    std::vector<int> operators;
};

struct Compiled {
    model::Model model;
    Bytes file;
    std::vector<Placement> placement; // one for each operator of the source model, in its order
    std::vector<TimedCall> calls;
    std::vector<Origin> origins;
    MemoryMap memory;
    int64_t cycles = 0;           // estimated, of all calls
    int64_t arenaBytes = 0;       // the end of the plan, which covers the fast scratch too
    int64_t fastScratchBytes = 0; // 0 unless the memory mode is Dedicated_Sram
    int64_t sramBytes = 0;        // whichever of the two lies in SRAM
    int64_t constantBytes = 0;    // what the NPU reads from the file: weights, scales, tables and constant operands
    int64_t commandBytes = 0;
};

// Checks the model, compiles it and checks that the file is legal. Fails rather than return a doubtful file. A limit
// that cannot be met is no failure: the result is then the schedule that comes closest.
Compiled compile(const model::Model& source, const Options& options, const Job& job = {}, const SramMeter& meter = {});

// Every schedule worth choosing, from the smallest to the fastest. Performance gives each when its SRAM is the limit.
// The options' goal and SRAM limit are ignored.
std::vector<Figures> sweep(const model::Model& source, const Options& options, const Job& job = {},
                           const SramMeter& meter = {});

enum class Stage : uint8_t { Primitives, Passes, Buffers, Schedule, Program, Image };

constexpr std::pair<std::string_view, Stage> kStages[] = {
    {"primitives", Stage::Primitives}, {"passes", Stage::Passes},   {"buffers", Stage::Buffers},
    {"schedule", Stage::Schedule},     {"program", Stage::Program}, {"image", Stage::Image}};

// What one stage of that compile gives, as text for contributors.
std::string dump(const model::Model& source, const Options& options, Stage stage, const Job& job = {},
                 const SramMeter& meter = {});

} // namespace carina::compile
