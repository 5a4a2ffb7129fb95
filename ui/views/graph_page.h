#pragma once

#include "layout/overlay.h"
#include "ui/document/document.h"

#include <QWidget>

class QComboBox;

namespace carina::ui {

class GraphPanel;

// One document's graph, coloured by one property and tied to its selection. Each document keeps its own, so that
// changing tabs needs no new layout.
class GraphPage : public QWidget {
    Q_OBJECT

public:
    // Takes over the document.
    explicit GraphPage(Document* document);

    [[nodiscard]] Document& document() const { return *document_; }
    [[nodiscard]] GraphPanel& panel() const { return *panel_; }
    [[nodiscard]] layout::Overlay overlay() const;

private:
    void showOverlay();

    Document* document_;
    GraphPanel* panel_;
    QComboBox* colouring_;
    int chosenColouring_;
    bool isInStream_ = false;
};

} // namespace carina::ui
