#pragma once

// The steps of the layered layout, and what they hand each other. All of it speaks of a graph that runs downwards.
//
// Boxes sit in numbered *layers*, and gap g lies between layers g and g + 1. A wire that passes layers does so in one
// vertical *lane*, however many boxes it feeds. Boxes and lanes are *pieces*; *links* join them across a single gap.
// Pieces that follow each other are chained into *columns*, and a column is drawn as one straight line.
//
// The textbook method puts a dummy node into every layer that an edge passes, orders each layer by itself, and then
// tries to straighten the result. Ordering whole columns instead makes chains straight by construction, and costs the
// same for a lane of any length. What it gives up is width: a column never swerves into free room.

#include "layout/layered.h"

#include <span>
#include <vector>

namespace carina::layout {

// Lists of numbers by key, in two flat arrays.
class Buckets {
public:
    Buckets() = default;
    // `forEach(add)` calls `add(key, value)` for every entry. It is run twice.
    template <typename ForEach>
    Buckets(int keyCount, const ForEach& forEach) : starts_(static_cast<size_t>(keyCount) + 2) {
        forEach([this](int key, int /*value*/) { ++starts_[key + 2]; });
        for (size_t key = 2; key < starts_.size(); ++key) {
            starts_[key] += starts_[key - 1];
        }
        values_.resize(starts_.back());
        forEach([this](int key, int value) { values_[starts_[key + 1]++] = value; });
    }

    [[nodiscard]] std::span<const int> operator[](int key) const { return range(key, key + 1); }
    // The entries of all keys from `first` up to `end`.
    [[nodiscard]] std::span<const int> range(int first, int end) const {
        return {values_.data() + starts_[first], values_.data() + starts_[end]};
    }

private:
    std::vector<int> starts_;
    std::vector<int> values_;
};

struct Piece {
    int firstLayer = 0;
    int lastLayer = 0;
    int column = -1;
};

struct Link {
    int from = 0; // pieces
    int to = 0;
    int wire = 0;
    int gap = kTurn;

    // In place of a gap: the link turns into or out of the lane of a wire that leads back.
    static constexpr int kTurn = -1;
};

struct Column {
    int firstLayer = 0;
    int lastLayer = 0;
    int boxCount = 0;
};

struct Skeleton {
    int boxCount = 0;
    int layerCount = 0;
    std::vector<Piece> pieces;   // the boxes, then the lanes
    std::vector<Link> links;     // in the order of the wires
    Buckets linksInto;           // by piece
    Buckets linksOutOf;          // by piece
    std::vector<Column> columns; // the first is the spine: a longest path, which has a box in every layer
    Buckets connectors;          // by column: the links that join it to other columns

    [[nodiscard]] bool isLane(int piece) const { return piece >= boxCount; }
    [[nodiscard]] int upperColumn(const Link& link) const { return pieces[link.from].column; }
    [[nodiscard]] int lowerColumn(const Link& link) const { return pieces[link.to].column; }
    [[nodiscard]] int otherColumn(const Link& link, int column) const {
        return upperColumn(link) + lowerColumn(link) - column;
    }
};

// How far a piece reaches to each side of its column's line.
struct Reach {
    double left = 0;
    double right = 0;
};

Buckets wiresBySource(const Problem& problem);
std::vector<int> assignLayers(const Problem& problem);
Skeleton buildSkeleton(const Problem& problem, const std::vector<int>& layers);
// The columns from left to right.
std::vector<int> orderColumns(const Skeleton& skeleton, const Job& job);
// The x of each column's line.
std::vector<double> positionColumns(const Skeleton& skeleton, const std::vector<int>& order,
                                    const std::vector<Reach>& reaches);

} // namespace carina::layout
