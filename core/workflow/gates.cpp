#include "workflow/gates.h"
#include "report/assess/data_words.h"

#include <algorithm>

namespace carina::workflow {

std::vector<Diagnostic> checkGates(const report::Comparison& comparison, const Gates& gates) {
    std::vector<Diagnostic> errors;
    const auto check = [&](const std::optional<Tolerance>& gate, std::string_view key, const Text& name) {
        if (!gate) {
            return;
        }
        const auto total = std::ranges::find(comparison.totals, key, &report::ComparedTotal::key);
        if (total == comparison.totals.end()) {
            errors.push_back({.code = "no-figure",
                              .message = phrase("{0} cannot be compared, since one side has no figure for it.", name)});
            return;
        }
        const bool isTime = total->unit == report::ComparedTotal::Unit::Nanoseconds;
        const Tolerance allowed{isTime && !gate->isShare ? gate->amount * 1e9 : gate->amount, gate->isShare};
        if (!allowed.allows(static_cast<double>(total->before), static_cast<double>(total->after))) {
            errors.push_back(
                {.code = "grown",
                 .message = phrase("{0} has grown by {1}, from {2} to {3}. The tolerance is {4}.", name,
                                   total->format(total->after - total->before), total->format(total->before),
                                   total->format(total->after),
                                   allowed.isShare ? report::shareText(allowed.amount)
                                                   : total->format(static_cast<int64_t>(allowed.amount)))});
        }
    };
    check(gates.sram, "sram_bytes", phrase("The SRAM"));
    check(gates.flash, "flash_bytes", phrase("The flash"));
    check(gates.time, "time_ns", phrase("The estimated time"));
    return errors;
}

} // namespace carina::workflow
