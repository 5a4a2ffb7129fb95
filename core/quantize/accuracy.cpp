#include "quantize/accuracy.h"
#include "base/arithmetic.h"
#include "quantize/pairing.h"
#include "quantize/symptoms.h"
#include "samples/classes.h"
#include "samples/each_sample.h"

#include <cmath>
#include <numeric>

namespace carina::quantize {
namespace {

struct OperatorTally {
    Noise own;
    Noise accumulated;
    Symptoms symptoms;
    std::vector<Noise> effects; // by result
};

struct Tally {
    std::vector<OperatorTally> operators; // by pairing
    std::vector<Noise> results;
    Noise inputs;
    int agreeing = 0;
    int floatRight = 0;
    int integerRight = 0;

    void add(const Tally& other) {
        const auto addAll = [](std::vector<Noise>& sums, const std::vector<Noise>& more) {
            sums.resize(std::max(sums.size(), more.size()));
            for (size_t index = 0; index < more.size(); ++index) {
                sums[index] += more[index];
            }
        };
        operators.resize(other.operators.size());
        for (size_t index = 0; index < operators.size(); ++index) {
            operators[index].own += other.operators[index].own;
            operators[index].accumulated += other.operators[index].accumulated;
            operators[index].symptoms.add(other.operators[index].symptoms);
            addAll(operators[index].effects, other.operators[index].effects);
        }
        addAll(results, other.results);
        inputs += other.inputs;
        agreeing += other.agreeing;
        floatRight += other.floatRight;
        integerRight += other.integerRight;
    }
};

int topOf(const Reals& scores) {
    return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

std::vector<Noise> effectsOf(const GraphPair& pair, const Values& exact, int tensor, const Reals& wanted,
                             const Reals& found) {
    if (pair.floats.tensor(tensor).type != model::TensorType::Float32) {
        return {};
    }
    Reals spoilt = exact[tensor].elements<float>();
    for (size_t index = 0; index < spoilt.size(); ++index) {
        spoilt[index] += found[index] - wanted[index];
    }
    const Values noisy = runWith(pair.floats, exact, tensor, Bytes::copyOf(spoilt));
    std::vector<Noise> effects;
    for (const Twin result : pair.results) {
        effects.emplace_back().add(exact[result.exact].elements<float>(), noisy[result.exact].elements<float>());
    }
    return effects;
}

Tally tallyOf(const GraphPair& pair, const samples::DataSet& data, int sample, bool tracesEffects, const Job& job) {
    const std::vector<Reals> inputs = data.read(sample);
    const Values exact = runAll(pair.floats, inputs);
    const Values rounded = runAll(pair.integers, inputs);
    const auto floatReals = [&](int tensor) { return samples::realsOf(pair.floats.tensor(tensor), exact[tensor]); };
    const auto integerReals = [&](int tensor) { return pair.realsOf(tensor, rounded[tensor]); };
    Tally tally;
    for (const Pairing& pairing : pair.pairings) {
        job.checkCancelled();
        const Twin output = pairing.output;
        const auto [wanted, found] = pair.runAlone(pairing, exact);
        OperatorTally& own = tally.operators.emplace_back();
        own.own.add(wanted, found);
        own.accumulated.add(floatReals(output.exact), integerReals(output.integer));
        own.symptoms = {pair.integers.tensor(output.integer), pair.inIntegerUnits(output.integer, wanted),
                        pair.inIntegerUnits(output.integer, found)};
        if (tracesEffects && own.own.error > 0) {
            own.effects = effectsOf(pair, exact, output.exact, wanted, found);
        }
    }
    for (const Twin result : pair.results) {
        if (rounded[result.integer].empty()) {
            fail("no-kernel", phrase("Carina cannot compute the integer model's \"{0}\".",
                                     pair.integers.tensor(result.integer).name));
        }
        tally.results.emplace_back().add(floatReals(result.exact), integerReals(result.integer));
    }
    for (size_t input = 0; input < inputs.size(); ++input) {
        tally.inputs.add(inputs[input], integerReals(pair.integers.inputs[input]));
    }
    const int floatClass = topOf(floatReals(pair.results[0].exact));
    const int integerClass = topOf(integerReals(pair.results[0].integer));
    tally.agreeing = floatClass == integerClass ? 1 : 0;
    tally.floatRight = floatClass == data.classOf(sample) ? 1 : 0;
    tally.integerRight = integerClass == data.classOf(sample) ? 1 : 0;
    return tally;
}

std::vector<OperatorAccuracy> blame(const GraphPair& pair, const Tally& tally) {
    std::vector<OperatorAccuracy> operators;
    double total = 0;
    for (size_t index = 0; index < pair.pairings.size(); ++index) {
        const OperatorTally& own = tally.operators[index];
        const int op = pair.pairings[index].integerOperators.back();
        double effect = 0;
        for (size_t result = 0; result < own.effects.size(); ++result) {
            const double share = own.effects[result].error / tally.results[result].signal;
            effect += std::isfinite(share) ? share : 0;
        }
        total += effect;
        // An operator with several outputs is shown by its first, and blamed for all.
        if (operators.empty() || operators.back().op != op) {
            operators.push_back({op, own.own.decibels(), own.accumulated.decibels(), own.symptoms.saturatedShare(), 0,
                                 own.symptoms.cause(pair.integers.op(op))});
        }
        operators.back().blame += effect;
    }
    std::ranges::for_each(operators, [&](OperatorAccuracy& own) {
        constexpr double kLeastBlameForCause = 0.05;
        own.blame = total > 0 ? own.blame / total : 0;
        own.cause = own.blame >= kLeastBlameForCause ? own.cause : Text();
    });
    return operators;
}

} // namespace

const OperatorAccuracy& Accuracy::worst() const {
    return *std::ranges::max_element(operators, {}, &OperatorAccuracy::blame);
}

bool Accuracy::isPoor() const {
    constexpr double kLeastGoodDb = 10;
    constexpr double kMostLoss = 0.05;
    constexpr double kHarmlessDb = 25;
    const bool hasFault = worst().blame > 0.5 && !worst().cause.empty() && sqnrDb < kHarmlessDb;
    return hasFault || sqnrDb < kLeastGoodDb || (floatRight && (*floatRight - *integerRight - kMostLoss) * samples > 1);
}

Accuracy measureAccuracy(const model::Model& floatModel, const model::Model& integerModel, const samples::DataSet& data,
                         const Job& job) {
    constexpr int kFewestTraced = 4;
    constexpr int kMostTraced = 64;
    constexpr double kLeastInputDb = 20;
    const GraphPair pair(floatModel, integerModel, data.read(0));
    const int traced =
        affordableSamples(pair.floats, std::min(data.size(), kMostTraced), countOf(pair.pairings), kFewestTraced);
    Tally tally;
    samples::forEachSample(
        data.size(), job, phrase("Measuring accuracy"),
        [&](int sample) { return tallyOf(pair, data, sample, sample % ceilDiv(data.size(), traced) == 0, job); },
        [&](const Tally& one) { tally.add(one); });

    Accuracy accuracy{.samples = data.size(), .operators = blame(pair, tally), .warnings = data.warnings()};
    std::ranges::transform(tally.results, std::back_inserter(accuracy.outputsDb), &Noise::decibels);
    accuracy.sqnrDb =
        std::accumulate(accuracy.outputsDb.begin(), accuracy.outputsDb.end(), 0.0) / countOf(accuracy.outputsDb);
    const auto shareOf = [&](int count) { return static_cast<double>(count) / data.size(); };
    const model::Subgraph& main = floatModel.subgraph(0);
    const model::Operator& last = main.operators.back();
    if (samples::classCountOf(floatModel) > 0 && (data.classOf(0) || last.code == model::OpCode::Softmax)) {
        accuracy.agreement = shareOf(tally.agreeing);
    }
    if (data.classOf(0)) {
        accuracy.floatRight = shareOf(tally.floatRight);
        accuracy.integerRight = shareOf(tally.integerRight);
    }
    if (tally.inputs.decibels() < kLeastInputDb) {
        accuracy.warnings.push_back(
            {Severity::Warning, "input-range",
             phrase("The integer model's input does not suit this data, which loses much before the first operator."),
             phrase("Scale the data as it was scaled for training.")});
    }
    return accuracy;
}

} // namespace carina::quantize
