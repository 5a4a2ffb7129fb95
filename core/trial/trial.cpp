#include "trial/trial.h"

#include "container/container.h"
#include "interpret/difference.h"
#include "model/operator_table.h"
#include "samples/classes.h"
#include "simulate/device.h"

#include <fmt/format.h>

#include <algorithm>

namespace carina::trial {
namespace {

using samples::RealRange;
using samples::Reals;

// What an input can hold, or the QUANTIZE that reads it.
std::optional<RealRange> limitsOf(const model::Subgraph& graph, int input) {
    for (const model::Operator& op : graph.operators) {
        if (op.code == model::OpCode::Quantize && op.input(0) == input && !graph.tensor(input).isQuantized()) {
            return samples::rangeOf(*graph.output(op));
        }
    }
    return model::isInteger(graph.tensor(input).type) ? std::optional(samples::rangeOf(graph.tensor(input)))
                                                      : std::nullopt;
}

class InputWatch {
public:
    InputWatch(const model::Subgraph& graph, int input)
        : name_(graph.tensor(input).name), limits_(limitsOf(graph, input)) {}

    void see(const Reals& values) {
        const RealRange limits = limits_.value_or(RealRange());
        const float margin = limits.span() / 10;
        for (const float value : values) {
            seen_.include({value, value});
            farOutside_ += value < limits.min - margin || value > limits.max + margin ? 1 : 0;
        }
        count_ += std::ssize(values);
    }

