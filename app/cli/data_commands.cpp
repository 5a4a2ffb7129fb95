#include "commands.h"
#include "report/assess/data_words.h"
#include "report/render/json.h"
#include "report/render/plain_text.h"
#include "terminal.h"

#include <fmt/format.h>

namespace carina::cli {
namespace {

void printWarnings(const std::vector<Diagnostic>& warnings) {
    for (const Diagnostic& warning : warnings) {
        printMessage(messageText({warning}));
    }
}

// The line is gone before anything else is printed.
template <typename Work>
auto withProgress(const report::Source& source, const Work& work) {
    ProgressLine progress;
    return orFail(work(progress.jobFor(source.path)));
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
    report::Report report{openModel(arguments.models.front(), arguments.settings)};
    const report::Source& source = *report.source;
    const workflow::Data data = orFail(workflow::openData(source, arguments.data));
    const HeatMapRequest& wanted = arguments.heatMap;
    const trial::HeatMap map =
        wanted.tensor ? orFail(workflow::heatMap(source, *data, wanted.sample, *wanted.tensor)) : trial::HeatMap();
    report.trial = withProgress(
        source, [&](const Job& job) { return workflow::run(source, *data, !arguments.output.empty(), job); });
    const workflow::Paths written = orFail(workflow::saveRun(*report.trial, arguments.output, map.picture, wanted.path,
                                                             concatenated({workflow::filesOf(source), data->files()})));
    printResult(arguments.json ? report::toJson(report)
                               : tableText(report::trialTable(report)) + outputsText(report) +
                                     report::trialText(*report.trial).english() + '\n');
    printWarnings(report.trial->warnings);
    printWritten(written);
    if (wanted.tensor) {
        printMessage(fmt::format("The heat map runs from {:.4g} to {:.4g}.\n", map.range.min, map.range.max));
    }
    return kSuccess;
}

int quantizeCommand(const Arguments& arguments) {
    const workflow::Opened source = openModel(arguments.models.front(), arguments.settings);
    const workflow::Data data = orFail(workflow::openData(*source, arguments.data));
    const workflow::Paths inputs = concatenated({workflow::filesOf(*source), data->files()});
    orFail(workflow::checkOutputs({arguments.output}, inputs));
    const workflow::Quantized quantized = withProgress(
        *source, [&](const Job& job) { return workflow::quantize(*source, *data, arguments.quantizing, job); });
    orFail(workflow::saveModel(*quantized.source, arguments.output, inputs));
    const report::Report report{.source = quantized.source, .accuracy = quantized.accuracy};
    const std::string share = quantized.int16Share > 0 ? report::shareText(quantized.int16Share).english() +
                                                             " of the activations' elements are int16.\n"
                                                       : "";
    printResult(arguments.json
                    ? report::toJson(report)
                    : tableText(report::interfaceTable(report)) + tableText(report::accuracyTable(report)) + share);
    printWarnings(quantized.warnings);
    printWritten({arguments.output});
    return kSuccess;
}

int accuracyCommand(const Arguments& arguments) {
    const workflow::Opened floats = openModel(arguments.models[0], arguments.settings);
    report::Report report{openModel(arguments.models[1], {})};
    if (!arguments.settings.inputShapes.empty()) {
        // The integer model may have these sizes already.
        report.source =
            workflow::withInputShapes(*report.source, arguments.settings.inputShapes).value_or(report.source);
    }
    const workflow::Data data = orFail(workflow::openData(*floats, arguments.data));
    report.accuracy =
        withProgress(*floats, [&](const Job& job) { return workflow::accuracy(*floats, *report.source, *data, job); });
    workflow::Destinations to = destinationsFor(arguments, {}, report.source->name);
    to.inputs = concatenated({workflow::filesOf(*floats), data->files()});
    const workflow::Paths written = orFail(workflow::exportFiles(report, to));
    printResult(arguments.json ? report::toJson(report)
                               : tableText(report::blameTable(report)) + report::toText(report::accuracyTable(report)));
    printWarnings(report.accuracy->warnings);
    printWritten(written);
    return kSuccess;
}

} // namespace carina::cli
