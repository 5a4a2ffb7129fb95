#include "base/diagnostic.h"
#include "npu/u85/commands.h"
#include "npu/u85/hardware.h"
#include "npu/u85/registers.h"
#include "npu/wire/writer.h"

#include <utility>

namespace carina::npu::u85 {
namespace {

// A zero point of 32-bit data has no meaning unless it leads to a table's index, and the U85 would apply it.
Operand withoutIdleZeroPoint(Operand operand) {
    return {operand.type, bytesOf(operand.type) >= 4 ? 0 : operand.zeroPoint};
}

class Encoder : public RegisterWriter {
public:
    explicit Encoder(const Accelerator& accelerator) : RegisterWriter(codes(), accelerator) {}

    void add(const Wait& wait) { addWait(wait); }

    void add(const Dma& transfer) {
        const DmaRepeats& repeats = transfer.repeats;
        const int levels = repeats.planes > 1 ? 2 : repeats.rows > 1 || repeats.indices ? 1 : 0;
        for (int level = 0; level < levels; ++level) {
            set(kDmaCounts[level], level == 0 ? repeats.rows : repeats.planes);
            set(kDmaSourceStrides[level], repeats.sourceStrides[level]);
            set(kDmaDestinationStrides[level], repeats.destinationStrides[level]);
        }
        const std::optional<DmaIndices>& indices = repeats.indices;
        if (indices) {
            set(kDmaIndexRegion, indices->region);
            set(kDmaIndices, indices->address);
            set(kDmaLargestIndex, indices->largest);
            set(kDmaIndexGap, indices->planeGapBytes);
        }
        addTransfer(transfer, kDmaStrideMode.holding(levels) | kDmaIsIndexed.set(indices && !indices->areOfDestination),
                    kDmaIsIndexed.set(indices && indices->areOfDestination));
    }

    void add(const Operation& op) {
        const Arithmetic& arithmetic = op.arithmetic;
        // Arm's compiler writes these again for the first member of a chain, too.
        const bool isInChain = op.feedsChain() || op.continuesChain();
        if (std::exchange(wasInChain_, isInChain) || isInChain) {
            forEachSpoiledRegister([this](Code code) { forget(code); });
        }
        if (isElementwise(arithmetic.kind)) {
            setElementwiseInputs(op);
        } else {
            setInputs(op);
        }
        setOutput(op);
        if (hasWeights(arithmetic.kind)) {
            setStreams(kWeightRegisters, op.weights, hardwareOf(accelerator()).decoders);
        }
        if (hasWeights(arithmetic.kind) || arithmetic.kind == OpKind::MatrixProduct) {
            set(kWeightFormat, kFastWeights.set(op.arithmetic.weightFormat.isFast) |
                                   kSparseWeights.set(op.arithmetic.weightFormat.isSparse));
        }
        if (op.readsScaleRecords()) {
            setStreams(kScaleRegisters, op.scales, 1);
        }
        setBlockShape(op.block.shape);
        set(Code::AccumulatorFormat, kAccumulator.holding(arithmetic.accumulator) |
                                         kSumSource.holding(arithmetic.sumSource) |
                                         kKeepsSums.set(arithmetic.keepsSums) |
                                         kMicroBlock.holding({op.block.microBlock.height, op.block.microBlock.width}));
        set(Code::BlockDependency, op.blockDependency);
        start(op);
    }

private:
    void start(const Operation& op) {
        const Arithmetic& arithmetic = op.arithmetic;
        const OpKind kind = arithmetic.kind;
        if (kind == OpKind::Convolution || kind == OpKind::MatrixProduct) {
            act(Code::Conv, kWeightsAreIfm2.set(kind == OpKind::MatrixProduct));
        } else if (kind == OpKind::Depthwise) {
            act(Code::Depthwise, 0);
        } else if (kind == OpKind::Resize) {
            act(kResize, kResizeMode.holding(arithmetic.resize.mode));
        } else if (isPooling(kind)) {
            // AVERAGE always divides here, so one that leaves that to its scale is a SUM.
            const bool onlySums = kind == OpKind::AveragePool && !op.padding.any() && !arithmetic.alwaysDivides;
            act(Code::Pool, kPoolKind.holding(onlySums ? OpKind::SumPool : kind));
        } else {
            act(Code::Elementwise, kElementwiseKind.holding(kind));
        }
    }

