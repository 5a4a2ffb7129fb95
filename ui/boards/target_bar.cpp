#include "ui/boards/target_bar.h"

#include "base/arithmetic.h"
#include "boards/configuration.h"
#include "ui/boards/board_editor.h"
#include "ui/boards/chooser.h"
#include "ui/boards/options_menu.h"
#include "ui/boards/size_edit.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/document/document.h"
#include "workflow/choices.h"
#include "workflow/quantities.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QToolButton>

namespace carina::ui {
namespace {

constexpr int kChosenSchedule = -1;

} // namespace

TargetBar::TargetBar()
    : board_(new Chooser(32)), accelerator_(new Chooser(12)), memoryMode_(new Chooser(17)), goal_(new Chooser(22)),
      sram_(new SizeEdit), flash_(new SizeEdit), latency_(new QLineEdit), options_(new OptionsMenu(this)) {
    for (const npu::Accelerator& accelerator : npu::accelerators()) {
        accelerator_->addItem(acceleratorText(accelerator.name));
    }
    for (const auto& [field, budget] :
         {std::pair(sram_, &report::Settings::sramBytes), std::pair(flash_, &report::Settings::flashBytes)}) {
        field->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 11);
        connect(field, &QLineEdit::editingFinished, this,
                [this, edited = field, member = budget] { chooseBudget(edited, member); });
        connect(field, &QLineEdit::textEdited, this, &TargetBar::withdrawComplaint);
    }
    latency_->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 11);
    latency_->setPlaceholderText(sram_->placeholderText());
    latency_->setToolTip(tr("The longest that an inference may take by the estimate, such as 10 ms"));
    connect(latency_, &QLineEdit::editingFinished, this, &TargetBar::chooseLatency);
    connect(latency_, &QLineEdit::textEdited, this, &TargetBar::withdrawComplaint);
    memoryMode_->setToolTip(tr("The memory mode: where the weights and the arena lie"));
    goal_->setToolTip(tr("The goal of the schedule"));
    flash_->setToolTip(tr("The flash that the compiled model may take"));
    sram_->setToolTip(tr("The SRAM that the model may use, such as 512 KiB or 1.5M"));
    auto* edit = new QAction(icon("edit"), tr("Edit Board…"), this);
    edit->setObjectName(QStringLiteral("editBoard"));
    connect(edit, &QAction::triggered, this, &TargetBar::editBoard);

    connect(board_, &QComboBox::activated, this, [this] {
        const boards::Board board = choices_[board_->currentData().toInt()].board;
        if (board.id.empty()) {
            chooseSystem(board.target.system, settings_.target.memoryMode);
        } else {
            chooseBoard(board);
        }
    });
    connect(accelerator_, &QComboBox::activated, this,
            [this](int index) { chooseAccelerator(npu::accelerators()[index]); });
    connect(memoryMode_, &QComboBox::activated, this, [this](int index) {
        report::Settings settings = settings_;
        settings.target.memoryMode = memoryModes_[index];
        offer(settings);
    });
    connect(goal_, &QComboBox::activated, this, &TargetBar::chooseGoal);
    connect(options_, &OptionsMenu::settingsChosen, this, &TargetBar::offer);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(5);
    const auto add = [this, row](const QString& title, const char* name, QWidget* field) {
        auto* label = new QLabel(title);
        label->setForegroundRole(QPalette::PlaceholderText);
        label->setBuddy(named(field, name, title));
        label->setIndent(7);
        if (qobject_cast<QComboBox*>(field) != nullptr) {
            spareLabels_ << label;
        }
        row->addWidget(label);
        row->addWidget(field);
    };
    add(tr("Board"), "board", board_);
    row->addWidget(toolButton(edit));
    add(tr("NPU"), "npu", accelerator_);
    add(tr("Memory"), "memoryModeChooser", memoryMode_);
    add(tr("Goal"), "goal", goal_);
    add(tr("SRAM"), "sram", sram_);
    add(tr("Flash"), "flash", flash_);
    add(tr("Time"), "latency", latency_);
    row->addStretch();
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

