#pragma once

#include "compile/ir/lowered.h"
#include "compile/ir/options.h"
#include "compile/primitive/scales.h"
#include "npu/family.h"

#include <functional>
#include <map>
#include <string>

namespace carina::compile::lowering {

using npu::OpKind;

// What a pass computes. The types and zero points come from the arrays that it is applied to.
struct Formula {
    OpKind kind = OpKind::Add;
    Scale scale; // of the result, for the kinds that have one scale
    Rounding rounding = Rounding::Double;
    std::optional<IntegerRange> clamp; // the output type's range if empty
    npu::OperandScaling operands;
    npu::Activation::Function curve = npu::Activation::Function::None;
    int table = kNone;
    int parameters = kNone;
    bool hasSmallSums = false; // 32-bit accumulators will do, although the input has 16 bits
};

inline Formula formulaOf(const Rescaling& result, OpKind kind = OpKind::Add) {
    return {kind, result.scale, result.rounding, result.clamp};
}

// What makes two sets of parameters the same, so that flash holds one copy.
struct SelectionKey {
    std::vector<int64_t> picks;
    int rows = 0;
    int elementBytes = 0;

    auto operator<=>(const SelectionKey&) const = default;
};
struct UniformKey {
    std::vector<int16_t> taps;
    int rows = 0;
    int64_t channels = 0;
    Scale scale;

    auto operator<=>(const UniformKey&) const = default;
};
using ParametersKey = std::variant<SelectionKey, UniformKey, std::shared_ptr<const Filter>>;

// Lowers primitives for one NPU: adds buffers, constants and passes to a Lowered.
class PassWriter final : public Builder {
public:
    // With `trace`, each primitive adds a line to it.
    PassWriter(Lowered& lowered, const Options& options, std::string* trace = nullptr)
        : lowered_(lowered), options_(options), trace_(trace), rowBytes_(lowered.buffers.size()) {}

    void begin(int subgraph, int source, Fallback fallback) override;
    Array emit(const Primitive& primitive) override;
    [[nodiscard]] std::vector<int> stepsWriting(int buffer) const override;
    void takeBack() override { dropStepsFrom(firstStep_); }
    void leaveOnCpu(CpuOperator op) override { lowered_.steps.push_back({subgraph_, std::move(op)}); }
    void endSubgraph(Edges edges) override { lowered_.edges.push_back(std::move(edges)); }
    [[nodiscard]] bool hasLogic() const override { return abilities().hasLogic; }
    int addBuffer(Buffer buffer) override;
    [[nodiscard]] Buffer& buffer(int index) override { return lowered_.buffers[static_cast<size_t>(index)]; }
    [[nodiscard]] int bufferCount() const override { return countOf(lowered_.buffers); }
    void suggestRows(int index, int64_t sizeBytes) override;
    Array temporary(const Sizes& sizes, ElementType type) override;
    Array constant(const std::vector<int64_t>& values, ElementType type) override;

    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] const npu::Family& family() const { return options_.target.accelerator.family(); }
    [[nodiscard]] const npu::Limits& limits() const { return family().limits; }
    [[nodiscard]] const npu::Abilities& abilities() const { return family().abilities; }

    // What follows is also done for this operator, which was folded in.
    void alsoFor(int source) { sources_.push_back(source); }
    void dropStepsFrom(int step) { lowered_.steps.resize(static_cast<size_t>(step)); }
    [[nodiscard]] int firstStep() const { return firstStep_; }
    [[nodiscard]] int stepCount() const { return countOf(lowered_.steps); }
    [[nodiscard]] Pass& pass(int step) { return std::get<Pass>(lowered_.steps[static_cast<size_t>(step)].work); }
    // 0 until some are suggested.
    [[nodiscard]] int64_t rowBytes(int index) const { return rowBytes_[static_cast<size_t>(index)]; }
    // The stored value of an array that is one constant throughout.
    [[nodiscard]] std::optional<int> scalarValue(const Array& array) const;

    int addTable(std::vector<uint8_t> bytes);
    // For INT32 results, by an index from -128 to 127.
    int addTable(const std::array<int32_t, 256>& words);
    // Without `interpolates`, the input must be a multiple of 128.
    int addTable(Knots knots, bool interpolates = true);
    [[nodiscard]] const std::vector<uint8_t>& table(int index) const {
        return lowered_.tables[static_cast<size_t>(index)];
    }
    int addParameters(Parameters parameters);
    // Weights in the order output, y, x, input.
    int addParameters(std::vector<int16_t> weights, const npu::Kernel& kernel, std::vector<ScaleRecord> records);
    // Calls `add` only the first time that it sees `key`.
    int sharedParameters(const ParametersKey& key, const std::function<int()>& add);
    [[nodiscard]] const Parameters& parameters(int index) const {
        return lowered_.parameters[static_cast<size_t>(index)];
    }

    // A pass with all but its views and its window filled in.
    [[nodiscard]] Pass prepare(const Formula& formula, const Array& output, const Array& input) const;
    void add(Pass pass);

private:
    void requireRecordsFit(const Pass& pass) const;
    void requireInside(const View& view, ElementType type) const;

    Lowered& lowered_;
    const Options& options_;
    std::string* trace_;
    std::vector<int64_t> rowBytes_;
    std::map<std::vector<uint8_t>, int> constants_;
    std::map<std::vector<uint8_t>, int> tables_;
    std::map<ParametersKey, int> sharedParameters_;
    int subgraph_ = 0;
    std::vector<int> sources_;
    int firstStep_ = 0;
    int passLimit_ = 0;
};

} // namespace carina::compile::lowering
