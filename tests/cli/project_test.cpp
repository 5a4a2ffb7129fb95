#include "cli/program_test.h"

using namespace carina;

namespace {

constexpr auto kVendorIni =
    "[System_Config.Mine]\ncore_clock=123e6\naxi0_port=Sram\naxi1_port=OffChipFlash\n"
    "Sram_clock_scale=1\nOffChipFlash_clock_scale=0.03\n"
    "[Memory_Mode.Shared_Sram]\nconst_mem_area=Axi1\narena_mem_area=Axi0\ncache_mem_area=Axi0\n";

} // namespace

// Projects, the survey of boards, and the gates for CI.
class ProjectTest : public test::ProgramTest {
    Q_OBJECT

    QJsonValue npuOf(const QString& words) { return carina(words + " --json").json()["npu"]; }

private Q_SLOTS:
    void init() { startAfresh(); }

    void aProjectGivesTheSameFileWhereverItIsMoved_data() {
        QTest::addColumn<QString>("flags");
        QTest::newRow("board") << "--board himax-we2 --sram 50K --pin-to-cpu 2 --max-latency 1.5s";
        QTest::newRow("no budget") << "--board himax-we2 --sram none --flash 1M --optimise Fastest --require-npu";
        QTest::newRow("Arm's")
            << "--accelerator-config ethos-u65-256 --memory-mode Shared_Sram --optimise Size --without bricks,prefetch";
        QTest::newRow("vendor's")
            << "--accelerator-config ethos-u55-64 --config v.ini --schedule-for 30000 --max-block-dependency 1";
        QTest::newRow("changed board")
            << "--board alif-e8 --memory-mode Sram_Only --cpu-tensor-alignment 64 --ignore-ops DEPTHWISE_CONV_2D";
        QTest::newRow("saved board") << "--board mine --arena-cache-size 30000";
    }
    void aProjectGivesTheSameFileWhereverItIsMoved() {
        QFETCH(QString, flags);
        write("v.ini", kVendorIni);
        QCOMPARE(carina("boards --save mine --config v.ini --accelerator-config ethos-u55-32 --sram 100K").status, 0);
        std::filesystem::create_directories(pathOf("old/my models"));
        std::filesystem::rename(pathOf("net.tflite"), pathOf("old/my models/net.tflite"));
        const Run first =
            carina("compile \"old/my models/net.tflite\" -o a --json --save-project old/p/net.carina " + flags);
        QVERIFY2(first.status == 0, qPrintable(first.err));
        VERIFY_HAS(read("old/p/net.carina"), "\"../my models/net.tflite\"");

        std::filesystem::rename(pathOf("old"), pathOf("new"));
        std::filesystem::remove(pathOf("v.ini"));
        std::filesystem::remove_all(pathOf("config"));
        const Run second = carina("compile new/p/net.carina -o b --json");
        QVERIFY2(second.status == 0, qPrintable(second.err));
        QCOMPARE(read("b/net_vela.tflite"), read("a/net_vela.tflite"));
        QCOMPARE(second.json()["npu"], first.json()["npu"]);

        const QString command =
            second.json()["command"].toString().replace("carina compile", "'" + program("carina") + "' compile");
        QCOMPARE(execute("sh", {"-c", command + " -o c"}).status, 0);
        QCOMPARE(read("c/net_vela.tflite"), read("a/net_vela.tflite"));

        const QByteArray saved = read("new/p/net.carina");
        QCOMPARE(carina("compile new/p/net.carina --save-project new/p/net.carina").status, 0);
        QCOMPARE(read("new/p/net.carina"), saved);
    }

    void aBoardsOwnBudgetDoesNotFollowTheProjectToAnother() {
        QCOMPARE(carina("boards --save Mine --accelerator-config ethos-u55-128 --sram 8M").status, 0);
        QCOMPARE(carina("compile net.tflite --board mine --flash 3M --save-project p.carina").status, 0);
        VERIFY_HAS(carina("compile p.carina --firmware fw").out, "of 8 MiB");
        VERIFY_HAS(read("fw/net_notes.md"), "--board YOUR_BOARD");
        const Run moved = carina("compile p.carina --board nuvoton-m55m1");
        VERIFY_HAS(moved.out, "of 1 MiB");
        VERIFY_HAS(moved.out, "of 3 MiB");
    }

