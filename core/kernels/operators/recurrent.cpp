// The integer LSTM and SVDF, which keep state between inferences.

#include "kernels/curves.h"
#include "kernels/operators/operators.h"

#include <cmath>

namespace carina::kernels {
namespace {

int64_t scaled(int64_t value, Multiplier multiplier) {
    return rescale(static_cast<int32_t>(value), multiplier);
}

// A matrix of weights, with the zero point of the vectors that it multiplies.
struct Matrix {
    Integers weights;
    size_t rows;
    size_t columns;
    int32_t zeroPoint;

    Matrix(const Call& call, size_t position, const Tensor& vectors)
        : weights(call.integers(position)), rows(static_cast<size_t>(call.input(position).dimension(0))),
          columns(static_cast<size_t>(vectors.dimension(-1))), zeroPoint(zeroPointOf(vectors)) {
        requireTypes(isFixedPoint(call.input(position)) && isFixedPoint(vectors));
        requireShapes(weights.size() == rows * columns);
    }

    [[nodiscard]] int64_t times(size_t row, const int64_t* vector) const {
        int64_t sum = 0;
        for (size_t column = 0; column < columns; ++column) {
            sum += weights[row * columns + column] * (vector[column] - zeroPoint);
        }
        return sum;
    }
};

Integers biasAt(const Call& call, size_t position, size_t units) {
    if (!call.has(position)) {
        return Integers(units);
    }
    requireTypes(call.input(position).type == TensorType::Int32);
    requireShapes(call.input(position).elementCount() == static_cast<int64_t>(units));
    return call.integers(position);
}

// Positions among the LSTM's inputs. Weights and biases come in fours: the input, forget, cell and output gates.
constexpr size_t kInputWeights = 1;
constexpr size_t kHiddenWeights = 5;
constexpr size_t kBiases = 12;
constexpr size_t kHidden = 18;
constexpr size_t kCell = 19;

constexpr int kGateFractionBits = 12;

class Gate {
public:
    Gate(const Call& call, size_t number, size_t units)
        : direct_(call, kInputWeights + number, call.input()),
          recurrent_(call, kHiddenWeights + number, call.input(kHidden)), bias_(biasAt(call, kBiases + number, units)),
          directScale_(toGateScale(call.input(), call.input(kInputWeights + number))),
          recurrentScale_(toGateScale(call.input(kHidden), call.input(kHiddenWeights + number))) {
        requireShapes(direct_.rows == units && recurrent_.rows == units);
    }

    // At the input scale of the 16-bit curves, which is three times finer.
    [[nodiscard]] int64_t level(size_t unit, const int64_t* input, const int64_t* hidden) const {
        return int64_t{3} * saturated16(saturated16(scaled(direct_.times(unit, input) + bias_[unit], directScale_)) +
                                        saturated16(scaled(recurrent_.times(unit, hidden), recurrentScale_)));
    }

private:
    static Multiplier toGateScale(const Tensor& vectors, const Tensor& weights) {
        return quantizeMultiplier(std::ldexp(double{scaleOf(vectors) * scaleOf(weights)}, kGateFractionBits));
    }

    Matrix direct_;
    Matrix recurrent_;
    Integers bias_;
    Multiplier directScale_;
    Multiplier recurrentScale_;
};

class LstmCell {
public:
    LstmCell(const Call& call, size_t units)
        : units_(units), gates_{Gate(call, 0, units), Gate(call, 1, units), Gate(call, 2, units), Gate(call, 3, units)},
          hiddenZeroPoint_(zeroPointOf(call.input(kHidden))) {
        const double cellScale = scaleOf(call.input(kCell));
        const double clip = call.op.options.real("cell_clip");
        toCell_ = quantizeMultiplier(0x1p-30 / cellScale);
        toHidden_ = quantizeMultiplier(0x1p-30 / scaleOf(call.input(kHidden)));
        cellShift_ = static_cast<int>(std::lround(std::log2(cellScale))) + kGateFractionBits;
        requireTypes(std::abs(cellShift_) < 16);
        if (clip > 0) {
            const auto limit = static_cast<int64_t>(std::min(clip / cellScale, 32767.0));
            cellRange_ = {-limit, limit};
        }
    }

