// Elementwise operators that no pattern has taken in.

#include "compile/front/tosa/statements.h"
#include "compile/front/tosa/words.h"
#include "model/operator_table.h"

namespace carina::compile::front::tosa {
namespace {

using Kind = Binary::Kind;

// One operator on operands that exist in memory. What an NPU lacks is made of what all have, since there is no CPU.
class Work {
public:
    Work(Site& site, const model::Operator& op, Numbers parameters)
        : site_(site), op_(op), kind_(tosaOf(op.code)), parameters_(std::move(parameters)), words_(site.builder) {}

    void lower(const std::vector<int>& zeroPoints, bool givesTruth) {
        for (size_t position = 0; position < zeroPoints.size(); ++position) {
            operands_.push_back(operandOf(site_, position, zeroPoints[position]));
        }
        output_ = site_.output();
        if (kind_ == Tosa::Cast && givesTruth) {
            kind_ = Tosa::None;
            operands_.push_back(site_.builder.scalar(0, operands_[0].type));
        }
        if (lowerDirectly() || (site_.builder.hasLogic() && lowerWithLogic())) {
            return;
        }
        // Every result fits its type, so its low bytes are all of it.
        site_.emit(Copy{output_, inWords().as(output_.type)});
    }

private:
    bool emit(Kind kind, const Array& a, const Array& b, const Rescaling& result = {}) {
        site_.emit(Binary{output_, a, b, kind, result});
        return true;
    }

    Array scalar(int64_t value) { return site_.builder.scalar(value, operands_[0].type); }

    // As one primitive that every NPU has.
    bool lowerDirectly() {
        using enum Tosa;
        const Array& a = operands_.front();
        const Array& b = operands_.back();
        const bool isNarrow = a.elementBytes() < 4;
        switch (kind_) {
        case Add: return emit(Kind::Add, a, b);
        case Sub: return emit(Kind::Subtract, a, b);
        case Mul: return emit(Kind::Multiply, a, b, {{1, static_cast<int>(parameters_.at(0))}, Rounding::Natural});
        case Maximum: return (isNarrow || site_.builder.hasLogic()) && emit(Kind::Maximum, a, b);
        case Minimum: return (isNarrow || site_.builder.hasLogic()) && emit(Kind::Minimum, a, b);
        case LogicalOr: return emit(Kind::Maximum, a, b);
        case LogicalAnd: return emit(Kind::Minimum, a, b);
        case LogicalNot: return emit(Kind::Subtract, scalar(1), a);
        case BitwiseNot: return emit(Kind::Subtract, scalar(-1), a);
        case Negate: return emit(Kind::Subtract, scalar(0), a);
        case IntDiv: return emit(Kind::Divide, a, b);
        case BitwiseAnd: return emit(Kind::And, a, b);
        case BitwiseOr: return emit(Kind::Or, a, b);
        case BitwiseXor: return !isNarrow && emit(Kind::Xor, a, b);
        case ArithmeticRightShift:
            return !isNarrow && op_.options.flag("round") &&
                   emit(Kind::ShiftRight, a, b, {.rounding = Rounding::Natural});
        case Clz: site_.emit(LeadingZeros{output_, a}); return true;
        case Clamp:
            if (isNarrow) {
                site_.emit(compile::Rescale{
                    output_,
                    a,
                    {.clamp = IntegerRange{op_.options.integer("min_val"), op_.options.integer("max_val")}}});
            }
            return isNarrow;
        case Cast:
            // A cast wraps, so to a type that is no wider it only keeps the low bytes.
            output_.elementBytes() <= a.elementBytes() ? site_.emit(Copy{output_, a.as(output_.type)})
                                                       : site_.emit(compile::Rescale{output_, a});
            return true;
        default: return false;
        }
    }