// A chooser's value says what it is, so in a narrow window its label makes room for that.
void TargetBar::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    fitLabels();
}

void TargetBar::fitLabels() {
    int wanted = sizeHint().width();
    for (const QLabel* label : spareLabels_) {
        wanted += label->isHidden() ? label->sizeHint().width() + layout()->spacing() : 0;
    }
    for (QLabel* label : spareLabels_) {
        label->setVisible(wanted <= width());
    }
}

void TargetBar::showSettingsOf(const Document& document) {
    settings_ = document.settings();
    if (document.isTryingPoint()) {
        // The bar shows the point's NPU, but its next change starts from the user's own goal.
        const report::Settings tried = std::exchange(settings_, document.chosenSettings());
        settings_.target = tried.target;
        settings_.boardId = tried.boardId;
        settings_.boardName = tried.boardName;
    }
    listBoards();
    listMemoryModes();

    // A compiled file has its NPU and its schedule already, whatever the board has.
    const report::Source* source = document.source();
    const bool isCompiled = source != nullptr && source->isCompiled;
    const QString accelerator = acceleratorText(isCompiled && source->decoded ? source->decoded->acceleratorName
                                                                              : settings_.target.accelerator.name);
    accelerator_->setPlaceholderText(accelerator);
    accelerator_->setCurrentIndex(accelerator_->findText(accelerator));
    accelerator_->setEnabled(!isCompiled);
    accelerator_->setToolTip(isCompiled ? tr("The NPU that this file was compiled for") : QString());

    goal_->clear();
    for (const report::Goal goal : {report::Goal::FastestThatFits, report::Goal::Smallest, report::Goal::Fastest}) {
        goal_->addItem(translate(report::goalText(goal)), static_cast<int>(goal));
    }
    if (document.isTryingPoint()) {
        goal_->addItem(tr("Point of the trade-off"), kChosenSchedule);
    }
    goal_->setCurrentIndex(
        goal_->findData(document.isTryingPoint() ? kChosenSchedule : static_cast<int>(settings_.goal)));
    goal_->setEnabled(!isCompiled);
    sram_->setSize(settings_.sramBytes);
    flash_->setSize(settings_.flashBytes);
    showLatency();
    options_->setSettings(settings_);
    options_->setEnabled(!isCompiled);
    fitLabels();
}

QMenu* TargetBar::optionsMenu() const {
    return options_;
}

void TargetBar::loadBoards() {
    boards::SavedBoards saved = boards::savedBoards();
    savedBoards_ = std::move(saved.boards);
    listBoards();
    if (!saved.unreadable.empty()) {
        Q_EMIT notice(Tone::Warning, translate(saved.unreadable));
    }
}

void TargetBar::listBoards() {
    choices_.clear();
    for (const boards::Board& board : savedBoards_) {
        choices_.push_back({toQt(board.name), tr("Your boards"), board});
    }
    for (const boards::Board& board : boards::presetBoards()) {
        choices_.push_back({toQt(board.name), tr("Boards"), board});
    }
    const boards::Configuration& arm = boards::Configuration::builtIn();
    for (const std::string& name : arm.systemNames()) {
        choices_.push_back(
            {configurationText(name), tr("Arm's reference systems"), {.target = {.system = arm.system(name)}}});
    }
    choices_.insert(choices_.end(), imported_.begin(), imported_.end());

    const auto isCurrent = [this](const Choice& choice) {
        return choice.board.id == settings_.boardId &&
               (!settings_.boardId.empty() || choice.board.target.system == settings_.target.system);
    };
    if (std::ranges::none_of(choices_, isCurrent)) {
        const std::string& name = settings_.boardId.empty() ? settings_.target.system.name : settings_.boardName;
        choices_.push_back({toQt(name), tr("In use"), workflow::boardOf(settings_)});
    }

    board_->clear();
    for (int index = 0; index < countOf(choices_); ++index) {
        const Choice& choice = choices_[index];
        if (index == 0 || choice.group != choices_[index - 1].group) {
            board_->addHeading(choice.group);
        }
        board_->addItem(choice.label, index);
        board_->setItemData(board_->count() - 1, plainToolTip(toQt(choice.board.source)), Qt::ToolTipRole);
        if (isCurrent(choice)) {
            board_->setCurrentIndex(board_->count() - 1);
            board_->setToolTip(plainToolTip(choice.label));
        }
    }
}

