#include "ui/main/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace carina::ui {

QList<Language> languages() {
    // Each in its own words, so that its speakers find it whatever the present language is.
    return {{{}, QCoreApplication::translate("carina::ui::Language", "As the System")},
            {QStringLiteral("en"), QStringLiteral("English")},
            {QStringLiteral("de"), QStringLiteral("Deutsch (von einem Sprachmodell übersetzt)")},
            {QStringLiteral("ja"), QStringLiteral("日本語（言語モデルによる翻訳）")},
            {QStringLiteral("zh_CN"), QStringLiteral("简体中文（由语言模型翻译）")}};
}

void installLanguage(const QString& code) {
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    const auto install = [&locale](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        return translator->load(locale, name, QStringLiteral("_"), folder) &&
               QCoreApplication::installTranslator(translator);
    };
    QLocale::setDefault(QLocale::English);
    if (locale.language() != QLocale::English && install(QStringLiteral("carina"), QStringLiteral(":/translations"))) {
        // Qt's own buttons and dialogs follow.
        install(QStringLiteral("qtbase"), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        QLocale::setDefault(locale);
    }
}

} // namespace carina::ui
