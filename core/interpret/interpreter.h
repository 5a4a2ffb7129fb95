#pragma once

#include "base/job.h"
#include "interpret/stand_in.h"

#include <map>
#include <set>
#include <span>

namespace carina::interpret {

// Runs a model on the reference kernels as TFLite does, with its control flow, state tensors and resource variables.
// It believes the shapes of inputs and constants only. Every other shape is worked out as the model runs.
class Interpreter {
public:
    // The job must outlive it.
    Interpreter(model::Model model, const Job& job);
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;
    virtual ~Interpreter() = default;

    // One inference. State carries over to the next. Fails with "inconsistent" at an operator whose operands do not fit
    // together, and with "cannot-simulate" on control flow that does not end.
    virtual std::vector<Bytes> run(int subgraph, std::span<const Bytes> inputs);
    // Puts the state back as it was before the last inference.
    void undo();

    // With the shapes that its tensors had when they were last written.
    [[nodiscard]] const model::Model& model() const { return model_; }
    // What a tensor holds now. Empty for a constant.
    [[nodiscard]] virtual Bytes load(int subgraph, int tensor) const;
    // Whether a stand-in's result has reached it.
    [[nodiscard]] bool isMadeUp(int subgraph, int tensor) const {
        return slot(subgraph, tensor).origin == Origin::MadeUp;
    }

    struct Variable {
        Bytes data;
        Location source; // The tensor that was assigned.
    };
    [[nodiscard]] std::optional<Variable> variable(const std::string& name) const;

    // What happened in an inference.
    struct Log {
        std::set<int> subgraphs;
        std::set<std::string> assignedVariables;
        std::vector<StandIn> standIns;
        std::optional<Location> undefinedAt;    // The first operator that overflows in TFLite on these values.
        std::optional<Location> beyondTfliteAt; // The first whose scales TFLite's kernel cannot take.
    };
    [[nodiscard]] const Log& lastRun() const { return log_; }

protected:
    virtual void store(int subgraph, int tensor, Bytes data);
    virtual void resize(int subgraph, int tensor, const model::Shape& shape);
    virtual void runOperator(int subgraph, int index);

    [[nodiscard]] const Job& job() const { return *job_; }
    // Whether the running subgraph was called by an operator.
    [[nodiscard]] bool isNested() const { return callDepth_ > 1; }

private:
    // From the firmest. Only values that are the same in every inference may decide a shape.
    enum class Origin { Constant, Input, MadeUp };
    struct Value {
        Bytes data;
        model::Shape shape;
        Origin origin = Origin::Input;
        bool sizeIsOpen = false; // It depends on the data, and the file's figure stands in for it.
    };
    using Values = std::vector<Value>;
    struct Assignment {
        Value value;
        Location source;
    };
    // What the last inference replaced.
    struct Replaced {
        std::map<std::pair<int, int>, Bytes> states;
        std::map<std::string, std::optional<Assignment>> variables;
        std::vector<int> initialised;
    };

    [[nodiscard]] const Value& slot(int subgraph, int tensor) const;
    [[nodiscard]] Values read(int subgraph, std::span<const int> tensors) const;
    void write(int subgraph, std::span<const int> tensors, const Values& values);
    void update(int subgraph, int tensor, Bytes data);
    Values call(int subgraph, const Values& arguments);
    Values runControl(const model::Operator& op, Values inputs);
    Values runVariable(int subgraph, const model::Operator& op, const Values& inputs);
    Values runKernel(Location where, const Values& inputs);
    bool settleShapes(Location where, const Values& inputs);
    std::vector<Bytes> evaluate(Location where, const Values& inputs);

    model::Model model_;
    const Job* job_;
    std::vector<Values> slots_;
    std::map<std::string, Assignment> variables_;
    std::set<int> initialised_; // Subgraphs that CALL_ONCE has run.
    Log log_;
    Replaced replaced_;
    int callDepth_ = 0;
    int calls_ = 0;
};

// What a state tensor, or a variable that nothing has assigned, starts as.
Bytes initialState(const model::Tensor& tensor);

// Whether the file leaves the length of some axis to be found when the model runs.
bool hasOpenAxis(const model::Tensor& tensor, size_t firstAxis = 0);

} // namespace carina::interpret
