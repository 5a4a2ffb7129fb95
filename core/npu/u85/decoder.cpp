#include "base/diagnostic.h"
#include "npu/u85/block.h"
#include "npu/u85/commands.h"
#include "npu/u85/registers.h"
#include "npu/wire/reader.h"

namespace carina::npu::u85 {
namespace {

[[noreturn]] void failUndecoded(std::string_view feature) {
    fail("undecoded", phrase("The commands use {0}, which Carina does not decode.", feature));
}

class Decoder final : public RegisterReader {
public:
    explicit Decoder(const Accelerator& accelerator)
        : RegisterReader(codes(), accelerator), hardware_(hardwareOf(accelerator)) {}

private:
    std::optional<Operation> interpret(Code code, std::int64_t& value) override {
        if (code == kBranch) {
            failUndecoded("BRANCH");
        }
        if (code == kResize) {
            return operation({.kind = OpKind::Resize, .resize = {modeOf(code, value, kResizeMode)}});
        }
        switch (code) {
        case Code::Conv:
            return operation({kWeightsAreIfm2.isSetIn(value) ? OpKind::MatrixProduct : OpKind::Convolution});
        case Code::Depthwise: return operation({OpKind::Depthwise});
        case Code::Pool: return operation({modeOf(code, value, kPoolKind)});
        case Code::Elementwise: return operation({modeOf(code, value, kElementwiseKind)});
        default: return std::nullopt;
        }
    }

    DmaRepeats transferRepeats() override {
        const int source = get(Code::DmaSourceRegion);
        const bool scatters = kDmaIsIndexed.isSetIn(get(Code::DmaDestinationRegion));
        const bool isIndexed = scatters || kDmaIsIndexed.isSetIn(source);
        const int levels = kDmaStrideMode.in(source);
        if (levels > 2 || (scatters && kDmaIsIndexed.isSetIn(source))) {
            failReserved(Code::DmaSourceRegion, source);
        }
        DmaRepeats repeats{.rows = levels > 0 ? get(kDmaCounts[0]) : 1, .planes = levels > 1 ? get(kDmaCounts[1]) : 1};
        for (int level = 0; level < 2; ++level) {
            const bool isUsed = level < levels;
            repeats.sourceStrides[level] =
                isUsed || (level == 0 && isIndexed && !scatters) ? getLong(kDmaSourceStrides[level]) : 0;
            repeats.destinationStrides[level] =
                isUsed || (level == 0 && scatters) ? getLong(kDmaDestinationStrides[level]) : 0;
        }
        if (isIndexed) {
            repeats.indices = {scatters, get(kDmaIndexRegion), getLong(kDmaIndices),
                               levels > 1 ? getLong(kDmaIndexGap) : 0, get(kDmaLargestIndex)};
        }
        // It bounds the time that a damaged stream can take.
        constexpr std::int64_t kMostRows = 1 << 22;
        const std::int64_t rows = std::max(repeats.rows, repeats.indices ? repeats.indices->largest : 0);
        if (repeats.rows == 0 || repeats.planes == 0 || rows * repeats.planes > kMostRows) {
            failUndecoded("DMA0_SIZE0");
        }
        return repeats;
    }

    Operation operation(const Arithmetic& start) {
        Operation op{.arithmetic = start, .ofmShape = outputShape()};
        Arithmetic& arithmetic = op.arithmetic;
        const OpKind kind = arithmetic.kind;
        arithmetic.alwaysDivides = kind == OpKind::AveragePool;
        readBlock(op);
        readOutput(op);
        if (isElementwise(kind)) {
            readElementwiseInputs(op);
        } else {
            readInputs(op);
        }
        if (hasWeights(kind)) {
            op.arithmetic.weightFormat.isFast = kFastWeights.isSetIn(get(kWeightFormat));
            op.arithmetic.weightFormat.isSparse = kSparseWeights.isSetIn(get(kWeightFormat));
            op.weights = streams(kWeightRegisters, op.arithmetic.weightFormat.isFast ? 1 : hardware_.decoders);
        }
        if (op.readsScaleRecords()) {
            op.scales = streams(kScaleRegisters, 1);
        }
        op.block.sliceDepth = sliceDepthOf(arithmetic, op.block, hardware_);
        if (op.feedsChain() || op.continuesChain()) {
            forEachSpoiledRegister([this](Code code) { forget(code); });
        }
        return op;
    }

