#pragma once

// What a board's self-test says about a build.

#include "report/render/tables.h"
#include "selftest/log.h"

#include <optional>
#include <string>
#include <vector>

namespace carina::report {

struct BoardRun {
    selftest::Outcome outcome = selftest::Outcome::Unchecked; // a failure if any run in the log failed
    Text headline;
    std::vector<Text> explanation;
    std::string cause; // of the last failure
    std::string id;
    int runs = 0;
    int failedRuns = 0;
    int64_t uncheckedOperators = 0;
    std::optional<int64_t> cycles; // of the last run that counted them
};

// Lines of other models are passed over. Fails with "no-self-test" or "other-model" if that leaves none.
BoardRun boardRunOf(const selftest::Log& log, const Build& build);

// The measured time beside the estimate.
Table boardRunTable(const BoardRun& run, const Build& build);
std::string toJson(const BoardRun& run, const Build& build);

} // namespace carina::report
