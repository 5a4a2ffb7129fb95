#include "npu/family.h"
#include "npu/legality.h"
#include "npu/legality/common_rules.h"
#include "npu/legality/stream_checker.h"

namespace carina::npu {

void checkPayload(const Payload& payload, const std::optional<Accelerator>& accelerator, Findings& findings) {
    if (!accelerator) {
        findings.add("config-word",
                     phrase("The commands are for {0}, which Carina cannot check.", payload.acceleratorName()));
        return;
    }
    const std::uint32_t major = payload.architectureWord >> 28;
    const std::uint32_t minor = payload.architectureWord >> 20 & 0xFF;
    const std::uint32_t own = accelerator->family().architectureWord;
    if (payload.architectureWord >> 20 != own >> 20) {
        findings.add(major != own >> 28 ? "config-word" : "unproven-config",
                     phrase("The commands are for architecture {0}.{1}, but the NPU has {2}.{3}.", major, minor,
                            own >> 28, own >> 20 & 0xFF));
    }
    if (payload.configWord != accelerator->configWord) {
        findings.add(((payload.configWord ^ accelerator->configWord) & accelerator->family().checkedConfigBits) != 0
                         ? "config-word"
                         : "unproven-config",
                     phrase("The configuration word is not that of an {0}.", accelerator->name));
    }
    if (static_cast<std::int64_t>(payload.words.size() * sizeof(std::uint32_t)) > kMaxStreamBytes) {
        findings.add("stream-syntax", phrase("The command stream is longer than {0}.", formatBytes(kMaxStreamBytes)));
    }
}

void checkCall(const Call& call, const Accelerator& accelerator, Findings& findings,
               const std::function<void(const Access&)>& onAccess) {
    findings.moveTo(call.where);
    reportFaults(call.decoded, findings);
    StreamChecker checker(accelerator, call.regions, findings);
    for (const Command& command : call.decoded.stream) {
        for (const Access& access : checker.check(command)) {
            if (onAccess) {
                onAccess(access);
            }
        }
    }
}

std::vector<Diagnostic> checkFitsTarget(const Image& image, const Target& target) {
    Findings findings;
    if (!image.calls.empty() && image.acceleratorName != target.accelerator.name) {
        findings.add("wrong-accelerator", phrase("The file was compiled for {0}, so the driver of an {1} refuses it.",
                                                 image.acceleratorName, target.accelerator.name));
        return findings.take();
    }
    const std::optional<std::int64_t>& cacheBytes = target.memoryMode.arenaCacheBytes;
    for (const Call& call : image.calls) {
        findings.moveTo(call.where);
        const std::int64_t sizeBytes = call.regions[kFastScratchRegion].sizeBytes;
        if (target.hasFastScratch() && cacheBytes && sizeBytes > *cacheBytes) {
            findings.add("fast-memory",
                         phrase("The fast scratch has {0}, and the driver refuses it on a board with {1} of cache.",
                                formatBytes(sizeBytes), formatBytes(*cacheBytes)));
        } else if (!target.hasFastScratch() && call.hasFastMemory) {
            findings.add("fast-memory",
                         phrase("The file needs a cache apart from its arena, which the memory mode {0} lacks.",
                                target.memoryMode.name));
        }
    }
    return findings.take();
}

} // namespace carina::npu
