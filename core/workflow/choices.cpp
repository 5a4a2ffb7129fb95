#include "workflow/choices.h"

#include "base/spelling.h"
#include "boards/configuration.h"
#include "report/assess/stated_target.h"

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

bool isAmong(std::string_view name, const std::vector<std::string>& names) {
    return std::ranges::any_of(names, [&](const std::string& other) { return sameName(other, name); });
}

bool isSound(const npu::Target& target) {
    return attempt([&] { boards::checkTarget(target); }).has_value();
}

// Takes the file's memory mode, and a cache that holds what the file needs.
void takeStatedMode(const report::Source& source, const report::StatedTarget& stated, npu::Target& target) {
    const int64_t cacheBytes = source.decoded->fastScratchBytes;
    if (stated.memoryMode &&
        (!stated.allows(target.memoryMode) || target.memoryMode.arenaCacheBytes.value_or(cacheBytes) < cacheBytes)) {
        target.memoryMode = *stated.memoryMode;
    }
}

// A mode with a cache needs DRAM, which none of Arm's systems for the U55 has.
void ensureServingSystem(npu::Target& target) {
    if (!isSound(target) && target.accelerator.product->expectsFastMemory) {
        target.system = boards::defaultTarget(target.accelerator).system;
    }
    if (!isSound(target)) {
        target.system = boards::defaultTarget(npu::acceleratorNamed("ethos-u65-256")).system;
    }
}

void overrideBoard(std::string_view system, std::string_view memoryMode, npu::Target& target) {
    if (!system.empty()) {
        target.system = boards::Configuration::builtIn().system(system);
    }
    if (!memoryMode.empty()) {
        target.memoryMode = boards::Configuration::builtIn().memoryMode(memoryMode);
    }
    boards::checkTarget(target);
}

// A target from the configuration files, where a compiled file's own names fill in for those that are not given.
void configure(const TargetChoice& choice, const report::Source* file, Chosen& chosen) {
    boards::Configuration files;
    for (const std::filesystem::path& path : choice.configs) {
        files.addFile(path);
    }
    const boards::Configuration& known = choice.configs.empty() ? boards::Configuration::builtIn() : files;
    const report::StatedTarget stated = file != nullptr ? report::statedTarget(*file) : report::StatedTarget();
    const std::string_view system = unlessDefault(choice.system);
    const std::string_view memoryMode = unlessDefault(choice.memoryMode);
    const bool takesSystem = system.empty() && isAmong(stated.systemName, known.systemNames());
    npu::Target& target = chosen.settings.target;
    const auto targetIn = [&](std::string_view mode, std::vector<Diagnostic>* warnings) {
        return known.target(target.accelerator, takesSystem ? stated.systemName : system, mode, warnings);
    };
    // A system that the user chose may be unable to serve the file's mode. Then the verdict says so.
    const bool takesMode = memoryMode.empty() && isAmong(stated.memoryModeName, known.memoryModeNames()) &&
                           attempt([&] { targetIn(stated.memoryModeName, nullptr); });
    target = targetIn(takesMode ? stated.memoryModeName : memoryMode, &chosen.warnings);
    chosen.memoryModeIsChosen |= !memoryMode.empty() || files.memoryModeNames().size() == 1;
    if (file != nullptr && memoryMode.empty()) {
        npu::Target own = target;
        takeStatedMode(*file, stated, own);
        if (system.empty() && choice.configs.empty()) {
            ensureServingSystem(own);
        }
        target = isSound(own) ? own : target;
    }
    if (system.empty() && !takesSystem && !stated.systemName.empty()) {
        chosen.warnings.push_back({Severity::Warning, "unknown-system",
                                   phrase("The file was compiled for the system {0}, whose figures it does not hold. "
                                          "The estimates are for {1}.",
                                          stated.systemName, target.system.name),
                                   phrase("Give its board with --board, or its configuration with --config.")});
    }
}

