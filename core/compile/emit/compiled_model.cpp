#include "compile/emit/compiled_model.h"

#include "base/arithmetic.h"
#include "base/version.h"
#include "model/prune.h"
#include "model/writer.h"
#include "npu/container.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace carina::compile {
namespace {

int32_t asFileInteger(int64_t sizeBytes) {
    if (sizeBytes > std::numeric_limits<int32_t>::max()) {
        fail("too-large", phrase("The compiled model would need {0} in one piece; a TFLite file can describe 2 GiB.",
                                 formatBytes(sizeBytes)));
    }
    return static_cast<int32_t>(sizeBytes);
}

model::Tensor byteTensor(std::string name, int64_t sizeBytes, model::Bytes data = {}) {
    return {.name = std::move(name),
            .type = model::TensorType::UInt8,
            .shape = {asFileInteger(sizeBytes)},
            .data = std::move(data)};
}

// No goal and no limit: a schedule's file is the same however it was asked for, and so is its size.
std::string describeTarget(const npu::Target& target) {
    const npu::MemoryMode& mode = target.memoryMode;
    return fmt::format("version={}\naccelerator={}\nsystem_config={}\nmemory_mode={}\nports={}{}{}\n", version(),
                       target.accelerator.name, target.system.name, mode.name, mode.constantPort, mode.arenaPort,
                       mode.cachePort);
}

class Emitter {
public:
    Emitter(const Workshop& shop, const Program& program, model::Bytes flash)
        : flow_(shop.flow), program_(program), sites_(program.allocated->schedule.sites), flash_(std::move(flash)),
          result_{flow_.lowered.model}, offsets_(flow_.lowered.model.subgraphs.size()) {
        const bool hasCache = flow_.options.target.hasFastScratch();
        scratchBytes_ = hasCache ? program.allocated->slowArenaBytes : program.sramBytes;
        // A driver with fast memory refuses a fast scratch that is larger than it, used or not.
        fastScratchBytes_ = std::max<int64_t>(hasCache ? program.sramBytes : 0, npu::kAlignmentBytes);
    }

    EmittedModel run() && {
        for (int subgraph = 0; subgraph < result_.model.subgraphCount(); ++subgraph) {
            result_.model.subgraph(subgraph).operators.clear();
            makeAvailable(subgraph, result_.model.subgraph(subgraph).inputs);
        }
        planVisibleTensors();
        for (int segment = 0; segment < countOf(flow_.segments); ++segment) {
            const Step& step = flow_.lowered.steps[flow_.segments[segment].begin];
            const auto* cpu = std::get_if<CpuOperator>(&step.work);
            model::Operator op = cpu != nullptr ? cpuOperator(step.subgraph, cpu->op)
                                                : npuOperator(step.subgraph, program_.segments[segment].stream);
            if (cpu == nullptr) {
                listOperands(segment, step.subgraph, op);
            }
            model::Subgraph& subgraph = result_.model.subgraph(step.subgraph);
            result_.operatorOfSegment.push_back(subgraph.operatorCount());
            makeAvailable(step.subgraph, op.outputs);
            subgraph.operators.push_back(std::move(op));
        }
        for (int subgraph = 0; subgraph < result_.model.subgraphCount(); ++subgraph) {
            guardState(subgraph);
        }
        result_.model.description = fmt::format("Compiled by Carina {}", version());
        result_.model.setMetadata("carina_settings", model::Bytes::copyOf(describeTarget(flow_.options.target)));
        writePlan();
        return std::move(result_);
    }

private:
    void planVisibleTensors() {
        for (int buffer = 0; buffer < countOf(flow_.buffers); ++buffer) {
            const BufferUse& use = flow_.buffers[buffer];
            for (const int tensor : use.tensors) {
                offsets_[use.subgraph][tensor] =
                    sites_[buffer].address + flow_.lowered.homes[use.subgraph][tensor].offset;
            }
        }
    }

    void makeAvailable(int subgraph, const std::vector<int>& tensors) {
        for (const int tensor : tensors) {
            available_.insert({subgraph, tensor});
        }
    }

    int addPlanned(int subgraph, model::Tensor tensor, int64_t address) {
        const int index = result_.model.subgraph(subgraph).addTensor(std::move(tensor));
        offsets_[subgraph][index] = address;
        return index;
    }

