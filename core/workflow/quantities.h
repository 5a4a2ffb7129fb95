#pragma once

// Numbers as people type them.

#include "base/result.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace carina::workflow {

// "524288", "512K", "512 KiB", "1.5M". K and M are 1024 and 1024 * 1024 bytes, with or without "B" or "iB".
Result<int64_t> parseSize(std::string_view text);

// "127.5", or "123.7, 116.3, 103.5".
Result<std::vector<float>> parseReals(std::string_view text);

// "10ms", "0.5 s", "250us", in seconds.
Result<double> parseDuration(std::string_view text);

// A whole number of 0 or more.
Result<int> parseCount(std::string_view text);

// How much a figure may grow: "5%", or an amount of bytes or seconds.
struct Tolerance {
    double amount = 0;
    bool isShare = false;

    [[nodiscard]] bool allows(double before, double after) const {
        return after - before <= (isShare ? amount * before : amount);
    }
};
Result<Tolerance> parseSizeTolerance(std::string_view text);
Result<Tolerance> parseTimeTolerance(std::string_view text);

} // namespace carina::workflow
