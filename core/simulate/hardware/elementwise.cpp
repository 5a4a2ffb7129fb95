#include "base/diagnostic.h"
#include "simulate/hardware/output_stage.h"
#include "simulate/hardware/rows.h"

#include <bit>

namespace carina::simulate {
namespace {

using npu::OpKind;

// A + B or A - B, with both brought to one scale.
int64_t scaledSum(const npu::Arithmetic& arithmetic, int64_t a, int64_t b) {
    using Mode = npu::OperandScaling::Mode;
    const npu::OperandScaling& scaling = arithmetic.operandScaling;
    if (scaling.mode == Mode::Both16) {
        a *= scaling.a.multiplier & 0xFFFF;
        b *= scaling.bMultiplier & 0xFFFF;
    } else if (scaling.mode != Mode::Each) {
        const int headroom = bytesOf(arithmetic.ifm.type) == 1 ? 20 : 15;
        const Scale scale{scaling.a.multiplier, std::min(scaling.a.shift + headroom, 63)};
        int64_t& scaled = scaling.mode == Mode::A32 ? a : b;
        int64_t& shifted = scaling.mode == Mode::A32 ? b : a;
        scaled = applyScale(scaled << headroom, scale, scaling.rounding);
        shifted <<= headroom - 1;
    }
    return arithmetic.kind == OpKind::Add ? a + b : a - b;
}

int64_t combine(const npu::Arithmetic& arithmetic, int64_t a, int64_t b) {
    const Scale scale = arithmetic.ofmScale.value_or(Scale{});
    const Rounding rounding = arithmetic.rounding;
    const npu::OperandScaling& scaling = arithmetic.operandScaling;
    const bool scalesEach = scaling.mode == npu::OperandScaling::Mode::Each;
    if (scalesEach) {
        const bool isBelow = arithmetic.kind == OpKind::LeakyRelu && a < 0;
        a = Rescale(isBelow ? scaling.b : scaling.a, scaling.rounding, scaling.leftShift)(a);
        b = Rescale(scaling.b, scaling.rounding, scaling.leftShift)(b);
    }
    const auto truth = [](bool holds) { return holds ? -1 : 0; };
    switch (arithmetic.kind) {
    case OpKind::Equal: return truth(a == b);
    case OpKind::NotEqual: return truth(a != b);
    case OpKind::GreaterEqual: return truth(a >= b);
    case OpKind::Greater: return truth(a > b);
    case OpKind::And: return a & b;
    case OpKind::Or: return a | b;
    case OpKind::Xor: return a ^ b;
    case OpKind::AndNot: return a & ~b;
    case OpKind::Not: return ~a;
    case OpKind::Divide:
        if (b == 0) {
            fail("cannot-simulate", phrase("it divides by zero"));
        }
        return a / b;
    case OpKind::ShiftRightLogical:
        return static_cast<int32_t>(static_cast<uint32_t>(a) >> std::clamp<int64_t>(b, 0, 31));
    case OpKind::Mul:
        return applyScale(a * b, bytesOf(arithmetic.ifm.type) == 4 ? Scale{1, scale.shift} : scale, rounding);
    case OpKind::Min: return applyScale(std::min(a, b), scalesEach ? scale : Scale{}, rounding);
    case OpKind::Max: return applyScale(std::max(a, b), scalesEach ? scale : Scale{}, rounding);
    case OpKind::LeakyRelu: return a >= 0 || scalesEach ? a : applyScale(a, scale, rounding);
    case OpKind::Abs: return applyScale(std::abs(a), scale, rounding);
    case OpKind::CountLeadingZeros: return std::countl_zero(static_cast<uint32_t>(a));
    case OpKind::ShiftRight: return applyScale(a, {1, static_cast<int>(std::clamp<int64_t>(b, 0, 63))}, rounding);
    case OpKind::ShiftLeft: return a << std::clamp<int64_t>(b, 0, 31);
    default: return applyScale(scaledSum(arithmetic, a, b), scale, rounding);
    }
}

} // namespace

RowFunction elementwise(const npu::Operation& operation, const Volume& ifm, const Memory& memory) {
    const npu::Arithmetic& arithmetic = operation.arithmetic;
    if (ifm.shape != arithmetic.firstBroadcast.stored(operation.ofmShape)) {
        fail("cannot-simulate", phrase("an elementwise operation is known only without padding and upscaling"));
    }
    Volume ifm2({1, 1, 1});
    if (arithmetic.readsIfm2()) {
        ifm2 = memory.read(operation.ifm2, arithmetic.ifm2.type, operation.ifm2Shape());
    } else {
        ifm2.values[0] = arithmetic.second.scalar.value_or(0);
    }
    return [&arithmetic, &ifm, shape = operation.ofmShape, ifm2 = std::move(ifm2)](int y, std::span<int64_t> row) {
        const int64_t zeroPoint = zeroPointOf(arithmetic.ifm);
        const int64_t zeroPoint2 = zeroPointOf(arithmetic.ifm2);
        const bool reversed = npu::isBinary(arithmetic.kind) && arithmetic.second.reversed;
        const int64_t firstStep = ifm.shape.depth > 1 ? 1 : 0;
        const int64_t secondStep = ifm2.shape.depth > 1 ? 1 : 0;
        int64_t* result = row.data();
        for (int x = 0; x < shape.width; ++x) {
            const int32_t* first = ifm.pixel(ifm.shape.height > 1 ? y : 0, ifm.shape.width > 1 ? x : 0);
            const int32_t* second = ifm2.pixel(ifm2.shape.height > 1 ? y : 0, ifm2.shape.width > 1 ? x : 0);
            for (int64_t c = 0; c < shape.depth; ++c) {
                const int64_t a = first[c * firstStep] - zeroPoint;
                const int64_t b = second[c * secondStep] - zeroPoint2;
                *result++ = combine(arithmetic, reversed ? b : a, reversed ? a : b);
            }
        }
    };
}

} // namespace carina::simulate
