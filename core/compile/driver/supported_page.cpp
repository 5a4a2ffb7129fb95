#include "compile/driver/supported_page.h"

#include "compile/front/supported.h"
#include "compile/ir/rule_texts.h"
#include "model/operator_table.h"

#include <fmt/format.h>

#include <set>

namespace carina::compile {
namespace {

constexpr const char* kIntroduction = R"(# Operators

Carina puts an operator on the NPU only where the result equals that of TFLite's reference kernel, bit for bit. Any
other stays on the CPU, with the rule that it failed, the value found, the value allowed and a remedy. This page is
generated from those rules: `carina compile --supported-ops-report` writes it.

Tensors may have any rank and batch. The list is the same for every NPU, but for [what differs on the U85](#on-the-u85).

## Supported operators

| Operator | Data types | Notes | Rules of its own |
|---|---|---|---|
)";

constexpr const char* kRewrites = R"(
## Rewrites

| Pattern | Becomes |
|---|---|
| Elementwise operators on one 8-bit tensor and single-valued constants, such as `x * LOGISTIC(x)` | One table of 256 entries |
| The same through floats: DEQUANTIZE or CAST, then SIN, COS, SQRT, DIV and the like, then QUANTIZE | One table |
| A SPLIT, slice or reshape between DEQUANTIZE and QUANTIZE | The same on the integers, and a table |
| A table after an operator whose result nothing else reads | Part of that operator's pass |
| An 8-bit ADD or SUB | 16-bit operand scales, which are faster, if all 65,536 results stay the same |
| A first layer with few channels; a transpose or shuffle of channels | A convolution over wider pixels, if it is estimated to be faster |
| A SOFTMAX of two classes | A table of their difference |
| A CONCATENATION of such floats before a QUANTIZE | A table for each part, and a join of the integers |
| SPACE_TO_BATCH_ND, convolutions in one or two dimensions, BATCH_TO_SPACE_ND | Dilated convolutions |
| SELECT, unless a vector of conditions chooses whole rows | SELECT_V2, which TFLite Micro has |
| Operators on constants and [shapes](formats.md#shapes) alone | A constant; their device is `none` |
| Operators whose results nothing reads | Nothing; their device is `none` |

Operators are reordered so that the NPU and the CPU hand over as seldom as the graph allows, and so that values
are computed when they are needed, where that lowers the peak of memory.

## Where the reference is not TFLite's reference kernel

| Operator | Reference |
|---|---|
| Fused INT8 LSTM, INT16 SQUARED_DIFFERENCE | TFLite Micro's kernel, which devices run |
| INT8 SUM, ELU | TFLite's default kernel: the reference set has none that works |
| INT16 SUM, and INT32 arithmetic, on overflow | A U55 or U65 saturates where the kernels wrap. What a U85 does beyond 32 bits is not known |

## On the U85

Only a U85 takes BOOL tensors, and the operators with the rule `npu-family`. An index that is out of range and a
division by zero are errors in TFLite. The NPU reports neither, and its result is then not known, so check such inputs
in the firmware.

The U85 does resizes, products of two activations, extremes and ARG_MAX in one operation each, and transposes and
reverses as it writes. These stay on its CPU, with the rule `precedent`, although a U55 takes them:

- a convolution or FULLY_CONNECTED of INT16 with an INT32 bias, which needs a longer multiplier than goes with wide sums;
- a convolution whose window is over 256 wide;
- an INT16 result whose zero point is outside -128 to 127.

## TOSA

Carina compiles the integer operators of TOSA 1.0, exact in TOSA's own rounding. [The raw format](pytorch.md#the-raw-format)
leaves nothing to the CPU, so each of these is an error:

- floats, variables, control flow, CUSTOM, and weights or biases that are computed while the model runs;
- on a U55 or U65: the BITWISE operators of two operands, INTDIV, and GATHER or SCATTER by computed indices;
- a logical shift, or an arithmetic one without rounding, by anything but one constant;
- a RESCALE with INEXACT_ROUND, or from or to unsigned 16 bits.

| Pattern | Becomes |
|---|---|
| RESCALEs before and after a convolution, a product, a sum or other arithmetic | Part of that operator's pass, with no INT32 map between them |
| Equal operators on equal inputs | One |
| The TRANSPOSEs between PyTorch's order and TOSA's | Nothing within the graph, and strides or one pass at its edges |
| Any function of one 8-bit tensor | One table |
| A large stride over few channels; a patch embedding, in TFLite too | A convolution over wider pixels |
)";

const npu::Limits& limits() {
    return npu::Accelerator().family().limits;
}

std::string operatorRows() {
    std::set<std::string> rows;
    for (const front::Support& support : front::supportedOperators()) {
        std::string rules;
        for (const Rule rule : support.rules) {
            rules += fmt::format("{}`{}`", rules.empty() ? "" : ", ", describe(rule, limits()).code);
        }
        rows.insert(fmt::format("| {} | {} | {} | {} |\n", model::opCodeName(support.code),
                                front::typesText(support.traits).english(), support.note, rules));
    }
    return fmt::format("{}", fmt::join(rows, ""));
}

std::string ruleTable(const char* title, int first, int end) {
    std::string table = fmt::format("\n## {}\n\n| Rule | About | The NPU needs | Remedy |\n|---|---|---|---|\n", title);
    for (int rule = first; rule < end; ++rule) {
        const RuleText text = describe(static_cast<Rule>(rule), limits());
        table += fmt::format("| `{}` | {} | {} | {} |\n", text.code, text.subject.english(), text.allowed.english(),
                             text.remedy.english());
    }
    return table;
}

} // namespace

std::string supportedOperatorsPage() {
    return kIntroduction + operatorRows() + ruleTable("Rules for every operator", 0, kGeneralRuleCount) +
           ruleTable("Rules for some operators", kGeneralRuleCount, kRuleCount) + kRewrites;
}

} // namespace carina::compile
