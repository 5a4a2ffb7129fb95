#pragma once

#include "base/result.h"

namespace carina::test {

template <typename Value>
Value must(Result<Value> result) {
    if (!result) {
        throw Failure(result.error());
    }
    return *std::move(result);
}

} // namespace carina::test
