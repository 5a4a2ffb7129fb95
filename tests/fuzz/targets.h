#pragma once

#include "base/bytes.h"

#include <string_view>
#include <vector>

namespace carina::fuzz {

struct Target {
    std::string_view name;
    // Feeds the bytes to a parser, and what it accepts to the code behind it. May throw a Failure.
    void (*run)(const Bytes& input);
    // Sound inputs to start from.
    std::vector<Bytes> (*seeds)();
};

std::span<const Target> targets();

// Whether the target accepts the input. A refusal is fine; any other exception, and an internal fault, is passed on.
bool accepts(const Target& target, const Bytes& input);

} // namespace carina::fuzz
