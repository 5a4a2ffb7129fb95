#include "quantize/symptoms.h"
#include "kernels/layer_inputs.h"

#include <algorithm>
#include <cmath>

namespace carina::quantize {

Symptoms::Symptoms(const model::Tensor& tensor, const Reals& wanted, const Reals& found) {
    if (!tensor.isQuantized()) {
        return;
    }
    const RealRange range = samples::rangeOf(tensor);
    const float step = tensor.quantization.scaleAt();
    channels_.resize(tensor.dimension(-1));
    parts_.resize(kParts);
    count_ = static_cast<double>(wanted.size());
    for (size_t index = 0; index < wanted.size(); ++index) {
        const float inside = std::fmin(std::fmax(wanted[index], range.min), range.max);
        const double clipped = (wanted[index] - inside) / step;
        const double error = (found[index] - wanted[index]) / step;
        saturated_ += std::abs(clipped) > 1 ? 1 : 0;
        clippedSquares_ += clipped * clipped;
        squares_ += error * error;
        ++parts_[std::clamp(static_cast<int>((inside - range.min) / range.span() * kParts), 0, kParts - 1)];
        if (std::min(inside, found[index]) > range.min + step / 2 &&
            std::max(inside, found[index]) < range.max - step / 2) {
            Channel& channel = channels_[index % channels_.size()];
            channel = {channel.count + 1, channel.errorSum + error};
            insideSquares_ += error * error;
        }
    }
}

void Symptoms::add(const Symptoms& other) {
    count_ += other.count_;
    saturated_ += other.saturated_;
    clippedSquares_ += other.clippedSquares_;
    insideSquares_ += other.insideSquares_;
    squares_ += other.squares_;
    parts_.resize(other.parts_.size());
    std::ranges::transform(parts_, other.parts_, parts_.begin(), std::plus());
    channels_.resize(other.channels_.size());
    std::ranges::transform(channels_, other.channels_, channels_.begin(),
                           [](Channel a, Channel b) { return Channel{a.count + b.count, a.errorSum + b.errorSum}; });
}

// By all values but the rarest at each end.
int Symptoms::partsInUse() const {
    const auto unused = [&](auto part) {
        int parts = 0;
        for (double below = *part; below < count_ / 2000; below += *++part) {
            ++parts;
        }
        return parts;
    };
    return kParts - unused(parts_.begin()) - unused(parts_.rbegin());
}

Text Symptoms::cause(const model::Operator& op) const {
    constexpr double kRoundingSquare = 1.0 / 12;
    constexpr double kFarOverRounding = 12;
    constexpr int kFewParts = 32;
    if (count_ == 0 || squares_ == 0) {
        return {};
    }
    const bool isOverRounding = squares_ > kFarOverRounding * kRoundingSquare * count_;
    if (isOverRounding && clippedSquares_ > squares_ / 2) {
        return phrase("Its range is too narrow, and cuts values off.");
    }
    if (isOverRounding && kernels::isLayer(op.code)) {
        double offsetSquares = 0;
        std::ranges::for_each(channels_, [&](Channel channel) {
            offsetSquares += channel.count > 0 ? channel.errorSum * channel.errorSum / channel.count : 0;
        });
        return offsetSquares > 0.9 * insideSquares_
                   ? phrase("Its channels are off by a constant, as with a wrong bias.")
                   : phrase("Its error comes from its weights, and not from its output's steps.");
    }
    if (partsInUse() <= kFewParts && !isOverRounding && op.code != model::OpCode::Softmax &&
        op.code != model::OpCode::Logistic) {
        return phrase("Nearly all its values lie in {0}% of its range, as when an outlier has set that.",
                      std::max(1, partsInUse() * 100 / kParts));
    }
    return {};
}

} // namespace carina::quantize
