#pragma once

// The registers and fields that are the U55's and U65's own.

#include "npu/wire/codes.h"

namespace carina::npu::u55 {

constexpr Code kIfmEndBank{0x10D};
constexpr Code kParallelMode{0x123};
constexpr Code kAccumulatorStartBank{0x12D};
constexpr Code kIfm2Scalar{0x181};
constexpr Code kIfm2StartBank{0x18D};

// The parameters of POOL and ELEMENTWISE.
constexpr ModeField<OpKind, 3> kPoolKind{{0, 16}, {OpKind::MaxPool, OpKind::AveragePool, OpKind::ReduceSum}};
constexpr ModeField<OpKind, 10> kElementwiseKind{{0, 16},
                                                 {OpKind::Mul, OpKind::Add, OpKind::Sub, OpKind::Min, OpKind::Max,
                                                  OpKind::LeakyRelu, OpKind::Abs, OpKind::CountLeadingZeros,
                                                  OpKind::ShiftRight, OpKind::ShiftLeft}};

// The precision registers.
constexpr ModeField<OperandScaling::Mode, 3> kOperandScaling{
    {8, 2}, {OperandScaling::Mode::Both16, OperandScaling::Mode::A32, OperandScaling::Mode::B32}};
constexpr ModeField<Rounding, 3> kRounding{{14, 2}, {Rounding::Double, Rounding::Truncate, Rounding::Natural}};

// IFM2_BROADCAST.
constexpr Field kReversed{6};
constexpr Field kIsScalar{7};

// ACTIVATION. With a table, the function's bits hold its slot.
constexpr ModeField<Activation::Function, 5> kCurve{
    {0, 4}, {Activation::Function::None, {}, {}, Activation::Function::Tanh, Activation::Function::Sigmoid}};
constexpr Field kTableSlot = kCurve.field;
constexpr Field kUsesTable{4};
constexpr ModeField<Activation::ClampType, 6> kClampType{{12, 3},
                                                         {Activation::ClampType::Ofm,
                                                          {},
                                                          Activation::ClampType::UInt8,
                                                          Activation::ClampType::Int8,
                                                          {},
                                                          Activation::ClampType::Int16}};

constexpr ModeField<Accumulator, 3> kAccumulator{{0, 2},
                                                 {Accumulator::Int32, Accumulator::Int40, Accumulator::Float16}};

const CodeTable& codes();

} // namespace carina::npu::u55
