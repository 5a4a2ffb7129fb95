#pragma once

#include "ui/document/document.h"

#include <QPointer>
#include <QWidget>

namespace carina::ui {

// A widget that shows the current document. It is brought up to date only while it is in sight, and only when the
// document has a model.
class DocumentView : public QWidget {
    Q_OBJECT

public:
    void setDocument(Document* document);

protected:
    // `watchedParts` is the set of Document::Part that the content depends on, besides the source.
    explicit DocumentView(int watchedParts) : watchedParts_(watchedParts | Document::SourcePart) {}

    virtual void showContent() = 0;
    // Also follows each showContent.
    virtual void showSelection() {}
    // For a change in the view's own controls.
    void refresh();

    [[nodiscard]] Document& document() const { return *document_; }
    [[nodiscard]] Selection& selection() const { return document_->selection(); }
    [[nodiscard]] const model::Model& model() const { return *document_->source()->model; }
    // The one that the selection is in.
    [[nodiscard]] int subgraphIndex() const { return selection().current().subgraph; }
    [[nodiscard]] std::shared_ptr<const model::Subgraph> sharedSubgraph() const;

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void catchUp();

    int watchedParts_;
    QPointer<Document> document_;
    bool stale_ = true;
    int shownSubgraph_ = 0;
};

// "CONV_2D #12", or the tensor's label, after the name of any subgraph but the main one. Empty for nowhere.
QString locationText(const model::Model& model, const Location& where);
QString subgraphText(const model::Model& model, int subgraph);

} // namespace carina::ui
