// What only a U85 has, with seeded shapes and options. Every model must go wholly to the NPU and match the reference
// kernels.

#include "base/files.h"
#include "compile/draw.h"
#include "compile/lower_fixture.h"
#include "model/writer.h"
#include "support/test_registry.h"

#include <QTest>
#include <fmt/format.h>

namespace carina::test {
namespace {

int condition(Draw& d, const Shape& shape) {
    const TensorType type = d.pick({TensorType::Int8, TensorType::UInt8, TensorType::Int16, TensorType::Int32});
    const auto operand = [&](const Shape& sizes) {
        return type == TensorType::Int32 ? d.input(sizes, type) : d.data(sizes, type);
    };
    Shape narrow = shape;
    narrow[d.between(0, countOf(shape) - 1)] = 1;
    const int a = operand(shape);
    int b = operand(d.pick({shape, narrow, Shape{}}));
    // With other scales, hardly any two values would be equal.
    if (d.coin() || type == TensorType::Int16) {
        d.at(b).quantization = Quantization(d.at(a).quantization);
    }
    if (d.between(0, 3) == 0) {
        b = d.random(Shape(d.at(b).shape), type, Quantization(d.at(b).quantization));
    }
    const OpCode code = d.pick(
        {OpCode::Equal, OpCode::NotEqual, OpCode::Greater, OpCode::GreaterEqual, OpCode::Less, OpCode::LessEqual});
    return d.op(code, d.coin() ? std::vector{a, b} : std::vector{b, a}, d.tensor(shape, TensorType::Bool));
}

int drawComparison(Draw& d) {
    return condition(d, d.shape(d.between(1, 4), 9));
}

int drawLogic(Draw& d) {
    const Shape shape = d.shape(d.between(2, 4));
    const int a = d.coin() ? condition(d, shape) : d.input(shape, TensorType::Bool);
    int x = d.op(d.pick({OpCode::LogicalAnd, OpCode::LogicalOr}), {a, condition(d, shape)}, d.like(a));
    x = d.coin() ? d.op(OpCode::LogicalNot, {x}, d.like(x)) : x;
    if (d.coin()) {
        return d.op(OpCode::Cast, {x}, d.tensor(shape, d.pick({TensorType::Int32, TensorType::Int16})));
    }
    return d.op(d.pick({OpCode::ReduceAny, OpCode::ReduceAll}), {x, d.int32s({0})},
                d.like(x, {shape.begin() + 1, shape.end()}));
}

int drawSelect(Draw& d) {
    const Shape shape = d.shape(d.between(1, 4));
    const TensorType type = d.pick({TensorType::Int8, TensorType::UInt8, TensorType::Int16, TensorType::Int32});
    const int a = d.input(shape, type);
    const int b = d.input(d.pick({shape, Shape{shape.back()}, Shape{}}), type);
    const int mask = d.coin() ? condition(d, shape) : d.input({shape.back()}, TensorType::Bool);
    return d.op(OpCode::SelectV2, d.coin() ? std::vector{mask, a, b} : std::vector{mask, b, a}, d.like(a));
}

int drawDivision(Draw& d) {
    const int a = d.input(d.shape(d.between(1, 4)), TensorType::Int32);
    const int b = d.coin() ? d.integers({}, TensorType::Int32, {d.pick({-7, 3, 100})})
                           : d.input(Shape(d.at(a).shape), TensorType::Int32);
    return d.op(OpCode::Div, {a, b}, d.like(a));
}

int drawGather(Draw& d) {
    const Shape shape = d.shape(d.between(1, 4));
    const int axis = d.between(0, countOf(shape) - 1);
    const int batchAxes = d.between(0, std::min(axis, 1));
    const TensorType type = d.anyType();
    const int table = d.coin() ? d.data(shape, type) : d.random(shape, type, d.scales(type));
    Shape picks = d.shape(d.between(1, 2));
    Shape sizes(shape.begin(), shape.begin() + axis);
    sizes.insert(sizes.end(), picks.begin(), picks.end());
    sizes.insert(sizes.end(), shape.begin() + axis + 1, shape.end());
    picks.insert(picks.begin(), shape.begin(), shape.begin() + batchAxes);
    const TensorType indexType = d.pick({TensorType::Int32, TensorType::Int64});
    Shape scores = picks;
    scores.push_back(shape[axis]);
    const int indices = d.coin() ? d.input(picks, indexType)
                                 : d.op(OpCode::ArgMax, {d.data(scores, TensorType::Int8), d.int32s({countOf(picks)})},
                                        d.tensor(picks, indexType), {{"output_type", indexType}});
    const int rows =
        d.op(OpCode::Gather, {table, indices}, d.like(table, sizes), {{"axis", axis}, {"batch_dims", batchAxes}});
    return d.coin() ? rows : d.add(rows, rows);
}

int image(Draw& d) {
    const int x = d.data({1, d.between(9, 40), d.between(9, 40), d.pick({3, 16, 24, 150})}, d.signedType());
    return d.coin() ? x : d.conv(x, d.pick({5, 16, 40, 160}), {1, 1});
}

int drawReversal(Draw& d) {
    const int x = image(d);
    const int y =
        d.op(OpCode::ReverseV2, {x, d.int32s(d.pick<std::vector<int32_t>>({{1}, {2}, {3}, {1, 2}}))}, d.like(x));
    return d.coin() ? y : d.add(y, x);
}

int drawTranspose(Draw& d) {
    const int x = image(d);
    const std::vector<int32_t> order = d.permutation(4);
    Shape shape;
    for (const int axis : order) {
        shape.push_back(d.at(x).shape[axis]);
    }
    return d.op(OpCode::Transpose, {x, d.int32s(order)}, d.like(x, shape));
}

int drawChain(Draw& d) {
    const int x = d.data({1, d.between(2, 24), d.between(2, 24), d.pick({8, 24, 96, 200})}, d.signedType());
    const Shape shape = d.at(x).shape;
    int y = d.coin() ? d.conv(x, shape[3], {1, 1}) : d.depthwise(x);
    for (int links = d.between(1, 5); links > 0; --links) {
        const TensorType type = d.at(x).type;
        const int other = d.coin()   ? d.random({}, type, d.scales(type))
                          : d.coin() ? x
                                     : d.data(d.pick({shape, Shape{shape[3]}, Shape{shape[2], 1}}), type);
        y = d.binary(d.pick({OpCode::Add, OpCode::Sub, OpCode::Mul}), other, y);
    }
    return y;
}

// Few pixels, so that the decoder sets the pace, and sometimes few enough values for a palette.
int drawFastWeights(Draw& d) {
    const int side = d.pick({1, 1, 3});
    const int y = d.conv(d.data({1, d.pick({1, 2}), 2, d.pick({64, 128, 252})}, d.anyType()), d.pick({48, 64, 100}),
                         {side, side});
    model::Tensor& weights = d.at(d.subgraph().operators.back().inputs[1]);
    std::vector<uint8_t> bytes = weights.data.elements<uint8_t>();
    const int mask = d.pick({0xFF, 0xFF, 0x87, 0x11});
    std::ranges::transform(bytes, bytes.begin(),
                           [&](uint8_t byte) { return static_cast<uint8_t>((byte & mask) == 0x80 ? 0 : byte & mask); });
    weights.data = Bytes(std::move(bytes));
    return y;
}

int drawSparseWeights(Draw& d) {
    const int x = d.data({1, 12, 12, d.pick({32, 64, 132})}, d.signedType());
    const int side = d.pick({1, 3});
    const int y = d.conv(x, d.pick({16, 40}), {side, side, d.pick({1, 2})});
    model::Tensor& weights = d.at(d.subgraph().operators.back().inputs[1]);
    std::vector<int8_t> values = weights.data.elements<int8_t>();
    for (size_t first = 0; first < values.size(); first += 4) {
        const int zero = d.between(0, 3);
        values[first + zero] = values[first + (zero + d.between(1, 3)) % 4] = 0;
    }
    weights.data = Bytes::copyOf(values);
    return y;
}

int drawExtreme(Draw& d) {
    Shape shape = d.shape(3, 12);
    const int x = d.data(shape, d.byteType());
    const int axis = d.between(0, 2);
    shape.erase(shape.begin() + axis);
    const OpCode code = d.pick({OpCode::ReduceMin, OpCode::ReduceMax, OpCode::ArgMax});
    if (code != OpCode::ArgMax) {
        return d.op(code, {x, d.int32s({axis})}, d.like(x, shape));
    }
    const TensorType type = d.pick({TensorType::Int32, TensorType::Int64});
    return d.op(code, {x, d.int32s({axis})}, d.tensor(shape, type), {{"output_type", type}});
}

QString commandsOf(const model::Model& source, const compile::Options& options) {
    std::string text;
    for (const compile::TimedCall& call : compile::compile(source, options).calls) {
        text += npu::dump(call.stream);
    }
    return QString::fromStdString(text);
}

compile::Options optionsFor(uint32_t seed) {
    compile::Options options = loweringOptions("ethos-u85-" + std::to_string(128 << seed % 5));
    options.goal = seed % 2 == 0 ? compile::Goal::Size : compile::Goal::Performance;
    if (seed % 3 > 0) {
        options.target.memoryMode = {.name = "Shared", .constantPort = seed % 3 == 1 ? 1 : 0};
    }
    return options;
}

} // namespace

class U85SweepTest : public QObject {
    Q_OBJECT

