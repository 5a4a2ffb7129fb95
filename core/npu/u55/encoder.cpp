#include "base/diagnostic.h"
#include "npu/u55/commands.h"
#include "npu/u55/family.h"
#include "npu/u55/registers.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace carina::npu::u55 {
namespace {

[[noreturn]] void failRange(Code code, std::int64_t value) {
    fail("field-range", phrase("The NPU register {0} cannot hold {1}.", infoOf(code).name, value));
}

std::int64_t axisBits(const AxisFields& fields, int stride, int dilation) {
    if (stride < 1 || stride > 4) {
        failRange(Code::KernelStride, stride);
    }
    if (dilation < 1 || dilation > 2) {
        failRange(Code::KernelStride, dilation);
    }
    return fields.strideLow.holding((stride - 1) % 2) | fields.strideHigh.holding((stride - 1) / 2) |
           fields.dilation.holding(dilation - 1);
}

std::int64_t activationBits(const Activation& activation) {
    if (activation.tableSlot < 0 || activation.tableSlot >= kTableSlots) {
        failRange(Code::Activation, activation.tableSlot);
    }
    const std::int64_t function = activation.usesTable() ? kUsesTable.set() | kTableSlot.holding(activation.tableSlot)
                                                         : kCurve.holding(activation.function);
    return function | kClampType.holding(activation.clampType);
}

class Encoder {
public:
    explicit Encoder(const Accelerator& accelerator) : accelerator_(accelerator) { values_.fill(kUnset); }

    void add(const Command& command) {
        std::visit([this](const auto& alternative) { encode(alternative); }, command);
    }
    [[nodiscard]] std::size_t wordCount() const { return words_.size() + waits_.size(); }
    std::vector<std::uint32_t> finish() {
        act(Code::Stop, 0xFFFF);
        return std::move(words_);
    }

private:
    static constexpr std::int64_t kUnset = INT64_MIN;

    // A wait goes after the register writes of the command that it guards, so that they are read while it lasts.
    void encode(const Wait& wait) {
        waits_.push_back(
            word(wait.queue == Wait::Queue::Operations ? Code::KernelWait : Code::DmaWait, wait.remaining));
    }

    void encode(const Dma& transfer) {
        const auto regionBits = [](int region) {
            return region == kShramRegion ? kDmaIsShram.set() | kDmaRegion.holding(kAllCores)
                                          : kDmaRegion.holding(region);
        };
        enableCores(accelerator_.cores);
        set(Code::DmaSourceRegion, regionBits(transfer.sourceRegion));
        set(Code::DmaSource, transfer.sourceAddress);
        set(Code::DmaDestinationRegion, regionBits(transfer.destinationRegion));
        set(Code::DmaDestination, transfer.destinationAddress);
        set(Code::DmaLength, transfer.sizeBytes);
        act(Code::DmaStart, 0);
    }