    void step(const int64_t* input, int64_t* hidden, int64_t* cell) const {
        constexpr Multiplier kFromCurve{1 << 30, -14};
        const Integers before(hidden, hidden + units_);
        for (size_t unit = 0; unit < units_; ++unit) {
            const auto level = [&](size_t gate) { return gates_[gate].level(unit, input, before.data()); };
            const int64_t kept = saturated16(scaled(sigmoid16(level(1)) * cell[unit], kFromCurve));
            const int64_t added = saturated16(scaled(int64_t{sigmoid16(level(0))} * tanh16(level(2)), toCell_));
            cell[unit] = clampTo(kept + added, cellRange_);
            const int64_t tripled = 3 * cell[unit];
            const int64_t squashed =
                tanh16(cellShift_ >= 0 ? tripled << cellShift_ : (tripled + (1 << (-cellShift_ - 1))) >> -cellShift_);
            hidden[unit] = clampTo(scaled(squashed * sigmoid16(level(3)), toHidden_) + hiddenZeroPoint_, {-128, 127});
        }
    }

private:
    size_t units_;
    std::array<Gate, 4> gates_;
    int32_t hiddenZeroPoint_;
    Multiplier toCell_;
    Multiplier toHidden_;
    int cellShift_ = 0;
    IntegerRange cellRange_{-32768, 32767};
};

// TFLite Micro has no coupled gates, peepholes, projection or layer normalisation.
bool isPlainLstm(const Call& call) {
    for (size_t position = 0; position < std::max(call.op.inputs.size(), kCell + 1); ++position) {
        const bool needed = position < kHiddenWeights + 4 || (position >= kBiases && position < kBiases + 4) ||
                            position == kHidden || position == kCell;
        if (call.has(position) != needed) {
            return false;
        }
    }
    return call.op.options.activation() == model::Activation::Tanh &&
           !call.op.options.flag("diagonal_recurrent_tensors");
}

} // namespace

void lstm(Call& call) {
    requireOptions(isPlainLstm(call));
    const Tensor& input = call.input();
    requireTypes(input.type == TensorType::Int8 && call.input(kHidden).type == TensorType::Int8 &&
                 call.input(kCell).type == TensorType::Int16 && isFixedPoint(call.input(kCell)));
    const bool timeMajor = call.op.options.flag("time_major");
    const auto batches = static_cast<size_t>(input.dimension(timeMajor ? 1 : 0));
    const auto steps = static_cast<size_t>(input.dimension(timeMajor ? 0 : 1));
    const auto depth = static_cast<size_t>(input.dimension(2));
    const auto units = static_cast<size_t>(call.input(kHidden).dimension(-1));
    const Integers sequence = call.integers();
    Integers hidden = call.integers(kHidden);
    Integers cell = call.integers(kCell);
    Integers outputs(static_cast<size_t>(call.output().elementCount()));
    requireShapes(input.rank() == 3 && hidden.size() == batches * units && cell.size() == hidden.size() &&
                  outputs.size() == steps * hidden.size());

    const LstmCell lstmCell(call, units);
    for (size_t batch = 0; batch < batches; ++batch) {
        for (size_t step = 0; step < steps; ++step) {
            const size_t row = timeMajor ? step * batches + batch : batch * steps + step;
            lstmCell.step(&sequence[row * depth], &hidden[batch * units], &cell[batch * units]);
            std::copy_n(&hidden[batch * units], units, &outputs[row * units]);
        }
    }
    call.put(outputs);
    call.putState(kHidden, hidden);
    call.putState(kCell, cell);
}

// Each filter keeps its last few responses, and weighs them over time. `rank` filters make one unit.
void svdf(Call& call) {
    constexpr size_t kState = 4;
    const Matrix features(call, 1, call.input());
    const Tensor& memory = call.input(kState);
    requireTypes(memory.type == TensorType::Int16 && isFixedPoint(call.input(2)) && isFixedPoint(call.output()));
    const auto rank = static_cast<size_t>(std::max(call.op.options.int32("rank"), 0));
    requireOptions(rank > 0 && features.rows % rank == 0);
    const Integers inputs = call.integers();
    const Integers timeWeights = call.integers(2);
    const Integers bias = biasAt(call, 3, features.rows / rank);
    const size_t length = timeWeights.size() / features.rows;
    Integers state = call.integers(kState);
    requireShapes(length > 0 && state.size() == inputs.size() / features.columns * features.rows * length);

    const Multiplier toState = quantizeMultiplier(scaleOf(call.input()) * scaleOf(call.input(1)) / scaleOf(memory));
    const Multiplier toOutput = quantizeMultiplier(scaleOf(memory) * scaleOf(call.input(2)) / scaleOf(call.output()));
    const IntegerRange range = model::integerRange(call.output().type);
    Integers outputs;
    int64_t* history = state.data();
    for (size_t start = 0; start < inputs.size(); start += features.columns) {
        for (size_t unit = 0; unit < bias.size(); ++unit) {
            int64_t sum = bias[unit];
            for (size_t filter = unit * rank; filter < (unit + 1) * rank; ++filter, history += length) {
                std::copy(history + 1, history + length, history);
                history[length - 1] = saturated16(scaled(features.times(filter, &inputs[start]), toState));
                for (size_t age = 0; age < length; ++age) {
                    sum += history[age] * timeWeights[filter * length + age];
                }
            }
            outputs.push_back(clampTo(scaled(sum, toOutput) + zeroPointOf(call.output()), range));
        }
    }
    call.put(outputs);
    call.putState(kState, state);
}

} // namespace carina::kernels