    void warn(std::vector<Diagnostic>& warnings) const {
        constexpr int kRareParts = 100;
        constexpr float kFewestSteps = 1.0F / 32;
        if (limits_ && (farOutside_ * kRareParts > count_ || seen_.span() < limits_->span() * kFewestSteps)) {
            const auto number = [](float value) { return Text::numeral(fmt::format("{:.3g}", value)); };
            warnings.push_back(
                {Severity::Warning, "input-range",
                 phrase("The data runs from {0} to {1}, which is far from the range of the input \"{2}\", {3} to {4}.",
                        number(seen_.min), number(seen_.max), name_, number(limits_->min), number(limits_->max)),
                 phrase("Scale the data as it was scaled for training.")});
        }
    }

private:
    std::string name_;
    std::optional<RealRange> limits_;
    RealRange seen_;
    int64_t farOutside_ = 0;
    int64_t count_ = 0;
};

std::vector<Bytes> infer(interpret::Interpreter& runner, const std::vector<Reals>& inputs) {
    const model::Subgraph& main = runner.model().subgraph(0);
    std::vector<Bytes> stored(inputs.size());
    for (size_t input = 0; input < inputs.size(); ++input) {
        stored[input] = samples::storedFor(main.tensor(main.inputs[input]), inputs[input]);
    }
    std::vector<Bytes> outputs = runner.run(0, stored);
    if (const auto& standIns = runner.lastRun().standIns; !standIns.empty()) {
        fail("no-kernel",
             phrase("Carina cannot run {0}: {1}.", interpret::nameOperator(runner.model(), standIns.front().where),
                    standIns.front().reason),
             phrase("End the model before that operator."), standIns.front().where);
    }
    return outputs;
}

std::vector<Score> topOf(const Reals& values) {
    constexpr size_t kShown = 5;
    std::vector<Score> scores(values.size());
    for (size_t number = 0; number < values.size(); ++number) {
        scores[number] = {static_cast<int>(number), values[number]};
    }
    std::ranges::stable_sort(scores, std::greater(), &Score::value);
    scores.resize(std::min(scores.size(), kShown));
    return scores;
}

model::Tensor stacked(const model::Tensor& output, const Reals& values, int count) {
    model::Shape shape = output.shape;
    shape.erase(shape.begin(), shape.begin() + (!shape.empty() && shape.front() == 1 ? 1 : 0));
    shape.insert(shape.begin(), count);
    return {.name = output.name, .shape = shape, .data = Bytes::copyOf(values)};
}

Trial runWith(interpret::Interpreter& runner, const samples::DataSet& data, bool keepsOutputs, const Job& job) {
    const model::Subgraph& main = runner.model().subgraph(0);
    const bool classifies = samples::classCountOf(runner.model()) > 0;
    Trial trial{.data = std::make_shared<const samples::DataSet>(data),
                .outputRanges = std::vector(main.outputs.size(), RealRange{INFINITY, -INFINITY}),
                .warnings = data.warnings()};
    std::vector<InputWatch> watches;
    for (const int input : main.inputs) {
        watches.emplace_back(main, input);
    }
    std::vector<Reals> kept(main.outputs.size());
    int right = 0;
    for (int sample = 0; sample < data.size(); ++sample) {
        job.progress(phrase("Running the model"), static_cast<double>(sample) / data.size());
        const std::vector<Reals> inputs = data.read(sample);
        for (size_t input = 0; input < inputs.size(); ++input) {
            watches[input].see(inputs[input]);
        }
        const std::vector<Bytes> outputs = infer(runner, inputs);
        std::vector<Score>& top = trial.topClasses.emplace_back();
        for (size_t output = 0; output < outputs.size(); ++output) {
            const Reals values = samples::realsOf(main.tensor(main.outputs[output]), outputs[output]);
            std::ranges::for_each(values, [&](float value) { trial.outputRanges[output].include({value, value}); });
            kept[output].insert(kept[output].end(), values.begin(), keepsOutputs ? values.end() : values.begin());
            top = output == 0 && classifies ? topOf(values) : top;
        }
        right += !top.empty() && top.front().number == data.classOf(sample) ? 1 : 0;
    }
    for (size_t output = 0; keepsOutputs && output < kept.size(); ++output) {
        trial.outputs.push_back(stacked(main.tensor(main.outputs[output]), kept[output], data.size()));
    }
    if (data.classOf(0)) {
        trial.accuracy = static_cast<double>(right) / data.size();
    }
    std::ranges::for_each(watches, [&](const InputWatch& watch) { watch.warn(trial.warnings); });
    return trial;
}

} // namespace

Trial run(const model::Model& model, const samples::DataSet& data, bool keepsOutputs, const Job& job) {
    if (model.format == model::Format::ExecuTorch) {
        fail("no-kernel", phrase("Carina does not run the CPU kernels of a .pte."),
             phrase("Run one of its parts, as a .tosa or a raw file."));
    }
    if (!container::isCompiled(model)) {
        interpret::Interpreter interpreter(model, job);
        return runWith(interpreter, data, keepsOutputs, job);
    }
    const container::CompiledModel compiled = container::readCompiled(model);
    if (!compiled.accelerator) {
        fail("cannot-simulate", compiled.undecodedBecause);
    }
    simulate::Device device(model, compiled, job);
    Trial trial = runWith(device, data, keepsOutputs, job);
    trial.isSimulated = true;
    return trial;
}

model::Tensor tensorFor(const model::Model& model, const samples::DataSet& data, int sample, int tensor,
                        const Job& job) {
    if (container::isCompiled(model)) {
        fail("already-compiled", phrase("A compiled model keeps none of its inner tensors."),
             phrase("Run the model that it was compiled from."));
    }
    if (tensor >= model.subgraph(0).tensorCount() || sample >= data.size()) {
        fail("bad-data",
             phrase("There is no tensor {0} or no sample {1}: the model has {2} tensors, and the data {3} samples.",
                    tensor, sample, model.subgraph(0).tensorCount(), data.size()));
    }
    interpret::Interpreter interpreter(model, job);
    infer(interpreter, data.read(sample));
    const model::Tensor& found = interpreter.model().subgraph(0).tensor(tensor);
    const Bytes values = interpreter.load(0, tensor);
    if (values.empty()) {
        fail("bad-data",
             phrase("The model does not compute tensor {0}.", model::tensorLabel(model.subgraph(0), tensor)));
    }
    return {.name = found.name, .shape = found.shape, .data = Bytes::copyOf(samples::realsOf(found, values))};
}

} // namespace carina::trial
