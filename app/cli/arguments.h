#pragma once

#include "compile/compile.h"
#include "workflow/choices.h"
#include "workflow/data.h"
#include "workflow/export.h"
#include "workflow/workflow.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace carina::cli {

constexpr int kSuccess = 0;
constexpr int kRefused = 1; // the input is refused, a limit is missed, the verdict is bad, or verification fails
constexpr int kWrongUsage = 2;

// The flags that make up one report::Settings.
struct SettingFlags {
    workflow::TargetChoice target;
    std::optional<bool> forSize;
    std::optional<bool> writesRaw;
    std::optional<int64_t> sramBytes;
    std::optional<int64_t> flashBytes;
    std::optional<int64_t> arenaCacheBytes;
    std::vector<Location> pins;
    std::vector<model::OpCode> cpuTypes;
    compile::Optimisations optimisations;
    std::optional<int> maxBlockDependency;
    std::optional<int64_t> tensorAlignmentBytes;
    std::vector<model::InputShape> inputShapes;

    // Whether the user has said what the model must run on, so that a bad verdict is a failure.
    [[nodiscard]] bool setsLimits() const { return !target.board.empty() || sramBytes || flashBytes; }
};

// What to print besides the usual.
struct Listings {
    bool operators = false;
    bool cpuOperators = false;
    bool tensors = false;
    bool interface = false;
    bool settings = false;
    bool memory = false;
    bool commands = false;
    bool registers = false;
};

struct HeatMapRequest {
    std::filesystem::path path;
    std::optional<int> tensor;
    int sample = 0;
};

struct Arguments;
using Command = int (*)(const Arguments&);

struct Arguments {
    Command command = nullptr;
    workflow::Paths models;
    std::filesystem::path output;
    SettingFlags settings;
    SettingFlags against; // what differs for the second side of a comparison
    workflow::Destinations destinations;
    workflow::VerifyRequest verification;
    samples::DataChoice data;
    workflow::QuantizeRequest quantizing;
    HeatMapRequest heatMap;
    bool floatSample = false;
    Listings listings;
    std::optional<report::Edit> edit;
    std::vector<std::string> accelerators;
    std::string boardToSave;
    std::string configToList;
    int threads = 0;
    bool json = false;
    bool csv = false;
    bool namesOnly = false;
    bool quiet = false;
    bool noCompile = false;
    bool requireNpu = false;
    bool advise = false;
    std::optional<compile::Stage> dump;
    bool verify = false;
    bool showOutputs = false;
};

// The arguments, or the exit status once help or a complaint has been printed.
std::variant<Arguments, int> parseArguments(int argc, char** argv);

} // namespace carina::cli
