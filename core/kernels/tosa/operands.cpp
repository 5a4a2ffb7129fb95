#include "kernels/tosa/operands.h"
#include "base/arithmetic.h"
#include "model/operator_table.h"
#include "model/shapes.h"
#include "model/values.h"
#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace carina::kernels::tosa {
namespace {

using model::Shape;
using model::Tensor;
using model::TensorType;
using model::Tosa;
using Numbers = std::vector<int64_t>;

// Sizes, strides and paddings within this can be multiplied and added without overflow.
constexpr int64_t kLargestSize = int64_t{1} << 30;

struct Misfit : std::exception {
    explicit Misfit(Text what) : cause(std::move(what)) {}
    Text cause;
};

class Check {
public:
    Check(const model::Subgraph& subgraph, const model::Operator& op) : subgraph_(subgraph), op_(op) {}

    void run() const {
        using enum Tosa;
        const Tosa code = model::tosaOf(op_.code);
        switch (code) {
        case Conv2D:
        case Conv3D:
        case DepthwiseConv2D:
        case TransposeConv2D: convolution(code); break;
        case AvgPool2D:
        case MaxPool2D: pooling(); break;
        case MatMul: product(); break;
        case Resize: resize(); break;
        case ArgMax:
        case ReduceAll:
        case ReduceAny:
        case ReduceMax:
        case ReduceMin:
        case ReduceProduct:
        case ReduceSum: reduction(code == ArgMax); break;
        case Concat: join(); break;
        case Gather:
        case Scatter: indexed(code == Scatter); break;
        case Identity:
        case Pad:
        case Reshape:
        case Reverse:
        case Slice:
        case Tile:
        case Transpose: movement(code); break;
        default: isElementwise(code) ? elementwise(code) : void();
        }
    }

private:
    [[nodiscard]] const Tensor& input(size_t position) const { return *subgraph_.input(op_, position); }
    [[nodiscard]] const Tensor& output() const { return *subgraph_.output(op_); }

    void requireOf(size_t position, bool holds) const {
        if (!holds) {
            throw Misfit(phrase("its operand \"{0}\" is {1} {2}", model::inputName(op_, position),
                                model::typeName(input(position).type), model::shapeText(input(position))));
        }
    }

    void requireValues(size_t position, bool holds) const {
        if (!holds) {
            throw Misfit(phrase("its operand \"{0}\" has a value out of range", model::inputName(op_, position)));
        }
    }

    static void requireAttribute(std::string_view name, bool holds) {
        if (!holds) {
            throw Misfit(phrase("its attribute \"{0}\" is out of range", name));
        }
    }

    void requireOutput(const Numbers& sizes) const {
        if (!std::ranges::equal(sizes, output().shape)) {
            throw Misfit(phrase("its output is {0}, but its inputs and attributes give {1}", model::shapeText(output()),
                                fmt::format("{}", fmt::join(sizes, "x"))));
        }
    }

    void requireOutputType(bool holds) const {
        if (!holds) {
            throw Misfit(phrase("its output is of {0}", model::typeName(output().type)));
        }
    }

    void requireKeptType(size_t position = 0) const { requireOutputType(output().type == input(position).type); }

    // Sums of bytes have 32 bits, and those of 16-bit values 48.
    void requireSumType() const {
        requireOutputType(!model::isInteger(input(0).type) ||
                          output().type == (input(0).type == TensorType::Int8 ? TensorType::Int32 : TensorType::Int48));
    }

    // Zero points and the like, from this position on.
    void requireScalarsFrom(size_t position) const {
        for (; position < op_.inputs.size(); ++position) {
            requireOf(position, input(position).elementCount() == 1);
        }
    }

    void requireZeroPoint(size_t position, const Tensor& of) const {
        requireOf(position, input(position).elementCount() == 1 && input(position).type == of.type);
    }

    [[nodiscard]] Numbers sizesOf(size_t position, int rank) const {
        requireOf(position, input(position).rank() == rank);
        return {input(position).shape.begin(), input(position).shape.end()};
    }

    [[nodiscard]] Numbers attribute(std::string_view name, int count, int64_t least) const {
        const std::span<const int64_t> values = op_.options.integers(name);
        requireAttribute(name, countOf(values) == count && std::ranges::all_of(values, [&](int64_t value) {
                                   return value >= least && value <= kLargestSize;
                               }));
        return {values.begin(), values.end()};
    }

