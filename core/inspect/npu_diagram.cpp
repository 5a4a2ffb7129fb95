// A compiler cuts a layer into stripes and slices, and fetches weights for each, so a stream has many more steps than
// its network has layers. To make it readable, steps are folded back into *layers*: operations that compute the same
// from the same earlier layers, with the transfers that fetch their constants.

#include "inspect/npu_diagram.h"

#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "container/container.h"
#include "inspect/flow.h"

#include <fmt/format.h>

#include <map>

namespace carina::inspect {
namespace {

using layout::Node;
using model::Category;

constexpr int kMostSiblingsCompared = 64;

std::string shapeText(npu::Shape3 shape) {
    return fmt::format("{}×{}×{}", shape.height, shape.width, shape.depth);
}

bool belongTogether(const npu::Operation& one, const npu::Operation& other) {
    npu::Arithmetic arithmetic = one.arithmetic;
    arithmetic.activation.tableSlot = other.arithmetic.activation.tableSlot;
    arithmetic.resize.y = other.arithmetic.resize.y;
    return arithmetic == other.arithmetic && one.ofmShape.width == other.ofmShape.width &&
           one.ofm.layout == other.ofm.layout && one.ofm.strideY == other.ofm.strideY;
}

// What all stripes and slices of a layer have in common.
Node arithmeticNode(const npu::Arithmetic& arithmetic) {
    const npu::Kernel& kernel = arithmetic.kernel;
    Node node{Node::Kind::Step, npu::hasWeights(arithmetic.kind)  ? Category::Layer
                                : npu::isPooling(arithmetic.kind) ? Category::Pool
                                                                  : Category::Elementwise};
    node.title = npu::nameOf(arithmetic.kind);
    if (!npu::isElementwise(arithmetic.kind) && arithmetic.kind != npu::OpKind::Resize) {
        node.rows.push_back({"kernel", fmt::format("{}×{}", kernel.height, kernel.width)});
    }
    if (kernel.strideY > 1 || kernel.strideX > 1) {
        node.rows.push_back({"stride", fmt::format("{}×{}", kernel.strideY, kernel.strideX)});
    }
    if (arithmetic.second.scalar) {
        node.rows.push_back({"scalar", fmt::format("= {}", *arithmetic.second.scalar)});
    }
    constexpr std::array kCurves{"", "TANH", "SIGMOID", "TABLE", "TANH", "SIGMOID"};
    node.strip = kCurves.at(static_cast<size_t>(arithmetic.activation.function));
    return node;
}

class Folder {
public:
    Folder(const model::Subgraph& subgraph, const npu::Stream& stream, std::vector<FlowItem> items, const Wording& say)
        : say_(say), subgraph_(subgraph), stream_(stream), items_(std::move(items)), leaders_(items_.size()),
          members_(items_.size()) {
        findLayers();
    }

    NpuDiagram describe(const std::set<int>& opened) {
        NpuDiagram result{{}, {std::vector(stream_.size(), -1), std::vector(stream_.size(), -1)}};
        std::vector<layout::WireLabel> results;
        std::vector<int> nodeOf(items_.size());
        const auto isOpened = [&](int leader) { return isStep(leader) && opened.contains(items_[leader].index); };
        for (int item = 0; item < countOf(items_); ++item) {
            if (leaders_[item] == item || isOpened(leaders_[item])) {
                const bool isLayer = members_[item].size() > 1 && !isOpened(item);
                nodeOf[item] = countOf(result.diagram.nodes);
                auto [node, label] = isLayer ? describeLayer(item) : describeItem(item);
                result.diagram.nodes.push_back(std::move(node));
                results.push_back(std::move(label));
            }
        }
        std::vector<std::set<int>> readers(results.size());
        for (int item = 0; item < countOf(items_); ++item) {
            const int node = nodeOf[item] = nodeOf[isOpened(leaders_[item]) ? item : leaders_[item]];
            for (const int source : items_[item].sources) {
                readers[nodeOf[source]].insert(node);
            }
            if (isStep(item)) {
                result.steps.nodes[items_[item].index] = node;
                result.steps.layers[items_[item].index] = items_[leaders_[item]].index;
            }
        }
        for (int node = 0; node < countOf(readers); ++node) {
            readers[node].erase(node);
            if (!readers[node].empty()) {
                result.diagram.wires.push_back({node, {readers[node].begin(), readers[node].end()}});
                result.diagram.labels.push_back(std::move(results[node]));
            }
        }
        return result;
    }

private:
    [[nodiscard]] bool isStep(int item) const { return items_[item].kind == FlowItem::Kind::Step; }
    [[nodiscard]] const npu::Operation* operationOf(int item) const {
        return isStep(item) ? std::get_if<npu::Operation>(&stream_[items_[item].index]) : nullptr;
    }
    [[nodiscard]] bool fetchesConstants(int item) const {
        return isStep(item) && operationOf(item) == nullptr && items_[item].sources.empty();
    }

    // A layer goes by its leader, which is its first operation.
    void findLayers() {
        std::map<std::set<int>, std::vector<int>> leadersBySources;
        for (int item = 0; item < countOf(items_); ++item) {
            leaders_[item] = item;
            const npu::Operation* operation = operationOf(item);
            if (operation == nullptr) {
                continue;
            }
            std::set<int> sources;
            for (const int source : items_[item].sources) {
                if (!fetchesConstants(source)) {
                    sources.insert(leaders_[source]);
                }
            }
            std::vector<int>& siblings = leadersBySources[sources];
            const auto leader =
                std::find_if(siblings.end() - std::min(countOf(siblings), kMostSiblingsCompared), siblings.end(),
                             [&](int other) { return belongTogether(*operation, *operationOf(other)); });
            if (leader == siblings.end()) {
                siblings.push_back(item);
            } else {
                leaders_[item] = *leader;
            }
            adoptFetches(item);
        }
        for (int item = 0; item < countOf(items_); ++item) {
            members_[leaders_[item]].push_back(item);
        }
    }

