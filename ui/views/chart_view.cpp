#include "ui/views/chart_view.h"

#include "ui/common/plot.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>

namespace carina::ui {

ChartView::ChartView(int watchedParts, const char* name, const QString& title)
    : DocumentView(watchedParts), summary_(new ElidedLabel), legend_(new Legend),
      plot_(named(new Plot, QByteArray(name) + "Plot", title)),
      table_(named(new Table, QByteArray(name) + "Table", title)),
      modes_(named(new QComboBox, QByteArray(name) + "Mode", DocumentView::tr("What to show"))),
      splitter_(new QSplitter), placeholder_(placeholderLabel()) {
    summary_->setObjectName(QLatin1String(name) + QStringLiteral("Summary"));
    modes_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(modes_, &QComboBox::activated, this, [this] {
        chosenMode_ = mode();
        refresh();
    });
    splitter_->addWidget(plot_);
    splitter_->addWidget(table_);
    splitter_->setSizes({6500, 3500});

    QHBoxLayout* controls = controlRow();
    controls->addWidget(modes_);
    controls->addWidget(summary_, 1);
    controls->addWidget(legend_);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controls);
    column->addWidget(splitter_, 1);
    column->addWidget(placeholder_, 1);
    placeholder_->hide();
}

void ChartView::setModes(const QList<std::pair<int, QString>>& modes) {
    modes_->clear();
    for (const auto& [number, title] : modes) {
        modes_->addItem(title, number);
    }
    modes_->setVisible(!modes.isEmpty());
    modes_->setCurrentIndex(std::max(0, modes_->findData(chosenMode_)));
}

int ChartView::mode() const {
    return modes_->currentData().toInt();
}

void ChartView::setPlaceholder(const QString& text) {
    placeholder_->setText(text);
    placeholder_->setVisible(!text.isEmpty());
    splitter_->setVisible(text.isEmpty());
    if (!text.isEmpty()) {
        summary_->clear();
        legend_->clear();
    }
}

} // namespace carina::ui
