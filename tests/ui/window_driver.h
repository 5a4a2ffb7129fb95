#pragma once

// Works the real window as a user does: by drops, clicks, keys and file dialogs.

#include "model/builder.h"
#include "model/sample.h"
#include "model/writer.h"
#include "ui/common/table.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/main/main_window.h"
#include "ui/main/workspace.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>

namespace carina::test {

// `layers` convolutions in a row.
inline model::Model convolutions(int layers, int channels = 16, int side = 32) {
    model::GraphBuilder b;
    int x = b.input({1, side, side, channels});
    for (int layer = 0; layer < layers; ++layer) {
        x = b.conv(x, channels);
    }
    return b.finish({x});
}

inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class WindowDriver {
public:
    explicit WindowDriver(const ui::PreferenceFile& preferences = ui::PreferenceFile({}), bool compiles = true)
        : window(preferences, preferences.values.settings, compiles) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(1366, 768);
        window.show();
        window.activateWindow();
    }

    QTemporaryDir folder;
    QString asked;
    ui::MainWindow window;

    [[nodiscard]] ui::Document& document() const { return window.workspace().document(); }
    [[nodiscard]] const ui::GraphSelection& selection() const { return document().selection().current(); }
    [[nodiscard]] QString notice() const { return window.workspace().notices().message(); }

    [[nodiscard]] QString save(const model::Model& model, const QString& name) const {
        model::saveModel(model, ui::toPath(folder.filePath(name)));
        return folder.filePath(name);
    }

    [[nodiscard]] QString save(const QByteArray& content, const QString& name) const {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() ? file.fileName() : QString();
    }

    void drop(const QStringList& paths) {
        QList<QUrl> urls;
        for (const QString& path : paths) {
            urls << QUrl::fromLocalFile(path);
        }
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QDropEvent release(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &release);
    }

    // Until nothing runs any more.
    [[nodiscard]] bool settle() const {
        constexpr int kPatienceMilliseconds = 120'000;
        QCoreApplication::processEvents();
        return QTest::qWaitFor(
            [this] {
                return window.isSettled() && document().activeJob() == nullptr &&
                       !window.workspace().exportJob().isRunning();
            },
            kPatienceMilliseconds);
    }

    [[nodiscard]] bool open(const model::Model& model, const QString& name = "model.tflite") {
        drop({save(model, name)});
        return settle() && document().title() == name;
    }

    template <typename Object>
    [[nodiscard]] Object& find(const char* name = nullptr) const {
        auto* found = window.findChild<Object*>(name);
        if (found == nullptr) {
            qFatal("The window has no %s", name);
        }
        return *found;
    }

    [[nodiscard]] QString label(const char* name) const { return find<QWidget>(name).property("text").toString(); }
    [[nodiscard]] QString sheet(const char* name) const { return find<QTextBrowser>(name).toPlainText(); }

    [[nodiscard]] QStringList column(const char* table, const QString& title) const {
        const QAbstractItemModel& model = *find<ui::Table>(table).model();
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            for (int row = 0; model.headerData(column, Qt::Horizontal) == title && row < model.rowCount(); ++row) {
                cells << model.index(row, column).data().toString();
            }
        }
        return cells;
    }

    void clickRow(const char* name, qsizetype row, Qt::KeyboardModifiers modifiers = {}) const {
        auto& table = find<ui::Table>(name);
        const QModelIndex cell = table.model()->index(static_cast<int>(row), 0);
        table.scrollTo(cell);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers, table.visualRect(cell).center());
    }

    void choose(const char* name, const QString& part) const {
        auto& chooser = find<QComboBox>(name);
        const int index = chooser.findText(part, Qt::MatchContains);
        QVERIFY2(index >= 0, qPrintable(part));
        chooser.setCurrentIndex(index);
        Q_EMIT chooser.activated(index);
    }

    void type(const char* name, const QString& text) const {
        auto& field = find<QLineEdit>(name);
        field.clear();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    void showView(const QString& title) const {
        auto& tabs = find<QTabWidget>("views");
        for (int index = 0; index < tabs.count(); ++index) {
            if (tabs.tabText(index).startsWith(title)) {
                tabs.setCurrentIndex(index);
            }
        }
        QCoreApplication::processEvents();
    }

    // Gives this path to the next file dialog.
    void answer(const QString& path) {
        auto* poll = new QTimer(&window);
        QObject::connect(poll, &QTimer::timeout, poll, [poll, path] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                poll->deleteLater();
                poll->stop();
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        poll->start(5);
    }

    // Presses this button in the next message box, whose text goes to `asked`.
    void reply(const QString& title) {
        auto* poll = new QTimer(&window);
        QObject::connect(poll, &QTimer::timeout, poll, [this, poll, title] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                poll->deleteLater();
                poll->stop();
                asked = box->text();
                for (QAbstractButton* button : box->buttons()) {
                    if (button->text().remove('&') == title) {
                        button->click();
                    }
                }
            }
        });
        poll->start(5);
    }

    // Triggers an action that asks for a file, and waits for its work.
    [[nodiscard]] bool run(const char* action, const QString& path) {
        if (!find<QAction>(action).isEnabled()) {
            return false;
        }
        answer(path);
        find<QAction>(action).trigger();
        return settle();
    }
};

} // namespace carina::test
