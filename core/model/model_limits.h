#pragma once

// The largest model that is read. docs/formats.md lists these.

#include "base/diagnostic.h"

#include <cstdint>

namespace carina::model {

inline constexpr std::int64_t kMaxFileBytes = std::int64_t{64} << 30;
inline constexpr std::int64_t kMaxOperators = 1'000'000; // In all subgraphs together, as are the tensors.
inline constexpr std::int64_t kMaxTensors = 2'000'000;
inline constexpr std::int64_t kMaxSubgraphs = 100'000;
inline constexpr std::int64_t kMaxRank = 254;
// Of subgraphs that call subgraphs. A deeper model is shown, but not compiled.
inline constexpr int kMaxCallDepth = 100;
// Of one tensor that is expanded in memory: made dense, unpacked or converted.
inline constexpr std::int64_t kMaxExpandedElements = std::int64_t{1} << 28;

inline void requireAtMost(std::int64_t count, std::int64_t limit, const Text& what) {
    if (count > limit) {
        fail("too-large", phrase("The model has {0} {1}; the limit is {2}.", count, what, limit));
    }
}

inline void requireExpandable(std::int64_t elementCount) {
    if (elementCount > kMaxExpandedElements) {
        fail("too-large", phrase("The tensor has {0} values; at most {1} can be expanded at once.", elementCount,
                                 kMaxExpandedElements));
    }
}

} // namespace carina::model
