#include "compile/schedule/staging.h"

#include "base/arithmetic.h"
#include "compile/ir/tuning.h"
#include "plan/plan.h"

#include <algorithm>
#include <map>

namespace carina::compile {
namespace {

struct Hole {
    int64_t address = 0;
    int freeAfter = 0;
};

// For every byte of SRAM, a demand after which it is not known to be used.
class LastUses {
public:
    explicit LastUses(int64_t sizeBytes) : sizeBytes_(sizeBytes), runs_{{0, -1}} {}

    void use(int64_t address, int64_t sizeBytes, int until) {
        auto first = std::ranges::lower_bound(runs_, address, {}, &Run::address);
        auto last = std::ranges::upper_bound(runs_, address + sizeBytes, {}, &Run::address);
        const Run rest{address + sizeBytes, std::prev(last)->until};
        runs_.insert(runs_.erase(first, last), {{address, until}, rest});
        if (countOf(runs_) > 4 * kFinestShare) {
            coarsen();
        }
    }

    [[nodiscard]] int lastUseOf(int64_t address, int64_t sizeBytes) const {
        int until = -1;
        for (auto run = std::prev(std::ranges::upper_bound(runs_, address, {}, &Run::address));
             run != runs_.end() && run->address < address + sizeBytes; ++run) {
            until = std::max(until, run->until);
        }
        return until;
    }

    // Uses up to `past` no longer differ.
    void forget(int past) {
        for (Run& run : runs_) {
            run.until = std::max(run.until, past);
        }
        const auto repeats = std::ranges::unique(runs_, {}, &Run::until);
        runs_.erase(repeats.begin(), repeats.end());
    }

    // Of the places from `floor` up that are free before `demand`, the one that is free soonest, and then the lowest.
    [[nodiscard]] std::optional<Hole> findHole(int64_t sizeBytes, int64_t floor, int demand) const {
        Hole best{-1, demand};
        if (const int64_t top = (sizeBytes_ - sizeBytes) / plan::kAlignment * plan::kAlignment;
            sizeBytes <= sizeBytes_ && top >= floor && sizeBytes > tuning::kTopSliceShare.of(sizeBytes_) &&
            lastUseOf(top, sizeBytes) < demand) {
            best = {top, lastUseOf(top, sizeBytes)};
        }
        for (size_t first = 0; first < runs_.size(); ++first) {
            const int64_t address = roundUp(std::max(runs_[first].address, floor), plan::kAlignment);
            if (address + sizeBytes > sizeBytes_) {
                break;
            }
            int until = -1;
            for (size_t run = first;
                 run < runs_.size() && runs_[run].address < address + sizeBytes && until < best.freeAfter; ++run) {
                until = std::max(until, runs_[run].until);
            }
            if (until < best.freeAfter) {
                best = {address, until};
            }
        }
        return best.address >= 0 ? std::optional(best) : std::nullopt;
    }

private:
    struct Run {
        int64_t address = 0; // it ends where the next begins
        int until = -1;
    };

    static constexpr int kFinestShare = 64;

    // Among thousands of live buffers, small neighbours count as one that is in use for as long as any of them.
    void coarsen() {
        const int64_t smallBytes = sizeBytes_ / kFinestShare;
        std::vector<Run> merged{runs_.front()};
        for (size_t index = 1; index < runs_.size(); ++index) {
            const Run& run = runs_[index];
            const bool isSmall = index + 1 < runs_.size() && runs_[index + 1].address - run.address <= smallBytes;
            if (isSmall && run.address - merged.back().address <= smallBytes) {
                merged.back().until = std::max(merged.back().until, run.until);
            } else {
                merged.push_back(run);
            }
        }
        runs_ = std::move(merged);
    }

    int64_t sizeBytes_;
    std::vector<Run> runs_;
};

// For each demand, the last one in its call that wants the same weights.
std::vector<int> lastUsesOfChunks(std::span<const Demand> demands) {
    std::vector<int> lastUses(demands.size());
    std::map<StagedWeights, int> lastOfChunk;
    for (int index = countOf(demands) - 1; index >= 0; --index) {
        lastUses[index] =
            !demands[index].weights ? index : lastOfChunk.try_emplace(*demands[index].weights, index).first->second;
        if (demands[index].opensCall && !lastOfChunk.empty()) {
            lastOfChunk = {};
        }
    }
    return lastUses;
}

// Plays the operations and the transfers as two queues, to see when each transfer can start.
class Stager {
public:
    Stager(std::span<const Demand> demands, std::span<const Occupied> occupied, StagingRoom room)
        : demands_(demands), occupied_(occupied), room_(room), uses_(room.sizeBytes),
          lastUses_(lastUsesOfChunks(demands)) {}

