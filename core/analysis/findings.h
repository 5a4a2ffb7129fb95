#pragma once

#include "base/diagnostic.h"

#include <map>
#include <vector>

namespace carina::analysis {

// Collects diagnostics. Past 20 of one code it only counts them, so that one fault repeated does not bury the others.
class Findings {
public:
    void add(Severity severity, const char* code, Location where, Text message, Text remedy = {});
    // The most severe first, and otherwise in the order of adding.
    [[nodiscard]] std::vector<Diagnostic> list() const;

private:
    std::vector<Diagnostic> listed_;
    std::map<std::pair<Severity, std::string_view>, std::int64_t> counts_;
};

} // namespace carina::analysis