void TargetBar::listMemoryModes() {
    memoryModes_ = usableMemoryModes(settings_.target);
    memoryMode_->clear();
    for (const npu::MemoryMode& mode : memoryModes_) {
        memoryMode_->addItem(configurationText(mode.name));
    }
    memoryMode_->setCurrentIndex(
        static_cast<int>(std::ranges::find(memoryModes_, settings_.target.memoryMode) - memoryModes_.begin()));
}

// The target's own mode, the imported ones and Arm's, as far as its system can serve them. Of two with one name, the
// first counts.
std::vector<npu::MemoryMode> TargetBar::usableMemoryModes(npu::Target target) const {
    std::vector<npu::MemoryMode> candidates{target.memoryMode};
    candidates.insert(candidates.end(), importedModes_.begin(), importedModes_.end());
    for (const std::string& name : boards::Configuration::builtIn().memoryModeNames()) {
        candidates.push_back(boards::Configuration::builtIn().memoryMode(name));
    }
    std::vector<npu::MemoryMode> usable;
    for (const npu::MemoryMode& mode : candidates) {
        target.memoryMode = mode;
        if (std::ranges::find(usable, mode.name, &npu::MemoryMode::name) == usable.end() &&
            attempt([&] { boards::checkTarget(target); })) {
            usable.push_back(mode);
        }
    }
    std::ranges::sort(usable, {}, &npu::MemoryMode::name);
    return usable;
}

void TargetBar::chooseBoard(const boards::Board& board) {
    report::Settings settings = settings_;
    settings.useBoard(board);
    offer(settings);
}

void TargetBar::chooseSystem(const npu::System& system, const npu::MemoryMode& wishedMode) {
    report::Settings settings = workflow::withSystem(settings_, system, wishedMode);
    npu::Target& target = settings.target;
    const std::vector<npu::MemoryMode> usable = usableMemoryModes(target);
    if (!usable.empty() && std::ranges::find(usable, target.memoryMode) == usable.end()) {
        target.memoryMode = usable.front();
    }
    offer(settings);
}

void TargetBar::chooseAccelerator(const npu::Accelerator& accelerator) {
    if (accelerator == settings_.target.accelerator) {
        return;
    }
    const report::Settings settings = workflow::withAccelerator(settings_, accelerator);
    if (accelerator.product != settings_.target.accelerator.product) {
        Q_EMIT notice(Tone::Neutral,
                      tr("The %1 is of another family, so the memory system is now Arm's %2.")
                          .arg(acceleratorText(accelerator.name), configurationText(settings.target.system.name)));
    }
    offer(settings);
}

void TargetBar::chooseGoal() {
    if (const int goal = goal_->currentData().toInt(); goal != kChosenSchedule) {
        report::Settings settings = settings_;
        settings.goal = static_cast<report::Goal>(goal);
        offer(settings);
    }
}

void TargetBar::chooseBudget(SizeEdit* field, std::optional<int64_t> report::Settings::* budget) {
    const Result<std::optional<int64_t>> sizeBytes = field->sizeBytes();
    if (!sizeBytes) {
        field->setSize(settings_.*budget);
        complaint_ = translate(sizeBytes.error());
        Q_EMIT notice(Tone::Bad, complaint_);
    } else if (*sizeBytes != settings_.*budget) {
        report::Settings settings = settings_;
        settings.*budget = *sizeBytes;
        offer(settings);
    }
}

void TargetBar::showLatency() {
    latency_->setText(settings_.latencySeconds ? realText(*settings_.latencySeconds * 1e3) + QStringLiteral(" ms")
                                               : QString());
}

