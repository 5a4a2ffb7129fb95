#include "report/firmware/target_fields.h"

#include "base/arithmetic.h"
#include "base/version.h"
#include "report/assess/assess.h"
#include "report/firmware/source_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <string_view>

namespace carina::report {
namespace {

std::string upperCase(std::string text) {
    std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::toupper(c); });
    return text;
}

void addMemories(Fields& fields, const Settings& settings, const MemoryNeeds& needs) {
    const npu::Target& target = settings.target;
    const auto add = [&](const std::string& what, int region, int64_t sizeBytes) {
        fields.values[what + "Bytes"] = std::to_string(sizeBytes);
        fields.values[what + "Port"] = std::to_string(target.portOf(region));
        fields.values[what + "Memory"] = markdownText(settings.memoryName(target.portOf(region)).english());
    };
    add("model", npu::kConstantRegion, needs.modelBytes);
    add("arena", npu::kScratchRegion, roundUp(needs.arenaBytes, kCacheLineBytes));
    add("cache", npu::kFastScratchRegion, needs.cacheBytes);
    fields.values["arenaAlignment"] = std::to_string(std::max(kCacheLineBytes, settings.tensorAlignmentBytes));
    fields.values["hasCache"] = flag(needs.cacheBytes > 0);
    fields.values["memoryMode"] = markdownText(target.memoryMode.name);
    fields.values["memoryModeLiteral"] = stringLiteral(target.memoryMode.name);
}

void addPlacement(Fields& fields, const boards::Placement& placement, const std::string& prefix) {
    fields.values["modelSection"] =
        placement.modelSection.empty() ? ".rodata." + prefix + "_model" : placement.modelSection;
    fields.values["arenaSection"] =
        placement.arenaSection.empty() ? ".bss." + prefix + "_arena" : placement.arenaSection;
    fields.values["modelAddress"] = placement.modelAddress > 0 ? fmt::format("0x{:08X}", placement.modelAddress) : "";
    fields.values["placement"] = fillTemplate("placement.h", fields);
    fields.values["arena"] = fillTemplate("arena.c", fields);
}

void addHandOver(Fields& fields, const boards::Platform& platform, const std::string& modelFile) {
    constexpr std::string_view kFile = "{file}";
    std::string words = platform.handOver;
    for (size_t at = words.find(kFile); at != std::string::npos; at = words.find(kFile, at + modelFile.size())) {
        words.replace(at, kFile.size(), modelFile);
    }
    const boards::Delivery delivery = platform.placement.delivery;
    const bool isLoaded = delivery == boards::Delivery::OpenMv || delivery == boards::Delivery::Delegate;
    // A loader takes only TFLite files, and what is said about it is no help with any other.
    const bool isLoadable = modelFile.ends_with(".tflite");
    fields.values["handOver"] = markdownText(words);
    fields.values["forOpenMv"] = flag(delivery == boards::Delivery::OpenMv);
    fields.values["forDelegate"] = flag(delivery == boards::Delivery::Delegate);
    fields.values["hasHandOver"] = flag(isLoaded ? isLoadable : !words.empty());
    fields.values["onThisBoard"] = fillTemplate("hand_over.md", fields);
}

// Only a preset's name holds on every machine. The reader fills in any other board.
std::string boardFlagOf(const Settings& settings) {
    const bool isPreset = std::ranges::count(boards::presetBoards(), settings.boardId, &boards::Board::id) > 0;
    return isPreset || settings.boardId.empty() ? settings.boardId : "YOUR_BOARD";
}

} // namespace

Fields targetFields(const Settings& settings, const std::string& acceleratorName, const std::string& prefix,
                    const std::string& modelFile, const MemoryNeeds& needs) {
    Fields fields{{{"name", prefix},
                   {"NAME", upperCase(prefix)},
                   {"version", version()},
                   {"modelFile", modelFile},
                   {"accelerator", acceleratorName},
                   {"acceleratorLiteral", stringLiteral(acceleratorName)},
                   {"board", markdownText(settings.boardName)},
                   {"boardFlag", boardFlagOf(settings)},
                   {"boardLiteral", stringLiteral(settings.boardId)}}};
    addMemories(fields, settings, needs);
    addPlacement(fields, settings.platform.placement, prefix);
    addHandOver(fields, settings.platform, modelFile);
    return fields;
}

} // namespace carina::report
