#include "workflow/choices.h"

#include "npu/configuration.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <map>

namespace carina::workflow {
namespace {

// What Vela calls a system or a memory mode that is not given.
std::string_view unlessDefault(const std::string& name) {
    return name == "internal-default" ? std::string_view() : name;
}

Chosen choose(const TargetChoice& choice, const npu::Accelerator& usual) {
    Chosen chosen;
    npu::Target& target = chosen.settings.target;
    target.accelerator = usual;
    if (!choice.board.empty()) {
        const npu::SavedBoards saved = npu::savedBoards();
        chosen.warnings = saved.unreadable;
        chosen.settings.useBoard(npu::boardNamed(choice.board, saved.boards));
    }
    if (!choice.accelerator.empty()) {
        target.accelerator = npu::acceleratorNamed(choice.accelerator);
    }
    npu::Configuration files;
    for (const std::filesystem::path& path : choice.configs) {
        files.addFile(path);
    }
    const npu::Configuration& known = choice.configs.empty() ? npu::Configuration::builtIn() : files;
    const std::string_view system = unlessDefault(choice.system);
    const std::string_view memoryMode = unlessDefault(choice.memoryMode);
    if (choice.board.empty() || !choice.configs.empty()) {
        target = known.target(target.accelerator, system, memoryMode, &chosen.warnings);
        return chosen;
    }
    if (!system.empty()) {
        target.system = known.system(system);
    }
    if (!memoryMode.empty()) {
        target.memoryMode = known.memoryMode(memoryMode);
    }
    npu::checkTarget(target);
    return chosen;
}

} // namespace

Result<Chosen> chooseTarget(const TargetChoice& choice, const npu::Accelerator& usual) {
    return attempt([&] { return choose(choice, usual); });
}

Result<int64_t> parseSize(std::string_view text) {
    constexpr double kLargestBytes = 0x1p50;
    static const std::map<std::string, int, std::less<>> exponents{{"", 0},     {"b", 0},   {"k", 10},  {"kb", 10},
                                                                   {"kib", 10}, {"m", 20},  {"mb", 20}, {"mib", 20},
                                                                   {"g", 30},   {"gb", 30}, {"gib", 30}};
    const std::string_view trimmed = text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
    const char* const end = trimmed.data() + trimmed.size();
    double number = 0;
    const auto [rest, error] = std::from_chars(trimmed.data(), end, number, std::chars_format::fixed);
    std::string unit(rest, end);
    std::erase_if(unit, [](unsigned char c) { return std::isspace(c) != 0; });
    std::transform(unit.begin(), unit.end(), unit.begin(), [](unsigned char c) { return std::tolower(c); });

    if (const auto exponent = exponents.find(unit); error == std::errc() && exponent != exponents.end()) {
        const double sizeBytes = std::ldexp(number, exponent->second);
        const bool isWhole = exponent->second > 0 || sizeBytes == std::floor(sizeBytes);
        if (sizeBytes >= 0 && sizeBytes <= kLargestBytes && isWhole) {
            return static_cast<int64_t>(sizeBytes);
        }
    }
    return tl::make_unexpected(Diagnostic{.code = "bad-size",
                                          .message = phrase("\"{0}\" is not a size.", text),
                                          .remedy = phrase("Write one such as 524288, 512K, 512KiB or 1.5M.")});
}

} // namespace carina::workflow
