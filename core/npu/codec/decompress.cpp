#include "base/diagnostic.h"
#include "npu/codec/bits.h"
#include "npu/codec/stream.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace carina::npu {
namespace {

// More than a header with a palette, or a chunk, can read before the position is checked.
constexpr std::size_t kOverrunBytes = 64 + kBitSlackBytes;
// The best that the format can do is a run of eight zeros for each bit.
constexpr std::size_t kMostWeightsPerByte = 64;

[[noreturn]] void failDamaged(const Text& cause) {
    fail("weight-stream", phrase("A weight stream is damaged: {0}.", cause));
}

[[noreturn]] void failCount(std::size_t count) {
    fail("weight-stream", phrase("A weight stream does not hold the {0} values that its operation reads.", count));
}

// Golomb-Rice values, whose quotients arrive a chunk before their remainders.
struct RiceValues {
    std::vector<std::uint32_t> values;
    int count = 0;
    int finished = 0; // Surplus included.
    int complete = 0;
    unsigned width = 0;
    std::uint32_t carry = 0;

    void reset(int newCount, unsigned newWidth) {
        values.assign(static_cast<std::size_t>(newCount) + 2 * std::size_t{kChunkSteps}, 0);
        count = newCount;
        width = newWidth;
        finished = complete = 0;
        carry = 0;
    }
    // `next()` gives what a step adds, and 1 if it leaves the quotient unfinished. The steps are too random for a
    // branch.
    template <typename Next>
    void takeSteps(unsigned steps, Next next) {
        std::uint32_t* const first = values.data() + finished;
        std::uint32_t* current = first;
        std::uint32_t quotient = carry;
        for (unsigned step = 0; step < steps; ++step) {
            const auto [added, continues] = next();
            *current = quotient += added;
            current += 1 - continues;
            quotient &= 0U - continues;
        }
        carry = quotient;
        finished += static_cast<int>(current - first);
    }
    void readRemainders(BitReader& in, int end) {
        const unsigned bits = width;
        BitReader reader = in;
        std::uint32_t* const last = values.data() + std::min(end, count);
        for (std::uint32_t* value = values.data() + complete; value < last; ++value) {
            *value = *value << bits | static_cast<std::uint32_t>(reader.take(bits));
        }
        complete = end;
        in = reader;
    }
};

class Decompressor {
public:
    Decompressor(std::span<const std::uint8_t> bytes, std::size_t count)
        : sizeBits_(bytes.size() * 8), bytes_(bytes.size() + kOverrunBytes), in_(bytes_.data()), out_(count) {
        std::copy(bytes.begin(), bytes.end(), bytes_.begin());
    }

    std::vector<std::int16_t> run() {
        while (in_.positionBits() < sizeBits_) {
            const unsigned runBits = take(3);
            if (runBits == kEndOfStream) {
                take(static_cast<unsigned>(-in_.positionBits() % 8));
                hasPalette_ = false;
            } else {
                readSlice(runBits);
            }
        }
        if (hasPalette_) {
            failDamaged(phrase("it has no end mark"));
        }
        if (written_ != out_.size()) {
            failCount(out_.size());
        }
        return std::move(out_);
    }

private:
    unsigned take(unsigned count) { return static_cast<unsigned>(in_.take(count)); }

    void readSlice(unsigned runBits) {
        const int count = static_cast<int>(take(15)) + 1;
        const unsigned weightBits = take(3);
        const bool truncated = take(1) != 0;
        const bool newPalette = take(1) != 0;
        const bool hasRuns = runBits != kNoRuns;
        const bool fixed = weightBits == kFixedWidth;
        if ((hasRuns && runBits > kMaxRunRemainderBits) || (!fixed && weightBits > kMaxWeightRemainderBits)) {
            failDamaged(phrase("a slice has a reserved coding"));
        }
        if (newPalette) {
            readPalette();
        } else if (!hasPalette_ || hasRuns != hadRuns_) {
            failDamaged(phrase("a slice lacks its palette"));
        }
        hadRuns_ = hasRuns;
        weights_.reset(count, fixed ? fixedWidthBits_ : weightBits);
        runs_.reset(hasRuns ? count + (newPalette ? 1 : 0) : 0, runBits);
        readChunks(fixed, truncated);
        emit(hasRuns && newPalette);
    }

