#include "random_graph.h"

#include "base/arithmetic.h"
#include "boards/configuration.h"
#include "interpret/random.h"
#include "model/builder.h"

namespace carina::test {
namespace {

using model::OpCode;
using model::Quantization;
using model::Shape;
using model::TensorType;

class Dice {
public:
    explicit Dice(uint64_t seed) : random_(seed) {}

    int between(int lowest, int highest) { return lowest + static_cast<int>(random_.bits() % (highest - lowest + 1)); }
    bool oneIn(int count) { return between(1, count) == 1; }
    template <typename Choice>
    Choice pick(std::initializer_list<Choice> choices) {
        return choices.begin()[between(0, static_cast<int>(choices.size()) - 1)];
    }

private:
    interpret::Random random_;
};

// Every tensor is an image of one type, so that any layer can follow any other.
class Grower {
public:
    explicit Grower(uint32_t seed) : dice_(seed), b_(seed) {
        type_ =
            dice_.pick({TensorType::Int8, TensorType::Int8, TensorType::Int8, TensorType::UInt8, TensorType::Int16});
    }

    model::Model grow() {
        using Layer = int (Grower::*)(int);
        const int batch = dice_.oneIn(12) ? 2 : 1;
        images_.push_back(b_.input({batch, dice_.between(1, 40), dice_.between(1, 24), channels()}, type_));
        for (int count = dice_.between(2, 16); count > 0; --count) {
            const Layer layer = dice_.pick({&Grower::convolve,
                                            &Grower::convolve,
                                            &Grower::convolve,
                                            &Grower::depthwise,
                                            &Grower::depthwise,
                                            &Grower::pool,
                                            &Grower::combine,
                                            &Grower::combine,
                                            &Grower::activate,
                                            &Grower::activate,
                                            &Grower::join,
                                            &Grower::crop,
                                            &Grower::pad,
                                            &Grower::rearrange,
                                            &Grower::enlarge,
                                            &Grower::reduce,
                                            &Grower::multiplyMatrices,
                                            &Grower::leaveTheNpu,
                                            &Grower::split,
                                            &Grower::remember});
            const int x = dice_.oneIn(6) ? anyImage() : images_.back();
            const int y = b_.at(x).elementCount() > kLargestImage ? crop(x) : (this->*layer)(x);
            images_.push_back(y);
        }
        return b_.finish(outputs());
    }

private:
    static constexpr int kLargestImage = 30'000;

    int channels() { return dice_.pick({1, 3, 8, 16, 17, 24, 32, dice_.between(2, 70)}); }
    int anyImage() { return images_[dice_.between(0, static_cast<int>(images_.size()) - 1)]; }
    Shape shapeOf(int x) { return b_.at(x).shape; }
    model::Activation activation() {
        return dice_.pick(
            {model::Activation::None, model::Activation::None, model::Activation::Relu, model::Activation::Relu6});
    }

    // A tensor with a scale and a zero point of its own.
    int rescaled(int x, Shape shape) {
        const float scale = b_.at(x).quantization.scaleAt() * static_cast<float>(dice_.between(700, 1400)) / 1000;
        const int zeroPoint =
            type_ == TensorType::Int16 ? 0 : dice_.between(-40, 40) + (type_ == TensorType::UInt8 ? 128 : 0);
        return b_.tensor(std::move(shape), type_, Quantization::perTensor(scale, zeroPoint));
    }
    int withOwnScale(int y) {
        b_.at(y).quantization = Quantization(b_.at(rescaled(y, {})).quantization);
        b_.subgraph().tensors.pop_back();
        return y;
    }
    int onScaleOf(int x, int other) {
        const Quantization wanted = b_.at(other).quantization;
        return b_.at(x).quantization == wanted ? x : b_.quantize(x, type_, wanted);
    }

    model::WindowSpec window(int x, bool dilates) {
        model::WindowSpec spec{dice_.pick({1, 1, 2, 3, 3, 5, 9}), dice_.pick({1, 1, 2, 3, 3, 4}),
                               dice_.pick({1, 1, 1, 2, 2, 3, 4}), model::Padding::Same, activation()};
        spec.dilation = dilates && spec.stride == 1 ? dice_.pick({1, 1, 1, 2, 3}) : 1;
        const bool fits = (spec.kernelHeight - 1) * spec.dilation < shapeOf(x)[1] &&
                          (spec.kernelWidth - 1) * spec.dilation < shapeOf(x)[2];
        spec.padding = fits && dice_.oneIn(3) ? model::Padding::Valid : model::Padding::Same;
        return spec;
    }

