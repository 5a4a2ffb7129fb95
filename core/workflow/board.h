#pragma once

// The jobs that involve a real board: tests to run on it, and what it prints.

#include "report/firmware/board_run.h"
#include "workflow/export.h"

#include <string>
#include <string_view>

namespace carina::workflow {

constexpr int64_t kLargestLogBytes = int64_t{1} << 28;

Result<std::string> loadBoardLog(const std::filesystem::path& path);

// Fails unless the log has a sound line from the self-test of this very build.
Result<report::BoardRun> readBoardLog(const report::Build& build, std::string_view log);

struct WrittenBoardTest {
    Paths paths;
    int testCount = 0;
};

// Of the settings it takes the target and the board. It replaces none of `inputs`.
Result<WrittenBoardTest> writeBoardTest(const report::Settings& settings, const std::filesystem::path& folder,
                                        const Paths& inputs = {}, const Job& job = {});

} // namespace carina::workflow