    [[nodiscard]] int axis() const {
        const int64_t given = op_.options.integer("axis");
        requireAttribute("axis", given >= 0 && given < input(0).rank());
        return static_cast<int>(given);
    }

    // Nothing if it is computed.
    [[nodiscard]] std::optional<Numbers> shapeOperand(size_t position, int count, int64_t least) const {
        requireOf(position, input(position).elementCount() == count && model::isInteger(input(position).type));
        std::optional<Numbers> values = constantOf(&input(position));
        requireValues(position, !values || std::ranges::all_of(*values, [&](int64_t value) {
                          return value >= least && value <= kLargestSize;
                      }));
        return values;
    }

    static int64_t windowsAlong(int64_t size, int64_t padding, int64_t span, int64_t stride) {
        return size + padding < span ? 0 : (size + padding - span) / stride + 1;
    }

    void convolution(Tosa code) const {
        const int axes = code == Tosa::Conv3D ? 3 : 2;
        const bool isDepthwise = code == Tosa::DepthwiseConv2D;
        const bool isTransposed = code == Tosa::TransposeConv2D;
        Numbers sizes = sizesOf(0, axes + 2);
        const Numbers filter = sizesOf(1, axes + 2);
        requireOf(1, filter[isDepthwise ? 2 : axes + 1] == sizes.back() && input(1).elementCount() > 0);
        sizes.back() = isDepthwise ? filter[2] * filter[3] : filter[0];
        requireOf(2, input(2).elementCount() == 1 || input(2).elementCount() == sizes.back());
        requireZeroPoint(3, input(0));
        requireZeroPoint(4, input(1));
        const Numbers strides = attribute("stride", axes, 1);
        const Numbers pads = isTransposed ? attribute("out_pad", 4, -kLargestSize) : attribute("pad", 2 * axes, 0);
        const Numbers dilations = isTransposed ? Numbers(2, 1) : attribute("dilation", axes, 1);
        for (size_t i = 0; i < strides.size(); ++i) {
            const int64_t span = (filter[isDepthwise ? i : i + 1] - 1) * dilations[i] + 1;
            const int64_t padding = pads[2 * i] + pads[2 * i + 1];
            sizes[i + 1] = isTransposed ? (sizes[i + 1] - 1) * strides[i] + padding + span
                                        : windowsAlong(sizes[i + 1], padding, span, strides[i]);
        }
        requireOutput(sizes);
        requireSumType();
    }

    void pooling() const {
        Numbers sizes = sizesOf(0, 4);
        const Numbers kernel = attribute("kernel", 2, 1);
        const Numbers strides = attribute("stride", 2, 1);
        const Numbers pads = attribute("pad", 4, 0);
        for (size_t i = 0; i < 2; ++i) {
            requireAttribute("pad", std::max(pads[2 * i], pads[2 * i + 1]) < kernel[i]);
            sizes[i + 1] = windowsAlong(sizes[i + 1], pads[2 * i] + pads[2 * i + 1], kernel[i], strides[i]);
        }
        for (size_t position = 1; position < op_.inputs.size(); ++position) {
            requireZeroPoint(position, input(0));
        }
        requireOutput(sizes);
        requireKeptType();
    }

    void product() const {
        const Numbers a = sizesOf(0, 3);
        const Numbers b = sizesOf(1, 3);
        requireOf(1, a[0] == b[0] && a[2] == b[1] && input(0).type == input(1).type);
        requireZeroPoint(2, input(0));
        requireZeroPoint(3, input(1));
        requireOutput({a[0], a[1], b[2]});
        requireSumType();
    }

    void resize() const {
        constexpr int64_t kLargestUnit = 1 << 11;
        Numbers sizes = sizesOf(0, 4);
        const auto mode = static_cast<model::TosaResize>(op_.options.integer("mode"));
        requireAttribute("mode", mode == model::TosaResize::Nearest || mode == model::TosaResize::Bilinear);
        mode == model::TosaResize::Nearest ? requireKeptType() : requireSumType();
        const std::optional<Numbers> scale = shapeOperand(1, 4, 1);
        const std::optional<Numbers> offset = shapeOperand(2, 2, -kLargestSize);
        const std::optional<Numbers> border = shapeOperand(3, 2, -kLargestSize);
        if (!scale || !offset || !border) {
            return;
        }
        for (size_t i = 0; i < 2; ++i) {
            const int64_t unit = (*scale)[2 * i];
            requireValues(1, unit <= kLargestUnit);
            requireValues(2, (*offset)[i] >= -unit);
            requireValues(3, (*border)[i] < unit);
            sizes[i + 1] = ((sizes[i + 1] - 1) * unit - (*offset)[i] + (*border)[i]) / (*scale)[2 * i + 1] + 1;
        }
        requireOutput(sizes);
    }

