#pragma once

// What Carina knows about a model, as immutable values. The window, the terminal and every report file show these.

#include "analysis/micro_arena.h"
#include "analysis/workload.h"
#include "base/result.h"
#include "compile/compile.h"
#include "container/container.h"
#include "model/input_shape.h"
#include "quantize/accuracy.h"
#include "report/settings/settings.h"
#include "simulate/verify.h"
#include "trial/trial.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace carina::report {

// A change to the main subgraph.
struct Edit {
    std::vector<int> ends; // the operators whose outputs become the model's; empty to keep its own
    bool stripsFloatEdges = false;

    bool operator==(const Edit&) const = default;
};

// What following a piece of advice gains. A loss is negative.
struct Saving {
    int64_t sramBytes = 0;
    int64_t npuCycles = 0;
    int64_t roughCpuCycles = 0;
    bool measured = false;   // by compiling the change
    bool makesItFit = false; // the change turns a bad verdict into a good one
};

struct Finding : Diagnostic {
    std::vector<Location> related; // all that it is about, when that is more than `where`
    Saving saving;
    // What acts on it, if Carina can. With both, the settings are for the edited model.
    std::optional<Edit> edit;
    std::optional<Settings> settings;
};

// An opened model.
struct Source {
    std::filesystem::path path; // empty for the sample and for an edited model
    std::string name;           // the file's, without its extensions
    Bytes file;                 // for a C array, the bytes in it
    // With the shapes that follow from its inputs. Operators and tensors are numbered as in the file.
    std::shared_ptr<const model::Model> model;
    std::shared_ptr<const model::Model> stored; // with the shapes that the file states
    std::vector<model::InputShape> inputShapes; // as the user gave them
    analysis::ModelWorkload workload;
    std::vector<Finding> findings; // errors first
    bool isCompiled = false;
    std::optional<container::CompiledModel> decoded; // of a compiled file, unless a finding says that it is damaged
};

struct OperatorResult {
    compile::Placement placement;
    int64_t cycles = 0;             // estimated, on the NPU; 0 for one that was fused into another
    std::optional<npu::Unit> limit; // what sets the pace for most of those cycles
    int64_t roughCpuCycles = 0;     // for an operator on the CPU
};

struct Usage {
    int64_t planBytes = 0; // the arena's planned part
    analysis::MicroOverhead overhead;
    int64_t arenaBytes = 0; // the plan and the overhead: what firmware gives to TFLite Micro
    // The arena. In a Dedicated_Sram mode the NPU's cache instead, and in Sram_Only the model file as well.
    int64_t sramBytes = 0;
    int64_t flashBytes = 0; // the whole file
    int64_t npuCycles = 0;
    double npuSeconds = 0;
    int64_t roughCpuCycles = 0;
    double roughCpuSeconds = 0;
    int npuOperators = 0;
    int cpuOperators = 0;
    int foldedOperators = 0;

    // The two processors take turns.
    [[nodiscard]] double seconds() const { return npuSeconds + roughCpuSeconds; }
};

struct Verdict {
    enum class Kind {
        Fits,
        NoBudget, // it runs, and there is nothing to hold it against
        DoesNotFit,
        CannotRun, // as when the runtime lacks a kernel, or the file is for another NPU
    };

    Kind kind = Kind::NoBudget;
    Text label;    // "Fits"
    Text headline; // one sentence, with the margin
    std::vector<Text> explanation;
    bool overSram = false;
    bool overFlash = false;
    bool overTime = false;
    std::optional<int64_t> smallestSramBytes; // that any schedule needs; known when a compile is over its SRAM
    Location peakOperator;
    std::vector<Location> peakTensors; // largest first
};

// "Does not fit" and "Cannot run".
inline bool isBad(const Verdict& verdict) {
    return verdict.kind == Verdict::Kind::DoesNotFit || verdict.kind == Verdict::Kind::CannotRun;
}

// A source compiled, or a compiled file taken apart. Locations are in the source either way.
struct Build {
    Settings settings; // for a compiled file, with the file's accelerator
    std::string acceleratorName;
    bool fromFile = false;
    bool hasCycles = true; // not for a file whose commands Carina cannot decode
    // For a compiled file, every command's origin is its `ethos-u` operator, and the memory map follows from what
    // the commands read and write.
    compile::Compiled compiled;
    std::vector<std::vector<OperatorResult>> operators; // by subgraph, then by operator
    Usage usage;
    Verdict verdict;
    std::vector<Finding> findings; // warnings, then advice by what it would save

    // There is no estimate for ExecuTorch's CPU kernels.
    [[nodiscard]] bool isWhollyTimed() const { return hasCycles && (!settings.writesRaw || usage.cpuOperators == 0); }
};

// One schedule of the trade-off between SRAM and cycles.
struct SweepPoint {
    Settings settings;     // compiling with these gives this point
    int64_t sramBytes = 0; // as Usage counts it
    int64_t cycles = 0;
    int64_t planBytes = 0;
    int64_t flashBytes = 0;
};

// What a float model would take as int8. It is compiled with invented ranges, so its file is not kept.
struct Preview {
    Usage usage;
    Verdict verdict;
    std::vector<std::string> cpuOperators; // their types, each once
};

// The model on one of many boards.
struct BoardResult {
    boards::Board board;
    Result<std::shared_ptr<const Build>> build;
    std::shared_ptr<const Preview> preview; // of a float model, and then what the figures are from

    // Both are null if the model does not compile. A compiled file has no usage on a board that cannot run it.
    [[nodiscard]] const Usage* usage() const;
    [[nodiscard]] const Verdict* verdict() const;
};

// Only the source is always there.
struct Report {
    std::shared_ptr<const Source> source;
    std::shared_ptr<const Build> build;
    std::optional<simulate::Verification> verification;
    std::optional<std::vector<Finding>> advice; // measured; it takes the place of the build's findings
    std::shared_ptr<const Preview> preview;
    std::shared_ptr<const trial::Trial> trial;
    std::shared_ptr<const quantize::Accuracy> accuracy;
    std::string command; // that gives the same compiled file; empty if there is none

    // The build's findings or the advice, and the source's findings. The most severe come first.
    [[nodiscard]] std::vector<Finding> findings() const;
};

// In hexadecimal.
std::string sha256(const Bytes& bytes);

} // namespace carina::report
