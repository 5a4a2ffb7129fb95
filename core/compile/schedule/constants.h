#pragma once

// Everything that the NPU reads from flash. Weights are encoded once, however many schedules are tried.

#include "base/job.h"
#include "compile/schedule/dataflow.h"
#include "npu/block.h"

#include <array>
#include <map>

namespace carina::compile {

// A chunk is the weights and scale records of some channels of one layer, in one order. Where layers share weights,
// their records are chunks of their own, which are read straight from flash.
class Constants {
public:
    explicit Constants(const Dataflow& flow);

    // The chunk's number. Its bytes are there after the next encodeRequested.
    int request(int step, Range channels, const npu::BlockConfig& block);
    // kNone if the records are in the chunk of the weights.
    int requestRecords(int step, Range channels);
    void encodeRequested(const Job& job);
    [[nodiscard]] const npu::EncodedParameters& chunk(int number) const { return chunks_[number].encoded; }
    [[nodiscard]] int64_t chunkBytes(int number) const { return static_cast<int64_t>(chunk(number).bytes.size()); }
    [[nodiscard]] int chunkCount() const { return static_cast<int>(chunks_.size()); }

    // Tables and constant operands come first in flash, in places that no schedule changes. The chunks follow.
    [[nodiscard]] int64_t tableAddress(int table) const { return tableAddresses_[table]; }
    [[nodiscard]] int64_t bufferAddress(int buffer) const { return bufferAddresses_[buffer]; }
    [[nodiscard]] int64_t firstChunkAddress() const { return static_cast<int64_t>(fixedBytes_.size()); }
    [[nodiscard]] std::vector<uint8_t> flashWith(std::span<const int> chunks) const;

private:
    struct Chunk {
        int step = 0;
        Range channels;
        std::optional<npu::BlockConfig> block; // empty for records alone
        npu::EncodedParameters encoded;
    };

    int numberOf(const std::array<int, 5>& key, Chunk chunk);
    void place(std::span<const uint8_t> bytes, int64_t& address);
    void encode(Chunk& chunk) const;

    const Dataflow& flow_;
    std::vector<uint8_t> fixedBytes_;
    std::vector<int64_t> tableAddresses_;
    std::vector<int64_t> bufferAddresses_;
    std::vector<Chunk> chunks_;
    std::map<std::array<int, 5>, int> numbers_;
    size_t encodedCount_ = 0;
};

} // namespace carina::compile
