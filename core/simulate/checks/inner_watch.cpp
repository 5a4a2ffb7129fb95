#include "simulate/checks/inner_watch.h"

#include "kernels/numbers.h"

#include <algorithm>
#include <numeric>

namespace carina::simulate {
namespace {

constexpr size_t kMaxStrangers = 8;
// Fewer values than this off a tensor's median could resemble anything.
constexpr int64_t kFewestTelling = 16;
// A near miss is this many times closer to a tensor than the tensor's own median is.
constexpr int64_t kResemblance = 8;

bool hidesErrors(model::OpCode code) {
    using enum model::OpCode;
    return code == Softmax || code == ArgMax || code == Mean || code == AveragePool2D || code == FullyConnected;
}

int64_t kindOf(ElementType type, int64_t elements) {
    return elements * 8 + static_cast<int>(type);
}

// The same in any order, which a compiler is free to change.
template <typename Values>
uint64_t fingerprintOf(const Values& values) {
    return std::accumulate(values.begin(), values.end(), uint64_t{0}, [](uint64_t sum, int64_t value) {
        return sum + interpret::scramble(static_cast<uint64_t>(value) + (1U << 20));
    });
}

std::optional<interpret::Difference> nearMiss(const kernels::Integers& expected, const std::vector<int32_t>& actual) {
    kernels::Integers sorted = expected;
    std::ranges::nth_element(sorted, sorted.begin() + std::ssize(sorted) / 2);
    const int64_t median = sorted[sorted.size() / 2];
    interpret::Difference difference;
    int64_t telling = 0;
    int64_t spread = 0;
    int64_t distance = 0;
    for (size_t i = 0; i < expected.size(); ++i) {
        telling += expected[i] != median ? 1 : 0;
        spread += std::abs(expected[i] - median);
        distance += std::abs(expected[i] - actual[i]);
        difference.add(static_cast<int64_t>(i), static_cast<double>(expected[i]), actual[i]);
    }
    return telling >= kFewestTelling && distance * kResemblance < spread ? std::optional(difference) : std::nullopt;
}

} // namespace

InnerWatch::InnerWatch(const model::Model& original, int subgraph, const interpret::Interpreter& reference)
    : graph_(original.subgraph(subgraph)), subgraph_(subgraph), reference_(reference) {
    const auto kindOfTensor = [&](int index) {
        const model::Tensor& tensor = graph_.tensor(index);
        const auto type = narrowElementType(tensor.type);
        const bool hasValues = type && std::ssize(reference.load(subgraph, index)) == tensor.sizeBytes();
        return hasValues && tensor.elementCount() >= kFewestTelling ? kindOf(*type, tensor.elementCount()) : 0;
    };
    std::vector<bool> isWatched(graph_.tensors.size());
    for (const model::Operator& op : graph_.operators) {
        if (hidesErrors(op.code) && op.input(0) != model::kAbsent && kindOfTensor(op.input(0)) != 0) {
            isWatched[static_cast<size_t>(op.input(0))] = true;
            kinds_.try_emplace(kindOfTensor(op.input(0)));
        }
    }
    for (int index = 0; index < graph_.tensorCount(); ++index) {
        if (const auto kind = kinds_.find(kindOfTensor(index)); kind != kinds_.end()) {
            const uint64_t fingerprint =
                fingerprintOf(kernels::widen(reference.load(subgraph, index), graph_.tensor(index).type));
            kind->second.seen[fingerprint] = false;
            if (isWatched[static_cast<size_t>(index)]) {
                watched_.push_back({index, kind->first, fingerprint});
            }
        }
    }
}

void InnerWatch::see(const Step& step) {
    const std::vector<int32_t>& values = step.execution.ifm.values;
    const auto found = kinds_.find(kindOf(step.inputType, std::ssize(values)));
    // Elementwise operations read the half-finished values of longer lowerings.
    if (found == kinds_.end() || (step.operation != nullptr && npu::isElementwise(step.operation->arithmetic.kind))) {
        return;
    }
    Kind& kind = found->second;
    if (const auto known = kind.seen.find(fingerprintOf(values)); known != kind.seen.end()) {
        known->second = true;
    } else if (kind.strangers.size() < kMaxStrangers) {
        kind.strangers.push_back(values);
    }
}

std::optional<interpret::Mismatch> InnerWatch::mismatch() const {
    for (const Watched& watched : watched_) {
        const Kind& kind = kinds_.at(watched.kind);
        if (kind.seen.at(watched.fingerprint)) {
            continue;
        }
        for (const std::vector<int32_t>& stranger : kind.strangers) {
            const Bytes expected = reference_.load(subgraph_, watched.tensor);
            if (const auto difference =
                    nearMiss(kernels::widen(expected, graph_.tensor(watched.tensor).type), stranger)) {
                return interpret::Mismatch{subgraph_, watched.tensor, *difference};
            }
        }
    }
    return std::nullopt;
}

} // namespace carina::simulate
