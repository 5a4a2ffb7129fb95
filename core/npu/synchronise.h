#pragma once

#include "npu/operation.h"

#include <array>
#include <cstdint>
#include <optional>

namespace carina::npu {

// Makes a sequence of operations and transfers safe to run as the NPU does, overlapped: adds the fewest waits and
// gives each operation the highest safe block dependency up to `maxBlockDependency`. Addresses and blocks must be
// final, and different regions must be different memory. Waits already there are kept; a new one has the tag of the
// command that it goes before. The members of a chain must follow each other directly.
Stream synchronise(Stream stream, const Accelerator& accelerator, int maxBlockDependency = kMaxBlockDependency);

// Remembers which tables SHRAM holds as one stream is written, so that each is loaded no more often than it must be.
class TableLoader {
public:
    explicit TableLoader(const Accelerator& accelerator) : accelerator_(accelerator) {}

    // Call this for every operation in order, with a table or not. Sets the operation's table slot, and returns the
    // transfer that must come before it, if any. `tableAddress` is in the constant region and identifies the table.
    std::optional<Dma> prepare(Operation& operation, std::int64_t tableAddress);

private:
    struct Slot {
        std::int64_t address = -1; // Of the 256 bytes held.
        std::int64_t lastUse = 0;
    };

    Accelerator accelerator_;
    std::array<Slot, kTableSlots> slots_{};
    std::int64_t uses_ = 0;
};

} // namespace carina::npu
