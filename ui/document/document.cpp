#include "ui/document/document.h"

#include "model/edit.h"
#include "report/assess/findings.h"
#include "ui/common/words.h"
#include "workflow/choices.h"
#include "workflow/export.h"

#include <QFileInfo>

#include <algorithm>

namespace carina::ui {
namespace {

// An exporter writes a file in several steps; reading it earlier would only find it cut short.
constexpr int kSettleMilliseconds = 300;
constexpr int kAllResults = Document::BuildPart | Document::ChecksPart | Document::ComparisonPart;

std::pair<QDateTime, qint64> stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

bool haveSameOperators(const model::Model& a, const model::Model& b) {
    return std::ranges::equal(a.subgraphs, b.subgraphs, [](const model::Subgraph& x, const model::Subgraph& y) {
        return std::ranges::equal(x.operators, y.operators, {}, &model::Operator::code, &model::Operator::code);
    });
}

} // namespace

Document::Document(report::Settings settings, bool compilesOnChange, QObject* parent)
    : QObject(parent), settings_(std::move(settings)), compilesOnChange_(compilesOnChange) {
    for (const auto* job : jobs_) {
        connect(job, &BackgroundJob::stateChanged, this, &Document::activityChanged);
    }
    settleTimer_.setSingleShot(true);
    settleTimer_.setInterval(kSettleMilliseconds);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settleTimer_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (stampOf(path()) != fileStamp_) {
            settleTimer_.start();
        }
    });
    connect(&settleTimer_, &QTimer::timeout, this, &Document::reloadIfChanged);
}

template <typename Open>
void Document::startOpening(const QString& name, Opening opening, Open open, report::Report baseline) {
    opening_.start(tr("Opening %1").arg(name), std::move(open),
                   [this, name, opening, baseline](const Result<workflow::Opened>& result) {
                       if (!result) {
                           Q_EMIT refused(tr("Cannot open %1: %2").arg(name, translate(result.error())));
                           return;
                       }
                       adopt(*result, opening);
                       announceSource(opening);
                       if (baseline.source) {
                           compareWith(baseline);
                       }
                   });
}

void Document::open(const QString& path, const workflow::Choices& flags) {
    const QFileInfo file(path);
    if (workflow::isProjectPath(toPath(path))) {
        openProject(file.absoluteFilePath(), file.absoluteFilePath(), flags);
        return;
    }
    const bool isReload = source() != nullptr && file.absoluteFilePath() == this->path();
    const auto open = [where = toPath(file.absoluteFilePath()), given = flags.inputShapes,
                       kept = isReload ? source()->inputShapes : std::vector<model::InputShape>()](const Job& job) {
        return workflow::open(where, job).and_then([&](const workflow::Opened& opened) -> Result<workflow::Opened> {
            if (!given.empty()) {
                return workflow::withInputShapes(*opened, given, job);
            }
            // A file that has changed may no longer take the sizes that it had.
            return kept.empty() ? opened : workflow::withInputShapes(*opened, kept, job).value_or(opened);
        });
    };
    startOpening(file.fileName(), isReload ? Opening::Reload : Opening::NewModel, open);
}

void Document::setInputShapes(const std::vector<model::InputShape>& shapes) {
    startOpening(title(), Opening::NewSizes, [source = report_.source, shapes](const Job& job) {
        return workflow::withInputShapes(*source, shapes, job);
    });
}

void Document::openSample() {
    startOpening(tr("the sample"), Opening::NewModel, [](const Job&) { return workflow::openSample(); });
}

void Document::openInMemory(const model::Model& model, const std::string& name) {
    startOpening(toQt(name), Opening::NewModel,
                 [model, name](const Job& job) { return workflow::openModel(model, name, job); });
}

void Document::openEdited(const report::Report& original, const report::Edit& edit, const QString& path,
                          const std::optional<report::Settings>& settings) {
    settings_ = settings.value_or(settings_);
    const auto saveAndOpen = [source = original.source, edit, where = toPath(path)](const Job& job) {
        return workflow::edit(*source, edit, job)
            .and_then([&](const workflow::Opened& edited) { return workflow::saveModel(*edited, where); })
            .and_then([&] { return workflow::open(where, job); });
    };
    startOpening(QFileInfo(path).fileName(), Opening::NewModel, saveAndOpen, original);
}

void Document::reload() {
    if (!path().isEmpty()) {
        open(path());
    }
}

