// Operations and transfers run in two queues that nothing orders but waits. Within the queue of operations, blocks
// finish in order, so only a read of the previous operation's output needs care: that is the block dependency.

#include "npu/synchronise.h"

#include "npu/in_flight.h"

namespace carina::npu {
namespace {

class Synchroniser {
public:
    Synchroniser(Stream& stream, const Accelerator& accelerator)
        : stream_(stream), accelerator_(accelerator), transfers_(accelerator.transfersInFlight()) {}

    // Sets the block dependencies, and returns each wait with the index of the command that it goes before.
    std::vector<std::pair<std::size_t, Wait>> run() {
        for (index_ = 0; index_ < stream_.size(); ++index_) {
            listAccesses(stream_[index_], accelerator_, accesses_);
            std::visit([this](auto& command) { issue(command); }, stream_[index_]);
        }
        return std::move(waits_);
    }

private:
    void issue(const Wait& wait) { queueOf(wait.queue).waitUntil(wait.remaining); }

    void issue(const Dma& /*transfer*/) {
        transfers_.makeRoom();
        avoidConflicts(Wait::Queue::Operations);
        avoidConflicts(Wait::Queue::Transfers);
        transfers_.push(index_, accesses_);
    }

    void issue(Operation& op) {
        operations_.makeRoom();
        avoidConflicts(Wait::Queue::Transfers);
        if (operations_.size() > 0 && readsOutputOf(operations_.at(0), accesses_, &Access::isParameter)) {
            addWait(Wait::Queue::Operations, 0);
        }
        op.blockDependency = blockDependency(op);
        operations_.push(index_, accesses_);
    }

    [[nodiscard]] int blockDependency(const Operation& op) const {
        if (operations_.size() == 0) {
            return kMaxBlockDependency;
        }
        const auto& previous = std::get<Operation>(stream_[operations_.at(0).command]);
        if (endangersTable(previous, op, accelerator_)) {
            return 0;
        }
        return readsOutputOf(operations_.at(0), accesses_, &Access::isInput) ? safeBlockDependency(previous, op)
                                                                             : kMaxBlockDependency;
    }

    void avoidConflicts(Wait::Queue queue) {
        if (const auto [conflict, age] = queueOf(queue).newestConflict(accesses_); conflict) {
            addWait(queue, age);
        }
    }

    void addWait(Wait::Queue queue, int remaining) {
        waits_.emplace_back(index_, Wait{queue, remaining, tagOf(stream_[index_])});
        queueOf(queue).waitUntil(remaining);
    }

    InFlight& queueOf(Wait::Queue queue) { return queue == Wait::Queue::Operations ? operations_ : transfers_; }

    Stream& stream_;
    const Accelerator& accelerator_;
    InFlight operations_{kOperationsInFlight};
    InFlight transfers_;
    std::size_t index_ = 0;
    std::vector<Access> accesses_;
    std::vector<std::pair<std::size_t, Wait>> waits_;
};

} // namespace

Stream synchronise(Stream stream, const Accelerator& accelerator) {
    const std::vector<std::pair<std::size_t, Wait>> waits = Synchroniser(stream, accelerator).run();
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
