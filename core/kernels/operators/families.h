#pragma once

#include "model/op_code.h"

#include <unordered_map>
#include <vector>

namespace carina::kernels {

// A table of functions, each of which serves several operators.
template <typename Function>
class Families {
public:
    struct Family {
        Function function;
        std::vector<model::OpCode> codes;
    };

    Families(std::initializer_list<Family> families) {
        for (const Family& family : families) {
            for (const model::OpCode code : family.codes) {
                byCode_[code] = family.function;
            }
        }
    }

    // Null for an operator that is in no family.
    [[nodiscard]] Function find(model::OpCode code) const {
        const auto found = byCode_.find(code);
        return found == byCode_.end() ? nullptr : found->second;
    }

private:
    std::unordered_map<model::OpCode, Function> byCode_;
};

} // namespace carina::kernels
