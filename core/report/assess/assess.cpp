#include "report/assess/assess.h"

#include "analysis/cpu_cost.h"
#include "base/arithmetic.h"
#include "inspect/traced_memory.h"
#include "model/operator_table.h"
#include "npu/legality.h"
#include "report/assess/stated_target.h"
#include "report/assess/words.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace carina::report {
namespace {

using compile::Device;

// Shares the timelines out among the source's operators.
void chargeCycles(Build& build) {
    constexpr size_t kUnitCount = static_cast<size_t>(npu::Unit::Latency) + 1;
    std::map<OperatorResult*, std::array<int64_t, kUnitCount>> byUnit;
    for (const compile::TimedCall& call : build.compiled.calls) {
        for (const npu::TimelineEntry& entry : call.timeline.entries) {
            if (const Location owner = ownerOf(entry, build); entry.chargedCycles != 0 && owner.op >= 0) {
                OperatorResult& result = build.operators.at(owner.subgraph).at(owner.op);
                result.cycles += entry.chargedCycles;
                byUnit[&result][static_cast<size_t>(entry.cost.limit)] += entry.chargedCycles;
            }
        }
    }
    for (const auto& [result, cycles] : byUnit) {
        result->limit = static_cast<npu::Unit>(std::max_element(cycles.begin(), cycles.end()) - cycles.begin());
    }
}

void placeOperators(const model::Model& model, Build& build) {
    const analysis::CpuClass cpu = analysis::cpuClassNamed(build.settings.cpu);
    Usage& usage = build.usage;
    for (const model::Subgraph& subgraph : model.subgraphs) {
        build.operators.emplace_back(subgraph.operators.size());
    }
    for (const compile::Placement& placement : build.compiled.placement) {
        const model::Subgraph& subgraph = model.subgraph(placement.subgraph);
        OperatorResult& result = build.operators[placement.subgraph][placement.op];
        result.placement = placement;
        usage.npuOperators += placement.device == Device::Npu ? 1 : 0;
        usage.foldedOperators += placement.device == Device::None ? 1 : 0;
        if (placement.device == Device::Cpu && !subgraph.isValidation()) {
            ++usage.cpuOperators;
            // The costs are those of TFLite's kernels.
            result.roughCpuCycles =
                build.settings.writesRaw ? 0 : analysis::roughCpuCycles(subgraph, subgraph.op(placement.op), cpu);
            usage.roughCpuCycles =
                checkedAdd(usage.roughCpuCycles, result.roughCpuCycles).value_or(std::numeric_limits<int64_t>::max());
        }
    }
}

void measureTime(Build& build) {
    Usage& usage = build.usage;
    usage.npuCycles = build.compiled.cycles;
    usage.npuSeconds = build.settings.target.seconds(usage.npuCycles);
    usage.roughCpuSeconds = build.settings.cpuSeconds(usage.roughCpuCycles);
}

void warnOfVendorsKernels(Build& build) {
    const std::vector<std::string>& lacking = build.settings.platform.missingKernels;
    std::set<std::string> names;
    for (const model::Subgraph& subgraph : build.compiled.model.subgraphs) {
        for (const model::Operator& op : subgraph.operators) {
            if (std::string name = model::operatorName(op); std::ranges::count(lacking, name) > 0) {
                names.insert(std::move(name));
            }
        }
    }
    if (!names.empty() && !build.settings.writesRaw && !build.settings.withoutRuntime) {
        build.findings.push_back(
            {{.severity = Severity::Warning,
              .code = "vendor-lacks-kernel",
              .message = phrase("The TFLite Micro that comes with this board has no kernel for {0}, so the model will "
                                "not load in the vendor's firmware as it is.",
                                joined({names.begin(), names.end()})),
              .remedy = phrase("End the model before that operator, or add its kernel to the firmware.")}});
    }
}

// A compiled file in the terms of the compiler's own output.
compile::Compiled takeApart(const Source& source, const npu::Target& target) {
    const container::CompiledModel& decoded = *source.decoded;
    compile::Compiled compiled{.model = *source.model,
                               .file = source.file,
                               .arenaBytes = decoded.arenaBytes,
                               .fastScratchBytes = decoded.fastScratchBytes,
                               .sramBytes = target.hasFastScratch() ? decoded.fastScratchBytes : decoded.arenaBytes,
                               .constantBytes = decoded.constantBytes,
                               .commandBytes = decoded.commandBytes};
    for (const npu::Call& call : decoded.calls) {
        npu::Stream stream = call.decoded.stream;
        for (npu::Command& command : stream) {
            std::visit([&](auto& tagged) { tagged.tag = countOf(compiled.origins); }, command);
        }
        npu::Timeline timeline = decoded.accelerator ? npu::timeline(stream, target) : npu::Timeline();
        compiled.cycles += timeline.totalCycles;
        compiled.origins.push_back({call.where.subgraph, {call.where.op}});
        compiled.calls.push_back({call.where.subgraph, call.where.op, std::move(stream), std::move(timeline)});
    }
    for (int s = 0; s < compiled.model.subgraphCount(); ++s) {
        const model::Subgraph& subgraph = compiled.model.subgraph(s);
        for (int op = 0; op < subgraph.operatorCount(); ++op) {
            const bool onNpu = subgraph.op(op).callsNpu();
            compiled.placement.push_back(
                {.subgraph = s,
                 .op = op,
                 .device = onNpu ? Device::Npu : Device::Cpu,
                 .reason = onNpu ? Text() : phrase("That is the choice of the file's compiler.")});
        }
    }
    compiled.memory = inspect::traceMemory(compiled.model, decoded, compiled.calls);
    return compiled;
}

} // namespace