    void limitsHoldInEveryCommand() {
        VERIFY_HAS(carina("boards net.tflite --sram 0").out, "Does not fit");
        QCOMPARE(carina("compile net.tflite --pin-to-cpu 0").status, 0);
        QCOMPARE(carina("verify net.tflite output/net_vela.tflite").status, 0);
        QCOMPARE(carina("verify net.tflite output/net_vela.tflite --runtime none").status, 1);
        QCOMPARE(carina("compile net.tflite --json --dump image").status, 2);
    }

    void theCommandNamesARuntimeThatTheBundleImplied() {
        const Run run = carina("compile net.tflite --board himax-we2 --output-format raw --firmware fw --json");
        VERIFY_HAS(run.json()["command"].toString(), "--runtime none");
    }

    void aProjectServesEveryCommandAndYieldsToFlags() {
        copyCase("any_image_size");
        QCOMPARE(carina("compile any_image_size.tflite --board himax-we2 --input-shape 1x32x32x3 --optimise Size "
                        "--save-project p.carina")
                     .status,
                 0);
        for (const char* words : {"inspect p.carina", "verify p.carina output/any_image_size_vela.tflite",
                                  "sweep p.carina", "boards p.carina", "compare p.carina --against-board alif-e8",
                                  "convert p.carina copy.tflite", "edit p.carina cut.tflite --end-at 0"}) {
            const Run run = carina(words);
            QVERIFY2(run.status == 0, qPrintable(words + run.err));
        }
        const QJsonValue settings = npuOf("compile p.carina --board alif-e8")["settings"];
        QCOMPARE(settings["board"], "alif-e8");
        QCOMPARE(settings["goal"], "smallest");
        QCOMPARE(carina("compile p.carina --sram 100").status, 1);
    }

    void aProjectKeepsItsData() {
        QCOMPARE(carina("sample --float s").status, 0);
        const Run first =
            carina("run s/patterns.tflite --data s/pictures --mean 127.5 --std 100 --json --save-project p.carina");
        QCOMPARE(carina("compile p.carina --board himax-we2 --save-project p.carina").status, 0);
        const Run second = carina("run p.carina --json");
        QVERIFY(!second.json()["run"]["samples"].toArray().isEmpty());
        QCOMPARE(second.json()["run"], first.json()["run"]);
        QCOMPARE(carina("quantize p.carina q.tflite").status, 0);
        QCOMPARE(carina("accuracy p.carina q.tflite").status, 0);
        QCOMPARE(carina("run net.tflite").status, 2);
    }

    void aProjectIsReadAsPeopleSaveIt() {
        write("P.CARINA",
              "\xef\xbb\xbf{\r\n \"format_version\": 1, \"model\": \"net.tflite\",\r\n"
              " \"board\": \"Himax-WE2\", \"sram\": 65536, \"pin-to-cpu\": [2], \"optimise\": \"size\"}\r\n");
        QCOMPARE(npuOf("compile P.CARINA"),
                 npuOf("compile net.tflite --board himax-we2 --sram 64K --pin-to-cpu 2 --optimise Size"));
    }

