#include "report/assess/peak.h"

#include "inspect/liveness.h"
#include "model/operator_table.h"
#include "report/assess/assess.h"
#include "report/assess/words.h"

#include <algorithm>
#include <map>

namespace carina::report {
namespace {

// Largest first, with the allocations of one purpose added up.
std::vector<SramShare> buffersAtPeak(const model::Model& source, const Build& build) {
    std::vector<SramShare> buffers;
    std::map<std::string, size_t> indexOf;
    for (const compile::Allocation* allocation : liveAtPeak(build)) {
        const Text what = allocationText(source, *allocation);
        const auto [known, isNew] = indexOf.try_emplace(what.english(), buffers.size());
        if (isNew) {
            buffers.push_back({what});
        }
        buffers[known->second].sizeBytes += inspect::liveBytes(*allocation, build.compiled.memory.peakStep);
    }
    std::ranges::stable_sort(buffers, std::greater(), &SramShare::sizeBytes);
    return buffers;
}

} // namespace

std::vector<SramShare> sramShares(const model::Model& source, const Build& build, size_t mostBuffers) {
    const compile::Compiled& compiled = build.compiled;
    if ((compiled.fastScratchBytes > 0) != build.settings.target.hasFastScratch()) {
        return {};
    }
    std::vector<SramShare> shares = buffersAtPeak(source, build);
    if (shares.size() > mostBuffers + 1) {
        SramShare rest{phrase("{0} smaller buffers", shares.size() - mostBuffers)};
        for (; shares.size() > mostBuffers; shares.pop_back()) {
            rest.sizeBytes += shares.back().sizeBytes;
        }
        shares.push_back(std::move(rest));
    }
    const int64_t modelBytes = build.settings.keepsModelInSram() ? build.usage.flashBytes : 0;
    // A program's planned memory and scratch are two pools, each as large as its own peak.
    shares.push_back({compiled.model.format == model::Format::ExecuTorch
                          ? phrase("the planned memory and scratch that other steps need")
                          : phrase("gaps between the buffers, whose places must suit the other steps too"),
                      compiled.sramBytes - compiled.memory.peakLiveBytes});
    shares.push_back({phrase("TFLite Micro's own records and work buffers"),
                      build.usage.sramBytes - compiled.sramBytes - modelBytes});
    shares.push_back({phrase("the model file"), modelBytes});
    std::erase_if(shares, [](const SramShare& share) { return share.sizeBytes <= 0; });
    return shares;
}

std::vector<Text> explainPeak(const model::Model& source, const Build& build) {
    constexpr size_t kNamedBuffers = 5;
    const compile::MemoryMap& memory = build.compiled.memory;
    const std::vector<SramShare> shares = sramShares(source, build, kNamedBuffers);
    if (shares.empty() || memory.steps.empty()) {
        return {};
    }
    const Location& peak = memory.steps.at(memory.peakStep).source;
    const Text total = formatBytes(build.usage.sramBytes);
    std::vector<Text> lines{peak.op < 0 ? phrase("At the peak it needs {0}:", total)
                                        : phrase("The peak is at {0}, where it needs {1}:",
                                                 model::operatorLabel(source.subgraph(peak.subgraph), peak.op), total)};
    for (const SramShare& share : shares) {
        lines.push_back(phrase("– {0} for {1}", formatBytes(share.sizeBytes), share.what));
    }
    return lines;
}

std::optional<int64_t> roomForBuffers(const Build& build) {
    if (!build.settings.sramBytes) {
        return std::nullopt;
    }
    const int64_t roomBytes = *build.settings.sramBytes - (build.usage.sramBytes - build.compiled.sramBytes);
    return roomBytes > 0 ? std::optional(roomBytes) : std::nullopt;
}

std::vector<const compile::Allocation*> liveAtPeak(const Build& build) {
    const compile::MemoryMap& memory = build.compiled.memory;
    const bool inCache = build.compiled.fastScratchBytes > 0;
    std::vector<const compile::Allocation*> live;
    for (const compile::Allocation& allocation : memory.allocations) {
        if (allocation.inFastScratch == inCache && inspect::liveBytes(allocation, memory.peakStep) > 0) {
            live.push_back(&allocation);
        }
    }
    std::stable_sort(live.begin(), live.end(), [&](const auto* a, const auto* b) {
        return inspect::liveBytes(*a, memory.peakStep) > inspect::liveBytes(*b, memory.peakStep);
    });
    return live;
}

} // namespace carina::report