    int convolve(int x) {
        const model::WindowSpec spec = window(x, true);
        return withOwnScale(b_.conv(x, channels(), spec));
    }
    int depthwise(int x) {
        const model::WindowSpec spec = window(x, true);
        return withOwnScale(b_.depthwise(x, spec, dice_.oneIn(6) ? 2 : 1));
    }
    int pool(int x) {
        const model::WindowSpec spec = window(x, false);
        return b_.pool(dice_.pick({OpCode::MaxPool2D, OpCode::AveragePool2D}), x, spec);
    }

    // An earlier image that differs from `x` at most along `axis`, or `x` itself.
    int partnerOf(int x, int axis = -1) {
        for (int attempt = 0; attempt < 8; ++attempt) {
            const int other = anyImage();
            Shape shape = shapeOf(other);
            if (axis >= 0) {
                shape[axis] = shapeOf(x)[axis];
            }
            if (other != x && shape == shapeOf(x)) {
                return other;
            }
        }
        return x;
    }

    int combine(int x) {
        const OpCode code =
            dice_.pick({OpCode::Add, OpCode::Add, OpCode::Sub, OpCode::Mul, OpCode::Maximum, OpCode::Minimum});
        int other = partnerOf(x);
        if (dice_.oneIn(3)) {
            Shape shape = shapeOf(x);
            std::ranges::replace_if(shape, [&](int) { return dice_.oneIn(2); }, 1);
            other = dice_.oneIn(2) ? b_.random(shape, type_) : b_.input(shape, type_);
        }
        if (code == OpCode::Maximum || code == OpCode::Minimum) {
            return b_.binary(code, x, onScaleOf(other, x));
        }
        const bool swapped = dice_.oneIn(2);
        return withOwnScale(b_.binary(code, swapped ? other : x, swapped ? x : other, activation()));
    }

    int activate(int x) {
        const bool wide = type_ == TensorType::Int16;
        const int lowest = type_ == TensorType::Int8 ? -128 : 0;
        const auto unit = [&](float scale, int zeroPoint) {
            return b_.tensor(shapeOf(x), type_,
                             wide ? Quantization::perTensor(0x1p-15F) : Quantization::perTensor(scale, zeroPoint));
        };
        switch (dice_.between(0, wide ? 5 : 7)) {
        case 0: return b_.op(OpCode::Tanh, {x}, unit(0x1p-7F, lowest + 128));
        case 1: return b_.binary(OpCode::Mul, x, b_.op(OpCode::Logistic, {x}, unit(0x1p-8F, lowest)));
        case 2: {
            const OpCode code = dice_.pick({OpCode::Relu, OpCode::Relu6, OpCode::Quantize});
            return b_.op(code, {x}, dice_.oneIn(2) ? b_.like(x) : rescaled(x, shapeOf(x)));
        }
        case 3: {
            const double alpha = dice_.pick({0.1, 0.3, -0.25, 1.5});
            return b_.op(OpCode::LeakyRelu, {x}, rescaled(x, shapeOf(x)), {{"alpha", alpha}});
        }
        case 4: return shapeOf(x)[3] > 1 && dice_.oneIn(2) ? b_.softmax(x) : x;
        case 5: return type_ == TensorType::UInt8 ? x : b_.op(OpCode::Abs, {x}, rescaled(x, shapeOf(x)));
        case 6: return b_.op(OpCode::HardSwish, {x}, rescaled(x, shapeOf(x)));
        default: {
            const int slopes = b_.random({1, 1, shapeOf(x)[3]}, type_, Quantization::perTensor(0.006F, lowest + 100));
            return b_.op(OpCode::Prelu, {x, slopes}, rescaled(x, shapeOf(x)));
        }
        }
    }

    int join(int x) {
        const int axis = dice_.pick({1, 2, 3, 3, 3});
        const int other = onScaleOf(partnerOf(x, axis), x);
        return b_.concatenate(dice_.oneIn(2) ? std::vector{x, other} : std::vector{other, x, other}, axis);
    }

    int crop(int x) {
        Shape shape = shapeOf(x);
        std::vector<int32_t> begin(4, 0);
        std::vector<int32_t> end = shape;
        std::vector<int32_t> steps(4, 1);
        for (int axis = 1; axis < 4; ++axis) {
            if (dice_.oneIn(2)) {
                begin[axis] = dice_.between(0, shape[axis] / 3);
                end[axis] -= dice_.between(0, shape[axis] / 3);
                steps[axis] = dice_.oneIn(4) ? 2 : 1;
                shape[axis] = (end[axis] - begin[axis] + steps[axis] - 1) / steps[axis];
            }
        }
        const std::vector operands{x, b_.int32s(begin), b_.int32s(end), b_.int32s(steps)};
        return b_.op(OpCode::StridedSlice, operands, b_.like(x, shape));
    }

