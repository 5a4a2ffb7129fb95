#include "ui/main/exporter.h"

#include "report/assess/assess.h"
#include "ui/common/input_files.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/graph/graph_panel.h"
#include "ui/main/panels.h"
#include "ui/main/pdf_report.h"
#include "ui/main/workspace.h"
#include "ui/views/graph_page.h"
#include "ui/views/outline_view.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace carina::ui {

Exporter::Exporter(Workspace& workspace, QWidget* parent) : QMenu(tr("&Export"), parent), workspace_(workspace) {
    compiled_ = addNamedAction(this, "exportCompiled", tr("&Compiled Model…"), [this] { exportCompiled(); });
    compiled_->setShortcut(QKeySequence::Save);
    firmware_ = addNamedAction(this, "exportFirmware", tr("&Firmware Bundle…"), [this] { exportFirmware(); });
    addSeparator();
    reports_ << addNamedAction(this, "exportHtml", tr("Report as &HTML…"),
                               [this] { exportReport(".html", tr("Web page (*.html)")); });
    reports_.back()->setShortcut(Qt::CTRL | Qt::Key_E);
    reports_ << addNamedAction(this, "exportPdf", tr("Report as &PDF…"),
                               [this] { exportReport(".pdf", tr("PDF document (*.pdf)")); });
    reports_ << addNamedAction(this, "exportJson", tr("Report as &JSON…"),
                               [this] { exportReport(".json", tr("JSON document (*.json)")); });
    addSeparator();
    reports_ << addNamedAction(this, "exportOperators", tr("&Operators as CSV…"),
                               [this] { exportReport(".csv", tr("CSV table (*.csv)")); });
    addNamedAction(this, "exportTensors", tr("&Tensors as CSV…"), [this] {
        OutlineView& outline = workspace_.panels().outline();
        workspace_.panels().reveal(&outline);
        outline.tensorTable()->askToSaveCsv();
    });
    addNamedAction(this, "exportGraph", tr("&Graph as Picture…"), [this] { exportGraph(); });
    addNamedAction(this, "exportModel", tr("Copy of the Opened &Model…"), [this] { exportModel(); });
    connect(&workspace_, &Workspace::stateChanged, this, &Exporter::updateActions);
    updateActions();
}

void Exporter::updateActions() {
    const Document& document = workspace_.document();
    const bool isReady = document.source() != nullptr && !document.isCompiling() && !workspace_.exportJob().isRunning();
    for (QAction* action : actions()) {
        action->setEnabled(isReady);
    }
    for (QAction* action : reports_) {
        action->setEnabled(isReady && !document.isVerifying());
    }
    // A file that is known to be wrong, or may yet turn out to be, does not leave Carina. Nor does one whose figures
    // are a preview.
    const bool isSound = isReady && document.build() != nullptr && !document.isVerifying() &&
                         !document.awaitsVerification() && !document.failedVerification() && !document.report().preview;
    compiled_->setEnabled(isSound && !document.source()->isCompiled);
    firmware_->setEnabled(isSound && document.build()->compiled.model.format != model::Format::ExecuTorch);
}

// Each of these takes its snapshot first: the document may move on while the file dialog is open.

void Exporter::exportCompiled() {
    const report::Report report = workspace_.document().report();
    if (!confirmDespiteFaults(report)) {
        return;
    }
    const model::Format format = report.build->compiled.model.format;
    QStringList filters{fileFilterOf(format)};
    if (format != model::Format::Raw) {
        filters << tr("C array (*.cc *.c *.h)");
    }
    const QString path = askSavePath(&workspace_, tr("Export the Compiled Model"),
                                     workspace_.suggestedPath("_vela" + extensionOf(format)), filters);
    if (!path.isEmpty()) {
        exportTo(report, {.compiled = toPath(path)});
    }
}

