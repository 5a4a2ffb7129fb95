#include "ui/views/trade_off_view.h"

#include "base/arithmetic.h"
#include "ui/common/plot.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/graph/graph_painter.h"

namespace carina::ui {
namespace {

enum Mode { OneAccelerator, AllAccelerators };

QPointF positionOf(const report::SweepPoint& point) {
    return {static_cast<double>(point.sramBytes), static_cast<double>(point.cycles)};
}

QString timeText(const report::SweepPoint& point) {
    return durationText(point.settings.target.seconds(point.cycles));
}

} // namespace

TradeOffView::TradeOffView()
    : ChartView(Document::BuildPart | Document::CurvePart, "tradeOff", tr("Trade-off between SRAM and cycles")) {
    plot_->describeItem = [this](int index) {
        const report::SweepPoint& point = document().curve()[index];
        return tr("%1\n%2 of SRAM\n%3 cycles, %4")
            .arg(acceleratorText(point.settings.target.accelerator.name), bytesText(point.sramBytes),
                 countText(point.cycles), timeText(point));
    };
    plot_->chooseItem = [this](int index) { document().tryPoint(document().curve()[index]); };
    // Queued, since the table is filled anew when the settings change.
    connect(
        table_, &Table::itemsChosen, this,
        [this](const std::vector<int>& items) {
            if (!items.empty() && items.back() < countOf(document().curve())) {
                plot_->chooseItem(items.back());
            }
        },
        Qt::QueuedConnection);
}

void TradeOffView::showContent() {
    plot_->reset();
    if (document().source()->isCompiled) {
        setModes({});
        setPlaceholder(tr("This file is compiled already. Open the original model to see its other schedules."));
        return;
    }
    const report::Settings& chosen = document().chosenSettings();
    const QString accelerator = acceleratorText(chosen.target.accelerator.name);
    setModes({{OneAccelerator, tr("Your %1").arg(accelerator)},
              {AllAccelerators, tr("All sizes of the %1").arg(accelerator.section(u'-', 0, 0))}});
    if (document().build() == nullptr || document().build()->usage.npuOperators == 0) {
        setPlaceholder(document().build() == nullptr ? tr("The trade-off appears here once the model is compiled.")
                                                     : tr("Nothing in this model runs on the NPU."));
        return;
    }
    document().needCurve(mode() == AllAccelerators);
    if (document().curve().empty()) {
        setPlaceholder(document().isSweeping() ? tr("Finding every schedule…") : tr("The search did not finish."));
        return;
    }
    setPlaceholder({});
    const QString system =
        chosen.boardName.empty() ? configurationText(chosen.target.system.name) : toQt(chosen.boardName);
    summary_->setText(tr("Estimates for %1, %2, %3 MHz. Click a point to try it.")
                          .arg(system, configurationText(chosen.target.memoryMode.name),
                               realText(chosen.target.system.clockHz / 1e6)));
    drawCurves();
    listPoints();
    markCurrentBuild();
}

void TradeOffView::drawCurves() {
    constexpr std::array kHues{Hue::Purple, Hue::Orange, Hue::Green, Hue::Blue, Hue::Sky, Hue::Vermilion};
    constexpr std::array kShapes{QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangle, QCPScatterStyle::ssSquare,
                                 QCPScatterStyle::ssCircle,  QCPScatterStyle::ssDiamond,  QCPScatterStyle::ssSquare};
    const std::vector<report::SweepPoint>& curve = document().curve();
    QList<std::pair<QColor, QString>> entries;
    for (size_t index = 0; index < npu::accelerators().size(); ++index) {
        const npu::Accelerator& accelerator = npu::accelerators()[index];
        const QColor colour = colourOf(kHues[index % kHues.size()]);
        QCPGraph* graph = nullptr;
        for (const report::SweepPoint& point : curve) {
            if (point.settings.target.accelerator != accelerator) {
                continue;
            }
            if (graph == nullptr) {
                graph = plot_->addGraph();
                graph->setPen(QPen(colour, 1.5));
                graph->setLineStyle(QCPGraph::lsStepLeft);
                graph->setScatterStyle(QCPScatterStyle(kShapes[index % kShapes.size()], colour, colour, 7));
                entries.append({colour, acceleratorText(accelerator.name)});
            }
            graph->addData(positionOf(point).x(), positionOf(point).y());
        }
    }
    legend_->setEntries(entries);

    std::vector<QPointF> points(curve.size());
    std::ranges::transform(curve, points.begin(), positionOf);
    const QRectF bounds = QPolygonF(QList<QPointF>(points.begin(), points.end())).boundingRect();
    const double margin = std::max(bounds.width(), bounds.right() / 5) * 0.08;
    const double headroom = std::max(bounds.height(), bounds.bottom() / 10) * 0.15;
    plot_->setAxes(tr("SRAM"), Plot::Ticks::Bytes, tr("Cycles"), Plot::Ticks::Counts);
    plot_->setExtent({std::max(0.0, bounds.left() - margin), bounds.right() + margin},
                     {std::max(0.0, bounds.top() - headroom), bounds.bottom() + headroom});
    plot_->setPoints(std::move(points));
    if (const std::optional<int64_t> budget = document().chosenSettings().sramBytes) {
        plot_->addRule(Qt::Vertical, static_cast<double>(*budget), tr("Budget"), inkOf(Tone::Neutral));
    }
}

void TradeOffView::listPoints() {
    const auto curve = std::make_shared<const std::vector<report::SweepPoint>>(document().curve());
    table_->setContent(
        countOf(*curve),
        {{tr("NPU"), 0, [curve](int item) { return acceleratorText((*curve)[item].settings.target.accelerator.name); }},
         Column::amount(tr("SRAM"), 10, bytesText, [curve](int item) { return (*curve)[item].sramBytes; }),
         Column::amount(tr("Cycles"), 7, countText, [curve](int item) { return (*curve)[item].cycles; }),
         {tr("Time"), 9, [curve](int item) { return timeText((*curve)[item]); },
          [curve](int item) { return (*curve)[item].settings.target.seconds((*curve)[item].cycles); }}});
}

void TradeOffView::markCurrentBuild() {
    const std::vector<report::SweepPoint>& curve = document().curve();
    const report::Build& build = *document().build();
    auto current = std::ranges::find(curve, document().settings(), &report::SweepPoint::settings);
    if (current == curve.end()) {
        current = std::ranges::find_if(curve, [&](const report::SweepPoint& point) {
            return point.settings.target == build.settings.target && point.cycles == build.usage.npuCycles;
        });
    }
    if (current != curve.end()) {
        table_->selectItems({static_cast<int>(current - curve.begin())});
        plot_->setCurrentItem(static_cast<int>(current - curve.begin()));
    }
    QCPGraph* ring = plot_->addGraph();
    ring->setScatterStyle(
        QCPScatterStyle(QCPScatterStyle::ssCircle, QPen(QColor(graphThemeOf(palette()).accent), 2), Qt::NoBrush, 16));
    ring->addData(static_cast<double>(build.usage.sramBytes), static_cast<double>(build.usage.npuCycles));
}

} // namespace carina::ui
