#include "base/interrupt.h"
#include "base/version.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/main/languages.h"
#include "ui/main/main_window.h"
#include "ui/main/screenshot.h"
#include "ui/main/workspace.h"
#include "workflow/options.h"
#include "workflow/quantities.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QThreadPool>

#include <cstdio>

namespace {

using namespace carina;

constexpr int kRefused = 1;
constexpr int kWrongUsage = 2;

// Pins belong to one model, and so to a project.
bool isOffered(const workflow::Option& option) {
    return option.group != workflow::Option::Group::Schedule || option.name == "optimise";
}

void declareOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription("Shows a TFLite, TOSA or Circle model, and compiles it for an Arm Ethos-U NPU.");
    parser.addPositionalArgument(
        "model", "A .tflite, .tosa, .pte, .npz or .circle file, a C array, or a project. Several open in tabs.",
        "[MODEL...]");
    for (const workflow::Option& option : workflow::options()) {
        if (isOffered(option)) {
            parser.addOption({ui::toQt(option.name), option.help, option.valueName});
        }
    }
    parser.addOptions({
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

Result<workflow::Choices> choicesOf(const QCommandLineParser& parser) {
    return attempt([&] {
        workflow::Choices choices;
        for (const workflow::Option& option : workflow::options()) {
            for (const QString& value : isOffered(option) ? parser.values(ui::toQt(option.name)) : QStringList()) {
                option.take(choices, value.toStdString());
            }
        }
        return choices;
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
    const Result<workflow::Choices> choices = choicesOf(parser);
    return choices ? QString() : ui::translate(choices.error());
}

Result<workflow::Chosen> chooseSettings(const workflow::Choices& choices, const report::Settings& remembered) {
    if (choices.target != workflow::TargetChoice()) {
        return workflow::chooseSettings(choices);
    }
    return workflow::Chosen{workflow::withChoices(remembered, choices)};
}

int runWindow(const QCommandLineParser& parser) {
    // A screenshot is the same for everybody, and leaves no trace in the user's settings.
    const bool takesScreenshot = parser.isSet("screenshot");
    ui::PreferenceFile preferences(takesScreenshot ? QString() : ui::PreferenceFile::usualPath());
    ui::installLanguage(parser.isSet("language") ? parser.value("language") : preferences.values.language);
    ui::applyTheme(ui::themeNamed(parser.value("theme")).value_or(preferences.values.theme));
    QApplication::setWindowIcon(ui::applicationIcon());

    const workflow::Choices choices = *choicesOf(parser);
    const Result<workflow::Chosen> chosen = chooseSettings(choices, preferences.values.settings);
    if (!chosen) {
        return complain(kRefused, ui::translate(chosen.error()));
    }
    ui::MainWindow window(std::move(preferences), chosen->settings, !parser.isSet("no-compile"));
    for (const std::filesystem::path& path : chosen->files) {
        window.addInputFile(path);
    }
    window.openFiles(parser.positionalArguments(), false, choices);
    if (parser.positionalArguments().isEmpty() && !choices.namesTarget()) {
        window.reopen();
    }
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
