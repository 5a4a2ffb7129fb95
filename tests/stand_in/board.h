#pragma once

// A stand-in for a board, so that generated firmware can run in a test. The driver gives each call to Carina's
// simulator, and TFLite Micro is Carina's own interpreter behind that library's interface. Neither is Arm's or
// Google's code, so this shows that the firmware agrees with the simulator, and nothing about silicon.

#include "npu/target.h"

#include <cstdint>

namespace carina::stand_in {

struct Board {
    npu::Target target;
    int64_t fastMemoryBytes = 0;
    bool misreadsWeight = false;  // the NPU gets one weight wrong, although the memory holds it right
    bool roundsOtherwise = false; // the CPU's arithmetic differs from the reference kernels' in the last bit
};

Board& board();

} // namespace carina::stand_in
