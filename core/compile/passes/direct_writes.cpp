#include "compile/passes/direct_writes.h"
#include "compile/ir/geometry.h"
#include "compile/lower/choice.h"

#include <algorithm>

namespace carina::compile {
namespace {

struct Uses {
    int reads = 0;
    int writes = 0;
    int writer = kNone;
};

Array arrayOf(const View& view, ElementType type) {
    return {view.buffer,
            view.offset,
            type,
            0,
            {{view.shape.height, view.strideY},
             {view.shape.width, view.strideX},
             {view.shape.depth, view.strideC != 0 ? view.strideC : bytesOf(type)}}};
}

// From the longest stride to the shortest.
std::vector<int> storedOrder(const Array& array) {
    std::vector<int> order{0, 1, 2};
    std::ranges::stable_sort(order, std::greater(), [&](int axis) { return array.axis(axis).strideBytes; });
    return order;
}

// Where the copy puts the elements that `written` holds. Nothing unless strides can say that.
std::optional<View> viewAfter(const Pass& copy, const Array& written, int64_t bufferBytes) {
    const Array from = arrayOf(copy.ifm, written.type);
    const std::vector<int> order = storedOrder(from);
    const auto isWhole = [&](const Array& array) {
        return array.isDense() && array.elementCount() * array.elementBytes() == bufferBytes;
    };
    if (!isWhole(written) || !isWhole(from.permuted(order))) {
        return std::nullopt;
    }
    const std::optional<Array> to = arrayOf(copy.ofm, written.type).permuted(order).reshaped(written.sizes());
    if (!to) {
        return std::nullopt;
    }
    const auto isAdjacent = [&](const Axis& axis) { return axis.size == 1 || axis.strideBytes == to->elementBytes(); };
    // Reversed channels would limit the block.
    if (std::ranges::none_of(to->axes, isAdjacent) || to->axis(2).strideBytes < 0) {
        return std::nullopt;
    }
    const auto stride = [&](int axis) {
        return to->size(axis) > 1 ? to->axis(axis).strideBytes : std::abs(to->axis(axis).strideBytes);
    };
    return View{to->buffer,
                to->offset,
                {static_cast<int>(to->size(0)), static_cast<int>(to->size(1)), static_cast<int>(to->size(2))},
                stride(0),
                stride(1),
                to->hasAdjacentChannels() ? 0 : stride(2)};
}

std::optional<Pass> merged(lowering::PassWriter& writer, const Pass& producer, const Pass& copy) {
    if (elementBytes(producer, Role::Ofm) != elementBytes(copy, Role::Ifm) ||
        npu::isTransfer(producer.arithmetic.kind)) {
        return std::nullopt;
    }
    const std::optional<View> view =
        viewAfter(copy, arrayOf(producer.ofm, producer.arithmetic.ofm.type), writer.buffer(copy.ifm.buffer).sizeBytes);
    if (!view) {
        return std::nullopt;
    }
    Pass pass = producer;
    pass.ofm = *view;
    pass.reordersOutput = view->strideC != 0 || view->strideY < 0 || view->strideX < 0;
    const auto cycles = [&](const Pass& each) {
        return lowering::estimatedCycles(writer, each, [](int) { return false; });
    };
    if ((pass.reordersOutput && !writer.abilities().reordersOutput) ||
        writer.family().settingWithoutPrecedent(wholeOperation(pass)) ||
        cycles(pass) >= cycles(producer) + cycles(copy)) {
        return std::nullopt;
    }
    std::ranges::copy_if(copy.sources, std::back_inserter(pass.sources),
                         [&](int source) { return std::ranges::count(producer.sources, source) == 0; });
    return pass;
}

} // namespace

void writeDirectly(Lowered& lowered, const Options& options) {
    if (!options.optimisations.rewrites) {
        return;
    }
    std::vector<Uses> uses(lowered.buffers.size());
    std::vector<int> parameterUses(lowered.parameters.size());
    for (int step = 0; step < countOf(lowered.steps); ++step) {
        if (const auto* pass = std::get_if<Pass>(&lowered.steps[step].work)) {
            for (const Role role : rolesOf(*pass)) {
                ++(role == Role::Ofm ? uses[pass->ofm.buffer].writes : uses[viewOf(*pass, role).buffer].reads);
            }
            uses[pass->ofm.buffer].writer = step;
            if (pass->parameters != kNone) {
                ++parameterUses[pass->parameters];
            }
        }
    }
    lowering::PassWriter writer(lowered, options);
    std::vector<bool> isDropped(lowered.steps.size());
    for (int step = 0; step < countOf(lowered.steps); ++step) {
        const auto* copy = std::get_if<Pass>(&lowered.steps[step].work);
        if (copy == nullptr || !isCopy(*copy)) {
            continue;
        }
        // A result that others write too would come alive earlier.
        const Uses& from = uses[copy->ifm.buffer];
        Uses& to = uses[copy->ofm.buffer];
        if (from.reads != 1 || from.writes != 1 || to.writes != 1 ||
            lowered.buffers[copy->ifm.buffer].homeOf != kNone || lowered.buffers[copy->ofm.buffer].isState) {
            continue;
        }
        Pass& producer = writer.pass(from.writer);
        // Passes that share weights share their blocks' depth, which a transposition limits.
        const bool sharesWeights = producer.parameters != kNone && parameterUses[producer.parameters] > 1;
        if (std::optional<Pass> pass = sharesWeights ? std::nullopt : merged(writer, producer, *copy)) {
            producer = std::move(*pass);
            to.writer = from.writer;
            isDropped[step] = true;
        }
    }
    std::erase_if(lowered.steps,
                  [&](const Step& step) { return isDropped[static_cast<size_t>(&step - lowered.steps.data())]; });
}

} // namespace carina::compile
