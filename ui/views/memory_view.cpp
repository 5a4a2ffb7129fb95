#include "ui/views/memory_view.h"

#include "base/arithmetic.h"
#include "inspect/liveness.h"
#include "report/assess/peak.h"
#include "report/assess/words.h"
#include "report/render/charts.h"
#include "ui/common/plot.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"

#include <set>

namespace carina::ui {
namespace {

using compile::Allocation;
using Kind = Allocation::Kind;

enum Mode { Arena, Cache, Uncompiled };

QColor colourOfKind(Kind kind) {
    return {report::colourOf(kind)};
}

QString kindText(Kind kind) {
    switch (kind) {
    case Kind::RollingBuffer: return MemoryView::tr("Rolling buffer");
    case Kind::Temporary: return MemoryView::tr("Work buffer");
    case Kind::StagedWeights: return MemoryView::tr("Staged weights");
    case Kind::State: return MemoryView::tr("State");
    case Kind::Tensor: break;
    }
    return MemoryView::tr("Tensor");
}

} // namespace

MemoryView::MemoryView() : ChartView(Document::BuildPart, "memory", tr("Memory map")) {
    plot_->describeItem = [this](int block) { return describe(*byBlock_[block]); };
    plot_->chooseItem = [this](int block) { chooseAllocation(*byBlock_[block]); };
    connect(table_, &Table::itemsChosen, this, [this](const std::vector<int>& items) {
        if (!items.empty()) {
            chooseAllocation(*listed_[items.back()]);
        }
    });
}

void MemoryView::showContent() {
    if (document().needsInputSizes()) {
        shown_.clear();
        setModes({});
        setPlaceholder(tr("The memory map appears here once the inputs have sizes."));
        return;
    }
    plot_->reset();
    chooseMap();
    listedStep_ = -1;
    setPlaceholder(shown_.empty() ? tr("Nothing is held in this memory.") : QString());
    if (!shown_.empty()) {
        drawMap();
    }
}

void MemoryView::chooseMap() {
    const std::shared_ptr<const report::Build> build = document().report().build;
    QList<std::pair<int, QString>> modes;
    if (build && std::ranges::any_of(build->compiled.memory.allocations, &Allocation::inFastScratch)) {
        modes.append({Cache, tr("NPU cache")});
    }
    if (build && !build->compiled.memory.allocations.empty()) {
        modes.append({Arena, document().report().preview ? tr("Arena in float") : tr("Compiled arena")});
    }
    if (!document().source()->isCompiled || modes.isEmpty()) {
        modes.append({Uncompiled, tr("Without the NPU")});
    }
    setModes(modes);

    if (mode() == Uncompiled) {
        map_ = std::make_shared<compile::MemoryMap>(inspect::uncompiledMemory(model(), subgraphIndex()));
    } else {
        map_ = {build, &build->compiled.memory};
    }
    shown_.clear();
    for (const Allocation& allocation : map_->allocations) {
        if (allocation.inFastScratch == (mode() == Cache) && !allocation.pieces.empty()) {
            shown_.push_back(&allocation);
        }
    }
    peakStep_ = map_->peakStep;
    // The map's own peak is that of the SRAM. The slow arena behind a cache has another.
    if (mode() == Arena && build->compiled.fastScratchBytes > 0) {
        const std::vector<int64_t> live = inspect::sramByStep(*map_, false);
        peakStep_ = static_cast<int>(std::ranges::max_element(live) - live.begin());
    }
}

void MemoryView::drawMap() {
    std::vector<Block> blocks;
    std::set<Kind> kinds;
    bool hasPadding = false;
    byBlock_.clear();
    topBytes_ = 0;
    const QColor paddingColour = colourOf(Hue::Grey);
    for (const Allocation* allocation : shown_) {
        kinds.insert(allocation->kind);
        // Neighbours of one kind differ a little in shade, or two staircases would read as one.
        const double shade = 0.12 * static_cast<double>((allocation - map_->allocations.data()) % 3);
        const QColor colour = blend(colourOfKind(allocation->kind), Qt::white, shade);
        const double paddingShare = share(allocation->paddingBytes, allocation->sizeBytes);
        for (const plan::Piece& piece : allocation->pieces) {
            const int64_t address = allocation->address + piece.offset;
            topBytes_ = std::max(topBytes_, address + piece.sizeBytes);
            QRectF area(piece.begin, static_cast<double>(address), piece.end - piece.begin,
                        static_cast<double>(piece.sizeBytes));
            blocks.push_back({area, colour});
            if (paddingShare > 0) {
                hasPadding = true;
                area.setTop(area.bottom() - area.height() * paddingShare);
                blocks.push_back({area, paddingColour});
            }
        }
        byBlock_.resize(blocks.size(), allocation);
    }
    plot_->setAxes(mode() == Uncompiled ? tr("Operator") : tr("Step: an NPU operation or a CPU operator"),
                   Plot::Ticks::Integers, tr("Address"), Plot::Ticks::Bytes);
    plot_->setBlocks(std::move(blocks));
    drawLimits();

    QList<std::pair<QColor, QString>> entries;
    for (const Kind kind : kinds) {
        entries.append({colourOfKind(kind), kindText(kind)});
    }
    if (hasPadding) {
        entries.append({paddingColour, tr("Padding")});
    }
    legend_->setEntries(entries);
}

void MemoryView::drawLimits() {
    const report::Build* build = document().build();
    std::optional<int64_t> roomBytes;
    if (mode() != Uncompiled && (mode() == Cache) == build->settings.target.hasFastScratch()) {
        roomBytes = report::roomForBuffers(*build);
    }
    // A budget far above the map would squash it.
    if (roomBytes && *roomBytes > 2 * topBytes_) {
        roomBytes.reset();
    }
    plot_->setExtent({0, static_cast<double>(std::max(1, countOf(map_->steps)))},
                     {0, 1.16 * static_cast<double>(std::max(topBytes_, roomBytes.value_or(0)))});
    plot_->addRule(Qt::Vertical, peakStep_ + 0.5, tr("Peak"), inkOf(Tone::Neutral));
    if (roomBytes) {
        plot_->addRule(Qt::Horizontal, static_cast<double>(*roomBytes),
                       tr("Limit for these buffers: %1").arg(bytesText(*roomBytes)),
                       inkOf(*roomBytes < topBytes_ ? Tone::Bad : Tone::Good));
    }
}

void MemoryView::showSelection() {
    if (shown_.empty()) {
        return;
    }
    const model::Subgraph& subgraph = model().subgraph(subgraphIndex());
    std::set<int> operands;
    for (const int op : selection().current().operators) {
        operands.insert(subgraph.op(op).inputs.begin(), subgraph.op(op).inputs.end());
        operands.insert(subgraph.op(op).outputs.begin(), subgraph.op(op).outputs.end());
    }
    operands.erase(model::kAbsent);
    plot_->highlight([&](int block) {
        const Location& source = byBlock_[block]->source;
        // In a compiled file nearly every buffer is the one NPU operator's, and marking them all says nothing.
        const bool isTelling = source.tensor >= 0 || !document().source()->isCompiled;
        return (isTelling && selection().touches(source)) ||
               (source.subgraph == subgraphIndex() && operands.contains(source.tensor));
    });

    // The list stays put while the user picks from it.
    if (!table_->hasFocus() || listedStep_ < 0) {
        const auto step =
            std::ranges::find_if(map_->steps, [this](const auto& s) { return selection().touches(s.source); });
        const bool atPeak = step == map_->steps.end() ||
                            (peakStep_ < countOf(map_->steps) && selection().touches(map_->steps[peakStep_].source));
        listLiveBuffers(atPeak ? peakStep_ : static_cast<int>(step - map_->steps.begin()));
        const auto chosen = std::ranges::find_if(
            listed_, [this](const auto* a) { return selection().touches({a->source.subgraph, -1, a->source.tensor}); });
        table_->selectItems(chosen == listed_.end() ? std::vector<int>()
                                                    : std::vector{static_cast<int>(chosen - listed_.begin())});
    }
}

void MemoryView::listLiveBuffers(int step) {
    if (std::exchange(listedStep_, step) == step) {
        return;
    }
    const auto liveBytes = [step](const Allocation* allocation) { return inspect::liveBytes(*allocation, step); };
    listed_.clear();
    int64_t totalBytes = 0;
    for (const Allocation* allocation : shown_) {
        if (const int64_t sizeBytes = liveBytes(allocation); sizeBytes > 0) {
            listed_.push_back(allocation);
            totalBytes += sizeBytes;
        }
    }
    std::ranges::stable_sort(listed_, std::greater(), liveBytes);

    const auto at = [map = map_, listed = listed_](int item) { return listed[item]; };
    const auto name = [at, model = document().source()->model](int item) {
        return translate(report::allocationText(*model, *at(item)));
    };
    table_->setContent(
        countOf(listed_),
        {{step == peakStep_ ? tr("Live at the peak") : tr("Live at step %1").arg(step), 0, name},
         Column::amount(tr("In use"), 9, bytesText, [=](int item) { return liveBytes(at(item)); }),
         Column::amount(tr("Padding"), 8, bytesText, [at](int item) { return at(item)->paddingBytes; })});
    const QString inUse = bytesText(totalBytes);
    if (step != peakStep_) {
        summary_->setText(tr("%1 planned; %2 live in %3").arg(bytesText(topBytes_), inUse, stepText(step)));
    } else if (totalBytes < topBytes_) {
        summary_->setText(tr("%1 planned: %2 live at the peak, and %3 of gaps. The peak is in %4")
                              .arg(bytesText(topBytes_), inUse, bytesText(topBytes_ - totalBytes), stepText(step)));
    } else {
        summary_->setText(tr("%1 live at the peak, in %2").arg(inUse, stepText(step)));
    }
}

void MemoryView::chooseAllocation(const Allocation& allocation) {
    const Location& source = allocation.source;
    selection().select(source.tensor >= 0 ? Location{source.subgraph, -1, source.tensor} : source);
}

QString MemoryView::describe(const Allocation& allocation) const {
    const int first = std::ranges::min(allocation.pieces, {}, &plan::Piece::begin).begin;
    const int last = std::ranges::max(allocation.pieces, {}, &plan::Piece::end).end - 1;
    QStringList lines{
        translate(report::allocationText(model(), allocation)),
        tr("%1: %2 at offset %3")
            .arg(kindText(allocation.kind), bytesText(allocation.sizeBytes), exactText(allocation.address)),
        tr("From %1").arg(stepText(first)), tr("Until %1").arg(stepText(last))};
    if (allocation.paddingBytes > 0) {
        lines << tr("%1 of it pads channels to a multiple of 16").arg(bytesText(allocation.paddingBytes));
    }
    return lines.join(u'\n');
}

QString MemoryView::stepText(int index) const {
    const compile::MemoryStep step =
        index >= 0 && index < countOf(map_->steps) ? map_->steps[index] : compile::MemoryStep{};
    QString label = locationText(model(), step.source);
    if (label.isEmpty()) {
        return tr("step %1").arg(index);
    }
    if (step.rowCount >= step.totalRows) {
        return label;
    }
    if (step.rowCount == 1) {
        return tr("%1, row %2 of %3").arg(label, exactText(step.firstRow), exactText(step.totalRows));
    }
    return tr("%1, rows %2 to %3 of %4")
        .arg(label, exactText(step.firstRow), exactText(step.firstRow + step.rowCount - 1), exactText(step.totalRows));
}

} // namespace carina::ui
