#pragma once

#include "compile/lower/pass_writer.h"

namespace carina::compile::lowering {

// An array's axes in two lists, without those of one element.
struct Partition {
    std::vector<Axis> kept;
    std::vector<Axis> reduced;
};

Partition partitionOf(const Array& array, const std::vector<bool>& isReduced);

// The elements of `array` along other axes.
Array withAxes(Array array, std::vector<Axis> first, const std::vector<Axis>& second = {});

// Sums `input` less its zero point over the reduced axes, and applies the formula's scale. `output` has the kept axes.
void sumAlong(PassWriter& writer, Formula formula, const Array& output, const Array& input, Partition parts);

} // namespace carina::compile::lowering
