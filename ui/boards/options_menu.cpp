#include "ui/boards/options_menu.h"

#include "ui/common/widgets.h"
#include "ui/common/words.h"

#include <QActionGroup>

namespace carina::ui {
namespace {

constexpr int kLargestOfferedAlignmentBytes = 1024;

void addChoice(QMenu* menu, QActionGroup* group, const QString& title, int value) {
    QAction* action = group->addAction(menu->addAction(title));
    action->setObjectName(menu->objectName() + QString::number(value));
    action->setData(value);
    action->setCheckable(true);
}

void checkChoice(const QMenu* menu, int64_t value) {
    for (QAction* action : menu->actions()) {
        action->setChecked(action->data().toInt() == value);
    }
}

} // namespace

OptionsMenu::OptionsMenu(QWidget* parent)
    : QMenu(tr("Op&tions"), parent), dependencies_(addMenu(tr("Maximum &Block Dependency"))),
      alignments_(addMenu(tr("Tensor &Alignment"))) {
    const report::Settings usual;
    dependencies_->setObjectName(QStringLiteral("blockDependency"));
    auto* dependencyGroup = new QActionGroup(this);
    for (int blocks = 0; blocks <= usual.maxBlockDependency; ++blocks) {
        const QString title = blocks == 0                          ? tr("0: operations never overlap")
                              : blocks == usual.maxBlockDependency ? tr("%1 (default)").arg(blocks)
                                                                   : QString::number(blocks);
        addChoice(dependencies_, dependencyGroup, title, blocks);
    }
    connect(dependencyGroup, &QActionGroup::triggered, this, [this](const QAction* chosen) {
        report::Settings settings = settings_;
        settings.maxBlockDependency = chosen->data().toInt();
        Q_EMIT settingsChosen(settings);
    });

    alignments_->setObjectName(QStringLiteral("tensorAlignment"));
    auto* alignmentGroup = new QActionGroup(this);
    for (auto sizeBytes = static_cast<int>(usual.tensorAlignmentBytes); sizeBytes <= kLargestOfferedAlignmentBytes;
         sizeBytes *= 2) {
        const QString size = bytesText(sizeBytes);
        addChoice(alignments_, alignmentGroup,
                  sizeBytes == usual.tensorAlignmentBytes ? tr("%1 (default)").arg(size) : size, sizeBytes);
    }
    connect(alignmentGroup, &QActionGroup::triggered, this, [this](const QAction* chosen) {
        report::Settings settings = settings_;
        settings.tensorAlignmentBytes = chosen->data().toInt();
        Q_EMIT settingsChosen(settings);
    });

    QMenu* optimisations = addMenu(tr("&Optimisations"));
    for (const auto& [name, member] : compile::kOptimisationSwitches) {
        addSwitch(optimisations, std::string(name).c_str(), toQt(name),
                  [member](report::Settings& settings) -> bool& { return settings.optimisations.*member; });
    }
    addSwitch(this, "requireNpu", tr("Require Every Operator on the &NPU"), &report::Settings::requiresNpu);
    addSwitch(this, "noRuntime", tr("No Runtime: Call the &Driver Directly"), &report::Settings::withoutRuntime);
    addSwitch(this, "rawFormat", tr("&Raw Format, for ExecuTorch"), &report::Settings::writesRaw);
}

void OptionsMenu::addSwitch(QMenu* menu, const char* name, const QString& title, const Switch& flag) {
    QAction* action = addNamedAction(menu, name, title, [this, flag] {
        report::Settings settings = settings_;
        flag(settings) = !flag(settings);
        Q_EMIT settingsChosen(settings);
    });
    action->setCheckable(true);
    switches_.emplace_back(action, flag);
}

void OptionsMenu::setSettings(const report::Settings& settings) {
    settings_ = settings;
    for (const auto& [action, flag] : switches_) {
        action->setChecked(flag(settings_));
    }
    checkChoice(dependencies_, settings.maxBlockDependency);
    checkChoice(alignments_, settings.tensorAlignmentBytes);
}

} // namespace carina::ui
