#include "subject.h"
#include "base/output_paths.h"
#include "terminal.h"
#include "workflow/options.h"

namespace carina::cli {
namespace {

std::filesystem::path withName(const std::filesystem::path& pattern, const std::string& name) {
    constexpr std::string_view kPlaceholder = "{name}";
    std::string text = pattern.string();
    for (size_t at = text.find(kPlaceholder); at != std::string::npos; at = text.find(kPlaceholder, at + name.size())) {
        text.replace(at, kPlaceholder.size(), name);
    }
    return text;
}

} // namespace

workflow::Opened Subject::open(workflow::Findings findings, const Job& job) const {
    if (choices.inputShapes.empty()) {
        return orFail(workflow::open(model, job, findings), model);
    }
    const workflow::Opened stored = orFail(workflow::open(model, job, workflow::Findings::Skip), model);
    return orFail(workflow::withInputShapes(*stored, choices.inputShapes, job, findings), model);
}

workflow::Chosen Subject::choose(const report::Source* source) const {
    workflow::Chosen chosen = orFail(workflow::chooseSettings(choices, source), projectFile);
    printDiagnostics(chosen.warnings);
    if (!projectFile.empty()) {
        chosen.files.push_back(projectFile);
    }
    return chosen;
}

report::Settings Subject::settingsFor(const report::Source& source) const {
    return workflow::withPins(choose(&source).settings, choices, *source.model);
}

workflow::Destinations Subject::destinations(const Arguments& arguments, const workflow::Chosen& chosen) const {
    const std::string name = workflow::modelName(model);
    workflow::Destinations to = arguments.destinations;
    for (std::filesystem::path& path : to.reports) {
        path = withName(path, name);
    }
    to.firmwareFolder = withName(to.firmwareFolder, name);
    to.project = withName(to.project, name);
    to.projectData = data;
    to.inputs = chosen.files;
    if (!to.project.empty()) {
        // A project may be saved over itself.
        std::erase_if(to.inputs, [&](const auto& input) {
            return input == projectFile && finalPath(input) == finalPath(to.project);
        });
    }
    to.memoryModeIsChosen = chosen.memoryModeIsChosen;
    return to;
}

Subject subjectOf(const std::filesystem::path& given, const workflow::Choices& flags, const samples::DataChoice& data) {
    if (!workflow::isProjectPath(given)) {
        return {{given, flags, data}};
    }
    Subject subject{orFail(workflow::readProject(given), given), given};
    subject.choices = workflow::overridden(subject.choices, flags);
    samples::DataChoice& own = subject.data;
    // The labels belong to the project's data, but the scaling and the classes' names to its model.
    own.labels = data.labels.empty() && data.path.empty() ? own.labels : data.labels;
    own.path = data.path.empty() ? own.path : data.path;
    own.scaling = data.scaling ? data.scaling : own.scaling;
    own.classNames = data.classNames.empty() ? own.classNames : data.classNames;
    return subject;
}

Subject subjectOf(const Arguments& arguments) {
    return subjectOf(arguments.models.front(), arguments.settings, arguments.data);
}

} // namespace carina::cli
