#include "compile/schedule/cascades.h"

#include "base/arithmetic.h"
#include "compile/schedule/cascade_estimate.h"

#include <algorithm>
#include <limits>

namespace carina::compile {
namespace {

constexpr int64_t kImpossible = std::numeric_limits<int64_t>::max() / 4;

// Calls `visit(begin)` for each cascade that ends before `end`, shortest first, while its fixed part is in budget.
template <typename Visit>
void forEachCascade(const Dataflow& flow, CascadeEstimate& estimate, StepIndex end, int stripeRows,
                    const int64_t& budgetBytes, const Visit& visit) {
    estimate.restart(end, stripeRows);
    bool isStriped = false;
    for (StepIndex begin = end - 1, earliest{0}; begin >= earliest && estimate.settledBytes() <= budgetBytes; --begin) {
        earliest = std::max(earliest, flow.steps[begin].earliestCascadeStart);
        estimate.prepend();
        isStriped = isStriped || stripeRowsOf(flow, begin, stripeRows) < flow.pass(begin)->ofm.shape.height;
        if (isStriped) {
            visit(begin);
        }
    }
}

// Calls `visit(cascade)` for each that advances by channels and ends before `end`.
template <typename Visit>
void forEachSliced(const Dataflow& flow, StepIndex end, const Visit& visit) {
    constexpr int kLongest = 4;
    for (StepIndex begin = end - 1; flow.steps[begin].followsByChannel && end - begin < kLongest;) {
        const Pass& first = *flow.pass(--begin);
        for (const int channels : tuning::kSliceDepths) {
            if (channels < first.ofm.shape.depth && first.ifm.buffer != flow.pass(end - 1)->ofm.buffer) {
                visit(Cascade{.steps = {begin, end}, .sliceChannels = channels});
            }
        }
    }
}

bool mayEndCascade(const Dataflow& flow, StepIndex step) {
    return flow.options.optimisations.cascades && flow.pass(step) != nullptr;
}

class Divider {
public:
    Divider(const Dataflow& flow, PassCosts& costs, const StoragePolicy& policy, Budget budget)
        : flow_(flow), costs_(costs), policy_(policy), estimate_(flow, policy), budgetBytes_(budget.sizeBytes),
          aimBytes_(budget.aimBytes), stagesWeights_(budget.stagesWeights && costs.stagesWeights()),
          cycles_(flow.steps.size() + 1, kImpossible), last_(flow.steps.size() + 1), crampedBefore_(1) {
        for (StepIndex step{0}; step < flow.stepCount(); ++step) {
            crampedBefore_.push_back(crampedBefore_.back() + (isCramped(step) ? 1 : 0));
        }
    }

    std::optional<Division> run() {
        cycles_.front() = 0;
        for (StepIndex end{1}; end <= flow_.stepCount(); ++end) {
            consider({{end - 1, end}, 0}, estimate_.wholeBytes(end - 1));
            if (mayEndCascade(flow_, end - 1) && holdsCrampedStep(flow_.steps[end - 1].earliestCascadeStart, end)) {
                considerStripes(end);
            }
            forEachSliced(flow_, end, [&](const Cascade& cascade) {
                if (holdsCrampedStep(cascade.steps.begin, end)) {
                    consider(cascade, estimate_.slicedBytes(cascade.steps, cascade.sliceChannels));
                }
            });
        }
        if (cycles_.back() >= kImpossible) {
            return std::nullopt;
        }
        Division division{policy_, {}, cycles_.back()};
        for (StepIndex end = flow_.stepCount(); end > 0; end = last_[end].steps.begin) {
            division.cascades.push_back(last_[end]);
        }
        std::ranges::reverse(division.cascades);
        return division;
    }

private:
    struct Upgrade {
        StepIndex step;
        int64_t sizeBytes = 0;
        int64_t savedCycles = 0;
    };

