#include "support/test_registry.h"
#include "ui/common/words.h"
#include "ui/graph/graph_panel.h"

#include <QAction>
#include <QFile>
#include <QRegularExpression>
#include <QTest>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace carina;

namespace {

// The arguments and file patterns in a text, which its translation must keep.
QStringList fixedPartsOf(const QString& text) {
    static const QRegularExpression kFixed(R"(\{\d+\}|%\d|\*\.\w+|--[a-z-]+)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : kFixed.globalMatch(text)) {
        parts << match.captured();
    }
    parts.sort();
    return parts;
}

class TranslationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("zoomIn");
        QTest::addColumn<QString>("block");
        QTest::newRow("de") << "de" << "Vergrößern" << "Block 2 von 7";
        QTest::newRow("ja") << "ja" << "拡大" << "ブロック 2 / 7";
        QTest::newRow("zh_CN") << "zh_CN" << "放大" << "第 2 块，共 7 块";
    }

    void widgetsAndCoreSpeakTheLanguage() {
        QFETCH_GLOBAL(QString, language);
        QFETCH_GLOBAL(QString, zoomIn);
        QFETCH_GLOBAL(QString, block);
        QTranslator translator;
        QVERIFY(translator.load(":/translations/carina_" + language));
        QCoreApplication::installTranslator(&translator);
        QCOMPARE(ui::GraphPanel().findChild<QAction*>("zoomIn")->text(), zoomIn);
        QCOMPARE(ui::translate(phrase("Block {0} of {1}", 2, 7)), block);
    }

    void everyTranslationKeepsItsArguments() {
        QFETCH_GLOBAL(QString, language);
        QFile file(QFINDTESTDATA("../../translations/carina_" + language + ".ts"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader reader(&file);
        QString source;
        int checked = 0;
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (reader.name() == u"source") {
                source = reader.readElementText();
            } else if (reader.name() == u"translation" && reader.attributes().isEmpty()) {
                QVERIFY2(fixedPartsOf(reader.readElementText()) == fixedPartsOf(source), qPrintable(source));
                ++checked;
            }
        }
        QVERIFY(!reader.hasError() && checked > 0);
    }
};

} // namespace

CARINA_TEST(TranslationTest)
#include "translation_test.moc"
