#pragma once

#include "container/rules/byte_set.h"
#include "container/rules/plan_view.h"

namespace carina::container {

// What the streams of a subgraph have put into the bytes of their output tensors.
//
// Several streams may fill one tensor, a part each, and may use the rest of it for temporary data meanwhile. A part is
// told from temporary data by this: its stream has not read it, or lists the tensor as an output.
class OutputCoverage {
public:
    explicit OutputCoverage(const PlanView& plan);

    void write(const npu::Grid& grid);
    void read(const npu::Grid& grid);
    void endStream();
    // What the stream that has just ended wrote there is a part. Returns whether the parts cover all of it.
    bool keepAsOutput(std::int64_t begin, std::int64_t end);
    // The tensor that lay there is dead.
    void forget(std::int64_t begin, std::int64_t end) { parts_.remove(begin, end); }

    // Whether the grid meets a part from an earlier stream, between `begin` and `end`.
    [[nodiscard]] bool holdsData(const npu::Grid& grid, std::int64_t begin, std::int64_t end) const;
    [[nodiscard]] std::int64_t unwrittenBytes(std::int64_t begin, std::int64_t end) const {
        return end - begin - everWritten_.countIn(begin, end);
    }

private:
    struct Stretch {
        std::int64_t begin = 0;
        std::int64_t end = 0;
    };

    void record(const npu::Grid& grid, ByteSet& set) const;

    std::vector<Stretch> stretches_; // Accesses outside them are not worth recording.
    int streams_ = 0;
    ByteSet everWritten_;
    ByteSet parts_;
    ByteSet writing_; // By the stream that is being checked.
    ByteSet reading_;
    ByteSet lastWritten_; // By the one before it.
};

} // namespace carina::container
