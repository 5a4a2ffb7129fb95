#include "simulate/races/races.h"

#include "simulate/device.h"
#include "simulate/races/marked_memory.h"

#include <deque>
#include <utility>

namespace carina::simulate {
namespace {

enum class Timing { OneByOne, OperationsFirst, TransfersFirst };

// By command: the sum of all the marks that it has read. Every timing makes the same reads, at other moments.
using Readings = std::vector<uint64_t>;

// One run of one stream.
class Playback {
public:
    Playback(const npu::Call& call, const npu::Accelerator& accelerator, Timing timing, Jobs jobs, MarkedMemory& memory)
        : call_(call), stream_(call.decoded.stream), accelerator_(accelerator), timing_(timing), jobs_(jobs),
          memory_(memory), readings_(stream_.size()) {}

    Readings run(const Job& job) {
        memory_.enter(call_);
        for (size_t command = 0; command < stream_.size(); ++command) {
            job.checkCancelled();
            issue(command);
        }
        finishOperations(0);
        finishTransfers(0);
        // What comes after the stream may read anything, and only a transfer can write out of turn.
        for (size_t command = 0; command < stream_.size(); ++command) {
            const auto* dma = std::get_if<npu::Dma>(&stream_[command]);
            if (dma != nullptr && dma->destinationRegion != npu::kShramRegion) {
                readings_[command] += memory_.read(npu::destinationOf(*dma));
            }
        }
        return std::move(readings_);
    }

private:
    struct Running {
        size_t command;
        const npu::Operation& operation;
        Blocks blocks;
        int jobsFetched = 0;
        std::vector<Running> chained; // Each block goes through these too, and the last one writes it.
    };

    // The mark of buffers that have run over the tables.
    static constexpr MarkedMemory::Mark kSpoiled = 1;

    [[nodiscard]] MarkedMemory::Mark markOf(size_t command) const {
        const uint64_t call = interpret::scramble(static_cast<uint64_t>(call_.where.subgraph) << 32 |
                                                  static_cast<uint32_t>(call_.where.op));
        return static_cast<MarkedMemory::Mark>(interpret::scramble(call + command + 1));
    }

    // A full queue holds a command back until its oldest entry is done.
    void issue(size_t command) {
        if (const auto* wait = std::get_if<npu::Wait>(&stream_[command])) {
            if (wait->queue == npu::Wait::Queue::Operations) {
                finishOperations(wait->remaining);
            } else {
                finishTransfers(wait->remaining);
            }
        } else if (const auto* operation = std::get_if<npu::Operation>(&stream_[command])) {
            if (std::exchange(isChainOpen_, operation->feedsChain()) && !operations_.empty()) {
                operations_.back().chained.push_back({command, *operation, Blocks(*operation)});
            } else {
                finishOperations(npu::kOperationsInFlight - 1);
                operations_.push_back({command, *operation, Blocks(*operation)});
            }
            finishOperations(timing_ == Timing::TransfersFirst || isChainOpen_ ? npu::kOperationsInFlight : 0);
        } else {
            finishTransfers(accelerator_.product->transfersInFlight - 1);
            transfers_.push_back(command);
            finishTransfers(timing_ == Timing::OperationsFirst ? accelerator_.product->transfersInFlight : 0);
        }
    }

    void finishTransfers(int remaining) {
        for (; std::ssize(transfers_) > remaining; transfers_.pop_front()) {
            const size_t command = transfers_.front();
            const auto& dma = std::get<npu::Dma>(stream_[command]);
            readings_[command] += memory_.read(npu::sourceOf(dma)) + memory_.read(npu::indicesOf(dma));
            memory_.write(npu::destinationOf(dma), markOf(command));
        }
    }

    void finishOperations(int remaining) {
        for (; std::ssize(operations_) > remaining; operations_.pop_front()) {
            finish(operations_[0], operations_.size() > 1 ? &operations_[1] : nullptr);
        }
    }

    // With BLOCKDEP d, job j of the next operation may be fetched while the last d - j blocks are unwritten.
    void finish(Running& running, Running* next) {
        fetchJobs(running, accelerator_.product->longestBlockDependency);
        useBuffers(running);
        const int count = running.blocks.count();
        const bool writesAtOnce = timing_ == Timing::OperationsFirst;
        for (int block = 0; block < count; ++block) {
            read(running, running.blocks.input(block));
            for (const Running& member : running.chained) {
                read(member, member.blocks.input(block));
            }
            if (writesAtOnce) {
                write(running, block);
            }
        }
        for (int block = 0; block < count && !writesAtOnce; ++block) {
            if (next != nullptr) {
                fetchJobs(*next, next->operation.blockDependency - (count - block) + 1);
            }
            write(running, block);
        }
        readParameters(running);
        readTable(running);
        for (const Running& member : running.chained) {
            readTable(member);
        }
    }

