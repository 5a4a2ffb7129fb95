#include "compile/driver/supported_page.h"

#include "compile/front/supported.h"
#include "compile/ir/rule_texts.h"
#include "model/operator_table.h"

#include <fmt/format.h>

#include <set>

namespace carina::compile {
namespace {

constexpr const char* kIntroduction = R"(# Operators

This page lists the operators that Carina can put on the NPU, and the rules that they must keep. Carina puts an operator
there only if the NPU gives the same result as TFLite's reference kernel, bit for bit. Any other operator stays on the
CPU. Carina then names the rule that it broke, the value found, the value allowed and a remedy.

The page is generated from those rules: `carina compile --supported-ops-report` writes it.

## Supported operators

These are the operators of TFLite; [TOSA](#tosa) has a section of its own. Tensors may have any rank and any batch size.
The list holds for every NPU, except where it says otherwise and for [what differs on the U85](#on-the-u85).

A *pass* is one operation of the NPU over whole tensors, so fewer passes usually take less time. A *table* is a lookup
table that Carina fills when it compiles. A *computed* operand is one that is not a constant. The last column names the
[rules](#rules-for-some-operators) that apply besides [those for every operator](#rules-for-every-operator).

| Operator | Data types | Notes | Rules of its own |
|---|---|---|---|
)";

constexpr const char* kGeneralRules = R"(
## Rules for every operator

An operator that breaks one of these rules stays on the CPU. The first column is the rule's code, which the JSON
document gives as `rule`. Each row says what the rule is about, what that must be, and what you can do if it is not.
)";

constexpr const char* kOwnRules = R"(
## Rules for some operators

Each of these applies only to the operators that name it in [the first table](#supported-operators).
)";

constexpr const char* kClosingSections = R"(
## Rewrites

Carina replaces some patterns of operators by others that give the same result. This saves passes, or brings work to
the NPU that would otherwise stay on the CPU.

| The model has | What Carina does |
|---|---|
| Elementwise operators that depend only on one 8-bit tensor and on constants with a single value, such as `x * LOGISTIC(x)` | Replaces them all by one table of 256 entries |
| Such operators in float: a DEQUANTIZE or a CAST, then SIN, COS, SQRT, DIV and the like, and then a QUANTIZE | Replaces them by one table too, so that no floats remain |
| A SPLIT, a slice or a reshape between a DEQUANTIZE and a QUANTIZE | Moves the integers instead of the floats, and converts them by a table |
| A CONCATENATION of floats before a QUANTIZE, where each part is a constant or a function of one 8-bit tensor | Quantizes each part, by a table unless it is a constant, and joins the integers |
| A table after an operator whose result nothing else reads | Looks the result up in that operator's own pass |
| An 8-bit ADD or SUB | Scales the operands by 16-bit factors, which is faster, if the result stays the same for all 65,536 pairs of inputs |
| A first layer with few channels | Reads several neighbouring pixels as one pixel with more channels, if that is estimated to be faster |
| A transpose or a shuffle of channels | Does it by a convolution whose weights are ones and zeros, if that is estimated to be faster |
| A patch embedding: a convolution with a large stride, whose windows do not overlap | Copies each patch into the channels of one pixel, and convolves those pixels |
| A SOFTMAX over two classes | Looks the result up in a table, by the difference of the two inputs |
| Convolutions in one or two dimensions between a SPACE_TO_BATCH_ND and a BATCH_TO_SPACE_ND | Turns them into the dilated convolutions that they stand for |
| A SELECT, unless its condition is a vector that chooses whole rows | Replaces it by SELECT_V2, because TFLite Micro has only that |
| Operators that depend only on constants and on [shapes](formats.md#shapes) | Computes them when it compiles, and stores the result. Reports give their device as `none`. |
| Operators whose results nothing reads | Drops them. Their device is `none` too. |

Carina also changes the order of the operators. It groups them so that the NPU and the CPU hand over to each other as
seldom as the graph allows. It puts off computing a value until it is needed, if that lowers the peak of memory.

## Where the reference is not TFLite's reference kernel

For a few operators, such as the fused LSTM, the NPU matches another kernel than TFLite's reference kernel.
[Verification](verification.md#the-reference-kernels) lists them, each with the reason.

The results also differ if an INT16 SUM, the scaled sum of an INT16 convolution, or INT32 arithmetic overflows 32 bits.
TFLite's kernels then wrap round, while a U55 or U65 saturates. What a U85 does with such a result is not known.

## On the U85

Only a U85 takes BOOL tensors, and the operators or forms of operators that have the rule `npu-family`.

**Check indices and divisors in your firmware.** TFLite reports an error for an index that is out of range, and for a
division by zero. The NPU reports neither, and its result is then not known.

A U85 needs only one operation for a resize, a product of two computed matrices, a minimum or a maximum along an axis,
or an ARG_MAX. It can also transpose or reverse a result as it writes it.

Its limit for `bias-range` is 32 bits with 8-bit data, and 48 bits with INT16 data.

A U55 takes the following, but on a U85 they stay on the CPU, with the rule `precedent`:

- A convolution or a FULLY_CONNECTED with INT16 data and an INT32 bias. Its scale needs a multiplier with more bits than
  the U85 allows for sums of 16-bit data.
- A convolution whose window is more than 256 wide.
- An INT16 result whose zero point is outside -128 to 127.

## TOSA

Carina compiles the integer operators of TOSA 1.0, and the results are exactly those of TOSA's own rounding. The
compiled file is in [the raw format](pytorch.md#the-raw-format), which cannot leave an operator to the CPU. So each of
these is an error:

- Floats, variables, control flow and CUSTOM operators.
- Weights or biases that are computed while the model runs.
- A convolution whose padding is as large as its window.
- On a U55 or U65: the BITWISE operators that have two operands, INTDIV, and a GATHER or a SCATTER whose indices are
  computed.
- On a U55 or U65: REDUCE_MIN and REDUCE_MAX of INT32, a bilinear RESIZE by a factor that is not a power of two, and an
  INT16 MATMUL whose result is INT8, or is INT32 and could overflow.
- A logical shift, or an arithmetic shift without rounding, unless all elements are shifted by the same constant.
- A RESCALE that has the rounding mode INEXACT_ROUND, or whose input or output is unsigned and has 16 bits.

Carina rewrites these patterns in a TOSA graph:

| The model has | What Carina does |
|---|---|
| RESCALEs before and after a convolution, a product, a sum or other arithmetic | Applies them in that operator's own pass, so that no INT32 tensor is stored between them |
| Equal operators with equal inputs | Computes the result only once |
| TRANSPOSEs between PyTorch's order of axes and TOSA's | Removes those inside the graph. One at an input or an output only changes the addressing, or takes one pass. |
| Operators that together are a function of one 8-bit tensor | Replaces them by one table |
| A convolution with a large stride over few channels, or a patch embedding | Reads several neighbouring pixels as one pixel with more channels |
)";

// The page gives the limits of the U55 and U65.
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

std::string ruleTable(int first, int end) {
    std::string table = "\n| Rule | About | The NPU needs | Remedy |\n|---|---|---|---|\n";
    for (int rule = first; rule < end; ++rule) {
        const RuleText text = describe(static_cast<Rule>(rule), limits());
        table += fmt::format("| `{}` | {} | {} | {} |\n", text.code, text.subject.english(), text.allowed.english(),
                             text.remedy.english());
    }
    return table;
}

} // namespace

std::string supportedOperatorsPage() {
    return kIntroduction + operatorRows() + kGeneralRules + ruleTable(0, kGeneralRuleCount) + kOwnRules +
           ruleTable(kGeneralRuleCount, kRuleCount) + kClosingSections;
}

} // namespace carina::compile
