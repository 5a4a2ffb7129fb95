// The part of a document that is kept in files, or spelt as a command.

#include "ui/common/input_files.h"
#include "ui/common/words.h"
#include "ui/document/document.h"
#include "workflow/export.h"
#include "workflow/options.h"

#include <QFileInfo>

namespace carina::ui {

void Document::openProject(const QString& path, const QString& home, const workflow::Choices& flags) {
    const QString name = QFileInfo(home.isEmpty() ? path : home).fileName();
    opening_.start(
        tr("Opening %1").arg(name),
        [where = toPath(path), own = toPath(home), flags](const Job& job) {
            const Result<workflow::OpenedProject> project = workflow::openProject(where, job, flags);
            return std::pair(project, own.empty() || (own == where && !flags.namesTarget())
                                          ? project
                                          : workflow::openProject(own, job));
        },
        [this, name, home](const auto& results) {
            const auto& [project, saved] = results;
            if (!project) {
                Q_EMIT refused(home.isEmpty() ? tr("A tab cannot be opened again. %1").arg(translate(project.error()))
                                              : tr("Cannot open %1: %2").arg(name, translate(project.error())));
                return;
            }
            adoptProject(*project, home,
                         saved ? ProjectState(saved->chosen.settings, saved->source->inputShapes, saved->data)
                               : ProjectState());
        });
}

void Document::adoptProject(const workflow::OpenedProject& project, const QString& home, ProjectState saved) {
    adopt(project.source, Opening::NewModel, project.chosen.settings);
    projectPath_ = home;
    savedState_ = std::move(saved);
    // It stays the project's though it cannot be read today.
    dataChoice_ = project.data;
    if (!project.chosen.warnings.empty()) {
        Q_EMIT notice(Tone::Warning, translate(project.chosen.warnings));
    }
    announceSource(Opening::NewModel);
}

Document::ProjectState Document::projectState() const {
    return {keptSettings(), source()->inputShapes, dataChoice_};
}

bool Document::saveProject(const QString& path) {
    const Result<void> saved = workflow::saveProject(toPath(path), *source(), keptSettings(), dataChoice_);
    if (!saved) {
        Q_EMIT notice(Tone::Bad, tr("Cannot save: %1").arg(translate(saved.error())));
        return false;
    }
    projectPath_ = path;
    savedState_ = projectState();
    findCommand();
    Q_EMIT fileChanged();
    return true;
}

bool Document::saveModel(const QString& path) {
    const Result<void> saved = workflow::saveModel(*source(), toPath(path), InputFiles::around(this));
    if (!saved) {
        Q_EMIT notice(Tone::Bad, tr("Cannot save: %1").arg(translate(saved.error())));
        return false;
    }
    auto named = std::make_shared<report::Source>(*source());
    named->path = std::filesystem::absolute(toPath(path));
    named->name = workflow::modelName(named->path);
    report_.source = std::move(named);
    isUnsaved_ = false;
    watchFile();
    findCommand();
    Q_EMIT fileChanged();
    return true;
}

void Document::findCommand() {
    report_.command.clear();
    if (!hasCurrentBuild() || source()->isCompiled || source()->path.empty()) {
        return;
    }
    if (std::optional<workflow::Choices> choices = workflow::choicesFor(settings(), InputFiles::around(this))) {
        choices->inputShapes = source()->inputShapes;
        report_.command = workflow::compileCommand(source()->path, *choices);
    }
}

} // namespace carina::ui
