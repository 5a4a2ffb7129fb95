#include "selftest/self_test.h"

#include "base/arithmetic.h"
#include "interpret/domains.h"
#include "interpret/inputs.h"
#include "kernels/numbers.h"
#include "selftest/exactness.h"
#include "simulate/device.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <utility>

namespace carina::selftest {
namespace {

using model::Subgraph;
using model::Tensor;

// Inputs of full strength can overflow a sum or saturate every output. Then they are divided by the next of these.
constexpr std::array kAttenuations{1, 8, 64};
// For integers with no scale, which may be indices, shifts or divisors: the first of these that the model can take.
constexpr std::array<IntegerRange, 5> kModestRanges{{{1, 100}, {1, 7}, {0, 1}, {1, 1}, {0, 0}}};

Signal within(Signal signal, IntegerRange range, int64_t zero = 0) {
    signal.lowest = static_cast<int32_t>(range.min);
    signal.choices = static_cast<uint32_t>(range.max - range.min + 1);
    signal.centre = static_cast<int32_t>(std::clamp<int64_t>(zero, range.min, range.max));
    return signal;
}

// The stored values of a tensor of 8 or 16 bits, drawn towards its zero.
IntegerRange rangeOf(const Tensor& tensor, int attenuation) {
    const IntegerRange all = model::integerRange(tensor.type);
    const int64_t zero = std::clamp<int64_t>(tensor.quantization.zeroPointAt(), all.min, all.max);
    return {zero + (all.min - zero) / attenuation, zero + (all.max - zero) / attenuation};
}

// `steps` is what a float tensor will be quantized to, if anything.
Signal usualSignal(const Tensor& tensor, const Tensor* steps, uint32_t seed, int attenuation) {
    Signal signal = signalFor(tensor, seed);
    if (tensor.type == model::TensorType::Float32) {
        const IntegerRange stored = steps != nullptr ? rangeOf(*steps, attenuation) : IntegerRange{-128, 127};
        const int64_t zero = steps != nullptr ? steps->quantization.zeroPointAt() : 0;
        signal.scale = steps != nullptr ? steps->quantization.scaleAt() : 1.0F / 128;
        return within(signal, {stored.min - zero, stored.max - zero});
    }
    if (tensor.type == model::TensorType::Bool) {
        return within(signal, {0, 1});
    }
    if (!kernels::holdsIntegers(tensor.type)) {
        return signal;
    }
    return within(signal, signal.elementBytes <= 2 ? rangeOf(tensor, attenuation) : kModestRanges.front(),
                  tensor.quantization.zeroPointAt());
}

bool isWithinDomain(const Subgraph& original, const std::vector<Fill>& inputs, size_t position) {
    for (int round = 0; round < kRounds; ++round) {
        std::vector<Bytes> values;
        values.reserve(inputs.size());
        for (const Fill& input : inputs) {
            values.push_back(valuesOf(input.signal, round));
        }
        const Bytes given = values[position];
        interpret::keepWithinDomains(original, values);
        if (values[position] != given) {
            return false;
        }
    }
    return true;
}

std::vector<Fill> inputFills(const Subgraph& graph, const Subgraph& original, int attenuation) {
    std::vector<Fill> fills;
    for (size_t i = 0; i < graph.inputs.size(); ++i) {
        const Tensor* steps = stepsOfFloatInput(graph, graph.inputs[i]);
        fills.push_back(
            {kNoCall, graph.inputs[i],
             usualSignal(original.tensor(original.inputs[i]), steps, static_cast<uint32_t>(i + 1), attenuation)});
    }
    for (size_t i = 0; i < fills.size(); ++i) {
        const Tensor& input = original.tensor(original.inputs[i]);
        if (model::isInteger(input.type) && kernels::holdsIntegers(input.type) && !input.isQuantized()) {
            for (size_t next = 0; next < kModestRanges.size() && !isWithinDomain(original, fills, i); ++next) {
                fills[i].signal = within(fills[i].signal, kModestRanges[next]);
            }
        }
    }
    return fills;
}

// The board tells the main subgraph's calls from the others by where their commands lie.
bool callsCanBeToldApart(const model::Model& compiled, const container::CompiledModel& image) {
    std::array<std::set<const uint8_t*>, 2> payloads;
    for (const npu::Call& call : image.calls) {
        const Subgraph& graph = compiled.subgraph(call.where.subgraph);
        payloads[call.where.subgraph == 0 ? 0 : 1].insert(graph.input(graph.op(call.where.op), 0)->data.data());
    }
    return std::ranges::none_of(payloads[0], [&](const uint8_t* payload) { return payloads[1].contains(payload); });
}

// All of a test but what the simulator gives.
SelfTest outline(const model::Model& compiled, const container::CompiledModel& image, const Subgraph& original,
                 int attenuation) {
    const Subgraph& graph = compiled.subgraph(0);
    const std::vector<bool> isExact = exactTensors(graph);
    SelfTest test{.fills = inputFills(graph, original, attenuation)};
    const bool watches = std::ranges::count(isExact, false) > 0;
    if (watches && !callsCanBeToldApart(compiled, image)) {
        return test;
    }
    for (int call = 0; watches && call < countOf(image.calls) && image.calls[call].where.subgraph == 0; ++call) {
        for (const npu::Binding& input : image.calls[call].inputs) {
            if (const Tensor& tensor = graph.tensor(input.id); !isExact[input.id]) {
                const Signal signal =
                    usualSignal(tensor, nullptr, static_cast<uint32_t>(test.fills.size() + 1), attenuation);
                // It may be an index or a divisor, and 1 serves best as either.
                const bool isPlain = model::isInteger(tensor.type) && !tensor.isQuantized();
                test.fills.push_back({call, input.id, isPlain ? within(signal, {attenuation > 1 ? 1 : 0, 1}) : signal});
            }
        }
        int position = 0;
        for (const npu::Binding& output : image.calls[call].outputs) {
            test.checks.push_back({call, position++, output.id, output.sizeBytes});
        }
    }
    for (int position = 0; position < countOf(graph.outputs); ++position) {
        if (const int output = graph.outputs[position]; isExact[output]) {
            test.checks.push_back({kNoCall, position, output, graph.tensor(output).sizeBytes()});
        }
    }
    std::erase_if(test.checks,
                  [&](const Check& check) { return check.sizeBytes == 0 || graph.tensor(check.tensor).isConstant(); });
    return test;
}

// The simulator, running the test as a board does.
class Rehearsal : public simulate::Device {
public:
    // One that `differs` stands for another board: its arena holds other noise, and its CPU rounds otherwise.
    Rehearsal(const model::Model& compiled, const container::CompiledModel& image, const SelfTest& test, bool differs,
              const Job& job)
        : Device(compiled, image, job, differs ? 1 : 0), image_(image), test_(test), differs_(differs),
          isExact_(exactTensors(compiled.subgraph(0))) {}

