#include "base/interrupt.h"
#include "base/version.h"
#include "model/open_inputs.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/main/languages.h"
#include "ui/main/main_window.h"
#include "ui/main/screenshot.h"
#include "ui/main/workspace.h"
#include "workflow/choices.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QThreadPool>

#include <cstdio>

namespace {

using namespace carina;

constexpr int kRefused = 1;
constexpr int kWrongUsage = 2;

const QStringList kTargetOptions{"board", "accelerator-config", "config", "system-config", "memory-mode"};

void declareOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription("Shows a TFLite, TOSA or Circle model, and compiles it for an Arm Ethos-U NPU.");
    parser.addPositionalArgument(
        "model", "A .tflite, .tosa, .pte, .npz or .circle file, or a C array. Several open in tabs.", "[MODEL...]");
    parser.addOptions({
        {"board", "A preset or saved board; `carina boards` lists them.", "NAME"},
        {"accelerator-config", "The NPU, such as ethos-u55-128.", "NAME"},
        {"config", "A Vela configuration file. May repeat.", "FILE"},
        {"system-config", "A system of that file, or one of Arm's.", "NAME"},
        {"memory-mode", "A memory mode of that file, or one of Arm's.", "NAME"},
        {"sram", "The SRAM budget, such as 512KiB.", "SIZE"},
        {"flash", "The flash budget.", "SIZE"},
        {"input-shape", "An input's size where the model leaves it open. May repeat.", "[NAME=]1x96x96x3"},
        {"no-compile", "Only show the model."},
        {"screenshot", "Save the window once the graph and the compile are shown, and exit.", "FILE.png"},
        {"theme", "system, light or dark.", "NAME"},
        {"language", "en, de, ja or zh_CN.", "CODE"},
        {{"h", "help"}, "Show this help."},
        {"version", "Show the version."},
    });
}

int complain(int status, const QString& message) {
    std::fprintf(stderr, "carina-gui: %s\n", qUtf8Printable(message));
    return status;
}

Result<std::vector<model::InputShape>> inputShapes(const QCommandLineParser& parser) {
    return attempt([&] {
        std::vector<model::InputShape> shapes;
        for (const QString& text : parser.values("input-shape")) {
            shapes.push_back(model::parseInputShape(text.toStdString()));
        }
        return shapes;
    });
}

// Empty when the command line makes sense.
QString usageFault(const QCommandLineParser& parser) {
    if (parser.isSet("theme") && !ui::themeNamed(parser.value("theme"))) {
        return "--theme takes system, light or dark.";
    }
    const QList<ui::Language> languages = ui::languages();
    if (std::ranges::find(languages, parser.value("language"), &ui::Language::code) == languages.end()) {
        return "--language takes en, de, ja or zh_CN.";
    }
    if (const auto shapes = inputShapes(parser); !shapes) {
        return ui::translate(shapes.error());
    }
    for (const char* option : {"sram", "flash"}) {
        if (const Result<int64_t> size = workflow::parseSize(parser.value(option).toStdString());
            parser.isSet(option) && !size) {
            return ui::translate(size.error());
        }
    }
    return {};
}

Result<workflow::Chosen> chooseSettings(const QCommandLineParser& parser, const report::Settings& remembered) {
    Result<workflow::Chosen> chosen = workflow::Chosen{remembered};
    if (std::ranges::any_of(kTargetOptions, [&](const QString& option) { return parser.isSet(option); })) {
        workflow::TargetChoice choice{.board = parser.value("board").toStdString(),
                                      .accelerator = parser.value("accelerator-config").toStdString(),
                                      .system = parser.value("system-config").toStdString(),
                                      .memoryMode = parser.value("memory-mode").toStdString()};
        for (const QString& path : parser.values("config")) {
            choice.configs.push_back(ui::toPath(path));
        }
        chosen = workflow::chooseTarget(choice);
    }
    if (chosen && parser.isSet("sram")) {
        chosen->settings.sramBytes = *workflow::parseSize(parser.value("sram").toStdString());
    }
    if (chosen && parser.isSet("flash")) {
        chosen->settings.flashBytes = *workflow::parseSize(parser.value("flash").toStdString());
    }
    return chosen;
}

int runWindow(const QCommandLineParser& parser) {
    // A screenshot is the same for everybody, and leaves no trace in the user's settings.
    const bool takesScreenshot = parser.isSet("screenshot");
    ui::PreferenceFile preferences(takesScreenshot ? QString() : ui::PreferenceFile::usualPath());
    ui::installLanguage(parser.isSet("language") ? parser.value("language") : preferences.values.language);
    ui::applyTheme(ui::themeNamed(parser.value("theme")).value_or(preferences.values.theme));
    QApplication::setWindowIcon(ui::applicationIcon());

    const Result<workflow::Chosen> chosen = chooseSettings(parser, preferences.values.settings);
    if (!chosen) {
        return complain(kRefused, ui::translate(chosen.error()));
    }
    ui::MainWindow window(std::move(preferences), chosen->settings, !parser.isSet("no-compile"));
    for (const std::filesystem::path& path : chosen->files) {
        window.addInputFile(path);
    }
    window.openFiles(parser.positionalArguments(), false, *inputShapes(parser));
    if (!chosen->warnings.empty()) {
        window.workspace().notices().post(ui::Tone::Warning, ui::translate(chosen->warnings));
    }
    if (takesScreenshot) {
        const QString problem = ui::takeScreenshot(window, parser.value("screenshot"));
        return problem.isEmpty() ? 0 : complain(kRefused, problem);
    }
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    deferInterruptsWhileWriting();
    QCoreApplication::setApplicationName("carina-gui");
    QGuiApplication::setApplicationDisplayName("Carina");
    QGuiApplication::setDesktopFileName("carina");
    QCommandLineParser parser;
    declareOptions(parser);
    {
        // Help and usage errors need no display.
        const QCoreApplication console(argc, argv);
        const QString fault = parser.parse(QCoreApplication::arguments()) ? usageFault(parser) : parser.errorText();
        if (!fault.isEmpty()) {
            return complain(kWrongUsage, fault);
        }
        if (parser.isSet("help") || parser.isSet("version")) {
            std::fputs(
                qUtf8Printable(parser.isSet("help") ? parser.helpText() : QString("carina-gui %1\n").arg(version())),
                stdout);
            return 0;
        }
    }
    const QApplication application(argc, argv);
    const int status = runWindow(parser);
    // The window asked its jobs to stop. They use the translators, which go with the application.
    QThreadPool::globalInstance()->waitForDone();
    return status;
}
