#include "analysis/operands.h"
#include "analysis/shapes/rules.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

namespace carina::analysis::shapes {
namespace {

using namespace model;

Numbers without(Numbers shape, std::ptrdiff_t axis) {
    shape.erase(shape.begin() + axis);
    return shape;
}

Numbers with(Numbers shape, std::ptrdiff_t axis, std::int64_t length) {
    shape.insert(shape.begin() + axis, length);
    return shape;
}

Numbers reshape(const Site& site) {
    const std::span<const std::int64_t> option = site.options.integers("new_shape");
    const bool hasOperand = site.has(1) && site.in(1).rank() == 1;
    Numbers shape = hasOperand ? site.integers(1) : Numbers(option.begin(), option.end());
    const std::int64_t count = site.in(0).elementCount();
    if (const auto rest = std::ranges::find(shape, -1); rest != shape.end()) {
        *rest = 1;
        const std::int64_t others = productOf(shape);
        *rest = others > 0 && count % others == 0 ? count / others : (count == 0 ? 0 : -1);
    }
    if (std::ranges::all_of(shape, [](auto length) { return length >= 0; }) && productOf(shape) == count) {
        return shape;
    }
    // TFLite Micro reads only the output's shape, so files made for it may have no other.
    if (const Tensor& stated = site.out(); !stated.hasDynamicShape() && stated.elementCount() == count) {
        return {stated.shape.begin(), stated.shape.end()};
    }
    mismatch(phrase("{0} changes the number of elements: from shape {1} to {2}.", site.label(),
                    shapeText(site.in(0).shape),
                    shape.empty() ? shapeText(site.out().shape) : fmt::to_string(fmt::join(shape, "x"))));
}

Numbers squeeze(const Site& site) {
    Numbers shape = site.shape(0);
    const std::span<const std::int64_t> axes = site.options.integers("squeeze_dims");
    for (const std::int64_t axis : axes) {
        std::int64_t& length = shape[site.axisIn(axis, site.in(0).rank())];
        if (length != 1 && length != kUnknown) {
            mismatch(phrase("{0} drops axis {1} of the shape {2}, whose length is not 1.", site.label(), axis,
                            shapeText(site.in(0).shape)));
        }
        length = kUnknown;
    }
    std::erase(shape, axes.empty() ? 1 : kUnknown);
    return shape;
}

Numbers join(const Site& site, bool onNewAxis) {
    Numbers shape = site.shape(0);
    const std::ptrdiff_t axis = site.axisIn(site.options.integer("axis"), countOf(shape) + (onNewAxis ? 1 : 0));
    std::int64_t length = 0;
    for (std::size_t position = 0; position < site.op.inputs.size(); ++position) {
        Numbers part = site.shape(position);
        length += !onNewAxis && part.size() == shape.size() ? std::exchange(part[axis], shape[axis]) : 1;
        site.requireFit(part == shape, position);
    }
    return with(onNewAxis ? shape : without(shape, axis), axis, length);
}

Outputs split(const Site& site, std::size_t data, std::int64_t givenAxis) {
    const Numbers shape = site.shape(data);
    const std::ptrdiff_t axis = site.axisIn(givenAxis, countOf(shape));
    const std::int64_t parts = std::ssize(site.op.outputs);
    const bool unpacks = site.op.code == OpCode::Unpack;
    Numbers lengths =
        site.op.code == OpCode::SplitV ? site.integers(1) : Numbers(parts, unpacks ? 1 : shape[axis] / parts);
    const auto total = [&] { return std::accumulate(lengths.begin(), lengths.end(), std::int64_t{0}); };
    if (const auto rest = std::ranges::find(lengths, -1); rest != lengths.end()) {
        *rest = shape[axis] - total() - 1;
    }
    if (std::ssize(lengths) != parts || total() != shape[axis] || std::ranges::min(lengths) < 0) {
        mismatch(
            phrase("{0} cannot divide a dimension of {1} among its {2} outputs.", site.label(), shape[axis], parts));
    }
    Outputs outputs;
    for (const std::int64_t length : lengths) {
        outputs.push_back(unpacks ? without(shape, axis) : with(without(shape, axis), axis, length));
    }
    return outputs;
}

// For an operand with `perAxis` values for each axis of the input. `lengthAt` is negative for wrong ones.
template <typename Length>
Numbers mapAxes(const Site& site, std::size_t position, std::size_t perAxis, Length lengthAt) {
    const Numbers values = site.integers(position);
    Numbers shape = site.shape(0);
    site.requireValues(values.size() == perAxis * shape.size(), position);
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        shape[axis] = lengthAt(std::span(values).subspan(perAxis * axis, perAxis), axis, shape[axis]);
        site.requireValues(shape[axis] >= 0, position);
    }
    return shape;
}

Numbers pad(const Site& site) {
    return mapAxes(site, 1, 2, [](auto amounts, std::size_t, std::int64_t length) {
        return std::min(amounts[0], amounts[1]) < 0 ? -1 : length + amounts[0] + amounts[1];
    });
}

Numbers transpose(const Site& site) {
    Numbers untaken = site.shape(0);
    return mapAxes(site, 1, 1, [&](auto order, std::size_t, std::int64_t) {
        const std::int64_t source = order[0] < 0 ? order[0] + std::ssize(untaken) : order[0];
        return source < 0 || source >= std::ssize(untaken) ? -1 : std::exchange(untaken[source], -1);
    });
}

// Where a slice begins matters only for an axis that it takes to the end.
Numbers slice(const Site& site) {
    const bool needsBegin = site.knows(1) || std::ranges::count(site.integers(2), -1) > 0;
    const Numbers begin = needsBegin ? site.integers(1) : Numbers(site.in(0).shape.size());
    site.requireValues(begin.size() == site.in(0).shape.size(), 1);
    return mapAxes(site, 2, 1, [&](auto sizes, std::size_t axis, std::int64_t length) {
        const std::int64_t size = sizes[0] == -1 ? length - begin[axis] : sizes[0];
        return begin[axis] < 0 || begin[axis] + size > length ? -1 : size;
    });
}

bool isMasked(const Site& site, const char* mask, std::size_t entry) {
    return entry < 32 && ((site.options.integer(mask) >> entry) & 1) != 0;
}

// How many elements one entry of a strided slice takes from a dimension, by Python's rules.
std::int64_t sliceLength(const Site& site, std::size_t entry, std::int64_t length) {
    const std::int64_t stride = site.integers(3)[entry];
    site.requireValues(stride != 0, 3);
    const bool isOffset = site.options.flag("offset") && !isMasked(site, "end_mask", entry);
    if (isOffset && !site.knows(1)) {
        return ceilDiv(std::abs(site.integers(2)[entry]), std::abs(stride));
    }
    const std::int64_t lowest = stride > 0 ? 0 : -1;
    const std::int64_t highest = length + lowest;
    const auto place = [&](std::int64_t index) {
        return std::clamp(index < 0 ? index + length : index, lowest, highest);
    };
    const std::int64_t first =
        isMasked(site, "begin_mask", entry) ? (stride > 0 ? lowest : highest) : place(site.integers(1)[entry]);
    const std::int64_t last = isMasked(site, "end_mask", entry)
                                  ? (stride > 0 ? highest : lowest)
                                  : place(site.integers(2)[entry] + (isOffset ? first : 0));
    return ceilDiv(std::max<std::int64_t>(stride > 0 ? last - first : first - last, 0), std::abs(stride));
}

Numbers stridedSlice(const Site& site) {
    const Numbers input = site.shape(0);
    const auto entries = static_cast<std::size_t>(site.in(1).elementCount());
    site.requireFit(entries <= input.size() + 32, 1);
    site.requireFit(site.in(2).elementCount() == site.in(1).elementCount(), 2, 1);
    site.requireFit(site.in(3).elementCount() == site.in(1).elementCount(), 3, 1);
    Numbers shape;
    std::size_t axis = 0;
    for (std::size_t entry = 0; entry < entries; ++entry) {
        if (isMasked(site, "ellipsis_mask", entry)) {
            std::size_t laterAxes = 0;
            for (std::size_t later = entry + 1; later < entries; ++later) {
                laterAxes += isMasked(site, "new_axis_mask", later) ? 0 : 1;
            }
            for (; axis + laterAxes < input.size(); ++axis) {
                shape.push_back(input[axis]);
            }
        } else if (isMasked(site, "new_axis_mask", entry)) {
            shape.push_back(1);
        } else {
            site.requireFit(axis < input.size(), 1);
            if (!isMasked(site, "shrink_axis_mask", entry)) {
                shape.push_back(sliceLength(site, entry, input[axis]));
            }
            ++axis;
        }
    }
    return joined(shape, std::span(input).subspan(axis));
}

Numbers resize(const Site& site) {
    const Numbers input = site.shape(0, 4);
    const Numbers size = site.lengths(1);
    site.requireValues(size.size() == 2, 1);
    return {input[0], size[0], size[1], input[3]};
}

Numbers moveDepthBlocks(const Site& site) {
    const std::int64_t block = site.options.integer("block_size");
    const Numbers s = site.shape(0, 4);
    Numbers shape = site.op.code == OpCode::DepthToSpace
                        ? Numbers{s[0], s[1] * block, s[2] * block, s[3] / (block * block)}
                        : Numbers{s[0], s[1] / block, s[2] / block, saturatingMultiply(s[3], block * block)};
    if (productOf(shape) != productOf(s)) {
        mismatch(phrase("{0} cannot divide the shape {1} into blocks of {2}.", site.label(),
                        shapeText(site.in(0).shape), block));
    }
    return shape;
}

Numbers moveBatchBlocks(const Site& site) {
    Numbers shape = site.shape(0);
    const Numbers block = site.integers(1);
    const Numbers margins = site.lengths(2);
    site.requireValues(block.size() < shape.size() && std::ranges::all_of(block, [](auto n) { return n > 0; }), 1);
    site.requireValues(margins.size() == 2 * block.size(), 2);
    for (std::size_t axis = 0; axis < block.size(); ++axis) {
        const std::int64_t margin = margins[2 * axis] + margins[(2 * axis) + 1];
        std::int64_t& length = shape[axis + 1];
        if (site.op.code == OpCode::SpaceToBatchNd) {
            site.requireValues((length + margin) % block[axis] == 0, 1);
            length = (length + margin) / block[axis];
            shape[0] = saturatingMultiply(shape[0], block[axis]);
        } else {
            site.requireValues(shape[0] % block[axis] == 0, 1);
            site.requireValues(length * block[axis] >= margin, 2);
            length = (length * block[axis]) - margin;
            shape[0] /= block[axis];
        }
    }
    return shape;
}

Numbers gather(const Site& site) {
    const Numbers input = site.shape(0);
    const Numbers indices = site.shape(1);
    const std::ptrdiff_t axis = site.axisIn(site.options.integer("axis"), countOf(input));
    const std::int64_t given = site.options.integer("batch_dims");
    const std::int64_t batches = given < 0 ? given + countOf(indices) : given;
    site.requireFit(batches >= 0 && batches <= countOf(indices) && batches <= axis &&
                        std::equal(indices.begin(), indices.begin() + batches, input.begin()),
                    1);
    return joined(joined(std::span(input).first(axis), std::span(indices).subspan(batches)),
                  std::span(input).subspan(axis + 1));
}

Numbers gatherNd(const Site& site) {
    const Numbers input = site.shape(0);
    const Numbers indices = site.shape(1);
    site.requireFit(!indices.empty() && indices.back() <= std::ssize(input), 1);
    return joined(std::span(indices).first(indices.size() - 1), std::span(input).subspan(indices.back()));
}

// One row of the table for each key.
Numbers lookUp(const Site& site, std::size_t table) {
    Numbers shape = site.shape(table);
    site.requireFit(!shape.empty(), table);
    shape[0] = site.in(0).dimension(0);
    return shape;
}

Numbers broadcastTo(const Site& site) {
    const Numbers input = site.shape(0);
    Numbers shape = site.lengths(1);
    site.requireValues(shape.size() >= input.size() &&
                           std::equal(input.rbegin(), input.rend(), shape.rbegin(),
                                      [](auto own, auto wanted) { return own == 1 || own == wanted; }),
                       1);
    return shape;
}

Numbers bitcast(const Site& site) {
    const int from = elementBits(site.in(0).type);
    const int to = elementBits(site.out().type);
    Numbers shape = site.shape(0);
    if (from > to && to > 0) {
        shape.push_back(from / to);
    } else if (from < to && !shape.empty()) {
        shape.pop_back();
    }
    return shape;
}

} // namespace

