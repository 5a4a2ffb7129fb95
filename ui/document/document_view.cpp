#include "ui/document/document_view.h"

#include "model/operator_table.h"
#include "ui/common/words.h"

#include <QEvent>

namespace carina::ui {

void DocumentView::setDocument(Document* document) {
    if (document_) {
        document_->disconnect(this);
        document_->selection().disconnect(this);
    }
    document_ = document;
    connect(document, &Document::changed, this, [this](int parts) {
        if ((parts & watchedParts_) != 0) {
            refresh();
        }
    });
    connect(&document->selection(), &Selection::changed, this, &DocumentView::catchUp);
    refresh();
}

void DocumentView::refresh() {
    stale_ = true;
    catchUp();
}

void DocumentView::catchUp() {
    if (!isVisible() || !document_ || document_->source() == nullptr) {
        return;
    }
    const bool movedAway = std::exchange(shownSubgraph_, subgraphIndex()) != subgraphIndex();
    if (std::exchange(stale_, false) || movedAway) {
        showContent();
    }
    showSelection();
}

std::shared_ptr<const model::Subgraph> DocumentView::sharedSubgraph() const {
    return {document_->source()->model, &model().subgraph(subgraphIndex())};
}

void DocumentView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    catchUp();
}

void DocumentView::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
}

QString locationText(const model::Model& model, const Location& where) {
    if (where.subgraph < 0 || where.subgraph >= model.subgraphCount()) {
        return {};
    }
    const model::Subgraph& subgraph = model.subgraph(where.subgraph);
    const QString prefix = where.subgraph > 0 ? subgraphText(model, where.subgraph) + QStringLiteral(" › ") : QString();
    if (where.op >= 0 && where.op < subgraph.operatorCount()) {
        return prefix + toQt(model::operatorLabel(subgraph, where.op));
    }
    if (where.tensor >= 0 && where.tensor < subgraph.tensorCount()) {
        return prefix + toQt(model::tensorLabel(subgraph, where.tensor));
    }
    return {};
}

QString subgraphText(const model::Model& model, int subgraph) {
    const std::string& name = model.subgraph(subgraph).name;
    return name.empty() ? DocumentView::tr("subgraph %1").arg(subgraph) : toQt(name).left(80);
}

} // namespace carina::ui