    void readBlock(Operation& op) {
        op.block.shape = blockShape();
        const auto [height, width] = mode(Code::AccumulatorFormat, kMicroBlock);
        op.block.microBlock = hardware_.microBlockOf(height, width);
        op.blockDependency = get(Code::BlockDependency);
        op.arithmetic.accumulator = mode(Code::AccumulatorFormat, kAccumulator);
        if (!isElementwise(op.arithmetic.kind) && op.arithmetic.kind != OpKind::Resize) {
            op.arithmetic.sumSource = mode(Code::AccumulatorFormat, kSumSource);
            op.arithmetic.keepsSums = kKeepsSums.isSetIn(get(Code::AccumulatorFormat));
        }
    }

    void readOutput(Operation& op) {
        Arithmetic& arithmetic = op.arithmetic;
        if (arithmetic.keepsSums) {
            op.ofm.region = kNoRegion;
            return;
        }
        const int precision = get(kOfmRegisters.precision);
        op.outputOrder.axes = mode(kOfmRegisters.precision, kTransposition);
        if (kReversal.in(precision) > 0) {
            op.outputOrder.reversedAxis = static_cast<std::uint8_t>(kReversal.in(precision)-1);
        }
        arithmetic.ofm = operand(kOfmRegisters, kElementTypes.size());
        op.ofm = stored(kOfmRegisters, op.storedShape(), arithmetic.ofm.type);
        arithmetic.rounding = mode(Code::OfmScale, kRounding);
        if (kLeftShift.in(getLong(Code::OfmScale)) != 0) {
            failUndecoded("OFM_SCALE[42:38]");
        }
        if (kHasOfmScale.isSetIn(precision)) {
            arithmetic.ofmScale = scale(Code::OfmScale);
        }
        readActivation(arithmetic);
    }

    void readActivation(Arithmetic& arithmetic) {
        using ClampType = Activation::ClampType;
        Activation& activation = arithmetic.activation;
        const int bits = get(Code::Activation);
        const TableKind kind = mode(Code::Activation, kTableKind);
        activation.function = kind.function;
        if (activation.usesTable()) {
            if (kind.result != arithmetic.ofm.type || kIsUnclamped.isSetIn(bits)) {
                failUndecoded("ACTIVATION[4:0]");
            }
            activation.clampType = kind.index == kind.result         ? ClampType::Ofm
                                   : kind.index == ElementType::Int8 ? ClampType::Int8
                                                                     : ClampType::Int16;
            activation.tableSlot = kTableNumber.in(bits)*arithmetic.tableBytes() / kTableSlotBytes;
            if (activation.tableSlot >= kTableSlots) {
                failReserved(Code::Activation, kTableNumber.in(bits));
            }
        } else if (kIsUnclamped.isSetIn(bits)) {
            activation = {.clampType = ClampType::None, .min = 0, .max = 0};
            return;
        } else if (bytesOf(arithmetic.ofm.type) >= 4) {
            failUndecoded("ACTIVATION[12]");
        }
        activation.min = getNumber(Code::ActivationMin, arithmetic.ofm.type);
        activation.max = getNumber(Code::ActivationMax, arithmetic.ofm.type);
    }

    void readInputs(Operation& op) {
        Arithmetic& arithmetic = op.arithmetic;
        if (arithmetic.kind == OpKind::Resize) {
            arithmetic.resize.y = resizeAxis(kResizeY, op.block.shape.height);
            arithmetic.resize.x = resizeAxis(kResizeX, op.block.shape.width);
        } else {
            readWindow(op);
            arithmetic.upscale = mode(Code::IfmUpscale, kUpscale);
        }
        if (arithmetic.kind == OpKind::PassSums) {
            op.ifm.region = kNoRegion;
        } else {
            op.ifmDepth = get(Code::IfmDepth) + 1;
            if (op.ifmDepth != op.ofmShape.depth && !sumsChannels(arithmetic.kind)) {
                note(CommandFault::Kind::DepthMismatch, Code::IfmDepth);
            }
            arithmetic.ifm = operand(kIfmRegisters, kElementTypes.size());
            op.ifm = stored(kIfmRegisters, op.ifmShape(), arithmetic.ifm.type);
        }
        if (arithmetic.readsIfm2()) {
            arithmetic.ifm2 = operand(kIfm2Registers, kElementTypes.size());
            op.ifm2 = stored(kIfm2Registers, op.ifm2Shape(), arithmetic.ifm2.type);
        }
    }

