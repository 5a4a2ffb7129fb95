#include "simulate/hardware/output_stage.h"

#include "base/diagnostic.h"
#include "kernels/curves.h"
#include "simulate/hardware/memory.h"

#include <cstring>

namespace carina::simulate {
namespace {

using Function = npu::Activation::Function;

ElementType clampedType(const npu::Arithmetic& arithmetic) {
    switch (arithmetic.activation.clampType) {
    case npu::Activation::ClampType::UInt8: return ElementType::UInt8;
    case npu::Activation::ClampType::Int8: return ElementType::Int8;
    case npu::Activation::ClampType::Int16: return ElementType::Int16;
    default: return arithmetic.ofm.type;
    }
}

template <typename Entry>
Entry entryOf(std::span<const uint8_t> table, int32_t index) {
    Entry entry;
    std::memcpy(&entry, table.data() + static_cast<size_t>(index) * sizeof entry, sizeof entry);
    return entry;
}

} // namespace

OutputStage::OutputStage(const npu::Arithmetic& arithmetic, std::span<const uint8_t> table)
    : function_(arithmetic.activation.function), type_(arithmetic.ofm.type),
      wraps_(arithmetic.activation.clampType == npu::Activation::ClampType::None), table_(table) {
    if (wraps_) {
        zeroPoint_ = arithmetic.ofm.zeroPoint;
        return;
    }
    const ElementType clamped = clampedType(arithmetic);
    // A 32-bit result only saturates, unless it is clamped as a narrower type.
    if (bytesOf(clamped) == 4 && function_ != Function::Table) {
        return;
    }
    zeroPoint_ = arithmetic.ofm.zeroPoint;
    lowest_ = std::clamp<int64_t>(arithmetic.activation.min, lowestOf(clamped), highestOf(clamped));
    highest_ = std::clamp<int64_t>(arithmetic.activation.max, lowestOf(clamped), highestOf(clamped));
    firstEntry_ = static_cast<int32_t>(lowestOf(clamped));
    if (function_ == Function::Table && bytesOf(clamped) != (bytesOf(type_) == 2 ? 2 : 1)) {
        fail("cannot-simulate",
             phrase("no table is known that turns {0} into {1}", elementName(clamped), elementName(type_)));
    }
}

void OutputStage::finish(std::span<const int64_t> scaled, int32_t* stored) const {
    const auto clamp = [this](int64_t value) {
        return static_cast<int32_t>(std::min(std::max(value + zeroPoint_, lowest_), highest_));
    };
    if (wraps_) {
        std::ranges::transform(scaled, stored, [&](int64_t x) { return wrap(x + zeroPoint_); });
        return;
    }
    switch (function_) {
    case Function::TanhTable:
    case Function::SigmoidTable:
        std::ranges::transform(scaled, stored, [&](int64_t x) { return followCurve(x + zeroPoint_); });
        break;
    case Function::None: std::ranges::transform(scaled, stored, clamp); break;
    case Function::Table: std::ranges::transform(scaled, stored, [&](int64_t x) { return lookUp(clamp(x)); }); break;
    case Function::Tanh:
        std::ranges::transform(scaled, stored, [&](int64_t x) { return clamp(kernels::tanh16(x)); });
        break;
    case Function::Sigmoid:
        std::ranges::transform(scaled, stored, [&](int64_t x) { return clamp(kernels::sigmoid16(x)); });
        break;
    }
}

int32_t OutputStage::wrap(int64_t value) const {
    if (value != static_cast<int32_t>(value)) {
        failOverflow();
    }
    const int64_t lowest = lowestOf(type_);
    return static_cast<int32_t>(bytesOf(type_) >= 4 ? value
                                                    : ((value - lowest) & (highestOf(type_) - lowest)) + lowest);
}

// The table's 512 steps cover 17 bits for the tanh and 18 for the sigmoid, and the input saturates there.
int32_t OutputStage::followCurve(int64_t value) const {
    const bool isTanh = function_ == Function::TanhTable;
    const int fractionBits = isTanh ? 8 : 9;
    const int64_t limit = int64_t{256} << fractionBits;
    const auto position = static_cast<int32_t>(std::clamp(value, -limit, limit - 1) + limit);
    const auto [base, slope] = entryOf<std::array<int16_t, 2>>(table_, position >> fractionBits);
    const int64_t between = (int64_t{base} << fractionBits) + int64_t{slope} * (position & ((1 << fractionBits) - 1));
    const int64_t result = applyScale(between, {1, isTanh ? 8 : 10}, Rounding::Away);
    return static_cast<int32_t>(isTanh ? std::clamp<int64_t>(result, INT16_MIN, INT16_MAX)
                                       : std::clamp<int64_t>(result + 16384, 1, INT16_MAX));
}

int32_t OutputStage::lookUp(int32_t value) const {
    const int32_t index = value - firstEntry_;
    if (bytesOf(type_) == 1) {
        return isSigned(type_) ? entryOf<int8_t>(table_, index) : entryOf<uint8_t>(table_, index);
    }
    if (bytesOf(type_) == 4) {
        return entryOf<int32_t>(table_, index);
    }
    const auto [base, slope] = entryOf<std::array<int16_t, 2>>(table_, index >> 7);
    return static_cast<int16_t>(base + ((slope * (index & 127) + 64) >> 7));
}

} // namespace carina::simulate
