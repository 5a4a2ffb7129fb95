#pragma once

// The tables behind the 16-bit activations and the softmaxes.

#include "kernels/fixed_point.h"
#include "model/graph.h"

#include <array>
#include <optional>

namespace carina::kernels {

// A function of an int16, at every 128th input from -32768 to 32768.
using Table16 = std::array<int16_t, 513>;
int32_t interpolate(const Table16& table, int32_t value);

// The table of an int16 EXP, LOG or RSQRT. Nothing for other operators.
std::optional<Table16> table16(model::OpCode code, const model::Tensor& input, const model::Tensor& output);

// Input has 12288 steps to the unit, and output 32768. The NPU's built-in curves are taken to be the same.
int32_t sigmoid16(int64_t x);
int32_t tanh16(int64_t x);
// The knots that both follow, less 32768, from -256 to 256.
const Table16& centredSigmoidKnots();

// How an int16 LOGISTIC or TANH reaches that input: value * multiplier >> shift, with ties up.
struct CurveScaling {
    int32_t multiplier = 1;
    int shift = 0;
};
CurveScaling curveScaling(model::OpCode code, float inputScale);

// An 8-bit softmax's exponentials with 31 fraction bits, by distance below the row's maximum.
std::array<int32_t, 256> softmaxExponentials(float inputScale, float beta);

// An int16 softmax scales each distance by this, adds 32767, and looks that up in the table of exp(x) for x in -10..0.
Multiplier softmax16Multiplier(float inputScale, float beta);
const Table16& softmax16Exponentials();
// 1 / (1 + x) for x in 0..1.
const Table16& softmax16Reciprocals();

} // namespace carina::kernels
