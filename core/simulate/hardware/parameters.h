#pragma once

#include "npu/weights.h"
#include "simulate/hardware/memory.h"

#include <string>
#include <unordered_map>

namespace carina::simulate {

// An operation's decoded weights and scale records.
struct Parameters {
    std::vector<ScaleRecord> records; // Empty if the operation reads none.
    size_t filterLength = 0;          // Taps times input channels.
    // Laid out for products.h: a convolution's filters in padded rows, a depthwise operation's with the channel last.
    std::vector<int16_t> weights;
    size_t channelStride = 0;
    size_t positionStride = 0;

    [[nodiscard]] int16_t weight(size_t channel, size_t position) const {
        return weights[channel * channelStride + position * positionStride];
    }
};

// Stripes and inferences read the same streams again and again. They are known by their bytes, not by their address,
// so one that was staged wrongly or overwritten is decoded as it is.
class ParameterCache {
public:
    const Parameters& decode(const npu::Operation& operation, const npu::Accelerator& accelerator,
                             const Memory& memory);

private:
    std::unordered_map<std::string, Parameters> known_;
};

} // namespace carina::simulate
