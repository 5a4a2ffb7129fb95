#include "ui/boards/chooser.h"

#include <QAbstractItemView>
#include <QStandardItemModel>
#include <QStylePainter>

namespace carina::ui {

Chooser::Chooser(int longestChars) : longestChars_(longestChars) {
    setSizeAdjustPolicy(AdjustToContents);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setMaxVisibleItems(40);
}

void Chooser::addHeading(const QString& heading) {
    auto* item = new QStandardItem(heading);
    QFont bold = font();
    bold.setBold(true);
    item->setFont(bold);
    item->setFlags(Qt::NoItemFlags);
    qobject_cast<QStandardItemModel*>(model())->appendRow(item);
}

void Chooser::showPopup() {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + widthOf(3));
    QComboBox::showPopup();
}

void Chooser::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    option.currentText = fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : option.currentText,
                                                  Qt::ElideRight, field.width() - 2);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

} // namespace carina::ui
