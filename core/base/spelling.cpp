#include "base/spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace carina {
namespace {

// Bounds the quadratic comparison; no real name comes near it.
constexpr std::size_t kMaxComparedLength = 128;

char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lowered);
    return result;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kBlanks = " \t\r\n\f\v";
    const std::size_t first = text.find_first_not_of(kBlanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

bool sameName(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowered, lowered);
}

std::string nearestSpelling(std::string_view name, std::span<const std::string> candidates) {
    const auto comparable = [](std::string_view text) { return lowerCase(text.substr(0, kMaxComparedLength)); };
    const std::string wanted = comparable(name);
    std::string nearest;
    std::size_t least = std::string::npos;
    for (const std::string& candidate : candidates) {
        if (const std::size_t distance = editDistance(wanted, comparable(candidate)); distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace carina
