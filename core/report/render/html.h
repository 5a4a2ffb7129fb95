#pragma once

#include "report/assess/report.h"

namespace carina::report {

// One page that needs nothing else, and has no script.
std::string toHtml(const Report& report, const Job& job = {});

} // namespace carina::report
