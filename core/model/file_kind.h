#pragma once

#include "base/bytes.h"
#include "model/options.h"

#include <optional>

namespace carina::model {

// By the identifier in bytes 4 to 7, or by the arrays of a zip.
std::optional<Format> formatOf(std::span<const std::uint8_t> content);

// Whether the start of the file holds no control characters, so that it may be source code.
bool looksLikeText(std::string_view content);

// Fails, saying what a file that is no model is instead, and what to do with it.
[[noreturn]] void refuseForeignFile(std::string_view content);

} // namespace carina::model
