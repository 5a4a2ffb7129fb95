#pragma once

#include "interpret/difference.h"
#include "simulate/checks/interface.h"
#include "simulate/checks/parameter_audit.h"
#include "simulate/verify.h"

namespace carina::simulate {

// Why a verification ends early.
struct Objection {
    Outcome outcome = Outcome::Differs;
    Diagnostic cause;
    std::vector<Diagnostic> details;
};

// Runs a model on the reference kernels and its compiled form on the simulator, side by side, one inference after
// another.
class Comparison {
public:
    // All but the original must outlive it.
    Comparison(model::Model original, const model::Model& compiled, const container::CompiledModel& container,
               const Job& job);

    // Makes an inference's inputs, with their distance from real zero scaled by the argument if they are seeded.
    using InputSource = std::function<std::vector<Bytes>(double gain)>;
    std::optional<Objection> infer(Entry entry, const InputSource& source);

    // With true shapes in the subgraphs that have run.
    [[nodiscard]] const model::Model& original() const { return original_; }
    // Of the last inference's simulation. One that depends on a stand-in is empty.
    [[nodiscard]] const std::vector<Bytes>& outputs() const { return outputs_; }
    // A note for each operator that has needed a stand-in.
    [[nodiscard]] std::vector<Diagnostic> leftOut() const;
    // The first operator that was compared with exact arithmetic, since TFLite's kernel cannot take its scales.
    [[nodiscard]] const std::optional<Location>& beyondTfliteAt() const { return beyondTfliteAt_; }

private:
    struct Inference {
        Entry entry;
        std::vector<Bytes> inputs;
    };

    std::vector<Bytes> runReference(Entry entry, const InputSource& source);
    [[nodiscard]] std::optional<Objection> compareStandIns() const;
    [[nodiscard]] std::optional<interpret::Mismatch> compareStandInInputs() const;
    [[nodiscard]] std::optional<interpret::Mismatch> compareVariables() const;
    [[nodiscard]] Objection explain(const interpret::Mismatch& mismatch, const std::vector<Bytes>& simulated) const;

    const model::Model& compiled_;
    const container::CompiledModel& container_;
    const Job& job_;
    interpret::Interpreter reference_;
    const model::Model& original_;
    Device device_;
    ParameterAudit audit_;
    std::vector<std::vector<bool>> needed_; // By subgraph and operator of the original: whether anything depends on it.
    std::vector<Inference> history_;
    std::vector<Bytes> outputs_;
    std::map<std::pair<int, int>, Text> reasons_; // For stand-ins, by subgraph and operator.
    std::optional<Location> beyondTfliteAt_;
};

} // namespace carina::simulate
