#include "compile/primitive/array.h"

#include "compile/primitive/refusal.h"

#include <algorithm>
#include <numeric>

namespace carina::compile {

Array Array::dense(int buffer, const Sizes& sizes, ElementType type, int zeroPoint) {
    Array array{buffer, 0, type, zeroPoint, std::vector<Axis>(sizes.size())};
    int64_t strideBytes = bytesOf(type);
    for (size_t i = sizes.size(); i-- > 0;) {
        array.axes[i] = {sizes[i], strideBytes};
        strideBytes *= sizes[i];
    }
    return array;
}

Sizes Array::sizes() const {
    Sizes result(axes.size());
    std::transform(axes.begin(), axes.end(), result.begin(), [](const Axis& each) { return each.size; });
    return result;
}

int64_t Array::elementCount() const {
    int64_t count = 1;
    for (const Axis& each : axes) {
        count *= each.size;
    }
    return count;
}

int64_t Array::storedCount() const {
    int64_t count = 1;
    for (const Axis& each : axes) {
        count *= each.strideBytes == 0 ? 1 : each.size;
    }
    return count;
}

bool Array::isDense() const {
    const std::vector<Axis> runs = coalesced(axes);
    return runs.empty() || (runs.size() == 1 && runs[0].strideBytes == elementBytes());
}

bool Array::hasAdjacentChannels() const {
    return axes.empty() || axes.back().size == 1 || axes.back().strideBytes == elementBytes();
}

bool Array::isSamePlace(const Array& other) const {
    return buffer == other.buffer && offset == other.offset && elementBytes() == other.elementBytes() &&
           coalesced(axes) == coalesced(other.axes);
}

Array Array::slice(int index, int64_t first, int64_t count, int64_t step) const {
    const int64_t last = first + (count - 1) * step;
    if (count < 1 || std::min(first, last) < 0 || std::max(first, last) >= size(index)) {
        refuse(Rule::Shapes, sizesText(sizes()));
    }
    Array result = *this;
    Axis& cut = result.axis(index);
    result.offset += first * cut.strideBytes;
    cut = {count, count == 1 ? cut.strideBytes : cut.strideBytes * step};
    return result;
}

Array Array::at(int index, int64_t where) const {
    Array result = slice(index, where, 1);
    result.axes.erase(result.axes.begin() + static_cast<ptrdiff_t>(position(index)));
    return result;
}

Array Array::repeated(int index, int64_t count) const {
    Array result = *this;
    result.axes.insert(result.axes.begin() + (index < 0 ? index + rank() + 1 : index), Axis{count, 0});
    return result;
}

Array Array::permuted(const std::vector<int>& order) const {
    Array result = *this;
    std::transform(order.begin(), order.end(), result.axes.begin(), [this](int index) { return axis(index); });
    return result;
}

Array Array::swapped(int first, int second) const {
    Array result = *this;
    std::swap(result.axis(first), result.axis(second));
    return result;
}

Array Array::broadcastTo(const Sizes& target) const {
    if (rank() > countOf(target)) {
        refuse(Rule::Shapes, sizesText(sizes()), sizesText(target));
    }
    Array result = *this;
    result.axes.insert(result.axes.begin(), target.size() - axes.size(), Axis{});
    for (size_t i = 0; i < target.size(); ++i) {
        if (result.axes[i].size == target[i]) {
            continue;
        }
        if (result.axes[i].size != 1) {
            refuse(Rule::Shapes, sizesText(sizes()), sizesText(target));
        }
        result.axes[i] = {target[i], 0};
    }
    return result;
}

std::optional<Array> Array::reshaped(const Sizes& target) const {
    if (productOf(target) != elementCount()) {
        refuse(Rule::Shapes, sizesText(sizes()), sizesText(target));
    }
    std::vector<Axis> runs = coalesced(axes);
    Array result{buffer, offset, type, zeroPoint, std::vector<Axis>(target.size())};
    Axis run{1, elementBytes()};
    for (size_t i = target.size(); i-- > 0;) {
        if (target[i] > 1 && run.size == 1) {
            run = runs.back();
            runs.pop_back();
        }
        if (run.size % target[i] != 0) {
            return std::nullopt;
        }
        result.axes[i] = {target[i], run.strideBytes};
        run = {run.size / target[i], run.strideBytes * target[i]};
    }
    return result;
}

Array Array::as(ElementType newType, int newZeroPoint) const {
    return {buffer, offset, newType, newZeroPoint, axes};
}

int64_t productOf(const Sizes& sizes) {
    return std::accumulate(sizes.begin(), sizes.end(), int64_t{1}, std::multiplies<>());
}

Sizes commonSizes(const Array& a, const Array& b) {
    const bool firstLeads = a.rank() >= b.rank();
    Sizes result = (firstLeads ? a : b).sizes();
    const Array& shorter = firstLeads ? b : a;
    for (int i = 1; i <= shorter.rank(); ++i) {
        int64_t& size = *(result.end() - i);
        size = std::max(size, shorter.size(-i));
    }
    return result;
}

Text sizesText(const Sizes& sizes) {
    return sizes.empty() ? "scalar" : fmt::format("{}", fmt::join(sizes, "x"));
}

std::vector<Axis> coalesced(const std::vector<Axis>& axes) {
    std::vector<Axis> runs;
    for (const Axis& next : axes) {
        if (next.size == 1) {
            continue;
        }
        if (!runs.empty() && runs.back().strideBytes == next.size * next.strideBytes) {
            runs.back() = {runs.back().size * next.size, next.strideBytes};
        } else {
            runs.push_back(next);
        }
    }
    return runs;
}

void forEachMatrix(const Array& output, const Array& left, const Array& right, const MatrixAction& action) {
    if (output.rank() == 2) {
        action(output, left, right);
        return;
    }
    for (int64_t i = 0; i < output.size(0); ++i) {
        forEachMatrix(output.at(0, i), left.at(0, i), right.at(0, i), action);
    }
}

Array withBatchesOf(const Array& output, const Array& operand) {
    Sizes sizes = output.sizes();
    *(sizes.end() - 2) = operand.size(-2);
    sizes.back() = operand.size(-1);
    return operand.broadcastTo(sizes);
}

} // namespace carina::compile
