#pragma once

#include "ui/common/background_job.h"
#include "ui/common/theme.h"
#include "ui/document/selection.h"
#include "workflow/data.h"
#include "workflow/project.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace carina::ui {

// One open model, the settings chosen for it, and all that follows from the two. Each result is computed in the
// background as soon as it can be: opening starts the compile, and the compile starts verification and advice.
class Document : public QObject {
    Q_OBJECT

public:
    enum Part {
        SourcePart = 1,
        SettingsPart = 2,
        BuildPart = 4,
        ChecksPart = 8, // verification and advice
        CurvePart = 16,
        ComparisonPart = 32,
        DataPart = 64, // the run and the accuracy
        SurveyPart = 128,
    };

    enum class Opening { NewModel, Reload, NewSizes };

    Document(report::Settings settings, bool compilesOnChange, QObject* parent = nullptr);

    // The model that is open stays if the new one is refused.
    void open(const QString& path, const workflow::Choices& flags = {});
    // `home` is the user's own project, if `path` only holds the state that a tab was left in.
    void openProject(const QString& path, const QString& home, const workflow::Choices& flags = {});
    void openSample();
    void openInMemory(const model::Model& model, const std::string& name);
    // Saves `original`'s model with the edit, opens it, and compares the two.
    void openEdited(const report::Report& original, const report::Edit& edit, const QString& path,
                    const std::optional<report::Settings>& settings);
    void reload();
    void setInputShapes(const std::vector<model::InputShape>& shapes);

    // Both report a failure as a notice.
    bool saveProject(const QString& path);
    // Gives a model that has no file one.
    bool saveModel(const QString& path);
    // Empty unless the document was opened from a project, or saved as one.
    [[nodiscard]] const QString& projectPath() const { return projectPath_; }
    [[nodiscard]] bool differsFromProject() const { return !projectPath_.isEmpty() && projectState() != savedState_; }
    // Whether the model was made here, and would be lost with the tab.
    [[nodiscard]] bool isUnsaved() const { return isUnsaved_; }

    // As the user chose them.
    [[nodiscard]] const report::Settings& chosenSettings() const { return settings_; }
    // Those of the point that is being tried, if there is one. Without a board, a compiled file brings its own NPU.
    [[nodiscard]] report::Settings settings() const;
    void setSettings(const report::Settings& settings);
    // What a project keeps: the chosen settings, or the point that is being tried.
    [[nodiscard]] const report::Settings& keptSettings() const { return triedPoint_ ? *triedPoint_ : settings_; }
    // Compiles a point of the curve. The user's settings stay as they are, and return with their next change or model.
    void tryPoint(const report::SweepPoint& point);
    [[nodiscard]] bool isTryingPoint() const { return triedPoint_.has_value(); }
    void setCompilesOnChange(bool enabled);
    void compile();
    // A compiled file is verified against the model at `originalPath`.
    void verify(const workflow::VerifyRequest& request, const QString& originalPath = {});
    // For this NPU, or for all sizes of its family. Does nothing if that curve is known or under way.
    void needCurve(bool allAccelerators);
    // Puts the model on every board, unless that is known or under way.
    void needSurvey();
    // Until one is chosen, the comparison is with the compile before this one.
    void compareWith(const report::Report& baseline);
    void compareWithFile(const QString& path);
    void compareWithPrevious();
    // Runs the model on the data, and measures its accuracy if the float model is known.
    void useData(const samples::DataChoice& choice);
    // The model must have run on data.
    void compareWithFloat(const QString& path);
    // Ends with `quantized`. Every fourth sample is held out for the accuracy.
    void quantize(const samples::DataChoice& choice, double int16Share);
    void adoptQuantized(const workflow::Quantized& quantized, const workflow::Opened& floats);
    void cancel();

