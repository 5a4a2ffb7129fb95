// The grammar of the command line. Only this file includes CLI11, which is slow to compile.

#include "arguments.h"

#include "base/version.h"
#include "commands.h"
#include "model/open_inputs.h"
#include "model/operator_table.h"
#include "terminal.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <bit>
#include <charconv>
#include <map>
#include <set>

namespace carina::cli {
namespace {

using Take = std::function<void(const std::string&)>;

const char* const kVelaGroup = "Further flags of Vela";
const char* const kHidden = "";

[[noreturn]] void complain(const std::string& message) {
    throw CLI::ValidationError(message);
}

template <typename Value>
Value orComplain(Result<Value> result) {
    if (!result) {
        complain(result.error().message.english() + " " + result.error().remedy.english());
    }
    return *std::move(result);
}

int parseCount(std::string_view text) {
    int count = 0;
    const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error != std::errc() || rest != text.data() + text.size() || count < 0) {
        complain("\"" + std::string(text) + "\" is not a whole number of 0 or more.");
    }
    return count;
}

std::string upperCase(std::string text) {
    std::transform(text.begin(), text.end(), text.begin(), [](unsigned char c) { return std::toupper(c); });
    return text;
}

// `take` gets the value of each use of the flag, so the last one wins unless it collects them.
CLI::Option* addValue(CLI::App& app, const std::string& name, const char* type, const std::string& help, Take take) {
    const auto takeAll = [take = std::move(take)](const CLI::results_t& values) {
        std::for_each(values.begin(), values.end(), take);
        return true;
    };
    CLI::Option* option = app.add_option(name, takeAll, help)->type_name(type);
    return name.starts_with('-') ? option->take_all() : option->required();
}

CLI::Option* addList(CLI::App& app, const std::string& name, const char* type, const std::string& help, Take take) {
    return addValue(app, name, type, help, std::move(take))->delimiter(',');
}

template <typename Text>
Take into(Text& destination) {
    return [&destination](const std::string& value) { destination = value; };
}

Take appendTo(workflow::Paths& paths) {
    return [&paths](const std::string& value) { paths.emplace_back(value); };
}

Take sizeInto(std::optional<int64_t>& sizeBytes) {
    return [&sizeBytes](const std::string& value) { sizeBytes = orComplain(workflow::parseSize(value)); };
}

CLI::Option* addSwitch(CLI::App& app, const std::string& name, const std::string& help, std::function<void()> act) {
    return app.add_flag_callback(name, std::move(act), help);
}

CLI::Option* addSwitch(CLI::App& app, const std::string& name, const std::string& help, bool& flag) {
    return addSwitch(app, name, help, [&flag] { flag = true; });
}

std::string checkedAccelerator(const std::string& name) {
    orComplain(attempt([&] { return npu::acceleratorNamed(name); }));
    return name;
}

// `prefix` is "--", or "--against-" for the second side of a comparison.
void addTarget(CLI::App& app, SettingFlags& flags, const std::string& prefix = "--") {
    workflow::TargetChoice& target = flags.target;
    const char* group = prefix == "--" ? "Target" : "Target of the second side, where it differs";
    for (CLI::Option* option :
         {addValue(app, prefix + "board", "NAME", "A board of `carina boards`, or a board file", into(target.board)),
          addValue(app, prefix + "accelerator-config", "NAME",
                   "ethos-u55-32 to -256 (default), ethos-u65-256 or -512, ethos-u85-128 to -2048",
                   [&target](const std::string& name) { target.accelerator = checkedAccelerator(name); }),
          addValue(app, prefix + "config", "FILE", "A Vela .ini file; Arm/vela.ini is built in. May repeat",
                   appendTo(target.configs)),
          addValue(app, prefix + "system-config", "NAME", "A system of the .ini file", into(target.system)),
          addValue(app, prefix + "memory-mode", "NAME", "A memory mode of the .ini file", into(target.memoryMode)),
          addValue(app, prefix + "sram", "SIZE", "The SRAM there is, such as 512K; the runtime's share must fit too",
                   sizeInto(flags.sramBytes)),
          addValue(app, prefix + "flash", "SIZE", "The flash there is for the compiled file",
                   sizeInto(flags.flashBytes))}) {
        option->group(group);
    }
}

void addInputShapes(CLI::App& app, SettingFlags& flags, const std::string& prefix = "--") {
    addValue(app, prefix + "input-shape", "[NAME=]1x96x96x3",
             "An input's size where the model leaves it open. May repeat", [&flags](const std::string& text) {
                 flags.inputShapes.push_back(orComplain(attempt([&] { return model::parseInputShape(text); })));
             });
}

// "12", or "1:12" for an operator of subgraph 1.
Location parsePin(std::string_view text) {
    const size_t colon = text.find(':');
    return colon == std::string_view::npos
               ? Location{0, parseCount(text)}
               : Location{parseCount(text.substr(0, colon)), parseCount(text.substr(colon + 1))};
}

void switchOff(compile::Optimisations& optimisations, const std::string& name) {
    for (const auto& [known, member] : compile::kOptimisationSwitches) {
        if (known == name) {
            optimisations.*member = false;
            return;
        }
    }
    complain("There is no optimisation called " + name + ".");
}

compile::Stage stageNamed(const std::string& name) {
    for (const auto& [known, stage] : compile::kStages) {
        if (known == name) {
            return stage;
        }
    }
    complain("There is no stage called " + name + ".");
}

void addSchedule(CLI::App& app, SettingFlags& flags, const std::string& prefix = "--") {
    const auto takeGoal = [&flags](const std::string& goal) {
        if (upperCase(goal) != "SIZE" && upperCase(goal) != "PERFORMANCE") {
            complain("--optimise takes Size or Performance, not " + goal + ".");
        }
        flags.forSize = upperCase(goal) == "SIZE";
    };
    const auto takeType = [&flags](const std::string& name) {
        const std::optional<model::OpCode> code = model::opCodeNamed(upperCase(name));
        if (!code) {
            complain("TFLite has no builtin operator called " + name + ".");
        }
        flags.cpuTypes.push_back(*code);
    };
    const auto takeDependency = [&flags](const std::string& text) {
        flags.maxBlockDependency = parseCount(text);
        if (flags.maxBlockDependency > compile::Options().maxBlockDependency) {
            complain("--max-block-dependency takes 0, 1, 2 or 3, not " + text + ".");
        }
    };
    const auto takeAlignment = [&flags](const std::string& text) {
        const int alignment = parseCount(text);
        if (alignment < npu::kAlignmentBytes || !std::has_single_bit(static_cast<unsigned>(alignment))) {
            complain("--cpu-tensor-alignment takes a power of two of 16 or more, not " + text + ".");
        }
        flags.tensorAlignmentBytes = alignment;
    };
    const auto takeFormat = [&flags](const std::string& format) {
        if (upperCase(format) != "RAW" && upperCase(format) != "TFLITE") {
            complain("--output-format takes tflite or raw, not " + format + ".");
        }
        flags.writesRaw = upperCase(format) == "RAW";
    };
    addInputShapes(app, flags, prefix);
    const char* group = prefix == "--" ? "Schedule" : "Schedule of the second side, where it differs";
    for (CLI::Option* option :
         {addValue(app, prefix + "optimise", "GOAL", "Performance (default): the fastest that fits. Size: little SRAM",
                   takeGoal),
          addValue(app, prefix + "output-format", "FORMAT",
                   "tflite, or raw: the .npz that ExecuTorch takes, and the default for TOSA", takeFormat),
          addValue(app, prefix + "arena-cache-size", "SIZE",
                   "Aim for this much planned SRAM; missing it is only a warning", sizeInto(flags.arenaCacheBytes)),
          addValue(app, prefix + "max-block-dependency", "0..3",
                   "How many blocks an operation may overlap the one before by (default: 3)", takeDependency),
          addValue(app, prefix + "cpu-tensor-alignment", "BYTES",
                   "Of the tensors that the CPU reads or writes (default: 16)", takeAlignment),
          addList(app, prefix + "pin-to-cpu", "INDEX,...",
                  "Leave these operators on the CPU; SUBGRAPH:INDEX also works",
                  [&flags](const std::string& pin) { flags.pins.push_back(parsePin(pin)); }),
          addList(app, prefix + "ignore-ops", "TYPE,...", "Leave all operators of these types on the CPU", takeType),
          addList(app, prefix + "without", "NAME,...",
                  "Switch off: rewrites, cascades, channel-slices, dead-channels, flat-planes, row-freeing, in-place, "
                  "bricks, weight-staging, prefetch, chains, fast-weights, sparse-weights",
                  [&flags](const std::string& name) { switchOff(flags.optimisations, name); })}) {
        option->group(group);
    }
}

void addJson(CLI::App& app, Arguments& arguments) {
    addSwitch(app, "--json", "Print a JSON document", arguments.json);
}

void addReports(CLI::App& app, workflow::Destinations& to) {
    addValue(app, "--report", "FILE", "Write a report: .html, .json, .csv or .txt. May repeat. {name} is the model's",
             [&to](const std::string& path) {
                 orComplain(workflow::checkReportPath(path).map([] { return true; }));
                 if (std::ranges::count(to.reports, std::filesystem::path(path)) == 0) {
                     to.reports.emplace_back(path);
                 }
             });
}

void addExports(CLI::App& app, Arguments& arguments) {
    workflow::Destinations& to = arguments.destinations;
    addJson(app, arguments);
    addReports(app, to);
    addValue(app, "--firmware", "DIR", "Write the firmware bundle. {name} is the model's", into(to.firmwareFolder));
    addSwitch(app, "--force", "Write all the same when the verdict is \"Does not fit\" or \"Cannot run\"", to.force);
    addValue(app, "--firmware-name", "NAME", "Start the bundle's files and symbols with this", into(to.firmwareName));
    Listings& listings = arguments.listings;
    addSwitch(app, "--tensors", "List the tensors", listings.tensors);
    addSwitch(app, "--memory", "List what lies where in SRAM, and when", listings.memory);
    addSwitch(app, "--commands", "List the NPU's operations", listings.commands);
    addSwitch(app, "--registers", "List the NPU's register writes", listings.registers);
}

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
            ->group(kHidden);
    }
}

