#pragma once

// How a buffer is laid out and in which memory, and the NPU operation that results for a stripe.

#include "compile/schedule/dataflow.h"

#include <array>
#include <limits>

namespace carina::compile {

struct StoragePolicy {
    bool usesBricks = true;
    bool padsBricks = false;   // bricks even where the last one is partly empty
    bool bricksOddRows = true; // bricks even for an odd plane, which then cannot be laid flat
    // With a fast scratch: larger buffers stay in the slow arena, unless they roll.
    int64_t spillAboveBytes = std::numeric_limits<int64_t>::max();

    bool operator==(const StoragePolicy&) const = default;
};

struct Storage {
    int region = npu::kScratchRegion;
    bool bricks = false;
    int64_t rowBytes = 0;  // as laid out; 0 if it has no rows
    int64_t sizeBytes = 0; // of the whole buffer, as laid out
    int rollingRows = 0;   // 0 if it is whole
    int sliceChannels = 0; // 0 unless it holds only so many channels at a time
    int64_t address = 0;
};

// All but the rolling rows and the address.
Storage storageOf(const Dataflow& flow, int buffer, const StoragePolicy& policy, bool rolls);

// For the result of a pass within a sliced cascade.
Storage slicedStorageOf(const Dataflow& flow, const Pass& writer, const StoragePolicy& policy, int channels);

// Indexed by Role.
using Storages = std::array<Storage, 3>;

// The depth of a slice if any of the storages is sliced, and else that of the whole pass.
int channelsOfTasks(const Pass& pass, const Storages& storages);

// The operation for part of a pass, without block and parameters.
npu::Operation operationFor(const Dataflow& flow, const Pass& pass, const Storages& storages, Range rows,
                            Range channels);

} // namespace carina::compile
