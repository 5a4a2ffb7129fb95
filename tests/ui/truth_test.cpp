#include "base/files.h"
#include "boards/configuration.h"
#include "model/npy.h"
#include "model/sample.h"
#include "support/cases.h"
#include "support/small_models.h"
#include "support/test_registry.h"
#include "ui/main/input_sizes_dialog.h"
#include "window_driver.h"

#include <QDialogButtonBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

using namespace carina;
using test::contentOf;
using test::convolutions;
using test::WindowDriver;

namespace {

QString caseFile(const char* name) {
    return ui::pathText(test::casePath(name));
}

// The file as release 1.0 writes it.
QByteArray firstReleaseSettings(const boards::Board& board, qint64 sramBytes) {
    const QJsonObject settings{{"accelerator", ui::toQt(board.target.accelerator.name)},
                               {"configuration", ui::toQt(boards::configurationText(board.target))},
                               {"board_id", ui::toQt(board.id)},
                               {"board_name", ui::toQt(board.name)},
                               {"cpu", "Cortex-M55"},
                               {"cpu_clock_hz", 400e6},
                               {"goal", "smallest"},
                               {"sram_bytes", sramBytes},
                               {"flash_bytes", 0}};
    return QJsonDocument(QJsonObject{{"format_version", 1},
                                     {"theme", "dark"},
                                     {"language", "de"},
                                     {"geometry", ""},
                                     {"panels", ""},
                                     {"recent_files", QJsonArray{"/a.tflite"}},
                                     {"settings", settings}})
        .toJson();
}

} // namespace

// The window says nothing false, changes nothing unasked, and lets no doubtful file out.
class TruthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPointOfTheTradeOffLeavesNothingBehind() {
        WindowDriver w;
        w.choose("board", "Himax");
        w.choose("goal", "Smallest");
        QVERIFY(w.open(model::sampleModel()));
        const report::Settings own = w.document().settings();
        w.showView("Trade-off");
        w.choose("tradeOffMode", "All");
        QVERIFY(w.settle());
        QVERIFY(w.label("tradeOffSummary").contains(ui::toQt(own.boardName)));
        for (const report::SweepPoint& point : w.document().curve()) {
            QVERIFY(point.settings.target.system == own.target.system &&
                    !point.settings.target.accelerator.product->expectsFastMemory);
        }

        const qsizetype row = w.column("tradeOffTable", "NPU").indexOf("U55-256");
        w.clickRow("tradeOffTable", row);
        QVERIFY(w.settle());
        QCOMPARE(w.document().build()->acceleratorName, "ethos-u55-256");
        QVERIFY2(w.notice().startsWith("Trying a U55-256 in place of your U55-64"), qPrintable(w.notice()));
        w.window.workspace().notices().findChild<QPushButton*>()->click();
        QVERIFY(w.settle());
        QVERIFY(w.document().build()->settings == own);

        w.clickRow("tradeOffTable", row);
        QVERIFY(w.settle() && w.document().isTryingPoint());
        QVERIFY(w.open(convolutions(2), "next.tflite"));
        QVERIFY(w.document().build()->settings == own);

