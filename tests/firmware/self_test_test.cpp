#include "firmware/firmware_test.h"
#include "firmware/state_models.h"
#include "report/firmware/device_model.h"

using namespace carina;
using namespace carina::test;

namespace {

constexpr const char* kSelfTest = "#include \"net_self_test.h\"\n"
                                  "int firmware_main(void) { return net_self_test() ? 0 : 1; }\n";

model::Model modelNamed(const QString& name) {
    if (name == "float-edged") {
        return floatEdgedModel();
    }
    if (name == "cosine") {
        return modelEndingIn(model::OpCode::Cos);
    }
    if (name == "two-ended") {
        model::GraphBuilder b;
        const int first = b.conv(b.input({1, 8, 8, 4}, model::TensorType::Int16), 8);
        return b.finish({first, b.add(first, b.input({1, 1, 1, 8}, model::TensorType::Int16))});
    }
    return name == "lstm" ? lstmModel() : name == "running-sum" ? runningSumModel() : wideModel();
}

} // namespace

class SelfTestTest : public FirmwareTest {
    Q_OBJECT

    // Returns what went wrong.
    QString makeSelfTest(const QString& arguments, const QStringList& flags = {}) {
        const Run run = carina("compile " + arguments + " --firmware fw --firmware-name net");
        return run.status == 0 ? buildFirmware("fw", kSelfTest, flags) : run.err;
    }

    Run readLog(const QByteArray& log, const QString& words = "fw/net_model.tflite") {
        write("console.log", log);
        return carina("board-log " + words + " console.log --board himax-we2");
    }

private Q_SLOTS:
    void init() { startAfresh(); }

