#pragma once

#include "model/graph.h"
#include "model/tosa/operators.h"

#include <string>
#include <string_view>

namespace carina::model {

enum class Category : std::uint8_t {
    Layer, // Convolutions, matrix products and recurrent cells.
    Pool,  // Pooling and reductions.
    Activation,
    Normalization,
    Elementwise,
    Shape,     // Changes the shape and moves no data.
    Transform, // Moves, selects or resamples data.
    Quantization,
    Control, // Subgraph calls, variables and tables.
    Custom,
    Other,
};

inline constexpr int kAnyCount = 1 << 30;

// What the schema does not say about an operator.
struct OperatorInfo {
    std::string_view name; // The schema's spelling; empty for an unknown code.
    Category category = Category::Other;
    std::string_view optionsTable; // Empty when the operator takes none.
    std::vector<std::string_view> inputNames;
    std::vector<bool> inputOptional; // Beside inputNames.
    int minInputs = 0;
    int maxInputs = kAnyCount;
    int minOutputs = 0;
    int maxOutputs = kAnyCount;
};

const OperatorInfo& operatorInfo(OpCode code);
bool isKnown(OpCode code);
// "CONV_2D", "CUSTOM", or "UNKNOWN(9999)".
std::string opCodeName(OpCode code);
// Nothing for a name that the schema lacks.
std::optional<OpCode> opCodeNamed(std::string_view name);
// The same as opCodeName, but a custom operator goes by its own name.
std::string operatorName(const Operator& op);
// "weights", "bias"; "input 3" where the table has no name.
std::string inputName(const Operator& op, std::size_t position);
// "CONV_2D #12", as messages name an operator.
std::string operatorLabel(const Subgraph& subgraph, int op);
// "#7 (name)", with a long name cut short, as messages name a tensor.
std::string tensorLabel(const Subgraph& subgraph, int tensor);
// "block2/conv" of "block2/conv/ReadVariableOp/resource;block2/bias": without what the converter appends.
std::string_view plainName(std::string_view tensorName);

} // namespace carina::model
