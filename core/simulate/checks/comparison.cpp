#include "simulate/checks/comparison.h"

#include "kernels/evaluate.h"
#include "model/operator_table.h"
#include "simulate/checks/inner_watch.h"
#include "simulate/checks/tracer.h"

#include <algorithm>

namespace carina::simulate {
namespace {

constexpr double kLeastGain = 0x1p-10;

std::vector<bool> neededOperators(const model::Subgraph& graph) {
    std::unordered_set<int> wanted(graph.outputs.begin(), graph.outputs.end());
    std::vector<bool> needed(graph.operators.size());
    for (size_t index = needed.size(); index-- > 0;) {
        const model::Operator& op = graph.operators[index];
        needed[index] =
            op.outputs.empty() || std::ranges::any_of(op.outputs, [&](int output) { return wanted.contains(output); });
        if (needed[index] && !kernels::readsOnlyShape(op.code)) {
            wanted.insert(op.inputs.begin(), op.inputs.end());
        }
    }
    return needed;
}

std::unordered_set<uint64_t> collect(const interpret::Interpreter& interpreter, uint64_t interpret::StandIn::* field) {
    std::unordered_set<uint64_t> values;
    for (const interpret::StandIn& standIn : interpreter.lastRun().standIns) {
        values.insert(standIn.*field);
    }
    return values;
}

std::optional<interpret::Mismatch> compareTensor(const model::Model& model, int subgraph, int tensor,
                                                 const Bytes& expected, const Bytes& actual) {
    const interpret::Difference difference =
        interpret::compareData(model.subgraph(subgraph).tensor(tensor), expected, actual);
    return difference.differing > 0 ? std::optional(interpret::Mismatch{subgraph, tensor, difference}) : std::nullopt;
}

Objection unchecked(const char* code, Text message, Location where) {
    return {Outcome::Unchecked, {.code = code, .message = std::move(message), .where = where}};
}

} // namespace

Comparison::Comparison(model::Model original, const model::Model& compiled, const container::CompiledModel& container,
                       const Job& job)
    : compiled_(compiled), container_(container), job_(job), reference_(std::move(original), job),
      original_(reference_.model()), device_(compiled, container, job), audit_(original_, compiled) {
    for (const model::Subgraph& graph : original_.subgraphs) {
        needed_.push_back(neededOperators(graph));
    }
}

// Some 16-bit kernels overflow on loud input, where the NPU saturates. Such input is made gentler. The original alone
// decides this, so nothing in a compiled file earns it easier inputs.
std::vector<Bytes> Comparison::runReference(Entry entry, const InputSource& source) {
    std::vector<Bytes> inputs = source(1);
    std::vector<Bytes> outputs = reference_.run(entry.original, inputs);
    const auto retry = [&](double gain) {
        reference_.undo();
        inputs = source(gain);
        outputs = reference_.run(entry.original, inputs);
    };
    for (double gain = 0.5; reference_.lastRun().undefinedAt && gain >= kLeastGain; gain /= 2) {
        retry(gain);
    }
    if (reference_.lastRun().undefinedAt) {
        retry(1);
    }
    history_.push_back({entry, std::move(inputs)});
    return outputs;
}

std::optional<Objection> Comparison::infer(Entry entry, const InputSource& source) {
    outputs_.clear();
    std::vector<Bytes> expected;
    try {
        expected = runReference(entry, source);
    } catch (const Failure& failure) {
        const Diagnostic& cause = failure.diagnostic();
        if (cause.code != kernels::kInconsistent) {
            throw;
        }
        return unchecked(kernels::kInconsistent, phrase("The model itself is faulty. {0}", cause.message), cause.where);
    }
    for (const int subgraph : reference_.lastRun().subgraphs) {
        audit_.learn(subgraph);
    }
    beyondTfliteAt_ = beyondTfliteAt_ ? beyondTfliteAt_ : reference_.lastRun().beyondTfliteAt;
    InnerWatch watch(original_, entry.original, reference_);
    device_.observe([&](const Step& step) {
        audit_.see(step);
        watch.see(step);
    });
    const std::vector<Bytes> simulated = device_.run(entry.compiled, history_.back().inputs);
    requireSameOutputs(original_, device_.model(), entry);

    const std::vector<int>& outputs = original_.subgraph(entry.original).outputs;
    for (size_t i = 0; i < outputs.size(); ++i) {
        outputs_.push_back(reference_.isMadeUp(entry.original, outputs[i]) ? Bytes() : simulated[i]);
    }
    for (const interpret::StandIn& standIn : reference_.lastRun().standIns) {
        reasons_.try_emplace({standIn.where.subgraph, standIn.where.op}, standIn.reason);
    }
    if (audit_.fault()) {
        return Objection{Outcome::Differs, *audit_.fault()};
    }
    if (std::optional<Objection> objection = compareStandIns()) {
        return objection;
    }
    std::optional<interpret::Mismatch> mismatch = compareStandInInputs();
    for (size_t i = 0; i < outputs.size() && !mismatch; ++i) {
        mismatch = compareTensor(original_, entry.original, outputs[i], expected[i], simulated[i]);
    }
    mismatch = mismatch ? mismatch : compareVariables();
    mismatch = mismatch ? mismatch : watch.mismatch();
    return mismatch ? std::optional(explain(*mismatch, simulated)) : std::nullopt;
}

// An operator without a kernel can be passed over only if the compiled file still runs it, unchanged, on the CPU.
std::optional<Objection> Comparison::compareStandIns() const {
    const std::unordered_set<uint64_t> onCpu = collect(device_, &interpret::StandIn::identity);
    for (const interpret::StandIn& standIn : reference_.lastRun().standIns) {
        const Location where = standIn.where;
        if (needed_[static_cast<size_t>(where.subgraph)][static_cast<size_t>(where.op)] &&
            !onCpu.contains(standIn.identity)) {
            return unchecked("no-kernel",
                             phrase("The compiled file does not run {0} unchanged on the CPU, and there is nothing to "
                                    "compare it with: {1}.",
                                    interpret::nameOperator(original_, where), standIn.reason),
                             where);
        }
    }
    return std::nullopt;
}

std::optional<interpret::Mismatch> Comparison::compareStandInInputs() const {
    const std::unordered_set<uint64_t> expectedCalls = collect(reference_, &interpret::StandIn::call);
    const std::unordered_set<uint64_t> actualCalls = collect(device_, &interpret::StandIn::call);
    std::unordered_map<uint64_t, const interpret::StandIn*> unexpected; // The first of each identity.
    for (const interpret::StandIn& actual : device_.lastRun().standIns) {
        if (!expectedCalls.contains(actual.call)) {
            unexpected.try_emplace(actual.identity, &actual);
        }
    }
    for (const interpret::StandIn& expected : reference_.lastRun().standIns) {
        const auto actual = unexpected.find(expected.identity);
        if (actual == unexpected.end() || actualCalls.contains(expected.call)) {
            continue;
        }
        const model::Operator& op = original_.subgraph(expected.where.subgraph).op(expected.where.op);
        for (size_t i = 0; i < std::min(expected.inputs.size(), actual->second->inputs.size()); ++i) {
            if (op.inputs[i] == model::kAbsent) {
                continue;
            }
            if (auto mismatch = compareTensor(original_, expected.where.subgraph, op.inputs[i], expected.inputs[i],
                                              actual->second->inputs[i])) {
                return mismatch;
            }
        }
    }
    return std::nullopt;
}

// A compiler may keep a variable elsewhere, so only those that both files have are compared.
std::optional<interpret::Mismatch> Comparison::compareVariables() const {
    std::set<std::string> names = reference_.lastRun().assignedVariables;
    names.insert(device_.lastRun().assignedVariables.begin(), device_.lastRun().assignedVariables.end());
    for (const std::string& name : names) {
        const std::optional<interpret::Interpreter::Variable> expected = reference_.variable(name);
        const std::optional<interpret::Interpreter::Variable> actual = device_.variable(name);
        if (!expected || !actual || expected->source.tensor == model::kAbsent) {
            continue;
        }
        if (auto mismatch = compareTensor(original_, expected->source.subgraph, expected->source.tensor, expected->data,
                                          actual->data)) {
            return mismatch;
        }
    }
    return std::nullopt;
}

Objection Comparison::explain(const interpret::Mismatch& mismatch, const std::vector<Bytes>& simulated) const {
    if (const std::optional<Location>& where = reference_.lastRun().undefinedAt) {
        return unchecked(
            "undefined-result",
            phrase("The results differ, but the reference kernel of {0} overflows on this input or refuses it.",
                   interpret::nameOperator(original_, *where)),
            *where);
    }
    // State carries over, so a second look starts from the first inference.
    constexpr uint64_t kOtherNoise = 1;
    Device device(compiled_, container_, job_, kOtherNoise);
    for (const Inference& earlier : std::span(history_).first(history_.size() - 1)) {
        device.run(earlier.entry.compiled, earlier.inputs);
    }
    Tracer tracer(original_, compiled_, reference_, mismatch);
    device.observe([&](const Step& step) { tracer.see(step); });
    const bool readsNoise = device.run(history_.back().entry.compiled, history_.back().inputs) != simulated;

    Objection objection{Outcome::Differs, tracer.conclude()};
    const model::Subgraph& graph = original_.subgraph(mismatch.subgraph);
    if (objection.cause.where.tensor != mismatch.tensor) {
        objection.details.push_back(
            {.severity = Severity::Note,
             .code = "wrong-tensor",
             .message = phrase("It shows in tensor {0}: {1}.", model::tensorLabel(graph, mismatch.tensor),
                               mismatch.difference.describe(graph.tensor(mismatch.tensor).shape)),
             .where = {.subgraph = mismatch.subgraph, .tensor = mismatch.tensor}});
    }
    if (readsNoise) {
        objection.details.push_back({.severity = Severity::Note,
                                     .code = "reads-unwritten",
                                     .message = phrase("The outputs depend on memory that nothing has written.")});
    }
    return objection;
}

std::vector<Diagnostic> Comparison::leftOut() const {
    std::vector<Diagnostic> notes;
    for (const auto& [place, reason] : reasons_) {
        const Location where{place.first, place.second};
        notes.push_back({.severity = Severity::Note,
                         .code = "no-kernel",
                         .message = phrase("{0} was not run: {1}.", interpret::nameOperator(original_, where), reason),
                         .where = where});
    }
    return notes;
}

} // namespace carina::simulate
