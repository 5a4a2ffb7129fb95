#include "base/arithmetic.h"
#include "base/files.h"
#include "base/parallel.h"
#include "base/result.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <numeric>

using namespace carina;
using test::failureCode;

class BaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void translatesPatternsButNotNames() {
        const Text text = phrase("{0} has {1}", "a{0}", phrase("{0} rows", 3));
        QCOMPARE(text.english(), "a{0} has 3 rows");
        QCOMPARE(text.translated([](const char* pattern) { return std::string("<") + pattern + ">"; }, {}),
                 "<a{0} has <3 rows>>");
    }

    void formatsSizes() {
        QCOMPARE(formatBytes(1000).english(), "1000 B");
        QCOMPARE(formatBytes(74480).english(), "72.7 KiB");
        QCOMPARE(formatBytes(524288).english(), "512 KiB");
        QCOMPARE(formatCount(999'700).english(), "1M");
        QCOMPARE(formatCount(7'730'707).english(), "7.73M");
    }

    void noticesOverflow() {
        QCOMPARE(checkedMultiply(1 << 20, 1 << 20), int64_t{1} << 40);
        QVERIFY(!checkedMultiply(int64_t{1} << 32, int64_t{1} << 31));
    }

    void parallelLoopVisitsEveryIndexAndPassesOnTheFirstFailure() {
        std::vector<int> visits(1000);
        parallelFor(visits.size(), [&](size_t index) { ++visits[index]; });
        QCOMPARE(visits, std::vector<int>(1000, 1));
        const auto result =
            attempt([] { parallelFor(100, [](size_t index) { fail(index == 0 ? "first" : "later", {}); }); });
        QCOMPARE(result.error().code, "first");
    }

    void failedOrCancelledWriteLeavesEarlierFilesWhole() {
        const QTemporaryDir folder;
        const std::filesystem::path root = folder.path().toStdString();
        writeFile(root / "a", bytesOf("old"));
        writeFile(root / "file", bytesOf(""));
        const std::vector<FileToWrite> files{{root / "a", bytesOf("new")}, {root / "file" / "b", bytesOf("new")}};
        QCOMPARE(failureCode([&] { writeFiles(files); }), "cannot-write");
        std::stop_source source;
        source.request_stop();
        QCOMPARE(failureCode([&] { writeFiles({files.data(), 1}, {source.get_token()}); }), "cancelled");
        QCOMPARE(textOf(readFile(root / "a", 3)), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(root), {}), 2);
        QCOMPARE(failureCode([&] { readFile(root / "a", 2); }), "too-large");
        QCOMPARE(failureCode([&] { readFile(root / "missing", 2); }), "cannot-read");
    }
};

CARINA_TEST(BaseTest)
#include "base_test.moc"
