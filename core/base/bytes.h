#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace carina {

// Immutable bytes that keep their storage alive. A copy shares the storage, so copying a model copies no weights.
class Bytes {
public:
    Bytes() = default;
    explicit Bytes(std::vector<std::uint8_t> content);
    Bytes(std::shared_ptr<const void> owner, std::span<const std::uint8_t> view)
        : owner_(std::move(owner)), view_(view) {}

    static Bytes copyOf(const void* data, std::size_t sizeBytes);
    static Bytes copyOf(std::string_view text) { return copyOf(text.data(), text.size()); }
    template <typename T>
    static Bytes copyOf(const std::vector<T>& values) {
        return copyOf(values.data(), values.size() * sizeof(T));
    }

    [[nodiscard]] const std::uint8_t* data() const { return view_.data(); }
    [[nodiscard]] std::size_t size() const { return view_.size(); }
    [[nodiscard]] bool empty() const { return view_.empty(); }
    [[nodiscard]] const std::uint8_t* begin() const { return data(); }
    [[nodiscard]] const std::uint8_t* end() const { return data() + size(); }
    [[nodiscard]] std::uint8_t operator[](std::size_t index) const { return view_[index]; }
    [[nodiscard]] std::span<const std::uint8_t> span() const { return view_; }
    [[nodiscard]] std::string_view text() const { return {reinterpret_cast<const char*>(data()), size()}; }

    // The range must lie inside.
    [[nodiscard]] Bytes slice(std::size_t offset, std::size_t count) const {
        return {owner_, view_.subspan(offset, count)};
    }

    // Files align their data to 4 bytes at best, so wider elements are copied out, never cast.
    template <typename T>
    [[nodiscard]] T element(std::size_t index) const {
        T value;
        std::memcpy(&value, data() + (index * sizeof(T)), sizeof(T));
        return value;
    }
    template <typename T>
    [[nodiscard]] std::vector<T> elements() const {
        std::vector<T> values(size() / sizeof(T));
        if (!values.empty()) {
            std::memcpy(values.data(), data(), values.size() * sizeof(T));
        }
        return values;
    }

    // Compares the content.
    bool operator==(const Bytes& other) const { return isSameView(other) || text() == other.text(); }
    [[nodiscard]] bool isSameView(const Bytes& other) const {
        return size() == other.size() && (empty() || data() == other.data());
    }

private:
    std::shared_ptr<const void> owner_;
    std::span<const std::uint8_t> view_;
};

} // namespace carina
