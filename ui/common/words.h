#pragma once

// What core/ says and counts, as the window shows it.

#include "base/diagnostic.h"
#include "model/options.h"

#include <QString>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace carina::ui {

// In the user's language. Any thread may call it.
QString translate(const Text& text);
// The message, then the remedy.
QString translate(const Diagnostic& diagnostic);
// One a line.
QString translate(const std::vector<Diagnostic>& diagnostics);

inline QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}
QString pathText(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& path);

// A number as English writes it, with the decimal and group marks of the user's language. All below use them.
QString localNumber(const QString& english);
// A typed number as core/ reads it.
QString withDecimalPoint(const QString& typed);
// What goes between numbers: a comma, unless that is the decimal mark.
QString listSeparator();
// "72.7 KiB"
QString bytesText(int64_t sizeBytes);
// "72.7 KiB of 1 MiB"
QString usedText(int64_t usedBytes, std::optional<int64_t> budgetBytes);
// "7.73M"
QString countText(int64_t count);
// "7,730,112"
QString exactText(int64_t count);
// "0.00784314"
QString realText(double value, int digits = 6);
// "15.4 ms"
QString durationText(double seconds);
// "U55-128" for "ethos-u55-128"
QString acceleratorText(std::string_view name);
// "Shared SRAM" for "Shared_Sram"
QString configurationText(std::string_view name);
// A tensor's name, without what the converter appends.
QString layerText(std::string_view tensorName);
// 0 of nothing.
double share(int64_t part, int64_t whole);
// "12.5%"
QString percentText(double share);

// Qt guesses whether a tooltip is HTML, so one that holds the user's text goes through here.
QString plainToolTip(const QString& text);
// The same for menus and tabs, where "&" marks a shortcut.
QString plainMenuText(QString text);

// For a file dialog: ".tflite", and "TFLite model (*.tflite)".
QString extensionOf(model::Format format);
QString fileFilterOf(model::Format format);

} // namespace carina::ui
