#pragma once

#include "base/job.h"
#include "layout/diagram.h"

namespace carina::ui {

// Names the fixed inputs of each `ethos-u` node, and gives it a row that leads inside.
void markNpuOperators(layout::Diagram& diagram, const model::Model& model);

// The operations and transfers of one `ethos-u` operator. Fails with the cause if they cannot be decoded.
layout::Diagram describeNpuOperator(const model::Model& model, int subgraph, int op, const Job& job = {});

} // namespace carina::ui
