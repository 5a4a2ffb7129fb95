#pragma once

// What integer and float layers share: which inputs meet which weights.

#include "kernels/layer_inputs.h"
#include "kernels/operators/call.h"

namespace carina::kernels {

// For each output position and tap along one axis, the input position that it reads, or -1.
struct Taps {
    int64_t count = 1;
    Integers positions;

    [[nodiscard]] int64_t at(int64_t output, int64_t tap) const {
        return positions[static_cast<size_t>(output * count + tap)];
    }
};

// Axis 1 is the height, and 2 the width.
Taps tapsAlong(const Call& call, int axis);

// An input image, and the part of it under each output pixel's window.
template <typename Value>
class Patches {
public:
    Patches(const Call& call, std::vector<Value> values)
        : shape_(call.input(dataPosition(call.op)).shape), rows_(tapsAlong(call, 1)), columns_(tapsAlong(call, 2)),
          values_(std::move(values)) {
        requireShapes(shape_.size() == 4 && call.input(1).rank() == 4 && call.output().rank() == 4);
        requireShapes(shape_[0] == call.output().shape[0]);
        outputHeight_ = call.output().shape[1];
    }

    [[nodiscard]] int64_t tapCount() const { return rows_.count * columns_.count; }

    // The channels of the pixel under a tap, or null for padding. Rows count on through the batch.
    [[nodiscard]] const Value* pixel(int64_t outputRow, int64_t outputColumn, int64_t tap) const {
        const int64_t y = rows_.at(outputRow % outputHeight_, tap / columns_.count);
        const int64_t x = columns_.at(outputColumn, tap % columns_.count);
        const int64_t batch = outputRow / outputHeight_;
        return y < 0 || x < 0 ? nullptr : values_.data() + ((batch * shape_[1] + y) * shape_[2] + x) * shape_[3];
    }

    // Lays `depth` channels from `first` on of every tap end to end, with zeros for padding.
    void gather(int64_t outputRow, int64_t outputColumn, int64_t first, int64_t depth, Value* patch) const {
        for (int64_t tap = 0; tap < tapCount(); ++tap, patch += depth) {
            if (const Value* found = pixel(outputRow, outputColumn, tap)) {
                std::copy_n(found + first, depth, patch);
            } else {
                std::fill_n(patch, depth, Value{0});
            }
        }
    }

private:
    model::Shape shape_;
    Taps rows_;
    Taps columns_;
    std::vector<Value> values_;
    int64_t outputHeight_ = 1;
};

// An operand of BATCH_MATMUL, stretched to the output's batches, with the summed axis last.
Bytes matricesOf(const Call& call, size_t position);

struct ProductSizes {
    int64_t rows = 0;
    int64_t depth = 0;
    int columns = 0;
};
ProductSizes productSizes(const Call& call);

} // namespace carina::kernels
