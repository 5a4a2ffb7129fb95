#pragma once

#include "ui/document/document_view.h"

class QUrl;

namespace carina::ui {

class HistogramPlot;
class SheetView;

// All about what is selected, or about the model when nothing is.
class Inspector : public DocumentView {
    Q_OBJECT

public:
    Inspector();

private:
    void showContent() override;
    void showSelection() override;
    void follow(const QUrl& url);
    void showMetadata(int index);
    void showArchiveMember(int index);

    SheetView* sheet_;
    HistogramPlot* histogram_;
    GraphSelection shown_;
};

} // namespace carina::ui
