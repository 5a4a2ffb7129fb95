// What TFLite Micro and the driver expect of the file itself.

#include "npu/fast_memory.h"
#include "npu/legality.h"
#include "npu/legality/plan_view.h"

#include <algorithm>

namespace carina::npu {
namespace {

constexpr std::uint32_t kStreamVersionBits = 0xF0;

void checkPayload(const Payload& payload, const std::optional<Accelerator>& accelerator, Findings& findings) {
    if (!accelerator) {
        findings.add("config-word",
                     phrase("The commands are for {0}, which Carina cannot check.", payload.acceleratorName()));
        return;
    }
    const std::uint32_t major = payload.architectureWord >> 28;
    const std::uint32_t minor = payload.architectureWord >> 20 & 0xFF;
    if (major != 1 || minor != 0) {
        findings.add(major != 1 ? "config-word" : "unproven-config",
                     phrase("The commands are for architecture {0}.{1}, but the NPU has 1.0.", major, minor));
    }
    if (payload.configWord != accelerator->configWord()) {
        findings.add((payload.configWord & kStreamVersionBits) != 0 ? "config-word" : "unproven-config",
                     phrase("The configuration word is not that of an {0}.", accelerator->name));
    }
    if (static_cast<std::int64_t>(payload.words.size() * sizeof(std::uint32_t)) > kMaxStreamBytes) {
        findings.add("stream-syntax", phrase("The command stream is longer than {0}.", formatBytes(kMaxStreamBytes)));
    }
}

class FileRules {
public:
    FileRules(const model::Model& model, std::span<const std::uint8_t> file, Findings& findings)
        : model_(model), file_(file), findings_(findings) {}

    void checkOperators(const PlanView& plan) {
        for (int index = 0; index < plan.graph.operatorCount(); ++index) {
            findings_.moveTo({plan.subgraph, index});
            if (const NpuCall* call = plan.callAt(index)) {
                checkPayload(call->payload, plan.compiled.accelerator, findings_);
                checkConstants(plan, *call);
                checkOperands(plan, *call);
            } else {
                checkCpuOperator(plan.graph, plan.graph.op(index));
            }
        }
    }

private:
    void checkCpuOperator(const model::Subgraph& graph, const model::Operator& op) {
        if (op.code != model::OpCode::Custom && !op.customOptions.empty()) {
            findings_.add("builtin-options",
                          phrase("TFLite Micro refuses a builtin operator that has custom options."));
        }
        for (const int tensor : op.intermediates) {
            if (tensor != model::kAbsent && graph.tensor(tensor).sizeBytes() > 0) {
                findings_.add("unproven-intermediate",
                              phrase("TFLite Micro refuses the intermediate tensor \"{0}\", since it is not empty.",
                                     graph.tensor(tensor).name));
            }
        }
    }

    void checkConstants(const PlanView& plan, const NpuCall& call) {
        const model::Tensor& payload = plan.graph.tensor(call.payloadTensor);
        const model::Tensor& constants = plan.graph.tensor(call.regionTensors[kConstantRegion]);
        for (const model::Tensor* tensor : {&payload, &constants}) {
            const auto held = static_cast<std::int64_t>(tensor->data.size());
            const auto needed = static_cast<std::int64_t>(call.payload.commandOffsetBytes +
                                                          call.payload.words.size() * sizeof(std::uint32_t));
            if (held < tensor->sizeBytes() || (tensor == &payload && payload.sizeBytes() < needed)) {
                findings_.add("container", phrase("The tensor \"{0}\" is declared with {1} bytes, but holds {2}.",
                                                  tensor->name, tensor->sizeBytes(), held));
            }
        }
        checkStorage(payload, call.payload.commandOffsetBytes);
        if (!constants.data.empty()) {
            if (!sharedConstants_.empty() && !(constants.data == sharedConstants_)) {
                findings_.add("several-flashes", phrase("The ethos-u operators must share one tensor of constants."));
            }
            sharedConstants_ = constants.data;
        }
    }

    // The NPU reads constants where they lie in the file, which the firmware aligns.
    void checkStorage(const model::Tensor& tensor, std::size_t startBytes) {
        const std::vector<model::Buffer>& buffers = model_.layout.buffers;
        const auto slot = static_cast<std::size_t>(tensor.buffer.index);
        if (tensor.externalBuffer != 0 || (slot < buffers.size() && buffers[slot].outside)) {
            findings_.add(
                "container",
                phrase("The tensor \"{0}\" is stored outside the flatbuffer, where TFLite Micro does not look.",
                       tensor.name));
            return;
        }
        const std::uintptr_t offset =
            reinterpret_cast<std::uintptr_t>(tensor.data.data()) - reinterpret_cast<std::uintptr_t>(file_.data());
        expect(offset < file_.size(), "a model is checked against the bytes that it was read from");
        if ((offset + startBytes) % kAlignmentBytes != 0) {
            findings_.add("base-alignment",
                          phrase("The tensor \"{0}\" is not on a 16-byte boundary in the file.", tensor.name));
        }
    }

