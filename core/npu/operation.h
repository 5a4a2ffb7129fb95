#pragma once

// What an Ethos-U does, as plain values. The command encoder and decoder, the legality checker, the timing
// model and the simulator all speak these types.
//
// IFM and IFM2 are an operation's input feature maps and OFM is its output. `Arithmetic` says what is computed and
// knows no address or size; `Operation` adds the sizes, the places in memory and the block configuration.

#include "base/integers.h"
#include "npu/accelerator.h"
#include "npu/target.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace carina::npu {

enum class OpKind : std::uint8_t {
    Convolution, // Also fully connected layers.
    Depthwise,
    MaxPool,
    AveragePool, // Without padding this sums, and the output scale must divide.
    ReduceSum,   // Over the IFM's depth.
    Mul,
    Add,
    Sub,
    Min,
    Max,
    LeakyRelu,
    Abs,
    CountLeadingZeros,
    ShiftRight,
    ShiftLeft,
    ShiftRightLogical,
    Divide,
    Equal, // True is -1.
    NotEqual,
    GreaterEqual,
    Greater,
    And,
    Or,
    Xor,
    AndNot,
    Not,
    MinPool,
    SumPool,
    ArgMax,        // The index of a window's first largest element, above 16 low bits.
    PassSums,      // Reads no IFM, and only hands on the sums that it starts from.
    MatrixProduct, // A 1x1 convolution whose weights are IFM2.
    Resize,
    // Indexed transfers, which a compiler schedules like operations. IFM2 has the indices. No stream holds these.
    Gather,
    Scatter,
};

constexpr bool isTransfer(OpKind kind) {
    return kind >= OpKind::Gather;
}

constexpr bool hasWeights(OpKind kind) {
    return kind == OpKind::Convolution || kind == OpKind::Depthwise;
}
constexpr bool isPooling(OpKind kind) {
    return kind == OpKind::MaxPool || kind == OpKind::AveragePool || kind == OpKind::ReduceSum ||
           (kind >= OpKind::MinPool && kind <= OpKind::PassSums);
}
constexpr bool isElementwise(OpKind kind) {
    return kind >= OpKind::Mul && kind <= OpKind::Not;
}
// Whether there is a second operand, in memory or as a scalar.
constexpr bool isBinary(OpKind kind) {
    return isElementwise(kind) && kind != OpKind::LeakyRelu && kind != OpKind::Abs &&
           kind != OpKind::CountLeadingZeros && kind != OpKind::Not;
}
// Whether each output reads every input channel.
constexpr bool sumsChannels(OpKind kind) {
    return kind == OpKind::Convolution || kind == OpKind::ReduceSum || kind == OpKind::MatrixProduct;
}
// "CONV", "MAX_POOL", "ADD".
std::string_view nameOf(OpKind kind);

// How the bytes of a feature map are read as numbers.
struct Operand {
    ElementType type = ElementType::Int8;
    int zeroPoint = 0;

    bool operator==(const Operand&) const = default;
};

// The window of a convolution or a pooling. Elementwise operations leave it at its default.
struct Kernel {
    int height = 1; // Taps, without dilation.
    int width = 1;
    int strideY = 1; // 1 to 3.
    int strideX = 1;
    int dilationY = 1; // 1 or 2.
    int dilationX = 1;

    [[nodiscard]] constexpr int dilatedHeight() const { return dilationY * (height - 1) + 1; }
    [[nodiscard]] constexpr int dilatedWidth() const { return dilationX * (width - 1) + 1; }
    auto operator<=>(const Kernel&) const = default;
};

// In upscaled positions. Bottom and right are what the last window really overhangs.
struct Padding {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;

    [[nodiscard]] constexpr bool any() const { return (top | left | bottom | right) != 0; }
    bool operator==(const Padding&) const = default;
};

// Doubles the IFM's height and width as it is read.
enum class Upscale : std::uint8_t { None, Nearest, Zeros };

// How elementwise operations bring their operands to one scale. A and B are meant after `SecondOperand::reversed`.
struct OperandScaling {
    enum class Mode : std::uint8_t {
        Both16, // A and B are multiplied by the 16-bit `a.multiplier` and `bMultiplier`.
        A32,    // A is scaled by `a`, and B is only shifted left.
        B32,    // B is scaled, also by `a`, and A is only shifted left.
        Each,   // A is scaled by `a` and B by `b`. LRELU scales by `a` from zero up, and by `b` below.
    };

