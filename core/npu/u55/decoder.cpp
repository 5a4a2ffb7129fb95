#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "npu/u55/commands.h"
#include "npu/u55/family.h"
#include "npu/u55/registers.h"

#include <algorithm>

namespace carina::npu::u55 {
namespace {

constexpr std::int64_t signExtended(std::uint64_t value, int width) {
    return static_cast<std::int64_t>(value << (64 - width)) >> (64 - width);
}

[[noreturn]] void failReserved(Code code, int value) {
    fail("field-range", phrase("The command stream gives {0} the reserved mode {1}.", infoOf(code).name, value));
}

template <typename Enum, std::size_t Count>
Enum modeOf(Code code, std::int64_t bits, const ModeField<Enum, Count>& field) {
    const std::optional<Enum> mode = field.in(bits);
    if (!mode) {
        failReserved(code, field.field.in(bits));
    }
    return *mode;
}

OpKind kindOf(Code code, int parameter) {
    if (code == Code::Conv || code == Code::Depthwise) {
        return code == Code::Conv ? OpKind::Convolution : OpKind::Depthwise;
    }
    return code == Code::Pool ? modeOf(code, parameter, kPoolKind) : modeOf(code, parameter, kElementwiseKind);
}

class Decoder {
public:
    explicit Decoder(const Accelerator& accelerator) : accelerator_(accelerator) { values_.fill(kUnset); }

    DecodedStream decode(std::span<const std::uint32_t> words) {
        const std::size_t count = countActions(words);
        result_.stream.reserve(count);
        result_.endWords.reserve(count);
        std::size_t position = 0;
        bool stopped = false;
        while (position < words.size() && !stopped) {
            const RawCommand command = readCommand(words, position);
            stopped = command.code == Code::Stop;
            execute(command.code, checkedValue(command));
            result_.endWords.resize(result_.stream.size(), static_cast<int>(position));
        }
        if (!stopped || position < words.size()) {
            note(CommandFault::Kind::NoFinalStop, Code::Stop);
        }
        return std::move(result_);
    }

private:
    static constexpr std::int64_t kUnset = INT64_MIN;

    static std::size_t countActions(std::span<const std::uint32_t> words) {
        std::size_t count = 0;
        for (std::size_t i = 0; i < words.size(); i += (words[i] & kLongCommandBit) != 0 ? 2 : 1) {
            count += (words[i] & 0xFFFF) < static_cast<std::uint32_t>(Code::PadTop) ? 1 : 0;
        }
        return count;
    }

    std::int64_t checkedValue(const RawCommand& command) {
        const CodeInfo& info = infoOf(command.code);
        if (info.product == (accelerator_.product == &kU65 ? CodeInfo::Product::U55 : CodeInfo::Product::U65)) {
            note(CommandFault::Kind::WrongProduct, command.code);
        }
        const int width = accelerator_.product->addressBits;
        const std::uint64_t mask = info.kind == CodeInfo::Kind::Bits ? info.mask : (std::uint64_t{1} << width) - 1;
        std::uint64_t spare = command.value & ~mask;
        auto value = static_cast<std::int64_t>(command.value & mask);
        if (info.kind == CodeInfo::Kind::Stride) {
            // The bits above a negative stride may repeat its sign.
            constexpr std::uint64_t kAll48 = 0xFFFF'FFFF'FFFF;
            value = signExtended(command.value, width);
            const auto extended = static_cast<std::uint64_t>(value);
            spare = command.value == (extended & kAll48) || command.value == (extended & info.mask) ? 0 : spare;
        }
        if (spare != 0) {
            note(CommandFault::Kind::ReservedBits, command.code);
        }
        return value;
    }

