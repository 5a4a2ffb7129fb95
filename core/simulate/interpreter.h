#pragma once

#include "base/diagnostic.h"
#include "base/job.h"
#include "model/graph.h"

#include <map>
#include <set>
#include <span>

namespace carina::simulate {

// An operator that no kernel could run. Its outputs were made up from what it is and what it was given, so the same
// operator gives the same outputs in a model and in its compiled form, and what follows it can still be compared.
struct StandIn {
    Location where;
    Text reason;
    uint64_t identity = 0; // Of its kind, options and operand types.
    uint64_t call = 0;     // Of that and its inputs.
    std::vector<model::Bytes> inputs;
};

// Runs a model on the reference kernels, with its control flow, state tensors and resource variables. A copy is a
// snapshot of the state.
class Interpreter {
public:
    // Both must outlive it.
    Interpreter(const model::Model& model, const Job& job);
    Interpreter(const Interpreter&) = default;
    Interpreter& operator=(const Interpreter&) = default;
    virtual ~Interpreter() = default;

    // One inference. State carries over to the next. Fails on control flow that does not end.
    virtual std::vector<model::Bytes> run(int subgraph, std::span<const model::Bytes> inputs);

    // What a tensor holds now. Empty for a constant.
    [[nodiscard]] virtual model::Bytes load(int subgraph, int tensor) const;
    // Whether a stand-in's result has reached it.
    [[nodiscard]] bool isMadeUp(int subgraph, int tensor) const { return slot(subgraph, tensor).madeUp; }

    struct Variable {
        model::Bytes data;
        Location source; // The tensor that was assigned.
        bool madeUp = false;
    };
    [[nodiscard]] const std::map<std::string, Variable>& variables() const { return variables_; }

    // Of the last inference:
    [[nodiscard]] const std::vector<StandIn>& standIns() const { return standIns_; }
    // The first operator whose result TFLite leaves open, if there was one.
    [[nodiscard]] const std::optional<Location>& undefinedAt() const { return undefinedAt_; }

protected:
    virtual void store(int subgraph, int tensor, model::Bytes data);
    virtual void runOperator(int subgraph, int index);

    [[nodiscard]] const model::Model& model() const { return *model_; }
    [[nodiscard]] const Job& job() const { return *job_; }

private:
    struct Slot {
        model::Bytes data;
        bool madeUp = false;
    };
    using Values = std::vector<Slot>;

    [[nodiscard]] const Slot& slot(int subgraph, int tensor) const;
    [[nodiscard]] Values read(int subgraph, std::span<const int> tensors) const;
    void write(int subgraph, std::span<const int> tensors, const Values& values);
    Values call(int subgraph, const Values& arguments);
    Values runControl(const model::Operator& op, Values inputs);
    Values runVariable(int subgraph, const model::Operator& op, const Values& inputs);
    Values runKernel(int subgraph, int index, const Values& inputs);
    Values standIn(Location where, const Text& reason, const Values& inputs);

    const model::Model* model_;
    const Job* job_;
    std::vector<Values> slots_;
    std::map<std::string, Variable> variables_;
    std::set<int> initialised_; // Subgraphs that CALL_ONCE has run.
    std::vector<StandIn> standIns_;
    std::optional<Location> undefinedAt_;
    int callDepth_ = 0;
    int calls_ = 0;
};

// What a state tensor, or a variable that nothing has assigned, starts as.
model::Bytes initialState(const model::Tensor& tensor);

} // namespace carina::simulate
