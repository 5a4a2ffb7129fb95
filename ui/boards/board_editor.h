#pragma once

#include "boards/boards.h"

#include <QDialog>

#include <array>

class QComboBox;
class QDoubleSpinBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace carina::ui {

class SizeEdit;

// Shows a board's figures and where they come from, and saves them as one of the user's own.
class BoardEditor : public QDialog {
    Q_OBJECT

public:
    // A board that `isSaved` can be changed or deleted; any other is copied.
    BoardEditor(boards::Board board, bool isSaved, QWidget* parent);

Q_SIGNALS:
    void saved(const carina::boards::Board& board);
    void removed();

private:
    struct PortFields {
        QLabel* title;
        QComboBox* kind;
        QDoubleSpinBox* clockScale;
        QSpinBox* burstBytes;
        QSpinBox* readLatency;
        QSpinBox* writeLatency;
        QSpinBox* maxReads;
        QLabel* bandwidth;
    };

    QWidget* makeBoardFields();
    QWidget* makeMemoryFields();
    PortFields makePortFields(QGridLayout* grid, int port);
    [[nodiscard]] npu::Target enteredTarget() const;
    [[nodiscard]] boards::Board enteredBoard() const;
    void showPorts();
    void save();
    void remove();
    void showProblem(const QString& problem);

    boards::Board board_;
    bool isSaved_;
    QLineEdit* name_ = nullptr;
    QComboBox* accelerator_ = nullptr;
    QDoubleSpinBox* npuClock_ = nullptr;
    QComboBox* cpu_ = nullptr;
    QDoubleSpinBox* cpuClock_ = nullptr;
    SizeEdit* sram_ = nullptr;
    SizeEdit* flash_ = nullptr;
    QComboBox* memoryMode_ = nullptr;
    std::vector<npu::MemoryMode> memoryModes_;
    std::array<PortFields, npu::kPortCount> ports_{};
    QLabel* problem_;
};

} // namespace carina::ui
