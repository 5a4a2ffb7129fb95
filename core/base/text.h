#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace carina {

// Words for the user, kept as a pattern and its arguments so that the window can translate them.
class Text {
public:
    using Translator = std::function<std::string(const char* pattern)>;

    Text() = default;
    // Verbatim text, such as a name from the model. It is never translated nor read as a pattern.
    Text(std::string verbatim) : verbatim_(std::move(verbatim)) {}
    Text(std::string_view verbatim) : verbatim_(verbatim) {}
    Text(const char* verbatim) : verbatim_(verbatim) {}
    template <std::integral Integer>
    Text(Integer number) : verbatim_(std::to_string(number)) {}
    Text(double number);
    Text(const char* pattern, std::vector<Text> arguments);
    // A number as English writes it, perhaps with its unit: "1,024.5 KiB". The window uses its language's marks.
    static Text numeral(std::string english);

    // Out of line, since inlining them at every message lengthens the build.
    Text(const Text& other);
    Text(Text&& other) noexcept;
    Text& operator=(const Text& other);
    Text& operator=(Text&& other) noexcept;
    ~Text();

    [[nodiscard]] bool empty() const { return pattern_ == nullptr && verbatim_.empty(); }
    [[nodiscard]] std::string english() const;
    [[nodiscard]] std::string translated(const Translator& translate, const Translator& localiseNumeral) const;

private:
    const char* pattern_ = nullptr;
    std::string verbatim_;
    std::vector<Text> arguments_;
    bool isNumeral_ = false;
};

// A translatable sentence. `pattern` is a string literal with {0}, {1}, ... in place of the arguments.
template <typename... Arguments>
Text phrase(const char* pattern, const Arguments&... arguments) {
    return {pattern, std::vector<Text>{Text(arguments)...}};
}

// "768 B", "72.7 KiB", "3.3 MiB".
Text formatBytes(int64_t sizeBytes);
// "950", "231k", "7.73M".
Text formatCount(int64_t count);
// "7,730,112".
Text formatExact(int64_t count);

} // namespace carina
