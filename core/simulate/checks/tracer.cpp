#include "simulate/checks/tracer.h"

#include "model/operator_table.h"

#include <algorithm>
#include <numeric>

namespace carina::simulate {
namespace {

// These bound each of the two searches, which would otherwise grow with the square of a model's size.
constexpr int64_t kMaxSteps = 150'000'000;
constexpr size_t kMaxStrangers = 2000;
constexpr int64_t kMaxStrangerElements = 32'000'000;

constexpr size_t kProbes = 48;
constexpr size_t kFewestTellingProbes = 8;
constexpr int kChannelStep = 8; // Layers are cut along their depth at multiples of this.
// A result resembles a part of a tensor when it is this many times closer to it than to its own mean.
constexpr int64_t kResemblance = 4;

int32_t valueAt(const Volume& volume, int64_t index) {
    return volume.values[static_cast<size_t>(index)];
}

// Elements that do not hold the commonest value, which is often a ReLU's zero.
std::vector<int64_t> probesOf(const Volume& volume) {
    constexpr size_t kLooks = 512;
    const size_t size = volume.values.size();
    interpret::Random random(size);
    std::vector<int64_t> looks;
    std::map<int32_t, int> counts;
    for (size_t i = 0; i < std::min(size, kLooks); ++i) {
        looks.push_back(static_cast<int64_t>(size <= kProbes ? i : random.bits() % size));
        ++counts[valueAt(volume, looks.back())];
    }
    const auto commonest = *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    std::erase_if(looks,
                  [&](int64_t index) { return commonest.second > 1 && valueAt(volume, index) == commonest.first; });
    looks.resize(std::min(looks.size(), kProbes));
    return looks;
}

int64_t spreadOf(const Volume& volume, const std::vector<int64_t>& probes) {
    const int64_t mean =
        std::accumulate(volume.values.begin(), volume.values.end(), int64_t{0}) / std::ssize(volume.values);
    return std::accumulate(probes.begin(), probes.end(), int64_t{0},
                           [&](int64_t sum, int64_t probe) { return sum + std::abs(valueAt(volume, probe) - mean); });
}

uint64_t likenessOf(const Step& step) {
    if (step.operation == nullptr) {
        return static_cast<uint64_t>(step.where.op);
    }
    const npu::Operation& operation = *step.operation;
    const npu::Arithmetic& arithmetic = operation.arithmetic;
    uint64_t hash = arithmetic.ofmScale.value_or(Scale()).multiplier;
    for (const int field : {static_cast<int>(arithmetic.kind), arithmetic.kernel.height, arithmetic.kernel.width,
                            arithmetic.ifm.zeroPoint, operation.ofmShape.width,
                            npu::sumsChannels(arithmetic.kind) ? operation.ifmDepth : 0}) {
        hash = interpret::scramble(hash + static_cast<uint64_t>(field) + 1);
    }
    return hash;
}

bool computes(const model::Operator& op) {
    const model::Category category = model::operatorInfo(op.code).category;
    return (category != model::Category::Shape && category != model::Category::Transform) ||
           op.code == model::OpCode::ResizeBilinear;
}

} // namespace

int32_t Tracer::Candidate::at(int64_t element) const {
    const auto index = static_cast<size_t>(element);
    if (type == ElementType::Int16) {
        return data.element<int16_t>(index);
    }
    return type == ElementType::Int8 ? data.element<int8_t>(index) : data[index];
}

bool Tracer::Candidate::holds(const Result& result, Placement placement) const {
    const auto agrees = [&](int64_t index) {
        return at(placement.elementOf(index, result.volume.shape.depth)) == valueAt(result.volume, index);
    };
    if (!std::ranges::all_of(result.probes, agrees)) {
        return false;
    }
    int64_t index = 0;
    while (index < std::ssize(result.volume.values) && agrees(index)) {
        ++index;
    }
    return index == std::ssize(result.volume.values);
}

void Tracer::Candidate::confirm(const Result& result, Placement placement) {
    for (int64_t index = 0; index < std::ssize(result.volume.values); ++index) {
        const auto element = static_cast<size_t>(placement.elementOf(index, result.volume.shape.depth));
        unconfirmed -= confirmed[element] ? 0 : 1;
        confirmed[element] = true;
    }
    // A few values match by chance in some part of a large tensor.
    if (result.probes.size() >= kFewestTellingProbes || result.volume.values.size() == confirmed.size()) {
        foundBy.insert(result.likeness);
    }
}

std::optional<int64_t> Tracer::Candidate::distance(const Result& result, Placement placement, int64_t limit) const {
    int64_t sum = 0;
    size_t settled = 0;
    for (const int64_t probe : result.probes) {
        const int64_t element = placement.elementOf(probe, result.volume.shape.depth);
        sum += std::abs(at(element) - valueAt(result.volume, probe));
        settled += confirmed[static_cast<size_t>(element)] ? 1 : 0;
        if (sum > limit || 4 * settled > 3 * result.probes.size()) {
            return std::nullopt;
        }
    }
    return sum;
}

Tracer::Tracer(const model::Model& original, const model::Model& compiled, const interpret::Interpreter& reference,
               const interpret::Mismatch& failure)
    : original_(original), compiled_(compiled), graph_(original.subgraph(failure.subgraph)), failure_(failure),
      candidateIndex_(graph_.tensors.size(), -1), stepsLeft_(kMaxSteps) {
    for (int op = 0; op < graph_.operatorCount(); ++op) {
        for (const int index : graph_.op(op).outputs) {
            const auto type = index == model::kAbsent ? std::nullopt : narrowElementType(graph_.tensor(index).type);
            Bytes data = type ? reference.load(failure.subgraph, index) : Bytes();
            if (!data.empty() && std::ssize(data) == graph_.tensor(index).sizeBytes()) {
                const model::Tensor& tensor = graph_.tensor(index);
                candidateIndex_[static_cast<size_t>(index)] = static_cast<int>(candidates_.size());
                candidates_.push_back({*type, tensor.dimension(-1), computes(graph_.op(op)), std::move(data),
                                       std::vector<bool>(static_cast<size_t>(tensor.elementCount())),
                                       tensor.elementCount()});
            }
        }
    }
}

std::vector<Tracer::Placement> Tracer::placements(const Candidate& candidate, const Result& result) {
    std::vector<Placement> found;
    const npu::Shape3 shape = result.volume.shape;
    const int64_t size = std::ssize(candidate.confirmed);
    const auto addRows = [&](int64_t firstChannel, int64_t pitch) {
        const int64_t rowLength = shape.width * pitch;
        for (int64_t start = 0; size % rowLength == 0 && start + shape.height * rowLength <= size; start += rowLength) {
            found.push_back({start + firstChannel, pitch});
        }
    };
    if (candidate.type == result.type) {
        addRows(0, shape.depth);
        if (const int64_t spare = candidate.depth - shape.depth; spare > 0) {
            for (int64_t channel = 0; channel < spare; channel += std::gcd(shape.depth, kChannelStep)) {
                addRows(channel, candidate.depth);
            }
            addRows(spare, candidate.depth);
        }
    }
    stepsLeft_ -= 1 + std::ssize(found);
    return found;
}

void Tracer::see(const Step& step) {
    const Volume& volume = step.execution.ofm;
    if (volume.values.empty() || bytesOf(step.outputType) > 2 || stepsLeft_ < 0) {
        return;
    }
    Result result{volume, step.outputType, probesOf(volume), likenessOf(step)};
    bool isFound = false;
    for (Candidate& candidate : candidates_) {
        for (const Placement placement : placements(candidate, result)) {
            if (stepsLeft_ >= 0 && candidate.holds(result, placement)) {
                candidate.confirm(result, placement);
                stepsLeft_ -= std::ssize(volume.values) / 4;
                isFound = true;
            }
        }
    }
    if (!isFound && !result.probes.empty() && strangers_.size() < kMaxStrangers &&
        strangerElements_ < kMaxStrangerElements) {
        strangerElements_ += std::ssize(volume.values);
        result.step = describeStep(compiled_, step);
        strangers_.push_back(std::move(result));
    }
}

void Tracer::blameNearest(const Result& stranger) {
    const int64_t resembling = spreadOf(stranger.volume, stranger.probes) / kResemblance;
    Candidate* nearest = nullptr;
    Placement where;
    int64_t least = INT64_MAX;
    for (Candidate& candidate : candidates_) {
        const bool isSibling = candidate.isComputed && candidate.foundBy.contains(stranger.likeness);
        const bool isTelling = stranger.probes.size() >= kFewestTellingProbes ||
                               stranger.volume.values.size() == candidate.confirmed.size();
        if (candidate.unconfirmed == 0 || (!isSibling && !isTelling)) {
            --stepsLeft_;
            continue;
        }
        for (const Placement placement : placements(candidate, stranger)) {
            if (const auto distance =
                    candidate.distance(stranger, placement, isSibling ? least - 1 : std::min(least - 1, resembling))) {
                nearest = &candidate;
                where = placement;
                least = *distance;
            }
        }
    }
    if (nearest != nullptr && !nearest->miss) {
        Miss& miss = nearest->miss.emplace(Miss{{}, stranger.step});
        for (int64_t index = 0; index < std::ssize(stranger.volume.values); ++index) {
            const int64_t element = where.elementOf(index, stranger.volume.shape.depth);
            miss.difference.add(element, nearest->at(element), valueAt(stranger.volume, index));
        }
    }
}

const Tracer::Candidate* Tracer::candidateFor(int tensor) const {
    const int index = tensor == model::kAbsent ? -1 : candidateIndex_[static_cast<size_t>(tensor)];
    return index < 0 ? nullptr : &candidates_[static_cast<size_t>(index)];
}

std::vector<int> Tracer::suspectsOf(int tensor, bool (*isSound)(const Candidate&)) const {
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
            const Candidate* candidate = candidateFor(input);
            if (input != model::kAbsent && (candidate == nullptr || !isSound(*candidate))) {
                doubted[static_cast<size_t>(input)] = true;
            }
        }
    }
    std::ranges::reverse(suspects);
    return suspects;
}

