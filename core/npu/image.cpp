#include "npu/image.h"

#include <algorithm>
#include <fmt/format.h>

namespace carina::npu {
namespace {

bool namesRegion(const Command& command, int region) {
    if (const auto* op = std::get_if<Operation>(&command)) {
        return op->ifm.region == region || op->ifm2.region == region || op->ofm.region == region ||
               op->weights.region == region || op->scales.region == region;
    }
    const auto* transfer = std::get_if<Dma>(&command);
    return transfer != nullptr && (transfer->sourceRegion == region || transfer->destinationRegion == region ||
                                   (transfer->repeats.indices && transfer->repeats.indices->region == region));
}

std::string bindingLines(const char* role, std::span<const Binding> bindings) {
    std::string lines;
    for (const Binding& binding : bindings) {
        lines += fmt::format("  {} {}: {}[{}] at region {}+{}{}\n", role, binding.id,
                             binding.type ? elementName(*binding.type) : "?", fmt::join(binding.shape, "x"),
                             binding.region, binding.offset.value_or(-1), binding.isState ? ", state" : "");
    }
    return lines;
}

} // namespace

bool Call::usesRegion(int region) const {
    return std::ranges::any_of(decoded.stream, [&](const Command& command) { return namesRegion(command, region); });
}

std::vector<int> idsOf(std::span<const Binding> bindings) {
    std::vector<int> ids(bindings.size());
    std::ranges::transform(bindings, ids.begin(), &Binding::id);
    return ids;
}

std::string dump(const Image& image) {
    std::string text;
    for (const Call& call : image.calls) {
        text += fmt::format("call in subgraph {}: {} words for {}\n", call.where.subgraph, call.payload.words.size(),
                            image.acceleratorName);
        for (std::size_t number = 0; number < call.regions.size(); ++number) {
            text += fmt::format("  region {}: {} bytes\n", number, call.regions[number].sizeBytes);
        }
        text += bindingLines("input", call.inputs) + bindingLines("output", call.outputs) +
                bindingLines("unfinished", call.unfinished);
    }
    return text;
}

} // namespace carina::npu
