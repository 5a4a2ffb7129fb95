#pragma once

#include "ui/document/document_view.h"

class QLabel;
class QSplitter;

namespace carina::ui {

class ElidedLabel;
class PictureBox;
class Table;

// The model on the user's samples: each with its top classes, and what the selected tensor holds for it.
class DataView : public DocumentView {
    Q_OBJECT

public:
    DataView();

private:
    void showContent() override;
    void showSelection() override;
    void listSamples();
    void showSample(int sample);
    [[nodiscard]] int selectedTensor() const;

    std::shared_ptr<const trial::Trial> trial_;
    int sample_ = 0;
    ElidedLabel* summary_;
    QLabel* placeholder_;
    QSplitter* content_;
    Table* samples_;
    PictureBox* picture_;
    Table* classes_;
    PictureBox* heatMap_;
    ElidedLabel* heatCaption_;
    BackgroundJob loading_;
    BackgroundJob drawing_;
};

} // namespace carina::ui