    void execute(Code code, std::int64_t value) {
        const int parameter = static_cast<int>(value & 0xFFFF);
        switch (code) {
        case Code::Conv:
        case Code::Depthwise:
        case Code::Pool:
        case Code::Elementwise: result_.stream.emplace_back(operation(kindOf(code, parameter))); break;
        case Code::DmaStart: result_.stream.emplace_back(transfer()); break;
        case Code::DmaWait: result_.stream.emplace_back(Wait{Wait::Queue::Transfers, parameter}); break;
        case Code::KernelWait: result_.stream.emplace_back(Wait{Wait::Queue::Operations, parameter}); break;
        case Code::Irq: note(CommandFault::Kind::Interrupt, code); break;
        case Code::ParallelMode:
            if (parameter >= accelerator_.cores) {
                note(CommandFault::Kind::WrongProduct, code);
            }
            values_[static_cast<std::size_t>(code)] = std::min(parameter, accelerator_.cores - 1);
            break;
        default: values_[static_cast<std::size_t>(code)] = value; break;
        }
    }

    Dma transfer() {
        const auto region = [&](Code code) {
            const int bits = get(code);
            if (kDmaStrideMode.in(bits) != 0) {
                fail("strided-transfer",
                     phrase("The command stream has a strided transfer, which Carina cannot read."));
            }
            return kDmaIsShram.isSetIn(bits) ? kShramRegion : kDmaRegion.in(bits);
        };
        return {region(Code::DmaSourceRegion), getLong(Code::DmaSource), region(Code::DmaDestinationRegion),
                getLong(Code::DmaDestination), getLong(Code::DmaLength)};
    }

    Operation operation(OpKind kind) {
        Operation op;
        op.arithmetic.kind = kind;
        const int cores = accelerator_.product == &kU65 ? get(Code::ParallelMode) + 1 : 1;
        op.cores = cores == accelerator_.cores ? 0 : cores;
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
        op.block.shape = {get(Code::BlockHeight) + 1, get(Code::BlockWidth) + 1, get(Code::BlockDepth) + 1};
        op.block.ifmEndBank = get(Code::IfmEndBank);
        op.block.accumulatorStartBank = get(Code::AccumulatorStartBank);
        op.arithmetic.accumulator = mode(Code::AccumulatorFormat, kAccumulator);
        op.blockDependency = get(Code::BlockDependency);
        return op;
    }

    void readWindow(Operation& op) {
        const int bits = get(Code::KernelStride);
        Kernel& kernel = op.arithmetic.kernel;
        const auto strideAlong = [bits](const AxisFields& axis) {
            return 1 + axis.strideLow.in(bits) + 2 * axis.strideHigh.in(bits);
        };
        kernel.strideX = strideAlong(kAlongX);
        kernel.strideY = strideAlong(kAlongY);
        kernel.dilationX = 1 + kAlongX.dilation.in(bits);
        kernel.dilationY = 1 + kAlongY.dilation.in(bits);
        const auto taps = [&](Code code, int dilation) {
            const int reach = get(code);
            if (reach % dilation != 0) {
                note(CommandFault::Kind::EvenDilatedKernel, code);
            }
            return reach / dilation + 1;
        };
        kernel.height = taps(Code::KernelHeight, kernel.dilationY);
        kernel.width = taps(Code::KernelWidth, kernel.dilationX);
        op.block.traversal = mode(Code::KernelStride, kTraversal);
        if (kSmallSubKernels.isSetIn(bits)) {
            note(CommandFault::Kind::SmallSubKernels, Code::KernelStride);
        }
        op.padding = {get(Code::PadTop), get(Code::PadLeft), get(Code::PadBottom), get(Code::PadRight)};
    }

