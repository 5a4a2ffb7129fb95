// Writes the slices that `planSlices` has chosen. Each kind of field is first gathered into a bit string of its own, so
// the loop over the weights has no branch, and the chunks are then dealt out of those strings.

#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "base/parallel.h"
#include "npu/accelerator.h"
#include "npu/codec/bits.h"
#include "npu/codec/slicing.h"

#include <algorithm>
#include <memory>

namespace carina::npu {
namespace {

// Sections are coded apart from each other, so their length, not the number of threads, decides the bytes.
constexpr std::size_t kSectionWeights = kMaxSliceWeights;

// Left uninitialised, so that only the pages in use are touched.
class BitBuffer {
public:
    explicit BitBuffer(std::size_t capacityBits)
        : bytes_(std::make_unique_for_overwrite<std::uint8_t[]>(capacityBits / 8 + 2 * kBitSlackBytes)) {}

    [[nodiscard]] BitWriter writer() { return BitWriter(bytes_.get()); }
    [[nodiscard]] BitReader reader() const { return BitReader(bytes_.get()); }

private:
    std::unique_ptr<std::uint8_t[]> bytes_;
};

// The steps after the last quotient are zero bits.
void padSteps(BitWriter& steps) {
    steps.put(0, 2 * kChunkSteps);
}

class SliceWriter {
public:
    SliceWriter(std::span<const WeightCode> section, const Slicing& slicing, BitWriter& out)
        : section_(section), slicing_(slicing), out_(out), firstSteps_(section.size() * 16),
          secondSteps_(section.size() * 16), remainders_(section.size() * 9), runSteps_(section.size() + 1),
          runRemainders_((section.size() + 1) * kMaxRunRemainderBits) {}

    void write(const Slice& slice, bool newPalette) {
        const Palette& palette = slice.hasRuns() ? slicing_.runPalette : slicing_.plainPalette;
        const std::span<const WeightCode> codes = codesOf(slice);
        out_.put(slice.runBits, 3);
        out_.put(codes.size() - 1, 15);
        out_.put(slice.weightBits, 3);
        out_.put(slice.truncated ? 1 : 0, 1);
        out_.put(newPalette ? 1 : 0, 1);
        if (newPalette) {
            writePalette(palette);
        }
        const unsigned width = slice.weightBits == kFixedWidth ? palette.fixedWidthBits : slice.weightBits;
        gatherWeights(codes, palette, slice, width);
        const int runCount = slice.hasRuns() ? gatherRuns(slice, newPalette) : 0;
        writeChunks(slice, width, countOf(codes), runCount);
    }

private:
    [[nodiscard]] std::span<const WeightCode> codesOf(const Slice& slice) const {
        const Tokens& tokens = slicing_.tokens;
        if (slice.hasRuns()) {
            return std::span(tokens.codes).subspan(slice.firstToken, slice.endToken - slice.firstToken);
        }
        const std::size_t first = slice.firstToken == 0 ? 0 : tokens.positions[slice.firstToken];
        return section_.subspan(first, tokens.positions[slice.endToken] - first);
    }

    void writePalette(const Palette& palette) {
        out_.put(palette.directOffset, 5);
        out_.put(palette.size == 0 ? 0 : palette.size - 1, 5);
        out_.put(palette.entryBits - kMinPaletteBits, 3);
        for (unsigned index = 0; index < palette.size; ++index) {
            out_.put(palette.entries[index], palette.entryBits);
        }
    }

