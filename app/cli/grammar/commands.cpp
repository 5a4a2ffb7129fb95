// The commands, and the flags that are their own.

#include "commands.h"
#include "grammar.h"
#include "workflow/project.h"

#include <algorithm>
#include <set>

namespace carina::cli {
namespace {

compile::Stage stageNamed(const std::string& name) {
    for (const auto& [known, stage] : compile::kStages) {
        if (known == name) {
            return stage;
        }
    }
    complain("There is no stage called " + name + ".");
}

void addReports(CLI::App& app, workflow::Destinations& to) {
    addValue(app, "--report", "FILE", "Write a report: .html, .json, .csv or .txt. May repeat. {name} is the model's",
             [&to](const std::string& path) {
                 orComplain(workflow::checkReportPath(path));
                 if (std::ranges::count(to.reports, std::filesystem::path(path)) == 0) {
                     to.reports.emplace_back(path);
                 }
             });
}

void addExports(CLI::App& app, Arguments& arguments) {
    workflow::Destinations& to = arguments.destinations;
    addJson(app, arguments);
    addReports(app, to);
    addFirmware(app, arguments);
    Listings& listings = arguments.listings;
    addSwitch(app, "--tensors", "List the tensors", listings.tensors);
    addSwitch(app, "--memory", "List what lies where in SRAM, and when", listings.memory);
    addSwitch(app, "--commands", "List the NPU's operations", listings.commands);
    addSwitch(app, "--registers", "List the NPU's register writes", listings.registers);
}

// Several models must not write over one another.
void checkModelsToCompile(const Arguments& arguments) {
    if (arguments.models.empty()) {
        complainOfMissing("MODEL");
    }
    if (arguments.dump && arguments.json) {
        complain("--dump and --json both write to the standard output. Use --report FILE.json for the JSON.");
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
    if (names.size() > 1 && !to.project.empty() && isShared(to.project)) {
        complain("With several models, --save-project needs {name} in its file name.");
    }
    if (names.size() > 1 && !to.firmwareName.empty()) {
        complain("--firmware-name suits only one model.");
    }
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

void addGates(CLI::App& app, workflow::Gates& gates) {
    const auto add = [&app](const char* name, const char* help, std::optional<workflow::Tolerance>& gate, auto parse) {
        addValue(app, name, "TOLERANCE", help, [&gate, parse](const std::string& text) {
            gate = orComplain(parse(text));
        }).group("Fail if the second side has grown by more than");
    };
    add("--max-sram-growth", "Such as 0, 5% or 2K", gates.sram, workflow::parseSizeTolerance);
    add("--max-flash-growth", "Such as 0, 5% or 2K", gates.flash, workflow::parseSizeTolerance);
    add("--max-time-growth", "Such as 0, 5% or 0.5ms, of the estimate", gates.time, workflow::parseTimeTolerance);
}

void defineEdit(CLI::App& app, Arguments& arguments) {
    addValue(app, "OUT", "FILE", "The edited model", into(arguments.output));
    addList(app, "--end-at", "INDEX,...", "Make these operators' outputs the model's",
            [&](const std::string& op) { arguments.edit.ends.push_back(parseCount(op)); });
    addSwitch(app, "--strip-float-edges", "Take and give quantized tensors instead of floats",
              arguments.edit.stripsFloatEdges);
    addJson(app, arguments);
    addSwitch(app, "--no-compile", "Show the difference without compiling", arguments.noCompile);
    addTarget(app, arguments.settings);
    addSchedule(app, arguments.settings);
    afterParsing(app, [&] {
        if (arguments.edit == report::Edit()) {
            complainOfMissing("--end-at or --strip-float-edges");
        }
    });
}

} // namespace

void addSaveProject(CLI::App& app, Arguments& arguments) {
    addValue(app, "--save-project", "FILE.carina",
             "Keep the model's path and all settings; such a file serves as a MODEL",
             [&arguments](const std::string& path) {
                 if (!workflow::isProjectPath(path)) {
                     complain("A project's name ends in .carina, and " + path + " does not.");
                 }
                 arguments.destinations.project = path;
             });
}

void addJson(CLI::App& app, Arguments& arguments) {
    addSwitch(app, "--json", "Print a JSON document", arguments.json);
}

void defineCompile(CLI::App& app, Arguments& arguments) {
    workflow::Destinations& to = arguments.destinations;
    addValue(app, "MODEL", "FILE", "TFLite, TOSA or Circle files, C arrays, or projects", appendTo(arguments.models))
        .takesAnyNumber();
    addValue(app, "-o,--output-dir", "DIR", "Where NAME_vela.tflite or .npz and its summary go (default: output)",
             [&to](const std::string& folder) { to.velaFolder = folder.empty() ? "." : folder; });
    addSwitch(app, "--verify", "Check the result by simulation before writing it", arguments.verify);
    addSwitch(app, "--advise",
              "Measure the advice by compiling it, and search for the least change that mends a bad verdict",
              arguments.advise);
    addValue(app, "--dump", "STAGE",
             "Print what a stage gives: primitives, passes, buffers, schedule, program or image",
             [&arguments](const std::string& name) { arguments.dump = stageNamed(name); });
    addSwitch(app, "-q,--quiet", "Print only warnings and errors", arguments.quiet);
    addValue(app, "--threads", "N", "Default: one for each core. The output does not depend on it",
             [&](const std::string& count) { arguments.threads = parseCount(count); });
    addExports(app, arguments);
    addSaveProject(app, arguments);
    addSwitch(app, "--operators", "List the operators, with their placement and cycles", arguments.listings.operators);
    addTarget(app, arguments.settings);
    addSchedule(app, arguments.settings);
    addVelaFlags(app, arguments);
    afterParsing(app, [&] {
        if (arguments.command == nullptr) {
            checkModelsToCompile(arguments);
            arguments.command = compileCommand;
            to.velaFolder = to.velaFolder.empty() ? "output" : to.velaFolder;
        }
    });
}

void defineCommands(CLI::App& app, Arguments& arguments) {
    const auto add = [&](const char* name, const char* help, Command command, bool takesModel = true) -> CLI::App& {
        CLI::App& subcommand = addCommand(app, arguments, name, help, command);
        if (takesModel) {
            addValue(subcommand, "MODEL", "FILE",
                     "A TFLite, TOSA, Circle, .pte or raw .npz file, a C array, or a project",
                     appendTo(arguments.models));
        }
        return subcommand;
    };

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
        arguments.accelerators.push_back(
            name == "all" ? name : std::string(orComplain(attempt([&] { return npu::acceleratorNamed(name); })).name));
    });
    addTarget(sweep, arguments.settings);
    addSchedule(sweep, arguments.settings);

