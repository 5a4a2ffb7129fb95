#include "base/files.h"
#include "boards/boards.h"
#include "boards/configuration.h"
#include "npu/fixtures.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace carina;
using namespace carina::boards;
using namespace carina::npu;
using namespace carina::test;

namespace {

const QString kVendorFile = "; A comment\n"
                            "[System_Config.Base]\n"
                            "core_clock=400e6\n"
                            "axi0_port=Sram\n"
                            "axi1_port=OffChipFlash\n"
                            "Sram_clock_scale=0.5\n"
                            "Sram_burst_length=64\n"
                            "Sram_read_latency=4\n"
                            "OffChipFlash_clock_scale=1.0\n"
                            "OffChipFlash_burst_length=16\n"
                            "OffChipFlash_read_latency=8\n"
                            "\n"
                            "[System_Config.Slow]\n"
                            "inherit=System_Config.Base\n"
                            "OffChipFlash_clock_scale=0.25\n"
                            "[Memory_Mode.Mine]\n"
                            "const_mem_area=Axi1\n"
                            "arena_mem_area=Axi0\n"
                            "cache_mem_area=Axi0\n"
                            "arena_cache_size=4096\n";

QString changed(const char* from, const char* to) {
    return QString(kVendorFile).replace(from, to);
}

Target slowTarget(const QString& text, std::vector<Diagnostic>* warnings = nullptr) {
    Configuration configuration;
    configuration.addText(text.toStdString(), "vendor.ini");
    return configuration.target({}, "Slow", "", warnings);
}

QString wordsOf(const Diagnostic& diagnostic) {
    return QString::fromStdString(diagnostic.message.english() + " " + diagnostic.remedy.english()).trimmed();
}

QString refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        return wordsOf(failure.diagnostic());
    }
    return {};
}

} // namespace

class ConfigurationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hasArmsSystems() {
        const Configuration& arm = Configuration::builtIn();
        std::vector<double> rates;
        for (const std::string& name : arm.systemNames()) {
            rates.push_back(arm.target(acceleratorNamed(name.starts_with("Ethos_U85")   ? "u85-2048"
                                                        : name.starts_with("Ethos_U65") ? "u65-256"
                                                                                        : "u55-128"),
                                       name, "")
                                .bytesPerCycle(1));
        }
        QCOMPARE(rates, (std::vector<double>{0.5, 1, 1, 7.5, 3.75, 12, 1, 1, 7.5, 12, 24}));
        QVERIFY(defaultTarget({}) == Target{});
        const Target u65 = targetFor("u65-512");
        QCOMPARE(u65.system.name, "Ethos_U65_Client_Server");
        QCOMPARE(u65.memoryMode.arenaCacheBytes, 384 * 1024);
        QVERIFY(u65.hasFastScratch());
        QVERIFY(!arm.target({}, "", "sram_only").stagesWeights());
        std::vector<Diagnostic> warnings;
        QCOMPARE(arm.target({}, "Ethos_U65_High_End", "Dedicated_Sram_256KB", &warnings).memoryMode,
                 (MemoryMode{"Dedicated_Sram_256KB", 1, 1, 0, 256 * 1024}));
        QVERIFY(warnings.empty());
        QCOMPARE(failureCode([&] { checkTarget({{}, u65.system, u65.memoryMode}); }), "");
        QCOMPARE(failureCode([&] { (void)arm.target(u65.accelerator, "Ethos_U65_Embedded", "Dedicated_Sram"); }),
                 "bad-target");
    }

    void followsInheritance() {
        std::vector<Diagnostic> warnings;
        const Target target = slowTarget(kVendorFile, &warnings);
        QCOMPARE(codesOf(warnings), "");
        QCOMPARE(target.system.clockHz, 400e6);
        QCOMPARE(target.memoryAt(1), (Memory{MemoryKind::OffChipFlash, 0.25, 16, 8, 0}));
        QCOMPARE(target.memoryMode, (MemoryMode{"Mine", 1, 0, 0, 4096}));

        Configuration both;
        both.addFile("Arm/vela.ini");
        both.addText("[System_Config.Ethos_U55_Deep_Embedded]\nSram_read_latency=5", "later.ini");
        QCOMPARE(both.system("Ethos_U55_High_End_Embedded").ports[0].readLatencyCycles, 5);
        QCOMPARE(both.system("Ethos_U55_High_End_Embedded").ports[0].writeLatencyCycles, 32);
    }

    void readsFilesAsPeopleSaveThem() {
        const Target clean = slowTarget(kVendorFile);
        for (const QString& text :
             {changed("\n", "\r\n"), changed("\n", "\r"), QChar(0xFEFF) + kVendorFile, kVendorFile.toUpper(),
              kVendorFile.toLower(), changed("=", " \t= "), changed("=", ": "), changed("\n", " \n  "),
              changed("\nSram", "\n\tSram"), changed("[", "[ "), changed(";", "#"), changed("=400e6", "=\n  400e6")}) {
            std::vector<Diagnostic> warnings;
            Target target = slowTarget(text, &warnings);
            target.system.name = clean.system.name;
            target.memoryMode.name = clean.memoryMode.name;
            QVERIFY2(target == clean && warnings.empty(), qPrintable(text));
        }
    }

    void namesMisspellings() {
        std::vector<Diagnostic> warnings;
        slowTarget(changed("Sram_clock_scale", "Sram_clock_scal"), &warnings);
        QCOMPARE(codesOf(warnings), "config-missing-key config-unknown-key");
        QCOMPARE(
            wordsOf(warnings[0]),
            "vendor.ini, line 6: the key Sram_clock_scal is unknown, and is ignored. Did you mean Sram_clock_scale?");
        warnings.clear();
        slowTarget(changed("Memory_Mode.", "MemoryMode."), &warnings);
        QCOMPARE(wordsOf(warnings.at(0)),
                 "vendor.ini, line 16: the section [MemoryMode.Mine] is unknown. Did you mean [Memory_Mode.Mine]?");
    }

    void namesTheCauseOfARefusal() {
        const std::vector<std::pair<QString, const char*>> cases{
            {changed("0.25", "fast"), "line 15: OffChipFlash_clock_scale is \"fast\", but must be a number above 0"},
            {changed("0.25", "0.25 ; QSPI"), "Put the comment on a line of its own"},
            {changed("=64", "=0"), "line 7: Sram_burst_length is \"0\""},
            {changed("400e6", "400"), "Give the clock in hertz"},
            {changed("core_clock", "core_clok"),
             "line 3: the key core_clok is unknown, and is ignored. Did you mean core_clock?"},
            {changed("System_Config.Slow", "SystemConfig.Slow"), "line 13: the section [SystemConfig.Slow] is unknown"},
            {changed("Config.Slow", "Config.Slew"), "Did you mean Slew?"},
            {changed("=OffChipFlash", "=Mram"), "line 5: axi1_port is \"Mram\""},
            {changed("=Axi1", "=Axi2"), "Axi0 or Axi1"},
            {changed("=System_Config.Base", "=Base"), "such as System_Config.Base"},
            {changed("core_clock=400e6", "inherit=System_Config.Slow"), "does not inherit from this one"},
            {changed("axi0_port", "CORE_CLOCK"), "line 4: CORE_CLOCK was already given on line 3"},
            {changed("Slow]", "Base]"), "already given on line 2"},
            {changed("Slow]", "Slow"), "no closing bracket"},
            {changed("; A", "A"), "line 1: a section name"},
            {changed("axi0_port=", ""), "line 4: this is not"},
            {kVendorFile + QChar(0), "UTF-16"},
            {"", "has no sections"}};
        for (const auto& [text, cause] : cases) {
            const QString words = refusal([&source = text] { slowTarget(source); });
            QVERIFY2(words.contains(cause), qPrintable(words + " lacks " + cause));
        }
        Configuration two;
        two.addText(kVendorFile.toStdString(), "vendor.ini");
        QCOMPARE(failureCode([&] { (void)two.target({}, "", ""); }), "config-ambiguous");
    }

    void presetsHaveTheirPublishedBandwidth() {
        const std::map<std::string, int> megabytesPerSecond{{"alif-e7-he", 388},
                                                            {"alif-e7-hp", 387},
                                                            {"alif-e7-hp-ospi", 166},
                                                            {"corstone-300", 500},
                                                            {"himax-we2", 50},
                                                            {"infineon-e84", 80},
                                                            {"alif-e8", 774},
                                                            {"alif-e8-ospi", 333},
                                                            {"alif-e8-sram", 6400}, // one bus, which nothing uses

                                                            {"corstone-320-mps4", 24000},
                                                            {"corstone-320", 3750},
                                                            {"nuvoton-m55m1", 200},
                                                            {"nxp-imx93", 3750},
                                                            {"openmv-ae3-he", 388},
                                                            {"openmv-ae3-hp", 166},
                                                            {"renesas-ra8p1", 1860},
                                                            {"renesas-ra8p1-shared", 1860},
                                                            {"synaptics-sr100", 800},
                                                            {"synaptics-sr100-lpmem", 800},
                                                            {"synaptics-sr100-vmem", 3200}};
        QCOMPARE(presetBoards().size(), megabytesPerSecond.size());
        for (const Board& board : presetBoards()) {
            QCOMPARE(std::lround(board.target.bytesPerCycle(1) * board.target.system.clockHz / 1e6),
                     megabytesPerSecond.at(board.id));
            QVERIFY(board.sramBytes > 0 && !board.source.empty());
            QVERIFY(boardNamed(board.name) == board);
        }
        QCOMPARE(boardNamed("Himax_WE2").target.accelerator.name, "ethos-u55-64");
        QVERIFY(refusal([] { boardNamed("himaks-we2"); }).endsWith("Did you mean himax-we2?"));
        QVERIFY(refusal([] { boardNamed("Grove Vision"); }).endsWith("Did you mean himax-we2?"));
    }

    void savesOnesOwnBoards() {
        const QTemporaryDir temporary;
        const std::filesystem::path folder = temporary.filePath("boards").toStdString();
        QVERIFY(savedBoards(folder).boards.empty());
        Board board = boardNamed("nxp-imx93");
        QCOMPARE(failureCode([&] { saveBoard(board, folder); }), "bad-board-name");
        board.id.clear();
        board.name = "../My\n[Board] 2";
        board.target.system.ports[1].clockScale = 1.0 / 3;
        const Board saved = saveBoard(board, folder);
        QCOMPARE(saved.id, "my-board-2");
        QVERIFY(saved.target == board.target);
        QVERIFY(boardNamed("MY-BOARD-2", savedBoards(folder).boards) == saved);
        QVERIFY(boardNamed((folder / "my-board-2.ini").string()) == saved);

        const QString text = QString::fromStdString(boardText(saved));
        writeFile(folder / "newer.ini",
                  carina::bytesOf(QString(text).replace("format_version=1", "format_version=2").toStdString()));
        writeFile(folder / "typo.ini", carina::bytesOf(QString(text).replace("Dram_clock", "Dram_clok").toStdString()));
        QCOMPARE(codesOf(savedBoards(folder).unreadable), "config-unknown-key newer-format");
        removeBoard(saved.id, folder);
        QVERIFY(savedBoards(folder).boards.empty());
        QCOMPARE(failureCode([&] { removeBoard(saved.id, folder); }), "unknown-board");
    }

    void keepsThePlatformOfEveryPreset() {
        const QTemporaryDir temporary;
        for (Board board : presetBoards()) {
            board.id = "my-" + board.id;
            QVERIFY2(saveBoard(board, temporary.path().toStdString()) == board, board.id.c_str());
        }
    }

    void readsABoardWithOnlyTheRequiredKeys() {
        const QTemporaryDir temporary;
        const std::filesystem::path path = temporary.filePath("my-cam.ini").toStdString();
        writeFile(path,
                  carina::bytesOf("[Board]\nformat_version=1\nid=my-cam\nname=My cam\naccelerator=ethos-u55-64\n"
                                  "sram_bytes=786432\nflash_bytes=0\ncpu=Cortex-M55\ncpu_clock=400000000\nsource=\n\n" +
                                  configurationText(boardNamed("himax-we2").target)));
        QVERIFY(readBoard(path) ==
                (Board{"my-cam", "My cam", boardNamed("himax-we2").target, 786432, 0, "Cortex-M55", 400e6}));
    }
};

CARINA_TEST(ConfigurationTest)
#include "configuration_test.moc"
