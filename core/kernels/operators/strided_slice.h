#pragma once

#include "kernels/operators/call.h"

namespace carina::kernels {

// What the lists and masks of a STRIDED_SLICE come to.
struct StridedSlice {
    struct Steps {
        int64_t first = 0;
        int64_t count = 0;
        int64_t step = 1;
    };

    std::vector<Steps> axes; // Of the input.
    model::Shape shape;      // Of the output, which may gain and lose axes of one element.
};

StridedSlice readStridedSlice(const Call& call);

} // namespace carina::kernels
