#pragma once

// From a float model and its data to an integer one. docs/quantizing.md describes the steps.

#include "base/job.h"
#include "samples/data_set.h"

namespace carina::quantize {

// A TFLite or Circle model that computes on floats, and has no quantized activation. Its weights may be quantized.
bool isFloatModel(const model::Model& model);

struct Quantized {
    model::Model model;
    double int16Share = 0; // of the activations' elements
    std::vector<Diagnostic> warnings;
};

// The model's shapes must be inferred. Up to `int16Share` of the activations' elements become int16 where that gains
// most. Fails with "cannot-quantize", "no-kernel" or "bad-data".
Quantized quantize(const model::Model& model, const samples::DataSet& data, double int16Share = 0, const Job& job = {});

// An int8 model of the right size and work, with invented ranges. It computes nothing useful.
model::Model withNominalRanges(const model::Model& model);

} // namespace carina::quantize
