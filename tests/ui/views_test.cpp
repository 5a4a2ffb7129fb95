#include "base/arithmetic.h"
#include "model/npy.h"
#include "model/values.h"
#include "report/render/tables.h"
#include "support/test_registry.h"
#include "ui/common/plot.h"
#include "ui/graph/graph_panel.h"
#include "ui/inspector/links.h"
#include "ui/inspector/values_dialog.h"
#include "window_driver.h"

#include <QAbstractItemModelTester>

using namespace carina;
using test::contentOf;
using test::convolutions;
using test::WindowDriver;

namespace {

ui::Plot& plot(const WindowDriver& w, const char* name) {
    auto& found = static_cast<ui::Plot&>(w.find<QCustomPlot>(name));
    found.replot();
    return found;
}

void click(ui::Plot& plot, int item) {
    QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.positionOf(item));
}

model::Model withFloatEdges() {
    model::GraphBuilder b;
    const int x = b.quantize(b.input({1, 32, 32, 8}, model::TensorType::Float32), model::TensorType::Int8);
    return b.finish({b.dequantize(b.conv(x, 8))});
}

const QStringList kViews{"Findings", "Memory", "Cycles", "Quantization", "Trade-off", "Commands", "Compare"};

} // namespace

// What the views show, and what acting in them does.
class ViewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneSelectionShowsEverywhere() {
        WindowDriver w;
        QVERIFY(w.open(model::sampleModel()));
        w.showView("Cycles");
        click(plot(w, "cyclesPlot"), 2);
        QCOMPARE(w.selection().operators, std::vector{2});
        QCOMPARE(w.find<ui::Table>("operators").selectedItems(), std::vector{2});
        QCOMPARE(w.find<ui::GraphPanel>().selection().operators, std::vector{2});
        QVERIFY(w.sheet("inspector").startsWith("DEPTHWISE_CONV_2D"));
        QVERIFY(w.sheet("inspector").contains(QRegularExpression("fused_activation_function\\s+RELU6")));
        w.showView("Commands");
        QVERIFY(w.sheet("commandDetails").startsWith("DEPTHWISE") && w.sheet("commandDetails").contains("OFM_BASE0"));

