#include "ui/boards/board_editor.h"

#include "boards/configuration.h"
#include "report/render/tables.h"
#include "ui/boards/size_edit.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

namespace carina::ui {
namespace {

constexpr double kHzPerMhz = 1e6;

// Shows "0.125" and not "0.125000".
class RealSpinBox : public QDoubleSpinBox {
public:
    RealSpinBox(double lowest, double highest, double value) {
        setLocale(QLocale::c());
        setDecimals(9);
        setRange(std::min(lowest, value), std::max(highest, value));
        setStepType(AdaptiveDecimalStepType);
        setValue(value);
    }

    [[nodiscard]] QString textFromValue(double value) const override { return QString::number(value, 'g', 9); }
};

QDoubleSpinBox* clockField(double clockHz) {
    auto* field = new RealSpinBox(1, 10'000, clockHz / kHzPerMhz);
    field->setSuffix(QStringLiteral(" MHz"));
    return field;
}

QSpinBox* countField(int lowest, int value) {
    auto* field = new QSpinBox;
    field->setRange(lowest, std::max(100'000, value));
    field->setValue(value);
    return field;
}

int64_t budgetOf(const SizeEdit* field) {
    return valueOf(field->sizeBytes()).value_or(0);
}

} // namespace

BoardEditor::BoardEditor(boards::Board board, bool isSaved, QWidget* parent)
    : QDialog(parent), board_(std::move(board)), isSaved_(isSaved), problem_(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(isSaved ? tr("Edit Board") : tr("Save as Your Own Board"));
    problem_->setObjectName(QStringLiteral("problem"));
    problem_->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &BoardEditor::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (isSaved) {
        connect(buttons->addButton(tr("Delete…"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                &BoardEditor::remove);
    }
    QLabel* source = plainLabel(board_.source.empty() ? QString() : tr("Source: %1").arg(toQt(board_.source)));
    source->setForegroundRole(QPalette::PlaceholderText);
    source->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* groups = new QHBoxLayout;
    groups->addWidget(makeBoardFields(), 1);
    groups->addWidget(makeMemoryFields(), 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(groups);
    column->addWidget(source);
    column->addWidget(problem_);
    column->addWidget(buttons);
    showPorts();
    name_->selectAll();
}

QWidget* BoardEditor::makeBoardFields() {
    name_ = new QLineEdit(isSaved_              ? toQt(board_.name)
                          : board_.name.empty() ? tr("My board")
                                                : tr("My %1").arg(toQt(board_.name)));
    name_->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 32);
    accelerator_ = new QComboBox;
    for (const npu::Accelerator& accelerator : npu::accelerators()) {
        accelerator_->addItem(acceleratorText(accelerator.name));
    }
    accelerator_->setCurrentText(acceleratorText(board_.target.accelerator.name));
    npuClock_ = clockField(board_.target.system.clockHz);
    cpu_ = new QComboBox;
    cpu_->setEditable(true);
    cpu_->addItems({"Cortex-M33", "Cortex-M4", "Cortex-M7", "Cortex-M55", "Cortex-M85", "Cortex-A55"});
    cpu_->setCurrentText(toQt(board_.cpu));
    cpuClock_ = clockField(board_.cpuClockHz > 0 ? board_.cpuClockHz : board_.target.system.clockHz);
    sram_ = new SizeEdit;
    sram_->setPlaceholderText(QStringLiteral("512 KiB"));
    sram_->setSize(board_.sramBytes > 0 ? std::optional(board_.sramBytes) : std::nullopt);
    flash_ = new SizeEdit;
    flash_->setSize(board_.flashBytes > 0 ? std::optional(board_.flashBytes) : std::nullopt);

    memoryModes_ = {board_.target.memoryMode};
    for (const std::string& name : boards::Configuration::builtIn().memoryModeNames()) {
        if (name != board_.target.memoryMode.name) {
            memoryModes_.push_back(boards::Configuration::builtIn().memoryMode(name));
        }
    }
    memoryMode_ = new QComboBox;
    for (const npu::MemoryMode& mode : memoryModes_) {
        memoryMode_->addItem(configurationText(mode.name));
    }
    connect(accelerator_, &QComboBox::currentIndexChanged, this, &BoardEditor::showPorts);
    connect(memoryMode_, &QComboBox::currentIndexChanged, this, &BoardEditor::showPorts);
    connect(npuClock_, &QDoubleSpinBox::valueChanged, this, &BoardEditor::showPorts);

    auto* group = new QGroupBox(tr("Board"));
    auto* form = new QFormLayout(group);
    const auto add = [form](const QString& label, const char* name, QWidget* field) {
        form->addRow(label, named(field, name, label));
    };
    add(tr("Name"), "boardName", name_);
    add(tr("NPU"), "boardNpu", accelerator_);
    add(tr("NPU clock"), "boardNpuClock", npuClock_);
    add(tr("CPU"), "boardCpu", cpu_);
    add(tr("CPU clock"), "boardCpuClock", cpuClock_);
    add(tr("SRAM for a model"), "boardSram", sram_);
    add(tr("Flash for a model"), "boardFlash", flash_);
    add(tr("Memory mode"), "boardMemoryMode", memoryMode_);
    return group;
}

QWidget* BoardEditor::makeMemoryFields() {
    auto* group = new QGroupBox(tr("Memory behind the NPU's two ports"));
    auto* grid = new QGridLayout(group);
    const QStringList labels{tr("Kind"),
                             tr("Clock scale"),
                             tr("Burst, in bytes"),
                             tr("Read latency, in cycles"),
                             tr("Write latency, in cycles"),
                             tr("Reads in flight"),
                             tr("Peak bandwidth")};
    for (int row = 0; row < labels.size(); ++row) {
        grid->addWidget(new QLabel(labels[row]), row + 1, 0);
    }
    for (int port = 0; port < npu::kPortCount; ++port) {
        ports_[port] = makePortFields(grid, port);
        for (int row = 0; row < labels.size(); ++row) {
            grid->itemAtPosition(row + 1, port + 1)
                ->widget()
                ->setAccessibleName(tr("Port %1: %2").arg(port).arg(labels[row]));
        }
    }
    return group;
}

BoardEditor::PortFields BoardEditor::makePortFields(QGridLayout* grid, int port) {
    using npu::MemoryKind;
    const npu::Memory& memory = board_.target.memoryAt(port);
    const PortFields fields{new QLabel(tr("Port %1").arg(port)),
                            new QComboBox,
                            new RealSpinBox(0.0001, 1, memory.clockScale),
                            countField(1, memory.burstBytes),
                            countField(0, memory.readLatencyCycles),
                            countField(0, memory.writeLatencyCycles),
                            countField(0, memory.maxReads),
                            new QLabel};
    for (const MemoryKind kind :
         {MemoryKind::Sram, MemoryKind::Dram, MemoryKind::OnChipFlash, MemoryKind::OffChipFlash}) {
        fields.kind->addItem(translate(report::memoryText(kind)));
    }
    if (port == 1 && !board_.platform.port1Name.empty()) {
        fields.kind->setItemText(static_cast<int>(memory.kind), toQt(board_.platform.port1Name));
    }
    fields.kind->setCurrentIndex(static_cast<int>(memory.kind));
    fields.maxReads->setSpecialValueText(tr("no limit"));
    connect(fields.clockScale, &QDoubleSpinBox::valueChanged, this, &BoardEditor::showPorts);
    connect(fields.kind, &QComboBox::currentIndexChanged, this, &BoardEditor::showPorts);
    grid->addWidget(fields.title, 0, port + 1);
    int row = 1;
    for (QWidget* field :
         std::initializer_list<QWidget*>{fields.kind, fields.clockScale, fields.burstBytes, fields.readLatency,
                                         fields.writeLatency, fields.maxReads, fields.bandwidth}) {
        grid->addWidget(field, row++, port + 1);
    }
    return fields;
}

npu::Target BoardEditor::enteredTarget() const {
    npu::Target target{npu::accelerators()[accelerator_->currentIndex()], board_.target.system,
                       memoryModes_[memoryMode_->currentIndex()]};
    target.system.clockHz = npuClock_->value() * kHzPerMhz;
    for (int port = 0; port < npu::kPortCount; ++port) {
        const PortFields& fields = ports_[port];
        target.system.ports[port] = {static_cast<npu::MemoryKind>(fields.kind->currentIndex()),
                                     fields.clockScale->value(),
                                     fields.burstBytes->value(),
                                     fields.readLatency->value(),
                                     fields.writeLatency->value(),
                                     fields.maxReads->value(),
                                     board_.target.system.ports[port].maxWrites,
                                     board_.target.system.ports[port].portsUsed};
    }
    // One memory behind both ports has one set of figures.
    if (auto& [first, second] = target.system.ports; first.kind == second.kind) {
        second = first;
    }
    return target;
}

boards::Board BoardEditor::enteredBoard() const {
    boards::Board board{.id = isSaved_ ? board_.id : std::string(),
                        .name = name_->text().simplified().toStdString(),
                        .target = enteredTarget(),
                        .sramBytes = budgetOf(sram_),
                        .flashBytes = budgetOf(flash_),
                        .cpu = cpu_->currentText().simplified().toStdString(),
                        .cpuClockHz = cpuClock_->value() * kHzPerMhz};
    board.platform = board_.platform;
    if (board.target.memoryAt(1).kind != board_.target.memoryAt(1).kind) {
        board.platform.port1Name.clear();
    }
    // The source vouches only for the figures that it gave.
    board.source = board.target == board_.target ? board_.source : std::string();
    const std::vector<boards::Board> others = boards::savedBoards().boards;
    if (!isSaved_ && std::ranges::find(others, boards::boardId(board.name), &boards::Board::id) != others.end()) {
        fail("board-exists", phrase("A board named \"{0}\" is saved already.", board.name),
             phrase("Choose another name."));
    }
    return board;
}

// A figure is offered only where it can move an estimate.
void BoardEditor::showPorts() {
    const npu::Target target = enteredTarget();
    for (int port = 0; port < npu::kPortCount; ++port) {
        const PortFields& fields = ports_[port];
        const npu::MemoryMode& mode = target.memoryMode;
        const bool isWritten = port == mode.arenaPort || port == mode.cachePort;
        const bool isUsed = isWritten || port == mode.constantPort;
        const bool isShared = target.memoryAt(0).kind == target.memoryAt(1).kind;
        const bool hasFigures = isShared ? port == 0 : isUsed;
        fields.title->setVisible(isUsed || hasFigures);
        fields.kind->setVisible(isUsed || hasFigures);
        for (QWidget* figure : std::initializer_list<QWidget*>{fields.clockScale, fields.burstBytes, fields.readLatency,
                                                               fields.maxReads, fields.bandwidth}) {
            figure->setVisible(hasFigures);
        }
        fields.writeLatency->setVisible(hasFigures && (isWritten || isShared));
        const double megabytes = target.bytesPerCycle(port) * target.system.clockHz / 1e6;
        fields.bandwidth->setText(QStringLiteral("%1 MB/s").arg(exactText(qRound64(megabytes))));
    }
}

void BoardEditor::save() {
    if (const Result<boards::Board> board = attempt([this] { return boards::saveBoard(enteredBoard()); })) {
        accept();
        Q_EMIT saved(*board);
    } else {
        showProblem(translate(board.error()));
    }
}

void BoardEditor::remove() {
    QMessageBox question(QMessageBox::Question, tr("Delete Board"), tr("Delete the board “%1”?").arg(toQt(board_.name)),
                         QMessageBox::Yes | QMessageBox::No, this);
    question.setTextFormat(Qt::PlainText);
    if (question.exec() != QMessageBox::Yes) {
        return;
    }
    if (const Result<void> result = attempt([this] { boards::removeBoard(board_.id); })) {
        accept();
        Q_EMIT removed();
    } else {
        showProblem(translate(result.error()));
    }
}

void BoardEditor::showProblem(const QString& problem) {
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, inkOf(Tone::Bad));
    problem_->setPalette(colours);
    problem_->setText(problem);
    problem_->show();
}

} // namespace carina::ui
