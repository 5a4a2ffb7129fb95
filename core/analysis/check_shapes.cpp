// Works out each operator's output shape from its inputs and options, and compares it with the one in the file. TFLite
// repairs a wrong shape when it loads the model; TFLite Micro and the NPU take the file at its word.

#include "analysis/consistency_checks.h"

#include "analysis/operands.h"
#include "model/model_limits.h"
#include "model/operator_table.h"
#include "model/shapes.h"
#include "model/values.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

namespace carina::analysis {
namespace {

using namespace model;
using Numbers = std::vector<std::int64_t>;

Numbers widened(const Shape& shape) {
    return {shape.begin(), shape.end()};
}

// How many elements begin:end:stride takes from a dimension, by Python's rules.
std::int64_t sliceLength(std::int64_t length, std::optional<std::int64_t> begin, std::optional<std::int64_t> end,
                         std::int64_t stride) {
    const std::int64_t lowest = stride > 0 ? 0 : -1;
    const std::int64_t highest = length + lowest;
    const auto place = [&](std::int64_t index) {
        return std::clamp(index < 0 ? index + length : index, lowest, highest);
    };
    const std::int64_t first = begin ? place(*begin) : (stride > 0 ? lowest : highest);
    const std::int64_t last = end ? place(*end) : (stride > 0 ? highest : lowest);
    return ceilDiv(std::max<std::int64_t>(stride > 0 ? last - first : first - last, 0), std::abs(stride));
}

class ShapeCheck {
public:
    ShapeCheck(const Subgraph& graph, Location where, Findings& findings)
        : graph_(graph), op_(graph.op(where.op)), options_(op_.options), where_(where), findings_(findings) {}

    void run() {
        if (op_.input(0) != kAbsent && !op_.outputs.empty() && !anyOperand(isUnsettled)) {
            checkByKind();
        }
    }

private:
    static bool isUnsettled(const Tensor& tensor) {
        return tensor.hasDynamicShape() || !storageBytes(TensorType::Int8, countElements(tensor.shape).value_or(-1));
    }

    [[nodiscard]] bool anyOperand(bool (*test)(const Tensor&)) const {
        const auto passes = [&](int index) { return index != kAbsent && test(graph_.tensor(index)); };
        return std::ranges::any_of(op_.inputs, passes) || std::ranges::any_of(op_.outputs, passes);
    }

    [[nodiscard]] std::string label() const { return operatorLabel(graph_, where_.op); }
    [[nodiscard]] const Tensor& in(std::size_t position) const { return *graph_.input(op_, position); }
    [[nodiscard]] const Tensor& out() const { return *graph_.output(op_); }

    void error(Text message) {
        const bool open =
            anyOperand([](const Tensor& t) { return !t.shapeSignature.empty() && t.shapeSignature[0] < 0; });
        // Where the first dimension is open, the file's length is a placeholder. That harms only what the NPU may take.
        if (open && !anyOperand([](const Tensor& t) { return t.isQuantized(); })) {
            return;
        }
        findings_.add(Severity::Error, "shape-mismatch", where_, std::move(message),
                      open ? phrase("Export the model with a fixed batch size, so that every shape is known.")
                           : Text());
    }

    // An operand's values, if they are in the file. Past 32 bits no length is real, so clamping changes no verdict.
    [[nodiscard]] std::optional<Numbers> constant(std::size_t position) const {
        const Tensor* tensor = graph_.input(op_, position);
        if (tensor == nullptr || tensor->sparsity || !hasNumericValues(*tensor) ||
            tensor->elementCount() > 16 * kMaxRank) {
            return std::nullopt;
        }
        Numbers values = integerValues(*tensor);
        std::ranges::for_each(values,
                              [](auto& value) { value = std::clamp<std::int64_t>(value, INT32_MIN, INT32_MAX); });
        return values;
    }