    // A U55's driver is often set up with no fast memory, and then leaves the cache in the arena. So it has room there.
    [[nodiscard]] int64_t fastScratchAddress() const {
        const npu::Target& target = flow_.options.target;
        return target.hasFastScratch() && !target.accelerator.isU65 ? roundUp(scratchBytes_, npu::kAlignmentBytes) : 0;
    }

    // The flash, the scratch and the fast scratch.
    const std::array<int, 3>& regionTensors(int subgraph) {
        const auto [entry, isNew] = regionTensors_.try_emplace(subgraph);
        if (isNew) {
            entry->second = {
                result_.model.subgraph(subgraph).addTensor(byteTensor("npu_constants", program_.constantBytes, flash_)),
                addPlanned(subgraph, byteTensor("npu_scratch", scratchBytes_), 0),
                addPlanned(subgraph, byteTensor("npu_fast_scratch", fastScratchBytes_), fastScratchAddress())};
        }
        return entry->second;
    }

    // The tensors by which the runtime knows a buffer. What only the NPU's operators hand each other gets one too,
    // since a delegate orders operators by their operands.
    const std::vector<int>& tensorsOf(int buffer) {
        const BufferUse& use = flow_.buffers[buffer];
        if (!use.tensors.empty()) {
            return use.tensors;
        }
        const auto [entry, isNew] = addedTensors_.try_emplace(buffer);
        if (isNew) {
            const Buffer& facts = flow_.lowered.buffers[buffer];
            const model::Subgraph& subgraph = flow_.lowered.model.subgraph(use.subgraph);
            const int source = facts.origin.subgraph == use.subgraph ? facts.origin.tensor : kNone;
            const bool isThatTensor = source >= 0 && source < subgraph.tensorCount() &&
                                      subgraph.tensor(source).sizeBytes() == facts.sizeBytes &&
                                      !subgraph.tensor(source).isConstant();
            expect(isThatTensor || !facts.isState, "a state buffer names its tensor");
            model::Tensor tensor = isThatTensor ? subgraph.tensor(source)
                                                : byteTensor(fmt::format("npu_hand_over_{}", buffer), facts.sizeBytes);
            tensor.isVariable = facts.isState;
            entry->second = {addPlanned(use.subgraph, std::move(tensor), sites_[buffer].address)};
        }
        return entry->second;
    }

    void listOperands(int segment, int subgraph, model::Operator& op) {
        const Range steps = flow_.segments[segment];
        std::map<int, bool> isWritten;
        for (int step = steps.begin; step < steps.end; ++step) {
            for (const Role role : rolesOf(*flow_.pass(step))) {
                if (const int buffer = viewOf(*flow_.pass(step), role).buffer; flow_.buffers[buffer].isShared) {
                    isWritten[buffer] |= role == Role::Ofm;
                }
            }
        }
        for (const auto& [buffer, written] : isWritten) {
            const bool isState = flow_.lowered.buffers[buffer].isState;
            const BufferUse& use = flow_.buffers[buffer];
            const bool isFinishedForLater =
                use.lastWriteStep < steps.end && (use.lastStep >= steps.end || use.isOutput || use.isPermanent);
            for (const int tensor : tensorsOf(buffer)) {
                if (isState || available_.contains({subgraph, tensor})) {
                    op.inputs.push_back(tensor);
                } else if (written && isFinishedForLater) {
                    op.outputs.push_back(tensor);
                }
                // A delegate copies back only outputs, and no tensor may be listed on both sides.
                if (isState && written) {
                    op.outputs.push_back(addPlanned(subgraph, result_.model.subgraph(subgraph).tensor(tensor),
                                                    offsets_[subgraph][tensor]));
                }
            }
        }
    }

    model::Operator cpuOperator(int subgraph, int index) {
        const model::Operator& op = flow_.lowered.model.subgraph(subgraph).op(index);
        for (const int tensor : op.inputs) {
            const bool isPlanned =
                offsets_[subgraph].contains(tensor) && !result_.model.subgraph(subgraph).tensor(tensor).isVariable;
            expect(!isPlanned || available_.contains({subgraph, tensor}), "some operator lists what the CPU reads");
        }
        // TFLite Micro wants only their quantization, and refuses them if they have a size.
        for (const int tensor : op.intermediates) {
            if (tensor != model::kAbsent) {
                result_.model.subgraph(subgraph).tensor(tensor).shape = {0};
            }
        }
        return op;
    }

