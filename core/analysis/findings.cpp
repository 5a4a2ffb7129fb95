#include "analysis/findings.h"

#include <algorithm>

namespace carina::analysis {
namespace {
constexpr std::int64_t kListedOfOneCode = 20;
}

void Findings::add(Severity severity, const char* code, Location where, Text message, Text remedy) {
    if (++counts_[{severity, code}] <= kListedOfOneCode) {
        listed_.push_back({severity, code, std::move(message), std::move(remedy), where});
    }
}

std::vector<Diagnostic> Findings::list() const {
    std::vector<Diagnostic> all;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        std::ranges::copy_if(listed_, std::back_inserter(all), [&](const auto& d) { return d.severity == severity; });
        for (const auto& [kind, count] : counts_) {
            if (kind.first == severity && count > kListedOfOneCode) {
                all.push_back({severity, std::string(kind.second),
                               phrase("{1} more findings of the kind \"{0}\" are not listed.", kind.second,
                                      count - kListedOfOneCode)});
            }
        }
    }
    return all;
}

} // namespace carina::analysis
