#pragma once

// Everything that the NPU reads from flash. Weights are encoded once, however many schedules are tried.

#include "base/job.h"
#include "compile/schedule/dataflow.h"

#include <map>

namespace carina::compile {

// A chunk is the weights and scale records of some channels of one layer, in one order. Where layers share weights,
// their records are chunks of their own, which are read straight from flash.
class Constants {
public:
    explicit Constants(const Dataflow& flow);

    // The chunk's number. Its bytes are there after the next encodeRequested.
    ChunkIndex request(StepIndex step, Range channels, const npu::BlockConfig& block);
    // kNone if the records are in the chunk of the weights.
    ChunkIndex requestRecords(StepIndex step, Range channels);
    void encodeRequested(const Job& job);
    [[nodiscard]] const npu::EncodedParameters& chunk(ChunkIndex number) const { return chunks_[number].encoded; }
    [[nodiscard]] int64_t chunkBytes(ChunkIndex number) const {
        return static_cast<int64_t>(chunk(number).bytes.size());
    }
    [[nodiscard]] ChunkIndex chunkCount() const { return chunks_.endIndex(); }

    // Tables and constant operands come first in flash, in places that no schedule changes. The chunks follow.
    [[nodiscard]] int64_t tableAddress(int table) const { return tableAddresses_[table]; }
    [[nodiscard]] int64_t bufferAddress(int buffer) const { return bufferAddresses_[buffer]; }
    [[nodiscard]] int64_t firstChunkAddress() const { return static_cast<int64_t>(fixedBytes_.size()); }
    [[nodiscard]] std::vector<uint8_t> flashWith(std::span<const ChunkIndex> chunks) const;

private:
    struct Chunk {
        StepIndex step;
        Range channels;
        std::optional<npu::BlockConfig> block; // empty for records alone
        npu::EncodedParameters encoded;
    };

    // All that decides a chunk's bytes. Records alone have no order.
    struct Key {
        int parameters = 0;
        Range channels;
        npu::WeightOrder order;
        int dilationY = 0;
        int dilationX = 0;
        int inputBytes = 0;
        int strideY = 0;
        int strideX = 0;
        npu::WeightFormat format;

        auto operator<=>(const Key&) const = default;
    };

    ChunkIndex numberOf(const Key& key, Chunk chunk);
    void place(std::span<const uint8_t> bytes, int64_t& address);
    void encode(Chunk& chunk) const;

    const Dataflow& flow_;
    std::vector<uint8_t> fixedBytes_;
    std::vector<int64_t> tableAddresses_;
    std::vector<int64_t> bufferAddresses_;
    ListBy<ChunkIndex, Chunk> chunks_;
    std::map<Key, ChunkIndex> numbers_;
    ChunkIndex encodedCount_;
};

} // namespace carina::compile
