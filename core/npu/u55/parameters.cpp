// Puts weights into the order in which the MAC array consumes them, and back, and packs scale records.
//
// Each core has a stream of its own. It runs through the output blocks, within each through slices of the input
// channels, and within each of those through sub-kernels of at most 8x8. The innermost unit is a *cell*: the weights of
// one tap, for one micro-block of outputs and eight inputs (one, if depthwise). What lies outside the tensor is zero.

#include "npu/u55/parameters.h"
#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "base/parallel.h"
#include "npu/codec/stream.h"
#include "npu/u55/block.h"

#include <algorithm>
#include <cstring>

namespace carina::npu::u55 {
namespace {

constexpr int kCellInputs = 8;
constexpr int kBiasBits = 40;
constexpr int kMaxShift = 63;
// Below this, handing the work to other threads costs more than it saves.
constexpr std::size_t kParallelWeights = 1 << 16;

// The part of a cell that lies inside the tensor. Outputs count within the core.
struct Cell {
    std::size_t position = 0; // In the stream.
    int output = 0;
    int outputCount = 0;
    int y = 0;
    int x = 0;
    int input = 0;
    int inputCount = 0;
};

class StreamOrder {
public:
    StreamOrder(const Operation& op, const Accelerator& accelerator, int core)
        : kernel_(op.arithmetic.kernel), cellOutputs_(accelerator.microBlock.depth) {
        const int cores = op.activeCores(accelerator);
        const ElementType type = op.arithmetic.ifm.type;
        outputs_ = (op.ofmShape.depth + cores - 1 - core) / cores;
        blockOutputs_ = std::max((op.block.shape.depth + cores - 1 - core) / cores, 1);
        if (op.arithmetic.kind == OpKind::Depthwise) {
            tapMultiple_ = 4;
            return;
        }
        inputs_ = op.ifmDepth;
        cellInputs_ = kCellInputs;
        sliceInputs_ = ifmSliceDepth(type, op.block.traversal);
        partKernel_ = op.block.traversal == Traversal::PartKernelFirst;
        tapMultiple_ = !partKernel_ ? 1 : bytesOf(type) == 1 ? 4 : 2;
    }

    [[nodiscard]] int outputs() const { return outputs_; }
    [[nodiscard]] int inputs() const { return inputs_; }
    [[nodiscard]] int cellInputs() const { return cellInputs_; }
    [[nodiscard]] int blockCount() const { return ceilDiv(outputs_, blockOutputs_); }

    // The values that come before a block; with `blockCount()`, all of them.
    [[nodiscard]] std::size_t startOf(int block) const {
        const int before = std::min(block * blockOutputs_, outputs_);
        const std::int64_t paddedOutputs = std::int64_t{before / blockOutputs_} * roundUp(blockOutputs_, cellOutputs_) +
                                           roundUp(before % blockOutputs_, cellOutputs_);
        const std::int64_t paddedInputs = roundUp(inputs_, partKernel_ ? cellInputs_ : sliceInputs_);
        return static_cast<std::size_t>(
            checkedMultiply(paddedOutputs * paddedInputs, paddedTaps()).value_or(INT64_MAX));
    }

    template <typename Visit>
    void forEachCell(int block, Visit visit) const {
        std::size_t position = startOf(block);
        for (int input = 0; input < inputs_; input += sliceInputs_) {
            for (int y = 0; y < kernel_.height; y += subHeight()) {
                for (int x = 0; x < kernel_.width; x += subWidth()) {
                    position = visitSubKernel(position, block, input, y, x, visit);
                }
            }
        }
    }

private:
    [[nodiscard]] int subHeight() const { return kSubKernel / kernel_.dilationY; }
    [[nodiscard]] int subWidth() const { return kSubKernel / kernel_.dilationX; }

    [[nodiscard]] std::int64_t paddedTaps() const {
        const auto band = [&](int rows) {
            return std::int64_t{kernel_.width / subWidth()} * roundUp(rows * subWidth(), tapMultiple_) +
                   roundUp(rows * (kernel_.width % subWidth()), tapMultiple_);
        };
        return kernel_.height / subHeight() * band(subHeight()) + band(kernel_.height % subHeight());
    }

