#include "simulate/races/marked_memory.h"

#include <algorithm>
#include <numeric>

namespace carina::simulate {
namespace {

// Visits the bytes of a patch, in ranges that are as long as its order allows.
template <typename Visit>
void forEachRange(const npu::FeatureMap& map, ElementType type, const Patch& patch, Visit visit) {
    const int elementBytes = bytesOf(type);
    const auto [first, last] = patch.channels;
    npu::ByteRange range;
    for (int y = patch.rows.begin; y < patch.rows.end; ++y) {
        for (int c = first, end = 0; c < last; c = end) {
            end = map.layout == npu::Layout::Bricks ? std::min((c / npu::kBrickDepth + 1) * npu::kBrickDepth, last)
                                                    : last;
            for (int x = patch.columns.begin; x < patch.columns.end; ++x) {
                if (const int64_t address = map.addressOf(y, x, c, elementBytes); address != range.end()) {
                    visit(range);
                    range = {address, 0};
                }
                range.sizeBytes += int64_t{end - c} * elementBytes;
            }
        }
    }
    visit(range);
}

} // namespace

MarkedMemory::MarkedMemory(const RamLayout& layout, const npu::Accelerator& accelerator)
    : layout_(layout), ram_(layout.sizeBytes()), shram_(static_cast<size_t>(accelerator.banks) * npu::kBankBytes) {}

void MarkedMemory::enter(const npu::Call& call) {
    regions_ = {};
    for (size_t region = 0; region < call.regions.size(); ++region) {
        if (const auto place = layout_.ofRegion(call, static_cast<int>(region))) {
            regions_[region] =
                std::span(ram_).subspan(static_cast<size_t>(place->address), static_cast<size_t>(place->sizeBytes));
        }
    }
    regions_[npu::kShramRegion] = shram_;
}

std::span<MarkedMemory::Mark> MarkedMemory::marksOf(int region, npu::ByteRange range) const {
    const std::span<Mark> all = npu::isMemory(region) ? regions_.at(static_cast<size_t>(region)) : std::span<Mark>();
    if (range.address < 0 || range.end() > std::ssize(all)) {
        return {};
    }
    return all.subspan(static_cast<size_t>(range.address), static_cast<size_t>(range.sizeBytes));
}

uint64_t MarkedMemory::read(int region, npu::ByteRange range) const {
    const std::span<Mark> marks = marksOf(region, range);
    return std::accumulate(marks.begin(), marks.end(), uint64_t{0});
}

uint64_t MarkedMemory::read(const npu::FeatureMap& map, ElementType type, const Patch& patch) const {
    uint64_t sum = 0;
    forEachRange(map, type, patch, [&](npu::ByteRange range) { sum += read(map.region, range); });
    return sum;
}

void MarkedMemory::write(int region, npu::ByteRange range, Mark mark) {
    std::ranges::fill(marksOf(region, range), mark);
}

void MarkedMemory::write(const npu::FeatureMap& map, ElementType type, const Patch& patch, Mark mark) {
    forEachRange(map, type, patch, [&](npu::ByteRange range) { write(map.region, range, mark); });
}

uint64_t MarkedMemory::read(const npu::Footprint& bytes) const {
    uint64_t sum = 0;
    for (const npu::Grid& grid : bytes.grids()) {
        grid.forEachRun([&](int64_t begin, int64_t end) { sum += read(bytes.region(), {begin, end - begin}); });
    }
    return sum;
}

void MarkedMemory::write(const npu::Footprint& bytes, Mark mark) {
    for (const npu::Grid& grid : bytes.grids()) {
        grid.forEachRun([&](int64_t begin, int64_t end) { write(bytes.region(), {begin, end - begin}, mark); });
    }
}

} // namespace carina::simulate
