// Operations and transfers run in two queues that nothing orders but waits. Within the queue of operations, one may
// start before the last blocks of the one before are done, as far as its block dependency allows.
//
// Two things that are probably true are not relied on, since no source promises them: that blocks finish in order,
// which would make any overwrite safe, and that a transfer is done once later ones have filled its queue.

#include "npu/synchronise.h"

#include "base/diagnostic.h"
#include "npu/in_flight.h"

namespace carina::npu {
namespace {

// No stream is known whose wait lets more transfers go on.
constexpr int kMostTransfersLeft = 1;

class Synchroniser {
public:
    Synchroniser(Stream& stream, const Accelerator& accelerator, int maxBlockDependency)
        : stream_(stream), accelerator_(accelerator), maxBlockDependency_(maxBlockDependency),
          transfers_(accelerator.product->transfersInFlight) {}

    // Sets the block dependencies, and returns each wait with the index of the command that it goes before.
    std::vector<std::pair<std::size_t, Wait>> run() {
        for (index_ = 0; index_ < stream_.size(); ++index_) {
            listAccesses(stream_[index_], accelerator_, accesses_);
            std::visit([this](const auto& command) { issue(command); }, stream_[index_]);
        }
        return std::move(waits_);
    }

private:
    void issue(const Wait& wait) {
        queueOf(wait.queue).waitUntil(wait.remaining);
        if (wait.queue == Wait::Queue::Transfers && wait.remaining <= accelerator_.product->transfersInFlight) {
            stalledTransfer_.reset();
        }
    }

    void issue(const Dma& /*transfer*/) {
        if (transfers_.isFull()) {
            stalledTransfer_ = index_;
        }
        transfers_.makeRoom();
        avoidConflicts(Wait::Queue::Operations);
        avoidConflicts(Wait::Queue::Transfers);
        transfers_.push(index_, accesses_);
    }

    // A chain is issued as one. Its accesses are those of all members, the last first.
    void issue(const Operation& /*first*/) {
        std::size_t end = index_ + 1;
        for (std::vector<Access> member; operationAt(end - 1).feedsChain(); ++end) {
            listAccesses(stream_[end], accelerator_, member);
            accesses_.insert(accesses_.begin(), member.begin(), member.end());
        }
        operations_.makeRoom();
        avoidConflicts(Wait::Queue::Transfers);
        spellOutStall();
        if (operations_.size() > 0 && readsOutputOf(operations_.at(0), accesses_, &Access::isParameter)) {
            addWait(Wait::Queue::Operations, 0);
        }
        const int dependency = std::exchange(isFirst_, false) ? 0 : blockDependency(end);
        for (std::size_t member = index_; member < end; ++member) {
            operationAt(member).blockDependency = dependency;
        }
        operations_.push(index_, accesses_);
        index_ = end - 1;
        runningEnd_ = end;
    }

    [[nodiscard]] Operation& operationAt(std::size_t index) const { return std::get<Operation>(stream_[index]); }

    // The wait goes before the transfer that the full queue holds back anyway, so it costs no time. That transfer is
    // the latest, so the waits stay in order.
    void spellOutStall() {
        if (const std::optional<std::size_t> stalled = std::exchange(stalledTransfer_, std::nullopt)) {
            waits_.emplace_back(*stalled,
                                Wait{Wait::Queue::Transfers,
                                     std::min(accelerator_.product->transfersInFlight - 1, kMostTransfersLeft),
                                     tagOf(stream_[*stalled])});
        }
    }

    // Of the chain from here up to `end`.
    [[nodiscard]] int blockDependency(std::size_t end) const {
        int highest = maxBlockDependency_;
        if (operations_.size() == 0) {
            return highest;
        }
        const InFlight::Entry& running = operations_.at(0);
        const Operation& previous = operationAt(runningEnd_ - 1);
        if (endangersTable(previous, operationAt(index_), accelerator_)) {
            return 0;
        }
        if (highest > 0 && readsOutputOf(running, accesses_, &Access::isInput)) {
            for (std::size_t member = index_; member < end; ++member) {
                highest = std::min(highest, safeBlockDependency(previous, operationAt(member), accelerator_));
            }
        }
        if (highest > 0 && mayOverwrite(running, accesses_)) {
            for (std::size_t member = running.command; member < runningEnd_; ++member) {
                highest = std::min(highest, orderedBlockDependency(operationAt(member), operationAt(end - 1)));
            }
        }
        return highest;
    }

