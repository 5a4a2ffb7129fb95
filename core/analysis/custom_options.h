#pragma once

#include "base/text.h"
#include "model/graph.h"

#include <string>
#include <vector>

namespace carina::analysis {

// A named value, or a map or list of them.
struct ValueNode {
    enum class Kind : std::uint8_t { Null, Bool, Integer, Real, String, Hex, List, Map };

    std::string name; // Empty in a list.
    Kind kind = Kind::Null;
    std::string text; // Of a leaf: "true", "10", "0.5", the string itself, or "01 04 ff".
    std::vector<ValueNode> children;
    bool isDefault = false; // The file leaves it out, and this is what the kernel assumes.
};

// The operator's custom options, or a composite's attributes: flexbuffers and a Flex operator's TensorFlow attributes
// as a tree, and anything else as one Hex leaf. Null when there are none.
ValueNode customOptions(const model::Operator& op);

// What an operator is, where its name does not say: Flex, early TOCO and unconverted TensorFlow operators, the
// detection post-process, ethos-u, DELEGATE and unknown codes. Empty for the rest.
Text explainOperator(const model::Operator& op);

// A metadata entry's content: text, the tree of a format that we know, or hex.
ValueNode metadataContent(const model::Metadata& entry);

// On one line: {max_detections: 10, scales: [10, 5]}.
std::string valueText(const ValueNode& node);

} // namespace carina::analysis