    [[nodiscard]] int64_t leastStagingBytes(StepIndex step) const {
        const int depth = flow_.pass(step)->ofm.shape.depth;
        return costs_.parameterBytes(step) * std::min(depth, tuning::kLeastStagedChannels) / depth;
    }

    // Stripes cost cycles, so they are tried only around steps that are short of SRAM or have spilled out of it.
    [[nodiscard]] bool isCramped(StepIndex step) const {
        const Pass* pass = flow_.pass(step);
        if (pass == nullptr) {
            return false;
        }
        const int buffer = pass->ofm.buffer;
        const bool spills = flow_.buffers[buffer].canRoll() &&
                            estimate_.storage(buffer, false).region != estimate_.storage(buffer, true).region;
        return spills || estimate_.wholeBytes(step) + (stagesWeights_ ? leastStagingBytes(step) : 0) > aimBytes_;
    }

    [[nodiscard]] bool holdsCrampedStep(StepIndex begin, StepIndex end) const {
        return crampedBefore_[end] > crampedBefore_[begin];
    }

    void considerStripes(StepIndex end) {
        std::array<bool, tuning::kLongestCascade + 1> isSettled{};
        for (const int stripeRows : tuning::kStripeHeights) {
            forEachCascade(flow_, estimate_, end, stripeRows, budgetBytes_, [&](StepIndex begin) {
                if (!isSettled[end - begin] && holdsCrampedStep(begin, end)) {
                    isSettled[end - begin] = consider({{begin, end}, stripeRows}, estimate_.bytes());
                }
            });
        }
    }

    const PassPrice& priceOf(StepIndex step, const Cascade& cascade) {
        const Pass& pass = *flow_.pass(step);
        StoragePointers storages{};
        for (const Role role : rolesOf(pass)) {
            const int buffer = viewOf(pass, role).buffer;
            storages[static_cast<size_t>(role)] = &estimate_.storage(buffer, rollsIn(flow_.buffers[buffer], cascade));
        }
        Storage input;
        Storage output;
        if (cascade.sliceChannels > 0 && step > cascade.steps.begin) {
            input = slicedStorageOf(flow_, *flow_.pass(step - 1), policy_, cascade.sliceChannels);
            storages[static_cast<size_t>(Role::Ifm)] = &input;
        }
        if (cascade.sliceChannels > 0 && step + 1 < cascade.steps.end) {
            output = slicedStorageOf(flow_, pass, policy_, cascade.sliceChannels);
            storages[static_cast<size_t>(Role::Ofm)] = &output;
        }
        return costs_.price(step, stripeRowsOf(flow_, step, cascade.stripeRows), storages);
    }

    // Keeps the cascade if it is the best way to its end so far. True if it has all the room that it can use.
    bool consider(Cascade cascade, int64_t mapBytes) {
        const auto [begin, end] = cascade.steps;
        if (mapBytes > budgetBytes_ || cycles_[begin] >= kImpossible) {
            return false;
        }
        int64_t roomBytes = aimBytes_ - mapBytes;
        const int64_t spareBytes = budgetBytes_ - aimBytes_;
        int64_t cycles = cycles_[begin] + std::max<int64_t>(0, -roomBytes) * tuning::kCyclesPerByteOverAim;
        int64_t wantedBytes = 0;
        int64_t savableCycles = 0;
        upgrades_.clear();
        for (StepIndex step = begin; step < end && flow_.pass(step) != nullptr; ++step) {
            const PassPrice& price = priceOf(step, cascade);
            const bool canRestage = stagesWeights_ && leastStagingBytes(step) <= roomBytes + spareBytes;
            const int64_t passing = canRestage ? std::min(price.direct, price.restaged) : price.direct;
            cycles += passing;
            if (stagesWeights_ && cascade.stripeRows > 0 && price.resident < passing) {
                upgrades_.push_back({step, costs_.parameterBytes(step), passing - price.resident});
                wantedBytes += upgrades_.back().sizeBytes;
                savableCycles += upgrades_.back().savedCycles;
            }
        }
        if (cycles - savableCycles >= cycles_[end]) {
            return wantedBytes + tuning::kIdleRoomShare.of(budgetBytes_) <= roomBytes;
        }
        if (wantedBytes > roomBytes) {
            std::ranges::sort(upgrades_, {}, [](const Upgrade& upgrade) {
                return std::pair(static_cast<double>(upgrade.sizeBytes) / static_cast<double>(upgrade.savedCycles),
                                 upgrade.step);
            });
        }
        for (const Upgrade& upgrade : upgrades_) {
            if (upgrade.sizeBytes <= roomBytes) {
                roomBytes -= upgrade.sizeBytes;
                cycles -= upgrade.savedCycles;
                cascade.residentSteps.push_back(upgrade.step);
            }
        }
        const bool hasRoom =
            cascade.residentSteps.size() == upgrades_.size() && roomBytes >= tuning::kIdleRoomShare.of(budgetBytes_);
        if (cycles < cycles_[end]) {
            cycles_[end] = cycles;
            last_[end] = std::move(cascade);
        }
        return hasRoom;
    }

