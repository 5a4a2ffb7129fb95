#pragma once

// Why an operator stays on the CPU. The front end and the lowering both refuse by these rules.

#include "base/text.h"

#include <cstdint>
#include <exception>

namespace carina::compile {

enum class Rule : uint8_t {
    // For every operator.
    Pinned,
    Subgraph,
    Operator,
    Control,
    FloatEdge,
    FloatTensor,
    NothingQuantized,
    TensorType,
    MixedTypes,
    Quantization,
    DynamicShape,
    TensorSize,
    StateTensor,
    Shapes,
    ScaleRange,
    PassCount,
    Precedent, // a setting that is not known to work on the hardware
    // For the operators that name them.
    ConstantOperand,
    Family,
    FusedActivation,
    Option,
    WeightType,
    WeightZeroPoint,
    WeightSum,
    BiasRange,
    KernelSize,
    Padding,
    AxisLength,
    JoinQuantization,
    Table,
    TableSlope,
    SumRounding,
    ResizeFactor,
    LstmForm,
};
constexpr int kGeneralRuleCount = static_cast<int>(Rule::ConstantOperand);
constexpr int kRuleCount = static_cast<int>(Rule::LstmForm) + 1;

constexpr int64_t kMaxTensorBytes = int64_t{1} << 30;
constexpr int kMaxPassesPerOperator = 16384;
constexpr int kMaxAxisLength = 32768;
constexpr int kMaxNormLength = 8192;
constexpr int kMaxProductLength16 = 511;

// How an operator is given up. What was emitted for it is dropped, and the operator runs on the CPU.
struct Refusal : std::exception {
    Refusal(Rule broken, Text foundValue, Text allowedValue);

    Rule rule;
    Text found;
    Text allowed; // empty: the rule's own
};

[[noreturn]] void refuse(Rule rule, Text found, Text allowed = {});

} // namespace carina::compile
