#include "report/assess/words.h"
#include "model/operator_table.h"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <fmt/chrono.h>
#include <fmt/format.h>

namespace carina::report {

Text formatText(const model::Model& model) {
    const std::string_view name = model::formatName(model.format);
    if (model.format == model::Format::Tosa) {
        return fmt::format("{} {}.{}", name, model.version / 100, model.version % 100);
    }
    return model::isTfliteOrCircle(model.format) ? phrase("{0}, version {1}", name, model.version) : Text(name);
}

Text severityText(Severity severity) {
    switch (severity) {
    case Severity::Note: return phrase("note");
    case Severity::Warning: return phrase("warning");
    case Severity::Error: break;
    }
    return phrase("error");
}

Text deviceText(compile::Device device) {
    switch (device) {
    case compile::Device::Npu: return "NPU";
    case compile::Device::Cpu: return "CPU";
    case compile::Device::None: break;
    }
    return phrase("folded");
}

Text unitText(npu::Unit unit, const Settings& settings) {
    switch (unit) {
    case npu::Unit::Mac: return phrase("MAC array");
    case npu::Unit::WeightDecoder: return phrase("weight decoder");
    case npu::Unit::OutputStage: return phrase("output stage");
    case npu::Unit::Port0: return settings.memoryName(0);
    case npu::Unit::Port1: return settings.memoryName(1);
    case npu::Unit::Latency: break;
    }
    return phrase("latency");
}

Text allocationText(const model::Model& source, const compile::Allocation& allocation) {
    using Kind = compile::Allocation::Kind;
    const Location& where = allocation.source;
    if (where.tensor < 0) {
        const Text owner =
            where.op < 0 ? phrase("the NPU") : Text(model::operatorLabel(source.subgraph(where.subgraph), where.op));
        return allocation.kind == Kind::StagedWeights ? phrase("staged weights of {0}", owner)
                                                      : phrase("a work buffer of {0}", owner);
    }
    const model::Subgraph& subgraph = source.subgraph(where.subgraph);
    const std::string label = model::tensorLabel(subgraph, where.tensor);
    const std::string shape = model::shapeText(subgraph.tensor(where.tensor));
    switch (allocation.kind) {
    case Kind::RollingBuffer: return phrase("rolling rows of tensor {0}, {1}", label, shape);
    case Kind::State: return phrase("state tensor {0}, {1}", label, shape);
    default: return phrase("tensor {0}, {1}", label, shape);
    }
}

Text savingText(const Saving& saving) {
    std::vector<Text> gains;
    std::vector<Text> losses;
    const auto add = [&](int64_t amount, Text text) {
        if (amount != 0) {
            (amount > 0 ? gains : losses).push_back(std::move(text));
        }
    };
    add(saving.sramBytes, phrase("{0} of SRAM", formatBytes(std::abs(saving.sramBytes))));
    add(saving.npuCycles, phrase("{0} NPU cycles", formatCount(std::abs(saving.npuCycles))));
    add(saving.roughCpuCycles, phrase("roughly {0} CPU cycles", formatCount(std::abs(saving.roughCpuCycles))));
    const Text balance = gains.empty() && losses.empty() ? Text()
                         : losses.empty()                ? phrase("It saves {0}.", joined(gains))
                         : gains.empty()                 ? phrase("It costs {0}.", joined(losses))
                                         : phrase("It saves {0}, and costs {1}.", joined(gains), joined(losses));
    if (saving.makesItFit) {
        return balance.empty() ? phrase("Compiled with this change, the model fits.")
                               : phrase("Compiled with this change, the model fits. {0}", balance);
    }
    if (gains.empty()) {
        return {};
    }
    return saving.measured ? phrase("{0} Carina compiled the change to find out.", balance)
                           : phrase("{0} That is an estimate.", balance);
}

Text joined(const std::vector<Text>& parts) {
    if (parts.size() <= 1) {
        return parts.empty() ? Text() : parts.front();
    }
    // In halves, so that a long list does not nest deeply.
    const auto middle = parts.begin() + (std::ssize(parts) / 2);
    return phrase("{0}, {1}", joined({parts.begin(), middle}), joined({middle, parts.end()}));
}

Text formatSeconds(double seconds) {
    if (seconds >= 0.9995) {
        return Text::numeral(fmt::format("{:.2f} s", seconds));
    }
    if (seconds >= 0.9995e-3 || seconds == 0) {
        return Text::numeral(fmt::format("{:.3g} ms", seconds * 1e3));
    }
    return Text::numeral(seconds >= 1e-8 ? fmt::format("{:.3g} µs", seconds * 1e6) : "<0.01 µs");
}

// A rough cost may be absurd, and must still fit the integer.
int64_t nanoseconds(double seconds) {
    return std::llround(std::min(seconds, 1e9) * 1e9);
}

std::string today() {
    return fmt::format("{:%Y-%m-%d}", fmt::localtime(std::time(nullptr)));
}

Text arenaText(const Build& build) {
    if (!build.settings.writesRaw) {
        return phrase("Tensor arena");
    }
    return build.compiled.model.format == model::Format::Raw ? phrase("Scratch") : phrase("Planned memory and scratch");
}

} // namespace carina::report
