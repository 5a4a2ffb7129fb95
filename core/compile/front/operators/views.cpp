// Operators that only change how elements are addressed. They cost nothing, unless a reader needs the elements moved.

#include "compile/front/operators/operators.h"

#include <algorithm>

namespace carina::compile::front {
namespace {

std::vector<int64_t> integersByAxis(const Site& site, size_t position, const Array& input) {
    std::vector<int64_t> values = site.integers(position);
    if (countOf(values) != input.rank()) {
        refuse(Rule::Shapes, sizesText(input.sizes()), phrase("{0} dimensions", values.size()));
    }
    return values;
}

struct SliceBound {
    int64_t value = 0;
    bool isOpen = false;
};

// As Python slices: bounds may count from the end, and are clamped.
Array sliceAsPython(const Array& array, int axis, SliceBound begin, SliceBound end, int64_t step, bool endIsLength) {
    const int64_t size = array.size(axis);
    const auto inside = [&](int64_t bound) {
        const int64_t fromStart = bound < 0 ? bound + size : bound;
        return step > 0 ? std::clamp<int64_t>(fromStart, 0, size) : std::clamp<int64_t>(fromStart, -1, size - 1);
    };
    const int64_t first = begin.isOpen ? (step > 0 ? 0 : size - 1) : inside(begin.value);
    const int64_t stop = end.isOpen ? (step > 0 ? size : -1) : inside(end.value + (endIsLength ? first : 0));
    const int64_t distance = step > 0 ? stop - first : first - stop;
    return array.slice(axis, first, step == 0 ? 0 : ceilDiv(std::max<int64_t>(distance, 0), std::abs(step)), step);
}

// The same padding, if the new shape only adds or drops axes of one element.
std::optional<Padded> reshapedPadding(const Padded& source, const Sizes& from, const Sizes& to) {
    Padded result{source.array, Sizes(to.size()), source.value, source.source};
    result.array.axes.assign(to.size(), {});
    size_t next = 0;
    for (size_t axis = 0; axis < from.size(); ++axis) {
        if (from[axis] == 1) {
            continue;
        }
        while (next < to.size() && to[next] == 1) {
            ++next;
        }
        if (next == to.size() || to[next] != from[axis]) {
            return std::nullopt;
        }
        result.array.axes[next] = source.array.axes[axis];
        result.before[next++] = source.before[axis];
    }
    return to.empty() ? std::nullopt : std::optional(result);
}

} // namespace

void lowerReshape(Site& site) {
    const Array input = site.input();
    // A shape that is computed while the model runs need not be the one in the file.
    if (site.has(1) && !site.inputTensor(1).isConstant() && site.inputTensor(1).elementCount() > 0) {
        (void)site.constantTensor(1);
    }
    site.outputRearranges(input);
    if (const Padded* source = site.unpadded(0)) {
        if (auto reshaped = reshapedPadding(*source, input.sizes(), sizesOf(site.outputTensor()))) {
            site.notePadding(std::move(*reshaped));
        }
    }
}

void lowerTranspose(Site& site) {
    const Array input = site.input();
    std::vector<int> order;
    for (const int64_t axis : integersByAxis(site, 1, input)) {
        order.push_back(Site::axisIn(axis, input.rank()));
    }
    site.outputRearranges(input.permuted(order));
}

void lowerReverse(Site& site) {
    Array view = site.input();
    for (const int64_t given : site.integers(1)) {
        const int axis = Site::axisIn(given, view.rank());
        view = view.slice(axis, view.size(axis) - 1, view.size(axis), -1);
    }
    site.outputRearranges(view);
}

void lowerSlice(Site& site) {
    Array view = site.input();
    const std::vector<int64_t> begin = integersByAxis(site, 1, view);
    const std::vector<int64_t> size = integersByAxis(site, 2, view);
    for (int axis = 0; axis < view.rank(); ++axis) {
        view = view.slice(axis, begin[axis], size[axis] < 0 ? view.size(axis) - begin[axis] : size[axis]);
    }
    site.outputIs(view);
}

// New and dropped axes have one element, so the output's shape takes care of them.
void lowerStridedSlice(Site& site) {
    Array view = site.input();
    const std::vector<int64_t> begin = site.integers(1);
    const std::vector<int64_t> end = site.integers(2);
    const std::vector<int64_t> steps = site.integers(3);
    const int count = countOf(begin);
    if (countOf(end) != count || countOf(steps) != count || count > 31) {
        refuse(Rule::Shapes, sizesText(view.sizes()));
    }
    const auto isSet = [&](std::string_view mask, int entry) {
        return (site.op.options.integer(mask) >> entry & 1) != 0;
    };
    int axis = 0;
    for (int entry = 0; entry < count; ++entry) {
        if (isSet("ellipsis_mask", entry)) {
            axis = view.rank();
            for (int later = entry + 1; later < count; ++later) {
                axis -= isSet("new_axis_mask", later) ? 0 : 1;
            }
        } else if (!isSet("new_axis_mask", entry)) {
            const int cut = Site::axisIn(axis++, view.rank());
            const SliceBound first{begin[entry], isSet("begin_mask", entry)};
            view = isSet("shrink_axis_mask", entry)
                       ? sliceAsPython(view, cut, first, {.isOpen = true}, steps[entry], false).slice(cut, 0, 1)
                       : sliceAsPython(view, cut, first, {end[entry], isSet("end_mask", entry)}, steps[entry],
                                       site.op.options.flag("offset"));
        }
    }
    site.outputIs(view);
}

void lowerSplit(Site& site) {
    const bool hasSizes = site.op.code == model::OpCode::SplitV;
    const Array input = site.input(hasSizes ? 0 : 1);
    const int axis = Site::axisIn(site.integers(hasSizes ? 2 : 0).at(0), input.rank());
    if (hasSizes) {
        (void)site.constantTensor(1);
    }
    int64_t first = 0;
    for (size_t part = 0; part < site.op.outputs.size(); ++part) {
        const int64_t size = site.outputTensor(part).dimension(axis);
        site.outputIs(input.slice(axis, first, size), part);
        first += size;
    }
}

void lowerUnpack(Site& site) {
    const Array input = site.input();
    const int axis = Site::axisIn(site.op.options.integer("axis"), input.rank());
    if (site.op.outputs.size() == 1) {
        site.outputRearranges(input.at(axis, 0));
        return;
    }
    for (size_t part = 0; part < site.op.outputs.size(); ++part) {
        site.outputIs(input.at(axis, static_cast<int64_t>(part)), part);
    }
}

void lowerBroadcast(Site& site) {
    const Array input = site.input();
    site.outputIs(input.broadcastTo(site.integers(1)));
}

// Repeats along an axis of one element are a broadcast. Others are copied, when the view is given the output's shape.
void lowerTile(Site& site) {
    Array view = site.input();
    const std::vector<int64_t> repeats = integersByAxis(site, 1, view);
    for (int axis = view.rank() - 1; axis >= 0; --axis) {
        view = view.repeated(axis, repeats[axis]);
    }
    site.outputIs(view);
}

} // namespace carina::compile::front
