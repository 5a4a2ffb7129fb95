#pragma once

// The parts of a compiled model: its `ethos-u` operators and its arena plan.

#include "model/graph.h"
#include "npu/image.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace carina::container {

constexpr std::string_view kPlanMetadataName = "OfflineMemoryAllocation";
// The custom options of an `ethos-u` operator: the integer 1, as a flexbuffer.
constexpr std::array<std::uint8_t, 3> kNpuOperatorOptions{1, 4, 1};
// Payload, constants, scratch and fast scratch come before the real inputs.
constexpr int kFixedInputs = 4;
// The offset of a constant, or of a tensor that is left to the runtime.
constexpr std::int32_t kUnplanned = -1;
// A tensor's size is capped at this. No NPU addresses more, and sums of such sizes cannot overflow.
constexpr std::int64_t kLargestTensorBytes = std::int64_t{1} << 40;

// Arena offsets, by subgraph and tensor.
using ArenaOffsets = std::vector<std::vector<std::int32_t>>;

// The content of the `kPlanMetadataName` entry.
Bytes encodePlan(const ArenaOffsets& offsets);
// The model's plan, if it has one. Of several the last counts, as in TFLite Micro. Fails if it does not fit the model.
std::optional<ArenaOffsets> readPlan(const model::Model& model);

// The image in a file, with the file's plan. The ids of its regions and bindings are tensors of the call's subgraph.
struct CompiledModel : npu::Image {
    bool hasPlan = false;
    ArenaOffsets offsets; // All `kUnplanned` without a plan.

    [[nodiscard]] std::int32_t offsetOf(int subgraph, int tensor) const {
        return offsets[static_cast<std::size_t>(subgraph)][static_cast<std::size_t>(tensor)];
    }
    // Null if that operator runs on the CPU.
    [[nodiscard]] const npu::Call* findCall(int subgraph, int op) const;
};

// Whether the model has an `ethos-u` operator, or is a program for ExecuTorch.
bool isCompiled(const model::Model& model);

// The file, or of a raw one only the commands and constants, since no device holds the zip.
std::int64_t flashBytesOf(const model::Model& model, const Bytes& file);

// Whether a CPU operator's kernel, reference or CMSIS-NN, asks TFLite Micro for a work buffer. That may land on a
// planned state unless a later operator lists the state, or a scratch tensor that spans it.
bool takesWorkBuffer(const model::Operator& op);

// Decodes every `ethos-u` operator; a model with none gives no calls and no accelerator. Fails with the cause if an
// operator, a payload, a stream or the plan is malformed, or if the operators are for different NPUs.
CompiledModel readCompiled(const model::Model& model);

} // namespace carina::container
