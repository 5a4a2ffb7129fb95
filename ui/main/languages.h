#pragma once

#include <QList>
#include <QString>

namespace carina::ui {

struct Language {
    QString code; // empty for the system's
    QString title;
};

QList<Language> languages();

// Call it before any widget is made. A language that Carina lacks leaves it in English.
void installLanguage(const QString& code);

} // namespace carina::ui
