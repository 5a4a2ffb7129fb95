#include "ui/main/screenshot.h"

#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/main/main_window.h"
#include "ui/main/workspace.h"

#include <QEventLoop>
#include <QGuiApplication>

namespace carina::ui {

QString takeScreenshot(MainWindow& window, const QString& path) {
    // That platform's screen is a mere stand-in, 800 pixels wide.
    if (QGuiApplication::platformName() == QLatin1String("offscreen")) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(MainWindow::kUsualSize);
    }
    window.show();
    QEventLoop loop;
    QObject::connect(&window.workspace(), &Workspace::stateChanged, &loop, &QEventLoop::quit);
    while (!window.isSettled() && window.isVisible()) {
        loop.exec();
    }
    const NoticeBar& notices = window.workspace().notices();
    if (notices.tone() == Tone::Bad) {
        return notices.message();
    }
    // Once for the layouts, and once for the plots that those resize.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    const Result<void> saved = attempt([&] { savePng(window.grab(), path); });
    return saved ? QString() : translate(saved.error());
}

} // namespace carina::ui
