// The report's two charts, as SVG that browsers and Qt's renderer both draw.

#include "report/render/charts.h"
#include "base/arithmetic.h"
#include "inspect/liveness.h"
#include "layout/theme.h"
#include "model/operator_table.h"
#include "report/assess/peak.h"
#include "report/assess/words.h"
#include "report/render/plain_text.h"
#include "report/render/templates.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <set>

namespace carina::report {
namespace {

constexpr const char* kLabelColour = "#5b6570";
constexpr const char* kAlertColour = "#c94f00";

// A plot whose axes both start at 0.
class Chart {
public:
    Chart(double xExtent, double yExtent) : xExtent_(xExtent), yExtent_(yExtent * kHeadroom) {}

    void addGrid(int64_t spacing, Text (*format)(int64_t)) {
        for (int64_t value = 0; static_cast<double>(value) <= yExtent_; value += spacing) {
            const double y = toY(static_cast<double>(value));
            fields_.lists["grid"].push_back({{{"path", fmt::format("M{} {:.1f}H{}", kLeft, y, kRight)}}});
            addLabel(kLeft - 8, y + 4, "end", format(value).english());
        }
    }

    // Numbers the cells of the horizontal axis.
    void addAxis(const char* title) {
        const int64_t spacing = decimalSpacing(xExtent_ / 2);
        for (int64_t value = 0; static_cast<double>(value) < xExtent_; value += spacing) {
            addLabel(toX(static_cast<double>(value) + 0.5), kBottom + 16, "middle", std::to_string(value));
        }
        addLabel((kLeft + kRight) / 2, kBottom + 34, "middle", title);
    }

    // Part of a path. Empty when another already covers the same pixels, which bounds the size of the page.
    std::string rectangle(double fromX, double toXValue, double fromY, double toYValue) {
        const double left = toX(fromX);
        const double top = toY(toYValue);
        const double width = toX(toXValue) - left;
        const double height = toY(fromY) - top;
        const bool isTiny = width < 1 || height < 1;
        const auto cell = [](double pixels) { return std::lround(pixels / 2); };
        if (isTiny && !covered_.insert({cell(left), cell(top), cell(width), cell(height)}).second) {
            return {};
        }
        return fmt::format("M{0:.1f} {1:.1f}h{2:.1f}v{3:.1f}h-{2:.1f}z", left, top, std::max(width, 0.7),
                           std::max(height, 0.7));
    }

    void addShape(std::string path, layout::Rgb series, const std::string& seriesName, const std::string& tip,
                  bool outlined) {
        if (!path.empty()) {
            legend_[series] = seriesName;
            addPath(std::move(path), series, printable(tip), outlined);
        }
    }

    void addLevel(double value, const std::string& name) {
        addRule(fmt::format("M{} {:.1f}H{}", kLeft, toY(value), kRight), kAlertColour);
        addLabel(kRight, toY(value) - 5, "end", name, kAlertColour);
    }

    void addMarker(double value, const std::string& name) {
        addRule(fmt::format("M{:.1f} {}V{}", toX(value), kTop, kBottom), "#1d2329");
        const bool onLeft = value < xExtent_ / 2;
        addLabel(toX(value), kTop - 5, onLeft ? "start" : "end", name, "#1d2329");
    }

    std::string finish() {
        constexpr double kLetterWidth = 7;
        double x = kLeft;
        for (const auto& [series, name] : legend_) {
            addPath(fmt::format("M{} 6h12v12h-12z", x), series, "", false);
            addLabel(x + 17, 16, "start", name);
            x += 36 + (kLetterWidth * static_cast<double>(name.size()));
        }
        fields_.values = {{"width", fmt::to_string(kRight + 12)}, {"height", fmt::to_string(kBottom + 42)}};
        return fillTemplate("chart.svg", fields_);
    }

    // 1, 2 or 5 times a power of ten, for about five divisions.
    static int64_t decimalSpacing(double extent) {
        for (int64_t power = 1;; power *= 10) {
            for (const int64_t spacing : {power, 2 * power, 5 * power}) {
                if (static_cast<double>(spacing) * 6 >= extent) {
                    return spacing;
                }
            }
        }
    }

private:
    static constexpr double kLeft = 72;
    static constexpr double kRight = 948;
    static constexpr double kTop = 44;
    static constexpr double kBottom = 300;
    static constexpr double kHeadroom = 1.08;

