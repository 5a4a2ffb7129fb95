#include "ui/views/commands_view.h"

#include "base/arithmetic.h"
#include "npu/family.h"
#include "report/assess/words.h"
#include "report/render/tables.h"
#include "ui/common/sheet.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/views/npu_commands.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSplitter>

namespace carina::ui {

CommandsView::CommandsView()
    : DocumentView(Document::BuildPart), filter_(named(new QLineEdit, "commandFilter", tr("Filter commands"))),
      table_(named(new Table, "commands", tr("Commands"))),
      details_(named(new SheetView, "commandDetails", tr("Command details"))), placeholder_(placeholderLabel()) {
    filter_->setPlaceholderText(tr("Filter commands"));
    filter_->setClearButtonEnabled(true);
    filter_->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(filter_, &QLineEdit::textChanged, table_, &Table::setFilter);
    connect(table_, &Table::itemsChosen, this, [this](const std::vector<int>& items) {
        if (!items.empty()) {
            showDetails(items.back());
            if (commands_->sourceOf(items.back()).op >= 0) {
                selection().select(commands_->selectionOf(items.back()));
            }
        }
    });

    QHBoxLayout* controls = controlRow();
    controls->addWidget(filter_);
    auto* list = new QWidget;
    QVBoxLayout* listColumn = tightColumn(list);
    listColumn->addLayout(controls);
    listColumn->addWidget(table_);
    auto* splitter = new QSplitter;
    splitter->addWidget(list);
    splitter->addWidget(details_);
    splitter->setSizes({6400, 3600});
    content_ = splitter;
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(content_);
    column->addWidget(placeholder_);
}

void CommandsView::showContent() {
    const report::Build* build = document().build();
    decoded_.reset();
    commands_ = build == nullptr ? nullptr : std::make_shared<const NpuCommands>(document().report().build);
    const bool hasCommands = commands_ && commands_->count() > 0;
    content_->setVisible(hasCommands);
    placeholder_->setVisible(!hasCommands);
    if (hasCommands) {
        listCommands();
    } else if (build == nullptr) {
        placeholder_->setText(tr("The NPU's commands appear here once the model is compiled."));
    } else {
        placeholder_->setText(
            build->hasCycles ? tr("Nothing in this model runs on the NPU.")
                             : tr("Carina cannot decode the commands of an %1.").arg(toQt(build->acceleratorName)));
    }
}

void CommandsView::listCommands() {
    const auto commands = commands_;
    const auto limit = [commands, settings = document().build()->settings](int item) {
        const npu::TimelineEntry& timing = commands->at(item).timing();
        return timing.chargedCycles > 0 ? translate(report::unitText(timing.cost.limit, settings)) : QString();
    };
    const auto start = [commands](int item) { return commands->at(item).startCycle; };
    table_->setContent(
        commands->count(),
        {Column::index(commands->count()),
         {tr("Command"), 0, [commands](int item) { return toQt(npu::summarise(commands->at(item).command())); }},
         {tr("Operator"), 22,
          [commands, model = document().source()->model](int item) {
              return locationText(*model, commands->sourceOf(item));
          }},
         Column::amount(tr("Starts at"), 9, exactText, start),
         Column::amount(tr("Cycles"), 8, exactText,
                        [commands](int item) { return commands->at(item).timing().chargedCycles; }),
         {tr("Limited by"), 13, limit}});
    Sheet hint;
    hint.paragraph(Markup::muted(tr("Choose a command to see its fields and its register writes.")));
    details_->setSheet(hint);
}

void CommandsView::showSelection() {
    if (!commands_ || commands_->count() == 0) {
        return;
    }
    const std::vector<int>& shown = table_->selectedItems();
    if (!shown.empty() && commands_->isSelected(shown.back(), selection().current())) {
        return;
    }
    // An operator's transfers come first, but its operation is what the user looks for.
    int found = -1;
    for (int item = 0; item < commands_->count(); ++item) {
        if (commands_->isSelected(item, selection().current())) {
            found = item;
            if (std::holds_alternative<npu::Operation>(commands_->at(item).command())) {
                break;
            }
        }
    }
    if (found >= 0) {
        table_->selectItems({found});
        showDetails(found);
    }
}

void CommandsView::showDetails(int item) {
    Sheet sheet;
    sheet.code(toQt(npu::describe(commands_->at(item).command())).trimmed());
    sheet.section(tr("Register writes"));
    sheet.code(registerWrites(item));
    details_->setSheet(sheet);
}

QString CommandsView::registerWrites(int item) {
    const Result<std::string> text = attempt([&] {
        if (!decoded_) {
            decoded_ =
                container::readCompiled(document().build()->fromFile ? model() : document().build()->compiled.model);
        }
        const NpuCommands::Entry& entry = commands_->at(item);
        const npu::Call* call = decoded_->findCall(entry.call->subgraph, entry.call->op);
        expect(call != nullptr && entry.index < countOf(call->decoded.endWords), "the file holds every command");
        const int first = entry.index == 0 ? 0 : call->decoded.endWords[entry.index - 1];
        return decoded_->accelerator.value().family().disassemble(
            std::span(call->payload.words).subspan(first, call->decoded.endWords[entry.index] - first));
    });
    return text ? toQt(*text).trimmed() : translate(text.error());
}

} // namespace carina::ui