    // While a compile runs, this still has the build before it.
    [[nodiscard]] const report::Report& report() const { return report_; }
    [[nodiscard]] const report::Source* source() const { return report_.source.get(); }
    [[nodiscard]] const report::Build* build() const { return report_.build.get(); }
    [[nodiscard]] bool hasCurrentBuild() const { return build() != nullptr && !isCompiling(); }
    [[nodiscard]] const std::optional<Diagnostic>& buildFailure() const { return buildFailure_; }
    [[nodiscard]] const std::vector<report::SweepPoint>& curve() const { return curve_; }
    [[nodiscard]] const std::shared_ptr<const report::Comparison>& comparison() const { return comparison_; }
    [[nodiscard]] const std::vector<report::BoardResult>& survey() const { return survey_; }
    [[nodiscard]] const samples::DataChoice& dataChoice() const { return dataChoice_; }
    // The files that the project, the run and the accuracy came from.
    [[nodiscard]] std::vector<std::filesystem::path> otherFiles() const;
    [[nodiscard]] bool hasChosenBaseline() const { return baselineIsChosen_; }
    [[nodiscard]] bool hasFloatEdges() const { return hasFloatEdges_; }
    // Whether an input still lacks a size, so that nothing can be counted or compiled.
    [[nodiscard]] bool needsInputSizes() const { return needsInputSizes_; }
    // Whether Carina's own compile has yet to be verified: the check is under way, or was cancelled.
    [[nodiscard]] bool awaitsVerification() const;
    // For Carina's own compile, by any check of it; for a compiled file, by the last one.
    [[nodiscard]] bool failedVerification() const { return failedVerification_; }
    [[nodiscard]] Selection& selection() { return selection_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] QString path() const;
    [[nodiscard]] QString title() const;

    [[nodiscard]] bool isOpening() const { return opening_.isRunning(); }
    [[nodiscard]] bool isCompiling() const { return compiling_.isRunning(); }
    [[nodiscard]] bool isVerifying() const { return verifying_.isRunning(); }
    [[nodiscard]] bool isSweeping() const { return sweeping_.isRunning(); }
    [[nodiscard]] bool isSurveying() const { return surveying_.isRunning(); }
    // The running job that matters most to the user, or null.
    [[nodiscard]] const BackgroundJob* activeJob() const;

Q_SIGNALS:
    // A set of Parts.
    void changed(int parts);
    void activityChanged();
    void opened(carina::ui::Document::Opening opening);
    void fileChanged(); // the model or the project has another path
    void quantized(const carina::workflow::Quantized& result);
    void refused(const QString& message);
    void notice(carina::ui::Tone tone, const QString& message);

private:
    using ProjectState = std::tuple<report::Settings, std::vector<model::InputShape>, samples::DataChoice>;

    [[nodiscard]] ProjectState projectState() const;
    void adoptProject(const workflow::OpenedProject& project, const QString& home, ProjectState saved);
    void findCommand();
    template <typename Open>
    void startOpening(const QString& name, Opening opening, Open open, report::Report baseline = {});
    void adopt(const workflow::Opened& source, Opening opening, const std::optional<report::Settings>& own = {});
    void announceSource(Opening opening);
    void announceSettings();
    void rebuild();
    void startCompiling();
    void finishBuild(Result<workflow::Built> built);
    void dropResults();
    void dropCurve();
    void dropSurvey();
    void startVerifying(const workflow::VerifyRequest& request, const QString& originalPath);
    void warnOfInputs();
    void advise();
    void compare();
    void startRunning(const std::vector<Diagnostic>& alreadyTold = {});
    void startMeasuring();
    void dropData();
    void watchFile();
    void reloadIfChanged();

    report::Report report_;
    report::Settings settings_;
    std::optional<report::Settings> triedPoint_;
    bool compilesOnChange_;
    bool hasFloatEdges_ = false;
    bool needsInputSizes_ = false;
    bool failedVerification_ = false;
    std::optional<Diagnostic> buildFailure_;
    Selection selection_;

    std::vector<report::SweepPoint> curve_;
    std::optional<bool> curveHasAllAccelerators_; // set once a curve was asked for

    std::vector<report::BoardResult> survey_;
    bool isSurveyAskedFor_ = false;

    QString projectPath_;
    ProjectState savedState_;
    bool isUnsaved_ = false;

    report::Report baseline_;
    bool baselineIsChosen_ = false;
    std::shared_ptr<const report::Comparison> comparison_;

    samples::DataChoice dataChoice_;
    workflow::Data data_;
    workflow::Opened floatSource_;

    QFileSystemWatcher watcher_;
    QTimer settleTimer_;
    std::pair<QDateTime, qint64> fileStamp_;

    BackgroundJob opening_;
    BackgroundJob compiling_;
    BackgroundJob sweeping_;
    BackgroundJob surveying_;
    BackgroundJob loadingBaseline_;
    BackgroundJob comparing_;
    BackgroundJob verifying_;
    BackgroundJob advising_;
    BackgroundJob quantizing_;
    BackgroundJob running_;
    BackgroundJob measuring_;
    // Those that matter most to the user come first.
    const std::vector<BackgroundJob*> jobs_{&opening_,   &quantizing_, &compiling_, &running_,
                                            &measuring_, &sweeping_,   &surveying_, &loadingBaseline_,
                                            &comparing_, &verifying_,  &advising_};
};

} // namespace carina::ui
