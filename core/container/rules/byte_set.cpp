#include "container/rules/byte_set.h"

#include <algorithm>
#include <bit>

namespace carina::container {
namespace {

// Visits the indices of the words that hold the bits from `begin` to `end`, each with the mask of those bits.
template <typename Words, typename Visit>
void forEachWord(const Words& words, std::int64_t begin, std::int64_t end, Visit visit) {
    begin = std::max<std::int64_t>(begin, 0);
    end = std::min(end, std::ssize(words) * 64);
    while (begin < end) {
        const std::int64_t bits = std::min(end - begin, 64 - begin % 64);
        visit(static_cast<std::size_t>(begin / 64), (UINT64_MAX >> (64 - bits)) << (begin % 64));
        begin += bits;
    }
}

} // namespace

void ByteSet::add(std::int64_t begin, std::int64_t end) {
    for (std::int64_t page = begin - begin % kPageBytes; page < end && begin < end; page += kPageBytes) {
        auto& words = pages_[page];
        forEachWord(words, begin - page, end - page, [&](std::size_t at, std::uint64_t mask) { words[at] |= mask; });
    }
}

void ByteSet::remove(std::int64_t begin, std::int64_t end) {
    for (auto page = pages_.upper_bound(begin - kPageBytes); page != pages_.end() && page->first < end; ++page) {
        forEachWord(page->second, begin - page->first, end - page->first,
                    [&](std::size_t at, std::uint64_t mask) { page->second[at] &= ~mask; });
    }
}

void ByteSet::add(const ByteSet& other, std::int64_t begin, std::int64_t end) {
    for (auto page = other.pages_.upper_bound(begin - kPageBytes); page != other.pages_.end() && page->first < end;
         ++page) {
        auto& words = pages_[page->first];
        forEachWord(words, begin - page->first, end - page->first,
                    [&](std::size_t at, std::uint64_t mask) { words[at] |= page->second[at] & mask; });
    }
}

void ByteSet::remove(const ByteSet& other) {
    for (const auto& [address, theirs] : other.pages_) {
        if (const auto page = pages_.find(address); page != pages_.end()) {
            std::ranges::transform(page->second, theirs, page->second.begin(),
                                   [](std::uint64_t word, std::uint64_t mask) { return word & ~mask; });
        }
    }
}

std::int64_t ByteSet::countIn(std::int64_t begin, std::int64_t end) const {
    std::int64_t count = 0;
    for (auto page = pages_.upper_bound(begin - kPageBytes); page != pages_.end() && page->first < end; ++page) {
        forEachWord(page->second, begin - page->first, end - page->first,
                    [&](std::size_t at, std::uint64_t mask) { count += std::popcount(page->second[at] & mask); });
    }
    return count;
}

} // namespace carina::container
