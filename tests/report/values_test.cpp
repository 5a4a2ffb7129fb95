// The figures that reports show are those of the build.

#include "report/assess/peak.h"
#include "report/render/charts.h"
#include "report/render/html.h"
#include "report/render/json.h"
#include "report/render/plain_text.h"
#include "support/must.h"
#include "support/test_registry.h"
#include "workflow/workflow.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>
#include <numeric>

using namespace carina;

namespace {

report::Report sampleReport() {
    const workflow::Opened source = test::must(workflow::openSample());
    return {source, test::must(workflow::compile(*source, {}))};
}

QStringList tipsOf(const std::string& svg) {
    QStringList tips;
    for (const auto& match : QRegularExpression("<title>(.*?)</title>").globalMatch(QString::fromStdString(svg))) {
        tips << match.captured(1);
    }
    return tips;
}

std::vector<int64_t> exactValuesOf(const report::Table& table, const char* column) {
    const auto position = std::ranges::find(table.header, column, &Text::english) - table.header.begin();
    std::vector<int64_t> values;
    for (const report::Row& row : table.rows) {
        values.push_back(row.at(position).exact.value_or(0));
    }
    return values;
}

} // namespace

class ReportValuesTest : public QObject {
    Q_OBJECT

    report::Report report_ = sampleReport();
    const report::Build& build_ = *report_.build;

private Q_SLOTS:
    void theOperatorsCyclesAddUpToTheTotal() {
        const std::vector<int64_t> cycles = exactValuesOf(report::operatorTable(report_), "Estimated cycles");
        QCOMPARE(std::ssize(cycles), report_.source->model->subgraph(0).operatorCount());
        QCOMPARE(std::reduce(cycles.begin(), cycles.end()), build_.usage.npuCycles);
    }

    void theSharesOfThePeakAddUpToTheSram() {
        int64_t totalBytes = 0;
        for (const report::SramShare& share : report::sramShares(*report_.source->model, build_, 3)) {
            totalBytes += share.sizeBytes;
        }
        QCOMPARE(totalBytes, build_.usage.sramBytes);
    }

    void theCyclesChartHasABarForEachOperatorThatTakesTime() {
        const QStringList tips = tipsOf(report::cyclesSvg(report_));
        int bars = 0;
        for (const report::OperatorResult& result : build_.operators[0]) {
            if (result.cycles > 0) {
                ++bars;
                const QString figure = QString(" #%1: %2 cycles")
                                           .arg(result.placement.op)
                                           .arg(QString::fromStdString(formatCount(result.cycles).english()));
                QVERIFY2(tips.filter(figure).size() == 1, qPrintable(figure));
            }
        }
        QVERIFY(bars > 10 && tips.filter("cycles").size() == bars);
    }

    void theMemoryChartShowsEveryAllocationAtItsSize() {
        QStringList shown = tipsOf(report::memorySvg(report_)).replaceInStrings(QRegularExpression(": .*"), "");
        QStringList expected;
        for (const compile::Allocation& allocation : build_.compiled.memory.allocations) {
            expected << QString::fromStdString(formatBytes(allocation.sizeBytes).english());
        }
        shown.sort();
        expected.sort();
        QVERIFY(expected.size() > 20);
        QCOMPARE(shown, expected);
    }

    void everyDocumentGivesTheSameSramAndFlash() {
        const QJsonValue npu = QJsonDocument::fromJson(QByteArray::fromStdString(report::toJson(report_)))["npu"];
        QCOMPARE(npu["sram_bytes"].toInteger(), build_.usage.sramBytes);
        QCOMPARE(npu["flash_bytes"].toInteger(), std::ssize(build_.compiled.file));
        QCOMPARE(npu["cycles"].toInteger(), build_.compiled.cycles);
        for (const std::string& document : {report::toHtml(report_), report::toText(report_)}) {
            QVERIFY(document.find(formatBytes(build_.usage.sramBytes).english()) != std::string::npos);
            QVERIFY(document.find(formatBytes(build_.usage.flashBytes).english()) != std::string::npos);
        }
    }

    void theHashIsSha256() {
        QCOMPARE(report::sha256(Bytes::copyOf(std::string_view("abc"))),
                 "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }
};

CARINA_TEST(ReportValuesTest)
#include "values_test.moc"
