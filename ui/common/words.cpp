#include "ui/common/words.h"

#include "report/assess/words.h"
#include "report/render/tables.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>
#include <QRegularExpression>

namespace carina::ui {

QString translate(const Text& text) {
    return toQt(text.translated(
        [](const char* pattern) { return QCoreApplication::translate("core", pattern).toStdString(); }));
}

QString translate(const Diagnostic& diagnostic) {
    const QString message = translate(diagnostic.message);
    return diagnostic.remedy.empty() ? message : message + u' ' + translate(diagnostic.remedy);
}

QString translate(const std::vector<Diagnostic>& diagnostics) {
    QStringList lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        lines << translate(diagnostic);
    }
    lines.removeDuplicates();
    return lines.join(u'\n');
}

QString pathText(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.u16string());
}

std::filesystem::path toPath(const QString& path) {
    return QFile(path).filesystemFileName();
}

QString bytesText(int64_t sizeBytes) {
    return toQt(formatBytes(sizeBytes));
}

QString countText(int64_t count) {
    return toQt(formatCount(count));
}

QString exactText(int64_t count) {
    // One decimal mark throughout: core/ writes its numbers the English way.
    static const QLocale english(QLocale::English);
    return english.toString(static_cast<qlonglong>(count));
}

QString realText(double value) {
    return QString::number(value, 'g', 6);
}

QString durationText(double seconds) {
    return toQt(report::formatSeconds(seconds));
}

QString acceleratorText(std::string_view name) {
    return toQt(name).remove(QStringLiteral("ethos-")).toUpper();
}

QString configurationText(std::string_view name) {
    static const QRegularExpression kMemory(QStringLiteral("\\b([SD])ram\\b"));
    return toQt(name).replace(u'_', u' ').replace(kMemory, QStringLiteral("\\1RAM"));
}

QString layerText(std::string_view tensorName) {
    static const QRegularExpression kAppended(QStringLiteral("(/(ReadVariableOp|resource)[_0-9]*)+$"));
    return toQt(tensorName.substr(0, tensorName.find(';'))).remove(kAppended);
}

double share(int64_t part, int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

QString percentText(double share) {
    return QString::number(share * 100, 'f', 1) + u'%';
}

QString plainToolTip(const QString& text) {
    if (text.isEmpty()) {
        return {};
    }
    constexpr qsizetype kLongestUnwrapped = 160;
    constexpr qsizetype kLongest = 2000;
    const QLatin1String wrapping(text.size() > kLongestUnwrapped ? "pre-wrap" : "pre");
    return QStringLiteral("<p style='white-space:%1'>%2</p>").arg(wrapping, text.left(kLongest).toHtmlEscaped());
}

QString plainMenuText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

QString extensionOf(model::Format format) {
    return QLatin1String(std::array{".tflite", ".circle", ".tosa", ".pte", ".npz"}[static_cast<size_t>(format)]);
}

QString fileFilterOf(model::Format format) {
    return translate(phrase("{0} model (*{1})", model::formatName(format), extensionOf(format).toStdString()));
}

} // namespace carina::ui
