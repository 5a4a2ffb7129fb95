#pragma once

// The parts of checkConsistency.

#include "analysis/findings.h"
#include "model/graph.h"

namespace carina::analysis {

void checkTensors(const model::Model& model, int subgraph, Findings& findings);
// Operand counts and types, and options. False when they are too wrong for the shapes to be checked.
bool checkOperator(const model::Model& model, Location where, Findings& findings);
void checkOperatorsAndShapes(const model::Model& model, int subgraph, Findings& findings);

} // namespace carina::analysis
