#include "compile/lower_fixture.h"
#include "interpret/interpreter.h"
#include "model/archive.h"
#include "model/npy.h"
#include "model/tosa/operators.h"
#include "support/cases.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;

namespace {

using model::TensorType;
using model::Tosa;

constexpr std::array kOneOfEachFamily{"ethos-u55-128", "ethos-u65-256", "ethos-u85-256"};

model::Model graphNamed(const QString& name) {
    return model::readModelFile(test::casePath(name.toStdString() + ".tosa"));
}

compile::Options rawOptions(std::string_view accelerator, compile::Goal goal = compile::Goal::Performance) {
    compile::Options options = test::loweringOptions(accelerator);
    options.writesRaw = true;
    options.goal = goal;
    return options;
}

QString refusalOf(const model::Model& source, const compile::Options& options) {
    try {
        compile::compile(source, options);
        return {};
    } catch (const Failure& failure) {
        return QString::fromStdString(failure.diagnostic().message.english() + failure.diagnostic().remedy.english());
    }
}

model::Model finishTosa(model::GraphBuilder& b, int output) {
    model::Model source = b.finish({output});
    source.format = model::Format::Tosa;
    for (model::Tensor& tensor : source.subgraph(0).tensors) {
        tensor.quantization = {};
    }
    return source;
}

// `pads` are for the top, the bottom, the left and the right.
model::Model transposedConvolution(int stride, const std::vector<int64_t>& pads) {
    model::GraphBuilder b;
    const auto size = [&](size_t axis) {
        return static_cast<int>(3 * stride + 3 + pads[2 * axis] + pads[2 * axis + 1]);
    };
    const std::vector<int> inputs{b.input({1, 4, 4, 2}), b.random({2, 3, 3, 2}),
                                  b.integers({2}, TensorType::Int32, {1000, -77}),
                                  b.integers({1}, TensorType::Int8, {5}), b.integers({1}, TensorType::Int8, {0})};
    return finishTosa(b,
                      b.op(codeOf(Tosa::TransposeConv2D), inputs, b.tensor({1, size(0), size(1), 2}, TensorType::Int32),
                           {{"out_pad", pads}, {"stride", std::vector<int64_t>{stride, stride}}}));
}

// The index is a constant only once the IDENTITY is folded.
model::Model scatterTo(int64_t row) {
    model::GraphBuilder b;
    const int stored = b.integers({1, 1}, TensorType::Int32, {row});
    const int index = b.op(codeOf(Tosa::Identity), {stored}, b.like(stored));
    const int values = b.input({1, 4, 2});
    return finishTosa(b, b.op(codeOf(Tosa::Scatter), {values, index, b.input({1, 1, 2})}, b.like(values)));
}

// From 32 bits, with DOUBLE_ROUND.
int rescaled(model::GraphBuilder& b, int input, TensorType type, int64_t multiplier, int shift) {
    const auto scalar = [&](TensorType of, int64_t value) { return b.integers({1}, of, {value}); };
    const std::vector<int> inputs{input, scalar(TensorType::Int32, multiplier), scalar(TensorType::Int8, shift),
                                  scalar(TensorType::Int32, 0), scalar(type, 0)};
    return b.op(codeOf(Tosa::Rescale), inputs, b.tensor(b.at(input).shape, type),
                {{"scale32", true}, {"rounding_mode", model::TosaRounding::Double}});
}

model::Model rescaledWideProduct(TensorType type) {
    model::GraphBuilder b;
    const std::vector<int> inputs{b.input({8}, type), b.input({8}, type), b.integers({1}, TensorType::Int8, {0})};
    const int product = b.op(codeOf(Tosa::Mul), inputs, b.tensor({8}, TensorType::Int32));
    return finishTosa(b, rescaled(b, product, TensorType::Int32, 1'480'551'290, 32));
}

model::Model rescaledResize(int shift) {
    model::GraphBuilder b;
    const int zeros = b.integers({2}, TensorType::Int64, {0, 0});
    const std::vector<int> inputs{b.input({1, 4, 4, 3}), b.integers({4}, TensorType::Int64, {2, 1, 2, 1}), zeros,
                                  zeros};
    const int sums = b.op(codeOf(Tosa::Resize), inputs, b.tensor({1, 7, 7, 3}, TensorType::Int32),
                          {{"mode", model::TosaResize::Bilinear}});
    return finishTosa(b, rescaled(b, sums, TensorType::Int8, 1 << 30, shift));
}

// The constant is so large that the sums pass 32 bits.
model::Model wideMatrixProduct(int length, TensorType type, int shift) {
    model::GraphBuilder b;
    const auto scalar = [&](TensorType of, int64_t value) { return b.integers({1}, of, {value}); };
    const int right =
        b.integers({1, length, 1}, TensorType::Int16, std::vector<int64_t>(static_cast<size_t>(length), 32001));
    const int zero = scalar(TensorType::Int16, 0);
    const int sums = b.op(codeOf(Tosa::MatMul), {b.input({1, 64, length}, TensorType::Int16), right, zero, zero},
                          b.tensor({1, 64, 1}, TensorType::Int48));
    const std::vector<int> inputs{sums, scalar(TensorType::Int16, 30001), scalar(TensorType::Int8, shift),
                                  scalar(TensorType::Int48, 0), scalar(type, 0)};
    return finishTosa(b, b.op(codeOf(Tosa::Rescale), inputs, b.tensor({1, 64, 1}, type),
                              {{"rounding_mode", model::TosaRounding::Single}}));
}

} // namespace

class TosaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void kernelsGiveWhatArmsModelGave_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"layers", "arithmetic", "logic"}) {
            QTest::newRow(name) << name;
        }
    }

    void kernelsGiveWhatArmsModelGave() {
        QFETCH(QString, name);
        const model::Model source = graphNamed(name);
        const Bytes archive = model::loadFile(test::casePath(name.toStdString() + ".npz"));
        std::vector<Bytes> recorded;
        for (size_t index = 0; index < model::listArchive(archive).size(); ++index) {
            recorded.push_back(model::readNpy(model::readArchiveMember(archive, index)).data);
        }
        const size_t inputs = source.subgraph(0).inputs.size();
        const Job job;
        const std::vector<Bytes> outputs =
            interpret::Interpreter(source, job).run(0, std::span(recorded).first(inputs));
        QCOMPARE(inputs + outputs.size(), recorded.size());
        for (size_t index = 0; index < outputs.size(); ++index) {
            QVERIFY2(outputs[index].text() == recorded[inputs + index].text(), qPrintable(QString::number(index)));
        }
    }

    void everyFamilyIsExact() {
        for (const char* accelerator : {"ethos-u55-32", "ethos-u65-512", "ethos-u85-256"}) {
            QCOMPARE(test::inexactness(graphNamed("layers"), rawOptions(accelerator, compile::Goal::Size)), "");
            QCOMPARE(test::inexactness(graphNamed("arithmetic"), rawOptions(accelerator)), "");
        }
        QCOMPARE(test::inexactness(graphNamed("logic"), rawOptions("ethos-u85-1024")), "");
    }

    void everyOutPadIsExact() {
        for (const char* accelerator : kOneOfEachFamily) {
            for (int stride = 1; stride <= 3; ++stride) {
                for (int64_t pad = -2; pad <= stride + 1; ++pad) {
                    for (const std::vector<int64_t>& pads : std::vector<std::vector<int64_t>>{
                             {pad, 0, 0, 0}, {0, pad, 0, 0}, {0, 0, pad, 0}, {0, 0, 0, pad}, {pad, pad, pad, pad}}) {
                        QCOMPARE(test::inexactness(transposedConvolution(stride, pads), rawOptions(accelerator)), "");
                    }
                }
            }
        }
    }

    void foldedIndicesOutOfRangeAreRefused() {
        for (const char* accelerator : kOneOfEachFamily) {
            QCOMPARE(test::inexactness(scatterTo(3), rawOptions(accelerator)), "");
            for (const int64_t row : {-1, 4, 100'000'000}) {
                const QString refusal = refusalOf(scatterTo(row), rawOptions(accelerator));
                QVERIFY2(refusal.contains("SCATTER #1"), qPrintable(refusal));
            }
        }
    }

    // The simulator would apply such a multiplier, but the hardware is only known to shift.
    void aProductInto32BitsHasNoMultiplier() {
        for (const char* accelerator : kOneOfEachFamily) {
            for (const TensorType type : {TensorType::Int8, TensorType::Int16}) {
                const model::Model source = rescaledWideProduct(type);
                QCOMPARE(test::inexactness(source, rawOptions(accelerator)), "");
                const test::Translated lowered = test::translated(source, rawOptions(accelerator));
                for (const compile::Step& step : lowered.steps) {
                    QCOMPARE(std::get<compile::Pass>(step.work).arithmetic.ofmScale.value_or(Scale{}).multiplier, 1U);
                }
            }
        }
    }

    void aResizeKeepsDoubleRounding() {
        for (const int shift : {31, 32, 33, 38}) {
            QCOMPARE(test::inexactness(rescaledResize(shift), rawOptions("ethos-u85-256")), "");
        }
    }

    void longMultiplicationIsExactOrRefused() {
        const compile::Options options = rawOptions("ethos-u55-128");
        for (const int shift : {16, 17, 31, 32}) {
            QCOMPARE(test::inexactness(wideMatrixProduct(2, TensorType::Int32, shift), options), "");
        }
        for (const int shift : {31, 40, 48, 49, 51, 62}) {
            QCOMPARE(test::inexactness(wideMatrixProduct(200, TensorType::Int16, shift), options), "");
        }
        QVERIFY(refusalOf(wideMatrixProduct(200, TensorType::Int32, 31), options).contains("MATMUL #0"));
    }

    void whatTheNpuLacksIsAnErrorWithItsRemedy() {
        const QString refusal = refusalOf(graphNamed("logic"), rawOptions("ethos-u55-128"));
        QVERIFY2(refusal.contains("BITWISE_AND #0") && refusal.contains("U85"), qPrintable(refusal));
    }

    void rescalesAndTransposesLeaveNoWideMap() {
        const test::Translated part = test::translated(graphNamed("mixed_part"), rawOptions("ethos-u85-256"));
        for (const compile::Step& step : part.steps) {
            QCOMPARE(std::get<compile::Pass>(step.work).arithmetic.ofm.type, ElementType::Int8);
        }
        QVERIFY(part.steps.size() <= 2);
    }

    void withACacheOnlyTheEdgesTakeScratch() {
        model::GraphBuilder b;
        const model::Model source = b.finish({b.conv(b.conv(b.conv(b.input({1, 32, 32, 1}), 64), 64), 1)});
        for (const compile::Goal goal : {compile::Goal::Performance, compile::Goal::Size}) {
            const compile::Options options = rawOptions("ethos-u65-256", goal);
            QVERIFY(options.target.hasFastScratch());
            QVERIFY(compile::compile(source, options).arenaBytes <= 2 * 32 * 32);
        }
    }

    void patchesAreOneProduct() {
        model::GraphBuilder b;
        const model::Model source =
            b.finish({b.conv(b.input({1, 64, 64, 3}), 32, {16, 16, 16, model::Padding::Valid})});
        QCOMPARE(test::inexactness(source), "");
        const auto multiplies = [](const compile::Step& step) {
            return std::get<compile::Pass>(step.work).arithmetic.kind == npu::OpKind::Convolution;
        };
        QCOMPARE(std::ranges::count_if(test::translated(source).steps, multiplies), 1);
    }

    void theRawFormatHasNoCpu() {
        model::GraphBuilder b;
        const model::Model source = b.finish({b.dequantize(b.conv(b.input({1, 8, 8, 3}), 8))});
        const QString refusal = refusalOf(source, rawOptions("ethos-u55-128"));
        QVERIFY2(refusal.contains("DEQUANTIZE #1"), qPrintable(refusal));
    }
};

CARINA_TEST(TosaTest)
#include "tosa_test.moc"
