// Vela's flags, so that Carina can take its place in a build.

#include "base/spelling.h"
#include "commands.h"
#include "grammar.h"
#include "terminal.h"

namespace carina::cli {
namespace {

void noteNoEffect(const std::string& flag, const char* why) {
    printMessage("note: " + flag + " has no effect: " + why + ".\n");
}

// Flags that steer only Vela's own workings. A build that passes them keeps working.
void addIdleVelaFlags(CLI::App& app) {
    struct Idle {
        const char* flag;
        bool takesValue;
        const char* why;
    };
    const char* const kOwnPlanner = "Carina has one memory planner, which needs no tuning";
    const char* const kOneCore = "Carina has one compiler core";
    const char* const kNoSuchLog = "Carina keeps no such log; see --operators, --memory and --commands";
    for (const Idle& idle : std::initializer_list<Idle>{
             {"--tensor-allocator", true, kOwnPlanner},
             {"--hillclimb-max-iterations", true, kOwnPlanner},
             {"--recursion-limit", true, "it is a limit of Python"},
             {"--experimental-softmax-int16-neg-exp-range", true, "Carina's softmax is that of the reference kernels"},
             {"--force-symmetric-int-weights", false, "Carina never changes what a model computes"},
             {"--enable-debug-db", false, "--report FILE.json ties cycles and memory to the operators"},
             {"--debug-force-legacy-core", false, kOneCore},
             {"--debug-force-regor", false, kOneCore},
             {"--timing", false, kNoSuchLog},
             {"--verbose-packing", false, kNoSuchLog},
             {"--verbose-progress", false, kNoSuchLog},
             {"--verbose-weights", false, kNoSuchLog}}) {
        const auto note = [idle] { noteNoEffect(idle.flag, idle.why); };
        (idle.takesValue ? addValue(app, idle.flag, "VALUE", "", [note](const std::string&) { note(); })
                         : addSwitch(app, idle.flag, "", note))
            .group(kHidden);
    }
}

// Flags that would change the file in a way that Carina does not offer. Ignoring them would break the firmware.
void addNarrowVelaFlags(CLI::App& app) {
    const auto only = [&app](const std::string& flag, const std::string& allowed, const std::string& why) {
        addValue(app, flag, "VALUE", "", [=](const std::string& value) {
            if (lowerCase(value) != lowerCase(allowed)) {
                complain(flag + " " + value + " is not supported: " + why + ".");
            }
        }).group(kHidden);
    };
    only("--cop-format", "COP1", "Carina writes COP1 payloads only");
    addSwitch(app, "--separate-io-regions", "", [] {
        complain("--separate-io-regions is not supported: Carina keeps inputs and outputs in the arena.");
    }).group(kHidden);
    addSwitch(app, "--separate-persistent-region", "", [] {
        complain("--separate-persistent-region is not supported: Carina's raw files keep no state between inferences.");
    }).group(kHidden);
    addSwitch(app, "--api-version", "", [] {
        complain("--api-version is not supported: Carina's Python module is carina_npu, and is not Vela's.");
    }).group(kHidden);
}

} // namespace

void addVelaFlags(CLI::App& app, Arguments& arguments) {
    Listings& listings = arguments.listings;
    compile::Optimisations& optimisations = arguments.settings.optimisations;
    const auto add = [&app](const char* names, const char* help, std::function<void()> act) {
        addSwitch(app, names, help, std::move(act)).group(kVelaGroup);
    };
    add("--show-cpu-operations", "List the operators on the CPU", [&] { listings.cpuOperators = true; });
    add("--show-subgraph-io-summary", "List inputs and outputs", [&] { listings.interface = true; });
    add("--verbose-config", "List the settings", [&] { listings.settings = true; });
    add("--verbose-graph,--verbose-operators,--verbose-cycle-estimate", "As --operators",
        [&] { listings.operators = true; });
    add("--verbose-performance", "As --operators, and write NAME_per-layer.csv",
        [&] { listings.operators = arguments.destinations.velaLayers = true; });
    add("--verbose-quantization,--verbose-tensor-purpose,--verbose-tensor-format", "As --tensors",
        [&] { listings.tensors = true; });
    add("--verbose-allocation,--verbose-schedule", "As --memory", [&] { listings.memory = true; });
    add("--verbose-high-level-command-stream", "As --commands", [&] { listings.commands = true; });
    add("--verbose-register-command-stream", "As --registers", [&] { listings.registers = true; });
    add("--verbose-all", "All of the above", [&] {
        listings = {true, true, true, true, true, true, true, true};
        arguments.destinations.velaLayers = true;
    });
    add("--disable-cascading", "As --without cascades", [&] { optimisations.cascades = false; });
    add("--disable-chaining", "As --without chains", [&] { optimisations.chains = false; });
    add("--disable-fwd", "As --without fast-weights", [&] { optimisations.fastWeights = false; });
    add("--disable-buffering", "As --without weight-staging", [&] { optimisations.weightStaging = false; });
    add("--disable-ifm-reuse", "As --without in-place,row-freeing",
        [&] { optimisations.inPlace = optimisations.rowFreeing = false; });
    add("--supported-ops-report", "Write SUPPORTED_OPS.md, and exit",
        [&] { arguments.command = supportedOperatorsCommand; });
    add("--list-config-files", "List the built-in .ini files, and exit",
        [&] { arguments.command = listConfigFilesCommand; });
    addValue(app, "--list-configs", "FILE", "List the systems and memory modes of an .ini file, and exit",
             [&](const std::string& file) {
                 arguments.configToList = file;
                 arguments.command = listConfigsCommand;
             })
        .group(kVelaGroup);
    addIdleVelaFlags(app);
    addNarrowVelaFlags(app);
}

} // namespace carina::cli
