#pragma once

#include "layout/overlay.h"
#include "report/assess/report.h"

namespace carina::report {

// The window's plots have the same colours.
layout::Rgb colourOf(compile::Allocation::Kind kind);
layout::Rgb colourOf(npu::Unit limit);

// Each chart is one <svg> element, or is empty when there is nothing to show.
std::string memorySvg(const Report& report);
std::string cyclesSvg(const Report& report);
layout::Overlay placementOverlay(const Build& build);
// Placement, unless the model is all on one device: then colours by kind say more.
layout::Overlay usualOverlay(const Report& report);

} // namespace carina::report