    void aBadProjectSaysWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto with = [](const char* entries) {
            return QByteArray(R"({"format_version": 1, "model": "net.tflite", )") + entries + "}";
        };
        QTest::newRow("empty") << QByteArray() << "not a project";
        QTest::newRow("list") << QByteArray("[1]") << "format_version";
        QTest::newRow("deep") << QByteArray(100000, '[') << "nested too deeply";
        QTest::newRow("newer") << QByteArray(R"({"format_version": 2, "more": 1})") << "newer Carina";
        QTest::newRow("no model") << QByteArray(R"({"format_version": 1})") << "\"model\"";
        QTest::newRow("lost model") << QByteArray(R"({"format_version": 1, "model": "gone.tflite"})") << "gone.tflite";
        QTest::newRow("itself") << QByteArray(R"({"format_version": 1, "model": "p.carina"})") << "\"model\"";
        QTest::newRow("own board") << with(R"("board": "p.carina")") << "\"board\"";
        QTest::newRow("misspelt") << with(R"("srams": "1K")") << "Did you mean sram?";
        QTest::newRow("bad size") << with(R"("sram": "big")") << "is not a size";
        QTest::newRow("bad type") << with(R"("require-npu": "yes")") << "require-npu";
        QTest::newRow("bad pin") << with(R"("pin-to-cpu": 9)") << "no operator 9";
    }
    void aBadProjectSaysWhatIsWrong() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        write("p.carina", content);
        const Run run = carina("compile p.carina");
        QCOMPARE(run.status, 1);
        VERIFY_HAS(run.err, message);
    }

    void nothingIsWrittenOverAProject() {
        QCOMPARE(carina("compile net.tflite --save-project net.tflite").status, 2);
        QCOMPARE(carina("compile net.tflite --save-project p.carina").status, 0);
        const QByteArray saved = read("p.carina");
        for (const char* words : {"convert p.carina p.carina", "edit p.carina p.carina --end-at 0"}) {
            QCOMPARE(carina(words).status, 1);
        }
        QCOMPARE(read("p.carina"), saved);
    }

    void putsTheModelOnEveryBoard() {
        const QJsonArray boards = carina("boards net.tflite --json --sram 100K").json()["boards"].toArray();
        QCOMPARE(boards.size(), carina("boards --json").json()["boards"].toArray().size());
        double seconds = 0;
        for (const QJsonValue board : boards) {
            QCOMPARE(board["npu"], npuOf("compile net.tflite --sram 100K --board " + board["id"].toString()));
            QVERIFY(std::exchange(seconds, board["npu"]["seconds"].toDouble()) <= board["npu"]["seconds"].toDouble());
        }
        VERIFY_HAS(carina("boards net.tflite --sram 1K").out, "Does not fit");
        save("float.tflite", test::floatModel());
        VERIFY_HAS(carina("boards float.tflite").out, "preview in int8");
        QCOMPARE(carina("boards gone.tflite").status, 1);
    }

    void theLatencyIsAHardLimitOnBothProcessors() {
        for (const char* pins : {"", " --pin-to-cpu 2"}) {
            const QString words = QString("compile net.tflite") + pins;
            const QJsonValue npu = npuOf(words);
            const double microseconds = (npu["seconds"].toDouble() + npu["rough_cpu_seconds"].toDouble()) * 1e6;
            QCOMPARE(carina(words + QString(" --max-latency %1us").arg(microseconds + 1, 0, 'f')).status, 0);
            const Run slow = carina(words + QString(" -o slow --max-latency %1us").arg(microseconds - 1, 0, 'f'));
            QCOMPARE(slow.status, 1);
            VERIFY_HAS(slow.err, "Too slow");
            QVERIFY(!exists("slow"));
        }
        for (const char* time : {"10", "0ms", "-1s", "nans", "1min"}) {
            QCOMPARE(carina(QString("compile net.tflite --max-latency=") + time).status, 2);
        }
    }

    void compareFailsPastATolerance() {
        const QString grown = "compare net.tflite --optimise Size --against-optimise Fastest";
        const QJsonValue sram = carina(grown + " --json").json()["comparison"]["totals"]["sram_bytes"];
        const int moreBytes = sram["after"].toInt() - sram["before"].toInt();
        QVERIFY(moreBytes > 0);
        QCOMPARE(carina(grown + QString(" --max-time-growth 0 --max-sram-growth %1").arg(moreBytes)).status, 0);
        const Run over = carina(grown + QString(" --max-sram-growth %1").arg(moreBytes - 1));
        QCOMPARE(over.status, 1);
        VERIFY_HAS(over.err, "The SRAM has grown");

        const QString slower = "compare net.tflite --against-pin-to-cpu 0 --max-time-growth ";
        QCOMPARE(carina(slower + "5%").status, 1);
        QCOMPARE(carina(slower + "1us").status, 1);
        QCOMPARE(carina(slower + "10s").status, 0);
        QCOMPARE(carina(slower + "5").status, 2);
        // A gate that cannot be judged is not passed.
        QCOMPARE(carina("compare net.tflite --no-compile --max-flash-growth 5%").status, 1);
    }

    void theAdvisedEditFits() {
        save("detector.tflite", test::detectorModel());
        VERIFY_HAS(carina("compile detector.tflite --sram 24K").err, "--advise searches");
        const QString command = carina("compile detector.tflite --sram 24K --advise")
                                    .err.section("To do so: carina ", 1)
                                    .section('\n', 0, 0);
        QCOMPARE(carina(QString(command).replace("MODEL OUT", "detector.tflite cut.tflite")).status, 0);
        QCOMPARE(carina("compile cut.tflite --sram 24K").status, 0);
    }
};

CARINA_TEST(ProjectTest)
#include "project_test.moc"
