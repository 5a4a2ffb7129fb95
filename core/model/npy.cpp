// A file is "\x93NUMPY", a version, the header's length, the header (a Python dictionary), and the elements.

#include "model/npy.h"

#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "model/model_limits.h"
#include "model/values.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace carina::model {
namespace {

constexpr std::string_view kMagic = "\x93NUMPY";

struct NumpyType {
    TensorType type;
    std::string_view code;
};
constexpr auto kNumpyTypes = std::to_array<NumpyType>({
    {TensorType::Bool, "b1"},
    {TensorType::Int8, "i1"},
    {TensorType::Int16, "i2"},
    {TensorType::Int32, "i4"},
    {TensorType::Int64, "i8"},
    {TensorType::UInt8, "u1"},
    {TensorType::UInt16, "u2"},
    {TensorType::UInt32, "u4"},
    {TensorType::UInt64, "u8"},
    {TensorType::Float16, "f2"},
    {TensorType::Float32, "f4"},
    {TensorType::Float64, "f8"},
    {TensorType::Complex64, "c8"},
    {TensorType::Complex128, "c16"},
});

[[noreturn]] void failHeader() {
    fail("bad-npy", phrase("The .npy file's header is damaged."), phrase("Save the array again with numpy.save."));
}

// What follows a key of the header and its colon.
std::string_view valueOf(std::string_view header, std::string_view key) {
    const std::size_t start = header.find_first_not_of(": ", header.find(':', header.find(key)));
    if (start == std::string_view::npos) {
        failHeader();
    }
    return header.substr(start);
}

Shape parseShape(std::string_view text) {
    const std::size_t end = text.find(')');
    if (!text.starts_with('(') || end == std::string_view::npos) {
        failHeader();
    }
    Shape shape;
    for (std::size_t at = text.find_first_not_of(' ', 1); at < end; at = text.find_first_not_of(" ,L", at)) {
        const auto [next, error] = std::from_chars(&text[at], &text[end], shape.emplace_back());
        if (error != std::errc() || shape.back() < 0 || std::ssize(shape) > kMaxRank) {
            failHeader();
        }
        at = next - text.data();
    }
    return shape;
}

TensorType parseType(std::string_view text) {
    const std::string_view description = text.substr(1, text.find(text[0], 1) - 1);
    const bool littleEndian = description.find_first_of("<|=") == 0;
    const auto* found = std::ranges::find(kNumpyTypes, littleEndian ? description.substr(1) : "", &NumpyType::code);
    if (found == kNumpyTypes.end()) {
        fail("bad-npy",
             phrase("The .npy file holds elements of type \"{0}\", which no tensor has.", description.substr(0, 20)),
             phrase("Convert the array with astype to little-endian integers or floats."));
    }
    return found->type;
}

// One string of bytes counts as a vector of them.
Tensor describe(std::string_view type, Shape shape) {
    if (shape.empty() && type.substr(1).starts_with("|S")) {
        const std::string_view length = type.substr(3, type.find(type[0], 1) - 3);
        return {.type = TensorType::UInt8, .shape = parseShape(fmt::format("({})", length))};
    }
    return {.type = parseType(type), .shape = std::move(shape)};
}

// NumPy saves a transposed array with its first dimension running fastest.
Bytes toRowMajor(const Tensor& tensor) {
    const std::size_t width = elementBytes(tensor.type);
    std::vector<std::uint8_t> data(tensor.data.size());
    for (std::size_t from = 0; from < data.size() / width; ++from) {
        std::size_t to = 0;
        std::size_t rest = from;
        for (const std::size_t length : tensor.shape) {
            to = (to * length) + (rest % length);
            rest /= length;
        }
        std::memcpy(&data[to * width], tensor.data.data() + (from * width), width);
    }
    return Bytes(std::move(data));
}

Bytes encode(TensorType type, const Shape& shape, std::span<const std::uint8_t> data) {
    constexpr std::size_t kPrefixBytes = 10;
    constexpr std::size_t kAlignment = 64;
    std::string header =
        fmt::format("{{'descr': '{}{}', 'fortran_order': False, 'shape': ({}{}), }}",
                    elementBytes(type) == 1 ? '|' : '<', std::ranges::find(kNumpyTypes, type, &NumpyType::type)->code,
                    fmt::join(shape, ", "), shape.size() == 1 ? "," : "");
    header.resize(roundUp(kPrefixBytes + header.size() + 1, kAlignment) - kPrefixBytes, ' ');
    header.back() = '\n';
    std::vector<std::uint8_t> file(kMagic.begin(), kMagic.end());
    file.insert(file.end(),
                {1, 0, static_cast<std::uint8_t>(header.size()), static_cast<std::uint8_t>(header.size() >> 8U)});
    file.insert(file.end(), header.begin(), header.end());
    file.insert(file.end(), data.begin(), data.end());
    return Bytes(std::move(file));
}

Bytes encodeFloats(TensorType type, const Shape& shape, const std::vector<double>& values) {
    return encode(type, shape, Bytes::copyOf(std::vector<float>(values.begin(), values.end())).span());
}

} // namespace

