#include "model/values.h"

#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "model/model_limits.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace carina::model {
namespace {

constexpr std::size_t kGgmlBlockElements = 32;
constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();

bool isComplex(TensorType type) {
    return type == TensorType::Complex64 || type == TensorType::Complex128;
}

bool isGgml(TensorType type) {
    return type >= TensorType::GgmlQ8v1 && type <= TensorType::GgmlQ4v0;
}

// A sign, an exponent and a fraction, with IEEE 754's bias and subnormal numbers.
double smallFloat(unsigned word, unsigned exponentBits, unsigned fractionBits, bool hasInfinity = true) {
    const unsigned topExponent = (1U << exponentBits) - 1;
    const unsigned exponent = (word >> fractionBits) & topExponent;
    const unsigned fraction = word & ((1U << fractionBits) - 1);
    const double sign = ((word >> (exponentBits + fractionBits)) & 1U) != 0 ? -1 : 1;
    if (hasInfinity && exponent == topExponent) {
        return fraction == 0 ? sign * std::numeric_limits<double>::infinity() : kNotANumber;
    }
    const int power = static_cast<int>(std::max(exponent, 1U)) - static_cast<int>((topExponent / 2) + fractionBits);
    return sign * std::ldexp(fraction + (exponent != 0 ? 1U << fractionBits : 0), power);
}

double halfFloat(unsigned word) {
    return smallFloat(word, 5, 10);
}

// The first element is in the lowest bits.
unsigned packedField(const Bytes& data, std::size_t index, unsigned bits) {
    return (data[index * bits / 8] >> (index * bits % 8)) & ((1U << bits) - 1);
}

int signExtended(unsigned field, unsigned bits) {
    const int signBit = 1 << (bits - 1);
    return (static_cast<int>(field) ^ signBit) - signBit;
}

// A block is a half-precision scale, for the _1 types a second number, and 32 integers. Of four-bit integers, the low
// halves of the bytes come first.
double ggmlValue(const Bytes& data, TensorType type, std::size_t index) {
    const auto blockBytes = static_cast<std::size_t>(storageBytes(type, kGgmlBlockElements).value_or(0));
    const std::uint8_t* block = data.data() + (index / kGgmlBlockElements * blockBytes);
    const std::size_t position = index % kGgmlBlockElements;
    const auto half = [block](int at) { return halfFloat(block[at] | (block[at + 1] << 8U)); };
    if (type == TensorType::GgmlQ8v0 || type == TensorType::GgmlQ8v1) {
        return half(0) * static_cast<std::int8_t>(block[blockBytes - kGgmlBlockElements + position]);
    }
    const int level = (block[blockBytes - 16 + (position % 16)] >> (position / 16 * 4)) & 15;
    return type == TensorType::GgmlQ4v0 ? half(0) * (level - 8) : (half(0) * level) + half(2);
}

template <typename Value>
std::vector<Value> decode(const Tensor& tensor, std::size_t limit) {
    if (!hasNumericValues(tensor)) {
        fail("no-values", phrase("The tensor holds no numbers that can be read."));
    }
    const auto elements = std::min<std::size_t>(tensor.elementCount(), limit);
    requireExpandable(static_cast<std::int64_t>(elements));
    const Bytes data = denseData(tensor);
    std::vector<Value> values(elements * (isComplex(tensor.type) ? 2 : 1));
    const auto fill = [&](auto valueAt) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = static_cast<Value>(valueAt(i));
        }
        return std::move(values);
    };
    const auto plain = [&]<typename T>(T) { return fill([&](std::size_t i) { return data.element<T>(i); }); };
    const auto bits = static_cast<unsigned>(elementBits(tensor.type));
    using enum TensorType;
    switch (tensor.type) {
    case Bool:
    case UInt8: return plain(std::uint8_t{});
    case MxInt8:
    case Int8: return plain(std::int8_t{});
    case Int16: return plain(std::int16_t{});
    case UInt16: return plain(std::uint16_t{});
    case Int32: return plain(std::int32_t{});
    case UInt32: return plain(std::uint32_t{});
    case Int48:
    case Int64: return plain(std::int64_t{});
    case UInt64: return plain(std::uint64_t{});
    case Complex64:
    case Float32: return plain(float{});
    case Complex128:
    case Float64: return plain(double{});
    case UInt4: return fill([&](std::size_t i) { return packedField(data, i, bits); });
    case Int2:
    case Int4: return fill([&](std::size_t i) { return signExtended(packedField(data, i, bits), bits); });
    case Float16: return fill([&](std::size_t i) { return halfFloat(data.element<std::uint16_t>(i)); });
    case BFloat16: return fill([&](std::size_t i) { return smallFloat(data.element<std::uint16_t>(i), 8, 7); });
    case Float8E5M2: return fill([&](std::size_t i) { return smallFloat(data[i], 5, 2); });
    case Float8E4M3Fn:
        return fill(
            [&](std::size_t i) { return (data[i] & 127) == 127 ? kNotANumber : smallFloat(data[i], 4, 3, false); });
    case MxFp4: return fill([&](std::size_t i) { return smallFloat(packedField(data, i, bits), 2, 1, false); });
    default: return fill([&](std::size_t i) { return ggmlValue(data, tensor.type, i); });
    }
}

std::size_t elementsAfter(const Tensor& tensor, int axis) {
    return countElements(std::span(tensor.shape).subspan(axis + 1)).value_or(1);
}

