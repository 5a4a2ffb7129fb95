#include "npu/wire/reader.h"
#include "base/arithmetic.h"
#include "base/diagnostic.h"

namespace carina::npu {

DecodedStream RegisterReader::decode(std::span<const std::uint32_t> words) {
    const std::size_t count = countActions(words);
    result_.stream.reserve(count);
    result_.endWords.reserve(count);
    std::size_t position = 0;
    bool stopped = false;
    while (position < words.size() && !stopped) {
        const RawCommand command = codes_.read(words, position);
        stopped = command.code == Code::Stop;
        execute(command.code, checkedValue(command));
        result_.endWords.resize(result_.stream.size(), static_cast<int>(position));
    }
    if (!stopped || position < words.size()) {
        note(CommandFault::Kind::NoFinalStop, Code::Stop);
    }
    return std::move(result_);
}

void RegisterReader::execute(Code code, std::int64_t value) {
    const int parameter = static_cast<int>(value & 0xFFFF);
    switch (code) {
    case Code::DmaStart: result_.stream.emplace_back(transfer()); break;
    case Code::DmaWait: result_.stream.emplace_back(Wait{Wait::Queue::Transfers, parameter}); break;
    case Code::KernelWait: result_.stream.emplace_back(Wait{Wait::Queue::Operations, parameter}); break;
    case Code::Irq: note(CommandFault::Kind::Interrupt, code); break;
    default:
        if (const std::optional<Operation> operation = interpret(code, value)) {
            result_.stream.emplace_back(*operation);
        } else {
            values_[static_cast<std::size_t>(code)] = value;
        }
    }
}

void RegisterReader::failReserved(Code code, int value) const {
    fail("field-range", phrase("The command stream gives {0} the reserved mode {1}.", codes_[code].name, value));
}

std::size_t RegisterReader::countActions(std::span<const std::uint32_t> words) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < words.size(); i += (words[i] & kLongCommandBit) != 0 ? 2 : 1) {
        count += (words[i] & 0xFFFF) < static_cast<std::uint32_t>(Code::PadTop) ? 1 : 0;
    }
    return count;
}

std::int64_t RegisterReader::checkedValue(const RawCommand& command) {
    const CodeInfo& info = codes_[command.code];
    if (!info.onlyOn.empty() && info.onlyOn != accelerator_.product->name) {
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

Dma RegisterReader::transfer() {
    const auto region = [&](Code code) {
        const int bits = get(code);
        return kDmaIsShram.isSetIn(bits) ? kShramRegion : kDmaRegion.in(bits);
    };
    return {region(Code::DmaSourceRegion),
            getLong(Code::DmaSource),
            region(Code::DmaDestinationRegion),
            getLong(Code::DmaDestination),
            getLong(Code::DmaLength),
            kNoTag,
            transferRepeats()};
}

void RegisterReader::readWindow(Operation& op) {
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

Operand RegisterReader::operand(const MapRegisters& registers, std::size_t sizes) {
    const int precision = get(registers.precision);
    const auto size = static_cast<std::size_t>(registers.size.in(precision));
    if (size >= sizes) {
        failReserved(registers.precision, static_cast<int>(size));
    }
    const ElementType type = kElementTypes[size][kIsSigned.isSetIn(precision) ? 1 : 0];
    return {type, getNumber(registers.zeroPoint, type)};
}

FeatureMap RegisterReader::map(const MapRegisters& registers, Shape3 shape, ElementType type) {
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

ParameterStreams RegisterReader::streams(const StreamRegisters& registers, int cores) {
    ParameterStreams result{.region = get(registers.region)};
    for (int core = 0; core < cores; ++core) {
        if (const std::int64_t length = getLong(registers.length(core)); length > 0) {
            result.cores[static_cast<std::size_t>(core)] = {getLong(registers.base(core)), length};
        }
    }
    return result;
}

Scale RegisterReader::scale(Code code) {
    const std::int64_t bits = getLong(code, Scale{}.multiplier);
    return {static_cast<std::uint32_t>(bits), kScaleShift.in(bits)};
}

int RegisterReader::getNumber(Code code, ElementType type) {
    const int bits = get(code);
    return isSigned(type) ? static_cast<std::int16_t>(bits) : bits;
}

std::int64_t RegisterReader::getLong(Code code, std::int64_t fallback) {
    std::int64_t& value = values_[static_cast<std::size_t>(code)];
    if (value == kUnset) {
        note(CommandFault::Kind::RegisterUnset, code);
        value = fallback;
    }
    return value;
}

void RegisterReader::note(CommandFault::Kind kind, Code code) {
    result_.faults.push_back({kind, countOf(result_.stream), codes_[code].name});
}

} // namespace carina::npu
