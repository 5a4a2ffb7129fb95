#include "analysis/cpu_cost.h"
#include "analysis/micro_arena.h"
#include "analysis/tensor_memory.h"
#include "model/builder.h"
#include "model/sample.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using namespace carina::analysis;
using namespace carina::model;

namespace {

// Stores Carina's own plan of the main subgraph in the model, and returns its size.
std::int64_t planOffline(Model& model) {
    const TensorMemory memory = planTensorMemory(model.subgraph(0));
    std::vector<std::int32_t> words(3 + model.subgraph(0).tensors.size(), -1);
    std::ranges::copy(std::array{0, 1, model.subgraph(0).tensorCount()}, words.begin());
    for (const TensorBlock& block : memory.blocks) {
        words[3 + block.tensor] = static_cast<std::int32_t>(block.offset);
    }
    model.setMetadata("OfflineMemoryAllocation", Bytes::copyOf(words));
    return memory.arenaBytes;
}

Model npuOnly(int sizeBytes) {
    GraphBuilder b;
    const int x = b.input({1, sizeBytes});
    const std::vector operands{b.random({64}, TensorType::UInt8), b.random({16}, TensorType::UInt8),
                               b.tensor({sizeBytes}, TensorType::UInt8), b.tensor({sizeBytes}, TensorType::UInt8), x};
    return b.finish({b.custom("ethos-u", operands, b.like(x), Bytes({1, 4, 1}))});
}

Model softmax16() {
    GraphBuilder b;
    return b.finish({b.softmax(b.input({1, 1000}, TensorType::Int16))});
}

Model matrixProduct() {
    GraphBuilder b;
    return b.finish({b.op(OpCode::BatchMatMul, {b.input({1, 20, 30}), b.input({1, 30, 40})}, b.tensor({1, 20, 40}))});
}

Model longChain() {
    GraphBuilder b;
    int x = b.input({1, 4});
    for (int i = 0; i < 50; ++i) {
        x = b.add(x, x);
    }
    return b.finish({x});
}

} // namespace

class MemoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aResidualInputLivesUntilItsAdd() {
        GraphBuilder b;
        const int x = b.input({1, 4, 4, 2});
        const int state = b.tensor({16});
        b.at(state).isVariable = true;
        const int sum = b.add(x, b.conv(b.conv(x, 10), 2));
        const TensorMemory memory =
            planTensorMemory(b.finish({b.custom("Cell", {sum, state}, b.like(sum))}).subgraph(0));
        QCOMPARE(memory.liveBytes, (std::vector<std::int64_t>{32 + 160 + 16, 32 + 160 + 32 + 16, 96 + 16, 64 + 16}));
        QCOMPARE(memory.peakOp, 1);
        QCOMPARE(memory.arenaBytes, 240);
        QCOMPARE(memory.blocks[0].lastOp, 2);
    }

    // The smallest arena with which AllocateTensors succeeded, less the plan: TFLite Micro 90b983c with its reference
    // kernels, on emulated 32-bit Arm. The estimate must cover it, and exceed it only by CMSIS-NN's work buffers.
    void theArenaEstimateCoversWhatWasMeasured() {
        struct Measured {
            Model model;
            std::int64_t overheadBytes;
            std::int64_t slackBytes;
        };
        std::vector<Measured> rows = {{npuOnly(4096), 480, 32}, {npuOnly(16), 816, 200},
                                      {softmax16(), 2480, 32},  {matrixProduct(), 1704, 200},
                                      {longChain(), 9052, 300}, {sampleModel(), 7376, 4700}};
        for (Measured& row : rows) {
            const std::int64_t plannedBytes = planOffline(row.model);
            const std::int64_t estimate = microOverhead(row.model, plannedBytes).totalBytes();
            QCOMPARE_GE(estimate, row.overheadBytes);
            QCOMPARE_LE(estimate, row.overheadBytes + row.slackBytes);
        }
    }

    void resourceVariablesLieOutsideThePlan() {
        GraphBuilder b;
        const int x = b.input({1000});
        for (int i = 0; i < 2; ++i) {
            const int handle =
                b.op(OpCode::VarHandle, {}, b.tensor({}, TensorType::Resource), {{"shared_name", "state"}});
            b.append(OpCode::AssignVariable, {handle, x}, {});
        }
        const std::int64_t variableBytes = microOverhead(b.finish({}), 1008).variableBytes;
        QVERIFY(variableBytes >= 1000 && variableBytes < 1100);
    }

    void roughCostsRankAsExpected() {
        const auto cost = [](TensorType type, std::string_view core) {
            GraphBuilder b;
            b.conv(b.input({1, 16, 16, 8}, type), 8);
            return roughCpuCycles(b.subgraph(), b.subgraph().op(0), cpuClassNamed(core));
        };
        QCOMPARE_LT(cost(TensorType::Int8, "Cortex-M55"), cost(TensorType::Int8, "cortex-m33"));
        QCOMPARE_LT(cost(TensorType::Int8, "Cortex-M85"), cost(TensorType::Float32, "Cortex-M85"));
    }
};

CARINA_TEST(MemoryTest)
#include "memory_test.moc"
