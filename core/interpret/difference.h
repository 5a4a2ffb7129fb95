#pragma once

#include "base/diagnostic.h"
#include "model/graph.h"

namespace carina::interpret {

// How some values of a tensor differ from the reference's.
struct Difference {
    int64_t compared = 0;
    int64_t differing = 0;
    double largest = 0;
    int64_t firstElement = 0;
    double firstExpected = 0;
    double firstActual = 0;

    void add(int64_t element, double expected, double actual);
    // "12 of 4608 values differ, by up to 1; at [0, 3, 4, 7] the simulation gives 12 and the reference 13"
    [[nodiscard]] Text describe(const model::Shape& shape) const;
};

Difference compareData(const model::Tensor& tensor, const Bytes& expected, const Bytes& actual);

// A tensor of the original model that the compiled one gets wrong.
struct Mismatch {
    int subgraph = 0;
    int tensor = 0;
    Difference difference;
};

// "CONV_2D #12", with its subgraph unless that is the main one.
Text nameOperator(const model::Model& model, Location where);

} // namespace carina::interpret
