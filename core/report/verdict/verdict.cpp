#include "report/verdict/verdict.h"
#include "analysis/micro_kernels.h"
#include "analysis/runtime_support.h"
#include "model/operator_table.h"
#include "report/assess/assess.h"
#include "report/assess/peak.h"
#include "report/assess/words.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace carina::report {
namespace {

constexpr size_t kNamedAtPeak = 5;

Text exactly(int64_t sizeBytes) {
    if (sizeBytes == 1) {
        return phrase("1 byte");
    }
    return sizeBytes < 1024 ? phrase("{0} bytes", sizeBytes)
                            : phrase("{0} ({1} bytes)", formatBytes(sizeBytes), formatExact(sizeBytes));
}

// The operators of the compiled model that the board's runtime has no kernel for, each kind once. TFLite Micro
// prepares every subgraph, even one that never runs.
std::vector<Text> missingKernels(const model::Model& compiled, bool inFullTflite) {
    std::set<std::string> names;
    for (const model::Subgraph& subgraph : compiled.subgraphs) {
        for (const model::Operator& op : subgraph.operators) {
            if (inFullTflite) {
                const analysis::Support support = analysis::runtimeSupport(analysis::Runtime::Tflite, op).support;
                if (support != analysis::Support::Supported && support != analysis::Support::WrongVersion &&
                    !op.callsNpu() && !subgraph.isValidation()) {
                    names.insert(model::operatorName(op));
                }
            } else if (analysis::microResolverMethod(op).empty()) {
                names.insert(model::operatorName(op));
            } else if (const auto types = analysis::typesMicroLacks(subgraph, op)) {
                names.insert(*types + " " + model::operatorName(op));
            }
        }
    }
    return {names.begin(), names.end()};
}

// The operator whose kernel borrows the most while it runs.
std::string largestBorrower(const model::Model& compiled) {
    std::string name;
    int64_t mostBytes = 0;
    for (const model::Subgraph& subgraph : compiled.subgraphs) {
        for (const model::Operator& op : subgraph.operators) {
            const std::vector<int64_t> buffers = analysis::kernelNeeds(subgraph, op).workBytes;
            if (const int64_t sizeBytes = std::reduce(buffers.begin(), buffers.end()); sizeBytes > mostBytes) {
                mostBytes = sizeBytes;
                name = model::operatorName(op);
            }
        }
    }
    return name;
}

void explainScratch(const Build& build, std::vector<Text>& lines) {
    const model::Model& model = build.compiled.model;
    int64_t scratchBytes = 0;
    for (const compile::TimedCall& call : build.compiled.calls) {
        const model::Subgraph& graph = model.subgraph(call.subgraph);
        scratchBytes = std::max(scratchBytes, graph.input(graph.op(call.op), 2)->sizeBytes());
    }
    if (model.format == model::Format::Raw) {
        lines.push_back(phrase("ExecuTorch takes a scratch of {0} from the firmware's temporary pool. Its planned "
                               "memory, which holds the inputs and outputs, comes on top.",
                               exactly(build.usage.planBytes)));
    } else if (build.compiled.calls.empty()) {
        lines.push_back(phrase("It has no Ethos-U delegate. ExecuTorch needs {0} of planned memory.",
                               exactly(build.usage.planBytes)));
    } else {
        lines.push_back(
            phrase("ExecuTorch needs {0} of planned memory, and a scratch of {1} from the firmware's temporary pool.",
                   exactly(build.usage.planBytes - scratchBytes), exactly(scratchBytes)));
    }
}

void explainSram(const Build& build, bool dividesArena, std::vector<Text>& lines) {
    const Usage& usage = build.usage;
    const npu::Target& target = build.settings.target;
    if (build.settings.withoutRuntime) {
        lines.push_back(phrase("The tensor arena is {0}. With no runtime, it holds only the planned tensors.",
                               exactly(usage.arenaBytes)));
    } else if (build.settings.writesRaw) {
        explainScratch(build, lines);
    } else if (dividesArena && usage.overhead.totalBytes() > 0) {
        lines.push_back(phrase("Of the tensor arena, {0} are planned tensors, and TFLite Micro takes {1}.",
                               formatBytes(usage.planBytes), formatBytes(usage.arenaBytes - usage.planBytes)));
    }
    if (usage.overhead.workBufferBytes > usage.arenaBytes / 4) {
        lines.push_back(phrase("In the arena, {0} are work buffers for {1} on the CPU.",
                               formatBytes(usage.overhead.workBufferBytes), largestBorrower(build.compiled.model)));
    }
    if (target.hasFastScratch()) {
        lines.push_back(phrase("In this memory mode the arena is in {0}, and the SRAM holds only the NPU's cache.",
                               build.settings.memoryName(target.portOf(npu::kScratchRegion))));
    }
    if (build.settings.keepsModelInSram()) {
        lines.push_back(phrase("On this target the model file lies in the same SRAM, so its {0} count too.",
                               formatBytes(usage.flashBytes)));
    }
}

void findPeak(const Build& build, Verdict& verdict) {
    const compile::MemoryMap& memory = build.compiled.memory;
    if (memory.steps.empty()) {
        return;
    }
    verdict.peakOperator = memory.steps.at(memory.peakStep).source;
    for (const compile::Allocation* allocation : liveAtPeak(build)) {
        const auto& known = verdict.peakTensors;
        if (allocation->source.tensor >= 0 && known.size() < kNamedAtPeak &&
            std::find(known.begin(), known.end(), allocation->source) == known.end()) {
            verdict.peakTensors.push_back(allocation->source);
        }
    }
}

// The sentences that say by how much each budget is missed.
std::vector<Text> excesses(const Build& build, const Verdict& verdict) {
    const Usage& usage = build.usage;
    const Settings& settings = build.settings;
    std::vector<Text> lines;
    if (verdict.overSram) {
        lines.push_back(phrase("It is {0} over the SRAM budget of {1}.", exactly(usage.sramBytes - *settings.sramBytes),
                               formatBytes(*settings.sramBytes)));
    }
    if (verdict.overFlash) {
        lines.push_back(phrase("It is {0} over the flash budget of {1}.",
                               exactly(usage.flashBytes - *settings.flashBytes), formatBytes(*settings.flashBytes)));
    }
    if (verdict.overTime) {
        lines.push_back(
            phrase("It takes an estimated {0}, which is {1} over the limit of {2}.", formatSeconds(usage.seconds()),
                   formatSeconds(usage.seconds() - *settings.latencySeconds), formatSeconds(*settings.latencySeconds)));
    }
    return lines;
}

// The name of the first operator whose result has a size that is known only while the model runs.
std::optional<std::string> firstUnsized(const model::Model& compiled) {
    for (const model::Subgraph& subgraph : compiled.subgraphs) {
        for (int index = 0; index < subgraph.operatorCount(); ++index) {
            const auto isUnsized = [&](int tensor) { return subgraph.tensor(tensor).hasDynamicShape(); };
            if (std::ranges::any_of(subgraph.op(index).outputs, isUnsized)) {
                return model::operatorName(subgraph.op(index));
            }
        }
    }
    return std::nullopt;
}

// The sentences that say why it cannot run at all.
std::vector<Text> obstacles(const Build& build) {
    std::vector<Text> lines;
    for (const Finding& finding : build.findings) {
        if (finding.severity == Severity::Error) {
            lines.push_back(finding.message);
        }
    }
    const runtime::Runtime& runtime = build.settings.runtime();
    if (build.settings.latencySeconds && !build.isWhollyTimed()) {
        lines.push_back(phrase("Carina cannot estimate all of this file's time, so it cannot hold it to a limit."));
    }
    if (runtime.demands.takesRaw || build.settings.withoutRuntime) {
        return lines;
    }
    if (const std::vector<Text> missing = missingKernels(build.compiled.model, !runtime.isMicro); !missing.empty()) {
        lines.push_back(phrase("{0} has no kernel for {1}.", runtime.name, joined(missing)));
        lines.push_back(phrase("Replace these operators, end the model before them, or register kernels of your own."));
    } else if (const auto name = firstUnsized(build.compiled.model); name && runtime.isMicro && !build.fromFile) {
        lines.push_back(
            phrase("TFLite Micro needs fixed sizes, but the size of the output of {0} depends on the data.", *name));
        lines.push_back(phrase("End the model before that operator, and do the rest in the application."));
    }
    return lines;
}

// A sentence for each limit, all of which are met.
std::vector<Text> margins(const Build& build) {
    const Usage& usage = build.usage;
    const Settings& settings = build.settings;
    std::vector<Text> lines;
    const auto add = [&](const Text& memory, int64_t usedBytes, std::optional<int64_t> budgetBytes) {
        if (budgetBytes) {
            lines.push_back(usedBytes < *budgetBytes / 100 ? phrase("It takes under 1% of the {0} budget.", memory)
                                                           : phrase("It leaves {0} of the {1} budget free.",
                                                                    formatBytes(*budgetBytes - usedBytes), memory));
        }
    };
    add("SRAM", usage.sramBytes, settings.sramBytes);
    add(phrase("flash"), usage.flashBytes, settings.flashBytes);
    if (settings.latencySeconds) {
        lines.push_back(phrase("By the estimate, it leaves {0} of the time limit.",
                               formatSeconds(*settings.latencySeconds - usage.seconds())));
    }
    if (lines.empty()) {
        lines.push_back(phrase("Choose a board or set a budget, to learn whether it fits."));
    }
    return lines;
}

} // namespace

