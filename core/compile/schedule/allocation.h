#pragma once

// Gives a schedule's feature maps and resident weights their addresses.

#include "compile/schedule/constants.h"
#include "compile/schedule/schedule.h"
#include "compile/schedule/staging.h"

namespace carina::compile {

// What all schedules of one compile share.
struct Context {
    const Dataflow& flow;
    const Job& job;
    PassCosts costs{flow};
    Constants constants{flow};
};

struct Resident {
    ChunkIndex chunk{kNone};
    npu::WeightOrder order;
    int64_t address = 0;
};

struct Allocated {
    Division division;
    Schedule schedule;
    ListBy<StepIndex, Resident> residents;
    std::vector<Occupied> occupied;       // of the SRAM, counted in tasks, in order of time
    ListBy<TaskIndex, int64_t> liveBytes; // of the SRAM
    int64_t sramBytes = 0;
    int64_t slowArenaBytes = 0; // only with a fast scratch
};

Allocated allocate(Context& context, Division division);

} // namespace carina::compile
