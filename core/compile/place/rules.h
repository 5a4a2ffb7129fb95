#pragma once

// Why an operator stays on the CPU. One table places operators, explains them and makes docs/operators.md.

#include "base/text.h"
#include "compile/placement.h"

#include <cstdint>
#include <exception>

namespace carina::compile::lowering {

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
    Precedent,
    // For the operators that name them.
    ConstantOperand,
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
constexpr int64_t kMaxWeightSum = int64_t{127} * 65536;
constexpr int kBiasBits = 40;
constexpr int kMaxKernelRows = 64;
constexpr int kMaxKernelTaps = 4096;
constexpr int kMaxPoolRows = 256;
constexpr int kMaxPoolTaps = 65536;
constexpr int kMaxAverageTaps16 = 16384;
constexpr int kMaxPadding = 127;
constexpr int kMaxAxisLength = 32768;
constexpr int kMaxNormLength = 8192;
constexpr int kMaxProductLength16 = 511;

struct RuleText {
    const char* code; // stable, for scripts
    Text subject;
    Text allowed;
    Text remedy;
};
RuleText describe(Rule rule);

// How a lowering gives up. What it has emitted is dropped, and the operator runs on the CPU.
struct Refusal : std::exception {
    Refusal(Rule broken, Text foundValue, Text allowedValue);

    Rule rule;
    Text found;
    Text allowed; // empty: the rule's own
};

[[noreturn]] void refuse(Rule rule, Text found, Text allowed = {});

// Puts `placement` on the CPU, with the words of the refusal.
void explain(const Refusal& refusal, Placement& placement);

} // namespace carina::compile::lowering
