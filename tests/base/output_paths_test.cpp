#include "base/files.h"
#include "base/interrupt.h"
#include "base/output_paths.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace carina;
using test::failureCode;
namespace fs = std::filesystem;

class OutputPathsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    fs::path root_;

    QString refusal(std::vector<fs::path> outputs, std::vector<fs::path> inputs = {}) {
        for (std::vector<fs::path>* paths : {&outputs, &inputs}) {
            for (fs::path& path : *paths) {
                path = root_ / path;
            }
        }
        return failureCode([&] { checkOutputPaths(outputs, inputs); });
    }
    std::string content(const char* name) { return std::string(textOf(readFile(root_ / name, 100))); }
    std::ptrdiff_t fileCount() { return std::distance(fs::directory_iterator(root_), {}); }

private Q_SLOTS:
    void init() {
        root_ = folder_.emplace().path().toStdString();
        writeFile(root_ / "a", bytesOf("old"));
    }

    void knowsAnInputByEveryName() {
        fs::create_symlink("a", root_ / "soft");
        fs::create_hard_link(root_ / "a", root_ / "hard");
        fs::create_directory_symlink(".", root_ / "here");
        for (const char* name : {"a", "./a", "new/../a", "soft", "hard", "here/here/a", "new/../here/a"}) {
            QVERIFY2(refusal({name}, {"a"}) == "path-clash", name);
        }
        QCOMPARE(refusal({"a"}, {"soft"}), "path-clash");
        writeFile(root_ / "twin", bytesOf("old"));
        QCOMPARE(refusal({"twin", "new"}, {"a", "absent"}), "");
    }

    void findsOutputsThatAreOneFile() {
        fs::create_symlink("later", root_ / "dangling");
        fs::create_directory_symlink("out", root_ / "alias");
        QCOMPARE(refusal({"b", "b"}), "path-clash");
        QCOMPARE(refusal({"Net.h", "net.h"}), "path-clash");
        QCOMPARE(refusal({"later", "dangling"}), "path-clash");
        QCOMPARE(refusal({"out/b", "alias/b"}), "path-clash");
        QCOMPARE(refusal({"b", "b.txt", "b/c"}), "path-clash");
        QCOMPARE(refusal({"b", "b.txt", "c/b"}), "");
    }

    void writesThroughLinks() {
        fs::create_symlink("a", root_ / "soft");
        fs::create_symlink(root_ / "deep" / "later", root_ / "dangling");
        fs::create_symlink("loop", root_ / "loop");
        writeFile(root_ / "soft", bytesOf("new"));
        writeFile(root_ / "dangling", bytesOf("made"));
        QVERIFY(fs::is_symlink(root_ / "soft") && fs::is_symlink(root_ / "dangling"));
        QCOMPARE(content("a"), "new");
        QCOMPARE(content("deep/later"), "made");
        QCOMPARE(refusal({"loop"}), "cannot-write");
    }

    void keepsPermissions() {
        const fs::perms secret = fs::perms::owner_read | fs::perms::owner_write;
        fs::permissions(root_ / "a", secret);
        writeFile(root_ / "a", bytesOf("new"));
        QCOMPARE(fs::status(root_ / "a").permissions(), secret);

        fs::permissions(root_ / "a", fs::perms::owner_read);
        QCOMPARE(failureCode([&] { writeFile(root_ / "a", bytesOf("newer")); }), "cannot-write");
        QCOMPARE(content("a"), "new");
    }

    void writesNothingWhenOneNameIsTooLong() {
        const std::vector<FileToWrite> files{{root_ / "a", bytesOf("new")},
                                             {root_ / "out" / std::string(256, 'n'), bytesOf("new")}};
        QCOMPARE(failureCode([&] { writeFiles(files); }), "cannot-write");
        QCOMPARE(content("a"), "old");
        QCOMPARE(fileCount(), 1);
        writeFile(root_ / std::string(255, 'n'), bytesOf("new"));
        QCOMPARE(fileCount(), 2);
    }

    void leavesNoDraftAfterAnInterrupt() {
        const pid_t child = fork();
        if (child == 0) {
            // A limit on the size of files brings the interrupt in the middle of the write.
            const rlimit small{100, 100};
            setrlimit(RLIMIT_FSIZE, &small);
            std::signal(SIGXFSZ, [](int) { std::raise(SIGTERM); });
            deferInterruptsWhileWriting();
            failureCode([&] { writeFile(root_ / "a", std::vector<uint8_t>(100'000)); });
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
        QCOMPARE(content("a"), "old");
        QCOMPARE(fileCount(), 1);
    }
};

CARINA_TEST(OutputPathsTest)
#include "output_paths_test.moc"
