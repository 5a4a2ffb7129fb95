// A compiled file says where its CPU tensors lie, but of the buffers inside an `ethos-u` operator it keeps only the
// addresses in the commands. So the map is rebuilt as a data-flow analysis would: bytes live from a write to the last
// read before the next write. A feature map counts as the whole range from its first byte to its last.

#include "inspect/traced_memory.h"

#include "base/arithmetic.h"
#include "inspect/liveness.h"
#include "inspect/replay.h"

#include <algorithm>
#include <map>

namespace carina::inspect {
namespace {

using compile::Allocation;

// The bytes of one region that hold something.
class RegionTrace {
public:
    explicit RegionTrace(std::vector<Allocation>& allocations) : allocations_(allocations) {}

    // Bytes that nothing has read yet keep their owner: joins write one buffer in several interleaved parts.
    void write(npu::ByteRange range, int step, Allocation owner) {
        const int fresh = countOf(allocations_);
        int64_t covered = range.address;
        const auto claimUpTo = [&](int64_t end) {
            if (covered < end) {
                if (countOf(allocations_) == fresh) {
                    owner.address = range.address;
                    owner.sizeBytes = range.sizeBytes;
                    allocations_.push_back(owner);
                }
                segments_.emplace(covered, Segment{end, fresh, step, step, false});
            }
        };
        for (auto [at, last] = within(range); at != last;) {
            if (at->second.wasRead) {
                retire(at->first, at->second, step);
                at = segments_.erase(at);
            } else {
                claimUpTo(at->first);
                covered = at->second.end;
                at->second.lastStep = step;
                ++at;
            }
        }
        claimUpTo(range.end());
    }

    // With `tensor`, what is read is known to be that tensor.
    void read(npu::ByteRange range, int step, const Location& tensor = {}) {
        for (auto [at, last] = within(range); at != last; ++at) {
            at->second.lastStep = step;
            at->second.wasRead = true;
            Allocation& owner = allocations_[at->second.owner];
            if (tensor.tensor >= 0 && owner.kind == Allocation::Kind::Temporary) {
                owner.kind = Allocation::Kind::Tensor;
                owner.source = tensor;
            }
        }
    }

    void retireAll(int step) {
        for (const auto& [address, segment] : segments_) {
            retire(address, segment, step);
        }
        segments_.clear();
    }

private:
    struct Segment {
        int64_t end = 0;
        int owner = 0;
        int firstStep = 0;
        int lastStep = 0;
        bool wasRead = false;
    };
    using Segments = std::map<int64_t, Segment>;

    Segments::iterator cutAt(int64_t address) {
        const auto next = segments_.lower_bound(address);
        if (next == segments_.begin() || std::prev(next)->second.end <= address) {
            return next;
        }
        Segment& before = std::prev(next)->second;
        const auto added = segments_.emplace_hint(next, address, before);
        before.end = address;
        return added;
    }

    std::pair<Segments::iterator, Segments::iterator> within(npu::ByteRange range) {
        cutAt(range.address);
        const auto last = cutAt(range.end());
        return {segments_.lower_bound(range.address), last};
    }

    void retire(int64_t address, const Segment& segment, int reusedAtStep) {
        Allocation& owner = allocations_[segment.owner];
        const plan::Piece piece{address - owner.address, segment.end - address, segment.firstStep,
                                std::min(segment.lastStep + 1, reusedAtStep)};
        if (piece.end <= piece.begin) {
            return;
        }
        plan::Piece* previous = owner.pieces.empty() ? nullptr : &owner.pieces.back();
        if (previous != nullptr && previous->offset + previous->sizeBytes == piece.offset &&
            previous->begin == piece.begin && previous->end == piece.end) {
            previous->sizeBytes += piece.sizeBytes;
        } else {
            owner.pieces.push_back(piece);
        }
    }

    std::vector<Allocation>& allocations_;
    Segments segments_;
};

class Tracer {
public:
    Tracer(const model::Model& model, const container::CompiledModel& decoded) : model_(model), decoded_(decoded) {}

    compile::MemoryMap trace(const std::vector<compile::TimedCall>& calls) {
        auto call = calls.begin();
        for (subgraph_ = 0; subgraph_ < model_.subgraphCount(); ++subgraph_) {
            const model::Subgraph& graph = model_.subgraph(subgraph_);
            writeTensors(graph.inputs);
            writeTensors(states(graph));
            for (int op = 0; op < graph.operatorCount(); ++op) {
                const bool onNpu = call != calls.end() && call->subgraph == subgraph_ && call->op == op;
                if (onNpu) {
                    traceCall(*call++);
                } else {
                    readTensors(graph.op(op).inputs, step());
                    writeTensors(graph.op(op).outputs);
                    map_.steps.push_back({{subgraph_, op}, false, 0, 0, 0, cycle_, cycle_});
                }
            }
            readTensors(graph.outputs, step() - 1);
            readTensors(states(graph), step() - 1);
            arena_.retireAll(step());
            cache_.retireAll(step());
        }
        std::erase_if(map_.allocations, [](const Allocation& allocation) { return allocation.pieces.empty(); });
        findPeak();
        return std::move(map_);
    }

private:
    [[nodiscard]] int step() const { return countOf(map_.steps); }