    // Some model's commands must show each of `features`. CARINA_SWEEP_FOLDER keeps the models for other checkers.
    static void sweep(int (*draw)(Draw&), uint32_t count, QStringList features) {
        for (uint32_t seed = 1; seed <= count; ++seed) {
            Draw builder(seed);
            const model::Model source = builder.finish({draw(builder)});
            if (const QString folder = qEnvironmentVariable("CARINA_SWEEP_FOLDER"); !folder.isEmpty()) {
                writeFile(fmt::format("{}/{}-{}.tflite", folder.toStdString(), QTest::currentTestFunction(), seed),
                          model::writeModel(source).span());
            }
            const compile::Options options = optionsFor(seed);
            const QString fault = inexactness(source, options) + brokenRules(translated(source, options));
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
            const QString commands = features.isEmpty() ? QString() : commandsOf(source, options);
            features.removeIf([&](const QString& feature) { return commands.contains(feature); });
        }
        QCOMPARE(features, QStringList());
    }

private Q_SLOTS:
    void comparisons() { sweep(drawComparison, 60, {"CMP_EQ", "CMP_NE", "CMP_GE", "CMP_GT"}); }
    void logic() { sweep(drawLogic, 30, {"AND", "OR"}); }
    void selections() { sweep(drawSelect, 30, {"AND_NOT"}); }
    void divisions() { sweep(drawDivision, 10, {"DIV"}); }
    void gathers() { sweep(drawGather, 40, {"gathered"}); }
    void reversals() { sweep(drawReversal, 30, {"along H", "along W", "along C"}); }
    void transposes() { sweep(drawTranspose, 40, {"stored as CHW", "stored as HCW"}); }
    void chains() { sweep(drawChain, 40, {"chain0", "chain2"}); }
    void fastWeights() { sweep(drawFastWeights, 30, {"fast decoder"}); }
    void sparseWeights() { sweep(drawSparseWeights, 20, {"2:4 sparse"}); }
    void extremes() { sweep(drawExtreme, 30, {"MIN_POOL", "ARGMAX"}); }

    void eachOptimisationPaysAndCanBeSwitchedOff() {
        using compile::Optimisations;
        for (const auto& [draw, member, feature] :
             {std::tuple(&drawChain, &Optimisations::chains, "chain0"),
              std::tuple(&drawFastWeights, &Optimisations::fastWeights, "fast decoder"),
              std::tuple(&drawSparseWeights, &Optimisations::sparseWeights, "2:4 sparse")}) {
            Draw builder(5);
            const model::Model source = builder.finish({draw(builder)});
            const compile::Options with = optionsFor(5);
            compile::Options without = with;
            without.optimisations.*member = false;
            QVERIFY2(commandsOf(source, with).contains(feature), feature);
            QVERIFY(!commandsOf(source, without).contains(feature));
            QVERIFY(compile::compile(source, with).cycles < compile::compile(source, without).cycles);
        }
    }

    void anOlderNpuNamesWhatItLacks() {
        for (int (*draw)(Draw&) : {drawComparison, drawDivision, drawGather}) {
            Draw builder(1);
            QCOMPARE(brokenRules(translated(builder.finish({draw(builder)}))), "npu-family");
        }
    }
};

CARINA_TEST(U85SweepTest)

} // namespace carina::test

#include "u85_sweep_test.moc"
