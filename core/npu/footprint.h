#pragma once

// The exact bytes that commands touch. Hazards are found by comparing these, never coordinates, so that they hold
// through reshapes, transposes, rolling buffers and strided writes.

#include "npu/operation.h"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace carina::npu {

// Runs of `runBytes` at `start + i * inner.stride + j * outer.stride`. Strides are positive, the inner one the
// smaller.
struct Grid {
    struct Axis {
        std::int64_t count = 1;
        std::int64_t stride = 1;
    };

    std::int64_t start = 0;
    std::int64_t runBytes = 0;
    Axis inner;
    Axis outer;

    // Puts any two axes into that form, and joins runs that touch.
    static Grid make(std::int64_t start, std::int64_t runBytes, Axis first, Axis second);

    [[nodiscard]] std::int64_t lineBytes() const { return (inner.count - 1) * inner.stride + runBytes; }
    [[nodiscard]] std::int64_t end() const { return start + (outer.count - 1) * outer.stride + lineBytes(); }
    [[nodiscard]] std::int64_t runCount() const { return inner.count * outer.count; }
    [[nodiscard]] bool meets(std::int64_t first, std::int64_t last) const; // Any byte from `first` up to `last`.
    [[nodiscard]] bool meets(const Grid& other) const;

    // Calls `visit(begin, end)`.
    template <typename Visit>
    void forEachRun(Visit visit) const {
        for (std::int64_t j = 0; j < outer.count; ++j) {
            for (std::int64_t i = 0; i < inner.count; ++i) {
                const std::int64_t begin = start + j * outer.stride + i * inner.stride;
                visit(begin, begin + runBytes);
            }
        }
    }
};

// Part of a feature map; each range is half-open, and may reach outside the map.
struct Box {
    struct Range {
        int begin = 0;
        int end = 0;
    };

    Range rows;
    Range columns;
    Range channels;

    static Box whole(Shape3 shape) { return {{0, shape.height}, {0, shape.width}, {0, shape.depth}}; }
};

// A set of bytes in one region: a grid for each tile.
class Footprint {
public:
    Footprint() = default;
    Footprint(int region, ByteRange range);
    Footprint(int region, const Grid& grid) : region_(region) { add(grid); }
    // A brick that is partly used counts in full. A map that is not in memory has no bytes.
    Footprint(const FeatureMap& map, Shape3 shape, ElementType type, const Box& box);

    [[nodiscard]] int region() const { return region_; }
    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] std::int64_t begin() const { return begin_; }
    [[nodiscard]] std::int64_t end() const { return end_; }
    [[nodiscard]] std::span<const Grid> grids() const { return {grids_.data(), count_}; }
    // Whether the spans from the first byte to the last overlap, which is quick to tell.
    [[nodiscard]] bool mayMeet(const Footprint& other) const {
        return region_ == other.region_ && begin_ < other.end_ && other.begin_ < end_;
    }
    [[nodiscard]] bool meets(const Footprint& other) const { return mayMeet(other) && gridsMeet(other); }

private:
    void add(const Grid& grid);
    [[nodiscard]] bool gridsMeet(const Footprint& other) const;

    int region_ = 0;
    std::size_t count_ = 0;
    std::int64_t begin_ = 0;
    std::int64_t end_ = 0;
    std::array<Grid, 4> grids_;
};

struct Access {
    enum class Role : std::uint8_t { Ifm, Ifm2, Weights, Scales, Table, Source, Indices, Ofm, Buffers, Destination };

    Role role = Role::Ifm;
    Footprint bytes;

    [[nodiscard]] bool writes() const { return role >= Role::Ofm; }
    [[nodiscard]] bool isInput() const { return role == Role::Ifm || role == Role::Ifm2; }
    [[nodiscard]] bool isParameter() const { return role == Role::Weights || role == Role::Scales; }
};
std::string_view nameOf(Access::Role role);

// An indexed side has every row that an index may name.
Footprint sourceOf(const Dma& transfer);
Footprint destinationOf(const Dma& transfer);
// Empty without indices.
Footprint indicesOf(const Dma& transfer);

// Replaces `accesses` by all that a command touches, reads first. An operation with no table counts as writing the
// table banks where they double as buffers, since nothing says that it keeps off them.
void listAccesses(const Command& command, const Accelerator& accelerator, std::vector<Access>& accesses);

// Two accesses that share a byte which one of them writes.
struct Conflict {
    const Access* mine = nullptr;
    const Access* theirs = nullptr;

    explicit operator bool() const { return mine != nullptr; }
};
Conflict findConflict(std::span<const Access> mine, std::span<const Access> theirs);

// Blocks run depth first, then across, then down.
std::int64_t blockCount(const Operation& op);
Box outputBox(const Operation& op, std::int64_t block);
// The bytes in which a box of the result is stored.
Footprint storedBytes(const Operation& op, const Box& box);
// Whether an output block reads any of `bytes`.
bool blockReads(const Operation& op, std::int64_t block, const Footprint& bytes);

// What the NPU fetches as one job: an OFM block, or one slice of its input channels. `Finest` assumes, without proof,
// that sub-kernels and eight channels of 32-bit input are jobs of their own.
enum class JobSize : std::uint8_t { Proven, Finest };

// The highest block dependency with which `op` reads nothing that `previous` has yet to write.
int safeBlockDependency(const Operation& previous, const Operation& op, const Accelerator& accelerator,
                        JobSize jobSize = JobSize::Proven);
// The highest block dependency with which `op` writes nothing that `previous` may still read or write.
int orderedBlockDependency(const Operation& previous, const Operation& op);

} // namespace carina::npu
