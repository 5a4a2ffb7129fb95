#pragma once

#include "ui/document/document_view.h"

class QLabel;

namespace carina::ui {

class ElidedLabel;
class Table;

// The model on every board. Choosing a row chooses that board.
class BoardsView : public DocumentView {
    Q_OBJECT

public:
    BoardsView();

Q_SIGNALS:
    void settingsChosen(const carina::report::Settings& settings);

private:
    void showContent() override;
    void listBoards();
    void choose(int item);

    ElidedLabel* summary_;
    Table* table_;
    QLabel* placeholder_;
};

} // namespace carina::ui
