#pragma once

// The timing model's answers about parts of passes, remembered: a search asks the same questions many times.

#include "compile/schedule/storage.h"

#include <map>

namespace carina::compile {

struct PartCost {
    npu::BlockConfig block;
    int64_t cycles = 0;
    bool liesFlat = false;
    int64_t constantPortCycles = 0; // for which it keeps transfers from flash waiting
};

struct PartQuery {
    StepIndex step;
    int rows = 0;
    int channels = 0;
    int weightRegion = npu::kConstantRegion;
    std::optional<npu::WeightOrder> order; // free when empty
    bool crossesSeam = false;
};

// Estimated cycles of a whole pass in stripes, by where its weights are.
struct PassPrice {
    int64_t resident = 0;
    int64_t restaged = 0; // copied again for each stripe, a slice at a time
    int64_t direct = 0;
};

// Indexed by Role; null for a view that the pass lacks.
using StoragePointers = std::array<const Storage*, 3>;

class PassCosts {
public:
    explicit PassCosts(const Dataflow& flow);

    // Of the storages only regions and layouts count.
    const PartCost& of(const PartQuery& query, const Storages& storages);
    // The reference lasts until the next call.
    const PassPrice& price(StepIndex step, int stripeRows, const StoragePointers& storages);

    // How many of `channels` an operation should take at once if it reads its weights from flash.
    int directChannels(StepIndex step, int rows, int channels, const Storages& storages);
    // Encoded weights and scale records of a whole pass, estimated before they are encoded; 0 without weights.
    [[nodiscard]] int64_t parameterBytes(StepIndex step) const { return parameterBytes_[step]; }
    // To copy this much from the constants to SRAM.
    [[nodiscard]] int64_t transferCycles(int64_t sizeBytes) const;
    [[nodiscard]] bool stagesWeights() const;

private:
    // What counts of a Storage.
    struct Place {
        uint8_t region = 0;
        bool bricks = false;
        int16_t sliceChannels = 0;

        static Place of(const Storage& storage) {
            return {static_cast<uint8_t>(storage.region), storage.bricks, static_cast<int16_t>(storage.sliceChannels)};
        }
        auto operator<=>(const Place&) const = default;
    };
    struct PartKey {
        int rows = 0;
        int channels = 0;
        int weightRegion = 0;
        std::optional<npu::WeightOrder> order;
        bool crossesSeam = false;
        std::array<Place, 3> places{};

        auto operator<=>(const PartKey&) const = default;
    };
    struct PriceKey {
        int stripeRows = 0;
        std::array<Place, 3> places{};

        bool operator==(const PriceKey&) const = default;
    };

    PassPrice computePrice(StepIndex step, int stripeRows, const Storages& storages);

    const Dataflow& flow_;
    ListBy<StepIndex, int64_t> parameterBytes_;
    ListBy<StepIndex, StepIndex> twin_;                               // the first pass that costs the same as each
    std::vector<std::map<PartKey, PartCost>> parts_;                  // by twin
    std::vector<std::vector<std::pair<PriceKey, PassPrice>>> prices_; // by twin
};

} // namespace carina::compile
