#pragma once

#include "base/arithmetic.h"
#include "base/integers.h"
#include "base/text.h"

#include <functional>
#include <optional>
#include <vector>

namespace carina::compile {

constexpr int kNone = -1;

using Sizes = std::vector<int64_t>;

struct Axis {
    int64_t size = 1;
    int64_t strideBytes = 0;

    bool operator==(const Axis&) const = default;
};

// Elements of a buffer, in any number of dimensions. Slicing, transposing and broadcasting give another Array and move
// nothing. A negative axis counts from the end.
struct Array {
    int buffer = kNone;
    int64_t offset = 0;
    ElementType type = ElementType::Int8;
    int zeroPoint = 0;
    std::vector<Axis> axes;

    static Array dense(int buffer, const Sizes& sizes, ElementType type, int zeroPoint = 0);

    [[nodiscard]] int rank() const { return countOf(axes); }
    [[nodiscard]] int elementBytes() const { return bytesOf(type); }
    [[nodiscard]] const Axis& axis(int index) const { return axes[position(index)]; }
    [[nodiscard]] Axis& axis(int index) { return axes[position(index)]; }
    [[nodiscard]] int64_t size(int index) const { return axis(index).size; }
    [[nodiscard]] Sizes sizes() const;
    [[nodiscard]] int64_t elementCount() const;
    // Not counting the repeats along broadcast axes.
    [[nodiscard]] int64_t storedCount() const;
    [[nodiscard]] bool isDense() const;
    // Whether the last axis can be an operation's channels.
    [[nodiscard]] bool hasAdjacentChannels() const;
    [[nodiscard]] bool isSamePlace(const Array& other) const;

    [[nodiscard]] Array slice(int index, int64_t first, int64_t count, int64_t step = 1) const;
    // One position of an axis, which is dropped.
    [[nodiscard]] Array at(int index, int64_t where) const;
    // A new axis, which becomes number `index` and repeats the rest.
    [[nodiscard]] Array repeated(int index, int64_t count = 1) const;
    [[nodiscard]] Array permuted(const std::vector<int>& order) const;
    [[nodiscard]] Array swapped(int first, int second) const;
    [[nodiscard]] Array broadcastTo(const Sizes& target) const;
    // Nothing if the elements would have to move.
    [[nodiscard]] std::optional<Array> reshaped(const Sizes& target) const;
    // The same bytes, read differently.
    [[nodiscard]] Array as(ElementType newType, int newZeroPoint = 0) const;
    // Stored values, with no zero point taken off.
    [[nodiscard]] Array raw() const { return as(type); }

private:
    [[nodiscard]] size_t position(int index) const { return static_cast<size_t>(index < 0 ? index + rank() : index); }
};

int64_t productOf(const Sizes& sizes);
// What two arrays broadcast to.
Sizes commonSizes(const Array& a, const Array& b);
Text sizesText(const Sizes& sizes);

// Drops axes of one element, and joins neighbours that step through memory as one.
std::vector<Axis> coalesced(const std::vector<Axis>& axes);

// An operand of a batch of matrix products, with the leading axes of their output.
Array withBatchesOf(const Array& output, const Array& operand);
using MatrixAction = std::function<void(const Array& output, const Array& left, const Array& right)>;
// All three have the same leading axes.
void forEachMatrix(const Array& output, const Array& left, const Array& right, const MatrixAction& action);

} // namespace carina::compile
