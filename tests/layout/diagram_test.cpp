#include "base/arithmetic.h"
#include "layout/paint.h"
#include "layout/svg.h"
#include "layout/travel.h"
#include "model/builder.h"
#include "support/test_registry.h"

#include <QTest>
#include <QXmlStreamReader>

#include <fmt/format.h>

using namespace carina;
using namespace carina::layout;
using model::GraphBuilder;
using model::OpCode;

namespace {

// "TITLE(name value, ...)STRIP" for each node, then "source>targets label" for each wire.
QString textOf(const Diagram& diagram) {
    std::string text;
    for (const Node& node : diagram.nodes) {
        std::vector<std::string> rows;
        for (const Row& row : node.rows) {
            rows.push_back(row.name + " " + row.value);
        }
        text += fmt::format("{}({}){}\n", node.title, fmt::join(rows, ", "), node.strip);
    }
    for (int wire = 0; wire < countOf(diagram.wires); ++wire) {
        text += fmt::format("{}>{} {}\n", diagram.wires[wire].source, fmt::join(diagram.wires[wire].targets, ","),
                            diagram.labels[wire].text);
    }
    return QString::fromStdString(text);
}

QString textOf(const std::vector<Group>& groups) {
    QStringList parts;
    for (const Group& group : groups) {
        parts << QString::fromStdString(fmt::format("{}[{},{})", group.scope, group.first, group.end));
    }
    return parts.join(' ');
}

// A stem, `count` residual blocks of `length` operators, and a head.
model::Model residualNetwork(int count, int length) {
    GraphBuilder b;
    int x = b.conv(b.input({1, 4, 4, 2}), 2);
    for (int block = 0; block < count; ++block) {
        int y = x;
        for (int step = 1; step < length; ++step) {
            y = b.op(step % 3 == 0 ? OpCode::Tanh : step % 3 == 1 ? OpCode::Relu : OpCode::Abs, {y}, b.like(y));
        }
        x = b.add(x, y);
    }
    return b.finish({b.softmax(x)});
}

model::Model chainNamed(const std::vector<std::string>& names) {
    GraphBuilder b;
    int x = b.named(b.input({4}), names.front());
    for (const std::string& name : names) {
        x = b.named(b.op(OpCode::Tanh, {x}, b.like(x)), name);
    }
    return b.finish({x});
}

class DiagramTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void constantsAreRowsAndActivationsAreWires() {
        GraphBuilder b;
        const int x =
            b.conv(b.named(b.input({1, 8, 8, 3}), "image"), 4, {.stride = 2, .activation = model::Activation::Relu6});
        const int y = b.named(b.dequantize(b.mean(b.add(x, x), {1, 2})), "scores");
        QCOMPARE(textOf(describeSubgraph(b.finish({y}), 0)),
                 "image()\n"
                 "CONV_2D(t3 , stride 2×2, weights 4×3×3×3, bias 4, MACs 1.73k)RELU6\n"
                 "ADD()\n"
                 "MEAN(axes [1, 2])\n"
                 "DEQUANTIZE()\n"
                 "scores()\n"
                 "0>1 1×8×8×3\n1>2 1×4×4×4\n2>3 1×4×4×4\n3>4 1×4\n4>5 1×4 float32\n");
    }

    void aTensorReadBeforeItIsWrittenLeadsBack() {
        GraphBuilder b;
        const int x = b.input({4});
        const int late = b.like(x);
        const int sum = b.add(x, late);
        b.op(OpCode::Relu, {sum}, late);
        const Diagram diagram = describeSubgraph(b.finish({sum}), 0);
        QVERIFY2(textOf(diagram).endsWith("0>1 4\n2>1 4\n1>2,3 4\n"), qPrintable(textOf(diagram)));
    }

    void scopesNestAndSkipWhatHoldsTheWholeModel() {
        const model::Model model = chainNamed(
            {"net/a/x/op", "net/a/x/op;net/z/op", "net/a/op", "net/lone/op", "net/b/deep/op", "net/b/deep/op"});
        const std::vector<Group> groups = findGroups(model.subgraph(0), Folding::Scopes);
        QCOMPARE(textOf(groups), "a[0,3) x[0,2) b/deep[4,6)");
        QCOMPARE(foldedGroups(groups, {}), (std::vector{0, 2}));
        QCOMPARE(foldedGroups(groups, {0}), (std::vector{1, 2}));
        QCOMPARE(textOf(describeSubgraph(model, 0, groups, {0, 2})),
                 "net/a/x/op()\na(TANH 3)\nTANH(lone )\nb/deep(TANH 2)\nnet/b/deep/op()\n0>1 4\n1>2 4\n2>3 4\n3>4 4\n");
    }

