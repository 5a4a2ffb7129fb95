#include "base/bytes.h"

namespace carina {

Bytes::Bytes(std::vector<std::uint8_t> content) {
    auto storage = std::make_shared<const std::vector<std::uint8_t>>(std::move(content));
    view_ = *storage;
    owner_ = std::move(storage);
}

Bytes Bytes::copyOf(const void* data, std::size_t sizeBytes) {
    const auto* first = static_cast<const std::uint8_t*>(data);
    return Bytes(std::vector<std::uint8_t>(first, first + sizeBytes));
}

} // namespace carina
