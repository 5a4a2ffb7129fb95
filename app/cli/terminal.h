#pragma once

#include "base/job.h"
#include "base/result.h"
#include "report/assess/report.h"

#include <mutex>
#include <string>
#include <vector>

namespace carina::cli {

void printResult(std::string_view text);  // to standard output
void printMessage(std::string_view text); // to standard error
void printDiagnostics(const std::vector<Diagnostic>& diagnostics);
void printWritten(const std::vector<std::filesystem::path>& paths);

// "error: SUBJECT: message", and the remedy below.
std::string messageText(report::Finding finding, const std::string& subject = {});

// The value. Otherwise throws the failure, naming `subject`.
template <typename Value>
Value orFail(Result<Value> result, const std::filesystem::path& subject = {}) {
    if (!result && !subject.empty() && result.error().code != "cannot-read") {
        result.error().message = subject.string() + ": " + result.error().message.english();
    }
    return valueOf(std::move(result));
}

// One line that shows how far some tasks are, if standard error is a terminal. It is wiped at the end.
class ProgressLine {
public:
    explicit ProgressLine(size_t tasks = 1);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    Job jobFor(const std::filesystem::path& model);
    void finishTask();

private:
    std::mutex mutex_;
    size_t tasks_;
    size_t finished_ = 0;
    bool isShown_;
};

// Does `work` with a job that shows progress, and returns its value or fails as orFail does. The line is gone by then.
template <typename Work>
auto withProgress(const std::filesystem::path& model, const Work& work, const std::filesystem::path& subject = {}) {
    ProgressLine progress;
    return orFail(work(progress.jobFor(model)), subject);
}

} // namespace carina::cli
