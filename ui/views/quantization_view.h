#pragma once

#include "ui/document/document_view.h"

class QComboBox;
class QLabel;

namespace carina::ui {

class ElidedLabel;
class HistogramPlot;
class Plot;
class Table;

// Every quantized tensor's real range and step. For the selected weights, it plots their values and their scales;
// otherwise the ranges of the activations through the network.
class QuantizationView : public DocumentView {
    Q_OBJECT

public:
    QuantizationView();

private:
    void showContent() override;
    void showSelection() override;
    void listTensors();
    void drawScales(const model::Quantization& quantization);
    void drawRanges(int chosenTensor);

    Table* table_;
    ElidedLabel* title_;
    QComboBox* form_;
    HistogramPlot* histogram_;
    Plot* scales_;
    Plot* ranges_;
    QLabel* placeholder_;
    std::vector<int> tensors_; // by the table's item
};

} // namespace carina::ui
