// Finds a short coding for a section of weights.
//
// A slice has one of 13 weight codings (six remainder widths, truncated or not, and fixed width) and one of five run
// codings (none, or four widths). The section is cut into small groups, and a shortest path through groups and codings
// says where a new slice pays for its header. The 13 weight codings are the lanes of one vector, so that a weight costs
// one addition and a group a few dozen instructions.

#include "npu/codec/slicing.h"

#include <algorithm>
#include <bit>

namespace carina::npu {
namespace {

constexpr unsigned kLanes = 16;
constexpr unsigned kWidths = kMaxWeightRemainderBits + 1;
constexpr unsigned kFixedLane = 2 * kWidths;
constexpr unsigned kRunCodings = kMaxRunRemainderBits + 1;
constexpr unsigned kPlainRow = kRunCodings;
constexpr unsigned kRows = kRunCodings + 1;

constexpr unsigned kGroupTokens = 16;
constexpr unsigned kLongRun = 24; // A run that is worth a slice of its own.

// A header, and the unary steps that the last chunk of the slice before leaves unused.
constexpr int kSliceBits = 23 + 9;
constexpr int kPaletteHeaderBits = 13;

// Costs are 16 bits wide. An impossible coding costs more than any change of slice, and sums cannot overflow.
constexpr std::int16_t kImpossibleBits = 1200;
constexpr std::int16_t kCeilingBits = 5000;
static_assert(kGroupTokens * kImpossibleBits + 2 * kCeilingBits + 1000 < INT16_MAX);

struct alignas(16) Lanes : std::array<std::int16_t, kLanes> {};
using Histogram = std::array<std::uint32_t, kWeightCodeCount>;

// The bits that an index takes in each coding. The fixed width depends on the palette, and is added later.
constexpr std::array<Lanes, kWeightCodeCount> makeIndexBits() {
    std::array<Lanes, kWeightCodeCount> table{};
    for (unsigned index = 0; index < kWeightCodeCount; ++index) {
        Lanes& bits = table[index];
        bits.fill(kImpossibleBits);
        bits[kFixedLane] = 0;
        for (unsigned width = 0; width < kWidths; ++width) {
            const unsigned quotient = index >> width;
            if (quotient <= kMaxQuotient) {
                bits[width] = static_cast<std::int16_t>(width + quotient + 1);
            }
            if (quotient <= kMaxTruncatedQuotient) {
                bits[kWidths + width] = static_cast<std::int16_t>(width + std::min(quotient + 1, 2U));
            }
        }
    }
    return table;
}
constexpr std::array<Lanes, kWeightCodeCount> kIndexBits = makeIndexBits();

Tokens tokenise(std::span<const WeightCode> section) {
    Tokens tokens{std::vector<WeightCode>(section.size() + 1), std::vector<std::uint16_t>(section.size() + 1)};
    WeightCode* codes = tokens.codes.data();
    std::uint16_t* positions = tokens.positions.data();
    std::size_t count = 0;
    for (std::size_t position = 0; position < section.size(); ++position) {
        const WeightCode code = section[position];
        codes[count] = code;
        positions[count] = static_cast<std::uint16_t>(position);
        count += code != 0 ? 1 : 0;
    }
    if (count == 0) {
        positions[count++] = 0;
    }
    positions[count] = static_cast<std::uint16_t>(section.size());
    tokens.codes.resize(count);
    tokens.positions.resize(count + 1);
    return tokens;
}

unsigned bitsFor(unsigned value) {
    return static_cast<unsigned>(std::bit_width(value));
}

// `ranked` has the codes that occur, the commonest first. Nothing if an index would be out of range.
std::optional<Palette> makePalette(std::span<const WeightCode> ranked, unsigned size) {
    Palette palette{.size = size};
    unsigned lowest = kMaxDirectOffset;
    unsigned highest = 0;
    for (const WeightCode code : ranked.subspan(size)) {
        lowest = std::min<unsigned>(lowest, code);
        highest = std::max<unsigned>(highest, code);
    }
    if (highest + size >= kWeightCodeCount + lowest) {
        return std::nullopt;
    }
    palette.directOffset = lowest;
    for (const WeightCode code : ranked.subspan(size)) {
        palette.indexOf[code] = static_cast<std::uint16_t>(code - lowest + size);
    }
    for (unsigned index = 0; index < size; ++index) {
        palette.entries[index] = ranked[index];
        palette.indexOf[ranked[index]] = static_cast<std::uint16_t>(index);
        palette.entryBits = std::max(palette.entryBits, bitsFor(ranked[index]));
    }
    if (size == 0) {
        palette.fixedWidthBits = palette.entryBits = std::max(kMinPaletteBits, bitsFor(highest - lowest));
    } else if (size == ranked.size()) {
        palette.fixedWidthBits = bitsFor(size - 1);
    }
    return palette;
}

int headerBits(const Palette& palette) {
    return kPaletteHeaderBits + static_cast<int>(palette.size * palette.entryBits);
}

// With the best single coding.
float estimateBits(const Palette& palette, std::span<const WeightCode> ranked, const Histogram& counts) {
    std::array<float, kLanes> bits{};
    float total = 0;
    for (const WeightCode code : ranked) {
        const auto count = static_cast<float>(counts[code]);
        const Lanes& each = kIndexBits[palette.indexOf[code]];
        for (unsigned lane = 0; lane < kLanes; ++lane) {
            bits[lane] += count * static_cast<float>(each[lane]);
        }
        total += count;
    }
    bits[kFixedLane] =
        total * static_cast<float>(palette.fixedWidthBits != 0 ? palette.fixedWidthBits : kImpossibleBits);
    return *std::min_element(bits.begin(), bits.end());
}

// `uses` is how often the palette is expected to be sent.
Palette choosePalette(const Histogram& counts, unsigned uses) {
    std::array<std::uint32_t, kWeightCodeCount> keys{};
    unsigned distinct = 0;
    for (unsigned code = 0; code < kWeightCodeCount; ++code) {
        keys[distinct] = counts[code] * kWeightCodeCount + (kWeightCodeCount - 1 - code);
        distinct += counts[code] != 0 ? 1 : 0;
    }
    const unsigned largest = std::min(distinct, kMaxPaletteSize);
    std::partial_sort(keys.begin(), keys.begin() + largest, keys.begin() + distinct, std::greater<>());
    std::array<WeightCode, kWeightCodeCount> codes{};
    for (unsigned rank = 0; rank < distinct; ++rank) {
        codes[rank] = static_cast<WeightCode>(kWeightCodeCount - 1 - keys[rank] % kWeightCodeCount);
    }
    const std::span<const WeightCode> ranked(codes.data(), distinct);

    Palette best = *makePalette(ranked, 0);
    const auto totalBits = [&](const Palette& palette) {
        return estimateBits(palette, ranked, counts) +
               static_cast<float>(uses) * static_cast<float>(headerBits(palette));
    };
    float leastBits = totalBits(best);
    for (const unsigned size : {3U, 8U, largest}) {
        if (size < 2 || size > largest) {
            continue;
        }
        if (const std::optional<Palette> palette = makePalette(ranked, size)) {
            if (const float bits = totalBits(*palette); bits < leastBits) {
                leastBits = bits;
                best = *palette;
            }
        }
    }
    return best;
}

// Up to `kGroupTokens` tokens with short runs, or one with a long run.
struct Group {
    unsigned firstToken = 0;
    unsigned tokens = 0;
    unsigned zeros = 0;
    std::array<unsigned, kRunCodings> runQuotients{};

