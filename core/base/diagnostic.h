#pragma once

#include "base/text.h"

#include <exception>
#include <string>

namespace carina {

enum class Severity { Note, Warning, Error };

// The part of a model that something is about; -1 where it does not apply.
struct Location {
    int subgraph = -1;
    int op = -1;
    int tensor = -1;

    bool operator==(const Location&) const = default;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    std::string code; // stable and kebab-case, for scripts
    Text message;
    Text remedy; // may be empty
    Location where;
};

// How core/ gives up. workflow/ turns it into a Result, so no exception reaches the mains.
class Failure : public std::exception {
public:
    explicit Failure(Diagnostic diagnostic);

    [[nodiscard]] const Diagnostic& diagnostic() const { return diagnostic_; }
    [[nodiscard]] const char* what() const noexcept override { return english_.c_str(); }

private:
    Diagnostic diagnostic_;
    std::string english_;
};

[[noreturn]] void fail(const char* code, Text message, Text remedy = {}, Location where = {});

// For what only a fault in Carina can make false. Unlike assert it stays in release builds: no file beats a wrong one.
[[noreturn]] void failInternally(const char* expectation);
inline void expect(bool condition, const char* expectation) {
    if (!condition) {
        failInternally(expectation);
    }
}

} // namespace carina
