#pragma once

#include "compile/lower/array.h"
#include "compile/place/rules.h"
#include "kernels/curves.h"

#include <functional>
#include <limits>
#include <map>
#include <string>

namespace carina::compile::lowering {

// What a pass computes. The types and zero points come from the arrays that it is applied to.
struct Formula {
    OpKind kind = OpKind::Add;
    npu::Scale scale; // of the result, for the kinds that have one scale
    npu::Rounding rounding = npu::Rounding::Double;
    std::optional<model::IntegerRange> clamp; // the output type's range if empty
    npu::OperandScaling operands;
    npu::Activation::Function curve = npu::Activation::Function::None;
    int table = kNone;
    int parameters = kNone;
    bool hasSmallSums = false; // 32-bit accumulators will do, although the input has 16 bits
};

// Refuses a multiplier that the hardware cannot apply.
npu::Scale scaleOf(kernels::Multiplier multiplier);
// For the kernels with 64-bit sums. It goes with natural rounding.
npu::Scale shortScaleOf(kernels::Multiplier multiplier);
// Divides by `count`, with ties away from zero. It goes with natural rounding.
npu::Scale divisionBy(int64_t count);

// Adds buffers, constants and passes to a Lowered.
class PassWriter {
public:
    PassWriter(Lowered& lowered, const Options& options)
        : lowered_(lowered), options_(options), rowBytes_(lowered.buffers.size()) {}

    [[nodiscard]] const Options& options() const { return options_; }

    // For work that the CPU cannot take over.
    static constexpr int kUnlimited = std::numeric_limits<int>::max();

    // What follows is done for this operator, which is refused if it takes more than `passLimit` passes.
    void begin(int subgraph, int op, int passLimit = kMaxPassesPerOperator);
    // ... and for this one too, which was folded into it.
    void alsoFor(int op) { sources_.push_back(op); }
    void dropStepsFrom(int step) { lowered_.steps.resize(static_cast<size_t>(step)); }
    [[nodiscard]] int firstStep() const { return firstStep_; }
    [[nodiscard]] int stepCount() const { return countOf(lowered_.steps); }
    [[nodiscard]] Pass& pass(int step) { return std::get<Pass>(lowered_.steps[static_cast<size_t>(step)].work); }

    int addBuffer(Buffer buffer);
    [[nodiscard]] Buffer& buffer(int index) { return lowered_.buffers[static_cast<size_t>(index)]; }
    // The scheduler wants all passes to agree on a buffer's rows, so the first word on them is kept. 0 until then.
    [[nodiscard]] int64_t rowBytes(int index) const { return rowBytes_[static_cast<size_t>(index)]; }
    void suggestRows(int index, int64_t sizeBytes);

    Array temporary(const Sizes& sizes, ElementType type, int zeroPoint = 0);
    Array temporaryLike(const Array& other) { return temporary(other.sizes(), other.type, other.zeroPoint); }
    // A vector in flash.
    Array constant(const std::vector<int64_t>& values, ElementType type);
    Array scalar(int64_t value, ElementType type) { return constant({value}, type).at(0, 0); }
    // The stored value of an array that is one constant throughout.
    [[nodiscard]] std::optional<int> scalarValue(const Array& array) const;

    int addTable(std::vector<uint8_t> bytes);
    // For INT32 results, by an index from -128 to 127.
    int addTable(const std::array<int32_t, 256>& words);
    // Without `interpolates`, the input must be a multiple of 128.
    int addTable(const kernels::Table16& knots, bool interpolates = true);
    [[nodiscard]] const std::vector<uint8_t>& table(int index) const {
        return lowered_.tables[static_cast<size_t>(index)];
    }
    int addParameters(Parameters parameters);
    // Weights in the order output, y, x, input.
    int addParameters(std::vector<int16_t> weights, const npu::Kernel& kernel, std::vector<npu::ScaleRecord> records);
    // Calls `add` only the first time that it sees `key`.
    int sharedParameters(const std::vector<int64_t>& key, const std::function<int()>& add);
    [[nodiscard]] const Parameters& parameters(int index) const {
        return lowered_.parameters[static_cast<size_t>(index)];
    }

    // A pass with all but its views and its window filled in.
    [[nodiscard]] static Pass prepare(const Formula& formula, const Array& output, const Array& input);
    void add(Pass pass);

private:
    void requireInside(const View& view, ElementType type) const;

    Lowered& lowered_;
    const Options& options_;
    std::vector<int64_t> rowBytes_;
    std::map<std::vector<uint8_t>, int> constants_;
    std::map<std::vector<uint8_t>, int> tables_;
    std::map<std::vector<int64_t>, int> sharedParameters_;
    int subgraph_ = 0;
    std::vector<int> sources_;
    int firstStep_ = 0;
    int passLimit_ = 0;
};

} // namespace carina::compile::lowering