    Mode mode = Mode::Both16;
    Scale a;
    std::uint32_t bMultiplier = 1;
    Rounding rounding = Rounding::Double;
    Scale b;
    int leftShift = 0; // With `Each`: a shift that the scales include, and that double rounding must allow for.

    bool operator==(const OperandScaling&) const = default;
};

// How a binary elementwise operation reads IFM2.
struct SecondOperand {
    bool broadcastHeight = false;
    bool broadcastWidth = false;
    bool broadcastDepth = false;
    bool reversed = false; // IFM2 is operand A and the IFM is B.
    // A stored value, zero point included, in place of a feature map.
    std::optional<int> scalar;

    bool operator==(const SecondOperand&) const = default;
};

// The axes along which an elementwise operation repeats its IFM.
struct Broadcast {
    bool height = false;
    bool width = false;
    bool depth = false;

    // What is stored of an input that fills `whole`.
    [[nodiscard]] constexpr Shape3 stored(Shape3 whole) const {
        return {height ? 1 : whole.height, width ? 1 : whole.width, depth ? 1 : whole.depth};
    }
    bool operator==(const Broadcast&) const = default;
};

// Along one axis of a resize, output i lies at (i * step + offset) / unit among the inputs.
struct ResizeAxis {
    int step = 1;
    int unit = 1;
    int offset = 0;
    int inputs = 1;

    // The input at or before an output, which is -1 before the first.
    [[nodiscard]] constexpr int inputBefore(int output) const {
        return static_cast<int>((std::int64_t{output} * step + offset + unit) / unit) - 1;
    }
    bool operator==(const ResizeAxis&) const = default;
};

// Its result is not divided by the units, and is shifted left by `kResizeShift` before it is scaled.
struct Resizing {
    enum class Mode : std::uint8_t { Bilinear, Replicate, Nearest };

    Mode mode = Mode::Bilinear;
    ResizeAxis y;
    ResizeAxis x;

    bool operator==(const Resizing&) const = default;
};
constexpr int kResizeShift = 16;
constexpr int kIndexShift = 16; // Of the result of ArgMax.

// The last step: a built-in curve, the clamp, then the table.
struct Activation {
    enum class Function : std::uint8_t { None, Tanh, Sigmoid, Table, TanhTable, SigmoidTable };
    // The type that the value has when it indexes the table. A table of 32-bit results needs Int8.
    // With None there is no clamp, and the value wraps to its type.
    enum class ClampType : std::uint8_t { Ofm, UInt8, Int8, Int16, None };

    Function function = Function::None;
    ClampType clampType = ClampType::Ofm;
    int tableSlot = 0;
    int min = -128; // Zero point included; 16 bits, signed if the OFM is.
    int max = 127;

    [[nodiscard]] constexpr bool usesTable() const { return function >= Function::Table; }
    bool operator==(const Activation&) const = default;
};

enum class Accumulator : std::uint8_t { Int32, Int40, Float16, Int48 };
// What the accumulators hold at the start: `Kept` is what the operation before left in them.
enum class SumSource : std::uint8_t { Zero, Kept, Ifm2 };

struct WeightFormat {
    bool isFast = false;   // Uncompressed, for the fast decoder.
    bool isSparse = false; // Two of every four input channels are zero, and the MACs skip them.

    auto operator<=>(const WeightFormat&) const = default;
};

// What an operation computes, whatever its size and place.
struct Arithmetic {
    OpKind kind = OpKind::Convolution;
    Kernel kernel;
    Upscale upscale = Upscale::None;
    Operand ifm;
    Operand ifm2;
    Operand ofm;
    SecondOperand second;
    OperandScaling operandScaling;
    Accumulator accumulator = Accumulator::Int32; // A wide one for a 16-bit IFM, but never to pool it.
    // One scale for all channels. Leave it empty for scale records (convolutions), and for what is not scaled
    // (MaxPool, a padded average, Min, Max, CountLeadingZeros and the shifts).
    std::optional<Scale> ofmScale;
    Rounding rounding = Rounding::Double;
    Activation activation;
    Broadcast firstBroadcast;
    Resizing resize;
    bool alwaysDivides = false; // An average divides by its window even without padding.
    SumSource sumSource = SumSource::Zero;
    bool keepsSums = false; // They stay in the accumulators, and nothing is written.
    WeightFormat weightFormat;

    // Whether IFM2 is a feature map, in memory or from a chain.
    [[nodiscard]] constexpr bool readsIfm2() const {
        return (isBinary(kind) && !second.scalar) || kind == OpKind::MatrixProduct || sumSource == SumSource::Ifm2 ||
               isTransfer(kind);
    }
    // 256 to 2048, or 0 without a table.
    [[nodiscard]] int tableBytes() const;
    bool operator==(const Arithmetic&) const = default;
};