    void addRun(unsigned length) {
        zeros += length;
        for (unsigned width = 0; width < kRunCodings; ++width) {
            runQuotients[width] += length >> width;
        }
    }
};

std::vector<Group> makeGroups(const Tokens& tokens) {
    const auto count = static_cast<unsigned>(tokens.codes.size());
    std::vector<Group> groups;
    groups.reserve(count / kGroupTokens + 1);
    for (unsigned first = 0; first < count;) {
        Group& group = groups.emplace_back();
        const unsigned limit = std::min(first + kGroupTokens, count);
        unsigned end = limit;
        if (const unsigned zeros = tokens.positions[end] - tokens.positions[first] - (end - first); zeros == 1) {
            group.addRun(1);
        } else if (zeros > 1) {
            std::array<unsigned, kRunCodings> quotients{};
            for (end = first; end < limit && tokens.runAfter(end) < kLongRun; ++end) {
                const unsigned length = tokens.runAfter(end);
                quotients = {quotients[0] + length, quotients[1] + (length >> 1), quotients[2] + (length >> 2),
                             quotients[3] + (length >> 3)};
            }
            group.runQuotients = quotients;
            group.zeros = quotients[0];
            if (end == first) {
                group.addRun(tokens.runAfter(end++));
            }
        }
        group.firstToken = first;
        group.tokens = end - first;
        first = end;
    }
    groups.front().addRun(tokens.positions.front());
    return groups;
}

// Runs cost a bit for each weight and a palette to turn on, which a few scattered zeros do not repay.
bool runsMayPay(std::span<const Group> groups) {
    constexpr std::size_t kStretch = 8;
    unsigned zeros = 0;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        zeros += groups[index].zeros - (index >= kStretch ? groups[index - kStretch].zeros : 0);
        if (zeros >= kLongRun) {
            return true;
        }
    }
    return groups.size() < kStretch && zeros > 0;
}

void choosePalettes(Slicing& slicing, std::span<const Group> groups, bool triesRuns) {
    Histogram counts{};
    for (const WeightCode code : slicing.tokens.codes) {
        ++counts[code];
    }
    unsigned longRuns = 0;
    unsigned scatteredZeros = 0;
    for (const Group& group : groups) {
        const bool isLong = group.tokens == 1 && group.zeros >= kLongRun;
        longRuns += isLong ? 1 : 0;
        scatteredZeros += isLong ? 0 : group.zeros;
    }
    // Among dense weights, each long run turns runs on and off again, and both palettes are sent once more.
    const bool dense = scatteredZeros * 4 < slicing.tokens.codes.size();
    const unsigned uses = dense ? longRuns + 1 : 1;
    if (triesRuns) {
        slicing.runPalette = choosePalette(counts, uses);
    }
    counts[0] += std::max(scatteredZeros, longRuns > 0 ? 1U : 0U);
    slicing.plainPalette = choosePalette(counts, uses);
}

std::int16_t capped(unsigned bits) {
    return static_cast<std::int16_t>(std::min<unsigned>(bits, kCeilingBits));
}

Lanes weightBits(std::span<const WeightCode> codes, const Palette& palette, unsigned zeros) {
    Lanes sum{};
    for (const WeightCode code : codes) {
        const Lanes& each = kIndexBits[palette.indexOf[code]];
#pragma GCC unroll 2
        for (unsigned lane = 0; lane < kLanes; ++lane) {
            sum[lane] = static_cast<std::int16_t>(sum[lane] + each[lane]);
        }
    }
    if (zeros > 0) {
        const Lanes& each = kIndexBits[palette.indexOf[0]];
        const std::int16_t count = capped(zeros);
        const auto most = static_cast<std::int16_t>(kCeilingBits / count + 1);
        for (unsigned lane = 0; lane < kLanes; ++lane) {
            // The limit keeps the product in range, and must not make an impossible coding look possible.
            const auto bits = static_cast<std::int16_t>(std::min(each[lane], most) * count);
            sum[lane] = static_cast<std::int16_t>(sum[lane] + bits);
        }
    }
    const auto count = static_cast<unsigned>(codes.size()) + zeros;
    sum[kFixedLane] = palette.fixedWidthBits != 0 ? capped(count * palette.fixedWidthBits) : kCeilingBits;
    return sum;
}

// The cheapest way to code everything up to the end of a group, for each coding of that group, counted from the
// cheapest way to code the groups before it.
struct PathCosts {
    std::array<Lanes, kRows> rows{};
    int leastWithRuns = 0;
    int leastPlain = 0;

