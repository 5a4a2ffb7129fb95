#pragma once

// Names from a model or a board reach generated files only through these, or as identifiers, and never in a comment.

#include <cstdint>
#include <string>
#include <string_view>

namespace carina::report {

std::string markdownText(std::string_view text);
std::string stringLiteral(std::string_view text);
std::string floatLiteral(float value); // exact
std::string hexLiteral(uint32_t value);

} // namespace carina::report
