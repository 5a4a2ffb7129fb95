#include "npu/wire/writer.h"
#include "base/diagnostic.h"

#include <bit>
#include <utility>

namespace carina::npu {

std::vector<std::uint32_t> RegisterWriter::finish() {
    act(Code::Stop, 0xFFFF);
    return std::move(words_);
}

void RegisterWriter::failRange(Code code, std::int64_t value) const {
    fail("field-range", phrase("The NPU register {0} cannot hold {1}.", codes_[code].name, value));
}

std::int64_t RegisterWriter::axisBits(const AxisFields& fields, int stride, int dilation) const {
    if (stride < 1 || stride > 4) {
        failRange(Code::KernelStride, stride);
    }
    if (dilation < 1 || dilation > 2) {
        failRange(Code::KernelStride, dilation);
    }
    return fields.strideLow.holding((stride - 1) % 2) | fields.strideHigh.holding((stride - 1) / 2) |
           fields.dilation.holding(dilation - 1);
}

void RegisterWriter::addWait(const Wait& wait) {
    waits_.push_back(word(wait.queue == Wait::Queue::Operations ? Code::KernelWait : Code::DmaWait, wait.remaining));
}

void RegisterWriter::addTransfer(const Dma& transfer, std::int64_t sourceMode, std::int64_t destinationMode) {
    const auto regionBits = [](int region) {
        return region == kShramRegion ? kDmaIsShram.set() | kDmaRegion.holding(kAllCores) : kDmaRegion.holding(region);
    };
    set(Code::DmaSourceRegion, regionBits(transfer.sourceRegion) | sourceMode);
    set(Code::DmaSource, transfer.sourceAddress);
    set(Code::DmaDestinationRegion, regionBits(transfer.destinationRegion) | destinationMode);
    set(Code::DmaDestination, transfer.destinationAddress);
    set(Code::DmaLength, transfer.sizeBytes);
    act(Code::DmaStart, 0);
}

void RegisterWriter::setWindow(const Operation& operation) {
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

void RegisterWriter::setStreams(const StreamRegisters& registers, const ParameterStreams& streams, int cores) {
    set(registers.region, streams.region);
    for (int core = 0; core < cores; ++core) {
        const ByteRange& range = streams.cores[static_cast<std::size_t>(core)];
        set(registers.base(core), range.address);
        set(registers.length(core), range.sizeBytes);
    }
}

void RegisterWriter::setOperand(const MapRegisters& registers, const Operand& operand, Layout layout,
                                std::int64_t otherBits) {
    const int size = std::countr_zero(static_cast<unsigned>(bytesOf(operand.type)));
    set(registers.precision,
        kIsSigned.set(isSigned(operand.type)) | registers.size.holding(size) | kLayout.holding(layout) | otherBits);
    setNumber(registers.zeroPoint, operand.zeroPoint, operand.type);
}

void RegisterWriter::setMap(const MapRegisters& registers, const FeatureMap& map, Shape3 shape, ElementType type) {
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

void RegisterWriter::setNumber(Code code, std::int64_t value, ElementType type) {
    const ElementType limits = isSigned(type) ? ElementType::Int16 : ElementType::UInt16;
    if (value < lowestOf(limits) || value > highestOf(limits)) {
        failRange(code, value);
    }
    set(code, value & 0xFFFF);
}

void RegisterWriter::set(Code code, std::int64_t value) {
    if (std::exchange(valueOf(code), value) != value) {
        write(code, value);
    }
}

void RegisterWriter::act(Code code, std::int64_t parameter) {
    words_.insert(words_.end(), waits_.begin(), waits_.end());
    waits_.clear();
    words_.push_back(word(code, parameter));
}

void RegisterWriter::setOutputShape(Shape3 shape) {
    set(Code::OfmHeight, shape.height - 1);
    set(Code::OfmWidth, shape.width - 1);
    set(Code::OfmDepth, shape.depth - 1);
}

void RegisterWriter::setBlockShape(Shape3 shape) {
    set(Code::BlockHeight, shape.height - 1);
    set(Code::BlockWidth, shape.width - 1);
    set(Code::BlockDepth, shape.depth - 1);
}

void RegisterWriter::setTileSize(Code code, int tile, int extent) {
    if (tile < extent || valueOf(code) < extent - 1) {
        set(code, std::clamp(std::min(tile, extent), 1, kMaxExtent) - 1);
    }
}

void RegisterWriter::setIfUsed(bool used, Code code, std::int64_t value) {
    if (used || valueOf(code) == kUnset) {
        set(code, used ? value : 0);
    }
}

void RegisterWriter::write(Code code, std::int64_t value) {
    if (!isLong(code)) {
        words_.push_back(word(code, value));
        return;
    }
    const CodeInfo& info = codes_[code];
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

std::uint32_t RegisterWriter::word(Code code, std::int64_t parameter) const {
    if ((static_cast<std::uint64_t>(parameter) & ~codes_[code].mask) != 0) {
        failRange(code, parameter);
    }
    return static_cast<std::uint32_t>(static_cast<int>(code) | parameter << 16);
}

} // namespace carina::npu
