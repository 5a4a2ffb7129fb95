#include "compile/primitive/sampling.h"

#include <algorithm>

namespace carina::compile {

std::vector<Blend> blendsOf(Sampling sampling, int64_t inputs, int64_t outputs) {
    return blendsOf(sampling.rounded(inputs, outputs), inputs, outputs);
}

std::vector<Blend> blendsOf(Spacing spacing, int64_t inputs, int64_t outputs) {
    std::vector<Blend> blends;
    for (int64_t i = 0; i < outputs; ++i) {
        const int64_t position = (i * spacing.step + spacing.offset) * (kWholeWeight / spacing.unit);
        const int64_t inside = std::clamp<int64_t>(position, 0, (inputs - 1) * kWholeWeight);
        blends.push_back({inside / kWholeWeight, inside % kWholeWeight});
    }
    return blends;
}

} // namespace carina::compile