    [[nodiscard]] int least() const { return std::min(leastWithRuns, leastPlain); }
};

class PathFinder {
public:
    PathFinder(const Slicing& slicing, bool triesRuns)
        : slicing_(slicing), triesRuns_(triesRuns), runsOnBits_(kSliceBits + headerBits(slicing.runPalette)),
          runsOffBits_(kSliceBits + headerBits(slicing.plainPalette)) {}

    std::vector<Slice> find(std::span<const Group> groups) {
        costs_.reserve(groups.size() + 1);
        // Before the first group nothing can be continued, and either palette must be sent.
        PathCosts& start = costs_.emplace_back();
        for (Lanes& row : start.rows) {
            row.fill(kCeilingBits);
        }
        for (const Group& group : groups) {
            advance(group);
        }
        return traceBack(groups);
    }

private:
    // What it costs to start a slice after `before`, and whether the slice before then has runs.
    [[nodiscard]] std::pair<int, bool> entry(const PathCosts& before, bool withRuns) const {
        const int paletteBits = withRuns ? runsOnBits_ : runsOffBits_;
        if (&before == costs_.data()) {
            return {paletteBits, withRuns};
        }
        const int same = (withRuns ? before.leastWithRuns : before.leastPlain) + kSliceBits;
        const int other = (withRuns ? before.leastPlain : before.leastWithRuns) + paletteBits;
        return same <= other ? std::pair(same, withRuns) : std::pair(other, !withRuns);
    }

