#include "ui/main/manual_window.h"
#include "ui/common/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QFile>
#include <QImageReader>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace carina::ui {
namespace {

constexpr int kPageWidth = 860;
constexpr int kPageMargin = 28;

QUrl urlOf(const QString& page) {
    return {QStringLiteral("qrc:/manual/") + page};
}

// The anchor that links to a heading use: "the-sram-figure" for "The SRAM figure".
QString anchorOf(const QString& heading) {
    static const QRegularExpression kMarks(QStringLiteral("[^\\w\\- ]"));
    return heading.toLower().remove(kMarks).replace(u' ', u'-');
}

void polishBlock(const QTextBlock& block, const QPalette& palette) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(format.headingLevel() == 1 ? 0 : 22);
        format.setBottomMargin(8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(palette.alternateBase());
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);
}

void polishTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellPadding(5);
    format.setCellSpacing(0);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat ruled = cell.format().toTableCellFormat();
        ruled.setBottomBorder(1);
        ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        ruled.setBottomBorderBrush(ruleColour());
        cell.setFormat(ruled);
    }
}

void fitPictures(const QTextBlock& block, const QUrl& page) {
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        QTextImageFormat picture = part.fragment().charFormat().toImageFormat();
        if (picture.isValid()) {
            const QSize size = QImageReader(u':' + page.resolved(picture.name()).path()).size();
            picture.setWidth(std::min(size.width(), kPageWidth - (3 * kPageMargin)));
            QTextCursor cursor(block);
            cursor.setPosition(part.fragment().position());
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.setCharFormat(picture);
            return;
        }
    }
}

} // namespace

void ManualWindow::open(QWidget* owner, const QString& page) {
    auto* window = owner->findChild<ManualWindow*>();
    window = window != nullptr ? window : new ManualWindow(owner);
    window->show();
    window->follow(urlOf(page));
    window->raise();
    window->activateWindow();
}

ManualWindow::ManualWindow(QWidget* owner)
    : QWidget(owner, Qt::Window), browser_(named(new QTextBrowser, "manualPage", tr("Manual"))) {
    setWindowTitle(tr("Manual"));
    resize(QSize(kPageWidth, 900).boundedTo(screen()->availableSize() * 0.9));
    browser_->setFrameShape(QFrame::NoFrame);
    browser_->zoomIn();
    browser_->setOpenLinks(false);
    connect(browser_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(browser_, &QTextBrowser::sourceChanged, this, &ManualWindow::polishPage);

    QAction* back = addAction(icon("back"), tr("Back"), QKeySequence::Back, browser_, &QTextBrowser::backward);
    QAction* forward =
        addAction(icon("forward"), tr("Forward"), QKeySequence::Forward, browser_, &QTextBrowser::forward);
    QAction* contents = addAction(tr("Contents"), this, [this] { follow(urlOf(QStringLiteral("README.md"))); });
    connect(browser_, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(browser_, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    auto* search = named(new QLineEdit, "manualSearch", tr("Find on this page"));
    search->setPlaceholderText(search->accessibleName());
    connect(search, &QLineEdit::returnPressed, this, [this, search] { findNext(search->text()); });
    addAction({}, QKeySequence::Find, search, qOverload<>(&QWidget::setFocus));

    QHBoxLayout* controls = controlRow();
    for (QAction* action : {back, forward, contents}) {
        controls->addWidget(toolButton(action));
    }
    controls->addStretch();
    controls->addWidget(search);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controls);
    column->addWidget(browser_);
    browser_->setFocus();
}

void ManualWindow::follow(const QUrl& link) {
    const QUrl whole = browser_->source().resolved(link);
    if (whole.scheme() != QLatin1String("qrc")) {
        QDesktopServices::openUrl(whole);
    } else if (QFile::exists(u':' + whole.path())) {
        if (const QUrl page = whole.adjusted(QUrl::RemoveFragment); page != browser_->source()) {
            browser_->setSource(page, QTextDocument::MarkdownResource);
        }
        browser_->scrollToAnchor(whole.fragment());
    }
}

// Qt reads Markdown, but gives headings no anchors and tables no air.
void ManualWindow::polishPage() {
    QTextDocument* page = browser_->document();
    QTextCursor together(page);
    together.beginEditBlock();
    page->setDocumentMargin(kPageMargin);
    for (QTextBlock block = page->begin(); block.isValid(); block = block.next()) {
        polishBlock(block, palette());
        fitPictures(block, browser_->source());
    }
    for (QTextFrame* frame : page->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            polishTable(*table);
        }
    }
    together.endEditBlock();
}

void ManualWindow::findNext(const QString& words) {
    if (!browser_->find(words)) {
        browser_->moveCursor(QTextCursor::Start);
        browser_->find(words);
    }
}

} // namespace carina::ui
