// The commands that involve a real board.

#include "base/files.h"
#include "commands.h"
#include "report/render/plain_text.h"
#include "terminal.h"
#include "workflow/board.h"

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <string>

namespace carina::cli {
namespace {

std::string readStandardInput() {
    std::string text;
    std::array<char, 4096> chunk{};
    while (std::feof(stdin) == 0 && std::ferror(stdin) == 0) {
        text.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), stdin));
        if (std::ssize(text) > workflow::kLargestLogBytes) {
            fail("too-large", phrase("The log is larger than {0}.", formatBytes(workflow::kLargestLogBytes)));
        }
    }
    return text;
}

} // namespace

report::Settings withBundlesRuntime(report::Settings settings, const Arguments& arguments, const model::Model& model) {
    const bool isRaw = settings.writesRaw || model.format == model::Format::Tosa || model.format == model::Format::Raw;
    if (isRaw && arguments.settings.withoutRuntime == false) {
        fail("runtime", phrase("TFLite Micro cannot run the raw format, which is the only one for TOSA."),
             phrase("Leave --runtime out, or give none."));
    }
    const bool isForBundle = !arguments.destinations.firmwareFolder.empty() || !arguments.boardLog.empty();
    settings.withoutRuntime = settings.withoutRuntime || (isRaw && isForBundle);
    return settings;
}

int boardLogCommand(const Arguments& arguments) {
    const Subject subject = subjectOf(arguments);
    const std::string log =
        arguments.boardLog == "-" ? readStandardInput() : orFail(workflow::loadBoardLog(arguments.boardLog));
    const workflow::Opened source = subject.open();
    const report::Settings settings = withBundlesRuntime(subject.settingsFor(*source), arguments, *source->model);
    const workflow::Built build = orFail(workflow::build(*source, settings), subject.model);
    const report::BoardRun run = orFail(workflow::readBoardLog(*build, log));
    if (arguments.json) {
        printResult(report::toJson(run, *build));
    } else {
        printResult(report::printable(run.headline.english()) + '\n');
        for (const Text& line : run.explanation) {
            printResult(report::printable(line.english()) + '\n');
        }
        printResult('\n' + report::toText(report::boardRunTable(run, *build)));
    }
    return run.outcome == selftest::Outcome::Pass ? kSuccess : kRefused;
}

int boardTestCommand(const Arguments& arguments) {
    const workflow::Chosen chosen = Subject{{.choices = arguments.settings}}.choose();
    const workflow::WrittenBoardTest written =
        orFail(workflow::writeBoardTest(chosen.settings, arguments.output, chosen.files));
    printResult(fmt::format("Wrote {} tests for the {} to {}.\nCall board_test_run() from your firmware, as "
                            "board_test_notes.md describes.\n",
                            written.testCount, chosen.settings.target.accelerator.name,
                            report::printable(arguments.output.string())));
    return kSuccess;
}

} // namespace carina::cli