    void expectOutput(const Numbers& expected, std::size_t position = 0) {
        const Tensor& output = *graph_.output(op_, position);
        const bool bothSingle = output.elementCount() == 1 && std::ranges::count(expected, 1) == std::ssize(expected);
        if (!std::ranges::equal(expected, output.shape) && !bothSingle) {
            error(phrase("The output of {0} has shape {1}, but its inputs and options give {2}.", label(),
                         shapeText(output.shape),
                         expected.empty() ? shapeText(Shape()) : fmt::to_string(fmt::join(expected, "x"))));
        }
    }

    // Leading dimensions of 1 make no difference to an elementwise kernel, and compilers add and drop them.
    void expectElementwise(const Shape& expected) {
        if (expected.size() == out().shape.size() || countElements(expected) != out().elementCount() ||
            !std::equal(expected.rbegin(), expected.rbegin() + std::min(countOf(expected), out().rank()),
                        out().shape.rbegin())) {
            expectOutput(widened(expected));
        }
    }

    // Both say that `holds`, and report the operand when it does not.
    bool fits(bool holds, std::size_t position, std::size_t other = 0) {
        if (!holds) {
            error(phrase("In {0}, the operand \"{1}\" of shape {2} does not suit \"{3}\" of shape {4}.", label(),
                         inputName(op_, position), shapeText(in(position).shape), inputName(op_, other),
                         shapeText(in(other).shape)));
        }
        return holds;
    }
    bool valuesFit(bool holds, std::size_t position, std::size_t data = 0) {
        if (!holds) {
            error(phrase("In {0}, the values of \"{1}\" do not suit an input of shape {2}.", label(),
                         inputName(op_, position), shapeText(in(data).shape)));
        }
        return holds;
    }

    bool hasRank(std::size_t position, int rank) {
        if (in(position).rank() != rank) {
            error(phrase("In {0}, the operand \"{1}\" has shape {2}, where {3} dimensions are needed.", label(),
                         inputName(op_, position), shapeText(in(position).shape), rank));
        }
        return in(position).rank() == rank;
    }

    std::optional<std::size_t> axisIn(std::int64_t axis, int rank) {
        if (axis < -rank || axis >= rank) {
            error(phrase("{0} works along axis {1}, which a shape of {2} dimensions lacks.", label(), axis, rank));
            return std::nullopt;
        }
        return axis < 0 ? axis + rank : axis;
    }

    void window(std::int64_t height, std::int64_t width, std::int64_t channels) {
        const auto length = [&](int axis, std::int64_t kernel, const char* stride, const char* dilation) {
            return windowOutputSize(options_.padding(), in(0).dimension(axis), kernel, options_.integer(stride),
                                    std::max<std::int64_t>(options_.integer(dilation), 1));
        };
        expectOutput({in(0).dimension(0), length(1, height, "stride_h", "dilation_h_factor"),
                      length(2, width, "stride_w", "dilation_w_factor"), channels});
    }

    bool biasFits(std::size_t position, int channels) {
        return op_.input(position) == kAbsent || fits(in(position).elementCount() == channels, position, 1);
    }

    void convolution() {
        if (!hasRank(0, 4) || !hasRank(1, 4) || !fits(in(1).elementCount() > 0 && in(0).dimension(3) > 0, 1)) {
            return;
        }
        const bool depthwise = op_.code == OpCode::DepthwiseConv2D;
        const int depth = in(0).dimension(3);
        const int weightDepth = in(1).dimension(3);
        const int channels = depthwise ? weightDepth : in(1).dimension(0);
        // A convolution whose weights are shallower than its input works in groups.
        const bool depthsAgree = depthwise ? in(1).dimension(0) == 1 && channels % depth == 0
                                           : depth % weightDepth == 0 && channels % (depth / weightDepth) == 0;
        if (fits(depthsAgree, 1) && biasFits(2, channels)) {
            window(in(1).dimension(1), in(1).dimension(2), channels);
        }
    }

    void transposedConvolution() {
        if (hasRank(2, 4) && hasRank(1, 4) && fits(in(1).dimension(3) == in(2).dimension(3), 1, 2) &&
            biasFits(3, in(1).dimension(0))) {
            const Numbers shape = constant(0).value_or(widened(out().shape));
            if (valuesFit(shape.size() == 4 && shape[0] == in(2).dimension(0) && shape[3] == in(1).dimension(0), 0,
                          2)) {
                expectOutput(shape);
            }
        }
    }

