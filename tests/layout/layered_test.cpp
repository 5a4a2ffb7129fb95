#include "base/arithmetic.h"
#include "layout/judge.h"
#include "layout/layered.h"
#include "layout/layered/ordered_list.h"
#include "support/test_registry.h"

#include <QTest>

#include <random>

using namespace carina;
using namespace carina::layout;

namespace {

Problem graphOf(int boxCount, std::vector<Wire> wires) {
    return {std::vector<Box>(boxCount, {{100, 30}, {60, 12}}), std::move(wires)};
}

Problem randomGraph(std::mt19937& random, bool withCycles) {
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    Problem problem{.direction = below(2) == 0 ? Direction::TopDown : Direction::LeftToRight};
    const int boxCount = 1 + below(30);
    for (int box = 0; box < boxCount; ++box) {
        problem.boxes.push_back({{40.0 + below(160), 24.0 + below(80)}, {10.0 + below(90), 12}, below(2) == 0});
        for (int wires = below(8) == 0 ? below(5) : 1; wires > 0; --wires) {
            std::set<int> targets;
            for (int count = 1 + below(4) / 3 * below(4); count > 0; --count) {
                targets.insert(withCycles && below(10) == 0 ? below(box + 1) : box + 1 + below(below(4) == 0 ? 12 : 2));
            }
            targets.erase(targets.lower_bound(boxCount), targets.end());
            if (!targets.empty()) {
                problem.wires.push_back({box, {targets.begin(), targets.end()}});
            }
        }
    }
    return problem;
}

// Chains, branches and skips inside each other, which can be drawn with no crossing. Returns the last box.
int addNestedBlock(Problem& problem, std::mt19937& random, int from, int depth) {
    const auto addBox = [&](const std::set<int>& sources) {
        problem.boxes.push_back({{100, 30}, {60, 12}});
        problem.wires.push_back({countOf(problem.boxes) - 1, {}});
        for (const int source : sources) {
            problem.wires[source].targets.push_back(problem.wires.back().source);
        }
        return problem.wires.back().source;
    };
    if (from < 0 || depth == 0) {
        return addBox(from < 0 ? std::set<int>() : std::set{from});
    }
    const auto inner = [&](int start) { return addNestedBlock(problem, random, start, depth - 1); };
    switch (random() % 3) {
    case 0: return inner(inner(from));
    case 1: return addBox({from, inner(addBox({from}))});
    default: {
        const int fork = addBox({from});
        return addBox({inner(fork), inner(fork), addBox({fork})});
    }
    }
}

class LayeredTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyGraphIsDrawnSoundly() {
        std::mt19937 random(1);
        for (int round = 0; round < 150; ++round) {
            const Problem problem = randomGraph(random, round % 3 == 0);
            const std::string fault = test::faultOf(problem, layOut(problem));
            QVERIFY2(fault.empty(), fmt::format("round {}: {}", round, fault).c_str());
        }
    }

    void theJudgeSeesFaults() {
        const Problem problem = graphOf(3, {{0, {1, 2}}, {1, {2}}});
        Solution overlapping = layOut(problem);
        overlapping.boxes[2] = overlapping.boxes[0];
        QVERIFY(!test::faultOf(problem, overlapping).empty());
        Solution broken = layOut(problem);
        broken.strokes.pop_back();
        QCOMPARE(test::faultOf(problem, broken), "wire 1 is broken");
    }

    void theMainPathOfResidualBlocksIsStraight() {
        const Solution solution =
            layOut(graphOf(7, {{0, {1, 3}}, {1, {2}}, {2, {3}}, {3, {4, 6}}, {4, {5}}, {5, {6}}}));
        for (int box = 1; box < 7; ++box) {
            QCOMPARE(solution.boxes[box].centre().x, solution.boxes[0].centre().x);
            QVERIFY(solution.boxes[box].top > solution.boxes[box - 1].bottom);
        }
    }