    void setInputs(const Operation& op) {
        const Arithmetic& arithmetic = op.arithmetic;
        const Shape3 shape = op.ifmShape();
        setStored(kIfmRegisters, withoutIdleZeroPoint(arithmetic.ifm), op.ifm, shape);
        set(Code::IfmDepth, shape.depth - 1);
        set(Code::IfmUpscale, kUpscale.holding(arithmetic.upscale));
        set(kIfmBroadcast, 0);
        if (arithmetic.readsIfm2()) {
            setStored(kIfm2Registers, arithmetic.ifm2, op.ifm2, op.ifm2Shape());
            set(Code::Ifm2Broadcast, 0);
        }
        if (arithmetic.kind != OpKind::Resize) {
            setWindow(op);
            return;
        }
        for (const Code padding : {Code::PadTop, Code::PadLeft, Code::PadBottom, Code::PadRight, Code::KernelStride,
                                   kIfm2Registers.zeroPoint}) {
            set(padding, 0);
        }
        setResizeAxis(kResizeY, arithmetic.resize.y, op.block.shape.height);
        setResizeAxis(kResizeX, arithmetic.resize.x, op.block.shape.width);
    }

    void setResizeAxis(const ResizeRegisters& registers, const ResizeAxis& axis, int blockSize) {
        set(registers.unit, axis.unit - 1);
        set(registers.offset, axis.offset & ((1 << kResizeOffsetBits) - 1));
        set(registers.step, stepBits(axis, blockSize));
        set(registers.inputs, axis.inputs - 1);
    }

    // There is no swap: either operand may be the scalar, or be repeated.
    void setElementwiseInputs(const Operation& op) {
        const Arithmetic& arithmetic = op.arithmetic;
        const SecondOperand& second = arithmetic.second;
        Input a{arithmetic.ifm, op.ifm, arithmetic.firstBroadcast};
        Input b{arithmetic.ifm2,
                op.ifm2,
                {second.broadcastHeight, second.broadcastWidth, second.broadcastDepth},
                second.scalar};
        if (second.reversed) {
            std::swap(a, b);
        }
        setInput(kIfmRegisters, kIfmBroadcast, a, op.ofmShape);
        if (isBinary(arithmetic.kind)) {
            setInput(kIfm2Registers, Code::Ifm2Broadcast, b, op.ofmShape);
        }
        if (!op.continuesChain()) {
            set(Code::IfmDepth, op.ofmShape.depth - 1);
        }
        set(Code::IfmUpscale, 0);
        const OperandScaling& scaling = arithmetic.operandScaling;
        expect(scaling.mode == OperandScaling::Mode::Each || scaling.mode == OperandScaling::Mode::Both16,
               "each operand has a scale of its own");
        const bool scalesEach = scaling.mode == OperandScaling::Mode::Each;
        setScale(Code::OperandAScale, scaling.a, scaling.rounding, scaling.leftShift);
        if (isBinary(arithmetic.kind) || arithmetic.kind == OpKind::LeakyRelu) {
            setScale(Code::OperandBScale, scalesEach ? scaling.b : Scale{scaling.bMultiplier}, scaling.rounding,
                     scaling.leftShift);
        }
    }

