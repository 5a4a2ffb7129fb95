#include "base/result.h"

namespace carina {

Diagnostic currentFailure() {
    try {
        throw;
    } catch (const Failure& failure) {
        return failure.diagnostic();
    } catch (const std::bad_alloc&) {
        return {.code = "out-of-memory", .message = phrase("There is not enough memory for this model.")};
    } catch (const std::exception& error) {
        return {.code = "internal", .message = phrase("Carina met a fault of its own: {0}.", error.what())};
    }
}

} // namespace carina