    std::vector<Supply> run() {
        std::vector<Supply> supplies(demands_.size());
        for (now_ = 0; now_ < countOf(demands_); ++now_) {
            const Demand& demand = demands_[now_];
            Supply& supply = supplies[now_];
            readyCycle_ = endOf(now_ - 1);
            if (demand.opensCall) {
                position_ = now_;
                transferEnd_ = readyCycle_;
            } else if (now_ > room_.lookAhead) {
                transferEnd_ = std::max(transferEnd_, starts_[now_ - room_.lookAhead]);
            }
            if (demand.tableFreeAfter) {
                supply.tableBefore = transfer(*demand.tableFreeAfter, demand.tableCycles);
            }
            // Weights with a place of their own look at it before the plan's pieces cover it.
            if (demand.reservedAddress) {
                supplyReserved(demand, supply);
            }
            for (; nextOccupied_ < occupied_.size() && occupied_[nextOccupied_].begin <= now_; ++nextOccupied_) {
                const Occupied& piece = occupied_[nextOccupied_];
                uses_.use(piece.address, piece.sizeBytes, piece.end - 1);
            }
            if (demand.weights && !demand.reservedAddress) {
                supplyFromHole(demand, supply);
            }
            transferEnd_ += supply.address ? 0 : demand.directFlashCycles;
            starts_.push_back(readyCycle_);
            ends_.push_back(readyCycle_ + (supply.address ? demand.stagedCycles : demand.directCycles));
        }
        return supplies;
    }

private:
    struct Kept {
        int64_t address = -1;
        int lastUse = -1;
    };

    [[nodiscard]] int64_t endOf(int demand) const { return demand < 0 ? 0 : ends_[demand]; }

    // Queues a transfer for the current demand, and returns the demand that it is issued in front of.
    int transfer(int freeAfter, int64_t cycles) {
        const int64_t start = std::max(transferEnd_, endOf(freeAfter));
        position_ = std::max(position_, freeAfter + 1);
        while (position_ < now_ && starts_[position_] <= start) {
            ++position_;
        }
        transferEnd_ = start + cycles;
        readyCycle_ = std::max(readyCycle_, transferEnd_);
        return position_;
    }

    void bring(const Demand& demand, Hole hole, int lastUse, Supply& supply) {
        supply.address = hole.address;
        supply.weightsBefore = transfer(hole.freeAfter, demand.transferCycles);
        supply.lastUse = lastUse;
        uses_.use(hole.address, demand.sizeBytes, lastUse);
        kept_[demand.weights.value()] = {hole.address, lastUse};
    }

    bool reuse(const Demand& demand, Supply& supply) {
        const Kept& kept = kept_[demand.weights.value()];
        if (kept.lastUse >= now_) {
            supply.address = kept.address;
        }
        return kept.lastUse >= now_;
    }

    void supplyReserved(const Demand& demand, Supply& supply) {
        if (!reuse(demand, supply)) {
            const int64_t address = demand.reservedAddress.value_or(0);
            const int freeAfter = std::min(uses_.lastUseOf(address, demand.sizeBytes), now_ - 1);
            bring(demand, {address, freeAfter}, lastUses_[now_], supply);
        }
    }

    void supplyFromHole(const Demand& demand, Supply& supply) {
        if (reuse(demand, supply)) {
            return;
        }
        const auto finished = std::ranges::upper_bound(ends_, transferEnd_) - ends_.begin();
        uses_.forget(static_cast<int>(finished) - 1);
        // Above the plan nothing else will want the bytes, so weights that are used again can stay there.
        if (lastUses_[now_] > now_ && demand.stagedCycles < demand.directCycles) {
            const int64_t floor =
                room_.plannedBytes + tuning::kPassingRoomShare.of(room_.sizeBytes - room_.plannedBytes);
            if (const auto hole = uses_.findHole(demand.sizeBytes, floor, now_)) {
                bring(demand, *hole, lastUses_[now_], supply);
                return;
            }
        }
        if (const auto hole = uses_.findHole(demand.sizeBytes, 0, now_); hole && isWorthStaging(demand, *hole)) {
            bring(demand, *hole, now_, supply);
        }
    }

    [[nodiscard]] bool isWorthStaging(const Demand& demand, Hole hole) const {
        const int64_t arrival = std::max(transferEnd_, endOf(hole.freeAfter)) + demand.transferCycles;
        const int64_t staged =
            std::max(readyCycle_, arrival) + demand.stagedCycles + tuning::kPortTimeWorth.of(demand.transferCycles);
        const int64_t direct = std::max(readyCycle_ + demand.directCycles, transferEnd_ + demand.directFlashCycles) +
                               tuning::kPortTimeWorth.of(demand.directFlashCycles);
        return staged < direct;
    }

    std::span<const Demand> demands_;
    std::span<const Occupied> occupied_;
    StagingRoom room_;
    LastUses uses_;
    std::vector<int> lastUses_;
    std::map<StagedWeights, Kept> kept_;
    std::vector<int64_t> starts_;
    std::vector<int64_t> ends_;
    size_t nextOccupied_ = 0;
    int now_ = 0;
    int position_ = 0;
    int64_t readyCycle_ = 0;  // when the current demand can start
    int64_t transferEnd_ = 0; // when the flash port is free
};

} // namespace

std::vector<Supply> stageWeights(std::span<const Demand> demands, std::span<const Occupied> occupied,
                                 StagingRoom room) {
    return Stager(demands, occupied, room).run();
}

} // namespace carina::compile
