#pragma once

// A compiled program, with no file around it. The compiler gives one, and a container wraps it or reads it back.
// Legality, simulation, timing and reports work from it.

#include "base/bytes.h"
#include "base/diagnostic.h"
#include "npu/commands.h"

#include <optional>
#include <string>
#include <vector>

namespace carina::npu {

// What a region number stands for during one call.
struct Region {
    std::int64_t sizeBytes = 0;
    bool isConstant = false;
    Bytes content;
    std::optional<std::int64_t> arenaOffset; // Empty if it is a memory of its own.
    int id = -1;                             // As in Binding.
};

// Data that a call exchanges with the CPU or with other calls. It is dense.
struct Binding {
    int id = 0; // The same in every call of a subgraph that shares it. In a file, the number of its tensor.
    int region = kScratchRegion;
    std::optional<std::int64_t> offset; // Empty if a file leaves its place to the runtime.
    std::int64_t sizeBytes = 0;
    std::vector<std::int64_t> shape;
    std::optional<ElementType> type; // Empty for one that the NPU has no word for.
    bool isState = false;            // It keeps its bytes between inferences.
    int sourceTensor = -1;           // The tensor of the source model that it holds, if that is known.
};

// One job for the driver.
struct Call {
    Location where; // Among the operators of the file, once there is one.
    std::string name;
    Payload payload;
    // Only a reader fills this in, so every check judges the words that the NPU will get. It stays empty for
    // commands that Carina cannot decode.
    DecodedStream decoded;
    std::vector<Region> regions; // By number.
    std::vector<Binding> inputs;
    std::vector<Binding> outputs;
    std::vector<Binding> unfinished; // It works on a part of these, and a later call has them as outputs.
    bool hasFastMemory = false;      // It uses region 2, which the driver must put outside the arena.

    [[nodiscard]] bool usesRegion(int region) const;
};

struct Image {
    std::string acceleratorName;
    std::optional<Accelerator> accelerator; // Nothing if the commands are not decoded.
    Text undecodedBecause;
    std::vector<Call> calls;           // By subgraph, then in order.
    std::int64_t arenaBytes = 0;       // All that the calls and the CPU's planned tensors take.
    std::int64_t scratchBytes = 0;     // The largest region 1.
    std::int64_t fastScratchBytes = 0; // The largest region 2 that a stream uses; 0 if none does.
    std::int64_t constantBytes = 0;    // Region 0: weights, scale records, tables.
    std::int64_t commandBytes = 0;     // All payloads.

    // Also where the commands are not decoded.
    [[nodiscard]] std::optional<Accelerator> statedAccelerator() const {
        return calls.empty() ? std::nullopt : calls.front().payload.accelerator();
    }
};

std::vector<int> idsOf(std::span<const Binding> bindings);

// Each call with its regions and operands, a line each.
std::string dump(const Image& image);

} // namespace carina::npu
