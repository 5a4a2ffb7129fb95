#pragma once

// A model as the scheduler gets it: buffers of bytes, and steps that read and write them. A step is a CPU operator or
// a *pass*, which is one NPU operation over whole feature maps, with no address, block or stripe yet.
//
// Running the steps in order, each buffer in memory of its own, must give the model's results. The scheduler keeps
// that meaning while it cuts passes into stripes of rows, interleaves them, rolls buffers, changes their layout and
// frees their rows. It can do the most when a buffer's views all agree on its rows (the same `strideY`), and when the
// long axis of a pass is its height.

#include "base/job.h"
#include "compile/layerwise_arena.h"
#include "compile/options.h"
#include "compile/placement.h"
#include "model/graph.h"
#include "npu/weights.h"

#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace carina::compile {

constexpr int kNone = -1;

struct Buffer {
    int64_t sizeBytes = 0;
    model::Bytes constant; // not empty: it lies in flash and is never written
    bool isState = false;  // it holds a variable tensor, and keeps its bytes between inferences
    Location origin;       // the tensor of the source model that it holds, or else the operator whose temporary it is
};

// A feature map within a buffer: element (y, x, c) is at `offset + y * strideY + x * strideX + c * element size`.
// Slices, joins, reshapes and transposes are views. Strides are bytes, and may be zero or negative.
struct View {
    int buffer = kNone;
    int64_t offset = 0;
    npu::Shape3 shape; // as stored: before upscaling and padding, and 1 where IFM2 is broadcast
    int64_t strideY = 0;
    int64_t strideX = 0;

    bool operator==(const View&) const = default;
};

// Passes that name the same Parameters share one encoded copy.
struct Parameters {
    npu::WeightView weights;
    std::vector<npu::ScaleRecord> records; // one for each output channel
    std::shared_ptr<const void> owner;     // keeps the weights alive, unless they lie in Lowered::model
};

struct Pass {
    npu::Arithmetic arithmetic; // all but the table slot
    View ifm;
    View ifm2; // only if arithmetic.readsIfm2()
    View ofm;  // may share bytes with an input only element for element, in an elementwise or 1x1 pooling pass
    // In upscaled positions. What the last windows overhang `ifm.shape` is the bottom and right padding.
    int padTop = 0;
    int padLeft = 0;
    int parameters = kNone;   // into Lowered::parameters
    int table = kNone;        // into Lowered::tables
    std::vector<int> sources; // the source model's operators that it computes; its cycles go to the first
};

struct CpuOperator {
    int op = 0;         // in Lowered::model
    int source = kNone; // in the source model
};

struct Step {
    int subgraph = 0;
    std::variant<Pass, CpuOperator> work;
};

// Where a tensor's dense bytes lie. `offset` is a multiple of 16.
struct Home {
    int buffer = kNone;
    int64_t offset = 0;
};

struct Lowered {
    // The source model as TFLite, with its subgraphs, inputs, outputs and signatures. Tensors and operators may have
    // been added or changed. Only the operators that a step names reach the compiled file.
    model::Model model;
    std::vector<Buffer> buffers;
    // By subgraph and tensor. Every subgraph input and output and every operand of a CPU step has one, unless it is
    // constant, has no fixed size, or is state that only the CPU touches. Other tensors' homes are ignored. A tensor
    // that the CPU reads, or an output, is an input, is written by a CPU step, or is written wholly by passes.
    std::vector<std::vector<Home>> homes;
    // Subgraph by subgraph. Each run of passes becomes one `ethos-u` operator. For a U65 the order is the one that
    // TFLite gives a delegate.
    std::vector<Step> steps;
    std::vector<Parameters> parameters;
    std::vector<std::vector<uint8_t>> tables; // as they are loaded into SHRAM, each distinct
    std::vector<Placement> placement;         // one for each operator of the source model, in its order
    LayerwiseArena layerwiseArena;            // of the source model
};

// Infers the shapes, then rewrites, places and lowers. Fails for a model that is faulty, unsized or compiled already.
Lowered lower(const model::Model& source, const Options& options, const Job& job);

// One line for each step.
std::string dump(const Lowered& lowered);

} // namespace carina::compile
