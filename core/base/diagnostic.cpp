#include "base/diagnostic.h"

namespace carina {

Failure::Failure(Diagnostic diagnostic) : diagnostic_(std::move(diagnostic)), english_(diagnostic_.message.english()) {}

void fail(const char* code, Text message, Text remedy, Location where) {
    throw Failure({Severity::Error, code, std::move(message), std::move(remedy), where});
}

void failInternally(const char* expectation) {
    fail("internal", phrase("Carina met a fault of its own: it expected that {0}.", expectation),
         phrase("Please report it, with the model and the settings."));
}

} // namespace carina
