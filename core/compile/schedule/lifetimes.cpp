// A byte is live from its first touch to its last. So at any moment the live bytes of a buffer lie both within what has
// been touched so far and within what is still to be touched. For a map that is written or read in stripes, that
// intersection is a staircase; for one that is written and read in the same cascade, its tallest step is the size of
// the rolling buffer.

#include "compile/schedule/schedule.h"

#include "base/arithmetic.h"

#include <algorithm>

namespace carina::compile {
namespace {

struct Touch {
    TaskIndex task;
    ByteSpan bytes; // as laid out
};

ByteSpan hull(ByteSpan a, ByteSpan b) {
    return {std::min(a.begin, b.begin), std::max(a.end, b.end)};
}

void appendPiece(std::vector<plan::Piece>& pieces, ByteSpan past, ByteSpan future, int begin, int end) {
    const ByteSpan live{std::max(past.begin, future.begin), std::min(past.end, future.end)};
    if (begin >= end || live.size() <= 0) {
        return;
    }
    plan::Piece* last = pieces.empty() ? nullptr : &pieces.back();
    if (last != nullptr && last->end == begin && last->offset == live.begin && last->sizeBytes == live.size()) {
        last->end = end;
    } else {
        pieces.push_back({live.begin, live.size(), begin, end});
    }
}

std::vector<plan::Piece> staircaseOf(std::vector<Touch>& touches) {
    std::ranges::stable_sort(touches, {}, &Touch::task);
    std::vector<ByteSpan> future(touches.size());
    for (int index = countOf(touches) - 1; index >= 0; --index) {
        future[index] =
            index + 1 < countOf(touches) ? hull(touches[index].bytes, future[index + 1]) : touches[index].bytes;
    }
    std::vector<plan::Piece> pieces;
    ByteSpan past = touches.front().bytes;
    for (size_t first = 0, next = 0; first < touches.size(); first = next) {
        const int task = touches[first].task;
        for (; next < touches.size() && touches[next].task == task; ++next) {
            past = hull(past, touches[next].bytes);
        }
        appendPiece(pieces, past, future[first], task, task + 1);
        if (next < touches.size()) {
            appendPiece(pieces, past, future[next], task + 1, touches[next].task);
        }
    }
    return pieces;
}

// Its rows are anywhere within it. While it holds none, other buffers may have its bytes.
std::vector<plan::Piece> asRolling(const std::vector<plan::Piece>& staircase, int64_t sizeBytes, bool freesRows) {
    std::vector<plan::Piece> pieces;
    for (const plan::Piece& step : staircase) {
        if (pieces.empty() || (freesRows && pieces.back().end < step.begin)) {
            pieces.push_back({0, sizeBytes, step.begin});
        }
        pieces.back().end = step.end;
    }
    return pieces;
}

std::vector<std::vector<Touch>> touchesOfPasses(const Dataflow& flow, const std::vector<bool>& rolls,
                                                const Schedule& schedule) {
    std::vector<std::vector<Touch>> touches(flow.buffers.size());
    for (TaskIndex task{0}; task < countOf(schedule.tasks); ++task) {
        const Pass* pass = flow.pass(schedule.tasks[task].step);
        if (pass == nullptr) {
            continue;
        }
        for (const Role role : rolesOf(*pass)) {
            const int buffer = viewOf(*pass, role).buffer;
            const Storage& storage = schedule.storages[buffer];
            ByteSpan bytes = touchedBytes(*pass, role, schedule.tasks[task].rows);
            if (storage.sliceChannels > 0) {
                bytes = {0, storage.sizeBytes};
            } else if (storage.bricks || rolls[buffer]) {
                const int64_t rowBytes = flow.buffers[buffer].rowBytes;
                bytes = {bytes.begin / rowBytes * storage.rowBytes, ceilDiv(bytes.end, rowBytes) * storage.rowBytes};
            }
            if (flow.buffers[buffer].isUsed()) {
                expect(bytes.begin >= 0 &&
                           bytes.end <= roundUp(storage.sizeBytes, std::max<int64_t>(1, storage.rowBytes)),
                       "a view lies within its buffer");
                touches[buffer].push_back({task, bytes});
            }
        }
    }
    return touches;
}

// The tasks of each operator of the compiled model.
std::vector<Range> tasksOfSegments(const Dataflow& flow, const Schedule& schedule) {
    std::vector<Range> tasks(flow.segments.size());
    for (TaskIndex task{0}; task < countOf(schedule.tasks); ++task) {
        Range& range = tasks[flow.steps[schedule.tasks[task].step].segment];
        range = {range.count() > 0 ? range.begin : task, task + 1};
    }
    return tasks;
}

// The runtime sees tensors, not rows: one is whole from the end of the operator that begins it to the start of the
// operator that reads it last.
void addHandOvers(const BufferUse& use, Range first, Range last, int64_t sizeBytes, std::vector<Touch>& touches) {
    const ByteSpan whole{0, sizeBytes};
    if (use.isInput || use.isPermanent) {
        touches.push_back({TaskIndex(first.begin), whole});
    }
    if (use.isOutput || use.isPermanent) {
        touches.push_back({TaskIndex(last.end - 1), whole});
    }
    if (first != last || touches.empty()) {
        touches.push_back({TaskIndex(first.end - 1), whole});
        touches.push_back({TaskIndex(last.begin), whole});
    }
}

} // namespace

void findLifetimes(const Dataflow& flow, const std::vector<bool>& rolls, Schedule& schedule) {
    std::vector<std::vector<Touch>> touches = touchesOfPasses(flow, rolls, schedule);
    const std::vector<Range> segments = tasksOfSegments(flow, schedule);
    const auto tasksAround = [&](StepIndex step) {
        return segments.empty() ? Range{0, 1} : segments[flow.steps[step].segment];
    };
    schedule.lifetimes.resize(flow.buffers.size());
    for (int buffer = 0; buffer < countOf(flow.buffers); ++buffer) {
        const BufferUse& use = flow.buffers[buffer];
        Storage& storage = schedule.storages[buffer];
        if (use.isShared) {
            addHandOvers(use, tasksAround(use.firstStep), tasksAround(use.lastStep), storage.sizeBytes,
                         touches[buffer]);
        }
        std::vector<plan::Piece>& pieces = schedule.lifetimes[buffer].pieces;
        if (!touches[buffer].empty()) {
            pieces = staircaseOf(touches[buffer]);
        }
        if (pieces.empty()) {
            continue;
        }
        const int64_t tallestBytes = std::ranges::max(pieces, {}, &plan::Piece::sizeBytes).sizeBytes;
        const int64_t rollingBytes =
            rolls[buffer] ? roundUp(tallestBytes, use.rowMultiple * storage.rowBytes) : storage.sizeBytes;
        if (rollingBytes < storage.sizeBytes) {
            storage.rollingRows = static_cast<int>(rollingBytes / storage.rowBytes);
            pieces = asRolling(pieces, rollingBytes, flow.options.optimisations.rowFreeing);
        } else if (!flow.options.optimisations.rowFreeing) {
            pieces = {{0, roundUp(storage.sizeBytes, std::max<int64_t>(1, storage.rowBytes)), pieces.front().begin,
                       pieces.back().end}};
        }
    }
}

} // namespace carina::compile
