#include "boards/boards.h"

#include "base/files.h"
#include "base/result.h"
#include "base/spelling.h"
#include "boards/configuration.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <sstream>

namespace carina::boards {
namespace {

constexpr int kFormatVersion = 1;
constexpr std::int64_t kMaxBudgetBytes = std::int64_t{1} << 40;
constexpr std::string_view kPresetTexts[] = {
#include "board_presets.inc"
};

constexpr std::pair<std::string_view, Delivery> kDeliveries[] = {{"linked", Delivery::Linked},
                                                                 {"flashed", Delivery::Flashed},
                                                                 {"openmv", Delivery::OpenMv},
                                                                 {"delegate", Delivery::Delegate}};

// The name ends up in an attribute, and from there in the assembler's input.
std::string readSectionName(const IniEntry* entry) {
    if (entry == nullptr) {
        return {};
    }
    const auto isPlain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '.' || c == '_';
    };
    if (!std::ranges::all_of(entry->value, isPlain)) {
        entry->refuse(phrase("a name of letters, digits, dots and underscores"));
    }
    return entry->value;
}

std::int64_t readAddress(const IniEntry& entry) {
    const std::string text = lowerCase(entry.value);
    const char* const end = text.data() + text.size();
    std::uint32_t address = 0;
    const auto [last, error] = std::from_chars(text.starts_with("0x") ? text.data() + 2 : end, end, address, 16);
    if (error != std::errc() || last != end || address == 0 || address % npu::kAlignmentBytes != 0) {
        entry.refuse(phrase("a 32-bit address on a 16-byte boundary, such as 0x3AB7B000"));
    }
    return address;
}

Placement readPlacement(const IniSection& section) {
    Placement placement{.modelSection = readSectionName(section.find("model_section")),
                        .arenaSection = readSectionName(section.find("arena_section"))};
    const IniEntry* address = section.find("model_address");
    if (address != nullptr) {
        placement.delivery = Delivery::Flashed;
        placement.modelAddress = readAddress(*address);
    }
    if (const IniEntry* delivery = section.find("delivery")) {
        const auto* known =
            std::ranges::find_if(kDeliveries, [&](const auto& each) { return sameName(delivery->value, each.first); });
        if (known == std::end(kDeliveries) || (known->second == Delivery::Flashed) != (address != nullptr)) {
            delivery->refuse(phrase("flashed if there is a model_address, and else linked, openmv or delegate"));
        }
        placement.delivery = known->second;
    }
    return placement;
}

// Its keys may all be left out.
Platform readPlatform(const IniSection& section) {
    const auto text = [&](std::string_view key) {
        const IniEntry* entry = section.find(key);
        return entry != nullptr ? entry->value : std::string();
    };
    Platform platform{
        .port1Name = text("port1_name"), .handOver = text("hand_over"), .placement = readPlacement(section)};
    if (const IniEntry* shares = section.find("model_shares_sram")) {
        platform.modelSharesSram = shares->wholeNumber(0, 1) == 1;
    }
    if (const IniEntry* runtime = section.find("runtime")) {
        platform.runsFullTflite = sameName(runtime->value, "tflite");
        if (!platform.runsFullTflite && !sameName(runtime->value, "tflite-micro")) {
            runtime->refuse(phrase("tflite-micro or tflite"));
        }
    }
    std::string names = text("missing_kernels");
    std::ranges::replace(names, ',', ' ');
    std::istringstream words(names);
    for (std::string name; words >> name;) {
        platform.missingKernels.push_back(name);
    }
    return platform;
}

std::string oneLine(std::string text) {
    std::ranges::replace_if(text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    return std::string(trimmed(text));
}

std::string platformText(const Platform& platform) {
    std::string text;
    const auto add = [&](std::string_view key, const std::string& value) {
        text += value.empty() ? "" : fmt::format("{}={}\n", key, oneLine(value));
    };
    add("model_shares_sram", platform.modelSharesSram ? "1" : "");
    add("port1_name", platform.port1Name);
    add("runtime", platform.runsFullTflite ? "tflite" : "");
    add("missing_kernels", fmt::to_string(fmt::join(platform.missingKernels, ", ")));
    const Placement& placement = platform.placement;
    for (const auto& [name, delivery] : kDeliveries) {
        add("delivery", delivery == placement.delivery && delivery != Delivery::Linked ? std::string(name) : "");
    }
    add("model_address", placement.modelAddress > 0 ? fmt::format("0x{:08X}", placement.modelAddress) : "");
    add("model_section", placement.modelSection);
    add("arena_section", placement.arenaSection);
    add("hand_over", platform.handOver);
    return text;
}

std::filesystem::path pathOf(std::string_view id, const std::filesystem::path& folder) {
    return folder / (boardId(id) + ".ini");
}

// Many names give one id, so a board is replaced only under its very name, or when it is edited under its id.
void requireOwnPlace(const Board& board, bool isEdited, const std::filesystem::path& folder) {
    const std::filesystem::path path = pathOf(board.id, folder);
    std::error_code absent;
    if (std::filesystem::exists(path, absent)) {
        const Result<Board> earlier = attempt([&] { return readBoard(path); });
        if (!earlier || boardId(earlier->id) != board.id) {
            fail("board-exists", phrase("Saving would replace {0}, which holds something else.", path.string()),
                 phrase("Choose another name."));
        }
    }
    for (const Board& other : savedBoards(folder).boards) {
        if (!isEdited && boardId(other.id) == board.id && other.name != oneLine(board.name)) {
            fail("board-exists",
                 phrase("\"{0}\" would replace the saved board \"{1}\": both are {2}.", board.name, other.name,
                        board.id),
                 phrase("Choose another name, or use that very name to replace it."));
        }
    }
}

} // namespace

std::span<const Board> presetBoards() {
    static const std::vector<Board> presets = [] {
        std::vector<Board> boards;
        for (const std::string_view text : kPresetTexts) {
            boards.push_back(parseBoard(text, "preset"));
        }
        std::ranges::sort(boards, {}, &Board::id);
        return boards;
    }();
    return presets;
}

Board boardNamed(std::string_view name, std::span<const Board> saved) {
    const std::string wanted = boardId(name);
    std::vector<std::string> ids;
    std::vector<const Board*> partly;
    for (const std::span<const Board> boards : {saved, presetBoards()}) {
        for (const Board& board : boards) {
            if (boardId(board.id) == wanted || boardId(board.name) == wanted) {
                return board;
            }
            ids.push_back(board.id);
            if (!wanted.empty() && (board.id + " " + boardId(board.name)).find(wanted) != std::string::npos) {
                partly.push_back(&board);
            }
        }
    }
    std::error_code ignored;
    if (std::filesystem::is_regular_file(name, ignored)) {
        return readBoard(name);
    }
    fail("unknown-board", phrase("There is no board named \"{0}\".", name),
         phrase("Did you mean {0}?", partly.empty() ? nearestSpelling(wanted, ids) : partly.front()->id));
}

std::string boardId(std::string_view name) {
    std::string id;
    for (const char letter : lowerCase(name)) {
        // Bytes above ASCII are letters of other scripts.
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
            static_cast<unsigned char>(letter) >= 0x80) {
            id += letter;
        } else if (!id.empty() && id.back() != '-') {
            id += '-';
        }
    }
    if (id.ends_with('-')) {
        id.pop_back();
    }
    return id;
}

