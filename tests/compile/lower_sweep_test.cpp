// Each family of operators with seeded random shapes and options, well past what the hardware takes directly. Every
// model must go wholly to the NPU and match the reference kernels.

#include "compile/draw.h"
#include "compile/lower_fixture.h"
#include "support/test_registry.h"

#include <QTest>

namespace carina::test {
namespace {

int drawConvolution(Draw& d) {
    const model::WindowSpec window{d.between(1, 5),
                                   d.between(1, 5),
                                   d.pick({1, 1, 2, 3, 4, 5, 7}),
                                   d.padding(),
                                   d.pick({model::Activation::None, model::Activation::Relu6}),
                                   d.pick({1, 1, 2, 3, 4, 6})};
    const int x = d.data({d.pick({1, 1, 2}), (window.kernelHeight - 1) * window.dilation + d.between(7, 30),
                          (window.kernelWidth - 1) * window.dilation + d.between(7, 60), d.pick({1, 2, 3, 9, 16})},
                         d.anyType());
    return d.coin() ? d.conv(x, d.pick({3, 16, 70}), window) : d.depthwise(x, window, d.pick({1, 1, 3}));
}

int drawFirstLayer(Draw& d) {
    int x = d.data({1, 48, d.between(47, 48), d.between(1, 3)}, d.anyType());
    x = d.coin() ? x : d.pad(x, {0, 0, 1, 0, 2, 1, 0, 0});
    return d.conv(x, 32, {d.between(3, 7), d.between(3, 7), d.between(1, 3), d.padding()});
}

int drawTransposedConvolution(Draw& d) {
    const TensorType type = d.signedType();
    const int longest = d.pick({6, 30});
    const Shape from{d.between(1, 2), d.between(1, longest), d.between(1, longest), d.between(1, 9)};
    const Shape filter{d.pick({1, 3, 18}), d.between(1, 5), d.between(1, 5), from[3]};
    const std::array strides{0, d.between(1, 4), d.between(1, 4)};
    const Padding padding = d.padding();
    Shape to{from[0], 0, 0, filter[0]};
    for (const int axis : {1, 2}) {
        to[axis] =
            from[axis] * strides[axis] + (padding == Padding::Valid ? std::max(filter[axis] - strides[axis], 0) : 0);
    }
    const int x = d.data(from, type);
    const int weights = d.random(filter, TensorType::Int8, Quantization::perTensor(0.004F));
    return d.op(OpCode::TransposeConv, {d.int32s(to), weights, x}, d.result(to, type, 2),
                {{"padding", padding}, {"stride_h", strides[1]}, {"stride_w", strides[2]}});
}

int drawPooling(Draw& d) {
    const model::WindowSpec window{d.between(1, 11), d.between(1, 11), d.between(1, 6), d.padding()};
    int x = d.data({d.between(1, 2), d.between(11, 45), d.between(11, 45), d.between(1, 9)}, d.anyType());
    x = d.coin() ? x : d.pad(x, {0, 0, 1, 1, 0, 1, 0, 0});
    return d.pool(d.pick({OpCode::MaxPool2D, OpCode::AveragePool2D}), x, window);
}

int drawLargeWindow(Draw& d) {
    model::WindowSpec window{d.pick({1, 3, 10}), d.between(65, 75), d.between(1, 3), d.padding()};
    Shape sizes{1, d.between(10, 14), d.between(75, 90), d.pick({1, 3, 9})};
    if (d.coin()) {
        std::swap(window.kernelHeight, window.kernelWidth);
        std::swap(sizes[1], sizes[2]);
    }
    const int x = d.data(sizes, d.anyType());
    return d.coin() ? d.pool(OpCode::MaxPool2D, x, window) : d.coin() ? d.conv(x, 4, window) : d.depthwise(x, window);
}

// A small input, a large map that is worth rolling, and a reader of it that may not cross a seam.
int drawCascade(Draw& d) {
    const int image = d.data({1, d.between(40, 60), d.between(20, 30), 2}, d.signedType());
    const int x = d.conv(image, d.pick({8, 32}), {3, 3});
    const int stride = d.between(2, 3);
    const model::WindowSpec window{d.between(1, 4), d.between(1, 4), stride, d.padding()};
    switch (d.between(0, 4)) {
    case 0: return d.pool(OpCode::AveragePool2D, x, {stride, stride, stride, d.padding()});
    case 1: return d.pool(d.pick({OpCode::AveragePool2D, OpCode::MaxPool2D}), x, window);
    case 2: return d.conv(x, 2, window);
    case 3: return d.conv(x, 2, {.kernelHeight = 3, .kernelWidth = 3, .dilation = 2});
    default: return d.mean(x, {3});
    }
}

// Operands that are walked backwards, or repeated, along any axes.
int drawTurnedOperands(Draw& d) {
    const Shape whole = d.shape(4);
    const TensorType type = d.signedType();
    const auto operand = [&] {
        Shape sizes = whole;
        sizes[d.between(0, 2)] = 1;
        int x =
            d.op(OpCode::BroadcastTo, {d.data(d.coin() ? sizes : whole, type), d.int32s(whole)}, d.result(whole, type));
        for (int axis = 0; axis < 3; ++axis) {
            x = d.coin() ? x : d.op(OpCode::ReverseV2, {x, d.int32s({axis})}, d.like(x));
        }
        return x;
    };
    const int a = operand();
    return d.coin() ? d.conv(a, 8, {3, 3}) : d.binary(d.pick({OpCode::Add, OpCode::Sub}), a, operand());
}

int drawConversion(Draw& d) {
    const Shape sizes = d.shape(d.between(1, 4));
    const int x = d.data(sizes, d.anyType());
    if (d.coin()) {
        return d.op(OpCode::Cast, {x}, d.tensor(sizes, TensorType::Int32));
    }
    const bool isShort = d.at(x).type == TensorType::Int16;
    if (isShort) {
        d.at(x).quantization.zeroPoint = {d.pick({0, 0, -700})};
    }
    const TensorType to = isShort ? d.pick({TensorType::Int8, TensorType::Int32}) : d.byteType();
    const auto scale = Quantization::perTensor(to == TensorType::Int32 ? 0.00003F : 0.03F, d.between(0, 9));
    return d.op(OpCode::Quantize, {x}, d.tensor(sizes, to, scale));
}

int drawBroadcast(Draw& d) {
    const OpCode code = d.pick({OpCode::Add, OpCode::Sub, OpCode::Mul, OpCode::Maximum, OpCode::SquaredDifference});
    const TensorType type = code == OpCode::SquaredDifference ? d.signedType() : d.anyType();
    const Shape whole = d.shape(d.between(0, 5));
    const auto operand = [&](bool mayBeConstant) {
        Shape sizes = whole;
        for (int32_t& size : sizes) {
            size = d.between(0, 3) == 0 ? 1 : size;
        }
        return mayBeConstant && d.coin() ? d.random(sizes, type, d.scales(type)) : d.data(sizes, type);
    };
    const int a = operand(false);
    const int b = operand(true);
    return d.coin() ? d.binary(code, a, b) : d.binary(code, b, a);
}

int drawShiftedSum(Draw& d) {
    const auto power = [](int bits) { return Quantization::perTensor(1.0F / static_cast<float>(1 << bits)); };
    const int a = d.input({40}, TensorType::Int16, power(12));
    const int b = d.input({40}, TensorType::Int16, power(d.between(12, 15)));
    return d.op(d.pick({OpCode::Add, OpCode::Sub}), {a, b}, d.like(a));
}

// Shifted to the output's scale, the operands would saturate before they cancel.
int drawFinerSum(Draw& d) {
    const int y = drawShiftedSum(d);
    d.at(y).quantization = Quantization::perTensor(1.0F / static_cast<float>(1 << d.between(13, 15)));
    return y;
}

int drawNegation(Draw& d) {
    const int x = d.input(d.shape(d.between(1, 5)), TensorType::Int32, {});
    return d.op(OpCode::Neg, {x}, d.like(x));
}

int drawActivation(Draw& d) {
    const int x = d.data(d.shape(d.between(1, 4)), d.coin() ? d.byteType() : TensorType::Int16);
    const TensorType type = d.at(x).type;
    const int y = d.result(d.at(x).shape, type);
    if (type != TensorType::Int16) {
        const Shape slopes = d.coin() ? Shape{d.at(x).shape.back()} : d.at(x).shape;
        return d.op(OpCode::Prelu, {x, d.random(slopes, type, d.scales(type, d.pick({0.1F, 0.5F})))}, y);
    }
    if (d.coin()) {
        d.at(y).quantization = d.coin() ? d.at(x).quantization : d.at(y).quantization;
        return d.op(OpCode::LeakyRelu, {x}, y, {{"alpha", d.pick({0.2, 1.5, -0.3})}});
    }
    return d.op(d.pick({OpCode::Relu, OpCode::Relu6, OpCode::Abs, OpCode::Exp, OpCode::Quantize}), {x}, y);
}

int drawReduction(Draw& d) {
    const OpCode code = d.pick({OpCode::Mean, OpCode::Mean, OpCode::Sum, OpCode::ReduceMax, OpCode::ReduceMin});
    const int x = d.data(d.shape(d.between(1, 5)), code == OpCode::Sum ? d.byteType() : d.anyType());
    std::vector<int32_t> axes = d.permutation(d.at(x).rank());
    axes.resize(d.between(1, d.at(x).rank()));
    const int y = d.mean(x, axes, d.coin());
    d.subgraph().operators.back().code = code;
    d.at(y).quantization = code == OpCode::Mean || code == OpCode::Sum
                               ? d.scales(d.at(x).type, code == OpCode::Sum ? 6 : 1)
                               : d.at(x).quantization;
    return y;
}

int drawLongMean(Draw& d) {
    return d.mean(d.data({1, d.between(257, 300), d.between(200, 270), d.between(1, 2)}, d.byteType()), {1, 2});
}

int drawGlobalMean(Draw& d) {
    const Shape sizes{d.between(1, 2), d.pick({1, 7, 70}), d.pick({1, 7, 100, 131, 160}), d.pick({3, 24, 140})};
    const int y = d.mean(d.data(sizes, d.byteType()), {1, 2});
    d.at(y).quantization = d.scales(d.at(y).type, 0.05F);
    d.at(y).quantization.zeroPoint = {d.between(0, 127)};
    return y;
}

int drawArgExtremum(Draw& d) {
    const int x = d.data(d.shape(d.between(1, 3), d.pick({6, 60})), d.anyType());
    const int axis = d.between(0, d.at(x).rank() - 1);
    Shape sizes = d.at(x).shape;
    sizes.erase(sizes.begin() + axis);
    const TensorType type = d.pick({TensorType::Int32, TensorType::Int64});
    return d.op(d.pick({OpCode::ArgMax, OpCode::ArgMin}), {x, d.int32s({axis})}, d.tensor(sizes, type),
                {{"output_type", type}});
}

int drawNormalization(Draw& d) {
    const Shape sizes{d.between(1, 3), d.pick({1, 7, 90}), d.pick({1, 2, 2, 16, 70})};
    if (d.coin()) {
        return d.softmax(d.data(sizes, d.anyType()));
    }
    const TensorType type = d.byteType();
    const auto unit = Quantization::perTensor(1.0F / 128, type == TensorType::Int8 ? 0 : 128);
    return d.op(OpCode::L2Normalization, {d.data(sizes, type)}, d.tensor(sizes, type, unit));
}

int drawMatrixProduct(Draw& d) {
    const TensorType type = d.signedType();
    const int rows = d.between(1, 9);
    const int depth = d.between(1, 40);
    const int columns = d.between(1, 20);
    const int batch = d.between(1, 3);
    const bool flipsLeft = d.coin();
    const bool flipsRight = d.coin();
    const int left = d.data(flipsLeft ? Shape{2, batch, depth, rows} : Shape{2, batch, rows, depth}, type);
    const int rightBatch = d.coin() ? batch : 1;
    const Shape sizes = flipsRight ? Shape{rightBatch, columns, depth} : Shape{rightBatch, depth, columns};
    const int right = d.coin() ? d.random(sizes, type, d.scales(type)) : d.data(sizes, type);
    return d.op(OpCode::BatchMatMul, {left, right},
                d.result({2, batch, rows, columns}, type, d.pick({0.5F, 8.0F, 200.0F})),
                {{"adj_x", flipsLeft}, {"adj_y", flipsRight}});
}

int drawResize(Draw& d) {
    const bool isNearest = d.coin();
    const bool isRegular = d.coin();
    const int x = d.data({d.between(1, 2), d.between(1, 7), d.between(2, 7), d.between(1, 18)},
                         isNearest || isRegular ? d.anyType() : TensorType::Int8);
    const int mode = d.between(0, 2);
    const int factor = d.pick({2, 4, 8});
    Shape sizes = d.at(x).shape;
    for (const int axis : {1, 2}) {
        sizes[axis] = !isRegular ? d.between(1, 20) : mode == 1 ? (sizes[axis] - 1) * factor + 1 : sizes[axis] * factor;
    }
    return d.op(isNearest ? OpCode::ResizeNearestNeighbor : OpCode::ResizeBilinear, {x, d.int32s({sizes[1], sizes[2]})},
                d.like(x, sizes), {{"align_corners", mode == 1}, {"half_pixel_centers", mode == 2}});
}

int drawStridedSlice(Draw& d, int x) {
    Shape sizes = d.at(x).shape;
    std::vector<int32_t> begin;
    std::vector<int32_t> end;
    std::vector<int32_t> steps;
    for (int32_t& size : sizes) {
        const int first = d.between(0, size / 3);
        const int step = d.pick({1, 1, 2, -1, -2});
        begin.push_back(step > 0 ? first : -1 - first);
        end.push_back(step > 0 ? size + 3 : -size - 3);
        steps.push_back(step);
        size = (size - first - 1) / std::abs(step) + 1;
    }
    return d.op(OpCode::StridedSlice, {x, d.int32s(begin), d.int32s(end), d.int32s(steps)}, d.like(x, sizes));
}

int drawRearrangement(Draw& d, int x) {
    Shape sizes = d.at(x).shape;
    const int rank = d.at(x).rank();
    const int axis = d.between(0, rank - 1);
    const std::vector<int32_t> order = d.permutation(rank);
    std::vector<int32_t> numbers;
    switch (d.between(0, 8)) {
    case 0:
        std::transform(order.begin(), order.end(), sizes.begin(), [&](int from) { return d.at(x).shape[from]; });
        return d.op(OpCode::Transpose, {x, d.int32s(order)}, d.like(x, sizes));
    case 1: std::swap(sizes[axis], sizes.back()); return d.reshape(x, sizes);
    case 2: return drawStridedSlice(d, x);
    case 3: return d.op(OpCode::ReverseV2, {x, d.int32s({axis})}, d.like(x));
    case 4:
        numbers.assign(rank, 1);
        sizes[axis] *= numbers[axis] = 2;
        return d.op(OpCode::Tile, {x, d.int32s(numbers)}, d.like(x, sizes));
    case 5:
        std::generate_n(std::back_inserter(numbers), d.between(1, 7), [&] { return d.between(0, sizes[axis] - 1); });
        sizes[axis] = static_cast<int32_t>(numbers.size());
        return d.op(OpCode::Gather, {x, d.int32s(numbers)}, d.like(x, sizes), {{"axis", axis}});
    case 6: {
        std::generate_n(std::back_inserter(numbers), 2 * rank,
                        [&] { return d.between(0, std::min(sizes[numbers.size() / 2] - 1, 2)); });
        const int y = d.pad(x, numbers);
        if (d.coin()) {
            d.subgraph().operators.back().code = OpCode::MirrorPad;
            d.subgraph().operators.back().options = model::Options::of(OpCode::MirrorPad, {{"mode", d.between(0, 1)}});
        }
        return y;
    }
    case 7: return d.op(OpCode::Relu, {x}, d.like(x));
    default: return d.concatenate({x, d.coin() ? x : d.op(OpCode::Relu6, {x}, d.like(x))}, axis);
    }
}

int drawRearrangements(Draw& d) {
    int x = d.data(d.shape(d.between(1, 5), d.pick({3, 5})), d.anyType());
    for (int step = d.between(1, 5); step > 0; --step) {
        x = drawRearrangement(d, x);
    }
    return x;
}

int drawShuffleOrTranspose(Draw& d) {
    const Shape sizes{1, d.between(8, 20), d.between(8, 20), d.between(2, 3), d.between(12, 40)};
    const int x = d.data(sizes, d.anyType());
    const std::vector<int32_t> order = d.coin() ? std::vector{0, 1, 2, 4, 3} : d.permutation(5);
    Shape permuted;
    std::transform(order.begin(), order.end(), std::back_inserter(permuted), [&](int axis) { return sizes[axis]; });
    return d.op(OpCode::Transpose, {x, d.int32s(order)}, d.like(x, permuted));
}

int drawLstm(Draw& d) {
    const int batch = d.between(1, 3);
    const int steps = d.between(1, 4);
    const int depth = d.between(1, 20);
    const int units = d.between(1, 20);
    const bool isTimeMajor = d.coin();
    Shape sizes = isTimeMajor ? Shape{steps, batch, depth} : Shape{batch, steps, depth};
    std::vector<int> inputs(24, model::kAbsent);
    inputs[0] = d.data(sizes, TensorType::Int8);
    for (int gate = 0; gate < 4; ++gate) {
        inputs[1 + gate] = d.random({units, depth}, TensorType::Int8, Quantization::perTensor(0.003F));
        inputs[5 + gate] = d.random({units, units}, TensorType::Int8, Quantization::perTensor(0.004F));
        inputs[12 + gate] = d.integers({units}, TensorType::Int32, std::vector<int64_t>(units, d.between(-5000, 5000)));
    }
    inputs[18] = d.tensor({batch, units}, TensorType::Int8, Quantization::perTensor(0.007F, 3));
    inputs[19] =
        d.tensor({batch, units}, TensorType::Int16, Quantization::perTensor(d.pick({0x1p-11F, 0x1p-12F, 0x1p-14F})));
    d.at(inputs[18]).isVariable = d.at(inputs[19]).isVariable = true;
    sizes[2] = units;
    return d.op(OpCode::UnidirectionalSequenceLstm, inputs, d.like(inputs[18], sizes),
                {{"fused_activation_function", model::Activation::Tanh},
                 {"time_major", isTimeMajor},
                 {"cell_clip", d.pick({0.0, 0.7})}});
}

} // namespace

class LowerSweepTest : public QObject {
    Q_OBJECT

