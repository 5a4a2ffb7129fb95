// Plays a command stream as the NPU does. Commands are fetched and issued in order into two queues, one for operations
// and one for transfers; a full queue or a wait holds the issue up. The oldest entry of each queue runs. When the two
// want more of a port than it has, each gets at least half, and slows down accordingly.

#include "base/arithmetic.h"
#include "npu/family.h"
#include "npu/footprint.h"
#include "npu/timing.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

namespace carina::npu {
namespace {

struct Work {
    std::size_t entry = 0;
    double cyclesLeft = 0;                   // At full speed.
    std::array<double, kPortCount> demand{}; // The share of each port that it takes at full speed.
    std::int64_t blocks = 1;
    double delayCycles = 0; // Lost to the other queue.
    Unit contested = Unit::Port0;
};
using Queue = std::deque<Work>;

// Operations that hand their blocks on without memory. They run as one, which is charged to the first.
struct Chain {
    std::size_t head = 0;
    int blockDependency = 0;
    Cost cost;
};

// The members share the output stage and the ports.
Cost chained(Cost first, const Cost& next) {
    first.drainCycles = next.drainCycles;
    const auto consider = [&](Unit unit, std::int64_t cycles) {
        if (cycles > first.cycles) {
            first.cycles = cycles;
            first.limit = unit;
        }
    };
    const std::int64_t ends = first.fillCycles + first.drainCycles;
    consider(next.limit, next.cycles);
    first.outputCycles += next.outputCycles;
    consider(Unit::OutputStage, first.outputCycles + ends);
    for (std::size_t port = 0; port < kPortCount; ++port) {
        PortLoad& load = first.ports[port];
        load = {load.readBytes + next.ports[port].readBytes, load.writeBytes + next.ports[port].writeBytes,
                load.busyCycles + next.ports[port].busyCycles};
        consider(portUnit(port), load.busyCycles + ends);
    }
    return first;
}

class Player {
public:
    Player(const Stream& stream, const Target& target) : stream_(stream), target_(target) {
        result_.entries.resize(stream.size());
    }

    Timeline play() {
        const std::vector<int> sizes = target_.accelerator.family().encodedSizes(stream_, target_.accelerator);
        const int port = target_.memoryMode.constantPort;
        // The next command is fetched while this one waits for its turn.
        std::int64_t fetchedAt = target_.memoryAt(port).readLatencyCycles;
        std::int64_t previousTurn = 0;
        for (std::size_t index = 0; index < stream_.size(); ++index) {
            const auto fetchCycles = static_cast<std::int64_t>(std::ceil(sizes[index] / target_.bytesPerCycle(port)));
            fetchedAt = std::max(fetchedAt, previousTurn) + fetchCycles;
            previousTurn = now_;
            runUntil(fetchedAt);
            fetch_.readBytes += sizes[index];
            fetch_.busyCycles += fetchCycles;
            result_.entries[index].tag = tagOf(stream_[index]);
            std::visit([&](const auto& command) { issue(command, index); }, stream_[index]);
        }
        drain(operations_, 0);
        drain(transfers_, 0);
        for (const TimelineEntry& entry : result_.entries) {
            result_.totalCycles += entry.chargedCycles;
        }
        return std::move(result_);
    }

private:
    void issue(const Wait& wait, std::size_t index) {
        result_.entries[index].startCycle = now_;
        drain(wait.queue == Wait::Queue::Operations ? operations_ : transfers_, wait.remaining);
        result_.entries[index].endCycle = now_;
    }

    void issue(const Dma& transfer, std::size_t index) {
        drain(transfers_, target_.accelerator.product->transfersInFlight - 1);
        const Cost alone = transferCost(transfer, target_);
        double overlap = 0;
        if (!transfers_.empty()) {
            overlap = std::min(static_cast<double>(alone.fillCycles + costOf(transfers_.back()).drainCycles),
                               transfers_.back().cyclesLeft);
        }
        enqueue(transfers_, index, alone, overlap);
    }

