#pragma once

#include "base/diagnostic.h"

#include <QColor>
#include <QIcon>

#include <optional>

namespace carina::ui {

enum class Theme { System, Light, Dark };

// "system", "light" or "dark".
QString nameOf(Theme theme);
std::optional<Theme> themeNamed(const QString& name);

// Sets the application's style and palette. Widgets follow through their PaletteChange event.
void applyTheme(Theme theme);

// How good a piece of news is. A tone always comes with its icon or with words, never as colour alone.
enum class Tone { Neutral, Good, Warning, Bad };

Tone toneOf(Severity severity);
QColor inkOf(Tone tone);
QColor paperOf(Tone tone);
QIcon iconOf(Tone tone);

// Okabe and Ito's colours, which colour-blind eyes tell apart.
enum class Hue { Blue, Orange, Green, Sky, Purple, Vermilion, Yellow, Grey };

QColor colourOf(Hue hue);
QColor mutedInk();
QColor ruleColour();
QColor blend(const QColor& from, const QColor& to, double share);

// A line drawing from resources/icons, in the colour of the text beside it.
QIcon icon(const char* name);
QIcon applicationIcon();

} // namespace carina::ui
