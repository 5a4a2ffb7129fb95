// The two tables that builds read from Vela's output, with its column names and units.

#include "report/render/vela_csv.h"
#include "inspect/liveness.h"
#include "model/operator_table.h"
#include "report/assess/assess.h"
#include "report/render/plain_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

namespace carina::report {
namespace {

struct MemoryNames {
    const char* column;
    const char* area;
};
// By npu::MemoryKind.
constexpr std::array kMemoryNames{MemoryNames{"sram", "SRAM"}, MemoryNames{"dram", "DRAM"},
                                  MemoryNames{"on_chip_flash", "On-chip Flash"},
                                  MemoryNames{"off_chip_flash", "Off-chip Flash"}};

struct MemoryFigures {
    double bytesPerSecond = 0;
    int64_t usedBytes = 0;
    int64_t readBytes = 0;
    int64_t writeBytes = 0;
    int64_t weightReadBytes = 0; // of the two above
    int64_t weightWriteBytes = 0;
    int64_t busyCycles = 0;
};

struct Work {
    std::array<MemoryFigures, kMemoryNames.size()> memories;
    int64_t macs = 0;
    int64_t computeCycles = 0;
};

size_t memoryIndex(const npu::Target& target, int region) {
    return static_cast<size_t>(target.memoryOf(region).kind);
}

// Vela books constants that lie in SRAM as on-chip flash of the same speed, so that the SRAM's column holds the arena.
size_t constantsIndex(const npu::Target& target) {
    const npu::MemoryKind kind = target.memoryOf(npu::kConstantRegion).kind;
    return static_cast<size_t>(kind == npu::MemoryKind::Sram ? npu::MemoryKind::OnChipFlash : kind);
}

void addPorts(Work& work, const npu::Target& target, const std::array<npu::PortLoad, npu::kPortCount>& ports) {
    for (int port = 0; port < npu::kPortCount; ++port) {
        MemoryFigures& memory = work.memories[static_cast<size_t>(target.memoryAt(port).kind)];
        memory.readBytes += ports[port].readBytes;
        memory.writeBytes += ports[port].writeBytes;
        memory.busyCycles += ports[port].busyCycles;
    }
}

void addCommand(Work& work, const npu::Target& target, const npu::Command& command, const npu::Cost& cost) {
    work.computeCycles += std::max(cost.macCycles, cost.outputCycles);
    if (const auto* operation = std::get_if<npu::Operation>(&command)) {
        work.macs += operation->macs();
        // A port that also carries the feature map does not show how often the weights are read: count them once.
        const int port = target.portOf(operation->weights.region);
        const int64_t onceBytes = operation->weights.sizeBytes();
        work.memories[memoryIndex(target, operation->weights.region)].weightReadBytes +=
            port == target.portOf(operation->ifm.region) || onceBytes == 0 ? onceBytes : cost.ports[port].readBytes;
    } else if (const auto* transfer = std::get_if<npu::Dma>(&command);
               transfer != nullptr && transfer->fetchesConstants() &&
               transfer->destinationRegion != npu::kShramRegion) {
        work.memories[memoryIndex(target, transfer->sourceRegion)].weightReadBytes += transfer->sizeBytes;
        work.memories[memoryIndex(target, transfer->destinationRegion)].weightWriteBytes += transfer->sizeBytes;
    }
}

Work totalWork(const Build& build) {
    const npu::Target& target = build.settings.target;
    Work work;
    for (const compile::TimedCall& call : build.compiled.calls) {
        addPorts(work, target, call.timeline.ports);
        for (size_t i = 0; i < call.stream.size(); ++i) {
            addCommand(work, target, call.stream[i], call.timeline.entries[i].cost);
        }
    }
    for (int port = 0; port < npu::kPortCount; ++port) {
        work.memories[static_cast<size_t>(target.memoryAt(port).kind)].bytesPerSecond =
            target.bytesPerCycle(port) * target.system.clockHz;
    }
    MemoryFigures& constants = work.memories[constantsIndex(target)];
    constants.bytesPerSecond = target.bytesPerCycle(target.portOf(npu::kConstantRegion)) * target.system.clockHz;
    constants.usedBytes += build.compiled.constantBytes;
    work.memories[memoryIndex(target, npu::kScratchRegion)].usedBytes += build.compiled.arenaBytes;
    work.memories[memoryIndex(target, npu::kFastScratchRegion)].usedBytes += build.compiled.fastScratchBytes;
    return work;
}

// "Ethos_U55_128"
std::string velaAcceleratorName(std::string name) {
    std::replace(name.begin(), name.end(), '-', '_');
    return "Ethos_U" + name.substr(std::string_view("ethos_u").size());
}

// "Conv2D" for CONV_2D.
std::string velaOperatorName(const model::Operator& op) {
    using enum model::OpCode;
    static const std::map<model::OpCode, std::string> irregular{{AveragePool2D, "AvgPool"},
                                                                {BatchMatMul, "BatchMatMul"},
                                                                {BatchToSpaceNd, "BatchToSpaceND"},
                                                                {Concatenation, "Concat"},
                                                                {Gather, "GatherV2"},
                                                                {L2Normalization, "L2Norm"},
                                                                {LocalResponseNormalization, "LRN"},
                                                                {Logistic, "Sigmoid"},
                                                                {MaxPool2D, "MaxPool"},
                                                                {PadV2, "PadV2"},
                                                                {ReduceProd, "ReduceProduct"},
                                                                {SpaceToBatchNd, "SpaceToBatchND"},
                                                                {Sum, "ReduceSum"},
                                                                {TopKV2, "TopKV2"},
                                                                {TransposeConv, "TransposeConv2D"}};
    if (const auto found = irregular.find(op.code); found != irregular.end()) {
        return found->second;
    }
    std::string name;
    bool followsLetter = false;
    for (const char c : model::opCodeName(op.code)) {
        const auto byte = static_cast<unsigned char>(c);
        if (c != '_') {
            name += followsLetter ? static_cast<char>(std::tolower(byte)) : c;
        }
        followsLetter = std::isalpha(byte) != 0;
    }
    return name;
}

std::string real(double value) {
    return fmt::format("{:#}", value);
}

double ratio(int64_t part, int64_t whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0.0;
}

} // namespace

std::string velaSummaryCsv(const Source& source, const Build& build) {
    constexpr double kKiB = 1024;
    constexpr double kGiB = kKiB * kKiB * kKiB;
    const npu::Target& target = build.settings.target;
    const Usage& usage = build.usage;
    const Work work = totalWork(build);
    const double perSecond = usage.npuSeconds > 0 ? 1 / usage.npuSeconds : 0;
    const int64_t cacheBytes = build.settings.planBytes.value_or(
        target.memoryMode.arenaCacheBytes.value_or(int64_t{1} << target.accelerator.product->addressBits));

    std::vector<std::vector<std::string>> rows(2);
    const auto add = [&](std::string column, const auto& value) {
        rows[0].push_back(std::move(column));
        rows[1].push_back(fmt::to_string(value));
    };
    const auto forEachMemory = [&](const auto& visit) {
        for (size_t i = 0; i < kMemoryNames.size(); ++i) {
            visit(std::string(kMemoryNames[i].column), work.memories[i]);
        }
    };
    add("experiment", "default");
    add("network", source.name);
    add("accelerator_configuration", velaAcceleratorName(build.acceleratorName));
    add("system_config", target.system.name);
    add("memory_mode", target.memoryMode.name);
    add("core_clock", real(target.system.clockHz));
    add("arena_cache_size", real(static_cast<double>(cacheBytes) / kKiB));
    forEachMemory([&](const std::string& name, const MemoryFigures& memory) {
        add(name + "_bandwidth", real(memory.bytesPerSecond / kGiB));
    });
    add("weights_storage_area", kMemoryNames[constantsIndex(target)].area);
    add("feature_map_storage_area", kMemoryNames[memoryIndex(target, npu::kScratchRegion)].area);
    add("inferences_per_second", real(perSecond));
    add("batch_size", 1);
    add("inference_time", real(usage.npuSeconds));
    add("passes_before_fusing", build.compiled.placement.size());
    add("passes_after_fusing", usage.npuOperators + usage.cpuOperators);
    forEachMemory([&](const std::string& name, const MemoryFigures& memory) {
        add(name + "_memory_used", real(static_cast<double>(memory.usedBytes) / kKiB));
    });
    add("total_original_weights", source.workload.total.constantBytes);
    add("total_npu_encoded_weights", build.compiled.constantBytes);
    forEachMemory([&](const std::string& name, const MemoryFigures& memory) {
        add(name + "_feature_map_read_bytes", std::max<int64_t>(memory.readBytes - memory.weightReadBytes, 0));
        add(name + "_feature_map_write_bytes", std::max<int64_t>(memory.writeBytes - memory.weightWriteBytes, 0));
        add(name + "_weight_read_bytes", memory.weightReadBytes);
        add(name + "_weight_write_bytes", memory.weightWriteBytes);
        add(name + "_total_bytes", memory.readBytes + memory.writeBytes);
    });
    add("nn_macs", work.macs);
    add("nn_tops", real(2 * static_cast<double>(work.macs) * perSecond / 1e12));
    add("cycles_npu", work.computeCycles);
    forEachMemory([&](const std::string& name, const MemoryFigures& memory) {
        add("cycles_" + name + "_access", memory.busyCycles);
    });
    add("cycles_total", usage.npuCycles);
    return toCsv(rows);
}

std::string velaLayersCsv(const Source& source, const Build& build) {
    const npu::Target& target = build.settings.target;
    const compile::Compiled& compiled = build.compiled;
    std::map<std::pair<int, int>, Work> workOf;
    for (const compile::TimedCall& call : compiled.calls) {
        for (size_t i = 0; i < call.stream.size(); ++i) {
            const npu::TimelineEntry& entry = call.timeline.entries[i];
            if (const Location owner = ownerOf(entry, build); owner.op >= 0) {
                Work& work = workOf[{owner.subgraph, owner.op}];
                addPorts(work, target, entry.cost.ports);
                addCommand(work, target, call.stream[i], entry.cost);
            }
        }
    }
    std::map<std::pair<int, int>, int64_t> sramOf;
    const std::vector<int64_t> liveByStep = inspect::sramByStep(compiled.memory, compiled.fastScratchBytes > 0);
    for (size_t step = 0; step < liveByStep.size(); ++step) {
        const Location& where = compiled.memory.steps[step].source;
        int64_t& most = sramOf[{where.subgraph, where.op}];
        most = std::max(most, liveByStep[step]);
    }

    std::vector<std::vector<std::string>> rows{{"Original Operator", "NNG Operator", "Target", "Staging Usage",
                                                "Peak% (Staging)", "Op Cycles", "Network% (cycles)", "NPU", "SRAM AC",
                                                "DRAM AC", "OnFlash AC", "OffFlash AC", "MAC Count", "Network% (MAC)",
                                                "Util% (MAC)", "Name"}};
    const int64_t totalMacs = totalWork(build).macs;
    for (const compile::Placement& placement : compiled.placement) {
        const model::Subgraph& subgraph = source.model->subgraph(placement.subgraph);
        const model::Operator& op = subgraph.op(placement.op);
        const Work& work = workOf[{placement.subgraph, placement.op}];
        const int64_t sramBytes = sramOf[{placement.subgraph, placement.op}];
        const int64_t cycles = build.operators[placement.subgraph][placement.op].cycles;
        std::vector<std::string>& row = rows.emplace_back();
        row = {velaOperatorName(op),
               velaOperatorName(op),
               placement.device == compile::Device::Cpu ? "CPU" : "NPU",
               std::to_string(sramBytes),
               real(100 * ratio(sramBytes, compiled.memory.peakLiveBytes)),
               std::to_string(cycles),
               real(100 * ratio(cycles, compiled.cycles)),
               std::to_string(work.computeCycles)};
        for (const MemoryFigures& memory : work.memories) {
            row.push_back(std::to_string(memory.busyCycles));
        }
        row.insert(row.end(), {std::to_string(work.macs), real(100 * ratio(work.macs, totalMacs)),
                               real(100 * ratio(work.macs, cycles * target.accelerator.macsPerCycle)),
                               subgraph.output(op) != nullptr ? subgraph.output(op)->name : ""});
    }
    return toCsv(rows);
}

} // namespace carina::report