void Document::adopt(const workflow::Opened& source, Opening opening, const std::optional<report::Settings>& own) {
    const bool isReload = opening != Opening::NewModel;
    GraphSelection kept;
    if (isReload && haveSameOperators(*report_.source->model, *source->model)) {
        kept = {.subgraph = selection_.current().subgraph, .operators = selection_.current().operators};
    } else {
        settings_.pinnedToCpu.clear();
    }
    if (!isReload) {
        loadingBaseline_.cancel();
        baselineIsChosen_ = false;
        settings_.planBytes.reset(); // only a project sets it, for its own model
        projectPath_.clear();
        isUnsaved_ = false;
        dataChoice_ = {};
        floatSource_.reset();
    }
    triedPoint_ = own && own->pointBytes ? own : std::nullopt;
    settings_ = own.value_or(settings_);
    settings_.pointBytes.reset();
    if (!baselineIsChosen_) {
        baseline_ = isReload && !needsInputSizes_ ? report_ : report::Report{};
    }
    dropResults();
    dropCurve();
    dropSurvey();
    dropData();
    report_ = {.source = source};
    hasFloatEdges_ = model::hasFloatEdges(*source->model);
    needsInputSizes_ = report::needsInputSizes(*source);
    selection_.restart(kept);
    watchFile();
    rebuild();
}

void Document::announceSource(Opening opening) {
    Q_EMIT opened(opening);
    Q_EMIT changed(SourcePart | SettingsPart | CurvePart | SurveyPart | kAllResults);
    if (!dataChoice_.path.empty()) {
        useData(dataChoice_);
    }
}

report::Settings Document::settings() const {
    if (source() != nullptr && source()->isCompiled && settings_.boardId.empty()) {
        return workflow::settingsForFile(*source(), settings_);
    }
    return keptSettings();
}

void Document::setSettings(const report::Settings& settings) {
    if (settings == settings_ && !triedPoint_) {
        return;
    }
    report::Settings elsewhere = settings;
    elsewhere.useBoard(workflow::boardOf(settings_));
    elsewhere.boardSramBytes = settings_.boardSramBytes;
    elsewhere.boardFlashBytes = settings_.boardFlashBytes;
    if (elsewhere != settings_) {
        dropSurvey();
    }
    settings_.goal = settings.goal; // the one choice that the curve does not depend on
    if (settings != settings_) {
        dropCurve();
    }
    settings_ = settings;
    triedPoint_.reset();
    announceSettings();
}

void Document::tryPoint(const report::SweepPoint& point) {
    if (triedPoint_ != point.settings) {
        triedPoint_ = point.settings;
        announceSettings();
    }
}

void Document::announceSettings() {
    if (source() != nullptr) {
        rebuild();
    }
    Q_EMIT changed(SettingsPart | CurvePart | SurveyPart | ChecksPart | (isCompiling() ? 0 : kAllResults));
}

void Document::setCompilesOnChange(bool enabled) {
    compilesOnChange_ = enabled;
    if (enabled && build() == nullptr) {
        compile();
    }
}

void Document::rebuild() {
    if (compilesOnChange_) {
        startCompiling();
        return;
    }
    dropResults();
    report_.build.reset();
    compare();
}

void Document::compile() {
    if (source() != nullptr) {
        startCompiling();
        Q_EMIT changed(ChecksPart); // the verification and the advice are gone
    }
}

void Document::startCompiling() {
    dropResults();
    compiling_.start(
        source()->isCompiled ? tr("Decoding the commands") : tr("Compiling"),
        [source = report_.source, settings = settings()](const Job& job) {
            return std::pair(workflow::build(*source, settings, job), workflow::preview(*source, settings, job));
        },
        [this](auto results) {
            report_.preview = results.second;
            finishBuild(std::move(results.first));
        });
}

void Document::finishBuild(Result<workflow::Built> built) {
    if (report_.build && !baselineIsChosen_) {
        baseline_ = report_;
    }
    report_.build = built.value_or(nullptr);
    if (!built) {
        buildFailure_ = std::move(built.error());
    } else if (!source()->isCompiled) {
        if (build()->usage.npuOperators > 0) {
            startVerifying({}, {});
        }
        advise();
    }
    findCommand();
    compare();
    Q_EMIT changed(kAllResults);
}

