#pragma once

// Finds where a wrong result comes from, in a compiled file that says nothing about the operators it was made from.
//
// The failing inference is run again. Whatever each operation writes is looked for, by its values, in the reference's
// tensors: whole, or as a stripe of rows, a slice of channels, or both. An exact match confirms that part of a tensor.
// Afterwards each result that was not found is given to the unconfirmed part that it is nearest to, if it resembles
// that part or other stripes of that tensor came from a like operation. The cause is the earliest tensor with such a
// miss that the failing one depends on, with no wholly confirmed tensor between them.

#include "interpret/difference.h"
#include "simulate/device.h"

#include <set>

namespace carina::simulate {

class Tracer {
public:
    // `reference` has just run the inference in which `failure` showed.
    Tracer(const model::Model& original, const model::Model& compiled, const interpret::Interpreter& reference,
           const interpret::Mismatch& failure);

    void see(const Step& step);
    // Names the first operator that differs, located in the original. Call it once, after the inference.
    Diagnostic conclude();

private:
    struct Result {
        Volume volume;
        ElementType type = ElementType::Int8;
        std::vector<int64_t> probes; // Some elements that tell it from others.
        uint64_t likeness = 0;       // The same for the stripes and slices of one layer.
        Text step;
    };
    // Channel c of a result's pixel p is element start + p * pitch + c of a tensor.
    struct Placement {
        int64_t start = 0;
        int64_t pitch = 0;

        [[nodiscard]] int64_t elementOf(int64_t index, int64_t depth) const {
            return start + index / depth * pitch + index % depth;
        }
    };
    struct Miss {
        interpret::Difference difference;
        Text step;
    };
    // A tensor of the reference.
    struct Candidate {
        ElementType type = ElementType::Int8;
        int64_t depth = 1;
        bool isComputed = false; // Not just moved, in which case parts of it match other tensors' results.
        Bytes data;
        std::vector<bool> confirmed; // By element.
        int64_t unconfirmed = 0;
        std::set<uint64_t> foundBy; // The likenesses of the telling results that confirmed some of it.
        std::optional<Miss> miss;

        [[nodiscard]] int32_t at(int64_t element) const;
        [[nodiscard]] bool isWhole() const { return unconfirmed == 0 && !foundBy.empty(); }
        [[nodiscard]] bool holds(const Result& result, Placement placement) const;
        void confirm(const Result& result, Placement placement);
        // Summed over the probes. Nothing if they lie in a confirmed part, or once the sum passes `limit`.
        [[nodiscard]] std::optional<int64_t> distance(const Result& result, Placement placement, int64_t limit) const;
    };

    std::vector<Placement> placements(const Candidate& candidate, const Result& result);
    void blameNearest(const Result& stranger);
    [[nodiscard]] const Candidate* candidateFor(int tensor) const;
    // The operators that `tensor` depends on, in running order, up to the tensors that `isSound` accepts.
    [[nodiscard]] std::vector<int> suspectsOf(int tensor, bool (*isSound)(const Candidate&)) const;
    [[nodiscard]] Diagnostic describe(int tensor, const Miss& miss) const;

    const model::Model& original_;
    const model::Model& compiled_;
    const model::Subgraph& graph_;
    interpret::Mismatch failure_;
    std::vector<Candidate> candidates_;
    std::vector<int> candidateIndex_; // By tensor, or -1.
    std::vector<Result> strangers_;
    int64_t strangerElements_ = 0;
    int64_t stepsLeft_;
};

} // namespace carina::simulate
