#include "fuzz/targets.h"
#include "support/test_registry.h"

#include <QTest>
#include <fmt/format.h>

#include <random>

using namespace carina;

namespace {

// Changes a few bytes, mostly to the values at which counts, indices and sizes go wrong.
Bytes mutated(const Bytes& seed, std::mt19937& random) {
    constexpr std::array<std::uint8_t, 8> kEdges = {0, 1, 2, 3, 4, 0x7F, 0x80, 0xFF};
    std::vector<std::uint8_t> bytes(seed.begin(), seed.end());
    for (auto changes = 1 + (random() % 3); changes > 0; --changes) {
        const auto draw = random();
        bytes[random() % bytes.size()] =
            draw % 3 == 0 ? static_cast<std::uint8_t>(draw >> 8U) : kEdges[(draw >> 8U) % kEdges.size()];
    }
    if (random() % 16 == 0) {
        bytes.resize(random() % bytes.size());
    }
    return Bytes(std::move(bytes));
}

} // namespace

// Runs the fuzzers' targets briefly with any compiler. CARINA_MUTATIONS sets the number of tries for each seed.
class MutationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void damagedInputIsAcceptedOrRefused_data() {
        QTest::addColumn<int>("target");
        for (std::size_t index = 0; index < fuzz::targets().size(); ++index) {
            QTest::newRow(std::string(fuzz::targets()[index].name).c_str()) << static_cast<int>(index);
        }
    }

    void damagedInputIsAcceptedOrRefused() {
        QFETCH(int, target);
        const fuzz::Target& subject = fuzz::targets()[target];
        const int tries = std::max(qEnvironmentVariableIntValue("CARINA_MUTATIONS"), 500);
        int refused = 0;
        for (const Bytes& seed : subject.seeds()) {
            QVERIFY(fuzz::accepts(subject, seed));
            std::mt19937 random(1);
            for (int attempt = 0; attempt < tries; ++attempt) {
                const Bytes input = mutated(seed, random);
                try {
                    refused += fuzz::accepts(subject, input) ? 0 : 1;
                } catch (const std::exception& fault) {
                    QFAIL(
                        fmt::format("try {} on the seed of {} bytes: {}", attempt, seed.size(), fault.what()).c_str());
                }
            }
        }
        QVERIFY(refused > 0);
    }
};

CARINA_TEST(MutationTest)
#include "mutation_test.moc"