    void passesUntilAWeightIsDamaged_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("unchecked");
        const auto row = [](const char* name, const char* board, const char* flags, const char* cause, int unchecked) {
            QTest::addRow("%s %s %s", name, board, flags) << name << board << flags << cause << unchecked;
        };
        row("wide", "himax-we2", "", "output0", 0);
        row("wide", "himax-we2", "--runtime none", "output0", 0);
        row("wide", "nxp-imx93", "--runtime none", "output0", 0);
        row("wide", "corstone-320", "", "output0", 0);
        row("wide", "alif-e8-sram", "--output-format raw", "output0", 0);
        row("two-ended", "corstone-320", "--runtime none", "output0", 0);
        row("lstm", "corstone-300", "", "output0", 0);
        row("lstm", "corstone-300", "--runtime none", "output0", 0);
        row("float-edged", "alif-e7-hp", "", "output0", 0);
        row("cosine", "alif-e7-hp", "", "call0", 2);
        row("wide", "corstone-300", "--pin-to-cpu 1", "call0", 1);
        row("running-sum", "corstone-300", "", "call0", 3);
    }

    void passesUntilAWeightIsDamaged() {
        QFETCH(const QString, name);
        QFETCH(const QString, board);
        QFETCH(const QString, flags);
        QFETCH(const QString, cause);
        QFETCH(const int, unchecked);
        save("net.tflite", modelNamed(name));
        QCOMPARE(makeSelfTest("net.tflite --board " + board + ' ' + flags), "");

        // A CPU with other kernels is no fault.
        for (const char* cpu : {"", " round-otherwise"}) {
            const Run sound = runFirmware(board + cpu);
            QVERIFY2(sound.status == 0, qPrintable(sound.out + sound.err));
            const QString line = "^carina self-test: PASS model=net id=\\w{16} cycles=\\d+ unchecked=%1 sum=\\w{8}\n$";
            QVERIFY2(sound.out.contains(QRegularExpression(line.arg(unchecked))), qPrintable(sound.out));
        }
        const Run misread = runFirmware(board + " misread-weight");
        QCOMPARE(misread.status, 1);
        VERIFY_HAS(misread.out, "FAIL cause=" + cause);
    }

    void noticesAWeightDamagedInFlash() {
        for (const char* runtime : {"tflite-micro", "none"}) {
            startAfresh();
            QCOMPARE(makeSelfTest(QString("net.tflite --board himax-we2 --runtime ") + runtime), "");
            const report::DeviceModel device =
                report::deviceModelOf(Bytes::copyOf(read("fw/net_model.tflite").toStdString()));
            const Bytes& weights = device.image.calls.front().regions.front().content;
            damageArray("fw/net_model.cc", device.offsetOf(weights) + std::ssize(weights) / 2);
            QCOMPARE(buildFirmware("fw", kSelfTest), "");
            const Run run = runFirmware("himax-we2");
            QCOMPARE(run.status, 1);
            VERIFY_HAS(run.out, "FAIL cause=model");
            const Run log = readLog(run.out.toUtf8());
            QCOMPARE(log.status, 1);
            VERIFY_HAS(log.out, "is not the one that was compiled");
        }
    }

    void servesTosaAndFilesThatAreCompiledAlready() {
        copyCase("layers.tosa");
        QCOMPARE(makeSelfTest("layers.tosa --board alif-e8"), "");
        QVERIFY(exists("fw/net_model.bin") && !exists("fw/net_example.cc"));
        const Run tosa = runFirmware("alif-e8");
        VERIFY_HAS(tosa.out + tosa.err, "PASS");
        VERIFY_HAS(runFirmware("alif-e8 misread-weight").out, "FAIL cause=output");
        write("console.log", tosa.out.toUtf8());
        for (const char* model : {"layers.tosa", "output/layers_vela.npz"}) {
            QCOMPARE(carina(QString("board-log %1 console.log --board alif-e8").arg(model)).status, 0);
        }

        copyCase("se_vela_u55");
        const Run inspect = carina("inspect se_vela_u55.tflite --board himax-we2 --runtime none --firmware vela "
                                   "--firmware-name net");
        QVERIFY2(inspect.status == 0, qPrintable(inspect.err));
        QCOMPARE(buildFirmware("vela", kSelfTest), "");
        VERIFY_HAS(runFirmware("himax-we2").out, "PASS");
    }

    void claimsNothingWhereItComparesNothing() {
        save("net.tflite", floatModel());
        QCOMPARE(makeSelfTest("net.tflite --board himax-we2"), "");
        VERIFY_HAS(read("fw/net_notes.md"), "at best it says UNCHECKED");
        const Run run = runFirmware("himax-we2 round-otherwise");
        QCOMPARE(run.status, 1);
        VERIFY_HAS(run.out, "self-test: UNCHECKED");
        const Run log = readLog(run.out.toUtf8());
        QCOMPARE(log.status, 1);
        VERIFY_HAS(log.out, "Not checked");
    }

    void namesAWrongNpuAndAMissingCache() {
        QCOMPARE(makeSelfTest("net.tflite --board nxp-imx93 --runtime none"), "");
        VERIFY_HAS(runFirmware("nxp-imx93 no-fast-memory").out, "FAIL cause=setup");
        VERIFY_HAS(runFirmware("corstone-320").out, "FAIL cause=run");
    }

    void startsFromTheInitialStateAndLeavesIt() {
        save("net.tflite", lstmModel());
        const QByteArray program = R"(
            #include "net_self_test.h"
            #include RUN_HEADER
            #include <string.h>
            static signed char input[8] = {90, -70, 50, 120, -128, 3, 77, -9}, first[8], later[8];
            static bool infer(signed char* output) {
                const void* inputs[] = {input};
                void* outputs[] = {output};
                return net_run(inputs, outputs);
            }
            extern "C" int firmware_main() {
                if (!net_setup() || !infer(first) || !infer(later) || memcmp(first, later, 8) == 0) return 2;
                if (!net_self_test() || !net_self_test()) return 3;
                return infer(later) && memcmp(first, later, 8) == 0 ? 0 : 4;
            })";
        for (const auto& [runtime, header] : {std::pair("none", "run"), std::pair("tflite-micro", "example")}) {
            const QString words = "compile net.tflite --board himax-we2 --runtime %1 --firmware %1";
            QCOMPARE(carina(words.arg(runtime)).status, 0);
            QCOMPARE(buildFirmware(runtime, program, {QString("-DRUN_HEADER=\"net_%1.h\"").arg(header)}), "");
            QCOMPARE(runFirmware("himax-we2").status, 0);
        }
    }

    void canBeLeftOutOrPrintElsewhere() {
        QCOMPARE(carina("compile net.tflite --board himax-we2 --runtime none --firmware fw").status, 0);
        const QByteArray idle = "int firmware_main(void) { return 0; }\n";
        QCOMPARE(buildFirmware("fw", idle), "");
        QVERIFY(read("firmware.so").contains("carina self-test"));
        QCOMPARE(buildFirmware("fw", idle, {"-DNET_NO_SELF_TEST"}), "");
        QVERIFY(!read("firmware.so").contains("carina self-test"));

        const QByteArray logger = "#include <stdio.h>\nvoid my_log(const char *line) { printf(\"<%s>\", line); }\n";
        QCOMPARE(buildFirmware("fw", logger + kSelfTest, {"-DNET_PRINT_LINE=my_log"}), "");
        QVERIFY(runFirmware("himax-we2").out.startsWith("<carina self-test: PASS"));
    }

    void readsItsLineBack() {
        const QJsonValue compiled = carina("compile net.tflite --board himax-we2 --json").json()["npu"];
        QCOMPARE(makeSelfTest("net.tflite --board himax-we2"), "");
        const QByteArray line = runFirmware("himax-we2").out.trimmed().toUtf8();
        const QByteArray noisy = "\xEF\xBB\xBF"
                                 "boot \xff\xfe\r\n[12:00:01.250] \x1b[32m" +
                                 line + "\x1b[0m\r\ncamera ready\r\n";
        const QString wide = QChar(0xFEFF) + QString::fromLatin1(line) + "\r\n";
        const QByteArray utf16(reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2);
        for (const QByteArray& log : {line, noisy, utf16}) {
            const Run run = readLog(log);
            QVERIFY2(run.status == 0 && run.out.startsWith("Passed."), qPrintable(run.out + run.err));
            VERIFY_HAS(run.out, "25% more time than estimated");
        }
        // The source, compiled again with the same settings, serves as well as the bundle's file.
        const QJsonValue json = readLog(noisy, "--json net.tflite").json()["self_test"];
        QCOMPARE(json["result"], "pass");
        QCOMPARE(json["estimated_cycles"], compiled["cycles"]);
        QCOMPARE(json["measured_cycles"].toInteger(), compiled["cycles"].toInteger() * 5 / 4);
        QCOMPARE(json["measured_seconds"].toDouble(), json["measured_cycles"].toDouble() / 400e6);
        const QString piped = "'%1' board-log fw/net_model.tflite - --board himax-we2 < console.log";
        QCOMPARE(execute("sh", {"-c", piped.arg(program("carina"))}).status, 0);

        // A pass does not undo a failure.
        const Run mixed = readLog(runFirmware("himax-we2 misread-weight").out.toUtf8() + line);
        QCOMPARE(mixed.status, 1);
        VERIFY_HAS(mixed.out, "Output 0 differs");
        VERIFY_HAS(mixed.out, "Of the 2 runs in the log, 1 failed");

        const auto refusal = [&](const QByteArray& log, const QString& words) {
            const Run run = readLog(log, words);
            return run.status == 1 && run.out.isEmpty() ? run.err : "accepted";
        };
        VERIFY_HAS(refusal(line, "--optimise Size net.tflite"), "from another compiled model");
        VERIFY_HAS(refusal(QByteArray(line).remove(line.indexOf("cycles=") + 8, 1), "net.tflite"), "garbled");
        VERIFY_HAS(refusal(line.chopped(3), "net.tflite"), "cut short");
        VERIFY_HAS(refusal("carina self-test: sum=ffe394e2\n", "net.tflite"), "cut short");
        VERIFY_HAS(refusal("boot\n", "net.tflite"), "no line from a self-test");
        VERIFY_HAS(carina("board-log net.tflite absent.log").err, "absent.log");
    }
};

CARINA_TEST(SelfTestTest)
#include "self_test_test.moc"