    // `costs_` has room for every group, so that `before` stays valid.
    void advance(const Group& group) {
        const std::span<const WeightCode> codes(slicing_.tokens.codes.data() + group.firstToken, group.tokens);
        const PathCosts& before = costs_.back();
        PathCosts& after = costs_.emplace_back();
        // Returns the cost of the row's cheapest coding.
        const auto extend = [&](unsigned row, const Lanes& bits, int entryBits, int extraBits) {
            const auto restart = static_cast<std::int16_t>(entryBits);
            const auto shift = static_cast<std::int16_t>(extraBits - before.least());
            Lanes lanes = before.rows[row];
            std::int16_t least = INT16_MAX;
            for (unsigned lane = 0; lane < kLanes; ++lane) {
                lanes[lane] = static_cast<std::int16_t>(std::min(lanes[lane], restart) + shift + bits[lane]);
                least = std::min(least, lanes[lane]);
            }
            after.rows[row] = lanes;
            return int{least};
        };
        after.leastPlain =
            extend(kPlainRow, weightBits(codes, slicing_.plainPalette, group.zeros), entry(before, false).first, 0);
        after.leastWithRuns = INT16_MAX;
        if (!triesRuns_) {
            return;
        }
        const Lanes runBits = weightBits(codes, slicing_.runPalette, 0);
        const int runEntryBits = entry(before, true).first;
        for (unsigned width = 0; width < kRunCodings; ++width) {
            const int extraBits = capped(group.tokens * (width + 1) + group.runQuotients[width]);
            after.leastWithRuns = std::min(after.leastWithRuns, extend(width, runBits, runEntryBits, extraBits));
        }
    }

    static std::pair<unsigned, unsigned> cheapestCoding(const PathCosts& costs, bool withRuns) {
        const int least = withRuns ? costs.leastWithRuns : costs.leastPlain;
        for (unsigned row = withRuns ? 0 : kPlainRow;; ++row) {
            const Lanes& lanes = costs.rows[row];
            if (const auto* found = std::find(lanes.begin(), lanes.end(), least); found != lanes.end()) {
                return {row, static_cast<unsigned>(found - lanes.begin())};
            }
        }
    }

    [[nodiscard]] std::vector<Slice> traceBack(std::span<const Group> groups) const {
        std::vector<Slice> slices;
        bool withRuns = costs_.back().leastWithRuns < costs_.back().leastPlain;
        for (std::size_t end = groups.size(); end > 0;) {
            const auto [row, lane] = cheapestCoding(costs_[end], withRuns);
            std::size_t first = end - 1;
            while (first > 0 && costs_[first].rows[row][lane] <= entry(costs_[first], withRuns).first) {
                --first;
            }
            slices.push_back({.firstToken = groups[first].firstToken,
                              .endToken = groups[end - 1].firstToken + groups[end - 1].tokens,
                              .runBits = withRuns ? row : kNoRuns,
                              .weightBits = lane == kFixedLane ? kFixedWidth : lane % kWidths,
                              .truncated = lane >= kWidths && lane < kFixedLane});
            withRuns = entry(costs_[first], withRuns).second;
            end = first;
        }
        std::reverse(slices.begin(), slices.end());
        return slices;
    }

    const Slicing& slicing_;
    bool triesRuns_;
    int runsOnBits_;
    int runsOffBits_;
    std::vector<PathCosts> costs_; // One before each group, and one after the last.
};

} // namespace

Slicing planSlices(std::span<const WeightCode> section) {
    Slicing slicing{.tokens = tokenise(section)};
    const std::vector<Group> groups = makeGroups(slicing.tokens);
    const bool triesRuns = runsMayPay(groups);
    choosePalettes(slicing, groups, triesRuns);
    slicing.slices = PathFinder(slicing, triesRuns).find(groups);
    return slicing;
}

} // namespace carina::npu