    void readTable(const Running& running) {
        const npu::Arithmetic& arithmetic = running.operation.arithmetic;
        readings_[running.command] += memory_.read(
            npu::kShramRegion, {accelerator_.tableAddress(arithmetic.activation.tableSlot), arithmetic.tableBytes()});
    }

    // Only the first few jobs can run ahead. They are read once more with their blocks.
    void fetchJobs(Running& running, int count) {
        for (; running.jobsFetched < std::min(count, accelerator_.product->longestBlockDependency);
             ++running.jobsFetched) {
            if (running.jobsFetched == 0) {
                useBuffers(running);
                readParameters(running);
            }
            read(running, running.blocks.job(running.jobsFetched, jobs_));
        }
    }

    void useBuffers(const Running& running) {
        if (accelerator_.sharesTableBanks() && !running.operation.arithmetic.activation.usesTable()) {
            memory_.write(npu::kShramRegion,
                          {accelerator_.tableAddress(0), int64_t{npu::kTableBanks} * npu::kBankBytes}, kSpoiled);
        }
    }

    void readParameters(const Running& running) {
        const npu::Operation& operation = running.operation;
        uint64_t& sum = readings_[running.command];
        for (size_t core = 0; core < npu::kMaxCores; ++core) {
            if (npu::hasWeights(operation.arithmetic.kind)) {
                sum += memory_.read(operation.weights.region, operation.weights.cores[core]);
            }
            if (operation.readsScaleRecords()) {
                sum += memory_.read(operation.scales.region, operation.scales.cores[core]);
            }
        }
    }

    void read(const Running& running, const Fetch& fetch) {
        const npu::Operation& operation = running.operation;
        readings_[running.command] += memory_.read(operation.ifm, operation.arithmetic.ifm.type, fetch.ifm) +
                                      memory_.read(operation.ifm2, operation.arithmetic.ifm2.type, fetch.ifm2);
    }

    void write(const Running& first, int block) {
        const Running& running = first.chained.empty() ? first : first.chained.back();
        const npu::Operation& operation = running.operation;
        memory_.write(operation.ofm, operation.arithmetic.ofm.type, running.blocks.stored(block),
                      markOf(running.command));
    }

    const npu::Call& call_;
    const npu::Stream& stream_;
    const npu::Accelerator& accelerator_;
    Timing timing_;
    Jobs jobs_;
    MarkedMemory& memory_;
    Readings readings_;
    std::deque<Running> operations_; // Issued and unfinished, oldest first.
    std::deque<size_t> transfers_;
    bool isChainOpen_ = false;
};

// By call.
std::vector<Readings> playAll(const RamLayout& layout, const npu::Image& image, Timing timing, Jobs jobs,
                              const Job& job) {
    MarkedMemory memory(layout, *image.accelerator);
    std::vector<Readings> readings;
    for (const npu::Call& call : image.calls) {
        readings.push_back(Playback(call, *image.accelerator, timing, jobs, memory).run(job));
    }
    return readings;
}

Text describeRace(const Text& command, Timing timing) {
    return timing == Timing::OperationsFirst
               ? phrase(
                     "A race: {0} meets other data if blocks run as early, and transfers as late, as the waits allow.",
                     command)
               : phrase("A race: {0} meets other data if transfers run as early, and blocks finish as late, as the "
                        "waits and BLOCKDEP allow.",
                        command);
}

std::optional<Diagnostic> firstRace(const npu::Image& image, Jobs jobs, const Job& job) {
    const RamLayout layout(image);
    const std::vector<Readings> expected = playAll(layout, image, Timing::OneByOne, jobs, job);
    for (const Timing timing : {Timing::OperationsFirst, Timing::TransfersFirst}) {
        const std::vector<Readings> found = playAll(layout, image, timing, jobs, job);
        for (size_t number = 0; number < found.size(); ++number) {
            if (const auto odd = std::ranges::mismatch(found[number], expected[number]).in1;
                odd != found[number].end()) {
                const npu::Call& call = image.calls[number];
                const auto index = static_cast<size_t>(odd - found[number].begin());
                const Location where = call.where;
                const Text command = describeCommand(call.name, static_cast<int>(index), call.decoded.stream[index]);
                return Diagnostic{.code = "race", .message = describeRace(command, timing), .where = where};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Diagnostic> findRace(const npu::Image& image, const Job& job) {
    std::optional<Diagnostic> race = image.calls.empty() ? std::nullopt : firstRace(image, Jobs::Large, job);
    if (!race) {
        return std::nullopt;
    }
    if (std::optional<Diagnostic> certain = firstRace(image, Jobs::Small, job)) {
        return certain;
    }
    race->severity = Severity::Warning;
    race->code = "unproven-race";
    race->message =
        phrase("{0} It does not if the NPU fetches its input in smaller pieces, which is not known.", race->message);
    return race;
}

} // namespace carina::simulate