    [[nodiscard]] double toX(double value) const { return kLeft + ((kRight - kLeft) * value / xExtent_); }
    [[nodiscard]] double toY(double value) const { return kBottom - ((kBottom - kTop) * value / yExtent_); }

    void addPath(std::string path, layout::Rgb series, const std::string& tip, bool outlined) {
        fields_.lists["shapes"].push_back({{{"path", std::move(path)},
                                            {"colour", fmt::format("#{:06x}", series)},
                                            {"outline", outlined ? "0.6" : "0"},
                                            {"tip", tip}}});
    }
    void addRule(std::string path, const char* colour) {
        fields_.lists["rules"].push_back({{{"path", std::move(path)}, {"colour", colour}}});
    }
    void addLabel(double x, double y, const char* anchor, const std::string& text, const char* colour = kLabelColour) {
        fields_.lists["labels"].push_back({{{"x", fmt::format("{:.1f}", x)},
                                            {"y", fmt::format("{:.1f}", y)},
                                            {"anchor", anchor},
                                            {"colour", colour},
                                            {"text", text}}});
    }

    double xExtent_;
    double yExtent_;
    Fields fields_;
    std::map<layout::Rgb, std::string> legend_;
    std::set<std::array<long, 4>> covered_;
};

std::string drawMemory(const model::Model& model, const compile::MemoryMap& memory, bool inCache,
                       std::optional<int64_t> budgetBytes, const char* axisTitle) {
    constexpr std::array kKindNames{"Tensor", "Rolling buffer", "Work buffer", "Staged weights", "State"};
    constexpr size_t kMostOutlinedSteps = 200;
    int64_t topBytes = 0;
    for (const compile::Allocation& allocation : memory.allocations) {
        if (allocation.inFastScratch == inCache) {
            topBytes = std::max(topBytes, allocation.address + allocation.sizeBytes);
        }
    }
    if (topBytes == 0 || memory.steps.empty()) {
        return {};
    }
    // A far higher budget would squash the map.
    const bool showsBudget = budgetBytes && *budgetBytes <= 2 * topBytes;
    topBytes = std::max(topBytes, showsBudget ? *budgetBytes : 0);

    Chart chart(static_cast<double>(memory.steps.size()), static_cast<double>(topBytes));
    chart.addGrid(static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(topBytes) / 6)), formatBytes);
    chart.addAxis(axisTitle);
    for (const compile::Allocation& allocation : memory.allocations) {
        if (allocation.inFastScratch != inCache) {
            continue;
        }
        std::string path;
        for (const plan::Piece& piece : allocation.pieces) {
            const auto start = static_cast<double>(allocation.address + piece.offset);
            path += chart.rectangle(piece.begin, piece.end, start, start + static_cast<double>(piece.sizeBytes));
        }
        const auto kind = static_cast<size_t>(allocation.kind);
        chart.addShape(std::move(path), colourOf(allocation.kind), kKindNames.at(kind),
                       formatBytes(allocation.sizeBytes).english() + ": " + allocationText(model, allocation).english(),
                       allocation.pieces.size() == 1 && memory.steps.size() <= kMostOutlinedSteps);
    }
    chart.addMarker(memory.peakStep + 0.5, "Peak: " + formatBytes(memory.peakLiveBytes).english() + " in use");
    if (showsBudget) {
        chart.addLevel(static_cast<double>(*budgetBytes),
                       "Limit for these buffers: " + formatBytes(*budgetBytes).english());
    }
    return chart.finish();
}

struct Bar {
    std::string name;
    int64_t cycles = 0;
    npu::Unit limit = npu::Unit::Latency;
};

std::vector<Bar> operatorBars(const model::Model& model, const Build& build) {
    std::vector<Bar> bars;
    for (int s = 0; s < model.subgraphCount(); ++s) {
        for (const OperatorResult& result : build.operators[s]) {
            bars.push_back({model::operatorLabel(model.subgraph(s), result.placement.op), result.cycles,
                            result.limit.value_or(npu::Unit::Latency)});
        }
    }
    return bars;
}

