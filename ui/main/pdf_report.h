#pragma once

#include "base/job.h"
#include "report/assess/report.h"

namespace carina::ui {

// The report on A4 pages, in the user's language. Any thread may call it. Throws a Failure.
void writePdfReport(const report::Report& report, const std::filesystem::path& path, const Job& job);

} // namespace carina::ui
