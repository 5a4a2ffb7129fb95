#pragma once

#include "ui/document/document_view.h"

class QComboBox;
class QLineEdit;
class QTabWidget;

namespace carina::ui {

class Table;

// The search box, and the tables of one subgraph's operators and tensors, and in a compiled file its NPU operations.
class OutlineView : public DocumentView {
    Q_OBJECT

public:
    OutlineView();

    void focusSearch();
    // Lists the NPU's operations while the graph is inside an ethos-u operator.
    void followGraph(bool showsStream);
    [[nodiscard]] Table* operatorTable() const { return operators_; }
    [[nodiscard]] Table* tensorTable() const { return tensors_; }

private:
    void showContent() override;
    void showSelection() override;
    void showOperators();
    void showTensors();
    void showOperations();
    void search();
    void goToNextMatch();
    void showCounts();

    std::filesystem::path searchedFile_;
    QLineEdit* search_;
    QComboBox* subgraphs_;
    QTabWidget* tabs_;
    Table* operators_;
    Table* tensors_;
    Table* operations_;
    std::vector<GraphSelection> operationPlaces_; // by item
    bool graphShowsStream_ = false;
};

} // namespace carina::ui
