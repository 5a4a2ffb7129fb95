#pragma once

// A model as the scheduler gets it: buffers of bytes, and steps that read and write them. A step is a CPU operator or
// a *pass*, which is one NPU operation over whole feature maps, with no address, block or stripe yet.
//
// Running the steps in order, each buffer in memory of its own, must give the model's results. The scheduler keeps
// that meaning while it cuts passes into stripes of rows, interleaves them, rolls buffers, changes their layout and
// frees their rows. It can do the most when a buffer's views all agree on its rows (the same `strideY`), and when the
// long axis of a pass is its height.

#include "compile/primitive/builder.h"
#include "npu/weights.h"

#include <string>
#include <variant>
#include <vector>

namespace carina::compile {

// A feature map within a buffer: element (y, x, c) is at `offset + y * strideY + x * strideX + c * element size`.
// Slices, joins, reshapes and transposes are views. Strides are bytes, and may be zero or negative.
struct View {
    int buffer = kNone;
    int64_t offset = 0;
    npu::Shape3 shape; // as stored: before upscaling and padding, and 1 where IFM2 is broadcast
    int64_t strideY = 0;
    int64_t strideX = 0;
    int64_t strideC = 0; // only where the channels are not adjacent, which needs `Pass::reordersOutput`

    bool operator==(const View&) const = default;
};

struct Pass {
    npu::Arithmetic arithmetic; // all but the table slot
    View ifm;
    View ifm2; // only if arithmetic.readsIfm2()
    View ofm;  // may share bytes with an input only element for element, in an elementwise or 1x1 pooling pass
    // In upscaled positions. What the last windows overhang `ifm.shape` is the bottom and right padding.
    int padTop = 0;
    int padLeft = 0;
    bool reordersOutput = false; // the NPU transposes or reverses as it writes, to follow the strides of `ofm`
    int parameters = kNone;      // into Lowered::parameters
    int table = kNone;           // into Lowered::tables
    std::vector<int> sources;    // the source model's operators that it computes; its cycles go to the first
};

struct Step {
    int subgraph = 0;
    std::variant<Pass, CpuOperator> work;
};

struct Lowered {
    std::vector<Buffer> buffers;
    std::vector<Edges> edges; // by subgraph
    // Subgraph by subgraph. Each run of passes becomes one call of the NPU.
    std::vector<Step> steps;
    std::vector<Parameters> parameters;       // passes that name the same share one encoded copy
    std::vector<std::vector<uint8_t>> tables; // as they are loaded into SHRAM, each distinct
};

// One line for each step.
std::string dump(const Lowered& lowered);

} // namespace carina::compile
