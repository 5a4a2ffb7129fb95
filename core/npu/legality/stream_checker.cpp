#include "npu/legality/stream_checker.h"

#include "base/arithmetic.h"
#include "npu/family.h"
#include "npu/legality/common_rules.h"

#include <algorithm>

namespace carina::npu {
namespace {

// Far more than any real operation has. It bounds the time that a damaged stream can take.
constexpr std::int64_t kMostRuns = 1 << 24;
constexpr std::int64_t kMostBlocksCompared = 1 << 16;

// Calls `move(region, addresses...)` for each place that a command names.
template <typename Move>
void forEachPlace(Operation& op, Move move) {
    for (FeatureMap* map : {&op.ifm, &op.ifm2, &op.ofm}) {
        if (isMemory(map->region)) {
            move(map->region, map->bases[0], map->bases[1], map->bases[2], map->bases[3]);
        }
    }
    for (ParameterStreams* streams : {&op.weights, &op.scales}) {
        move(streams->region, streams->cores[0].address, streams->cores[1].address, streams->cores[2].address,
             streams->cores[3].address);
    }
}
template <typename Move>
void forEachPlace(Dma& transfer, Move move) {
    move(transfer.sourceRegion, transfer.sourceAddress);
    move(transfer.destinationRegion, transfer.destinationAddress);
    if (std::optional<DmaIndices>& indices = transfer.repeats.indices) {
        move(indices->region, indices->address);
    }
}

std::int64_t distinctBytes(const Footprint& bytes) {
    const std::span<const Grid> grids = bytes.grids();
    std::int64_t total = 0;
    bool disjoint = true;
    for (std::size_t index = 0; index < grids.size(); ++index) {
        const Grid& grid = grids[index];
        total += grid.runBytes * grid.runCount();
        disjoint = disjoint && (grid.outer.count == 1 || grid.outer.stride >= grid.lineBytes()) &&
                   std::ranges::none_of(grids.first(index), [&](const Grid& other) { return grid.meets(other); });
    }
    if (disjoint) {
        return total;
    }
    std::vector<std::pair<std::int64_t, std::int64_t>> runs;
    for (const Grid& grid : grids) {
        grid.forEachRun([&](std::int64_t begin, std::int64_t end) { runs.emplace_back(begin, end); });
    }
    std::sort(runs.begin(), runs.end());
    std::int64_t reached = runs.front().first;
    for (const auto& [begin, end] : runs) {
        total -= std::max<std::int64_t>(std::min(end, reached) - begin, 0);
        reached = std::max(reached, end);
    }
    return total;
}

// Whether every element of an input has the address of its twin in the output.
bool liesExactlyOnOutput(const Operation& op, const FeatureMap& map, Shape3 shape, ElementType type) {
    const FeatureMap& output = op.ofm;
    const int bytes = bytesOf(type);
    if (op.outputOrder != OutputOrder{} || shape != op.ofmShape || bytes != bytesOf(op.arithmetic.ofm.type) ||
        map.layout != output.layout) {
        return false;
    }
    // Addresses are linear within a tile, so the maps agree if they do on both sides of every tile's edge.
    const auto probes = [](int extent, int first, int second, int third, int fourth) {
        std::array at{0, extent - 1, first - 1, first, second - 1, second, third - 1, third, fourth - 1, fourth};
        std::ranges::replace_if(at, [&](int position) { return position >= extent; }, 0);
        return at;
    };
    for (const int y : probes(shape.height, map.height0, map.height1, output.height0, output.height1)) {
        for (const int x : {0, shape.width - 1, map.width0 - 1, map.width0, output.width0 - 1, output.width0}) {
            if (x < shape.width && map.addressOf(y, x, 0, bytes) != output.addressOf(y, x, 0, bytes)) {
                return false;
            }
        }
    }
    return map.layout == Layout::Nhwc || shape.depth <= kBrickDepth || map.strideC == output.strideC;
}

bool isPointwise(const Operation& op) {
    const Arithmetic& arithmetic = op.arithmetic;
    const Kernel& kernel = arithmetic.kernel;
    const bool keepsChannels =
        !sumsChannels(arithmetic.kind) || (arithmetic.kind == OpKind::ReduceSum && op.ifmDepth == 1);
    return keepsChannels && arithmetic.kind != OpKind::Resize && kernel.height == 1 && kernel.width == 1 &&
           kernel.strideY == 1 && kernel.strideX == 1 && !op.padding.any();
}

// The blocks before a block fill three boxes: the rows above it, the columns to its left, and the channels before it.
bool readsWhatEarlierBlocksWrote(const Operation& op) {
    const Box all = Box::whole(op.ofmShape);
    for (std::int64_t block = 1; block < std::min(blockCount(op), kMostBlocksCompared); ++block) {
        const Box box = outputBox(op, block);
        for (const Box& written :
             {Box{{0, box.rows.begin}, all.columns, all.channels}, Box{box.rows, {0, box.columns.begin}, all.channels},
              Box{box.rows, box.columns, {0, box.channels.begin}}}) {
            if (blockReads(op, block, storedBytes(op, written))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

StreamChecker::StreamChecker(const Accelerator& accelerator, std::span<const Region> regions, Findings& findings)
    : accelerator_(accelerator), findings_(findings), transfers_(accelerator.product->transfersInFlight) {
    for (const Region& region : regions) {
        regions_.push_back({region.sizeBytes, region.isConstant,
                            region.arenaOffset ? kScratchRegion : countOf(regions_), region.arenaOffset.value_or(0)});
    }
    while (countOf(regions_) < kShramRegion) {
        regions_.push_back({.memory = countOf(regions_)});
    }
    regions_.push_back({.sizeBytes = std::int64_t{accelerator.banks} * kBankBytes, .memory = kShramRegion});
}

std::span<const Access> StreamChecker::check(const Command& command) {
    findings_.moveToCommand(static_cast<int>(index_), commandName(command));
    listAccesses(command, accelerator_, accesses_);
    std::span<const Access> touched;
    if (const auto* wait = std::get_if<Wait>(&command)) {
        (wait->queue == Wait::Queue::Operations ? operations_ : transfers_).waitUntil(wait->remaining);
        if (wait->queue == Wait::Queue::Transfers && wait->remaining <= accelerator_.product->transfersInFlight) {
            hasUnawaitedTransfer_ = false;
        }
    } else if (const auto* given = std::get_if<Dma>(&command)) {
        accelerator_.family().checkTransfer(*given, accelerator_, findings_);
        if (Dma transfer = *given; prepare(transfer)) {
            start(transfer);
            touched = transfers_.at(0).accesses;
        }
    } else {
        Operation op = std::get<Operation>(command);
        accelerator_.family().checkOperation(op, accelerator_, findings_);
        if (prepare(op)) {
            const std::size_t count = accesses_.size();
            start(op);
            touched = std::span(operations_.at(0).accesses).first(count);
        }
    }
    ++index_;
    return touched;
}

// Checks the bounds, and then restates the command in terms of memories.
template <typename Work>
bool StreamChecker::prepare(Work& work) {
    if (!checkBounds()) {
        return false;
    }
    bool moved = false;
    forEachPlace(work, [&](int& number, auto&... addresses) {
        const Place& region = regions_[static_cast<std::size_t>(number)];
        moved = moved || region.memory != number || region.offset != 0;
        number = region.memory;
        ((addresses += region.offset), ...);
    });
    if (moved) {
        listAccesses(work, accelerator_, accesses_);
    }
    return true;
}

bool StreamChecker::checkBounds() {
    bool inside = true;
    for (const Access& access : accesses_) {
        const Footprint& bytes = access.bytes;
        if (bytes.empty() || access.role == Access::Role::Table || !isMemory(bytes.region())) {
            continue;
        }
        const Place& region = regions_[static_cast<std::size_t>(bytes.region())];
        if (bytes.begin() < 0 || bytes.end() > region.sizeBytes) {
            findings_.add("region-bounds",
                          phrase("Its {0} covers bytes {1} to {2} of region {3}, which has {4}.", nameOf(access.role),
                                 bytes.begin(), bytes.end(), bytes.region(), region.sizeBytes));
            inside = false;
        } else if (std::ranges::any_of(bytes.grids(), [](const Grid& grid) { return grid.runCount() > kMostRuns; })) {
            findings_.add("region-bounds",
                          phrase("Its {0} has too many separate pieces to check.", nameOf(access.role)));
            inside = false;
        }
        if (access.writes() && region.constant) {
            findings_.add("constant-write", phrase("It writes to region {0}, which is constant.", bytes.region()));
        }
    }
    return inside;
}

void StreamChecker::start(const Dma& transfer) {
    hasUnawaitedTransfer_ = hasUnawaitedTransfer_ || transfers_.isFull();
    transfers_.makeRoom();
    checkRace(operations_, "kernel-wait", "KERNEL_WAIT");
    checkRace(transfers_, "unproven-dma-order", "DMA_WAIT");
    if (accesses_.front().bytes.meets(accesses_.back().bytes)) {
        findings_.add("unproven-in-place", phrase("Its source and destination overlap."));
    }
    if (transfer.destinationRegion == kShramRegion) {
        const TableLines lines = linesOf(transfer.destinationAddress, transfer.destinationAddress + transfer.sizeBytes);
        loaded_ |= lines;
        exposed_ &= ~lines;
        overwritten_ &= ~lines;
    }
    transfers_.push(index_, accesses_);
}

void StreamChecker::start(const Operation& op) {
    const bool continuesChain = !chain_.empty() && operations_.size() > 0;
    checkLink(chain_, op, findings_);
    if (!continuesChain) {
        operations_.makeRoom();
    }
    checkRace(transfers_, "dma-wait", "DMA_WAIT");
    if (operations_.size() > 0 && !continuesChain) {
        if (readsOutputOf(operations_.at(0), accesses_, &Access::isParameter)) {
            findings_.add("unproven-weight-order",
                          phrase("Its weights or scales come from an operation that may still run."));
        }
        checkBlockDependency(op, operations_.at(0));
    } else if (operations_.size() > 1 && findings_.isStrict()) {
        checkBlockDependency(op, operations_.at(1));
    }
    if (findings_.isStrict()) {
        checkNothingIsTakenOnTrust(op, continuesChain ? 1 : 0);
    }
    checkTables(op);
    if (isMemory(op.ofm.region)) {
        checkInPlace(op);
        checkChainInputs(op);
    }
    chain_.push_back(op);
    if (!op.feedsChain()) {
        previous_.swap(chain_);
        chain_.clear();
    }
    if (continuesChain) {
        operations_.extend(accesses_);
    } else {
        operations_.push(index_, accesses_);
    }
}

// Blocks go through a whole chain one by one, so its last member's output must spare what the others read.
void StreamChecker::checkChainInputs(const Operation& last) {
    for (Operation member : chain_) {
        member.ofm = last.ofm;
        member.outputOrder = last.outputOrder;
        member.arithmetic.ofm = last.arithmetic.ofm;
        std::vector<Access> own = std::exchange(accesses_, {});
        listAccesses(member, accelerator_, accesses_);
        checkInPlace(member);
        accesses_ = std::move(own);
    }
}

void StreamChecker::checkRace(const InFlight& queue, std::string_view rule, const char* wait) {
    if (const auto [conflict, age] = queue.newestConflict(accesses_); conflict) {
        findings_.add(
            rule, phrase("Its {0} shares bytes with the {1} of command {2}, which may still run; {3} {4} is due.",
                         nameOf(conflict.mine->role), nameOf(conflict.theirs->role), queue.at(age).command, wait, age));
    }
}

void StreamChecker::checkBlockDependency(const Operation& op, const InFlight::Entry& running) {
    if (op.blockDependency == 0 || previous_.empty()) {
        return;
    }
    if (endangersTable(previous_.back(), op, accelerator_)) {
        findings_.add("blockdep-lut", phrase("Its block dependency lets it overwrite a table that is still in use."));
    }
    if (!readsOutputOf(running, accesses_, &Access::isInput)) {
        return;
    }
    if (const int safe = safeBlockDependency(previous_.back(), op, accelerator_); op.blockDependency > safe) {
        const bool certain =
            op.blockDependency > safeBlockDependency(previous_.back(), op, accelerator_, JobSize::Finest);
        findings_.add(certain ? "blockdep" : "unproven-blockdep",
                      phrase("Its block dependency is {0}, but its input allows {1}.", op.blockDependency, safe));
    }
}

// `age` is that of the operation or chain before this one.
void StreamChecker::checkNothingIsTakenOnTrust(const Operation& op, int age) {
    if (std::exchange(hasUnawaitedTransfer_, false)) {
        findings_.add("unproven-dma-queue",
                      phrase("Only a full queue, and no DMA_WAIT, shows that an earlier transfer is done."));
    }
    if (op.blockDependency == 0) {
        return;
    }
    if (previous_.empty()) {
        findings_.add("unproven-first-blockdep",
                      phrase("Its block dependency is {0}, but no operation comes before it.", op.blockDependency));
    } else if (operations_.size() > age && !op.feedsChain() && mayOverwrite(operations_.at(age), accesses_)) {
        int ordered = op.blockDependency;
        for (const Operation& member : previous_) {
            ordered = std::min(ordered, orderedBlockDependency(member, op));
        }
        if (op.blockDependency > ordered) {
            findings_.add("unproven-overwrite",
                          phrase("Its block dependency is {0}, but it overwrites what the operation before still "
                                 "uses, which allows {1}.",
                                 op.blockDependency, ordered));
        }
    }
}

void StreamChecker::checkTables(const Operation& op) {
    if (op.arithmetic.activation.usesTable()) {
        const Footprint& table = bytesOfRole(Access::Role::Table);
        const TableLines lines = linesOf(table.begin(), table.end());
        if ((lines & ~loaded_).any()) {
            findings_.add("lut-not-loaded", phrase("No transfer has loaded all of its table."));
        } else if ((lines & overwritten_).any()) {
            findings_.add("lut-overwritten", phrase("Its table has been used as buffer space since it was loaded."));
        } else if ((lines & exposed_).any()) {
            findings_.add("unproven-lut", phrase("An operation without a table has run since its table was loaded."));
        }
    } else if (accelerator_.sharesTableBanks()) {
        exposed_ = loaded_;
        overwritten_ |= linesOf(0, accelerator_.family().buffersEnd(op, accelerator_));
    }
}

void StreamChecker::checkInPlace(const Operation& op) {
    const Arithmetic& arithmetic = op.arithmetic;
    const Footprint& output = bytesOfRole(Access::Role::Ofm);
    if (distinctBytes(output) < op.ofmShape.elements() * bytesOf(arithmetic.ofm.type)) {
        findings_.add("unproven-in-place", phrase("Its strides or tiles put several outputs on the same bytes."));
    }
    for (const Access& access : accesses_) {
        if (access.writes() || !access.bytes.meets(output)) {
            continue;
        }
        const bool exact =
            access.isInput() && isPointwise(op) &&
            (access.role == Access::Role::Ifm ? liesExactlyOnOutput(op, op.ifm, op.ifmShape(), arithmetic.ifm.type)
                                              : liesExactlyOnOutput(op, op.ifm2, op.ifm2Shape(), arithmetic.ifm2.type));
        if (exact) {
            continue;
        }
        if (access.isParameter() || readsWhatEarlierBlocksWrote(op)) {
            findings_.add("in-place", phrase("It overwrites part of its {0} before reading it.", nameOf(access.role)));
        } else {
            findings_.add("unproven-in-place",
                          phrase("Its output overlaps its {0}, though only behind the reads.", nameOf(access.role)));
        }
    }
}

const Footprint& StreamChecker::bytesOfRole(Access::Role role) const {
    return std::ranges::find(accesses_, role, &Access::role)->bytes;
}

StreamChecker::TableLines StreamChecker::linesOf(std::int64_t begin, std::int64_t end) const {
    const auto linesFrom = [&](std::int64_t address) {
        const std::int64_t line = std::max<std::int64_t>(address - accelerator_.tableAddress(0), 0) / kAlignmentBytes;
        return ~TableLines() << static_cast<std::size_t>(line);
    };
    return linesFrom(begin) & ~linesFrom(end);
}

} // namespace carina::npu