    // Each model must be exact on both families, and wholly on the NPU of the first. CARINA_SWEEP multiplies the number
    // of models.
    static void sweep(int (*draw)(Draw&), int count) {
        count *= std::max(qEnvironmentVariableIntValue("CARINA_SWEEP"), 1);
        for (int seed = 1; seed <= count; ++seed) {
            Draw builder(static_cast<uint32_t>(seed));
            const model::Model source = builder.finish({draw(builder)});
            compile::Options options = loweringOptions(seed % 3 == 0 ? "ethos-u65-512" : "ethos-u55-128");
            options.goal = seed % 2 == 0 ? compile::Goal::Size : compile::Goal::Performance;
            // No multiplier reproduces the float rounding of about one INT8 SUM in a hundred.
            const QString rules = brokenRules(test::translated(source, options)).remove("sum-rounding");
            compile::Options newer = loweringOptions("ethos-u85-" + std::to_string(128 << seed % 5));
            newer.goal = options.goal;
            const QString fault = inexactness(source, options) + rules + inexactness(source, newer);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }

private Q_SLOTS:
    void convolutions() { sweep(drawConvolution, 60); }
    void firstLayers() { sweep(drawFirstLayer, 16); }
    void transposedConvolutions() { sweep(drawTransposedConvolution, 40); }
    void poolings() { sweep(drawPooling, 50); }
    void largeWindows() { sweep(drawLargeWindow, 30); }
    void cascades() { sweep(drawCascade, 40); }
    void turnedOperands() { sweep(drawTurnedOperands, 60); }
    void conversions() { sweep(drawConversion, 30); }
    void broadcasts() { sweep(drawBroadcast, 100); }
    void sumsByShifting() { sweep(drawShiftedSum, 8); }
    void sumsToAFinerPowerOfTwo() { sweep(drawFinerSum, 4); }
    void negations() { sweep(drawNegation, 8); }
    void activations() { sweep(drawActivation, 50); }
    void reductions() { sweep(drawReduction, 100); }
    void globalMeans() { sweep(drawGlobalMean, 20); }
    void longMeans() { sweep(drawLongMean, 4); }
    void indicesOfExtremes() { sweep(drawArgExtremum, 40); }
    void normalizations() { sweep(drawNormalization, 50); }
    void matrixProducts() { sweep(drawMatrixProduct, 50); }
    void resizes() { sweep(drawResize, 80); }
    void rearrangements() { sweep(drawRearrangements, 200); }
    void shufflesAndTransposes() { sweep(drawShuffleOrTranspose, 16); }
    void lstms() { sweep(drawLstm, 12); }

    void aStridedAverageStillLetsItsInputRoll() {
        Draw d(1);
        const int wide = d.conv(d.data({1, 64, 32, 1}, TensorType::Int8), 32, {3, 3});
        const model::Model source = d.finish({d.conv(d.pool(OpCode::AveragePool2D, wide, {2, 2, 2}), 1, {3, 3})});
        compile::Options options = loweringOptions();
        options.goal = compile::Goal::Size;
        QVERIFY(compile::compile(source, options).arenaBytes < 64 * 32 * 32 / 4);
        QCOMPARE(inexactness(source, options), QString());
    }

    void anLstmThatIsRefusedLateStillCompiles() {
        Draw builder(1);
        const int y = drawLstm(builder);
        builder.at(builder.subgraph().operators.back().inputs[8]).quantization.zeroPoint = {1};
        const model::Model source = builder.finish({builder.op(OpCode::Relu, {y}, builder.like(y))});
        QCOMPARE(brokenRules(test::translated(source, loweringOptions())), "weight-zero-point");
        QCOMPARE(inexactness(source), QString());
    }
};

CARINA_TEST(LowerSweepTest)

} // namespace carina::test

#include "lower_sweep_test.moc"
