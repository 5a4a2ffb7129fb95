#include "samples/values.h"

#include "base/diagnostic.h"
#include "model/values.h"

#include <algorithm>
#include <cmath>

namespace carina::samples {
namespace {

template <typename Integer>
Reals dequantized(const model::Tensor& tensor, const Bytes& stored) {
    const float scale = tensor.quantization.scaleAt();
    const auto zeroPoint = static_cast<float>(tensor.quantization.zeroPointAt());
    Reals reals(stored.size() / sizeof(Integer));
    for (size_t index = 0; index < reals.size(); ++index) {
        reals[index] = scale * (static_cast<float>(stored.element<Integer>(index)) - zeroPoint);
    }
    return reals;
}

} // namespace

Bytes storedFor(const model::Tensor& tensor, std::span<const float> reals) {
    if (tensor.type == model::TensorType::Float32) {
        return Bytes::copyOf(reals.data(), reals.size_bytes());
    }
    if (model::isFloat(tensor.type) || model::elementBytes(tensor.type) == 0) {
        fail("bad-data", phrase("Carina cannot give data to a tensor of {0}.", model::typeName(tensor.type)));
    }
    constexpr float kFar = 0x1p62F;
    const IntegerRange range = model::integerRange(tensor.type);
    const float scale = tensor.quantization.scaleAt();
    const int64_t zeroPoint = tensor.quantization.zeroPointAt();
    std::vector<int64_t> steps(reals.size());
    std::ranges::transform(reals, steps.begin(), [&](float real) {
        const int64_t nearest = std::llround(std::fmin(std::fmax(real / scale, -kFar), kFar));
        return std::clamp(nearest + zeroPoint, range.min, range.max);
    });
    return model::packIntegers(steps, tensor.type == model::TensorType::Bool ? model::TensorType::UInt8 : tensor.type);
}

Reals realsOf(const model::Tensor& tensor, const Bytes& stored) {
    switch (tensor.type) {
    case model::TensorType::Float32: return stored.elements<float>();
    case model::TensorType::Int8: return dequantized<int8_t>(tensor, stored);
    case model::TensorType::UInt8: return dequantized<uint8_t>(tensor, stored);
    case model::TensorType::Int16: return dequantized<int16_t>(tensor, stored);
    default: break;
    }
    const auto count = static_cast<int32_t>(stored.size() / std::max(1, model::elementBytes(tensor.type)));
    const std::vector<double> values = model::realValues(
        {}, {.type = tensor.type, .shape = {count}, .quantization = tensor.quantization, .data = stored});
    return {values.begin(), values.end()};
}

RealRange rangeOf(const model::Tensor& tensor) {
    const IntegerRange range = model::integerRange(tensor.type);
    const auto real = [&](int64_t stored) {
        return tensor.quantization.scaleAt() *
               (static_cast<float>(stored) - static_cast<float>(tensor.quantization.zeroPointAt()));
    };
    return {real(range.min), real(range.max)};
}

} // namespace carina::samples
