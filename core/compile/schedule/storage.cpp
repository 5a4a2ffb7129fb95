#include "compile/schedule/storage.h"

#include "base/arithmetic.h"
#include "compile/schedule/seams.h"

#include <algorithm>
#include <numeric>

namespace carina::compile {
namespace {

struct UsedView {
    const Pass* pass = nullptr;
    Role role = Role::Ifm;

    [[nodiscard]] const View& view() const { return viewOf(*pass, role); }
};

// 0 unless every row of every view lies within one row of the buffer, and later rows lie further on.
int64_t commonRowBytes(const std::vector<UsedView>& views, int64_t sizeBytes) {
    int64_t rowBytes = sizeBytes;
    for (const UsedView& used : views) {
        rowBytes = used.view().shape.height > 1 ? std::min(rowBytes, used.view().strideY) : rowBytes;
    }
    const auto agrees = [&](const UsedView& used) {
        const View& view = used.view();
        const int64_t lastColumn = (view.shape.width - 1) * view.strideX;
        const int64_t start = view.offset % rowBytes;
        return view.strideC == 0 && (view.shape.height == 1 || view.strideY % rowBytes == 0) &&
               start + lastColumn >= 0 &&
               start + std::max<int64_t>(0, lastColumn) +
                       int64_t{view.shape.depth} * elementBytes(*used.pass, used.role) <=
                   rowBytes;
    };
    return rowBytes > 0 && std::ranges::all_of(views, agrees) ? rowBytes : 0;
}

std::optional<PixelGrid> brickGrid(const std::vector<UsedView>& views, int64_t rowBytes,
                                   const npu::Accelerator& accelerator) {
    const auto wide = std::ranges::find_if(views, [](const UsedView& used) { return used.view().shape.width > 1; });
    if (wide == views.end() || wide->view().strideX <= 0) {
        return std::nullopt;
    }
    const int64_t pixelBytes = wide->view().strideX;
    const int size = elementBytes(*wide->pass, wide->role);
    const auto fits = [&](const UsedView& used) {
        const View& view = used.view();
        const int64_t start = view.offset % pixelBytes;
        const int64_t end = start + int64_t{view.shape.depth} * size;
        const int64_t brickBytes = int64_t{npu::kBrickDepth} * size;
        // A write may spoil the rest of its last brick.
        const bool spoils = used.role == Role::Ofm && end % brickBytes != 0 && end != pixelBytes;
        const npu::OpKind kind = used.pass->arithmetic.kind;
        const bool needsNhwc =
            npu::isTransfer(kind) || (used.role == Role::Ofm && used.pass->reordersOutput) ||
            (used.role == Role::Ifm && kind == npu::OpKind::ReduceSum && (size == 4 || accelerator.cores > 1));
        return elementBytes(*used.pass, used.role) == size && (view.shape.width == 1 || view.strideX == pixelBytes) &&
               start % brickBytes == 0 && end <= pixelBytes && !spoils && !needsNhwc;
    };
    // Up to one brick of channels, NHWC is as contiguous and smaller.
    if (rowBytes % pixelBytes != 0 || pixelBytes % size != 0 || pixelBytes / size <= npu::kBrickDepth ||
        !std::ranges::all_of(views, fits)) {
        return std::nullopt;
    }
    return PixelGrid{static_cast<int>(rowBytes / pixelBytes), static_cast<int>(pixelBytes / size), size};
}

bool isOddPlane(const Pass& pass) {
    constexpr int kWidestThatMatters = 15;
    const int width = pass.ofm.shape.width;
    return pass.arithmetic.kernel == npu::Kernel{} && width % 2 == 1 && width <= kWidestThatMatters;
}

npu::FeatureMap mapFor(const View& view, ElementType type, const BufferUse& use, const Storage& storage, Range rows,
                       int channel) {
    const int size = bytesOf(type);
    npu::FeatureMap map{.region = storage.region, .strideY = view.strideY, .strideX = view.strideX, .strideC = size};
    const int64_t dense = view.offset + rows.begin * view.strideY + channel * (view.strideC != 0 ? view.strideC : size);
    if (storage.sliceChannels > 0) {
        map = npu::denseMap(storage.region,
                            storage.address + int64_t{channel % storage.sliceChannels} * size *
                                                  (storage.bricks ? view.shape.width : 1),
                            {view.shape.height, view.shape.width, storage.sliceChannels}, type,
                            storage.bricks ? npu::Layout::Bricks : npu::Layout::Nhwc);
        return map;
    }
    if (!storage.bricks && storage.rollingRows == 0) {
        map.bases[0] = storage.address + dense;
        return map;
    }
    int64_t row = dense / use.rowBytes;
    int64_t withinRow = dense % use.rowBytes;
    const int64_t rowStep = view.shape.height > 1 ? view.strideY / use.rowBytes : 1;
    map.strideY = rowStep * storage.rowBytes;
    if (storage.bricks && use.bricks) {
        const int64_t brickBytes = int64_t{npu::kBrickDepth} * size;
        const int64_t pixelBytes = int64_t{use.bricks->depth} * size;
        map.layout = npu::Layout::Bricks;
        map.strideX = brickBytes;
        map.strideC = brickBytes * use.bricks->width;
        withinRow = withinRow % pixelBytes / brickBytes * map.strideC + withinRow / pixelBytes * brickBytes;
    }
    if (storage.rollingRows > 0) {
        row %= storage.rollingRows;
        const int64_t beforeWrap = ceilDiv(storage.rollingRows - row, rowStep);
        if (beforeWrap < rows.count()) {
            map.height0 = map.height1 = static_cast<int>(beforeWrap);
            map.bases[2] =
                storage.address + (row + beforeWrap * rowStep - storage.rollingRows) * storage.rowBytes + withinRow;
        }
    }
    map.bases[0] = storage.address + row * storage.rowBytes + withinRow;
    return map;
}

} // namespace

void findRowStructure(Dataflow& flow) {
    std::vector<std::vector<UsedView>> views(flow.buffers.size());
    for (StepIndex step{0}; step < flow.stepCount(); ++step) {
        if (const Pass* pass = flow.pass(step)) {
            for (const Role role : rolesOf(*pass)) {
                views[viewOf(*pass, role).buffer].push_back({pass, role});
            }
        }
    }
    for (int buffer = 0; buffer < countOf(views); ++buffer) {
        BufferUse& use = flow.buffers[buffer];
        if (!use.isUsed() || views[buffer].empty()) {
            continue;
        }
        use.views = countOf(views[buffer]);
        use.rowBytes = commonRowBytes(views[buffer], flow.lowered.buffers[buffer].sizeBytes);
        if (use.isShared || use.rowBytes == 0) {
            continue;
        }
        use.rowMultiple = 1;
        for (const UsedView& used : views[buffer]) {
            use.rowMultiple =
                std::lcm(use.rowMultiple, rowMultipleFor(flow.family(), *used.pass, used.role, use.rowBytes));
        }
        use.isOddPlane =
            flow.options.optimisations.flatPlanes && std::ranges::any_of(views[buffer], [](const UsedView& used) {
                return used.pass->arithmetic.kind == npu::OpKind::Convolution && isOddPlane(*used.pass);
            });
        if (flow.options.optimisations.bricks) {
            use.bricks = brickGrid(views[buffer], use.rowBytes, flow.options.target.accelerator);
        }
    }
}

Storage storageOf(const Dataflow& flow, int buffer, const StoragePolicy& policy, bool rolls) {
    const BufferUse& use = flow.buffers[buffer];
    Storage storage{.rowBytes = use.rowBytes, .sizeBytes = flow.lowered.buffers[buffer].sizeBytes};
    if (flow.isConstant(buffer)) {
        storage.region = npu::kConstantRegion;
        return storage;
    }
    const bool hasFastScratch = flow.options.target.hasFastScratch();
    const bool spills = hasFastScratch && (use.isShared || (!rolls && storage.sizeBytes > policy.spillAboveBytes));
    storage.region = hasFastScratch && !spills ? npu::kFastScratchRegion : npu::kScratchRegion;
    if (use.bricks && policy.usesBricks && (policy.bricksOddRows || !use.isOddPlane) &&
        (use.bricks->depth % npu::kBrickDepth == 0 || policy.padsBricks || spills)) {
        storage.bricks = true;
        storage.rowBytes =
            int64_t{use.bricks->width} * roundUp(use.bricks->depth, npu::kBrickDepth) * use.bricks->elementBytes;
        storage.sizeBytes = ceilDiv(storage.sizeBytes, use.rowBytes) * storage.rowBytes;
    }
    return storage;
}

Storage slicedStorageOf(const Dataflow& flow, const Pass& writer, const StoragePolicy& policy, int channels) {
    const BufferUse& use = flow.buffers[writer.ofm.buffer];
    const npu::Shape3 shape = writer.ofm.shape;
    const int64_t rowBytes = int64_t{shape.width} * channels * elementBytes(writer, Role::Ofm);
    return {.region = flow.options.target.hasFastScratch() ? npu::kFastScratchRegion : npu::kScratchRegion,
            .bricks = use.bricks && policy.usesBricks && (policy.bricksOddRows || !use.isOddPlane) &&
                      channels > npu::kBrickDepth,
            .rowBytes = rowBytes,
            .sizeBytes = rowBytes * shape.height,
            .sliceChannels = channels};
}

int channelsOfTasks(const Pass& pass, const Storages& storages) {
    const int slice = std::ranges::max(storages, {}, &Storage::sliceChannels).sliceChannels;
    return slice > 0 ? slice : pass.ofm.shape.depth;
}

npu::Operation operationFor(const Dataflow& flow, const Pass& pass, const Storages& storages, Range rows,
                            Range channels) {
    npu::Operation operation{.arithmetic = pass.arithmetic,
                             .ofmShape = {rows.count(), pass.ofm.shape.width, channels.count()},
                             .padding = paddingOf(pass, rows)};
    if (pass.arithmetic.kind == npu::OpKind::Resize) {
        const Range read = touchedRows(pass, Role::Ifm, rows);
        npu::ResizeAxis& down = operation.arithmetic.resize.y;
        down.offset = static_cast<int>(down.offset + int64_t{rows.begin} * down.step - int64_t{read.begin} * down.unit);
        down.inputs = read.count();
    }
    const bool readsAllChannels = npu::sumsChannels(pass.arithmetic.kind);
    operation.ifmDepth = readsAllChannels ? pass.ifm.shape.depth : channels.count();
    for (const Role role : rolesOf(pass)) {
        const View& view = viewOf(pass, role);
        const bool startsAtFirst =
            role == Role::Ifm ? readsAllChannels : role == Role::Ifm2 && pass.arithmetic.second.broadcastDepth;
        const int channel = startsAtFirst ? 0 : channels.begin;
        viewOf(operation, role) = mapFor(view, viewOf(pass.arithmetic, role).type, flow.buffers[view.buffer],
                                         storages[static_cast<size_t>(role)], touchedRows(pass, role, rows), channel);
    }
    orderOutput(pass, operation);
    return operation;
}

} // namespace carina::compile
