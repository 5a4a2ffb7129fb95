#pragma once

// What the command line and the window do with the user's data, on the terms of workflow.h.

#include "workflow/workflow.h"

namespace carina::workflow {

using Data = std::shared_ptr<const samples::DataSet>;

Result<Data> openData(const report::Source& source, const samples::DataChoice& choice);

Result<std::shared_ptr<const trial::Trial>> run(const report::Source& source, const samples::DataSet& data,
                                                bool keepsOutputs = false, const Job& job = {});
Result<trial::HeatMap> heatMap(const report::Source& source, const samples::DataSet& data, int sample, int tensor,
                               const Job& job = {});

bool canQuantize(const report::Source& source);
// Null for a model that is not float, or that could not be quantized or compiled.
std::shared_ptr<const report::Preview> preview(const report::Source& source, const report::Settings& settings,
                                               const Job& job = {});

struct Quantized {
    Opened source; // has no file yet
    double int16Share = 0;
    std::vector<Diagnostic> warnings;
    // If samples were held out:
    Data heldOut;
    std::shared_ptr<const quantize::Accuracy> accuracy;
};

struct QuantizeRequest {
    double int16Share = 0;
    bool holdsOut = false; // every fourth sample, to measure the accuracy on
};
Result<Quantized> quantize(const report::Source& source, const samples::DataSet& data, const QuantizeRequest& request,
                           const Job& job = {});

Result<std::shared_ptr<const quantize::Accuracy>> accuracy(const report::Source& floats, const report::Source& integers,
                                                           const samples::DataSet& data, const Job& job = {});

} // namespace carina::workflow