    void fullyConnected() {
        const int units = in(1).dimension(0);
        const int depth = in(1).dimension(1);
        const bool keepsDimensions = options_.flag("keep_num_dims") && in(0).rank() > 0;
        if (!hasRank(1, 2) || !biasFits(2, units) ||
            !fits(depth > 0 && (keepsDimensions ? in(0).dimension(-1) == depth : in(0).elementCount() % depth == 0),
                  1)) {
            return;
        }
        // Early converters kept the leading dimensions without saying so.
        const std::int64_t rows = in(0).elementCount() / depth;
        if (out().dimension(-1) != units || out().elementCount() != saturatingMultiply(rows, units)) {
            Numbers shape = keepsDimensions ? widened(in(0).shape) : Numbers{rows, 0};
            shape.back() = units;
            expectOutput(shape);
        }
    }

    void matrixProduct() {
        if (!fits(in(0).rank() >= 2 && in(1).rank() >= 2, 1)) {
            return;
        }
        const int left = options_.flag("adj_x") ? 1 : 0;
        const int right = options_.flag("adj_y") ? 1 : 0;
        const auto batches = [](const Shape& shape) { return Shape(shape.begin(), shape.end() - 2); };
        std::optional<Shape> shape = broadcastShape(batches(in(0).shape), batches(in(1).shape));
        if (fits(shape && in(0).dimension(-1 - left) == in(1).dimension(-2 + right), 1)) {
            shape->insert(shape->end(), {in(0).dimension(-2 + left), in(1).dimension(-1 - right)});
            expectOutput(widened(*shape));
        }
    }

    void broadcast() {
        if (const std::optional<Shape> shape = broadcastShape(in(0).shape, in(1).shape)) {
            expectElementwise(*shape);
        } else {
            error(phrase("The inputs of {0} do not broadcast: their shapes are {1} and {2}.", label(),
                         shapeText(in(0).shape), shapeText(in(1).shape)));
        }
    }

    void reshape() {
        if (in(0).elementCount() != out().elementCount()) {
            error(phrase("{0} changes the number of elements: from shape {1} to {2}.", label(), shapeText(in(0).shape),
                         shapeText(out().shape)));
        }
    }

    void reduction(bool keepDimensions) {
        if (const auto axes = constant(1); axes && in(0).rank() > 0) {
            const std::optional<Shape> shape = reducedShape(in(0).shape, *axes, keepDimensions);
            if (valuesFit(shape.has_value(), 1)) {
                expectOutput(widened(*shape));
            }
        }
    }

    void join(bool onNewAxis) {
        const auto axis = axisIn(options_.integer("axis"), in(0).rank() + (onNewAxis ? 1 : 0));
        if (!axis) {
            return;
        }
        std::int64_t length = 0;
        for (std::size_t position = 0; position < op_.inputs.size(); ++position) {
            Shape shape = in(position).shape;
            const bool joins = !onNewAxis && shape.size() == in(0).shape.size();
            length += joins ? std::exchange(shape[*axis], in(0).shape[*axis]) : 1;
            if (!fits(shape == in(0).shape, position)) {
                return;
            }
        }
        Numbers shape = widened(in(0).shape);
        if (onNewAxis) {
            shape.insert(shape.begin() + static_cast<std::ptrdiff_t>(*axis), 0);
        }
        shape[*axis] = length;
        expectOutput(shape);
    }

