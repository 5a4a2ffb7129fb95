#include "ui/main/welcome_page.h"

#include "ui/common/widgets.h"
#include "ui/common/words.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace carina::ui {
namespace {

constexpr qsizetype kShownFiles = 6;

QLabel* centredLabel(const QString& text, QPalette::ColorRole role) {
    QLabel* label = plainLabel(text);
    label->setAlignment(Qt::AlignCenter);
    label->setForegroundRole(role);
    return label;
}

} // namespace

WelcomePage::WelcomePage() : recent_(new QWidget), recentFiles_(new QVBoxLayout) {
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(QSize(72, 72), devicePixelRatioF()));
    QLabel* title = centredLabel(tr("Drop a model here"), QPalette::Text);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 2);
    title->setFont(large);

    auto* browse = named(new QPushButton(tr("Open a Model…")), "browse", tr("Open a model"));
    auto* sample = named(new QPushButton(tr("Try the Sample")), "sample", tr("Try the sample"));
    connect(browse, &QPushButton::clicked, this, &WelcomePage::browseRequested);
    connect(sample, &QPushButton::clicked, this, &WelcomePage::sampleRequested);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {browse, sample}) {
        button->setMinimumSize(button->sizeHint() + QSize(36, 10));
        buttons->addWidget(button);
    }
    buttons->addStretch();

    recentFiles_->setSpacing(0);
    auto* recentColumn = new QVBoxLayout(recent_);
    recentColumn->addWidget(centredLabel(tr("Recent"), QPalette::PlaceholderText));
    recentColumn->addLayout(recentFiles_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(48, 32, 48, 32);
    column->setSpacing(12);
    column->addStretch(2);
    column->addWidget(logo, 0, Qt::AlignHCenter);
    column->addWidget(title);
    column->addWidget(centredLabel(
        tr("TFLite, TOSA, a .pte, Circle, a C array, or a file that Vela compiled. Nothing leaves this computer."),
        QPalette::PlaceholderText));
    column->addSpacing(6);
    column->addLayout(buttons);
    column->addWidget(recent_, 0, Qt::AlignHCenter);
    column->addStretch(3);
}

void WelcomePage::setRecentFiles(const QStringList& paths) {
    while (const QLayoutItem* item = recentFiles_->takeAt(0)) {
        item->widget()->deleteLater();
        delete item;
    }
    for (const QString& path : paths.mid(0, kShownFiles)) {
        auto* action = new QAction(recent_);
        action->setIconText(plainMenuText(QFileInfo(path).fileName()));
        action->setToolTip(plainToolTip(path));
        connect(action, &QAction::triggered, this, [this, path] { Q_EMIT fileChosen(path); });
        QToolButton* button = toolButton(action);
        action->setParent(button);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        recentFiles_->addWidget(button);
    }
    recent_->setVisible(!paths.isEmpty());
}

void WelcomePage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ruleColour(), 2, Qt::DashLine));
    painter.drawRoundedRect(rect().adjusted(24, 24, -24, -24), 14, 14);
}

} // namespace carina::ui
