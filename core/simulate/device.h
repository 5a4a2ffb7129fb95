#pragma once

#include "container/container.h"
#include "interpret/interpreter.h"
#include "interpret/random.h"
#include "npu/footprint.h"
#include "simulate/hardware/execute.h"
#include "simulate/ram.h"

#include <functional>

namespace carina::simulate {

// One NPU operation or CPU operator that has just run.
struct Step {
    Location where;                            // In the compiled model.
    int command = -1;                          // In the stream of an `ethos-u` operator.
    const npu::Operation* operation = nullptr; // Null on the CPU.
    // On the CPU: the first input and output, if they are integers of 8 or 16 bits, and else empty.
    Execution execution;
    ElementType inputType = ElementType::Int8;
    ElementType outputType = ElementType::Int8;
};

// A microcontroller with an Ethos-U, running a compiled file as TFLite Micro would. Every planned tensor lives in one
// arena, which is full of fresh noise before each inference, so a read of anything unwritten or overwritten shows.
// A tensor has the shape that the file states, and a CPU operator that would give another fails with "wrong-shape".
// Commands run one after the other; races/ sees to what may overlap.
class Device : public interpret::Interpreter {
public:
    using Observer = std::function<void(const Step&)>;

    // The models and the job must outlive it. The calls of `compiled` must be decoded.
    Device(const model::Model& model, const container::CompiledModel& compiled, const Job& job, uint64_t noiseSeed = 0);

    void observe(Observer observer) { observer_ = std::move(observer); }

    // Fails with the command and the cause if the NPU could not run it.
    std::vector<Bytes> run(int subgraph, std::span<const Bytes> inputs) override;
    [[nodiscard]] Bytes load(int subgraph, int tensor) const override;

protected:
    void store(int subgraph, int tensor, Bytes data) override;
    void resize(int subgraph, int tensor, const model::Shape& shape) override;
    void runOperator(int subgraph, int index) override;

private:
    void refreshNoise();
    void noteWrite(const npu::Call& call, const npu::Footprint& bytes);
    // Nothing for a constant, or a tensor that the plan leaves out.
    [[nodiscard]] std::optional<npu::ByteRange> placeOf(int subgraph, int tensor) const;
    std::span<uint8_t> bytesAt(npu::ByteRange place);
    Memory regionsOf(const npu::Call& call);
    void runStream(const npu::Call& call);
    void runOnCpu(int subgraph, int index);

    const container::CompiledModel& compiled_;
    interpret::Random noise_;
    RamLayout layout_;
    std::vector<uint8_t> ram_;
    std::vector<npu::ByteRange> written_; // Since the noise was last refreshed.
    std::vector<npu::ByteRange> states_;  // By address.
    std::vector<uint8_t> shram_;
    bool hasResized_ = false; // Whether a loop or a branch has given some tensor another shape.
    ParameterCache parameters_;
    Observer observer_;
};

// The NPU's name for a tensor's type, if that is an integer of 8 or 16 bits.
std::optional<ElementType> narrowElementType(model::TensorType type);

// "command 17 of ethos-u #0 (CONV 3x3 ...)"
Text describeCommand(const std::string& callName, int index, const npu::Command& command);
// That, or the CPU operator's label.
Text describeStep(const model::Model& model, const Step& step);

} // namespace carina::simulate
