#pragma once

// The parts of a compiled .tflite: its `ethos-u` operators and its arena plan.

#include "model/graph.h"
#include "npu/commands.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace carina::npu {

constexpr std::string_view kNpuOperatorName = "ethos-u";
constexpr std::string_view kPlanMetadataName = "OfflineMemoryAllocation";
/// The custom options of an `ethos-u` operator: the integer 1, as a flexbuffer.
constexpr std::array<std::uint8_t, 3> kNpuOperatorOptions{1, 4, 1};
/// Payload, constants, scratch and fast scratch come before the real inputs.
constexpr int kFixedInputs = 4;
/// Real inputs, and outputs, that the i.MX 93's delegate has room for.
constexpr int kMaxDelegateOperands = 16;
/// The offset of a constant, or of a tensor that is left to the runtime.
constexpr std::int32_t kUnplanned = -1;

/// Arena offsets, by subgraph and tensor.
using ArenaOffsets = std::vector<std::vector<std::int32_t>>;

/// The content of the `kPlanMetadataName` entry.
model::Bytes encodePlan(const ArenaOffsets& offsets);
/// The model's plan, if it has one. Of several the last counts, as in TFLite Micro. Fails if it does not fit the model.
std::optional<ArenaOffsets> readPlan(const model::Model& model);

/// One `ethos-u` operator. Tensors are indices into its subgraph.
struct NpuCall {
    int subgraph = 0;
    int op = 0;
    int payloadTensor = 0;
    /// The tensor behind each region: constants, scratch, fast scratch, then inputs and outputs, eight at most.
    std::vector<int> regionTensors;
    std::vector<int> inputs; ///< The real ones.
    std::vector<int> outputs;
    Payload payload;
    DecodedStream decoded; ///< Empty for an NPU whose commands Carina cannot decode.

    [[nodiscard]] bool usesRegion(int region) const;
};

struct CompiledModel {
    std::string acceleratorName;
    std::optional<Accelerator> accelerator; ///< Nothing for an Ethos-U85.
    std::vector<NpuCall> calls;             ///< By subgraph, then operator.
    bool hasPlan = false;
    ArenaOffsets offsets;              ///< All `kUnplanned` without a plan.
    std::int64_t arenaBytes = 0;       ///< The end of the plan, which takes in the fast scratch.
    std::int64_t scratchBytes = 0;     ///< The largest region 1.
    std::int64_t fastScratchBytes = 0; ///< The largest region 2 that a stream uses; 0 if none does.
    std::int64_t constantBytes = 0;    ///< Region 0: weights, scale records, tables.
    std::int64_t commandBytes = 0;     ///< All payloads.

    [[nodiscard]] std::int32_t offsetOf(int subgraph, int tensor) const {
        return offsets[static_cast<std::size_t>(subgraph)][static_cast<std::size_t>(tensor)];
    }
    /// Null if that operator runs on the CPU.
    [[nodiscard]] const NpuCall* findCall(int subgraph, int op) const;
};

/// Whether the model has an `ethos-u` operator.
bool isCompiled(const model::Model& model);

/// Whether a CPU operator's kernel, reference or CMSIS-NN, asks TFLite Micro for a work buffer. That may land on a
/// planned state unless a later operator lists the state, or a scratch tensor that spans it.
bool takesWorkBuffer(const model::Operator& op);

/// Decodes every `ethos-u` operator; a model with none gives no calls and no accelerator. Fails with the cause if an
/// operator, a payload, a stream or the plan is malformed, or if the operators are for different NPUs.
CompiledModel readCompiled(const model::Model& model);

} // namespace carina::npu
