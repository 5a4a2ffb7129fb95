#pragma once

#include "model/builder.h"

#include <numeric>
#include <random>

namespace carina::test {

using model::OpCode;
using model::Padding;
using model::Quantization;
using model::Shape;
using model::TensorType;

// Builds a model with seeded choices.
class Draw : public model::GraphBuilder {
public:
    explicit Draw(uint32_t seed) : GraphBuilder(seed), engine_(seed) {}

    int between(int low, int high) { return low + static_cast<int>(engine_() % static_cast<uint32_t>(high - low + 1)); }
    bool coin() { return between(0, 1) == 1; }
    template <typename T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[between(0, static_cast<int>(choices.size()) - 1)];
    }
    TensorType anyType() { return pick({TensorType::Int8, TensorType::Int8, TensorType::UInt8, TensorType::Int16}); }
    TensorType signedType() { return pick({TensorType::Int8, TensorType::Int16}); }
    TensorType byteType() { return pick({TensorType::Int8, TensorType::UInt8}); }
    Padding padding() { return coin() ? Padding::Same : Padding::Valid; }

    Shape shape(int rank, int longest = 6) {
        Shape sizes;
        for (int axis = 0; axis < rank; ++axis) {
            sizes.push_back(between(1, axis == rank - 1 ? 3 * longest : longest));
        }
        return sizes;
    }
    Quantization scales(TensorType type, float gain = 1) {
        const float scale = gain * static_cast<float>(between(1000, 3000)) / 65536;
        const auto lowest = static_cast<int>(model::integerRange(type).min);
        return type == TensorType::Int16 ? Quantization::perTensor(scale / 256)
                                         : Quantization::perTensor(scale, lowest + between(60, 200));
    }
    int data(Shape sizes, TensorType type) { return input(std::move(sizes), type, scales(type)); }
    int result(Shape sizes, TensorType type, float gain = 1) {
        return tensor(std::move(sizes), type, scales(type, gain));
    }
    std::vector<int32_t> permutation(int rank) {
        std::vector<int32_t> order(rank);
        std::iota(order.begin(), order.end(), 0);
        for (int i = 1; i < rank; ++i) {
            std::swap(order[i], order[between(0, i)]);
        }
        return order;
    }

private:
    std::mt19937 engine_;
};

} // namespace carina::test