    // A step adds 0 (first bit clear), 1 (first bit set, second clear) or 2 (both set) to a quotient. One that adds 2
    // leaves the quotient unfinished, unless quotients are truncated.
    void gatherWeights(std::span<const WeightCode> codes, const Palette& palette, const Slice& slice, unsigned width) {
        struct Steps {
            std::uint16_t first;
            std::uint16_t second;
            std::uint8_t firstCount;
            std::uint8_t secondCount;
        };
        static constexpr auto kSteps = [] {
            std::array<std::array<Steps, kMaxQuotient + 1>, 2> table{};
            for (unsigned quotient = 0; quotient <= kMaxQuotient; ++quotient) {
                const unsigned twos = quotient / 2;
                const unsigned set = twos + quotient % 2;
                table[0][quotient] = table[1][quotient] = {
                    static_cast<std::uint16_t>(lowBits(set)), static_cast<std::uint16_t>(lowBits(twos)),
                    static_cast<std::uint8_t>(twos + 1), static_cast<std::uint8_t>(set)};
            }
            table[1][kMaxTruncatedQuotient].firstCount = 1;
            return table;
        }();
        const auto& steps = kSteps[slice.truncated ? 1 : 0];
        BitWriter first = firstSteps_.writer();
        BitWriter second = secondSteps_.writer();
        BitWriter remainders = remainders_.writer();
        const std::uint64_t mask = lowBits(width);
        unsigned highest = 0;
        // Three weights fill at most one field of each string.
        for (std::size_t next = 0; next < codes.size();) {
            std::uint64_t firstBits = 0;
            std::uint64_t secondBits = 0;
            std::uint64_t remainderBits = 0;
            unsigned firstCount = 0;
            unsigned secondCount = 0;
            unsigned remainderCount = 0;
            for (const std::size_t end = std::min(next + 3, codes.size()); next < end; ++next) {
                const unsigned index = palette.indexOf[codes[next]];
                const Steps& step = steps[index >> width & kMaxQuotient];
                highest = std::max(highest, index);
                firstBits |= std::uint64_t{step.first} << firstCount;
                secondBits |= std::uint64_t{step.second} << secondCount;
                remainderBits |= (index & mask) << remainderCount;
                firstCount += step.firstCount;
                secondCount += step.secondCount;
                remainderCount += width;
            }
            first.put(firstBits, firstCount);
            second.put(secondBits, secondCount);
            remainders.put(remainderBits, remainderCount);
        }
        padSteps(first);
        const unsigned limit = slice.weightBits == kFixedWidth ? 0
                               : slice.truncated               ? kMaxTruncatedQuotient
                                                               : kMaxQuotient;
        expect(highest >> width <= limit, "a slice's coding can hold its weights");
    }

    int gatherRuns(const Slice& slice, bool newPalette) {
        BitWriter steps = runSteps_.writer();
        BitWriter remainders = runRemainders_.writer();
        const auto add = [&](unsigned length) {
            unsigned quotient = length >> slice.runBits;
            for (; quotient >= kMaxBitField; quotient -= kMaxBitField) {
                steps.put(lowBits(kMaxBitField), kMaxBitField);
            }
            steps.put(lowBits(quotient), quotient + 1);
            remainders.put(length & lowBits(slice.runBits), slice.runBits);
        };
        if (newPalette) {
            add(slice.firstToken == 0 ? slicing_.tokens.positions[0] : 0);
        }
        for (unsigned token = slice.firstToken; token < slice.endToken; ++token) {
            add(slicing_.tokens.runAfter(token));
        }
        padSteps(steps);
        return static_cast<int>(slice.endToken - slice.firstToken) + (newPalette ? 1 : 0);
    }

    void writeChunks(const Slice& slice, unsigned width, int weightCount, int runCount) {
        BitWriter out = out_;
        BitReader first = firstSteps_.reader();
        BitReader second = secondSteps_.reader();
        BitReader remainders = remainders_.reader();
        BitReader runSteps = runSteps_.reader();
        BitReader runRemainders = runRemainders_.reader();
        const bool fixed = slice.weightBits == kFixedWidth;
        const unsigned runStepCount = runStepsPerChunk(slice.runBits);
        int weightsDone = 0;
        int runsDone = 0;
        unsigned weightsOwed = 0; // Finished in the chunk before, and still without their remainders.
        unsigned runsOwed = 0;
        for (bool more = true; more;) {
            const bool hasWeights =
                weightsDone < weightCount && (runCount == 0 || weightsDone - runsDone < kMaxWeightLead);
            const bool hasRuns = runsDone < runCount && weightsDone >= runsDone;
            unsigned weightsFinished = hasWeights ? fixedWidthWeightsPerChunk(width) : 0;
            unsigned runsFinished = 0;
            std::uint64_t firstBits = 0;
            if (hasWeights && !fixed) {
                firstBits = first.take(kChunkSteps);
                out.put(firstBits, kChunkSteps);
            }
            if (hasRuns) {
                const std::uint64_t bits = runSteps.take(runStepCount);
                out.put(bits, runStepCount);
                runsFinished = runStepCount - countOnes(bits);
            }
            const unsigned secondCount = countOnes(firstBits);
            const std::uint64_t secondBits = second.take(secondCount);
            out.put(secondBits, secondCount);
            weightsFinished -= slice.truncated ? 0 : countOnes(secondBits);
            copyBits(remainders, out, std::size_t{weightsOwed} * width);
            if (runsOwed > 0) {
                copyBits(runRemainders, out, std::size_t{runsOwed} * slice.runBits);
            }
            weightsOwed = std::min(weightsFinished, static_cast<unsigned>(std::max(weightCount - weightsDone, 0)));
            runsOwed = std::min(runsFinished, static_cast<unsigned>(std::max(runCount - runsDone, 0)));
            weightsDone += static_cast<int>(weightsFinished);
            runsDone += static_cast<int>(runsFinished);
            more = hasWeights || hasRuns;
        }
        out_ = out;
    }

