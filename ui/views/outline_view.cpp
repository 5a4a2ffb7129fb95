#include "ui/views/outline_view.h"

#include "base/arithmetic.h"
#include "model/operator_table.h"
#include "report/assess/words.h"
#include "report/render/tables.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/views/npu_commands.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QTabWidget>

namespace carina::ui {

OutlineView::OutlineView()
    : DocumentView(Document::BuildPart), search_(named(new QLineEdit, "search", tr("Search"))),
      subgraphs_(named(new QComboBox, "subgraph", tr("Subgraph"))),
      tabs_(named(new QTabWidget, "outlineTabs", tr("Operators and tensors"))),
      operators_(named(new Table, "operators", tr("Operators"))), tensors_(named(new Table, "tensors", tr("Tensors"))),
      operations_(named(new Table, "operations", tr("NPU operations"))) {
    search_->setPlaceholderText(tr("Search by name, type or #index"));
    search_->setClearButtonEnabled(true);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(search_, &QLineEdit::textChanged, this, &OutlineView::search);
    connect(search_, &QLineEdit::returnPressed, this, &OutlineView::goToNextMatch);

    subgraphs_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(subgraphs_, &QComboBox::activated, this,
            [this](int index) { selection().select(GraphSelection{.subgraph = index}); });

    operators_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(operators_, &Table::itemsChosen, this, [this](const std::vector<int>& items) {
        selection().select(GraphSelection{.subgraph = subgraphIndex(), .operators = items});
    });
    connect(tensors_, &Table::itemsChosen, this, [this](const std::vector<int>& items) {
        selection().select(GraphSelection{.subgraph = subgraphIndex(), .tensor = items.empty() ? -1 : items.back()});
    });
    connect(operations_, &Table::itemsChosen, this, [this](const std::vector<int>& items) {
        if (!items.empty()) {
            selection().select(operationPlaces_[items.back()]);
        }
    });
    tabs_->setDocumentMode(true);
    tabs_->setElideMode(Qt::ElideRight);
    tabs_->addTab(operators_, {});
    tabs_->addTab(tensors_, {});
    tabs_->addTab(operations_, {});

    auto* controls = new QVBoxLayout;
    controls->setContentsMargins(6, 5, 6, 5);
    controls->setSpacing(4);
    controls->addWidget(search_);
    controls->addWidget(subgraphs_);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controls);
    column->addWidget(tabs_);
}

void OutlineView::focusSearch() {
    search_->setFocus(Qt::ShortcutFocusReason);
    search_->selectAll();
}

void OutlineView::showContent() {
    // A search left over from another model would hide this one's operators.
    if (std::exchange(searchedFile_, document().source()->path) != document().source()->path) {
        search_->clear();
        for (Table* table : {operators_, tensors_, operations_}) {
            table->scrollToTop();
        }
    }
    subgraphs_->clear();
    for (int index = 0; index < model().subgraphCount(); ++index) {
        subgraphs_->addItem(subgraphText(model(), index));
    }
    subgraphs_->setCurrentIndex(subgraphIndex());
    subgraphs_->setVisible(model().subgraphCount() > 1);
    showOperators();
    showTensors();
    showOperations();
    showCounts();
}

void OutlineView::showOperators() {
    const auto subgraph = sharedSubgraph();
    const report::Report report{document().report().source, document().report().build};
    const auto work = [report, index = subgraphIndex(), isUnknown = document().needsInputSizes()](int op) {
        analysis::Workload counts = report.source->workload.operators[index][op];
        return isUnknown ? analysis::Workload{.parameters = counts.parameters, .constantBytes = counts.constantBytes}
                         : counts;
    };

    std::vector<Column> columns{
        Column::index(subgraph->operatorCount()),
        {tr("Type"), 0, [subgraph](int op) { return toQt(model::operatorName(subgraph->op(op))); }}};
    // The banner of a float model speaks of its int8 form, which has other operators.
    if (report.build && !document().report().preview) {
        const auto result = [report, index = subgraphIndex()](int op) -> const report::OperatorResult& {
            return report.build->operators[index][op];
        };
        const bool hasFolded = std::ranges::any_of(report.build->operators[subgraphIndex()], [](const auto& each) {
            return each.placement.device == compile::Device::None;
        });
        columns.push_back({tr("On"), hasFolded ? 6 : 3,
                           [result](int op) { return translate(report::deviceText(result(op).placement.device)); }});
        columns.push_back(Column::amount(tr("Cycles"), 5, countText, [result](int op) { return result(op).cycles; }));
        columns.back().text = [result, hasCycles = report.build->hasCycles](int op) {
            const bool isFree = hasCycles && result(op).placement.device != compile::Device::Cpu;
            return result(op).cycles > 0 ? countText(result(op).cycles) : QString(isFree ? "0" : "");
        };
    }
    columns.push_back(Column::amount(tr("MACs"), 5, countText, [work](int op) { return work(op).macs; }));
    columns.push_back(Column::amount(tr("Parameters"), 5, countText, [work](int op) { return work(op).parameters; }));
    columns.push_back(Column::amount(tr("Constants"), 9, bytesText, [work](int op) { return work(op).constantBytes; }));
    columns.push_back(
        Column::amount(tr("Activations"), 9, bytesText, [work](int op) { return work(op).activationBytes; }));
    columns.push_back({tr("Name"), 60, [subgraph](int op) {
                           const model::Tensor* output = subgraph->output(subgraph->op(op));
                           return output == nullptr ? QString() : toQt(output->name);
                       }});
    operators_->setContent(subgraph->operatorCount(), std::move(columns));
}

