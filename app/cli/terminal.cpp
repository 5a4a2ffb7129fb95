#include "terminal.h"
#include "report/render/plain_text.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

namespace carina::cli {
namespace {

constexpr std::string_view kWipeLine = "\r\x1b[K";

} // namespace

void printResult(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        fail("cannot-write", "Cannot write to standard output.");
    }
}

void printMessage(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

std::string messageText(report::Finding finding, const std::string& subject) {
    if (!subject.empty()) {
        finding.message = subject + ": " + finding.message.english();
    }
    return report::toText(finding);
}

ProgressLine::ProgressLine(size_t tasks) : tasks_(tasks), isShown_(isatty(STDERR_FILENO) != 0) {}

ProgressLine::~ProgressLine() {
    if (isShown_) {
        printMessage(kWipeLine);
    }
}

Job ProgressLine::jobFor(const std::filesystem::path& model) {
    constexpr size_t kLongestName = 36;
    if (!isShown_) {
        return {};
    }
    return {
        {},
        [this, name = report::shortened(model.filename().string(), kLongestName)](const Text& stage, double fraction) {
            const std::scoped_lock lock(mutex_);
            const std::string count = tasks_ > 1 ? fmt::format("[{}/{}] ", finished_, tasks_) : "";
            printMessage(fmt::format("{}{}{}: {} {:.0f}%", kWipeLine, count, name, stage.english(), 100 * fraction));
        }};
}

void ProgressLine::finishTask() {
    const std::scoped_lock lock(mutex_);
    ++finished_;
}

void printWritten(const std::vector<std::filesystem::path>& paths) {
    for (const std::filesystem::path& path : paths) {
        printMessage(fmt::format("Wrote {}\n", report::printable(path.string())));
    }
}

void printDiagnostics(const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        printMessage(messageText({diagnostic}));
    }
}

} // namespace carina::cli
