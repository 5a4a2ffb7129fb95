// The fused LSTM, with the arithmetic of TFLite Micro. Each gate is two matrix products, their saturated sum with 12
// fraction bits, and a curve with 15. The gates are finished one after another, so few temporaries live at a time.

#include "compile/front/operators/filter.h"
#include "compile/front/operators/operators.h"
#include "kernels/curves.h"

#include <cmath>

namespace carina::compile::front {
namespace {

enum Gate : uint8_t { kInputGate, kForgetGate, kCellGate, kOutputGate, kGateCount };

constexpr size_t kInputWeights = 1;
constexpr size_t kRecurrentWeights = 5;
constexpr size_t kPeepholes = 9;
constexpr size_t kBiases = 12;
constexpr size_t kProjection = 16;
constexpr size_t kHiddenState = 18;
constexpr size_t kCellState = 19;
constexpr size_t kLayerNorms = 20;

constexpr double kGateScale = 1.0 / 4096;
constexpr double kCurveScale = 1.0 / 32768;
constexpr uint32_t kCurveStepsPerGateStep = 3;

void requirePlainLstm(const Site& site) {
    const auto hasAny = [&](size_t first, size_t end) {
        for (; first < end && !site.has(first); ++first) {
        }
        return first < end;
    };
    if (!site.has(kInputWeights)) {
        refuse(Rule::LstmForm, phrase("one with no input gate"));
    }
    if (hasAny(kPeepholes, kBiases) || hasAny(kProjection, kHiddenState) || hasAny(kLayerNorms, kLayerNorms + 4)) {
        refuse(Rule::LstmForm, phrase("one with peepholes, projection or layer normalization"));
    }
    if (site.op.options.activation() != model::Activation::Tanh || site.op.options.flag("diagonal_recurrent_tensors") ||
        site.inputTensor(kHiddenState).type != model::TensorType::Int8 ||
        site.inputTensor(kCellState).type != model::TensorType::Int16) {
        refuse(Rule::LstmForm, phrase("one with another activation or state"));
    }
}

class LstmCell {
public:
    LstmCell(Site& site, int64_t batch, int64_t depth, int64_t units)
        : site_(site), builder_(site.builder), hidden_(builder_.withSizes(site.state(kHiddenState), {batch, units})),
          cell_(builder_.withSizes(site.state(kCellState), {batch, units})) {
        for (size_t gate = 0; gate < kGateCount; ++gate) {
            direct_[gate] = product(0, kInputWeights + gate, depth, biasOf(site, kBiases + gate, units));
            recurrent_[gate] = product(kHiddenState, kRecurrentWeights + gate, units,
                                       std::vector<int64_t>(static_cast<size_t>(units)));
        }
    }

    void step(const Array& output, const Array& input) {
        const double cellScale = scaleAt(kCellState);
        const Array kept = multiplied(gate(kForgetGate, input), cell_, kCurveScale);
        const Array admitted = gate(kInputGate, input);
        const Array added = multiplied(admitted, gate(kCellGate, input), kCurveScale * kCurveScale / cellScale);
        builder_.emit(Binary{cell_, kept, added, Binary::Kind::Add, {.clamp = cellRange()}});
        const Array emitted = gate(kOutputGate, input);
        const int shift = static_cast<int>(std::lround(std::log2(cellScale / kGateScale)));
        if (std::abs(shift) > 12) {
            refuse(Rule::ScaleRange, cellScale);
        }
        const Array squashed = builder_.emit(Curve{temporary(),
                                                   cell_,
                                                   true,
                                                   {kCurveStepsPerGateStep << std::max(shift, 0), std::max(-shift, 0)},
                                                   kernels::centredSigmoidKnots()});
        const double toHidden = kCurveScale * kCurveScale / scaleAt(kHiddenState);
        builder_.emit(Binary{
            hidden_, squashed, emitted, Binary::Kind::Multiply, {scaleOf(kernels::quantizeMultiplier(toHidden))}});
        builder_.emit(Copy{output, hidden_});
    }

private:
    [[nodiscard]] float scaleAt(size_t position) const { return site_.inputTensor(position).quantization.scaleAt(); }

    [[nodiscard]] std::optional<IntegerRange> cellRange() const {
        const double clip = site_.op.options.real("cell_clip");
        if (!(clip > 0)) {
            return std::nullopt;
        }
        const auto limit = static_cast<int64_t>(std::min(clip / scaleAt(kCellState), 32767.0));
        return IntegerRange{-limit, limit};
    }

    std::shared_ptr<const Filter> product(size_t source, size_t weights, int64_t depth,
                                          const std::vector<int64_t>& bias) {
        const model::Tensor& tensor = site_.inputTensor(weights);
        if (sizesOf(tensor) != Sizes{countOf(bias), depth}) {
            refuse(Rule::Shapes, model::shapeText(tensor));
        }
        if (tensor.quantization.isPerChannel()) {
            refuse(Rule::Quantization, phrase("by channel"));
        }
        Parameters parameters = weightsOf(site_, weights, 0, false);
        parameters.weights.outputStride = depth;
        const float sumScale = scaleAt(source) * scaleAt(weights);
        const Scale scale = scaleOf(kernels::quantizeMultiplier(sumScale / kGateScale));
        for (const int64_t value : bias) {
            parameters.records.push_back({value, scale});
        }
        return std::make_shared<const Filter>(Filter{std::move(parameters)});
    }

    Array gate(Gate which, const Array& input) {
        const Array direct = builder_.emit(WeightedProduct{temporary(), input, direct_[which]});
        const Array recurrent = builder_.emit(WeightedProduct{temporary(), hidden_, recurrent_[which]});
        const Array sum = builder_.emit(Binary{temporary(), direct, recurrent});
        return builder_.emit(
            Curve{temporary(), sum, which == kCellGate, {kCurveStepsPerGateStep, 0}, kernels::centredSigmoidKnots()});
    }

    Array multiplied(const Array& a, const Array& b, double ratio) {
        const Scale scale = scaleOf(kernels::quantizeMultiplier(ratio));
        return builder_.emit(Binary{temporary(), a, b, Binary::Kind::Multiply, {scale}});
    }

    Array temporary() { return builder_.temporaryLike(cell_); }

    Site& site_;
    Builder& builder_;
    Array hidden_;
    Array cell_;
    std::array<std::shared_ptr<const Filter>, kGateCount> direct_;
    std::array<std::shared_ptr<const Filter>, kGateCount> recurrent_;
};

} // namespace

void lowerLstm(Site& site) {
    Array input = site.input(0, 3);
    Array output = site.output();
    requirePlainLstm(site);
    if (!site.op.options.flag("time_major")) {
        input = input.swapped(0, 1);
        output = output.swapped(0, 1);
    }
    input = site.builder.withAdjacentChannels(input);
    LstmCell cell(site, input.size(1), input.size(2), output.size(2));
    for (int64_t time = 0; time < output.size(0); ++time) {
        cell.step(output.at(0, time), input.at(0, time));
    }
}

} // namespace carina::compile::front
