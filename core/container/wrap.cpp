#include "container/wrap.h"
#include "base/arithmetic.h"
#include "model/edit.h"
#include "model/prune.h"

#include <algorithm>
#include <fmt/format.h>
#include <limits>
#include <map>
#include <utility>

namespace carina::container {
namespace {

int32_t asFileInteger(int64_t sizeBytes) {
    if (sizeBytes > std::numeric_limits<int32_t>::max()) {
        fail("too-large", phrase("The compiled model would need {0} in one piece; a TFLite file can describe 2 GiB.",
                                 formatBytes(sizeBytes)));
    }
    return static_cast<int32_t>(sizeBytes);
}

model::Tensor byteTensor(std::string name, int64_t sizeBytes, Bytes data = {}) {
    return {.name = std::move(name),
            .type = model::TensorType::UInt8,
            .shape = {asFileInteger(sizeBytes)},
            .data = std::move(data)};
}

class Wrapper {
public:
    Wrapper(model::Model model, const npu::Image& image)
        : image_(image), result_{std::move(model)}, offsets_(result_.model.subgraphs.size()) {}

    Wrapped run(const Outline& outline) && {
        std::vector<std::vector<model::Operator>> original;
        for (model::Subgraph& subgraph : result_.model.subgraphs) {
            original.push_back(std::exchange(subgraph.operators, {}));
        }
        for (const auto& [subgraph, tensor, id, offset] : outline.tensors) {
            offsets_[subgraph][tensor] = offset;
            tensorOfId_[{subgraph, id}] = tensor;
        }
        auto call = image_.calls.begin();
        for (const auto& [subgraph, cpuOperator] : outline.steps) {
            model::Operator op =
                cpuOperator == model::kAbsent ? npuOperator(*call++) : std::move(original[subgraph][cpuOperator]);
            // TFLite Micro wants only their quantization, and refuses them if they have a size.
            for (const int tensor : op.intermediates) {
                if (tensor != model::kAbsent) {
                    graph(subgraph).tensor(tensor).shape = {0};
                }
            }
            result_.operatorOfStep.push_back(graph(subgraph).operatorCount());
            graph(subgraph).operators.push_back(std::move(op));
        }
        for (int subgraph = 0; subgraph < result_.model.subgraphCount(); ++subgraph) {
            guardState(subgraph);
        }
        writePlan();
        return std::move(result_);
    }

private:
    model::Subgraph& graph(int subgraph) { return result_.model.subgraph(subgraph); }

    int addPlanned(int subgraph, model::Tensor tensor, int64_t address) {
        const int index = graph(subgraph).addTensor(std::move(tensor));
        offsets_[subgraph][index] = address;
        return index;
    }

    // The constants, the scratch and the fast scratch. One that the driver moves may lie anywhere in the plan.
    const std::array<int, 3>& regionTensors(const npu::Call& call) {
        const int subgraph = call.where.subgraph;
        const auto [entry, isNew] = regionTensors_.try_emplace(subgraph);
        if (isNew) {
            const auto planned = [&](const char* name, const npu::Region& region) {
                return addPlanned(subgraph, byteTensor(name, region.sizeBytes), region.arenaOffset.value_or(0));
            };
            const npu::Region& constants = call.regions[npu::kConstantRegion];
            entry->second = {
                graph(subgraph).addTensor(byteTensor("npu_constants", constants.sizeBytes, constants.content)),
                planned("npu_scratch", call.regions[npu::kScratchRegion]),
                planned("npu_fast_scratch", call.regions[npu::kFastScratchRegion])};
        }
        return entry->second;
    }

    // What only calls hand each other gets a tensor too, since a delegate orders operators by their operands.
    int tensorOf(int subgraph, const npu::Binding& binding) {
        const auto [entry, isNew] = tensorOfId_.try_emplace({subgraph, binding.id});
        if (isNew) {
            const model::Tensor* source =
                binding.sourceTensor < 0 ? nullptr : &graph(subgraph).tensor(binding.sourceTensor);
            const bool isThatTensor =
                source != nullptr && source->sizeBytes() == binding.sizeBytes && !source->isConstant();
            expect(isThatTensor || !binding.isState, "a state names its tensor");
            model::Tensor tensor =
                isThatTensor ? *source : byteTensor(fmt::format("npu_hand_over_{}", binding.id), binding.sizeBytes);
            tensor.isVariable = binding.isState;
            entry->second = addPlanned(subgraph, std::move(tensor), binding.offset.value());
        }
        return entry->second;
    }