void OutlineView::showTensors() {
    const auto subgraph = sharedSubgraph();
    const auto role = [subgraph](int index) {
        const model::Tensor& tensor = subgraph->tensor(index);
        if (std::ranges::find(subgraph->inputs, index) != subgraph->inputs.end()) {
            return tr("input");
        }
        if (std::ranges::find(subgraph->outputs, index) != subgraph->outputs.end()) {
            return tr("output");
        }
        if (tensor.isVariable) {
            return tr("variable");
        }
        return tensor.isConstant() ? tr("constant") : tr("activation");
    };
    std::vector<Column> columns{
        Column::index(subgraph->tensorCount()),
        {tr("Name"), 20, [subgraph](int index) { return toQt(subgraph->tensor(index).name); }, {}, {}, true},
        {tr("Shape"), 13, [subgraph](int index) { return toQt(model::shapeText(subgraph->tensor(index))); }},
        {tr("Type"), 8, [subgraph](int index) { return toQt(model::typeName(subgraph->tensor(index).type)); }},
        Column::amount(tr("Size"), 9, bytesText,
                       [subgraph](int index) {
                           return subgraph->tensor(index).hasDynamicShape() ? 0 : subgraph->tensor(index).sizeBytes();
                       }),
        {tr("Role"), 10, role}};
    const auto storedShape = [subgraph, stored = document().source()->stored, index = subgraphIndex()](int tensor) {
        const model::Shape& shape = stored->subgraph(index).tensor(tensor).shape;
        return shape == subgraph->tensor(tensor).shape ? QString() : toQt(model::shapeText(shape));
    };
    if (!std::ranges::equal(subgraph->tensors, document().source()->stored->subgraph(subgraphIndex()).tensors, {},
                            &model::Tensor::shape, &model::Tensor::shape)) {
        constexpr int kAfterShape = 3;
        columns.insert(columns.begin() + kAfterShape, {tr("Stored shape"), 13, storedShape});
    }
    tensors_->setContent(subgraph->tensorCount(), std::move(columns));
}

// What a compiled file's ethos-u operators do, which is what its graph shows inside them.
void OutlineView::showOperations() {
    const auto commands = document().build() != nullptr && document().build()->fromFile
                              ? std::make_shared<const NpuCommands>(document().report().build)
                              : nullptr;
    auto items = std::make_shared<std::vector<int>>();
    operationPlaces_.clear();
    for (int item = 0; commands && item < commands->count(); ++item) {
        if (std::holds_alternative<npu::Operation>(commands->at(item).command()) &&
            commands->sourceOf(item).subgraph == subgraphIndex()) {
            items->push_back(item);
            operationPlaces_.push_back(commands->selectionOf(item));
        }
    }
    const auto at = [commands, items](int row) -> const NpuCommands::Entry& { return commands->at((*items)[row]); };
    operations_->setContent(
        countOf(*items),
        {{QStringLiteral("#"), 4, [at](int row) { return QString::number(at(row).index); },
          [at](int row) { return at(row).index; }},
         {tr("Operation"), 0, [at](int row) { return toQt(npu::summarise(at(row).command())); }},
         Column::amount(tr("Cycles"), 5, countText, [at](int row) { return at(row).timing().chargedCycles; })});
    tabs_->setTabVisible(tabs_->indexOf(operations_), !items->empty());
}

void OutlineView::followGraph(bool showsStream) {
    if (std::exchange(graphShowsStream_, showsStream) != showsStream) {
        tabs_->setCurrentWidget(showsStream && !operationPlaces_.empty() ? operations_ : operators_);
    }
}

void OutlineView::showSelection() {
    const GraphSelection& picked = selection().current();
    // A transfer belongs to the operation that it prepares.
    const auto operation = std::ranges::find_if(operationPlaces_, [&](const GraphSelection& place) {
        return picked.npuStep >= 0 && place.operators == picked.operators && place.npuStep >= picked.npuStep;
    });
    operations_->selectItems(operation == operationPlaces_.end()
                                 ? std::vector<int>()
                                 : std::vector{static_cast<int>(operation - operationPlaces_.begin())});
    operators_->selectItems(picked.operators);
    tensors_->selectItems(picked.tensor < 0 ? std::vector<int>() : std::vector{picked.tensor});
    if (operation != operationPlaces_.end()) {
        tabs_->setCurrentWidget(operations_);
    } else if (picked.tensor >= 0 || (!picked.operators.empty() && !graphShowsStream_)) {
        tabs_->setCurrentWidget(picked.operators.empty() ? tensors_ : operators_);
    }
}

void OutlineView::search() {
    operators_->setFilter(search_->text());
    tensors_->setFilter(search_->text());
    operations_->setFilter(search_->text());
    showCounts();
    Table* other = tabs_->currentWidget() == operators_ ? tensors_ : operators_;
    if (static_cast<Table*>(tabs_->currentWidget())->model()->rowCount() == 0 && other->model()->rowCount() > 0) {
        tabs_->setCurrentWidget(other);
    }
}

void OutlineView::goToNextMatch() {
    auto* table = static_cast<Table*>(tabs_->currentWidget());
    if (const int rows = table->model()->rowCount(); rows > 0) {
        const int row = table->selectionModel()->hasSelection() ? (table->currentIndex().row() + 1) % rows : 0;
        table->selectionModel()->setCurrentIndex(table->model()->index(row, 0),
                                                 QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

void OutlineView::showCounts() {
    tabs_->setTabText(0, tr("Operators (%1)").arg(exactText(operators_->model()->rowCount())));
    tabs_->setTabText(1, tr("Tensors (%1)").arg(exactText(tensors_->model()->rowCount())));
    tabs_->setTabText(2, tr("NPU (%1)").arg(exactText(operations_->model()->rowCount())));
}

} // namespace carina::ui
