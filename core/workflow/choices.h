#pragma once

// From what a user types to settings.

#include "base/result.h"
#include "report/assess/report.h"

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

    bool operator==(const TargetChoice&) const = default;
};

struct Chosen {
    report::Settings settings;
    std::vector<Diagnostic> warnings;
    std::vector<std::filesystem::path> files; // that the target was read from
    bool memoryModeIsChosen = false;          // and not a default
};

// Where the choice is silent, what a compiled `source` states comes before any default.
Result<Chosen> chooseTarget(const TargetChoice& choice, const report::Source* source = nullptr);

// The settings with the accelerator and the memory mode that a compiled file states. They keep their system if it can
// serve those.
report::Settings settingsForFile(const report::Source& source, report::Settings settings);

// With another accelerator the target is no board's any more. Another product needs another memory system too, and gets
// its usual one.
report::Settings withAccelerator(report::Settings settings, const npu::Accelerator& accelerator);

// With another system, which leaves the board's processor, budgets and platform behind. A configuration does not say
// which NPU it is for, but if its name tells another product, the accelerator follows.
report::Settings withSystem(report::Settings settings, const npu::System& system, const npu::MemoryMode& mode);

// All sizes of an accelerator's product, which can be compared on one memory system.
std::vector<npu::Accelerator> sizesOf(const npu::Accelerator& accelerator);

// "524288", "512K", "512 KiB", "1.5M". K and M are 1024 and 1024 * 1024 bytes, with or without "B" or "iB".
Result<int64_t> parseSize(std::string_view text);

// "127.5", or "123.7, 116.3, 103.5".
Result<std::vector<float>> parseReals(std::string_view text);

} // namespace carina::workflow
