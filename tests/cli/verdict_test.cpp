// What a verdict does to the exit status and to the files, and what each board holds a model against.

#include "cli/program_test.h"
#include "model/reader.h"

using namespace carina;

class VerdictTest : public test::ProgramTest {
    Q_OBJECT

    // As another compiler would have written it.
    void removeCarinasRecord(const char* name) {
        model::Model model = model::readModelFile(pathOf(name));
        std::erase_if(model.metadata, [](const model::Metadata& entry) { return entry.name == "carina_settings"; });
        save(name, model);
    }

private Q_SLOTS:
    void init() { startAfresh(); }

    void failsWhenItCannotRun() {
        save("sign.tflite", test::modelEndingIn(model::OpCode::Sign));
        for (const char* flags : {"--board himax-we2", "--sram 1M", "--flash 1M", "--firmware fw"}) {
            const QString words = QString("sign.tflite --report why.txt ") + flags;
            for (const Run& run : {carina("compile " + words), vela(words)}) {
                QVERIFY2(run.status == 1 && run.err.contains("Cannot run") && run.err.contains("--force"), flags);
            }
            QVERIFY(!exists("output") && !exists("fw"));
            VERIFY_HAS(read("why.txt"), "no kernel for SIGN");
            QVERIFY(QFile::remove(folder_->filePath("why.txt")));
        }
        const Run forced = carina("compile sign.tflite --board himax-we2 --firmware fw --force");
        QCOMPARE(forced.status, 0);
        VERIFY_HAS(forced.err, "warning: sign: Cannot run");
        VERIFY_HAS(read("fw/sign_notes.md"), "Cannot run");
        VERIFY_HAS(read("fw/sign_resolver.h"), "no kernel for SIGN");
        QCOMPARE(read("fw/sign_model.tflite"), read("output/sign_vela.tflite"));
    }

    void keepsVelasExitStatusOnVelasCommandLine() {
        save("sign.tflite", test::modelEndingIn(model::OpCode::Sign));
        const Run run = vela("sign.tflite --accelerator-config ethos-u55-128 --arena-cache-size 16");
        QCOMPARE(run.status, 0);
        VERIFY_HAS(run.err, "Cannot run");
        QVERIFY(exists("output/sign_vela.tflite"));
    }

