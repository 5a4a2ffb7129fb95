// Operators that put elements in new places.

#include "compile/front/operators/operators.h"

#include <algorithm>
#include <cmath>

namespace carina::compile::front {
namespace {

// The UINT8 kernel, alone, rescales its inputs, and does so in float.
Bytes rescalingTable(const model::Quantization& from, const model::Quantization& to) {
    const float scale = from.scaleAt() * (1.0F / to.scaleAt());
    const float bias = static_cast<float>(-from.zeroPointAt()) * scale;
    std::vector<uint8_t> table;
    for (int value = 0; value < 256; ++value) {
        const float result =
            std::round(static_cast<float>(value) * scale + bias) + static_cast<float>(to.zeroPointAt());
        table.push_back(static_cast<uint8_t>(std::clamp(result, 0.0F, 255.0F)));
    }
    return Bytes(std::move(table));
}

// The first column of an operand that has a pair of numbers for each of `count` axes.
Sizes leadingAmounts(const Site& site, size_t position, int count) {
    const std::vector<int64_t> pairs = site.integers(position);
    if (countOf(pairs) != 2 * count) {
        refuse(Rule::Shapes, model::shapeText(site.inputTensor(position)));
    }
    Sizes amounts;
    for (size_t i = 0; i < pairs.size(); i += 2) {
        amounts.push_back(pairs[i]);
    }
    return amounts;
}

int64_t storedZero(const Array& output) {
    return std::clamp<int64_t>(output.zeroPoint, lowestOf(output.type), highestOf(output.type));
}

// Each axis is a reversed piece, the input and another reversed piece. `skip` is 1 if the edge is not repeated.
void mirrorFrom(Builder& builder, const Array& output, const Array& input, const Sizes& before, int64_t skip,
                int axis) {
    if (axis == output.rank()) {
        builder.emit(Copy{output, input});
        return;
    }
    const int64_t size = input.size(axis);
    const int64_t first = before[axis];
    const int64_t after = output.size(axis) - first - size;
    const auto piece = [&](int64_t target, int64_t count, int64_t source, int64_t step) {
        if (count != 0) {
            mirrorFrom(builder, output.slice(axis, target, count), input.slice(axis, source, count, step), before, skip,
                       axis + 1);
        }
    };
    piece(0, first, first - 1 + skip, -1);
    piece(first, size, 0, 1);
    piece(first + size, after, size - 1 - skip, -1);
}

// The block shape of SPACE_TO_BATCH_ND and its inverse, whose three-dimensional form has no width.
struct Blocking {
    int64_t height = 1;
    int64_t width = 1;
    Sizes before; // padding or cropping, for all four axes

    static Blocking of(const Site& site, int rank) {
        Sizes block = site.integers(1);
        if ((rank != 3 && rank != 4) || countOf(block) != rank - 2 || std::min(block.front(), block.back()) < 1) {
            refuse(Rule::Shapes, model::shapeText(site.inputTensor()));
        }
        Sizes before = leadingAmounts(site, 2, rank - 2);
        before.insert(before.begin(), 0);
        before.resize(4);
        block.resize(2, 1);
        return {block[0], block[1], before};
    }

