#pragma once

#include "model/input_shape.h"

#include <QDialog>

#include <functional>
#include <vector>

class QLabel;

namespace carina::model {
struct OpenInput;
}
namespace carina::report {
struct Source;
}

namespace carina::ui {

// Asks for the sizes that a model leaves open, with a field for each open axis.
class InputSizesDialog : public QDialog {
    Q_OBJECT

public:
    InputSizesDialog(const report::Source& source, QWidget* parent);

Q_SIGNALS:
    void sizesChosen(const std::vector<carina::model::InputShape>& shapes);

private:
    QWidget* makeAxisFields(const model::OpenInput& input, const model::Tensor& sized);
    QWidget* makeShapeField(const model::OpenInput& input, const model::Tensor& sized);
    void apply();

    std::vector<std::function<model::InputShape()>> readers_; // each throws a Failure for what it cannot read
    QLabel* problem_;
};

} // namespace carina::ui
