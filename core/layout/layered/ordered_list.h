#pragma once

#include <cstdint>
#include <vector>

namespace carina::layout {

// A list of some of the numbers below `capacity` that tells in one comparison which of two comes first. Each has a
// key on a circle of 2^64; an insertion that finds no room spreads out a few neighbours, O(log n) of them on average.
class OrderedList {
public:
    explicit OrderedList(int capacity) : head_(capacity), entries_(static_cast<size_t>(capacity) + 1) {
        entries_[head_] = {0, head_, head_};
    }

    // Stands before the first number.
    [[nodiscard]] int head() const { return head_; }
    [[nodiscard]] bool contains(int number) const { return entries_[number].next >= 0; }
    [[nodiscard]] int previous(int number) const { return entries_[number].previous; }
    [[nodiscard]] uint64_t key(int number) const { return entries_[number].key - entries_[head_].key; }

    void insertAfter(int place, int number) {
        const uint64_t base = entries_[place].key;
        const auto distanceTo = [&](int other) { return other == place ? UINT64_MAX : entries_[other].key - base; };
        uint64_t count = 1;
        int end = entries_[place].next;
        for (; distanceTo(end) <= count * (count + 1); ++count) {
            end = entries_[end].next;
        }
        const uint64_t step = distanceTo(end) / (count + 1);

        entries_[number] = {0, place, entries_[place].next};
        entries_[entries_[place].next].previous = number;
        entries_[place].next = number;
        uint64_t spread = base;
        for (int moved = number; moved != end; moved = entries_[moved].next) {
            entries_[moved].key = spread += step;
        }
    }

    void erase(int number) {
        const Entry entry = entries_[number];
        entries_[entry.previous].next = entry.next;
        entries_[entry.next].previous = entry.previous;
        entries_[number] = {};
    }

    [[nodiscard]] std::vector<int> numbers() const {
        std::vector<int> result;
        for (int number = entries_[head_].next; number != head_; number = entries_[number].next) {
            result.push_back(number);
        }
        return result;
    }

private:
    struct Entry {
        uint64_t key = 0;
        int previous = -1;
        int next = -1;
    };

    int head_;
    std::vector<Entry> entries_;
};

} // namespace carina::layout
