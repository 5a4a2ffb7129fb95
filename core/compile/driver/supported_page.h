#pragma once

#include <string>

namespace carina::compile {

// The text of docs/operators.md, in Markdown, from the rules that place operators.
std::string supportedOperatorsPage();

} // namespace carina::compile
