#include "kernels/tosa/kernels.h"

namespace carina::kernels::tosa {

Kernel findKernel(model::Tosa op) {
    using enum model::Tosa;
    switch (op) {
    case Conv2D:
    case Conv3D:
    case DepthwiseConv2D: return convolution;
    case TransposeConv2D: return transposedConvolution;
    case AvgPool2D:
    case MaxPool2D: return pooling;
    case MatMul: return matrixProduct;
    case Resize: return resize;
    case Rescale: return rescale;
    case ArgMax:
    case ReduceAll:
    case ReduceAny:
    case ReduceMax:
    case ReduceMin:
    case ReduceSum: return reduce;
    case Identity:
    case Pad:
    case Reshape:
    case Reverse:
    case Slice:
    case Tile:
    case Transpose: return rearrange;
    case Concat: return join;
    case Gather:
    case Scatter: return moveRows;
    default: return isElementwise(op) ? elementwise : nullptr;
    }
}

std::vector<int64_t> indicesOf(const model::Shape& shape, const std::vector<int64_t>& strides, int64_t first) {
    std::vector<int64_t> indices{first};
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        std::vector<int64_t> finer;
        finer.reserve(indices.size() * static_cast<size_t>(shape[axis]));
        for (const int64_t outer : indices) {
            for (int64_t i = 0; i < shape[axis]; ++i) {
                finer.push_back(outer + i * strides[axis]);
            }
        }
        indices = std::move(finer);
    }
    return indices;
}

std::vector<int64_t> stridesOf(const model::Shape& shape) {
    std::vector<int64_t> strides(shape.size());
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        strides[axis] = shape[axis] == 1 ? 0 : product(shape, axis + 1, shape.size());
    }
    return strides;
}

void putChecked(Call& call, const Integers& values) {
    const IntegerRange range = model::integerRange(call.output().type);
    if (std::ranges::any_of(values, [&](int64_t value) { return value < range.min || value > range.max; })) {
        call.markUndefined();
    }
    call.put(values);
}

} // namespace carina::kernels::tosa
