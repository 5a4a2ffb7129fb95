#include "base/files.h"
#include "selftest/signal.h"
#include "support/cases.h"
#include "support/small_models.h"
#include "support/test_registry.h"
#include "ui/boards/board_editor.h"
#include "ui/boards/target_bar.h"
#include "window_driver.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

using namespace carina;
using test::contentOf;
using test::WindowDriver;

namespace {

// What the self-test of the bundle in this folder prints. tests/firmware runs the real one.
QByteArray lineOf(const WindowDriver& w, const QString& result, int64_t cycles) {
    const QString header = contentOf(w.folder.filePath("model_model.h"));
    const QString id = QRegularExpression("MODEL_ID \"(\\w+)\"").match(header).captured(1);
    const QString content =
        QString("carina self-test: %1 model=model id=%2 cycles=%3 unchecked=0").arg(result, id).arg(cycles);
    const uint32_t sum = selftest::checksum(bytesOf(content.toStdString()));
    return QString("%1 sum=%2").arg(content).arg(sum, 8, 16, QChar('0')).toUtf8();
}

QString afterPasting(const WindowDriver& w, const QByteArray& log) {
    auto& field = w.find<QPlainTextEdit>("boardLog");
    QApplication::clipboard()->setText(log);
    field.selectAll();
    QTest::keySequence(&field, QKeySequence::Paste);
    return w.sheet("boardLogResult");
}

QStringList shownFigures(const ui::BoardEditor& editor, int port) {
    QStringList names;
    for (const QWidget* field : editor.findChildren<QWidget*>()) {
        if (field->isVisible() && field->accessibleName().startsWith(QString("Port %1: ").arg(port))) {
            names << field->accessibleName().section(": ", 1).section(',', 0, 0);
        }
    }
    return names;
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exportsABundleWithNoRuntime() {
        WindowDriver w;
        QVERIFY(w.open(test::convolutions(2)));
        const int64_t overheadBytes = w.document().build()->usage.overhead.totalBytes();
        w.find<QAction>("noRuntime").trigger();
        QVERIFY(w.settle());
        const report::Usage usage = w.document().build()->usage;
        QVERIFY(overheadBytes > 0 && usage.sramBytes - usage.planBytes < 32);
        QVERIFY(w.run("exportFirmware", w.folder.path()));
        QVERIFY2(contentOf(w.folder.filePath("model_run.c")).contains("ethosu_invoke_v3"), qPrintable(w.notice()));
        QVERIFY(!QFile::exists(w.folder.filePath("model_example.cc")));

        // There is no code to write for this one, so the user is told why, and not asked whether to go on.
        QVERIFY(w.open(test::floatEdgedModel(), "edged.tflite"));
        QCOMPARE(w.document().build()->verdict.kind, report::Verdict::Kind::CannotRun);
        w.find<QAction>("exportFirmware").trigger();
        QVERIFY2(w.notice().contains("the CPU is left with"), qPrintable(w.notice()));
    }

    void exportsABundleForTosa() {
        WindowDriver w;
        w.drop({w.save(contentOf(ui::pathText(test::casePath("layers.tosa"))), "layers.tosa")});
        QVERIFY(w.settle() && w.run("exportFirmware", w.folder.path()));
        QVERIFY2(contentOf(w.folder.filePath("layers_self_test.h")).contains("layers_self_test(void)"),
                 qPrintable(w.notice()));
    }

    void writesBoardTestsForTheChosenBoard() {
        WindowDriver w;
        QVERIFY(w.open(test::convolutions(1)));
        w.choose("board", "i.MX 93");
        QVERIFY(w.settle() && w.run("writeBoardTests", w.folder.path()));
        QVERIFY2(w.notice().contains("tests for the U65-256"), qPrintable(w.notice()));
        QVERIFY(contentOf(w.folder.filePath("board_test.c")).contains("\"dma-wait-1\""));
    }

    void showsMeasuredTimeBesideTheEstimate() {
        WindowDriver w;
        QVERIFY(!w.find<QAction>("readBoardLog").isEnabled());
        QVERIFY(w.open(test::convolutions(2)) && w.run("exportFirmware", w.folder.path()));
        const int64_t cycles = w.document().build()->usage.npuCycles;
        w.find<QAction>("readBoardLog").trigger();

        const QString passed = afterPasting(w, "boot\n[0.52] " + lineOf(w, "PASS", cycles * 3 / 2) + "\n");
        for (const QString& part :
             {QString("Passed."), QString("50% more time"), ui::exactText(cycles), ui::exactText(cycles * 3 / 2)}) {
            QVERIFY2(passed.contains(part), qPrintable(passed));
        }
        QVERIFY(afterPasting(w, "boot\n").contains("no line from a self-test"));

        w.answer(w.save("\xEF\xBB\xBF" + lineOf(w, "FAIL cause=output0", cycles) + "\r\n", "console.log"));
        w.find<QPushButton>("openBoardLog").click();
        QVERIFY2(w.sheet("boardLogResult").contains("Output 0 differs"), qPrintable(w.sheet("boardLogResult")));

        // Other settings give another file, which that board did not run.
        w.find<QPlainTextEdit>("boardLog").window()->close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        w.find<QAction>("blockDependency0").trigger();
        QVERIFY(w.settle());
        w.find<QAction>("readBoardLog").trigger();
        QVERIFY(afterPasting(w, lineOf(w, "PASS", cycles)).contains("from another compiled model"));
    }

    void offersOnlyTheFiguresThatCount() {
        WindowDriver w;
        QVERIFY(w.open(test::convolutions(1)));
        w.choose("board", "Himax");
        w.find<ui::TargetBar>().editBoard();
        const auto& editor = w.find<ui::BoardEditor>();
        QVERIFY(shownFigures(editor, 0).contains("Write latency"));
        QCOMPARE(shownFigures(editor, 1),
                 QStringList({"Kind", "Clock scale", "Burst", "Read latency", "Reads in flight", "Peak bandwidth"}));
        w.choose("boardMemoryMode", "Only");
        QCOMPARE(shownFigures(editor, 1), QStringList());
    }
};

CARINA_TEST(BoardTest)
#include "board_test.moc"