    void aSideInputWaitsUntilItIsNeeded() {
        const Solution solution = layOut(graphOf(7, {{0, {1}}, {1, {2}}, {2, {3}}, {3, {4}}, {5, {6}}, {6, {4}}}));
        QCOMPARE(solution.boxes[6].top, solution.boxes[3].top);
        QCOMPARE(solution.boxes[5].top, solution.boxes[2].top);
    }

    void aStateIsReadWhereItIsUsed() {
        // Box 5 is a handle that 6 reads and 4 writes.
        const Solution solution = layOut(graphOf(7, {{0, {1}}, {1, {2}}, {2, {3}}, {3, {4}}, {5, {4, 6}}, {6, {3}}}));
        QCOMPARE(solution.boxes[6].top, solution.boxes[2].top);
    }

    void nestedBranchesDoNotCross() {
        std::mt19937 random(2);
        for (int round = 0; round < 40; ++round) {
            Problem problem;
            addNestedBlock(problem, random, addNestedBlock(problem, random, -1, 0), 4);
            std::erase_if(problem.wires, [](const Wire& wire) { return wire.targets.empty(); });
            QCOMPARE(test::countCrossings(layOut(problem)), 0);
        }
    }

    void overlappingSkipsTakeOppositeSides() {
        QCOMPARE(test::countCrossings(layOut(graphOf(6, {{0, {1, 3}}, {1, {2}}, {2, {3, 5}}, {3, {4}}, {4, {5}}}))), 0);
    }

    void anUnavoidableCrossingIsTheOnlyOne() {
        QCOMPARE(test::countCrossings(layOut(graphOf(4, {{0, {2, 3}}, {1, {2, 3}}}))), 1);
    }

    void theSameGraphGivesTheSamePicture() {
        std::mt19937 random(3);
        for (int round = 0; round < 10; ++round) {
            const Problem problem = randomGraph(random, true);
            QVERIFY(layOut(problem).boxes == layOut(problem).boxes);
        }
    }

    // With a dummy node in every layer, the skips alone would need 400 million.
    void veryWideAndDeeplyNestedGraphsStayApart() {
        constexpr int kCount = 40'000;
        Problem fan = graphOf(kCount, {{0, {}}});
        Problem skips = graphOf(kCount, {});
        for (int box = 1; box < kCount; ++box) {
            fan.wires[0].targets.push_back(box);
            skips.wires.push_back({box - 1, {box}});
            if (box < kCount / 2) {
                skips.wires.back().targets.push_back(kCount - box);
            }
        }
        std::vector<Rect> row = layOut(fan).boxes;
        row.erase(row.begin());
        std::ranges::sort(row, {}, &Rect::left);
        QVERIFY(std::ranges::adjacent_find(row, &Rect::touches) == row.end());
        const Solution nested = layOut(skips);
        QCOMPARE(nested.boxes.front().left, nested.boxes.back().left);
    }

    void aLayoutCanBeCancelled() {
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(test::failureCode([&] { layOut(graphOf(2, {{0, {1}}}), {stop.get_token()}); }), "cancelled");
    }

    void theOrderedListKeepsItsKeysInOrder() {
        constexpr int kCount = 3000;
        std::mt19937 random(4);
        OrderedList list(kCount);
        std::vector<int> expected;
        for (int number = 0; number < kCount; ++number) {
            // Mostly at one place, which uses up the keys there.
            const size_t at = random() % 8 == 0 ? random() % (expected.size() + 1) : expected.size() / 2;
            list.insertAfter(at == 0 ? list.head() : expected[at - 1], number);
            expected.insert(expected.begin() + static_cast<ptrdiff_t>(at), number);
        }
        QCOMPARE(list.numbers(), expected);
        const auto isOutOfOrder = [&](int one, int next) { return list.key(one) >= list.key(next); };
        QVERIFY(std::ranges::adjacent_find(expected, isOutOfOrder) == expected.end());
    }
};

} // namespace

CARINA_TEST(LayeredTest)
#include "layered_test.moc"
