#include "container/rules/plan_view.h"

#include "base/arithmetic.h"

#include <algorithm>

namespace carina::container {

PlanView::PlanView(const model::Model& model, const CompiledModel& compiledModel, int subgraphIndex)
    : graph(model.subgraph(subgraphIndex)), compiled(compiledModel), subgraph(subgraphIndex) {
    struct Use {
        std::optional<int> first;
        std::optional<int> last;
        std::optional<int> firstReader;
        bool isScratch = false;
    };
    std::vector<Use> uses(graph.tensors.size() + 1);
    const auto use = [&](int tensor) -> Use& { return uses[static_cast<std::size_t>(tensor - model::kAbsent)]; };
    for (const int tensor : graph.inputs) {
        use(tensor) = {-1, -1};
    }
    for (int index = 0; index < graph.operatorCount(); ++index) {
        for (const int tensor : graph.op(index).inputs) {
            use(tensor).firstReader = use(tensor).firstReader.value_or(index);
            use(tensor).last = index;
        }
        for (const int tensor : graph.op(index).outputs) {
            use(tensor).first = use(tensor).first.value_or(index);
            use(tensor).last = index;
        }
        if (const npu::Call* call = callAt(index)) {
            use(call->regions[npu::kScratchRegion].id).isScratch = true;
            use(call->regions[npu::kFastScratchRegion].id).isScratch = true;
        }
    }
    for (const int tensor : graph.outputs) {
        use(tensor).last = graph.operatorCount();
    }
    for (int tensor = 0; tensor < graph.tensorCount(); ++tensor) {
        const std::optional<npu::ByteRange> place = placeOf(tensor);
        if (const Use& used = use(tensor); place && place->sizeBytes > 0 && used.last && !used.isScratch) {
            tensors_.push_back({tensor, place->address, place->end(), used.first.value_or(-1), *used.last,
                                graph.tensor(tensor).isVariable, used.firstReader.value_or(*used.last)});
        }
    }
}

std::optional<npu::ByteRange> PlanView::placeOf(int tensor) const {
    if (tensor == model::kAbsent || graph.tensor(tensor).isConstant() ||
        compiled.offsetOf(subgraph, tensor) == kUnplanned) {
        return std::nullopt;
    }
    return npu::ByteRange{compiled.offsetOf(subgraph, tensor),
                          std::min(graph.tensor(tensor).sizeBytes(), kLargestTensorBytes)};
}

const PlannedTensor* PlanView::find(int tensor) const {
    const auto found = std::ranges::lower_bound(tensors_, tensor, {}, &PlannedTensor::tensor);
    return found != tensors_.end() && found->tensor == tensor ? &*found : nullptr;
}

} // namespace carina::container
