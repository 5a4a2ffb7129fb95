#pragma once

// The order of all work, stripe by stripe, and where every feature map lies meanwhile.

#include "compile/schedule/cascades.h"
#include "plan/plan.h"

#include <vector>

namespace carina::compile {

// Some rows or some channels of a pass, or a CPU operator. Lifetimes are counted in tasks.
struct Task {
    StepIndex step;
    Range rows;
    Range channels;
    bool crossesSeam = false; // of a rolling buffer
};

struct Schedule {
    ListBy<TaskIndex, Task> tasks;
    std::vector<Storage> storages;      // by buffer; the addresses are set by planning
    std::vector<plan::Block> lifetimes; // by buffer
    ListBy<StepIndex, int> stripeRows;  // its tallest stripe
    ListBy<StepIndex, bool> isResident;
};

Schedule expand(const Dataflow& flow, const Division& division);

// Sets each buffer's lifetime, and the rows of those that roll.
void findLifetimes(const Dataflow& flow, const std::vector<bool>& rolls, Schedule& schedule);

Storages storagesOf(const Pass& pass, const Schedule& schedule);

} // namespace carina::compile