std::string boardText(const Board& board) {
    npu::Target target = board.target;
    target.system.name = oneLine(target.system.name);
    target.memoryMode.name = oneLine(target.memoryMode.name);
    return fmt::format("[Board]\nformat_version={}\nid={}\nname={}\naccelerator={}\nsram_bytes={}\nflash_bytes={}\n"
                       "cpu={}\ncpu_clock={}\nsource={}\n{}\n{}",
                       kFormatVersion, oneLine(board.id), oneLine(board.name), target.accelerator.name, board.sramBytes,
                       board.flashBytes, oneLine(board.cpu),
                       board.cpuClockHz > 0 ? board.cpuClockHz : target.system.clockHz, oneLine(board.source),
                       platformText(board.platform), configurationText(target));
}

Board parseBoard(std::string_view text, const std::string& fileName) {
    const std::vector<IniSection> sections = parseIni(text, fileName);
    const auto section =
        std::ranges::find_if(sections, [](const IniSection& each) { return sameName(each.name, "Board"); });
    if (section == sections.end()) {
        fail("not-a-board", phrase("{0} has no [Board] section.", fileName),
             phrase("Pass a vendor's file with --config, and name its NPU with --accelerator-config."));
    }
    const auto entry = [&](std::string_view key) -> const IniEntry& {
        const IniEntry* found = section->find(key);
        if (found == nullptr) {
            fail("config-missing-key",
                 phrase("{0}, line {1}: the [Board] section has no {2}.", fileName, section->line, key));
        }
        return *found;
    };
    if (entry("format_version").wholeNumber(1, INT32_MAX) > kFormatVersion) {
        fail("newer-format", phrase("{0} was saved by a newer Carina.", fileName));
    }
    Configuration configuration;
    configuration.addText(text, fileName);
    // Nobody is there to be warned when a board is looked up, and a misspelt figure must not pass in silence.
    std::vector<Diagnostic> warnings;
    const npu::Target target =
        configuration.target(npu::acceleratorNamed(entry("accelerator").value), "", "", &warnings);
    if (!warnings.empty()) {
        warnings.front().severity = Severity::Error;
        throw Failure(warnings.front());
    }
    return {.id = entry("id").value,
            .name = entry("name").value,
            .target = target,
            .sramBytes = entry("sram_bytes").wholeNumber(0, kMaxBudgetBytes),
            .flashBytes = entry("flash_bytes").wholeNumber(0, kMaxBudgetBytes),
            .cpu = entry("cpu").value,
            .cpuClockHz = entry("cpu_clock").positiveNumber(),
            .source = entry("source").value,
            .platform = readPlatform(*section)};
}

