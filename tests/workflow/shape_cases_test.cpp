// Exports whose stored shapes are placeholders, from opening the file to verifying the compiled one.

#include "model/builder.h"
#include "model/open_inputs.h"
#include "support/cases.h"
#include "support/test_registry.h"
#include "workflow/choices.h"
#include "workflow/workflow.h"

#include <QTest>

namespace carina::test {
namespace {

using compile::Device;
using model::OpCode;

report::Settings withBudget() {
    report::Settings settings = workflow::chooseTarget({.accelerator = "ethos-u55-128"}).value().settings;
    settings.sramBytes = 1 << 20;
    return settings;
}

QString outputShape(const model::Model& model) {
    return QString::fromStdString(model::shapeText(model.subgraph(0).tensor(model.subgraph(0).outputs[0])));
}

QString verification(const report::Source& source, const report::Build& build) {
    const simulate::Verification result = workflow::verify(source, build.compiled.file).value();
    return result.passed() ? QString() : QString::fromStdString(result.summary.english());
}

} // namespace

class ShapeCasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runsWhollyOnTheNpu_data() {
        QTest::addColumn<QString>("shape");
        QTest::newRow("dilated_conv1d") << "1x16x4";
        QTest::newRow("dilated_conv2d") << "1x8x8x4";
        QTest::newRow("upsampling") << "1x8x8x4";
        QTest::newRow("dense_on_1x1") << "1x6x6x8";
        QTest::newRow("dense_on_sequence") << "1x5x4";
        QTest::newRow("unrolled_rnn") << "1x4";
        QTest::newRow("lstm_open_batch") << "1x6";
        QTest::newRow("time_distributed") << "1x2";
        QTest::newRow("zero_scale_constant") << "1x8";
        QTest::newRow("pad_with_value") << "1x16x16x8";
        QTest::newRow("select") << "1x4x4x4";
        QTest::newRow("transpose_conv_valid") << "1x12x3x8";
    }

    void runsWhollyOnTheNpu() {
        QFETCH(QString, shape);
        const workflow::Opened source = workflow::open(casePath(QTest::currentDataTag())).value();
        const workflow::Built build = workflow::compile(*source, withBudget()).value();
        QCOMPARE(build->usage.cpuOperators, 0);
        QCOMPARE(build->verdict.kind, report::Verdict::Kind::Fits);
        QCOMPARE(outputShape(build->compiled.model), shape);
        QCOMPARE(verification(*source, *build), QString());
    }

    void aDilatedConvolutionIsOneOperation() {
        for (const char* name : {"dilated_conv1d", "dilated_conv2d"}) {
            const workflow::Built build =
                workflow::compile(*workflow::open(casePath(name)).value(), withBudget()).value();
            const std::vector<report::OperatorResult>& operators = build->operators[0];
            QCOMPARE(std::ranges::count_if(operators, [](const auto& result) { return result.cycles > 0; }), 1);
        }
    }

    void reportsKeepTheOperatorsOfTheFile() {
        const workflow::Opened source = workflow::open(casePath("upsampling")).value();
        QCOMPARE(outputShape(*source->stored), "?x?x8x4");
        QCOMPARE(outputShape(*source->model), "1x8x8x4");
        const workflow::Built build = workflow::compile(*source, withBudget()).value();
        const model::Subgraph& stored = source->stored->subgraph(0);
        QCOMPARE(build->compiled.placement.size(), stored.operators.size());
        for (const compile::Placement& placement : build->compiled.placement) {
            const bool computesSizes = stored.output(stored.op(placement.op))->type == model::TensorType::Int32;
            QCOMPARE(placement.device, computesSizes ? Device::None : Device::Npu);
        }
    }

    void aMissingShapeIsWorkedOut() {
        const workflow::Opened source = workflow::open(casePath("missing_shape")).value();
        const model::Subgraph& graph = source->model->subgraph(0);
        QCOMPARE(graph.input(graph.operators.back(), 1)->shape, (model::Shape{2, 8}));
        QCOMPARE(outputShape(workflow::compile(*source, withBudget()).value()->compiled.model), "1x2");
    }

    void anOpenImageSizeIsRefusedUntilItIsGiven() {
        const workflow::Opened open = workflow::open(casePath("any_image_size")).value();
        QCOMPARE(open->findings.at(0).code, "open-shape");
        QCOMPARE(workflow::compile(*open, withBudget()).error().code, "open-shape");
        QCOMPARE(workflow::sweep(*open, withBudget()).error().code, "open-shape");

        const workflow::Opened sized = workflow::withInputShapes(*open, {model::parseInputShape("2x24x32x3")}).value();
        const workflow::Built build = workflow::compile(*sized, withBudget()).value();
        QCOMPARE(outputShape(build->compiled.model), "2x24x32x4");
        QCOMPARE(verification(*open, *build), QString());
    }

    void aSizeThatDependsOnTheDataNeverFits() {
        model::GraphBuilder b;
        const int x = b.conv(b.input({1, 4, 4, 8}), 8);
        const int y =
            b.op(OpCode::ResizeNearestNeighbor, {x, b.input({2}, model::TensorType::Int32)}, b.like(x, {1, 1, 1, 8}));
        b.at(y).shapeSignature = {1, -1, -1, 8};
        const workflow::Built build =
            workflow::compile(*workflow::openModel(b.finish({y}), "resize").value(), withBudget()).value();
        QCOMPARE(build->verdict.kind, report::Verdict::Kind::CannotRun);
        QVERIFY(build->verdict.headline.english().find("RESIZE_NEAREST_NEIGHBOR") != std::string::npos);
    }
};

CARINA_TEST(ShapeCasesTest)

} // namespace carina::test

#include "shape_cases_test.moc"