    // A table may serve later layers too, but a wire to them would pass for data.
    void adoptFetches(int item) {
        std::erase_if(items_[item].sources, [&](int source) {
            if (fetchesConstants(source) && leaders_[source] == source) {
                leaders_[source] = leaders_[item];
            }
            return fetchesConstants(source) && leaders_[source] != leaders_[item];
        });
    }

    [[nodiscard]] std::pair<Node, layout::WireLabel> describeItem(int item) const {
        const int index = items_[item].index;
        if (!isStep(item)) {
            const bool isInput = items_[item].kind == FlowItem::Kind::Input;
            return {layout::describeTerminal(subgraph_, index, isInput ? Node::Kind::Input : Node::Kind::Output),
                    {index, layout::withTimesSigns(model::shapeText(subgraph_.tensor(index)))}};
        }
        const npu::Operation* operation = operationOf(item);
        Node node = operation != nullptr
                        ? arithmeticNode(operation->arithmetic)
                        : Node{.kind = Node::Kind::Step, .category = Category::Transform, .title = "DMA"};
        node.index = index;
        node.note = "#" + std::to_string(index);
        if (operation == nullptr) {
            return {node, {-1, formatBytes(std::get<npu::Dma>(stream_[index]).totalBytes()).english()}};
        }
        node.rows.push_back({"block", shapeText(operation->block.shape)});
        if (npu::hasWeights(operation->arithmetic.kind)) {
            node.rows.push_back({"weights", formatBytes(operation->weights.sizeBytes()).english()});
            node.rows.push_back({"MACs", formatCount(operation->macs()).english()});
        }
        return {node, {-1, shapeText(operation->ofmShape)}};
    }

    [[nodiscard]] std::pair<Node, layout::WireLabel> describeLayer(int leader) const {
        const npu::Operation& first = *operationOf(leader);
        int operations = 0;
        int64_t macs = 0;
        int64_t writtenBytes = 0;
        int64_t fetchedBytes = 0;
        const auto add = [](int64_t& sum, int64_t amount) { sum = checkedAdd(sum, amount).value_or(INT64_MAX); };
        for (const int member : members_[leader]) {
            if (const npu::Operation* operation = operationOf(member)) {
                ++operations;
                add(macs, operation->macs());
                add(writtenBytes, operation->ofmShape.elements() * bytesOf(first.arithmetic.ofm.type));
            } else {
                add(fetchedBytes, std::get<npu::Dma>(stream_[items_[member].index]).totalBytes());
            }
        }
        Node node = arithmeticNode(first.arithmetic);
        node.index = items_[leader].index;
        node.note = "#" + std::to_string(node.index);
        node.isFolded = true;
        if (operations > 1) {
            node.rows.push_back({say_(phrase("operations")), std::to_string(operations)});
        }
        if (fetchedBytes > 0) {
            node.rows.push_back({"DMA", formatBytes(fetchedBytes).english()});
        }
        if (macs > 0) {
            node.rows.push_back({"MACs", formatCount(macs).english()});
        }
        return {node, {-1, operations > 1 ? formatBytes(writtenBytes).english() : shapeText(first.ofmShape)}};
    }

    const Wording& say_;
    const model::Subgraph& subgraph_;
    const npu::Stream& stream_;
    std::vector<FlowItem> items_;
    std::vector<int> leaders_;              // by item
    std::vector<std::vector<int>> members_; // by leader
};

} // namespace

void markNpuOperators(layout::Diagram& diagram, const model::Model& model, const Wording& say) {
    constexpr std::array<const char*, container::kFixedInputs> kNames{"commands", "constants", "scratch",
                                                                      "fast scratch"};
    const model::Subgraph& subgraph = model.subgraph(diagram.subgraph);
    for (Node& node : diagram.nodes) {
        if (node.kind != Node::Kind::Operator || !subgraph.op(node.index).callsNpu()) {
            continue;
        }
        node.rows.clear();
        for (size_t position = 0; position < kNames.size(); ++position) {
            if (const int tensor = subgraph.op(node.index).input(position); tensor != model::kAbsent) {
                node.rows.push_back(
                    {kNames[position], formatBytes(subgraph.tensor(tensor).sizeBytes()).english(), tensor});
            }
        }
        node.rows.push_back({{}, say(phrase("NPU operations")) + " ›", -1, diagram.subgraph});
    }
}

NpuDiagram describeNpuOperator(const model::Model& model, int subgraph, int op, const std::set<int>& opened,
                               const Wording& say, const Job& job) {
    const container::CompiledModel compiled = container::readCompiled(model);
    const npu::Call* call = compiled.findCall(subgraph, op);
    expect(call != nullptr, "only an ethos-u operator has NPU operations");
    if (!compiled.accelerator) {
        fail("unsupported-npu", phrase("Carina cannot decode the commands of an {0}.", compiled.acceleratorName));
    }
    NpuDiagram result =
        Folder(model.subgraph(subgraph), call->decoded.stream, traceFlow(*call, *compiled.accelerator, job), say)
            .describe(opened);
    result.diagram.subgraph = subgraph;
    return result;
}

} // namespace carina::inspect