Tensor readNpy(const Bytes& content) {
    constexpr std::size_t kLengthField = 8;
    if (!content.text().starts_with(kMagic) || content.size() < kLengthField + 4) {
        fail("bad-npy", phrase("This is not a NumPy .npy file."), phrase("Save the array again with numpy.save."));
    }
    const Bytes length = content.slice(kLengthField, content[kMagic.size()] == 1 ? 2 : 4);
    const std::size_t headerStart = kLengthField + length.size();
    const std::size_t headerBytes =
        length.size() == 2 ? length.element<std::uint16_t>(0) : length.element<std::uint32_t>(0);
    if (headerBytes > content.size() - headerStart) {
        failHeader();
    }
    const std::string_view header = content.text().substr(headerStart, headerBytes);
    Tensor tensor = describe(valueOf(header, "descr"), parseShape(valueOf(header, "shape")));
    const std::size_t dataStart = headerStart + headerBytes;
    const std::optional<std::int64_t> needed = storageBytes(tensor.type, countElements(tensor.shape).value_or(-1));
    if (!needed || std::cmp_greater(*needed, content.size() - dataStart)) {
        fail("bad-npy",
             phrase("The .npy file is truncated: {0} bytes are too few for {1} of {2}.", content.size() - dataStart,
                    shapeText(tensor.shape), typeName(tensor.type)),
             phrase("Save the array again with numpy.save."));
    }
    tensor.data = content.slice(dataStart, *needed);
    if (valueOf(header, "fortran_order").starts_with("True")) {
        tensor.data = toRowMajor(tensor);
    }
    return tensor;
}

Bytes writeNpy(const Tensor& tensor) {
    if (std::ranges::count(kNumpyTypes, tensor.type, &NumpyType::type) > 0 && hasNumericValues(tensor)) {
        return encode(tensor.type, tensor.shape, denseData(tensor).span().first(tensor.sizeBytes()));
    }
    if (isInteger(tensor.type)) {
        const TensorType wide = tensor.type == TensorType::Int48    ? TensorType::Int64
                                : integerRange(tensor.type).min < 0 ? TensorType::Int8
                                                                    : TensorType::UInt8;
        return encode(wide, tensor.shape, packIntegers(integerValues(tensor), wide).span());
    }
    return encodeFloats(TensorType::Float32, tensor.shape, storedValues(tensor));
}

Bytes writeRealNpy(const Subgraph& subgraph, const Tensor& tensor) {
    const std::vector<double> values = realValues(subgraph, tensor);
    const bool isComplex = std::ssize(values) > tensor.elementCount();
    return encodeFloats(isComplex ? TensorType::Complex64 : TensorType::Float32, tensor.shape, values);
}

} // namespace carina::model
