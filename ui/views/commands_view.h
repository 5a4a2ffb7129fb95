#pragma once

#include "ui/document/document_view.h"

class QLabel;
class QLineEdit;

namespace carina::ui {

class NpuCommands;
class SheetView;
class Table;

// The command stream: every operation, transfer and wait, with its fields and its register writes.
class CommandsView : public DocumentView {
    Q_OBJECT

public:
    CommandsView();

private:
    void showContent() override;
    void showSelection() override;
    void listCommands();
    void showDetails(int item);
    [[nodiscard]] QString registerWrites(int item);

    QLineEdit* filter_;
    Table* table_;
    SheetView* details_;
    QWidget* content_;
    QLabel* placeholder_;
    std::shared_ptr<const NpuCommands> commands_;
    std::optional<container::CompiledModel> decoded_; // read when the first command is chosen
};

} // namespace carina::ui
