#include "npu/fixtures.h"
#include "npu/legality.h"
#include "npu/u55/precedent.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using namespace carina::npu;
using namespace carina::npu::u55;
using namespace carina::test;

namespace {

using Change = void (*)(Operation&);

// What is without precedent in a plain operation after a change. The operation as it was must have one.
QString after(OpKind kind, Kernel kernel, Change change) {
    Operation op = operation(kind, {4, 4, kind == OpKind::ReduceSum ? 1 : 8}, 0, 65536, kernel, 8);
    if (settingWithoutPrecedent(op)) {
        return "refused before the change";
    }
    change(op);
    return QString::fromStdString(settingWithoutPrecedent(op).value_or(Text()).english());
}

void addSeam(Operation& op) {
    op.ifm.height0 = op.ifm.height1 = 2;
}

} // namespace

class PrecedentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typesAndZeroPoints() {
        const Change fromInt16ToInt32 = [](Operation& op) {
            op.arithmetic.ifm.type = ElementType::Int16;
            op.arithmetic.ofm.type = ElementType::Int32;
            op.ifm.strideX = op.ofm.strideX = op.ifm.strideY = op.ofm.strideY = 256;
        };
        QCOMPARE(after(OpKind::AveragePool, {}, fromInt16ToInt32), "AVERAGE_POOL from int16 to int32");
        QCOMPARE(after(OpKind::Depthwise, {}, fromInt16ToInt32), "");
        const Change offset = [](Operation& op) { op.arithmetic.ifm.zeroPoint = -128; };
        QCOMPARE(after(OpKind::AveragePool, {2, 2}, offset), "an average over a window with a zero point");
        QCOMPARE(after(OpKind::AveragePool, {}, offset), "");
        const Change asForTosa = [](Operation& op) {
            op.arithmetic.ifm.zeroPoint = -128;
            op.arithmetic.rounding = Rounding::Natural;
        };
        QCOMPARE(after(OpKind::AveragePool, {2, 2}, asForTosa), "");
    }

    void kernels() {
        const Change upscale = [](Operation& op) { op.arithmetic.upscale = Upscale::Nearest; };
        QCOMPARE(after(OpKind::MaxPool, {}, upscale), "MAX_POOL with upscaling");
        QCOMPARE(after(OpKind::AveragePool, {}, upscale), "");
        const Change pad = [](Operation& op) { op.padding.left = 1; };
        QCOMPARE(after(OpKind::Convolution, {1, 65}, pad), "CONV with a window of 1x65");
        QCOMPARE(after(OpKind::Convolution, {1, 64}, pad), "");
        const Change dilate = [](Operation& op) { op.arithmetic.kernel.dilationY = 2; };
        QCOMPARE(after(OpKind::Depthwise, {3, 3, 2, 2}, dilate), "dilation with a stride or a tall window");
        QCOMPARE(after(OpKind::Convolution, {5, 5}, dilate), "dilation with a stride or a tall window");
        QCOMPARE(after(OpKind::Depthwise, {5, 5}, dilate), "");
    }

    void operandsAndRounding() {
        QCOMPARE(after(OpKind::Sub, {}, [](Operation& op) { op.arithmetic.second.reversed = true; }), "");
        QCOMPARE(after(OpKind::Sub, {},
                       [](Operation& op) {
                           op.arithmetic.second.reversed = true;
                           op.arithmetic.operandScaling.bMultiplier = 3;
                       }),
                 "SUB with these operands reversed");
        QCOMPARE(after(OpKind::AveragePool, {},
                       [](Operation& op) {
                           op.arithmetic.activation.function = Activation::Function::Tanh;
                           op.arithmetic.rounding = Rounding::Natural;
                       }),
                 "AVERAGE_POOL with this rounding");
        const Change lengthen = [](Operation& op) { op.arithmetic.ofmScale = Scale{1U << 31, 31}; };
        QCOMPARE(after(OpKind::Add, {}, lengthen), "ADD with a multiplier of 32 bits");
        QCOMPARE(after(OpKind::AveragePool, {}, lengthen), "");
        const Change widen = [](Operation& op) {
            op.arithmetic.ofm.type = ElementType::Int32;
            op.arithmetic.ofmScale = Scale{3, 1};
        };
        QCOMPARE(after(OpKind::Mul, {}, widen), "MUL of 32-bit values with a multiplier");
    }

    void seamsAndStrides() {
        QCOMPARE(after(OpKind::MaxPool, {2, 2, 2, 2}, addSeam), "");
        QCOMPARE(after(OpKind::AveragePool, {2, 2, 2, 2}, addSeam), "AVERAGE_POOL across the seam of a rolling buffer");
        QCOMPARE(after(OpKind::ReduceSum, {}, addSeam), "REDUCE_SUM across the seam of a rolling buffer");
        QCOMPARE(after(OpKind::Add, {}, [](Operation& op) { op.ifm.strideY *= -1; }), "");
        QCOMPARE(after(OpKind::Add, {}, [](Operation& op) { op.ifm.strideY = op.ifm.strideX = 0; }), "");
        for (const Change change : std::initializer_list<Change>{
                 [](Operation& op) { op.ifm2.strideY *= -1; },
                 [](Operation& op) { op.ifm.strideY = op.ifm.strideX = -64; },
                 [](Operation& op) { op.ofm.strideY = op.ofm.strideX = -64; },
                 [](Operation& op) { op.ifm = {.height0 = 2, .strideY = 64, .strideX = 4}; },
             }) {
            QCOMPARE(after(OpKind::Add, {}, change), "ADD with these strides");
        }
    }

    void bindsOnlyOwnOutput() {
        Operation op = operation(OpKind::MaxPool, {4, 4, 8}, 0, 1024);
        op.arithmetic.upscale = Upscale::Nearest;
        const Stream stream{withBlock(op, {})};
        const std::vector<int64_t> regions(2, 4096);
        QCOMPARE(codesOf(checkStream(stream, {}, regions)), "");
        QCOMPARE(codesOf(checkStream(stream, {}, regions, Standard::Own)), "unproven-setting");
    }
};

CARINA_TEST(PrecedentTest)
#include "precedent_test.moc"
