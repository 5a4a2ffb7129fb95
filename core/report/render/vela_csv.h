#pragma once

#include "report/assess/report.h"

namespace carina::report {

// With the columns of Vela's summary, and of its table of layers.
std::string velaSummaryCsv(const Source& source, const Build& build);
std::string velaLayersCsv(const Source& source, const Build& build);

} // namespace carina::report
