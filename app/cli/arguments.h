#pragma once

#include "compile/compile.h"
#include "workflow/choices.h"
#include "workflow/data.h"
#include "workflow/export.h"
#include "workflow/gates.h"
#include "workflow/workflow.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace carina::cli {

constexpr int kSuccess = 0;
constexpr int kRefused = 1; // the input is refused, a limit is missed, the verdict is bad, or verification fails
constexpr int kWrongUsage = 2;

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
    std::filesystem::path boardLog; // "-" for standard input
    workflow::Choices settings;
    workflow::Choices against; // what differs for the second side of a comparison
    workflow::Gates gates;
    workflow::Destinations destinations;
    workflow::VerifyRequest verification;
    samples::DataChoice data;
    workflow::QuantizeRequest quantizing;
    HeatMapRequest heatMap;
    bool floatSample = false;
    Listings listings;
    report::Edit edit;
    std::vector<std::string> accelerators;
    std::string boardToSave;
    std::string configToList;
    int threads = 0;
    bool json = false;
    bool csv = false;
    bool namesOnly = false;
    bool quiet = false;
    bool noCompile = false;
    bool advise = false;
    std::optional<compile::Stage> dump;
    bool verify = false;
    bool showOutputs = false;
};

// The arguments, or the exit status once help or a complaint has been printed.
std::variant<Arguments, int> parseArguments(int argc, char** argv);

} // namespace carina::cli
