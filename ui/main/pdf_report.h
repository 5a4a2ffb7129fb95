#pragma once

#include "base/job.h"
#include "report/assess/report.h"

#include <QImage>

namespace carina::ui {

// The report on A4 pages, in the user's language, with `graph` on the last. Any thread may call it. Throws a Failure.
void writePdfReport(const report::Report& report, const QImage& graph, const std::filesystem::path& path,
                    const Job& job);

} // namespace carina::ui