    static std::vector<int> states(const model::Subgraph& graph) {
        std::vector<int> found;
        for (int tensor = 0; tensor < graph.tensorCount(); ++tensor) {
            if (graph.tensor(tensor).isVariable) {
                found.push_back(tensor);
            }
        }
        return found;
    }

    // Empty for a tensor that the plan does not place, and for the scratch tensors, which only span the others.
    [[nodiscard]] npu::ByteRange plannedRange(int tensor) const {
        const auto spansOthers = [&](const npu::Call& call) {
            return call.where.subgraph == subgraph_ && (call.regions[npu::kScratchRegion].id == tensor ||
                                                        call.regions[npu::kFastScratchRegion].id == tensor);
        };
        if (tensor < 0 || decoded_.offsetOf(subgraph_, tensor) < 0 ||
            (!decoded_.calls.empty() && spansOthers(decoded_.calls.front()))) {
            return {};
        }
        return {decoded_.offsetOf(subgraph_, tensor),
                std::clamp<int64_t>(model_.subgraph(subgraph_).tensor(tensor).sizeBytes(), 0,
                                    container::kLargestTensorBytes)};
    }

    void readTensors(const std::vector<int>& tensors, int atStep) {
        for (const int tensor : tensors) {
            arena_.read(plannedRange(tensor), atStep, {subgraph_, -1, tensor});
        }
    }

    void writeTensors(const std::vector<int>& tensors) {
        for (const int tensor : tensors) {
            if (const npu::ByteRange range = plannedRange(tensor); range.sizeBytes > 0) {
                const bool isState = model_.subgraph(subgraph_).tensor(tensor).isVariable;
                arena_.write(range, step(),
                             {.kind = isState ? Allocation::Kind::State : Allocation::Kind::Tensor,
                              .source = {subgraph_, -1, tensor}});
            }
        }
    }

    RegionTrace* regionTrace(int region) {
        if (region == npu::kFastScratchRegion) {
            return &cache_;
        }
        return region == npu::kScratchRegion ? &arena_ : nullptr;
    }

    void traceAccess(const npu::Access& access, Allocation::Kind kind, int op) {
        const int region = access.bytes.region();
        RegionTrace* traced = regionTrace(region);
        for (const npu::Grid& tile : traced != nullptr ? access.bytes.grids() : std::span<const npu::Grid>()) {
            const npu::ByteRange range{tile.start, tile.end() - tile.start};
            if (access.writes()) {
                traced->write(range, step(), {kind, region == npu::kFastScratchRegion, {subgraph_, op}});
            } else {
                traced->read(range, step());
            }
        }
    }

    void traceCommand(const compile::TimedCall& call, int index, std::span<const npu::Access> accesses) {
        const auto* transfer = std::get_if<npu::Dma>(&call.stream[index]);
        const bool stages = transfer != nullptr && transfer->fetchesConstants();
        for (const npu::Access& access : accesses) {
            traceAccess(access, stages ? Allocation::Kind::StagedWeights : Allocation::Kind::Temporary, call.op);
        }
        if (const auto* operation = std::get_if<npu::Operation>(&call.stream[index])) {
            const npu::TimelineEntry& entry = call.timeline.entries[index];
            const int rows = operation->ofmShape.height;
            map_.steps.push_back(
                {{subgraph_, call.op}, true, 0, rows, rows, cycle_ + entry.startCycle, cycle_ + entry.endCycle});
        }
    }

    void traceCall(const compile::TimedCall& call) {
        const npu::Call& inFile = *decoded_.findCall(call.subgraph, call.op);
        const int firstStep = step();
        if (decoded_.accelerator) {
            replay(inFile, *decoded_.accelerator,
                   [&](int index, std::span<const npu::Access> accesses) { traceCommand(call, index, accesses); });
        }
        if (step() == firstStep) { // only transfers, or commands that Carina cannot decode
            readTensors(npu::idsOf(inFile.inputs), step());
            writeTensors(npu::idsOf(inFile.outputs));
            map_.steps.push_back({{subgraph_, call.op}, true, 0, 0, 0, cycle_, cycle_ + call.timeline.totalCycles});
        }
        readTensors(npu::idsOf(inFile.outputs), step() - 1);
        cycle_ += call.timeline.totalCycles;
    }

    void findPeak() {
        const std::vector<int64_t> live = sramByStep(map_, decoded_.fastScratchBytes > 0);
        if (const auto peak = std::max_element(live.begin(), live.end()); peak != live.end()) {
            map_.peakStep = static_cast<int>(peak - live.begin());
            map_.peakLiveBytes = *peak;
        }
    }

    const model::Model& model_;
    const container::CompiledModel& decoded_;
    compile::MemoryMap map_;
    RegionTrace arena_{map_.allocations};
    RegionTrace cache_{map_.allocations};
    int subgraph_ = 0;
    int64_t cycle_ = 0;
};

} // namespace

compile::MemoryMap traceMemory(const model::Model& model, const container::CompiledModel& decoded,
                               const std::vector<compile::TimedCall>& calls) {
    return Tracer(model, decoded).trace(calls);
}

} // namespace carina::inspect