// NHWC, or NHCWB16: rows of bricks, each 16 channels deep and the whole map wide.
enum class Layout : std::uint8_t { Nhwc, Bricks };

// Where the elements of a feature map lie. It may be cut into four tiles, which is how a buffer rolls:
//
//     tile 0 (height0 rows) | tile 1 (height1 rows)
//     tile 2                | tile 3
//     <-- width0 columns -->
//
// By default tile 0 holds everything.
struct FeatureMap {
    int region = kScratchRegion;
    Layout layout = Layout::Nhwc;
    int height0 = kMaxExtent;
    int height1 = kMaxExtent;
    int width0 = kMaxExtent;
    std::array<std::int64_t, 4> bases{}; // Byte offset of each tile's first element.
    std::int64_t strideY = 0;            // Bytes; any of them may be negative.
    std::int64_t strideX = 0;            // Not used with bricks, whose columns are adjacent.
    std::int64_t strideC = 0;            // Between bricks; not used with NHWC.

    // The offset in the region of element (y, x, c).
    [[nodiscard]] constexpr std::int64_t addressOf(int y, int x, int c, int elementBytes) const {
        const bool right = x >= width0;
        const int upperRows = right ? height1 : height0;
        const bool lower = y >= upperRows;
        const std::int64_t column = right ? x - width0 : x;
        const std::int64_t row = bases[(right ? 1U : 0U) + (lower ? 2U : 0U)] + (lower ? y - upperRows : y) * strideY;
        if (layout == Layout::Bricks) {
            return row + c / kBrickDepth * strideC + (column * kBrickDepth + c % kBrickDepth) * elementBytes;
        }
        return row + column * strideX + std::int64_t{c} * elementBytes;
    }
    bool operator==(const FeatureMap&) const = default;
};

// A map of one tile with no gaps but those of its last brick. It takes `shape.height * strideY` bytes.
FeatureMap denseMap(int region, std::int64_t address, Shape3 shape, ElementType type, Layout layout);

// The order in which a convolution walks its input channels and taps. A depthwise operation has DepthFirst.
enum class Traversal : std::uint8_t { DepthFirst, PartKernelFirst };

// What an encoded weight stream fixes for every operation that reads it.
struct WeightOrder {
    Traversal traversal = Traversal::DepthFirst;
    int blockDepth = 0;
    int microDepth = 0;

    auto operator<=>(const WeightOrder&) const = default;
};

// The piece of the OFM that is computed at a time, and the division of the shared buffer that makes room for it.
struct BlockConfig {
    Shape3 shape; // Its depth and the traversal decide the order of the weights.
    Traversal traversal = Traversal::DepthFirst;
    // Only the U55 and U65 divide a shared buffer.
    int ifmEndBank = 0;
    int ifm2StartBank = 0;
    int accumulatorStartBank = 0;
    // Only on a U85 does each operation choose these.
    Shape3 microBlock{0, 0, 0};
    int sliceDepth = 0; // Input channels that are fetched at a time.

    [[nodiscard]] WeightOrder order() const { return {traversal, shape.depth, microBlock.depth}; }
    // As much of a block as it takes to encode weights.
    static BlockConfig of(WeightOrder order) {
        return {
            .shape = {1, 1, order.blockDepth}, .traversal = order.traversal, .microBlock = {0, 0, order.microDepth}};
    }
    bool operator==(const BlockConfig&) const = default;
};

struct ByteRange {
    std::int64_t address = 0;
    std::int64_t sizeBytes = 0;

    [[nodiscard]] constexpr std::int64_t end() const { return address + sizeBytes; }
    bool operator==(const ByteRange&) const = default;
};

// Compressed weights or scale records: one range for each core or decoder.
struct ParameterStreams {
    int region = kConstantRegion;
    std::array<ByteRange, kMaxCores> cores{};

    [[nodiscard]] constexpr std::int64_t sizeBytes() const {
        return cores[0].sizeBytes + cores[1].sizeBytes + cores[2].sizeBytes + cores[3].sizeBytes;
    }
    bool operator==(const ParameterStreams&) const = default;
};

// How a result is stored. Axes count from the height, 0, to the depth, 2.
struct OutputOrder {
    std::array<std::uint8_t, 3> axes{0, 1, 2}; // The result's axis that each stored one is.
    std::optional<std::uint8_t> reversedAxis;

    [[nodiscard]] constexpr Shape3 stored(Shape3 shape) const {
        const std::array sizes{shape.height, shape.width, shape.depth};
        return {sizes[axes[0]], sizes[axes[1]], sizes[axes[2]]};
    }

