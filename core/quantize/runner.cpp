#include "quantize/runner.h"
#include "analysis/workload.h"
#include "base/result.h"
#include "kernels/evaluate.h"
#include "model/operator_table.h"
#include "quantize/rules.h"

#include <algorithm>
#include <cmath>

namespace carina::quantize {
namespace {

[[noreturn]] void failToRun(const model::Subgraph& graph, int op, const Text& reason) {
    fail("no-kernel", phrase("Carina cannot run {0}: {1}.", model::operatorName(graph.op(op)), reason),
         phrase("End the model before that operator."));
}

} // namespace

bool isSkipped(const model::Subgraph& graph, const model::Operator& op) {
    return !kernels::hasKernel(op.code) || op.outputs.empty() || graph.output(op)->isConstant();
}

Values startWith(const model::Subgraph& graph, const std::vector<Reals>& inputs) {
    Values values(graph.tensors.size());
    for (size_t input = 0; input < inputs.size(); ++input) {
        values[graph.inputs[input]] = samples::storedFor(graph.tensor(graph.inputs[input]), inputs[input]);
    }
    return values;
}

void runOperator(const model::Subgraph& graph, int op, Values& values) {
    const model::Operator& running = graph.op(op);
    if (isSkipped(graph, running)) {
        return;
    }
    std::vector<Bytes> inputs;
    for (const int input : running.inputs) {
        inputs.push_back(input == model::kAbsent ? Bytes() : values[input]);
        if (input != model::kAbsent && values[input].empty() && !graph.tensor(input).isConstant()) {
            if (const int producer = model::connections(graph).producer[input]; producer != model::kAbsent) {
                failToRun(graph, producer, phrase("Carina has no reference kernel for it"));
            }
        }
    }
    const Result<kernels::Evaluation> result = attempt([&] { return kernels::evaluate(graph, running, inputs); });
    if (!result) {
        failToRun(graph, op, result.error().message);
    }
    for (size_t output = 0; output < running.outputs.size(); ++output) {
        values[running.outputs[output]] = result->outputs[output];
    }
}

Values runAll(const model::Subgraph& graph, const std::vector<Reals>& inputs) {
    Values values = startWith(graph, inputs);
    for (int op = 0; op < graph.operatorCount(); ++op) {
        runOperator(graph, op, values);
    }
    return values;
}

Values runWith(const model::Subgraph& graph, Values values, int tensor, Bytes changed) {
    std::vector<bool> isChanged(values.size());
    isChanged[tensor] = true;
    values[tensor] = std::move(changed);
    for (int op = 0; op < graph.operatorCount(); ++op) {
        if (std::ranges::any_of(graph.op(op).inputs,
                                [&](int input) { return input != model::kAbsent && isChanged[input]; })) {
            runOperator(graph, op, values);
            std::ranges::for_each(graph.op(op).outputs, [&](int output) { isChanged[output] = true; });
        }
    }
    return values;
}

std::vector<int> resultsOf(const model::Subgraph& graph) {
    const model::Connections links = model::connections(graph);
    std::vector<int> results;
    for (const int output : graph.outputs) {
        const int producer = links.producer[output];
        const bool isComputed =
            isActivation(graph, output) && (producer == model::kAbsent || !isSkipped(graph, graph.op(producer)));
        const std::vector<int> found = isComputed                   ? std::vector{output}
                                       : producer != model::kAbsent ? activationsInto(graph, graph.op(producer))
                                                                    : std::vector<int>();
        std::ranges::copy_if(found, std::back_inserter(results),
                             [&](int tensor) { return std::ranges::count(results, tensor) == 0; });
    }
    return results;
}

int affordableSamples(const model::Subgraph& graph, int available, int runsEach, int least) {
    constexpr double kMacsInAllowedTime = 6e10;
    constexpr int kMacsPerElement = 60;
    constexpr int kMacsPerOperator = 50'000;
    double macs = 1;
    for (const model::Operator& op : graph.operators) {
        if (!isSkipped(graph, op)) {
            macs += static_cast<double>(analysis::countMacs(graph, op) +
                                        kMacsPerElement * graph.output(op)->elementCount() + kMacsPerOperator);
        }
    }
    return static_cast<int>(
        std::min<double>(available, std::max<double>(least, kMacsInAllowedTime / macs / std::max(runsEach, 1))));
}

void Noise::add(const Reals& wanted, const Reals& found) {
    for (size_t index = 0; index < wanted.size(); ++index) {
        const double difference = found[index] - wanted[index];
        signal += double{wanted[index]} * wanted[index];
        error += difference * difference;
    }
}

Noise& Noise::operator+=(const Noise& other) {
    signal += other.signal;
    error += other.error;
    return *this;
}

double Noise::decibels() const {
    constexpr double kMost = 140;
    return error == 0 ? kMost : std::fmin(std::fmax(10 * std::log10(signal / error), -kMost), kMost);
}

} // namespace carina::quantize
