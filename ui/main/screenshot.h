#pragma once

#include <QString>

namespace carina::ui {

class MainWindow;

// Shows the window, waits until it has settled, and saves it as a PNG. Returns what went wrong: a model that was
// refused, or a file that could not be written.
QString takeScreenshot(MainWindow& window, const QString& path);

} // namespace carina::ui
