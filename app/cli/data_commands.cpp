#include "commands.h"
#include "report/assess/data_words.h"
#include "report/render/json.h"
#include "report/render/plain_text.h"
#include "terminal.h"

#include <fmt/format.h>

namespace carina::cli {
namespace {

workflow::Data dataOf(const Subject& subject, const report::Source& source) {
    return orFail(workflow::openData(source, subject.data));
}

// Only now is it known whether a project names the data.
bool lacksData(const Subject& subject) {
    if (subject.data.path.empty()) {
        printMessage("--data is required\nRun with --help for more information.\n");
    }
    return subject.data.path.empty();
}

std::string outputsText(const report::Report& report) {
    const model::Subgraph& main = report.source->model->subgraph(0);
    std::string text;
    for (size_t output = 0; output < main.outputs.size(); ++output) {
        const samples::RealRange range = report.trial->outputRanges[output];
        text += fmt::format("Output {}, {}, runs from {:.4g} to {:.4g}.\n", output,
                            model::shapeText(main.tensor(main.outputs[output])), range.min, range.max);
    }
    return text;
}

std::string tableText(const report::Table& table) {
    return table.rows.empty() ? "" : report::toText(report::withoutBlankColumns(table)) + '\n';
}

} // namespace

int runCommand(const Arguments& arguments) {
    const Subject subject = subjectOf(arguments);
    if (lacksData(subject)) {
        return kWrongUsage;
    }
    report::Report report{subject.open()};
    const report::Source& source = *report.source;
    const workflow::Data data = dataOf(subject, source);
    const HeatMapRequest& wanted = arguments.heatMap;
    const trial::HeatMap map =
        wanted.tensor ? orFail(workflow::heatMap(source, *data, wanted.sample, *wanted.tensor)) : trial::HeatMap();
    report.trial = withProgress(
        subject.model, [&](const Job& job) { return workflow::run(source, *data, !arguments.output.empty(), job); });
    workflow::Paths written = orFail(workflow::saveRun(*report.trial, arguments.output, map.picture, wanted.path,
                                                       concatenated({workflow::filesOf(source), data->files()})));
    if (const std::filesystem::path path = subject.destinations(arguments, {}).project; !path.empty()) {
        orFail(workflow::saveProject(path, source, subject.settingsFor(source), subject.data));
        written.push_back(path);
    }
    printResult(arguments.json ? report::toJson(report)
                               : tableText(report::trialTable(report)) + outputsText(report) +
                                     report::trialText(*report.trial).english() + '\n');
    printDiagnostics(report.trial->warnings);
    printWritten(written);
    if (wanted.tensor) {
        printMessage(fmt::format("The heat map runs from {:.4g} to {:.4g}.\n", map.range.min, map.range.max));
    }
    return kSuccess;
}

int quantizeCommand(const Arguments& arguments) {
    const Subject subject = subjectOf(arguments);
    if (lacksData(subject)) {
        return kWrongUsage;
    }
    const workflow::Opened source = subject.open();
    const workflow::Data data = dataOf(subject, *source);
    const workflow::Paths inputs = concatenated({workflow::filesOf(*source), data->files(), arguments.models});
    orFail(workflow::checkOutputs({arguments.output}, inputs));
    const workflow::Quantized quantized = withProgress(
        subject.model, [&](const Job& job) { return workflow::quantize(*source, *data, arguments.quantizing, job); });
    orFail(workflow::saveModel(*quantized.source, arguments.output, inputs));
    const report::Report report{.source = quantized.source, .accuracy = quantized.accuracy};
    const std::string share = quantized.int16Share > 0 ? report::shareText(quantized.int16Share).english() +
                                                             " of the activations' elements are int16.\n"
                                                       : "";
    printResult(arguments.json
                    ? report::toJson(report)
                    : tableText(report::interfaceTable(report)) + tableText(report::accuracyTable(report)) + share);
    printDiagnostics(quantized.warnings);
    printWritten({arguments.output});
    return kSuccess;
}

int accuracyCommand(const Arguments& arguments) {
    const Subject subject = subjectOf(arguments);
    if (lacksData(subject)) {
        return kWrongUsage;
    }
    const Subject integers = subjectOf(arguments.models[1]);
    const workflow::Opened floats = subject.open();
    report::Report report{integers.open()};
    if (!subject.choices.inputShapes.empty()) {
        // The integer model may have these sizes already.
        report.source = workflow::withInputShapes(*report.source, subject.choices.inputShapes).value_or(report.source);
    }
    const workflow::Data data = dataOf(subject, *floats);
    report.accuracy = withProgress(
        subject.model, [&](const Job& job) { return workflow::accuracy(*floats, *report.source, *data, job); });
    workflow::Destinations to = integers.destinations(arguments, {});
    to.inputs = concatenated({workflow::filesOf(*floats), data->files()});
    const workflow::Paths written = orFail(workflow::exportFiles(report, to));
    printResult(arguments.json ? report::toJson(report)
                               : tableText(report::blameTable(report)) + report::toText(report::accuracyTable(report)));
    printDiagnostics(report.accuracy->warnings);
    printWritten(written);
    return kSuccess;
}

} // namespace carina::cli
