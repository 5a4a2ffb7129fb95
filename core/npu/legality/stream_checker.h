#pragma once

#include "npu/image.h"
#include "npu/in_flight.h"
#include "npu/legality/findings.h"

#include <bitset>
#include <optional>

namespace carina::npu {

// Applies the rules about bounds and about work in flight to a stream's commands, in order.
class StreamChecker {
public:
    StreamChecker(const Accelerator& accelerator, std::span<const Region> regions, Findings& findings);

    // Returns what the command touches, by memory; nothing if it is out of bounds. Valid until the next call.
    std::span<const Access> check(const Command& command);

private:
    // Several regions may be parts of one memory, which goes by the number of one of them.
    struct Place {
        std::int64_t sizeBytes = 0;
        bool constant = false;
        int memory = 0;
        std::int64_t offset = 0;
    };
    // One bit for every 16 bytes of the table banks.
    using TableLines = std::bitset<kTableBanks * kBankBytes / kAlignmentBytes>;

    bool checkBounds();
    template <typename Work>
    bool prepare(Work& work);
    void start(const Dma& transfer);
    void start(const Operation& op);
    void checkRace(const InFlight& queue, std::string_view rule, const char* wait);
    void checkBlockDependency(const Operation& op, const InFlight::Entry& running);
    void checkNothingIsTakenOnTrust(const Operation& op, int age);
    void checkTables(const Operation& op);
    void checkInPlace(const Operation& op);
    void checkChainInputs(const Operation& last);
    [[nodiscard]] const Footprint& bytesOfRole(Access::Role role) const;
    [[nodiscard]] TableLines linesOf(std::int64_t begin, std::int64_t end) const;

    Accelerator accelerator_;
    std::vector<Place> regions_;
    Findings& findings_;
    std::size_t index_ = 0;
    std::vector<Access> accesses_;
    InFlight operations_{kOperationsInFlight};
    InFlight transfers_;
    std::vector<Operation> previous_;   // The last operation that reached memory, with the rest of its chain.
    std::vector<Operation> chain_;      // The members so far of one that has yet to reach memory.
    bool hasUnawaitedTransfer_ = false; // One that a full queue has retired, but no wait.
    TableLines loaded_;
    TableLines exposed_;     // Loaded, but an operation that may use them as buffers has run since.
    TableLines overwritten_; // Loaded, and certainly used as buffers since.
};

} // namespace carina::npu