    void reduction(bool givesIndex) const {
        Numbers sizes = sizesOf(0, input(0).rank());
        sizes[axis()] = 1;
        if (givesIndex) {
            sizes.erase(sizes.begin() + axis());
        }
        requireOutput(sizes);
        requireOutputType(output().type == (givesIndex ? TensorType::Int32 : input(0).type));
    }

    void join() const {
        Numbers sizes = sizesOf(0, input(0).rank());
        for (size_t position = 1; position < op_.inputs.size(); ++position) {
            Numbers part = sizesOf(position, countOf(sizes));
            sizes[axis()] = part[axis()] += sizes[axis()];
            requireOf(position, part == sizes && input(position).type == input(0).type);
        }
        (void)axis();
        requireOutput(sizes);
        requireKeptType();
    }

    void indexed(bool scatters) const {
        const Numbers values = sizesOf(0, 3);
        const Numbers indices = sizesOf(1, 2);
        const Numbers rows{values[0], indices[1], values[2]};
        requireOf(1, indices[0] == values[0] && input(1).type == TensorType::Int32);
        const auto isInside = [&](int64_t index) { return index >= 0 && index < values[1]; };
        requireValues(1, std::ranges::all_of(constantOf(&input(1)).value_or(Numbers()), isInside));
        if (scatters) {
            requireOf(2, sizesOf(2, 3) == rows && input(2).type == input(0).type);
        }
        requireOutput(scatters ? values : rows);
        requireKeptType();
    }

    void movement(Tosa code) const {
        const int rank = input(0).rank();
        const Numbers given = sizesOf(0, rank);
        Numbers sizes = given;
        requireKeptType();
        if (code == Tosa::Reverse) {
            (void)axis();
        } else if (code == Tosa::Reshape) {
            requireOf(0, input(0).elementCount() == output().elementCount());
            return;
        } else if (code == Tosa::Transpose) {
            const Numbers order = attribute("perms", rank, 0);
            requireAttribute("perms", countOf(std::set(order.begin(), order.end())) == rank &&
                                          std::ranges::all_of(order, [&](int64_t each) { return each < rank; }));
            std::ranges::transform(order, sizes.begin(), [&](int64_t each) { return given[each]; });
        } else if (code != Tosa::Identity) {
            const std::optional<Numbers> first = shapeOperand(1, code == Tosa::Pad ? 2 * rank : rank, 0);
            const std::optional<Numbers> second = code == Tosa::Slice ? shapeOperand(2, rank, 0) : first;
            if (code == Tosa::Pad) {
                requireZeroPoint(2, input(0));
            }
            if (!first || !second) {
                return;
            }
            for (size_t i = 0; i < sizes.size(); ++i) {
                requireValues(1, code != Tosa::Slice || (*first)[i] + (*second)[i] <= sizes[i]);
                sizes[i] = code == Tosa::Pad    ? sizes[i] + (*first)[2 * i] + (*first)[2 * i + 1]
                           : code == Tosa::Tile ? sizes[i] * (*first)[i]
                                                : (*second)[i];
            }
        }
        requireOutput(sizes);
    }

    void rescale() const {
        const int64_t channels = op_.options.flag("per_channel") ? input(0).dimension(-1) : 1;
        const auto rounding = static_cast<model::TosaRounding>(op_.options.integer("rounding_mode"));
        requireAttribute("rounding_mode",
                         rounding >= model::TosaRounding::Single && rounding <= model::TosaRounding::Double);
        requireOf(0, model::isInteger(input(0).type));
        requireOutputType(model::isInteger(output().type) && model::elementBits(output().type) <= 32);
        requireOf(1, input(1).elementCount() == channels &&
                         input(1).type == (op_.options.flag("scale32") ? TensorType::Int32 : TensorType::Int16));
        requireOf(1, input(0).type != TensorType::Int48 || input(1).type == TensorType::Int16);
        requireOf(2, input(2).elementCount() == channels && input(2).type == TensorType::Int8);
        requireZeroPoint(3, input(0));
        requireZeroPoint(4, output());
        const auto requireWithin = [&](size_t position, int64_t least, int64_t most) {
            requireValues(position,
                          std::ranges::all_of(constantOf(&input(position)).value_or(Numbers()),
                                              [&](int64_t value) { return value >= least && value <= most; }));
        };
        requireWithin(1, 0, INT32_MAX);
        requireWithin(2, 2, 62);
        for (const auto& [position, flag] : {std::pair(3U, "input_unsigned"), std::pair(4U, "output_unsigned")}) {
            if (input(position).type != TensorType::Int8 &&
                !(input(position).type == TensorType::Int16 && op_.options.flag(flag))) {
                requireWithin(position, 0, 0);
            }
        }
    }

