#pragma once

#include <QMainWindow>

class QStackedWidget;
class QTabWidget;

namespace carina::ui {

class BoardsView;
class DocumentView;
class FindingsView;
class GraphPage;
class OutlineView;

// The graph, with the other views docked around it. They all show the document of the current page.
class Panels : public QMainWindow {
    Q_OBJECT

public:
    // `baselines` is the Compare view's menu.
    explicit Panels(QMenu* baselines);

    void addPage(GraphPage* page);
    void setCurrentPage(GraphPage* page);

    [[nodiscard]] OutlineView& outline() const { return *outline_; }
    [[nodiscard]] FindingsView& findings() const { return *findings_; }
    [[nodiscard]] BoardsView& boards() const { return *boards_; }
    // Brings a view into sight, though its panel is closed.
    void reveal(QWidget* view);
    void revealComparison();
    void revealData();
    void revealAccuracy();
    [[nodiscard]] int currentView() const;
    void setCurrentView(int index);
    void showFindingCount(int count);
    // For the View menu: showing, hiding and arranging the panels.
    void addActionsTo(QMenu* menu);

    [[nodiscard]] QByteArray arrangement() const;
    void setArrangement(const QByteArray& arrangement);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addPanel(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void setLocked(bool locked);
    void resetArrangement();

    QStackedWidget* pages_;
    QTabWidget* tabs_;
    OutlineView* outline_;
    FindingsView* findings_;
    DocumentView* comparison_;
    DocumentView* data_;
    DocumentView* accuracy_;
    BoardsView* boards_;
    QList<DocumentView*> views_;
    QList<QDockWidget*> docks_;
    QList<QWidget*> contents_; // by dock
    QByteArray pendingArrangement_;
    bool wasShown_ = false;
};

} // namespace carina::ui
