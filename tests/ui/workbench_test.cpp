#include "support/cases.h"
#include "support/small_models.h"
#include "support/test_registry.h"
#include "ui/main/manual_window.h"
#include "window_driver.h"
#include "workflow/export.h"

#include <QClipboard>
#include <QDirIterator>
#include <QHeaderView>
#include <QProcess>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTextBlock>
#include <QToolButton>

using namespace carina;
using test::WindowDriver;

namespace {

QByteArray compiledBy(const WindowDriver& w) {
    return QByteArray::fromStdString(std::string(w.document().build()->compiled.file.text()));
}

// What the copied command writes, when a shell runs it.
QByteArray runCopiedCommand(const WindowDriver& w) {
    QApplication::clipboard()->clear();
    w.find<QAction>("copyCommand").trigger();
    const QString script = R"(PATH="$0:$PATH"; cd "$1" && rm -rf output && )" + QApplication::clipboard()->text() +
                           " -q --force 2>/dev/null";
    QProcess::execute("sh", {"-c", script, QCoreApplication::applicationDirPath(), w.folder.path()});
    return test::contentOf(w.folder.filePath("output/" + ui::toQt(w.document().source()->name) + "_vela.tflite"));
}

} // namespace

// Boards, projects, fixes and the manual, in the window.
class WorkbenchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void growthIsJudgedAgainstATolerance() {
        WindowDriver w;
        QVERIFY(w.open(test::convolutions(3)));
        w.drop({w.save(test::convolutions(4), "deeper.tflite")});
        QVERIFY(w.settle());
        w.document().compareWithFile(w.folder.filePath("model.tflite"));
        QVERIFY(w.settle());
        w.showView("Compare");
        QVERIFY(!w.sheet("comparedTotals").contains("tolerance"));
        QTest::keyClick(&w.find<QSpinBox>("growth"), Qt::Key_Up);
        QVERIFY(w.sheet("comparedTotals").contains("The estimated time has grown by"));
        w.find<QSpinBox>("growth").setValue(50);
        QVERIFY(w.sheet("comparedTotals").contains("within the tolerance"));
    }

    void theBoardsSortAndAClickChoosesOne() {
        WindowDriver w;
        QVERIFY(w.open(test::wideModel()));
        w.find<QAction>("everyBoard").trigger();
        QVERIFY(w.settle());
        QCOMPARE(w.column("boards", "Board").size(), std::ssize(boards::presetBoards()));
        const QString fastest = w.column("boards", "Board").first();
        w.find<ui::Table>("boards").horizontalHeader()->setSortIndicator(5, Qt::DescendingOrder);
        QCOMPARE(w.column("boards", "Board").last(), fastest);

        const QString name = w.column("boards", "Board").at(1);
        const QString sram = w.column("boards", "SRAM").at(1);
        w.clickRow("boards", 1);
        QVERIFY(w.settle());
        QCOMPARE(w.find<QComboBox>("board").currentText(), name);
        QVERIFY(w.label("figures").contains(sram));
        QCOMPARE(w.column("boards", "Board").at(1), name);

        w.type("latency", "1 us");
        QVERIFY(w.settle());
        QCOMPARE(w.label("verdict"), "Too slow");
        QCOMPARE(w.column("boards", "Verdict").count("Too slow"), std::ssize(boards::presetBoards()));
        w.type("latency", "soon");
        QVERIFY(w.notice().contains("is not a time"));
        w.type("latency", "");
        QVERIFY(w.settle());
        QCOMPARE(w.label("verdict"), "Fits");
    }

    void theCopiedCommandGivesTheSameBytes() {
        WindowDriver w;
        QVERIFY(w.open(test::wideModel(), "it's a net.tflite"));
        const std::vector<std::function<void()>> changes{[] {},
                                                         [&] { w.choose("board", "Himax"); },
                                                         [&] { w.type("sram", "30K"); },
                                                         [&] { w.choose("goal", "Smallest"); },
                                                         [&] { w.choose("npu", "U55-256"); },
                                                         [&] { w.choose("memoryModeChooser", "SRAM Only"); },
                                                         [&] { w.find<QAction>("cascades").trigger(); },
                                                         [&] {
                                                             w.find<QAction>("cascades").trigger();
                                                             w.choose("board", "MRAM");
                                                             w.showView("Trade-off");
                                                         },
                                                         [&] { w.clickRow("tradeOffTable", 1); },
                                                         [&] {
                                                             w.clickRow("operators", 2);
                                                             w.find<QAction>("pin").trigger();
                                                         }};
        for (const auto& change : changes) {
            change();
            QVERIFY(w.settle());
            QVERIFY2(runCopiedCommand(w) == compiledBy(w), qPrintable(w.notice()));
        }
        QVERIFY(w.run("exportHtml", w.folder.filePath("report.html")));
        QVERIFY(test::contentOf(w.folder.filePath("report.html")).contains("--pin-to-cpu 2"));
    }

    void aTargetWithNoFileNeedsAProjectForItsCommand() {
        ui::PreferenceFile preferences({});
        preferences.values.settings.target.system.clockHz = 77e6;
        WindowDriver w(preferences);
        QVERIFY(w.open(test::wideModel()));
        w.find<QAction>("copyCommand").trigger();
        QVERIFY(w.notice().contains("needs a project"));
        QVERIFY(w.run("saveProject", w.folder.filePath("p.carina")));
        QCOMPARE(runCopiedCommand(w), compiledBy(w));
    }

    void aProjectOpensAsItWasSaved() {
        WindowDriver w;
        QVERIFY(w.open(test::wideModel()));
        w.choose("board", "Himax");
        w.type("latency", "2 s");
        w.clickRow("operators", 1);
        w.find<QAction>("pin").trigger();
        QVERIFY(w.settle() && w.run("saveProject", w.folder.filePath("p.carina")));
        QVERIFY(!w.window.isWindowModified());

        WindowDriver other;
        other.drop({w.folder.filePath("p.carina")});
        QVERIFY(other.settle());
        QCOMPARE(other.document().title(), "p.carina");
        QVERIFY(other.document().settings() == w.document().settings() && !other.window.isWindowModified());
        QCOMPARE(compiledBy(other), compiledBy(w));
        other.type("sram", "500K");
        QVERIFY(other.settle() && other.window.isWindowModified());
        // Its changes do not give way to the next model.
        QVERIFY(other.open(test::denseModel()));
        QCOMPARE(other.window.workspace().tabCount(), 2);

        other.drop({other.save(QByteArray("{"), "bad.carina")});
        QVERIFY(other.settle() && other.notice().contains("Cannot open bad.carina"));
    }

    void closingAChangedProjectAsksFirst() {
        WindowDriver w;
        const QString path = w.folder.filePath("p.carina");
        QVERIFY(w.open(test::wideModel()) && w.run("saveProject", path));
        w.type("sram", "500K");
        QVERIFY(w.settle());
        w.reply("Cancel");
        w.window.workspace().closeCurrentTab();
        QCOMPARE(w.document().title(), "p.carina");
        w.reply("Save");
        w.window.workspace().closeCurrentTab();
        QVERIFY(w.document().source() == nullptr);
        QVERIFY(test::contentOf(path).contains("\"sram\""));
    }

    void aProjectCanBeSavedAsItself() {
        WindowDriver w;
        const QString path = w.folder.filePath("p.carina");
        QVERIFY(w.open(test::wideModel()) && w.run("saveProject", path));
        w.type("sram", "500K");
        w.reply("Yes");
        QVERIFY(w.settle() && w.run("saveProjectAs", path));
        QVERIFY(!w.window.isWindowModified());
    }

    void dataForARefusedModelDoesNotWaitForTheNext() {
        WindowDriver w;
        w.drop({w.save(QByteArray("no model"), "bad.tflite"), w.save(QByteArray("no array"), "data.npy")});
        QVERIFY(w.settle() && w.open(test::wideModel()) && w.settle());
        QVERIFY2(!w.notice().contains("data.npy"), qPrintable(w.notice()));
    }

    void theWindowReopensWhereItWas() {
        const QTemporaryDir home;
        WindowDriver w(ui::PreferenceFile(home.filePath("window.json")));
        w.drop({w.save(test::wideModel(), "a.tflite"), w.save(test::denseModel(), "gone.tflite"),
                w.save(test::detectorModel(), "c.tflite")});
        QVERIFY(w.settle());
        w.choose("board", "Himax");
        QVERIFY(w.settle() && w.run("saveProject", w.folder.filePath("c.carina")));
        w.clickRow("operators", 2);
        w.find<QAction>("pin").trigger();
        QVERIFY(w.settle());
        w.showView("Cycles");
        QVERIFY(w.window.close());
        QFile::remove(w.folder.filePath("gone.tflite"));

        WindowDriver next(ui::PreferenceFile(home.filePath("window.json")));
        next.window.reopen();
        QTRY_COMPARE(next.window.workspace().tabCount(), 2);
        QVERIFY(next.settle() && next.notice().contains("gone.tflite"));
        QCOMPARE(next.document().title(), "c.carina");
        QVERIFY(next.document().settings() == w.document().settings() && next.window.isWindowModified());
        QCOMPARE(next.selection().operators, std::vector{2});
        QCOMPARE(next.find<QTabWidget>("views").currentIndex(), w.find<QTabWidget>("views").currentIndex());
        QTRY_COMPARE(next.window.workspace().documents().first()->title(), "a.tflite");
        QVERIFY(next.window.workspace().documents().first()->settings().boardId.empty());
    }

    void whatTheFirstReleaseSavedStillOpens() {
        const QTemporaryDir home;
        QVERIFY(QFile::copy(ui::pathText(test::casePath("release_1_0_window.json")), home.filePath("window.json")));
        const ui::PreferenceFile stored(home.filePath("window.json"));
        QCOMPARE(stored.problem(), "");
        QCOMPARE(stored.values.recentFiles, QStringList("/tmp/sample.tflite"));
        QVERIFY(stored.values.settings == report::Settings());

        WindowDriver w(stored);
        w.window.reopen();
        w.drop({ui::pathText(test::casePath("release_1_0_board.ini"))});
        QVERIFY(w.open(test::wideModel()));
        const report::Settings settings = w.document().settings();
        QCOMPARE(settings.boardName, "My camera");
        QVERIFY(settings.target == boards::boardNamed("himax-we2").target);
        QVERIFY(settings.sramBytes == 768 * 1024 && settings.flashBytes == 2 * 1024 * 1024);
        QVERIFY(w.window.close());
        QCOMPARE(ui::PreferenceFile(home.filePath("window.json")).values.recentFiles.last(), "/tmp/sample.tflite");
    }

    void aQuantizedModelIsNotLostInSilence() {
        WindowDriver w;
        const workflow::Paths sample = workflow::saveFloatSample(ui::toPath(w.folder.path())).value();
        w.drop({ui::pathText(sample[0])});
        QVERIFY(w.settle());
        w.document().quantize({.path = sample[1], .scaling = samples::Scaling{{127.5}, {127.5}}}, 0);
        QTRY_COMPARE_WITH_TIMEOUT(w.window.workspace().tabCount(), 2, 120'000);
        QVERIFY(w.settle());
        w.reply("Cancel");
        QVERIFY(!w.window.close() && w.asked.contains("is not saved"));
        w.reply("Save");
        w.answer(w.folder.filePath("kept.tflite"));
        QVERIFY(w.window.close());
        QCOMPARE(w.document().title(), "kept.tflite");
        QVERIFY(!test::contentOf(w.folder.filePath("kept.tflite")).isEmpty());
    }

    void theBannerLeadsToTheFix() {
        WindowDriver w;
        QVERIFY(w.open(test::detectorModel()));
        QVERIFY(w.find<QToolButton>("showFix").isHidden());
        w.type("sram", "24K");
        QVERIFY(w.settle());
        QTest::mouseClick(&w.find<QToolButton>("showFix"), Qt::LeftButton);
        w.answer(w.folder.filePath("cut.tflite"));
        w.find<QAbstractButton>("followAdvice").click();
        QVERIFY(w.settle());
        QCOMPARE(w.document().title(), "cut.tflite");
        QCOMPARE(w.label("verdict"), "Fits");
    }

    void theListFollowsIntoACompiledFile() {
        WindowDriver w;
        w.drop({ui::pathText(test::casePath("se_vela_u55"))});
        QVERIFY(w.settle());
        w.showView("Commands");
        w.clickRow("commands", 3);
        QVERIFY(w.settle() && w.find<ui::Table>("operations").isVisible());
        w.clickRow("operations", 2);
        QCOMPARE(QString::number(w.selection().npuStep), w.column("operations", "#").at(2));
        // The chosen command must not outlive its model.
        QVERIFY(w.open(test::floatModel()));
        QVERIFY(w.find<ui::Table>("operators").isVisible());
    }

    void numbersHaveTheLanguagesMarks() {
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        QCOMPARE(ui::translate(phrase("{0}, {1}", formatBytes(74480), "v1.5")), "72,7 KiB, v1.5");
        QCOMPARE(ui::exactText(7'730'112), "7.730.112");
        WindowDriver w;
        QVERIFY(w.open(test::wideModel()));
        w.type("sram", "1,5M");
        QVERIFY(w.settle() && w.label("figures").contains("1,5 MiB"));
    }

    void helpOpensTheManualAndEveryLinkLeadsSomewhere() {
        WindowDriver w;
        w.find<QAction>("manual").trigger();
        auto& page = w.find<QTextBrowser>("manualPage");
        QVERIFY(page.toPlainText().contains("Glossary"));
        std::set<QUrl> links;
        for (QDirIterator file(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            Q_EMIT page.anchorClicked(QUrl("qrc" + file.next()));
            for (QTextBlock block = page.document()->begin(); block.isValid(); block = block.next()) {
                for (const QTextLayout::FormatRange& range : block.textFormats()) {
                    links.insert(page.source().resolved(range.format.anchorHref()));
                    links.insert(page.source().resolved(range.format.toImageFormat().name()));
                }
            }
        }
        std::erase_if(links, [](const QUrl& link) { return link.scheme() != "qrc"; });
        QVERIFY(links.size() > 20);
        QStringList broken;
        for (const QUrl& link : links) {
            if (link.hasFragment()) {
                Q_EMIT page.anchorClicked(link);
            }
            if (!QFile::exists(':' + link.path()) ||
                (link.hasFragment() && !page.toHtml().contains("name=\"" + link.fragment() + '"'))) {
                broken << link.toString();
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(' ')));
    }
};

CARINA_TEST(WorkbenchTest)
#include "workbench_test.moc"