    CLI::App& compare = add("compare", "Compare two models, or two compiles of one", compareCommand);
    addValue(compare, "OTHER", "FILE", "The second model (default: the same)", appendTo(arguments.models))
        .required(false);
    addJson(compare, arguments);
    addSwitch(compare, "--no-compile", "Compare the graphs only", arguments.noCompile);
    addGates(compare, arguments.gates);
    addTarget(compare, arguments.settings);
    addSchedule(compare, arguments.settings);
    addTarget(compare, arguments.against, "--against-");
    addSchedule(compare, arguments.against, "--against-");

    defineEdit(add("edit", "End a model early or strip its float edges, and show the gain", editCommand), arguments);

    addValue(add("convert", "Write a model again, as a model file or as a C array", convertCommand), "OUT", "FILE",
             "A C array if its extension is that of C or C++", into(arguments.output));

    CLI::App& boards =
        add("boards", "List the boards, put a model on each, or save one of your own", boardsCommand, false);
    addValue(boards, "MODEL", "FILE", "A model to try on every board", appendTo(arguments.models)).required(false);
    addSwitch(boards, "--csv", "Print CSV", arguments.csv);
    addJson(boards, arguments);
    addSwitch(boards, "--names", "Print only what --board takes", arguments.namesOnly);
    addValue(boards, "--save", "NAME", "Save the target as a board", into(arguments.boardToSave));
    addTarget(boards, arguments.settings);
    addSchedule(boards, arguments.settings);

    defineBoardLog(add("board-log", "Read a board's self-test, and set its time beside the estimate", boardLogCommand),
                   arguments);
    defineBoardTest(add("board-test", "Write firmware that tries what Carina takes on trust", boardTestCommand, false),
                    arguments);

    CLI::App& sample = add("sample", "Write the sample model", sampleCommand, false);
    addValue(sample, "OUT", "PATH", "Such as sample.tflite", into(arguments.output));
    addSwitch(sample, "--float", "Write a float model and pictures for it, into the folder OUT", arguments.floatSample);
}

} // namespace carina::cli
