// From flags to settings, and the commands that list or save targets.

#include "boards/configuration.h"
#include "commands.h"
#include "report/render/json.h"
#include "report/render/plain_text.h"
#include "terminal.h"

#include <fmt/format.h>

#include <algorithm>

namespace carina::cli {
namespace {

void printWarnings(const std::vector<Diagnostic>& warnings) {
    for (const Diagnostic& warning : warnings) {
        printMessage(messageText({warning}));
    }
}

int saveBoard(const Arguments& arguments) {
    const report::Settings settings = chooseSettings(arguments.settings).settings;
    const boards::Board saved = boards::saveBoard({.name = arguments.boardToSave,
                                                   .target = settings.target,
                                                   .sramBytes = settings.sramBytes.value_or(0),
                                                   .flashBytes = settings.flashBytes.value_or(0),
                                                   .cpu = settings.cpu,
                                                   .cpuClockHz = settings.cpuClockHz,
                                                   .platform = settings.platform});
    printResult(fmt::format("Saved. Use it with --board {}\n", saved.id));
    return kSuccess;
}

std::filesystem::path withName(const std::filesystem::path& pattern, const std::string& name) {
    constexpr std::string_view kPlaceholder = "{name}";
    std::string text = pattern.string();
    for (size_t at = text.find(kPlaceholder); at != std::string::npos; at = text.find(kPlaceholder, at + name.size())) {
        text.replace(at, kPlaceholder.size(), name);
    }
    return text;
}

} // namespace

workflow::Opened openModel(const std::filesystem::path& path, const SettingFlags& flags, workflow::Findings findings,
                           const Job& job) {
    if (flags.inputShapes.empty()) {
        return orFail(workflow::open(path, job, findings), path);
    }
    const workflow::Opened stored = orFail(workflow::open(path, job, workflow::Findings::Skip), path);
    return orFail(workflow::withInputShapes(*stored, flags.inputShapes, job, findings), path);
}

workflow::Chosen chooseSettings(const SettingFlags& flags, const report::Source* source) {
    workflow::Chosen chosen = orFail(workflow::chooseTarget(flags.target, source));
    printWarnings(chosen.warnings);
    report::Settings& settings = chosen.settings;
    settings.goal = flags.forSize.value_or(false) ? report::Goal::Smallest : report::Goal::FastestThatFits;
    settings.sramBytes = flags.sramBytes ? flags.sramBytes : settings.sramBytes;
    settings.flashBytes = flags.flashBytes ? flags.flashBytes : settings.flashBytes;
    settings.writesRaw = flags.writesRaw.value_or(false);
    settings.planBytes = flags.arenaCacheBytes;
    settings.optimisations = flags.optimisations;
    settings.maxBlockDependency = flags.maxBlockDependency.value_or(settings.maxBlockDependency);
    settings.tensorAlignmentBytes = flags.tensorAlignmentBytes.value_or(settings.tensorAlignmentBytes);
    return chosen;
}

workflow::Destinations destinationsFor(const Arguments& arguments, const workflow::Chosen& chosen,
                                       const std::string& name) {
    workflow::Destinations to = arguments.destinations;
    for (std::filesystem::path& path : to.reports) {
        path = withName(path, name);
    }
    to.firmwareFolder = withName(to.firmwareFolder, name);
    to.inputs = chosen.files;
    to.memoryModeIsChosen = chosen.memoryModeIsChosen;
    return to;
}

report::Settings withPins(report::Settings settings, const SettingFlags& flags, const model::Model& model) {
    settings.pinnedToCpu = flags.pins;
    for (int s = 0; s < model.subgraphCount(); ++s) {
        for (int op = 0; op < model.subgraph(s).operatorCount(); ++op) {
            if (std::count(flags.cpuTypes.begin(), flags.cpuTypes.end(), model.subgraph(s).op(op).code) > 0) {
                settings.pinnedToCpu.push_back({s, op});
            }
        }
    }
    return settings;
}

int boardsCommand(const Arguments& arguments) {
    if (!arguments.boardToSave.empty()) {
        return saveBoard(arguments);
    }
    auto [boards, unreadable] = boards::savedBoards();
    printWarnings(unreadable);
    boards.insert(boards.begin(), boards::presetBoards().begin(), boards::presetBoards().end());

    report::Table table{"Boards", {"--board", "Accelerator", "MHz", "SRAM", "Flash", "Name"}};
    const auto budget = [](int64_t sizeBytes) {
        return report::Cell{sizeBytes > 0 ? formatBytes(sizeBytes) : "", sizeBytes};
    };
    std::string names;
    for (const boards::Board& board : boards) {
        names += board.id + '\n';
        table.rows.push_back({{board.id},
                              {board.target.accelerator.name},
                              report::Cell::number(static_cast<int64_t>(board.target.system.clockHz / 1e6)),
                              budget(board.sramBytes),
                              budget(board.flashBytes),
                              {board.name}});
    }
    if (arguments.json) {
        printResult(report::toJson(boards));
    } else {
        printResult(arguments.namesOnly ? names : report::toText(table));
    }
    return kSuccess;
}

int listConfigFilesCommand(const Arguments& /*arguments*/) {
    printResult("Arm/vela.ini\n");
    return kSuccess;
}

int listConfigsCommand(const Arguments& arguments) {
    boards::Configuration configuration;
    configuration.addFile(arguments.configToList);
    printWarnings(configuration.warnings());
    for (const std::string& name : configuration.systemNames()) {
        printResult(fmt::format("--system-config {}\n", report::printable(name)));
    }
    for (const std::string& name : configuration.memoryModeNames()) {
        printResult(fmt::format("--memory-mode {}\n", report::printable(name)));
    }
    return kSuccess;
}

} // namespace carina::cli
