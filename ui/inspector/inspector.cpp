#include "ui/inspector/inspector.h"

#include "base/files.h"
#include "model/archive.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/inspector/links.h"
#include "ui/inspector/sheets.h"
#include "ui/inspector/values_dialog.h"
#include "ui/views/histogram_plot.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

namespace carina::ui {
namespace {

// Shows something that the model carries, and offers to save its bytes.
void showAttachment(QWidget* parent, const QString& name, QWidget* view, const Bytes& content) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(name.left(120));
    dialog->resize(640, 520);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QPushButton* save = buttons->addButton(Inspector::tr("Save As…"), QDialogButtonBox::ActionRole);
    QObject::connect(save, &QPushButton::clicked, dialog, [=] {
        const QString path =
            askSavePath(dialog, Inspector::tr("Save As"), QFileInfo(name).fileName(), {Inspector::tr("All files (*)")});
        if (!path.isEmpty()) {
            reportFailure(dialog, [&] { writeFile(toPath(path), content.span()); });
        }
    });
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(named(view, "attachment", name));
    column->addWidget(buttons);
    dialog->show();
}

} // namespace

Inspector::Inspector()
    : DocumentView(Document::BuildPart), sheet_(named(new SheetView, "inspector", tr("Inspector"))),
      histogram_(new HistogramPlot) {
    connect(sheet_, &QTextBrowser::anchorClicked, this, &Inspector::follow);
    histogram_->setFixedHeight(fontMetrics().height() * 7);
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(sheet_, 1);
    column->addWidget(histogram_);
}

void Inspector::showContent() {
    histogram_->reset();
}

void Inspector::showSelection() {
    const GraphSelection& picked = selection().current();
    const report::Report& report = document().report();
    const int op = selection().op();
    const int scrolled = std::exchange(shown_, picked) == picked ? sheet_->verticalScrollBar()->value() : 0;
    int plotted = model::kAbsent;
    if (picked.operators.size() > 1) {
        sheet_->setSheet(operatorsSheet(report, picked.subgraph, picked.operators));
    } else if (op >= 0 && picked.npuStep >= 0) {
        sheet_->setSheet(commandSheet(report, picked.subgraph, op, picked.npuStep));
    } else if (op >= 0) {
        sheet_->setSheet(operatorSheet(report, picked.subgraph, op));
        plotted = weightsOf(*sharedSubgraph(), op);
    } else if (picked.tensor >= 0) {
        sheet_->setSheet(tensorSheet(report, picked.subgraph, picked.tensor));
        plotted = hasHistogram(sharedSubgraph()->tensor(picked.tensor)) ? picked.tensor : model::kAbsent;
    } else {
        sheet_->setSheet(modelSheet(report, picked.subgraph));
    }
    sheet_->verticalScrollBar()->setValue(scrolled);
    histogram_->setVisible(plotted != model::kAbsent);
    if (plotted != model::kAbsent) {
        histogram_->showTensor(sharedSubgraph(), plotted, analysis::ValueView::Stored);
    }
}

void Inspector::follow(const QUrl& url) {
    const Link link = Link::from(url);
    switch (link.kind) {
    case Link::Kind::Values:
        (new ValuesDialog(sharedSubgraph(), sharedSubgraph()->tensor(link.index), this))->show();
        break;
    case Link::Kind::Metadata: showMetadata(link.index); break;
    case Link::Kind::ArchiveMember: reportFailure(this, [&] { showArchiveMember(link.index); }); break;
    default: selection().select(link.location());
    }
}

void Inspector::showMetadata(int index) {
    const model::Metadata& entry = model().metadata[index];
    Sheet sheet;
    addValueTree(sheet, analysis::metadataContent(entry));
    auto* view = new SheetView;
    view->setSheet(sheet);
    showAttachment(this, toQt(entry.name), view, entry.data);
}

void Inspector::showArchiveMember(int index) {
    constexpr size_t kShownBytes = 1 << 20;
    const Bytes content = model::readArchiveMember(model().archive, static_cast<size_t>(index));
    auto* view = new QPlainTextEdit(toQt(content.text().substr(0, kShownBytes)));
    view->setReadOnly(true);
    if (content.size() > kShownBytes) {
        view->appendPlainText(tr("The rest is not shown."));
    }
    showAttachment(this, toQt(model::listArchive(model().archive)[index].name), view, content);
}

} // namespace carina::ui
