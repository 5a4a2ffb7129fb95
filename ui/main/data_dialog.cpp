#include "ui/main/data_dialog.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "workflow/choices.h"
#include "workflow/quantities.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace carina::ui {
namespace {

QString listText(const std::vector<float>& numbers) {
    QStringList parts;
    for (const float number : numbers) {
        parts << QString::number(number);
    }
    return parts.join(QStringLiteral(", "));
}

} // namespace

DataDialog::DataDialog(const samples::DataChoice& choice, bool quantizes, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout(this)), data_(addPath("dataPath", tr("Data"), choice.path, true)),
      mean_(named(new QLineEdit, "mean", tr("Mean"))), deviation_(named(new QLineEdit, "deviation", tr("Deviation"))),
      int16Percent_(named(new QSpinBox(this), "int16Share", tr("Activations in int16"))), problem_(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(quantizes ? tr("Quantize") : tr("Run on Data"));
    setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 76);
    const auto show = [this](const samples::Scaling& scaling) {
        mean_->setText(listText(scaling.mean));
        deviation_->setText(listText(scaling.deviation));
    };
    const std::vector<samples::Scaling> usual{
        {{127.5}, {127.5}}, {{0}, {255}}, {{0}, {1}}, {{123.675F, 116.28F, 103.53F}, {58.395F, 57.12F, 57.375F}}};
    auto* presets = named(new QComboBox, "scaling", tr("Scaling"));
    presets->addItems(
        {tr("Pixels from -1 to 1"), tr("Pixels from 0 to 1"), tr("As they are"), tr("As for ImageNet in PyTorch")});
    presets->setPlaceholderText(tr("Choose a usual one"));
    presets->setCurrentIndex(-1);
    connect(presets, &QComboBox::activated, this, [=](int index) { show(usual[index]); });
    if (choice.scaling) {
        show(*choice.scaling);
    }
    form_->addRow(plainLabel(tr("Scale the data as it was scaled for training. The input is (value - mean) / "
                                "deviation, and pixels run from 0 to 255.")));
    form_->addRow(tr("Scaling"), presets);
    form_->addRow(tr("Mean"), mean_);
    form_->addRow(tr("Deviation"), deviation_);
    labels_ = addPath("labels", tr("Each sample's class"), choice.labels, false);
    classNames_ = addPath("classNames", tr("Names of the classes"), choice.classNames, false);
    for (QLineEdit* field : {labels_, classNames_}) {
        field->setPlaceholderText(tr("Optional: a text file, one on each line"));
    }
    int16Percent_->setRange(0, 100);
    int16Percent_->setSingleStep(5);
    int16Percent_->setSuffix(QStringLiteral("%"));
    int16Percent_->setVisible(quantizes);
    if (quantizes) {
        form_->addRow(tr("Activations in int16"), int16Percent_);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &DataDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, inkOf(Tone::Bad));
    problem_->setPalette(colours);
    form_->addRow(problem_);
    form_->addRow(buttons);
    (choice.path.empty() ? static_cast<QWidget*>(data_) : presets)->setFocus();
}

QLineEdit* DataDialog::addPath(const char* name, const QString& title, const std::filesystem::path& path,
                               bool takesFolder) {
    auto* field = named(new QLineEdit(pathText(path)), name, title);
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    const auto addButton = [&](const QString& text, bool isFolder) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [=, this] {
            const QString picked = isFolder ? QFileDialog::getExistingDirectory(this, title, field->text())
                                            : QFileDialog::getOpenFileName(this, title, field->text());
            field->setText(picked.isEmpty() ? field->text() : picked);
        });
    };
    if (takesFolder) {
        addButton(tr("Folder…"), true);
    }
    addButton(tr("File…"), false);
    form_->addRow(title, row);
    return field;
}

void DataDialog::apply() {
    const auto numbersIn = [](const QLineEdit* field, const char* usual) {
        return workflow::parseReals(field->text().isEmpty() ? usual : field->text().toStdString());
    };
    const auto mean = numbersIn(mean_, "0");
    const auto deviation = numbersIn(deviation_, "1");
    if (!mean || !deviation || data_->text().isEmpty()) {
        problem_->setText(!mean        ? translate(mean.error())
                          : !deviation ? translate(deviation.error())
                                       : tr("Choose a file or a folder of data."));
        return;
    }
    samples::DataChoice choice{
        .path = toPath(data_->text()), .labels = toPath(labels_->text()), .classNames = toPath(classNames_->text())};
    if (!mean_->text().isEmpty() || !deviation_->text().isEmpty()) {
        choice.scaling = {*mean, *deviation};
    }
    Q_EMIT chosen(choice, int16Percent_->value() / 100.0);
    accept();
}

} // namespace carina::ui
