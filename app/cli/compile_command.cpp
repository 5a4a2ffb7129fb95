#include "base/parallel.h"
#include "commands.h"
#include "report/advice/advice.h"
#include "report/assess/assess.h"
#include "report/assess/findings.h"
#include "report/render/json.h"
#include "report/render/plain_text.h"
#include "terminal.h"

#include <fmt/format.h>

#include <algorithm>

namespace carina::cli {
namespace {

namespace fs = std::filesystem;

// What became of one model. It is printed later, so that models compiled side by side do not mix their lines.
struct Outcome {
    std::optional<report::Report> report;
    std::string results;
    std::string messages;
    std::string notes; // results that follow the messages
    bool succeeded = false;
};

// Empty when the compiled model may be written.
std::string complaints(const Arguments& arguments, const report::Report& report, const fs::path& model) {
    const report::Build& build = *report.build;
    const workflow::Destinations& to = arguments.destinations;
    const std::string subject = report::printable(model.string());
    std::string text;
    if (report::isBad(build.verdict) && (arguments.settings.setsLimits() || !to.firmwareFolder.empty()) && !to.force) {
        text += fmt::format("error: {}: {}  No model is written. --force writes it all the same.\n", subject,
                            report::toText(build.verdict));
    }
    if (arguments.requireNpu && build.usage.cpuOperators > 0) {
        text += fmt::format("error: {}: --require-npu is not met, with {} of {} operators on the CPU.\n", subject,
                            build.usage.cpuOperators, build.compiled.placement.size());
    }
    if (report.verification && !report.verification->passed()) {
        text += messageText({{.message = report.verification->summary}}, model.string());
    }
    return text;
}

std::string resultsText(const Arguments& arguments, const report::Report& report) {
    const report::Build& build = *report.build;
    const npu::Target& target = build.settings.target;
    report::Table usage = report::usageTable(report);
    usage.title = report::printable(fmt::format(
        "{} on {}, {}, {}", report.source->name, build.acceleratorName,
        build.settings.boardName.empty() ? target.system.name : build.settings.boardName, target.memoryMode.name));
    return listingsText(report, arguments.listings) + report::toText(usage) +
           (report::isBad(build.verdict) ? "" : report::toText(build.verdict));
}

// The verdict comes first, then warnings, then notes. After a failure the notes are messages, since they say what to
// do.
void describe(const Arguments& arguments, const workflow::Paths& written, Outcome& outcome) {
    const report::Report& report = *outcome.report;
    const std::string subject = arguments.models.size() > 1 ? report.source->name : "";
    const bool printsResults = outcome.succeeded && !arguments.quiet && !arguments.json;
    if (printsResults) {
        outcome.results = resultsText(arguments, report);
    }
    if (outcome.succeeded && report::isBad(report.build->verdict)) {
        outcome.messages += fmt::format("warning: {}: {}", report::printable(report.source->name),
                                        report::toText(report.build->verdict));
    }
    for (const report::Finding& finding : report.findings()) {
        // Notes on the model itself, such as its dead channels, are many and are for `inspect`.
        const bool isModelNote = finding.severity == Severity::Note &&
                                 std::ranges::count(report.source->findings, finding.code, &report::Finding::code) > 0;
        if (isModelNote || report::isStatedBy(report.build->verdict, finding)) {
            continue;
        }
        const bool explainsFailure =
            !outcome.succeeded && (!arguments.quiet || (arguments.requireNpu && report::explainsCpuOperators(finding)));
        if (finding.severity != Severity::Note || explainsFailure) {
            outcome.messages += messageText(finding, subject);
        } else if (printsResults) {
            outcome.notes += report::toText(finding);
        }
    }
    if (report.preview && !arguments.quiet && !arguments.json) {
        (outcome.succeeded ? outcome.notes : outcome.messages) += report::toText(report::previewTable(report));
    }
    for (const fs::path& path : written) {
        (outcome.succeeded ? outcome.notes : outcome.messages) +=
            arguments.quiet || arguments.json ? "" : fmt::format("Wrote {}\n", report::printable(path.string()));
    }
}

void compileOne(const Arguments& arguments, const workflow::Chosen& chosen, const fs::path& model, const Job& job,
                Outcome& outcome) {
    report::Report report{openModel(model, arguments.settings, workflow::Findings::Look, job)};
    const report::Source& source = *report.source;
    if (source.model->format == model::Format::Tosa && arguments.settings.writesRaw == false) {
        fail("output-format", phrase("{0} is a TOSA graph, which compiles only to the raw format.", model.string()),
             phrase("Leave --output-format out, or give raw."));
    }
    report.build =
        orFail(workflow::compile(source, withPins(chosen.settings, arguments.settings, *source.model), job), model);
    report.preview = workflow::preview(source, report.build->settings, job);
    if (arguments.advise) {
        report.advice = orFail(workflow::advise(source, *report.build, job), model);
    }
    if (arguments.verify) {
        report.verification =
            orFail(workflow::verify(source, report.build->compiled.file, {.acceptsCpuOnly = true}, job), model);
    }
    outcome.report = report;
    outcome.messages = complaints(arguments, report, model);
    workflow::Destinations to = destinationsFor(arguments, chosen, source.name);
    if (!outcome.messages.empty()) {
        // A report explains a failure, but nothing that firmware could pick up is written.
        to = {.reports = to.reports, .inputs = to.inputs};
    }
    const workflow::Paths written = orFail(workflow::exportFiles(report, to, job));
    outcome.succeeded = outcome.messages.empty();
    describe(arguments, written, outcome);
    if (arguments.dump) {
        outcome.results.insert(0, orFail(workflow::dump(source, report.build->settings, *arguments.dump, job), model));
    }
}

// Each model writes its own files, so only a look at all of them finds those that would replace another's.
void checkAllPaths(const Arguments& arguments, const workflow::Chosen& chosen) {
    workflow::Paths inputs = chosen.files;
    workflow::Paths outputs;
    for (const fs::path& model : arguments.models) {
        const std::string name = workflow::modelName(model);
        const workflow::Paths own =
            workflow::outputPaths(name, chosen.settings, destinationsFor(arguments, chosen, name));
        outputs.insert(outputs.end(), own.begin(), own.end());
        inputs.push_back(model);
    }
    orFail(workflow::checkOutputs(outputs, inputs));
}

// Vendors' copies of Vela have other defaults, and their recipes lean on them.
void warnOfDefaultAccelerator(const workflow::TargetChoice& target, const report::Settings& settings) {
    if (target.board.empty() && target.accelerator.empty()) {
        printMessage(messageText({{.severity = Severity::Warning,
                                   .message = phrase("No accelerator is given, so the file is for the {0}. The driver "
                                                     "of any other NPU refuses it.",
                                                     settings.target.accelerator.name),
                                   .remedy = phrase("Name yours with --accelerator-config or --board. For an i.MX 93, "
                                                    "that is --board nxp-imx93.")}}));
    }
}

std::vector<Outcome> compileAll(const Arguments& arguments) {
    const workflow::Chosen chosen = chooseSettings(arguments.settings);
    checkAllPaths(arguments, chosen);
    warnOfDefaultAccelerator(arguments.settings.target, chosen.settings);
    std::vector<Outcome> outcomes(arguments.models.size());
    ProgressLine progress(outcomes.size());
    const auto run = [&](size_t i) {
        const fs::path& model = arguments.models[i];
        const auto done = attempt([&] { compileOne(arguments, chosen, model, progress.jobFor(model), outcomes[i]); });
        if (!done) {
            outcomes[i].messages += messageText({done.error()});
        }
        if (!arguments.json) {
            outcomes[i].report.reset();
        }
        progress.finishTask();
    };
    if (outcomes.size() == 1) {
        run(0); // outside a loop, so that the compiler's own loops get the threads
    } else {
        parallelFor(outcomes.size(), run);
    }
    return outcomes;
}

} // namespace

int compileCommand(const Arguments& arguments) {
    const std::vector<Outcome> outcomes = compileAll(arguments);
    std::vector<report::Report> reports;
    for (const Outcome& outcome : outcomes) {
        printResult(&outcome == &outcomes.front() || outcome.results.empty() ? "" : "\n");
        printResult(outcome.results);
        printMessage(outcome.messages);
        printResult(outcome.notes);
        if (outcome.report) {
            reports.push_back(*outcome.report);
        }
    }
    if (!reports.empty()) {
        printResult(outcomes.size() == 1 ? report::toJson(reports.front()) : report::toJson(reports));
    }
    return std::all_of(outcomes.begin(), outcomes.end(), [](const Outcome& o) { return o.succeeded; }) ? kSuccess
                                                                                                       : kRefused;
}

} // namespace carina::cli
