#include "simulate/checks/tracer.h"

#include "model/operator_table.h"

#include <algorithm>

namespace carina::simulate {
namespace {

// Bounds the search, which would otherwise grow with the square of a model's size.
constexpr int64_t kMaxPlacements = 100'000'000;
constexpr size_t kMaxMisses = 64;
constexpr size_t kProbes = 48;
constexpr int64_t kChannelStep = 8; // Layers are cut along their depth at multiples of this.

// Some elements of a result that tell it from others: those that do not hold its commonest value.
std::vector<int64_t> probesOf(const std::vector<int32_t>& values) {
    constexpr size_t kLooks = 1024;
    Random random(values.size());
    std::vector<int64_t> looks;
    std::map<int32_t, int> counts;
    for (size_t i = 0; i < std::min(values.size(), kLooks); ++i) {
        const size_t index = values.size() <= kProbes ? i : random.bits() % values.size();
        looks.push_back(static_cast<int64_t>(index));
        ++counts[values[index]];
    }
    const auto [commonest, count] =
        *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    if (count > 1) {
        std::erase_if(looks, [&, commonest = commonest](int64_t index) {
            return values[static_cast<size_t>(index)] == commonest;
        });
    }
    looks.resize(std::min(looks.size(), kProbes));
    return looks;
}

bool onlyMovesData(const model::Operator& op) {
    const model::Category category = model::operatorInfo(op.code).category;
    return category == model::Category::Shape || op.code == model::OpCode::Pad;
}

} // namespace

int32_t Tracer::Candidate::at(int64_t element) const {
    const auto index = static_cast<size_t>(element);
    if (type == npu::ElementType::Int16) {
        return data.element<int16_t>(index);
    }
    return type == npu::ElementType::Int8 ? data.element<int8_t>(index) : data[index];
}

const Tracer::Miss* Tracer::Candidate::standingMiss() const {
    const auto found = std::ranges::find_if(misses, [&](const Miss& miss) {
        return confirmed.empty() || !confirmed[static_cast<size_t>(miss.difference.firstElement)];
    });
    return found == misses.end() ? nullptr : &*found;
}

Tracer::Tracer(const model::Model& original, const model::Model& compiled, const Interpreter& reference,
               const Mismatch& failure)
    : original_(original), compiled_(compiled), graph_(original.subgraph(failure.subgraph)), failure_(failure),
      candidateIndex_(graph_.tensors.size(), -1), placementsLeft_(kMaxPlacements) {
    for (const int op : suspectsOf(failure.tensor, true)) {
        for (const int index : graph_.op(op).outputs) {
            const auto type = index == model::kAbsent ? std::nullopt : narrowElementType(graph_.tensor(index).type);
            if (type && graph_.tensor(index).elementCount() > 0) {
                candidateIndex_[static_cast<size_t>(index)] = static_cast<int>(candidates_.size());
                candidates_.push_back(
                    {index, *type, graph_.tensor(index).dimension(-1), reference.load(failure.subgraph, index)});
            }
        }
    }
}

std::vector<Tracer::Placement> Tracer::placements(const Candidate& candidate, npu::Shape3 shape) {
    std::vector<Placement> found;
    const int64_t pixels = int64_t{shape.height} * shape.width;
    const auto addRows = [&](int64_t firstChannel, int64_t pitch) {
        const int64_t rowLength = shape.width * pitch;
        if (candidate.size() % rowLength == 0) {
            for (int64_t start = 0; start + pixels * pitch <= candidate.size(); start += rowLength) {
                found.push_back({start + firstChannel, pitch});
            }
        }
    };
    addRows(0, shape.depth);
    if (const int64_t spare = candidate.depth - shape.depth; spare > 0) {
        for (int64_t channel = 0; channel < spare; channel += kChannelStep) {
            addRows(channel, candidate.depth);
        }
        addRows(spare, candidate.depth);
    }
    return found;
}

Difference Tracer::compare(const Candidate& candidate, Placement placement, const Volume& result) {
    Difference difference;
    for (int64_t i = 0; i < std::ssize(result.values); ++i) {
        const int64_t element = placement.elementOf(i, result.shape.depth);
        difference.add(element, candidate.at(element), result.values[static_cast<size_t>(i)]);
    }
    return difference;
}

void Tracer::confirm(Candidate& candidate, Placement placement, const Volume& result) {
    candidate.confirmed.resize(static_cast<size_t>(candidate.size()));
    for (int64_t i = 0; i < std::ssize(result.values); ++i) {
        candidate.confirmed[static_cast<size_t>(placement.elementOf(i, result.shape.depth))] = true;
    }
}

void Tracer::see(const Step& step) {
    const Volume& result = step.execution.ofm;
    if (result.values.empty() || npu::bytesOf(step.outputType) > 2 || placementsLeft_ < 0) {
        return;
    }
    const std::vector<int64_t> probes = probesOf(result.values);
    // How many probes agree, or 0 as soon as it is plain that few will.
    const auto hitsAt = [&](const Candidate& candidate, Placement placement) {
        size_t hits = 0;
        for (size_t i = 0; i < probes.size() && (i < 12 || hits * 6 >= i); ++i) {
            hits += candidate.at(placement.elementOf(probes[i], result.shape.depth)) ==
                            result.values[static_cast<size_t>(probes[i])]
                        ? 1
                        : 0;
        }
        return hits;
    };
    bool explained = false;
    size_t mostHits = std::max<size_t>(probes.size() / 3, 3);
    std::optional<std::pair<Candidate*, Difference>> nearest;
    for (Candidate& candidate : candidates_) {
        --placementsLeft_;
        // A few values match by chance in some part of a large tensor.
        if (candidate.type != step.outputType || (probes.size() < 8 && candidate.size() != std::ssize(result.values))) {
            continue;
        }
        for (const Placement placement : placements(candidate, result.shape)) {
            --placementsLeft_;
            const size_t hits = hitsAt(candidate, placement);
            if (hits != probes.size() && (explained || hits <= mostHits)) {
                continue;
            }
            placementsLeft_ -= std::ssize(result.values) / 16;
            const Difference difference = compare(candidate, placement, result);
            if (difference.differing == 0) {
                confirm(candidate, placement, result);
                explained = true;
            } else if (hits > mostHits || (nearest && difference.differing < nearest->second.differing)) {
                mostHits = hits;
                nearest = {&candidate, difference};
            }
        }
    }
    if (!explained && nearest && nearest->first->misses.size() < kMaxMisses) {
        nearest->first->misses.push_back({nearest->second, describeStep(compiled_, step)});
    }
}

const Tracer::Candidate* Tracer::candidateFor(int tensor) const {
    const int index = tensor == model::kAbsent ? -1 : candidateIndex_[static_cast<size_t>(tensor)];
    return index < 0 ? nullptr : &candidates_[static_cast<size_t>(index)];
}

std::vector<int> Tracer::suspectsOf(int tensor, bool pastConfirmed) const {
    std::vector<bool> doubted(graph_.tensors.size());
    doubted[static_cast<size_t>(tensor)] = true;
    std::vector<int> suspects;
    for (int index = graph_.operatorCount() - 1; index >= 0; --index) {
        const model::Operator& op = graph_.op(index);
        if (std::ranges::none_of(op.outputs,
                                 [&](int output) { return output >= 0 && doubted[static_cast<size_t>(output)]; })) {
            continue;
        }
        suspects.push_back(index);
        for (const int input : op.inputs) {
            const Candidate* candidate = pastConfirmed ? nullptr : candidateFor(input);
            const bool isSound =
                candidate != nullptr && !candidate->confirmed.empty() && candidate->standingMiss() == nullptr;
            if (input != model::kAbsent && !isSound) {
                doubted[static_cast<size_t>(input)] = true;
            }
        }
    }
    std::ranges::reverse(suspects);
    return suspects;
}

Diagnostic Tracer::conclusion() const {
    Mismatch first = failure_;
    Text step;
    for (const int op : suspectsOf(failure_.tensor, false)) {
        for (const int output : graph_.op(op).outputs) {
            const Candidate* candidate = candidateFor(output);
            if (const Miss* miss = candidate != nullptr && step.empty() ? candidate->standingMiss() : nullptr) {
                first = {failure_.subgraph, output, miss->difference};
                step = miss->step;
            }
        }
    }
    const Text values = first.difference.describe(graph_.tensor(first.tensor).shape);
    const Text details = step.empty() ? values : phrase("{0}, from {1}", values, step);
    const std::vector<int> suspects = suspectsOf(first.tensor, false);
    if (suspects.empty()) {
        return {.code = "wrong-result",
                .message = phrase("Tensor {0} differs: {1}.", model::tensorLabel(graph_, first.tensor), details),
                .where = {.subgraph = first.subgraph, .tensor = first.tensor}};
    }
    const Location last{first.subgraph, suspects.back(), first.tensor};
    const int earliest =
        *std::find_if_not(suspects.begin(), suspects.end() - 1, [&](int op) { return onlyMovesData(graph_.op(op)); });
    if (earliest == last.op) {
        return {.code = "wrong-result",
                .message =
                    phrase("The first operator that differs is {0}: {1}.", nameOperator(original_, last), details),
                .where = last};
    }
    const Location from{first.subgraph, earliest, graph_.op(earliest).outputs.front()};
    return {.code = "wrong-result",
            .message = phrase("The first operator whose result is not found is {0}. It is wrong, or fused with a later "
                              "one up to {1}, where {2}.",
                              nameOperator(original_, from), nameOperator(original_, last), details),
            .where = from};
}

} // namespace carina::simulate
