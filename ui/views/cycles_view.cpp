#include "ui/views/cycles_view.h"

#include "base/arithmetic.h"
#include "report/assess/words.h"
#include "report/render/charts.h"
#include "ui/common/plot.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/views/npu_commands.h"

#include <map>

namespace carina::ui {
namespace {

enum Mode { ByOperator, ByCommand, CpuCycles, Macs };

QColor colourOfLimit(std::optional<npu::Unit> limit) {
    return {report::colourOf(limit.value_or(npu::Unit::Mac))};
}

QString nameOf(const CyclesView::Bar& bar, const model::Model& model) {
    if (bar.command != nullptr) {
        return toQt(npu::summarise(*bar.command));
    }
    return locationText(model, {bar.subject.subgraph, bar.subject.operators.front()});
}

QString limitText(const CyclesView::Bar& bar, const report::Build* build) {
    return bar.limit ? translate(report::unitText(*bar.limit, build->settings)) : QString();
}

} // namespace

CyclesView::CyclesView() : ChartView(Document::BuildPart, "cycles", tr("Cycles")) {
    plot_->chooseItem = [this](int index) {
        chosen_ = index;
        selection().select((*bars_)[index].subject);
        showSelection();
    };
    plot_->describeItem = [this](int index) {
        const Bar& bar = (*bars_)[index];
        QStringList lines{nameOf(bar, model()),
                          exactText(bar.amount) + QStringLiteral(" (%1)").arg(percentText(share(bar.amount, total_)))};
        if (bar.limit) {
            lines << tr("Limited by: %1").arg(limitText(bar, document().build()));
        }
        return lines.join(u'\n');
    };
    connect(table_, &Table::itemsChosen, this, [this](const std::vector<int>& items) {
        if (!items.empty()) {
            plot_->chooseItem(ranking_[items.back()]);
        }
    });
}

void CyclesView::showContent() {
    const report::Build* build = document().build();
    QList<std::pair<int, QString>> modes;
    if (build != nullptr && build->usage.npuCycles > 0) {
        modes = {{ByOperator, tr("NPU cycles by operator")}, {ByCommand, tr("NPU cycles by command")}};
        // A compiled file's operators are whole networks.
        if (build->fromFile) {
            modes.swapItemsAt(0, 1);
        }
    }
    if (build != nullptr && build->usage.roughCpuCycles > 0) {
        modes.append({CpuCycles, tr("CPU cycles by operator")});
    }
    modes.append({Macs, tr("MACs by operator")});
    setModes(modes);

    chosen_ = -1;
    bars_ = std::make_shared<const std::vector<Bar>>(collectBars());
    ranking_.clear();
    total_ = 0;
    for (int index = 0; index < countOf(*bars_); ++index) {
        if (const int64_t amount = (*bars_)[index].amount; amount > 0) {
            ranking_.push_back(index);
            total_ = checkedAdd(total_, amount).value_or(INT64_MAX);
        }
    }
    std::ranges::stable_sort(ranking_, std::greater(), [this](int index) { return (*bars_)[index].amount; });

    drawBars();
    listBars();
    summarise();
    if (document().needsInputSizes()) {
        setPlaceholder(tr("Cycles and MACs appear here once the inputs have sizes."));
        return;
    }
    const QString nothing = build != nullptr && !build->hasCycles
                                ? tr("Carina cannot estimate cycles for an %1.").arg(toQt(build->acceleratorName))
                                : tr("These operators have no multiply-accumulates.");
    setPlaceholder(ranking_.empty() ? nothing : QString());
}

std::vector<CyclesView::Bar> CyclesView::collectBars() const {
    std::vector<Bar> bars;
    if (mode() == ByCommand) {
        const NpuCommands commands(document().report().build);
        for (int item = 0; item < commands.count(); ++item) {
            const NpuCommands::Entry& entry = commands.at(item);
            if (entry.timing().chargedCycles > 0) {
                bars.push_back({commands.selectionOf(item), entry.timing().chargedCycles, entry.timing().cost.limit,
                                &entry.command()});
            }
        }
        return bars;
    }
    const int subgraph = subgraphIndex();
    for (int op = 0; op < model().subgraph(subgraph).operatorCount(); ++op) {
        Bar& bar = bars.emplace_back(Bar{{.subgraph = subgraph, .operators = {op}}});
        if (mode() == Macs) {
            bar.amount = document().source()->workload.operators[subgraph][op].macs;
            continue;
        }
        const report::OperatorResult& result = document().build()->operators[subgraph][op];
        bar.amount = mode() == CpuCycles ? result.roughCpuCycles : result.cycles;
        bar.limit = mode() == CpuCycles ? std::nullopt : result.limit;
    }
    return bars;
}

void CyclesView::drawBars() {
    std::vector<Block> blocks;
    std::map<npu::Unit, int64_t> byLimit;
    for (const Bar& bar : *bars_) {
        const QColor colour = mode() == CpuCycles ? colourOf(Hue::Orange) : colourOfLimit(bar.limit);
        blocks.push_back({QRectF(countOf(blocks) - 0.45, 0, 0.9, static_cast<double>(bar.amount)), colour});
        if (bar.limit && bar.amount > 0) {
            byLimit[*bar.limit] += bar.amount;
        }
    }
    const double tallest = ranking_.empty() ? 1 : static_cast<double>((*bars_)[ranking_.front()].amount);
    plot_->reset();
    plot_->setAxes(mode() == ByCommand ? tr("Commands that take time, in order") : tr("Operator"),
                   Plot::Ticks::Integers, mode() == Macs ? tr("MACs") : tr("Cycles"), Plot::Ticks::Counts);
    plot_->setExtent(Plot::slotsFor(countOf(blocks)), {0, tallest * 1.05});
    plot_->setBlocks(std::move(blocks));

    QList<std::pair<QColor, QString>> entries;
    for (const auto& [unit, cycles] : byLimit) {
        const int percent = qRound(100 * share(cycles, total_));
        entries.append(
            {colourOfLimit(unit), limitText({.limit = unit}, document().build()) +
                                      (percent == 0 ? QStringLiteral(" <1%") : QStringLiteral(" %1%").arg(percent))});
    }
    if (!entries.isEmpty()) {
        entries.prepend({QColor(), tr("Limited by")});
    }
    legend_->setEntries(entries);
}

void CyclesView::listBars() {
    const report::Report report{document().report().source, document().report().build};
    const auto at = [bars = bars_, ranking = ranking_](int item) -> const Bar& { return (*bars)[ranking[item]]; };
    const auto shareOf = [at, total = total_](int item) { return share(at(item).amount, total); };
    std::vector<Column> columns{{mode() == ByCommand ? tr("Command") : tr("Operator"), 0,
                                 [at, report](int item) { return nameOf(at(item), *report.source->model); }},
                                Column::amount(mode() == Macs ? tr("MACs") : tr("Cycles"), 6, countText,
                                               [at](int item) { return at(item).amount; }),
                                {tr("Share"), 6, [shareOf](int item) { return percentText(shareOf(item)); }, shareOf}};
    if (mode() == ByOperator || mode() == ByCommand) {
        columns.push_back(
            {tr("Limited by"), 13, [at, report](int item) { return limitText(at(item), report.build.get()); }});
    }
    table_->setContent(countOf(ranking_), std::move(columns));
}

void CyclesView::summarise() {
    const report::Build* build = document().build();
    if (mode() == Macs) {
        summary_->setText(tr("%1 multiply-accumulates").arg(countText(total_)));
    } else if (mode() == CpuCycles) {
        summary_->setText(
            tr("Roughly %1 cycles, or %2 on the %3: good for ranking, not for timing")
                .arg(countText(total_), durationText(build->settings.cpuSeconds(total_)), toQt(build->settings.cpu)));
    } else {
        const npu::Target& target = build->settings.target;
        summary_->setText(
            tr("An estimated %1 cycles, or %2 at %3 MHz")
                .arg(countText(total_), durationText(target.seconds(total_)), realText(target.system.clockHz / 1e6)));
    }
}

void CyclesView::showSelection() {
    const GraphSelection& picked = selection().current();
    const auto isChosen = [&](int index) {
        const GraphSelection& subject = (*bars_)[index].subject;
        return !subject.operators.empty() && selection().touches({subject.subgraph, subject.operators.front()}) &&
               (subject.npuStep < 0 || subject.npuStep == picked.npuStep);
    };
    plot_->highlight(isChosen);
    auto row = chosen_ >= 0 && isChosen(chosen_) ? std::ranges::find(ranking_, chosen_)
                                                 : std::ranges::find_if(ranking_, isChosen);
    table_->selectItems(row == ranking_.end() ? std::vector<int>()
                                              : std::vector{static_cast<int>(row - ranking_.begin())});
}

} // namespace carina::ui
