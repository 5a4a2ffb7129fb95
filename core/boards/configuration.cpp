#include "boards/configuration.h"

#include "base/spelling.h"

#include <fmt/format.h>

#include <algorithm>

namespace carina::boards {
namespace {

constexpr std::string_view kSystemPrefix = "System_Config.";
constexpr std::string_view kModePrefix = "Memory_Mode.";
constexpr std::string_view kBoardSection = "Board";
constexpr std::string_view kDefaultSection = "DEFAULT"; // ConfigParser gives its keys to every section.
constexpr std::string_view kBuiltInName = "Arm/vela.ini";
constexpr std::size_t kMaxWarnings = 50;
constexpr int kMaxFigure = 1'000'000;
constexpr std::int64_t kMaxCacheBytes = std::int64_t{1} << 40;

constexpr std::array kMemoryKinds{npu::MemoryKind::Sram, npu::MemoryKind::Dram, npu::MemoryKind::OnChipFlash,
                                  npu::MemoryKind::OffChipFlash};
constexpr std::array kPortKeys{"axi0_port", "axi1_port"};
constexpr std::array<std::string_view, 1> kArmSystems{
#include "arm_systems.inc"
};

struct MemoryFigure {
    std::string_view suffix;
    int npu::Memory::* member;
    int least;
};
constexpr std::array<MemoryFigure, 6> kMemoryFigures{{{"burst_length", &npu::Memory::burstBytes, 1},
                                                      {"read_latency", &npu::Memory::readLatencyCycles, 0},
                                                      {"write_latency", &npu::Memory::writeLatencyCycles, 0},
                                                      {"max_reads", &npu::Memory::maxReads, 0},
                                                      {"max_writes", &npu::Memory::maxWrites, 0},
                                                      {"ports_used", &npu::Memory::portsUsed, 0}}};
constexpr std::array<std::pair<std::string_view, int npu::MemoryMode::*>, 3> kAreas{
    {{"const_mem_area", &npu::MemoryMode::constantPort},
     {"arena_mem_area", &npu::MemoryMode::arenaPort},
     {"cache_mem_area", &npu::MemoryMode::cachePort}}};

std::string memoryKey(npu::MemoryKind kind, std::string_view suffix) {
    return fmt::format("{}_{}", nameOf(kind), suffix);
}

bool hasPrefix(std::string_view name, std::string_view prefix) {
    return sameName(name.substr(0, prefix.size()), prefix);
}

std::vector<std::string> knownKeys(std::string_view section) {
    std::vector<std::string> keys{"inherit"};
    if (!hasPrefix(section, kModePrefix)) {
        keys.insert(keys.end(), {"core_clock", kPortKeys[0], kPortKeys[1]});
        for (const npu::MemoryKind kind : kMemoryKinds) {
            keys.push_back(memoryKey(kind, "clock_scale"));
            for (const MemoryFigure& figure : kMemoryFigures) {
                keys.push_back(memoryKey(kind, figure.suffix));
            }
        }
    }
    if (!hasPrefix(section, kSystemPrefix)) {
        keys.emplace_back("arena_cache_size");
        for (const auto& area : kAreas) {
            keys.emplace_back(area.first);
        }
    }
    return keys;
}

void checkSpelling(const IniSection& section, std::string_view file, std::vector<Diagnostic>& warnings) {
    const auto warn = [&](const char* code, Text message, const std::string& nearest) {
        warnings.push_back({Severity::Warning, code, std::move(message), phrase("Did you mean {0}?", nearest)});
    };
    if (sameName(section.name, kBoardSection) || warnings.size() >= kMaxWarnings) {
        return;
    }
    if (!hasPrefix(section.name, kSystemPrefix) && !hasPrefix(section.name, kModePrefix) &&
        !sameName(section.name, kDefaultSection)) {
        const std::string rest = section.name.substr(section.name.find('.') + 1);
        const std::array candidates{fmt::format("[{}{}]", kSystemPrefix, rest),
                                    fmt::format("[{}{}]", kModePrefix, rest)};
        warn("config-unknown-section",
             phrase("{0}, line {1}: the section [{2}] is unknown.", file, section.line, section.name),
             nearestSpelling("[" + section.name + "]", candidates));
        return;
    }
    const std::vector<std::string> keys = knownKeys(section.name);
    for (const IniEntry& entry : section.entries) {
        const bool known = std::ranges::any_of(keys, [&](const std::string& key) { return sameName(key, entry.key); });
        if (!known && warnings.size() < kMaxWarnings) {
            warn("config-unknown-key",
                 phrase("{0}, line {1}: the key {2} is unknown, and is ignored.", file, entry.line, entry.key),
                 nearestSpelling(entry.key, keys));
        }
    }
}

template <typename Sections>
auto* findSection(Sections& sections, std::string_view name) {
    const auto found =
        std::ranges::find_if(sections, [&](const IniSection& section) { return sameName(section.name, name); });
    return found == sections.end() ? nullptr : &*found;
}

void merge(const std::vector<IniSection>& added, std::vector<IniSection>& sections) {
    for (const IniSection& section : added) {
        if (IniSection* earlier = findSection(sections, section.name)) {
            // The first entry of a name counts.
            earlier->entries.insert(earlier->entries.begin(), section.entries.begin(), section.entries.end());
        } else {
            sections.push_back(section);
        }
    }
}

std::vector<std::string> namesIn(const std::vector<IniSection>& sections, std::string_view prefix) {
    std::vector<std::string> names;
    for (const IniSection& section : sections) {
        if (hasPrefix(section.name, prefix)) {
            names.push_back(section.name.substr(prefix.size()));
        }
    }
    return names;
}

// A section with all that it inherits, named without its prefix.
IniSection resolve(const std::vector<IniSection>& sections, std::string_view prefix, std::string_view name) {
    const IniSection* section = findSection(sections, std::string(prefix).append(trimmed(name)));
    if (section == nullptr) {
        const std::string nearest = nearestSpelling(name, namesIn(sections, prefix));
        fail(prefix == kSystemPrefix ? "unknown-system" : "unknown-memory-mode",
             phrase("The configuration has no section [{0}{1}].", prefix, name),
             nearest.empty() ? Text() : phrase("Did you mean {0}?", nearest));
    }
    IniSection resolved{section->name.substr(prefix.size()), section->line};
    const auto take = [&](const IniSection* from) {
        if (from != nullptr) {
            resolved.entries.insert(resolved.entries.end(), from->entries.begin(), from->entries.end());
        }
    };
    take(section);
    take(findSection(sections, kDefaultSection));
    std::vector<const IniSection*> visited{section};
    while (const IniEntry* parent = visited.back()->find("inherit")) {
        const IniSection* next = findSection(sections, parent->value);
        if (next == nullptr) {
            parent->refuse(
                phrase("the name of a section, such as {0}{1}", prefix,
                       nearestSpelling(parent->value.substr(parent->value.find('.') + 1), namesIn(sections, prefix))));
        }
        if (std::ranges::count(visited, next) > 0) {
            parent->refuse(phrase("a section that does not inherit from this one"));
        }
        visited.push_back(next);
        take(next);
    }
    return resolved;
}

const IniEntry& required(const IniSection& section, std::string_view key) {
    const IniEntry* entry = section.find(key);
    if (entry == nullptr) {
        fail("config-missing-key",
             phrase("The section {0}, on line {1}, has no {2}.", section.name, section.line, key));
    }
    return *entry;
}

// A figure that is left out has Vela's default, which is that of a perfect memory. `missing` gets its key.
npu::Memory readMemory(const IniSection& section, const IniEntry& port, std::vector<std::string>& missing) {
    const auto* kind =
        std::ranges::find_if(kMemoryKinds, [&](npu::MemoryKind each) { return sameName(nameOf(each), port.value); });
    if (kind == kMemoryKinds.end()) {
        port.refuse(phrase("Sram, Dram, OnChipFlash or OffChipFlash"));
    }
    npu::Memory memory{*kind, 1.0, 1, 0, 0};
    if (const IniEntry* scale = section.find(memoryKey(*kind, "clock_scale"))) {
        memory.clockScale = scale->positiveNumber();
    } else {
        missing.push_back(memoryKey(*kind, "clock_scale"));
    }
    for (const MemoryFigure& figure : kMemoryFigures) {
        const std::string key = memoryKey(*kind, figure.suffix);
        if (const IniEntry* entry = section.find(key)) {
            memory.*figure.member = static_cast<int>(entry->wholeNumber(figure.least, kMaxFigure));
        } else if (figure.member == &npu::Memory::burstBytes || figure.member == &npu::Memory::readLatencyCycles) {
            missing.push_back(key);
        }
    }
    return memory;
}

npu::System readSystem(const IniSection& section, std::array<std::vector<std::string>, npu::kPortCount>& missing) {
    npu::System system{section.name, required(section, "core_clock").positiveNumber()};
    for (std::size_t port = 0; port < npu::kPortCount; ++port) {
        system.ports[port] = readMemory(section, required(section, kPortKeys[port]), missing[port]);
    }
    return system;
}

std::string chooseName(std::string_view given, const std::vector<std::string>& names, std::string_view fallback,
                       const Text& remedy) {
    if (!given.empty()) {
        return std::string(given);
    }
    if (names.empty() ||
        std::ranges::any_of(names, [&](const std::string& name) { return sameName(name, fallback); })) {
        return std::string(fallback);
    }
    if (names.size() > 1) {
        fail("config-ambiguous",
             phrase("The configuration offers several choices: {0}.", fmt::to_string(fmt::join(names, ", "))), remedy);
    }
    return names.front();
}

[[noreturn]] void failTarget(Text message, Text remedy = {}) {
    fail("bad-target", std::move(message), std::move(remedy));
}

} // namespace

npu::Target defaultTarget(const npu::Accelerator& accelerator) {
    return Configuration::builtIn().target(accelerator, "", "");
}

const Configuration& Configuration::builtIn() {
    static const Configuration arm = [] {
        Configuration configuration;
        configuration.sections_ = parseIni(kArmSystems.front(), kBuiltInName);
        return configuration;
    }();
    return arm;
}

void Configuration::addFile(const std::filesystem::path& path) {
    std::string name = path.generic_string();
    std::ranges::replace(name, '\\', '/');
    if (sameName(name, kBuiltInName)) {
        merge(builtIn().sections_, sections_);
    } else {
        addText(readIniFile(path), path.filename().string());
    }
}

void Configuration::addText(std::string_view text, std::string_view fileName) {
    const std::vector<IniSection> added = parseIni(text, fileName);
    if (added.empty()) {
        fail("config-syntax", phrase("{0} has no sections.", fileName));
    }
    for (const IniSection& section : added) {
        checkSpelling(section, fileName, warnings_);
    }
    merge(added, sections_);
}

std::vector<std::string> Configuration::systemNames() const {
    return namesIn(sections_, kSystemPrefix);
}

std::vector<std::string> Configuration::memoryModeNames() const {
    return namesIn(sections_, kModePrefix);
}

npu::System Configuration::system(std::string_view name) const {
    std::array<std::vector<std::string>, npu::kPortCount> missing;
    return readSystem(resolve(sections_, kSystemPrefix, name), missing);
}

npu::MemoryMode Configuration::memoryMode(std::string_view name) const {
    const IniSection section = resolve(sections_, kModePrefix, name);
    npu::MemoryMode mode{section.name};
    for (const auto& [key, member] : kAreas) {
        const IniEntry& entry = required(section, key);
        if (!sameName(entry.value, "Axi0") && !sameName(entry.value, "Axi1")) {
            entry.refuse(phrase("Axi0 or Axi1"));
        }
        mode.*member = entry.value.back() - '0';
    }
    if (const IniEntry* size = section.find("arena_cache_size")) {
        mode.arenaCacheBytes = size->wholeNumber(0, kMaxCacheBytes);
    }
    return mode;
}

npu::Target Configuration::target(const npu::Accelerator& accelerator, std::string_view systemName,
                                  std::string_view memoryModeName, std::vector<Diagnostic>* warnings) const try {
    const Configuration& modes = memoryModeNames().empty() ? builtIn() : *this;
    std::array<std::vector<std::string>, npu::kPortCount> missing;
    const std::string chosenSystem = chooseName(systemName, systemNames(), accelerator.product->usualSystem,
                                                phrase("Name one with --system-config."));
    const npu::System system = readSystem(resolve(sections_, kSystemPrefix, chosenSystem), missing);
    const bool caches = accelerator.product->expectsFastMemory && system.ports[1].kind == npu::MemoryKind::Dram;
    npu::Target result{accelerator, system,
                       modes.memoryMode(chooseName(memoryModeName, modes.memoryModeNames(),
                                                   caches ? "Dedicated_Sram_384KB" : "Shared_Sram",
                                                   phrase("Name one with --memory-mode.")))};
    checkTarget(result);
    if (warnings == nullptr) {
        return result;
    }
    warnings->insert(warnings->end(), warnings_.begin(), warnings_.end());
    const npu::MemoryMode& mode = result.memoryMode;
    for (int port = 0; port < npu::kPortCount; ++port) {
        const std::vector<std::string>& keys = missing[static_cast<std::size_t>(port)];
        if (!keys.empty() && (port == mode.constantPort || port == mode.arenaPort || port == mode.cachePort)) {
            warnings->push_back(
                {Severity::Warning, "config-missing-key",
                 phrase("The system {0} has no {1}, so the estimate takes that memory to be faster than it may be.",
                        system.name, fmt::to_string(fmt::join(keys, ", ")))});
        }
    }
    return result;
} catch (const Failure& failure) {
    // A key or a section that cannot be found is usually one that was misspelt.
    Diagnostic explained = failure.diagnostic();
    const bool notFound = explained.code == "config-missing-key" || explained.code.starts_with("unknown-");
    if (notFound && !warnings_.empty()) {
        const Diagnostic& misspelling = warnings_.front();
        const Text hint = phrase("{0} {1}", misspelling.message, misspelling.remedy);
        explained.remedy = explained.remedy.empty() ? hint : phrase("{0} {1}", explained.remedy, hint);
    }
    throw Failure(std::move(explained));
}

void checkTarget(const npu::Target& target) {
    constexpr double kLeastScale = 1e-4;
    constexpr double kMostScale = 16;
    const npu::System& system = target.system;
    const npu::MemoryMode& mode = target.memoryMode;
    if (!(system.clockHz >= 1e3 && system.clockHz <= 1e11)) {
        failTarget(phrase("The system {0} has a clock of {1} Hz.", system.name, system.clockHz),
                   phrase("Give the clock in hertz, such as 400e6."));
    }
    for (const npu::Memory& memory : system.ports) {
        const bool sound = std::ranges::all_of(kMemoryFigures, [&](const MemoryFigure& figure) {
            return memory.*figure.member >= figure.least && memory.*figure.member <= kMaxFigure;
        });
        if (!sound || !(memory.clockScale >= kLeastScale && memory.clockScale <= kMostScale)) {
            failTarget(
                phrase("The {0} of the system {1} has a figure out of range.", nameOf(memory.kind), system.name),
                phrase("A clock scale lies from {0} to {1}, a burst is at least 1 byte, and no figure is negative.",
                       kLeastScale, kMostScale));
        }
    }
    if (system.ports[0].kind == system.ports[1].kind && system.ports[0] != system.ports[1]) {
        failTarget(phrase("Both ports of the system {0} have {1}, so they must have the same figures.", system.name,
                          nameOf(system.ports[0].kind)));
    }
    const npu::MemoryKind arena = target.memoryAt(mode.arenaPort).kind;
    const npu::MemoryKind cache = target.memoryAt(mode.cachePort).kind;
    if (arena != npu::MemoryKind::Sram && arena != npu::MemoryKind::Dram) {
        failTarget(phrase("The memory mode {0} puts the arena in the {1} of {2}, which cannot be written.", mode.name,
                          nameOf(arena), system.name),
                   phrase("Choose Shared_Sram or Sram_Only, or a system with DRAM."));
    }
    if (target.hasFastScratch() && cache != npu::MemoryKind::Sram) {
        failTarget(phrase("The memory mode {0} puts the cache in the {1} of {2}, but it must be in Sram.", mode.name,
                          nameOf(cache), system.name));
    }
}

std::string configurationText(const npu::Target& target) {
    const npu::System& system = target.system;
    std::string text = fmt::format("[{}{}]\ncore_clock={}\n", kSystemPrefix, system.name, system.clockHz);
    for (std::size_t port = 0; port < npu::kPortCount; ++port) {
        const npu::Memory& memory = system.ports[port];
        text += fmt::format("{}={}\n", kPortKeys[port], nameOf(memory.kind));
        if (port > 0 && memory.kind == system.ports[0].kind) {
            continue;
        }
        text += fmt::format("{}={}\n", memoryKey(memory.kind, "clock_scale"), memory.clockScale);
        for (const MemoryFigure& figure : kMemoryFigures) {
            if (figure.member != &npu::Memory::portsUsed || memory.portsUsed > 0) {
                text += fmt::format("{}={}\n", memoryKey(memory.kind, figure.suffix), memory.*figure.member);
            }
        }
    }
    const npu::MemoryMode& mode = target.memoryMode;
    text += fmt::format("\n[{}{}]\n", kModePrefix, mode.name);
    for (const auto& [key, member] : kAreas) {
        text += fmt::format("{}=Axi{}\n", key, mode.*member);
    }
    if (mode.arenaCacheBytes) {
        text += fmt::format("arena_cache_size={}\n", *mode.arenaCacheBytes);
    }
    return text;
}

} // namespace carina::boards