    // Part-kernel order has the groups of inputs outermost, and depth-first order innermost.
    template <typename Visit>
    std::size_t visitSubKernel(std::size_t start, int block, int firstInput, int top, int left, Visit& visit) const {
        const int firstOutput = block * blockOutputs_;
        const int outputs = std::min(blockOutputs_, outputs_ - firstOutput);
        const int inputs = std::min(sliceInputs_, inputs_ - firstInput);
        const int rows = std::min(subHeight(), kernel_.height - top);
        const int columns = std::min(subWidth(), kernel_.width - left);
        const int taps = roundUp(rows * columns, tapMultiple_);
        const int outputGroups = ceilDiv(outputs, cellOutputs_);
        const int inputGroups = ceilDiv(partKernel_ ? inputs : sliceInputs_, cellInputs_);
        const int cellSize = cellOutputs_ * cellInputs_;
        const int tapStep = partKernel_ ? 1 : inputGroups;
        const int inputStep = partKernel_ ? outputGroups * taps : 1;
        for (int outputGroup = 0; outputGroup < outputGroups; ++outputGroup) {
            const int output = outputGroup * cellOutputs_;
            for (int row = 0; row < rows; ++row) {
                for (int column = 0; column < columns; ++column) {
                    int index = (outputGroup * taps + row * columns + column) * tapStep;
                    for (int input = 0; input < inputs; input += cellInputs_, index += inputStep) {
                        visit(Cell{start + static_cast<std::size_t>(index * cellSize), firstOutput + output,
                                   std::min(cellOutputs_, outputs - output), top + row, left + column,
                                   firstInput + input, std::min(cellInputs_, inputs - input)});
                    }
                }
            }
        }
        return start + static_cast<std::size_t>(outputGroups * taps * inputGroups * cellSize);
    }