    // An operation may fetch and start its first blocks while the last `blockDependency` of the one before are
    // unwritten.
    void issue(const Operation& operation, std::size_t index) {
        Cost alone = target_.accelerator.family().cost(operation, target_);
        int blockDependency = operation.blockDependency;
        if (const std::optional<Chain> chain = std::exchange(chain_, std::nullopt)) {
            result_.entries[index].startCycle = result_.entries[index].endCycle = now_;
            alone = chained(chain->cost, alone);
            index = chain->head;
            blockDependency = chain->blockDependency;
        }
        if (operation.feedsChain()) {
            chain_ = {index, blockDependency, alone};
            return;
        }
        drain(operations_, kOperationsInFlight - 1);
        double overlap = 0;
        if (!operations_.empty()) {
            const Work& previous = operations_.back();
            const Cost& before = costOf(previous);
            const double blockCycles = static_cast<double>(before.cycles) / static_cast<double>(previous.blocks);
            overlap = std::min({static_cast<double>(alone.fillCycles + before.drainCycles),
                                blockDependency * blockCycles, previous.cyclesLeft});
        }
        enqueue(operations_, index, alone, overlap);
        operations_.back().blocks = blockCount(operation);
    }

    // Overlap never lets a command finish faster than its busiest unit works.
    void enqueue(Queue& queue, std::size_t index, const Cost& alone, double overlap) {
        std::array<PortLoad, kPortCount> loads = alone.ports;
        PortLoad& constants = loads[static_cast<std::size_t>(target_.memoryMode.constantPort)];
        constants.readBytes += fetch_.readBytes;
        constants.busyCycles += fetch_.busyCycles;
        fetch_ = {};

        const std::int64_t busiest = std::max({alone.macCycles, alone.outputCycles, alone.ports[0].busyCycles,
                                               alone.ports[1].busyCycles, std::int64_t{1}});
        Work work{index, std::max(static_cast<double>(alone.cycles) - overlap, static_cast<double>(busiest))};
        for (std::size_t port = 0; port < kPortCount; ++port) {
            work.demand[port] = std::min(static_cast<double>(loads[port].busyCycles) / work.cyclesLeft, 1.0);
            result_.ports[port].readBytes += loads[port].readBytes;
            result_.ports[port].writeBytes += loads[port].writeBytes;
            result_.ports[port].busyCycles += loads[port].busyCycles;
        }
        TimelineEntry& entry = result_.entries[index];
        entry.cost = alone;
        entry.startCycle = now_;
        entry.chargedCycles = std::exchange(idleCycles_, 0);
        queue.push_back(work);
    }

    void drain(const Queue& queue, int keep) {
        while (countOf(queue) > keep) {
            step(INT64_MAX);
        }
    }

    void runUntil(std::int64_t cycle) {
        while (now_ < cycle && !(operations_.empty() && transfers_.empty())) {
            step(cycle - now_);
        }
        idleCycles_ += std::max<std::int64_t>(cycle - now_, 0);
        now_ = std::max(now_, cycle);
    }

    static double speedOf(Queue& queue, const Queue& rivals) {
        double speed = 1;
        for (std::size_t port = 0; port < kPortCount && !queue.empty() && !rivals.empty(); ++port) {
            const double share = std::max(1 - rivals.front().demand[port], 0.5);
            if (share < queue.front().demand[port] * speed) {
                speed = share / queue.front().demand[port];
                queue.front().contested = portUnit(port);
            }
        }
        return speed;
    }

