#pragma once

#include "model/graph.h"

#include <string>

namespace carina::model {

// The size that the user gives to an input where the model leaves it open.
struct InputShape {
    std::string name; // may be empty when it is clear which input is meant
    Shape shape;

    bool operator==(const InputShape&) const = default;
};

} // namespace carina::model
