#pragma once

// Reads back what a self-test prints:
//
//     carina self-test: FAIL cause=output0 model=net id=0123456789abcdef cycles=51200 unchecked=0 sum=89abcdef
//
// `sum` is the checksum of all before it, so a line that lost a digit on the wire is not believed.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace carina::selftest {

enum class Outcome : uint8_t { Pass, Fail, Unchecked };

struct Line {
    Outcome outcome = Outcome::Unchecked;
    std::string cause; // of a failure: "model", "setup", "run", "output2" or "call1"
    std::string name;
    std::string id;
    std::optional<int64_t> cycles; // of one inference, while the NPU was active
    int64_t uncheckedOperators = 0;
};

struct Log {
    std::vector<Line> lines;
    int damagedLines = 0;
};

// Takes any bytes: a terminal's capture has other output, time stamps and escape codes, and may be UTF-16.
Log readLog(std::string_view bytes);

} // namespace carina::selftest