    int pad(int x) {
        std::vector<int32_t> amounts(8, 0);
        std::generate(amounts.begin() + 2, amounts.end() - (dice_.oneIn(4) ? 0 : 2),
                      [&] { return dice_.between(0, 2); });
        return b_.pad(x, amounts);
    }

    int rearrange(int x) {
        const Shape in = shapeOf(x);
        const auto moved = [&](OpCode code, const std::vector<int32_t>& operand, const Shape& shape) {
            const int argument = b_.int32s(operand);
            return b_.op(code, {x, argument}, b_.like(x, shape));
        };
        switch (dice_.between(0, 5)) {
        case 0: return b_.reshape(x, {in[0], in[2], in[1], in[3]});
        case 1:
            return in[2] * in[3] > 200 ? b_.reshape(x, {in[0], in[1] * in[2], 1, in[3]})
                                       : b_.reshape(x, {in[0], in[1], 1, in[2] * in[3]});
        case 2: return moved(OpCode::Transpose, {0, 2, 1, 3}, {in[0], in[2], in[1], in[3]});
        case 3: return moved(OpCode::Transpose, {0, 3, 1, 2}, {in[0], in[3], in[1], in[2]});
        case 4: return moved(OpCode::ReverseV2, {dice_.between(1, 3)}, in);
        default:
            return in[3] % 4 != 0 ? moved(OpCode::Tile, {1, 1, 1, 2}, {in[0], in[1], in[2], 2 * in[3]})
                                  : b_.op(OpCode::DepthToSpace, {x},
                                          b_.like(x, {in[0], 2 * in[1], 2 * in[2], in[3] / 4}), {{"block_size", 2}});
        }
    }

    int enlarge(int x) {
        const Shape in = shapeOf(x);
        if (dice_.oneIn(3)) {
            // A transposed convolution has the parameters of a forward one, in another order.
            const model::WindowSpec spec{dice_.between(2, 4), dice_.between(2, 4)};
            const int y = b_.conv(x, dice_.between(1, 20), spec);
            const std::vector<int> forward = b_.subgraph().operators.back().inputs;
            b_.subgraph().operators.pop_back();
            b_.at(y).shape = {in[0], 2 * in[1], 2 * in[2], shapeOf(y)[3]};
            return b_.op(OpCode::TransposeConv, {b_.int32s(shapeOf(y)), forward[1], x, forward[2]}, y,
                         {{"stride_h", 2}, {"stride_w", 2}});
        }
        const OpCode code = dice_.pick({OpCode::ResizeNearestNeighbor, OpCode::ResizeBilinear});
        const int size = b_.int32s({2 * in[1], 2 * in[2]});
        const bool centres = dice_.oneIn(2);
        return b_.op(code, {x, size}, b_.like(x, {in[0], 2 * in[1], 2 * in[2], in[3]}),
                     {{"half_pixel_centers", centres}});
    }

    int reduce(int x) {
        if (dice_.oneIn(2)) {
            return b_.binary(OpCode::Mul, x, b_.mean(x, {1, 2}, true));
        }
        const int axis = dice_.between(1, 3);
        Shape shape = shapeOf(x);
        shape[axis] = 1;
        const int axes = b_.int32s({axis});
        return dice_.oneIn(2) ? b_.op(OpCode::Mean, {x, axes}, rescaled(x, shape), {{"keep_dims", true}})
                              : b_.op(OpCode::ReduceMax, {x, axes}, b_.like(x, shape), {{"keep_dims", true}});
    }

    int multiplyMatrices(int x) {
        const Shape in = shapeOf(x);
        if (type_ == TensorType::Int8 && in[1] * in[2] < 100 && dice_.oneIn(2)) {
            const int y = rescaled(x, {in[0], in[1], in[2], in[2]});
            b_.at(y).quantization.scale[0] *= 8;
            return b_.op(OpCode::BatchMatMul, {x, partnerOf(x)}, y, {{"adj_y", true}});
        }
        const int units = channels();
        const int rows = b_.reshape(x, {in[0] * in[1] * in[2], in[3]});
        return b_.reshape(b_.fullyConnected(rows, units, activation()), {in[0], in[1], in[2], units});
    }

