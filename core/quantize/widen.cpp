#include "quantize/widen.h"
#include "analysis/workload.h"
#include "base/arithmetic.h"
#include "quantize/disjoint_sets.h"
#include "quantize/rules.h"
#include "samples/each_sample.h"

#include <set>

namespace carina::quantize {
namespace {

using model::OpCode;

// Tensors that share a scale. They are int16 only if every operator that touches them is.
struct Group {
    std::vector<int> rounded; // those that get their values by rounding, and not by being moved
    std::set<int> operators;
    double gain = 0;
};

std::vector<Group> groupsOf(const model::Subgraph& graph, const model::Connections& links) {
    DisjointSets sets(graph.tensorCount());
    for (const model::Operator& op : graph.operators) {
        for (const int input : ruleOf(graph, op) == Rule::Shared ? activationsInto(graph, op) : std::vector<int>()) {
            std::ranges::for_each(op.outputs, [&](int output) { sets.join(input, output); });
        }
    }
    std::map<int, Group> bySet;
    for (int tensor = 0; tensor < graph.tensorCount(); ++tensor) {
        const int producer = links.producer[tensor];
        if (isActivation(graph, tensor) && (producer != model::kAbsent || !links.consumers[tensor].empty())) {
            Group& group = bySet[sets.find(tensor)];
            group.operators.insert(links.consumers[tensor].begin(), links.consumers[tensor].end());
            if (producer != model::kAbsent) {
                group.operators.insert(producer);
            }
            if (producer == model::kAbsent || ruleOf(graph, graph.op(producer)) != Rule::Shared) {
                group.rounded.push_back(tensor);
            }
        }
    }
    std::vector<Group> groups;
    for (const auto& [set, group] : bySet) {
        if (std::ranges::all_of(group.operators, [&](int op) {
                return hasInt16Kernel(graph.op(op).code) && ruleOf(graph, graph.op(op)) != Rule::Float;
            })) {
            groups.push_back(group);
        }
    }
    return groups;
}

// A gain is the share of each result's noise that comes from the group, added over the results.
void measureGains(std::vector<Group>& groups, const model::Subgraph& graph, const model::Connections& links,
                  const std::vector<Range>& ranges, const samples::DataSet& data, const Job& job) {
    constexpr int kFewestSamples = 4;
    constexpr int kMostSamples = 64;
    const std::vector<int> results = resultsOf(graph);
    const int count = affordableSamples(graph, std::min(data.size(), kMostSamples), countOf(groups), kFewestSamples);
    const auto measure = [&](int sample) {
        const Values exact = runAll(graph, data.read(samples::spread(sample, count, data.size())));
        std::vector<Noise> noises(groups.size() * results.size());
        for (size_t group = 0; group < groups.size(); ++group) {
            for (const int tensor : groups[group].rounded) {
                job.checkCancelled();
                const int producer = links.producer[tensor];
                const bool isFixed = producer != model::kAbsent && ruleOf(graph, graph.op(producer)) == Rule::Fixed;
                constexpr auto kType = model::TensorType::Int8;
                const model::Tensor narrow{.type = kType,
                                           .quantization = isFixed ? fixedQuantization(graph.op(producer).code, kType)
                                                                   : quantizationFor(ranges[tensor], kType)};
                const Reals rounded =
                    samples::realsOf(narrow, samples::storedFor(narrow, exact[tensor].elements<float>()));
                const Values noisy = runWith(graph, exact, tensor, Bytes::copyOf(rounded));
                for (size_t result = 0; result < results.size(); ++result) {
                    noises[group * results.size() + result].add(exact[results[result]].elements<float>(),
                                                                noisy[results[result]].elements<float>());
                }
            }
        }
        return noises;
    };
    std::vector<double> errors(groups.size() * results.size());
    std::vector<double> totals(results.size());
    samples::forEachSample(count, job, phrase("Choosing layers for int16"), measure,
                           [&](const std::vector<Noise>& noises) {
                               for (size_t index = 0; index < noises.size(); ++index) {
                                   errors[index] += noises[index].error;
                                   totals[index % results.size()] += noises[index].error;
                               }
                           });
    for (size_t index = 0; index < errors.size(); ++index) {
        groups[index / results.size()].gain += errors[index] > 0 ? errors[index] / totals[index % results.size()] : 0;
    }
}

struct Cost {
    double wideElements = 0; // that operators write
    double addedCycles = 0;
};

double elementsOf(const model::Subgraph& graph, const model::Operator& op) {
    double elements = 0;
    std::ranges::for_each(op.outputs, [&](int output) {
        elements += isActivation(graph, output) ? static_cast<double>(graph.tensor(output).elementCount()) : 0;
    });
    return elements;
}

// An operator takes twice as long in int16. Only the proportions between these estimates count.
double roughCycles(const model::Subgraph& graph, const model::Operator& op) {
    const double macsPerCycle = op.code == OpCode::DepthwiseConv2D ? 12 : 100;
    return static_cast<double>(analysis::countMacs(graph, op)) / macsPerCycle +
           static_cast<double>(graph.output(op)->elementCount()) / 2;
}

// Of some operators and their operands. A tensor that is wanted in both widths is converted.
Cost costOf(const model::Subgraph& graph, const model::Connections& links, const Widths& widths,
            const std::set<int>& operators) {
    Cost cost;
    std::set<int> tensors;
    for (const int op : operators) {
        std::ranges::copy(activationsInto(graph, graph.op(op)), std::inserter(tensors, tensors.end()));
        tensors.insert(graph.op(op).outputs.begin(), graph.op(op).outputs.end());
        cost.addedCycles += widths[op] ? roughCycles(graph, graph.op(op)) : 0;
        cost.wideElements += widths[op] ? elementsOf(graph, graph.op(op)) : 0;
    }
    for (const int tensor : tensors) {
        std::vector<int> users = links.consumers[tensor];
        if (links.producer[tensor] != model::kAbsent) {
            users.push_back(links.producer[tensor]);
        }
        const auto wideUsers = std::ranges::count_if(users, [&](int op) { return widths[op]; });
        const bool isConverted = wideUsers > 0 && wideUsers < countOf(users);
        cost.addedCycles += isConverted ? static_cast<double>(graph.tensor(tensor).elementCount()) / 2 : 0;
    }
    return cost;
}

// The operator that computes what a tensor holds, before any that only move it.
const model::Operator* originOf(const model::Subgraph& graph, const model::Connections& links, int tensor) {
    const model::Operator* op = links.producer[tensor] != model::kAbsent ? &graph.op(links.producer[tensor]) : nullptr;
    return op != nullptr && ruleOf(graph, *op) == Rule::Shared && !activationsInto(graph, *op).empty() &&
                   op->code != OpCode::Concatenation
               ? originOf(graph, links, activationsInto(graph, *op)[0])
               : op;
}

} // namespace

Widths widenMixedOutputs(const model::Subgraph& graph, const std::vector<Range>& ranges) {
    constexpr float kSpanThatDrownsScores = 8;
    const model::Connections links = model::connections(graph);
    const auto holdsScores = [&](int tensor) {
        const model::Operator* origin = originOf(graph, links, tensor);
        return origin != nullptr && ruleOf(graph, *origin) == Rule::Fixed;
    };
    const auto moves = [&](const model::Operator& op) {
        return ruleOf(graph, op) == Rule::Shared && hasInt16Kernel(op.code) && op.outputs.size() == 1;
    };
    Widths widths(graph.operators.size());
    for (int join = 0; join < graph.operatorCount(); ++join) {
        const model::Operator& op = graph.op(join);
        if (op.code != OpCode::Concatenation || !moves(op) ||
            ranges[op.outputs[0]].seen.span() < kSpanThatDrownsScores ||
            std::ranges::none_of(activationsInto(graph, op), holdsScores)) {
            continue;
        }
        std::vector path{join};
        while (const model::Operator* reader = soleReader(graph, links, graph.op(path.back()).outputs[0])) {
            if (!moves(*reader)) {
                break;
            }
            path.push_back(static_cast<int>(reader - graph.operators.data()));
        }
        if (std::ranges::count(graph.outputs, graph.op(path.back()).outputs[0]) > 0) {
            std::ranges::for_each(path, [&](int member) { widths[member] = true; });
        }
    }
    return widths;
}

Widths widen(const model::Subgraph& graph, const std::vector<Range>& ranges, Widths widths, double share,
             const samples::DataSet& data, const Job& job) {
    const model::Connections links = model::connections(graph);
    std::vector<Group> groups = groupsOf(graph, links);
    measureGains(groups, graph, links, ranges, data, job);
    std::set<int> all;
    double cycles = 0;
    double elements = 0;
    for (int op = 0; op < graph.operatorCount(); ++op) {
        all.insert(op);
        elements += ruleOf(graph, graph.op(op)) != Rule::Float ? elementsOf(graph, graph.op(op)) : 0;
        cycles += roughCycles(graph, graph.op(op));
    }
    Cost total = costOf(graph, links, widths, all);
    const auto withGroup = [&](const Group& group) {
        Widths wider = widths;
        std::ranges::for_each(group.operators, [&](int op) { wider[op] = true; });
        const Cost after = costOf(graph, links, wider, group.operators);
        const Cost before = costOf(graph, links, widths, group.operators);
        return std::pair(wider, Cost{total.wideElements + after.wideElements - before.wideElements,
                                     total.addedCycles + after.addedCycles - before.addedCycles});
    };
    // Elements count beside cycles, since they are what runs out.
    const auto worth = [&](const Group& group) {
        const Cost cost = withGroup(group).second;
        const double price =
            (cost.addedCycles - total.addedCycles) / cycles + (cost.wideElements - total.wideElements) / elements;
        return cost.wideElements > share * elements ? 0 : group.gain / std::max(price, 1e-9);
    };
    while (!groups.empty()) {
        job.checkCancelled();
        const auto best = std::ranges::max_element(groups, {}, worth);
        if (worth(*best) <= 0) {
            break;
        }
        std::tie(widths, total) = withGroup(*best);
        groups.erase(best);
    }
    return widths;
}

} // namespace carina::quantize
