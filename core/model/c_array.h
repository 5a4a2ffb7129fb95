#pragma once

#include "base/bytes.h"

#include <optional>
#include <string>
#include <string_view>

namespace carina::model {

// The first byte array in C or C++ source that holds a model. Nothing when there is none; fails on a damaged one.
std::optional<Bytes> findModelArray(std::string_view source);

// The lines between an array's braces: "    0x1c, 0x00, ...".
std::string arrayLines(std::span<const std::uint8_t> bytes);

// Source that defines the aligned array `name` and its length `name`_len. It compiles as C and as C++.
std::string writeCArray(std::span<const std::uint8_t> bytes, std::string_view name);

// A valid C identifier that resembles `text`.
std::string cIdentifier(std::string_view text);

} // namespace carina::model
