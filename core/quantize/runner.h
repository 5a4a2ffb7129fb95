#pragma once

// Runs a graph that has no state and no control flow, an operator at a time, and keeps every tensor.

#include "model/graph.h"
#include "samples/values.h"

namespace carina::quantize {

using samples::RealRange;
using samples::Reals;
using Values = std::vector<Bytes>; // by tensor; empty for a constant

// Whether running passes it by: it is folded, or has no kernel.
bool isSkipped(const model::Subgraph& graph, const model::Operator& op);

Values startWith(const model::Subgraph& graph, const std::vector<Reals>& inputs);
// Fails with "no-kernel", naming the operator, also if it reads what a skipped one should have written.
void runOperator(const model::Subgraph& graph, int op, Values& values);
Values runAll(const model::Subgraph& graph, const std::vector<Reals>& inputs);
// Runs again whatever depends on a tensor that now holds `changed`.
Values runWith(const model::Subgraph& graph, Values values, int tensor, Bytes changed);

// The float tensors by which the model is judged: its outputs, or the inputs of a last operator that has no kernel.
std::vector<int> resultsOf(const model::Subgraph& graph);

// How many of `available` samples can be run so many times each in a few seconds, but at least `least`.
int affordableSamples(const model::Subgraph& graph, int available, int runsEach, int least);

struct Noise {
    double signal = 0;
    double error = 0;

    void add(const Reals& wanted, const Reals& found);
    Noise& operator+=(const Noise& other);
    // The ratio of signal to error, kept within what a float can show.
    [[nodiscard]] double decibels() const;
};

} // namespace carina::quantize