    // Moves on to the next end of a command, or by `limit` if that is sooner.
    void step(std::int64_t limit) {
        const std::array<std::pair<Queue*, double>, 2> running{
            {{&operations_, speedOf(operations_, transfers_)}, {&transfers_, speedOf(transfers_, operations_)}}};
        std::int64_t cycles = limit;
        for (const auto& [queue, speed] : running) {
            if (!queue->empty()) {
                cycles = std::min(cycles, static_cast<std::int64_t>(std::ceil(queue->front().cyclesLeft / speed)));
            }
        }
        now_ += cycles;
        result_.entries[(operations_.empty() ? transfers_ : operations_).front().entry].chargedCycles += cycles;
        for (const auto& [queue, speed] : running) {
            if (!queue->empty()) {
                advance(*queue, static_cast<double>(cycles), speed);
            }
        }
    }

    void advance(Queue& queue, double cycles, double speed) {
        Work& work = queue.front();
        work.cyclesLeft -= cycles * speed;
        work.delayCycles += cycles * (1 - speed);
        if (work.cyclesLeft >= 0.5) {
            return;
        }
        TimelineEntry& entry = result_.entries[work.entry];
        entry.endCycle = now_;
        if (work.delayCycles * 4 > static_cast<double>(entry.cost.cycles)) {
            entry.cost.limit = work.contested;
        }
        queue.pop_front();
        if (!queue.empty()) {
            result_.entries[queue.front().entry].startCycle = now_;
        }
    }

    [[nodiscard]] const Cost& costOf(const Work& work) const { return result_.entries[work.entry].cost; }

    const Stream& stream_;
    const Target& target_;
    Timeline result_;
    Queue operations_;
    Queue transfers_;
    std::optional<Chain> chain_;
    std::int64_t now_ = 0;
    std::int64_t idleCycles_ = 0; // Spent waiting for commands, and not yet charged to one.
    PortLoad fetch_;              // Of commands, not yet counted.
};

} // namespace

std::string_view nameOf(Unit unit) {
    constexpr std::array kNames{"mac", "weight_decoder", "output_stage", "port0", "port1", "latency"};
    return kNames[static_cast<std::size_t>(unit)];
}

Cost transferCost(const Dma& transfer, const Target& target) {
    Cost result;
    const std::int64_t bytes =
        roundUp(transfer.sizeBytes, target.accelerator.product->portWidthBytes) * transfer.rowCount();
    std::int64_t roundTripCycles = 0;
    const auto load = [&](int region) -> PortLoad& {
        const int port = target.portOf(region);
        PortLoad& used = result.ports[static_cast<std::size_t>(port)];
        used.busyCycles += wholeCycles(static_cast<double>(bytes) / target.bytesPerCycle(port));
        return used;
    };
    if (transfer.sourceRegion != kShramRegion) {
        load(transfer.sourceRegion).readBytes = bytes;
        const Memory& source = target.memoryOf(transfer.sourceRegion);
        result.fillCycles = source.readLatencyCycles;
        const auto size = static_cast<double>(bytes);
        roundTripCycles = wholeCycles(
            target.roundTripCycles(target.portOf(transfer.sourceRegion), size,
                                   std::max(size / source.burstBytes, static_cast<double>(transfer.rowCount() - 1)),
                                   target.accelerator.transferBufferBytes));
    }
    if (const std::optional<DmaIndices>& indices = transfer.repeats.indices) {
        result.fillCycles += target.memoryOf(indices->region).readLatencyCycles;
    }
    if (transfer.destinationRegion != kShramRegion) {
        load(transfer.destinationRegion).writeBytes = bytes;
        result.drainCycles = target.memoryOf(transfer.destinationRegion).writeLatencyCycles;
    }
    const std::size_t slower = result.ports[1].busyCycles > result.ports[0].busyCycles ? 1 : 0;
    const std::int64_t busyCycles = result.ports[slower].busyCycles;
    result.cycles = result.fillCycles + std::max(busyCycles, roundTripCycles) + result.drainCycles;
    result.limit = 2 * busyCycles < result.cycles ? Unit::Latency : portUnit(slower);
    return result;
}

Timeline timeline(const Stream& stream, const Target& target) {
    return Player(stream, target).play();
}

} // namespace carina::npu
