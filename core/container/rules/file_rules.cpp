// What TFLite Micro and the driver expect of the file itself.

#include "container/legality.h"
#include "container/rules/plan_view.h"

#include <algorithm>

namespace carina::container {
namespace {

class FileRules {
public:
    FileRules(const model::Model& model, std::span<const std::uint8_t> file, npu::Findings& findings)
        : model_(model), file_(file), findings_(findings) {}

    void checkOperators(const PlanView& plan) {
        for (int index = 0; index < plan.graph.operatorCount(); ++index) {
            findings_.moveTo({plan.subgraph, index});
            if (const npu::Call* call = plan.callAt(index)) {
                npu::checkPayload(call->payload, plan.compiled.accelerator, findings_);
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

    void checkConstants(const PlanView& plan, const npu::Call& call) {
        const model::Tensor& payload = *plan.graph.input(plan.graph.op(call.where.op), 0);
        const model::Tensor& constants = plan.graph.tensor(call.regions[npu::kConstantRegion].id);
        for (const model::Tensor* tensor : {&payload, &constants}) {
            const auto held = static_cast<std::int64_t>(tensor->data.size());
            if (held < tensor->sizeBytes() || (tensor == &payload && payload.sizeBytes() < call.payload.sizeBytes())) {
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
        if ((offset + startBytes) % npu::kAlignmentBytes != 0) {
            findings_.add("base-alignment",
                          phrase("The tensor \"{0}\" is not on a 16-byte boundary in the file.", tensor.name));
        }
    }

    // The driver refuses a misaligned region, whether it is used or not.
    void checkOperands(const PlanView& plan, const npu::Call& call) {
        for (const npu::Region& region : call.regions) {
            const int tensor = region.id;
            if (!plan.graph.tensor(tensor).data.empty()) {
                checkStorage(plan.graph.tensor(tensor), 0);
            } else if (plan.placeOf(tensor).value_or(npu::ByteRange{}).address % npu::kAlignmentBytes != 0) {
                findings_.add("base-alignment", phrase("The tensor \"{0}\" is not on a 16-byte boundary in the arena.",
                                                       plan.nameOf(tensor)));
            }
        }
        const int scratch = call.regions[npu::kScratchRegion].id;
        if (plan.graph.tensor(scratch).sizeBytes() > 0 &&
            plan.placeOf(scratch).value_or(npu::ByteRange{-1}).address != 0) {
            findings_.add("scratch-offset", phrase("The scratch tensor is not planned at the start of the arena."));
        }
        if (call.hasFastMemory && !plan.compiled.accelerator->product->expectsFastMemory) {
            findings_.add("unproven-fast-memory",
                          phrase("The fast scratch is planned on top of the scratch, so the file works only if the "
                                 "firmware gives the NPU's driver a cache."));
        }
        for (const auto* operands : {&call.inputs, &call.outputs}) {
            for (const int tensor : npu::idsOf(*operands)) {
                if (!plan.placeOf(tensor) && plan.graph.tensor(tensor).sizeBytes() > 0) {
                    findings_.add("operand-unplanned",
                                  phrase("The operand \"{0}\" has no place in the arena plan.", plan.nameOf(tensor)));
                }
            }
        }
    }

    const model::Model& model_;
    std::span<const std::uint8_t> file_;
    npu::Findings& findings_;
    Bytes sharedConstants_;
};

} // namespace

std::vector<Diagnostic> checkLegality(const model::Model& model, const CompiledModel& compiled,
                                      std::span<const std::uint8_t> file, npu::Standard standard) {
    npu::Findings findings(standard);
    if (const auto count = std::ranges::count(model.metadata, kPlanMetadataName, &model::Metadata::name); count > 1) {
        findings.add("several-plans", phrase("The file has {0} arena plans.", count));
    }
    if (model.format == model::Format::Raw) {
        // ExecuTorch aligns each part as it packs it, so only the commands and the scratch count.
        findings.moveTo({0, 0});
        npu::checkPayload(compiled.calls.front().payload, compiled.accelerator, findings);
        if (compiled.accelerator) {
            checkArena(PlanView(model, compiled, 0), findings);
        }
        return findings.take();
    }
    expect(model.format != model::Format::ExecuTorch, "the delegates of a .pte are checked one by one");
    std::vector<PlanView> plans;
    plans.reserve(model.subgraphs.size());
    FileRules rules(model, file, findings);
    for (int subgraph = 0; subgraph < model.subgraphCount(); ++subgraph) {
        const PlanView& plan = plans.emplace_back(model, compiled, subgraph);
        rules.checkOperators(plan);
        if (compiled.accelerator || compiled.calls.empty()) {
            checkArena(plan, findings);
        }
        if (compiled.accelerator && runtime::demandsOn(*compiled.accelerator).isDelegate) {
            checkDelegate(plan, runtime::demandsOn(*compiled.accelerator), findings);
        }
    }
    checkState(plans, findings);
    return findings.take();
}

} // namespace carina::container
