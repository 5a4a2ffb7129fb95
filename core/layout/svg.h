#pragma once

#include "base/job.h"
#include "layout/overlay.h"
#include "model/graph.h"

#include <string>

namespace carina::layout {

struct Drawing;
struct Theme;

// One <svg> element, for a page or a file. It needs no style sheet, and names from the model are escaped.
std::string toSvg(const Drawing& drawing, const Overlay& overlay, const Theme& theme);

// A subgraph from top to bottom, in light colours, for a report. One of more than 600 operators is folded by repeated
// blocks, or by name scope if those leave over 600 nodes and it leaves fewer. Empty if that leaves more than 5,000
// nodes, which no page shows usefully.
std::string subgraphSvg(const model::Model& model, int subgraph, const Overlay& overlay = {}, const Job& job = {});

} // namespace carina::layout
