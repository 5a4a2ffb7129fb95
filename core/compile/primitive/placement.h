#pragma once

#include "base/diagnostic.h"
#include "compile/primitive/refusal.h"

#include <optional>
#include <string>

namespace carina::compile {

enum class Device { Npu, Cpu, None }; // None: folded away

// Where one operator of the source model went.
struct Placement {
    int subgraph = 0;
    int op = 0;
    Device device = Device::Cpu;
    std::string rule; // for the CPU: the code of the rule that it failed
    Text reason;      // a whole sentence, with the value found and the value allowed
    Text found;
    Text allowed;
    Text remedy;
    std::optional<Rule> broken; // with `found` and perhaps `allowed`, from which the other words follow

    void refuse(const Refusal& refusal) {
        device = Device::Cpu;
        broken = refusal.rule;
        found = refusal.found;
        allowed = refusal.allowed;
    }
};

} // namespace carina::compile
