#include "quantize/quantize.h"
#include "model/operator_table.h"
#include "model/prune.h"
#include "quantize/fit.h"
#include "quantize/prepare.h"
#include "quantize/rules.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace carina::quantize {
namespace {

using model::TensorType;

model::Subgraph preparedFloats(const model::Model& model) {
    if (!isFloatModel(model)) {
        fail("cannot-quantize",
             phrase("This is not a float model: Carina quantizes TFLite models whose activations are all floats."));
    }
    model::Subgraph graph = prepared(model);
    for (const model::Operator& op : graph.operators) {
        for (size_t position = 0; ruleOf(graph, op) == Rule::Layer && position < op.inputs.size(); ++position) {
            const model::Tensor& tensor = *graph.input(op, position);
            if (tensor.type == TensorType::Float32 &&
                !std::ranges::all_of(tensor.data.elements<float>(), [](float value) { return std::isfinite(value); })) {
                fail("cannot-quantize",
                     phrase("The constant \"{0}\" holds a value that is infinite or NaN.", tensor.name));
            }
        }
    }
    return graph;
}

model::Model assemble(model::Model model, model::Subgraph graph, Factors factors) {
    for (const model::Operator& op : graph.operators) {
        if ((op.code == model::OpCode::Quantize || op.code == model::OpCode::Dequantize) &&
            factors.contains(op.inputs[0])) {
            factors[op.outputs[0]] = factors[op.inputs[0]];
        }
    }
    const std::set<std::string_view> outdated{"CONVERSION_METADATA", "OfflineMemoryAllocation", "min_runtime_version",
                                              "reduced_precision_support"};
    std::erase_if(model.metadata, [&](const model::Metadata& entry) { return outdated.contains(entry.name); });
    model.subgraph(0) = std::move(graph);
    model.externalFiles.clear();
    model.externalBuffers.clear();
    const std::vector<int> numbers = model::dropUnused(model)[0];
    Factors renumbered;
    for (const auto& [tensor, own] : factors) {
        renumbered[numbers[tensor]] = own;
    }
    storeFactors(model, renumbered);
    return model;
}

double int16ShareOf(const model::Subgraph& graph) {
    double wide = 0;
    double all = 0;
    for (const model::Operator& op : graph.operators) {
        for (const int output : op.code == model::OpCode::Quantize ? std::vector<int>() : op.outputs) {
            const auto elements = static_cast<double>(graph.tensor(output).elementCount());
            all += elements;
            wide += graph.tensor(output).type == TensorType::Int16 ? elements : 0;
        }
    }
    return wide / all;
}

void warnOfOperators(Quantized& result) {
    const model::Subgraph& graph = result.model.subgraph(0);
    std::set<std::string> inFloat;
    bool widens = false;
    for (const model::Operator& op : graph.operators) {
        if (op.code == model::OpCode::Quantize) {
            widens =
                widens || (graph.input(op, 0)->type == TensorType::Int8 && graph.output(op)->type == TensorType::Int16);
        } else if (!activationsInto(graph, op).empty() && inFloat.insert(model::operatorName(op)).second) {
            result.warnings.push_back({Severity::Warning, "stays-float",
                                       phrase("{0} has no integer kernel, so it stays in float and runs on the CPU.",
                                              model::operatorName(op))});
        }
    }
    if (widens) {
        result.warnings.push_back({Severity::Note, "int8-to-int16",
                                   phrase("The model converts from int8 to int16. The NPU, TFLite Micro and current "
                                          "LiteRT run that, but TensorFlow 2.19 does not.")});
    }
}

} // namespace

bool isFloatModel(const model::Model& model) {
    const model::Subgraph& main = model.subgraph(0);
    const auto isInteger = [](const model::Tensor& tensor) {
        return tensor.isQuantized() && !tensor.isConstant() && model::isInteger(tensor.type);
    };
    return model::isTfliteOrCircle(model.format) && std::ranges::none_of(main.tensors, isInteger) &&
           std::ranges::any_of(main.operators,
                               [&](const model::Operator& op) { return !activationsInto(main, op).empty(); });
}

Quantized quantize(const model::Model& model, const samples::DataSet& data, double int16Share, const Job& job) {
    model::Subgraph floats = preparedFloats(model);
    ChannelRanges channels = measureChannels(floats, data, job);
    const Factors factors = equalize(floats, channels, data.size());
    const std::vector<Range> ranges = chooseRanges(floats, channels, data, job);
    Quantized result{.warnings = data.warnings()};
    Widths widths = widenMixedOutputs(floats, ranges);
    if (std::find(widths.begin(), widths.end(), true) != widths.end()) {
        result.warnings.push_back({Severity::Warning, "mixed-output",
                                   phrase("An output joins scores with much larger values, such as boxes. It is int16, "
                                          "since int8 would lose the scores."),
                                   phrase("For int8 outputs, end the model before they are joined.")});
    }
    if (int16Share > 0) {
        widths = widen(floats, ranges, widths, int16Share, data, job);
    }
    Converted converted = convert(floats, ranges, widths);
    fitLayers(converted, floats, data, job);
    result.model = assemble(model, std::move(converted.graph), factors);
    result.int16Share = int16ShareOf(result.model.subgraph(0));
    warnOfOperators(result);
    return result;
}

model::Model withNominalRanges(const model::Model& model) {
    const model::Subgraph floats = preparedFloats(model);
    // Real ranges all differ, and equal ones would allow cheaper operations.
    const std::vector<int> sources = rangeSources(floats);
    std::vector<Range> ranges;
    for (const int source : sources) {
        const RealRange nominal{-4, 4 + static_cast<float>(source % 97) / 29};
        ranges.push_back({nominal, nominal});
    }
    return assemble(model, convert(floats, ranges, Widths(floats.operators.size())).graph, {});
}

} // namespace carina::quantize
