#include "ui/common/table.h"

#include "base/arithmetic.h"
#include "base/files.h"
#include "report/render/plain_text.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace carina::ui {
namespace {

constexpr qsizetype kLongestCell = 500;

template <typename Key>
void sortByKey(std::vector<int>& items, int itemCount, Qt::SortOrder order, const Key& key) {
    std::vector<decltype(key(0))> keys(static_cast<size_t>(itemCount));
    for (const int item : items) {
        keys[item] = key(item);
    }
    std::ranges::stable_sort(
        items, [&](int a, int b) { return order == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a]; });
}

Qt::Alignment alignmentOf(const Column& column) {
    return Qt::AlignVCenter | (column.number ? Qt::AlignRight : Qt::AlignLeft);
}

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (static_cast<const TableModel*>(index.model())->columns()[index.column()].elidesStart) {
            option->textElideMode = Qt::ElideLeft;
        }
    }
};

} // namespace

Column Column::amount(const QString& title, int widthChars, QString (*format)(int64_t),
                      const std::function<int64_t(int)>& value) {
    return {title, widthChars, [format, value](int item) { return value(item) == 0 ? QString() : format(value(item)); },
            [value](int item) { return static_cast<double>(value(item)); }};
}

Column Column::index(int itemCount) {
    return {QStringLiteral("#"), std::max(2, countOf(QString::number(itemCount))),
            [](int item) { return QString::number(item); }, [](int item) { return item; }};
}

void TableModel::setContent(int itemCount, std::vector<Column> columns) {
    beginResetModel();
    itemCount_ = itemCount;
    columns_ = std::move(columns);
    haystacks_.clear();
    arrange();
    endResetModel();
}

void TableModel::setFilter(const QString& filter) {
    beginResetModel();
    filter_ = filter.simplified().toCaseFolded();
    arrange();
    endResetModel();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sortColumn_ = column;
    sortOrder_ = order;
    arrange();
    endResetModel();
}

void TableModel::arrange() {
    items_.resize(static_cast<size_t>(itemCount_));
    std::iota(items_.begin(), items_.end(), 0);
    filterItems();
    sortItems();
    rows_.assign(static_cast<size_t>(itemCount_), -1);
    for (int row = 0; row < countOf(items_); ++row) {
        rows_[itemAt(row)] = row;
    }
}

void TableModel::filterItems() {
    if (filter_.isEmpty()) {
        return;
    }
    bool isIndex = false;
    const int wanted = filter_.mid(filter_.startsWith(u'#') ? 1 : 0).toInt(&isIndex);
    if (isIndex && filter_.startsWith(u'#')) {
        std::erase_if(items_, [wanted](int item) { return item != wanted; });
        return;
    }
    for (int item = countOf(haystacks_); item < itemCount_; ++item) {
        QString all;
        for (const Column& column : columns_) {
            all += column.number ? QString() : column.text(item) + u'\n';
        }
        haystacks_.push_back(std::move(all).toCaseFolded());
    }
    const QStringList words = filter_.split(u' ');
    std::erase_if(items_, [&](int item) {
        const auto holds = [&](const QString& word) { return haystacks_[item].contains(word); };
        return !(isIndex && item == wanted) && !std::ranges::all_of(words, holds);
    });
    // A bare number is most likely an index, so that item leads.
    std::ranges::stable_partition(items_, [&](int item) { return isIndex && item == wanted; });
}

void TableModel::sortItems() {
    if (sortColumn_ < 0 || sortColumn_ >= countOf(columns_)) {
        return;
    }
    const Column& column = columns_[sortColumn_];
    if (column.number) {
        sortByKey(items_, itemCount_, sortOrder_, [&](int item) {
            const double number = column.number(item);
            return std::isnan(number) ? HUGE_VAL : number;
        });
    } else {
        sortByKey(items_, itemCount_, sortOrder_, [&](int item) { return column.text(item).toCaseFolded(); });
    }
}

int TableModel::rowOf(int item) const {
    return item >= 0 && item < itemCount_ ? rows_[item] : -1;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(items_);
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(columns_);
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Column& column = columns_[index.column()];
    const int item = itemAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return column.text(item).left(kLongestCell).replace(u'\n', u' ');
    case Qt::ToolTipRole: return plainToolTip(column.text(item));
    case Qt::DecorationRole:
        return column.icon && !column.icon(item).isNull() ? QVariant(column.icon(item)) : QVariant();
    case Qt::TextAlignmentRole: return alignmentOf(column).toInt();
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= countOf(columns_)) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return columns_[section].title;
    case Qt::TextAlignmentRole: return alignmentOf(columns_[section]).toInt();
    default: return {};
    }
}

