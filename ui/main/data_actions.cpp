#include "ui/main/data_actions.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/main/data_dialog.h"
#include "ui/main/panels.h"
#include "ui/main/workspace.h"

namespace carina::ui {

DataActions::DataActions(Workspace& workspace, QWidget* parent) : QMenu(tr("&Data"), parent), workspace_(workspace) {
    run_ = addNamedAction(this, "runOnData", tr("&Run on Data…"),
                          [this] { ask(workspace_.document().dataChoice(), false); });
    quantize_ =
        addNamedAction(this, "quantize", tr("&Quantize…"), [this] { ask(workspace_.document().dataChoice(), true); });
    compare_ = addNamedAction(this, "compareWithFloat", tr("Compare With the &Float Model…"), [this] {
        for (const QString& path : workspace_.askForModels(tr("The Float Model"), false)) {
            workspace_.document().compareWithFloat(path);
            workspace_.panels().revealAccuracy();
        }
    });
    connect(&workspace_, &Workspace::dataRequested, quantize_, &QAction::trigger);
    connect(&workspace_, &Workspace::stateChanged, this, &DataActions::updateActions);
    updateActions();
}

void DataActions::updateActions() {
    const report::Report& report = workspace_.document().report();
    const bool isFloat = report.source && workflow::canQuantize(*report.source);
    run_->setEnabled(report.source != nullptr);
    quantize_->setEnabled(isFloat);
    compare_->setEnabled(report.trial && !isFloat && !report.source->isCompiled);
}

void DataActions::useDropped(const QString& path) {
    Document& document = workspace_.document();
    if (document.isOpening()) {
        const QMetaObject::Connection waiting = connect(
            &document, &Document::opened, this, [this, path] { useDropped(path); },
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        // The data was meant for that model, and not for the next one.
        connect(&document, &Document::refused, this, [waiting] { disconnect(waiting); }, Qt::SingleShotConnection);
        return;
    }
    if (document.source() == nullptr) {
        workspace_.notices().post(Tone::Warning,
                                  tr("%1 is data. Open a model first, and then drop the data on it.").arg(path));
        return;
    }
    samples::DataChoice choice{.path = toPath(path), .classNames = document.dataChoice().classNames};
    const Result<workflow::Data> data = workflow::openData(*document.source(), choice);
    if (!data) {
        workspace_.notices().post(Tone::Bad, translate(data.error()));
        return;
    }
    const bool quantizes = workflow::canQuantize(*document.source()) && (*data)->heldOut().size() > 0;
    if ((*data)->hasPictures()) {
        choice.scaling = document.dataChoice().scaling ? document.dataChoice().scaling : (*data)->choice().scaling;
    }
    if ((*data)->hasPictures() && !choice.scaling) {
        ask(choice, quantizes);
    } else {
        start(document, choice, quantizes ? std::optional(0.0) : std::nullopt);
    }
}

void DataActions::ask(const samples::DataChoice& choice, bool quantizes) {
    Document* document = &workspace_.document();
    auto* dialog = new DataDialog(choice, quantizes, &workspace_);
    connect(dialog, &DataDialog::chosen, document, [=, this](const samples::DataChoice& chosen, double int16Share) {
        start(*document, chosen, quantizes ? std::optional(int16Share) : std::nullopt);
    });
    dialog->open();
}

void DataActions::start(Document& document, const samples::DataChoice& choice, std::optional<double> int16Share) {
    workspace_.notices().hide();
    workspace_.panels().revealData();
    document.useData(choice);
    if (int16Share) {
        document.quantize(choice, *int16Share);
    }
}

} // namespace carina::ui
