#include "npu/footprint.h"

#include "base/arithmetic.h"
#include "npu/family.h"

namespace carina::npu {
namespace {

using Range = Box::Range;

Range clipped(Range range, int begin, int end) {
    return {std::max(range.begin, begin), std::min(range.end, end)};
}

// The indices along an axis whose pieces, `pieceBytes` long from `start` on, reach into [first, last).
std::pair<std::int64_t, std::int64_t> reaching(Grid::Axis axis, std::int64_t start, std::int64_t pieceBytes,
                                               std::int64_t first, std::int64_t last) {
    const std::int64_t gap = first - start - pieceBytes;
    return {gap < 0 ? 0 : gap / axis.stride + 1,
            last <= start ? 0 : std::min(axis.count, ceilDiv(last - start, axis.stride))};
}

// The part of the sum that one job covers: rows and columns of the dilated kernel, and input channels.
Box wholeSum(const Operation& op) {
    return Box::whole({op.arithmetic.kernel.dilatedHeight(), op.arithmetic.kernel.dilatedWidth(), op.ifmDepth});
}

// Both inputs of an output box; the second may be empty.
std::array<Footprint, 2> inputsOf(const Operation& op, const Box& output, const Box& part) {
    const Arithmetic& arithmetic = op.arithmetic;
    const int upscaleShift = arithmetic.upscale == Upscale::None ? 0 : 1;
    const auto along = [&](Range outputs, Range taps, int stride, int padding) {
        return Range{(outputs.begin * stride - padding + taps.begin) >> upscaleShift,
                     ((outputs.end - 1) * stride - padding + taps.end + upscaleShift) >> upscaleShift};
    };
    const auto around = [](Range outputs, const ResizeAxis& axis) {
        return Range{std::min(axis.inputBefore(outputs.begin), axis.inputs - 1), axis.inputBefore(outputs.end - 1) + 2};
    };
    const auto repeating = [&output](Broadcast repeats) {
        constexpr Range kFirst{0, 1};
        return Box{repeats.height ? kFirst : output.rows, repeats.width ? kFirst : output.columns,
                   repeats.depth ? kFirst : output.channels};
    };
    Box input = repeating(arithmetic.firstBroadcast);
    if (arithmetic.kind == OpKind::Resize) {
        input = {around(output.rows, arithmetic.resize.y), around(output.columns, arithmetic.resize.x),
                 output.channels};
    } else if (!isElementwise(arithmetic.kind)) {
        input = {along(output.rows, part.rows, arithmetic.kernel.strideY, op.padding.top),
                 along(output.columns, part.columns, arithmetic.kernel.strideX, op.padding.left),
                 sumsChannels(arithmetic.kind) ? part.channels : output.channels};
    }
    std::array<Footprint, 2> reads{Footprint(op.ifm, op.ifmShape(), arithmetic.ifm.type, input)};
    if (arithmetic.readsIfm2()) {
        const SecondOperand& second = arithmetic.second;
        reads[1] = Footprint(op.ifm2, op.ifm2Shape(), arithmetic.ifm2.type,
                             arithmetic.kind == OpKind::MatrixProduct
                                 ? Box{{0, 1}, output.channels, part.channels}
                                 : repeating({second.broadcastHeight, second.broadcastWidth, second.broadcastDepth}));
    }
    return reads;
}

std::array<Footprint, 2> jobInputs(const Operation& op, int job, const Family& family, JobSize jobSize) {
    const Arithmetic& arithmetic = op.arithmetic;
    const bool finest = jobSize == JobSize::Finest;
    Box part = wholeSum(op);
    // Peels the innermost remaining loop off the job's number.
    const auto narrow = [&job](Range& range, int step) {
        const int pieces = ceilDiv(range.end, step);
        range = clipped({job % pieces * step, (job % pieces + 1) * step}, 0, range.end);
        job /= pieces;
    };
    if (finest) {
        narrow(part.columns, kSubKernel);
        narrow(part.rows, kSubKernel);
    }
    if (sumsChannels(arithmetic.kind)) {
        const bool thin = finest && bytesOf(arithmetic.ifm.type) == 4;
        narrow(part.channels, thin ? 8 : family.ifmSliceDepth(op));
    }
    return job < blockCount(op) ? inputsOf(op, outputBox(op, job), part) : std::array<Footprint, 2>{};
}

Footprint outputOf(const Operation& op, std::int64_t block) {
    return storedBytes(op, outputBox(op, block));
}

// Every block is taken to read all of the weights and scale records.
bool meetsParameters(const Operation& op, const Footprint& bytes) {
    const auto meets = [&](const ParameterStreams& streams) {
        return std::ranges::any_of(streams.cores,
                                   [&](ByteRange range) { return Footprint(streams.region, range).meets(bytes); });
    };
    return (hasWeights(op.arithmetic.kind) && meets(op.weights)) || (op.readsScaleRecords() && meets(op.scales));
}

Footprint sideOf(const Dma& transfer, bool isDestination) {
    if (transfer.sizeBytes == 0) {
        return {isDestination ? transfer.destinationRegion : transfer.sourceRegion, ByteRange{}};
    }
    const DmaRepeats& repeats = transfer.repeats;
    const bool isIndexed = repeats.indices && repeats.indices->areOfDestination == isDestination;
    const auto& strides = isDestination ? repeats.destinationStrides : repeats.sourceStrides;
    return {isDestination ? transfer.destinationRegion : transfer.sourceRegion,
            Grid::make(isDestination ? transfer.destinationAddress : transfer.sourceAddress, transfer.sizeBytes,
                       {isIndexed ? repeats.indices->largest + 1 : repeats.rows, strides[0]},
                       {repeats.planes, strides[1]})};
}

void listOperation(const Operation& op, const Accelerator& accelerator, std::vector<Access>& accesses) {
    using Role = Access::Role;
    const Arithmetic& arithmetic = op.arithmetic;
    const auto addMap = [&](Role role, const FeatureMap& map, Shape3 shape, const Operand& operand) {
        accesses.push_back({role, isChained(map.region) ? Footprint(map.region, ByteRange{0, 1})
                                                        : Footprint(map, shape, operand.type, Box::whole(shape))});
    };
    const auto addRange = [&](Role role, int region, ByteRange range) {
        if (range.sizeBytes > 0) {
            accesses.push_back({role, Footprint(region, range)});
        }
    };
    const auto addBanks = [&](int first, int count) {
        addRange(Role::Buffers, kShramRegion, {std::int64_t{first} * kBankBytes, std::int64_t{count} * kBankBytes});
    };
    addMap(Role::Ifm, op.ifm, op.ifmShape(), arithmetic.ifm);
    if (arithmetic.readsIfm2()) {
        addMap(Role::Ifm2, op.ifm2, op.ifm2Shape(), arithmetic.ifm2);
    }
    for (std::size_t core = 0; core < kMaxCores; ++core) {
        addRange(Role::Weights, op.weights.region, hasWeights(arithmetic.kind) ? op.weights.cores[core] : ByteRange{});
        addRange(Role::Scales, op.scales.region, op.readsScaleRecords() ? op.scales.cores[core] : ByteRange{});
    }
    addRange(Role::Table, kShramRegion,
             {accelerator.tableAddress(arithmetic.activation.tableSlot), arithmetic.tableBytes()});
    addMap(Role::Ofm, op.ofm, op.storedShape(), arithmetic.ofm);
    const bool takesAll = accelerator.sharesTableBanks() && !arithmetic.activation.usesTable();
    addBanks(0, takesAll ? accelerator.banks : accelerator.firstTableBank());
}

} // namespace

Grid Grid::make(std::int64_t start, std::int64_t runBytes, Axis first, Axis second) {
    Grid grid{start, runBytes, first, second};
    for (Axis* axis : {&grid.inner, &grid.outer}) {
        if (axis->stride < 0) {
            grid.start += (axis->count - 1) * axis->stride;
            axis->stride = -axis->stride;
        }
        if (axis->count == 1) {
            axis->stride = 0;
        }
    }
    if (grid.inner.stride > grid.outer.stride) {
        std::swap(grid.inner, grid.outer);
    }
    for (Axis* axis : {&grid.inner, &grid.outer}) {
        if (axis->stride <= grid.runBytes) {
            grid.runBytes += (axis->count - 1) * axis->stride;
            *axis = {};
        }
    }
    if (grid.outer.count > 1 && grid.outer.stride == grid.inner.count * grid.inner.stride) {
        grid.outer = {grid.inner.count * grid.outer.count, grid.inner.stride};
        grid.inner = {};
    }
    return grid;
}

bool Grid::meets(std::int64_t first, std::int64_t last) const {
    const auto [firstLine, endLine] = reaching(outer, start, lineBytes(), first, last);
    for (std::int64_t line = firstLine; line < endLine; ++line) {
        const auto [firstRun, endRun] = reaching(inner, start + line * outer.stride, runBytes, first, last);
        if (firstRun < endRun) {
            return true;
        }
    }
    return false;
}

bool Grid::meets(const Grid& other) const {
    if (runCount() > other.runCount()) {
        return other.meets(*this);
    }
    // Different channels of the same pixels, the usual case with many runs, are told apart by their phase.
    if (inner.count == 1 && other.inner.count == 1 && outer.count > 1 && outer.stride == other.outer.stride) {
        const std::int64_t phase = ((other.start - start) % outer.stride + outer.stride) % outer.stride;
        if (phase >= runBytes && phase + other.runBytes <= outer.stride) {
            return false;
        }
    }
    const auto [firstLine, endLine] = reaching(outer, start, lineBytes(), other.start, other.end());
    for (std::int64_t line = firstLine; line < endLine; ++line) {
        const std::int64_t lineStart = start + line * outer.stride;
        if (inner.count > 1 && !other.meets(lineStart, lineStart + lineBytes())) {
            continue;
        }
        for (std::int64_t run = 0; run < inner.count; ++run) {
            if (const std::int64_t first = lineStart + run * inner.stride; other.meets(first, first + runBytes)) {
                return true;
            }
        }
    }
    return false;
}

Footprint::Footprint(int region, ByteRange range) : region_(region) {
    if (range.sizeBytes > 0) {
        add({range.address, range.sizeBytes});
    }
}

Footprint::Footprint(const FeatureMap& map, Shape3 shape, ElementType type, const Box& box) : region_(map.region) {
    const int bytes = bytesOf(type);
    const Range channels = clipped(box.channels, 0, shape.depth);
    const int splitColumn = std::min(map.width0, shape.width);
    for (int tile = 0; tile < 4 && isMemory(map.region); ++tile) {
        const bool right = tile % 2 == 1;
        const int splitRow = std::min(right ? map.height1 : map.height0, shape.height);
        const Range rows = tile < 2 ? clipped(box.rows, 0, splitRow) : clipped(box.rows, splitRow, shape.height);
        const Range columns =
            right ? clipped(box.columns, splitColumn, shape.width) : clipped(box.columns, 0, splitColumn);
        if (rows.begin >= rows.end || columns.begin >= columns.end || channels.begin >= channels.end) {
            continue;
        }
        const Grid::Axis down{rows.end - rows.begin, map.strideY};
        const std::int64_t width = columns.end - columns.begin;
        if (map.layout == Layout::Bricks) {
            const int firstBrick = channels.begin / kBrickDepth;
            add(Grid::make(map.addressOf(rows.begin, columns.begin, firstBrick * kBrickDepth, bytes),
                           width * kBrickDepth * bytes, {ceilDiv(channels.end, kBrickDepth) - firstBrick, map.strideC},
                           down));
        } else {
            add(Grid::make(map.addressOf(rows.begin, columns.begin, channels.begin, bytes),
                           std::int64_t{channels.end - channels.begin} * bytes, {width, map.strideX}, down));
        }
    }
}

void Footprint::add(const Grid& grid) {
    begin_ = empty() ? grid.start : std::min(begin_, grid.start);
    end_ = empty() ? grid.end() : std::max(end_, grid.end());
    grids_[count_++] = grid;
}

bool Footprint::gridsMeet(const Footprint& other) const {
    for (const Grid& mine : grids()) {
        for (const Grid& theirs : other.grids()) {
            if (mine.meets(theirs)) {
                return true;
            }
        }
    }
    return false;
}

std::string_view nameOf(Access::Role role) {
    constexpr std::array kNames{"IFM",     "IFM2",    "WEIGHT", "SCALE", "LUT",
                                "DMA_SRC", "DMA_IDX", "OFM",    "SHRAM", "DMA_DST"};
    return kNames[static_cast<std::size_t>(role)];
}

Footprint sourceOf(const Dma& transfer) {
    return sideOf(transfer, false);
}

Footprint destinationOf(const Dma& transfer) {
    return sideOf(transfer, true);
}

Footprint indicesOf(const Dma& transfer) {
    const DmaRepeats& repeats = transfer.repeats;
    if (!repeats.indices) {
        return {};
    }
    const std::int64_t planeBytes = std::int64_t{repeats.rows} * bytesOf(ElementType::Int32);
    return {repeats.indices->region, Grid::make(repeats.indices->address, planeBytes, {},
                                                {repeats.planes, planeBytes + repeats.indices->planeGapBytes})};
}

void listAccesses(const Command& command, const Accelerator& accelerator, std::vector<Access>& accesses) {
    accesses.clear();
    if (const auto* operation = std::get_if<Operation>(&command)) {
        listOperation(*operation, accelerator, accesses);
    } else if (const auto* dma = std::get_if<Dma>(&command)) {
        accesses.push_back({Access::Role::Source, sourceOf(*dma)});
        if (dma->repeats.indices) {
            accesses.push_back({Access::Role::Indices, indicesOf(*dma)});
        }
        accesses.push_back({Access::Role::Destination, destinationOf(*dma)});
    }
}

Conflict findConflict(std::span<const Access> mine, std::span<const Access> theirs) {
    for (const Access& a : mine) {
        for (const Access& b : theirs) {
            if ((a.writes() || b.writes()) && a.bytes.meets(b.bytes)) {
                return {&a, &b};
            }
        }
    }
    return {};
}

std::int64_t blockCount(const Operation& op) {
    const Shape3 block = op.block.shape;
    return Shape3{ceilDiv(op.ofmShape.height, block.height), ceilDiv(op.ofmShape.width, block.width),
                  ceilDiv(op.ofmShape.depth, block.depth)}
        .elements();
}

Box outputBox(const Operation& op, std::int64_t block) {
    const auto next = [&block](int extent, int step) {
        const int count = ceilDiv(extent, step);
        const int begin = static_cast<int>(block % count) * step;
        block /= count;
        return Range{begin, std::min(begin + step, extent)};
    };
    Box box;
    box.channels = next(op.ofmShape.depth, op.block.shape.depth);
    box.columns = next(op.ofmShape.width, op.block.shape.width);
    box.rows = next(op.ofmShape.height, op.block.shape.height);
    return box;
}

Footprint storedBytes(const Operation& op, const Box& box) {
    const OutputOrder& order = op.outputOrder;
    std::array ranges{box.rows, box.columns, box.channels};
    if (order.reversedAxis) {
        const int size = std::array{op.ofmShape.height, op.ofmShape.width, op.ofmShape.depth}[*order.reversedAxis];
        Range& range = ranges[*order.reversedAxis];
        range = {size - range.end, size - range.begin};
    }
    return {op.ofm,
            op.storedShape(),
            op.arithmetic.ofm.type,
            {ranges[order.axes[0]], ranges[order.axes[1]], ranges[order.axes[2]]}};
}

bool blockReads(const Operation& op, std::int64_t block, const Footprint& bytes) {
    const std::array<Footprint, 2> reads = inputsOf(op, outputBox(op, block), wholeSum(op));
    return reads[0].meets(bytes) || reads[1].meets(bytes);
}

// With dependency d, job j may be fetched while the last d - j blocks are unwritten.
int safeBlockDependency(const Operation& previous, const Operation& op, const Accelerator& accelerator,
                        JobSize jobSize) {
    // The order in which such a result's blocks arrive is not known.
    if (previous.outputOrder != OutputOrder{} && jobSize == JobSize::Proven) {
        return 0;
    }
    const std::int64_t blocks = blockCount(previous);
    int safe = std::max(kMaxBlockDependency, op.blockDependency);
    std::array<Footprint, kLongestBlockDependency> tail;
    for (std::int64_t back = 0; back < std::min<std::int64_t>(blocks, safe); ++back) {
        tail[static_cast<std::size_t>(back)] = outputOf(previous, blocks - 1 - back);
    }
    for (int job = 0; job < safe; ++job) {
        const std::array<Footprint, 2> reads = jobInputs(op, job, accelerator.family(), jobSize);
        for (int back = 0; job + back < safe; ++back) {
            const Footprint& unwritten = tail[static_cast<std::size_t>(back)];
            if (reads[0].meets(unwritten) || reads[1].meets(unwritten)) {
                safe = job + back;
            }
        }
    }
    return safe;
}

// With dependency d, block j may be written while the last d - j blocks are unfinished.
int orderedBlockDependency(const Operation& previous, const Operation& op) {
    if (previous.outputOrder != OutputOrder{} || op.outputOrder != OutputOrder{}) {
        return 0;
    }
    const auto fewBlocksOf = [](const Operation& of) {
        return static_cast<int>(std::min<std::int64_t>(blockCount(of), kMaxBlockDependency));
    };
    const int headBlocks = fewBlocksOf(op);
    std::array<Footprint, kMaxBlockDependency> head;
    int ordered = kMaxBlockDependency;
    for (int block = 0; block < std::min(headBlocks, ordered); ++block) {
        head[static_cast<std::size_t>(block)] = outputOf(op, block);
        ordered = meetsParameters(previous, head[static_cast<std::size_t>(block)]) ? block : ordered;
    }
    const std::int64_t last = blockCount(previous) - 1;
    const int tailBlocks = fewBlocksOf(previous);
    for (int back = 0; back < std::min(tailBlocks, ordered); ++back) {
        const std::array<Footprint, 2> reads = inputsOf(previous, outputBox(previous, last - back), wholeSum(previous));
        const Footprint written = outputOf(previous, last - back);
        for (int block = 0; block < std::min(headBlocks, ordered - back); ++block) {
            const Footprint& bytes = head[static_cast<std::size_t>(block)];
            if (bytes.meets(reads[0]) || bytes.meets(reads[1]) || bytes.meets(written)) {
                ordered = block + back;
            }
        }
    }
    return ordered;
}

} // namespace carina::npu
