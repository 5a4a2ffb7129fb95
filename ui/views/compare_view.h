#pragma once

#include "ui/document/document_view.h"

class QCheckBox;
class QSpinBox;
class QLabel;
class QMenu;

namespace carina::ui {

class ElidedLabel;
class Sheet;
class SheetView;
class Table;

// What changed from a baseline: an earlier compile, or another model.
class CompareView : public DocumentView {
    Q_OBJECT

public:
    // `baselines` offers what to compare with.
    explicit CompareView(QMenu* baselines);

private:
    void showContent() override;
    void showSelection() override;
    void judgeGrowth(const report::Comparison& comparison, Sheet& sheet) const;
    void showTotals(const report::Comparison& comparison);
    void listOperators();

    ElidedLabel* title_;
    QSpinBox* growthPercent_;
    QCheckBox* onlyChanges_;
    SheetView* totals_;
    Table* table_;
    QWidget* content_;
    QLabel* placeholder_;
    std::vector<Location> rows_; // where each of the table's items is in the current model
};

} // namespace carina::ui
