#pragma once

#include "base/text.h"
#include "quantize/runner.h"

namespace carina::quantize {

// What an operator's own error looks like, over many samples.
class Symptoms {
public:
    Symptoms() = default;
    // Real values of an integer tensor.
    Symptoms(const model::Tensor& tensor, const Reals& wanted, const Reals& found);
    void add(const Symptoms& other);

    [[nodiscard]] double saturatedShare() const { return count_ > 0 ? saturated_ / count_ : 0; }
    // Empty where nothing shows.
    [[nodiscard]] Text cause(const model::Operator& op) const;

private:
    // Of the values that are inside the range, in steps.
    struct Channel {
        double count = 0;
        double errorSum = 0;
    };
    static constexpr int kParts = 256;

    [[nodiscard]] int partsInUse() const;

    double count_ = 0;
    double saturated_ = 0;
    double clippedSquares_ = 0;
    double insideSquares_ = 0;
    double squares_ = 0;
    std::vector<Channel> channels_;
    std::vector<double> parts_; // how many values lie in each part of the range
};

} // namespace carina::quantize
