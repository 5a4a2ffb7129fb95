#include "simulate/hardware/memory.h"

#include "base/diagnostic.h"

#include <cstring>

namespace carina::simulate {
namespace {

constexpr int64_t kMaxVolumeElements = int64_t{1} << 27;

[[noreturn]] void failOutside(int region, size_t regionBytes, npu::ByteRange range) {
    fail("out-of-bounds", phrase("it reaches bytes {0} to {1} of region {2}, which has {3}", range.address, range.end(),
                                 region, regionBytes));
}

inline void requireInside(int region, size_t regionBytes, npu::ByteRange range) {
    if (range.address < 0 || range.sizeBytes < 0 || range.end() > static_cast<int64_t>(regionBytes)) {
        failOutside(region, regionBytes, range);
    }
}

// Calls `visit(address, first element, count)` for each stretch of channels that lies side by side in memory.
template <typename Stored, typename Visit>
void forEachRun(const npu::FeatureMap& map, size_t regionBytes, npu::Shape3 shape, Visit visit) {
    constexpr int kBytes = sizeof(Stored);
    const int longest = map.layout == npu::Layout::Bricks ? npu::kBrickDepth : shape.depth;
    size_t element = 0;
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            for (int c = 0; c < shape.depth; c += longest) {
                const int64_t count = std::min(longest, shape.depth - c);
                const int64_t address = map.addressOf(y, x, c, kBytes);
                requireInside(map.region, regionBytes, {address, count * kBytes});
                visit(address, element, static_cast<size_t>(count));
                element += static_cast<size_t>(count);
            }
        }
    }
}

template <typename Stored>
void readAs(const npu::FeatureMap& map, std::span<const uint8_t> region, Volume& volume) {
    int32_t* values = volume.values.data();
    forEachRun<Stored>(map, region.size(), volume.shape, [&](int64_t address, size_t first, size_t count) {
        const uint8_t* from = region.data() + address;
        for (size_t i = 0; i < count; ++i) {
            Stored stored;
            std::memcpy(&stored, from + i * sizeof stored, sizeof stored);
            values[first + i] = static_cast<int32_t>(stored);
            if (values[first + i] != stored) {
                failOverflow();
            }
        }
    });
}

template <typename Stored>
void writeAs(const npu::FeatureMap& map, std::span<uint8_t> region, const Volume& volume) {
    forEachRun<Stored>(map, region.size(), volume.shape, [&](int64_t address, size_t first, size_t count) {
        const int32_t* from = volume.values.data() + first;
        uint8_t* to = region.data() + address;
        for (size_t i = 0; i < count; ++i) {
            const auto stored = static_cast<Stored>(from[i]);
            std::memcpy(to + i * sizeof stored, &stored, sizeof stored);
        }
    });
}

} // namespace

void failOverflow() {
    fail("cannot-simulate", phrase("a value needs more than 32 bits, and what the NPU does then is not known"));
}

size_t checkedElements(npu::Shape3 shape) {
    if (shape.height <= 0 || shape.width <= 0 || shape.depth <= 0 || shape.elements() > kMaxVolumeElements) {
        fail("cannot-simulate", phrase("a feature map of {0}x{1}x{2} is empty or too large to simulate", shape.height,
                                       shape.width, shape.depth));
    }
    return static_cast<size_t>(shape.elements());
}

void Memory::mapConstant(int region, std::span<const uint8_t> bytes) {
    readable_.at(static_cast<size_t>(region)) = bytes;
}

void Memory::map(int region, std::span<uint8_t> bytes) {
    mapConstant(region, bytes);
    writable_.at(static_cast<size_t>(region)) = bytes;
}

std::span<const uint8_t> Memory::region(int number) const {
    const auto index = static_cast<size_t>(number);
    return index < readable_.size() ? readable_[index] : std::span<const uint8_t>();
}

