#include "npu/legality/byte_set.h"

#include <algorithm>
#include <bit>

namespace carina::npu {
namespace {

// Visits the words that hold the bits from `begin` to `end`, each with the mask of those bits.
template <typename Words, typename Visit>
void forEachWord(Words& words, std::int64_t begin, std::int64_t end, Visit visit) {
    begin = std::max<std::int64_t>(begin, 0);
    end = std::min(end, std::ssize(words) * 64);
    while (begin < end) {
        const std::int64_t bits = std::min(end - begin, 64 - begin % 64);
        visit(words[static_cast<std::size_t>(begin / 64)], (UINT64_MAX >> (64 - bits)) << (begin % 64));
        begin += bits;
    }
}

} // namespace

void ByteSet::add(std::int64_t begin, std::int64_t end) {
    for (std::int64_t page = begin - begin % kPageBytes; page < end && begin < end; page += kPageBytes) {
        forEachWord(pages_[page], begin - page, end - page,
                    [](std::uint64_t& word, std::uint64_t mask) { word |= mask; });
    }
}

std::int64_t ByteSet::countIn(std::int64_t begin, std::int64_t end) const {
    std::int64_t count = 0;
    for (auto page = pages_.upper_bound(begin - kPageBytes); page != pages_.end() && page->first < end; ++page) {
        forEachWord(page->second, begin - page->first, end - page->first,
                    [&](std::uint64_t word, std::uint64_t mask) { count += std::popcount(word & mask); });
    }
    return count;
}

} // namespace carina::npu
