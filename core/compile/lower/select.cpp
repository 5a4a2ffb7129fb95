// A choice by a constant condition, such as the mask of causal attention. Each operand is capped at the lowest value
// where it is not chosen, so that the larger of the two is the result.

#include "compile/lower/lowerings.h"
#include "compile/lower/pointwise.h"

#include <algorithm>

namespace carina::compile::lowering {
namespace {

struct Mask {
    Sizes sizes;
    std::vector<int64_t> values;
};

// Keeps one position of each outer axis along which the mask only repeats, as it does for each head of an attention.
Mask withoutRepeats(Mask mask) {
    int64_t outer = 1;
    for (size_t axis = 0; axis + 1 < mask.sizes.size(); outer *= mask.sizes[axis++]) {
        const int64_t span = std::ssize(mask.values) / outer;
        const int64_t inner = span / mask.sizes[axis];
        std::vector<int64_t> kept;
        bool repeats = true;
        for (auto first = mask.values.begin(); repeats && first != mask.values.end(); first += span) {
            repeats = std::equal(first + inner, first + span, first);
            kept.insert(kept.end(), first, first + inner);
        }
        if (repeats) {
            mask.sizes[axis] = 1;
            mask.values = std::move(kept);
        }
    }
    return mask;
}

} // namespace

void lower(PassWriter& writer, const Select& work) {
    const Array& output = work.output;
    const Array& whenTrue = work.input;
    const Array& whenFalse = work.other;
    const Mask mask = withoutRepeats({work.maskSizes, work.mask});
    const auto cap = [&](bool side) {
        std::vector<int64_t> caps;
        for (const int64_t value : mask.values) {
            caps.push_back((value != 0) == side ? highestOf(output.type) : lowestOf(output.type));
        }
        return writer.constant(caps, output.type).reshaped(mask.sizes).value();
    };
    if (writer.scalarValue(whenFalse) == lowestOf(output.type)) {
        apply(writer, {.kind = OpKind::Min}, output, whenTrue, cap(true));
        return;
    }
    const Array first = computed(writer, {.kind = OpKind::Min}, output.type, whenTrue, cap(true));
    const Array second = computed(writer, {.kind = OpKind::Min}, output.type, whenFalse, cap(false));
    apply(writer, {.kind = OpKind::Max}, output, first, second);
}

} // namespace carina::compile::lowering
