#include "base/parallel.h"
#include "base/spelling.h"
#include "commands.h"
#include "report/advice/advice.h"
#include "report/assess/findings.h"
#include "report/render/json.h"
#include "report/render/plain_text.h"
#include "terminal.h"
#include "workflow/options.h"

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

struct Task {
    Subject subject;
    workflow::Chosen chosen;
};

// Empty when the compiled model may be written.
std::string complaints(const Arguments& arguments, const report::Report& report, const Task& task) {
    const fs::path& model = task.subject.model;
    const report::Build& build = *report.build;
    const workflow::Destinations& to = arguments.destinations;
    const std::string subject = report::printable(model.string());
    std::string text;
    if (report::isBad(build.verdict) && (task.chosen.setsLimits() || !to.firmwareFolder.empty()) && !to.force) {
        text += fmt::format("error: {}: {}  No model is written. {}--force writes it all the same.\n", subject,
                            report::toText(build.verdict),
                            arguments.advise ? "" : "--advise searches for the least change that works, and ");
    }
    for (const report::Finding& finding : build.findings) {
        text += finding.code == report::kRequiresNpuCode ? messageText(finding, model.string()) : "";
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
    usage.title = fmt::format("{} on {}, {}, {}", report.source->name, build.acceleratorName,
                              build.settings.boardName.empty() ? target.system.name : build.settings.boardName,
                              target.memoryMode.name);
    // A float model's own figures would mislead, so what it would take as int8 leads.
    const bool previews = report.preview && report.preview->usage.npuOperators > 0;
    const std::string lead = previews                       ? report::toText(report::previewTable(report))
                             : report::isBad(build.verdict) ? ""
                                                            : report::toText(build.verdict);
    usage.title = previews ? "In float: " + usage.title.english() : usage.title;
    return listingsText(report, arguments.listings) + lead + report::toText(usage);
}

// How to follow a piece of advice that edits the model.
std::string flagsText(const report::Finding& finding) {
    if (!finding.edit) {
        return {};
    }
    return fmt::format("  To do so: carina edit MODEL OUT{}{}{}\n", finding.edit->ends.empty() ? "" : " --end-at ",
                       fmt::join(finding.edit->ends, ","),
                       finding.edit->stripsFloatEdges ? " --strip-float-edges" : "");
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
        if (isModelNote || finding.code == report::kRequiresNpuCode ||
            report::isStatedBy(report.build->verdict, finding)) {
            continue;
        }
        const bool explainsFailure =
            !outcome.succeeded &&
            (!arguments.quiet || (report.build->settings.requiresNpu && report::explainsCpuOperators(finding)));
        if (finding.severity != Severity::Note || explainsFailure) {
            outcome.messages += messageText(finding, subject) + flagsText(finding);
        } else if (printsResults) {
            outcome.notes += report::toText(finding) + flagsText(finding);
        }
    }
    if (report.preview && !outcome.succeeded && !arguments.quiet && !arguments.json) {
        outcome.messages += report::toText(report::previewTable(report));
    }
    for (const fs::path& path : written) {
        (outcome.succeeded ? outcome.notes : outcome.messages) +=
            arguments.quiet || arguments.json ? "" : fmt::format("Wrote {}\n", report::printable(path.string()));
    }
}

void compileOne(const Arguments& arguments, const Task& task, const Job& job, Outcome& outcome) {
    const auto& [subject, chosen] = task;
    const fs::path& model = subject.model;
    report::Report report{.source = subject.open(workflow::Findings::Look, job)};
    const report::Source& source = *report.source;
    if (source.model->format == model::Format::Tosa && subject.choices.writesRaw == false) {
        fail("output-format", phrase("{0} is a TOSA graph, which compiles only to the raw format.", model.string()),
             phrase("Leave --output-format out, or give raw."));
    }
    const report::Settings settings = withBundlesRuntime(chosen.settings, arguments, *source.model);
    workflow::Choices choices = subject.choices;
    // The command leaves out the bundle, which may have implied the runtime.
    choices.withoutRuntime = settings.withoutRuntime ? std::optional(true) : choices.withoutRuntime;
    report.command = workflow::compileCommand(model, choices);
    report.build =
        orFail(workflow::compile(source, workflow::withPins(settings, subject.choices, *source.model), job), model);
    report.preview = workflow::preview(source, report.build->settings, job);
    if (arguments.advise) {
        report.advice = orFail(workflow::advise(source, *report.build, job), model);
    }
    if (arguments.verify) {
        report.verification =
            orFail(workflow::verify(source, report.build->compiled.file, {.acceptsCpuOnly = true}, job), model);
    }
    outcome.report = report;
    outcome.messages = complaints(arguments, report, task);
    workflow::Destinations to = subject.destinations(arguments, chosen);
    if (!outcome.messages.empty()) {
        // A report explains a failure, but nothing that firmware could pick up is written.
        to = {.reports = to.reports, .project = to.project, .projectData = to.projectData, .inputs = to.inputs};
    }
    const workflow::Paths written = orFail(workflow::exportFiles(report, to, job));
    outcome.succeeded = outcome.messages.empty();
    describe(arguments, written, outcome);
    if (arguments.dump) {
        outcome.results.insert(0, orFail(workflow::dump(source, report.build->settings, *arguments.dump, job), model));
    }
}

// Each model writes its own files, so only a look at all of them finds those that would replace another's.
void checkAllPaths(const Arguments& arguments, const std::vector<Task>& tasks) {
    workflow::Paths inputs;
    workflow::Paths outputs;
    for (const auto& [subject, chosen] : tasks) {
        const workflow::Destinations to = subject.destinations(arguments, chosen);
        report::Settings settings = chosen.settings;
        // TOSA compiles to the raw format, whose files have other names. No model has been read yet.
        settings.writesRaw = settings.writesRaw || sameName(subject.model.extension().string(), ".tosa");
        std::ranges::copy(workflow::outputPaths(workflow::modelName(subject.model), settings, to),
                          std::back_inserter(outputs));
        std::ranges::copy(to.inputs, std::back_inserter(inputs));
        inputs.push_back(subject.model);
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

// Plain models share their settings, and so the warnings about them.
std::vector<Task> tasksOf(const Arguments& arguments) {
    std::vector<Task> tasks;
    std::optional<workflow::Chosen> shared;
    for (const fs::path& given : arguments.models) {
        const Subject subject = subjectOf(given, arguments.settings);
        const bool isPlain = subject.projectFile.empty();
        tasks.push_back({subject, isPlain && shared ? *shared : subject.choose()});
        if (!isPlain || !shared) {
            warnOfDefaultAccelerator(subject.choices.target, tasks.back().chosen.settings);
        }
        shared = isPlain ? tasks.back().chosen : shared;
    }
    return tasks;
}

std::vector<Outcome> compileAll(const Arguments& arguments) {
    const std::vector<Task> tasks = tasksOf(arguments);
    checkAllPaths(arguments, tasks);
    std::vector<Outcome> outcomes(tasks.size());
    ProgressLine progress(outcomes.size());
    const auto run = [&](size_t i) {
        const auto done =
            attempt([&] { compileOne(arguments, tasks[i], progress.jobFor(tasks[i].subject.model), outcomes[i]); });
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
