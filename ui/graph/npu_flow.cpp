#include "ui/graph/npu_flow.h"

#include "base/arithmetic.h"

#include <map>
#include <set>

namespace carina::ui {
namespace {

// Past this many pieces in a feature map, its rows count as whole.
constexpr int64_t kMostPieces = 1 << 16;

// Which item last wrote each byte of a region.
class Authors {
public:
    void write(npu::ByteRange range, int item) {
        if (range.sizeBytes > 0) {
            const int following = std::prev(starts_.upper_bound(range.end()))->second;
            starts_.erase(starts_.lower_bound(range.address), starts_.upper_bound(range.end()));
            starts_.emplace(range.address, item);
            starts_.emplace(range.end(), following);
        }
    }

    void read(npu::ByteRange range, std::set<int>& items) const {
        for (auto at = std::prev(starts_.upper_bound(range.address));
             range.sizeBytes > 0 && at != starts_.end() && at->first < range.end(); ++at) {
            if (at->second >= 0) {
                items.insert(at->second);
            }
        }
    }

private:
    std::map<int64_t, int> starts_{{INT64_MIN, -1}};
};

std::vector<npu::ByteRange> bytesOf(const npu::FeatureMap& map, npu::Shape3 shape, npu::ElementType type) {
    const int elementBytes = npu::bytesOf(type);
    const bool isBricks = map.layout == npu::Layout::Bricks;
    const bool hasGaps = !isBricks && map.strideX != int64_t{shape.depth} * elementBytes &&
                         int64_t{shape.height} * shape.width <= kMostPieces;
    const bool isBrickByBrick = isBricks && int64_t{shape.height} * shape.depth / npu::kBrickDepth <= kMostPieces;
    const int depthStep = isBrickByBrick ? npu::kBrickDepth : shape.depth;

    std::vector<npu::ByteRange> ranges;
    const auto add = [&](int64_t one, int64_t other) {
        const npu::ByteRange range{std::min(one, other), std::abs(other - one) + elementBytes};
        if (!ranges.empty() && ranges.back().end() == range.address) {
            ranges.back().sizeBytes += range.sizeBytes;
        } else {
            ranges.push_back(range);
        }
    };
    for (int y = 0; y < shape.height; ++y) {
        for (int c = 0; c < shape.depth; c += depthStep) {
            const int lastChannel = std::min(c + depthStep, shape.depth) - 1;
            for (int x = 0, end = 0; x < shape.width; x = end) {
                end = hasGaps ? x + 1 : x < map.width0 ? std::min(map.width0, shape.width) : shape.width;
                add(map.addressOf(y, x, c, elementBytes), map.addressOf(y, end - 1, lastChannel, elementBytes));
            }
        }
    }
    return ranges;
}

class Replay {
public:
    Replay(const model::Model& model, const npu::CompiledModel& compiled, const npu::NpuCall& call)
        : subgraph_(model.subgraph(call.subgraph)), compiled_(compiled), call_(call) {}

    std::vector<FlowItem> run(const Job& job) {
        for (const int tensor : call_.inputs) {
            const int item = add(FlowItem::Kind::Input, tensor);
            forEachPlaceOf(tensor, [&](int region, npu::ByteRange range) { authors_[region].write(range, item); });
        }
        for (int step = 0; step < countOf(call_.decoded.stream); ++step) {
            job.checkCancelled();
            if (const auto* operation = std::get_if<npu::Operation>(&call_.decoded.stream[step])) {
                addOperation(*operation, step);
            } else if (const auto* transfer = std::get_if<npu::Dma>(&call_.decoded.stream[step])) {
                authors_[transfer->sourceRegion].read({transfer->sourceAddress, transfer->sizeBytes}, sources_);
                authors_[transfer->destinationRegion].write({transfer->destinationAddress, transfer->sizeBytes},
                                                            add(FlowItem::Kind::Step, step));
            }
        }
        for (const int tensor : call_.outputs) {
            forEachPlaceOf(tensor, [&](int region, npu::ByteRange range) { authors_[region].read(range, sources_); });
            add(FlowItem::Kind::Output, tensor);
        }
        return std::move(items_);
    }

private:
    // An input or output may be addressed inside the scratch region, or as a region of its own.
    template <typename Visit>
    void forEachPlaceOf(int tensor, const Visit& visit) const {
        const int64_t sizeBytes = subgraph_.tensor(tensor).sizeBytes();
        if (const int64_t offset = compiled_.offsetOf(call_.subgraph, tensor); offset != npu::kUnplanned) {
            const int64_t base = compiled_.offsetOf(call_.subgraph, call_.regionTensors[npu::kScratchRegion]);
            visit(npu::kScratchRegion, npu::ByteRange{offset - std::max<int64_t>(base, 0), sizeBytes});
        }
        for (int region = npu::kFastScratchRegion + 1; region < countOf(call_.regionTensors); ++region) {
            if (call_.regionTensors[region] == tensor) {
                visit(region, npu::ByteRange{0, sizeBytes});
            }
        }
    }

    // Its sources are all that was read since the last item.
    int add(FlowItem::Kind kind, int index) {
        items_.push_back({kind, index, {sources_.begin(), sources_.end()}});
        sources_.clear();
        return countOf(items_) - 1;
    }

    void readMap(const npu::FeatureMap& map, npu::Shape3 shape, npu::ElementType type) {
        for (const npu::ByteRange range : bytesOf(map, shape, type)) {
            authors_[map.region].read(range, sources_);
        }
    }

    void addOperation(const npu::Operation& operation, int step) {
        const npu::Arithmetic& arithmetic = operation.arithmetic;
        readMap(operation.ifm, operation.ifmShape(), arithmetic.ifm.type);
        if (arithmetic.readsIfm2()) {
            readMap(operation.ifm2, operation.ifm2Shape(), arithmetic.ifm2.type);
        }
        for (const npu::ParameterStreams* streams : {&operation.weights, &operation.scales}) {
            for (const npu::ByteRange range : streams->cores) {
                authors_[streams->region].read(range, sources_);
            }
        }
        if (arithmetic.activation.usesTable()) {
            const int64_t table = compiled_.accelerator->tableAddress(arithmetic.activation.tableSlot);
            authors_[npu::kShramRegion].read({table, arithmetic.tableBytes()}, sources_);
        }
        const int item = add(FlowItem::Kind::Step, step);
        for (const npu::ByteRange range : bytesOf(operation.ofm, operation.ofmShape, arithmetic.ofm.type)) {
            authors_[operation.ofm.region].write(range, item);
        }
    }

    const model::Subgraph& subgraph_;
    const npu::CompiledModel& compiled_;
    const npu::NpuCall& call_;
    std::map<int, Authors> authors_; // by region
    std::set<int> sources_;
    std::vector<FlowItem> items_;
};

} // namespace

std::vector<FlowItem> traceFlow(const model::Model& model, const npu::CompiledModel& compiled, const npu::NpuCall& call,
                                const Job& job) {
    return Replay(model, compiled, call).run(job);
}

} // namespace carina::ui
