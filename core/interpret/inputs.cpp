#include "interpret/inputs.h"

#include "kernels/numbers.h"
#include "model/operator_table.h"
#include "model/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace carina::interpret {
namespace {

using model::Tensor;
using model::TensorType;

constexpr int64_t kMaxTensorElements = int64_t{1} << 27;

// Adds a grid of flat cells, at most `cells` along each axis.
void addCells(std::vector<double>& signal, const model::Shape& shape, int64_t cells, double amplitude, Random& random) {
    std::vector<uint64_t> labels{random.bits()};
    for (const int64_t size : shape) {
        std::vector<uint64_t> finer;
        for (const uint64_t label : labels) {
            for (int64_t position = 0; position < size; ++position) {
                finer.push_back(label * 64 + static_cast<uint64_t>(position * std::min(cells, size) / size));
            }
        }
        labels = std::move(finer);
    }
    for (size_t i = 0; i < signal.size(); ++i) {
        signal[i] += amplitude * Random(labels[i]).real();
    }
}

// Mostly from -1 to 1.
std::vector<double> makeSignal(const Tensor& tensor, Signal kind, Random& random) {
    std::vector<double> signal(static_cast<size_t>(tensor.elementCount()));
    for (double& value : signal) {
        value = random.real();
        if (kind == Signal::Spiky) {
            value = std::ldexp(value, 1 - static_cast<int>(random.bits() % 9));
        } else if (kind != Signal::Noise) {
            value = (value + random.real()) / 12;
        }
    }
    if (kind == Signal::Picture && !signal.empty()) {
        for (const int cells : {3, 8, 29}) {
            addCells(signal, tensor.shape, cells, 0.5, random);
        }
    }
    return signal;
}

Bytes toStored(const Tensor& tensor, const std::vector<double>& signal, Signal kind, double gain) {
    // Wide integers are mostly counts and indices: keep them modest, and sometimes small enough for any index.
    const bool isWide = model::elementBytes(tensor.type) > 2;
    const IntegerRange all = model::integerRange(tensor.type);
    const IntegerRange modest{std::max<int64_t>(all.min, -32768), 32767};
    const IntegerRange range = !isWide ? all : kind == Signal::Faint ? IntegerRange{0, 1} : modest;
    const auto lowest = static_cast<double>(range.min);
    const auto highest = static_cast<double>(range.max);
    const double zero = std::clamp(static_cast<double>(tensor.quantization.zeroPointAt()), lowest, highest);
    const double centre = kind == Signal::Faint && tensor.isQuantized() ? zero : (lowest + highest) / 2;
    kernels::Integers values;
    for (const double value : signal) {
        const double stored = std::clamp(centre + value * (highest - lowest + 1) / 2, lowest, highest);
        values.push_back(std::llround(zero + (stored - zero) * gain));
    }
    return kernels::narrow(values, tensor.type);
}

// The real values of a quantized tensor's lowest and highest steps.
std::pair<double, double> realRange(const Tensor& tensor) {
    const IntegerRange range = model::integerRange(tensor.type);
    const auto real = [&](int64_t stored) {
        return (static_cast<double>(stored) - static_cast<double>(tensor.quantization.zeroPointAt())) *
               tensor.quantization.scaleAt();
    };
    return std::minmax({real(range.min), real(range.max)});
}

// NaN becomes zero.
int64_t nearestStep(double real, const Tensor& tensor) {
    const auto [lowest, highest] = realRange(tensor);
    return kernels::quantize(static_cast<float>(std::isnan(real) ? 0 : std::clamp(real, lowest, highest)), tensor);
}

// "12.5% (3 of 24)"
Text shareText(int64_t part, size_t whole) {
    const double percent = 100 * static_cast<double>(part) / static_cast<double>(whole);
    return phrase("{0}% ({1} of {2})", Text::numeral(fmt::format("{:.3g}", percent)), part, whole);
}

// An array's values in the type of the input that it is for.
Bytes convertArray(const model::Subgraph& subgraph, int index, const Tensor& array) {
    const Tensor& input = subgraph.tensor(index);
    if (array.type == input.type) {
        return array.data;
    }
    if (model::isFloat(array.type) && (input.type == TensorType::Float32 || input.isQuantized())) {
        const std::vector<double> stated = model::storedValues(array);
        if (input.type == TensorType::Float32) {
            return Bytes::copyOf(kernels::Reals(stated.begin(), stated.end()));
        }
        kernels::Integers values(stated.size());
        std::ranges::transform(stated, values.begin(), [&](double real) { return nearestStep(real, input); });
        return kernels::narrow(values, input.type);
    }
    if (kernels::holdsIntegers(array.type) && kernels::holdsIntegers(input.type)) {
        const kernels::Integers values = kernels::widen(array.data, array.type);
        const IntegerRange range = model::integerRange(input.type);
        if (std::ranges::min(values) >= range.min && std::ranges::max(values) <= range.max) {
            return kernels::narrow(values, input.type);
        }
    }
    fail("bad-input",
         phrase("Input {0} is {1}, which cannot hold the {2} values of its array.", model::tensorLabel(subgraph, index),
                model::typeName(input.type), model::typeName(array.type)),
         phrase("Save the array in the input's type, or as float32 with the real values."));
}

// Whether the array is flat, has the input's shape, or stacks that shape along its first axis.
bool fitsShape(const Tensor& array, const Tensor& input) {
    const model::Shape given = model::withoutOnes(array.shape);
    const model::Shape wanted = model::withoutOnes(input.shape);
    const bool stacked = !given.empty() && std::equal(given.begin() + 1, given.end(), wanted.begin(), wanted.end());
    return given == wanted || stacked || (given.size() == 1 && array.elementCount() == input.elementCount());
}

} // namespace

