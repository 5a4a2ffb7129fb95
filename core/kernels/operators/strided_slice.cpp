#include "kernels/operators/strided_slice.h"

namespace carina::kernels {
namespace {

// One position of the lists and masks.
struct Entry {
    const model::Options& options;
    size_t number;
    int64_t begin;
    int64_t end;
    int64_t step;

    [[nodiscard]] bool has(const char* mask) const { return (options.integer(mask) >> number & 1) != 0; }

    [[nodiscard]] StridedSlice::Steps along(int64_t size) const {
        requireShapes(step != 0);
        const IntegerRange reach = step > 0 ? IntegerRange{0, size} : IntegerRange{-1, size - 1};
        const auto resolved = [&](int64_t index) { return clampTo(index < 0 ? index + size : index, reach); };
        const int64_t first = has("begin_mask") ? (step > 0 ? 0 : size - 1) : resolved(begin);
        if (has("shrink_axis_mask")) {
            requireShapes(first >= 0 && first < size);
            return {first, 1};
        }
        const int64_t stop =
            has("end_mask") ? (step > 0 ? size : -1) : resolved(end + (options.flag("offset") ? first : 0));
        return {first, std::max<int64_t>((stop - first + step - (step > 0 ? 1 : -1)) / step, 0), step};
    }
};

} // namespace

StridedSlice readStridedSlice(const Call& call) {
    const model::Shape& shape = call.shape();
    const Integers begins = call.integers(1);
    requireShapes(begins.size() < 32);
    const Integers ends = call.indices(2, begins.size());
    const Integers steps = call.indices(3, begins.size());
    std::vector<Entry> entries;
    for (size_t i = 0; i < begins.size(); ++i) {
        entries.push_back({call.op.options, i, clampTo(begins[i], {INT32_MIN, INT32_MAX}), ends[i], steps[i]});
    }
    const auto slicing = std::ranges::count_if(
        entries, [](const Entry& entry) { return !entry.has("ellipsis_mask") && !entry.has("new_axis_mask"); });
    requireShapes(slicing <= std::ssize(shape));

    StridedSlice slice;
    // The axes that no entry names are taken whole, at the first ellipsis or else at the end.
    ptrdiff_t unnamed = std::ssize(shape) - slicing;
    const auto takeUnnamed = [&] {
        for (; unnamed > 0; --unnamed) {
            slice.shape.push_back(shape[slice.axes.size()]);
            slice.axes.push_back({0, slice.shape.back()});
        }
    };
    for (const Entry& entry : entries) {
        if (entry.has("ellipsis_mask")) {
            takeUnnamed();
        } else if (entry.has("new_axis_mask")) {
            slice.shape.push_back(1);
        } else {
            slice.axes.push_back(entry.along(shape[slice.axes.size()]));
            if (!entry.has("shrink_axis_mask")) {
                slice.shape.push_back(static_cast<int32_t>(slice.axes.back().count));
            }
        }
    }
    takeUnnamed();
    return slice;
}

} // namespace carina::kernels
