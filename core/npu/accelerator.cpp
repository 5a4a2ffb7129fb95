#include "npu/accelerator.h"

#include "base/diagnostic.h"
#include "base/spelling.h"
#include "npu/u55/family.h"

#include <array>
#include <bit>

namespace carina::npu {

const Product& defaultProduct() {
    return u55::kU55;
}

// This is the one place that knows every family.
std::span<const Accelerator> accelerators() {
    return u55::sizes();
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
    const Text remedy = phrase("Choose one of {0}.", known);
    if (wanted.starts_with("ethos-u85")) {
        fail("unsupported-accelerator",
             phrase("Carina cannot compile for an Ethos-U85. It opens files that were compiled for one."), remedy);
    }
    fail("unknown-accelerator", phrase("There is no accelerator named \"{0}\".", name), remedy);
}

} // namespace carina::npu
