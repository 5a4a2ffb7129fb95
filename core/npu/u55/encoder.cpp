#include "npu/u55/commands.h"
#include "npu/u55/family.h"
#include "npu/u55/registers.h"
#include "npu/wire/writer.h"

namespace carina::npu::u55 {
namespace {

class Encoder : public RegisterWriter {
public:
    explicit Encoder(const Accelerator& accelerator) : RegisterWriter(codes(), accelerator) {}

    void add(const Wait& wait) { addWait(wait); }

    void add(const Dma& transfer) {
        enableCores(accelerator().cores);
        addTransfer(transfer);
    }

    void add(const Operation& operation) {
        const OpKind kind = operation.arithmetic.kind;
        const int cores = operation.activeCores(accelerator());
        enableCores(cores);
        setInput(operation);
        setOutput(operation);
        if (!isElementwise(kind)) {
            setWindow(operation);
        } else if (isBinary(kind)) {
            setSecondOperand(operation);
        }
        if (hasWeights(kind)) {
            setStreams(kWeightRegisters, operation.weights, cores);
        }
        if (operation.readsScaleRecords()) {
            setStreams(kScaleRegisters, operation.scales, cores);
        }
        setBlock(operation);
        if (hasWeights(kind)) {
            act(kind == OpKind::Convolution ? Code::Conv : Code::Depthwise, 0);
        } else if (isPooling(kind)) {
            act(Code::Pool, kPoolKind.holding(kind));
        } else {
            act(Code::Elementwise, kElementwiseKind.holding(kind));
        }
    }

private:
    void enableCores(int cores) {
        if (accelerator().product == &kU65) {
            set(kParallelMode, cores - 1);
        }
    }

    void setInput(const Operation& operation) {
        const Arithmetic& arithmetic = operation.arithmetic;
        const Shape3 shape = operation.ifmShape();
        std::int64_t scalingBits = 0;
        if (arithmetic.kind == OpKind::Add || arithmetic.kind == OpKind::Sub) {
            const OperandScaling& scaling = arithmetic.operandScaling;
            scalingBits = kOperandScaling.holding(scaling.mode) | kRounding.holding(scaling.rounding);
            setScale(Code::OperandAScale, scaling.a);
            set(Code::OperandBScale, scaling.bMultiplier);
        }
        setOperand(kIfmRegisters, arithmetic.ifm, operation.ifm.layout, scalingBits);
        setMap(kIfmRegisters, operation.ifm, shape, arithmetic.ifm.type);
        set(Code::IfmDepth, shape.depth - 1);
        set(Code::IfmUpscale, kUpscale.holding(arithmetic.upscale));
    }

    void setOutput(const Operation& operation) {
        const Arithmetic& arithmetic = operation.arithmetic;
        setOperand(kOfmRegisters, arithmetic.ofm, operation.ofm.layout,
                   kHasOfmScale.set(arithmetic.ofmScale.has_value()) | kRounding.holding(arithmetic.rounding));
        setMap(kOfmRegisters, operation.ofm, operation.ofmShape, arithmetic.ofm.type);
        setOutputShape(operation.ofmShape);
        if (arithmetic.ofmScale) {
            setScale(Code::OfmScale, *arithmetic.ofmScale);
        }
        const Activation& activation = arithmetic.activation;
        set(Code::Activation, activationBits(activation));
        // A 32-bit result is not clamped, so the limits of its type are as good as any.
        const bool unclamped = bytesOf(arithmetic.ofm.type) == 4 && !activation.usesTable();
        const ElementType limits = isSigned(arithmetic.ofm.type) ? ElementType::Int16 : ElementType::UInt16;
        setNumber(Code::ActivationMin, unclamped ? lowestOf(limits) : activation.min, arithmetic.ofm.type);
        setNumber(Code::ActivationMax, unclamped ? highestOf(limits) : activation.max, arithmetic.ofm.type);
    }

    void setSecondOperand(const Operation& operation) {
        const Arithmetic& arithmetic = operation.arithmetic;
        const SecondOperand& second = arithmetic.second;
        const std::int64_t order = kReversed.set(second.reversed);
        setOperand(kIfm2Registers, arithmetic.ifm2, second.scalar ? Layout::Nhwc : operation.ifm2.layout, 0);
        if (second.scalar) {
            set(Code::Ifm2Broadcast, order | kIsScalar.set());
            setNumber(kIfm2Scalar, *second.scalar, arithmetic.ifm2.type);
            return;
        }
        set(Code::Ifm2Broadcast, order | kBroadcastHeight.set(second.broadcastHeight) |
                                     kBroadcastWidth.set(second.broadcastWidth) |
                                     kBroadcastDepth.set(second.broadcastDepth));
        setMap(kIfm2Registers, operation.ifm2, operation.ifm2Shape(), arithmetic.ifm2.type);
        set(kIfm2StartBank, operation.block.ifm2StartBank);
    }

    void setBlock(const Operation& operation) {
        setBlockShape(operation.block.shape);
        set(kIfmEndBank, operation.block.ifmEndBank);
        set(kAccumulatorStartBank, operation.block.accumulatorStartBank);
        set(Code::AccumulatorFormat, kAccumulator.holding(operation.arithmetic.accumulator));
        set(Code::BlockDependency, operation.blockDependency);
    }

    void setScale(Code code, Scale scale) { set(code, kScaleShift.holding(scale.shift) | scale.multiplier); }

    [[nodiscard]] std::int64_t activationBits(const Activation& activation) const {
        if (activation.tableSlot < 0 || activation.tableSlot >= kTableSlots) {
            failRange(Code::Activation, activation.tableSlot);
        }
        const std::int64_t function = activation.usesTable()
                                          ? kUsesTable.set() | kTableSlot.holding(activation.tableSlot)
                                          : kCurve.holding(activation.function);
        return function | kClampType.holding(activation.clampType);
    }
};

} // namespace

std::vector<std::uint32_t> encodeCommands(const Stream& stream, const Accelerator& accelerator) {
    return encodeWith<Encoder>(stream, accelerator);
}

std::vector<int> encodedSizes(const Stream& stream, const Accelerator& accelerator) {
    return sizesWith<Encoder>(stream, accelerator);
}

} // namespace carina::npu::u55
