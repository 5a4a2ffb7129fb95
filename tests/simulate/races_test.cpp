#include "../compile/lower_fixture.h"
#include "container/legality.h"
#include "model/sample.h"
#include "npu/legality.h"
#include "simulate/races/races.h"
#include "support/test_registry.h"
#include "verify_fixture.h"

using namespace carina;
using npu::Dma;
using npu::Operation;
using npu::Wait;

namespace {

enum class Damage { DropDmaWait, DropKernelWait, RaiseBlockDependency };

// False if the command is not one that can be so damaged.
bool damage(npu::Stream& stream, size_t index, Damage kind) {
    if (auto* operation = std::get_if<Operation>(&stream[index])) {
        return kind == Damage::RaiseBlockDependency && ++operation->blockDependency <= npu::kMaxBlockDependency;
    }
    const auto* wait = std::get_if<Wait>(&stream[index]);
    if (wait == nullptr ||
        kind != (wait->queue == Wait::Queue::Transfers ? Damage::DropDmaWait : Damage::DropKernelWait)) {
        return false;
    }
    stream.erase(stream.begin() + static_cast<ptrdiff_t>(index));
    return true;
}

constexpr int kMapBytes = 1024;
constexpr npu::Shape3 kMap{8, 8, 16};

// Copies a map of 8 rows, a row to a block.
Operation copy(int64_t from, int64_t to, int blockDependency = 0) {
    const auto map = [](int64_t address) {
        return npu::denseMap(npu::kScratchRegion, address, kMap, ElementType::Int8, npu::Layout::Nhwc);
    };
    return {.arithmetic = {.kind = npu::OpKind::MaxPool},
            .ofmShape = kMap,
            .ifm = map(from),
            .ofm = map(to),
            .block = {.shape = {1, 8, 16}},
            .blockDependency = blockDependency};
}

Operation throughTable(Operation operation) {
    operation.arithmetic.activation.function = npu::Activation::Function::Table;
    return operation;
}

Dma fill(int64_t address) {
    return {npu::kConstantRegion, 0, npu::kScratchRegion, address, kMapBytes};
}

// The code of what the judge finds in a stream by itself.
std::string judge(const npu::Stream& stream, const char* accelerator = "u55-128") {
    const npu::Region arena{.sizeBytes = int64_t{8} * kMapBytes, .arenaOffset = 0};
    const npu::Image image{.accelerator = npu::acceleratorNamed(accelerator),
                           .calls = {{.decoded = {stream}, .regions = {{kMapBytes, true}, arena}}},
                           .arenaBytes = arena.sizeBytes};
    return simulate::findRace(image).value_or(Diagnostic()).code;
}

constexpr int64_t kA = 0;
constexpr int64_t kB = int64_t{2} * kMapBytes;
constexpr int64_t kC = int64_t{4} * kMapBytes;
constexpr int64_t kD = int64_t{6} * kMapBytes;
constexpr int64_t kRow = kMapBytes / 8;
const Wait kDmaWait{Wait::Queue::Transfers};
const Wait kKernelWait{Wait::Queue::Operations};

} // namespace

class RacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOperationWaitsForTheTransfersThatItMeets() {
        for (const Operation& operation : {copy(kA, kB), copy(kB, kA)}) {
            QCOMPARE(judge({fill(kA), operation}), "race");
            QCOMPARE(judge({fill(kA), kDmaWait, operation}), "");
        }
        QCOMPARE(judge({fill(kC), copy(kA, kB)}), "");
    }

    void aTransferWaitsForTheOperationsThatItMeets() {
        for (const Dma& transfer : {fill(kA), fill(kB), Dma{npu::kScratchRegion, kB, npu::kScratchRegion, kC, 16}}) {
            QCOMPARE(judge({copy(kA, kB), transfer}), "race");
            QCOMPARE(judge({copy(kA, kB), kKernelWait, transfer}), "");
        }
    }

    void aFullQueueFinishesItsOldestEntry() {
        const npu::Stream twoTransfers{fill(kA), fill(kC), copy(kA, kB)};
        QCOMPARE(judge(twoTransfers), "");
        QCOMPARE(judge(twoTransfers, "u65-256"), "race");
        QCOMPARE(judge({fill(kA), fill(kC), fill(kD), copy(kA, kB)}, "u65-256"), "");
        QCOMPARE(judge({copy(kA, kB), copy(kB, kC), fill(kA)}), "race");
        QCOMPARE(judge({copy(kA, kB), copy(kB, kC), copy(kC, kD), fill(kA)}), "");
    }

    void theBlockDependencyKeepsReadsBehindTheLastBlocks() {
        for (int dependency = 0; dependency <= npu::kMaxBlockDependency; ++dependency) {
            for (int rowsFromEnd = 1; rowsFromEnd <= 4; ++rowsFromEnd) {
                QCOMPARE(judge({copy(kA, kB), copy(kB + kMapBytes - rowsFromEnd * kRow, kC, dependency)}),
                         dependency < rowsFromEnd ? "" : "race");
            }
            // Here it is the third job that reads the last block.
            Operation first = copy(kA, kB);
            first.ofmShape.height = 1;
            QCOMPARE(judge({first, copy(kB - 2 * kRow, kC, dependency)}), dependency <= 2 ? "" : "race");
        }
    }

    void smallerJobsThanArePromisedGiveAWarning() {
        Operation tall = copy(kA + kRow, kC, 1);
        tall.ofmShape.height = 1;
        tall.arithmetic.kernel.height = 16;
        Operation first = copy(kD, kB);
        first.ofmShape.height = 1;
        QCOMPARE(judge({first, tall}), "unproven-race");
    }

    void anOperationMayOverwriteTheInputOfTheOneBefore() {
        QCOMPARE(judge({copy(kA, kB), copy(kC, kA + kMapBytes - kRow, 3)}), "");
    }

    void aBlockMayNotOverwriteWhatALaterOneReads() {
        QCOMPARE(judge({copy(kB, kB)}), "");
        QCOMPARE(judge({copy(kB, kB - kRow)}), "");
        QCOMPARE(judge({copy(kB, kB + kRow)}), "race");
    }

    void buffersTakeTheTablesOfASmallNpu() {
        for (const auto& [name, expected] : {std::pair("u55-64", "race"), std::pair("u55-128", "")}) {
            const Dma load{npu::kConstantRegion, 0, npu::kShramRegion, npu::acceleratorNamed(name).tableAddress(0),
                           256};
            const Operation lookUp = throughTable(copy(kA, kB));
            QCOMPARE(judge({load, kDmaWait, lookUp, copy(kC, kD)}, name), "");
            QCOMPARE(judge({load, kDmaWait, lookUp, copy(kC, kD, 1)}, name), expected);
            QCOMPARE(judge({copy(kC, kD), load, kDmaWait, lookUp}, name), expected);
            QCOMPARE(judge({load, lookUp}, name), "race");
        }
    }

    void damagedStreamsAreCaught_data() {
        QTest::addColumn<Damage>("kind");
        QTest::newRow("DMA_WAIT") << Damage::DropDmaWait;
        QTest::newRow("KERNEL_WAIT") << Damage::DropKernelWait;
        QTest::newRow("BLOCKDEP") << Damage::RaiseBlockDependency;
    }

    // Not every such change makes a race. The two judges share no code, and must agree on which do.
    void damagedStreamsAreCaught() {
        QFETCH(Damage, kind);
        int caught = 0;
        for (const char* accelerator : {"u55-64", "u55-128", "u65-256"}) {
            for (const model::Model& source : {model::sampleModel(), test::caseModel("se"), test::caseModel("aspp")}) {
                const compile::Compiled sound = compile::compile(source, test::loweringOptions(accelerator));
                container::CompiledModel container = container::readCompiled(sound.model);
                QVERIFY(!simulate::findRace(container));
                npu::Stream& stream = container.calls.front().decoded.stream;
                const npu::Stream whole = stream;
                for (size_t index = 0; index < whole.size(); ++index) {
                    if (stream = whole; damage(stream, index, kind)) {
                        const std::vector<Diagnostic> faults =
                            container::checkLegality(sound.model, container, sound.file.span());
                        const std::optional<Diagnostic> race = simulate::findRace(container);
                        const bool isRace = race && race->code == "race";
                        QVERIFY2(isRace == (std::ranges::count(faults, Severity::Error, &Diagnostic::severity) > 0),
                                 qPrintable(QString("%1, command %2").arg(accelerator).arg(index)));
                        caught += isRace ? 1 : 0;
                    }
                }
            }
        }
        QCOMPARE_GE(caught, 10);
    }

    void verifyingRunsTheJudge() {
        const model::Model source = test::caseModel("se");
        const simulate::Verification result =
            test::check(source, test::withStream(test::compiled(source), [](npu::Stream& stream) {
                            std::erase_if(stream, [](const npu::Command& command) {
                                return std::holds_alternative<Wait>(command);
                            });
                        }));
        QCOMPARE(result.outcome, simulate::Outcome::Illegal);
        QCOMPARE(std::ranges::count(result.findings, "race", &Diagnostic::code), 1);
    }
};

CARINA_TEST(RacesTest)
#include "races_test.moc"
