// Operators that move or pick values, and change none.

#include "compile/front/operators/operators.h"
#include "compile/front/tosa/statements.h"

namespace carina::compile::front::tosa {
namespace {

using model::OpCode;

Array viewOf(const model::Operator& op, const Array& input, const Numbers& numbers, const Sizes& sizes) {
    Array view = input;
    switch (tosaOf(op.code)) {
    case Tosa::Transpose: {
        const std::span<const int64_t> order = op.options.integers("perms");
        return input.permuted({order.begin(), order.end()});
    }
    case Tosa::Reverse: {
        const int axis = op.options.int32("axis");
        return input.slice(axis, input.size(axis) - 1, input.size(axis), -1);
    }
    case Tosa::Slice:
        for (int axis = 0; axis < input.rank(); ++axis) {
            view = view.slice(axis, numbers[axis], sizes[axis]);
        }
        return view;
    default:
        for (int axis = input.rank() - 1; axis >= 0; --axis) {
            view = view.repeated(axis, numbers[axis]);
        }
        return view;
    }
}

void pad(Site& site, const Numbers& amounts, int64_t value) {
    const Array input = site.input();
    Sizes before;
    for (size_t i = 0; i < amounts.size(); i += 2) {
        before.push_back(amounts[i]);
    }
    site.emit(Pad{site.output(), input, before, value});
    if (input.rank() > 0) {
        site.notePadding({input, before, value, site.source});
    }
}

// Each row is written once: by the update that names it, or else from the input.
void scatterByConstants(Site& site, const Array& output, const Array& input, const Array& updates,
                        std::span<const int64_t> indices) {
    Numbers updateOf(static_cast<size_t>(output.size(0)), kNone);
    for (int update = 0; update < countOf(indices); ++update) {
        // Indices that were folded into a constant escaped the check of the file.
        if (indices[update] < 0 || indices[update] >= output.size(0)) {
            refuse(Rule::Shapes, sizesText(output.sizes()));
        }
        updateOf[indices[update]] = update;
    }
    for (int64_t first = 0, end = 0; first < output.size(0); first = end) {
        const bool isKept = updateOf[first] == kNone;
        for (; end < output.size(0) && (updateOf[end] == kNone) == isKept; ++end) {
        }
        const Array rows = output.slice(0, first, end - first);
        isKept ? site.emit(Copy{rows, input.slice(0, first, end - first)})
               : site.emit(Gather{rows, updates, 0, {updateOf.begin() + first, updateOf.begin() + end}});
    }
}

void moveRows(Site& site, const Numbers& constants) {
    const bool scatters = site.has(2);
    const Array input = site.input();
    const Array output = site.output();
    const int64_t count = site.inputTensor(1).dimension(1);
    for (int64_t batch = 0; batch < output.size(0); ++batch) {
        const Array to = output.at(0, batch);
        const Array from = input.at(0, batch);
        if (!constants.empty()) {
            const auto indices = std::span(constants).subspan(batch * count, count);
            scatters ? scatterByConstants(site, to, from, site.input(2).at(0, batch), indices)
                     : (void)site.emit(Gather{to, from, 0, {indices.begin(), indices.end()}});
        } else if (scatters) {
            site.emit(Copy{to, from});
            site.emit(IndexedCopy{to, site.input(2).at(0, batch), site.indices(1).at(0, batch), true});
        } else {
            site.emit(IndexedCopy{to, from, site.indices(1).at(0, batch)});
        }
    }
    // A transfer cannot look its results up.
    site.sealOutput();
}

} // namespace

Statement stateMovement(const Graph& graph, int tensor) {
    const model::Operator op = graph.producerOf(tensor);
    const int source = graph.sourceOf(tensor);
    const int input = op.inputs.front();
    const Tosa kind = tosaOf(op.code);
    const Numbers numbers = op.inputs.size() > 1 && kind != Tosa::Concat ? graph.numbersOf(op.inputs[1]) : Numbers();
    switch (kind) {
    case Tosa::Reshape: return {likenessOf(OpCode::Reshape, {input}), lowerReshape, source};
    case Tosa::Concat:
        return {likenessOf(OpCode::Concatenation, op.inputs, {{"axis", op.options.integer("axis")}}), lowerJoin,
                source};
    case Tosa::Identity:
        return {likenessOf(OpCode::Add, {input}), [](Site& site) { site.emit(Copy{site.output(), site.input()}); },
                source};
    case Tosa::Pad:
        return {likenessOf(OpCode::Pad, {input}),
                [numbers, value = graph.numbersOf(op.inputs[2]).at(0)](Site& site) { pad(site, numbers, value); },
                source};
    case Tosa::Gather:
    case Tosa::Scatter:
        return {likenessOf(OpCode::Gather, op.inputs), [numbers](Site& site) { moveRows(site, numbers); }, source};
    default: break;
    }
    const auto lower = [op, numbers, keepsAll = kind == Tosa::Transpose || kind == Tosa::Reverse](Site& site) {
        const Array view = viewOf(op, site.input(), numbers, sizesOf(site.outputTensor()));
        keepsAll ? site.outputRearranges(view) : site.outputIs(view);
    };
    // Another compiler can hide a transposition in the operator before it, but must copy an input whole.
    const bool copiesInput = kind == Tosa::Transpose && graph.kindOf(input) == Tosa::None &&
                             op.options.integers("perms").back() + 1 != graph.at(input).rank();
    return {likenessOf(copiesInput ? OpCode::Custom : OpCode::Slice, {input}), lower, source};
}

Statement stateReduction(const Graph& graph, int tensor) {
    const model::Operator op = graph.producerOf(tensor);
    const auto lower = [kind = tosaOf(op.code), axis = op.options.int32("axis")](Site& site) {
        const Array input = site.input();
        std::vector<bool> isReduced(static_cast<size_t>(input.rank()));
        isReduced[axis] = true;
        if (kind == Tosa::ArgMax) {
            site.emit(ExtremeIndex{site.output(), input, axis});
        } else if (kind == Tosa::ReduceSum) {
            site.emit(Sum{site.output(), input, isReduced});
        } else {
            site.outputIs(site.emit(Extremum{input, isReduced, kind == Tosa::ReduceMax || kind == Tosa::ReduceAny}));
        }
    };
    return {likenessOf(OpCode::Sum, {op.inputs.front()}), lower, graph.sourceOf(tensor)};
}

} // namespace carina::compile::front::tosa