    [[nodiscard]] Sizes spaceSizes(const Array& batches) const {
        return {batches.size(0) / (height * width), batches.size(1) * height, batches.size(2) * width, batches.size(3)};
    }
    // Both as block row, block column, batch, row, column, channel.
    [[nodiscard]] Array ofBatches(const Array& batches) const {
        return batches
            .reshaped(
                {height, width, batches.size(0) / (height * width), batches.size(1), batches.size(2), batches.size(3)})
            .value();
    }
    [[nodiscard]] Array ofSpace(const Array& space) const {
        return space
            .reshaped({space.size(0), space.size(1) / height, height, space.size(2) / width, width, space.size(3)})
            .value()
            .permuted({2, 4, 0, 1, 3, 5});
    }
};

// The axes before the gathered one are looped over. The first of them may be batches, each with indices of its own.
void gatherByComputedIndices(Site& site) {
    site.builder.requireLogic(phrase("transfers by computed indices"));
    const Array input = site.input();
    const Array given = site.indices(1);
    const int axis = Site::axisIn(site.op.options.integer("axis"), input.rank());
    const int64_t statedBatchAxes = site.op.options.integer("batch_dims");
    const int64_t batchAxes = statedBatchAxes < 0 ? statedBatchAxes + given.rank() : statedBatchAxes;
    if (batchAxes < 0 || batchAxes > std::min(axis, given.rank())) {
        refuse(Rule::Option, "batch_dims = " + std::to_string(statedBatchAxes));
    }
    const Sizes sizes = input.sizes();
    const int64_t batches = productOf({sizes.begin(), sizes.begin() + batchAxes});
    const int64_t loops = productOf({sizes.begin(), sizes.begin() + axis});
    const int64_t width = productOf({sizes.begin() + axis + 1, sizes.end()});
    const Array indices = site.builder.withSizes(given, {batches, given.elementCount() / batches});
    const Array rows = site.builder.withSizes(input, {loops, input.size(axis), width});
    const Array result = site.builder.temporary({loops, indices.size(1), width}, input.type);
    for (int64_t loop = 0; loop < loops; ++loop) {
        site.emit(IndexedCopy{result.at(0, loop), rows.at(0, loop), indices.at(0, loop / (loops / batches))});
    }
    site.outputIs(result);
}

Array asImages(const Array& array) {
    return array.rank() == 3 ? array.repeated(2) : array;
}

} // namespace

void lowerJoin(Site& site) {
    const Array output = site.output();
    const bool packs = site.op.code == model::OpCode::Pack;
    const int axis = Site::axisIn(site.op.options.integer("axis"), output.rank());
    const model::Quantization& quantization = site.outputTensor().quantization;
    (void)site.activation();
    int64_t first = 0;
    for (size_t position = 0; position < site.op.inputs.size(); ++position) {
        const model::Tensor& tensor = site.inputTensor(position);
        if (tensor.elementCount() == 0) {
            continue;
        }
        const Array part = packs ? site.input(position).repeated(axis) : site.input(position);
        const Array place = output.slice(axis, first, part.size(Site::axisIn(axis, part.rank())));
        first += place.size(axis);
        if (!packs && tensor.quantization != quantization && output.elementBytes() < 4) {
            if (output.type != ElementType::UInt8) {
                refuse(Rule::JoinQuantization, phrase("scale {0} and zero point {1}", tensor.quantization.scaleAt(),
                                                      tensor.quantization.zeroPointAt()));
            }
            site.emit(Lookup{place.raw(), part.raw(), rescalingTable(tensor.quantization, quantization)});
        } else if (part.isSamePlace(place)) {
            site.adoptWriters(position);
        } else {
            site.emit(Copy{place, part});
        }
    }
}

void lowerPad(Site& site) {
    const Array input = site.input();
    const Array output = site.output();
    const Sizes before = leadingAmounts(site, 1, input.rank());
    if (output.rank() != input.rank()) {
        refuse(Rule::Shapes, sizesText(output.sizes()));
    }
    const int64_t value = site.has(2) ? site.integers(2).at(0) : storedZero(output);
    site.emit(Pad{output, input, before, value});
    if (input.rank() > 0) {
        site.notePadding({input, before, value, site.source});
    }
}

void lowerFill(Site& site) {
    const bool hasValue = site.op.code == model::OpCode::Fill;
    if (hasValue) {
        (void)site.constantTensor(0);
    }
    const Array output = site.output().raw();
    site.emit(Fill{output, hasValue ? site.integers(1).at(0) : 0});
}

void lowerMirrorPad(Site& site) {
    const Array input = site.input(0, site.inputTensor().rank());
    const bool reflects = site.op.options.integer("mode") == 0;
    mirrorFrom(site.builder, site.output(), input, leadingAmounts(site, 1, input.rank()), reflects ? 1 : 0, 0);
}

void lowerGather(Site& site) {
    if (!site.inputTensor(1).isConstant()) {
        gatherByComputedIndices(site);
        return;
    }
    if (const int64_t batchAxes = site.op.options.integer("batch_dims"); batchAxes != 0) {
        refuse(Rule::Option, "batch_dims = " + std::to_string(batchAxes));
    }
    const Array input = site.input();
    const std::vector<int64_t> indices = site.integers(1);
    const int axis = Site::axisIn(site.op.options.integer("axis"), input.rank());
    if (indices.size() == 1) {
        site.outputIs(input.at(axis, indices[0]));
        return;
    }
    Sizes sizes = input.sizes();
    sizes[axis] = countOf(indices);
    const Array output = site.output();
    const std::optional<Array> direct = output.reshaped(sizes);
    const Array target = direct ? *direct : site.builder.temporary(sizes, output.type);
    site.emit(Gather{target, input, axis, indices});
    site.emit(Copy{output, target.reshaped(output.sizes()).value_or(output)});
}

void lowerDepthAndSpace(Site& site) {
    const Array input = site.input(0, 4);
    const Array output = site.output();
    const bool toSpace = site.op.code == model::OpCode::DepthToSpace;
    const Array& deep = toSpace ? input : output;
    const Array& wide = toSpace ? output : input;
    const int64_t block = site.op.options.integer("block_size");
    if (block < 1 || wide.size(1) != deep.size(1) * block || wide.size(2) != deep.size(2) * block) {
        refuse(Rule::Shapes, sizesText(output.sizes()));
    }
    const int64_t batch = deep.size(0);
    const Array blocks = deep.reshaped({batch, deep.size(1), deep.size(2), block, block, wide.size(3)})->swapped(2, 3);
    const Array pixels = *wide.reshaped({batch, deep.size(1), block, deep.size(2), block, wide.size(3)});
    site.emit(Copy{toSpace ? pixels : blocks, toSpace ? blocks : pixels});
}

void lowerSpaceToBatch(Site& site) {
    Array space = asImages(site.input(0, site.inputTensor().rank()));
    const Blocking blocking = Blocking::of(site, site.inputTensor().rank());
    const Array batches = asImages(site.output());
    if (space.sizes() != blocking.spaceSizes(batches)) {
        const Array padded = site.builder.temporary(blocking.spaceSizes(batches), space.type);
        site.emit(Pad{padded, space, blocking.before, storedZero(batches)});
        space = padded;
    }
    site.emit(Copy{blocking.ofBatches(batches), blocking.ofSpace(space)});
}

void lowerBatchToSpace(Site& site) {
    const Array batches = asImages(site.input(0, site.inputTensor().rank()));
    const Blocking blocking = Blocking::of(site, site.inputTensor().rank());
    const Array space = site.builder.temporary(blocking.spaceSizes(batches), batches.type);
    const Array blocks = blocking.ofBatches(batches);
    site.emit(Copy{blocking.ofSpace(space), blocks});
    const model::Tensor& output = site.outputTensor();
    site.outputIs(space.slice(1, blocking.before[1], output.dimension(1))
                      .slice(2, blocking.before[2], output.rank() == 4 ? output.dimension(2) : 1));
}

} // namespace carina::compile::front
