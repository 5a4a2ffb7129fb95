#include "base/arithmetic.h"
#include "container/container.h"
#include "model/builder.h"
#include "support/test_registry.h"
#include "ui/graph/graph_panel.h"
#include "ui/graph/graph_view.h"

#include <QAction>
#include <QFile>
#include <QLabel>
#include <QSignalSpy>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>
#include <QWheelEvent>

using namespace carina;
using layout::Node;
using model::GraphBuilder;
using model::OpCode;
using ui::GraphSelection;

namespace {

// Operator 0 is a stem. Each block has a convolution and a pooling side by side, their sum, and a TANH.
model::Model blocks(int count) {
    GraphBuilder b;
    int x = b.conv(b.named(b.input({1, 4, 4, 2}), "caf\xe9 <b>"), 2);
    for (int block = 0; block < count; ++block) {
        const int convolved = b.conv(x, 2);
        x = b.add(convolved, b.pool(OpCode::MaxPool2D, x, {}));
        x = b.op(OpCode::Tanh, {x}, b.like(x));
    }
    return b.finish({x});
}

model::Model loop() {
    GraphBuilder b;
    const int start = b.input({4});
    const int end =
        b.op(OpCode::While, {start}, b.like(start), {{"cond_subgraph_index", 1}, {"body_subgraph_index", 2}});
    b.nextSubgraph({end}, "condition");
    b.nextSubgraph({b.input({4})}, "R&D");
    const int x = b.input({4});
    return b.finish({b.op(OpCode::Tanh, {x}, b.like(x))});
}

// A compiled file whose stream fetches weights, convolves in two stripes, and pools the result.
model::Model stripedStream() {
    const auto operation = [](npu::OpKind kind, int rows, int64_t from, int64_t to) {
        npu::Operation result{.arithmetic = {kind}, .ofmShape = {rows, 4, 16}, .ifmDepth = 16};
        result.ifm = npu::denseMap(npu::kScratchRegion, from, result.ofmShape, ElementType::Int8, npu::Layout::Nhwc);
        result.ofm = npu::denseMap(npu::kScratchRegion, to, result.ofmShape, ElementType::Int8, npu::Layout::Nhwc);
        result.weights = {npu::kScratchRegion, {{{512, 256}}}};
        result.scales = {npu::kScratchRegion, {{{768, 160}}}};
        result.block = {{2, 4, 16}, npu::Traversal::DepthFirst, 4, 4, 8};
        return result;
    };
    const npu::Stream stream{npu::Dma{.destinationAddress = 512, .sizeBytes = 416},
                             npu::Wait{npu::Wait::Queue::Transfers}, operation(npu::OpKind::Convolution, 2, 0, 256),
                             operation(npu::OpKind::Convolution, 2, 128, 384),
                             operation(npu::OpKind::MaxPool, 4, 256, 0)};
    const Bytes payload(npu::encodePayload(npu::payloadOf(stream, npu::acceleratorNamed("ethos-u55-128"))));

    GraphBuilder b;
    const int input = b.named(b.input({1, 4, 4, 16}), "in");
    const int output = b.named(b.like(input), "out");
    const int scratch = b.tensor({1024}, model::TensorType::UInt8);
    const int commands = b.constant({countOf(payload)}, model::TensorType::UInt8, payload);
    b.custom("ethos-u", {commands, b.random({416}, model::TensorType::UInt8), scratch, scratch, input}, output,
             Bytes::copyOf(container::kNpuOperatorOptions.data(), container::kNpuOperatorOptions.size()));
    model::Model model = b.finish({output});
    model.setMetadata(container::kPlanMetadataName,
                      container::encodePlan({{0, 0, 0, container::kUnplanned, container::kUnplanned}}));
    return model;
}

// The real panel, and a user's hands.
class Bench {
public:
    explicit Bench(model::Model model) {
        panel.resize(800, 700);
        panel.show();
        panel.activateWindow();
        view.setFocus();
        panel.setModel(std::make_shared<model::Model>(std::move(model)));
        settle();
    }