    ResizeAxis resizeAxis(const ResizeRegisters& registers, int blockSize) {
        const std::int64_t bits = getLong(registers.step);
        const int unit = get(registers.unit) + 1;
        const ResizeAxis axis{
            kStepQuotient.in(bits)*unit + kStepRemainder.in(bits), unit,
            static_cast<int>(signExtended(static_cast<std::uint64_t>(get(registers.offset)), kResizeOffsetBits)),
            get(registers.inputs) + 1};
        if (stepBits(axis, blockSize) != bits) {
            note(CommandFault::Kind::ReservedBits, registers.step);
        }
        return axis;
    }

    // An Operation has its scalar second, so the operands may be the other way round there.
    void readElementwiseInputs(Operation& op) {
        Arithmetic& arithmetic = op.arithmetic;
        Input first = input(kIfmRegisters, kIfmBroadcast, op.ofmShape);
        if (isBinary(arithmetic.kind)) {
            Input second = input(kIfm2Registers, Code::Ifm2Broadcast, op.ofmShape);
            const bool isReversed = first.scalar.has_value();
            if (isReversed) {
                std::swap(first, second);
            }
            arithmetic.ifm2 = second.operand;
            arithmetic.second = {second.repeats.height, second.repeats.width, second.repeats.depth, isReversed,
                                 second.scalar};
            op.ifm2 = second.map;
        }
        if (first.scalar) {
            failUndecoded("OP_SCALAR");
        }
        arithmetic.ifm = first.operand;
        arithmetic.firstBroadcast = first.repeats;
        op.ifm = first.map;
        op.ifmDepth = op.ofmShape.depth;
        if (arithmetic.kind != OpKind::Mul) {
            readOperandScales(arithmetic);
        }
    }

    void readOperandScales(Arithmetic& arithmetic) {
        OperandScaling& scaling = arithmetic.operandScaling;
        scaling = {.mode = OperandScaling::Mode::Each, .a = scale(Code::OperandAScale)};
        const bool hasB = isBinary(arithmetic.kind) || arithmetic.kind == OpKind::LeakyRelu;
        scaling.b = hasB ? scale(Code::OperandBScale) : Scale{};
        // A scale with no shift is not rounded, so its mode does not count.
        const auto manner = [&](Code code) { return std::pair(mode(code, kRounding), kLeftShift.in(getLong(code))); };
        std::tie(scaling.rounding, scaling.leftShift) =
            manner(scaling.b.shift > 0 ? Code::OperandBScale : Code::OperandAScale);
        if (scaling.a.shift > 0 && manner(Code::OperandAScale) != std::pair(scaling.rounding, scaling.leftShift)) {
            failUndecoded("IFM2_SCALE[45:38]");
        }
    }

    Input input(const MapRegisters& registers, Code broadcast, Shape3 whole) {
        Input result{operand(registers, kElementTypes.size())};
        const int bits = get(broadcast);
        if (kIsScalar.isSetIn(bits) != (mode(registers.precision, kStorage) == Storage::None)) {
            failReserved(broadcast, bits);
        }
        if (kIsScalar.isSetIn(bits)) {
            result.scalar = get(kScalar);
            return result;
        }
        const Broadcast repeats{kBroadcastHeight.isSetIn(bits), kBroadcastWidth.isSetIn(bits),
                                kBroadcastDepth.isSetIn(bits)};
        result.repeats = repeats;
        result.map = stored(registers, repeats.stored(whole), result.operand.type);
        return result;
    }

    FeatureMap stored(const MapRegisters& registers, Shape3 shape, ElementType type) {
        const Storage storage = mode(registers.precision, kStorage);
        if (storage == Storage::Tiles) {
            return map(registers, shape, type);
        }
        if (storage != Storage::Chained) {
            failUndecoded(codes()[registers.precision].name);
        }
        const int buffer = get(registers.region());
        if (buffer >= kChainBuffers) {
            failReserved(registers.region(), buffer);
        }
        return {.region = kFirstChainRegion + buffer};
    }

    const Hardware& hardware_;
};

} // namespace

DecodedStream decodeCommands(std::span<const std::uint32_t> words, const Accelerator& accelerator) {
    return Decoder(accelerator).decode(words);
}

} // namespace carina::npu::u85
