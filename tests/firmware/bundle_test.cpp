#include "boards/boards.h"
#include "firmware/firmware_test.h"
#include "firmware/state_models.h"
#include "interpret/interpreter.h"
#include "model/reader.h"

using namespace carina;
using namespace carina::test;

class BundleTest : public FirmwareTest {
    Q_OBJECT

    // Runs the bundle in fw/ on a ramp, and compares what it prints with the reference kernels' output.
    void verifyComputesTheReference(const QByteArray& declarations, const QStringList& flags = {}) {
        QCOMPARE(buildFirmware("fw", "#include \"net_model.h\"\n#include <stdio.h>\n" + declarations + R"(
            static unsigned char input[NET_INPUT0_BYTES], output[NET_OUTPUT0_BYTES];
            extern "C" int firmware_main() {
                for (unsigned i = 0; i < sizeof input; ++i) input[i] = (unsigned char)(i * 7);
                const void* inputs[] = {input};
                void* outputs[] = {output};
                if (!net_setup() || !net_run(inputs, outputs)) return 1;
                for (unsigned char byte : output) printf("%02x", byte);
                return 0;
            })",
                               flags),
                 "");
        const model::Model source = model::readModelFile(pathOf("net.tflite"));
        std::vector<uint8_t> ramp(source.subgraph(0).tensor(source.subgraph(0).inputs[0]).sizeBytes());
        for (size_t i = 0; i < ramp.size(); ++i) {
            ramp[i] = static_cast<uint8_t>(i * 7);
        }
        const Job job;
        const Bytes expected = interpret::Interpreter(source, job).run(0, std::vector{Bytes(ramp)}).front();
        QCOMPARE(runFirmware("himax-we2").out, QByteArray::fromStdString(std::string(expected.text())).toHex());
    }