void dequantize(std::vector<double>& values, const Tensor& tensor) {
    const Quantization& quantization = tensor.quantization;
    // Some vectors name the axis of the weights that they go with.
    const int axis =
        quantization.axis >= 0 && quantization.axis < tensor.rank() ? quantization.axis : tensor.rank() - 1;
    const std::size_t run = quantization.isPerChannel() ? elementsAfter(tensor, axis) : values.size();
    for (std::size_t start = 0, channel = 0; start < values.size(); start += run, ++channel) {
        const double scale = quantization.scaleAt(channel % quantization.scale.size());
        const auto zeroPoint = static_cast<double>(quantization.zeroPointAt(channel % quantization.scale.size()));
        for (std::size_t i = start; i < std::min(start + run, values.size()); ++i) {
            values[i] = scale * (values[i] - zeroPoint);
        }
    }
}

// Which scale serves an element: blocks run along the last dimension, and the scales are in row-major order over
// the quantized dimensions, which for blockwise quantization are all of them.
std::size_t blockOf(const Tensor& tensor, const QuantizationDetails& details, std::size_t index) {
    std::size_t block = 0;
    std::size_t blockStride = 1;
    for (int axis = tensor.rank() - 1; axis >= 0; --axis) {
        const std::size_t length = tensor.shape[axis];
        const bool isBlocked = axis == tensor.rank() - 1 && details.blockSize > 0;
        const std::size_t blockLength = isBlocked ? details.blockSize : 1;
        if (details.kind == QuantizationDetails::Kind::Blockwise || isBlocked ||
            std::ranges::count(details.axes, axis) > 0) {
            block += index % length / blockLength * blockStride;
            blockStride *= ceilDiv(length, blockLength);
        }
        index /= length;
    }
    return block;
}

void dequantizeBlocks(std::vector<double>& values, const Subgraph& subgraph, const Tensor& tensor) {
    const QuantizationDetails& details = *tensor.quantization.details;
    const std::vector<double> scales = storedValues(subgraph.tensor(details.scalesTensor));
    const std::vector<double> zeroPoints = details.zeroPointsTensor != kAbsent
                                               ? storedValues(subgraph.tensor(details.zeroPointsTensor))
                                               : std::vector<double>(scales.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::size_t block = blockOf(tensor, details, i);
        if (block >= scales.size() || block >= zeroPoints.size()) {
            fail("no-values", phrase("The tensor has more blocks than scales or zero points."));
        }
        values[i] = scales[block] * (values[i] - zeroPoints[block]);
    }
}

} // namespace

bool hasNumericValues(const Tensor& tensor) {
    const std::optional<std::int64_t> count = countElements(tensor.shape);
    const std::optional<std::int64_t> needed = count ? storageBytes(tensor.type, *count) : std::nullopt;
    if (!needed || tensor.compression != 0) {
        return false;
    }
    return tensor.sparsity ? !isGgml(tensor.type) && sparsityFault(tensor).empty() : *needed <= std::ssize(tensor.data);
}

std::vector<std::int64_t> integerValues(const Tensor& tensor, std::size_t limit) {
    if (!isInteger(tensor.type) && tensor.type != TensorType::Bool) {
        fail("no-values", phrase("The tensor holds {0}, not integers.", typeName(tensor.type)));
    }
    return decode<std::int64_t>(tensor, limit);
}

std::vector<double> storedValues(const Tensor& tensor, std::size_t limit) {
    return decode<double>(tensor, limit);
}

std::vector<double> realValues(const Subgraph& subgraph, const Tensor& tensor, std::size_t limit) {
    std::vector<double> values = storedValues(tensor, limit);
    if (tensor.quantization.details && tensor.quantization.details->scalesTensor != kAbsent) {
        dequantizeBlocks(values, subgraph, tensor);
    } else if (tensor.isQuantized() && isInteger(tensor.type)) {
        dequantize(values, tensor);
    }
    return values;
}

// A count, the offset of each string and of their end, and then the characters.
std::vector<std::string> stringValues(const Tensor& tensor) {
    const Bytes& data = tensor.data;
    const std::size_t words = data.size() / sizeof(std::uint32_t);
    const std::size_t count = words > 0 ? data.element<std::uint32_t>(0) : 0;
    std::vector<std::string> strings;
    for (std::size_t i = 0; i < count && count + 2 <= words; ++i) {
        const std::size_t begin = data.element<std::uint32_t>(i + 1);
        const std::size_t end = data.element<std::uint32_t>(i + 2);
        if (begin > end || end > data.size()) {
            break;
        }
        strings.emplace_back(data.text().substr(begin, end - begin));
    }
    if (strings.size() != count || (words == 0 && !data.empty())) {
        fail("no-values", phrase("The string tensor is damaged: its offsets lead outside its buffer."));
    }
    return strings;
}

Bytes packIntegers(std::span<const std::int64_t> values, TensorType type) {
    static_assert(std::endian::native == std::endian::little, "model files are read and written in place");
    expect(isInteger(type) || type == TensorType::Bool, "only integers are packed");
    const std::size_t bits = elementBits(type);
    std::vector<std::uint8_t> data(ceilDiv(values.size() * bits, 8));
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (bits > 8) {
            std::memcpy(&data[i * bits / 8], &values[i], bits / 8);
        } else {
            data[i * bits / 8] |= (values[i] & ((1U << bits) - 1)) << (i * bits % 8);
        }
    }
    return Bytes(std::move(data));
}

} // namespace carina::model
