#pragma once

// Names as people type them.

#include <span>
#include <string>
#include <string_view>

namespace carina {

std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);
bool sameName(std::string_view a, std::string_view b);
// The candidate that the fewest edits reach, ignoring letter case; empty if there are none.
std::string nearestSpelling(std::string_view name, std::span<const std::string> candidates);

} // namespace carina
