#pragma once

// Runs any model on the user's data: with the reference kernels, or if it is compiled in the simulator.

#include "base/job.h"
#include "samples/data_set.h"

namespace carina::trial {

struct Score {
    int number = 0; // of the class
    float value = 0;
};

struct Trial {
    std::shared_ptr<const samples::DataSet> data;
    bool isSimulated = false;
    std::vector<std::vector<Score>> topClasses; // by sample, the highest first; empty lists if it is no classifier
    std::optional<double> accuracy;             // where the data has classes
    std::vector<samples::RealRange> outputRanges;
    std::vector<model::Tensor> outputs; // if they were asked for: real values, samples first
    std::vector<Diagnostic> warnings;
};

// State carries over from one sample to the next. Fails with "no-kernel" at an operator that cannot be run.
Trial run(const model::Model& model, const samples::DataSet& data, bool keepsOutputs, const Job& job = {});

// A tensor of the main subgraph for one sample, as real values. The model is not compiled.
model::Tensor tensorFor(const model::Model& model, const samples::DataSet& data, int sample, int tensor,
                        const Job& job = {});

// Each channel as a tile, from dark for the lowest value to bright for the highest.
struct HeatMap {
    samples::Picture picture;
    samples::RealRange range;
};
HeatMap heatMapOf(const model::Tensor& reals);

} // namespace carina::trial