    void anOperatorWithNoScopeDoesNotSplitOne() {
        const model::Model model = chainNamed({"a/op", "tfl.quantize", "a/op", "tfl.quantize", "b/op"});
        QCOMPARE(textOf(findGroups(model.subgraph(0), Folding::Scopes)), "a[0,3)");
    }

    void repeatedBlocksAreCutWhereTheGraphIsNarrow() {
        QCOMPARE(textOf(findGroups(residualNetwork(3, 4).subgraph(0), Folding::Repeats)), "[1,13)");
        QCOMPARE(textOf(findGroups(residualNetwork(2, 9).subgraph(0), Folding::Repeats)), "[1,19) [1,10) [10,19)");
        QCOMPARE(textOf(findGroups(residualNetwork(1, 4).subgraph(0), Folding::Repeats)), "");
    }

    void aGroupTakesItsHeaviestMark() {
        const model::Model model = residualNetwork(3, 4);
        const Diagram diagram = describeSubgraph(model, 0, findGroups(model.subgraph(0), Folding::Repeats), {0});
        Overlay overlay{{std::vector<Mark>(13, {kNpuColour})}};
        overlay.marks[0][7] = {kCpuColour, "CPU", 1};
        const std::vector<const Mark*> marks = marksOf(diagram, overlay);
        QCOMPARE(marks[1]->colour, kNpuColour);
        QCOMPARE(marks[2]->colour, kCpuColour);
        QCOMPARE(marks[3], nullptr);
    }

    void pointsAndKeysFindWhatIsThere() {
        const Drawing drawing =
            draw(describeSubgraph(residualNetwork(1, 3), 0), Direction::TopDown, Lettering::generous());
        QCOMPARE(drawing.hitAt(drawing.rowRect(1, 1).centre(), 3), (Hit{1, 1}));
        QCOMPARE(drawing.hitAt(drawing.geometry.labels[2]->centre(), 3), Hit{.wire = 2});
        for (const Stroke& stroke : drawing.geometry.strokes) {
            QCOMPARE(drawing.hitAt(stroke.curve.at(0.5), 1), Hit{.wire = stroke.wire});
        }
        QCOMPARE(drawing.hitAt({1, 1}, 3), Hit());
        QCOMPARE(nodeAlong(drawing, 1, true), 2);
        QCOMPARE(nodeAlong(drawing, 4, false), 3);
        QCOMPARE(nodeAlong(drawing, 0, false), -1);
        QCOMPARE(nodeBeside(drawing, 2, true), -1);
    }

    void longNamesKeepBothEnds() {
        QCOMPARE(shortened("0123456789", 10), "0123456789");
        QCOMPARE(shortened("0123456789ab", 10), "012…6789ab");
        QCOMPARE(shortened("畳み込み畳み込み", 6), "畳み…み込み");
        QCOMPARE(shortened(std::string_view("a\nb\0c", 5), 10), "a b c");
        QVERIFY(shortened(std::string(5000, '\x80'), 10).size() < 50);
    }

    void namesStayTextInSvg() {
        const std::string name = "]]></svg><b>&amp;\x1b\"";
        QXmlStreamReader reader(QByteArray::fromStdString(subgraphSvg(chainNamed({name}), 0)));
        QStringList texts;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
                texts << reader.readElementText();
            }
        }
        QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
        QCOMPARE(texts.count("]]></svg><b>&amp; \""), 2);
        QVERIFY(texts.contains("TANH"));
    }

    void aReportFoldsALargeGraph() {
        QVERIFY(subgraphSvg(residualNetwork(200, 4), 0).find(">200 repeated blocks<") != std::string::npos);
        QVERIFY(subgraphSvg(residualNetwork(100, 4), 0).find("repeated") == std::string::npos);
    }
};

} // namespace

CARINA_TEST(DiagramTest)
#include "diagram_test.moc"