    // TFLite Micro may put a kernel's work buffer on a state that no later operator lists. An operator with no commands
    // lists the scratch, which spans the state, until the end.
    void guardState(int subgraph) {
        std::vector<model::Operator>& operators = result_.model.subgraph(subgraph).operators;
        const auto lastCall = std::find_if(operators.rbegin(), operators.rend(), [](const model::Operator& op) {
            return op.isCustom(npu::kNpuOperatorName);
        });
        const auto isState = [&](const auto& planned) {
            return result_.model.subgraph(subgraph).tensor(planned.first).isVariable;
        };
        if (lastCall != operators.rend() && std::any_of(operators.rbegin(), lastCall, npu::takesWorkBuffer) &&
            std::ranges::any_of(offsets_[subgraph], isState)) {
            operators.push_back(npuOperator(subgraph, {}));
        }
    }

    model::Operator npuOperator(int subgraph, const npu::Stream& stream) {
        model::Bytes payload(npu::encodePayload(stream, flow_.options.target.accelerator));
        const auto payloadBytes = static_cast<int64_t>(payload.size());
        result_.commandBytes += payloadBytes;
        const auto [flash, scratch, fastScratch] = regionTensors(subgraph);
        const int commands = result_.model.subgraph(subgraph).addTensor(
            byteTensor(fmt::format("npu_commands_{}", result_.model.subgraph(subgraph).operatorCount()), payloadBytes,
                       std::move(payload)));
        return {.code = model::OpCode::Custom,
                .inputs = {commands, flash, scratch, fastScratch},
                .customCode = std::string(npu::kNpuOperatorName),
                .customOptions =
                    model::Bytes::copyOf(npu::kNpuOperatorOptions.data(), npu::kNpuOperatorOptions.size())};
    }

    void writePlan() {
        const std::vector<std::vector<int>> renumbered = model::dropUnused(result_.model);
        npu::ArenaOffsets plan;
        for (int subgraph = 0; subgraph < result_.model.subgraphCount(); ++subgraph) {
            plan.emplace_back(result_.model.subgraph(subgraph).tensors.size(), npu::kUnplanned);
            for (const auto& [tensor, address] : offsets_[subgraph]) {
                if (const int index = renumbered[subgraph][tensor]; index != model::kAbsent) {
                    plan.back()[index] = asFileInteger(address);
                    const int64_t sizeBytes = result_.model.subgraph(subgraph).tensor(index).sizeBytes();
                    result_.arenaBytes = std::max(result_.arenaBytes, address + sizeBytes);
                }
            }
        }
        std::erase_if(result_.model.metadata,
                      [](const model::Metadata& entry) { return entry.name == npu::kPlanMetadataName; });
        result_.model.setMetadata(npu::kPlanMetadataName, npu::encodePlan(plan));
    }

    const Dataflow& flow_;
    const Program& program_;
    const std::vector<Site>& sites_;
    model::Bytes flash_;
    EmittedModel result_;
    std::vector<std::map<int, int64_t>> offsets_; // by subgraph and tensor
    std::map<int, std::array<int, 3>> regionTensors_;
    std::map<int, std::vector<int>> addedTensors_;
    std::set<std::pair<int, int>> available_; // subgraph inputs, and the outputs of the operators so far
    int64_t scratchBytes_ = 0;
    int64_t fastScratchBytes_ = 0;
};

} // namespace

EmittedModel emitModel(const Workshop& shop, const Program& program) {
    return Emitter(shop, program, model::Bytes(shop.constants.flashWith(program.chunks))).run();
}

// The constants are a whole number of aligned units, so leaving out all but one moves nothing else in the file.
SizedModel sizeModel(const Workshop& shop, const Program& program) {
    const int64_t keptBytes = std::min<int64_t>(program.constantBytes, npu::kAlignmentBytes);
    EmittedModel emitted = Emitter(shop, program, model::Bytes(std::vector<uint8_t>(keptBytes))).run();
    const auto writtenBytes = static_cast<int64_t>(model::writeModel(emitted.model).size());
    return {std::move(emitted.model), emitted.arenaBytes, writtenBytes + program.constantBytes - keptBytes};
}

} // namespace carina::compile
