#pragma once

// From what a user types to settings.

#include "base/result.h"
#include "report/assess/report.h"

#include <filesystem>
#include <string>
#include <vector>

namespace carina::workflow {

// A board, or Vela's four flags, or a board with some of them overriding it. Any may be empty.
struct TargetChoice {
    std::string board;
    std::string accelerator;
    std::vector<std::filesystem::path> configs;
    std::string system;
    std::string memoryMode;

    bool operator==(const TargetChoice&) const = default;
};

// For a budget of the board's that is lifted.
constexpr int64_t kNoLimit = -1;

// All that a command line or a project can say. What it leaves unsaid is empty.
struct Choices {
    TargetChoice target;
    std::optional<int64_t> sramBytes;
    std::optional<int64_t> flashBytes;
    std::optional<double> latencySeconds;
    std::optional<bool> withoutRuntime;
    bool requiresNpu = false;
    std::optional<report::Goal> goal;
    std::optional<bool> writesRaw;
    std::optional<int64_t> arenaCacheBytes;
    std::optional<int64_t> pointBytes;
    std::vector<Location> pins;
    std::vector<model::OpCode> cpuTypes;
    compile::Optimisations optimisations;
    std::optional<int> maxBlockDependency;
    std::optional<int64_t> tensorAlignmentBytes;
    std::vector<model::InputShape> inputShapes;

    [[nodiscard]] bool namesTarget() const {
        return target != TargetChoice() || sramBytes || flashBytes || latencySeconds;
    }
};

struct Chosen {
    report::Settings settings;
    std::vector<Diagnostic> warnings;
    std::vector<std::filesystem::path> files; // that the target was read from
    bool memoryModeIsChosen = false;          // and not a default

    // Whether the user has said what the model must run on, so that a bad verdict is a failure.
    [[nodiscard]] bool setsLimits() const {
        return !settings.boardId.empty() || settings.sramBytes || settings.flashBytes || settings.latencySeconds ||
               settings.withoutRuntime;
    }
};

// Where the choice is silent, what a compiled `source` states comes before any default.
Result<Chosen> chooseTarget(const TargetChoice& choice, const report::Source* source = nullptr);

// The same, with all other choices but the pins, which depend on the model.
Result<Chosen> chooseSettings(const Choices& choices, const report::Source* source = nullptr);
// Those other choices alone.
report::Settings withChoices(report::Settings settings, const Choices& choices);
report::Settings withPins(report::Settings settings, const Choices& choices, const model::Model& model);

// The way back: choices that give these settings. `files` are those that the target may have come from. Empty if
// nothing names the target.
std::optional<Choices> choicesFor(const report::Settings& settings, const std::vector<std::filesystem::path>& files);
// Those of them that lead from the `usual` settings of the same target to these.
Choices choicesBeyond(const report::Settings& usual, const report::Settings& settings);

// The settings' target, processor and budgets.
boards::Board boardOf(const report::Settings& settings);

// The settings with the accelerator and the memory mode that a compiled file states. They keep their system if it can
// serve those.
report::Settings settingsForFile(const report::Source& source, report::Settings settings);

// With another accelerator the target is no board's any more. Another product needs another memory system too, and gets
// its usual one.
report::Settings withAccelerator(report::Settings settings, const npu::Accelerator& accelerator);

// With another system, which leaves the board's processor, budgets and platform behind. A configuration does not say
// which NPU it is for, but if its name tells another product, the accelerator follows.
report::Settings withSystem(report::Settings settings, const npu::System& system, const npu::MemoryMode& mode);

// All sizes of an accelerator's product, which can be compared on one memory system.
std::vector<npu::Accelerator> sizesOf(const npu::Accelerator& accelerator);

} // namespace carina::workflow
