#include "container/legality.h"
#include "model/reader.h"
#include "model/writer.h"
#include "npu/fixtures.h"
#include "npu/legality.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using namespace carina::npu;
using namespace carina::container;
using namespace carina::test;
using model::OpCode;

namespace {

constexpr int kSlotBytes = 64;

// A compiled model, put together by hand. Each tensor takes one slot of the arena.
struct File {
    explicit File(std::string_view accelerator = "u55-128") : target(targetFor(accelerator)) {
        model.subgraphs.resize(1);
        constants = add(kUnplanned, kSlotBytes);
        graph().tensor(constants).data = Bytes(std::vector<uint8_t>(kSlotBytes, 1));
        scratch = add(0, 8 * kSlotBytes);
        fastScratch = add(0, 0);
    }

    model::Subgraph& graph() { return model.subgraphs.front(); }

    int add(int offset, int sizeBytes) {
        offsets.push_back(offset);
        return graph().addTensor({"t" + std::to_string(offsets.size()), model::TensorType::UInt8, {sizeBytes}});
    }
    int inSlot(int slot) { return add(slot * kSlotBytes, kSlotBytes); }
    int input(int slot) { return graph().inputs.emplace_back(inSlot(slot)); }
    int state(int slot) {
        const int tensor = inSlot(slot);
        graph().tensor(tensor).isVariable = true;
        return tensor;
    }
    [[nodiscard]] int offsetOf(int tensor) const { return offsets[static_cast<size_t>(tensor)]; }

    [[nodiscard]] Operation copy(int from, int to) const {
        return withBlock(operation(OpKind::AveragePool, {1, 4, 16}, from, to), target);
    }
    int payload(const Stream& stream) {
        const Bytes bytes(encodePayload(payloadOf(stream, target.accelerator)));
        const int tensor = add(kUnplanned, countOf(bytes));
        graph().tensor(tensor).data = bytes;
        return tensor;
    }
    // Copies the first input to the output, after the other commands.
    int npu(const std::vector<int>& inputs, int slot, Stream stream = {}) {
        stream.emplace_back(copy(offsetOf(inputs.front()), slot * kSlotBytes));
        model::Operator op{.code = OpCode::Custom,
                           .inputs = {payload(stream), constants, scratch, fastScratch},
                           .outputs = {inSlot(slot)}};
        op.inputs.insert(op.inputs.end(), inputs.begin(), inputs.end());
        op.customCode = model::kNpuOperatorName;
        op.customOptions = Bytes::copyOf(kNpuOperatorOptions.data(), kNpuOperatorOptions.size());
        return finish(op);
    }
    int cpu(const std::vector<int>& inputs, int slot, OpCode code = OpCode::Add) {
        return finish({.code = code, .inputs = inputs, .outputs = {inSlot(slot)}});
    }
    int finish(const model::Operator& op) {
        graph().operators.push_back(op);
        graph().outputs = op.outputs;
        return op.outputs.front();
    }

    [[nodiscard]] Bytes bytes() const {
        model::Model planned = model;
        planned.metadata.push_back({std::string(kPlanMetadataName), encodePlan({offsets})});
        return model::writeModel(planned);
    }
    [[nodiscard]] QString findings() const {
        const Bytes file = bytes();
        const model::Model read = model::readModel(file);
        return codesOf(checkLegality(read, readCompiled(read), file.span()));
    }

    Target target;
    model::Model model;
    std::vector<int32_t> offsets;
    int constants = 0;
    int scratch = 0;
    int fastScratch = 0;
};

// NPU, CPU, then NPU again, while the model's input stays live in slot 0.
QString findingsAfter(const std::function<void(File&)>& damage, const char* accelerator = "u55-128") {
    File file(accelerator);
    const int input = file.input(0);
    file.npu({file.cpu({file.npu({input}, 1)}, 2), input}, 1);
    damage(file);
    return file.findings();
}

} // namespace

class FileRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsCallsAndThePlan() {
        File file("u65-256");
        file.graph().tensor(file.fastScratch).shape = {1024};
        file.npu({file.cpu({file.npu({file.input(0)}, 1)}, 2)}, 9,
                 {Dma{kConstantRegion, 0, kFastScratchRegion, 0, 16}});
        const model::Model model = model::readModel(file.bytes());
        const CompiledModel compiled = readCompiled(model);
        QVERIFY(isCompiled(model) && compiled.hasPlan);
        QCOMPARE(compiled.acceleratorName, "ethos-u65-256");
        QCOMPARE(compiled.offsets.front(), file.offsets);
        QCOMPARE(compiled.arenaBytes, 1024);
        QCOMPARE(compiled.fastScratchBytes, 1024);
        QCOMPARE(compiled.constantBytes, kSlotBytes);
        QCOMPARE(compiled.findCall(0, 1), nullptr);
        QCOMPARE(compiled.findCall(0, 2)->decoded.stream.size(), 2U);

