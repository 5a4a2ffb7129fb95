#include "workflow/data.h"
#include "analysis/consistency.h"
#include "model/open_inputs.h"
#include "model/operator_table.h"
#include "quantize/quantize.h"

namespace carina::workflow {
namespace {

quantize::Accuracy measure(const report::Source& floats, const report::Source& integers, const samples::DataSet& data,
                           const Job& job) {
    if (integers.isCompiled) {
        fail("already-compiled", phrase("A compiled model keeps none of its inner tensors."),
             phrase("Run the model that it was compiled from."));
    }
    quantize::Accuracy measured = quantize::measureAccuracy(*floats.model, *integers.model, data, job);
    measured.floatName = floats.name;
    return measured;
}

} // namespace

Result<Data> openData(const report::Source& source, const samples::DataChoice& choice) {
    return attempt([&] {
        analysis::requireConsistent(*source.model);
        model::requireSizedInputs(*source.model);
        return std::make_shared<const samples::DataSet>(choice, *source.model);
    });
}

Result<std::shared_ptr<const trial::Trial>> run(const report::Source& source, const samples::DataSet& data,
                                                bool keepsOutputs, const Job& job) {
    return attempt(
        [&] { return std::make_shared<const trial::Trial>(trial::run(*source.model, data, keepsOutputs, job)); });
}

Result<trial::HeatMap> heatMap(const report::Source& source, const samples::DataSet& data, int sample, int tensor,
                               const Job& job) {
    return attempt([&] { return trial::heatMapOf(trial::tensorFor(*source.model, data, sample, tensor, job)); });
}

bool canQuantize(const report::Source& source) {
    return !source.isCompiled && quantize::isFloatModel(*source.model);
}

std::shared_ptr<const report::Preview> preview(const report::Source& source, const report::Settings& settings,
                                               const Job& job) {
    if (!canQuantize(source)) {
        return nullptr;
    }
    return attempt([&] {
               const Opened nominal = valueOf(openModel(quantize::withNominalRanges(*source.model), source.name, job));
               report::Settings own = settings;
               own.pinnedToCpu.clear();
               own.optimisations.deadChannels = false; // which those are depends on the ranges
               const Built built = valueOf(compile(*nominal, own, job));
               report::Preview found{built->usage, built->verdict};
               for (const report::OperatorResult& result : built->operators[0]) {
                   const std::string name = model::operatorName(nominal->model->subgraph(0).op(result.placement.op));
                   if (result.placement.device == compile::Device::Cpu &&
                       std::ranges::count(found.cpuOperators, name) == 0) {
                       found.cpuOperators.push_back(name);
                   }
               }
               return std::make_shared<const report::Preview>(std::move(found));
           })
        .value_or(nullptr);
}

Result<Quantized> quantize(const report::Source& source, const samples::DataSet& data, const QuantizeRequest& request,
                           const Job& job) {
    return attempt([&] {
        constexpr int kFewestToHoldOut = 4;
        constexpr int kFewestForGoodRanges = 20;
        if (request.holdsOut && data.size() < kFewestToHoldOut) {
            fail("bad-data",
                 phrase("{0} has too few samples to hold some out for a test.", data.choice().path.string()));
        }
        const samples::DataSet calibration = request.holdsOut ? data.withoutHeldOut() : data;
        quantize::Quantized made = quantize::quantize(*source.model, calibration, request.int16Share, job);
        Quantized result{valueOf(openModel(made.model, source.name + "_quantized", job)), made.int16Share,
                         std::move(made.warnings)};
        if (calibration.size() < kFewestForGoodRanges) {
            result.warnings.push_back(
                {Severity::Warning, "few-samples",
                 phrase("There are few samples to calibrate on: {0}. Other data may fall outside their ranges.",
                        calibration.size()),
                 phrase("Give a hundred or more.")});
        }
        if (request.holdsOut) {
            result.heldOut = std::make_shared<const samples::DataSet>(data.heldOut());
            quantize::Accuracy measured = measure(source, *result.source, *result.heldOut, job);
            measured.isHeldOut = true;
            result.accuracy = std::make_shared<const quantize::Accuracy>(std::move(measured));
        }
        return result;
    });
}

Result<std::shared_ptr<const quantize::Accuracy>> accuracy(const report::Source& floats, const report::Source& integers,
                                                           const samples::DataSet& data, const Job& job) {
    return attempt([&] { return std::make_shared<const quantize::Accuracy>(measure(floats, integers, data, job)); });
}

} // namespace carina::workflow