    // The driver refuses a misaligned region, whether it is used or not.
    void checkOperands(const PlanView& plan, const NpuCall& call) {
        for (const int tensor : call.regionTensors) {
            if (!plan.graph.tensor(tensor).data.empty()) {
                checkStorage(plan.graph.tensor(tensor), 0);
            } else if (plan.placeOf(tensor).value_or(ByteRange{}).address % kAlignmentBytes != 0) {
                findings_.add("base-alignment", phrase("The tensor \"{0}\" is not on a 16-byte boundary in the arena.",
                                                       plan.nameOf(tensor)));
            }
        }
        const int scratch = call.regionTensors[kScratchRegion];
        if (plan.graph.tensor(scratch).sizeBytes() > 0 && plan.placeOf(scratch).value_or(ByteRange{-1}).address != 0) {
            findings_.add("scratch-offset", phrase("The scratch tensor is not planned at the start of the arena."));
        }
        if (usesFastMemory(plan.graph, plan.compiled, call) && !plan.compiled.accelerator->isU65) {
            findings_.add("unproven-fast-memory",
                          phrase("The fast scratch is planned on top of the scratch, so the file works only if the "
                                 "firmware gives the NPU's driver a cache."));
        }
        for (const std::vector<int>* operands : {&call.inputs, &call.outputs}) {
            for (const int tensor : *operands) {
                if (!plan.placeOf(tensor) && plan.graph.tensor(tensor).sizeBytes() > 0) {
                    findings_.add("operand-unplanned",
                                  phrase("The operand \"{0}\" has no place in the arena plan.", plan.nameOf(tensor)));
                }
            }
        }
    }

    const model::Model& model_;
    std::span<const std::uint8_t> file_;
    Findings& findings_;
    model::Bytes sharedConstants_;
};

} // namespace

std::vector<Diagnostic> checkLegality(const model::Model& model, const CompiledModel& compiled,
                                      std::span<const std::uint8_t> file, Standard standard) {
    Findings findings(standard);
    if (const auto count = std::ranges::count(model.metadata, kPlanMetadataName, &model::Metadata::name); count > 1) {
        findings.add("several-plans", phrase("The file has {0} arena plans.", count));
    }
    std::vector<PlanView> plans;
    plans.reserve(model.subgraphs.size());
    FileRules rules(model, file, findings);
    for (int subgraph = 0; subgraph < model.subgraphCount(); ++subgraph) {
        const PlanView& plan = plans.emplace_back(model, compiled, subgraph);
        rules.checkOperators(plan);
        if (compiled.accelerator || compiled.calls.empty()) {
            checkArena(plan, findings);
        }
        if (compiled.accelerator && compiled.accelerator->isU65) {
            checkDelegate(plan, findings);
        }
    }
    checkState(plans, findings);
    return findings.take();
}

std::vector<Diagnostic> checkFitsTarget(const model::Model& model, const CompiledModel& compiled,
                                        const Target& target) {
    Findings findings;
    if (!compiled.calls.empty() && compiled.acceleratorName != target.accelerator.name) {
        findings.add("wrong-accelerator", phrase("The file was compiled for {0}, so the driver of an {1} refuses it.",
                                                 compiled.acceleratorName, target.accelerator.name));
        return findings.take();
    }
    const std::optional<std::int64_t>& cacheBytes = target.memoryMode.arenaCacheBytes;
    for (const NpuCall& call : compiled.calls) {
        findings.moveTo({call.subgraph, call.op});
        const std::int64_t sizeBytes =
            model.subgraph(call.subgraph).tensor(call.regionTensors[kFastScratchRegion]).sizeBytes();
        if (target.hasFastScratch() && cacheBytes && sizeBytes > *cacheBytes) {
            findings.add("fast-memory",
                         phrase("The fast scratch has {0}, and the driver refuses it on a board with {1} of cache.",
                                formatBytes(sizeBytes), formatBytes(*cacheBytes)));
        } else if (!target.hasFastScratch() && usesFastMemory(model.subgraph(call.subgraph), compiled, call)) {
            findings.add("fast-memory",
                         phrase("The file needs a cache apart from its arena, which the memory mode {0} lacks.",
                                target.memoryMode.name));
        }
    }
    return findings.take();
}

} // namespace carina::npu