    void encode(const Operation& operation) {
        const OpKind kind = operation.arithmetic.kind;
        const int cores = operation.activeCores(accelerator_);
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

    void enableCores(int cores) {
        if (accelerator_.product == &kU65) {
            set(Code::ParallelMode, cores - 1);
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
        set(Code::OfmHeight, operation.ofmShape.height - 1);
        set(Code::OfmWidth, operation.ofmShape.width - 1);
        set(Code::OfmDepth, operation.ofmShape.depth - 1);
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

    void setWindow(const Operation& operation) {
        set(Code::PadTop, operation.padding.top);
        set(Code::PadLeft, operation.padding.left);
        set(Code::PadBottom, operation.padding.bottom);
        set(Code::PadRight, operation.padding.right);
        const Kernel& kernel = operation.arithmetic.kernel;
        set(Code::KernelHeight, kernel.dilatedHeight() - 1);
        set(Code::KernelWidth, kernel.dilatedWidth() - 1);
        set(Code::KernelStride, axisBits(kAlongX, kernel.strideX, kernel.dilationX) |
                                    axisBits(kAlongY, kernel.strideY, kernel.dilationY) |
                                    kTraversal.holding(operation.block.traversal));
    }

    void setSecondOperand(const Operation& operation) {
        const Arithmetic& arithmetic = operation.arithmetic;
        const SecondOperand& second = arithmetic.second;
        const std::int64_t order = kReversed.set(second.reversed);
        setOperand(kIfm2Registers, arithmetic.ifm2, second.scalar ? Layout::Nhwc : operation.ifm2.layout, 0);
        if (second.scalar) {
            set(Code::Ifm2Broadcast, order | kIsScalar.set());
            setNumber(Code::Ifm2Scalar, *second.scalar, arithmetic.ifm2.type);
            return;
        }
        set(Code::Ifm2Broadcast, order | kBroadcastHeight.set(second.broadcastHeight) |
                                     kBroadcastWidth.set(second.broadcastWidth) |
                                     kBroadcastDepth.set(second.broadcastDepth));
        setMap(kIfm2Registers, operation.ifm2, operation.ifm2Shape(), arithmetic.ifm2.type);
        set(Code::Ifm2StartBank, operation.block.ifm2StartBank);
    }

    void setBlock(const Operation& operation) {
        set(Code::BlockHeight, operation.block.shape.height - 1);
        set(Code::BlockWidth, operation.block.shape.width - 1);
        set(Code::BlockDepth, operation.block.shape.depth - 1);
        set(Code::IfmEndBank, operation.block.ifmEndBank);
        set(Code::AccumulatorStartBank, operation.block.accumulatorStartBank);
        set(Code::AccumulatorFormat, kAccumulator.holding(operation.arithmetic.accumulator));
        set(Code::BlockDependency, operation.blockDependency);
    }

    void setStreams(const StreamRegisters& registers, const ParameterStreams& streams, int cores) {
        set(registers.region, streams.region);
        for (int core = 0; core < cores; ++core) {
            const ByteRange& range = streams.cores[static_cast<std::size_t>(core)];
            set(registers.base(core), range.address);
            set(registers.length(core), range.sizeBytes);
        }
    }

    void setOperand(const MapRegisters& registers, const Operand& operand, Layout layout, std::int64_t otherBits) {
        const int size = std::countr_zero(static_cast<unsigned>(bytesOf(operand.type)));
        set(registers.precision,
            kIsSigned.set(isSigned(operand.type)) | registers.size.holding(size) | kLayout.holding(layout) | otherBits);
        setNumber(registers.zeroPoint, operand.zeroPoint, operand.type);
    }

    void setMap(const MapRegisters& registers, const FeatureMap& map, Shape3 shape, ElementType type) {
        const bool bricks = map.layout == Layout::Bricks;
        const bool hasRight = map.width0 < shape.width;
        set(registers.region(), map.region);
        setTileSize(registers.width0(), map.width0, shape.width);
        setTileSize(registers.height0(), map.height0, shape.height);
        if (hasRight) {
            setTileSize(registers.height1(), map.height1, shape.height);
        } else {
            setIfUsed(false, registers.height1(), 0);
        }
        set(registers.base(0), map.bases[0]);
        setIfUsed(hasRight, registers.base(1), map.bases[1]);
        setIfUsed(map.height0 < shape.height, registers.base(2), map.bases[2]);
        setIfUsed(hasRight && map.height1 < shape.height, registers.base(3), map.bases[3]);
        set(registers.strideY(), map.strideY);
        set(registers.strideX(), bricks ? kBrickDepth * bytesOf(type) : map.strideX);
        setIfUsed(bricks, registers.strideC(), map.strideC);
    }

    // A tile that takes in the whole map may as well stay larger than it.
    void setTileSize(Code code, int tile, int extent) {
        if (tile < extent || valueOf(code) < extent - 1) {
            set(code, std::clamp(std::min(tile, extent), 1, kMaxExtent) - 1);
        }
    }

    // A register that is not used keeps its value, but never one that an earlier stream left.
    void setIfUsed(bool used, Code code, std::int64_t value) {
        if (used || valueOf(code) == kUnset) {
            set(code, used ? value : 0);
        }
    }

    void setScale(Code code, Scale scale) { set(code, kScaleShift.holding(scale.shift) | scale.multiplier); }

    // Sixteen bits that are signed if the type is.
    void setNumber(Code code, std::int64_t value, ElementType type) {
        const ElementType limits = isSigned(type) ? ElementType::Int16 : ElementType::UInt16;
        if (value < lowestOf(limits) || value > highestOf(limits)) {
            failRange(code, value);
        }
        set(code, value & 0xFFFF);
    }

    void set(Code code, std::int64_t value) {
        if (std::exchange(valueOf(code), value) != value) {
            write(code, value);
        }
    }

    void write(Code code, std::int64_t value) {
        if (!isLong(code)) {
            words_.push_back(word(code, value));
            return;
        }
        const CodeInfo& info = infoOf(code);
        const std::int64_t span = std::int64_t{1} << accelerator_.product->addressBits;
        const bool wraps = info.kind == CodeInfo::Kind::Stride;
        const auto bits = static_cast<std::uint64_t>(wraps ? value & (span - 1) : value);
        const bool fits = wraps ? value >= -span / 2 && value < span / 2
                                : (bits & ~info.mask) == 0 && (info.kind == CodeInfo::Kind::Bits || value < span);
        if (!fits) {
            failRange(code, value);
        }
        const auto opcode = static_cast<std::uint32_t>(static_cast<int>(code) - kLongCodes);
        words_.push_back(opcode | kLongCommandBit | static_cast<std::uint32_t>(bits >> 32) << 16);
        words_.push_back(static_cast<std::uint32_t>(bits));
    }

    void act(Code code, std::int64_t parameter) {
        words_.insert(words_.end(), waits_.begin(), waits_.end());
        waits_.clear();
        words_.push_back(word(code, parameter));
    }

    static std::uint32_t word(Code code, std::int64_t parameter) {
        if ((static_cast<std::uint64_t>(parameter) & ~infoOf(code).mask) != 0) {
            failRange(code, parameter);
        }
        return static_cast<std::uint32_t>(static_cast<int>(code) | parameter << 16);
    }

    std::int64_t& valueOf(Code code) { return values_[static_cast<std::size_t>(code)]; }

    Accelerator accelerator_;
    std::array<std::int64_t, kCodeCount> values_{};
    std::vector<std::uint32_t> words_;
    std::vector<std::uint32_t> waits_;
};

} // namespace

std::vector<std::uint32_t> encodeCommands(const Stream& stream, const Accelerator& accelerator) {
    Encoder encoder(accelerator);
    for (const Command& command : stream) {
        encoder.add(command);
    }
    return encoder.finish();
}

std::vector<int> encodedSizes(const Stream& stream, const Accelerator& accelerator) {
    Encoder encoder(accelerator);
    std::vector<int> sizes;
    sizes.reserve(stream.size());
    for (const Command& command : stream) {
        const std::size_t before = encoder.wordCount();
        encoder.add(command);
        sizes.push_back(static_cast<int>((encoder.wordCount() - before) * sizeof(std::uint32_t)));
    }
    return sizes;
}

} // namespace carina::npu::u55
