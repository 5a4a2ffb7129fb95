#include "ui/inspector/values_dialog.h"

#include "base/arithmetic.h"
#include "base/files.h"
#include "base/result.h"
#include "model/npy.h"
#include "model/values.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>

#include <cmath>

namespace carina::ui {
namespace {

constexpr size_t kMostValues = 1'000'000;
constexpr int kWidestRow = 2048;
constexpr int kWrappedRow = 16;

// "[3, 0, 1, 0]" for an offset in row-major order.
QString positionText(const model::Shape& shape, int64_t offset) {
    QStringList indices;
    for (auto size = shape.rbegin(); size != shape.rend(); ++size) {
        indices.prepend(QString::number(offset % std::max(*size, 1)));
        offset /= std::max(*size, 1);
    }
    return u'[' + indices.join(QStringLiteral(", ")) + u']';
}

QString valueText(double value) {
    return value == std::trunc(value) && std::abs(value) < 1e15 ? QString::number(value, 'f', 0) : realText(value);
}

} // namespace

ValuesDialog::ValuesDialog(std::shared_ptr<const model::Subgraph> subgraph, model::Tensor tensor, QWidget* parent)
    : QDialog(parent), subgraph_(std::move(subgraph)), tensor_(std::move(tensor)),
      form_(named(new QComboBox, "valueForm", tr("Form of the values"))), note_(plainLabel()),
      table_(named(new Table, "values", tr("Values"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Values of %1").arg(toQt(tensor_.name).left(120)));
    resize(820, 520);

    form_->addItems({tr("As stored"), tr("Dequantized")});
    form_->setEnabled(tensor_.isQuantized() || tensor_.quantization.details.has_value());
    connect(form_, &QComboBox::currentIndexChanged, this, &ValuesDialog::showValues);
    table_->setFrameShape(QFrame::StyledPanel);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* save = buttons->addButton(tr("Export as .npy…"), QDialogButtonBox::ActionRole);
    save->setEnabled(model::hasNumericValues(tensor_));
    connect(save, &QPushButton::clicked, this, &ValuesDialog::askToSaveNpy);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* top = new QHBoxLayout;
    top->addWidget(note_, 1);
    top->addWidget(form_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(table_);
    column->addWidget(buttons);

    if (tensor_.type == model::TensorType::String) {
        showStrings();
    } else {
        showValues();
    }
}

bool ValuesDialog::canShow(const model::Tensor& tensor) {
    return !tensor.data.empty() && (tensor.type == model::TensorType::String || model::hasNumericValues(tensor));
}

void ValuesDialog::saveNpy(const QString& path) const {
    const Bytes content = showsRealValues() ? model::writeRealNpy(*subgraph_, tensor_) : model::writeNpy(tensor_);
    writeFile(toPath(path), content.span());
}

bool ValuesDialog::showsRealValues() const {
    return form_->currentIndex() == 1;
}

void ValuesDialog::showValues() {
    Result<std::vector<double>> read = attempt([this] {
        return showsRealValues() ? model::realValues(*subgraph_, tensor_, kMostValues)
                                 : model::storedValues(tensor_, kMostValues);
    });
    if (!read) {
        note_->setText(translate(read.error()));
        table_->setContent(0, {});
        return;
    }
    const auto values = std::make_shared<const std::vector<double>>(std::move(*read));
    model::Shape shape = tensor_.shape;
    if (tensor_.type == model::TensorType::Complex64 || tensor_.type == model::TensorType::Complex128) {
        shape.push_back(2);
    }
    const int last = shape.empty() ? 1 : std::max(shape.back(), 1);
    const int width = shape.size() < 2 || last > kWidestRow ? std::min(last, kWrappedRow) : last;
    const bool isNarrow =
        !showsRealValues() && model::isInteger(tensor_.type) && model::elementBits(tensor_.type) <= 16;

    std::vector<Column> columns{{tr("Position"), countOf(positionText(shape, countOf(*values) - 1)),
                                 [shape, width](int row) { return positionText(shape, int64_t{row} * width); }}};
    for (int column = 0; column < width; ++column) {
        const auto offset = [width, column](int row) { return static_cast<size_t>(row) * width + column; };
        columns.push_back(
            {QStringLiteral("+%1").arg(column), isNarrow ? 6 : 12,
             [=](int row) { return offset(row) < values->size() ? valueText((*values)[offset(row)]) : QString(); },
             [=](int row) { return offset(row) < values->size() ? (*values)[offset(row)] : std::nan(""); }});
    }
    table_->setContent(ceilDiv(countOf(*values), width), std::move(columns));

    QStringList notes{toQt(model::typeName(tensor_.type) + " " + model::shapeText(tensor_))};
    if (tensor_.sparsity) {
        notes << tr("The tensor is sparse, and is shown dense.");
    }
    if (tensor_.elementCount() > static_cast<int64_t>(kMostValues)) {
        notes << tr("The first %1 values are shown. The export has them all.").arg(exactText(kMostValues));
    }
    note_->setText(notes.join(QStringLiteral("   ")));
}

void ValuesDialog::showStrings() {
    const Result<std::vector<std::string>> read = attempt([this] { return model::stringValues(tensor_); });
    if (!read) {
        note_->setText(translate(read.error()));
        return;
    }
    table_->setContent(countOf(*read), {Column::index(countOf(*read)),
                                        {tr("Text"), 0, [strings = *read](int row) { return toQt(strings[row]); }}});
}

void ValuesDialog::askToSaveNpy() {
    const QString path =
        askSavePath(this, tr("Export Values"), QStringLiteral("tensor.npy"), {tr("NumPy array (*.npy)")});
    if (!path.isEmpty()) {
        reportFailure(this, [&] { saveNpy(path); });
    }
}

} // namespace carina::ui