    Kernel kernel_;
    int cellOutputs_;
    int outputs_ = 0;
    int blockOutputs_ = 1;
    int inputs_ = 1;
    int cellInputs_ = 1;
    int sliceInputs_ = 1;
    int tapMultiple_ = 1;
    bool partKernel_ = false;
};

template <typename Element>
void convertRow(const Element* from, std::int16_t zeroPoint, WeightCode* to) {
    std::array<Element, kCellInputs> values{};
    std::array<WeightCode, kCellInputs> codes{};
    std::memcpy(values.data(), from, sizeof values);
    for (std::size_t lane = 0; lane < kCellInputs; ++lane) {
        codes[lane] = codeOf(values[lane], zeroPoint);
    }
    std::memcpy(to, codes.data(), sizeof codes);
}

// `first` is the core's first weight, and `view.outputStride` leads to its next channel.
template <typename Element>
void reorderBlock(const StreamOrder& order, int block, const Element* first, const WeightView& view,
                  WeightCode* codes) {
    const auto zeroPoint = static_cast<std::int16_t>(view.zeroPoint);
    order.forEachCell(block, [&](const Cell& cell) {
        const Element* corner = first + cell.output * view.outputStride + cell.y * view.rowStride +
                                cell.x * view.columnStride + cell.input * view.inputStride;
        const bool wholeRows = cell.inputCount == kCellInputs && view.inputStride == 1;
        WeightCode* to = codes + cell.position;
        for (int output = 0; output < cell.outputCount; ++output, to += order.cellInputs()) {
            const Element* from = corner + output * view.outputStride;
            if (wholeRows) {
                convertRow(from, zeroPoint, to);
                continue;
            }
            for (int input = 0; input < cell.inputCount; ++input) {
                to[input] = codeOf(from[input * view.inputStride], zeroPoint);
            }
        }
    });
}

std::vector<WeightCode> reorder(const StreamOrder& order, const WeightView& view) {
    std::vector<WeightCode> codes(order.startOf(order.blockCount()));
    const auto blocks = static_cast<std::size_t>(order.blockCount());
    const std::size_t tasks = std::min(blocks, ceilDiv(codes.size(), kParallelWeights));
    parallelFor(tasks, [&](std::size_t task) {
        for (std::size_t block = blocks * task / tasks; block < blocks * (task + 1) / tasks; ++block) {
            std::visit(
                [&](const auto* first) { reorderBlock(order, static_cast<int>(block), first, view, codes.data()); },
                view.values);
        }
    });
    // A stream is a whole number of 16 values, and a fixed count lets the compiler use vectors.
    WeightCode anyBits = 0;
    for (std::size_t start = 0; start < codes.size(); start += 16) {
        for (std::size_t lane = 0; lane < 16; ++lane) {
            anyBits |= codes[start + lane];
        }
    }
    expect(anyBits < kWeightCodeCount && std::abs(view.zeroPoint) <= kMaxWeight, "weights lie within -255..255");
    return codes;
}

void appendRecord(const ScaleRecord& record, std::vector<std::uint8_t>& bytes) {
    constexpr std::int64_t kBiasLimit = std::int64_t{1} << (kBiasBits - 1);
    expect(record.bias >= -kBiasLimit && record.bias < kBiasLimit, "a bias fits 40 bits");
    expect(record.scale.shift >= 0 && record.scale.shift <= kMaxShift, "a shift lies within 0..63");
    std::array<std::uint8_t, kScaleRecordBytes> packed{};
    std::memcpy(packed.data(), &record.bias, kBiasBits / 8);
    std::memcpy(packed.data() + kBiasBits / 8, &record.scale.multiplier, sizeof record.scale.multiplier);
    packed.back() = static_cast<std::uint8_t>(record.scale.shift);
    bytes.insert(bytes.end(), packed.begin(), packed.end());
}

} // namespace

EncodedParameters encodeParameters(const Operation& operation, const Accelerator& accelerator,
                                   const WeightView& weights, std::span<const ScaleRecord> records) {
    expect(records.empty() || countOf(records) == operation.ofmShape.depth, "each channel has a scale record");
    const auto cores = static_cast<std::size_t>(operation.activeCores(accelerator));
    EncodedParameters encoded;
    std::vector<std::uint8_t>& bytes = encoded.bytes;
    const auto rangeFrom = [&](std::size_t start) {
        return ByteRange{static_cast<std::int64_t>(start), static_cast<std::int64_t>(bytes.size() - start)};
    };
    for (std::size_t core = 0; core < cores && static_cast<int>(core) < operation.ofmShape.depth; ++core) {
        const std::size_t scaleStart = bytes.size();
        for (std::size_t channel = core; channel < records.size(); channel += cores) {
            appendRecord(records[channel], bytes);
        }
        bytes.resize(roundUp(bytes.size(), kAlignmentBytes));
        encoded.scales[core] = rangeFrom(scaleStart);

        if (hasWeights(operation.arithmetic.kind)) {
            const std::size_t weightStart = bytes.size();
            WeightView ofCore = weights.fromOutput(static_cast<int>(core));
            ofCore.outputStride *= static_cast<std::int64_t>(cores);
            compressWeights(reorder(StreamOrder(operation, accelerator, static_cast<int>(core)), ofCore), bytes);
            encoded.weights[core] = rangeFrom(weightStart);
        }
    }
    return encoded;
}

std::vector<std::int16_t> decodeWeights(const Operation& operation, const Accelerator& accelerator,
                                        std::span<const std::uint8_t> region) {
    const int cores = operation.activeCores(accelerator);
    const Kernel& kernel = operation.arithmetic.kernel;
    std::vector<std::int16_t> weights;
    for (int core = 0; core < std::min(cores, operation.ofmShape.depth); ++core) {
        const StreamOrder order(operation, accelerator, core);
        std::vector<std::int16_t> stream =
            decompressWeights(bytesAt(region, operation.weights.cores[static_cast<std::size_t>(core)]),
                              order.startOf(order.blockCount()));
        const WeightView dense = denseWeights({}, kernel, order.inputs());
        weights.resize(static_cast<std::size_t>(dense.outputStride * operation.ofmShape.depth));
        for (int block = 0; block < order.blockCount(); ++block) {
            order.forEachCell(block, [&](const Cell& cell) {
                std::int16_t* from = stream.data() + cell.position;
                for (int output = cell.output; output < cell.output + cell.outputCount; ++output) {
                    std::int16_t* to = weights.data() + (output * cores + core) * dense.outputStride +
                                       cell.y * dense.rowStride + cell.x * dense.columnStride + cell.input;
                    std::swap_ranges(from, from + cell.inputCount, to);
                    from += order.cellInputs();
                }
            });
        }
        // The swaps have left only the padding.
        if (std::any_of(stream.begin(), stream.end(), [](std::int16_t weight) { return weight != 0; })) {
            fail("weight-stream", phrase("A weight stream has values where its operation expects padding."));
        }
    }
    return weights;
}

std::vector<ScaleRecord> decodeScaleRecords(const Operation& operation, const Accelerator& accelerator,
                                            std::span<const std::uint8_t> region) {
    const auto cores = static_cast<std::size_t>(operation.activeCores(accelerator));
    std::vector<ScaleRecord> records(static_cast<std::size_t>(operation.ofmShape.depth));
    for (std::size_t channel = 0; channel < records.size(); ++channel) {
        const std::span<const std::uint8_t> bytes = bytesAt(region, operation.scales.cores[channel % cores]);
        const std::size_t start = channel / cores * kScaleRecordBytes;
        if (start + kScaleRecordBytes > bytes.size()) {
            fail("parameter-length", phrase("An operation has no scale record for channel {0}.", channel));
        }
        ScaleRecord& record = records[channel];
        std::memcpy(&record.bias, &bytes[start], kBiasBits / 8);
        record.bias = record.bias << (64 - kBiasBits) >> (64 - kBiasBits);
        std::memcpy(&record.scale.multiplier, &bytes[start + kBiasBits / 8], sizeof record.scale.multiplier);
        record.scale.shift = bytes[start + kScaleRecordBytes - 1];
        if (record.scale.shift > kMaxShift) {
            fail("field-range", phrase("The scale record of channel {0} has its reserved bits set.", channel));
        }
    }
    return records;
}

} // namespace carina::npu::u55
