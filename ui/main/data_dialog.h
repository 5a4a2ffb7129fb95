#pragma once

#include "samples/data_set.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace carina::ui {

// Asks which data to use, and how it is scaled.
class DataDialog : public QDialog {
    Q_OBJECT

public:
    DataDialog(const samples::DataChoice& choice, bool quantizes, QWidget* parent);

Q_SIGNALS:
    void chosen(const carina::samples::DataChoice& choice, double int16Share);

private:
    QLineEdit* addPath(const char* name, const QString& title, const std::filesystem::path& path, bool takesFolder);
    void apply();

    QFormLayout* form_;
    QLineEdit* data_;
    QLineEdit* mean_;
    QLineEdit* deviation_;
    QLineEdit* labels_;
    QLineEdit* classNames_;
    QSpinBox* int16Percent_;
    QLabel* problem_;
};

} // namespace carina::ui
