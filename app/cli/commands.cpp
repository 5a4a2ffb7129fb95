#include "commands.h"

#include "base/files.h"
#include "compile/place/supported_page.h"
#include "model/values.h"
#include "report/render.h"
#include "terminal.h"

#include <fmt/format.h>

#include <algorithm>

namespace carina::cli {
namespace {

namespace fs = std::filesystem;

workflow::Opened openQuickly(const fs::path& path) {
    return orFail(workflow::open(path, {}, workflow::Findings::Skip), path);
}

void printWritten(const workflow::Paths& paths) {
    for (const fs::path& path : paths) {
        printMessage(fmt::format("Wrote {}\n", report::printable(path.string())));
    }
}

report::Table cpuOperatorTable(const report::Report& report) {
    report::Table table = report::operatorTable(report);
    table.title = "Operators on the CPU";
    std::erase_if(table.rows, [&](const report::Row& row) {
        return report.build->operators[*row[0].exact][*row[1].exact].placement.device != compile::Device::Cpu;
    });
    return table;
}

std::string streamsText(const report::Build& build, const Listings& listings) {
    std::string text;
    for (const npu::NpuCall& call : npu::readCompiled(build.compiled.model).calls) {
        text += fmt::format("Commands of operator {} in subgraph {}\n", call.op, call.subgraph);
        text += listings.commands ? npu::dump(call.decoded.stream) + '\n' : "";
        text += listings.registers && build.hasCycles ? npu::disassemble(call.payload.words) + '\n' : "";
    }
    return text;
}

std::string outputsText(const simulate::Verification& verification) {
    constexpr size_t kMostShown = 64;
    std::string text;
    for (size_t i = 0; i < verification.outputs.size(); ++i) {
        const model::Tensor& output = verification.outputs[i];
        text += fmt::format("Output {}, {} {}: ", i, model::typeName(output.type), model::shapeText(output));
        if (!model::hasNumericValues(output)) {
            text += "not computed\n";
            continue;
        }
        const std::vector<double> values = model::storedValues(output);
        const auto shown = std::span(values).first(std::min(values.size(), kMostShown));
        text += fmt::format("{:g}{}\n  The largest is at index {}.\n", fmt::join(shown, " "),
                            shown.size() < values.size() ? " ..." : "",
                            std::max_element(values.begin(), values.end()) - values.begin());
    }
    return text;
}

// The first side's flags, with what is given for the second in their place.
SettingFlags secondSide(SettingFlags flags, const SettingFlags& against) {
    const auto replace = [](auto& value, const auto& other) {
        if (other != std::remove_reference_t<decltype(value)>()) {
            value = other;
        }
    };
    if (!against.target.board.empty()) {
        flags.target = {};
    }
    replace(flags.target.board, against.target.board);
    replace(flags.target.accelerator, against.target.accelerator);
    replace(flags.target.configs, against.target.configs);
    replace(flags.target.system, against.target.system);
    replace(flags.target.memoryMode, against.target.memoryMode);
    replace(flags.forSize, against.forSize);
    replace(flags.sramBytes, against.sramBytes);
    replace(flags.flashBytes, against.flashBytes);
    replace(flags.arenaCacheBytes, against.arenaCacheBytes);
    replace(flags.pins, against.pins);
    replace(flags.cpuTypes, against.cpuTypes);
    replace(flags.optimisations, against.optimisations);
    return flags;
}

// A model that does not compile can still be compared as a graph.
report::Report sideOf(const workflow::Opened& source, const SettingFlags& flags, bool builds) {
    report::Report side{source};
    if (builds) {
        const report::Settings settings = withPins(chooseSettings(flags, source.get()), flags, *source->model);
        Result<workflow::Built> built = workflow::build(*source, settings);
        if (built) {
            side.build = *built;
        } else {
            built.error().severity = Severity::Warning;
            printMessage(messageText({built.error()}, source->name));
        }
    }
    return side;
}

void printComparison(const report::Report& before, const report::Report& after, bool asJson) {
    const report::Comparison comparison = orFail(workflow::compare(before, after));
    if (asJson) {
        printResult(report::toJson(comparison));
        return;
    }
    for (const report::Table& table : report::comparisonTables(comparison)) {
        printResult(report::toText(table) + '\n');
    }
    const auto& rows = comparison.operators;
    const auto differing = std::count_if(rows.begin(), rows.end(), [](const auto& row) { return row.differs(); });
    printResult(fmt::format("{} of {} operators differ.\n", differing, rows.size()));
}

} // namespace

std::string listingsText(const report::Report& report, const Listings& listings) {
    std::string text;
    const auto add = [&](bool wanted, report::Table (*make)(const report::Report&)) {
        if (report::Table table = wanted ? make(report) : report::Table(); !table.rows.empty()) {
            text += report::toText(report::withoutBlankColumns(std::move(table))) + '\n';
        }
    };
    add(listings.settings, report::settingsTable);
    add(listings.interface, report::interfaceTable);
    add(listings.tensors, report::tensorTable);
    add(listings.operators, report::operatorTable);
    add(listings.cpuOperators && report.build, cpuOperatorTable);
    add(listings.memory, report::allocationTable);
    if (report.build && (listings.commands || listings.registers)) {
        text += streamsText(*report.build, listings);
    }
    return text;
}

int inspectCommand(const Arguments& arguments) {
    const fs::path& path = arguments.models.front();
    report::Report report{orFail(workflow::open(path), path)};
    const report::Settings settings = chooseSettings(arguments.settings, report.source.get());
    if (report.source->isCompiled) {
        // A damaged file is still shown, and its findings say what is wrong.
        Result<workflow::Built> built = workflow::inspectCompiled(*report.source, settings);
        report.build = built.value_or(nullptr);
        if (!built) {
            built.error().severity = Severity::Warning;
            printMessage(messageText({built.error()}, "Cycles and memory cannot be shown"));
        }
    }
    const workflow::Paths written = orFail(workflow::exportFiles(report, arguments.destinations));
    printResult(arguments.json ? report::toJson(report)
                               : listingsText(report, arguments.listings) + report::toText(report));
    printWritten(written);
    return kSuccess;
}

int convertCommand(const Arguments& arguments) {
    orFail(workflow::convert(arguments.models.front(), arguments.output), arguments.models.front());
    return kSuccess;
}

int verifyCommand(const Arguments& arguments) {
    const workflow::Opened original = openQuickly(arguments.models[0]);
    const workflow::Opened compiled = openQuickly(arguments.models[1]);
    const simulate::Verification verification = [&] {
        ProgressLine progress;
        return orFail(
            workflow::verify(*original, compiled->file, arguments.verification, progress.jobFor(compiled->path)));
    }();
    for (const std::vector<Diagnostic>* diagnostics : {&verification.findings, &verification.leftOut}) {
        for (const Diagnostic& diagnostic : *diagnostics) {
            printMessage(messageText({diagnostic}));
        }
    }
    if (arguments.json) {
        printResult(report::toJson(verification));
    } else {
        printResult(arguments.showOutputs ? outputsText(verification) : "");
        printResult(report::printable(verification.summary.english()) + '\n');
    }
    if (!arguments.output.empty()) {
        printWritten(orFail(workflow::saveOutputs(verification, arguments.output)));
    }
    return verification.passed() ? kSuccess : kRefused;
}

int sweepCommand(const Arguments& arguments) {
    const fs::path& path = arguments.models.front();
    const workflow::Opened source = openQuickly(path);
    const report::Settings settings = withPins(chooseSettings(arguments.settings), arguments.settings, *source->model);
    std::vector<npu::Accelerator> accelerators;
    for (const std::string& name : arguments.accelerators) {
        const auto named = name == "all" ? npu::accelerators() : std::span(&npu::acceleratorNamed(name), 1);
        accelerators.insert(accelerators.end(), named.begin(), named.end());
    }
    const std::vector<report::SweepPoint> points = [&] {
        ProgressLine progress;
        return orFail(workflow::sweep(*source, settings, accelerators, progress.jobFor(path)), path);
    }();
    if (arguments.json) {
        printResult(report::toJson(points));
    } else {
        const report::Table table = report::sweepTable(points);
        printResult(arguments.csv ? report::toCsv(table) : report::toText(table));
    }
    return kSuccess;
}

int compareCommand(const Arguments& arguments) {
    const workflow::Opened before = openQuickly(arguments.models.front());
    const workflow::Opened after = arguments.models.size() > 1 ? openQuickly(arguments.models.back()) : before;
    printComparison(sideOf(before, arguments.settings, !arguments.noCompile),
                    sideOf(after, secondSide(arguments.settings, arguments.against), !arguments.noCompile),
                    arguments.json);
    return kSuccess;
}

int editCommand(const Arguments& arguments) {
    const fs::path& path = arguments.models.front();
    const workflow::Opened before = openQuickly(path);
    const workflow::Opened after = orFail(workflow::edit(*before, *arguments.edit), path);
    SettingFlags unpinned = arguments.settings; // the edit renumbers the operators
    unpinned.pins.clear();
    const report::Report first = sideOf(before, arguments.settings, !arguments.noCompile);
    const report::Report second = sideOf(after, unpinned, !arguments.noCompile);
    orFail(workflow::saveModel(*after, arguments.output));
    printComparison(first, second, arguments.json);
    printWritten({arguments.output});
    return kSuccess;
}

int sampleCommand(const Arguments& arguments) {
    orFail(workflow::saveModel(*orFail(workflow::openSample()), arguments.output));
    return kSuccess;
}

int supportedOperatorsCommand(const Arguments& /*arguments*/) {
    const fs::path path = "SUPPORTED_OPS.md";
    writeFile(path, bytesOf(compile::supportedOperatorsPage()));
    printWritten({path});
    return kSuccess;
}

} // namespace carina::cli
