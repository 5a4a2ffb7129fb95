#pragma once

#include <QAbstractTableModel>
#include <QIcon>
#include <QTableView>

#include <cstdint>
#include <functional>
#include <vector>

namespace carina::ui {

// Cells are computed when they are shown, so a table of 100,000 rows costs nothing to fill. The functions take an item,
// which is a row's place before sorting and filtering, and must own or share what they read.
struct Column {
    QString title;
    int widthChars = 10; // 0 takes the room that is left
    std::function<QString(int item)> text;
    std::function<double(int item)> number; // if set, the column is right-aligned, and sorted and exported by it
    std::function<QIcon(int item)> icon;
    bool elidesStart = false; // for names whose ends tell them apart

    // Shows `format(value)`, and nothing for 0.
    static Column amount(const QString& title, int widthChars, QString (*format)(int64_t),
                         const std::function<int64_t(int)>& value);
    static Column index(int itemCount);
};

class TableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setContent(int itemCount, std::vector<Column> columns);
    // Keeps the items that hold every word. "#12" keeps item 12.
    void setFilter(const QString& filter);
    void sort(int column, Qt::SortOrder order) override;

    [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
    [[nodiscard]] int itemAt(int row) const { return items_[static_cast<size_t>(row)]; }
    // -1 if it is filtered out, or there is no such item.
    [[nodiscard]] int rowOf(int item) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void arrange();
    void filterItems();
    void sortItems();

    std::vector<Column> columns_;
    int itemCount_ = 0;
    QString filter_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    std::vector<int> items_;         // by row
    std::vector<int> rows_;          // by item
    std::vector<QString> haystacks_; // by item, made at the first search
};

// A table that sorts, filters, copies and exports as CSV.
class Table : public QTableView {
    Q_OBJECT

public:
    explicit Table(QWidget* parent = nullptr);

    void setContent(int itemCount, std::vector<Column> columns);
    void setFilter(const QString& filter);
    // Emits no itemsChosen.
    void selectItems(const std::vector<int>& items);
    // The current one comes last.
    [[nodiscard]] const std::vector<int>& selectedItems() const { return selected_; }
    // The rows as they are filtered and sorted, with exact numbers.
    void saveCsv(const QString& path) const;
    void askToSaveCsv();

Q_SIGNALS:
    void itemsChosen(const std::vector<int>& items);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void restoreSelection();
    void fitColumns();
    void copyRows() const;

    TableModel* model_;
    std::vector<int> selected_;
    bool quiet_ = false;
};

} // namespace carina::ui