        w.showView("Cycles");
        w.clickRow("operators", 5);
        QVERIFY(plot(w, "cyclesPlot").blocks()[5].highlighted && !plot(w, "cyclesPlot").blocks()[2].highlighted);
        QTest::keyClick(&plot(w, "cyclesPlot"), Qt::Key_Right);
        QCOMPARE(w.selection().operators, std::vector{6});
        w.find<QAction>("back").trigger();
        QCOMPARE(w.find<ui::GraphPanel>().selection().operators, std::vector{5});
    }

    void theChartsAddUpToTheBuild() {
        WindowDriver w;
        QVERIFY(w.open(model::sampleModel()));
        const report::Build& build = *w.document().build();
        w.showView("Cycles");
        for (const char* mode : {"by operator", "by command"}) {
            w.choose("cyclesMode", mode);
            double cycles = 0;
            for (const ui::Block& bar : plot(w, "cyclesPlot").blocks()) {
                cycles += bar.area.height();
            }
            QCOMPARE(std::llround(cycles), build.usage.npuCycles);
        }

        w.showView("Memory");
        double top = 0;
        for (const ui::Block& block : plot(w, "memoryPlot").blocks()) {
            top = std::max(top, block.area.bottom());
        }
        QCOMPARE(roundUp(std::llround(top), 16), build.usage.planBytes);
        QVERIFY(w.label("memorySummary")
                    .contains(ui::bytesText(build.compiled.memory.peakLiveBytes) + " live at the peak"));
    }

    void aModelHasAMemoryMapBeforeAnyCompile() {
        WindowDriver w(ui::PreferenceFile({}), false);
        QVERIFY(w.open(convolutions(2)));
        QCOMPARE(w.label("verdict"), "Not compiled");
        QCOMPARE(w.column("memoryTable", "In use"), QStringList(2, ui::bytesText(32 * 32 * 16)));
        click(plot(w, "memoryPlot"), 0);
        QCOMPARE(w.selection().tensor, 0);
    }

    void searchFindsByNameTypeAndIndex() {
        WindowDriver w;
        QVERIFY(w.open(model::sampleModel()));
        const QAbstractItemModelTester tester(w.find<ui::Table>("operators").model());
        w.type("search", "DEPTHWISE block2");
        QCOMPARE(w.column("operators", "Name"), QStringList("block2/depthwise"));
        QVERIFY(w.sheet("inspector").startsWith("DEPTHWISE_CONV_2D"));
        w.type("search", "#4");
        QCOMPARE(w.selection().operators, std::vector{4});
        w.type("search", "stem/bias");
        QVERIFY(w.selection().tensor >= 0 && w.sheet("inspector").contains("INT32"));
    }

    void tablesSortByNumberAndKeepTheSelection() {
        WindowDriver w;
        QVERIFY(w.open(model::sampleModel()));
        auto& table = w.find<ui::Table>("operators");
        w.clickRow("operators", 0);
        table.horizontalHeader()->setSortIndicator(4, Qt::DescendingOrder);
        const auto& work = w.document().source()->workload.operators[0];
        QCOMPARE(w.column("operators", "MACs").first(),
                 ui::countText(std::ranges::max(work, {}, &analysis::Workload::macs).macs));
        QCOMPARE(table.selectionModel()->selectedRows().value(0).data(), "0");
    }

    void namesStayText() {
        model::Model model = convolutions(1);
        const QString name = "=1+1<img src=x>%1";
        model.subgraph(0).tensor(0).name = name.toStdString();
        WindowDriver w;
        QVERIFY(w.open(model));
        w.type("search", "img");
        QVERIFY(w.sheet("inspector").contains(name));
        QVERIFY(w.find<ui::Table>("tensors").model()->index(0, 1).data(Qt::ToolTipRole).toString().contains("&lt;img"));
        QVERIFY(w.run("exportTensors", w.folder.filePath("tensors.csv")));
        QVERIFY(contentOf(w.folder.filePath("tensors.csv")).contains("'=1+1"));
    }

    void weightsArePlottedShownAndExported() {
        WindowDriver w;
        const model::Model model = convolutions(1);
        const int index = model.subgraph(0).op(0).inputs[1];
        const model::Tensor& weights = model.subgraph(0).tensor(index);
        QVERIFY(w.open(model));
        w.showView("Quantization");
        w.clickRow("operators", 0);
        QCOMPARE(plot(w, "scales").blocks().size(), 16U);
        QCOMPARE(plot(w, "scales").blocks()[3].area.height(), weights.quantization.scale[3]);
        QTRY_VERIFY(!plot(w, "histogram").blocks().empty());

        Q_EMIT w.find<QTextBrowser>("inspector").anchorClicked(ui::Link{ui::Link::Kind::Values, 0, index}.url());
        QCOMPARE(w.column("values", "+1").first(), QString::number(model::integerValues(weights)[1]));
        w.choose("valueForm", "Dequantized");
        w.find<ui::ValuesDialog>().saveNpy(w.folder.filePath("w.npy"));
        const model::Tensor saved = model::readNpy(Bytes::copyOf(contentOf(w.folder.filePath("w.npy")).toStdString()));
        QCOMPARE(saved.shape, weights.shape);
        QCOMPARE(saved.data.element<float>(1),
                 static_cast<float>(model::integerValues(weights)[1]) * weights.quantization.scale[0]);
    }

    void aPointOfTheTradeOffCompilesThatSchedule() {
        WindowDriver w;
        QVERIFY(w.open(model::sampleModel()));
        w.showView("Trade-off");
        QVERIFY(w.settle());
        const std::vector<report::SweepPoint> curve = w.document().curve();
        QVERIFY(curve.size() > 1 && curve.front().sramBytes < w.document().build()->usage.sramBytes);
        click(plot(w, "tradeOffPlot"), 0);
        QVERIFY(w.settle());
        QCOMPARE(w.document().build()->usage.sramBytes, curve.front().sramBytes);
        QCOMPARE(w.document().build()->usage.npuCycles, curve.front().cycles);

        w.choose("tradeOffMode", "All");
        QVERIFY(w.settle());
        w.clickRow("tradeOffTable", w.column("tradeOffTable", "NPU").indexOf("U55-64"));
        QVERIFY(w.settle());
        QCOMPARE(w.document().build()->acceleratorName, "ethos-u55-64");
    }

    void pinningShowsTheDifference() {
        WindowDriver w;
        QVERIFY(w.open(convolutions(3)));
        w.clickRow("operators", 1);
        w.find<QAction>("pin").trigger();
        QVERIFY(w.settle());
        QCOMPARE(w.column("operators", "On"), QStringList({"NPU", "CPU", "NPU"}));
        QVERIFY(w.column("comparison", "Changes").contains("Device: NPU → CPU"));
        w.find<QAction>("pin").trigger();
        QVERIFY(w.settle());
        QCOMPARE(w.column("operators", "On").count("NPU"), 3);
    }

    void endingTheModelSavesCompilesAndCompares() {
        WindowDriver w;
        QVERIFY(w.open(convolutions(4)));
        w.clickRow("operators", 1);
        QVERIFY(w.run("endHere", w.folder.filePath("cut.tflite")));
        QCOMPARE(w.document().path(), w.folder.filePath("cut.tflite"));
        QCOMPARE(w.column("operators", "On"), QStringList({"NPU", "NPU"}));
        QCOMPARE(w.column("comparison", "Changes").count("Removed"), 2);
        QCOMPARE(w.window.workspace().tabCount(), 2);
    }

    void adviceCanBeFollowed() {
        WindowDriver w;
        QVERIFY(w.open(withFloatEdges()));
        w.showView("Findings");
        auto& follow = w.find<QPushButton>("followAdvice");
        for (int row = 0;
             row < w.column("findings", "Finding").size() && !(follow.isVisible() && follow.text().contains("Save As"));
             ++row) {
            w.clickRow("findings", row);
        }
        QVERIFY(w.sheet("findingDetails").contains("float", Qt::CaseInsensitive));
        w.answer(w.folder.filePath("stripped.tflite"));
        follow.click();
        QVERIFY(w.settle());
        QCOMPARE(w.column("operators", "Type"), QStringList("CONV_2D"));
    }

    void theUsersOwnInputsAreSimulated() {
        WindowDriver w;
        QVERIFY(w.open(convolutions(1)));
        const model::Tensor zeros{.type = model::TensorType::Int8,
                                  .shape = {1, 32, 32, 16},
                                  .data = Bytes(std::vector<uint8_t>(32 * 32 * 16))};
        QVERIFY(
            w.run("verifyWithInputs", w.save(QByteArrayView(model::writeNpy(zeros).span()).toByteArray(), "in.npy")));
        QCOMPARE(w.document().report().verification->inferences, 1);
        QVERIFY(w.sheet("findingDetails").contains("INT8 1x32x32x16"));
        w.answer(w.folder.path());
        w.find<QPushButton>("followAdvice").click();
        QVERIFY(contentOf(w.folder.filePath("output_0.npy")).startsWith("\x93NUMPY"));
    }

    void aCompiledFileOpensUp() {
        WindowDriver w;
        w.choose("npu", "U55-128");
        QVERIFY(w.open(convolutions(2)));
        const int64_t cycles = w.document().build()->usage.npuCycles;
        QVERIFY(w.open(w.document().build()->compiled.model, "compiled.tflite"));
        QVERIFY(w.label("figures").contains("Compiled for the U55-128"));
        QCOMPARE(w.document().build()->usage.npuCycles, cycles);
        w.showView("Commands");
        const qsizetype row = w.column("commands", "Command").indexOf(QRegularExpression("CONV.*"));
        w.clickRow("commands", row);
        QCOMPARE(w.selection().npuStep, row);
        QVERIFY(w.sheet("inspector").startsWith("NPU command"));

        QVERIFY(w.run("verifyAgainstOriginal", w.folder.filePath("model.tflite")));
        QCOMPARE(w.label("verification"), "Checked by simulation");
        QVERIFY(w.run("verifyAgainstOriginal", w.save(convolutions(3), "other.tflite")));
        QCOMPARE(w.label("verification"), "Verification failed");
        QVERIFY(!w.find<QAction>("exportFirmware").isEnabled());

        w.choose("board", "Himax");
        QVERIFY(w.settle());
        QCOMPARE(w.label("verdict"), "Cannot run");
    }

    void everyViewFitsASmallScreenAndNamesItsControls() {
        WindowDriver w;
        QVERIFY(w.open(model::sampleModel()));
        for (const QString& view : kViews) {
            w.showView(view);
            QVERIFY(w.settle());
            QVERIFY2(QRect(0, 0, 1366, 700).contains(QRect({}, w.window.minimumSizeHint())), qPrintable(view));
            for (const QWidget* widget : w.window.findChildren<QWidget*>()) {
                const bool isInPart = widget->parentWidget()->inherits("QTabWidget") || widget->focusProxy() != nullptr;
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !isInPart) {
                    QVERIFY2(!widget->accessibleName().isEmpty() || !widget->property("text").toString().isEmpty(),
                             widget->metaObject()->className());
                }
            }
        }
    }

    void theDarkThemeReachesThePlots() {
        WindowDriver w;
        QVERIFY(w.open(model::sampleModel()));
        const auto lightness = [&] { return plot(w, "memoryPlot").grab().toImage().pixelColor(1, 1).lightness(); };
        QVERIFY(lightness() > 200);
        ui::applyTheme(ui::Theme::Dark);
        QCoreApplication::processEvents();
        const int dark = lightness();
        ui::applyTheme(ui::Theme::Light);
        QVERIFY(dark < 60);
    }
};

CARINA_TEST(ViewsTest)
#include "views_test.moc"
