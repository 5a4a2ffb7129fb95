#include "kernels/tosa/kernels.h"
#include <numeric>

namespace carina::kernels::tosa {
namespace {

using model::Tosa;

Integers picked(const Integers& values, Integers indices) {
    std::ranges::transform(indices, indices.begin(), [&](int64_t index) { return values[index]; });
    return indices;
}

// They must be constant, since misfitOf cannot check sizes that are computed while the graph runs.
Integers sizesIn(const Call& call, size_t position, size_t count) {
    requireOptions(count == 0 || call.input(position).isConstant());
    return count == 0 ? Integers() : call.indices(position, count);
}

Integers padded(const Call& call, const Integers& values) {
    const size_t rank = call.shape().size();
    const Integers amounts = sizesIn(call, 1, 2 * rank);
    const Integers strides = stridesOf(call.output().shape);
    int64_t first = 0;
    for (size_t axis = 0; axis < rank; ++axis) {
        first += amounts[2 * axis] * strides[axis];
    }
    Integers result(static_cast<size_t>(call.output().elementCount()), call.scalar(2));
    const Integers places = indicesOf(call.shape(), strides, first);
    for (size_t i = 0; i < places.size(); ++i) {
        result[places[i]] = values[i];
    }
    return result;
}

} // namespace

void reduce(Call& call) {
    const Tosa op = model::tosaOf(call.op.code);
    const auto axis = static_cast<size_t>(call.op.options.integer("axis"));
    requireTypes(model::elementBits(call.input().type) <= 32);
    const Integers values = call.integers();
    const int64_t length = call.shape()[axis];
    const int64_t inner = product(call.shape(), axis + 1, call.shape().size());
    const bool takesLeast = op == Tosa::ReduceMin || op == Tosa::ReduceAll;
    Integers results;
    for (int64_t i = 0; i < call.output().elementCount(); ++i) {
        const int64_t* line = &values[i / inner * length * inner + i % inner];
        int64_t sum = 0;
        int64_t best = 0;
        for (int64_t k = 0; k < length; ++k) {
            sum += line[k * inner];
            best =
                (takesLeast ? line[k * inner] < line[best * inner] : line[k * inner] > line[best * inner]) ? k : best;
        }
        results.push_back(op == Tosa::ReduceSum ? sum : op == Tosa::ArgMax ? best : line[best * inner]);
    }
    putChecked(call, results);
}

void rearrange(Call& call) {
    const Tosa op = model::tosaOf(call.op.code);
    const model::Shape& from = call.shape();
    const Integers values = call.integers();
    if (op == Tosa::Pad || op == Tosa::Reshape || op == Tosa::Identity) {
        call.put(op == Tosa::Pad ? padded(call, values) : values);
        return;
    }
    model::Shape shape = call.output().shape;
    Integers strides = stridesOf(from);
    int64_t first = 0;
    if (op == Tosa::Transpose) {
        const auto order = call.op.options.integers("perms");
        strides = picked(strides, {order.begin(), order.end()});
    } else if (op == Tosa::Reverse) {
        const auto axis = static_cast<size_t>(call.op.options.integer("axis"));
        first = (from[axis] - 1) * strides[axis];
        strides[axis] *= -1;
    } else if (op == Tosa::Slice) {
        const Integers begin = sizesIn(call, 1, from.size());
        (void)sizesIn(call, 2, from.size());
        first = std::inner_product(begin.begin(), begin.end(), strides.begin(), int64_t{0});
    } else {
        // A tile is a new axis before each, along which nothing advances.
        const Integers repeats = sizesIn(call, 1, from.size());
        shape = from;
        for (int64_t axis = std::ssize(from) - 1; axis >= 0; --axis) {
            shape.insert(shape.begin() + axis, static_cast<int32_t>(repeats[axis]));
            strides.insert(strides.begin() + axis, 0);
        }
    }
    call.put(picked(values, indicesOf(shape, strides, first)));
}

void join(Call& call) {
    const auto axis = static_cast<size_t>(call.op.options.integer("axis"));
    const Integers strides = stridesOf(call.output().shape);
    Integers result(static_cast<size_t>(call.output().elementCount()));
    int64_t first = 0;
    for (size_t position = 0; position < call.op.inputs.size(); ++position) {
        if (call.shape(position)[axis] == 0) {
            continue;
        }
        const Integers values = call.integers(position);
        const Integers places = indicesOf(call.shape(position), strides, first * strides[axis]);
        for (size_t i = 0; i < places.size(); ++i) {
            result[places[i]] = values[i];
        }
        first += call.shape(position)[axis];
    }
    call.put(result);
}

void moveRows(Call& call) {
    const bool scatters = model::tosaOf(call.op.code) == Tosa::Scatter;
    const int64_t rows = call.shape()[1];
    const int64_t depth = call.shape()[2];
    const Integers indices = call.integers(1);
    Integers table = call.integers();
    Integers moved = scatters ? call.integers(2) : Integers(indices.size() * static_cast<size_t>(depth));
    std::vector<bool> isWritten(table.size() / static_cast<size_t>(depth));
    for (int64_t i = 0; i < std::ssize(indices); ++i) {
        const int64_t row = i / call.shape(1)[1] * rows + indices[i];
        if (indices[i] < 0 || indices[i] >= rows || isWritten[row]) {
            call.markUndefined();
        } else if (scatters) {
            std::copy_n(&moved[i * depth], depth, &table[row * depth]);
            isWritten[row] = true;
        } else {
            std::copy_n(&table[row * depth], depth, &moved[i * depth]);
        }
    }
    call.put(scatters ? table : moved);
}

} // namespace carina::kernels::tosa
