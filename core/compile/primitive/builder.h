#pragma once

#include "base/diagnostic.h"
#include "compile/primitive/primitives.h"
#include "compile/primitive/refusal.h"

namespace carina::compile {

struct Buffer {
    int64_t sizeBytes = 0;
    Bytes constant;       // not empty: it lies in flash and is never written
    bool isState = false; // it holds a variable tensor, and keeps its bytes between inferences
    Location origin;      // the tensor of the source model that it holds, or else the operator whose temporary it is
    ElementType type = ElementType::Int8;
    Sizes shape;
    int homeOf = kNone; // the tensor by which the CPU or the application may know it
};

struct CpuOperand {
    int tensor = 0;
    int buffer = kNone; // kNone if the runtime places it
    bool isState = false;
};

// An operator that stays on the CPU. Only the front end knows what it does.
struct CpuOperator {
    int op = 0;                     // in the front end's model
    int source = kNone;             // in the source model
    std::vector<CpuOperand> inputs; // without the constants
    std::vector<CpuOperand> outputs;
    bool hasSideEffects = false; // so it keeps its order among its like
    bool callsSubgraphs = false;
    bool isOpaque = false; // it may touch more than its operands
};

// The buffers of a subgraph's inputs and outputs.
struct Edges {
    std::vector<int> inputs;
    std::vector<int> outputs;
};

// What a front end builds a model with. Each primitive is lowered at once, so a refusal reaches the operator at fault.
class Builder {
public:
    Builder() = default;
    Builder(const Builder&) = delete;
    Builder& operator=(const Builder&) = delete;
    virtual ~Builder() = default;

    enum class Fallback : uint8_t { Cpu, None }; // with none, the work may take any number of steps

    // What follows is done for this operator of the source model.
    virtual void begin(int subgraph, int source, Fallback fallback) = 0;
    // Returns where the result lies, which is its output if it has one.
    virtual Array emit(const Primitive& primitive) = 0;
    // The steps since `begin` that write a buffer, or all of them for kNone.
    [[nodiscard]] virtual std::vector<int> stepsWriting(int buffer) const = 0;
    // Drops the steps since `begin`.
    virtual void takeBack() = 0;
    virtual void leaveOnCpu(CpuOperator op) = 0;
    virtual void endSubgraph(Edges edges) = 0;

    // Whether the NPU has comparisons, logic, division and indexed transfers.
    [[nodiscard]] virtual bool hasLogic() const = 0;
    void requireLogic(const Text& what) const;

    virtual int addBuffer(Buffer buffer) = 0;
    [[nodiscard]] virtual Buffer& buffer(int index) = 0;
    [[nodiscard]] virtual int bufferCount() const = 0;
    // The scheduler wants all steps to agree on a buffer's rows, so the first suggestion is kept.
    virtual void suggestRows(int index, int64_t sizeBytes) = 0;
    virtual Array temporary(const Sizes& sizes, ElementType type) = 0;
    // A vector in flash.
    virtual Array constant(const std::vector<int64_t>& values, ElementType type) = 0;

    Array temporaryLike(const Array& other, const Sizes& sizes);
    Array temporaryLike(const Array& other) { return temporaryLike(other, other.sizes()); }
    Array scalar(int64_t value, ElementType type) { return constant({value}, type).at(0, 0); }
    Array denseCopy(const Array& input);
    // These copy only if no view will do.
    Array withAdjacentChannels(const Array& input);
    Array withSizes(const Array& input, const Sizes& sizes);
};

} // namespace carina::compile
