#pragma once

// Runs the real executables in a folder of their own, as a user or a build would.

#include "model/writer.h"
#include "support/cases.h"
#include "support/small_models.h"
#include "support/test_registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#define VERIFY_HAS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

namespace carina::test {

class ProgramTest : public QObject {
protected:
    struct Run {
        int status = -1;
        QString out;
        QString err;

        [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
    };

    std::optional<QTemporaryDir> folder_;

    Run execute(const QString& program, const QStringList& arguments) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", folder_->filePath("config"));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_->path());
        process.start(program, arguments);
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    static QString program(const char* name) { return QDir(QCoreApplication::applicationDirPath()).filePath(name); }
    Run carina(const QString& words) { return execute(program("carina"), QProcess::splitCommand(words)); }
    Run vela(const QString& words) { return execute(program("carina-vela"), QProcess::splitCommand(words)); }

    void save(const char* name, const model::Model& model) {
        model::saveModel(model, folder_->filePath(name).toStdString());
    }
    bool exists(const char* name) { return QFile::exists(folder_->filePath(name)); }

    QByteArray read(const char* name) {
        QFile file(folder_->filePath(name));
        return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    }

    void write(const char* name, const QByteArray& content) {
        QFile file(folder_->filePath(name));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(content);
    }

    void copyCase(const std::string& name) {
        std::filesystem::copy_file(casePath(name), pathOf(casePath(name).filename().c_str()));
    }
    std::filesystem::path pathOf(const char* name) { return folder_->filePath(name).toStdString(); }

    // An empty folder, but for net.tflite.
    void startAfresh() {
        folder_.emplace();
        save("net.tflite", wideModel());
    }
};

} // namespace carina::test
