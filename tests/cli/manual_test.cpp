#include "cli/program_test.h"

#include <QRegularExpression>

using namespace carina;

// The manual's commands are run as a reader would type them.
class ManualTest : public test::ProgramTest {
    Q_OBJECT

    static QString pageCalled(const QString& name) {
        QFile file(QFINDTESTDATA("../../docs/" + name));
        return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QString blocksOf(const QString& page, const QString& language) {
        QString lines;
        for (const QString& part : page.split("```" + language + '\n').mid(1)) {
            lines += part.section("```", 0, 0);
        }
        return lines;
    }

    Run follow(const QString& script) {
        return execute("sh", {"-ec", "PATH=\"$0:$PATH\"\n" + script, QCoreApplication::applicationDirPath()});
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void everyCommandWorks_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"getting-started.md", "ci.md", "projects.md", "from-vela.md", "quantizing.md", "goals.md"}) {
            QTest::newRow(name) << name;
        }
    }
    void everyCommandWorks() {
        QFETCH(QString, name);
        const QString script = blocksOf(pageCalled(name), "sh");
        VERIFY_HAS(script, "carina");
        const Run run = follow(script);
        QVERIFY2(run.status == 0, qPrintable(run.err));
    }

    void theWalkThroughShowsWhatCarinaPrints() {
        const QString page = pageCalled("getting-started.md");
        VERIFY_HAS(blocksOf(page, "text"), "Fits");
        // The weights, and so the figures, depend on the last bit of the machine's sines.
        const QRegularExpression figure("[0-9][0-9.,]*");
        VERIFY_HAS(follow(blocksOf(page, "sh")).out.remove(figure), blocksOf(page, "text").remove(figure));
    }
};

CARINA_TEST(ManualTest)
#include "manual_test.moc"