// Flags that would change the file in a way that Carina does not offer. Ignoring them would break the firmware.
void addNarrowVelaFlags(CLI::App& app) {
    const auto only = [&app](const std::string& flag, const std::string& allowed, const std::string& why) {
        addValue(app, flag, "VALUE", "", [=](const std::string& value) {
            if (upperCase(value) != upperCase(allowed)) {
                complain(flag + " " + value + " is not supported: " + why + ".");
            }
        })->group(kHidden);
    };
    only("--cop-format", "COP1", "Carina writes COP1 payloads only");
    addSwitch(app, "--separate-io-regions", "", [] {
        complain("--separate-io-regions is not supported: Carina keeps inputs and outputs in the arena.");
    })->group(kHidden);
    addSwitch(app, "--api-version", "", [] {
        complain("--api-version is not supported: Carina's Python module is carina_npu, and is not Vela's.");
    })->group(kHidden);
}

void addVelaFlags(CLI::App& app, Arguments& arguments) {
    Listings& listings = arguments.listings;
    compile::Optimisations& optimisations = arguments.settings.optimisations;
    const auto add = [&app](const char* names, const char* help, std::function<void()> act) {
        addSwitch(app, names, help, std::move(act))->group(kVelaGroup);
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
        ->group(kVelaGroup);
    addIdleVelaFlags(app);
    addNarrowVelaFlags(app);
}

// Several models must not write over one another.
void checkModelsToCompile(const Arguments& arguments) {
    if (arguments.models.empty()) {
        throw CLI::RequiredError("MODEL");
    }
    std::set<std::string> names;
    for (const std::filesystem::path& model : arguments.models) {
        if (const std::string name = workflow::modelName(model); !names.insert(name).second) {
            complain("Two of the models are called " + name + ", so their outputs would be too.");
        }
    }
    const workflow::Destinations& to = arguments.destinations;
    const auto isShared = [](const auto& path) { return path.string().find("{name}") == std::string::npos; };
    if (names.size() > 1 && std::any_of(to.reports.begin(), to.reports.end(), isShared)) {
        complain("With several models, --report needs {name} in its file name.");
    }
    if (names.size() > 1 && !to.firmwareName.empty()) {
        complain("--firmware-name suits only one model.");
    }
}

void defineCompile(CLI::App& app, Arguments& arguments) {
    workflow::Destinations& to = arguments.destinations;
    addValue(app, "MODEL", "FILE", "TFLite, TOSA or Circle files, or C arrays", appendTo(arguments.models))
        ->required(false)
        ->expected(1, -1)
        ->allow_extra_args()
        ->take_all();
    addValue(app, "-o,--output-dir", "DIR", "Where NAME_vela.tflite or .npz and its summary go (default: output)",
             [&to](const std::string& folder) { to.velaFolder = folder.empty() ? "." : folder; });
    addSwitch(app, "--require-npu", "Fail if any operator stays on the CPU", arguments.requireNpu);
    addSwitch(app, "--verify", "Check the result by simulation before writing it", arguments.verify);
    addSwitch(app, "--advise", "Measure each piece of advice by compiling the change", arguments.advise);
    addValue(app, "--dump", "STAGE",
             "Print what a stage gives: primitives, passes, buffers, schedule, program or image",
             [&arguments](const std::string& name) { arguments.dump = stageNamed(name); });
    addSwitch(app, "-q,--quiet", "Print only warnings and errors", arguments.quiet);
    addValue(app, "--threads", "N", "Default: one for each core. The output does not depend on it",
             [&](const std::string& count) { arguments.threads = parseCount(count); });
    addExports(app, arguments);
    addSwitch(app, "--operators", "List the operators, with their placement and cycles", arguments.listings.operators);
    addTarget(app, arguments.settings);
    addSchedule(app, arguments.settings);
    addVelaFlags(app, arguments);
    app.callback([&] {
        if (arguments.command == nullptr) {
            checkModelsToCompile(arguments);
            arguments.command = compileCommand;
            to.velaFolder = to.velaFolder.empty() ? "output" : to.velaFolder;
        }
    });
}

void defineVerify(CLI::App& app, Arguments& arguments) {
    workflow::VerifyRequest& request = arguments.verification;
    addValue(app, "COMPILED", "FILE", "Its compiled form, from Carina or from Vela", appendTo(arguments.models));
    addJson(app, arguments);
    addValue(app, "--inferences", "N", "How many seeded inputs to try (default: by the model's size)",
             [&](const std::string& count) { request.inferences = parseCount(count); });
    addValue(app, "--seed", "N", "Of those inputs", [&](const std::string& seed) { request.seed = parseCount(seed); });
    addValue(app, "--input", "FILE.npy", "Your own data instead; once for each input", appendTo(request.inputs));
    addTarget(app, arguments.settings);
    addSwitch(app, "--show-outputs", "Print the simulated outputs", arguments.showOutputs);
    addValue(app, "--save-outputs", "DIR", "Write them as output_N.npy", into(arguments.output));
}

void defineEdit(CLI::App& app, Arguments& arguments) {
    addValue(app, "OUT", "FILE", "The edited model", into(arguments.output));
    CLI::Option* endAt =
        addList(app, "--end-at", "INDEX,...", "Make these operators' outputs the model's", [&](const std::string& op) {
            arguments.edit = arguments.edit.value_or(report::Edit());
            arguments.edit->operators.push_back(parseCount(op));
        });
    addSwitch(app, "--strip-float-edges", "Take and give quantized tensors instead of floats", [&] {
        arguments.edit = {report::Edit::Kind::StripFloatEdges};
    })->excludes(endAt);
    addJson(app, arguments);
    addSwitch(app, "--no-compile", "Show the difference without compiling", arguments.noCompile);
    addTarget(app, arguments.settings);
    addSchedule(app, arguments.settings);
    app.final_callback([&] {
        if (!arguments.edit) {
            throw CLI::RequiredError("--end-at or --strip-float-edges");
        }
    });
}

void addData(CLI::App& app, Arguments& arguments) {
    samples::DataChoice& data = arguments.data;
    const auto scalingInto = [&data](std::vector<float> samples::Scaling::* part) {
        return [&data, part](const std::string& text) {
            data.scaling = data.scaling.value_or(samples::Scaling());
            (*data.scaling).*part = orComplain(workflow::parseReals(text));
        };
    };
    addValue(app, "--data", "PATH",
             "A .npy or .npz with samples along its first axis, a picture, or a folder of pictures", into(data.path))
        ->required();
    addValue(app, "--mean", "M[,M,M]", "The input is (pixel - M) / S, for pixels from 0 to 255",
             scalingInto(&samples::Scaling::mean));
    addValue(app, "--std", "S[,S,S]", "Without either, the model's metadata tells",
             scalingInto(&samples::Scaling::deviation));
    addValue(app, "--labels", "FILE", "The class of each sample, one a line, where subfolders do not tell",
             into(data.labels));
    addValue(app, "--class-names", "FILE", "The name of each class, one a line", into(data.classNames));
    addInputShapes(app, arguments.settings);
    addJson(app, arguments);
}

void defineRun(CLI::App& app, Arguments& arguments) {
    HeatMapRequest& map = arguments.heatMap;
    addData(app, arguments);
    addValue(app, "--save-outputs", "DIR", "Write output0.npy and so on: real values, samples first",
             into(arguments.output));
    CLI::Option* picture =
        addValue(app, "--heat-map", "FILE.png", "Draw a tensor, a tile for each channel", into(map.path));
    picture->needs(addValue(app, "--tensor", "INDEX", "The tensor to draw; `inspect --tensors` lists them",
                            [&map](const std::string& index) { map.tensor = parseCount(index); })
                       ->needs(picture));
    addValue(app, "--sample", "INDEX", "The sample to draw it for (default: 0)", [&map](const std::string& index) {
        map.sample = parseCount(index);
    })->needs(picture);
}

void defineQuantize(CLI::App& app, Arguments& arguments) {
    addValue(app, "OUT", "FILE", "The integer model", into(arguments.output));
    addData(app, arguments);
    addValue(app, "--int16-share", "0..1", "Up to this share of the activations may be int16 (default: 0)",
             [&](const std::string& text) {
                 const std::vector<float> share = orComplain(workflow::parseReals(text));
                 if (share.size() != 1 || share[0] < 0 || share[0] > 1) {
                     complain("--int16-share takes a number from 0 to 1, not " + text + ".");
                 }
                 arguments.quantizing.int16Share = share[0];
             });
    addSwitch(app, "--hold-out", "Keep every fourth sample out of calibration, and measure the accuracy on those",
              arguments.quantizing.holdsOut);
}

void defineCommands(CLI::App& app, Arguments& arguments) {
    const auto add = [&](const char* name, const char* help, int (*command)(const Arguments&),
                         bool takesModel = true) -> CLI::App& {
        CLI::App& subcommand = *app.add_subcommand(name, help);
        subcommand.preparse_callback([&arguments, command](size_t) { arguments.command = command; });
        if (takesModel) {
            addValue(subcommand, "MODEL", "FILE", "A TFLite, TOSA, Circle, .pte or raw .npz file, or a C array",
                     appendTo(arguments.models));
        }
        return subcommand;
    };
    app.require_subcommand(0, 1);

    CLI::App& inspect = add("inspect", "Describe a model; take a compiled one apart", inspectCommand);
    addExports(inspect, arguments);
    addTarget(inspect, arguments.settings);
    addInputShapes(inspect, arguments.settings);

    defineCompile(add("compile", "Compile models for an Ethos-U55, U65 or U85", nullptr, false), arguments);
    defineVerify(add("verify", "Check a compiled file against its original, by simulation", verifyCommand), arguments);

    defineRun(add("run", "Run a model on your data", runCommand), arguments);
    defineQuantize(add("quantize", "Turn a float model into an integer one, on your data", quantizeCommand), arguments);
    CLI::App& accuracy =
        add("accuracy", "Compare a float model with its integer version, and blame an operator", accuracyCommand);
    addValue(accuracy, "INTEGER", "FILE", "Its integer version, from any quantizer", appendTo(arguments.models));
    addData(accuracy, arguments);
    addReports(accuracy, arguments.destinations);

    CLI::App& sweep = add("sweep", "List the schedules from the smallest to the fastest", sweepCommand);
    addJson(sweep, arguments);
    addSwitch(sweep, "--csv", "Print CSV", arguments.csv);
    addList(sweep, "--accelerators", "NAME,...", "Compare these, or `all`", [&](const std::string& name) {
        arguments.accelerators.push_back(name == "all" ? name : checkedAccelerator(name));
    });
    addTarget(sweep, arguments.settings);
    addSchedule(sweep, arguments.settings);

    CLI::App& compare = add("compare", "Compare two models, or two compiles of one", compareCommand);
    addValue(compare, "OTHER", "FILE", "The second model (default: the same)", appendTo(arguments.models))
        ->required(false);
    addJson(compare, arguments);
    addSwitch(compare, "--no-compile", "Compare the graphs only", arguments.noCompile);
    addTarget(compare, arguments.settings);
    addSchedule(compare, arguments.settings);
    addTarget(compare, arguments.against, "--against-");
    addSchedule(compare, arguments.against, "--against-");

    defineEdit(add("edit", "End a model early or strip its float edges, and show the gain", editCommand), arguments);

    addValue(add("convert", "Write a model again, as a model file or as a C array", convertCommand), "OUT", "FILE",
             "A C array if its extension is that of C or C++", into(arguments.output));

    CLI::App& boards = add("boards", "List the boards, or save one of your own", boardsCommand, false);
    addJson(boards, arguments);
    addSwitch(boards, "--names", "Print only what --board takes", arguments.namesOnly);
    addValue(boards, "--save", "NAME", "Save the target as a board", into(arguments.boardToSave));
    addTarget(boards, arguments.settings);

    CLI::App& sample = add("sample", "Write the sample model", sampleCommand, false);
    addValue(sample, "OUT", "PATH", "Such as sample.tflite", into(arguments.output));
    addSwitch(sample, "--float", "Write a float model and pictures for it, into the folder OUT", arguments.floatSample);
}

bool isVelasFlag(const CLI::Option& option, std::string_view name) {
    static const std::set<std::string_view> shared{"accelerator-config",
                                                   "arena-cache-size",
                                                   "config",
                                                   "cpu-tensor-alignment",
                                                   "help",
                                                   "ignore-ops",
                                                   "optimise",
                                                   "max-block-dependency",
                                                   "memory-mode",
                                                   "output-dir",
                                                   "output-format",
                                                   "system-config",
                                                   "version"};
    return option.get_group() == kVelaGroup || option.get_group() == kHidden || shared.contains(name);
}

// Vela takes any unambiguous start of a flag for the flag. Carina's own flags must not spoil that, so they count only
// where none of Vela's matches. --force is the exception: the flag of Vela that it starts has no effect here.
std::string unabbreviated(const CLI::App& app, const std::string& word) {
    const size_t end = std::min(word.find('='), word.size());
    if (!word.starts_with("--") || end == 2 || word == "--force") {
        return word;
    }
    const std::string start = word.substr(2, end - 2);
    std::vector<std::string> velas;
    std::vector<std::string> own;
    for (const CLI::Option* option : app.get_options()) {
        for (const std::string& name : option->get_lnames()) {
            if (name.starts_with(start)) {
                (isVelasFlag(*option, name) ? velas : own).push_back(name);
            }
        }
    }
    const std::vector<std::string>& matches = velas.empty() ? own : velas;
    return matches.size() == 1 ? "--" + matches.front() + word.substr(end) : word;
}

} // namespace

std::variant<Arguments, int> parseArguments(int argc, char** argv) {
    const bool asVela = argc > 0 && std::filesystem::path(argv[0]).stem().string().ends_with("vela");
    Arguments arguments;
    CLI::App app("Carina shows TFLite and TOSA models, and compiles them for Arm Ethos-U NPUs.",
                 asVela ? "carina-vela" : "carina");
    app.set_version_flag("--version", std::string("Carina ") + version());
    app.get_formatter()->column_width(34);
    if (asVela) {
        defineCompile(app, arguments);
    } else {
        defineCommands(app, arguments);
    }
    std::vector<std::string> reversed;
    for (int i = argc - 1; i > 0; --i) {
        reversed.push_back(asVela ? unabbreviated(app, argv[i]) : argv[i]);
    }
    try {
        app.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? kSuccess : kWrongUsage;
    }
    if (arguments.command == nullptr) {
        printMessage(app.help());
        return kWrongUsage;
    }
    return arguments;
}

} // namespace carina::cli