// The time that an operation waits for a transfer counts towards it.
std::vector<Bar> operationBars(const Build& build) {
    std::vector<Bar> bars;
    for (const compile::TimedCall& call : build.compiled.calls) {
        Bar waiting;
        for (size_t i = 0; i < call.timeline.entries.size(); ++i) {
            const npu::TimelineEntry& entry = call.timeline.entries[i];
            waiting.limit = entry.chargedCycles > waiting.cycles ? entry.cost.limit : waiting.limit;
            waiting.cycles += entry.chargedCycles;
            if (std::holds_alternative<npu::Operation>(call.stream[i])) {
                waiting.name = npu::summarise(call.stream[i]);
                bars.push_back(std::exchange(waiting, {}));
            }
        }
    }
    return bars;
}

} // namespace

// Okabe and Ito's colours, which colour-blind eyes tell apart.
layout::Rgb colourOf(compile::Allocation::Kind kind) {
    return std::array<layout::Rgb, 5>{0x0072b2, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9}.at(static_cast<size_t>(kind));
}

layout::Rgb colourOf(npu::Unit limit) {
    return std::array<layout::Rgb, 6>{0x0072b2, 0xcc79a7, 0x009e73, 0x56b4e9, 0xd55e00, 0x8d949c}.at(
        static_cast<size_t>(limit));
}

std::string memorySvg(const Report& report) {
    const model::Model& model = *report.source->model;
    if (!report.build) {
        return drawMemory(model, inspect::uncompiledMemory(model, 0), false, std::nullopt, "Operator");
    }
    const Build& build = *report.build;
    const bool inCache = build.compiled.fastScratchBytes > 0;
    const bool showsSram = inCache == build.settings.target.hasFastScratch();
    return drawMemory(model, build.compiled.memory, inCache, showsSram ? roomForBuffers(build) : std::nullopt,
                      "Step: an NPU operation or a CPU operator");
}

std::string cyclesSvg(const Report& report) {
    if (!report.build || report.build->usage.npuCycles == 0) {
        return {};
    }
    const Build& build = *report.build;
    const std::vector<Bar> bars = build.fromFile ? operationBars(build) : operatorBars(*report.source->model, build);
    int64_t most = 1;
    for (const Bar& bar : bars) {
        most = std::max(most, bar.cycles);
    }
    Chart chart(std::max(1, countOf(bars)), static_cast<double>(most));
    chart.addGrid(Chart::decimalSpacing(static_cast<double>(most)), formatCount);
    chart.addAxis(build.fromFile ? "NPU operation, coloured by what limits it"
                                 : "Operator, coloured by what limits it");
    for (int i = 0; i < countOf(bars); ++i) {
        if (const Bar& bar = bars[i]; bar.cycles > 0) {
            chart.addShape(chart.rectangle(i + 0.1, i + 0.9, 0, static_cast<double>(bar.cycles)), colourOf(bar.limit),
                           unitText(bar.limit, build.settings).english(),
                           fmt::format("{}: {} cycles", bar.name, formatCount(bar.cycles).english()), false);
        }
    }
    return chart.finish();
}

layout::Overlay placementOverlay(const Build& build) {
    layout::Overlay overlay{.legend = {{layout::kNpuColour, "NPU"}, {layout::kCpuColour, "CPU"}}};
    for (const std::vector<OperatorResult>& results : build.operators) {
        std::vector<layout::Mark>& marks = overlay.marks.emplace_back();
        for (const OperatorResult& result : results) {
            switch (result.placement.device) {
            case compile::Device::Npu: marks.push_back({layout::kNpuColour, "NPU", 1}); break;
            case compile::Device::Cpu: marks.push_back({layout::kCpuColour, "CPU", 2}); break;
            case compile::Device::None: marks.push_back({layout::kNeutralColour}); break;
            }
        }
    }
    if (build.usage.foldedOperators > 0) {
        overlay.legend.push_back({layout::kNeutralColour, "Folded away"});
    }
    return overlay;
}

layout::Overlay usualOverlay(const Report& report) {
    const bool isMixed = report.build && report.build->usage.npuOperators > 0 && report.build->usage.cpuOperators > 0;
    return isMixed ? placementOverlay(*report.build) : layout::Overlay();
}

} // namespace carina::report