Verdict judge(const Source& source, const Build& build, std::optional<int64_t> smallestSramBytes) {
    const Settings& settings = build.settings;
    Verdict verdict;
    verdict.overSram = settings.sramBytes && build.usage.sramBytes > *settings.sramBytes;
    verdict.overFlash = settings.flashBytes && build.usage.flashBytes > *settings.flashBytes;
    verdict.overTime = settings.latencySeconds && build.usage.seconds() > *settings.latencySeconds;
    verdict.smallestSramBytes = smallestSramBytes;
    findPeak(build, verdict);

    std::vector<Text> lines = obstacles(build);
    if (!lines.empty()) {
        verdict.kind = Verdict::Kind::CannotRun;
        verdict.label = phrase("Cannot run");
    } else if (verdict.overSram || verdict.overFlash) {
        verdict.kind = Verdict::Kind::DoesNotFit;
        verdict.label = phrase("Does not fit");
    } else if (verdict.overTime) {
        verdict.kind = Verdict::Kind::DoesNotFit;
        verdict.label = phrase("Too slow");
    } else if (settings.sramBytes || settings.flashBytes || settings.latencySeconds) {
        verdict.kind = Verdict::Kind::Fits;
        verdict.label = phrase("Fits");
    } else {
        verdict.label = phrase("Compiled");
    }
    const std::vector<Text> over = excesses(build, verdict);
    lines.insert(lines.end(), over.begin(), over.end());
    if (lines.empty()) {
        lines = margins(build);
    }
    verdict.headline = lines.front();
    verdict.explanation.assign(lines.begin() + 1, lines.end());

    if (settings.latencySeconds && build.usage.roughCpuCycles > 0) {
        verdict.explanation.push_back(phrase("The time includes {0} on the CPU, for which the estimate is rough.",
                                             formatSeconds(build.usage.roughCpuSeconds)));
    }
    if (verdict.overSram || !isBad(verdict) || verdict.kind == Verdict::Kind::CannotRun) {
        explainSram(build, verdict.overSram ? !build.hasCycles : !isBad(verdict), verdict.explanation);
    }
    if (verdict.overSram && build.hasCycles) {
        std::ranges::copy(explainPeak(*source.model, build), std::back_inserter(verdict.explanation));
        if (smallestSramBytes == build.usage.sramBytes) {
            verdict.explanation.push_back(
                phrase("Carina finds no schedule that needs less than {0}.", exactly(*smallestSramBytes)));
        } else if (smallestSramBytes) {
            verdict.explanation.push_back(
                phrase("The smallest schedule that Carina finds needs {0}.", exactly(*smallestSramBytes)));
        }
    }
    if (verdict.overFlash) {
        verdict.explanation.push_back(
            phrase("Of the flash, {0} are the NPU's weights and tables, and {1} its commands.",
                   formatBytes(build.compiled.constantBytes), formatBytes(build.compiled.commandBytes)));
    }
    return verdict;
}

} // namespace carina::report
