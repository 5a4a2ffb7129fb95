#include "ui/common/words.h"

#include "model/operator_table.h"
#include "report/assess/data_words.h"
#include "report/assess/words.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>
#include <QRegularExpression>

namespace carina::ui {

QString translate(const Text& text) {
    return toQt(
        text.translated([](const char* pattern) { return QCoreApplication::translate("core", pattern).toStdString(); },
                        [](const char* numeral) { return localNumber(toQt(numeral)).toStdString(); }));
}

QString localNumber(const QString& english) {
    const QLocale locale;
    QString local;
    for (const QChar letter : english) {
        local += letter == u'.' ? locale.decimalPoint() : letter == u',' ? locale.groupSeparator() : QString(letter);
    }
    return local;
}

QString listSeparator() {
    return QLatin1String(QLocale().decimalPoint() == u',' ? "; " : ", ");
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
    return translate(formatBytes(sizeBytes));
}

QString usedText(int64_t usedBytes, std::optional<int64_t> budgetBytes) {
    return budgetBytes ? translate(phrase("{0} of {1}", formatBytes(usedBytes), formatBytes(*budgetBytes)))
                       : bytesText(usedBytes);
}

QString countText(int64_t count) {
    return translate(formatCount(count));
}

QString exactText(int64_t count) {
    return translate(formatExact(count));
}

QString realText(double value, int digits) {
    return localNumber(QString::number(value, 'g', digits));
}

QString durationText(double seconds) {
    return translate(report::formatSeconds(seconds));
}

QString acceleratorText(std::string_view name) {
    return toQt(name).remove(QStringLiteral("ethos-")).toUpper();
}

QString configurationText(std::string_view name) {
    static const QRegularExpression kMemory(QStringLiteral("\\b([SD])ram\\b"));
    return toQt(name).replace(u'_', u' ').replace(kMemory, QStringLiteral("\\1RAM"));
}

QString layerText(std::string_view tensorName) {
    return toQt(model::plainName(tensorName));
}

double share(int64_t part, int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

QString percentText(double share) {
    return translate(report::shareText(share));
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

QString withDecimalPoint(const QString& typed) {
    return typed.trimmed().replace(QLocale().decimalPoint(), QStringLiteral("."));
}

} // namespace carina::ui