Board readBoard(const std::filesystem::path& path) {
    return parseBoard(readIniFile(path), path.filename().string());
}

std::filesystem::path savedBoardsFolder() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::filesystem::path(value == nullptr ? "" : value);
    };
    const std::filesystem::path chosen = variable("XDG_CONFIG_HOME");
    return (chosen.empty() ? variable("HOME") / ".config" : chosen) / "carina" / "boards";
}

SavedBoards savedBoards(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths;
    std::error_code noFolder;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, noFolder)) {
        if (sameName(entry.path().extension().string(), ".ini")) {
            paths.push_back(entry.path());
        }
    }
    std::ranges::sort(paths);
    SavedBoards saved;
    for (const std::filesystem::path& path : paths) {
        try {
            saved.boards.push_back(readBoard(path));
        } catch (const Failure& failure) {
            saved.unreadable.push_back(failure.diagnostic());
            saved.unreadable.back().severity = Severity::Warning;
        }
    }
    std::ranges::stable_sort(saved.boards, {}, &Board::id);
    return saved;
}

Board saveBoard(Board board, const std::filesystem::path& folder) {
    const bool isEdited = !board.id.empty();
    board.id = boardId(isEdited ? board.id : board.name);
    if (board.id.empty()) {
        fail("bad-board-name", phrase("A board's name needs a letter or a digit."));
    }
    if (std::ranges::count(presetBoards(), board.id, &Board::id) > 0) {
        fail("bad-board-name", phrase("{0} is the name of a preset.", board.id),
             phrase("Give your board another name."));
    }
    checkTarget(board.target);
    requireOwnPlace(board, isEdited, folder);
    const std::string text = boardText(board);
    const std::filesystem::path path = pathOf(board.id, folder);
    Board saved = parseBoard(text, path.filename().string());
    writeFile(path, carina::bytesOf(text));
    return saved;
}

void removeBoard(std::string_view id, const std::filesystem::path& folder) {
    std::error_code error;
    if (!std::filesystem::remove(pathOf(id, folder), error)) {
        fail(error ? "cannot-write" : "unknown-board",
             error ? phrase("Cannot remove the board {0}: {1}.", id, error.message())
                   : phrase("There is no saved board named \"{0}\".", id));
    }
}

} // namespace carina::boards
