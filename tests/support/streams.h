#pragma once

#include "npu/legality.h"

namespace carina::test {

// The legality of a stream by itself, with regions of these sizes that are all different memory.
inline std::vector<Diagnostic> checkStream(const npu::Stream& stream, const npu::Accelerator& accelerator,
                                           std::span<const int64_t> regionBytes,
                                           npu::Standard standard = npu::Standard::Any) {
    npu::Call call{.decoded = {stream}};
    for (const int64_t sizeBytes : regionBytes) {
        call.regions.push_back({sizeBytes, call.regions.empty()});
    }
    npu::Findings findings(standard);
    npu::checkCall(call, accelerator, findings);
    return findings.take();
}

} // namespace carina::test
