#include "base/diagnostic.h"
#include "npu/u55/commands.h"
#include "npu/u55/family.h"
#include "npu/u55/registers.h"
#include "npu/wire/reader.h"

namespace carina::npu::u55 {
namespace {

constexpr std::size_t kElementSizes = 3; // Up to 32 bits.

class Decoder final : public RegisterReader {
public:
    explicit Decoder(const Accelerator& accelerator) : RegisterReader(codes(), accelerator) {}

private:
    std::optional<Operation> interpret(Code code, std::int64_t& value) override {
        if (code == kParallelMode && value >= accelerator().cores) {
            note(CommandFault::Kind::WrongProduct, code);
            value = accelerator().cores - 1;
        }
        switch (code) {
        case Code::Conv: return operation(OpKind::Convolution);
        case Code::Depthwise: return operation(OpKind::Depthwise);
        case Code::Pool: return operation(modeOf(code, value, kPoolKind));
        case Code::Elementwise: return operation(modeOf(code, value, kElementwiseKind));
        default: return std::nullopt;
        }
    }

    DmaRepeats transferRepeats() override {
        if (kDmaStrideMode.in(get(Code::DmaSourceRegion) | get(Code::DmaDestinationRegion)) != 0) {
            fail("strided-transfer", phrase("The command stream has a strided transfer, which Carina cannot read."));
        }
        return {};
    }

    Operation operation(OpKind kind) {
        Operation op;
        op.arithmetic.kind = kind;
        const int cores = accelerator().product == &kU65 ? get(kParallelMode) + 1 : 1;
        op.cores = cores == accelerator().cores ? 0 : cores;
        if (!isElementwise(kind)) {
            readWindow(op);
        }
        readOutput(op);
        readInput(op);
        if (isBinary(kind)) {
            readSecondOperand(op);
        }
        if (hasWeights(kind)) {
            op.weights = streams(kWeightRegisters, cores);
        }
        if (op.readsScaleRecords()) {
            op.scales = streams(kScaleRegisters, cores);
        }
        op.block.shape = blockShape();
        op.block.ifmEndBank = get(kIfmEndBank);
        op.block.accumulatorStartBank = get(kAccumulatorStartBank);
        op.arithmetic.accumulator = mode(Code::AccumulatorFormat, kAccumulator);
        op.blockDependency = get(Code::BlockDependency);
        return op;
    }

    void readOutput(Operation& op) {
        Arithmetic& arithmetic = op.arithmetic;
        op.ofmShape = outputShape();
        arithmetic.ofm = operand(kOfmRegisters, kElementSizes);
        op.ofm = map(kOfmRegisters, op.ofmShape, arithmetic.ofm.type);
        arithmetic.rounding = mode(kOfmRegisters.precision, kRounding);
        if (kHasOfmScale.isSetIn(get(kOfmRegisters.precision))) {
            arithmetic.ofmScale = scale(Code::OfmScale);
        }
        arithmetic.activation = activation(arithmetic.ofm.type);
    }

    void readInput(Operation& op) {
        Arithmetic& arithmetic = op.arithmetic;
        op.ifmDepth = get(Code::IfmDepth) + 1;
        arithmetic.upscale = mode(Code::IfmUpscale, kUpscale);
        arithmetic.ifm = operand(kIfmRegisters, kElementSizes);
        op.ifm = map(kIfmRegisters, op.ifmShape(), arithmetic.ifm.type);
        if (op.ifmDepth != op.ofmShape.depth && !sumsChannels(arithmetic.kind)) {
            note(CommandFault::Kind::DepthMismatch, Code::IfmDepth);
        }
        if (arithmetic.kind == OpKind::Add || arithmetic.kind == OpKind::Sub) {
            const Code code = kIfmRegisters.precision;
            OperandScaling& scaling = arithmetic.operandScaling;
            scaling.mode = mode(code, kOperandScaling);
            scaling.rounding = mode(code, kRounding);
            scaling.a = scale(Code::OperandAScale);
            if (scaling.mode == OperandScaling::Mode::Both16) {
                scaling.bMultiplier = static_cast<std::uint32_t>(get(Code::OperandBScale));
            }
        }
    }

    void readSecondOperand(Operation& op) {
        Arithmetic& arithmetic = op.arithmetic;
        const int bits = get(Code::Ifm2Broadcast);
        arithmetic.ifm2 = operand(kIfm2Registers, kElementSizes);
        arithmetic.second.reversed = kReversed.isSetIn(bits);
        if (kIsScalar.isSetIn(bits)) {
            arithmetic.second.scalar = getNumber(kIfm2Scalar, arithmetic.ifm2.type);
            return;
        }
        arithmetic.second.broadcastHeight = kBroadcastHeight.isSetIn(bits);
        arithmetic.second.broadcastWidth = kBroadcastWidth.isSetIn(bits);
        arithmetic.second.broadcastDepth = kBroadcastDepth.isSetIn(bits);
        op.ifm2 = map(kIfm2Registers, op.ifm2Shape(), arithmetic.ifm2.type);
        op.block.ifm2StartBank = get(kIfm2StartBank);
    }

    Activation activation(ElementType ofmType) {
        const int bits = get(Code::Activation);
        Activation result;
        if (kUsesTable.isSetIn(bits)) {
            result.function = Activation::Function::Table;
            result.tableSlot = kTableSlot.in(bits);
            if (result.tableSlot >= kTableSlots) {
                failReserved(Code::Activation, result.tableSlot);
            }
        } else {
            result.function = mode(Code::Activation, kCurve);
        }
        result.clampType = mode(Code::Activation, kClampType);
        result.min = getNumber(Code::ActivationMin, ofmType);
        result.max = getNumber(Code::ActivationMax, ofmType);
        return result;
    }
};

} // namespace

DecodedStream decodeCommands(std::span<const std::uint32_t> words, const Accelerator& accelerator) {
    return Decoder(accelerator).decode(words);
}

} // namespace carina::npu::u55
