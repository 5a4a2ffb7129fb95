#include "quantize/pairing.h"
#include "base/diagnostic.h"
#include "quantize/prepare.h"
#include "quantize/quantize.h"

#include <algorithm>
#include <set>

namespace carina::quantize {
namespace {

// A converter may fuse a layer, its bias and its activation.
constexpr size_t kMostFused = 3;
// In dB, beside how well a candidate's values agree. A spoilt operator agrees with nothing, and goes by these.
constexpr double kWorthOfName = 6;
constexpr double kWorthOfKind = 10;
constexpr double kLeastWorth = 9;
constexpr double kPricePerOperator = 0.1;

bool isComputed(const model::Subgraph& graph, int tensor) {
    return tensor != model::kAbsent && !graph.tensor(tensor).isConstant();
}

// The tensors that a few operators make of `inputs` alone, each with those operators.
std::map<int, std::set<int>> reachedFrom(const model::Subgraph& graph, const model::Connections& links,
                                         const std::vector<Twin>& inputs) {
    std::map<int, std::set<int>> reached;
    std::set<int> pending;
    const auto reach = [&](int tensor, const std::set<int>& operators) {
        if (reached.emplace(tensor, operators).second) {
            pending.insert(links.consumers[tensor].begin(), links.consumers[tensor].end());
        }
    };
    std::ranges::for_each(inputs, [&](Twin input) { reach(input.exact, {}); });
    while (!pending.empty()) {
        const int index = pending.extract(pending.begin()).value();
        const model::Operator& op = graph.op(index);
        std::set<int> needed{index};
        const bool isReady = std::ranges::all_of(op.inputs, [&](int input) {
            if (reached.contains(input)) {
                needed.insert(reached[input].begin(), reached[input].end());
            }
            return reached.contains(input) || !isComputed(graph, input);
        });
        if (isReady && needed.size() <= kMostFused && !isSkipped(graph, op)) {
            std::ranges::for_each(op.outputs, [&](int output) { reach(output, needed); });
        }
    }
    return reached;
}

[[noreturn]] void failToPair(const Text& reason) {
    fail("not-a-pair", reason,
         phrase("Give the float model first, and then its integer version as it was before compiling."));
}

} // namespace

GraphPair::GraphPair(const model::Model& floatModel, const model::Model& integerModel,
                     const std::vector<Reals>& sample) {
    if (!isFloatModel(floatModel) || !model::isTfliteOrCircle(integerModel.format)) {
        failToPair(phrase("These are not a float TFLite model and an integer one."));
    }
    floats = folded(floatModel);
    integers = folded(integerModel);
    factors_ = factorsOf(integerModel);
    floatLinks_ = model::connections(floats);
    if (!std::ranges::equal(
            floats.inputs, integers.inputs, {}, [&](int input) { return floats.tensor(input).shape; },
            [&](int input) { return integers.tensor(input).shape; })) {
        failToPair(phrase("The two models have different inputs."));
    }
    const Values exact = runAll(floats, sample);
    std::map<int, int> twins;
    std::map<int, Pairing> unpaired; // by integer tensor: how it follows from tensors that have twins
    for (size_t input = 0; input < floats.inputs.size(); ++input) {
        twins[integers.inputs[input]] = floats.inputs[input];
    }
    for (int index = 0; index < integers.operatorCount(); ++index) {
        const model::Operator& op = integers.op(index);
        Pairing pairing{.integerOperators = {index}};
        bool isOpen = !isSkipped(integers, op);
        for (const int input : op.inputs) {
            if (twins.contains(input)) {
                pairing.inputs.push_back({input, twins[input]});
            } else if (unpaired.contains(input)) {
                const Pairing& before = unpaired[input];
                pairing.inputs.insert(pairing.inputs.end(), before.inputs.begin(), before.inputs.end());
                pairing.integerOperators.insert(pairing.integerOperators.end() - 1, before.integerOperators.begin(),
                                                before.integerOperators.end());
            } else {
                isOpen = isOpen && !isComputed(integers, input);
            }
        }
        for (const int output : isOpen ? op.outputs : std::vector<int>()) {
            pairing.output.integer = output;
            if (const std::optional<Pairing> best = bestPairing(pairing, exact)) {
                twins[output] = best->output.exact;
                pairings.push_back(*best);
            } else if (pairing.integerOperators.size() < 2 * kMostFused) {
                unpaired[output] = pairing;
            }
        }
    }
    pairResults(twins);
}

std::optional<Pairing> GraphPair::bestPairing(Pairing pairing, const Values& exact) const {
    const model::Tensor& output = integers.tensor(pairing.output.integer);
    const model::OpCode code = integers.op(pairing.integerOperators.back()).code;
    const bool converts = code == model::OpCode::Quantize || code == model::OpCode::Dequantize;
    std::optional<Pairing> best;
    double most = kLeastWorth;
    for (const auto& [tensor, operators] : reachedFrom(floats, floatLinks_, pairing.inputs)) {
        if (floats.tensor(tensor).elementCount() != output.elementCount() ||
            (converts && pairing.integerOperators.size() == 1 && !operators.empty())) {
            continue;
        }
        pairing.output.exact = tensor;
        pairing.floatOperators.assign(operators.begin(), operators.end());
        const auto [wanted, found] = runAlone(pairing, exact);
        Noise noise;
        noise.add(wanted, found);
        const bool isSameKind = operators.empty() ? converts : floats.op(*operators.begin()).code == code;
        const double worth = std::max(noise.decibels(), 0.0) + (isSameKind ? kWorthOfKind : 0) +
                             (floats.tensor(tensor).name == output.name ? kWorthOfName : 0) -
                             kPricePerOperator * static_cast<double>(operators.size());
        if (worth > most) {
            most = worth;
            best = pairing;
        }
    }
    return best;
}

// Converters may reorder the outputs, so their places count only where nothing else tells.
void GraphPair::pairResults(const std::map<int, int>& twins) {
    for (const int result : resultsOf(floats)) {
        int twin = model::kAbsent;
        if (const size_t place = std::ranges::find(floats.outputs, result) - floats.outputs.begin();
            place < floats.outputs.size() && place < integers.outputs.size()) {
            twin = integers.outputs[place];
        }
        for (const Pairing& pairing : pairings) {
            twin = pairing.output.exact == result ? pairing.output.integer : twin;
        }
        for (const int output : integers.outputs) {
            twin = twins.contains(output) && twins.at(output) == result ? output : twin;
        }
        if (twin == model::kAbsent || integers.tensor(twin).elementCount() != floats.tensor(result).elementCount()) {
            failToPair(phrase("The integer model has nothing like the output \"{0}\".", floats.tensor(result).name));
        }
        results.push_back({twin, result});
    }
    if (results.empty() || pairings.empty()) {
        failToPair(phrase("The two models have no operator in common."));
    }
}

Reals GraphPair::realsOf(int tensor, const Bytes& stored) const {
    Reals values = samples::realsOf(integers.tensor(tensor), stored);
    if (const auto own = factors_.find(tensor); own != factors_.end()) {
        for (size_t index = 0; index < values.size(); ++index) {
            values[index] /= own->second[index % own->second.size()];
        }
    }
    return values;
}

Reals GraphPair::inIntegerUnits(int tensor, Reals values) const {
    if (const auto own = factors_.find(tensor); own != factors_.end()) {
        for (size_t index = 0; index < values.size(); ++index) {
            values[index] *= own->second[index % own->second.size()];
        }
    }
    return values;
}

std::pair<Reals, Reals> GraphPair::runAlone(const Pairing& pairing, const Values& exact) const {
    Values wanted(floats.tensors.size());
    Values found(integers.tensors.size());
    for (const Twin input : pairing.inputs) {
        const model::Tensor& tensor = floats.tensor(input.exact);
        found[input.integer] =
            samples::storedFor(integers.tensor(input.integer),
                               inIntegerUnits(input.integer, samples::realsOf(tensor, exact[input.exact])));
        wanted[input.exact] = samples::storedFor(tensor, realsOf(input.integer, found[input.integer]));
    }
    std::ranges::for_each(pairing.floatOperators, [&](int op) { runOperator(floats, op, wanted); });
    std::ranges::for_each(pairing.integerOperators, [&](int op) { runOperator(integers, op, found); });
    return {samples::realsOf(floats.tensor(pairing.output.exact), wanted[pairing.output.exact]),
            realsOf(pairing.output.integer, found[pairing.output.integer])};
}

} // namespace carina::quantize