    void failsOnABoardsOwnBudget() {
        QCOMPARE(carina("boards --save tiny --sram 2K").status, 0);
        const Run run = carina("compile net.tflite --board tiny --firmware fw --json");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["npu"]["verdict"]["result"], "does_not_fit");
        QVERIFY(!exists("output") && !exists("fw"));
        QCOMPARE(carina("compile net.tflite --board tiny --firmware fw --force").status, 0);
        QVERIFY(exists("output/net_vela.tflite") && exists("fw/net_model.cc"));
        QCOMPARE(carina("compile net.tflite --pin-to-cpu 0 --require-npu --force").status, 1);
    }

    void makesNoBundleForAnotherNpu() {
        QCOMPARE(carina("compile net.tflite --board himax-we2").status, 0);
        const QString inspect = "inspect output/net_vela.tflite --board alif-e7-hp --report why.txt";
        QCOMPARE(carina(inspect).out.count("The file was compiled for ethos-u55-64"), 1);
        const Run run = carina(inspect + " --firmware fw");
        QCOMPARE(run.status, 1);
        QVERIFY(!exists("fw") && exists("why.txt"));
        QCOMPARE(carina(inspect + " --firmware fw --force").status, 0);
        VERIFY_HAS(read("fw/net_vela_model.h"), "_ACCELERATOR \"ethos-u55-64\"");

        const QString verify = "verify net.tflite output/net_vela.tflite --inferences 1 --board ";
        QCOMPARE(carina(verify + "himax-we2").status, 0);
        const Run other = carina(verify + "alif-e7-hp");
        QCOMPARE(other.status, 1);
        VERIFY_HAS(other.err, "Cannot run");
    }

    void takesTheMemoryModeFromTheFile() {
        const QJsonValue compiled = carina("compile net.tflite --board infineon-e84 --json").json()["npu"];
        const Run run = carina("inspect output/net_vela.tflite --firmware fw --json");
        QCOMPARE(run.json()["npu"]["sram_bytes"], compiled["sram_bytes"]);
        VERIFY_HAS(read("fw/net_vela_model.h"), "_MEMORY_MODE \"Sram_Only\"");
        VERIFY_HAS(run.err, "compiled for the system PSE8x");

        for (const char* target : {"--memory-mode Shared_Sram", "--board corstone-300"}) {
            const Run other = carina(QString("inspect output/net_vela.tflite --firmware other ") + target);
            QCOMPARE(other.status, 1);
            VERIFY_HAS(other.err, "memory mode Sram_Only, not for Shared_Sram");
        }
        QVERIFY(!exists("other"));
    }

    void showsAFileOnASystemThatCannotServeIt() {
        QCOMPARE(carina("compile net.tflite --accelerator-config ethos-u65-256").status, 0);
        const Run run = carina("inspect output/net_vela.tflite --system-config Ethos_U65_Embedded --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["npu"]["verdict"]["result"], "cannot_run");
    }

    void asksForAMemoryModeThatTheFileDoesNotTell() {
        QCOMPARE(carina("compile net.tflite").status, 0);
        removeCarinasRecord("output/net_vela.tflite");
        const Run run = carina("inspect output/net_vela.tflite --firmware fw");
        QCOMPARE(run.status, 1);
        VERIFY_HAS(run.err, "--memory-mode");
        QCOMPARE(carina("inspect output/net_vela.tflite --firmware fw --memory-mode Shared_Sram").status, 0);
    }

    void usesTheCacheOfAU55() {
        write("tcm.ini", "[System_Config.Tcm]\ninherit=System_Config.Ethos_U65_Mid_End\n"
                         "[Memory_Mode.Tcm_Cache]\nconst_mem_area=Axi1\narena_mem_area=Axi1\ncache_mem_area=Axi0\n");
        const Run run = carina("compile net.tflite --accelerator-config ethos-u55-256 --config Arm/vela.ini --config "
                               "tcm.ini --system-config Tcm --memory-mode Tcm_Cache --verify --json");
        QVERIFY2(run.status == 0, qPrintable(run.err));
        const QJsonValue cacheBytes = run.json()["npu"]["fast_scratch_bytes"];
        QVERIFY(cacheBytes.toInt() > 0);
        QCOMPARE(run.json()["npu"]["sram_bytes"], cacheBytes);

        removeCarinasRecord("output/net_vela.tflite");
        QCOMPARE(carina("inspect output/net_vela.tflite --firmware fw").status, 0);
        VERIFY_HAS(read("fw/net_vela_model.h"), QString("_CACHE_BYTES %1\n").arg(cacheBytes.toInt()));
        VERIFY_HAS(carina("inspect output/net_vela.tflite --board alif-e7-hp").out,
                   "Dedicated_Sram, not for Shared_Sram");
    }

    void holdsModelAndArenaAgainstOneBudgetWhereTheyShareAMemory() {
        save("heavy.tflite", test::denseModel());
        const QJsonValue apart = carina("compile heavy.tflite --board synaptics-sr100 --sram 64K --json").json()["npu"];
        QCOMPARE(apart["verdict"]["result"], "fits");
        QCOMPARE(carina("boards --save copy --board synaptics-sr100-vmem").status, 0);
        for (const char* board : {"synaptics-sr100-vmem", "copy"}) {
            const QJsonValue npu =
                carina(QString("compile heavy.tflite --sram 64K --json --board ") + board).json()["npu"];
            QCOMPARE(npu["verdict"]["result"], "does_not_fit");
            QCOMPARE(npu["sram_bytes"].toInt(), npu["tensor_arena_bytes"].toInt() + npu["flash_bytes"].toInt());
        }
    }

    void givesPresetsWhatAnApplicationCanSpare() {
        constexpr int kKiB = 1024;
        constexpr int kMiB = kKiB * kKiB;
        const QMap<QString, std::pair<int, int>> budgets{{"alif-e7-he", {2560 * kKiB, 0x47F000}},
                                                         {"alif-e7-hp", {2560 * kKiB, 0x477000}},
                                                         {"alif-e7-hp-ospi", {2560 * kKiB, 32 * kMiB}},
                                                         {"alif-e8", {7 * kMiB, 4572 * kKiB}},
                                                         {"alif-e8-ospi", {7 * kMiB, 32 * kMiB}},
                                                         {"alif-e8-sram", {7 * kMiB, 0}},
                                                         {"corstone-320-mps4", {384 * kKiB, 0}},
                                                         {"corstone-300", {2 * kMiB, 0}},
                                                         {"corstone-320", {384 * kKiB, 0}},
                                                         {"himax-we2", {1053 * kKiB, 0}},
                                                         {"infineon-e84", {2'936'012, 0}},
                                                         {"nuvoton-m55m1", {kMiB, 2 * kMiB}},
                                                         {"nxp-imx93", {384 * kKiB, 0}},
                                                         {"openmv-ae3-he", {2 * kMiB, kMiB}},
                                                         {"openmv-ae3-hp", {4 * kMiB, 24 * kMiB}},
                                                         {"renesas-ra8p1", {1664 * kKiB, 800'000}},
                                                         {"renesas-ra8p1-shared", {1664 * kKiB, 800'000}},
                                                         {"synaptics-sr100", {1'536'000, 0}},
                                                         {"synaptics-sr100-lpmem", {1'536'000, 1'536'000}},
                                                         {"synaptics-sr100-vmem", {1'536'000, 0}}};
        QMap<QString, std::pair<int, int>> found;
        for (const QJsonValue board : carina("boards --json").json()["boards"].toArray()) {
            found[board["id"].toString()] = {board["sram_bytes"].toInt(), board["flash_bytes"].toInt()};
        }
        QCOMPARE(found, budgets);
    }

    void judgesKernelsByTheBoardsRuntime() {
        save("sign.tflite", test::modelEndingIn(model::OpCode::Sign));
        const QJsonValue onLinux = carina("compile sign.tflite --board nxp-imx93 --json").json()["npu"];
        QCOMPARE(onLinux["verdict"]["result"], "fits");
        QCOMPARE(onLinux["settings"]["cpu"], "Cortex-A55");
        save("custom.tflite", test::modelEndingIn(model::OpCode::Custom));
        VERIFY_HAS(carina("compile custom.tflite --board nxp-imx93").err, "Cannot run. TFLite has no kernel");

        model::GraphBuilder b;
        const int features = b.dequantize(b.conv(b.input({1, 8, 8, 3}), 8));
        const int axis = b.constant({1}, model::TensorType::Int32, Bytes::copyOf(std::vector<int32_t>{1}));
        save("reverse.tflite", b.finish({b.op(model::OpCode::ReverseV2, {features, axis}, b.like(features))}));
        for (const char* board : {"himax-we2", "openmv-ae3-hp"}) {
            VERIFY_HAS(carina(QString("compile reverse.tflite --board ") + board).err, "no kernel for REVERSE_V2");
        }
        QVERIFY(!carina("compile reverse.tflite --board corstone-300").err.contains("no kernel"));
    }

    void knowsWhatTheDetectionKernelTakes() {
        constexpr std::array<uint8_t, 7> kEmptyMap{0, 0, 1, 0, 0, 36, 1}; // as a flexbuffer
        for (const bool inFloat : {true, false}) {
            model::GraphBuilder b;
            const auto operand = [&](model::Shape shape) {
                return b.input(std::move(shape), inFloat ? model::TensorType::Float32 : model::TensorType::UInt8);
            };
            const std::vector inputs{operand({1, 500, 4}), operand({1, 500, 90}), operand({500, 4})};
            const int boxes = b.tensor({1, 10, 4}, model::TensorType::Float32);
            save("ssd.tflite", b.finish({b.custom("TFLite_Detection_PostProcess", inputs, boxes,
                                                  Bytes::copyOf(kEmptyMap.data(), kEmptyMap.size()))}));
            const Run run = carina("compile ssd.tflite --board corstone-300");
            QVERIFY2(run.status == (inFloat ? 0 : 1), qPrintable(run.err));
            VERIFY_HAS(run.out + run.err, "are work buffers for TFLite_Detection_PostProcess");
            QCOMPARE(run.err.contains("no kernel for UINT8 TFLite_Detection_PostProcess"), !inFloat);
        }
    }

    void handsOverWhatTheBoardsSdkNeeds() {
        const Run run = carina("compile net.tflite --board himax-we2 --firmware fw --json");
        QCOMPARE(read("fw/net_model.tflite"), read("output/net_vela.tflite"));
        for (const char* part : {"Himax WE2", "0xB7B000", "32-byte boundary"}) {
            VERIFY_HAS(read("fw/net_notes.md"), part);
        }
        const int arenaBytes = run.json()["npu"]["tensor_arena_bytes"].toInt();
        QCOMPARE(arenaBytes % 32, 0);
        VERIFY_HAS(read("fw/net_model.h"), QString("NET_ARENA_BYTES %1\n").arg(arenaBytes));
        VERIFY_HAS(read("fw/net_model.h"), "NET_ARENA_ALIGNMENT 32\n");
        VERIFY_HAS(read("fw/net_model.h"), "NET_BOARD \"himax-we2\"");
    }
};

CARINA_TEST(VerdictTest)
#include "verdict_test.moc"