    bool operator==(const OutputOrder&) const = default;
};

// The tag of a command whose origin is not known. Tags mean nothing here, and are not encoded.
constexpr int kNoTag = -1;

struct Operation {
    Arithmetic arithmetic;
    Shape3 ofmShape;
    int ifmDepth = 1; // Counts only where `sumsChannels`; other operations read as many channels as they write.
    Padding padding;
    FeatureMap ifm;
    FeatureMap ifm2;
    FeatureMap ofm; // It has the `storedShape`.
    OutputOrder outputOrder;
    ParameterStreams weights;
    ParameterStreams scales;
    BlockConfig block;
    int blockDependency = 0; // Blocks of the operation before that may be unwritten when this one starts.
    int cores = 0;           // Cores that a decoded stream enables; 0 means all that the accelerator has.
    int tag = kNoTag;

    // The stored part of the IFM. No register holds it: it follows from the OFM, the kernel and the padding.
    [[nodiscard]] Shape3 ifmShape() const;
    // The OFM's shape, with 1 where IFM2 is broadcast. A matrix product has a pixel for each output channel.
    [[nodiscard]] Shape3 ifm2Shape() const;
    [[nodiscard]] Shape3 storedShape() const { return outputOrder.stored(ofmShape); }
    // Whether the next operation takes the result block by block. Such a chain is one entry of the queue.
    [[nodiscard]] bool feedsChain() const { return isChained(ofm.region); }
    [[nodiscard]] bool continuesChain() const {
        return isChained(ifm.region) || (arithmetic.readsIfm2() && isChained(ifm2.region));
    }
    [[nodiscard]] int inputsInMemory() const {
        return (isMemory(ifm.region) ? 1 : 0) + (arithmetic.readsIfm2() && isMemory(ifm2.region) ? 1 : 0);
    }
    // Whether the output stage reads a scale record for each channel.
    [[nodiscard]] bool readsScaleRecords() const;
    // Multiply-accumulates, not counting padded channels. 0 without weights, except for a matrix product.
    [[nodiscard]] std::int64_t macs() const;
    [[nodiscard]] int activeCores(const Accelerator& accelerator) const {
        return cores == 0 ? accelerator.cores : cores;
    }
    bool operator==(const Operation&) const = default;
};

constexpr int kLongestChain = kChainBuffers + 1;
constexpr int kMostChainInputs = 3; // From memory.

// An INT32 for each row of each plane of a transfer, which stands for the row's number on one side.
struct DmaIndices {
    bool areOfDestination = false;
    int region = kScratchRegion;
    std::int64_t address = 0;
    std::int64_t planeGapBytes = 0;
    int largest = 0;

    bool operator==(const DmaIndices&) const = default;
};

// How a transfer repeats. Each side has a stride between rows and one between planes.
struct DmaRepeats {
    int rows = 1;
    int planes = 1;
    std::array<std::int64_t, 2> sourceStrides{};
    std::array<std::int64_t, 2> destinationStrides{};
    std::optional<DmaIndices> indices;

    bool operator==(const DmaRepeats&) const = default;
};

// A byte copy. A table is loaded by one to `kShramRegion`, at `Accelerator::tableAddress`.
struct Dma {
    int sourceRegion = kConstantRegion;
    std::int64_t sourceAddress = 0;
    int destinationRegion = kScratchRegion;
    std::int64_t destinationAddress = 0;
    std::int64_t sizeBytes = 0; // Of one row.
    int tag = kNoTag;
    DmaRepeats repeats;

    [[nodiscard]] std::int64_t rowCount() const { return std::int64_t{repeats.rows} * repeats.planes; }
    [[nodiscard]] std::int64_t totalBytes() const { return sizeBytes * rowCount(); }
    // Whether it only brings weights, scales or a table.
    [[nodiscard]] bool fetchesConstants() const { return sourceRegion == kConstantRegion && !repeats.indices; }

    bool operator==(const Dma&) const = default;
};

// Holds back the following commands until at most `remaining` entries of a queue are unfinished.
struct Wait {
    enum class Queue : std::uint8_t { Operations, Transfers };

    Queue queue = Queue::Operations;
    int remaining = 0;
    int tag = kNoTag;

    bool operator==(const Wait&) const = default;
};

using Command = std::variant<Operation, Dma, Wait>;
// Commands in the order of issue. The final STOP is implied.
using Stream = std::vector<Command>;

int tagOf(const Command& command);

} // namespace carina::npu