    // The values of each check in the next round.
    std::vector<Bytes> runRound() {
        seen_.assign(test_.checks.size(), Bytes());
        std::vector<Bytes> inputs;
        for (const Fill& fill : test_.fills) {
            if (fill.call == kNoCall) {
                inputs.push_back(valuesOf(fill.signal, round_));
            }
        }
        run(0, inputs);
        look(kNoCall);
        ++round_;
        return seen_;
    }

private:
    void runOperator(int subgraph, int index) override {
        const npu::Call* call = subgraph == 0 ? image_.findCall(0, index) : nullptr;
        if (call == nullptr) {
            Device::runOperator(subgraph, index);
            if (subgraph == 0 && differs_) {
                moveLastBits(model().subgraph(0).op(index));
            }
            return;
        }
        const auto number = static_cast<int>(call - image_.calls.data());
        for (const Fill& fill : test_.fills) {
            if (fill.call == number) {
                store(0, fill.tensor, valuesOf(fill.signal, round_));
            }
        }
        Device::runOperator(subgraph, index);
        look(number);
    }

    void moveLastBits(const model::Operator& op) {
        for (const int output : op.outputs) {
            if (output == model::kAbsent || isExact_[output]) {
                continue;
            }
            if (const Tensor& tensor = model().subgraph(0).tensor(output);
                tensor.isQuantized() && simulate::narrowElementType(tensor.type)) {
                kernels::Integers values = kernels::widen(load(0, output), tensor.type);
                std::ranges::for_each(values, [](int64_t& value) { value ^= 1; });
                store(0, output, kernels::narrow(values, tensor.type));
            }
        }
    }

    void look(int call) {
        for (size_t i = 0; i < seen_.size(); ++i) {
            if (test_.checks[i].call == call) {
                seen_[i] = load(0, test_.checks[i].tensor);
            }
        }
    }