    void settle() {
        QVERIFY(QTest::qWaitFor([this] { return !panel.isBusy(); }, 60'000));
        QCoreApplication::processEvents();
    }
    [[nodiscard]] const layout::Drawing& drawing() const { return view.picture()->drawing(); }
    [[nodiscard]] const std::vector<Node>& nodes() const { return drawing().diagram.nodes; }
    [[nodiscard]] QPoint at(layout::Point point) const { return view.camera().toView(point).toPoint(); }
    [[nodiscard]] QPoint titleOf(int node) const {
        const layout::Rect& box = drawing().geometry.boxes[node];
        return at({box.centre().x, box.top + 3});
    }
    [[nodiscard]] bool shows(int node) const { return view.rect().contains(titleOf(node)); }
    [[nodiscard]] QString legend() const { return panel.findChild<QLabel*>("graphLegend")->text(); }
    [[nodiscard]] QString wiring() const {
        if (view.picture() == nullptr) {
            return view.accessibleDescription();
        }
        QStringList links;
        for (const layout::Wire& wire : drawing().diagram.wires) {
            for (const int target : wire.targets) {
                links << QString::fromStdString(nodes()[wire.source].title + ">" + nodes()[target].title);
            }
        }
        return links.join(' ');
    }
    [[nodiscard]] QStringList crumbs() const {
        QStringList titles;
        for (const QToolButton* button : panel.findChildren<QToolButton*>("crumb")) {
            titles << button->text();
        }
        return titles;
    }

    void click(QPoint position, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(&view, Qt::LeftButton, modifiers, position);
        settle();
    }
    void doubleClick(int node) {
        QTest::mouseDClick(&view, Qt::LeftButton, {}, titleOf(node));
        settle();
    }
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(&view, Qt::LeftButton, modifiers, from);
        QMouseEvent move(QEvent::MouseMove, to, view.mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
        QCoreApplication::sendEvent(&view, &move);
        QTest::mouseRelease(&view, Qt::LeftButton, modifiers, to);
    }
    void turnWheel(QPoint position, int notches, Qt::KeyboardModifiers modifiers = {}) {
        QWheelEvent wheel(position, view.mapToGlobal(position), {}, {0, 120 * notches}, Qt::NoButton, modifiers,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view, &wheel);
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(&view, key, modifiers);
        settle();
    }
    void trigger(const char* action) {
        panel.findChild<QAction*>(action)->trigger();
        settle();
    }
    void select(const GraphSelection& selection) {
        panel.setSelection(selection);
        settle();
    }

    ui::GraphPanel panel;
    ui::GraphView& view = *panel.findChild<ui::GraphView*>();
    QSignalSpy selections{&panel, &ui::GraphPanel::selectionChanged};
};

class GraphPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clicksSelectOperatorsAndTensors() {
        const model::Model model = blocks(3);
        const model::Operator& stem = model.subgraph(0).op(0);
        Bench bench(model);
        bench.click(bench.titleOf(1));
        QCOMPARE(bench.panel.selection(), (GraphSelection{0, {0}}));
        bench.click(bench.titleOf(3), Qt::ControlModifier);
        QCOMPARE(bench.panel.selection(), (GraphSelection{0, {0, 2}}));
        bench.click(bench.titleOf(1), Qt::ControlModifier);
        QCOMPARE(bench.panel.selection(), (GraphSelection{0, {2}}));
        bench.click(bench.at(bench.drawing().rowRect(1, 1).centre()));
        QCOMPARE(bench.panel.selection(), (GraphSelection{0, {}, stem.inputs[1]}));
        bench.click(bench.at(bench.drawing().geometry.labels[1]->centre()));
        QCOMPARE(bench.panel.selection(), (GraphSelection{0, {}, stem.outputs[0]}));
        bench.click({3, 3});
        QCOMPARE(bench.panel.selection(), GraphSelection());
        QCOMPARE(bench.selections.size(), 6);

        bench.drag({3, bench.titleOf(2).y()}, {700, bench.titleOf(4).y()}, Qt::ShiftModifier);
        QCOMPARE(bench.panel.selection(), (GraphSelection{0, {1, 2, 3}}));
    }

    void aSelectionFromOutsideIsBroughtIntoSight() {
        Bench bench(blocks(30));
        QVERIFY(bench.shows(0) && !bench.shows(101));
        bench.select({0, {100}});
        QVERIFY(bench.shows(101));
        const QPoint before = bench.titleOf(101);
        bench.select({0, {99}});
        QCOMPARE(bench.titleOf(101), before);
        QVERIFY(bench.selections.isEmpty());
    }

    void draggingPansAndTheWheelZoomsAboutThePointer() {
        Bench bench(blocks(30));
        const QPoint before = bench.titleOf(10);
        bench.drag({20, 500}, {50, 100});
        QCOMPARE(bench.titleOf(10), before + QPoint(30, -400));
        bench.turnWheel({20, 20}, -1);
        QCOMPARE(bench.titleOf(10), before + QPoint(30, -520));
        const QPoint pointer = bench.titleOf(10);
        bench.turnWheel(pointer, 2, Qt::ControlModifier);
        QCOMPARE(bench.view.camera().scale(), 1.44);
        QVERIFY((bench.titleOf(10) - pointer).manhattanLength() <= 1);
        bench.turnWheel(pointer, -10'000);
        QVERIFY(bench.shows(countOf(bench.nodes()) - 1));
        QVERIFY(bench.selections.isEmpty());
    }

    void anyGraphFitsTheWindowAndTheMinimapJumps() {
        Bench bench(blocks(500));
        const int last = countOf(bench.nodes()) - 1;
        auto* minimap = bench.panel.findChild<QWidget*>("minimap");
        QTest::mouseClick(minimap, Qt::LeftButton, {}, {minimap->width() / 2, minimap->height() - 2});
        QVERIFY(bench.shows(last) && !bench.shows(0));
        bench.press(Qt::Key_F);
        QVERIFY(bench.shows(0) && bench.shows(last) && !minimap->isVisible());
        bench.panel.resize(500, 300);
        bench.settle();
        QVERIFY(bench.shows(0) && bench.shows(last));
        bench.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(bench.view.camera().scale(), 1.0);
        QVERIFY(minimap->isVisible());
    }

    void arrowKeysTravelInEitherDirection() {
        Bench bench(blocks(10));
        bench.press(Qt::Key_Home);
        for (const auto& [key, op] :
             {std::pair(Qt::Key_Down, 0), {Qt::Key_Down, 1}, {Qt::Key_Right, 2}, {Qt::Key_Down, 3}, {Qt::Key_Up, 1}}) {
            bench.press(key);
            QCOMPARE(bench.panel.selection().operators, std::vector{op});
        }
        bench.trigger("leftToRight");
        QVERIFY(bench.titleOf(1).x() < bench.titleOf(2).x() && bench.shows(2));
        bench.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(bench.panel.selection().operators, (std::vector{1, 3}));
        bench.press(Qt::Key_End);
        QVERIFY(bench.shows(countOf(bench.nodes()) - 1));
    }

    void subgraphsAreEnteredAndLeft() {
        Bench bench(loop());
        bench.click(bench.at(bench.drawing().rowRect(1, 0).centre()));
        QCOMPARE(bench.panel.subgraph(), 1);
        bench.press(Qt::Key_Backspace);
        QCOMPARE(bench.panel.selection(), (GraphSelection{0, {0}}));
        bench.press(Qt::Key_Return);
        QCOMPARE(bench.crumbs(), (QStringList{"main", "R&&D"}));
        QCOMPARE(bench.nodes()[1].title, "TANH");
        QTest::mouseClick(bench.panel.findChild<QToolButton*>("crumb"), Qt::LeftButton);
        bench.settle();
        QCOMPARE(bench.nodes()[1].title, "WHILE");
    }

    void groupsFoldAndOpenInPlace() {
        Bench bench(blocks(5));
        bench.trigger("foldRepeats");
        QCOMPARE(bench.nodes()[2].title, "5 repeated blocks");
        bench.click(bench.titleOf(2));
        QCOMPARE(bench.panel.selection().operators.size(), 20U);
        const QPoint before = bench.titleOf(2);
        bench.doubleClick(2);
        QCOMPARE(bench.nodes().size(), 23U);
        QCOMPARE(bench.titleOf(2).y(), before.y());
        bench.press(Qt::Key_Backspace);
        QCOMPARE(bench.nodes().size(), 4U);
        bench.select({0, {17}});
        QVERIFY(bench.nodes().size() == 23 && bench.shows(18));
    }

    void anNpuOperatorOpensIntoLayersAndThoseIntoSteps() {
        Bench bench(stripedStream());
        QCOMPARE(bench.wiring(), "in>ethos-u ethos-u>out");
        bench.doubleClick(1);
        QCOMPARE(bench.wiring(), "in>CONV CONV>MAX_POOL MAX_POOL>out");
        QCOMPARE(bench.crumbs(), (QStringList{"main", "ethos-u #0"}));
        bench.doubleClick(1);
        QCOMPARE(bench.wiring(), "in>CONV in>CONV DMA>CONV DMA>CONV CONV>MAX_POOL CONV>MAX_POOL MAX_POOL>out");
        bench.click(bench.titleOf(3));
        QCOMPARE(bench.panel.selection(), (GraphSelection{0, {0}, -1, 3}));
        bench.press(Qt::Key_Backspace);
        QCOMPARE(bench.nodes().size(), 4U);
        bench.press(Qt::Key_Backspace);
        QCOMPARE(bench.wiring(), "in>ethos-u ethos-u>out");
    }

    void anOverlayRecoloursInLightAndDark() {
        Bench bench(blocks(1));
        const auto colourAt = [&](QPoint position) { return bench.view.grab().toImage().pixel(position) & 0xffffff; };
        QCOMPARE(colourAt(bench.titleOf(1)), layout::categoryColour(model::Category::Layer));
        QVERIFY(bench.legend().contains("Pooling"));
        bench.panel.setOverlay({{{{layout::kCpuColour, "CPU"}}}, {{layout::kCpuColour, "<CPU>"}}});
        QCOMPARE(colourAt(bench.titleOf(1)), layout::kCpuColour);
        QCOMPARE(colourAt(bench.titleOf(2)), layout::kNeutralColour);
        QVERIFY(bench.legend().contains("&lt;CPU&gt;") && !bench.legend().contains("Pooling"));
        bench.panel.setPalette(QPalette(Qt::black));
        QCOMPARE(colourAt({2, 2}), layout::kDarkTheme.background);
    }

    void aNewerModelReplacesOneInMidLayout() {
        Bench bench(blocks(30));
        bench.select({0, {100}});
        const QPoint before = bench.titleOf(101);
        bench.panel.setModel(std::make_shared<model::Model>(blocks(31)), true);
        bench.panel.setModel(std::make_shared<model::Model>(blocks(32)), true);
        bench.settle();
        QCOMPARE(bench.titleOf(101), before);

        bench.panel.setModel(std::make_shared<model::Model>(blocks(1000)));
        bench.panel.setModel(std::make_shared<model::Model>(loop()));
        bench.settle();
        QCOMPARE(bench.nodes().size(), 3U);
        bench.panel.setModel(nullptr);
        bench.press(Qt::Key_Down);
        bench.click({9, 9});
        QVERIFY(bench.view.picture() == nullptr);
    }

    void exportsHoldTheWholeGraph() {
        const QTemporaryDir folder;
        Bench bench(blocks(4));
        const layout::Size size = bench.drawing().geometry.size;
        for (const char* name : {"graph.PNG", "graph.svg", "graph.pdf"}) {
            QVERIFY(bench.panel.exportImage(folder.filePath(name)));
        }
        const QImage png(folder.filePath("graph.PNG"));
        QCOMPARE(png.size(), (2 * QSizeF(size.width, size.height)).toSize());
        const layout::Rect tanh = bench.drawing().geometry.boxes[17];
        QCOMPARE(png.pixel(qRound(2 * tanh.centre().x), qRound(2 * tanh.top) + 6) & 0xffffff,
                 layout::categoryColour(model::Category::Activation));
        QCOMPARE(QSvgRenderer(folder.filePath("graph.svg")).defaultSize(), png.size() / 2);
        QFile pdf(folder.filePath("graph.pdf"));
        QVERIFY(pdf.open(QIODevice::ReadOnly) && pdf.readAll().contains("/Type /Font"));

        QCOMPARE(bench.panel.exportImage(folder.filePath("graph.gif")).error().code, "unknown-format");
        QCOMPARE(Bench(blocks(500)).panel.exportImage(folder.filePath("graph.PNG")).error().code, "too-large");
        QCOMPARE(QImage(folder.filePath("graph.PNG")), png);
    }
};

} // namespace

CARINA_TEST(GraphPanelTest)
#include "graph_panel_test.moc"
