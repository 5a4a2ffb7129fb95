#include "model/c_array.h"

#include "base/diagnostic.h"
#include "model/file_kind.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

namespace carina::model {
namespace {

constexpr std::size_t kIdentifierEnd = 8;

bool isWordCharacter(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

// Finds lists of bytes in C or C++, and ignores the declarations around them, which every tool writes differently.
class ArrayScanner {
public:
    explicit ArrayScanner(std::string_view source) : source_(source) {
        constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
        at_ = source.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
    }

    std::optional<Bytes> findModel() {
        // A file made to be #included between braces is a bare list.
        bool found = readList(/*inBraces=*/false);
        while (!found && skipBlanks()) {
            if (peek() == '"') {
                found = readStrings();
            } else if (peek() == '\'') {
                readCharacterLiteral();
            } else if (accept('{')) {
                found = readList(/*inBraces=*/true);
            } else if (!skipWord()) {
                ++at_;
            }
        }
        return found ? std::optional(Bytes(std::move(bytes_))) : std::nullopt;
    }

private:
    [[nodiscard]] char peek() const { return at_ < source_.size() ? source_[at_] : '\0'; }
    [[nodiscard]] bool lookingAt(std::string_view text) const { return source_.substr(at_).starts_with(text); }

    bool accept(char c) {
        const bool matches = peek() == c;
        at_ += matches ? 1 : 0;
        return matches;
    }

    void skipPast(std::string_view end) {
        const std::size_t found = source_.find(end, at_);
        at_ = found == std::string_view::npos ? source_.size() : found + end.size();
    }

    bool skipWord() {
        const std::size_t start = at_;
        while (isWordCharacter(peek()) || (at_ > start && peek() == '\'')) {
            ++at_;
        }
        return at_ > start;
    }

    // Skips spaces, comments and preprocessor lines. False at the end of the source.
    bool skipBlanks() {
        while (at_ < source_.size()) {
            const char c = peek();
            if (c == '/' && lookingAt("/*")) {
                at_ += 2;
                skipPast("*/");
            } else if ((c == '/' && lookingAt("//")) || (c == '#' && !lookingAt("#define"))) {
                at_ = std::min(source_.find_first_of("\r\n", at_), source_.size());
            } else if (std::isspace(static_cast<unsigned char>(c)) != 0 || c == '\\') {
                ++at_;
            } else {
                return true;
            }
        }
        return false;
    }

    std::optional<int> readDigits(int base, std::size_t longest = std::string_view::npos) {
        const std::string_view text = source_.substr(at_, longest);
        unsigned value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
        at_ += static_cast<std::size_t>(end - text.data());
        return error == std::errc() && value <= UINT8_MAX ? std::optional(static_cast<int>(value)) : std::nullopt;
    }

    // One character of a literal, which may be an escape.
    std::optional<int> readCharacter() {
        const bool escaped = accept('\\');
        if (at_ >= source_.size()) {
            return std::nullopt;
        }
        if (escaped && accept('x')) {
            return readDigits(16);
        }
        if (escaped && peek() >= '0' && peek() <= '7') {
            return readDigits(8, 3);
        }
        const char c = source_[at_++];
        const std::size_t control = escaped ? std::string_view("abtnvfr").find(c) : std::string_view::npos;
        return control != std::string_view::npos ? '\a' + static_cast<int>(control) : static_cast<unsigned char>(c);
    }

    std::optional<int> readCharacterLiteral() {
        accept('\'');
        const std::optional<int> value = readCharacter();
        return accept('\'') ? value : std::nullopt;
    }

    std::optional<int> readNumber() {
        int base = 10;
        if (peek() == '0' && at_ + 1 < source_.size()) {
            const int prefix = std::tolower(static_cast<unsigned char>(source_[at_ + 1]));
            base = prefix == 'x' ? 16 : (prefix == 'b' ? 2 : 8);
            at_ += base == 8 ? 0 : 2;
        }
        const std::optional<int> value = readDigits(base);
        while (accept('u') || accept('U') || accept('l') || accept('L')) {
        }
        return value;
    }

    std::optional<int> readElement() {
        if (accept('(')) { // A cast.
            while (skipBlanks() && (skipWord() || accept(':'))) {
            }
            if (!accept(')') || !skipBlanks()) {
                return std::nullopt;
            }
        }
        if (peek() == '\'') {
            return readCharacterLiteral();
        }
        const bool negative = accept('-');
        const std::optional<int> value = readNumber();
        if (!value || !negative) {
            return value;
        }
        return -*value >= INT8_MIN ? std::optional(-*value) : std::nullopt;
    }

    // False when the list holds no model. Once it is seen to hold one, a fault is the user's to know.
    bool readList(bool inBraces) {
        bytes_.clear();
        bool separated = true;
        while (skipBlanks() && peek() != '}') {
            const std::optional<int> value = separated ? readElement() : std::nullopt;
            if (!value) {
                return formatOf(bytes_) && failAtLine();
            }
            bytes_.push_back(static_cast<std::uint8_t>(*value));
            if (bytes_.size() == kIdentifierEnd && !formatOf(bytes_)) {
                return false;
            }
            separated = skipBlanks() && accept(',');
        }
        if (inBraces && peek() != '}' && formatOf(bytes_)) {
            fail("damaged-file", phrase("The C array is cut short: the file ends before its closing brace."),
                 phrase("Export or download the model again."));
        }
        return formatOf(bytes_).has_value();
    }

    // Adjacent string literals make one array.
    bool readStrings() {
        bytes_.clear();
        while (skipBlanks() && accept('"')) {
            while (!accept('"')) {
                const std::optional<int> value = peek() != '\n' ? readCharacter() : std::nullopt;
                if (!value) {
                    return holdsModelString() && failAtLine();
                }
                bytes_.push_back(static_cast<std::uint8_t>(*value));
            }
        }
        return holdsModelString();
    }

    // Unlike a message that mentions the identifier, a model starts with an offset, whose top byte is 0.
    [[nodiscard]] bool holdsModelString() const { return formatOf(bytes_) && bytes_[3] == 0; }

    [[noreturn]] bool failAtLine() const {
        const auto line = 1 + std::ranges::count(source_.substr(0, at_), '\n');
        fail("damaged-file", phrase("The C array is damaged: line {0} holds something that is not a byte.", line),
             phrase("Export or download the model again."));
    }

    std::string_view source_;
    std::size_t at_ = 0;
    std::vector<std::uint8_t> bytes_;
};

} // namespace

std::optional<Bytes> findModelArray(std::string_view source) {
    return ArrayScanner(source).findModel();
}

std::string arrayLines(std::span<const std::uint8_t> bytes) {
    constexpr std::size_t kBytesPerLine = 16;
    constexpr std::string_view kDigits = "0123456789abcdef";
    std::string text;
    text.reserve((bytes.size() * 7) + 8);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        text += i % kBytesPerLine == 0 ? "    0x" : " 0x";
        text += kDigits[bytes[i] >> 4U];
        text += kDigits[bytes[i] & 15U];
        text += (i + 1) % kBytesPerLine == 0 || i + 1 == bytes.size() ? ",\n" : ",";
    }
    return text;
}

std::string writeCArray(std::span<const std::uint8_t> bytes, std::string_view name) {
    return fmt::format("#ifndef __cplusplus\n#include <stdalign.h>\n#endif\n\n"
                       "extern const unsigned char {0}[];\nextern const unsigned int {0}_len;\n\n"
                       "alignas(16) const unsigned char {0}[] = {{\n{1}}};\nconst unsigned int {0}_len = {2};\n",
                       name, arrayLines(bytes), bytes.size());
}

std::string cIdentifier(std::string_view text) {
    std::string name;
    for (const char letter : text) {
        // Letters of other scripts are spelt by their bytes, so that different names stay different.
        if (const auto byte = static_cast<unsigned char>(letter); byte > INT8_MAX) {
            name += fmt::format("{:02x}", byte);
        } else {
            name += std::isalnum(byte) != 0 ? letter : '_';
        }
    }
    return !name.empty() && std::isalpha(static_cast<unsigned char>(name[0])) != 0 ? name : "model_" + name;
}

} // namespace carina::model