    std::span<const WeightCode> section_;
    const Slicing& slicing_;
    BitWriter& out_;
    BitBuffer firstSteps_;
    BitBuffer secondSteps_;
    BitBuffer remainders_;
    BitBuffer runSteps_;
    BitBuffer runRemainders_;
};

struct CodedSection {
    std::vector<std::uint8_t> bytes; // With slack for a BitReader.
    std::size_t sizeBits = 0;
};

CodedSection compressSection(std::span<const WeightCode> section) {
    constexpr std::size_t kMostBitsPerWeight = kMaxQuotient + 1 + kMaxWeightRemainderBits + 1 + kMaxRunRemainderBits;
    constexpr std::size_t kMostBitsPerSlice = 512;
    const Slicing slicing = planSlices(section);
    const std::size_t capacityBits = section.size() * kMostBitsPerWeight + slicing.slices.size() * kMostBitsPerSlice;
    const auto buffer = std::make_unique_for_overwrite<std::uint8_t[]>(capacityBits / 8 + kBitSlackBytes);
    BitWriter out(buffer.get());
    SliceWriter writer(section, slicing, out);
    const Slice* previous = nullptr;
    for (const Slice& slice : slicing.slices) {
        writer.write(slice, previous == nullptr || previous->hasRuns() != slice.hasRuns());
        previous = &slice;
    }
    const std::size_t sizeBytes = ceilDiv(out.sizeBits(), 8);
    CodedSection coded{std::vector<std::uint8_t>(sizeBytes + kBitSlackBytes), out.sizeBits()};
    std::copy_n(buffer.get(), sizeBytes, coded.bytes.begin());
    return coded;
}

} // namespace

void compressWeights(std::span<const WeightCode> codes, std::vector<std::uint8_t>& bytes) {
    std::vector<CodedSection> sections(ceilDiv(codes.size(), kSectionWeights));
    parallelFor(sections.size(), [&](std::size_t index) {
        const std::size_t first = codes.size() * index / sections.size();
        sections[index] = compressSection(codes.subspan(first, codes.size() * (index + 1) / sections.size() - first));
    });

    std::size_t sizeBits = 0;
    for (const CodedSection& section : sections) {
        sizeBits += section.sizeBits;
    }
    // The end mark and the padding after it are all one-bits.
    const std::size_t paddedBits = roundUp(sizeBits + 3, std::size_t{8} * kAlignmentBytes);
    const std::size_t start = bytes.size();
    bytes.resize(start + paddedBits / 8 + kBitSlackBytes);
    BitWriter out(bytes.data() + start);
    for (const CodedSection& section : sections) {
        BitReader reader(section.bytes.data());
        copyBits(reader, out, section.sizeBits);
    }
    while (out.sizeBits() < paddedBits) {
        const auto count = static_cast<unsigned>(std::min<std::size_t>(paddedBits - out.sizeBits(), kMaxBitField));
        out.put(lowBits(count), count);
    }
    bytes.resize(start + paddedBits / 8);
}

} // namespace carina::npu
