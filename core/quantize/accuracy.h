#pragma once

// What a model lost by being quantized, and which operator is to blame.

#include "base/job.h"
#include "samples/data_set.h"

namespace carina::quantize {

// All decibels are ratios of signal to error, so higher is better.
struct OperatorAccuracy {
    int op = 0;               // of the integer model
    double ownDb = 0;         // against the float operator, on the same input
    double accumulatedDb = 0; // against the float network at this point
    double saturatedShare = 0;
    double blame = 0; // its share of the results' error, found by adding its own error alone to the float network
    Text cause;       // empty where there is only rounding, or little blame
};

struct Accuracy {
    std::string floatName;
    int samples = 0;
    bool isHeldOut = false; // known not to have been used for calibration
    double sqnrDb = 0;      // the mean of the outputs'
    std::vector<double> outputsDb;
    // For a classifier: how often both models give the same class, and how often each gives the right one.
    std::optional<double> agreement;
    std::optional<double> floatRight;
    std::optional<double> integerRight;
    std::vector<OperatorAccuracy> operators; // those that the float model has a counterpart of
    std::vector<Diagnostic> warnings;

    [[nodiscard]] const OperatorAccuracy& worst() const;
    [[nodiscard]] bool isPoor() const;
};

// Both models have their shapes inferred. Fails with "not-a-pair", "no-kernel" or "bad-data".
Accuracy measureAccuracy(const model::Model& floatModel, const model::Model& integerModel, const samples::DataSet& data,
                         const Job& job = {});

} // namespace carina::quantize
