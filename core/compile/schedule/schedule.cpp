// Stripes are ordered by demand: a stripe first asks the passes that it depends on for just the rows that it touches.
// That is right for any graph, and keeps the fewest rows between two passes.
//
// A cascade may run from the top row down or from the bottom row up. Going down, its output can lie just below its
// input and grow into it; going up, just above. Alternating keeps a chain of maps from creeping through the arena.

#include "compile/schedule/schedule.h"

#include "base/arithmetic.h"
#include "compile/schedule/seams.h"

#include <algorithm>

namespace carina::compile {
namespace {

class StripeOrder {
public:
    StripeOrder(const Dataflow& flow, const Cascade& cascade, bool upwards, ListBy<TaskIndex, Task>& tasks)
        : flow_(flow), cascade_(cascade), upwards_(upwards), tasks_(tasks), done_(cascade.steps.count()) {}

    void run() {
        const std::vector<StepIndex> sinks = findSinks();
        const auto progress = [&](StepIndex step) { return static_cast<double>(done(step)) / heightOf(step); };
        for (StepIndex step = std::ranges::min(sinks, {}, progress); done(step) < heightOf(step);
             step = std::ranges::min(sinks, {}, progress)) {
            advance(step, std::min(heightOf(step), done(step) + stripeRowsOf(flow_, step, cascade_.stripeRows)));
        }
    }

private:
    int& done(StepIndex step) { return done_[step - cascade_.steps.begin]; }
    [[nodiscard]] int heightOf(StepIndex step) const { return flow_.pass(step)->ofm.shape.height; }

    // The passes whose output outlives the cascade, the last first. They advance in step, and drive the others.
    [[nodiscard]] std::vector<StepIndex> findSinks() const {
        std::vector<StepIndex> sinks;
        for (StepIndex step = cascade_.steps.end - 1; step >= cascade_.steps.begin; --step) {
            const BufferUse& use = flow_.buffers[flow_.pass(step)->ofm.buffer];
            if (sinks.empty() || use.outlives(cascade_.steps.end)) {
                sinks.push_back(step);
            }
        }
        return sinks;
    }

    // How many of a pass's rows, in the cascade's direction, must be done before these bytes are all written.
    [[nodiscard]] int rowsToCover(const Pass& writer, ByteSpan bytes) const {
        const int height = writer.ofm.shape.height;
        const ByteSpan all = touchedBytes(writer, Role::Ofm, allRows(writer));
        const int64_t reach = upwards_ ? all.end - bytes.begin : bytes.end - all.begin;
        if (bytes.end <= all.begin || all.end <= bytes.begin) {
            return 0;
        }
        const int64_t strideY = writer.ofm.strideY;
        return strideY > 0 ? static_cast<int>(std::min<int64_t>(height, ceilDiv(reach, strideY))) : height;
    }

    void advance(StepIndex step, int wanted) {
        const Pass& pass = *flow_.pass(step);
        const int height = heightOf(step);
        const int stripeRows = stripeRowsOf(flow_, step, cascade_.stripeRows);
        while (done(step) < wanted) {
            int next = flow_.steps[step].canStripe ? std::min(wanted, done(step) + stripeRows) : height;
            while (!canCutAt(pass, upwards_ ? height - next : next)) {
                ++next;
            }
            const Range rows = upwards_ ? Range{height - next, height - done(step)} : Range{done(step), next};
            for (const Dependency& dependency : flow_.steps[step].dependencies) {
                if (dependency.writer >= cascade_.steps.begin) {
                    advance(dependency.writer,
                            rowsToCover(*flow_.pass(dependency.writer), touchedBytes(pass, dependency.role, rows)));
                }
            }
            tasks_.push_back({step, rows, {0, pass.ofm.shape.depth}});
            done(step) = next;
        }
    }

