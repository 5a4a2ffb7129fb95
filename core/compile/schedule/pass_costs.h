#pragma once

// The timing model's answers about parts of passes, remembered: a search asks the same questions many times.

#include "compile/schedule/storage.h"
#include "npu/block.h"

#include <map>
#include <unordered_map>

namespace carina::compile {

struct PartCost {
    npu::BlockConfig block;
    int64_t cycles = 0;
    int64_t constantPortCycles = 0; // for which it keeps transfers from flash waiting
};

struct PartQuery {
    int step = 0;
    int rows = 0;
    int channels = 0;
    int weightRegion = npu::kConstantRegion;
    std::optional<npu::WeightOrder> order; // free when empty
};

// Estimated cycles of a whole pass in stripes, by where its weights are.
struct PassPrice {
    int64_t resident = 0;
    int64_t restaged = 0; // copied again for each stripe, a slice at a time
    int64_t direct = 0;
};

// Indexed by Role; null for a view that the pass lacks.
using SitePointers = std::array<const Site*, 3>;

class PassCosts {
public:
    explicit PassCosts(const Dataflow& flow);

    // Of the sites only regions and layouts count.
    const PartCost& of(const PartQuery& query, const Sites& sites);
    // The reference lasts until the next call.
    const PassPrice& price(int step, int stripeRows, const SitePointers& sites);

    // Encoded weights and scale records of a whole pass, estimated before they are encoded; 0 without weights.
    [[nodiscard]] int64_t parameterBytes(int step) const { return parameterBytes_[step]; }
    // To copy this much from the constants to SRAM.
    [[nodiscard]] int64_t transferCycles(int64_t sizeBytes) const;
    [[nodiscard]] bool stagesWeights() const;

private:
    using Key = std::pair<uint64_t, uint64_t>;
    struct KeyHash {
        size_t operator()(const Key& key) const {
            return key.first * 0x9E3779B97F4A7C15U ^ key.second * 0xC2B2AE3D27D4EB4FU;
        }
    };

    PassPrice computePrice(int step, int stripeRows, const Sites& sites);

    const Dataflow& flow_;
    std::vector<int64_t> parameterBytes_;
    std::vector<int> twin_; // the first pass that costs the same as each
    std::unordered_map<Key, PartCost, KeyHash> known_;
    std::vector<std::vector<std::pair<int, PassPrice>>> prices_; // by twin
};

} // namespace carina::compile