    bool lowerWithLogic() {
        const auto compare = [&](Comparison::Kind kind) {
            site_.emit(Comparison{output_, operands_[0], operands_[1], kind});
        };
        switch (kind_) {
        case Tosa::None:
        case Tosa::LogicalXor: compare(Comparison::Kind::NotEqual); return true;
        case Tosa::Equal: compare(Comparison::Kind::Equal); return true;
        case Tosa::Greater: compare(Comparison::Kind::Greater); return true;
        case Tosa::GreaterEqual: compare(Comparison::Kind::GreaterEqual); return true;
        case Tosa::Select: site_.emit(ComputedSelect{output_, operands_[1], operands_[2], operands_[0]}); return true;
        case Tosa::Abs: site_.emit(Absolute{output_, operands_[0]}); return true;
        default: return false;
        }
    }

    Array shifted(const Array& a, const Array& amounts) {
        const int bits = 8 * output_.elementBytes();
        const bool rounds = kind_ == Tosa::ArithmeticRightShift && op_.options.flag("round");
        if (rounds) {
            return site_.emit(Binary{site_.builder.temporary(output_.sizes(), ElementType::Int32),
                                     a,
                                     amounts,
                                     Kind::ShiftRight,
                                     {.rounding = Rounding::Natural}});
        }
        const Numbers given = site_.integers(1);
        if (std::ranges::min(given) != std::ranges::max(given) || given[0] < 0 || given[0] >= bits) {
            refuse(Rule::ConstantOperand,
                   phrase("\"b\", with one shift throughout that is less than the bits of \"a\""));
        }
        const auto shift = static_cast<int>(given[0]);
        if (shift == 0 || kind_ == Tosa::ArithmeticRightShift) {
            return words_.floored(a, shift);
        }
        if (kind_ == Tosa::LogicalRightShift) {
            return words_.less(words_.floored(a, shift), words_.floored(a, 31), bits - shift);
        }
        // The bits that would fall off the top go first, since what an NPU makes of them is not known.
        const Array half = words_.multiply(words_.wrapped(a, bits - shift), words_.constant(int64_t{1} << (shift - 1)));
        return words_.add(half, half);
    }

    // The NPU's table gives each knot exactly, and the rest is arithmetic.
    Array interpolated(const Array& x) {
        constexpr int kFractionBits = 7;
        std::vector<int16_t> knots(parameters_.begin(), parameters_.end());
        knots.push_back(knots.back());
        const Array spacing = words_.constant(1 << kFractionBits);
        const Array atKnot = words_.multiply(words_.floored(x, kFractionBits), spacing);
        const Array index = site_.builder.denseCopy(atKnot.as(ElementType::Int16));
        const auto knot = [&](size_t ahead) {
            return words_.widened(site_.emit(Interpolation{site_.builder.temporaryLike(index), index,
                                                           std::span(knots).subspan(ahead, parameters_.size())}));
        };
        const Array base = knot(0);
        const Array slope = words_.subtract(knot(1), base);
        const Array rise = words_.multiply(slope, words_.subtract(x, atKnot));
        return words_.add(words_.multiply(base, spacing), rise);
    }

    Array inWords() {
        using enum Tosa;
        std::vector<Array> wide(operands_.size());
        std::ranges::transform(operands_, wide.begin(), [&](const Array& each) { return words_.widened(each); });
        const Array& a = wide.front();
        const Array& b = wide.back();
        const auto differ = [&] {
            const Array above = words_.isAbove(a, b);
            return words_.add(above, words_.isAbove(b, a));
        };
        const auto larger = [&](const Array& x, const Array& y) { return words_.choose(words_.isAbove(x, y), x, y); };
        const auto smaller = [&](const Array& x, const Array& y) { return words_.choose(words_.isAbove(x, y), y, x); };
        switch (kind_) {
        case Maximum: return larger(a, b);
        case Minimum: return smaller(a, b);
        case Abs: return larger(a, words_.subtract(words_.constant(0), a));
        case Clamp:
            return smaller(larger(a, words_.constant(op_.options.integer("min_val"))),
                           words_.constant(op_.options.integer("max_val")));
        case Greater: return words_.isAbove(a, b);
        case GreaterEqual: return words_.opposite(words_.isAbove(b, a));
        case None:
        case LogicalXor: return differ();
        case Equal: return words_.opposite(differ());
        case Select: return words_.choose(a, wide[1], b);
        case BitwiseXor: return words_.binary(Kind::Xor, a, b);
        case ArithmeticRightShift:
        case LogicalLeftShift:
        case LogicalRightShift: return shifted(a, b);
        case Table: return interpolated(a);
        default: refuse(Rule::Operator, model::operatorName(op_));
        }
    }

