#pragma once

// The registers and fields that are the U85's own.

#include "npu/wire/codes.h"

namespace carina::npu::u85 {

constexpr Code kResize{0x007};
constexpr Code kIfmBroadcast{0x108};
constexpr Code kWeightFormat{0x12E};
constexpr Code kScalar{kLongCodes + 0x27};
constexpr Code kBranch{kLongCodes + 0x100};

// The parameters of CONV, POOL, ELEMENTWISE and RESIZE.
constexpr Field kWeightsAreIfm2{0};
constexpr ModeField<OpKind, 8> kPoolKind{{0, 16},
                                         {OpKind::MaxPool, OpKind::AveragePool, OpKind::ReduceSum, OpKind::SumPool,
                                          OpKind::PassSums, OpKind::MinPool, OpKind::ArgMax, OpKind::ArgMax}};
constexpr ModeField<OpKind, 43> kElementwiseKind = [] {
    using enum OpKind;
    ModeField<OpKind, 43> kinds{
        {0, 16},
        {Mul, Add, Sub, Min, Max, LeakyRelu, Abs, CountLeadingZeros, ShiftRight, ShiftLeft, ShiftRightLogical, Divide}};
    std::ranges::copy(std::array{Equal, NotEqual, GreaterEqual, Greater}, &kinds.modes[16]);
    std::ranges::copy(std::array{And, Or, Xor, Not}, &kinds.modes[33]);
    kinds.modes[42] = AndNot;
    return kinds;
}();
constexpr ModeField<Resizing::Mode, 3> kResizeMode{
    {0, 16}, {Resizing::Mode::Bilinear, Resizing::Mode::Replicate, Resizing::Mode::Nearest}};

// The precision registers.
enum class Storage : std::uint8_t { Tiles, ColumnOfTiles, Chained, None };
constexpr ModeField<Storage, 4> kStorage{{14, 2},
                                         {Storage::Tiles, Storage::ColumnOfTiles, Storage::Chained, Storage::None}};
constexpr Field kReversal{9, 2}; // One more than the axis.
using Axes = std::array<std::uint8_t, 3>;
constexpr ModeField<Axes, 8> kTransposition{
    {11, 3}, {Axes{0, 1, 2}, Axes{1, 0, 2}, Axes{0, 2, 1}, Axes{1, 2, 0}, {}, {}, Axes{2, 0, 1}, Axes{2, 1, 0}}};

// The broadcast registers.
constexpr Field kIsScalar{3};

// What the registers say of one input of an elementwise operation.
struct Input {
    Operand operand;
    FeatureMap map;
    Broadcast repeats;
    std::optional<int> scalar;
};

// The scale registers.
constexpr Field kLeftShift{38, 5};
constexpr ModeField<Rounding, 6> kRounding{
    {45, 3}, {Rounding::Double, Rounding::Natural, {}, Rounding::Away, Rounding::Truncate, Rounding::Down}};

// ACC_FORMAT. A micro-block goes by its height and width.
constexpr ModeField<Accumulator, 2> kAccumulator{{0, 2}, {Accumulator::Int32, Accumulator::Int48}};
constexpr ModeField<SumSource, 3> kSumSource{{4, 2}, {SumSource::Zero, SumSource::Kept, SumSource::Ifm2}};
constexpr Field kKeepsSums{6};
using Plane = std::pair<int, int>;
constexpr ModeField<Plane, 6> kMicroBlock{
    {8, 3}, {Plane{1, 1}, Plane{1, 2}, Plane{1, 4}, Plane{2, 2}, Plane{2, 4}, Plane{4, 4}}};

// ACTIVATION. A table's number counts in its own size.
struct TableKind {
    Activation::Function function = Activation::Function::None;
    ElementType index = ElementType::Int16;
    ElementType result = ElementType::Int16;

    bool operator==(const TableKind&) const = default;
};
constexpr ModeField<TableKind, 12> kTableKind = [] {
    using enum ElementType;
    using enum Activation::Function;
    return ModeField<TableKind, 12>{{0, 5},
                                    {TableKind{},
                                     TableKind{Table, UInt8, UInt8},
                                     {},
                                     {},
                                     TableKind{Table, Int8, Int8},
                                     TableKind{Table, Int8, Int16},
                                     {},
                                     TableKind{Table, Int8, Int32},
                                     TableKind{Table, Int16, Int16},
                                     TableKind{Table, Int16, Int32},
                                     TableKind{TanhTable},
                                     TableKind{SigmoidTable}}};
}();
constexpr Field kTableNumber{5, 3};
constexpr Field kIsUnclamped{12};

// WEIGHT_FORMAT.
constexpr Field kFastWeights{0};
constexpr Field kSparseWeights{4};

// Transfers that repeat. The second of each pair of codes is for the planes.
constexpr Field kDmaIsIndexed{11};
constexpr std::array<Code, 2> kDmaCounts{Code{0x132}, Code{0x133}};
constexpr std::array<Code, 2> kDmaSourceStrides{Code{kLongCodes + 0x33}, Code{kLongCodes + 0x34}};
constexpr std::array<Code, 2> kDmaDestinationStrides{Code{kLongCodes + 0x35}, Code{kLongCodes + 0x36}};
constexpr Code kDmaIndexRegion{0x134};
constexpr Code kDmaIndices{kLongCodes + 0x37};
constexpr Code kDmaLargestIndex{kLongCodes + 0x38};
constexpr Code kDmaIndexGap{kLongCodes + 0x39};

// Calls `forget` with each register whose value a chain spoils.
template <typename Forget>
void forEachSpoiledRegister(Forget forget) {
    for (const MapRegisters& input : {kIfmRegisters, kIfm2Registers}) {
        for (const Code code : {input.precision, input.zeroPoint, input.region(), input.width0(), input.height0(),
                                input.height1(), input.base(0), input.base(1), input.base(2), input.base(3),
                                input.strideX(), input.strideY(), input.strideC()}) {
            forget(code);
        }
    }
    forget(kOfmRegisters.precision);
}

// One axis of a resize. The step register has the step of an output, and that across a block, each as a quotient and a
// remainder of the unit.
struct ResizeRegisters {
    Code unit;
    Code offset;
    Code step;
    Code inputs;
};
constexpr ResizeRegisters kResizeX{Code{0x12A}, Code{0x12C}, Code{kLongCodes + 0x96}, Code::KernelWidth};
constexpr ResizeRegisters kResizeY{Code{0x12B}, Code{0x12D}, Code{kLongCodes + 0x97}, Code::KernelHeight};
constexpr int kResizeOffsetBits = 12;
constexpr Field kStepRemainder{0, 11};
constexpr Field kBlockStepRemainder{16, 11};
constexpr Field kStepQuotient{32, 4};
constexpr Field kBlockStepQuotient{36, 11};

constexpr std::int64_t stepBits(const ResizeAxis& axis, int blockSize) {
    const std::int64_t across = std::int64_t{axis.step} * (blockSize - 1);
    return kStepQuotient.holding(axis.step / axis.unit) | kStepRemainder.holding(axis.step % axis.unit) |
           kBlockStepQuotient.holding(across / axis.unit) | kBlockStepRemainder.holding(across % axis.unit);
}

const CodeTable& codes();

} // namespace carina::npu::u85
