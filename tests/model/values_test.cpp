#include "model/builder.h"
#include "model/npy.h"
#include "model/values.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using namespace carina::model;
using namespace std::string_literals;

namespace {

using Reals = std::vector<double>;

Tensor tensorOf(TensorType type, Shape shape, std::vector<std::uint8_t> data) {
    return {.type = type, .shape = std::move(shape), .data = Bytes(std::move(data))};
}

SparseDimension csr(std::vector<int> segments, std::vector<int> indices) {
    using Width = SparseIndices::Width;
    return {SparseDimension::Layout::Csr, 0, {Width::Int32, std::move(segments)}, {Width::Int32, std::move(indices)}};
}

Bytes npyFile(const std::string& header, const std::string& data) {
    return Bytes::copyOf("\x93NUMPY\x01\0"s + static_cast<char>(header.size()) + '\0' + header + data);
}

} // namespace

class ValuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMisspeltOptionFails() {
        const model::Options options = model::Options::of(model::OpCode::Conv2D, {{"stride_w", 2}});
        QCOMPARE(options.integer("stride_w"), 2);
        QCOMPARE(options.integer("axis"), 0);
        QVERIFY(!test::failureCode([&] { (void)options.integer("stride_x"); }).isEmpty());
    }

    void typesHaveTheirTrueSizes() {
        QCOMPARE(storageBytes(TensorType::Int2, 5), 2);
        QCOMPARE(storageBytes(TensorType::UInt4, 5), 3);
        QCOMPARE(storageBytes(TensorType::BFloat16, 5), 10);
        QCOMPARE(storageBytes(TensorType::Complex128, 5), 80);
        QCOMPARE(storageBytes(TensorType::GgmlQ4v0, 64), 36);
        QCOMPARE(storageBytes(TensorType::GgmlQ8v0, 64), 68);
        QVERIFY(!storageBytes(TensorType::String, 5));
        QVERIFY(!storageBytes(TensorType::Int64, INT64_MAX / 4));
        QVERIFY(!countElements(Shape(3, INT32_MAX)));
        QVERIFY(!countElements(Shape{2, -1}));
        QCOMPARE(countElements(Shape()), 1);
        QCOMPARE(integerRange(TensorType::Int4).min, -8);
        QCOMPARE(integerRange(TensorType::UInt32).max, UINT32_MAX);
    }

    void packedIntegersStartAtTheLowBits() {
        QCOMPARE(storedValues(tensorOf(TensorType::Int4, {3}, {0x8F, 0x07})), (Reals{-1, -8, 7}));
        QCOMPARE(storedValues(tensorOf(TensorType::UInt4, {2}, {0x8F})), (Reals{15, 8}));
        QCOMPARE(storedValues(tensorOf(TensorType::Int2, {4}, {0b11'10'01'00})), (Reals{0, 1, -2, -1}));
        QCOMPARE(packIntegers(std::vector<std::int64_t>{-1, -8, 7}, TensorType::Int4).text(), "\x8f\x07");
        QVERIFY(!hasNumericValues(tensorOf(TensorType::Int4, {3}, {0x8F})));
    }

    void smallFloats() {
        QCOMPARE(storedValues(tensorOf(TensorType::Float16, {4}, {0x00, 0xC0, 0xFF, 0x7B, 0x01, 0x00, 0x00, 0x7C})),
                 (Reals{-2, 65504, std::ldexp(1, -24), INFINITY}));
        QCOMPARE(storedValues(tensorOf(TensorType::BFloat16, {1}, {0x49, 0x40})), Reals{3.140625});
        QCOMPARE(storedValues(tensorOf(TensorType::Float8E4M3Fn, {2}, {0x7E, 0xB8})), (Reals{448, -1}));
        QVERIFY(std::isnan(storedValues(tensorOf(TensorType::Float8E4M3Fn, {1}, {0x7F}))[0]));
        QCOMPARE(storedValues(tensorOf(TensorType::Float8E5M2, {1}, {0x7B})), Reals{57344});
        QCOMPARE(storedValues(tensorOf(TensorType::MxFp4, {2}, {0x97})), (Reals{6, -0.5}));
    }

    void ggmlBlocksHoldTheirScale() {
        std::vector<std::uint8_t> block(18, 0x88);
        block[0] = 0x00; // 0.5
        block[1] = 0x38;
        block[2] = 0xF0;
        const Reals values = storedValues(tensorOf(TensorType::GgmlQ4v0, {32}, block));
        QCOMPARE((Reals{values[0], values[1], values[16]}), (Reals{-4, 0, 3.5}));
    }

    void dequantizing() {
        GraphBuilder b;
        const int rows = b.integers({2, 2}, TensorType::Int8, {1, 2, 3, 4}, Quantization::perChannel({1, 10}, 0));
        const int columns = b.integers({2, 2}, TensorType::Int8, {1, 2, 3, 4}, Quantization::perChannel({1, 10}, 1));
        const int shifted = b.integers({2}, TensorType::UInt8, {0, 200}, Quantization::perTensor(0.5, 100));
        const int scales = b.constant({2, 2}, TensorType::Float32, Bytes::copyOf(std::vector<float>{1, 2, 3, 4}));
        const int blocks = b.integers({2, 4}, TensorType::Int4, {1, 1, 1, -1, 1, 1, 1, 2});
        b.at(blocks).quantization.details = {QuantizationDetails::Kind::Blockwise, {}, scales, kAbsent, 2};
        QCOMPARE(realValues(b.subgraph(), b.at(rows)), (Reals{1, 2, 30, 40}));
        QCOMPARE(realValues(b.subgraph(), b.at(columns), 3), (Reals{1, 20, 3}));
        QCOMPARE(realValues(b.subgraph(), b.at(shifted)), (Reals{-50, 50}));
        QCOMPARE(realValues(b.subgraph(), b.at(blocks)), (Reals{1, 1, 2, -2, 3, 3, 4, 8}));
        b.at(blocks).quantization.details->blockSize = 1;
        QCOMPARE(test::failureCode([&] { realValues(b.subgraph(), b.at(blocks)); }), "no-values");
    }

    void sparseTensorsExpand() {
        Tensor rows = tensorOf(TensorType::Int8, {3, 3}, {6, 9, 8});
        rows.sparsity = {{0, 1}, {}, {{.denseSize = 3}, csr({0, 2, 2, 3}, {0, 2, 1})}};
        QCOMPARE(storedValues(rows), (Reals{6, 0, 9, 0, 0, 0, 0, 8, 0}));
        rows.sparsity->traversalOrder = {1, 0};
        QCOMPARE(storedValues(rows), (Reals{6, 0, 0, 0, 0, 8, 9, 0, 0}));

        Tensor blocks = tensorOf(TensorType::Int4, {2, 4}, {0x21, 0x43});
        blocks.sparsity = {{0, 1, 2}, {1}, {{.denseSize = 2}, csr({0, 1, 2}, {1, 0}), {.denseSize = 2}}};
        QCOMPARE(storedValues(blocks), (Reals{0, 0, 1, 2, 3, 4, 0, 0}));

        for (const SparseDimension& wrong :
             {csr({0, 1, 2}, {2, 0}), csr({0, 2}, {1, 0}), csr({0, 2, 3}, {0, 1, 0}), csr({}, {})}) {
            blocks.sparsity->dimensions[1] = wrong;
            QCOMPARE(test::failureCode([&] { denseData(blocks); }), "bad-sparsity");
        }
    }

    void strings() {
        Tensor tensor =
            tensorOf(TensorType::String, {2}, {2, 0, 0, 0, 16, 0, 0, 0, 18, 0, 0, 0, 19, 0, 0, 0, 'a', 'b', 'c'});
        QCOMPARE(stringValues(tensor), (std::vector<std::string>{"ab", "c"}));
        tensor.data = tensor.data.slice(0, 18);
        QCOMPARE(test::failureCode([&] { stringValues(tensor); }), "no-values");
    }

    void npyIsWrittenAsNumPyDoes() {
        Tensor tensor = tensorOf(TensorType::Int16, {2}, {1, 0, 0xFE, 0xFF});
        std::string header = "{'descr': '<i2', 'fortran_order': False, 'shape': (2,), }";
        header.resize(117, ' ');
        QVERIFY(writeNpy(tensor) == npyFile(header + '\n', "\x01\0\xfe\xff"s));
        QVERIFY(readNpy(writeNpy(tensor)) == tensor);
        tensor.quantization = Quantization::perTensor(0.5);
        QCOMPARE(readNpy(writeRealNpy({}, tensor)).data.elements<float>(), (std::vector{0.5F, -1.0F}));
        QVERIFY(readNpy(writeNpy(tensorOf(TensorType::Int4, {}, {0x0F}))) == tensorOf(TensorType::Int8, {}, {0xFF}));
    }

    void npyAsOthersWriteIt() {
        const Tensor transposed =
            readNpy(npyFile("{\"shape\":(2,3),\"fortran_order\":True,\"descr\":\"|u1\"}", "adbecf"));
        QCOMPARE(transposed.data.text(), "abcdef");
        for (const char* header : {"{'descr': '>i2', 'fortran_order': False, 'shape': (1,)}",
                                   "{'descr': '|O', 'fortran_order': False, 'shape': (1,)}",
                                   "{'descr': '<i2', 'fortran_order': False, 'shape': (2,)}",
                                   "{'descr': '<i2', 'fortran_order': False, 'shape': (-1,)}", "{'descr': '<i2'}"}) {
            QCOMPARE(test::failureCode([&] { readNpy(npyFile(header, "ab")); }), "bad-npy");
        }
    }
};

CARINA_TEST(ValuesTest)
#include "values_test.moc"
