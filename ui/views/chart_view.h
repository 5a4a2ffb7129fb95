#pragma once

#include "ui/document/document_view.h"

class QComboBox;
class QLabel;
class QSplitter;

namespace carina::ui {

class ElidedLabel;
class Legend;
class Plot;
class Table;

// The frame that the plotting views share: a chooser, a summary and a legend, above a plot and its table. The table
// has the plot's figures, for the keyboard and for export.
class ChartView : public DocumentView {
protected:
    ChartView(int watchedParts, const char* name, const QString& title);

    // Offers these, each with a number of the view's own. The user's choice stands while it is among them.
    void setModes(const QList<std::pair<int, QString>>& modes);
    [[nodiscard]] int mode() const;
    // Shows a sentence in place of the plot and the table, or those again if it is empty.
    void setPlaceholder(const QString& text);

    ElidedLabel* summary_;
    Legend* legend_;
    Plot* plot_;
    Table* table_;

private:
    QComboBox* modes_;
    QSplitter* splitter_;
    QLabel* placeholder_;
    int chosenMode_ = -1;
};

} // namespace carina::ui
