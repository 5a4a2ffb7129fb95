#include "cli/program_test.h"
#include "model/reader.h"

#include <flatbuffers/flatbuffers.h>

using namespace carina;

class PytorchTest : public test::ProgramTest {
    Q_OBJECT

    static constexpr auto kFlags = " --accelerator-config=ethos-u55-128 --config=Arm/vela.ini --output-format=raw "
                                   "--system-config=Ethos_U55_High_End_Embedded --memory-mode=Shared_Sram";

private Q_SLOTS:
    void init() {
        startAfresh();
        copyCase("mixed_part.tosa");
        copyCase("mixed.pte");
    }

    void execuTorchsCallWritesARawFileThatVerifies() {
        QCOMPARE(vela(QStringLiteral("mixed_part.tosa --output-dir=out") + kFlags).status, 0);
        QCOMPARE(carina("verify mixed_part.tosa out/mixed_part_vela.npz").status, 0);
        const Run shown = carina("inspect out/mixed_part_vela.npz");
        VERIFY_HAS(shown.out, "ethos-u55-128");
        VERIFY_HAS(shown.out, "ExecuTorch takes a scratch");
        QVERIFY(!shown.out.contains("TFLite"));
    }

    void aProgramShowsItsKernelsAndDelegates() {
        const Run shown = carina("inspect mixed.pte");
        QCOMPARE(shown.status, 0);
        VERIFY_HAS(shown.out, "aten::cummax");
        VERIFY_HAS(shown.out, "2 on the NPU, 5 on the CPU");
        VERIFY_HAS(carina("compile mixed.pte").err, "does not keep the graph");
    }

    void aProgramWithCpuKernelsPassesNoGateOnTime() {
        QCOMPARE(carina("compare mixed.pte mixed.pte --max-sram-growth 0").status, 0);
        VERIFY_HAS(carina("compare mixed.pte mixed.pte --max-time-growth 5%").err, "no figure");
    }

    void aGraphsOutputReplacesNoOtherInput() {
        write("mixed_part_vela.npz", "mine");
        QCOMPARE(carina("compile mixed_part.tosa mixed_part_vela.npz -o .").status, 1);
        QCOMPARE(read("mixed_part_vela.npz"), "mine");
    }

    void aProgramVerifiesOnlyAgainstItsOwnPart() {
        QCOMPARE(carina("verify mixed_part.tosa mixed.pte").status, 0);
        const QByteArray weights = [&] {
            const model::Model part = model::readModelFile(pathOf("mixed_part.tosa"));
            return QByteArray(
                QByteArrayView(part.subgraph(0).input(part.subgraph(0).op(1), 1)->data.text()).toByteArray());
        }();
        write("other.tosa", read("mixed_part.tosa").replace(weights, QByteArray(weights.size(), 1)));
        QCOMPARE(carina("verify other.tosa mixed.pte").status, 1);
    }

    void otherVersionsAreRefusedByNumber() {
        for (const int major : {0, 2}) {
            QByteArray file = read("mixed_part.tosa");
            constexpr int kFirstField = 4;
            auto* root = flatbuffers::GetMutableRoot<flatbuffers::Table>(file.data());
            QVERIFY(root->GetPointer<flatbuffers::Table*>(kFirstField)->SetField(kFirstField, major));
            write("other.tosa", file);
            VERIFY_HAS(carina("inspect other.tosa").err, QStringLiteral("This is TOSA %1.0").arg(major));
        }
    }

    void filesThatAreCutShortAreCalledSo() {
        QCOMPARE(vela(QStringLiteral("mixed_part.tosa --output-dir=.") + kFlags).status, 0);
        for (const char* name : {"mixed_part.tosa", "mixed.pte", "mixed_part_vela.npz"}) {
            write(name, read(name).chopped(read(name).size() / 3));
            const Run run = carina(QStringLiteral("inspect ") + name);
            QCOMPARE(run.status, 1);
            VERIFY_HAS(run.err, "truncated");
        }
    }
};

CARINA_TEST(PytorchTest)
#include "pytorch_test.moc"
