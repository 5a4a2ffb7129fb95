#include "base/files.h"
#include "base/parallel.h"
#include "model/builder.h"
#include "model/npy.h"
#include "model/values.h"
#include "model/writer.h"
#include "quantize/quantize.h"
#include "support/must.h"
#include "support/test_registry.h"
#include "workflow/choices.h"
#include "workflow/data.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace carina;
using model::Activation;
using model::GraphBuilder;
using model::OpCode;
using model::TensorType;
using test::must;

namespace {

constexpr auto kFloat = TensorType::Float32;

model::Model chain() {
    GraphBuilder b;
    int x = b.input({1, 8, 8, 4}, kFloat);
    for (int layer = 0; layer < 4; ++layer) {
        x = b.conv(x, 8, {.activation = Activation::Relu});
    }
    return b.finish({b.conv(x, 8)});
}

// What is folded, fused, replaced, shared and joined.
model::Model medley() {
    GraphBuilder b;
    const int input = b.input({1, 8, 8, 4}, kFloat);
    int x = b.conv(input, 8);
    x = b.op(OpCode::Relu, {x}, b.like(x));
    const int once = b.conv(x, 8, {.activation = Activation::Relu6});
    model::Operator again = b.subgraph().operators.back();
    again.inputs[0] = once;
    again.outputs[0] = b.like(once);
    b.subgraph().operators.push_back(again);
    x = b.add(b.depthwise(again.outputs[0]), b.pad(b.conv(input, 4), {0, 0, 0, 0, 0, 0, 0, 4}));
    const int gate = b.op(OpCode::Logistic, {x}, b.like(x));
    x = b.concatenate({b.op(OpCode::Neg, {x}, b.like(x)), gate, b.op(OpCode::Square, {gate}, b.like(x))}, 3);
    x = b.pool(OpCode::MaxPool2D, b.conv(x, 8), {.stride = 2});
    x = b.pool(OpCode::AveragePool2D, x, {.kernelHeight = 4, .kernelWidth = 4, .padding = model::Padding::Valid});
    const int shape = b.op(OpCode::Shape, {x}, b.tensor({4}, TensorType::Int32), {{"out_type", 2}});
    x = b.op(OpCode::Reshape, {x, shape}, b.like(x));
    return b.finish({b.fullyConnected(b.reshape(x, {1, 8}), 5), gate});
}

bool warns(const workflow::Quantized& quantized, const std::string& code) {
    return std::ranges::count(quantized.warnings, code, &Diagnostic::code) > 0;
}

} // namespace

class QuantizeTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    workflow::Opened floats_;
    workflow::Data data_;

    void open(const model::Model& model) {
        floats_ = must(workflow::openModel(model, "net"));
        model::Tensor array = model.subgraph(0).tensor(model.subgraph(0).inputs[0]);
        array.shape[0] = 48;
        std::mt19937 random(3);
        std::vector<float> values(array.elementCount());
        std::ranges::generate(values, [&] { return static_cast<float>(random() % 2001) / 1000 - 1; });
        array.data = Bytes::copyOf(values);
        const std::filesystem::path path = folder_.filePath("data.npy").toStdString();
        writeFile(path, model::writeNpy(array).span());
        data_ = must(workflow::openData(*floats_, {path}));
    }

    workflow::Quantized quantized(double int16Share = 0) {
        return must(workflow::quantize(*floats_, *data_, {int16Share, true}));
    }

    static void verifyOnNpu(const report::Source& source) {
        const workflow::Built built = must(workflow::compile(source, must(workflow::chooseTarget({})).settings));
        QCOMPARE(built->usage.cpuOperators, 0);
        QVERIFY(must(workflow::verify(source, built->compiled.file)).passed());
        QVERIFY(built->compiled.model.findMetadata("carina_equalization") == nullptr);
    }

