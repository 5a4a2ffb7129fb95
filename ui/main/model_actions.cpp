#include "ui/main/model_actions.h"

#include "model/open_inputs.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/main/panels.h"
#include "ui/main/workspace.h"
#include "ui/views/boards_view.h"

#include <QFileDialog>

namespace carina::ui {

ModelActions::ModelActions(Workspace& workspace, QMenu* options, bool compilesOnChange, QWidget* parent)
    : QMenu(tr("&Compile"), parent), workspace_(workspace) {
    compile_ = addNamedAction(this, "compile", tr("&Compile Now"), [this] { document().compile(); });
    compile_->setShortcut(Qt::CTRL | Qt::Key_B);
    cancel_ = addNamedAction(this, "cancelJobs", tr("Ca&ncel"), [this] { workspace_.cancel(); });
    cancel_->setShortcut(Qt::CTRL | Qt::Key_Period);
    QAction* automatic = addAction(tr("Compile on Every Chan&ge"));
    automatic->setCheckable(true);
    automatic->setChecked(compilesOnChange);
    connect(automatic, &QAction::toggled, &workspace_, &Workspace::setCompilesOnChange);
    inputSizes_ = addNamedAction(this, "inputSizes", tr("Input Si&zes…"), [this] { workspace_.askForInputSizes(); });
    addMenu(options);
    everyBoard_ = addNamedAction(this, "everyBoard", tr("Try on Every &Board"),
                                 [this] { workspace_.panels().reveal(&workspace_.panels().boards()); });
    addSeparator();

    endHere_ = addNamedAction(this, "endHere", tr("&End the Model Here…"),
                              [this] { workspace_.askToApplyEdit({document().selection().current().operators}); });
    strip_ = addNamedAction(this, "stripFloatEdges", tr("&Strip Float Edges…"),
                            [this] { workspace_.askToApplyEdit({.stripsFloatEdges = true}); });
    pin_ = addNamedAction(this, "pin", tr("&Pin to the CPU"), [this] { togglePins(); });
    pin_->setCheckable(true);
    unpinAll_ = addNamedAction(this, "unpinAll", tr("&Unpin All"), [this] {
        report::Settings settings = document().chosenSettings();
        settings.pinnedToCpu.clear();
        workspace_.applySettings(settings);
    });
    addSeparator();

    verifyWithInputs_ =
        addNamedAction(this, "verifyWithInputs", tr("Verify with Your &Inputs…"), [this] { verifyWithInputs(); });
    verifyAgainstOriginal_ = addNamedAction(this, "verifyAgainstOriginal", tr("Verify Against the &Original…"),
                                            [this] { verifyAgainstOriginal(); });
    addMenu(workspace_.baselineMenu());
    openResult_ = addNamedAction(this, "openResult", tr("Open the &Result in a New Tab"), [this] {
        const report::Report report = document().report();
        workspace_.freshDocument().openInMemory(report.build->compiled.model, report.source->name + "_vela");
    });
    connect(&workspace_, &Workspace::stateChanged, this, &ModelActions::updateActions);
    updateActions();
}

Document& ModelActions::document() const {
    return workspace_.document();
}

void ModelActions::updateActions() {
    const report::Source* source = document().source();
    const bool isEditable = source != nullptr && !source->isCompiled && model::isTfliteOrCircle(source->model->format);
    const bool hasOperators = isEditable && document().selection().op() >= 0;
    const bool hasResult = isEditable && document().hasCurrentBuild() && document().build()->usage.npuOperators > 0;
    compile_->setEnabled(source != nullptr);
    everyBoard_->setEnabled(source != nullptr);
    inputSizes_->setEnabled(isEditable && !model::openInputs(*source->stored).empty());
    cancel_->setEnabled(document().activeJob() != nullptr || workspace_.exportJob().isRunning());
    endHere_->setEnabled(hasOperators && document().selection().current().subgraph == 0);
    strip_->setEnabled(isEditable && document().hasFloatEdges());
    pin_->setEnabled(hasOperators);
    pin_->setChecked(hasOperators && selectionIsPinned());
    unpinAll_->setEnabled(isEditable && !document().chosenSettings().pinnedToCpu.empty());
    verifyWithInputs_->setEnabled(hasResult);
    verifyAgainstOriginal_->setEnabled(source != nullptr && source->isCompiled);
    workspace_.baselineMenu()->menuAction()->setEnabled(source != nullptr);
    openResult_->setEnabled(hasResult);
}

bool ModelActions::selectionIsPinned() const {
    const std::vector<Location>& pins = document().chosenSettings().pinnedToCpu;
    const Selection& selection = document().selection();
    return std::ranges::find(pins, Location{selection.current().subgraph, selection.op()}) != pins.end();
}

void ModelActions::togglePins() {
    const Selection& selection = document().selection();
    report::Settings settings = document().chosenSettings();
    std::erase_if(settings.pinnedToCpu, [&](const Location& pin) { return selection.touches(pin); });
    if (!selectionIsPinned()) {
        for (const int op : selection.current().operators) {
            settings.pinnedToCpu.push_back({selection.current().subgraph, op});
        }
    }
    workspace_.applySettings(settings);
}

void ModelActions::verifyWithInputs() {
    const auto source = document().report().source;
    const model::Subgraph& main = source->model->subgraph(0);
    workflow::VerifyRequest request;
    QString folder = QFileInfo(workspace_.suggestedPath({})).absolutePath();
    for (const int input : main.inputs) {
        const model::Tensor& tensor = main.tensor(input);
        const QString title = tr("Data for %1 (%2)").arg(toQt(tensor.name).left(60), toQt(model::shapeText(tensor)));
        const QString path = QFileDialog::getOpenFileName(&workspace_, title, folder, tr("NumPy array (*.npy)"));
        if (path.isEmpty()) {
            return;
        }
        folder = QFileInfo(path).absolutePath();
        request.inputs.push_back(toPath(path));
    }
    if (document().report().source == source && document().hasCurrentBuild()) {
        workspace_.verify(request, {});
    }
}

void ModelActions::verifyAgainstOriginal() {
    const auto source = document().report().source;
    const QStringList paths = workspace_.askForModels(tr("The Model That This File Was Compiled From"), false);
    if (!paths.isEmpty() && document().report().source == source) {
        workspace_.verify({}, paths.first());
    }
}

} // namespace carina::ui