void Exporter::exportFirmware() {
    const report::Report report = workspace_.document().report();
    // There is nothing to ask about what even force cannot write.
    if (const Result<void> possible = workflow::checkFirmware(report, {.force = true, .memoryModeIsChosen = true});
        !possible) {
        announce(possible.map([] { return workflow::Paths(); }));
        return;
    }
    if (!confirmDespiteFaults(report)) {
        return;
    }
    workflow::Destinations destinations{.force = report::isBad(report.build->verdict)};
    if (const Result<void> fit = workflow::checkFirmware(report, destinations);
        !fit && fit.error().code == "unknown-memory-mode") {
        const QString mode = configurationText(report.build->settings.target.memoryMode.name);
        if (!confirm(tr("Was this file compiled for the memory mode %1?").arg(mode),
                     tr("The file does not say. If it was not, cancel, and choose its mode in the toolbar."),
                     tr("Use %1").arg(plainMenuText(mode)))) {
            return;
        }
        destinations.memoryModeIsChosen = true;
    } else if (!fit) {
        if (!confirm(tr("Export this model all the same?"), translate(fit.error().message), tr("Export Anyway"))) {
            return;
        }
        destinations.force = true;
    }
    const QString folder = QFileDialog::getExistingDirectory(&workspace_, tr("Choose a Folder for the Firmware Bundle"),
                                                             QFileInfo(workspace_.suggestedPath({})).absolutePath());
    if (!folder.isEmpty()) {
        destinations.firmwareFolder = toPath(folder);
        exportTo(report, destinations);
    }
}

void Exporter::exportReport(const QString& extension, const QString& filter) {
    const report::Report report = workspace_.document().report();
    const bool isPdf = extension == QLatin1String(".pdf");
    const QString path =
        askSavePath(&workspace_, tr("Export the Report"), workspace_.suggestedPath("_report" + extension), {filter});
    if (path.isEmpty()) {
        return;
    }
    if (!isPdf) {
        exportTo(report, {.reports = {toPath(path)}});
        return;
    }
    start([report, where = toPath(path)](const Job& job) {
        return attempt([&] {
            writePdfReport(report, where, job);
            return workflow::Paths{where};
        });
    });
}

void Exporter::exportGraph() {
    const QString path =
        askSavePath(&workspace_, tr("Export the Graph"), workspace_.suggestedPath(".png"),
                    {tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF document (*.pdf)")});
    if (!path.isEmpty()) {
        announce(workspace_.page().panel().exportImage(path).map([&] { return workflow::Paths{toPath(path)}; }));
    }
}

void Exporter::exportModel() {
    const auto source = workspace_.document().report().source;
    const model::Format format = source->model->format;
    const QString path =
        askSavePath(&workspace_, tr("Export the Model"),
                    workspace_.suggestedPath((source->path.empty() ? "" : "_copy") + extensionOf(format)),
                    {fileFilterOf(format), tr("C array (*.cc *.c *.h)")});
    if (!path.isEmpty()) {
        start([source, where = toPath(path)](const Job&) {
            return workflow::saveModel(*source, where).map([&] { return workflow::Paths{where}; });
        });
    }
}

bool Exporter::confirmDespiteFaults(const report::Report& report) {
    QStringList faults;
    if (report::isBad(report.build->verdict)) {
        faults << translate(phrase("{0}. {1}", report.build->verdict.label, report.build->verdict.headline));
    }
    if (report.verification && !report.verification->passed()) {
        faults << translate(report.verification->summary);
    }
    return faults.isEmpty() || confirm(tr("Export this model all the same?"), faults.join(u'\n'), tr("Export Anyway"));
}

bool Exporter::confirm(const QString& question, const QString& details, const QString& yes) {
    QMessageBox box(QMessageBox::Warning, tr("Export"), question + QStringLiteral("\n\n") + details,
                    QMessageBox::Cancel, &workspace_);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* accept = box.addButton(yes, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == accept;
}

void Exporter::exportTo(const report::Report& report, workflow::Destinations destinations) {
    destinations.inputs = InputFiles::around(&workspace_);
    start([report, destinations](const Job& job) { return workflow::exportFiles(report, destinations, job); });
}

void Exporter::start(Write write) {
    workspace_.notices().hide();
    workspace_.exportJob().start(tr("Exporting"), std::move(write),
                                 [this](const Result<workflow::Paths>& written) { announce(written); });
}

void Exporter::announce(const Result<workflow::Paths>& written) {
    NoticeBar& notices = workspace_.notices();
    if (!written) {
        notices.post(Tone::Bad, tr("Cannot export: %1").arg(translate(written.error())));
        return;
    }
    QStringList names;
    for (const std::filesystem::path& path : *written) {
        names << pathText(path.filename());
    }
    const QString folder = pathText(written->front().parent_path());
    notices.post(Tone::Good, tr("Saved %1 in %2").arg(names.join(QStringLiteral(", ")), folder));
    notices.offer(tr("Show the Folder"), [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
}

} // namespace carina::ui
