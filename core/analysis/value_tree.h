#pragma once

// Turns the encodings that models embed into trees. Each gives nothing for bytes that are not in its encoding.

#include "analysis/custom_options.h"

#include <optional>

namespace carina::analysis {

// A tree stops growing here: more cannot be read by eye, and shared parts could unfold without end.
inline constexpr int kMaxTreeNodes = 10'000;

// Long data is cut short, and ends with its size.
ValueNode hexLeaf(std::span<const std::uint8_t> bytes);
// A string, or hex if it holds control characters.
ValueNode textLeaf(std::string_view text);
ValueNode integerLeaf(std::int64_t value);
ValueNode realLeaf(double value);
ValueNode boolLeaf(bool value);
ValueNode named(std::string_view name, ValueNode node);

// The root must be a map or a list: almost any three bytes are a valid scalar.
std::optional<ValueNode> flexbufferTree(const Bytes& data);
// The attributes of the TensorFlow node in a Flex operator's options.
std::optional<ValueNode> flexOperatorTree(const Bytes& options);
// The same from a serialized NodeDef.
std::optional<ValueNode> tensorFlowAttributes(std::string_view node);

} // namespace carina::analysis
