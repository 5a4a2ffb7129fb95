#include "report/firmware/source_text.h"

#include "report/render/plain_text.h"

#include <fmt/format.h>

#include <cctype>

namespace carina::report {

std::string markdownText(std::string_view text) {
    std::string shown;
    for (const char c : printable(text)) {
        shown +=
            std::string_view("\\`*<[|&#").find(c) != std::string_view::npos ? std::string{'\\', c} : std::string{c};
    }
    return shown;
}

std::string stringLiteral(std::string_view text) {
    constexpr std::string_view kSafeMarks = " _-.,:;+=()[]/";
    std::string literal = "\"";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        const bool isSafe = (byte < 0x80 && std::isalnum(byte) != 0) || kSafeMarks.find(c) != std::string_view::npos;
        literal += isSafe ? std::string(1, c) : fmt::format("\\{:03o}", byte);
    }
    return literal + '"';
}

std::string floatLiteral(float value) {
    return fmt::format("{:.8e}f", value);
}

std::string hexLiteral(uint32_t value) {
    return fmt::format("0x{:08x}u", value);
}

} // namespace carina::report
