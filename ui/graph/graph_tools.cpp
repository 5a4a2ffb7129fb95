#include "ui/graph/graph_tools.h"

#include "ui/common/widgets.h"
#include "ui/graph/graph_view.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace carina::ui {
namespace {

constexpr double kZoomStep = 1.25;

} // namespace

GraphTools::GraphTools(GraphView& view, QWidget& scope) : scope_(scope), foldings_(new QActionGroup(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(1);
    addZoomTools(view);
    addSeparator();

    sideways_ = add("leftToRight", tr("Left to Right"), {Qt::CTRL | Qt::Key_K});
    sideways_->setIcon(icon("sideways"));
    sideways_->setIconVisibleInMenu(false);
    sideways_->setCheckable(true);
    connect(sideways_, &QAction::toggled, this, &GraphTools::directionChanged);
    row->addWidget(toolButton(sideways_));

    QAction* minimap = add("showMinimap", tr("Minimap"));
    minimap->setCheckable(true);
    minimap->setChecked(true);
    connect(minimap, &QAction::toggled, &view, &GraphView::setMinimapWanted);
    addSeparator();
    addFoldingTools();
}

layout::Direction GraphTools::direction() const {
    return sideways_->isChecked() ? layout::Direction::LeftToRight : layout::Direction::TopDown;
}

layout::Folding GraphTools::folding() const {
    return static_cast<layout::Folding>(foldings_->checkedAction()->data().toInt());
}

QAction* GraphTools::add(const char* name, const QString& title, const QList<QKeySequence>& shortcuts) {
    auto* action = new QAction(title, this);
    action->setObjectName(QLatin1String(name));
    action->setShortcuts(shortcuts);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!shortcuts.empty()) {
        action->setToolTip(QStringLiteral("%1 (%2)").arg(title, shortcuts.first().toString(QKeySequence::NativeText)));
    }
    scope_.addAction(action);
    menuActions_ << action;
    return action;
}

void GraphTools::addSeparator() {
    menuActions_ << new QAction(this);
    menuActions_.last()->setSeparator(true);
}

void GraphTools::addZoomTools(GraphView& view) {
    QAction* in = add("zoomIn", tr("Zoom In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal, Qt::Key_Plus});
    QAction* out = add("zoomOut", tr("Zoom Out"), {Qt::CTRL | Qt::Key_Minus, Qt::Key_Minus});
    QAction* actual = add("actualSize", tr("Actual Size"), {Qt::CTRL | Qt::Key_0});
    QAction* fit = add("fitToWindow", tr("Fit to Window"), {Qt::Key_F});
    in->setIcon(icon("zoom-in"));
    out->setIcon(icon("zoom-out"));
    fit->setIcon(icon("fit"));
    connect(in, &QAction::triggered, &view, [&view] { view.zoomBy(kZoomStep); });
    connect(out, &QAction::triggered, &view, [&view] { view.zoomBy(1 / kZoomStep); });
    connect(actual, &QAction::triggered, &view, [&view] { view.zoomBy(1 / view.camera().scale()); });
    connect(fit, &QAction::triggered, &view, [&view] { view.moveCamera(&Camera::showAll); });

    auto* level = named(new QToolButton, "zoomLevel", actual->text());
    level->setAutoRaise(true);
    level->setToolTip(actual->toolTip());
    level->setText(QStringLiteral("400%"));
    level->setFixedWidth(level->sizeHint().width());
    connect(level, &QToolButton::clicked, actual, &QAction::trigger);
    connect(&view, &GraphView::cameraMoved, level, [level, &view] {
        const int percent = qRound(100 * view.camera().scale());
        level->setText(percent > 0 ? QStringLiteral("%1%").arg(percent) : QStringLiteral("<1%"));
    });
    for (QToolButton* button : {toolButton(out), level, toolButton(in), toolButton(fit)}) {
        layout()->addWidget(button);
    }
}

void GraphTools::addFoldingTools() {
    const auto addFolding = [this](const char* name, const QString& title, layout::Folding folding) {
        QAction* action = foldings_->addAction(add(name, title));
        action->setData(static_cast<int>(folding));
        action->setCheckable(true);
        action->setChecked(folding == layout::Folding::None);
    };
    addFolding("foldNothing", tr("Fold Nothing"), layout::Folding::None);
    addFolding("foldRepeats", tr("Fold Repeated Blocks"), layout::Folding::Repeats);
    addFolding("foldScopes", tr("Fold by Name Scope"), layout::Folding::Scopes);
    connect(foldings_, &QActionGroup::triggered, this, &GraphTools::foldingChosen);

    auto* button = named(new QToolButton, "folding", tr("Folding"));
    button->setIcon(icon("fold"));
    button->setToolTip(button->accessibleName());
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(foldings_->actions());
    layout()->addWidget(button);
}

} // namespace carina::ui
