#pragma once

// Many channels of a real network never fire on made-up inputs, so no number of inferences shows a wrong weight or bias
// in them. This check needs no input. It recognises an NPU operation as a layer of the original when at least half of
// its channels have exactly that layer's weights, bias and scale, and then holds the other channels to the layer too.
// A channel may be written differently; it is at fault only if it can give a different result.

#include "kernels/scaling.h"
#include "simulate/device.h"

#include <unordered_map>
#include <unordered_set>

namespace carina::simulate {

class ParameterAudit {
public:
    ParameterAudit(const model::Model& original, const model::Model& compiled)
        : original_(original), compiled_(compiled) {}

    // Takes in the layers of one of the original's subgraphs, once that has its true shapes.
    void learn(int subgraph);
    void see(const Step& step);
    // The first wrong channel, located in the original.
    [[nodiscard]] const std::optional<Diagnostic>& fault() const { return fault_; }

private:
    struct Layer {
        Location where;
        std::vector<uint64_t> signatures; // By channel.
    };
    struct Channel {
        size_t layer = 0;
        int64_t number = 0;

        auto operator<=>(const Channel&) const = default;
    };

    // The layer's channel that the operation's first stands for. It may be negative.
    [[nodiscard]] std::optional<Channel> align(const std::vector<uint64_t>& signatures) const;

    void seeTrimmed(const Step& step);

    const model::Model& original_;
    const model::Model& compiled_;
    std::unordered_set<int> learnt_;
    std::vector<Layer> layers_;
    std::unordered_map<uint64_t, Channel> channels_;     // By signature.
    std::unordered_map<uint64_t, Channel> soleChannels_; // Layers of one channel, by their weights alone.
    std::unordered_map<double, size_t> layerOfScale_;
    std::unordered_set<const Parameters*> seen_;
    std::optional<Diagnostic> fault_;
};

} // namespace carina::simulate
