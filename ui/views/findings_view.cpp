#include "ui/views/findings_view.h"

#include "base/arithmetic.h"
#include "report/assess/data_words.h"
#include "report/assess/findings.h"
#include "report/assess/words.h"
#include "report/render/tables.h"
#include "ui/common/input_files.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/inspector/links.h"
#include "ui/inspector/values_dialog.h"
#include "workflow/export.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>
#include <QSplitter>

namespace carina::ui {

namespace {

bool asksForSizes(const report::Finding& finding) {
    return finding.code == "open-shape";
}

// Short enough for a cell; the details have the whole sentence.
QString effectText(const report::Saving& saving, const report::Settings& settings) {
    if (report::savingText(saving).empty()) {
        return {};
    }
    QStringList parts;
    if (saving.makesItFit) {
        parts << FindingsView::tr("Fits");
    }
    if (saving.sramBytes != 0) {
        parts << (saving.sramBytes > 0 ? u'−' : u'+') + bytesText(std::abs(saving.sramBytes));
    }
    if (const double seconds = settings.target.seconds(saving.npuCycles) + settings.cpuSeconds(saving.roughCpuCycles);
        seconds != 0) {
        parts << (seconds > 0 ? u'−' : u'+') + durationText(std::abs(seconds));
    }
    return parts.join(QStringLiteral(", "));
}

} // namespace

Tone toneOf(const report::Verdict& verdict) {
    switch (verdict.kind) {
    case report::Verdict::Kind::Fits: return Tone::Good;
    case report::Verdict::Kind::NoBudget: return Tone::Neutral;
    default: return Tone::Bad;
    }
}

Tone toneOf(const simulate::Verification& verification, const report::Build* build) {
    if (verification.outcome == simulate::Outcome::Unchecked) {
        return Tone::Warning;
    }
    if (!verification.passed()) {
        return Tone::Bad;
    }
    return build != nullptr && build->verdict.kind == report::Verdict::Kind::CannotRun ? Tone::Neutral : Tone::Good;
}

FindingsView::FindingsView()
    : DocumentView(Document::BuildPart | Document::ChecksPart), table_(named(new Table, "findings", tr("Findings"))),
      details_(named(new SheetView, "findingDetails", tr("Details of the finding"))), action_(new QPushButton),
      placeholder_(placeholderLabel()) {
    placeholder_->setText(tr("Nothing wrong was found in this model."));
    action_->setObjectName(QStringLiteral("followAdvice"));
    connect(action_, &QPushButton::clicked, this, &FindingsView::act);
    connect(details_, &QTextBrowser::anchorClicked, this, &FindingsView::follow);
    connect(table_, &Table::itemsChosen, this, [this](const std::vector<int>& items) {
        if (!items.empty()) {
            showDetails(items.back());
            selection().select((*entries_)[items.back()].finding.where);
        }
    });

    auto* right = new QWidget;
    right->setBackgroundRole(QPalette::Base);
    right->setAutoFillBackground(true);
    QHBoxLayout* buttons = controlRow();
    buttons->addWidget(action_, 0, Qt::AlignLeft);
    QVBoxLayout* rightColumn = tightColumn(right);
    rightColumn->addWidget(details_);
    rightColumn->addLayout(buttons);
    auto* splitter = new QSplitter;
    splitter->addWidget(table_);
    splitter->addWidget(right);
    splitter->setSizes({6400, 3600});
    content_ = splitter;
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(content_);
    column->addWidget(placeholder_);
}

int FindingsView::countRows(const Document& document) {
    return countOf(collectEntries(document));
}

// It leads to what causes the verdict: the operators that cannot run, or else the peak.
FindingsView::Entry FindingsView::verdictEntry(const report::Report& report) {
    const report::Verdict& verdict = report.build->verdict;
    report::Finding finding{{.message = phrase("{0}. {1}", verdict.label, verdict.headline)}};
    if (verdict.kind == report::Verdict::Kind::CannotRun) {
        finding.related = report::operatorsWithoutKernel(*report.source, *report.build);
    } else if (verdict.overSram || !verdict.overFlash) {
        finding.related = verdict.peakTensors;
        finding.related.insert(finding.related.begin(), verdict.peakOperator);
    }
    finding.where = finding.related.empty() ? Location() : finding.related.front();
    return {Entry::Kind::Verdict, toneOf(verdict), std::move(finding)};
}

std::vector<FindingsView::Entry> FindingsView::collectEntries(const Document& document) {
    const report::Report& report = document.report();
    std::vector<Entry> entries;
    const std::optional<Diagnostic>& failure = document.buildFailure();
    if (failure) {
        entries.push_back({Entry::Kind::Verdict, Tone::Bad, {*failure}});
    }
    if (report.preview) {
        entries.push_back({Entry::Kind::Finding,
                           toneOf(report.preview->verdict),
                           {{.message = report::previewText(*report.preview)}}});
    } else if (report.build) {
        entries.push_back(verdictEntry(report));
    }
    if (const std::optional<simulate::Verification>& verification = report.verification) {
        // A compiled file's difference is located in its original, which is not this model.
        const Location where = report.source->isCompiled ? Location{} : verification->firstDifference;
        entries.push_back({Entry::Kind::Verification,
                           toneOf(*verification, report.build.get()),
                           {{.message = verification->summary, .where = where}}});
    }
    for (report::Finding& finding : report::condensedFindings(report)) {
        const bool isListed =
            failure ? finding.message.english() == failure->message.english()
                    : report.build && finding.remedy.empty() && report::isStatedBy(report.build->verdict, finding);
        if (!isListed) {
            entries.push_back({Entry::Kind::Finding, toneOf(finding.severity), std::move(finding)});
        }
    }
    return entries;
}

void FindingsView::showContent() {
    // Verification and advice arrive while the user reads, and must not take the page away.
    const std::string shown =
        entries_ && current_ < countOf(*entries_) ? (*entries_)[current_].finding.message.english() : "";
    const auto entries = entries_ = std::make_shared<const std::vector<Entry>>(collectEntries(document()));
    content_->setVisible(!entries->empty());
    placeholder_->setVisible(entries->empty());

    const auto effect = [entries, settings = document().settings()](int item) {
        return effectText((*entries)[item].finding.saving, settings);
    };
    std::vector<Column> columns{{tr("Finding"),
                                 0,
                                 [entries](int item) { return translate((*entries)[item].finding.message); },
                                 {},
                                 [entries](int item) { return iconOf((*entries)[item].tone); }}};
    int effectChars = 0;
    for (int item = 0; item < countOf(*entries); ++item) {
        effectChars = std::max(effectChars, countOf(effect(item)));
    }
    if (effectChars > 0) {
        columns.push_back({tr("SRAM and time"), effectChars, effect});
    }
    table_->setContent(countOf(*entries), std::move(columns));
    if (!entries->empty()) {
        const auto same =
            std::ranges::find(*entries, shown, [](const Entry& entry) { return entry.finding.message.english(); });
        showDetails(same == entries->end() ? 0 : static_cast<int>(same - entries->begin()));
    }
    if (awaitsVerification_) {
        showVerification();
    }
}

void FindingsView::showSelection() {
    const auto isAboutSelection = [this](const Entry& entry) {
        return selection().touches(entry.finding.where) ||
               std::ranges::any_of(entry.finding.related,
                                   [this](const Location& where) { return selection().touches(where); });
    };
    if (entries_->empty() || table_->hasFocus() || details_->hasFocus() || isAboutSelection((*entries_)[current_])) {
        return;
    }
    if (const auto found = std::ranges::find_if(*entries_, isAboutSelection); found != entries_->end()) {
        showDetails(static_cast<int>(found - entries_->begin()));
    }
}

void FindingsView::showVerdict() {
    // While a tab is still opening, the entries are those of the tab before.
    if (entries_ && !entries_->empty() && document().source() != nullptr) {
        showDetails(0);
        table_->setFocus();
    }
}

void FindingsView::showFix() {
    const auto fix =
        std::ranges::find_if(*entries_, [](const Entry& entry) { return entry.finding.saving.makesItFit; });
    if (fix != entries_->end()) {
        showDetails(static_cast<int>(fix - entries_->begin()));
        selection().select(fix->finding.where);
        action_->setFocus();
    }
}

void FindingsView::showVerification() {
    awaitsVerification_ = document().isVerifying();
    if (!entries_) {
        return;
    }
    if (const auto found = std::ranges::find(*entries_, Entry::Kind::Verification, &Entry::kind);
        found != entries_->end()) {
        showDetails(static_cast<int>(found - entries_->begin()));
        table_->setFocus();
    }
}

void FindingsView::showDetails(int item) {
    current_ = item;
    table_->selectItems({item});
    const Entry& entry = (*entries_)[item];
    const report::Finding& finding = entry.finding;
    Sheet sheet;
    sheet.paragraph(entry.kind == Entry::Kind::Finding ? Markup(translate(finding.message))
                                                       : Markup::strong(translate(finding.message), entry.tone));
    const std::vector<Location> places = finding.related.empty() ? std::vector{finding.where} : finding.related;
    if (entry.kind == Entry::Kind::Verdict && document().build() != nullptr) {
        const report::Verdict& verdict = document().build()->verdict;
        for (const Text& sentence : verdict.explanation) {
            sheet.paragraph(translate(sentence));
        }
    } else if (entry.kind == Entry::Kind::Verification) {
        describeVerification(sheet);
    }
    if (asksForSizes(finding)) {
        sheet.callout(Tone::Neutral, tr("Give the size that the application will use."));
    } else if (!finding.remedy.empty()) {
        sheet.callout(Tone::Neutral, translate(finding.remedy));
    }
    sheet.paragraph(translate(report::savingText(finding.saving)));
    const bool isAtPeak = entry.kind == Entry::Kind::Verdict && document().build() != nullptr &&
                          document().build()->verdict.kind != report::Verdict::Kind::CannotRun;
    sheet.section(isAtPeak ? tr("At the peak") : tr("Where"));
    sheet.paragraph(linksTo(model(), places));
    details_->setSheet(sheet);

    const bool savesOutputs =
        entry.kind == Entry::Kind::Verification && !document().report().verification->outputs.empty();
    action_->setVisible(finding.edit || finding.settings || savesOutputs || asksForSizes(finding));
    action_->setText(asksForSizes(finding) ? tr("Set Input Sizes…")
                     : savesOutputs        ? tr("Save Outputs…")
                     : finding.edit        ? tr("Apply and Save As…")
                                           : tr("Apply"));
}

void FindingsView::describeVerification(Sheet& sheet) const {
    const simulate::Verification& verification = *document().report().verification;
    for (const auto* diagnostics : {&verification.findings, &verification.leftOut}) {
        for (const Diagnostic& diagnostic : std::span(*diagnostics).first(std::min(diagnostics->size(), kMostLinks))) {
            sheet.paragraph(translate(diagnostic));
        }
    }
    sheet.section(tr("Simulated outputs"));
    for (int index = 0; index < countOf(verification.outputs); ++index) {
        const model::Tensor& output = verification.outputs[index];
        const QString form = toQt(model::typeName(output.type) + " " + model::shapeText(output));
        sheet.row(toQt(output.name), ValuesDialog::canShow(output) ? Link{Link::Kind::Output, 0, index}.labelled(form)
                                                                   : Markup::muted(form));
    }
}

void FindingsView::follow(const QUrl& url) {
    const Link link = Link::from(url);
    if (link.kind == Link::Kind::Output) {
        (new ValuesDialog(sharedSubgraph(), document().report().verification->outputs[link.index], this))->show();
    } else {
        selection().select(link.location());
    }
}

void FindingsView::act() {
    const report::Finding finding = (*entries_)[current_].finding;
    if (finding.edit) {
        Q_EMIT editRequested(*finding.edit, finding.settings);
    } else if (finding.settings) {
        Q_EMIT settingsRequested(*finding.settings);
    } else if (asksForSizes(finding)) {
        Q_EMIT sizesRequested();
    } else {
        askToSaveOutputs();
    }
}

void FindingsView::askToSaveOutputs() {
    const simulate::Verification verification = *document().report().verification;
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Save Outputs"));
    if (folder.isEmpty()) {
        return;
    }
    const Result<workflow::Paths> saved = workflow::saveOutputs(verification, toPath(folder), InputFiles::around(this));
    Q_EMIT document().notice(saved ? Tone::Good : Tone::Bad,
                             saved ? tr("Saved the outputs in %1.").arg(folder) : translate(saved.error()));
}

} // namespace carina::ui