void requireSimulable(const Tensor& tensor) {
    if (tensor.elementCount() > kMaxTensorElements) {
        fail("cannot-simulate", phrase("a tensor of {0} is too large to simulate", model::shapeText(tensor.shape)));
    }
}

Bytes seededValues(const Tensor& tensor, Signal signal, Random& random, double gain) {
    requireSimulable(tensor);
    const std::vector<double> values = makeSignal(tensor, signal, random);
    if (kernels::holdsIntegers(tensor.type)) {
        return toStored(tensor, values, signal, gain);
    }
    if (tensor.type == TensorType::Float32) {
        kernels::Reals reals(values.size());
        std::ranges::transform(values, reals.begin(), [&](double value) { return static_cast<float>(value * gain); });
        return Bytes::copyOf(reals);
    }
    std::vector<uint8_t> bytes(values.size() * static_cast<size_t>(model::elementBytes(tensor.type)));
    random.fill(bytes);
    return Bytes(std::move(bytes));
}

std::vector<std::vector<Bytes>> splitInputs(const model::Subgraph& subgraph, const std::vector<Tensor>& arrays) {
    if (arrays.size() != subgraph.inputs.size()) {
        fail("bad-input",
             phrase("The number of arrays, {1}, is not the number of the model's inputs, {0}.", subgraph.inputs.size(),
                    arrays.size()),
             phrase("Give one .npy file for each input, in the model's order."));
    }
    std::vector<std::vector<Bytes>> inferences;
    for (size_t position = 0; position < arrays.size(); ++position) {
        const int index = subgraph.inputs[position];
        const Tensor& input = subgraph.tensor(index);
        const Tensor& array = arrays[position];
        if (input.sizeBytes() == 0 || !model::hasNumericValues(array) || array.elementCount() == 0 ||
            !fitsShape(array, input)) {
            fail("bad-input",
                 phrase("Input {0} has the shape {1}, and its array {2}.", model::tensorLabel(subgraph, index),
                        model::shapeText(input.shape), model::shapeText(array.shape)));
        }
        const auto count = static_cast<size_t>(array.elementCount() / input.elementCount());
        if (position > 0 && count != inferences.size()) {
            fail("bad-input",
                 phrase("The arrays hold different numbers of inferences: {0} and {1}.", inferences.size(), count));
        }
        inferences.resize(count);
        const Bytes data = convertArray(subgraph, index, array);
        const size_t sizeBytes = data.size() / count;
        for (size_t i = 0; i < count; ++i) {
            inferences[i].push_back(data.slice(i * sizeBytes, sizeBytes));
        }
    }
    return inferences;
}

std::vector<Diagnostic> describeLosses(const model::Subgraph& subgraph, const std::vector<Tensor>& arrays) {
    std::map<int, const Tensor*> quantizedForms;
    for (const model::Operator& op : subgraph.operators) {
        if (op.code == model::OpCode::Quantize) {
            quantizedForms.try_emplace(op.input(0), subgraph.output(op));
        }
    }
    std::vector<Diagnostic> warnings;
    for (size_t position = 0; position < arrays.size(); ++position) {
        if (!model::isFloat(arrays[position].type)) {
            continue;
        }
        const int index = subgraph.inputs[position];
        const std::string label = model::tensorLabel(subgraph, index);
        const Location where{.subgraph = 0, .tensor = index};
        const std::vector<double> values = model::storedValues(arrays[position]);
        const Tensor& input = subgraph.tensor(index);
        if (const Tensor* steps = model::isFloat(input.type) ? quantizedForms[index] : &input;
            steps != nullptr && steps->isQuantized()) {
            const auto [lowest, highest] = realRange(*steps);
            // Calibration often leaves the end of the data's range up to one step outside.
            const double slack = 1.001 * std::abs(steps->quantization.scaleAt());
            const auto clipped = std::ranges::count_if(
                values, [=](double value) { return value < lowest - slack || value > highest + slack; });
            if (clipped > 0) {
                warnings.push_back({Severity::Warning, "input-clipped",
                                    phrase("Input {0} holds {1} to {2}, so {3} of the values given were clipped.",
                                           label, lowest, highest, shareText(clipped, values.size())),
                                    phrase("Scale the data as it was scaled for training."), where});
            }
        }
        if (const auto missing = std::ranges::count_if(values, [](double value) { return std::isnan(value); })) {
            const Text share = shareText(missing, values.size());
            warnings.push_back(
                {Severity::Warning,
                 "input-nan",
                 model::isFloat(input.type)
                     ? phrase("For input {0}, {1} of the values given are NaN.", label, share)
                     : phrase("For input {0}, {1} of the values given are NaN, and were taken as 0.", label, share),
                 {},
                 where});
        }
    }
    return warnings;
}

} // namespace carina::interpret