    void setInput(const MapRegisters& registers, Code broadcast, const Input& input, Shape3 whole) {
        const Operand operand = withoutIdleZeroPoint(input.operand);
        if (input.scalar) {
            setOperand(registers, operand, Layout::Nhwc, kStorage.holding(Storage::None));
            set(broadcast, kIsScalar.set());
            set(kScalar, static_cast<std::uint32_t>(*input.scalar));
            return;
        }
        // A stride of 0 has no precedent, and a broadcast does the same.
        const bool hasStrides = isMemory(input.map.region);
        const Broadcast repeats{input.repeats.height || (hasStrides && whole.height > 1 && input.map.strideY == 0),
                                input.repeats.width || (hasStrides && whole.width > 1 && input.map.strideX == 0),
                                input.repeats.depth};
        setStored(registers, operand, input.map, repeats.stored(whole));
        set(broadcast, kBroadcastHeight.set(repeats.height) | kBroadcastWidth.set(repeats.width) |
                           kBroadcastDepth.set(repeats.depth));
    }

    void setOutput(const Operation& op) {
        const Arithmetic& arithmetic = op.arithmetic;
        const Activation& activation = arithmetic.activation;
        const OutputOrder& order = op.outputOrder;
        const bool wraps = activation.clampType == Activation::ClampType::None;
        const bool isUnclamped = wraps || (bytesOf(arithmetic.ofm.type) >= 4 && !activation.usesTable());
        setStored(kOfmRegisters, isUnclamped && !wraps ? withoutIdleZeroPoint(arithmetic.ofm) : arithmetic.ofm, op.ofm,
                  op.storedShape(),
                  kHasOfmScale.set(!op.readsScaleRecords()) | kTransposition.holding(order.axes) |
                      kReversal.holding(order.reversedAxis ? *order.reversedAxis + 1 : 0));
        setOutputShape(op.ofmShape);
        setScale(Code::OfmScale, arithmetic.ofmScale.value_or(Scale{}), arithmetic.rounding, 0);
        set(Code::Activation, tableBits(arithmetic) | kIsUnclamped.set(isUnclamped));
        setNumber(Code::ActivationMin, activation.min, arithmetic.ofm.type);
        setNumber(Code::ActivationMax, activation.max, arithmetic.ofm.type);
    }

    [[nodiscard]] std::int64_t tableBits(const Arithmetic& arithmetic) const {
        const Activation& activation = arithmetic.activation;
        if (activation.function == Activation::Function::None) {
            return 0;
        }
        const ElementType index = activation.clampType == Activation::ClampType::Int8    ? ElementType::Int8
                                  : activation.clampType == Activation::ClampType::Int16 ? ElementType::Int16
                                                                                         : arithmetic.ofm.type;
        const TableKind kind{activation.function, index, arithmetic.ofm.type};
        if (std::ranges::count(kTableKind.modes, kind) == 0) {
            failRange(Code::Activation, static_cast<int>(activation.function));
        }
        return kTableKind.holding(kind) |
               kTableNumber.holding(activation.tableSlot * kTableSlotBytes / arithmetic.tableBytes());
    }

    void setStored(const MapRegisters& registers, const Operand& operand, const FeatureMap& map, Shape3 shape,
                   std::int64_t otherBits = 0) {
        const Storage storage = isMemory(map.region)      ? Storage::Tiles
                                : map.region == kNoRegion ? Storage::None
                                                          : Storage::Chained;
        setOperand(registers, operand, map.layout, otherBits | kStorage.holding(storage));
        if (storage == Storage::Tiles) {
            setMap(registers, map, shape, operand.type);
        } else if (storage == Storage::Chained) {
            set(registers.region(), map.region - kFirstChainRegion);
        }
    }

    void setScale(Code code, Scale scale, Rounding rounding, int leftShift) {
        set(code, scale.multiplier | kScaleShift.holding(scale.shift) | kLeftShift.holding(leftShift) |
                      kRounding.holding(rounding));
    }

    bool wasInChain_ = false;
};

} // namespace

std::vector<std::uint32_t> encodeCommands(const Stream& stream, const Accelerator& accelerator) {
    return encodeWith<Encoder>(stream, accelerator);
}

std::vector<int> encodedSizes(const Stream& stream, const Accelerator& accelerator) {
    return sizesWith<Encoder>(stream, accelerator);
}

} // namespace carina::npu::u85