    void readOutput(Operation& op) {
        Arithmetic& arithmetic = op.arithmetic;
        op.ofmShape = {get(Code::OfmHeight) + 1, get(Code::OfmWidth) + 1, get(Code::OfmDepth) + 1};
        arithmetic.ofm = operand(kOfmRegisters);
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
        arithmetic.ifm = operand(kIfmRegisters);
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
        arithmetic.ifm2 = operand(kIfm2Registers);
        arithmetic.second.reversed = kReversed.isSetIn(bits);
        if (kIsScalar.isSetIn(bits)) {
            arithmetic.second.scalar = getNumber(Code::Ifm2Scalar, arithmetic.ifm2.type);
            return;
        }
        arithmetic.second.broadcastHeight = kBroadcastHeight.isSetIn(bits);
        arithmetic.second.broadcastWidth = kBroadcastWidth.isSetIn(bits);
        arithmetic.second.broadcastDepth = kBroadcastDepth.isSetIn(bits);
        op.ifm2 = map(kIfm2Registers, op.ifm2Shape(), arithmetic.ifm2.type);
        op.block.ifm2StartBank = get(Code::Ifm2StartBank);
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

    Operand operand(const MapRegisters& registers) {
        const int precision = get(registers.precision);
        const auto size = static_cast<std::size_t>(registers.size.in(precision));
        if (size >= kElementTypes.size()) {
            failReserved(registers.precision, static_cast<int>(size));
        }
        const ElementType type = kElementTypes[size][kIsSigned.isSetIn(precision) ? 1 : 0];
        return {type, getNumber(registers.zeroPoint, type)};
    }

    FeatureMap map(const MapRegisters& registers, Shape3 shape, ElementType type) {
        FeatureMap result;
        result.region = get(registers.region());
        result.layout = mode(registers.precision, kLayout);
        const auto tileSize = [&](Code code, int extent) { return std::min(get(code) + 1, std::max(extent, 1)); };
        result.width0 = tileSize(registers.width0(), shape.width);
        result.height0 = result.height1 = tileSize(registers.height0(), shape.height);
        result.bases[0] = getLong(registers.base(0));
        if (result.height0 < shape.height) {
            result.bases[2] = getLong(registers.base(2));
        }
        if (result.width0 < shape.width) {
            result.height1 = tileSize(registers.height1(), shape.height);
            result.bases[1] = getLong(registers.base(1));
            result.bases[3] = result.height1 < shape.height ? getLong(registers.base(3)) : 0;
        }
        result.strideY = getLong(registers.strideY());
        if (result.layout == Layout::Bricks) {
            result.strideX = std::int64_t{kBrickDepth} * bytesOf(type);
            result.strideC = getLong(registers.strideC());
        } else {
            result.strideX = getLong(registers.strideX());
        }
        return result;
    }

    ParameterStreams streams(const StreamRegisters& registers, int cores) {
        ParameterStreams result{.region = get(registers.region)};
        for (int core = 0; core < cores; ++core) {
            if (const std::int64_t length = getLong(registers.length(core)); length > 0) {
                result.cores[static_cast<std::size_t>(core)] = {getLong(registers.base(core)), length};
            }
        }
        return result;
    }

    Scale scale(Code code) {
        const std::int64_t bits = getLong(code, Scale{}.multiplier);
        return {static_cast<std::uint32_t>(bits), kScaleShift.in(bits)};
    }

    template <typename Enum, std::size_t Count>
    Enum mode(Code code, const ModeField<Enum, Count>& field) {
        return modeOf(code, get(code), field);
    }

    int getNumber(Code code, ElementType type) {
        const int bits = get(code);
        return isSigned(type) ? static_cast<std::int16_t>(bits) : bits;
    }

    int get(Code code) { return static_cast<int>(getLong(code)); }

    // A register that was never written is noted once, and then has `fallback`.
    std::int64_t getLong(Code code, std::int64_t fallback = 0) {
        std::int64_t& value = values_[static_cast<std::size_t>(code)];
        if (value == kUnset) {
            note(CommandFault::Kind::RegisterUnset, code);
            value = fallback;
        }
        return value;
    }

    void note(CommandFault::Kind kind, Code code) {
        result_.faults.push_back({kind, countOf(result_.stream), infoOf(code).name});
    }

    Accelerator accelerator_;
    std::array<std::int64_t, kCodeCount> values_{};
    DecodedStream result_;
};

} // namespace

DecodedStream decodeCommands(std::span<const std::uint32_t> words, const Accelerator& accelerator) {
    return Decoder(accelerator).decode(words);
}

} // namespace carina::npu::u55
