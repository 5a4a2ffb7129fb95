#include "compile/schedule/dump.h"
#include "base/arithmetic.h"

#include <fmt/format.h>

namespace carina::compile {

std::string dump(const Dataflow& flow) {
    std::string text;
    for (int buffer = 0; buffer < countOf(flow.buffers); ++buffer) {
        if (const BufferUse& use = flow.buffers[buffer]; use.isUsed()) {
            text += fmt::format("b{}: {} bytes in rows of {}, steps {}..{}{}{}{}\n", buffer,
                                flow.lowered.buffers[buffer].sizeBytes, use.rowBytes, int{use.firstStep},
                                int{use.lastStep}, use.isShared ? ", shared" : "", use.canRoll() ? ", can roll" : "",
                                use.bricks ? ", can be bricks" : "");
        }
    }
    return text;
}

std::string dump(const Allocated& allocated) {
    std::string text;
    for (const Cascade& cascade : allocated.division.cascades) {
        text += fmt::format("steps {}..{} {}\n", int{cascade.steps.begin}, int{cascade.steps.end - 1},
                            cascade.sliceChannels > 0 ? fmt::format("in slices of {}", cascade.sliceChannels)
                            : cascade.stripeRows == 0 ? "whole"
                                                      : fmt::format("in stripes of {}", cascade.stripeRows));
    }
    const Schedule& schedule = allocated.schedule;
    for (int index = 0; const Task& task : schedule.tasks) {
        text +=
            fmt::format("task {}: step {}, rows {}..{}\n", index++, int{task.step}, task.rows.begin, task.rows.end - 1);
    }
    for (int buffer = 0; buffer < countOf(schedule.storages); ++buffer) {
        const Storage& storage = schedule.storages[buffer];
        if (const std::vector<plan::Piece>& pieces = schedule.lifetimes[buffer].pieces; !pieces.empty()) {
            text += fmt::format("b{}: region {}+{}, {} bytes{}{}, tasks {}..{} in {} pieces\n", buffer, storage.region,
                                storage.address, storage.sizeBytes, storage.bricks ? " as bricks" : "",
                                storage.rollingRows > 0 ? fmt::format(" rolling in {} rows", storage.rollingRows) : "",
                                pieces.front().begin, pieces.back().end - 1, pieces.size());
        }
    }
    return text;
}

std::string dump(const Program& program) {
    std::string text;
    auto supply = program.supplies.begin();
    for (int index = 0; const Part& part : program.parts) {
        text += fmt::format("part {}: task {}, channels {}..{}", index++, int{part.task}, part.channels.begin,
                            part.channels.end - 1);
        if (part.chunk != kNone) {
            text += fmt::format(", chunk {} {}", int{part.chunk},
                                supply->address ? fmt::format("at {}", *supply->address) : "from flash");
        }
        text += supply->weightsBefore ? fmt::format(", fetched before part {}\n", *supply->weightsBefore) : "\n";
        ++supply;
    }
    for (const SegmentCode& code : program.segments) {
        text += npu::dump(code.stream);
    }
    return text;
}

} // namespace carina::compile
