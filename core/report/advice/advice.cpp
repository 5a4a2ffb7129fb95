#include "report/advice/advice.h"

#include "analysis/cpu_cost.h"
#include "analysis/operands.h"
#include "base/arithmetic.h"
#include "model/edit.h"
#include "model/operator_table.h"
#include "npu/family.h"
#include "report/assess/assess.h"
#include "report/assess/words.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace carina::report {
namespace {

using compile::Device;
using Results = std::vector<const OperatorResult*>;

// Nearly every model waits a little for its weights. A smaller share of the time is not worth reading about.
constexpr int64_t kNotableWaitPercent = 10;
constexpr size_t kNamedOperators = 4;

Location locationOf(const OperatorResult& result) {
    return {result.placement.subgraph, result.placement.op};
}

Text labelOf(const model::Model& model, const Location& where) {
    return model::operatorLabel(model.subgraph(where.subgraph), where.op);
}

// "NEG #3, NEG #9", cut short if there are many.
Text labelsOf(const model::Model& model, const std::vector<Location>& operators) {
    std::vector<Text> labels;
    for (size_t i = 0; i < std::min(operators.size(), kNamedOperators); ++i) {
        labels.push_back(labelOf(model, operators[i]));
    }
    return operators.size() <= kNamedOperators
               ? joined(labels)
               : phrase("{0} and {1} more", joined(labels), operators.size() - labels.size());
}

Results resultsOn(Device device, const model::Model& model, const Build& build) {
    Results found;
    for (int s = 0; s < model.subgraphCount(); ++s) {
        for (const OperatorResult& result : build.operators[s]) {
            if (result.placement.device == device && !model.subgraph(s).isValidation()) {
                found.push_back(&result);
            }
        }
    }
    return found;
}

// A finding about these CPU operators, which saves their rough cost.
Finding aboutCpuOperators(const char* code, const Results& results) {
    Finding finding{{.severity = Severity::Warning, .code = code, .where = locationOf(*results.front())}};
    int64_t& cycles = finding.saving.roughCpuCycles;
    for (const OperatorResult* result : results) {
        finding.related.push_back(locationOf(*result));
        cycles = checkedAdd(cycles, result->roughCpuCycles).value_or(std::numeric_limits<int64_t>::max());
    }
    return finding;
}

// Weights may be quantized all the same, as in a dynamic-range model.
bool computesInFloat(const model::Model& model) {
    bool hasFloats = false;
    for (const model::Subgraph& subgraph : model.subgraphs) {
        for (const model::Operator& op : subgraph.operators) {
            const model::Tensor* output = subgraph.output(op);
            if (output != nullptr && output->isQuantized() && model::isInteger(output->type)) {
                return false;
            }
            hasFloats = hasFloats || (output != nullptr && model::isFloat(output->type));
        }
    }
    return hasFloats;
}

Finding floatModel(const Results& onCpu) {
    Finding finding = aboutCpuOperators("float-model", onCpu);
    finding.message =
        phrase("This model computes in floating point, and the NPU only in integers. So it runs on the CPU.");
    finding.remedy = phrase(
        "Quantize it on your own data: drop a folder of pictures or a .npy on the window, or use `carina quantize`.");
    return finding;
}

bool isFloatEdge(const model::Model& model, const OperatorResult& result) {
    const model::Subgraph& main = model.subgraph(0);
    if (result.placement.subgraph != 0) {
        return false;
    }
    const model::Operator& op = main.op(result.placement.op);
    const auto isFloatAmong = [&](const std::vector<int>& operands, const std::vector<int>& edge) {
        return !operands.empty() && std::find(edge.begin(), edge.end(), operands.front()) != edge.end() &&
               model::isFloat(main.tensor(operands.front()).type);
    };
    return (op.code == model::OpCode::Quantize && isFloatAmong(op.inputs, main.inputs)) ||
           (op.code == model::OpCode::Dequantize && isFloatAmong(op.outputs, main.outputs));
}

Finding floatEdges(const model::Model& model, const Results& edges, bool canEdit) {
    Finding finding = aboutCpuOperators("float-edges", edges);
    finding.message =
        phrase("The model takes or gives floats, which the CPU converts: {0}.", labelsOf(model, finding.related));
    finding.remedy = phrase("Strip the float edges, and pass quantized values with the scale and zero point that the "
                            "firmware header gives.");
    if (canEdit) {
        finding.edit = Edit{.stripsFloatEdges = true};
    }
    return finding;
}

// A U55 or U65 multiplies two activations element by element, and writes and reads each product as 32 bits.
bool isSlowProduct(const model::Model& model, const Build& build, const OperatorResult& result) {
    const model::Subgraph& subgraph = model.subgraph(result.placement.subgraph);
    const model::Operator& op = subgraph.op(result.placement.op);
    return op.code == model::OpCode::BatchMatMul && !subgraph.input(op, 1)->isConstant() &&
           !build.settings.target.accelerator.family().abilities.multipliesMatrices && !build.settings.writesRaw;
}

std::optional<Finding> quickerOnCpu(const model::Model& model, const Build& build) {
    constexpr int kClearMargin = 2;
    Finding finding{{.severity = Severity::Note, .code = "quicker-on-cpu"}};
    for (const OperatorResult* result : resultsOn(Device::Npu, model, build)) {
        if (!isSlowProduct(model, build, *result)) {
            continue;
        }
        const model::Subgraph& subgraph = model.subgraph(result->placement.subgraph);
        const int64_t cpuCycles = analysis::roughCpuCycles(subgraph, subgraph.op(result->placement.op),
                                                           analysis::cpuClassNamed(build.settings.cpu));
        if (kClearMargin * build.settings.cpuSeconds(cpuCycles) * build.settings.target.system.clockHz <
            static_cast<double>(result->cycles)) {
            finding.related.push_back(locationOf(*result));
            finding.saving.npuCycles += result->cycles;
            finding.saving.roughCpuCycles -= cpuCycles;
        }
    }
    if (finding.related.empty()) {
        return std::nullopt;
    }
    finding.where = finding.related.front();
    finding.message =
        phrase("This NPU is slow at products of two activations. The {0} would be at least twice as quick at {1}.",
               build.settings.cpu, labelsOf(model, finding.related));
    finding.remedy = phrase("Pin them to the CPU, if the firmware has the CMSIS-NN kernels.");
    return finding;
}

Finding cpuGroup(const model::Model& model, const Results& group) {
    Finding finding = aboutCpuOperators("cpu-operators", group);
    const compile::Placement& first = group.front()->placement;
    const auto hasSameReason = [&](const OperatorResult* each) {
        return each->placement.reason.english() == first.reason.english();
    };
    if (group.size() == 1) {
        finding.message = phrase("{0} runs on the CPU. {1}", labelOf(model, finding.where), first.reason);
    } else if (std::ranges::all_of(group, hasSameReason)) {
        finding.message = phrase("{0} run on the CPU. {1}", labelsOf(model, finding.related), first.reason);
    } else {
        finding.message = phrase("{0} run on the CPU for one reason. Take {1}: {2}", labelsOf(model, finding.related),
                                 labelOf(model, finding.where), first.reason);
    }
    finding.remedy = first.remedy;
    // Nearly every .pte converts its edges on the CPU.
    finding.severity = model.format == model::Format::ExecuTorch ? Severity::Note : finding.severity;
    return finding;
}

void explainCpu(const model::Model& model, const Build& build, const Results& onCpu, std::vector<Finding>& findings) {
    const bool hasEdges = model::hasFloatEdges(model);
    Results edges;
    std::map<std::string, Results> byRule;
    for (const OperatorResult* result : onCpu) {
        (hasEdges && isFloatEdge(model, *result) ? edges : byRule[result->placement.rule]).push_back(result);
    }
    if (!edges.empty()) {
        findings.push_back(floatEdges(model, edges, !build.fromFile));
    }
    for (const auto& [rule, group] : byRule) {
        Finding& finding = findings.emplace_back(cpuGroup(model, group));
        // Only a compile shows whether the NPU would be quicker.
        if (rule == "pinned" &&
            std::ranges::any_of(group, [&](const auto* each) { return isSlowProduct(model, build, *each); })) {
            finding.severity = Severity::Note;
            finding.remedy = {};
            finding.saving = {};
        }
    }
}

Text endAtText(const std::vector<int>& ends) {
    const Text where = ends.size() == 1 ? phrase("operator {0}", ends.front())
                                        : phrase("operators {0}", joined({ends.begin(), ends.end()}));
    return phrase("End the model at {0}, and do the rest in the application, for only the results that it needs.",
                  where);
}

// CPU operators that no NPU operator waits for are post-processing, such as the decoding of boxes.
std::optional<Finding> cpuTail(const model::Model& model, const Build& build) {
    const model::Subgraph& main = model.subgraph(0);
    const std::vector<OperatorResult>& results = build.operators.front();
    const model::Connections links = model::connections(main);
    const auto producersOf = [&](const std::vector<int>& tensors, const auto& visit) {
        for (const int tensor : tensors) {
            if (tensor != model::kAbsent && links.producer[tensor] != model::kAbsent) {
                visit(links.producer[tensor]);
            }
        }
    };
    std::vector<bool> feedsNpu(results.size());
    for (int op = main.operatorCount() - 1; op >= 0; --op) {
        if (feedsNpu[op] || results[op].placement.device == Device::Npu || main.op(op).outputs.empty()) {
            feedsNpu[op] = true;
            producersOf(main.op(op).inputs, [&](int producer) { feedsNpu[producer] = true; });
        }
    }
    Results tail;
    std::set<int> ends;
    const auto endAt = [&](int producer) {
        if (feedsNpu[producer] && results[producer].placement.device == Device::Npu) {
            ends.insert(producer);
        }
    };
    for (int op = 0; op < main.operatorCount(); ++op) {
        if (!feedsNpu[op]) {
            producersOf(main.op(op).inputs, endAt);
            if (results[op].placement.device == Device::Cpu) {
                tail.push_back(&results[op]);
            }
        }
    }
    const auto isEdge = [&](const OperatorResult* result) { return isFloatEdge(model, *result); };
    if (ends.empty() || std::all_of(tail.begin(), tail.end(), isEdge)) {
        return std::nullopt;
    }
    producersOf(main.outputs, endAt);
    Finding finding = aboutCpuOperators("cpu-tail", tail);
    finding.severity = Severity::Note;
    finding.message = phrase("The model ends on the CPU, with {0}.", labelsOf(model, finding.related));
    finding.edit = Edit{{ends.begin(), ends.end()}};
    finding.remedy = endAtText(finding.edit->ends);
    return finding;
}

// A layer a few channels past a multiple of 16 pays for nearly 16 more.
std::optional<Finding> paddedChannels(const model::Model& model, const Build& build) {
    constexpr int kFewChannels = 4;
    constexpr int kNegligibleAbove = 8 * npu::kBrickDepth;
    Finding finding{{.severity = Severity::Note, .code = "padded-channels"}};
    int firstChannels = 0;
    for (const OperatorResult* result : resultsOn(Device::Npu, model, build)) {
        const model::Subgraph& subgraph = model.subgraph(result->placement.subgraph);
        const model::Operator& op = subgraph.op(result->placement.op);
        if (!analysis::isOneOf(op.code, {model::OpCode::Conv2D, model::OpCode::DepthwiseConv2D,
                                         codeOf(model::Tosa::Conv2D), codeOf(model::Tosa::DepthwiseConv2D)})) {
            continue;
        }
        const int channels = subgraph.output(op)->dimension(-1);
        const int excess = channels % npu::kBrickDepth;
        if (channels > npu::kBrickDepth && channels < kNegligibleAbove && excess > 0 && excess <= kFewChannels) {
            const int computed = roundUp(channels, build.settings.target.accelerator.microBlock.depth);
            finding.saving.npuCycles += result->cycles * (computed - (channels - excess)) / computed;
            firstChannels = finding.related.empty() ? channels : firstChannels;
            finding.related.push_back(locationOf(*result));
        }
    }
    if (finding.related.empty()) {
        return std::nullopt;
    }
    finding.where = finding.related.front();
    finding.message = phrase("The NPU works on channels in groups of up to 16, so {0} channels are padded to {1}. "
                             "This affects {2}.",
                             firstChannels, roundUp(firstChannels, npu::kBrickDepth), labelsOf(model, finding.related));
    finding.remedy = phrase("Where the count is free, train with a multiple of 16.");
    return finding;
}

std::optional<Finding> slowWeights(const model::Model& model, const Build& build) {
    const npu::Target& target = build.settings.target;
    if (target.memoryMode.constantPort == target.memoryMode.arenaPort) {
        return std::nullopt;
    }
    const npu::Unit port = target.memoryMode.constantPort == 0 ? npu::Unit::Port0 : npu::Unit::Port1;
    Finding finding{{.severity = Severity::Note, .code = std::string(kSlowMemoryCode)}};
    std::map<std::pair<int, int>, int64_t> waitedCycles;
    int64_t totalCycles = 0;
    for (const compile::TimedCall& call : build.compiled.calls) {
        for (const npu::TimelineEntry& entry : call.timeline.entries) {
            const int64_t idleCycles = entry.chargedCycles - std::max(entry.cost.macCycles, entry.cost.outputCycles);
            if (const Location owner = ownerOf(entry, build);
                entry.cost.limit == port && idleCycles > 0 && owner.op >= 0) {
                waitedCycles[{owner.subgraph, owner.op}] += idleCycles;
                totalCycles += idleCycles;
            }
        }
    }
    const int64_t percent = totalCycles * 100 / std::max<int64_t>(build.usage.npuCycles, 1);
    if (percent < kNotableWaitPercent) {
        return std::nullopt;
    }
    // The layers that account for most of the waiting, the worst first.
    std::vector<std::pair<std::pair<int, int>, int64_t>> layers(waitedCycles.begin(), waitedCycles.end());
    std::stable_sort(layers.begin(), layers.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
    int64_t unexplainedCycles = totalCycles;
    for (auto layer = layers.begin(); unexplainedCycles * 10 > totalCycles; ++layer) {
        finding.related.push_back({layer->first.first, layer->first.second});
        unexplainedCycles -= layer->second;
    }
    finding.where = finding.related.front();
    finding.message = phrase("For an estimated {0}% of its time the NPU waits for weights from {1}, mostly in {2}.",
                             percent, unitText(port, build.settings), labelsOf(model, finding.related));
    finding.remedy = phrase("Give these layers fewer weights. Pruned and clustered weights compress better.");
    return finding;
}

// Whether these operators hold the peak, or run on the CPU with work buffers that account for the excess.
bool causesExcess(const Finding& finding, const Build& build) {
    const auto isOnCpu = [&](const Location& where) {
        return build.operators[where.subgraph][where.op].placement.device == Device::Cpu;
    };
    const int64_t excessBytes = build.usage.sramBytes - build.settings.sramBytes.value_or(0);
    if (build.usage.overhead.workBufferBytes >= excessBytes && std::ranges::any_of(finding.related, isOnCpu)) {
        return true;
    }
    const compile::MemoryMap& memory = build.compiled.memory;
    if (memory.steps.empty()) {
        return false;
    }
    const Location& peak = memory.steps.at(memory.peakStep).source;
    return std::ranges::find(finding.related, Location{peak.subgraph, peak.op}) != finding.related.end();
}

// What is likely to help a model that is over its SRAM.
std::optional<Finding> wayToFit(const Source& source, const Build& build) {
    const std::optional<int64_t> smallestBytes = build.verdict.smallestSramBytes;
    if (!smallestBytes) {
        return std::nullopt;
    }
    Finding finding{{Severity::Note, std::string(kSmallerModelCode)}};
    if (smallestBytes <= build.settings.sramBytes) {
        finding.message = phrase("Another schedule needs less SRAM.");
        finding.remedy = phrase("Choose the goal \"{0}\".", goalText(Goal::FastestThatFits));
        return finding;
    }
    if (const PostProcessing cut = findPostProcessing(source, build); !cut.operators.empty()) {
        if (Finding advice = adviseCut(source, cut); causesExcess(advice, build)) {
            return advice;
        }
    }
    finding.message = phrase("No schedule is small enough.");
    finding.remedy = phrase("Give the model a smaller input, or fewer channels at the peak.");
    return finding;
}

// A schedule changes least, then the firmware's interface, then its memory map, and then what it must compute itself.
std::pair<int, size_t> extentOf(const Finding& fix, const Build& build) {
    const bool moves = fix.settings && fix.settings->target != build.settings.target;
    const bool strips = fix.edit && fix.edit->stripsFloatEdges;
    const bool cuts = fix.edit && !fix.edit->ends.empty();
    return {(strips ? 1 : 0) + (moves ? 2 : 0) + (cuts ? 4 : 0), cuts ? fix.related.size() : 0};
}

} // namespace

std::vector<Finding> suggest(const Source& source, const Build& build) {
    const model::Model& model = *source.model;
    const Results onCpu = resultsOn(Device::Cpu, model, build);
    if (!onCpu.empty() && !build.fromFile && computesInFloat(model)) {
        return {floatModel(onCpu)};
    }
    std::vector<Finding> findings;
    const auto add = [&](std::optional<Finding> finding) {
        if (finding) {
            findings.push_back(std::move(*finding));
        }
    };
    if (!onCpu.empty()) {
        explainCpu(model, build, onCpu, findings);
        add(build.fromFile ? std::nullopt : cpuTail(model, build));
    }
    add(wayToFit(source, build));
    add(quickerOnCpu(model, build));
    add(paddedChannels(model, build));
    add(slowWeights(model, build));
    return findings;
}

Finding adviseCut(const Source& source, const PostProcessing& cut) {
    Finding finding{
        {.severity = Severity::Note, .code = std::string(kPostProcessingCode), .where = {0, cut.operators.front()}}};
    for (const int op : cut.operators) {
        finding.related.push_back({0, op});
    }
    const Text dropped = labelsOf(*source.model, finding.related);
    finding.message = cut.operators.size() == 1
                          ? phrase("The model can end before {0}, and keep every trained layer.", dropped)
                          : phrase("The model can end {0} operators early, and keep every trained layer. It loses {1}.",
                                   cut.operators.size(), dropped);
    finding.remedy = endAtText(cut.ends);
    finding.edit = Edit{cut.ends};
    return finding;
}

bool explainsCpuOperators(const Finding& finding) {
    return finding.code == "float-model" || finding.code == "float-edges" || finding.code == "cpu-operators";
}

void rank(std::vector<Finding>& findings, const Build& build) {
    const Usage& usage = build.usage;
    const auto share = [](double part, double whole) { return whole > 0 ? std::max(part, 0.0) / whole : 0.0; };
    const auto priority = [&](const Finding& finding) {
        const Saving& saving = finding.saving;
        const double seconds =
            build.settings.target.seconds(saving.npuCycles) + build.settings.cpuSeconds(saving.roughCpuCycles);
        const double gain = share(seconds, usage.seconds()) +
                            share(static_cast<double>(saving.sramBytes), static_cast<double>(usage.sramBytes));
        const auto [kind, operators] = saving.makesItFit ? extentOf(finding, build) : std::pair<int, size_t>();
        // Of two fixes alike, the faster is the better: both fit.
        return std::tuple(finding.severity, saving.makesItFit || finding.code == kNoFixCode, -kind,
                          -static_cast<int64_t>(operators), saving.makesItFit ? seconds : gain);
    };
    std::stable_sort(findings.begin(), findings.end(),
                     [&](const Finding& a, const Finding& b) { return priority(a) > priority(b); });
}

Saving measuredSaving(const Build& from, const Build& to) {
    return {from.usage.sramBytes - to.usage.sramBytes, from.usage.npuCycles - to.usage.npuCycles,
            from.usage.roughCpuCycles - to.usage.roughCpuCycles, true, isBad(from.verdict) && !isBad(to.verdict)};
}

} // namespace carina::report