    void elementwise(Tosa code) const {
        using enum Tosa;
        const size_t count = dataInputCount(op_);
        const size_t last = count - 1;
        Shape shape = input(0).shape;
        for (size_t position = 1; position < count; ++position) {
            const std::optional<Shape> both = model::broadcastShape(shape, input(position).shape);
            requireOf(position,
                      both && input(position).rank() == input(0).rank() && input(position).type == input(last).type);
            shape = both.value_or(shape);
        }
        requireOutput({shape.begin(), shape.end()});
        requireOf(0, input(0).type == (code == Select ? TensorType::Bool : input(last).type));
        if (code == Rescale) {
            rescale();
        } else if (code == Table) {
            const bool isWide = input(0).type == TensorType::Int16;
            requireOf(0, isWide || input(0).type == TensorType::Int8);
            requireOf(1, input(1).type == input(0).type && input(1).elementCount() == (isWide ? 513 : 256));
            requireOutputType(output().type == (isWide ? TensorType::Int32 : TensorType::Int8));
        } else if (code == Equal || code == Greater || code == GreaterEqual) {
            requireOutputType(output().type == TensorType::Bool);
        } else if (code == Mul && model::isInteger(input(0).type)) {
            requireOutputType(output().type == TensorType::Int32);
            requireScalarsFrom(count);
            const int64_t shift = constantOf(&input(2)).value_or(Numbers{0}).front();
            requireValues(2, shift >= 0 && shift <= (input(0).type == TensorType::Int32 ? 63 : 0));
        } else if (code != Cast) {
            requireKeptType(last);
            requireScalarsFrom(count);
            requireAttribute("max_val",
                             code != Clamp || op_.options.integer("min_val") <= op_.options.integer("max_val"));
        }
    }

    const model::Subgraph& subgraph_;
    const model::Operator& op_;
};

} // namespace

Text misfitOf(const model::Subgraph& subgraph, const model::Operator& op) {
    const model::OperatorInfo& info = model::operatorInfo(op.code);
    if (countOf(op.inputs) < info.minInputs || countOf(op.inputs) > info.maxInputs ||
        countOf(op.outputs) < info.minOutputs || countOf(op.outputs) > info.maxOutputs) {
        return phrase("it has {0} inputs and {1} outputs", op.inputs.size(), op.outputs.size());
    }
    for (const auto* operands : {&op.inputs, &op.outputs}) {
        for (const int tensor : *operands) {
            if (subgraph.tensor(tensor).hasDynamicShape()) {
                return phrase("it works on a tensor of the open shape {0}", model::shapeText(subgraph.tensor(tensor)));
            }
        }
    }
    try {
        Check(subgraph, op).run();
    } catch (const Misfit& misfit) {
        return misfit.cause;
    }
    return {};
}

std::optional<Numbers> constantOf(const Tensor* tensor) {
    const bool holdsIntegers =
        tensor != nullptr && (model::isInteger(tensor->type) || tensor->type == TensorType::Bool);
    return holdsIntegers && model::hasNumericValues(*tensor) ? std::optional(model::integerValues(*tensor))
                                                             : std::nullopt;
}

bool isElementwise(Tosa op) {
    return (op >= Tosa::Clamp && op <= Tosa::GreaterEqual) || op == Tosa::Cast || op == Tosa::Rescale;
}

size_t dataInputCount(const model::Operator& op) {
    const std::vector<std::string_view>& names = model::operatorInfo(op.code).inputNames;
    const Tosa code = model::tosaOf(op.code);
    if (code == Tosa::Concat || code == Tosa::Select || code == Tosa::Scatter || names.empty()) {
        return op.inputs.size();
    }
    return names.front() == "a" || code == Tosa::Gather ? 2 : 1;
}

} // namespace carina::kernels::tosa
