#pragma once

#include "model/graph.h"

#include <QDialog>

#include <memory>

class QComboBox;
class QLabel;

namespace carina::ui {

class Table;

// A tensor's elements, as stored or dequantized, with a row for each run of the last dimension.
class ValuesDialog : public QDialog {
    Q_OBJECT

public:
    // `subgraph` holds the scales of blockwise quantization.
    ValuesDialog(std::shared_ptr<const model::Subgraph> subgraph, model::Tensor tensor, QWidget* parent);

    static bool canShow(const model::Tensor& tensor);
    // In the form that is shown.
    void saveNpy(const QString& path) const;

private:
    [[nodiscard]] bool showsRealValues() const;
    void showValues();
    void showStrings();
    void askToSaveNpy();

    std::shared_ptr<const model::Subgraph> subgraph_;
    model::Tensor tensor_;
    QComboBox* form_;
    QLabel* note_;
    Table* table_;
};

} // namespace carina::ui
