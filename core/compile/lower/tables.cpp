#include "compile/lower/lowerings.h"
#include "compile/lower/pointwise.h"

#include <algorithm>

namespace carina::compile::lowering {
namespace {

constexpr int kTableEntries = 256;

// The entry of a table that a stored byte selects. Tables start at the lowest value of the type.
size_t entryOf(uint8_t byte, ElementType type) {
    return isSigned(type) ? byte ^ 0x80U : byte;
}

// The range that a table clamps to, if it does nothing else.
std::optional<IntegerRange> clampOf(const Bytes& table, ElementType type) {
    const size_t first = entryOf(table[0], type);
    const size_t last = entryOf(table[kTableEntries - 1], type);
    for (size_t entry = 0; entry < kTableEntries; ++entry) {
        if (first > last || entryOf(table[entry], type) != std::clamp(entry, first, last)) {
            return std::nullopt;
        }
    }
    return IntegerRange{lowestOf(type) + static_cast<int64_t>(first), lowestOf(type) + static_cast<int64_t>(last)};
}

// Makes `pass`, whose 8-bit results are read as `type`, look them up as well.
void appendTable(PassWriter& writer, Pass& pass, const Bytes& table, ElementType type) {
    npu::Activation& activation = pass.arithmetic.activation;
    const ElementType written = pass.arithmetic.ofm.type;
    if (const auto range = clampOf(table, type); range && pass.table == kNone && written == type) {
        activation.min = static_cast<int>(std::clamp<int64_t>(activation.min, range->min, range->max));
        activation.max = static_cast<int>(std::clamp<int64_t>(activation.max, range->min, range->max));
        return;
    }
    std::vector<uint8_t> joined(kTableEntries);
    for (size_t entry = 0; entry < kTableEntries; ++entry) {
        const auto plain = static_cast<uint8_t>(entryOf(static_cast<uint8_t>(entry), written));
        joined[entry] = table[entryOf(pass.table == kNone ? plain : writer.table(pass.table)[entry], type)];
    }
    pass.table = writer.addTable(std::move(joined));
    activation.function = npu::Activation::Function::Table;
}

} // namespace

void lower(PassWriter& writer, const Lookup& work) {
    rescale(writer, {.table = writer.addTable(work.entries.elements<uint8_t>())}, work.output, work.input);
}

void lower(PassWriter& writer, const FusedLookup& work) {
    for (const int step : work.steps) {
        Pass& pass = writer.pass(step);
        appendTable(writer, pass, work.entries, work.type);
        if (step >= writer.firstStep()) {
            pass.sources.clear(); // it is a copy that is there only to carry the table
        }
        pass.sources.insert(pass.sources.end(), work.sources.begin(), work.sources.end());
    }
}

void lower(PassWriter& writer, const Interpolation& work) {
    rescale(writer, {.table = writer.addTable(work.knots)}, work.output, work.input);
}

void lower(PassWriter& writer, const Curve& work) {
    using Function = npu::Activation::Function;
    Formula formula{.scale = work.scale, .curve = work.isTanh ? Function::Tanh : Function::Sigmoid};
    if (!writer.abilities().hasBuiltInCurves) {
        std::vector<uint8_t> table = writer.table(writer.addTable(work.knots));
        // Arm's table of the sigmoid has 1 as its first slope, and a simulation cannot tell whether that matters.
        constexpr size_t kFirstSlope = 2;
        table[kFirstSlope] = work.isTanh ? 0 : 1;
        formula.table = writer.addTable(std::move(table));
        formula.curve = work.isTanh ? Function::TanhTable : Function::SigmoidTable;
    }
    rescale(writer, formula, work.output, work.input);
}

} // namespace carina::compile::lowering
