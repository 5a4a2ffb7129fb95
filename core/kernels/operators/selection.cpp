#include "kernels/operators/selection.h"

#include <cstring>

namespace carina::kernels {
namespace {

constexpr size_t kMaxRank = 16;
// Negative whatever the other axes add.
constexpr int64_t kPaddingOffset = -2 * kMaxElements;

struct Copier {
    const uint8_t* from;
    const uint8_t* padding;
    size_t elementBytes;
    size_t runElements; // That lie side by side in both input and output.
    uint8_t* to;

    void copy(std::span<const Integers> axes, int64_t offset) {
        if (!axes.empty()) {
            for (const int64_t step : axes.front()) {
                copy(axes.subspan(1), offset + step);
            }
        } else if (offset >= 0) {
            std::memcpy(to, from + static_cast<size_t>(offset) * elementBytes, runElements * elementBytes);
            to += runElements * elementBytes;
        } else {
            for (size_t i = 0; i < runElements; ++i, to += elementBytes) {
                std::memcpy(to, padding, elementBytes);
            }
        }
    }
};

bool continuesRun(const Integers& offsets, size_t runElements) {
    for (size_t i = 0; i < offsets.size(); ++i) {
        if (offsets[i] != static_cast<int64_t>(i * runElements)) {
            return false;
        }
    }
    return true;
}

} // namespace

Selection::Selection(model::Shape shape) : shape_(std::move(shape)), offsets_(shape_.size()) {
    requireModestSize(shape_.size() <= kMaxRank);
    for (size_t axis = 0; axis < shape_.size(); ++axis) {
        range(axis, 0, shape_[axis]);
    }
}

Selection Selection::broadcast(const model::Shape& from, const model::Shape& to) {
    requireShapes(from.size() <= to.size());
    model::Shape aligned(to.size() - from.size(), 1);
    aligned.insert(aligned.end(), from.begin(), from.end());
    Selection selection(aligned);
    for (size_t axis = 0; axis < to.size(); ++axis) {
        if (aligned[axis] != to[axis]) {
            requireShapes(aligned[axis] == 1);
            selection.range(axis, 0, to[axis], 0);
        }
    }
    return selection;
}

Selection& Selection::pick(size_t axis, int64_t count, const std::function<int64_t(int64_t)>& index) {
    requireShapes(axis < shape_.size() && count >= 0);
    requireModestSize(count > 0 && count <= kMaxElements);
    const int64_t stride = product(shape_, axis + 1, shape_.size());
    Integers& offsets = offsets_[axis];
    offsets.clear();
    for (int64_t position = 0; position < count; ++position) {
        const int64_t source = index(position);
        requireIndices(source >= kOutside && source < shape_[axis]);
        offsets.push_back(source == kOutside ? kPaddingOffset : source * stride);
    }
    return *this;
}

Selection& Selection::range(size_t axis, int64_t first, int64_t count, int64_t step) {
    return pick(axis, count, [&](int64_t position) { return first + position * step; });
}

Selection& Selection::permute(const std::vector<size_t>& order) {
    requireShapes(order.size() == offsets_.size());
    std::vector<Integers> permuted;
    for (const size_t axis : order) {
        requireShapes(!offsets_[axis].empty());
        permuted.push_back(std::exchange(offsets_[axis], {}));
    }
    offsets_ = std::move(permuted);
    return *this;
}

Bytes Selection::apply(const Bytes& data, const Bytes& padding) const {
    const size_t elementBytes = data.size() / static_cast<size_t>(product(shape_, 0, shape_.size()));
    size_t count = 1;
    for (const Integers& offsets : offsets_) {
        count *= offsets.size();
        requireModestSize(count <= kMaxElements);
        requireIndices(padding.size() == elementBytes || std::ranges::min(offsets) >= 0);
    }
    std::span<const Integers> axes = offsets_;
    size_t runElements = 1;
    for (; !axes.empty() && continuesRun(axes.back(), runElements); axes = axes.first(axes.size() - 1)) {
        runElements *= axes.back().size();
    }
    std::vector<uint8_t> result(count * elementBytes);
    Copier{data.data(), padding.data(), elementBytes, runElements, result.data()}.copy(axes, 0);
    return Bytes(std::move(result));
}

} // namespace carina::kernels
