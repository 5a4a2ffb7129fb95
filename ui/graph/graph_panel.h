#pragma once

#include "base/result.h"
#include "layout/overlay.h"
#include "ui/graph/graph_selection.h"

#include <QList>
#include <QWidget>

#include <memory>

class QAction;

namespace carina::model {
struct Model;
}

namespace carina::ui {

// A model's graph with its breadcrumb, tools, legend and minimap. It lays the graph out in the background, and takes
// light or dark from its palette.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    explicit GraphPanel(QWidget* parent = nullptr);
    ~GraphPanel() override;

    // Shows the main subgraph, with no overlay or selection. `keepView` keeps the subgraph, zoom and place, for a
    // reloaded file. Null clears the panel.
    void setModel(std::shared_ptr<const model::Model> model, bool keepView = false);
    [[nodiscard]] int subgraph() const;
    // Whether it shows the inside of an `ethos-u` operator.
    [[nodiscard]] bool showsStream() const;
    void setOverlay(layout::Overlay overlay);

    // Enters the subgraph, unfolds and scrolls as far as is needed to show it. Emits no selectionChanged.
    void setSelection(const GraphSelection& selection);
    [[nodiscard]] const GraphSelection& selection() const;

    // True while a layout is being computed.
    [[nodiscard]] bool isBusy() const;

    // Puts a widget at the start of the bar above the graph.
    void addToolWidget(QWidget* widget);
    // Zoom, fit, direction, folding and minimap, with separators, for a menu. Their shortcuts work inside the panel.
    [[nodiscard]] QList<QAction*> viewActions() const;

    // The whole graph as it is folded and coloured, on a light background, as PNG, SVG or PDF by the extension.
    [[nodiscard]] Result<void> exportImage(const QString& path) const;

Q_SIGNALS:
    // The user chose something in the graph.
    void selectionChanged(const carina::ui::GraphSelection& selection);
    void subgraphChanged(int subgraph);
    // What is under the pointer has been selected by then.
    void contextMenuRequested(const QPoint& globalPosition);
    void laidOut();

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace carina::ui
