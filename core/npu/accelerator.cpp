#include "npu/accelerator.h"

#include "base/diagnostic.h"
#include "npu/spelling.h"

#include <array>
#include <bit>

namespace carina::npu {
namespace {

constexpr std::array<Accelerator, 6> kAccelerators{{
    {"ethos-u55-32", false, 32, 1, {1, 1, 4}, 16, 2, 4, 4},
    {"ethos-u55-64", false, 64, 1, {1, 1, 8}, 16, 2, 4, 8},
    {},
    {"ethos-u55-256", false, 256, 1, {2, 2, 8}, 48, 8, 16, 20},
    {"ethos-u65-256", true, 256, 1, {2, 2, 8}, 48, 8, 16, 20},
    {"ethos-u65-512", true, 512, 2, {2, 2, 8}, 48, 8, 16, 20},
}};

} // namespace

std::uint32_t Accelerator::configWord() const {
    const auto log2Macs = static_cast<std::uint32_t>(std::countr_zero(static_cast<unsigned>(macsPerCycle)));
    return log2Macs | static_cast<std::uint32_t>(banks * cores) << 8 | (isU65 ? 1U : 0U) << 28;
}

std::span<const Accelerator> accelerators() {
    return kAccelerators;
}

const Accelerator& acceleratorNamed(std::string_view name) {
    std::string wanted = lowerCase(trimmed(name));
    if (!wanted.starts_with("ethos-")) {
        wanted.insert(0, "ethos-");
    }
    std::string known;
    for (const Accelerator& accelerator : kAccelerators) {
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
