#pragma once

// The order of all work, stripe by stripe, and where every feature map lies meanwhile.

#include "compile/schedule/cascades.h"
#include "plan/plan.h"

#include <string>
#include <vector>

namespace carina::compile {

// A stripe of a pass, or a CPU operator. Lifetimes are counted in tasks.
struct Task {
    int step = 0;
    Range rows;
};

struct Schedule {
    std::vector<Task> tasks;
    std::vector<Site> sites;            // by buffer; the addresses are set by planning
    std::vector<plan::Block> lifetimes; // by buffer
    std::vector<int> stripeRows;        // by step: its tallest stripe
    std::vector<bool> isResident;       // by step
};

Schedule expand(const Dataflow& flow, const Division& division);

// Sets each buffer's lifetime, and the rows of those that roll.
void findLifetimes(const Dataflow& flow, const std::vector<bool>& rolls, Schedule& schedule);

Sites sitesOf(const Pass& pass, const Schedule& schedule);

} // namespace carina::compile