        w.clickRow("tradeOffTable", w.column("tradeOffTable", "NPU").lastIndexOf("U55-64"));
        QVERIFY(w.settle());
        w.type("sram", "900K");
        QVERIFY(w.settle());
        report::Settings expected = own;
        expected.sramBytes = 900 * 1024;
        QVERIFY(w.document().build()->settings == expected);
    }

    void openSizesAreAskedFor() {
        WindowDriver w;
        w.drop({caseFile("any_image_size")});
        QVERIFY(w.settle());
        QCOMPARE(w.label("verdict"), "Needs input sizes");
        QCOMPARE(w.column("operators", "MACs"), QStringList(2, ""));
        w.showView("Cycles");
        w.clickRow("operators", 0);
        QVERIFY(!w.find<QWidget>("cyclesPlot").isVisible() && !w.sheet("inspector").contains("MACs"));
        QVERIFY(!w.find<QAction>("exportCompiled").isEnabled());

        w.find<QAbstractButton>("setInputSizes").click();
        auto& dialog = w.find<ui::InputSizesDialog>();
        QPushButton* ok = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        ok->click();
        QVERIFY(w.label("sizeProblem").contains("no size yet"));
        for (QSpinBox* field : dialog.findChildren<QSpinBox*>()) {
            if (field->value() == 0) {
                field->selectAll();
                QTest::keyClicks(field, "24");
            }
        }
        ok->click();
        QVERIFY(w.settle());
        QCOMPARE(w.label("verification"), "Checked by simulation");
        const int input = w.document().source()->model->subgraph(0).inputs.front();
        QVERIFY(w.column("tensors", "Shape").at(input).startsWith("1x24x24x"));
        QVERIFY(w.column("tensors", "Stored shape").at(input).startsWith("1x1x1x"));
        w.document().selection().select(Location{0, -1, input});
        QVERIFY(w.sheet("inspector").contains(QRegularExpression("Shape\\s+1x24x24x\\d+\\s+Stored shape\\s+1x1x1x")));

        w.document().reload();
        QVERIFY(w.settle());
        QVERIFY(w.column("tensors", "Shape").at(input).startsWith("1x24x24x"));
    }

    void nothingIsExportedBeforeItIsVerified() {
        WindowDriver w;
        connect(&w.document(), &ui::Document::changed, this, [&w, cancelled = false]() mutable {
            if (w.document().isVerifying() && !std::exchange(cancelled, true)) {
                for (const char* action : {"exportCompiled", "exportFirmware", "exportHtml"}) {
                    QVERIFY(!w.find<QAction>(action).isEnabled());
                }
                w.window.workspace().cancel();
            }
        });
        QVERIFY(w.open(convolutions(2)));
        QVERIFY(w.document().hasCurrentBuild() && !w.find<QAction>("exportCompiled").isEnabled());
        w.find<QAbstractButton>("verifyNow").click();
        QVERIFY(w.settle());
        QVERIFY(w.find<QAction>("exportCompiled").isEnabled());
    }

    void aBadVerdictIsExportedOnlyIfTheUserInsists() {
        WindowDriver w;
        w.type("sram", "1K");
        QVERIFY(w.open(convolutions(2)));
        for (const char* action : {"exportCompiled", "exportFirmware"}) {
            w.reply("Cancel");
            w.find<QAction>(action).trigger();
            QVERIFY(w.settle());
            QVERIFY(std::exchange(w.asked, {}).contains("Does not fit"));
        }
        QVERIFY(w.run("exportHtml", w.folder.filePath("report.html")));
        QCOMPARE(QDir(w.folder.path()).entryList(QDir::Files), QStringList({"model.tflite", "report.html"}));

        w.reply("Export Anyway");
        QVERIFY(w.run("exportFirmware", w.folder.path()));
        QVERIFY2(QFile::exists(w.folder.filePath("model_resolver.h")), qPrintable(w.notice()));
    }

    void aTosaFileIsExportedInTheRawFormat() {
        WindowDriver w;
        w.drop({caseFile("mixed_part.tosa")});
        QVERIFY(w.settle());
        QVERIFY(w.run("exportCompiled", w.folder.filePath("part.npz")));
        QVERIFY(w.find<QAction>("exportFirmware").isEnabled());
        for (const QString& path : {w.folder.filePath("part.npz"), caseFile("mixed.pte")}) {
            w.drop({path});
            QVERIFY(w.settle());
            QVERIFY(w.document().source()->isCompiled);
            QVERIFY(w.document().build()->compiled.cycles > 0);
        }
        QVERIFY(!w.find<QAction>("exportFirmware").isEnabled()); // there is no bundle for a .pte
    }

    void noExportReplacesAnOpenModel() {
        WindowDriver w;
        const QString other = w.save(convolutions(1), "other.tflite");
        w.drop({other, w.save(convolutions(2), "model.tflite")});
        QTRY_COMPARE(w.document().title(), "model.tflite");
        QVERIFY(w.settle());
        w.clickRow("operators", 0);
        for (const QString& path : {other, w.document().path()}) {
            const QByteArray content = contentOf(path);
            for (const char* action : {"exportCompiled", "exportModel", "exportPdf", "exportTensors", "endHere"}) {
                w.reply("Yes"); // the file dialog's own question
                QVERIFY(w.run(action, path));
                auto* refusal = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
                QVERIFY2(refusal != nullptr && refusal->text().contains(".tflite"), action);
                refusal->accept();
                QCOMPARE(contentOf(path), content);
            }
        }
    }

    void clippedInputsAreNamed() {
        WindowDriver w;
        QVERIFY(w.open(convolutions(1, 4, 4)));
        model::GraphBuilder b;
        model::Tensor large = b.at(b.random({1, 4, 4, 4}, model::TensorType::Float32));
        const std::vector<float> values(64, 1e6F);
        const auto* bytes = reinterpret_cast<const uint8_t*>(values.data());
        large.data = Bytes(std::vector<uint8_t>(bytes, bytes + (values.size() * sizeof(float))));
        QVERIFY(
            w.run("verifyWithInputs", w.save(QByteArrayView(model::writeNpy(large).span()).toByteArray(), "in.npy")));
        QVERIFY2(w.notice().contains("clipped"), qPrintable(w.notice()));
    }

    void aMissingKernelLeadsToItsOperator() {
        WindowDriver w;
        QVERIFY(w.open(test::modelEndingIn(model::OpCode::Custom)));
        QCOMPARE(w.label("verdict"), "Cannot run");
        QCOMPARE(w.label("verification"), "NPU parts checked by simulation");
        w.showView("Findings");
        w.clickRow("findings", 1);
        w.clickRow("findings", 0);
        QCOMPARE(w.selection().operators, std::vector{2});
        QVERIFY(!w.sheet("findingDetails").contains("At the peak"));
        QCOMPARE(w.find<QTabWidget>("views").tabText(0),
                 QString("Findings (%1)").arg(w.column("findings", "Finding").size()));
    }

    void theCutThatFitsIsOneClickAway() {
        WindowDriver w;
        w.type("sram", "24K");
        QVERIFY(w.open(test::detectorModel()));
        w.showView("Findings");
        w.clickRow("findings", w.column("findings", "SRAM and time").indexOf(QRegularExpression("Fits, −.*")));
        w.answer(w.folder.filePath("cut.tflite"));
        w.find<QPushButton>("followAdvice").click();
        QVERIFY(w.settle());
        QCOMPARE(w.label("verdict"), "Fits");
        QVERIFY(w.sheet("comparedTotals").contains("Outputs"));
    }

    void aFileForAnotherNpuIsToldOnce() {
        WindowDriver w;
        w.choose("npu", "U55-128");
        QVERIFY(w.open(convolutions(1)));
        QVERIFY(w.open(w.document().build()->compiled.model, "compiled.tflite"));
        w.choose("board", "Himax");
        QVERIFY(w.settle());
        w.showView("Findings");
        QCOMPARE(w.column("findings", "Finding").filter("compiled for").size(), 1);
        QCOMPARE(w.find<QComboBox>("npu").currentText(), "U55-128");
        QVERIFY(w.sheet("inspector").contains("ethos-u55-128"));
    }

    void namesThingsAsTheUserKnowsThem() {
        WindowDriver w;
        w.choose("board", "Alif");
        QVERIFY(w.open(convolutions(1)));
        QVERIFY(w.sheet("inspector").contains("MRAM") && !w.sheet("inspector").contains("off-chip flash"));
        QCOMPARE(w.find<QComboBox>("memoryModeChooser").currentText(), "Shared SRAM");
        QCOMPARE(w.find<QComboBox>("colouring").currentText(), "Colour by kind");
        w.clickRow("operators", 0);
        QVERIFY(w.sheet("inspector").contains(QRegularExpression("quantized_bias_type\\s+not set")));
        QCOMPARE(ui::layerText("net/conv/ReadVariableOp/resource1;net/bias"), "net/conv");
    }

    void aFirstWindowLeavesRoomForItsFrame() {
        const ui::MainWindow window(ui::PreferenceFile({}), {}, true);
        QVERIFY(window.height() + 40 <= window.screen()->availableSize().height());
    }

    void settingsOfTheFirstReleaseOpenWhole() {
        const QTemporaryDir home;
        const boards::Board himax = boards::boardNamed("himax-we2");
        const auto read = [&](const boards::Board& board, qint64 sramBytes) {
            writeFile(ui::toPath(home.filePath("window.json")),
                      bytesOf(firstReleaseSettings(board, sramBytes).toStdString()));
            return ui::PreferenceFile(home.filePath("window.json"));
        };
        const ui::PreferenceFile typed = read(himax, 300'000);
        QCOMPARE(typed.problem(), "");
        QVERIFY(typed.values.theme == ui::Theme::Dark && typed.values.language == "de");
        QCOMPARE(typed.values.recentFiles, QStringList("/a.tflite"));
        const report::Settings& settings = typed.values.settings;
        QVERIFY(settings.target == himax.target && settings.platform == himax.platform);
        QCOMPARE(settings.goal, report::Goal::Smallest);
        QCOMPARE(settings.sramBytes, 300'000);
        QCOMPARE(settings.maxBlockDependency, 3);

        constexpr qint64 kWholeChipBytes = 1'970'176;
        QCOMPARE(read(himax, kWholeChipBytes).values.settings.sramBytes, himax.sramBytes);
        QCOMPARE(read({.target = himax.target}, kWholeChipBytes).values.settings.sramBytes, kWholeChipBytes);
    }
};

CARINA_TEST(TruthTest)
#include "truth_test.moc"