    void avoidConflicts(Wait::Queue queue) {
        if (const auto [conflict, age] = queueOf(queue).newestConflict(accesses_); conflict) {
            addWait(queue, std::min(age, kMostTransfersLeft));
        }
    }

    void addWait(Wait::Queue queue, int remaining) {
        issue(waits_.emplace_back(index_, Wait{queue, remaining, tagOf(stream_[index_])}).second);
    }

    InFlight& queueOf(Wait::Queue queue) { return queue == Wait::Queue::Operations ? operations_ : transfers_; }

    Stream& stream_;
    const Accelerator& accelerator_;
    int maxBlockDependency_;
    InFlight operations_{kOperationsInFlight};
    InFlight transfers_;
    std::optional<std::size_t> stalledTransfer_; // The latest that met a full queue, unless a wait has followed it.
    bool isFirst_ = true;
    std::size_t index_ = 0;
    std::size_t runningEnd_ = 0; // Of the newest operation or chain.
    std::vector<Access> accesses_;
    std::vector<std::pair<std::size_t, Wait>> waits_;
};

} // namespace

Stream synchronise(Stream stream, const Accelerator& accelerator, int maxBlockDependency) {
    expect(maxBlockDependency >= 0 && maxBlockDependency <= kMaxBlockDependency, "a block dependency is 0 to 3");
    const std::vector<std::pair<std::size_t, Wait>> waits = Synchroniser(stream, accelerator, maxBlockDependency).run();
    // From the back, so that each command moves once.
    auto end = static_cast<std::ptrdiff_t>(stream.size());
    stream.resize(stream.size() + waits.size(), Wait{});
    auto filled = stream.end();
    for (auto wait = waits.rbegin(); wait != waits.rend(); ++wait) {
        const auto position = static_cast<std::ptrdiff_t>(wait->first);
        filled = std::move_backward(stream.begin() + position, stream.begin() + end, filled);
        *--filled = wait->second;
        end = position;
    }
    return stream;
}

std::optional<Dma> TableLoader::prepare(Operation& operation, std::int64_t tableAddress) {
    const int sizeBytes = operation.arithmetic.tableBytes();
    if (sizeBytes == 0) {
        if (accelerator_.sharesTableBanks()) {
            slots_.fill({});
        }
        return std::nullopt;
    }
    // A table starts at a multiple of its size. Replacing the one used longest ago is least likely to need a wait.
    const auto count = static_cast<std::size_t>(sizeBytes / kTableSlotBytes);
    const auto addressOf = [&](std::size_t part) {
        return tableAddress + static_cast<std::int64_t>(part) * kTableSlotBytes;
    };
    std::size_t chosen = 0;
    std::int64_t oldestUse = INT64_MAX;
    bool loaded = false;
    for (std::size_t first = 0; first < slots_.size() && !loaded; first += count) {
        std::int64_t lastUse = 0;
        loaded = true;
        for (std::size_t part = 0; part < count; ++part) {
            loaded = loaded && slots_[first + part].address == addressOf(part);
            lastUse = std::max(lastUse, slots_[first + part].lastUse);
        }
        if (loaded || lastUse < oldestUse) {
            chosen = first;
            oldestUse = lastUse;
        }
    }
    ++uses_;
    for (std::size_t part = 0; part < count; ++part) {
        slots_[chosen + part] = {addressOf(part), uses_};
    }
    const auto slot = static_cast<int>(chosen);
    operation.arithmetic.activation.tableSlot = slot;
    if (loaded) {
        return std::nullopt;
    }
    return Dma{kConstantRegion, tableAddress, kShramRegion, accelerator_.tableAddress(slot), sizeBytes, operation.tag};
}

} // namespace carina::npu
