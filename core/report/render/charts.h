#pragma once

#include "layout/overlay.h"
#include "report/assess/report.h"

namespace carina::report {

// Each chart is one <svg> element, or is empty when there is nothing to show.
std::string memorySvg(const Report& report);
std::string cyclesSvg(const Report& report);
layout::Overlay placementOverlay(const Build& build);

} // namespace carina::report
