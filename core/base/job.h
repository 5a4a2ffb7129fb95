#pragma once

#include "base/text.h"

#include <functional>
#include <stop_token>

namespace carina {

// What long work is handed: a way to learn that it is no longer wanted, and one to say how far it is.
struct Job {
    std::stop_token stop;
    std::function<void(const Text& stage, double fraction)> onProgress; // may be empty; called on the working thread

    // Throws a Failure with the code "cancelled" once a stop was requested.
    void checkCancelled() const;
    // Also checks for cancellation.
    void progress(const Text& stage, double fraction) const;
};

} // namespace carina
