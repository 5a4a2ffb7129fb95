#pragma once

// The pieces in which the NPU works through an operation.

#include "npu/operation.h"

namespace carina::simulate {

// Positions from `begin` up to `end`.
struct Stretch {
    int begin = 0;
    int end = 0;
};

// A part of a feature map.
struct Patch {
    Stretch rows;
    Stretch columns;
    Stretch channels;
};

// The input that is fetched for some output. The second patch is empty unless IFM2 is read.
struct Fetch {
    Patch ifm;
    Patch ifm2;
};

// A job is one block, or for a sum over channels one slice of its input's depth. With `Small`, each piece of a large
// kernel, and each 8 channels of 32-bit input, is a job too.
enum class Jobs { Large, Small };

class Blocks {
public:
    // The operation must outlive it. Fails with "cannot-simulate" if that is too large.
    explicit Blocks(const npu::Operation& operation);

    [[nodiscard]] int count() const { return down_ * across_ * deep_; }
    // They run through the depth first, then across, then down.
    [[nodiscard]] Patch output(int block) const;
    // Where that lies in the stored map.
    [[nodiscard]] Patch stored(int block) const;
    [[nodiscard]] Fetch input(int block) const;
    // Empty past the last job.
    [[nodiscard]] Fetch job(int number, Jobs jobs) const;

private:
    // `terms` says which rows and columns of the kernel, and which input channels.
    [[nodiscard]] Fetch input(int block, const Patch& terms) const;
    [[nodiscard]] Patch allTerms() const;

    const npu::Operation* operation_;
    npu::Shape3 ifmShape_;
    int down_;
    int across_;
    int deep_;
};

} // namespace carina::simulate