std::span<uint8_t> Memory::writable(int region) const {
    const auto index = static_cast<size_t>(region);
    if (index >= writable_.size() || writable_[index].empty()) {
        fail("out-of-bounds", phrase("it writes to region {0}, which is constant or missing", region));
    }
    return writable_[index];
}

std::span<const uint8_t> Memory::bytes(int number, npu::ByteRange range) const {
    if (range.sizeBytes == 0) {
        return {};
    }
    requireInside(number, region(number).size(), range);
    return region(number).subspan(static_cast<size_t>(range.address), static_cast<size_t>(range.sizeBytes));
}

Volume Memory::read(const npu::FeatureMap& map, ElementType type, npu::Shape3 shape) const {
    Volume volume(shape);
    if (npu::isChained(map.region)) {
        volume = chained_.at(static_cast<size_t>(map.region - npu::kFirstChainRegion));
        if (volume.shape != shape) {
            fail("chain", phrase("no operation has left a result of this shape in its chaining buffer"));
        }
    }
    if (!npu::isMemory(map.region)) {
        return volume;
    }
    switch (type) {
    case ElementType::UInt8: readAs<uint8_t>(map, region(map.region), volume); break;
    case ElementType::Int8: readAs<int8_t>(map, region(map.region), volume); break;
    case ElementType::UInt16: readAs<uint16_t>(map, region(map.region), volume); break;
    case ElementType::Int16: readAs<int16_t>(map, region(map.region), volume); break;
    case ElementType::UInt64:
    case ElementType::Int64: readAs<int64_t>(map, region(map.region), volume); break;
    default: readAs<int32_t>(map, region(map.region), volume); break;
    }
    return volume;
}

void Memory::write(const npu::FeatureMap& map, ElementType type, const Volume& volume) {
    if (!npu::isMemory(map.region)) {
        chained_.at(static_cast<size_t>(map.region - npu::kFirstChainRegion)) = volume;
        return;
    }
    switch (bytesOf(type)) {
    case 8: writeAs<int64_t>(map, writable(map.region), volume); break;
    case 1: writeAs<int8_t>(map, writable(map.region), volume); break;
    case 2: writeAs<int16_t>(map, writable(map.region), volume); break;
    default: writeAs<int32_t>(map, writable(map.region), volume); break;
    }
}

void Memory::transfer(const npu::Dma& dma) {
    const npu::DmaRepeats& repeats = dma.repeats;
    for (int64_t count = 0; count < dma.rowCount() && dma.sizeBytes > 0; ++count) {
        const int64_t plane = count / repeats.rows;
        int64_t sourceRow = count % repeats.rows;
        int64_t destinationRow = sourceRow;
        if (const std::optional<npu::DmaIndices>& indices = repeats.indices) {
            int32_t index = 0;
            constexpr int64_t kBytes = sizeof index;
            std::memcpy(
                &index,
                bytes(indices->region, {indices->address + count * kBytes + plane * indices->planeGapBytes, kBytes})
                    .data(),
                kBytes);
            if (index < 0 || index > indices->largest) {
                fail("cannot-simulate",
                     phrase("the index {0} is out of range, and what the NPU does then is not known", index));
            }
            (indices->areOfDestination ? destinationRow : sourceRow) = index;
        }
        const int64_t from =
            dma.sourceAddress + sourceRow * repeats.sourceStrides[0] + plane * repeats.sourceStrides[1];
        const int64_t to = dma.destinationAddress + destinationRow * repeats.destinationStrides[0] +
                           plane * repeats.destinationStrides[1];
        const std::span<const uint8_t> source = bytes(dma.sourceRegion, {from, dma.sizeBytes});
        const std::span<uint8_t> destination = writable(dma.destinationRegion);
        requireInside(dma.destinationRegion, destination.size(), {to, dma.sizeBytes});
        std::memmove(destination.data() + to, source.data(), source.size());
    }
}

} // namespace carina::simulate
