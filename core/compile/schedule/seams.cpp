#include "compile/schedule/seams.h"

#include "base/arithmetic.h"

namespace carina::compile {
namespace {

bool mayCrossSeam(const npu::Family& family, const Pass& pass, Role role) {
    const View& view = viewOf(pass, role);
    const bool hasPlainRows =
        view.shape.width == 1 || view.strideX >= int64_t{view.shape.depth} * elementBytes(pass, role);
    return view.shape.height == 1 || (hasPlainRows && (role != Role::Ifm || family.mayReadAcrossSeam(pass.arithmetic)));
}

bool crossesSeam(const Dataflow& flow, const Schedule& schedule, const Pass& pass, Range rows) {
    return std::ranges::any_of(rolesOf(pass), [&](Role role) {
        const View& view = viewOf(pass, role);
        const int rollingRows = schedule.storages[view.buffer].rollingRows;
        if (rollingRows == 0) {
            return false;
        }
        const ByteSpan bytes = touchedBytes(pass, role, rows);
        const int64_t turnBytes = rollingRows * flow.buffers[view.buffer].rowBytes;
        return bytes.begin / turnBytes != (bytes.end - 1) / turnBytes;
    });
}

// The first output row of a stripe whose window lies past the seam of its input, or the stripe's end.
int firstRowPastSeam(const Dataflow& flow, const Schedule& schedule, const Pass& pass, Range rows) {
    const Storages storages = storagesOf(pass, schedule);
    if (!flow.family().abilities.readsIfm2AcrossSeam && npu::isBinary(pass.arithmetic.kind)) {
        const Role role = pass.arithmetic.second.reversed ? Role::Ifm : Role::Ifm2;
        if (storages[static_cast<size_t>(role)].rollingRows == 0 || viewOf(pass, role).shape.height == 1) {
            return rows.end;
        }
        const npu::Operation op = operationFor(flow, pass, storages, rows, {0, pass.ofm.shape.depth});
        return std::min(rows.end, rows.begin + viewOf(op, role).height0);
    }
    if (storages[static_cast<size_t>(Role::Ifm)].rollingRows == 0 || mayCrossSeam(flow.family(), pass, Role::Ifm)) {
        return rows.end;
    }
    const npu::Operation op = operationFor(flow, pass, storages, rows, {0, pass.ofm.shape.depth});
    return std::min(rows.end, rows.begin + ceilDiv(op.padding.top + op.ifm.height0, pass.arithmetic.kernel.strideY));
}

} // namespace

int rowMultipleFor(const npu::Family& family, const Pass& pass, Role role, int64_t rowBytes) {
    if (mayCrossSeam(family, pass, role)) {
        return 1;
    }
    const npu::Kernel& kernel = pass.arithmetic.kernel;
    if (role != Role::Ifm || !canStripe(pass) || pass.arithmetic.upscale != npu::Upscale::None) {
        return 0;
    }
    if (kernel.height == 1) {
        return 1;
    }
    const bool liesInStep =
        pass.ifm.strideY == rowBytes && (pass.ifm.offset / rowBytes - pass.padTop) % kernel.strideY == 0;
    return kernel.dilatedHeight() <= kernel.strideY && liesInStep ? kernel.strideY : 0;
}

void cutAtSeams(const Dataflow& flow, Schedule& schedule) {
    if (schedule.tasks.empty()) {
        return; // an input that is also an output still lives for one step
    }
    ListBy<TaskIndex, Task> tasks;
    std::vector<int> firstPieces; // by task as it was
    const auto add = [&](const Task& task, Range rows) {
        const Pass* pass = flow.pass(task.step);
        tasks.push_back({task.step, rows, task.channels, pass != nullptr && crossesSeam(flow, schedule, *pass, rows)});
    };
    for (const Task& task : schedule.tasks) {
        firstPieces.push_back(countOf(tasks));
        const Pass* pass = flow.pass(task.step);
        const int cut = pass != nullptr ? firstRowPastSeam(flow, schedule, *pass, task.rows) : task.rows.end;
        add(task, {task.rows.begin, cut});
        if (cut < task.rows.end) {
            add(task, {cut, task.rows.end});
        }
    }
    firstPieces.push_back(countOf(tasks));
    schedule.tasks = std::move(tasks);
    for (plan::Block& lifetime : schedule.lifetimes) {
        for (plan::Piece& piece : lifetime.pieces) {
            piece.begin = firstPieces[piece.begin];
            piece.end = firstPieces[piece.end];
        }
    }
}

} // namespace carina::compile
