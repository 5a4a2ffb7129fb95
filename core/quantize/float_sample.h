#pragma once

#include "samples/data_set.h"

namespace carina::quantize {

struct FloatSample {
    model::Model model;                                             // takes pixels as (pixel - 127.5) / 127.5
    std::vector<std::pair<std::string, samples::Picture>> pictures; // each with its path, in a folder for its class
};

// A small classifier of patterns, and pictures for it. Its convolutions are random, and its last layer is fitted to
// other pictures of the same kind.
FloatSample floatSample();

} // namespace carina::quantize