    const Dataflow& flow_;
    PassCosts& costs_;
    StoragePolicy policy_;
    CascadeEstimate estimate_;
    int64_t budgetBytes_;
    int64_t aimBytes_;
    bool stagesWeights_;
    ListBy<StepIndex, int64_t> cycles_; // of the best division of the steps before each
    ListBy<StepIndex, Cascade> last_;   // ... and its last cascade
    ListBy<StepIndex, int> crampedBefore_;

    std::vector<Upgrade> upgrades_;
};

} // namespace

int stripeRowsOf(const Dataflow& flow, StepIndex step, int cascadeStripeRows) {
    const int height = flow.pass(step)->ofm.shape.height;
    const bool isWhole = cascadeStripeRows == 0 || !flow.steps[step].canStripe;
    const int fewest = flow.pass(step)->arithmetic.upscale == npu::Upscale::None ? 1 : 2;
    return isWhole ? height
                   : std::min(height, std::max(fewest, cascadeStripeRows * ceilDiv(height, tuning::kMostStripes)));
}

bool rollsIn(const BufferUse& use, const Cascade& cascade) {
    return cascade.stripeRows > 0 && use.canRoll() && use.firstStep >= cascade.steps.begin &&
           use.lastStep < cascade.steps.end;
}

int64_t unstripedBytes(const Dataflow& flow, const StoragePolicy& policy) {
    const CascadeEstimate estimate(flow, policy);
    int64_t peakBytes = 0;
    for (StepIndex step{0}; step < flow.stepCount(); ++step) {
        peakBytes = std::max(peakBytes, estimate.wholeBytes(step));
    }
    return peakBytes;
}

int64_t leastBytes(const Dataflow& flow) {
    CascadeEstimate estimate(flow, {});
    ListBy<StepIndex, int64_t> least(flow.steps.size() + 1);
    for (StepIndex end{1}; end <= flow.stepCount(); ++end) {
        int64_t& best = least[end];
        best = std::max(least[end - 1], estimate.wholeBytes(end - 1));
        forEachSliced(flow, end, [&](const Cascade& cascade) {
            best = std::min(
                best, std::max(least[cascade.steps.begin], estimate.slicedBytes(cascade.steps, cascade.sliceChannels)));
        });
        if (mayEndCascade(flow, end - 1)) {
            forEachCascade(flow, estimate, end, 1, best,
                           [&](StepIndex begin) { best = std::min(best, std::max(least[begin], estimate.bytes())); });
        }
    }
    return least.back();
}

std::optional<Division> divide(const Dataflow& flow, PassCosts& costs, const StoragePolicy& policy, Budget budget) {
    return Divider(flow, costs, policy, budget).run();
}

} // namespace carina::compile
