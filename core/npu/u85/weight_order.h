#pragma once

#include "base/arithmetic.h"
#include "npu/u85/hardware.h"

#include <algorithm>

namespace carina::npu::u85 {

// Some lanes of a stream: the weights of adjacent input channels, for one output channel and one tap.
struct Lanes {
    int stream = 0;
    int output = 0;
    int y = 0;
    int x = 0;
    int input = 0;
    int count = 0; // Those inside the tensor. The others are zero.
};

// The order in which the MAC array takes an operation's weights.
class StreamOrder {
public:
    StreamOrder(const Operation& op, const Hardware& hardware);

    [[nodiscard]] int inputs() const { return inputs_; }
    [[nodiscard]] int lanes() const { return lanes_; }
    [[nodiscard]] int streams() const { return streams_; }
    // Every stream has as many.
    [[nodiscard]] std::size_t weightsPerStream() const;
    // The fast decoder's one stream holds the others, in turns of so many weights.
    [[nodiscard]] std::size_t turnLength() const {
        return static_cast<std::size_t>(microDepth_ * inputStep_ * tapMultiple_ / streams_);
    }

    template <typename Visit>
    void forEach(Visit visit) const {
        const std::vector<Taps> subKernels = listSubKernels();
        const int slices = ceilDiv(inputs_, sliceDepth_);
        for (int output = 0; output < outputs_; output += blockDepth_) {
            // Every other block goes backwards, and so starts with the input that is in the buffer already.
            const bool isBackwards = output / blockDepth_ % 2 == 1;
            for (int slice = 0; slice < slices; ++slice) {
                const int first = (isBackwards ? slices - 1 - slice : slice) * sliceDepth_;
                for (const Taps& taps : subKernels) {
                    for (int input = first; input < std::min(first + sliceDepth_, inputs_); input += inputStep_) {
                        visitStep(output, input, taps, visit);
                    }
                }
            }
        }
    }

private:
    struct Tap {
        int y = -1; // Negative for padding.
        int x = 0;
    };
    using Taps = std::vector<Tap>;

    [[nodiscard]] std::vector<Taps> listSubKernels() const;
    [[nodiscard]] Taps tapsOf(int top, int left, int rows, int columns) const;
    [[nodiscard]] int paddedTaps(int count) const { return ceilDiv(count, tapMultiple_) * (tapMultiple_ + tapGap_); }

    template <typename Visit>
    void visitStep(int firstOutput, int firstInput, const Taps& taps, Visit& visit) const {
        constexpr int kOutputsPerTurn = 4;
        const int end = std::min(firstOutput + blockDepth_, outputs_);
        for (int micro = firstOutput; micro < end; micro += microDepth_) {
            for (const Tap tap : taps) {
                for (int input = firstInput; input < firstInput + inputStep_; input += lanes_) {
                    const int count = tap.y < 0 ? 0 : std::clamp(inputs_ - input, 0, lanes_);
                    for (int own = 0; own < microDepth_; ++own) {
                        visit(Lanes{own / kOutputsPerTurn & (streams_ - 1), micro + own, tap.y, tap.x, input,
                                    micro + own < end ? count : 0});
                    }
                }
            }
        }
    }

    Kernel kernel_; // Its strides are 1 where they do not affect the order.
    int streams_;
    int outputs_;
    int blockDepth_;
    int microDepth_;
    int inputs_ = 1;
    int sliceDepth_ = 1;
    int inputStep_ = 1;
    int lanes_ = 1;
    int tapMultiple_ = 1;
    int tapGap_ = 0; // After each multiple.
};

} // namespace carina::npu::u85