private Q_SLOTS:
    void aMedleyKeepsItsFunctionAndRunsOnTheNpu() {
        open(medley());
        const workflow::Quantized narrow = quantized();
        QVERIFY2(narrow.accuracy->sqnrDb > 28, qPrintable(QString::number(narrow.accuracy->sqnrDb)));
        QCOMPARE(narrow.accuracy->samples, 12);
        QCOMPARE(narrow.int16Share, 0);
        QVERIFY(narrow.warnings.empty() && !narrow.accuracy->isPoor());
        QCOMPARE(std::ssize(narrow.accuracy->operators), narrow.source->model->subgraph(0).operatorCount());
        verifyOnNpu(*narrow.source);

        const workflow::Quantized wide = quantized(1);
        QVERIFY(wide.accuracy->sqnrDb > narrow.accuracy->sqnrDb + 3);
        verifyOnNpu(*wide.source);
        const workflow::Quantized mixed = quantized(0.4);
        QVERIFY(mixed.int16Share > 0 && mixed.int16Share <= 0.4);
        verifyOnNpu(*mixed.source);
    }

    void theResultDoesNotDependOnThreads() {
        open(medley());
        setThreadCount(1);
        const Bytes alone = quantized(0.4).source->file;
        setThreadCount(3);
        QVERIFY(quantized(0.4).source->file == alone);
        setThreadCount(0);
    }

    void aPlantedFaultIsBlamed_data() {
        QTest::addColumn<int>("guilty");
        QTest::addColumn<QString>("cause");
        for (const int op : {0, 2, 3}) {
            for (const char* cause : {"outlier", "too narrow", "from its weights", "wrong bias"}) {
                QTest::addRow("%s at %d", cause, op) << op << cause;
            }
        }
    }

    void aPlantedFaultIsBlamed() {
        QFETCH(int, guilty);
        QFETCH(QString, cause);
        open(chain());
        model::Model spoilt = *quantized().source->model;
        model::Subgraph& graph = spoilt.subgraph(0);
        const model::Operator& op = graph.op(guilty);
        const auto change = [&](int tensor, auto how) {
            std::vector<int64_t> values = model::integerValues(graph.tensor(tensor));
            std::ranges::transform(values, values.begin(), how);
            graph.tensor(tensor).data = model::packIntegers(values, graph.tensor(tensor).type);
        };
        if (cause == "from its weights") {
            change(op.inputs[1], [](int64_t weight) { return weight / 48 * 48; });
        } else if (cause == "wrong bias") {
            change(op.inputs[2], [](int64_t bias) { return bias + 6000; });
        } else {
            // As a quantizer would have made the next layer for that range.
            const float factor = cause == "outlier" ? 30 : 0.25;
            graph.tensor(op.outputs[0]).quantization.scale[0] *= factor;
            const int bias = graph.op(guilty + 1).inputs[2];
            change(bias, [&](int64_t value) { return std::llround(static_cast<float>(value) / factor); });
            std::ranges::for_each(graph.tensor(bias).quantization.scale, [&](float& scale) { scale *= factor; });
        }
        const auto accuracy = must(workflow::accuracy(*floats_, *must(workflow::openModel(spoilt, "spoilt")), *data_));
        QCOMPARE(accuracy->worst().op, guilty);
        const QString found = QString::fromStdString(accuracy->worst().cause.english());
        QVERIFY2(found.contains(cause), qPrintable(found));
    }

    void boxesAndScoresShareNoInt8Scale() {
        GraphBuilder b;
        const int x = b.conv(b.input({1, 4, 4, 4}, kFloat), 4);
        const int pixels = b.constant({1}, kFloat, Bytes::copyOf(std::vector<float>{320}));
        open(b.finish({b.concatenate({b.binary(OpCode::Mul, x, pixels), b.op(OpCode::Logistic, {x}, b.like(x))}, 3)}));
        const workflow::Quantized result = quantized();
        const model::Subgraph& graph = result.source->model->subgraph(0);
        QVERIFY(warns(result, "mixed-output"));
        QVERIFY(graph.tensor(graph.outputs[0]).quantization.scaleAt() < 0.1);
        verifyOnNpu(*result.source);
    }

    void anOperatorWithoutAKernelIsNamed() {
        GraphBuilder b;
        const int x = b.conv(b.input({1, 4, 4, 4}, kFloat), 4);
        const int last = b.custom("Mystery", {x}, b.like(x));
        open(GraphBuilder(b).finish({last}));
        QVERIFY(warns(quantized(), "stays-float"));

        open(b.finish({b.conv(last, 4)}));
        for (const Diagnostic& error :
             {workflow::quantize(*floats_, *data_, {}).error(), workflow::run(*floats_, *data_).error()}) {
            QCOMPARE(error.code, "no-kernel");
            QVERIFY(error.message.english().find("Mystery") != std::string::npos);
        }
    }

    void quantizingCanBeCancelled() {
        open(chain());
        std::stop_source stop;
        const Job job{stop.get_token(), [&](const Text&, double) { stop.request_stop(); }};
        QCOMPARE(workflow::quantize(*floats_, *data_, {}, job).error().code, "cancelled");
    }

    void thePreviewIsCloseToTheRealThing() {
        open(chain());
        const report::Settings settings = must(workflow::chooseTarget({.board = "himax-we2"})).settings;
        const report::Usage preview = workflow::preview(*floats_, settings)->usage;
        const workflow::Opened real = quantized().source;
        const report::Usage usage = must(workflow::compile(*real, settings))->usage;
        for (const auto figure : {&report::Usage::sramBytes, &report::Usage::flashBytes, &report::Usage::npuCycles}) {
            QVERIFY(std::abs(preview.*figure - usage.*figure) < usage.*figure / 5);
        }
        QVERIFY(workflow::preview(*real, settings) == nullptr);
    }
};

CARINA_TEST(QuantizeTest)
#include "quantize_test.moc"
