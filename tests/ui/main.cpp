#include "support/test_registry.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QThreadPool>

int main(int argc, char** argv) {
    // The user's own boards and settings stay out of the tests.
    const QTemporaryDir configuration;
    qputenv("XDG_CONFIG_HOME", configuration.path().toLocal8Bit());
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    carina::ui::applyTheme(carina::ui::Theme::Light);
    const int status = carina::test::runTests(argc, argv);
    QThreadPool::globalInstance()->waitForDone();
    return status;
}
