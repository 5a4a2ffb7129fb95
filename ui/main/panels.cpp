#include "ui/main/panels.h"

#include "ui/common/widgets.h"
#include "ui/graph/graph_panel.h"
#include "ui/inspector/inspector.h"
#include "ui/views/accuracy_view.h"
#include "ui/views/boards_view.h"
#include "ui/views/commands_view.h"
#include "ui/views/compare_view.h"
#include "ui/views/cycles_view.h"
#include "ui/views/data_view.h"
#include "ui/views/findings_view.h"
#include "ui/views/graph_page.h"
#include "ui/views/memory_view.h"
#include "ui/views/outline_view.h"
#include "ui/views/quantization_view.h"
#include "ui/views/trade_off_view.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMenu>
#include <QStackedWidget>
#include <QTabWidget>

namespace carina::ui {
namespace {

constexpr int kArrangementVersion = 1;
constexpr std::array kHomeAreas{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea, Qt::BottomDockWidgetArea};

} // namespace

Panels::Panels(QMenu* baselines)
    : pages_(new QStackedWidget), tabs_(named(new QTabWidget, "views", tr("Views"))), outline_(new OutlineView),
      findings_(new FindingsView), comparison_(new CompareView(baselines)), data_(new DataView),
      accuracy_(new AccuracyView), boards_(new BoardsView) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(pages_);
    auto* inspector = new Inspector;
    views_ = {outline_, inspector};

    tabs_->setDocumentMode(true);
    const auto addTab = [this](DocumentView* view, const QString& title) {
        views_.append(view);
        tabs_->addTab(view, title);
    };
    addTab(findings_, tr("Findings"));
    addTab(new MemoryView, tr("Memory"));
    addTab(new CyclesView, tr("Cycles"));
    addTab(new QuantizationView, tr("Quantization"));
    addTab(new TradeOffView, tr("Trade-off"));
    addTab(new CommandsView, tr("Commands"));
    addTab(comparison_, tr("Compare"));
    addTab(data_, tr("Data"));
    addTab(accuracy_, tr("Accuracy"));
    addTab(boards_, tr("Boards"));
    tabs_->setCurrentIndex(1);

    addPanel("outlinePanel", tr("Operators and Tensors"), outline_, kHomeAreas[0]);
    addPanel("inspectorPanel", tr("Inspector"), inspector, kHomeAreas[1]);
    addPanel("viewsPanel", tr("Views"), tabs_, kHomeAreas[2]);
    setLocked(true);
}

void Panels::addPanel(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(QLatin1String(name));
    // In a frame, since a dock whose own widget is hidden loses its size.
    auto* frame = new QWidget;
    tightColumn(frame)->addWidget(content);
    dock->setWidget(frame);
    contents_.append(content);
    addDockWidget(area, dock);
    docks_.append(dock);
}

void Panels::addPage(GraphPage* page) {
    pages_->addWidget(page);
    connect(&page->panel(), &GraphPanel::laidOut, this, [this, page] {
        if (pages_->currentWidget() == page) {
            outline_->followGraph(page->panel().showsStream());
        }
    });
}

void Panels::setCurrentPage(GraphPage* page) {
    pages_->setCurrentWidget(page);
    for (DocumentView* view : views_) {
        view->setDocument(&page->document());
    }
    outline_->followGraph(page->panel().showsStream());
}

void Panels::reveal(QWidget* view) {
    for (QDockWidget* dock : docks_) {
        if (dock->isAncestorOf(view)) {
            dock->show();
            dock->raise();
        }
    }
    if (tabs_->indexOf(view) >= 0) {
        tabs_->setCurrentWidget(view);
    }
}

void Panels::revealComparison() {
    reveal(comparison_);
}

void Panels::revealData() {
    reveal(data_);
}

void Panels::revealAccuracy() {
    reveal(accuracy_);
}

int Panels::currentView() const {
    return tabs_->currentIndex();
}

void Panels::setCurrentView(int index) {
    tabs_->setCurrentIndex(index);
}

void Panels::showFindingCount(int count) {
    tabs_->setTabText(tabs_->indexOf(findings_), count == 0 ? tr("Findings") : tr("Findings (%1)").arg(count));
}

void Panels::addActionsTo(QMenu* menu) {
    for (int index = 0; index < tabs_->count(); ++index) {
        // Ctrl+0 is the graph's.
        const QKeyCombination keys = tabs_->widget(index) == boards_
                                         ? Qt::CTRL | Qt::SHIFT | Qt::Key_B
                                         : Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index);
        menu->addAction(tabs_->tabText(index), keys, this, [this, index] {
            reveal(tabs_->widget(index));
            tabs_->setFocus(Qt::ShortcutFocusReason);
        });
    }
    QMenu* panels = menu->addMenu(tr("&Panels"));
    for (int index = 0; index < docks_.size(); ++index) {
        docks_[index]->toggleViewAction()->setShortcut(static_cast<Qt::Key>(Qt::Key_F7 + index));
        panels->addAction(docks_[index]->toggleViewAction());
    }
    panels->addSeparator();
    QAction* lock = panels->addAction(tr("&Lock in Place"));
    lock->setCheckable(true);
    lock->setChecked(true);
    connect(lock, &QAction::toggled, this, &Panels::setLocked);
    panels->addAction(tr("&Reset the Arrangement"), this, &Panels::resetArrangement);
}

// A locked panel has no title bar, which leaves more of a small screen to its content.
void Panels::setLocked(bool locked) {
    for (QDockWidget* dock : docks_) {
        const QWidget* old = dock->titleBarWidget();
        dock->setTitleBarWidget(locked && !dock->isFloating() ? new QWidget : nullptr);
        delete old;
    }
}

void Panels::resetArrangement() {
    for (int index = 0; index < docks_.size(); ++index) {
        docks_[index]->setFloating(false);
        addDockWidget(kHomeAreas[index], docks_[index]);
        docks_[index]->show();
    }
    const int digit = fontMetrics().horizontalAdvance(u'0');
    resizeDocks({docks_[0], docks_[1]}, {std::min(width() * 27 / 100, digit * 45), std::min(width() / 4, digit * 48)},
                Qt::Horizontal);
    resizeDocks({docks_[2]}, {height() * 36 / 100}, Qt::Vertical);
}

QByteArray Panels::arrangement() const {
    return wasShown_ ? saveState(kArrangementVersion) : pendingArrangement_;
}

void Panels::setArrangement(const QByteArray& arrangement) {
    pendingArrangement_ = arrangement;
}

// A floating panel stays in sight when the tab has no model, and must not go on offering the one before.
void Panels::hideEvent(QHideEvent* event) {
    QMainWindow::hideEvent(event);
    for (int index = 0; index < docks_.size(); ++index) {
        if (docks_[index]->isFloating() && isHidden()) {
            contents_[index]->hide();
        }
    }
}

void Panels::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    for (QWidget* content : contents_) {
        content->show();
    }
    // Sizes mean nothing until the panels have their own.
    if (std::exchange(wasShown_, true)) {
        return;
    }
    if (restoreState(pendingArrangement_, kArrangementVersion)) {
        setLocked(true);
    } else {
        resetArrangement();
    }
}

} // namespace carina::ui