Table::Table(QWidget* parent) : QTableView(parent), model_(new TableModel(this)) {
    setModel(model_);
    setItemDelegate(new CellDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);

    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setMinimumSectionSize(16);
    header->setSectionsClickable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        horizontalHeader()->setSortIndicatorShown(column >= 0);
        model_->sort(column, order);
        restoreSelection();
        scrollToTop();
    });

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Copy"), QKeySequence::Copy, this, &Table::copyRows)->setShortcutContext(Qt::WidgetShortcut);
    addAction(tr("Export Table as CSV…"), this, &Table::askToSaveCsv);
}

void Table::setContent(int itemCount, std::vector<Column> columns) {
    const bool sameColumns = std::ranges::equal(columns, model_->columns(), {}, &Column::title, &Column::title);
    selected_.clear();
    model_->setContent(itemCount, std::move(columns));
    if (!sameColumns) {
        horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    }
    for (int index = 0; index < model_->columnCount(); ++index) {
        const Column& column = model_->columns()[index];
        const int digits = fontMetrics().horizontalAdvance(u'0') * column.widthChars + (column.icon ? 22 : 0);
        setColumnWidth(index, std::max(digits, fontMetrics().horizontalAdvance(column.title)) + 12);
    }
    fitColumns();
}

void Table::setFilter(const QString& filter) {
    model_->setFilter(filter);
    restoreSelection();
}

void Table::selectItems(const std::vector<int>& items) {
    if (items != selected_) {
        selected_ = items;
        restoreSelection();
    }
}

void Table::restoreSelection() {
    const QScopedValueRollback quiet(quiet_, true);
    std::vector<int> rows;
    for (const int item : selected_) {
        if (model_->rowOf(item) >= 0) {
            rows.push_back(model_->rowOf(item));
        }
    }
    if (!rows.empty()) {
        const QModelIndex current = model_->index(rows.back(), 0);
        selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
        scrollTo(current);
    }
    // Qt's selections are quadratic in their ranges, so neighbours are joined.
    std::ranges::sort(rows);
    QItemSelection selection;
    for (size_t first = 0, last = 0; first < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1) {
            ++last;
        }
        selection.select(model_->index(rows[first], 0), model_->index(rows[last], model_->columnCount() - 1));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void Table::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (quiet_) {
        return;
    }
    selected_.clear();
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            selected_.push_back(model_->itemAt(row));
        }
    }
    if (currentIndex().isValid()) {
        const int current = model_->itemAt(currentIndex().row());
        std::ranges::stable_partition(selected_, [current](int item) { return item != current; });
    }
    const std::vector<int> chosen = selected_; // a receiver may select something else
    Q_EMIT itemsChosen(chosen);
}

void Table::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void Table::fitColumns() {
    const std::vector<Column>& columns = model_->columns();
    int room = viewport()->width();
    std::vector<int> flexible;
    for (int index = 0; index < countOf(columns); ++index) {
        if (columns[index].widthChars == 0) {
            flexible.push_back(index);
        } else {
            room -= columnWidth(index);
        }
    }
    const int narrowest = fontMetrics().horizontalAdvance(u'0') * 18;
    for (const int index : flexible) {
        setColumnWidth(index, std::max(narrowest, room / countOf(flexible)));
    }
    // Where the table is wider than its view, no column is cut in two: the first flexible one takes that room.
    const int cut = horizontalHeader()->length() > viewport()->width() ? columnAt(viewport()->width()) : -1;
    if (!flexible.empty() && cut > flexible.front() && horizontalOffset() == 0) {
        const int partWidth = viewport()->width() - columnViewportPosition(cut);
        setColumnWidth(flexible.front(), columnWidth(flexible.front()) + partWidth);
    }
}

void Table::copyRows() const {
    std::vector<int> items = selected_;
    std::ranges::sort(items, {}, [this](int item) { return model_->rowOf(item); });
    QStringList lines;
    for (const int item : items) {
        QStringList cells;
        for (const Column& column : model_->columns()) {
            cells << column.text(item);
        }
        lines << cells.join(u'\t');
    }
    QApplication::clipboard()->setText(lines.join(u'\n'));
}

void Table::saveCsv(const QString& path) const {
    std::vector<std::vector<std::string>> rows(1);
    for (const Column& column : model_->columns()) {
        rows.front().push_back(column.title.toStdString());
    }
    for (int row = 0; row < model_->rowCount(); ++row) {
        const int item = model_->itemAt(row);
        std::vector<std::string>& cells = rows.emplace_back();
        for (const Column& column : model_->columns()) {
            cells.push_back(
                (column.number ? QString::number(column.number(item), 'g', 16) : column.text(item)).toStdString());
        }
    }
    writeFile(toPath(path), bytesOf(report::toCsv(rows)));
}

void Table::askToSaveCsv() {
    const QString path =
        askSavePath(this, tr("Export Table"), objectName() + QStringLiteral(".csv"), {tr("CSV table (*.csv)")});
    if (!path.isEmpty()) {
        reportFailure(this, [&] { saveCsv(path); });
    }
}

} // namespace carina::ui
