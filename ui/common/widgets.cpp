#include "ui/common/widgets.h"

#include "base/files.h"
#include "base/result.h"
#include "ui/common/input_files.h"
#include "ui/common/words.h"
#include "workflow/export.h"

#include <QAccessible>
#include <QApplication>
#include <QBoxLayout>
#include <QBuffer>
#include <QFileDialog>
#include <QHelpEvent>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <QToolTip>

namespace carina::ui {
namespace {

void showFailure(QWidget* parent, const Diagnostic& failure) {
    auto* box = new QMessageBox(QMessageBox::Warning, QApplication::applicationDisplayName(), translate(failure),
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

ElidedLabel::ElidedLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {0, fontMetrics().height()};
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && sizeHint().width() > width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    const bool fits = sizeHint().width() <= width();
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

Legend::Legend(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::RichText);
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setMinimumWidth(1);
}

void Legend::setEntries(const QList<std::pair<QColor, QString>>& entries) {
    QStringList parts;
    for (const auto& [colour, meaning] : entries) {
        const QString swatch = QStringLiteral("<span style='color:%1'>■</span>&nbsp;").arg(colour.name());
        parts << (colour.isValid() ? swatch : QString()) + meaning.toHtmlEscaped();
    }
    setText(parts.join(QStringLiteral(" &nbsp; ")));
}

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), message_(plainLabel()), button_(new QPushButton) {
    named(this, "notice", tr("Message"));
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QAction(icon("close"), tr("Dismiss"), this);
    connect(dismiss, &QAction::triggered, this, &QWidget::hide);
    connect(button_, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(action_, {})();
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(38, 4, 6, 5);
    row->addWidget(message_, 1);
    row->addWidget(button_);
    row->addWidget(toolButton(dismiss));
    hide();
}

void NoticeBar::post(Tone tone, const QString& message) {
    constexpr qsizetype kLongest = 900;
    tone_ = tone;
    message_->setText(message.size() > kLongest ? message.left(kLongest) + u'…' : message);
    setAccessibleDescription(message);
    button_->hide();
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::withdraw(const QString& message) {
    if (accessibleDescription() == message) {
        hide();
    }
}

void NoticeBar::offer(const QString& title, std::function<void()> action) {
    action_ = std::move(action);
    button_->setText(title);
    button_->show();
}

QString NoticeBar::message() const {
    return isHidden() ? QString() : message_->text();
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), paperOf(tone_));
    painter.fillRect(0, height() - 1, width(), 1, ruleColour());
    iconOf(tone_).paint(&painter, QRect(11, (height() - 18) / 2, 18, 18));
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* placeholderLabel() {
    QLabel* label = plainLabel();
    label->setAlignment(Qt::AlignCenter);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setBackgroundRole(QPalette::Base);
    label->setAutoFillBackground(true);
    return label;
}

QVBoxLayout* tightColumn(QWidget* parent) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QToolButton* toolButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setAccessibleName(action->iconText());
    return button;
}

QHBoxLayout* controlRow() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(8);
    return row;
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters,
                    const QString& own) {
    QFileDialog dialog(parent, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useSuffixOf = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section(QStringLiteral("*."), 1, 1).remove(u')').trimmed());
    };
    useSuffixOf(filters.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const QString path = dialog.selectedFiles().value(0);
    if (!own.isEmpty() && QFileInfo(path) == QFileInfo(own)) {
        return own;
    }
    const Result<void> allowed = workflow::checkOutputs({toPath(path)}, InputFiles::around(parent));
    if (!allowed) {
        showFailure(parent, allowed.error());
    }
    return allowed ? path : QString();
}

void savePng(const QPixmap& picture, const QString& path) {
    QBuffer png;
    picture.save(&png, "PNG");
    writeFile(toPath(path), bytesOf(png.data().toStdString()));
}

void reportFailure(QWidget* parent, const std::function<void()>& action) {
    if (const Result<void> result = attempt(action); !result) {
        showFailure(parent, result.error());
    }
}

QAction* addNamedAction(QWidget* menu, const char* name, const QString& title, const std::function<void()>& act) {
    QAction* action = menu->addAction(title, menu, act);
    action->setObjectName(QLatin1String(name));
    return action;
}

} // namespace carina::ui
