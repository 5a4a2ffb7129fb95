#include "compile/primitive/refusal.h"

namespace carina::compile {

Refusal::Refusal(Rule broken, Text foundValue, Text allowedValue)
    : rule(broken), found(std::move(foundValue)), allowed(std::move(allowedValue)) {}

void refuse(Rule rule, Text found, Text allowed) {
    throw Refusal(rule, std::move(found), std::move(allowed));
}

} // namespace carina::compile
