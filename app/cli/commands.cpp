#include "commands.h"

#include "base/files.h"
#include "compile/driver/supported_page.h"
#include "model/values.h"
#include "npu/family.h"
#include "report/render/json.h"
#include "report/render/plain_text.h"
#include "terminal.h"
#include "workflow/options.h"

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

// A plain model is compiled as the first side is. A project brings its own settings.
Subject secondSide(const Arguments& arguments, const Subject& first) {
    Subject second = first;
    if (arguments.models.size() > 1) {
        second = subjectOf(arguments.models.back(), arguments.settings);
        if (second.projectFile.empty()) {
            second.choices = first.choices;
            second.choices.pins = arguments.settings.pins; // a project's are those of its own model
        }
    }
    second.choices = workflow::overridden(second.choices, arguments.against);
    return second;
}

// A model that does not compile can still be compared as a graph.
report::Report sideOf(const workflow::Opened& source, const Subject& subject, bool builds) {
    report::Report side{source};
    if (builds) {
        Result<workflow::Built> built = workflow::build(*source, subject.settingsFor(*source));
        if (built) {
            side.build = *built;
        } else {
            built.error().severity = Severity::Warning;
            printMessage(messageText({built.error()}, source->name));
        }
    }
    return side;
}

void printComparison(const report::Comparison& comparison, bool asJson) {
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
    const Subject subject = subjectOf(arguments);
    report::Report report{subject.open(workflow::Findings::Look)};
    const workflow::Chosen chosen = subject.choose(report.source.get());
    if (report.source->isCompiled) {
        // A damaged file is still shown, and its findings say what is wrong.
        Result<workflow::Built> built = workflow::inspectCompiled(
            *report.source, withBundlesRuntime(chosen.settings, arguments, *report.source->model));
        report.build = built.value_or(nullptr);
        if (!built) {
            built.error().severity = Severity::Warning;
            printMessage(messageText({built.error()}, "Cycles and memory cannot be shown"));
        }
    }
    if (subject.choices.namesTarget()) {
        report.preview = workflow::preview(*report.source, chosen.settings);
    }
    workflow::Destinations to = subject.destinations(arguments, chosen);
    const Result<void> bundle = to.firmwareFolder.empty() ? Result<void>() : workflow::checkFirmware(report, to);
    if (!bundle) {
        to.firmwareFolder.clear();
    }
    const workflow::Paths written = orFail(workflow::exportFiles(report, to));
    printResult(arguments.json ? report::toJson(report)
                               : listingsText(report, arguments.listings) + report::toText(report));
    printWritten(written);
    orFail(bundle, subject.model);
    return kSuccess;
}

int convertCommand(const Arguments& arguments) {
    const Subject subject = subjectOf(arguments);
    if (!subject.projectFile.empty()) {
        orFail(workflow::checkOutputs({arguments.output}, {subject.projectFile}));
    }
    orFail(workflow::convert(subject.model, arguments.output), subject.model);
    return kSuccess;
}

int verifyCommand(const Arguments& arguments) {
    const Subject subject = subjectOf(arguments);
    const workflow::Opened original = subjectOf(subject.model).open(); // the compiled file gives the sizes
    const workflow::Opened compiled = subjectOf(arguments.models[1]).open();
    const bool needsVerdict = subject.choices.namesTarget() || subject.choices.withoutRuntime.value_or(false);
    const workflow::Chosen chosen = subject.choose(needsVerdict ? compiled.get() : nullptr);
    const simulate::Verification verification = withProgress(compiled->path, [&](const Job& job) {
        return workflow::verify(*original, compiled->file, arguments.verification, job);
    });
    printDiagnostics(verification.findings);
    printDiagnostics(verification.leftOut);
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
    return verification.passed() && (!needsVerdict || suitsTarget(*compiled, chosen.settings)) ? kSuccess : kRefused;
}

int sweepCommand(const Arguments& arguments) {
    const Subject subject = subjectOf(arguments);
    const workflow::Opened source = subject.open();
    const report::Settings settings = subject.settingsFor(*source);
    std::vector<npu::Accelerator> accelerators;
    for (const std::string& name : arguments.accelerators) {
        const auto named = name == "all" ? npu::accelerators() : std::span(&npu::acceleratorNamed(name), 1);
        accelerators.insert(accelerators.end(), named.begin(), named.end());
    }
    const std::vector<report::SweepPoint> points = withProgress(
        subject.model, [&](const Job& job) { return workflow::sweep(*source, settings, accelerators, job); },
        subject.model);
    if (arguments.json) {
        printResult(report::toJson(points));
    } else {
        const report::Table table = report::sweepTable(points);
        printResult(arguments.csv ? report::toCsv(table) : report::toText(table));
    }
    return kSuccess;
}

int compareCommand(const Arguments& arguments) {
    const Subject first = subjectOf(arguments);
    const Subject second = secondSide(arguments, first);
    const workflow::Opened before = first.open();
    const bool isSame = second.model == first.model && second.choices.inputShapes == first.choices.inputShapes;
    const report::Report left = sideOf(before, first, !arguments.noCompile);
    const report::Report right = sideOf(isSame ? before : second.open(), second, !arguments.noCompile);
    const report::Comparison comparison = orFail(workflow::compare(left, right));
    printComparison(comparison, arguments.json);
    const std::vector<Diagnostic> errors = workflow::checkGates(comparison, arguments.gates);
    printDiagnostics(errors);
    return errors.empty() ? kSuccess : kRefused;
}

int editCommand(const Arguments& arguments) {
    const Subject subject = subjectOf(arguments);
    const workflow::Opened before = subject.open();
    const workflow::Paths inputs = concatenated(
        {workflow::filesOf(*before), arguments.models, orFail(workflow::chooseTarget(subject.choices.target)).files});
    orFail(workflow::checkOutputs({arguments.output}, inputs));
    const workflow::Opened after = orFail(workflow::edit(*before, arguments.edit), subject.model);
    Subject unpinned = subject; // the edit renumbers the operators
    unpinned.choices.pins.clear();
    const report::Report first = sideOf(before, subject, !arguments.noCompile);
    const report::Report second = sideOf(after, unpinned, !arguments.noCompile);
    orFail(workflow::saveModel(*after, arguments.output));
    printComparison(orFail(workflow::compare(first, second)), arguments.json);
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
