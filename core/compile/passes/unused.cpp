#include "compile/passes/unused.h"

namespace carina::compile {
namespace {

// Keeps the marked items. `numbers` holds kNone for the others, and gets the new index of those that stay.
template <typename Item>
void compact(std::vector<Item>& items, std::vector<int>& numbers) {
    size_t kept = 0;
    for (size_t i = 0; i < items.size(); ++i) {
        if (numbers[i] == kNone) {
            continue;
        }
        if (kept != i) {
            items[kept] = std::move(items[i]);
        }
        numbers[i] = static_cast<int>(kept++);
    }
    items.resize(kept);
}

} // namespace

void removeUnused(Lowered& lowered) {
    std::vector<int> buffers(lowered.buffers.size(), kNone);
    std::vector<int> parameters(lowered.parameters.size(), kNone);
    std::vector<int> tables(lowered.tables.size(), kNone);
    std::vector<int> steps(lowered.steps.size(), kNone);
    const auto forEachUse = [&](Pass& pass, const auto& visit) {
        visit(buffers, pass.ifm.buffer);
        visit(buffers, pass.ifm2.buffer);
        visit(buffers, pass.ofm.buffer);
        visit(parameters, pass.parameters);
        visit(tables, pass.table);
    };
    const auto mark = [](std::vector<int>& numbers, int index) {
        if (index != kNone) {
            numbers[index] = 0;
        }
    };
    const auto renumber = [](const std::vector<int>& numbers, int& index) {
        index = index == kNone ? kNone : numbers[index];
    };

    for (size_t i = 0; i < buffers.size(); ++i) {
        buffers[i] = lowered.buffers[i].homeOf == kNone ? kNone : 0;
    }
    for (size_t i = steps.size(); i-- > 0;) {
        Pass* pass = std::get_if<Pass>(&lowered.steps[i].work);
        steps[i] = pass == nullptr ? 0 : buffers[pass->ofm.buffer];
        if (pass != nullptr && steps[i] != kNone) {
            forEachUse(*pass, mark);
        }
    }
    compact(lowered.steps, steps);
    compact(lowered.buffers, buffers);
    compact(lowered.parameters, parameters);
    compact(lowered.tables, tables);
    for (Edges& edges : lowered.edges) {
        for (std::vector<int>* list : {&edges.inputs, &edges.outputs}) {
            std::ranges::for_each(*list, [&](int& buffer) { renumber(buffers, buffer); });
        }
    }
    for (Step& step : lowered.steps) {
        if (Pass* pass = std::get_if<Pass>(&step.work)) {
            forEachUse(*pass, renumber);
            continue;
        }
        auto& op = std::get<CpuOperator>(step.work);
        for (std::vector<CpuOperand>* list : {&op.inputs, &op.outputs}) {
            std::ranges::for_each(*list, [&](CpuOperand& operand) { renumber(buffers, operand.buffer); });
        }
    }
}

} // namespace carina::compile