    const container::CompiledModel& image_;
    const SelfTest& test_;
    bool differs_;
    std::vector<bool> isExact_;
    std::vector<Bytes> seen_;
    int round_ = 0;
};

// Fills in the checksums, and drops a check on which two sound boards could disagree, such as that of a result whose
// other part a later call writes.
void rehearse(const model::Model& compiled, const container::CompiledModel& image, SelfTest& test, const Job& job) {
    std::vector<std::vector<Bytes>> rounds;
    Rehearsal board(compiled, image, test, false, job);
    for (int round = 0; round < kRounds; ++round) {
        job.progress(phrase("Simulating the self-test"), static_cast<double>(round) / kRounds);
        rounds.push_back(board.runRound());
    }
    const std::vector<Bytes> elsewhere = Rehearsal(compiled, image, test, true, job).runRound();

    std::vector<Check> kept;
    for (size_t i = 0; i < test.checks.size(); ++i) {
        Check check = test.checks[i];
        if (elsewhere[i] == rounds.front()[i] && std::ssize(elsewhere[i]) == check.sizeBytes) {
            for (const std::vector<Bytes>& round : rounds) {
                check.expected = checksum(round[i].span(), check.expected);
                check.varies = check.varies || round[i] != elsewhere[i];
            }
            kept.push_back(check);
        }
    }
    test.checks = std::move(kept);
}

int countUnchecked(const model::Model& compiled, const SelfTest& test) {
    const Subgraph& graph = compiled.subgraph(0);
    const std::vector<bool> isExact = exactTensors(graph);
    std::set<int> reachesCheck;
    for (const Check& check : test.checks) {
        reachesCheck.insert(check.tensor);
    }
    int count = 0;
    for (int index = graph.operatorCount() - 1; index >= 0; --index) {
        const model::Operator& op = graph.op(index);
        // A call with no outputs leaves its results in the scratch, for a later one.
        const bool onlyPrepares = op.outputs.empty() && op.callsNpu();
        if (onlyPrepares ? reachesCheck.empty() : std::ranges::none_of(op.outputs, [&](int output) {
                return reachesCheck.contains(output);
            })) {
            ++count;
            continue;
        }
        std::ranges::copy_if(op.inputs, std::inserter(reachesCheck, reachesCheck.end()),
                             [&](int input) { return input != model::kAbsent && isExact[input]; });
    }
    for (int other = 1; other < compiled.subgraphCount(); ++other) {
        count += compiled.subgraph(other).isValidation() ? 0 : compiled.subgraph(other).operatorCount();
    }
    return count;
}

SelfTest tryTest(const model::Model& compiled, const container::CompiledModel& image, const Subgraph& original,
                 int attenuation, const Job& job) {
    SelfTest test = outline(compiled, image, original, attenuation);
    Text cause = phrase("Every result comes from the CPU's kernels or out of a loop or a branch, so a sound board may "
                        "differ from the simulator in the last bit.");
    try {
        if (!image.calls.empty() && !image.accelerator) {
            fail("cannot-simulate", image.undecodedBecause);
        }
        if (!test.checks.empty()) {
            rehearse(compiled, image, test, job);
        }
    } catch (const Failure& failure) {
        job.checkCancelled();
        test.checks.clear();
        cause = phrase("The simulator cannot run it: {0}", failure.diagnostic().message);
    }
    if (test.checks.empty()) {
        test.whyNothingIsChecked = cause;
        // With nothing to compare, the model runs undisturbed.
        std::erase_if(test.fills, [](const Fill& fill) { return fill.call != kNoCall; });
    }
    return test;
}

std::pair<int64_t, size_t> strengthOf(const SelfTest& test) {
    return {std::ranges::count_if(test.checks, &Check::varies), test.checks.size()};
}

} // namespace

SelfTest planSelfTest(const model::Model& compiled, const container::CompiledModel& image, const Subgraph& original,
                      const Job& job) {
    expect(original.inputs.size() == compiled.subgraph(0).inputs.size(), "compiling keeps the inputs");
    for (const int input : original.inputs) {
        interpret::requireSimulable(original.tensor(input));
    }
    SelfTest best;
    for (const int attenuation : kAttenuations) {
        SelfTest test = tryTest(compiled, image, original, attenuation, job);
        if (attenuation == kAttenuations.front() || strengthOf(test) > strengthOf(best)) {
            best = std::move(test);
        }
        if (!best.checks.empty() && std::ranges::all_of(best.checks, &Check::varies)) {
            break;
        }
    }
    best.uncheckedOperators = countUnchecked(compiled, best);
    return best;
}

} // namespace carina::selftest
