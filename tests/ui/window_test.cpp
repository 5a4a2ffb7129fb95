#include "base/files.h"
#include "support/test_registry.h"
#include "ui/boards/board_editor.h"
#include "ui/main/screenshot.h"
#include "window_driver.h"

#include <QDialogButtonBox>
#include <QDockWidget>
#include <QJsonDocument>
#include <QPushButton>
#include <QThreadPool>

using namespace carina;
using test::contentOf;
using test::convolutions;
using test::WindowDriver;

namespace {

const QByteArray kVendorFile = "\xEF\xBB\xBF[System_Config.Vendor] \r\ncore_clock=400e6\r\naxi0_port=Sram\r\n"
                               "axi1_port=OffChipFlash\r\nSram_clock_scale=1.0\r\nOffChipFlash_clock_scale=0.015625\r\n"
                               "OffChipFlash_burst_lenght=32\r\n";

} // namespace

// Opening, compiling, settings, boards and exports.
class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QDir(ui::pathText(boards::savedBoardsFolder())).removeRecursively(); }

    void aDroppedModelIsCompiledAndVerified() {
        WindowDriver w;
        QVERIFY(w.find<QPushButton>("sample").isVisible());
        QVERIFY(w.open(model::sampleModel()));

        const QStringList devices = w.column("operators", "On");
        QCOMPARE(devices.size(), model::sampleModel().subgraph(0).operatorCount());
        QCOMPARE(devices.count("CPU"), 1);
        w.clickRow("operators", devices.indexOf("CPU"));
        const compile::Placement& placement = w.document().build()->operators[0][devices.indexOf("CPU")].placement;
        QVERIFY(w.sheet("inspector").contains("Runs on the CPU\n" + ui::translate(placement.reason)));
        QVERIFY(w.label("figures").contains(
            QString("%1 of %2 operators on the NPU").arg(devices.size() - 1).arg(devices.size())));
        QVERIFY(w.label("figures").contains(ui::bytesText(w.document().build()->usage.sramBytes)));
        QCOMPARE(w.label("verification"), "Checked by simulation");
        QVERIFY(!w.find<QPushButton>("sample").isVisible());
    }

    void aSecondDropInMidCompileShowsOnlyItsOwnResults() {
        WindowDriver w;
        const QString second = w.save(convolutions(2), "second.tflite");
        bool wasCompiling = false;
        int mixedStates = 0;
        connect(&w.document(), &ui::Document::opened, this, [&] {
            if (w.document().title() == "first.tflite") {
                wasCompiling = w.document().isCompiling();
                w.drop({second});
            }
        });
        connect(&w.document(), &ui::Document::changed, this, [&] {
            const report::Build* build = w.document().build();
            mixedStates += build != nullptr &&
                           build->usage.npuOperators != w.document().source()->model->subgraph(0).operatorCount();
        });
        w.drop({w.save(convolutions(12, 256), "first.tflite")});
        QVERIFY(w.settle());
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(w.settle());

        QVERIFY(wasCompiling);
        QCOMPARE(mixedStates, 0);
        QCOMPARE(w.window.windowTitle(), "second.tflite[*]");
        QCOMPARE(w.column("operators", "On"), QStringList({"NPU", "NPU"}));
        QVERIFY(w.label("figures").contains("2 of 2 operators"));
    }

    void aBadFileIsNamedAndTheModelStays_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const Bytes whole = model::writeModel(convolutions(2));
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("truncated") << QByteArrayView(whole.span()).first(900).toByteArray() << "truncated";
        QTest::newRow("foreign") << QByteArray("version https://git-lfs.github.com/spec/v1\noid sha256:0\n") << "LFS";
    }

    void aBadFileIsNamedAndTheModelStays() {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        WindowDriver w;
        QVERIFY(w.open(convolutions(3)));
        w.drop({w.save(content, "<b>bad.tflite")});
        QVERIFY(w.settle());
        QVERIFY2(w.notice().contains("<b>bad.tflite") && w.notice().contains(cause), qPrintable(w.notice()));
        QCOMPARE(w.column("operators", "On").size(), 3);
    }

    void twentyQuickDropsAndSettingsEndOnTheLast() {
        WindowDriver w;
        for (int layers = 1; layers <= 20; ++layers) {
            w.drop({w.save(convolutions(layers), QString("m%1.tflite").arg(layers))});
            w.choose("npu", layers % 2 == 0 ? "U55-32" : "U65-512");
            QTest::qWait(layers % 4);
        }
        QVERIFY(w.settle());
        QCOMPARE(w.document().build()->usage.npuOperators, 20);
        QCOMPARE(w.document().build()->acceleratorName, "ethos-u55-32");
        QCOMPARE(w.window.workspace().tabCount(), 1);
    }

    void closingAtAnyMomentLetsGoOfTheModel() {
        for (int wait = 0; wait < 60; wait += 1 + wait / 3) {
            std::weak_ptr<const report::Source> source;
            {
                WindowDriver w;
                connect(&w.document(), &ui::Document::opened, this, [&] { source = w.document().report().source; });
                w.showView("Trade-off");
                w.drop({w.save(convolutions(6, 64), "model.tflite")});
                QTest::qWait(wait);
                QVERIFY(w.window.close());
            }
            QThreadPool::globalInstance()->waitForDone();
            QVERIFY(source.expired());
        }
    }

    void openingAgainAndAgainKeepsNothing() {
        WindowDriver w;
        const QStringList paths{w.save(convolutions(1, 8, 4), "a.tflite"), w.save(convolutions(2, 8, 4), "b.tflite")};
        std::vector<std::weak_ptr<const void>> results;
        qsizetype objects = 0;
        for (int round = 0; round < 20; ++round) {
            w.drop({paths[round % 2]});
            QVERIFY(w.settle());
            results.insert(results.end(), {w.document().report().source->model, w.document().report().build});
            QThreadPool::globalInstance()->waitForDone();
            QTest::qWait(1);
            objects = round == 1 ? w.window.findChildren<QObject*>().size() : objects;
        }
        QCOMPARE(std::ranges::count_if(results, [](const auto& result) { return !result.expired(); }), 2);
        QTRY_VERIFY(w.window.findChildren<QObject*>().size() <= objects);
    }

    void aCancelledCompileCanBeStartedAgain() {
        WindowDriver w;
        QVERIFY(w.open(convolutions(2)));
        w.choose("goal", "Smallest");
        QCOMPARE(w.label("verdict"), "Compiling…");
        w.find<QAbstractButton>("cancel").click();
        QVERIFY(w.settle());
        QCOMPARE(w.label("verdict"), "Not compiled");
        QVERIFY(!w.find<QAction>("exportCompiled").isEnabled());
        w.find<QAbstractButton>("compileNow").click();
        QVERIFY(w.settle());
        QCOMPARE(w.document().build()->settings.goal, report::Goal::Smallest);
    }

    void aFileThatChangesOnDiskIsReadAgain() {
        WindowDriver w;
        QVERIFY(w.open(convolutions(2)));
        QVERIFY(!w.save(convolutions(5), "model.tflite").isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(w.column("operators", "On").size(), 5, 30'000);

        QVERIFY(QFile::resize(w.document().path(), 700));
        QTRY_VERIFY_WITH_TIMEOUT(w.notice().startsWith("Cannot open"), 30'000);
        QCOMPARE(w.column("operators", "On").size(), 5);

        QVERIFY(!w.save(convolutions(3), "model.tflite").isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(w.column("operators", "On").size(), 3, 30'000);
    }

    void severalModelsGetTabs() {
        WindowDriver w;
        w.drop({w.save(convolutions(1), "one.tflite"), w.save("junk", "junk.tflite"),
                w.save(convolutions(4), "four.tflite")});
        QTRY_COMPARE(w.window.workspace().tabCount(), 2);
        QVERIFY(w.settle());
        QCOMPARE(w.column("operators", "Type").size(), 4);
        w.window.workspace().closeCurrentTab();
        QVERIFY(w.settle());
        QCOMPARE(w.column("operators", "Type").size(), 1);
        w.window.workspace().closeCurrentTab();
        QVERIFY(w.find<QPushButton>("sample").isVisible());
    }

    void nothingOffersAModelThatIsGone() {
        WindowDriver w;
        w.document().openSample();
        QVERIFY(w.settle());
        w.showView("Findings");
        w.find<QDockWidget>("inspectorPanel").setFloating(true);
        w.find<QAction>("copyCommand").trigger();
        w.window.workspace().closeCurrentTab();
        QVERIFY(!w.find<QWidget>("inspector").isVisible());
        w.window.workspace().notices().findChild<QPushButton*>()->click(); // Save Project…

        w.document().openSample();
        w.find<QAbstractButton>("verdict").click(); // Opening…
        QVERIFY(w.settle() && w.find<QWidget>("inspector").isVisible());
    }

    void compilingAgainTakesTheOldVerificationOffTheList() {
        WindowDriver w;
        QVERIFY(w.open(convolutions(2)));
        w.showView("Findings");
        const QString verified = ui::translate(w.document().report().verification.value().summary);
        QVERIFY(w.column("findings", "Finding").contains(verified));
        w.find<QAction>("compile").trigger();
        QVERIFY(!w.column("findings", "Finding").contains(verified));
    }

    void theVerdictFollowsTheBoardAndTheBudget() {
        WindowDriver w;
        QVERIFY(w.open(model::sampleModel()));
        w.choose("board", "Himax");
        QVERIFY(w.settle());
        QCOMPARE(w.label("verdict"), "Fits");
        QCOMPARE(w.find<QComboBox>("npu").currentText(), "U55-64");

        w.type("sram", "4k");
        QVERIFY(w.settle());
        QCOMPARE(w.label("verdict"), "Does not fit");
        w.find<QAbstractButton>("verdict").click();
        QVERIFY(w.sheet("findingDetails").contains("Carina finds no schedule that needs less"));

        w.type("sram", "lots");
        QVERIFY(w.notice().contains("lots"));
        QCOMPARE(w.label("sram"), "4 KiB");
        w.type("sram", "1M");
        QCOMPARE(w.notice(), "");
        w.type("flash", "1K");
        QVERIFY(w.settle());
        QVERIFY(w.document().build()->verdict.overFlash && !w.document().build()->verdict.overSram);
    }

    void aDroppedConfigurationSetsTheSystemAndNamesItsTypo() {
        WindowDriver w;
        QVERIFY(w.open(convolutions(2)));
        w.drop({w.save(kVendorFile, "vendor.INI")});
        QVERIFY(w.settle());
        QCOMPARE(w.find<QComboBox>("board").currentText(), "Vendor");
        QCOMPARE(w.document().build()->settings.target.system.clockHz, 400e6);
        QVERIFY2(w.notice().contains("OffChipFlash_burst_length"), qPrintable(w.notice()));
    }

    void anEditedBoardIsSavedAndChosen() {
        WindowDriver w;
        w.choose("board", "Himax");
        w.find<QAction>("editBoard").trigger();
        QPushButton* save = w.find<ui::BoardEditor>().findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save);
        w.find<QLineEdit>("boardName").setText("Doorbell");
        w.find<QLineEdit>("boardSram").setText("plenty");
        save->click();
        QVERIFY(w.label("problem").contains("plenty"));
        w.find<QLineEdit>("boardSram").setText("300K");
        save->click();

        QCOMPARE(w.find<QComboBox>("board").currentText(), "Doorbell");
        QCOMPARE(w.document().settings().sramBytes, 300 * 1024);
        QCOMPARE(boards::savedBoards().boards.at(0).target.system.ports,
                 boards::boardNamed("himax-we2").target.system.ports);
    }

    void aDamagedBoardIsReportedAndKept() {
        const QString path = ui::pathText(boards::savedBoardsFolder() / "broken.ini");
        writeFile(ui::toPath(path), bytesOf("[Board\n"));
        WindowDriver w;
        QVERIFY(w.notice().contains("broken.ini"));
        w.window.close();
        QCOMPARE(contentOf(path), "[Board\n");
    }

    void choicesAreRemembered() {
        const QTemporaryDir home;
        const QString path = home.filePath("window.json");
        report::Settings chosen;
        {
            WindowDriver w{ui::PreferenceFile(path)};
            QVERIFY(w.open(convolutions(1)));
            w.choose("board", "i.MX");
            w.choose("goal", "Smallest");
            w.find<QAction>("blockDependency1").trigger();
            w.find<QAction>("tensorAlignment64").trigger();
            QVERIFY(w.settle());
            QCOMPARE(w.document().build()->settings.maxBlockDependency, 1);
            QCOMPARE(w.document().build()->settings.tensorAlignmentBytes, 64);
            chosen = w.document().settings();
            w.find<QWidget>("inspectorPanel").close();
            w.window.close();
        }
        QCOMPARE(QJsonDocument::fromJson(contentOf(path))["format_version"], 1);
        const ui::PreferenceFile again(path);
        QCOMPARE(again.problem(), "");
        QVERIFY(again.values.settings == chosen);
        QVERIFY(again.values.recentFiles.value(0).endsWith("model.tflite"));
        WindowDriver w(again);
        QVERIFY(w.open(convolutions(1)));
        QVERIFY(!w.find<QWidget>("inspectorPanel").isVisible() && w.find<QWidget>("outlinePanel").isVisible());
    }

    void damagedSettingsAreReportedAndKept_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << QByteArray("{\"format_version\": 1, ") << "not JSON";
        QTest::newRow("newer") << QByteArray(R"({"format_version": 2})") << "format version is 2";
        QTest::newRow("wrong value") << QByteArray(R"({"format_version": 1, "theme": "pink"})") << "theme";
    }

    void damagedSettingsAreReportedAndKept() {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QTemporaryDir home;
        const QString path = home.filePath("window.json");
        writeFile(ui::toPath(path), bytesOf(content.toStdString()));
        WindowDriver w{ui::PreferenceFile(path)};
        QVERIFY2(w.notice().contains(cause), qPrintable(w.notice()));
        w.window.close();
        QCOMPARE(contentOf(path), content);

        w.window.workspace().notices().findChild<QPushButton*>()->click();
        w.window.show();
        w.window.close();
        QCOMPARE(contentOf(path + ".old"), content);
        QVERIFY(contentOf(path).contains("recent_files") && ui::PreferenceFile(path).problem().isEmpty());
    }

    void exportsWriteWhatTheyName_data() {
        QTest::addColumn<QByteArray>("action");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("written");
        QTest::addColumn<QByteArray>("mark");
        const auto row = [](const char* action, const char* typed, const char* written, const char* mark) {
            QTest::newRow(written) << QByteArray(action) << typed << written << QByteArray(mark);
        };
        row("exportCompiled", "out", "out.tflite", "ethos-u");
        row("exportHtml", "out", "out.html", "<svg");
        row("exportPdf", "out", "out.pdf", "%%EOF");
        row("exportJson", "out.json", "out.json", "\"placement\"");
        row("exportOperators", "out", "out.csv", "DEPTHWISE_CONV_2D");
        row("exportTensors", "tensors", "tensors.csv", "stem/weights,16x3x3x3,INT8,432");
        row("exportGraph", "out.svg", "out.svg", "DEPTHWISE_CONV_2D");
        row("exportModel", "out.cc", "out.cc", "0x54");
        row("exportFirmware", "", "model_resolver.h", "AddEthosU");
    }

    void exportsWriteWhatTheyName() {
        QFETCH(QByteArray, action);
        QFETCH(QString, typed);
        QFETCH(QString, written);
        QFETCH(QByteArray, mark);
        WindowDriver w;
        QVERIFY(w.open(model::sampleModel()));
        QVERIFY(w.run(action, w.folder.filePath(typed)));
        QVERIFY2(contentOf(w.folder.filePath(written)).contains(mark), qPrintable(w.notice()));
    }

    void aFailedExportSaysWhy() {
        WindowDriver w;
        QVERIFY(w.open(convolutions(1)));
        QVERIFY(w.run("exportHtml", w.folder.filePath("report.docx")));
        QVERIFY2(w.notice().startsWith("Cannot export"), qPrintable(w.notice()));
        QCOMPARE(QDir(w.folder.path()).entryList(QDir::Files), QStringList("model.tflite"));
    }

    void aScreenshotWaitsForTheCompile() {
        WindowDriver w;
        w.drop({w.save(convolutions(2), "model.tflite")});
        QCOMPARE(ui::takeScreenshot(w.window, w.folder.filePath("shot.png")), "");
        QVERIFY(w.document().hasCurrentBuild());
        QCOMPARE(QImage(w.folder.filePath("shot.png")).deviceIndependentSize(), QSizeF(w.window.size()));

        w.drop({w.folder.filePath("missing.tflite")});
        QVERIFY(ui::takeScreenshot(w.window, w.folder.filePath("none.png")).contains("missing.tflite"));
        QVERIFY(!QFile::exists(w.folder.filePath("none.png")));
    }
};

CARINA_TEST(WindowTest)
#include "window_test.moc"
