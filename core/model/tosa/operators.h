#pragma once

#include "model/op_code.h"

#include <cstdint>

namespace carina::model {

// The operators of TOSA 1.0, numbered as in the file. Those of later versions follow.
enum class Tosa : std::int32_t {
    None,
    ArgMax,
    AvgPool2D,
    Conv2D,
    Conv3D,
    DepthwiseConv2D,
    Fft2D,
    MatMul,
    MaxPool2D,
    Rfft2D,
    TransposeConv2D,
    Clamp,
    Erf,
    Sigmoid,
    Tanh,
    Add,
    ArithmeticRightShift,
    BitwiseAnd,
    BitwiseOr,
    BitwiseXor,
    IntDiv,
    LogicalAnd,
    LogicalLeftShift,
    LogicalRightShift,
    LogicalOr,
    LogicalXor,
    Maximum,
    Minimum,
    Mul,
    Pow,
    Sub,
    Table,
    Abs,
    BitwiseNot,
    Ceil,
    Clz,
    Cos,
    Exp,
    Floor,
    Log,
    LogicalNot,
    Negate,
    Reciprocal,
    Rsqrt,
    Sin,
    Select,
    Equal,
    Greater,
    GreaterEqual,
    ReduceAll,
    ReduceAny,
    ReduceMax,
    ReduceMin,
    ReduceProduct,
    ReduceSum,
    Concat,
    Pad,
    Reshape,
    Reverse,
    Slice,
    Tile,
    Transpose,
    Gather,
    Scatter,
    Resize,
    Cast,
    Rescale,
    Const,
    Identity,
    Custom,
    CondIf,
    WhileLoop,
    Variable,
    VariableWrite,
    VariableRead,
    ConstShape,
};

// In a graph they take a range of operator codes that TFLite does not use.
inline constexpr std::int32_t kFirstTosaCode = 1'000'000;
inline constexpr std::int32_t kTosaCodeCount = 1000;

constexpr OpCode codeOf(Tosa op) {
    return static_cast<OpCode>(kFirstTosaCode + static_cast<std::int32_t>(op));
}

constexpr bool isTosa(OpCode code) {
    return code >= codeOf(Tosa::None) && code < codeOf(Tosa{kTosaCodeCount});
}

// None for an operator of another language.
constexpr Tosa tosaOf(OpCode code) {
    return isTosa(code) ? static_cast<Tosa>(static_cast<std::int32_t>(code) - kFirstTosaCode) : Tosa::None;
}

enum class TosaRounding : std::uint8_t { Single = 1, Inexact, Double };
enum class TosaResize : std::uint8_t { Nearest = 1, Bilinear };

} // namespace carina::model
