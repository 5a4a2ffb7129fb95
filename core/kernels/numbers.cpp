#include "kernels/numbers.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace carina::kernels {
namespace {

using model::TensorType;

template <typename Stored>
Integers widenFrom(const Bytes& data) {
    Integers values(data.size() / sizeof(Stored));
    for (size_t i = 0; i < values.size(); ++i) {
        values[i] = data.element<Stored>(i);
    }
    return values;
}

template <typename Stored>
Bytes narrowTo(std::span<const int64_t> values) {
    std::vector<uint8_t> bytes(values.size() * sizeof(Stored));
    uint8_t* to = bytes.data();
    for (const int64_t value : values) {
        const auto stored = static_cast<Stored>(value);
        std::memcpy(to, &stored, sizeof stored);
        to += sizeof stored;
    }
    return Bytes(std::move(bytes));
}

} // namespace

bool holdsIntegers(TensorType type) {
    return (model::isInteger(type) || type == TensorType::Bool) && model::elementBytes(type) > 0;
}

Integers widen(const Bytes& data, TensorType type) {
    switch (type) {
    case TensorType::Int8: return widenFrom<int8_t>(data);
    case TensorType::Int16: return widenFrom<int16_t>(data);
    case TensorType::UInt16: return widenFrom<uint16_t>(data);
    case TensorType::Int32: return widenFrom<int32_t>(data);
    case TensorType::UInt32: return widenFrom<uint32_t>(data);
    case TensorType::Int48:
    case TensorType::Int64:
    case TensorType::UInt64: return widenFrom<int64_t>(data);
    default: return widenFrom<uint8_t>(data);
    }
}

Bytes narrow(std::span<const int64_t> values, TensorType type) {
    switch (model::elementBytes(type)) {
    case 2: return narrowTo<int16_t>(values);
    case 4: return narrowTo<int32_t>(values);
    case 8: return narrowTo<int64_t>(values);
    default: return narrowTo<int8_t>(values);
    }
}

int64_t quantize(float real, const model::Tensor& tensor) {
    const float steps = std::round(real / tensor.quantization.scaleAt());
    // C++ leaves infinities and NaN open here. This is what TFLite makes of them on a PC.
    const int64_t whole = std::abs(steps) < 0x1p31F ? static_cast<int64_t>(steps) : INT32_MIN;
    const auto stored = static_cast<int32_t>(whole + static_cast<int32_t>(tensor.quantization.zeroPointAt()));
    const IntegerRange range = model::integerRange(tensor.type);
    return std::clamp<int64_t>(stored, range.min, range.max);
}

} // namespace carina::kernels
