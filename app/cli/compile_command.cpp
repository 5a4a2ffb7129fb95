#include "base/parallel.h"
#include "commands.h"
#include "model/operator_table.h"
#include "report/advice.h"
#include "report/render.h"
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
    bool succeeded = false;
};

// Empty when every hard limit is met and the verification, if any, passed.
std::string complaints(const Arguments& arguments, const report::Report& report, const fs::path& model) {
    const report::Build& build = *report.build;
    const std::string subject = report::printable(model.string());
    std::string text;
    if ((arguments.settings.sramBytes && build.verdict.overSram) ||
        (arguments.settings.flashBytes && build.verdict.overFlash)) {
        text += fmt::format("error: {}: {}", subject, report::toText(build.verdict));
    }
    if (arguments.requireNpu && build.usage.cpuOperators > 0) {
        text += fmt::format("error: {}: --require-npu is not met, with {} of {} operators on the CPU.\n", subject,
                            build.usage.cpuOperators, build.compiled.placement.size());
        for (const report::Finding& finding : report.findings()) {
            text += report::explainsCpuOperators(finding) ? report::toText(finding) : "";
        }
    }
    if (report.verification && !report.verification->passed()) {
        text += messageText({{.message = report.verification->summary}}, model.string());
    }
    return text;
}

workflow::Destinations destinationsFor(workflow::Destinations to, const std::string& name, bool succeeded) {
    constexpr std::string_view kPlaceholder = "{name}";
    for (fs::path& path : to.reports) {
        std::string text = path.string();
        if (const size_t at = text.find(kPlaceholder); at != std::string::npos) {
            path = text.replace(at, kPlaceholder.size(), name);
        }
    }
    // A report explains a failure, but nothing that firmware could pick up is written.
    return succeeded ? to : workflow::Destinations{.reports = to.reports};
}

void describe(const Arguments& arguments, const workflow::Paths& written, Outcome& outcome) {
    const report::Report& report = *outcome.report;
    const report::Build& build = *report.build;
    const std::string subject = arguments.models.size() > 1 ? report.source->name : "";
    std::string notes;
    for (const report::Finding& finding : report.advice.value_or(build.findings)) {
        if (finding.severity == Severity::Note) {
            notes += report::toText(finding);
        } else {
            outcome.messages += messageText(finding, subject);
        }
    }
    using Kind = report::Verdict::Kind;
    const bool isBad = build.verdict.kind == Kind::DoesNotFit || build.verdict.kind == Kind::CannotRun;
    if (isBad) {
        outcome.messages +=
            fmt::format("warning: {}: {}", report::printable(report.source->name), report::toText(build.verdict));
    }
    if (arguments.quiet || arguments.json) {
        return;
    }
    const npu::Target& target = build.settings.target;
    report::Table usage = report::usageTable(report);
    usage.title = report::printable(fmt::format(
        "{} on {}, {}, {}", report.source->name, build.acceleratorName,
        build.settings.boardName.empty() ? target.system.name : build.settings.boardName, target.memoryMode.name));
    outcome.results = listingsText(report, arguments.listings) + report::toText(usage) + notes;
    outcome.results += isBad ? "" : report::toText(build.verdict);
    for (const fs::path& path : written) {
        outcome.results += fmt::format("Wrote {}\n", report::printable(path.string()));
    }
}

void compileOne(const Arguments& arguments, const report::Settings& settings, const fs::path& model, const Job& job,
                Outcome& outcome) {
    const bool reports = arguments.json || !arguments.destinations.reports.empty();
    report::Report report{
        orFail(workflow::open(model, job, reports ? workflow::Findings::Look : workflow::Findings::Skip), model)};
    const report::Source& source = *report.source;
    report.build = orFail(workflow::compile(source, withPins(settings, arguments.settings, *source.model), job), model);
    if (arguments.advise) {
        report.advice = orFail(workflow::advise(source, *report.build, job), model);
    }
    if (arguments.verify) {
        report.verification = orFail(workflow::verify(source, report.build->compiled.file, {}, job), model);
    }
    outcome.report = report;
    outcome.messages = complaints(arguments, report, model);
    const bool meetsLimits = outcome.messages.empty();
    const workflow::Paths written =
        orFail(workflow::exportFiles(report, destinationsFor(arguments.destinations, source.name, meetsLimits), job));
    if (meetsLimits) {
        describe(arguments, written, outcome);
    }
    outcome.succeeded = meetsLimits;
}

std::vector<Outcome> compileAll(const Arguments& arguments) {
    const report::Settings settings = chooseSettings(arguments.settings);
    std::vector<Outcome> outcomes(arguments.models.size());
    ProgressLine progress(outcomes.size());
    const auto run = [&](size_t i) {
        const fs::path& model = arguments.models[i];
        const auto done = attempt([&] { compileOne(arguments, settings, model, progress.jobFor(model), outcomes[i]); });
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
