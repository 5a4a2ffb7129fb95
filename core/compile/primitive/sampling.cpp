#include "compile/primitive/sampling.h"

#include <algorithm>

namespace carina::compile {

std::vector<Blend> blendsOf(Sampling sampling, int64_t inputs, int64_t outputs) {
    const auto [step, offset] = sampling.stepAndOffset(inputs, outputs);
    std::vector<Blend> blends;
    for (int64_t i = 0; i < outputs; ++i) {
        const int64_t position = i * step + offset;
        const int64_t inside = std::clamp<int64_t>(position, 0, (inputs - 1) * kWholeWeight);
        blends.push_back({inside / kWholeWeight, inside % kWholeWeight});
    }
    return blends;
}

} // namespace carina::compile
