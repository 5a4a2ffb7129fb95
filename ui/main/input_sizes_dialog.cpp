#include "ui/main/input_sizes_dialog.h"

#include "base/arithmetic.h"
#include "base/result.h"
#include "model/open_inputs.h"
#include "report/assess/report.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace carina::ui {
namespace {

constexpr int kLargestSize = 9'999'999;
constexpr qsizetype kLongestName = 48;

// 0 where it is still open.
int sizeOf(const model::Tensor& tensor, int axis) {
    const bool isOpen =
        axis >= tensor.rank() || (axis < countOf(tensor.shapeSignature) && tensor.shapeSignature[axis] < 0);
    return isOpen ? 0 : tensor.shape[axis];
}

} // namespace

InputSizesDialog::InputSizesDialog(const report::Source& source, QWidget* parent)
    : QDialog(parent), problem_(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Input Sizes"));

    auto* inputs = new QWidget;
    auto* form = new QFormLayout(inputs);
    form->setContentsMargins({});
    for (const model::OpenInput& input : model::openInputs(*source.stored)) {
        const model::Tensor& sized = source.model->subgraph(input.subgraph).tensor(input.tensor);
        QLabel* name = plainLabel(toQt(input.name).left(kLongestName));
        name->setWordWrap(false);
        form->addRow(name, input.shape.empty() ? makeShapeField(input, sized) : makeAxisFields(input, sized));
    }
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(inputs);
    scroller->setMinimumWidth(inputs->sizeHint().width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent));

    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, inkOf(Tone::Bad));
    problem_->setPalette(colours);
    problem_->setObjectName(QStringLiteral("sizeProblem"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &InputSizesDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(tr("The model leaves these sizes open, and the NPU needs fixed ones. An image is "
                                    "batch × height × width × channels.")));
    column->addWidget(scroller, 1);
    column->addWidget(problem_);
    column->addWidget(buttons);

    const QList<QSpinBox*> fields = findChildren<QSpinBox*>();
    if (const auto empty = std::ranges::find(fields, 0, &QSpinBox::value); empty != fields.end()) {
        (*empty)->setFocus(Qt::TabFocusReason);
    }
}

QWidget* InputSizesDialog::makeAxisFields(const model::OpenInput& input, const model::Tensor& sized) {
    auto* fields = new QWidget;
    auto* row = new QHBoxLayout(fields);
    row->setContentsMargins({});
    std::vector<const QSpinBox*> byAxis(input.shape.size());
    for (int axis = 0; axis < countOf(input.shape); ++axis) {
        if (axis > 0) {
            row->addWidget(new QLabel(QStringLiteral("×")));
        }
        if (input.shape[axis] >= 0) {
            row->addWidget(new QLabel(QString::number(input.shape[axis])));
            continue;
        }
        auto* field = named(new QSpinBox, "inputSize", tr("Axis %1 of %2").arg(axis).arg(toQt(input.name)));
        field->setRange(0, kLargestSize);
        field->setSpecialValueText(QStringLiteral("?"));
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setAlignment(Qt::AlignCenter);
        field->setValue(sizeOf(sized, axis));
        row->addWidget(field);
        byAxis[axis] = field;
    }
    row->addStretch();
    readers_.emplace_back([input, byAxis] {
        model::InputShape entered{input.name, input.shape};
        for (size_t axis = 0; axis < byAxis.size(); ++axis) {
            if (byAxis[axis] != nullptr && byAxis[axis]->value() == 0) {
                fail("bad-input-shape", phrase("Axis {0} of {1} has no size yet.", axis, input.name));
            }
            entered.shape[axis] = byAxis[axis] != nullptr ? byAxis[axis]->value() : input.shape[axis];
        }
        return entered;
    });
    return fields;
}

// For an input that leaves even the number of its axes open.
QWidget* InputSizesDialog::makeShapeField(const model::OpenInput& input, const model::Tensor& sized) {
    auto* field = named(new QLineEdit, "inputShape", toQt(input.name));
    field->setPlaceholderText(QStringLiteral("1x96x96x3"));
    if (sized.rank() > 0 && !sized.hasDynamicShape()) {
        field->setText(toQt(model::shapeText(sized.shape)));
    }
    readers_.emplace_back([name = input.name, field] {
        return model::InputShape{name, model::parseInputShape(field->text().toStdString()).shape};
    });
    return field;
}

void InputSizesDialog::apply() {
    std::vector<model::InputShape> shapes;
    const Result<void> read = attempt([&] {
        for (const auto& reader : readers_) {
            shapes.push_back(reader());
        }
    });
    if (read) {
        accept();
        Q_EMIT sizesChosen(shapes);
    } else {
        problem_->setText(translate(read.error()));
    }
}

} // namespace carina::ui
