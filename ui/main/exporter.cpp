#include "ui/main/exporter.h"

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

namespace carina::ui {
namespace {

constexpr int kGraphPixels = 9000;

bool failedVerification(const report::Report& report) {
    return report.verification && (report.verification->outcome == simulate::Outcome::Differs ||
                                   report.verification->outcome == simulate::Outcome::Illegal);
}

} // namespace

Exporter::Exporter(Workspace& workspace, QWidget* parent) : QMenu(tr("&Export"), parent), workspace_(workspace) {
    const auto add = [this](const char* name, const QString& title, const std::function<void()>& action) {
        QAction* added = addAction(title, this, action);
        added->setObjectName(QLatin1String(name));
        return added;
    };
    compiled_ = add("exportCompiled", tr("&Compiled Model…"), [this] { exportCompiled(); });
    compiled_->setShortcut(QKeySequence::Save);
    firmware_ = add("exportFirmware", tr("&Firmware Bundle…"), [this] { exportFirmware(); });
    addSeparator();
    add("exportHtml", tr("Report as &HTML…"), [this] {
        exportReport(".html", tr("Web page (*.html)"));
    })->setShortcut(Qt::CTRL | Qt::Key_E);
    add("exportPdf", tr("Report as &PDF…"), [this] { exportReport(".pdf", tr("PDF document (*.pdf)")); });
    add("exportJson", tr("Report as &JSON…"), [this] { exportReport(".json", tr("JSON document (*.json)")); });
    addSeparator();
    add("exportOperators", tr("&Operators as CSV…"), [this] { exportReport(".csv", tr("CSV table (*.csv)")); });
    add("exportTensors", tr("&Tensors as CSV…"), [this] {
        OutlineView& outline = workspace_.panels().outline();
        workspace_.panels().reveal(&outline);
        outline.tensorTable()->askToSaveCsv();
    });
    add("exportGraph", tr("&Graph as Picture…"), [this] { exportGraph(); });
    add("exportModel", tr("&Model as It Is, or as a C Array…"), [this] { exportModel(); });
    connect(&workspace_, &Workspace::stateChanged, this, &Exporter::updateActions);
    updateActions();
}

void Exporter::updateActions() {
    const Document& document = workspace_.document();
    const bool isReady = document.source() != nullptr && !document.isCompiling() && !workspace_.exportJob().isRunning();
    for (QAction* action : actions()) {
        action->setEnabled(isReady);
    }
    // A file that is known to be wrong does not leave Carina.
    const bool isSound = isReady && document.build() != nullptr && !failedVerification(document.report());
    compiled_->setEnabled(isSound && !document.source()->isCompiled);
    firmware_->setEnabled(isSound);
}

// Each of these takes its snapshot first: the document may move on while the file dialog is open.

void Exporter::exportCompiled() {
    const report::Report report = workspace_.document().report();
    const QString path =
        askSavePath(&workspace_, tr("Export the Compiled Model"), workspace_.suggestedPath("_vela.tflite"),
                    {tr("TFLite model (*.tflite)"), tr("C array (*.cc *.c *.h)")});
    if (!path.isEmpty()) {
        exportTo(report, {.compiled = toPath(path)});
    }
}

void Exporter::exportFirmware() {
    const report::Report report = workspace_.document().report();
    const QString folder = QFileDialog::getExistingDirectory(&workspace_, tr("Choose a Folder for the Firmware Bundle"),
                                                             QFileInfo(workspace_.suggestedPath({})).absolutePath());
    if (!folder.isEmpty()) {
        exportTo(report, {.firmwareFolder = toPath(folder)});
    }
}

void Exporter::exportReport(const QString& extension, const QString& filter) {
    const report::Report report = workspace_.document().report();
    const bool isPdf = extension == QLatin1String(".pdf");
    const QImage graph = isPdf ? workspace_.page().panel().toImage(kGraphPixels) : QImage();
    const QString path =
        askSavePath(&workspace_, tr("Export the Report"), workspace_.suggestedPath("_report" + extension), {filter});
    if (path.isEmpty()) {
        return;
    }
    if (!isPdf) {
        exportTo(report, {.reports = {toPath(path)}});
        return;
    }
    start([report, graph, where = toPath(path)](const Job& job) {
        return attempt([&] {
            writePdfReport(report, graph, where, job);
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
    const bool isCircle = source->model->format == model::Format::Circle;
    const QString path = askSavePath(
        &workspace_, tr("Export the Model"), workspace_.suggestedPath(isCircle ? "_copy.circle" : "_copy.tflite"),
        {isCircle ? tr("Circle model (*.circle)") : tr("TFLite model (*.tflite)"), tr("C array (*.cc *.c *.h)")});
    if (!path.isEmpty()) {
        start([source, where = toPath(path)](const Job&) {
            return workflow::saveModel(*source, where).map([&] { return workflow::Paths{where}; });
        });
    }
}

void Exporter::exportTo(const report::Report& report, const workflow::Destinations& destinations) {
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
