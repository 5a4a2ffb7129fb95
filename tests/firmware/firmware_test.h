#pragma once

// Builds what `carina` has written with the host's compiler, and runs it on the stand-in board of tests/stand_in.

#include "cli/program_test.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace carina::test {

class FirmwareTest : public ProgramTest {
protected:
    static QString standInHeaders() { return "-I" + QFINDTESTDATA("../stand_in/include"); }

    QStringList sourcesIn(const QString& folder) {
        QStringList paths;
        for (const QString& name : QDir(folder_->filePath(folder)).entryList({"*.c", "*.cc"})) {
            paths << folder + '/' + name;
        }
        return paths;
    }

    // Compiles each .c file as C, and each .cc file as C++.
    Run compileWith(const QString& compiler, const QStringList& sources, const QStringList& flags) {
        return execute(compiler, QStringList{"-Wall", "-Wextra", "-Werror", "-Wshadow", "-Wundef", standInHeaders()} +
                                     sources + flags);
    }

    // `program` defines firmware_main, in C or else in C++. Returns the compiler's complaints.
    QString buildFirmware(const QString& folder, const QByteArray& program, const QStringList& flags = {}) {
        const char* name = program.contains("extern \"C\"") ? "main.cc" : "main.c";
        write(name, program);
        const Run run =
            compileWith("gcc", sourcesIn(folder) << name,
                        QStringList{"-I" + folder, "-shared", "-fPIC", "-fno-exceptions", "-o", "firmware.so"} + flags);
        return run.status == 0 ? QString() : "The compiler fails: " + run.err;
    }

    // `words` are a preset, and the faults that the board has.
    Run runFirmware(const QString& words) {
        return execute(program("stand_in_board"), QStringList{"./firmware.so"} + words.split(' '));
    }

    // Changes one byte of the array in a generated source.
    void damageArray(const char* source, qsizetype offset) {
        QByteArray text = read(source);
        qsizetype at = text.indexOf("= {");
        for (qsizetype byte = 0; byte <= offset; ++byte) {
            at = text.indexOf("0x", at + 1);
        }
        QVERIFY(at > 0);
        text[at + 2] = text[at + 2] == '0' ? '4' : '0';
        write(source, text);
    }

    static bool hasArmCompiler() { return !QStandardPaths::findExecutable("arm-none-eabi-gcc").isEmpty(); }

    Run compileForCortexM55(const QStringList& sources, const QStringList& flags = {}) {
        return compileWith("arm-none-eabi-gcc", sources,
                           QStringList{"-mcpu=cortex-m55", "-mfloat-abi=hard", "-Os", "-c"} + flags);
    }
};

} // namespace carina::test