void TargetBar::chooseLatency() {
    if (!latency_->isModified() && latency_->text().isEmpty() == !settings_.latencySeconds) {
        return;
    }
    const QString typed = withDecimalPoint(latency_->text());
    const Result<double> seconds = workflow::parseDuration(typed.toStdString());
    if (!seconds && !typed.isEmpty()) {
        showLatency();
        complaint_ = translate(seconds.error());
        Q_EMIT notice(Tone::Bad, complaint_);
        return;
    }
    report::Settings settings = settings_;
    settings.latencySeconds = seconds ? std::optional(*seconds) : std::nullopt;
    offer(settings);
}

void TargetBar::withdrawComplaint() {
    if (!complaint_.isEmpty()) {
        Q_EMIT noticeWithdrawn(std::exchange(complaint_, {}));
    }
}

void TargetBar::offer(const report::Settings& settings) {
    withdrawComplaint();
    Q_EMIT settingsChosen(settings);
}

void TargetBar::addConfiguration(const QString& path) {
    if (const Result<boards::Board> board = attempt([&] { return boards::readBoard(toPath(path)); })) {
        chooseBoard(*board);
        return;
    }
    if (const Result<void> result = attempt([&] { importSystems(path); }); !result) {
        Q_EMIT notice(Tone::Bad, tr("Cannot use %1: %2").arg(QFileInfo(path).fileName(), translate(result.error())));
    }
}

void TargetBar::importSystems(const QString& path) {
    const QString fileName = QFileInfo(path).fileName();
    boards::Configuration configuration;
    configuration.addFile(toPath(path));
    std::vector<Diagnostic> warnings = configuration.warnings();
    std::vector<Choice> systems;
    // One section with a fault does not spoil the others.
    const auto orWarn = [&warnings](const std::function<void()>& read) {
        attempt(read).map_error([&warnings](const Diagnostic& problem) { warnings.push_back(problem); });
    };
    for (const std::string& name : configuration.systemNames()) {
        orWarn([&] { systems.push_back({toQt(name), fileName, {.target = {.system = configuration.system(name)}}}); });
    }
    if (systems.empty()) {
        fail("no-system", phrase("It has no usable [System_Config] section."), translate(warnings).toStdString());
    }
    importedModes_.clear();
    for (const std::string& name : configuration.memoryModeNames()) {
        orWarn([&] { importedModes_.push_back(configuration.memoryMode(name)); });
    }
    std::erase_if(imported_, [&](const Choice& choice) { return choice.group == fileName; });
    imported_.insert(imported_.end(), systems.begin(), systems.end());

    const npu::System system = systems.front().board.target.system;
    const auto sameName = std::ranges::find(importedModes_, settings_.target.memoryMode.name, &npu::MemoryMode::name);
    const npu::MemoryMode mode = sameName != importedModes_.end() ? *sameName
                                 : importedModes_.empty()         ? settings_.target.memoryMode
                                                                  : importedModes_.front();
    chooseSystem(system, mode);
    listBoards();
    // Choosing a system is what reveals the keys that it leaves out.
    orWarn([&] {
        std::ignore = configuration.target(settings_.target.accelerator, system.name, settings_.target.memoryMode.name,
                                           &warnings);
    });

    QStringList lines{tr("Using %1 from %2. Such a file does not name the NPU or the SRAM budget, so set those above.")
                          .arg(toQt(system.name), fileName)};
    if (systems.size() > 1) {
        lines << tr("Its other systems are in the list of boards.");
    }
    Q_EMIT notice(warnings.empty() ? Tone::Neutral : Tone::Warning,
                  (lines.join(u' ') + u'\n' + translate(warnings)).trimmed());
}

void TargetBar::editBoard() {
    boards::Board board = workflow::boardOf(settings_);
    board.source = choices_[board_->currentData().toInt()].board.source;
    const bool isSaved = std::ranges::find(savedBoards_, board.id, &boards::Board::id) != savedBoards_.end();
    auto* editor = new BoardEditor(board, isSaved, this);
    connect(editor, &BoardEditor::saved, this, [this](const boards::Board& saved) {
        loadBoards();
        chooseBoard(saved);
    });
    connect(editor, &BoardEditor::removed, this, [this] {
        report::Settings settings = settings_;
        settings.leaveBoard();
        loadBoards();
        offer(settings);
    });
    editor->open();
}

} // namespace carina::ui
