#pragma once

// What is settled about a subgraph before any operator is lowered.

#include "model/graph.h"

#include <functional>
#include <vector>

namespace carina::compile::front {

class Site;

// What becomes of one operator.
struct Fate {
    enum class Kind : uint8_t {
        Lowered,  // by its own lowering, or else left on the CPU
        Pinned,   // to the CPU, by the user
        Removed,  // it is constant, or nothing reads it
        Absorbed, // into the table of a later operator
        Table,    // the end of a chain of elementwise operators, which is one lookup
    };

    int source = 0; // the operator of the source model that it is, or is a copy of
    Kind kind = Kind::Lowered;
    int tableInput = model::kAbsent;
    Bytes table; // the output for each input, lowest first
    std::vector<int> chain;
    std::function<void(Site&)> lower; // in place of the one for its code

    // The tensors that it reads in the end.
    [[nodiscard]] std::vector<int> inputs(const model::Operator& op) const;
};

// How a subgraph that has been rewritten relates to the file's.
struct Rewritten {
    std::vector<Fate> fates;        // by operator
    std::vector<int> sourceTensors; // by tensor. One that the file lacks is absent, or past the end.
};

// Whether an operator touches variables or runs a subgraph. Such operators keep their order.
bool hasSideEffects(const model::Subgraph& subgraph, const model::Operator& op);

// Gives data to the tensors that follow from constants and shapes alone.
void foldConstants(model::Subgraph& subgraph, std::vector<Fate>& fates);

// Converters leave some SPLITs and the like between DEQUANTIZE and QUANTIZE. This moves the integers instead and adds
// a DEQUANTIZE for each result, so that tables can take over. ARG_MAX and ARG_MIN get the integers too.
void dequantizeLate(model::Subgraph& subgraph, std::vector<Fate>& fates);

// Converters leave a CONCATENATION in floats if one of its parts is. This quantizes the parts instead, where each is a
// constant or a function of 8-bit data. Returns whether it found any.
bool quantizeEarly(model::Subgraph& subgraph, std::vector<Fate>& fates);

// Stacked recurrent layers PACK their time steps only to UNPACK them, and with an open batch tensors are broadcast to
// the shape that they have. The readers get the original tensors.
void bypassDetours(model::Subgraph& subgraph, const std::vector<Fate>& fates);

void removeDeadOperators(const model::Subgraph& subgraph, std::vector<Fate>& fates);

// TFLite Micro lacks SELECT. Where the condition needs no broadcast along the rows, SELECT_V2 does the same.
void modernizeSelects(model::Subgraph& subgraph);

// Makes SPACE_TO_BATCH_ND, a plain convolution and BATCH_TO_SPACE_ND the dilated convolution that they stand for.
void restoreDilations(model::Subgraph& subgraph, const std::vector<Fate>& fates);

// Any function of one 8-bit tensor is a table of 256 entries, whatever operators and types compute it. Without
// `joinsIntegers`, a chain ends at every 8-bit tensor.
void findTables(const model::Subgraph& subgraph, std::vector<Fate>& fates, bool joinsIntegers);

} // namespace carina::compile::front