        Target board = file.target;
        QCOMPARE(codesOf(checkFitsTarget(compiled, board)), "");
        board.memoryMode.arenaCacheBytes = 1000;
        QCOMPARE(codesOf(checkFitsTarget(compiled, board)), "fast-memory");
        board.memoryMode = {};
        QCOMPARE(codesOf(checkFitsTarget(compiled, board)), "fast-memory");
        QCOMPARE(codesOf(checkFitsTarget(compiled, {})), "wrong-accelerator");
    }

    void refusesMalformedContainers() {
        const std::vector<std::function<void(File&)>> damages{
            [](File& file) { file.graph().op(0).customOptions = {}; },
            [](File& file) { file.graph().op(0).inputs.resize(3); },
            [](File& file) { file.graph().op(0).inputs[0] = file.scratch; },
            [](File& file) { file.offsets.pop_back(); },
            [](File& file) { file.offsets.back() = -2; },
            [](File& file) {
                file.target = targetFor("u55-256");
                file.npu({file.graph().outputs.front()}, 3);
            }};
        for (const auto& damage : damages) {
            QCOMPARE(failureCode([&] { findingsAfter(damage); }), "container");
        }
    }

    void judgesTheFile() {
        QCOMPARE(findingsAfter([](File&) {}), "");
        QCOMPARE(findingsAfter([](File&) {}, "u65-512"), "");
        QCOMPARE(
            findingsAfter([](File& file) { file.model.setMetadata(kPlanMetadataName, encodePlan({file.offsets})); }),
            "several-plans");
        QCOMPARE(findingsAfter([](File& file) { file.graph().op(1).customOptions = Bytes::copyOf("x"); }),
                 "builtin-options");
        QCOMPARE(findingsAfter([](File& file) { file.graph().op(1).intermediates = {file.add(kUnplanned, 1)}; }),
                 "unproven-intermediate");
        QCOMPARE(findingsAfter([](File& file) { file.graph().op(0).inputs.push_back(file.constants); }),
                 "operand-unplanned");
        QCOMPARE(findingsAfter([](File& file) { file.offsets[static_cast<size_t>(file.fastScratch)] = 8; }),
                 "base-alignment");
        QCOMPARE(findingsAfter([](File& file) { file.graph().tensor(file.scratch).shape = {150}; }), "region-bounds");
        QCOMPARE(findingsAfter([](File& file) { file.graph().tensor(file.constants).shape = {80}; }), "container");
        QVERIFY(findingsAfter([](File& file) {
                    file.offsets[static_cast<size_t>(file.scratch)] = 16;
                }).contains("scratch-offset"));
        QCOMPARE(findingsAfter([](File& file) {
                     const int other = file.graph().op(2).inputs[1] = file.add(kUnplanned, 1);
                     file.graph().tensor(other).data = Bytes::copyOf("x");
                 }),
                 "several-flashes");
    }

    void findsMisalignedConstants() {
        File file;
        file.npu({file.input(0)}, 1);
        const Bytes bytes = file.bytes();
        const model::Model model = model::readModel(bytes);
        QCOMPARE(codesOf(checkLegality(model, readCompiled(model), bytes.span().subspan(4))), "base-alignment");
    }

    void judgesThePlan() {
        File overlapping;
        overlapping.cpu({overlapping.npu({overlapping.input(0)}, 1)}, 1);
        QCOMPARE(overlapping.findings(), "arena-overlap");

        File inPlace;
        inPlace.npu({inPlace.input(0)}, 0);
        QCOMPARE(inPlace.findings(), "");

        for (const auto& [slot, expected] : {std::pair(3, ""), std::pair(1, "live-tensor-overwritten")}) {
            File file;
            const int first = file.input(0);
            const int bystander = file.input(1);
            file.cpu({file.npu({first}, 2, {file.copy(0, slot * kSlotBytes)}), bystander}, 4);
            QCOMPARE(file.findings(), expected);
        }

        File partial;
        partial.graph().tensor(partial.npu({partial.input(0)}, 1)).shape = {kSlotBytes + 1};
        QCOMPARE(partial.findings(), "output-unwritten");

        File vast;
        vast.graph().tensor(vast.npu({vast.input(0)}, 1)).shape = {67108865, 2621443};
        QCOMPARE(vast.findings(), "output-unwritten");
    }

    void laterOperatorsMayFillWhatAnOutputLacks() {
        // The first operator lists slots 1 and 2 as one tensor, and writes slot 1. The second also writes `slot`.
        const auto findings = [](int slot, bool readsTooEarly) {
            File file;
            const int input = file.input(0);
            const int joined = file.npu({input}, 1);
            file.graph().tensor(joined).shape = {2 * kSlotBytes};
            const int between = file.cpu({readsTooEarly ? joined : input}, 3);
            file.cpu({file.npu({between}, 4, {file.copy(3 * kSlotBytes, slot * kSlotBytes)}), joined}, 5);
            return file.findings();
        };
        QCOMPARE(findings(2, false), "");
        QCOMPARE(findings(6, false), "output-unwritten");
        QVERIFY(findings(1, false).contains("live-tensor-overwritten"));
        QVERIFY(findings(2, true).contains("output-unwritten"));
    }

    void theFastScratchOfAU55StaysInTheArenaIfItHasRoomThere() {
        const Dma intoFastScratch{kConstantRegion, 0, kFastScratchRegion, 0, 16};
        for (const auto& [accelerator, slot, expected] :
             {std::tuple("u55-128", 8, ""), std::tuple("u55-128", 0, "unproven-fast-memory"),
              std::tuple("u65-256", 0, "")}) {
            File file(accelerator);
            file.fastScratch = file.inSlot(slot);
            file.npu({file.input(0)}, 1, {intoFastScratch});
            QCOMPARE(file.findings(), expected);
            const model::Model model = model::readModel(file.bytes());
            file.target.memoryMode = {};
            QCOMPARE(codesOf(checkFitsTarget(readCompiled(model), file.target)), slot == 0 ? "fast-memory" : "");
        }
    }

    void regionsMayNameTheSameBytes() {
        constexpr int kFirstInputRegion = 3;
        File file;
        file.npu({file.input(0)}, 1, {Dma{kConstantRegion, 0, kFirstInputRegion, 0, 16}});
        QCOMPARE(file.findings(), "dma-wait");
    }

    void guardsState() {
        const auto withState = [](int slot, OpCode after) {
            File file;
            const int input = file.input(0);
            file.cpu({file.npu({input, file.state(slot)}, 1)}, 2, after);
            return file.findings();
        };
        QCOMPARE(withState(3, OpCode::Add), "");
        QCOMPARE(withState(2, OpCode::Add), "state-shared");
        QCOMPARE(withState(3, OpCode::Conv2D), "unproven-state");

        // An operator with no work keeps its scratch tensor, and so the state, alive.
        for (const char* accelerator : {"u55-128", "u65-256"}) {
            File file(accelerator);
            const int input = file.input(0);
            file.cpu({file.npu({input, file.state(3)}, 1)}, 2, OpCode::Conv2D);
            model::Operator guard = file.graph().op(0);
            guard.inputs.resize(kFixedInputs);
            guard.inputs[0] = file.payload({});
            guard.outputs.clear();
            file.graph().operators.push_back(guard);
            QCOMPARE(file.findings(), "");
        }
    }

    void followsTheDelegatesOrder() {
        // TFLite runs the second NPU operator before the CPU one, so it must keep off what that one reads.
        const auto branched = [](const char* accelerator, int slot) {
            File file(accelerator);
            const int input = file.input(0);
            const int left = file.cpu({file.npu({input}, 1)}, 2);
            file.cpu({left, file.npu({input}, slot)}, 4);
            return file;
        };
        QCOMPARE(delegateOrder(branched("u65-256", 3).graph()), (std::vector{0, 2, 1, 3}));
        QCOMPARE(branched("u65-256", 3).findings(), "");
        QCOMPARE(branched("u65-256", 1).findings(), "delegate-order");
        QCOMPARE(branched("u55-256", 1).findings(), "");
    }

    void keepsToTheDelegatesLimits() {
        const auto onU65 = [](const std::function<void(File&)>& damage) { return findingsAfter(damage, "u65-256"); };
        QCOMPARE(onU65([](File& file) { file.graph().op(0).inputs.resize(kFixedInputs + 17, file.graph().inputs[0]); }),
                 "delegate-operands");
        QCOMPARE(onU65([](File& file) { file.graph().op(0).inputs.pop_back(); }), "delegate-operands");
        QCOMPARE(onU65([](File& file) {
                     file.cpu({}, 4, OpCode::ReadVariable);
                     file.cpu({}, 5, OpCode::CallOnce);
                 }),
                 "delegate-order");
    }
};

CARINA_TEST(FileRulesTest)
#include "file_rules_test.moc"