    void listOperands(const npu::Call& call, model::Operator& op) {
        const int subgraph = call.where.subgraph;
        std::multimap<int, std::pair<const npu::Binding*, std::vector<int>*>> byId;
        for (const auto& [bindings, list] :
             std::array<std::pair<const std::vector<npu::Binding>*, std::vector<int>*>, 3>{
                 {{&call.inputs, &op.inputs}, {&call.outputs, &op.outputs}, {&call.unfinished, nullptr}}}) {
            for (const npu::Binding& binding : *bindings) {
                byId.insert({binding.id, {&binding, list}});
            }
        }
        for (const auto& [id, entry] : byId) {
            const auto& [binding, list] = entry;
            int tensor = tensorOf(subgraph, *binding);
            // A delegate copies back only outputs, and no tensor may be listed on both sides.
            if (binding->isState && list == &op.outputs) {
                tensor = addPlanned(subgraph, graph(subgraph).tensor(tensor), offsets_[subgraph][tensor]);
            }
            if (list != nullptr) {
                list->push_back(tensor);
            }
        }
    }

    model::Operator npuOperator(const npu::Call& call) {
        Bytes payload(npu::encodePayload(call.payload));
        const auto payloadBytes = static_cast<int64_t>(payload.size());
        const auto [constants, scratch, fastScratch] = regionTensors(call);
        model::Subgraph& subgraph = graph(call.where.subgraph);
        const int commands = subgraph.addTensor(
            byteTensor(fmt::format("npu_commands_{}", subgraph.operatorCount()), payloadBytes, std::move(payload)));
        model::Operator op{.code = model::OpCode::Custom,
                           .inputs = {commands, constants, scratch, fastScratch},
                           .customCode = std::string(model::kNpuOperatorName),
                           .customOptions = Bytes::copyOf(kNpuOperatorOptions.data(), kNpuOperatorOptions.size())};
        listOperands(call, op);
        return op;
    }

    // TFLite Micro may put a kernel's work buffer on a state that no later operator lists. An operator with no commands
    // lists the scratch, which spans the state, until the end.
    void guardState(int subgraph) {
        std::vector<model::Operator>& operators = graph(subgraph).operators;
        const auto lastCall =
            std::find_if(operators.rbegin(), operators.rend(), [](const model::Operator& op) { return op.callsNpu(); });
        const auto isState = [&](const auto& planned) { return graph(subgraph).tensor(planned.first).isVariable; };
        if (lastCall != operators.rend() && std::any_of(operators.rbegin(), lastCall, takesWorkBuffer) &&
            std::ranges::any_of(offsets_[subgraph], isState)) {
            operators.push_back(
                npuOperator({.where = {subgraph}, .payload = npu::payloadOf({}, image_.accelerator.value())}));
        }
    }

    void writePlan() {
        const std::vector<std::vector<int>> renumbered = model::dropUnused(result_.model);
        ArenaOffsets plan;
        for (int subgraph = 0; subgraph < result_.model.subgraphCount(); ++subgraph) {
            plan.emplace_back(graph(subgraph).tensors.size(), kUnplanned);
            for (const auto& [tensor, address] : offsets_[subgraph]) {
                if (const int index = renumbered[subgraph][tensor]; index != model::kAbsent) {
                    plan.back()[index] = asFileInteger(address);
                    const int64_t sizeBytes = graph(subgraph).tensor(index).sizeBytes();
                    result_.arenaBytes = std::max(result_.arenaBytes, address + sizeBytes);
                }
            }
        }
        std::erase_if(result_.model.metadata, [](const model::Metadata& entry) {
            return entry.name == model::kEqualizationName || entry.name == kPlanMetadataName;
        });
        result_.model.setMetadata(kPlanMetadataName, encodePlan(plan));
    }

    const npu::Image& image_;
    Wrapped result_;
    std::vector<std::map<int, int64_t>> offsets_; // by subgraph and tensor
    std::map<int, std::array<int, 3>> regionTensors_;
    std::map<std::pair<int, int>, int> tensorOfId_;
};

} // namespace

Wrapped wrap(model::Model model, const npu::Image& image, const Outline& outline) {
    return Wrapper(std::move(model), image).run(outline);
}

} // namespace carina::container