Diagnostic Tracer::conclude() {
    stepsLeft_ = kMaxSteps;
    for (size_t i = 0; i < strangers_.size() && stepsLeft_ >= 0; ++i) {
        blameNearest(strangers_[i]);
    }
    for (const int op : suspectsOf(failure_.tensor, [](const Candidate& candidate) { return candidate.isWhole(); })) {
        for (const int output : graph_.op(op).outputs) {
            if (const Candidate* candidate = candidateFor(output); candidate != nullptr && candidate->miss) {
                return describe(output, *candidate->miss);
            }
        }
    }
    return describe(failure_.tensor, {failure_.difference, {}});
}

Diagnostic Tracer::describe(int tensor, const Miss& miss) const {
    const int subgraph = failure_.subgraph;
    const Text values = miss.difference.describe(graph_.tensor(tensor).shape);
    const Text details = miss.step.empty() ? values : phrase("{0}, from {1}", values, miss.step);
    // With no miss before this one, a small part of a tensor that was not found is one that nothing needs.
    const std::vector<int> suspects = suspectsOf(tensor, [](const Candidate& candidate) {
        return !candidate.foundBy.empty() &&
               candidate.unconfirmed <= (candidate.isComputed ? std::ssize(candidate.confirmed) / 16 : 0);
    });
    if (suspects.empty()) {
        return {.code = "wrong-result",
                .message = phrase("Tensor {0} differs: {1}.", model::tensorLabel(graph_, tensor), details),
                .where = {.subgraph = subgraph, .tensor = tensor}};
    }
    const Location last{subgraph, suspects.back(), tensor};
    const int earliest =
        *std::find_if(suspects.begin(), suspects.end() - 1, [&](int op) { return computes(graph_.op(op)); });
    if (earliest == last.op) {
        return {.code = "wrong-result",
                .message = phrase("The first operator that differs is {0}: {1}.",
                                  interpret::nameOperator(original_, last), details),
                .where = last};
    }
    const Location from{subgraph, earliest, graph_.op(earliest).outputs.front()};
    return {.code = "wrong-result",
            .message =
                phrase("The first operator that differs lies from {0}, whose result is not found, to {1}, where {2}.",
                       interpret::nameOperator(original_, from), interpret::nameOperator(original_, last), details),
            .where = from};
}

} // namespace carina::simulate
