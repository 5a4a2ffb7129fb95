// A sparse tensor is a tree with one level for each dimension, in traversal order, and then one for each dimension of a
// block. A dense level gives every node all its children. A CSR level gives node n the children whose coordinates are
// indices[segments[n] .. segments[n + 1]). The leaves, in order, are the stored values.

#include "model/values.h"

#include "base/diagnostic.h"
#include "model/model_limits.h"

#include <algorithm>
#include <numeric>

namespace carina::model {
namespace {

struct Level {
    std::int64_t length = 0;
    std::int64_t denseStride = 0; // In elements of the dense tensor.
};

// Nothing when the order or the blocks contradict the shape.
std::optional<std::vector<Level>> levelsOf(const Shape& shape, const Sparsity& sparsity) {
    const std::size_t rank = shape.size();
    const std::size_t count = rank + sparsity.blockMap.size();
    std::vector<std::int32_t> sorted = sparsity.traversalOrder;
    std::ranges::sort(sorted);
    std::vector<std::int32_t> expected(count);
    std::iota(expected.begin(), expected.end(), 0);
    if (count > 2 * rank || sorted != expected || sparsity.dimensions.size() != count ||
        countElements(shape).value_or(0) == 0) {
        return std::nullopt;
    }
    std::vector<Level> byAxis(count);
    std::int64_t stride = 1;
    for (std::size_t axis = rank; axis-- > 0; stride *= shape[axis]) {
        byAxis[axis] = {shape[axis], stride};
    }
    for (std::size_t level = 0; level < count; ++level) {
        const auto axis = static_cast<std::size_t>(sparsity.traversalOrder[level]);
        if (axis < rank) {
            continue;
        }
        const auto blocked = static_cast<std::size_t>(sparsity.blockMap[axis - rank]);
        const int blockSize = sparsity.dimensions[level].denseSize;
        if (blocked >= rank || blockSize <= 0 || byAxis[blocked].length % blockSize != 0) {
            return std::nullopt;
        }
        byAxis[axis] = {blockSize, byAxis[blocked].denseStride};
        byAxis[blocked] = {byAxis[blocked].length / blockSize, byAxis[blocked].denseStride * blockSize};
    }
    std::vector<Level> levels;
    for (const std::int32_t axis : sparsity.traversalOrder) {
        levels.push_back(byAxis[axis]);
    }
    return levels;
}

bool isSoundCsr(const SparseDimension& dimension, std::int64_t parents, std::int64_t length) {
    const std::vector<std::int32_t>& segments = dimension.segments.values;
    const std::vector<std::int32_t>& indices = dimension.indices.values;
    return std::ssize(segments) - 1 == parents && segments.front() == 0 && segments.back() == std::ssize(indices) &&
           std::ssize(indices) <= parents * length && std::ranges::is_sorted(segments) &&
           std::ranges::all_of(indices, [length](int index) { return index >= 0 && index < length; });
}

// Where each stored value goes in the dense tensor.
std::vector<std::int64_t> densePositions(const Sparsity& sparsity, const std::vector<Level>& levels) {
    std::vector<std::int64_t> nodes = {0};
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const SparseDimension& dimension = sparsity.dimensions[level];
        const bool isDense = dimension.layout == SparseDimension::Layout::Dense;
        std::vector<std::int64_t> children;
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            const std::int64_t first = isDense ? 0 : dimension.segments.values[node];
            const std::int64_t end = isDense ? levels[level].length : dimension.segments.values[node + 1];
            for (std::int64_t child = first; child < end; ++child) {
                const std::int64_t coordinate = isDense ? child : dimension.indices.values[child];
                children.push_back(nodes[node] + (coordinate * levels[level].denseStride));
            }
        }
        nodes = std::move(children);
    }
    return nodes;
}

} // namespace

Text sparsityFault(const Tensor& tensor) {
    if (!tensor.sparsity) {
        return {};
    }
    const auto levels = levelsOf(tensor.shape, *tensor.sparsity);
    if (!levels) {
        return phrase("its traversal order or its blocks do not match its shape");
    }
    std::int64_t nodes = 1;
    for (std::size_t level = 0; level < levels->size(); ++level) {
        const SparseDimension& dimension = tensor.sparsity->dimensions[level];
        const std::int64_t length = (*levels)[level].length;
        if (dimension.layout == SparseDimension::Layout::Dense && dimension.denseSize == length) {
            nodes *= length;
        } else if (dimension.layout == SparseDimension::Layout::Csr && isSoundCsr(dimension, nodes, length)) {
            nodes = std::ssize(dimension.indices.values);
        } else {
            return phrase("the sizes, segments or indices of its level {0} do not match its shape", level);
        }
    }
    if (storageBytes(tensor.type, nodes).value_or(INT64_MAX) > std::ssize(tensor.data)) {
        return phrase("its buffer holds fewer than its {0} stored values", nodes);
    }
    return {};
}

Bytes denseData(const Tensor& tensor) {
    if (!tensor.sparsity) {
        return tensor.data;
    }
    if (const Text fault = sparsityFault(tensor); !fault.empty()) {
        fail("bad-sparsity", phrase("The sparse tensor cannot be expanded: {0}.", fault));
    }
    requireExpandable(tensor.elementCount());
    const auto positions = densePositions(*tensor.sparsity, *levelsOf(tensor.shape, *tensor.sparsity));
    const std::int64_t bits = elementBits(tensor.type);
    std::vector<std::uint8_t> dense(tensor.sizeBytes());
    for (std::int64_t stored = 0; stored < std::ssize(positions); ++stored) {
        const std::int64_t from = stored * bits;
        const std::int64_t to = positions[stored] * bits;
        if (bits >= 8) {
            std::memcpy(&dense[to / 8], tensor.data.data() + (from / 8), bits / 8);
        } else {
            dense[to / 8] |= ((tensor.data[from / 8] >> (from % 8)) & ((1U << bits) - 1)) << (to % 8);
        }
    }
    return Bytes(std::move(dense));
}

} // namespace carina::model
