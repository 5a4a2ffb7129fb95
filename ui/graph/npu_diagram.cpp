// A command stream has addresses and no tensors. So its graph is found by replaying it: a step is wired to the steps
// that last wrote the bytes it reads.

#include "ui/graph/npu_diagram.h"

#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "npu/container.h"
#include "ui/common/words.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace carina::ui {
namespace {

using layout::Node;
using model::Category;

// Past this many pieces in a feature map, its rows count as whole.
constexpr int64_t kMostPieces = 1 << 16;

std::string say(const Text& text) {
    return translate(text).toStdString();
}

std::string shapeText(npu::Shape3 shape) {
    return fmt::format("{}×{}×{}", shape.height, shape.width, shape.depth);
}

// Which node last wrote each byte of a region.
class Authors {
public:
    void write(npu::ByteRange range, int node) {
        if (range.sizeBytes > 0) {
            const int following = std::prev(starts_.upper_bound(range.end()))->second;
            starts_.erase(starts_.lower_bound(range.address), starts_.upper_bound(range.end()));
            starts_.emplace(range.address, node);
            starts_.emplace(range.end(), following);
        }
    }

    void read(npu::ByteRange range, std::set<int>& nodes) const {
        for (auto at = std::prev(starts_.upper_bound(range.address));
             range.sizeBytes > 0 && at != starts_.end() && at->first < range.end(); ++at) {
            if (at->second >= 0) {
                nodes.insert(at->second);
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

Node operationNode(const npu::Operation& operation) {
    const npu::Arithmetic& arithmetic = operation.arithmetic;
    const npu::Kernel& kernel = arithmetic.kernel;
    Node node{Node::Kind::Step, npu::hasWeights(arithmetic.kind)  ? Category::Layer
                                : npu::isPooling(arithmetic.kind) ? Category::Pool
                                                                  : Category::Elementwise};
    node.title = npu::nameOf(arithmetic.kind);
    if (!npu::isElementwise(arithmetic.kind)) {
        node.rows.push_back({"kernel", fmt::format("{}×{}", kernel.height, kernel.width)});
    }
    if (kernel.strideY > 1 || kernel.strideX > 1) {
        node.rows.push_back({"stride", fmt::format("{}×{}", kernel.strideY, kernel.strideX)});
    }
    if (arithmetic.second.scalar) {
        node.rows.push_back({"scalar", fmt::format("= {}", *arithmetic.second.scalar)});
    }
    node.rows.push_back({"block", shapeText(operation.block.shape)});
    if (npu::hasWeights(arithmetic.kind)) {
        node.rows.push_back({"weights", formatBytes(operation.weights.sizeBytes())});
        node.rows.push_back({"MACs", formatCount(operation.macs())});
    }
    constexpr std::array kCurves{"", "TANH", "SIGMOID", "TABLE"};
    node.strip = kCurves.at(static_cast<size_t>(arithmetic.activation.function));
    return node;
}

class Replay {
public:
    Replay(const model::Model& model, const npu::CompiledModel& compiled, const npu::NpuCall& call)
        : subgraph_(model.subgraph(call.subgraph)), compiled_(compiled), call_(call) {
        diagram_.subgraph = call.subgraph;
    }

    layout::Diagram run(const Job& job) {
        for (const int tensor : call_.inputs) {
            const int node = addNode(layout::describeTerminal(subgraph_, tensor, Node::Kind::Input),
                                     {tensor, layout::withTimesSigns(model::shapeText(subgraph_.tensor(tensor)))});
            forEachPlaceOf(tensor, [&](int region, npu::ByteRange range) { authors_[region].write(range, node); });
        }
        for (int step = 0; step < countOf(call_.decoded.stream); ++step) {
            job.checkCancelled();
            if (const auto* operation = std::get_if<npu::Operation>(&call_.decoded.stream[step])) {
                addOperation(*operation, step);
            } else if (const auto* transfer = std::get_if<npu::Dma>(&call_.decoded.stream[step])) {
                addTransfer(*transfer, step);
            }
        }
        for (const int tensor : call_.outputs) {
            forEachPlaceOf(tensor, [&](int region, npu::ByteRange range) { authors_[region].read(range, sources_); });
            addNode(layout::describeTerminal(subgraph_, tensor, Node::Kind::Output), {});
        }
        for (int node = 0; node < countOf(readers_); ++node) {
            if (!readers_[node].empty()) {
                diagram_.wires.push_back({node, std::move(readers_[node])});
                diagram_.labels.push_back(std::move(results_[node]));
            }
        }
        return std::move(diagram_);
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

    // Wires the node to all that was read since the last one.
    int addNode(Node node, layout::WireLabel result) {
        const int number = countOf(diagram_.nodes);
        for (const int source : std::exchange(sources_, {})) {
            readers_[source].push_back(number);
        }
        diagram_.nodes.push_back(std::move(node));
        results_.push_back(std::move(result));
        readers_.emplace_back();
        return number;
    }

    int addStep(Node node, int step, std::string result) {
        node.index = step;
        node.note = "#" + std::to_string(step);
        return addNode(std::move(node), {-1, std::move(result)});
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
        const int node = addStep(operationNode(operation), step, shapeText(operation.ofmShape));
        for (const npu::ByteRange range : bytesOf(operation.ofm, operation.ofmShape, arithmetic.ofm.type)) {
            authors_[operation.ofm.region].write(range, node);
        }
    }

    void addTransfer(const npu::Dma& transfer, int step) {
        authors_[transfer.sourceRegion].read({transfer.sourceAddress, transfer.sizeBytes}, sources_);
        const int node = addStep({.kind = Node::Kind::Step, .category = Category::Transform, .title = "DMA"}, step,
                                 formatBytes(transfer.sizeBytes));
        authors_[transfer.destinationRegion].write({transfer.destinationAddress, transfer.sizeBytes}, node);
    }

    const model::Subgraph& subgraph_;
    const npu::CompiledModel& compiled_;
    const npu::NpuCall& call_;
    std::map<int, Authors> authors_; // by region
    std::set<int> sources_;
    std::vector<std::vector<int>> readers_;  // by node
    std::vector<layout::WireLabel> results_; // by node
    layout::Diagram diagram_;
};

} // namespace

void markNpuOperators(layout::Diagram& diagram, const model::Model& model) {
    constexpr std::array<const char*, npu::kFixedInputs> kNames{"commands", "constants", "scratch", "fast scratch"};
    const model::Subgraph& subgraph = model.subgraph(diagram.subgraph);
    for (Node& node : diagram.nodes) {
        if (node.kind != Node::Kind::Operator || !subgraph.op(node.index).isCustom(npu::kNpuOperatorName)) {
            continue;
        }
        node.rows.clear();
        for (size_t position = 0; position < kNames.size(); ++position) {
            if (const int tensor = subgraph.op(node.index).input(position); tensor != model::kAbsent) {
                node.rows.push_back({kNames[position], formatBytes(subgraph.tensor(tensor).sizeBytes()), tensor});
            }
        }
        node.rows.push_back({{}, say(phrase("NPU operations")) + " ›", -1, diagram.subgraph});
    }
}

layout::Diagram describeNpuOperator(const model::Model& model, int subgraph, int op, const Job& job) {
    const npu::CompiledModel compiled = npu::readCompiled(model);
    const npu::NpuCall* call = compiled.findCall(subgraph, op);
    expect(call != nullptr, "only an ethos-u operator has NPU operations");
    if (!compiled.accelerator) {
        fail("unsupported-npu", phrase("Carina cannot decode the commands of an {0}.", compiled.acceleratorName));
    }
    return Replay(model, compiled, *call).run(job);
}

} // namespace carina::ui