Outputs layoutShapes(const Site& site) {
    using enum OpCode;
    switch (site.op.code) {
    case Reshape: return {reshape(site)};
    case Squeeze: return {squeeze(site)};
    case ExpandDims: return {with(site.shape(0), site.axisIn(site.integer(1), site.in(0).rank() + 1), 1)};
    case Bitcast: return {bitcast(site)};
    case Concatenation: return {join(site, /*onNewAxis=*/false)};
    case Pack: return {join(site, /*onNewAxis=*/true)};
    case Split: return split(site, 1, site.integer(0));
    case SplitV: return split(site, 0, site.integer(2));
    case Unpack: return split(site, 0, site.options.integer("axis"));
    case Pad:
    case PadV2:
    case MirrorPad: return {pad(site)};
    case Tile: return {mapAxes(site, 1, 1, [](auto n, std::size_t, std::int64_t length) { return length * n[0]; })};
    case Dilate:
        return {
            mapAxes(site, 1, 1, [](auto n, std::size_t, std::int64_t length) { return ((length - 1) * n[0]) + 1; })};
    case Transpose: return {transpose(site)};
    case Slice: return {slice(site)};
    case StridedSlice: return {stridedSlice(site)};
    case ResizeBilinear:
    case ResizeNearestNeighbor: return {resize(site)};
    case DepthToSpace:
    case SpaceToDepth: return {moveDepthBlocks(site)};
    case SpaceToBatchNd:
    case BatchToSpaceNd: return {moveBatchBlocks(site)};
    case Gather: return {gather(site)};
    case GatherNd: return {gatherNd(site)};
    case EmbeddingLookup: return {lookUp(site, 1)};
    case HashtableLookup: return {lookUp(site, 2), {site.in(0).dimension(0)}};
    case HashtableFind: return {site.shape(1)};
    case BroadcastTo: return {broadcastTo(site)};
    case ScatterNd: return {site.lengths(2)};
    case SparseToDense: return {site.lengths(1)};
    case MatrixDiag: return {joined(site.shape(0), Numbers{site.in(0).dimension(-1)})};
    case Densify:
    case DynamicUpdateSlice:
    case MatrixSetDiag:
    case ReverseSequence:
    case ReverseV2:
    case StablehloDynamicUpdateSlice: return {site.shape(0)};
    default: return {};
    }
}

} // namespace carina::analysis::shapes
