#include "ui/views/compare_view.h"

#include "base/arithmetic.h"
#include "ui/common/sheet.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "workflow/gates.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>

namespace carina::ui {
namespace {

QString arrow(const QString& before, const QString& after) {
    return before + QStringLiteral(" → ") + after;
}

QString signedText(int64_t difference, const std::function<QString(int64_t)>& format) {
    return (difference < 0 ? u'−' : u'+') + format(std::abs(difference));
}

QString signedCountText(int64_t difference) {
    return signedText(difference, countText);
}

QString changesText(const report::ComparedOperators& row) {
    if (row.before == model::kAbsent || row.after == model::kAbsent) {
        return row.before == model::kAbsent ? CompareView::tr("Added") : CompareView::tr("Removed");
    }
    QStringList parts;
    for (const analysis::Change& change : row.changes) {
        parts << translate(change.what) + QStringLiteral(": ") +
                     arrow(translate(change.before), translate(change.after));
    }
    return parts.join(QStringLiteral("; "));
}

} // namespace

CompareView::CompareView(QMenu* baselines)
    : DocumentView(Document::ComparisonPart), title_(new ElidedLabel),
      growthPercent_(named(new QSpinBox, "growth", tr("How much the SRAM, the flash and the time may grow"))),
      onlyChanges_(new QCheckBox(tr("Only changes"))),
      totals_(named(new SheetView, "comparedTotals", tr("Compared totals"))),
      table_(named(new Table, "comparison", tr("Compared operators"))), placeholder_(placeholderLabel()) {
    auto* choose = new QPushButton(tr("Compare With"));
    choose->setMenu(baselines);
    choose->setMinimumWidth(choose->sizeHint().width() + fontMetrics().height()); // Fusion crowds the arrow
    growthPercent_->setRange(-1, 1000);
    growthPercent_->setValue(growthPercent_->minimum());
    growthPercent_->setSpecialValueText(tr("May grow freely"));
    growthPercent_->setPrefix(tr("May grow by") + u' ');
    growthPercent_->setSuffix(QLocale().percent());
    growthPercent_->setToolTip(growthPercent_->accessibleName());
    connect(growthPercent_, &QSpinBox::valueChanged, this, &CompareView::refresh);
    onlyChanges_->setChecked(true);
    connect(onlyChanges_, &QCheckBox::toggled, this, &CompareView::refresh);
    connect(table_, &Table::itemsChosen, this, [this](const std::vector<int>& items) {
        if (!items.empty() && rows_[items.back()].op >= 0) {
            selection().select(rows_[items.back()]);
        }
    });
    placeholder_->setText(tr("Change a setting to see here what it changes, or choose another model to compare with."));

    QHBoxLayout* controls = controlRow();
    controls->addWidget(choose);
    controls->addWidget(title_, 1);
    controls->addWidget(growthPercent_);
    controls->addWidget(onlyChanges_);
    auto* splitter = new QSplitter;
    splitter->addWidget(totals_);
    splitter->addWidget(table_);
    splitter->setSizes({3800, 6200});
    content_ = splitter;
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controls);
    column->addWidget(content_, 1);
    column->addWidget(placeholder_, 1);
}

void CompareView::showContent() {
    const report::Comparison* comparison = document().comparison().get();
    content_->setVisible(comparison != nullptr);
    placeholder_->setVisible(comparison == nullptr);
    growthPercent_->setVisible(comparison != nullptr);
    onlyChanges_->setVisible(comparison != nullptr);
    rows_.clear();
    title_->clear();
    if (comparison != nullptr) {
        title_->setText(document().hasChosenBaseline()
                            ? arrow(toQt(comparison->nameBefore), toQt(comparison->nameAfter))
                            : arrow(tr("The compile before"), tr("this one")));
        showTotals(*comparison);
        listOperators();
    }
}

void CompareView::judgeGrowth(const report::Comparison& comparison, Sheet& sheet) const {
    if (growthPercent_->value() < 0) {
        return;
    }
    const workflow::Tolerance share{growthPercent_->value() / 100.0, true};
    const std::vector<Diagnostic> errors = workflow::checkGates(comparison, {share, share, share});
    for (const Diagnostic& error : errors) {
        sheet.callout(Tone::Bad, translate(error));
    }
    if (errors.empty()) {
        sheet.callout(Tone::Good, tr("The SRAM, the flash and the time are within the tolerance."));
    }
}

void CompareView::showTotals(const report::Comparison& comparison) {
    Sheet sheet;
    judgeGrowth(comparison, sheet);
    for (const auto* changes : {&comparison.settings, &comparison.inputsAndOutputs}) {
        for (const analysis::Change& change : *changes) {
            sheet.row(translate(change.what), arrow(translate(change.before), translate(change.after)));
        }
    }
    for (const report::ComparedTotal& total : comparison.totals) {
        const auto format = [&total](int64_t amount) { return translate(total.format(amount)); };
        if (!total.isWorthShowing) {
            continue;
        }
        if (total.before != total.after) {
            Markup value(arrow(format(total.before), format(total.after)) + u' ');
            value +=
                Markup::strong(total.before == 0 ? signedText(total.after, format) : translate(total.relativeChange()),
                               total.unit == report::ComparedTotal::Unit::Count ? Tone::Neutral
                               : total.after > total.before                     ? Tone::Warning
                                                                                : Tone::Good);
            sheet.row(translate(total.name), value);
        } else if (!onlyChanges_->isChecked()) {
            sheet.row(translate(total.name), format(total.after));
        }
    }
    if (sheet.html().isEmpty()) {
        sheet.paragraph(tr("The totals and the settings are the same."));
    }
    totals_->setSheet(sheet);
}

void CompareView::listOperators() {
    const auto comparison = document().comparison();
    auto listed = std::make_shared<std::vector<const report::ComparedOperators*>>();
    if (onlyChanges_->isChecked()) {
        *listed = comparison->differences();
    } else {
        for (const report::ComparedOperators& row : comparison->operators) {
            listed->push_back(&row);
        }
    }
    for (const report::ComparedOperators* row : *listed) {
        rows_.push_back({row->subgraph, row->after});
    }
    using Row = report::ComparedOperators;
    const auto at = [comparison, listed](int item) -> const Row& { return *(*listed)[item]; };
    const auto indexColumn = [at](const QString& title, int analysis::AlignedOperators::* side) {
        return Column{
            title, 5,
            [=](int item) { return at(item).*side < 0 ? QString() : QStringLiteral("#%1").arg(at(item).*side); },
            [=](int item) { return at(item).*side; }};
    };
    table_->setContent(countOf(*listed),
                       {indexColumn(tr("Before"), &Row::before),
                        indexColumn(tr("After"), &Row::after),
                        {tr("Type"), 19, [at](int item) { return toQt(at(item).type); }},
                        Column::amount(tr("Cycles"), 6, countText, [at](int item) { return at(item).cyclesAfter; }),
                        Column::amount(tr("Difference"), 7, signedCountText,
                                       [at](int item) { return at(item).cyclesAfter - at(item).cyclesBefore; }),
                        {tr("Changes"), 0, [at](int item) { return changesText(at(item)); }}});
}

void CompareView::showSelection() {
    const auto row = std::ranges::find_if(rows_, [this](const Location& where) { return selection().touches(where); });
    table_->selectItems(row == rows_.end() ? std::vector<int>() : std::vector{static_cast<int>(row - rows_.begin())});
}

} // namespace carina::ui
