// The commands that list, try or save targets.

#include "boards/configuration.h"
#include "commands.h"
#include "report/render/json.h"
#include "report/render/plain_text.h"
#include "terminal.h"

#include <fmt/format.h>

#include <algorithm>

namespace carina::cli {
namespace {

int saveBoard(const Arguments& arguments) {
    boards::Board board = workflow::boardOf(
        subjectOf(arguments.models.empty() ? "" : arguments.models.front(), arguments.settings).choose().settings);
    board.id.clear();
    board.name = arguments.boardToSave;
    const boards::Board saved = boards::saveBoard(board);
    printResult(fmt::format("Saved. Use it with --board {}\n", saved.id));
    return kSuccess;
}

int surveyBoards(const Arguments& arguments, std::vector<boards::Board> boards) {
    const Subject subject = subjectOf(arguments);
    const workflow::Opened source = subject.open();
    // A project's budgets are those of its own board.
    const auto take = [](const std::optional<int64_t>& given, int64_t& budget) {
        if (given) {
            budget = given == workflow::kNoLimit ? 0 : std::max<int64_t>(*given, 1); // to a board, 0 means no limit
        }
    };
    for (boards::Board& board : boards) {
        take(arguments.settings.sramBytes, board.sramBytes);
        take(arguments.settings.flashBytes, board.flashBytes);
    }
    const report::Settings settings = subject.settingsFor(*source);
    const std::vector<report::BoardResult> results = withProgress(
        subject.model, [&](const Job& job) { return workflow::survey(*source, settings, boards, job); }, subject.model);
    const report::Table table = report::surveyTable(results);
    printResult(arguments.json  ? report::toJson(results)
                : arguments.csv ? report::toCsv(table)
                                : report::toText(report::withoutBlankColumns(table)));
    return kSuccess;
}

} // namespace

int boardsCommand(const Arguments& arguments) {
    if (!arguments.boardToSave.empty()) {
        return saveBoard(arguments);
    }
    auto [boards, unreadable] = boards::savedBoards();
    printDiagnostics(unreadable);
    boards.insert(boards.begin(), boards::presetBoards().begin(), boards::presetBoards().end());
    if (!arguments.models.empty()) {
        return surveyBoards(arguments, boards);
    }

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
        printResult(arguments.namesOnly ? names : arguments.csv ? report::toCsv(table) : report::toText(table));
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
    printDiagnostics(configuration.warnings());
    for (const std::string& name : configuration.systemNames()) {
        printResult(fmt::format("--system-config {}\n", report::printable(name)));
    }
    for (const std::string& name : configuration.memoryModeNames()) {
        printResult(fmt::format("--memory-mode {}\n", report::printable(name)));
    }
    return kSuccess;
}

} // namespace carina::cli