    // One half goes on, and the other is left for a later layer or becomes an output.
    int split(int x) {
        const int axis = dice_.between(1, 3);
        Shape shape = shapeOf(x);
        if (shape[axis] % 2 != 0) {
            return x;
        }
        shape[axis] /= 2;
        const std::vector halves{b_.like(x, shape), b_.like(x, shape)};
        b_.append(OpCode::Split, {b_.int32s({axis}), x}, halves, {{"num_splits", 2}});
        images_.push_back(halves[0]);
        return halves[1];
    }

    // State, in a fused LSTM or in a resource variable.
    int remember(int x) {
        if (type_ == TensorType::Int8 && shapeOf(x)[1] * shapeOf(x)[2] < 40) {
            return lstm(x);
        }
        const int handle = b_.op(OpCode::VarHandle, {}, b_.tensor({}, TensorType::Resource),
                                 {{"shared_name", std::to_string(images_.size())}});
        const int y = b_.add(x, b_.op(OpCode::ReadVariable, {handle}, b_.like(x)));
        b_.append(OpCode::AssignVariable, {handle, onScaleOf(y, x)}, {});
        return y;
    }

    int lstm(int x) {
        constexpr int kHidden = 18;
        constexpr int kCell = 19;
        const Shape in = shapeOf(x);
        const int batches = in[0] * in[1];
        const int units = dice_.between(3, 20);
        std::vector operands(24, model::kAbsent);
        operands[0] = b_.reshape(x, {batches, in[2], in[3]});
        for (int gate = 0; gate < 4; ++gate) {
            operands[1 + gate] = b_.random({units, in[3]}, type_, Quantization::perTensor(0.002F));
            operands[5 + gate] = b_.random({units, units}, type_, Quantization::perTensor(0.004F));
            operands[12 + gate] = b_.int32s(std::vector(units, dice_.between(-999, 999)));
        }
        operands[kHidden] = b_.tensor({batches, units}, type_, Quantization::perTensor(0.0077F, 3));
        operands[kCell] = b_.tensor({batches, units}, TensorType::Int16, Quantization::perTensor(0x1p-12F));
        const int y = b_.like(operands[kHidden], {batches, in[2], units});
        b_.at(operands[kHidden]).isVariable = b_.at(operands[kCell]).isVariable = true;
        b_.op(OpCode::UnidirectionalSequenceLstm, operands, y,
              {{"fused_activation_function", model::Activation::Tanh}});
        return b_.reshape(y, {in[0], in[1], in[2], units});
    }

    int leaveTheNpu(int x) {
        if (dice_.oneIn(2)) {
            return b_.custom("Mystery", {x}, b_.like(x));
        }
        const int real = b_.dequantize(x);
        return b_.quantize(b_.op(OpCode::Sin, {real}, b_.like(real)), type_);
    }

    // Whatever nothing reads, and sometimes an image that something does.
    std::vector<int> outputs() {
        const model::Connections links = model::connections(b_.subgraph());
        std::set<int> chosen{dice_.oneIn(4) ? anyImage() : images_.back()};
        std::ranges::copy_if(images_, std::inserter(chosen, chosen.end()),
                             [&](int image) { return links.consumers[image].empty(); });
        return {chosen.begin(), chosen.end()};
    }

    Dice dice_;
    model::GraphBuilder b_;
    TensorType type_;
    std::vector<int> images_;
};

} // namespace

model::Model randomGraph(uint32_t seed) {
    return Grower(seed).grow();
}

compile::Options randomOptions(uint32_t seed, const model::Model& model) {
    Dice dice(~uint64_t{seed});
    const npu::Accelerator& accelerator = npu::accelerators()[dice.between(0, countOf(npu::accelerators()) - 1)];
    const char* mode = dice.pick(
        {"Sram_Only", "Shared_Sram", accelerator.product->expectsFastMemory ? "Dedicated_Sram" : "Shared_Sram"});
    compile::Options options{boards::Configuration::builtIn().target(accelerator, "", mode),
                             dice.oneIn(3) ? compile::Goal::Size : compile::Goal::Performance};
    if (dice.oneIn(4)) {
        const auto& switches = compile::kOptimisationSwitches;
        options.optimisations.*switches[dice.between(0, static_cast<int>(std::size(switches)) - 1)].second = false;
    }
    if (const int operators = model.subgraph(0).operatorCount(); operators > 0 && dice.oneIn(6)) {
        options.pinnedToCpu.push_back({0, dice.between(0, operators - 1)});
    }
    return options;
}

} // namespace carina::test
