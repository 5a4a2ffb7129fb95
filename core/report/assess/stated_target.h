#pragma once

// What a compiled file says of the target that it was compiled for, besides its accelerator.

#include "report/assess/report.h"

namespace carina::report {

struct StatedTarget {
    std::string systemName; // both are empty unless Carina compiled the file, or it is a .pte
    std::string memoryModeName;
    // With no cache size. Known from Carina's record, or because the commands use a cache.
    std::optional<npu::MemoryMode> memoryMode;

    // False only if the file is known to be for a mode that puts something behind another port.
    [[nodiscard]] bool allows(const npu::MemoryMode& mode) const;
};

// Empty for a model that is not compiled.
StatedTarget statedTarget(const Source& source);

} // namespace carina::report