    void readPalette() {
        directOffset_ = take(5);
        const unsigned sizeField = take(5);
        paletteSize_ = sizeField == 0 ? 0 : sizeField + 1;
        const unsigned entryBits = take(3) + kMinPaletteBits;
        fixedWidthBits_ = paletteSize_ == 0 ? entryBits : static_cast<unsigned>(std::bit_width(paletteSize_ - 1));
        for (unsigned index = 0; index < kWeightCodeCount; ++index) {
            weightOfIndex_[index] =
                weightOf(index < paletteSize_ ? take(entryBits) : index - paletteSize_ + directOffset_);
        }
        hasPalette_ = true;
    }

    void readChunks(bool fixed, bool truncated) {
        const unsigned runSteps = runStepsPerChunk(runs_.width);
        for (bool more = true; more;) {
            const int weightsBefore = weights_.finished;
            const int runsBefore = runs_.finished;
            const bool hasWeights =
                weightsBefore < weights_.count && (runs_.count == 0 || weightsBefore - runsBefore < kMaxWeightLead);
            const bool hasRuns = runsBefore < runs_.count && weightsBefore >= runsBefore;
            const unsigned first = hasWeights && !fixed ? take(kChunkSteps) : 0;
            if (hasRuns) {
                runs_.takeSteps(runSteps, [bits = take(runSteps)]() mutable {
                    const unsigned set = std::exchange(bits, bits >> 1) & 1;
                    return std::pair(set, set);
                });
            }
            if (hasWeights && fixed) {
                weights_.finished += static_cast<int>(fixedWidthWeightsPerChunk(weights_.width));
            } else if (hasWeights) {
                const unsigned mayContinue = truncated ? 0 : 1;
                weights_.takeSteps(kChunkSteps, [=, bits = first, second = take(countOnes(first))]() mutable {
                    const unsigned set = std::exchange(bits, bits >> 1) & 1;
                    const unsigned both = std::exchange(second, second >> set) & set;
                    return std::pair(set + both, both & mayContinue);
                });
            }
            weights_.readRemainders(in_, weightsBefore);
            runs_.readRemainders(in_, runsBefore);
            if (in_.positionBits() > sizeBits_) {
                failDamaged(phrase("it ends in the middle of a slice"));
            }
            more = hasWeights || hasRuns;
        }
    }

    void emit(bool leadingRun) {
        const std::uint32_t* run = runs_.values.data();
        written_ += leadingRun ? *run++ : 0;
        for (const std::uint32_t index : std::span(weights_.values).first(static_cast<std::size_t>(weights_.count))) {
            if (index >= kWeightCodeCount || std::abs(weightOfIndex_[index]) > kMaxWeight) {
                failDamaged(phrase("a weight is out of range"));
            }
            if (written_ >= out_.size()) {
                failCount(out_.size());
            }
            out_[written_++] = weightOfIndex_[index];
            written_ += runs_.count > 0 ? *run++ : 0;
        }
    }

    std::size_t sizeBits_;
    std::vector<std::uint8_t> bytes_;
    BitReader in_;
    std::vector<std::int16_t> out_;
    std::size_t written_ = 0;

    bool hasPalette_ = false;
    bool hadRuns_ = false;
    unsigned paletteSize_ = 0;
    unsigned directOffset_ = 0;
    unsigned fixedWidthBits_ = 0;
    std::array<std::int16_t, kWeightCodeCount> weightOfIndex_{};
    RiceValues weights_;
    RiceValues runs_;
};

} // namespace

std::vector<std::int16_t> decompressWeights(std::span<const std::uint8_t> bytes, std::size_t count) {
    if (count > bytes.size() * kMostWeightsPerByte) {
        failCount(count);
    }
    return Decompressor(bytes, count).run();
}

} // namespace carina::npu