    void split(std::size_t data, const std::optional<Numbers>& axes, std::optional<Numbers> sizes) {
        const auto axis = axes && axes->size() == 1 ? axisIn(axes->front(), in(data).rank()) : std::nullopt;
        if (!axis || (op_.code == OpCode::SplitV && !sizes)) {
            return;
        }
        const std::int64_t length = in(data).shape[*axis];
        const std::int64_t parts = std::ssize(op_.outputs);
        Numbers lengths = sizes.value_or(Numbers(parts, op_.code == OpCode::Unpack ? 1 : length / parts));
        const auto total = [&] { return std::accumulate(lengths.begin(), lengths.end(), std::int64_t{0}); };
        if (const auto rest = std::ranges::find(lengths, -1); rest != lengths.end()) {
            *rest = length - total() - 1;
        }
        if (std::ssize(lengths) != parts || total() != length) {
            error(phrase("{0} cannot divide a dimension of {1} among its {2} outputs.", label(), length, parts));
            return;
        }
        for (std::size_t part = 0; part < lengths.size(); ++part) {
            Numbers shape = widened(in(data).shape);
            shape[*axis] = lengths[part];
            if (op_.code == OpCode::Unpack) {
                shape.erase(shape.begin() + static_cast<std::ptrdiff_t>(*axis));
            }
            expectOutput(shape, part);
        }
    }

    // For operators whose second input has `perAxis` values for each dimension. `lengthAt` is negative for wrong ones.
    template <typename Length>
    void mapAxes(std::size_t perAxis, Length lengthAt) {
        const auto values = constant(1);
        if (!values || !valuesFit(values->size() == perAxis * in(0).shape.size(), 1)) {
            return;
        }
        Numbers shape = widened(in(0).shape);
        for (std::size_t axis = 0; axis < shape.size(); ++axis) {
            shape[axis] = lengthAt(*values, axis, shape[axis]);
        }
        if (valuesFit(std::ranges::none_of(shape, [](auto length) { return length < 0; }), 1)) {
            expectOutput(shape);
        }
    }

    void pad() {
        mapAxes(2, [](const Numbers& amounts, std::size_t axis, std::int64_t length) {
            const auto [least, most] = std::minmax(amounts[2 * axis], amounts[(2 * axis) + 1]);
            return least < 0 ? -1 : length + least + most;
        });
    }

    void transpose() {
        std::vector<bool> taken(in(0).shape.size());
        mapAxes(1, [&](const Numbers& order, std::size_t axis, std::int64_t) {
            const std::int64_t source = order[axis] < 0 ? order[axis] + std::ssize(order) : order[axis];
            if (source < 0 || source >= std::ssize(order) || taken[source]) {
                return -1;
            }
            taken[source] = true;
            return in(0).shape[source];
        });
    }

    void slice() {
        if (const auto sizes = constant(2); sizes && valuesFit(sizes->size() == in(0).shape.size(), 2)) {
            mapAxes(1, [&](const Numbers& begin, std::size_t axis, std::int64_t length) {
                const std::int64_t size = (*sizes)[axis] == -1 ? length - begin[axis] : (*sizes)[axis];
                return begin[axis] < 0 || begin[axis] + size > length ? -1 : size;
            });
        }
    }

    void stridedSlice() {
        const auto begin = constant(1);
        const auto end = constant(2);
        const auto strides = constant(3);
        if (!begin || !end || !strides || options_.flag("ellipsis_mask") || options_.flag("new_axis_mask") ||
            !fits(begin->size() <= in(0).shape.size() && end->size() == begin->size(), 1) ||
            !valuesFit(strides->size() == begin->size() && std::ranges::count(*strides, 0) == 0, 3)) {
            return;
        }
        Numbers shape;
        for (std::size_t axis = 0; axis < in(0).shape.size(); ++axis) {
            const auto masked = [&](const char* mask) {
                return axis < 32 && ((options_.integer(mask) >> axis) & 1) != 0;
            };
            if (axis >= begin->size()) {
                shape.push_back(in(0).shape[axis]);
            } else if (options_.flag("offset") && !masked("shrink_axis_mask")) {
                shape.push_back(ceilDiv(std::abs((*end)[axis]), std::abs((*strides)[axis])));
            } else if (!masked("shrink_axis_mask")) {
                shape.push_back(
                    sliceLength(in(0).shape[axis], masked("begin_mask") ? std::nullopt : std::optional((*begin)[axis]),
                                masked("end_mask") ? std::nullopt : std::optional((*end)[axis]), (*strides)[axis]));
            }
        }
        expectOutput(shape);
    }

