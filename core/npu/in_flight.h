#pragma once

#include "npu/footprint.h"

#include <array>
#include <utility>
#include <vector>

namespace carina::npu {

// The commands of one queue that may still be running.
class InFlight {
public:
    struct Entry {
        std::size_t command = 0; // Its index in the stream.
        std::vector<Access> accesses;
    };

    explicit InFlight(int capacity) : capacity_(capacity) {}

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool isFull() const { return size_ == capacity_; }
    // 0 is the newest.
    [[nodiscard]] const Entry& at(int age) const { return entries_[static_cast<std::size_t>(age)]; }

    void waitUntil(int remaining) { size_ = std::min(size_, remaining); }
    // A full queue holds the next command back until its oldest is done.
    void makeRoom() { waitUntil(capacity_ - 1); }
    // Takes `accesses`, and leaves a vector to reuse in its place.
    void push(std::size_t command, std::vector<Access>& accesses) {
        std::rotate(entries_.begin(), entries_.begin() + size_, entries_.begin() + size_ + 1);
        entries_[0].command = command;
        entries_[0].accesses.swap(accesses);
        ++size_;
    }

    // The next member of a chain joins the newest entry, and its accesses come first there.
    void extend(std::span<const Access> accesses) {
        entries_[0].accesses.insert(entries_[0].accesses.begin(), accesses.begin(), accesses.end());
    }

    // The newest entry in conflict with `accesses`, and its age: the `remaining` of the wait that is due.
    [[nodiscard]] std::pair<Conflict, int> newestConflict(std::span<const Access> accesses) const {
        for (int age = 0; age < size_; ++age) {
            if (const Conflict conflict = findConflict(accesses, at(age).accesses)) {
                return {conflict, age};
            }
        }
        return {};
    }

private:
    std::array<Entry, kMaxTransfersInFlight> entries_;
    int capacity_;
    int size_ = 0;
};

// The OFM among the accesses of an operation.
inline const Footprint& outputAmong(std::span<const Access> accesses) {
    return std::ranges::find(accesses, Access::Role::Ofm, &Access::role)->bytes;
}

// Whether an access of the kind that `matches` meets the OFM of the operation `previous`.
inline bool readsOutputOf(const InFlight::Entry& previous, std::span<const Access> accesses,
                          bool (Access::*matches)() const) {
    const Footprint& output = outputAmong(previous.accesses);
    return std::any_of(accesses.begin(), accesses.end(),
                       [&](const Access& access) { return (access.*matches)() && access.bytes.meets(output); });
}

// Whether the OFM among `accesses` lies anywhere near what the operation `previous` touches.
inline bool mayOverwrite(const InFlight::Entry& previous, std::span<const Access> accesses) {
    const Footprint& output = outputAmong(accesses);
    return std::ranges::any_of(previous.accesses, [&](const Access& access) { return access.bytes.mayMeet(output); });
}

// Whether `op` may take the banks of a table that `previous` is still using.
inline bool endangersTable(const Operation& previous, const Operation& op, const Accelerator& accelerator) {
    return accelerator.sharesTableBanks() && previous.arithmetic.activation.usesTable() &&
           !op.arithmetic.activation.usesTable();
}

} // namespace carina::npu
