#include "npu/legality/findings.h"

namespace carina::npu {

void Findings::add(std::string_view rule, const Text& message) {
    // One fault in a compiler tends to repeat in every stripe.
    constexpr int kMostForEachRule = 5;
    if (++counts_[rule] > kMostForEachRule) {
        return;
    }
    diagnostics_.push_back(
        {.severity = rule.starts_with("unproven-") ? Severity::Warning : Severity::Error,
         .code = std::string(rule),
         .message = command_ < 0 ? message : phrase("Command {0} ({1}): {2}", command_, commandName_, message),
         .where = where_});
}

} // namespace carina::npu
