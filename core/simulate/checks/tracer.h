#pragma once

// Finds where a wrong result comes from, in a compiled file that says nothing about the operators it was made from.
//
// The failing inference is run again. Whatever each operation writes is looked for, by its values, in the reference's
// tensors: whole, or as a stripe of rows, a slice of channels, or both. An exact match confirms that part of a tensor,
// and a near miss marks it as wrong. The cause is the earliest wrong tensor that the failing one depends on with no
// confirmed tensor between them. Tensors that are never found were fused away, or are wrong beyond recognition.

#include "simulate/checks/difference.h"
#include "simulate/device.h"

namespace carina::simulate {

class Tracer {
public:
    // `reference` has just run the inference in which `failure` showed.
    Tracer(const model::Model& original, const model::Model& compiled, const Interpreter& reference,
           const Mismatch& failure);

    void see(const Step& step);
    // Names the first operator that differs, located in the original.
    [[nodiscard]] Diagnostic conclusion() const;

private:
    struct Miss {
        Difference difference;
        Text step;
    };
    // A tensor that the failing one depends on.
    struct Candidate {
        int tensor = 0;
        npu::ElementType type = npu::ElementType::Int8;
        int64_t depth = 1;
        model::Bytes data;
        std::vector<bool> confirmed; // By element; empty until one is.
        std::vector<Miss> misses;

        [[nodiscard]] int64_t size() const { return std::ssize(data) / npu::bytesOf(type); }
        [[nodiscard]] int32_t at(int64_t element) const;
        // The first miss that no later operation made good.
        [[nodiscard]] const Miss* standingMiss() const;
    };
    // Channel c of a result's pixel p is element start + p * pitch + c of a tensor.
    struct Placement {
        int64_t start = 0;
        int64_t pitch = 0;

        [[nodiscard]] int64_t elementOf(int64_t index, int64_t depth) const {
            return start + index / depth * pitch + index % depth;
        }
    };

    static std::vector<Placement> placements(const Candidate& candidate, npu::Shape3 shape);
    static Difference compare(const Candidate& candidate, Placement placement, const Volume& result);
    static void confirm(Candidate& candidate, Placement placement, const Volume& result);
    [[nodiscard]] const Candidate* candidateFor(int tensor) const;
    // The operators between `tensor` and the confirmed tensors before it, in running order.
    [[nodiscard]] std::vector<int> suspectsOf(int tensor, bool pastConfirmed) const;

    const model::Model& original_;
    const model::Model& compiled_;
    const model::Subgraph& graph_;
    Mismatch failure_;
    std::vector<Candidate> candidates_;
    std::vector<int> candidateIndex_; // By tensor, or -1.
    int64_t placementsLeft_;
};

} // namespace carina::simulate
