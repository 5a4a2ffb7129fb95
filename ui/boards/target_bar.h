#pragma once

#include "boards/boards.h"
#include "report/settings/settings.h"
#include "ui/common/theme.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;

namespace carina::ui {

class Chooser;
class Document;
class OptionsMenu;
class SizeEdit;

// The choosers of board, NPU, memory mode, goal and limits.
class TargetBar : public QWidget {
    Q_OBJECT

public:
    TargetBar();

    void showSettingsOf(const Document& document);
    [[nodiscard]] QMenu* optionsMenu() const;
    // Reads the user's boards again, and reports those that are damaged.
    void loadBoards();
    // Offers the systems and memory modes of a Vela configuration file, or the board of a board file, and chooses one.
    void addConfiguration(const QString& path);
    void editBoard();

Q_SIGNALS:
    void settingsChosen(const carina::report::Settings& settings);
    void notice(carina::ui::Tone tone, const QString& message);
    void noticeWithdrawn(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    // A whole board, or only a memory system: then `board.id` is empty, and of the target only the system counts.
    struct Choice {
        QString label;
        QString group;
        boards::Board board;
    };

    void fitLabels();
    void listBoards();
    void listMemoryModes();
    [[nodiscard]] std::vector<npu::MemoryMode> usableMemoryModes(npu::Target target) const;
    void chooseBoard(const boards::Board& board);
    void chooseSystem(const npu::System& system, const npu::MemoryMode& wishedMode);
    void chooseAccelerator(const npu::Accelerator& accelerator);
    void chooseGoal();
    void chooseBudget(SizeEdit* field, std::optional<int64_t> report::Settings::* budget);
    void showLatency();
    void chooseLatency();
    void withdrawComplaint();
    void offer(const report::Settings& settings);
    void importSystems(const QString& path);

    report::Settings settings_;
    std::vector<boards::Board> savedBoards_;
    std::vector<Choice> imported_;
    std::vector<npu::MemoryMode> importedModes_;
    std::vector<Choice> choices_;
    std::vector<npu::MemoryMode> memoryModes_;

    Chooser* board_;
    Chooser* accelerator_;
    Chooser* memoryMode_;
    Chooser* goal_;
    SizeEdit* sram_;
    SizeEdit* flash_;
    QLineEdit* latency_;
    OptionsMenu* options_;
    QList<QLabel*> spareLabels_;
    QString complaint_; // about a budget that was mistyped
};

} // namespace carina::ui
