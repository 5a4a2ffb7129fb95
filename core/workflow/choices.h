#pragma once

// From what a user types to settings.

#include "base/result.h"
#include "report/settings.h"

#include <filesystem>
#include <string>
#include <vector>

namespace carina::workflow {

// A board, or Vela's four flags, or a board with some of them overriding it. Any may be empty.
struct TargetChoice {
    std::string board;
    std::string accelerator;
    std::vector<std::filesystem::path> configs;
    std::string system;
    std::string memoryMode;
};

struct Chosen {
    report::Settings settings;
    std::vector<Diagnostic> warnings;
};

// `usual` serves when the choice names no accelerator: for a compiled file, pass the file's own.
Result<Chosen> chooseTarget(const TargetChoice& choice,
                            const npu::Accelerator& usual = report::Settings().target.accelerator);

// "524288", "512K", "512 KiB", "1.5M". K and M are 1024 and 1024 * 1024 bytes, with or without "B" or "iB".
Result<int64_t> parseSize(std::string_view text);

} // namespace carina::workflow