    const Dataflow& flow_;
    const Cascade& cascade_;
    bool upwards_;
    ListBy<TaskIndex, Task>& tasks_;
    std::vector<int> done_;
};

// For one step alone too, and for a CPU operator.
void addWholeMaps(const Dataflow& flow, const Cascade& cascade, ListBy<TaskIndex, Task>& tasks) {
    const Pass* pass = flow.pass(cascade.steps.begin);
    if (pass == nullptr) {
        tasks.push_back({cascade.steps.begin});
        return;
    }
    const int depth = pass->ofm.shape.depth;
    const int slice = cascade.sliceChannels > 0 ? cascade.sliceChannels : depth;
    for (int first = 0; first < depth; first += slice) {
        for (StepIndex step = cascade.steps.begin; step < cascade.steps.end; ++step) {
            tasks.push_back({step, allRows(*flow.pass(step)), {first, std::min(depth, first + slice)}});
        }
    }
}

// The largest buffer from before a cascade that dies in it, or kNone.
int mainInputOf(const Dataflow& flow, const Cascade& cascade) {
    int main = kNone;
    for (StepIndex step = cascade.steps.begin; step < cascade.steps.end; ++step) {
        for (const Role role : rolesOf(*flow.pass(step))) {
            const int buffer = viewOf(*flow.pass(step), role).buffer;
            const BufferUse& use = flow.buffers[buffer];
            if (use.isUsed() && use.firstStep < cascade.steps.begin && use.lastStep < cascade.steps.end &&
                (main == kNone || flow.lowered.buffers[buffer].sizeBytes > flow.lowered.buffers[main].sizeBytes)) {
                main = buffer;
            }
        }
    }
    return main;
}

} // namespace

Schedule expand(const Dataflow& flow, const Division& division) {
    Schedule schedule{.stripeRows = ListBy<StepIndex, int>(flow.steps.size()),
                      .isResident = ListBy<StepIndex, bool>(flow.steps.size())};
    std::vector<bool> rolls(flow.buffers.size());
    std::vector<bool> liesLow(flow.buffers.size());
    for (const Cascade& cascade : division.cascades) {
        if (cascade.stripeRows == 0) {
            addWholeMaps(flow, cascade, schedule.tasks);
            continue;
        }
        const int input = mainInputOf(flow, cascade);
        const bool upwards = input != kNone && liesLow[input];
        StripeOrder(flow, cascade, upwards, schedule.tasks).run();
        for (StepIndex step = cascade.steps.begin; step < cascade.steps.end; ++step) {
            const int output = flow.pass(step)->ofm.buffer;
            rolls[output] = rollsIn(flow.buffers[output], cascade);
            liesLow[output] = !upwards;
        }
        for (const StepIndex step : cascade.residentSteps) {
            schedule.isResident[step] = true;
        }
    }
    for (const Task& task : schedule.tasks) {
        schedule.stripeRows[task.step] = std::max(schedule.stripeRows[task.step], task.rows.count());
    }
    for (int buffer = 0; buffer < countOf(flow.buffers); ++buffer) {
        schedule.storages.push_back(storageOf(flow, buffer, division.policy, rolls[buffer]));
    }
    for (const Cascade& cascade : division.cascades) {
        for (StepIndex step = cascade.steps.begin; cascade.sliceChannels > 0 && step + 1 < cascade.steps.end; ++step) {
            const Pass& pass = *flow.pass(step);
            schedule.storages[pass.ofm.buffer] = slicedStorageOf(flow, pass, division.policy, cascade.sliceChannels);
        }
    }
    findLifetimes(flow, rolls, schedule);
    cutAtSeams(flow, schedule);
    return schedule;
}

Storages storagesOf(const Pass& pass, const Schedule& schedule) {
    Storages storages;
    for (const Role role : rolesOf(pass)) {
        storages[static_cast<size_t>(role)] = schedule.storages[viewOf(pass, role).buffer];
    }
    return storages;
}

} // namespace carina::compile