Location ownerOf(const npu::TimelineEntry& entry, const Build& build) {
    if (entry.tag == npu::kNoTag) {
        return {};
    }
    const compile::Origin& origin = build.compiled.origins.at(entry.tag);
    return origin.operators.empty() ? Location() : Location{origin.subgraph, origin.operators.front()};
}

Usage memoryUsage(const model::Model& compiled, int64_t planBytes, int64_t fastScratchBytes, int64_t fileBytes,
                  const Settings& settings) {
    Usage usage{.planBytes = planBytes, .overhead = settings.runtime().overhead(compiled, planBytes)};
    usage.arenaBytes = settings.writesRaw && !settings.withoutRuntime
                           ? planBytes
                           : roundUp(planBytes + usage.overhead.totalBytes(), kCacheLineBytes);
    usage.flashBytes = fileBytes;
    usage.sramBytes = settings.target.hasFastScratch() ? fastScratchBytes : usage.arenaBytes;
    usage.sramBytes += settings.keepsModelInSram() ? fileBytes : 0;
    return usage;
}

Build assess(const Source& source, Settings settings, compile::Compiled compiled) {
    Build build{.settings = std::move(settings), .compiled = std::move(compiled)};
    build.acceleratorName = build.settings.target.accelerator.name;
    build.usage = memoryUsage(build.compiled.model, build.compiled.arenaBytes, build.compiled.fastScratchBytes,
                              container::flashBytesOf(build.compiled.model, build.compiled.file), build.settings);
    placeOperators(*source.model, build);
    chargeCycles(build);
    measureTime(build);
    warnOfVendorsKernels(build);
    if (const auto need = runtime::needForRuntime(build.compiled.model); need && build.settings.withoutRuntime) {
        build.findings.push_back({*need});
    }
    return build;
}

Build assessFile(const Source& source, Settings settings) {
    const container::CompiledModel& decoded = *source.decoded;
    const npu::Target chosen = settings.target;
    settings.writesRaw = model::isForExecuTorch(source.model->format);
    settings.target.accelerator = decoded.statedAccelerator().value_or(chosen.accelerator);
    Build build = assess(source, settings, takeApart(source, settings.target));
    build.acceleratorName = decoded.calls.empty() ? build.acceleratorName : decoded.acceleratorName;
    build.fromFile = true;
    build.hasCycles = decoded.accelerator.has_value();

    for (const Diagnostic& mismatch : npu::checkFitsTarget(decoded, chosen)) {
        build.findings.push_back({mismatch});
    }
    if (const StatedTarget stated = statedTarget(source); !stated.allows(chosen.memoryMode)) {
        build.findings.push_back({{.severity = Severity::Warning,
                                   .code = "other-memory-mode",
                                   .message = phrase("The file was compiled for the memory mode {0}, not for {1}.",
                                                     stated.memoryMode->name, chosen.memoryMode.name),
                                   .remedy = phrase("Compile its original again for this target.")}});
    }
    if (!build.hasCycles && !decoded.calls.empty()) {
        build.findings.push_back({{.severity = Severity::Note,
                                   .code = "undecoded-npu",
                                   .message = phrase("Carina cannot decode the commands of the {0}, so it shows the "
                                                     "plan but no cycles.",
                                                     decoded.acceleratorName)}});
    }
    return build;
}

} // namespace carina::report