    void resize() {
        if (const auto size = constant(1); size && hasRank(0, 4) && valuesFit(size->size() == 2, 1)) {
            expectOutput({in(0).dimension(0), (*size)[0], (*size)[1], in(0).dimension(3)});
        }
    }

    void rearrangeBlocks() {
        const std::int64_t block = options_.integer("block_size");
        const Numbers s = widened(in(0).shape);
        if (hasRank(0, 4)) {
            expectOutput(op_.code == OpCode::DepthToSpace
                             ? Numbers{s[0], s[1] * block, s[2] * block, s[3] / (block * block)}
                             : Numbers{s[0], s[1] / block, s[2] / block, saturatingMultiply(s[3], block * block)});
            reshape();
        }
    }

    void gather() {
        const auto axis = axisIn(options_.integer("axis"), in(0).rank());
        const std::int64_t batches =
            options_.integer("batch_dims") + (options_.integer("batch_dims") < 0 ? in(1).rank() : 0);
        if (axis && fits(batches >= 0 && batches <= in(1).rank(), 1)) {
            Numbers shape = widened(in(0).shape);
            shape.insert(shape.erase(shape.begin() + static_cast<std::ptrdiff_t>(*axis)), in(1).shape.begin() + batches,
                         in(1).shape.end());
            expectOutput(shape);
        }
    }

    [[nodiscard]] bool keepsShape() const {
        const OperatorInfo& info = operatorInfo(op_.code);
        const bool isPointwise = info.category == Category::Elementwise || info.category == Category::Activation ||
                                 info.category == Category::Normalization || info.category == Category::Quantization;
        return (isPointwise && info.maxInputs == 1) || op_.code == OpCode::Densify;
    }

    void checkByKind() {
        using enum OpCode;
        switch (op_.code) {
        case Conv2D:
        case DepthwiseConv2D: return convolution();
        case TransposeConv: return transposedConvolution();
        case FullyConnected: return fullyConnected();
        case BatchMatMul: return matrixProduct();
        case AveragePool2D:
        case MaxPool2D:
        case L2Pool2D:
            if (hasRank(0, 4)) {
                window(options_.integer("filter_height"), options_.integer("filter_width"), in(0).dimension(3));
            }
            return;
        case Reshape:
        case Squeeze:
        case ExpandDims: return reshape();
        case Mean:
        case Sum:
        case ReduceMax:
        case ReduceMin:
        case ReduceProd:
        case ReduceAny:
        case ReduceAll:
        case ArgMax:
        case ArgMin: return reduction(options_.flag("keep_dims"));
        case Concatenation: return join(/*onNewAxis=*/false);
        case Pack: return join(/*onNewAxis=*/true);
        case Split: return split(1, constant(0), std::nullopt);
        case SplitV: return split(0, constant(2), constant(1));
        case Unpack: return split(0, Numbers{options_.integer("axis")}, std::nullopt);
        case Pad:
        case PadV2:
        case MirrorPad: return pad();
        case Tile:
            return mapAxes(1, [](const Numbers& n, std::size_t axis, std::int64_t length) { return length * n[axis]; });
        case Transpose: return transpose();
        case Slice: return slice();
        case StridedSlice: return stridedSlice();
        case ResizeBilinear:
        case ResizeNearestNeighbor: return resize();
        case DepthToSpace:
        case SpaceToDepth: return rearrangeBlocks();
        case Gather: return gather();
        case ReverseV2:
        case Cumsum: return expectOutput(widened(in(0).shape));
        default:
            if (isBroadcasting(op_.code) || op_.code == Prelu) {
                broadcast();
            } else if (keepsShape()) {
                expectElementwise(in(0).shape);
            }
        }
    }

    const Subgraph& graph_;
    const Operator& op_;
    const Options& options_;
    Location where_;
    Findings& findings_;
};

} // namespace

void checkShapes(const Subgraph& subgraph, Location where, Findings& findings) {
    ShapeCheck(subgraph, where, findings).run();
}

} // namespace carina::analysis
