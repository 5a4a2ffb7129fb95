#pragma once

#include "base/diagnostic.h"

#include <tl/expected.hpp>

#include <new>
#include <type_traits>

namespace carina {

template <typename Value>
using Result = tl::expected<Value, Diagnostic>;

// What the exception being handled means to the user.
Diagnostic currentFailure();

// Runs `job`, and returns its value or the reason why there is none.
template <typename Job>
auto attempt(Job&& job) -> Result<std::invoke_result_t<Job>> {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Job>>) {
            std::forward<Job>(job)();
            return {};
        } else {
            return std::forward<Job>(job)();
        }
    } catch (const std::exception&) {
        return tl::make_unexpected(currentFailure());
    }
}

// The value. Otherwise throws the failure.
template <typename Value>
Value valueOf(Result<Value> result) {
    if (!result) {
        throw Failure(result.error());
    }
    if constexpr (!std::is_void_v<Value>) {
        return *std::move(result);
    }
}

} // namespace carina
