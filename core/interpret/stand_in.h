#pragma once

#include "base/diagnostic.h"
#include "model/graph.h"

namespace carina::interpret {

// An operator that no kernel here can run. Its outputs are made up from what it is and what it was given, so the same
// operator gives the same outputs in a model and in its compiled form, and what follows it can still be compared.
struct StandIn {
    StandIn(const model::Model& model, Location place, Text cause, std::vector<Bytes> given);

    Location where;
    Text reason;
    uint64_t identity = 0; // Of its kind, options and operand types.
    uint64_t call = 0;     // Of that and its inputs.
    std::vector<Bytes> inputs;
    std::vector<Bytes> outputs;
};

} // namespace carina::interpret
