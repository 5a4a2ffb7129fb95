#pragma once

#include "compile/front/values.h"
#include "compile/primitive/refusal.h"

namespace carina::compile::front {

// The types that an operator's data may have, and what else holds for all its tensors.
enum Traits : uint8_t {
    kUInt8 = 1,
    kInt8 = 2,
    kInt16 = 4,
    kInt32 = 8,
    kScaled = 16,   // 8- and 16-bit data must be quantized
    kConverts = 32, // the output may have another type
    kTabled = 64,   // the lowering is for 16 bits, since 8 are a table
    kBool = 128,    // only where the NPU has logic
};
Text typesText(unsigned traits);

// One operator that is being stated as primitives. Whatever hands out an operand refuses one that breaks a rule.
class Site {
public:
    Site(Builder& target, Values& values, const model::Subgraph& graph, int opIndex, int sourceIndex, unsigned traits,
         bool mayRewrite);

    Builder& builder;
    const model::Subgraph& subgraph;
    const model::Operator& op;
    const int source;    // its number in the source model
    const bool rewrites; // Optimisations::rewrites

    Array emit(const Primitive& primitive) { return builder.emit(primitive); }

    [[nodiscard]] bool has(size_t position) const { return op.input(position) != model::kAbsent; }
    [[nodiscard]] const model::Tensor& inputTensor(size_t position = 0) const;
    [[nodiscard]] const model::Tensor& outputTensor(size_t position = 0) const;
    [[nodiscard]] const model::Tensor& constantTensor(size_t position) const;
    [[nodiscard]] std::vector<int64_t> integers(size_t position) const;
    // An axis that may count from the end, as one that does not.
    [[nodiscard]] static int axisIn(int64_t axis, int rank);
    // The stored values that the fused activation lets through.
    [[nodiscard]] IntegerRange activation() const;

    Array input(size_t position = 0);
    Array input(size_t position, int rank);
    // Its type need not be that of the inputs before it.
    Array anyInput(size_t position);
    // A BOOL, or indices of INT32 or INT64 as words. Their types need not be that of the data.
    Array condition(size_t position);
    Array indices(size_t position);
    // Null unless the input is the result of a PAD.
    [[nodiscard]] const Padded* unpadded(size_t position) const;
    // A variable tensor, which the operator reads and writes.
    Array state(size_t position);

    // The place that the operator's passes are to fill.
    Array output();
    // The output is these elements, wherever they lie.
    void outputIs(const Array& array, size_t position = 0);
    // The same, for all elements of input 0 in another arrangement.
    void outputRearranges(const Array& array);
    // The passes that wrote this input, in place, count as the operator's own.
    void adoptWriters(size_t position);
    void notePadding(Padded unpadded) { unpadded_ = std::make_shared<const Padded>(std::move(unpadded)); }
    // No table may be added to the passes that write the output, for they are read as well or are not all known.
    void sealOutput() { isSealed_ = true; }

    // Records the outputs, after the last pass.
    void finish();

private:
    void requireData(const model::Tensor& tensor, bool isOutput);

    Values& values_;
    unsigned traits_;
    std::optional<model::TensorType> dataType_;
    std::optional<Array> written_;
    std::vector<int> adopted_; // tensors
    std::shared_ptr<const Padded> unpadded_;
    bool isSealed_ = false;
};

} // namespace carina::compile::front
