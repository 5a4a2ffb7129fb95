#pragma once

#include "base/diagnostic.h"

#include <map>
#include <string_view>
#include <vector>

namespace carina::npu {

// Other compilers' streams rely on some behaviour that no source promises, but that boards have shown. `Own` leaves
// none of that to trust, and refuses settings that no such stream has.
enum class Standard : std::uint8_t { Any, Own };

// Collects what the rules find, at the place that is being checked.
class Findings {
public:
    explicit Findings(Standard standard = Standard::Any) : standard_(standard) {}

    // Whether the rules for Carina's own output apply.
    [[nodiscard]] bool isStrict() const { return standard_ == Standard::Own; }
    void moveTo(Location where) {
        where_ = where;
        command_ = -1;
    }
    // `name` must outlive this object.
    void moveToCommand(int index, std::string_view name) {
        command_ = index;
        commandName_ = name;
    }
    // A rule whose name starts with "unproven-" gives a warning.
    void add(std::string_view rule, const Text& message);

    std::vector<Diagnostic> take() { return std::move(diagnostics_); }

private:
    Standard standard_;
    Location where_;
    int command_ = -1;
    std::string_view commandName_;
    std::map<std::string_view, int> counts_;
    std::vector<Diagnostic> diagnostics_;
};

} // namespace carina::npu
