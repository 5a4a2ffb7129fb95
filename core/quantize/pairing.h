#pragma once

#include "quantize/equalize.h"

namespace carina::quantize {

// An integer tensor and the float one that it stands for.
struct Twin {
    int integer = 0;
    int exact = 0;
};

// Operators of the two graphs that compute the same from the same inputs. Mostly there is one on each side.
struct Pairing {
    std::vector<Twin> inputs;
    Twin output;
    std::vector<int> integerOperators; // the last writes the output
    std::vector<int> floatOperators;
};

// A float graph and its integer version, whoever made it.
class GraphPair {
public:
    // Pairs the operators by their places, kinds and names, and by what they compute on one sample. Fails with
    // "not-a-pair" if the models cannot be versions of each other.
    GraphPair(const model::Model& floatModel, const model::Model& integerModel, const std::vector<Reals>& sample);

    model::Subgraph floats;
    model::Subgraph integers;
    std::vector<Pairing> pairings;
    std::vector<Twin> results;

    // Between what an integer tensor stores, and values as the float model has them.
    [[nodiscard]] Reals realsOf(int tensor, const Bytes& stored) const;
    [[nodiscard]] Reals inIntegerUnits(int tensor, Reals values) const;

    // What each side gives on the float network's inputs, after they were rounded. No earlier error reaches them.
    [[nodiscard]] std::pair<Reals, Reals> runAlone(const Pairing& pairing, const Values& exact) const;

private:
    [[nodiscard]] std::optional<Pairing> bestPairing(Pairing pairing, const Values& exact) const;
    void pairResults(const std::map<int, int>& twins);

    Factors factors_;
    model::Connections floatLinks_;
};

} // namespace carina::quantize