private Q_SLOTS:
    void init() { startAfresh(); }

    void keepsProgramsForRelease1Working() {
        QCOMPARE(carina("compile net.tflite --board himax-we2 --firmware fw").status, 0);
        verifyComputesTheReference("bool net_setup();\nbool net_run(const void* const[], void* const[]);\n",
                                   {"-DNET_MODEL_SECTION=\".rodata.mine\"", "-DNET_ARENA_SECTION=\".bss.mine\""});
        QCOMPARE(execute("g++", {"-Wall", "-Werror", "-c", "fw/net_model.cc"}).status, 0);
        for (const char* source : {"fw/net_example.cc", "fw/net_self_test.cc"}) {
            VERIFY_HAS(read(source), "#include \"tensorflow/");
        }
    }

    void runsTheExampleApplication() {
        QCOMPARE(carina("compile net.tflite --board himax-we2 --firmware fw --firmware-name classifier").status, 0);
        const QByteArray program = R"(
            #include "application.cc"
            static int8_t picture[CLASSIFIER_INPUT0_BYTES];
            extern "C" int firmware_main() { return start_classifier() && classify(picture) >= 0 ? 0 : 1; })";
        QCOMPARE(buildFirmware("fw", program, {"-I" + QFINDTESTDATA("../../examples/firmware")}), "");
        QCOMPARE(runFirmware("himax-we2").status, 0);
        QCOMPARE(runFirmware("himax-we2 misread-weight").status, 1);
    }

    void runsWithNoRuntimeInLessSram() {
        // A budget that cannot be met gives the smallest schedule.
        const QString compile = "compile net.tflite --board himax-we2 --json ";
        const QJsonValue micro = carina(compile + "--sram 1").json()["npu"];
        const QJsonValue none = carina(compile + "--sram 1 --force --runtime none --firmware fw").json()["npu"];
        const int sramBytes = none["sram_bytes"].toInt();
        QCOMPARE(sramBytes, (none["arena_bytes"].toInt() + 31) / 32 * 32);
        QVERIFY(sramBytes < micro["sram_bytes"].toInt());
        VERIFY_HAS(read("fw/net_model.h"), QString("NET_ARENA_BYTES %1\n").arg(sramBytes));
        QCOMPARE(read("fw/net_model.tflite"), read("output/net_vela.tflite"));
        for (const QString& source : sourcesIn("fw")) {
            QVERIFY(!read(qPrintable(source)).contains("tensorflow"));
        }
        verifyComputesTheReference("#include \"net_run.h\"\n");

        const QString tight = compile + QString("--sram %1 ").arg(sramBytes);
        QCOMPARE(carina(tight).json()["npu"]["verdict"]["result"], "does_not_fit");
        QCOMPARE(carina(tight + "--runtime none").json()["npu"]["verdict"]["result"], "fits");
    }

    void refusesNoRuntimeWhereTheCpuHasWork() {
        save("edged.tflite", floatEdgedModel());
        for (const char* flags : {"", "--firmware fw", "--firmware fw --force"}) {
            const Run run = carina(QString("compile edged.tflite --runtime none ") + flags);
            QCOMPARE(run.status, 1);
            VERIFY_HAS(run.err, "the CPU is left with DEQUANTIZE, QUANTIZE");
        }
        QVERIFY(!exists("fw") && !exists("output"));
        QCOMPARE(carina("compile net.tflite --runtime linux").status, 2);
        copyCase("layers.tosa");
        VERIFY_HAS(carina("compile layers.tosa --board alif-e8 --runtime tflite-micro").err, "cannot run the raw");
        copyCase("mixed.pte");
        VERIFY_HAS(carina("inspect mixed.pte --firmware fw").err, "no firmware bundle");
    }

    void noticesSourcesLeftFromTheOtherRuntime() {
        QCOMPARE(carina("compile net.tflite --board himax-we2 --firmware fw").status, 0);
        QCOMPARE(carina("compile net.tflite --board himax-we2 --firmware fw --runtime none").status, 0);
        VERIFY_HAS(buildFirmware("fw", "int firmware_main(void) { return 0; }\n"), "left over");
    }

    void handsOverAsTheVendorDoes_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("modelSection");
        QTest::addColumn<QString>("arenaSection");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* board, const char* model, const char* arena, const char* words) {
            QTest::newRow(board) << board << model << arena << words;
        };
        row("himax-we2", ".rodata.net_model", ".bss.NoInit", "--model=\"net_model.tflite 0xB7B000 0x00000\"");
        row("alif-e7-hp-ospi", "nn_model_ext_flash", ".bss.NoInit.activation_buf_sram", "OSPI flash");
        row("corstone-320", "nn_model", ".bss.NoInit.activation_buf_dram", "Arm's ML evaluation kit");
        row("openmv-ae3-hp", ".rodata.net_model", ".bss.net_arena", "ml.Model(\"/rom/net_model.tflite\")");
        row("nxp-imx93", ".rodata.net_model", ".bss.net_arena", "libethosu_delegate.so");
    }

    void handsOverAsTheVendorDoes() {
        QFETCH(const QString, board);
        QFETCH(const QString, modelSection);
        QFETCH(const QString, arenaSection);
        QFETCH(const QString, words);
        // A saved copy of a preset keeps its hand-over.
        QCOMPARE(carina("boards --save copy --board " + board).status, 0);
        QCOMPARE(carina("compile net.tflite --board copy --firmware fw").status, 0);
        VERIFY_HAS(read("fw/net_notes.md"), words);
        QCOMPARE(compileWith("gcc", sourcesIn("fw"), {"-S"}).err, "");
        VERIFY_HAS(read("net_model.s"), modelSection + ",\"a\"");
        VERIFY_HAS(read("net_example.s"), arenaSection + ",\"aw\"");
    }

    void opensABoardThatRelease1Saved() {
        write("old.ini", "[Board]\nformat_version=1\nid=old\nname=Old\naccelerator=ethos-u55-64\nsram_bytes=1078272\n"
                         "flash_bytes=4096000\ncpu=Cortex-M55\ncpu_clock=400000000\nsource=A data sheet\n"
                         "port1_name=MRAM\nmissing_kernels=REDUCE_ALL\nhand_over=Flash FILE by itself.\n\n"
                         "[System_Config.Old]\ncore_clock=400000000\naxi0_port=Sram\naxi1_port=OffChipFlash\n"
                         "Sram_clock_scale=1\nSram_burst_length=32\nSram_read_latency=16\nSram_write_latency=16\n"
                         "OffChipFlash_clock_scale=0.125\nOffChipFlash_burst_length=32\n"
                         "OffChipFlash_read_latency=64\nOffChipFlash_write_latency=64\n\n"
                         "[Memory_Mode.Shared_Sram]\nconst_mem_area=Axi1\narena_mem_area=Axi0\ncache_mem_area=Axi0\n");
        const boards::Board board = boards::readBoard(pathOf("old.ini"));
        const boards::Platform expected{
            .port1Name = "MRAM", .missingKernels = {"REDUCE_ALL"}, .handOver = "Flash FILE by itself."};
        QVERIFY(board.platform == expected);
        QCOMPARE(board.flashBytes, 4096000);
        QCOMPARE(carina("compile net.tflite --board old.ini --firmware fw").status, 0);
        VERIFY_HAS(read("fw/net_notes.md"), "Flash FILE by itself.");

        const QByteArray old = read("old.ini");
        for (const char* entry : {"model_section=a\"))) int x", "model_address=0x1001", "model_address=12",
                                  "model_address=0x100000000", "delivery=flashed", "delivery=post"}) {
            write("bad.ini", QByteArray(old).replace("port1_name=MRAM", entry));
            const Run run = carina("compile net.tflite --board bad.ini --firmware fw");
            QVERIFY2(run.status == 1 && run.err.contains("bad.ini, line 11"), entry);
        }
    }

    void buildsForACortexM55() {
        if (!hasArmCompiler()) {
            QSKIP("There is no arm-none-eabi-gcc. .ci/run installs it.");
        }
        save("lstm.tflite", lstmModel());
        save("cosine.tflite", modelEndingIn(model::OpCode::Cos));
        save("edged.tflite", floatEdgedModel());
        copyCase("layers.tosa");
        for (const char* words :
             {"net.tflite lstm.tflite --board himax-we2 --runtime none", "layers.tosa --board corstone-320",
              "cosine.tflite edged.tflite --board alif-e7-hp"}) {
            QCOMPARE(carina(QString("compile --firmware fw ") + words).status, 0);
        }
        const Run run = compileForCortexM55(sourcesIn("fw"));
        QVERIFY2(run.status == 0 && run.err.isEmpty(), qPrintable(run.err));

        const QStringList sizes = execute("arm-none-eabi-size", {"net_self_test.o"}).out.simplified().split(' ');
        const int flashBytes = sizes.value(6).toInt();
        QVERIFY2(flashBytes > 0 && flashBytes < 1024, qPrintable(sizes.join(' ')));

        // Himax's SDK reads the model where it was flashed, unless the firmware says where to link it.
        const auto linksTheArray = [&](const QStringList& flags) {
            return compileForCortexM55({"fw/net_run.c"}, flags).status == 0 &&
                   execute("arm-none-eabi-nm", {"net_run.o"}).out.contains("U net_model");
        };
        QVERIFY(linksTheArray({"-DNET_MODEL_SECTION=\".mine\""}));
        QVERIFY(!linksTheArray({}));
        VERIFY_HAS(compileForCortexM55({"fw/net_run.c"}, {"-E"}).out, "(0x3AB7B000)");
    }
};

CARINA_TEST(BundleTest)
#include "bundle_test.moc"
