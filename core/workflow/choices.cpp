#include "workflow/choices.h"

#include "base/spelling.h"
#include "boards/configuration.h"
#include "report/assess/stated_target.h"
#include "workflow/project.h"

#include <algorithm>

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
    if (isProjectPath(choice.board)) {
        settings.useBoard(boardOfProject(choice.board));
        chosen.files.emplace_back(choice.board);
    } else if (!choice.board.empty()) {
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

// From the fewest flags to the most.
std::vector<TargetChoice> waysToName(const report::Settings& settings,
                                     const std::vector<std::filesystem::path>& files) {
    const npu::Target& target = settings.target;
    const TargetChoice spelt{{}, std::string(target.accelerator.name), {}, target.system.name, target.memoryMode.name};
    std::vector<TargetChoice> ways;
    const auto addBoard = [&](const std::string& board) {
        ways.push_back({board});
        ways.push_back({.board = board, .memoryMode = spelt.memoryMode});
        ways.push_back({board, spelt.accelerator});
        ways.push_back({.board = board, .accelerator = spelt.accelerator, .memoryMode = spelt.memoryMode});
        ways.push_back({board, spelt.accelerator, {}, spelt.system, spelt.memoryMode});
    };
    if (!settings.boardId.empty()) {
        addBoard(settings.boardId);
    }
    ways.push_back(spelt);
    for (const std::filesystem::path& file : files) {
        if (sameName(file.extension().string(), ".ini")) {
            ways.emplace_back(spelt).configs = {file};
            ways.emplace_back(spelt).configs = {"Arm/vela.ini", file};
            addBoard(file.string());
        } else if (isProjectPath(file)) {
            addBoard(file.string());
        }
    }
    for (const boards::Board& board : boards::presetBoards()) {
        if (board.target.system == target.system) {
            addBoard(board.id);
        }
    }
    return ways;
}

template <typename Value>
std::optional<Value> unlessUsual(const Value& value, const Value& usual) {
    return value == usual ? std::nullopt : std::optional(value);
}

std::optional<int64_t> budgetChoice(std::optional<int64_t> budget, std::optional<int64_t> boardsOwn) {
    return unlessUsual(budget.value_or(kNoLimit), boardsOwn.value_or(kNoLimit));
}

std::optional<int64_t> chosenBudget(std::optional<int64_t> choice, std::optional<int64_t> boardsOwn) {
    return choice == kNoLimit ? std::nullopt : choice ? choice : boardsOwn;
}

} // namespace

report::Settings withChoices(report::Settings settings, const Choices& choices) {
    settings.sramBytes = chosenBudget(choices.sramBytes, settings.sramBytes);
    settings.flashBytes = chosenBudget(choices.flashBytes, settings.flashBytes);
    settings.latencySeconds = choices.latencySeconds;
    settings.withoutRuntime = choices.withoutRuntime.value_or(settings.withoutRuntime);
    settings.requiresNpu = choices.requiresNpu;
    settings.goal = choices.goal.value_or(settings.goal);
    settings.writesRaw = choices.writesRaw.value_or(settings.writesRaw);
    settings.planBytes = choices.arenaCacheBytes;
    settings.pointBytes = choices.pointBytes;
    settings.optimisations = choices.optimisations;
    settings.maxBlockDependency = choices.maxBlockDependency.value_or(settings.maxBlockDependency);
    settings.tensorAlignmentBytes = choices.tensorAlignmentBytes.value_or(settings.tensorAlignmentBytes);
    return settings;
}

Result<Chosen> chooseSettings(const Choices& choices, const report::Source* source) {
    return chooseTarget(choices.target, source).map([&](Chosen chosen) {
        chosen.settings = withChoices(chosen.settings, choices);
        return chosen;
    });
}

Choices choicesBeyond(const report::Settings& usual, const report::Settings& settings) {
    return {.sramBytes = budgetChoice(settings.sramBytes, usual.sramBytes),
            .flashBytes = budgetChoice(settings.flashBytes, usual.flashBytes),
            .latencySeconds = settings.latencySeconds,
            .withoutRuntime = unlessUsual(settings.withoutRuntime, usual.withoutRuntime),
            .requiresNpu = settings.requiresNpu,
            .goal = unlessUsual(settings.goal, usual.goal),
            .writesRaw = unlessUsual(settings.writesRaw, usual.writesRaw),
            .arenaCacheBytes = settings.planBytes,
            .pointBytes = settings.pointBytes,
            .pins = settings.pinnedToCpu,
            .optimisations = settings.optimisations,
            .maxBlockDependency = unlessUsual(settings.maxBlockDependency, usual.maxBlockDependency),
            .tensorAlignmentBytes = unlessUsual(settings.tensorAlignmentBytes, usual.tensorAlignmentBytes)};
}

std::optional<Choices> choicesFor(const report::Settings& settings, const std::vector<std::filesystem::path>& files) {
    for (const TargetChoice& way : waysToName(settings, files)) {
        const Result<Chosen> chosen = chooseTarget(way);
        if (chosen && chosen->settings.target == settings.target && chosen->settings.platform == settings.platform &&
            chosen->settings.cpu == settings.cpu && chosen->settings.cpuSeconds(1) == settings.cpuSeconds(1)) {
            Choices choices = choicesBeyond(chosen->settings, settings);
            choices.target = way;
            return choices;
        }
    }
    return std::nullopt;
}

boards::Board boardOf(const report::Settings& settings) {
    return {.id = settings.boardId,
            .name = settings.boardName,
            .target = settings.target,
            .sramBytes = settings.sramBytes.value_or(0),
            .flashBytes = settings.flashBytes.value_or(0),
            .cpu = settings.cpu,
            .cpuClockHz = settings.cpuClockHz,
            .platform = settings.platform};
}

report::Settings withPins(report::Settings settings, const Choices& choices, const model::Model& model) {
    settings.pinnedToCpu = choices.pins;
    for (int s = 0; s < model.subgraphCount(); ++s) {
        for (int op = 0; op < model.subgraph(s).operatorCount(); ++op) {
            if (std::count(choices.cpuTypes.begin(), choices.cpuTypes.end(), model.subgraph(s).op(op).code) > 0) {
                settings.pinnedToCpu.push_back({s, op});
            }
        }
    }
    return settings;
}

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

} // namespace carina::workflow
