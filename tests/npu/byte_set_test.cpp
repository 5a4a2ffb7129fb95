#include "container/rules/byte_set.h"
#include "support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <random>

using carina::container::ByteSet;

class ByteSetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsAsAnArrayOfFlagsDoes() {
        constexpr int kBytes = 100'000;
        std::mt19937 random(1);
        const auto below = [&](int limit) { return std::uniform_int_distribution(0, limit - 1)(random); };
        ByteSet set;
        std::vector<char> flags(kBytes);
        for (int round = 0; round < 200; ++round) {
            const int begin = below(kBytes);
            const int end = std::min(kBytes, begin + below(round % 10 == 0 ? 10'000 : 130));
            set.add(begin, end);
            std::fill(flags.begin() + begin, flags.begin() + end, 1);
            const int from = below(kBytes);
            const int to = from + below(kBytes - from);
            QCOMPARE(set.countIn(from, to), std::count(flags.begin() + from, flags.begin() + to, 1));
        }
    }

    void answersForAnyRange() {
        ByteSet set;
        set.add(32'760, 32'780);
        QCOMPARE(set.countIn(0, std::int64_t{1} << 60), 20);
    }
};

CARINA_TEST(ByteSetTest)
#include "byte_set_test.moc"
