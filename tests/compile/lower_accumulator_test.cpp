#include "compile/lower_fixture.h"
#include "support/cases.h"
#include "support/test_registry.h"

namespace carina::test {

class LowerAccumulatorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void poolsSixteenBitsWithThirtyTwo() {
        model::GraphBuilder b;
        const int x = b.input({1, 256, 256, 2}, model::TensorType::Int16);
        const model::Model source =
            b.finish({b.mean(x, {1, 2}), b.pool(model::OpCode::AveragePool2D, x, {128, 128, 128})});
        int averages = 0;
        for (const compile::Step& step : test::translated(source, loweringOptions()).steps) {
            const npu::Arithmetic& arithmetic = std::get<compile::Pass>(step.work).arithmetic;
            averages += arithmetic.kind == npu::OpKind::AveragePool ? 1 : 0;
            QCOMPARE(arithmetic.accumulator, npu::Accumulator::Int32);
        }
        QCOMPARE(averages, 5);
        QCOMPARE(inexactness(source), QString());
    }

    void leavesAFloatSumThatNoMultiplierMatches() {
        // For the first, TFLite gives -1 where every input is the zero point.
        for (const float scale : {931.8142F, 1e-20F}) {
            model::GraphBuilder b;
            const int y =
                b.mean(b.input({1, 100}, model::TensorType::Int8, model::Quantization::perTensor(scale, 127)), {1});
            b.subgraph().operators.back().code = model::OpCode::Sum;
            b.at(y).quantization = model::Quantization::perTensor(1);
            QCOMPARE(brokenRules(test::translated(b.finish({y}))), "sum-rounding");
        }
    }

    void verifyRefusesAFileThatPoolsWithFortyBits() {
        const Bytes file = model::loadFile(casePath("big_average16_40bit"));
        const simulate::Verification result = simulate::verify(model::readModelFile(casePath("big_average16")),
                                                               model::readModel(file), file.span(), {.inferences = 1});
        QCOMPARE(result.outcome, simulate::Outcome::Illegal);
        QVERIFY(result.summary.english().find("40-bit accumulators") != std::string::npos);
    }
};

CARINA_TEST(LowerAccumulatorTest)

} // namespace carina::test

#include "lower_accumulator_test.moc"
