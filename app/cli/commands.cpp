#include "commands.h"

#include "base/files.h"
#include "compile/driver/supported_page.h"
#include "model/values.h"
#include "npu/family.h"
#include "report/assess/assess.h"
#include "report/render/json.h"
#include "report/render/plain_text.h"
#include "terminal.h"

#include <fmt/format.h>

#include <algorithm>

namespace carina::cli {
namespace {

namespace fs = std::filesystem;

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
    for (const npu::Call& call : container::readCompiled(build.compiled.model).calls) {
        text += fmt::format("Commands of operator {} in subgraph {}\n", call.where.op, call.where.subgraph);
        text += listings.commands ? npu::dump(call.decoded.stream) + '\n' : "";
        text += listings.registers && build.hasCycles
                    ? build.settings.target.accelerator.family().disassemble(call.payload.words) + '\n'
                    : "";
    }
    return text;
}

// "7" in a list of scores, and "[0, 3, 7]" where more than one axis is long.
std::string indexText(const model::Shape& shape, int64_t flatIndex) {
    if (std::ranges::count_if(shape, [](int length) { return length > 1; }) <= 1) {
        return std::to_string(flatIndex);
    }
    std::vector<int64_t> index(shape.size());
    for (size_t axis = shape.size(); axis-- > 0;) {
        index[axis] = flatIndex % shape[axis];
        flatIndex /= shape[axis];
    }
    return fmt::format("[{}]", fmt::join(index, ", "));
}

// `stacked` holds one or more inferences, each of the shape that `single` has.
std::string outputText(const model::Tensor& stacked, const model::Tensor& single) {
    constexpr size_t kMostShown = 64;
    const auto size = static_cast<size_t>(single.elementCount());
    if (!model::hasNumericValues(stacked) || size == 0) {
        return " not computed\n";
    }
    const std::vector<double> all = model::storedValues(stacked);
    std::string text = all.size() > size ? "\n" : "";
    for (size_t start = 0; start + size <= all.size(); start += size) {
        const auto values = std::span(all).subspan(start, size);
        text += all.size() > size ? fmt::format("  Inference {}:", start / size) : "";
        text += fmt::format(" {:g}{}\n  The largest is at index {}.\n",
                            fmt::join(values.first(std::min(size, kMostShown)), " "), size > kMostShown ? " ..." : "",
                            indexText(single.shape, std::ranges::max_element(values) - values.begin()));
    }
    return text;
}

std::string outputsText(const simulate::Verification& verification, const model::Subgraph& compiled) {
    std::string text;
    for (size_t i = 0; i < std::min(verification.outputs.size(), compiled.outputs.size()); ++i) {
        const model::Tensor& output = verification.outputs[i];
        text += fmt::format("Output {}, {} {}:{}", i, model::typeName(output.type), model::shapeText(output),
                            outputText(output, compiled.tensor(compiled.outputs[i])));
    }
    return text;
}

// Prints the verdict if it is bad.
bool suitsTarget(const report::Source& compiled, const report::Settings& settings) {
    const workflow::Built built = orFail(workflow::inspectCompiled(compiled, settings), compiled.path.filename());
    if (report::isBad(built->verdict)) {
        printMessage(fmt::format("error: {}: {}", report::printable(compiled.name), report::toText(built->verdict)));
    }
    return !report::isBad(built->verdict);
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
    replace(flags.writesRaw, against.writesRaw);
    replace(flags.sramBytes, against.sramBytes);
    replace(flags.flashBytes, against.flashBytes);
    replace(flags.arenaCacheBytes, against.arenaCacheBytes);
    replace(flags.pins, against.pins);
    replace(flags.cpuTypes, against.cpuTypes);
    replace(flags.optimisations, against.optimisations);
    replace(flags.maxBlockDependency, against.maxBlockDependency);
    replace(flags.tensorAlignmentBytes, against.tensorAlignmentBytes);
    replace(flags.inputShapes, against.inputShapes);
    return flags;
}

// A model that does not compile can still be compared as a graph.
report::Report sideOf(const workflow::Opened& source, const SettingFlags& flags, bool builds) {
    report::Report side{source};
    if (builds) {
        const report::Settings settings = withPins(chooseSettings(flags, source.get()).settings, flags, *source->model);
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
    report::Report report{openModel(path, arguments.settings, workflow::Findings::Look)};
    const workflow::Chosen chosen = chooseSettings(arguments.settings, report.source.get());
    if (report.source->isCompiled) {
        // A damaged file is still shown, and its findings say what is wrong.
        Result<workflow::Built> built = workflow::inspectCompiled(*report.source, chosen.settings);
        report.build = built.value_or(nullptr);
        if (!built) {
            built.error().severity = Severity::Warning;
            printMessage(messageText({built.error()}, "Cycles and memory cannot be shown"));
        }
    }
    if (arguments.settings.setsLimits() || arguments.settings.target != workflow::TargetChoice()) {
        report.preview = workflow::preview(*report.source, chosen.settings);
    }
    workflow::Destinations to = destinationsFor(arguments, chosen, report.source->name);
    const Result<void> bundle = to.firmwareFolder.empty() ? Result<void>() : workflow::checkFirmware(report, to);
    if (!bundle) {
        to.firmwareFolder.clear();
    }
    const workflow::Paths written = orFail(workflow::exportFiles(report, to));
    printResult(arguments.json ? report::toJson(report)
                               : listingsText(report, arguments.listings) + report::toText(report));
    printWritten(written);
    orFail(bundle, path);
    return kSuccess;
}

int convertCommand(const Arguments& arguments) {
    orFail(workflow::convert(arguments.models.front(), arguments.output), arguments.models.front());
    return kSuccess;
}

int verifyCommand(const Arguments& arguments) {
    const workflow::Opened original = openModel(arguments.models[0], {});
    const workflow::Opened compiled = openModel(arguments.models[1], {});
    const SettingFlags& flags = arguments.settings;
    const bool namesTarget = flags.setsLimits() || flags.target != workflow::TargetChoice();
    const workflow::Chosen chosen = namesTarget ? chooseSettings(flags, compiled.get()) : workflow::Chosen();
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
        printResult(arguments.showOutputs ? outputsText(verification, compiled->model->subgraph(0)) : "");
        printResult(report::printable(verification.summary.english()) + '\n');
    }
    if (!arguments.output.empty()) {
        const workflow::Paths inputs = concatenated(
            {workflow::filesOf(*original), workflow::filesOf(*compiled), arguments.verification.inputs, chosen.files});
        printWritten(orFail(workflow::saveOutputs(verification, arguments.output, inputs)));
    }
    return verification.passed() && (!namesTarget || suitsTarget(*compiled, chosen.settings)) ? kSuccess : kRefused;
}

int sweepCommand(const Arguments& arguments) {
    const fs::path& path = arguments.models.front();
    const workflow::Opened source = openModel(path, arguments.settings);
    const report::Settings settings =
        withPins(chooseSettings(arguments.settings).settings, arguments.settings, *source->model);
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
    const SettingFlags second = secondSide(arguments.settings, arguments.against);
    const workflow::Opened before = openModel(arguments.models.front(), arguments.settings);
    const bool isSame = arguments.models.size() == 1 && arguments.against.inputShapes.empty();
    const workflow::Opened after = isSame ? before : openModel(arguments.models.back(), second);
    printComparison(sideOf(before, arguments.settings, !arguments.noCompile),
                    sideOf(after, second, !arguments.noCompile), arguments.json);
    return kSuccess;
}

int editCommand(const Arguments& arguments) {
    const fs::path& path = arguments.models.front();
    const workflow::Opened before = openModel(path, arguments.settings);
    const workflow::Paths inputs =
        concatenated({workflow::filesOf(*before), orFail(workflow::chooseTarget(arguments.settings.target)).files});
    orFail(workflow::checkOutputs({arguments.output}, inputs));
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
    if (arguments.floatSample) {
        printWritten(orFail(workflow::saveFloatSample(arguments.output)));
    } else {
        orFail(workflow::saveModel(*orFail(workflow::openSample()), arguments.output));
    }
    return kSuccess;
}

int supportedOperatorsCommand(const Arguments& /*arguments*/) {
    const fs::path path = "SUPPORTED_OPS.md";
    writeFile(path, bytesOf(compile::supportedOperatorsPage()));
    printWritten({path});
    return kSuccess;
}

workflow::Paths concatenated(std::initializer_list<workflow::Paths> lists) {
    workflow::Paths all;
    for (const workflow::Paths& list : lists) {
        all.insert(all.end(), list.begin(), list.end());
    }
    return all;
}

} // namespace carina::cli