Chosen choose(const TargetChoice& choice, const report::Source* source) {
    Chosen chosen{.files = choice.configs, .memoryModeIsChosen = !choice.board.empty()};
    report::Settings& settings = chosen.settings;
    const report::Source* file = source != nullptr && source->decoded && choice.board.empty() ? source : nullptr;
    if (file != nullptr) {
        settings.target.accelerator = file->decoded->accelerator.value_or(settings.target.accelerator);
    }
    if (!choice.board.empty()) {
        const boards::SavedBoards saved = boards::savedBoards();
        chosen.warnings = saved.unreadable;
        settings.useBoard(boards::boardNamed(choice.board, saved.boards));
        chosen.files.insert(chosen.files.end(),
                            {choice.board, boards::savedBoardsFolder() / (settings.boardId + ".ini")});
    }
    if (!choice.accelerator.empty()) {
        settings.target.accelerator = npu::acceleratorNamed(choice.accelerator);
    }
    const npu::System boardsSystem = settings.target.system;
    if (choice.board.empty() || !choice.configs.empty()) {
        configure(choice, file, chosen);
    } else {
        overrideBoard(unlessDefault(choice.system), unlessDefault(choice.memoryMode), settings.target);
    }
    if (settings.target.system != boardsSystem) {
        settings.platform.modelSharesSram = false;
        settings.platform.port1Name.clear();
    }
    return chosen;
}

} // namespace

Result<Chosen> chooseTarget(const TargetChoice& choice, const report::Source* source) {
    return attempt([&] { return choose(choice, source); });
}

report::Settings withAccelerator(report::Settings settings, const npu::Accelerator& accelerator) {
    if (accelerator != settings.target.accelerator) {
        if (accelerator.product != settings.target.accelerator.product) {
            settings.target = boards::defaultTarget(accelerator);
            settings.platform = {};
        }
        settings.target.accelerator = accelerator;
        settings.leaveBoard();
    }
    return settings;
}

report::Settings withSystem(report::Settings settings, const npu::System& system, const npu::MemoryMode& mode) {
    if (system != settings.target.system) {
        if (!settings.boardId.empty()) {
            const report::Settings plain;
            settings.cpu = plain.cpu;
            settings.cpuClockHz = plain.cpuClockHz;
            settings.sramBytes.reset();
            settings.flashBytes.reset();
        }
        settings.platform = {};
    }
    settings.leaveBoard();
    settings.target.memoryMode = mode;
    constexpr int kUsualMacs = 256;
    for (const npu::Accelerator& other : npu::accelerators()) {
        if (other.macsPerCycle == kUsualMacs && other.product != settings.target.accelerator.product &&
            lowerCase(system.name).find(other.product->name) != std::string::npos) {
            settings = withAccelerator(settings, other);
            break;
        }
    }
    settings.target.system = system;
    return settings;
}

std::vector<npu::Accelerator> sizesOf(const npu::Accelerator& accelerator) {
    std::vector<npu::Accelerator> sizes;
    std::ranges::copy_if(npu::accelerators(), std::back_inserter(sizes),
                         [&](const npu::Accelerator& each) { return each.product == accelerator.product; });
    return sizes;
}

report::Settings settingsForFile(const report::Source& source, report::Settings settings) {
    if (!source.decoded) {
        return settings;
    }
    npu::Target& target = settings.target;
    const npu::Accelerator own = source.decoded->statedAccelerator().value_or(target.accelerator);
    target = withAccelerator(settings, own).target;
    target.accelerator = own;
    takeStatedMode(source, report::statedTarget(source), target);
    ensureServingSystem(target);
    return settings;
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

Result<std::vector<float>> parseReals(std::string_view text) {
    return attempt([&] {
        std::string bare(text);
        std::erase(bare, ' ');
        std::vector<float> numbers;
        for (size_t start = 0; start <= bare.size();) {
            const size_t end = std::min(bare.find(',', start), bare.size());
            const auto [rest, error] = std::from_chars(bare.data() + start, bare.data() + end, numbers.emplace_back());
            if (error != std::errc() || rest != bare.data() + end || !std::isfinite(numbers.back())) {
                fail("bad-number", phrase("\"{0}\" is not a number, or numbers with commas between them.", text));
            }
            start = end + 1;
        }
        return numbers;
    });
}

} // namespace carina::workflow
