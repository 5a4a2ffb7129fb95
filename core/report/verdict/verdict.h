#pragma once

#include "report/assess/report.h"

namespace carina::report {

// `smallestSramBytes` is what the smallest schedule needs, if that is known.
Verdict judge(const Source& source, const Build& build, std::optional<int64_t> smallestSramBytes = {});

} // namespace carina::report