    Site& site_;
    const model::Operator& op_;
    Tosa kind_;          // None asks whether the operands differ
    Numbers parameters_; // of the first operand that is no data
    Words words_;
    std::vector<Array> operands_;
    Array output_;
};

void rescale(Site& site, const Array& output, const Array& input, Rescaling result) {
    if (input.type != ElementType::Int32) {
        site.emit(Rescale{output, input, result});
        return;
    }
    const Array multiplier = site.builder.scalar(std::exchange(result.scale.multiplier, 1), ElementType::Int32);
    site.emit(Binary{output, input, multiplier, Kind::Multiply, result});
}

} // namespace

Statement stateRescale(const Finish& finish) {
    const auto lower = [finish](Site& site) {
        const Array input = operandOf(site, 0, finish.scaling.inputZeroPoint);
        const Array output = finish.output(site);
        const std::vector<Scale>& scales = finish.scaling.scales;
        if (scales.size() == 1) {
            rescale(site, output, input, finish.result());
            return;
        }
        for (int channel = 0; channel < countOf(scales); ++channel) {
            rescale(site, output.at(-1, channel), input.at(-1, channel),
                    {scales[channel], finish.scaling.rounding, finish.clamp});
        }
    };
    return {likenessOf(model::OpCode::Quantize, {finish.scaling.input}), lower};
}

Statement stateElementwise(const Graph& graph, int tensor) {
    const model::Operator op = graph.producerOf(tensor);
    const Tosa kind = tosaOf(op.code);
    const size_t count = kernels::tosa::dataInputCount(op);
    std::vector<int> operands(op.inputs.begin(), op.inputs.begin() + static_cast<ptrdiff_t>(count));
    std::vector<int> zeroPoints(count);
    // A comparison takes the zero points off by itself.
    const auto isCentred = [&](int operand) {
        const std::optional<Scaling> widening = graph.wideningOf(operand);
        return widening && widening->isUnit() &&
               graph.at(widening->input).type == graph.at(graph.narrowOf(op.inputs[0])).type;
    };
    if ((kind == Tosa::Equal || kind == Tosa::Greater || kind == Tosa::GreaterEqual) &&
        std::ranges::all_of(operands, isCentred)) {
        for (size_t position = 0; position < count; ++position) {
            zeroPoints[position] = graph.wideningOf(operands[position]).value().inputZeroPoint;
            operands[position] = graph.narrowOf(operands[position]);
        }
    }
    const auto lower = [op, zeroPoints,
                        parameters = count < op.inputs.size() ? graph.numbersOf(op.inputs[count]) : Numbers(),
                        givesTruth = graph.at(tensor).type == TensorType::Bool](Site& site) {
        if (tosaOf(op.code) == Tosa::Rescale || op.options.flag("input_unsigned")) {
            refuse(Rule::Option, op.options.integer("rounding_mode") == static_cast<int>(model::TosaRounding::Inexact)
                                     ? "INEXACT_ROUND"
                                 : op.options.flag("input_unsigned") ? "input_unsigned"
                                                                     : "output_unsigned");
        }
        Work(site, op, parameters).lower(zeroPoints, givesTruth);
    };
    return {likenessOf(model::OpCode::Add, operands), lower, graph.sourceOf(tensor)};
}

} // namespace carina::compile::front::tosa