void Document::dropResults() {
    report_.command.clear();
    failedVerification_ = false;
    buildFailure_.reset();
    report_.verification.reset();
    report_.advice.reset();
    report_.preview.reset();
    comparison_.reset();
    for (auto* job : {&verifying_, &advising_, &comparing_, &compiling_}) {
        job->cancel();
    }
}

void Document::verify(const workflow::VerifyRequest& request, const QString& originalPath) {
    startVerifying(request, originalPath);
    Q_EMIT changed(ChecksPart);
}

void Document::startVerifying(const workflow::VerifyRequest& request, const QString& originalPath) {
    const Bytes file = source()->isCompiled ? source()->file : build()->compiled.file;
    workflow::VerifyRequest adapted = request;
    adapted.acceptsCpuOnly = !source()->isCompiled;
    verifying_.start(
        tr("Verifying"),
        [own = report_.source, path = toPath(originalPath), file, adapted](const Job& job) {
            const Result<workflow::Opened> original =
                path.empty() ? Result<workflow::Opened>(own) : workflow::open(path, job, workflow::Findings::Skip);
            return original.and_then(
                [&](const workflow::Opened& opened) { return workflow::verify(*opened, file, adapted, job); });
        },
        [this](Result<simulate::Verification> verification) {
            if (verification) {
                const bool fails = verification->outcome == simulate::Outcome::Differs ||
                                   verification->outcome == simulate::Outcome::Illegal;
                failedVerification_ = fails || (failedVerification_ && !source()->isCompiled);
                report_.verification = std::move(*verification);
                warnOfInputs();
            } else {
                Q_EMIT notice(Tone::Bad, tr("Cannot verify: %1").arg(translate(verification.error())));
            }
            Q_EMIT changed(ChecksPart);
        });
}

// A match on inputs that were mostly clipped says little, and the outputs are not those that the user expects.
void Document::warnOfInputs() {
    std::vector<Diagnostic> warnings = report_.verification->findings;
    std::erase_if(warnings,
                  [](const Diagnostic& each) { return each.code != "input-clipped" && each.code != "input-nan"; });
    if (!warnings.empty()) {
        Q_EMIT notice(Tone::Warning, translate(warnings));
    }
}

bool Document::awaitsVerification() const {
    return hasCurrentBuild() && !source()->isCompiled && build()->usage.npuOperators > 0 && !report_.verification;
}

void Document::advise() {
    advising_.start(
        tr("Measuring advice"),
        [report = report_](const Job& job) { return workflow::advise(*report.source, *report.build, job); },
        [this](Result<std::vector<report::Finding>> advice) {
            if (advice) {
                report_.advice = std::move(*advice);
                Q_EMIT changed(ChecksPart);
            } else {
                Q_EMIT notice(Tone::Warning, tr("Cannot measure the advice: %1").arg(translate(advice.error())));
            }
        });
}

void Document::cancel() {
    if (isCompiling()) {
        report_.build.reset();
    }
    for (auto* job : jobs_) {
        job->cancel();
    }
    Q_EMIT changed(kAllResults | CurvePart | SurveyPart);
    // Only now, or a view that shows one of them would ask for it again at once.
    isSurveyAskedFor_ = !survey_.empty();
    if (curve_.empty()) {
        curveHasAllAccelerators_.reset();
    }
}

QString Document::path() const {
    return source() == nullptr ? QString() : pathText(source()->path);
}

QString Document::title() const {
    if (source() == nullptr) {
        return tr("New tab");
    }
    if (!projectPath_.isEmpty()) {
        return QFileInfo(projectPath_).fileName();
    }
    return source()->path.empty() ? toQt(source()->name) : pathText(source()->path.filename());
}

const BackgroundJob* Document::activeJob() const {
    for (const auto* job : jobs_) {
        if (job->isRunning()) {
            return job;
        }
    }
    return nullptr;
}

void Document::watchFile() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    fileStamp_ = stampOf(path());
    if (const QFileInfo file(path()); file.isFile()) {
        // The folder too: a file that is replaced or deleted drops out of the watch.
        watcher_.addPaths({path(), file.absolutePath()});
    }
}

void Document::reloadIfChanged() {
    if (isOpening()) {
        settleTimer_.start();
    } else if (QFileInfo(path()).isFile() && stampOf(path()) != fileStamp_) {
        watchFile();
        reload();
    }
}

} // namespace carina::ui
