#include "npu/accelerator.h"

#include "base/diagnostic.h"
#include "base/spelling.h"
#include "npu/u55/family.h"
#include "npu/u85/family.h"

#include <vector>

namespace carina::npu {

const Product& defaultProduct() {
    return u55::kU55;
}

// This is the one place that knows every family.
std::span<const Accelerator> accelerators() {
    static const std::vector<Accelerator> all = [] {
        std::vector<Accelerator> sizes(u55::sizes().begin(), u55::sizes().end());
        sizes.insert(sizes.end(), u85::sizes().begin(), u85::sizes().end());
        return sizes;
    }();
    return all;
}

const Accelerator& acceleratorNamed(std::string_view name) {
    std::string wanted = lowerCase(trimmed(name));
    if (!wanted.starts_with("ethos-")) {
        wanted.insert(0, "ethos-");
    }
    std::string known;
    for (const Accelerator& accelerator : accelerators()) {
        if (accelerator.name == wanted) {
            return accelerator;
        }
        known.append(known.empty() ? "" : ", ").append(accelerator.name);
    }
    fail("unknown-accelerator", phrase("There is no accelerator named \"{0}\".", name),
         phrase("Choose one of {0}.", known));
}

} // namespace carina::npu
