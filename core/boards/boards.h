#pragma once

#include "base/diagnostic.h"
#include "npu/target.h"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace carina::boards {

// How a compiled model reaches the board.
enum class Delivery : std::uint8_t {
    Linked,   // as an array in the firmware
    Flashed,  // by itself, at an address
    OpenMv,   // as a file in the file system of OpenMV's firmware
    Delegate, // as a file that TFLite loads under Linux, with the vendor's delegate
};

// Where the vendor's SDK wants a model. A bundle's sources take these as their defaults.
struct Placement {
    Delivery delivery = Delivery::Linked;
    std::string modelSection; // Either is empty where the SDK names none.
    std::string arenaSection;
    std::int64_t modelAddress = 0; // At which the CPU and the NPU see a flashed model.

    bool operator==(const Placement&) const = default;
};

// What a product's memory map and software add to its target. The default adds nothing.
struct Platform {
    // The model file lies in the SRAM that the budget is for, although the NPU reads it through its other port.
    bool modelSharesSram = false;
    // What is really behind port 1, such as "MRAM", where Vela's four kinds of memory have no word for it.
    std::string port1Name;
    // The CPU's operators run in full TFLite under an operating system, and not in TFLite Micro.
    bool runsFullTflite = false;
    // Operators that TFLite Micro has and the vendor's build of it lacks, by the schema's names.
    std::vector<std::string> missingKernels;
    // How the vendor's SDK takes a model, for the notes of a firmware bundle. {file} stands for the model's file.
    std::string handOver;
    Placement placement;

    bool operator==(const Platform&) const = default;
};

// A target with the budgets of a real product.
struct Board {
    std::string id;   // What `--board` takes: "himax-we2".
    std::string name; // "Himax WE2 (Grove Vision AI V2)"
    npu::Target target;
    std::int64_t sramBytes = 0;  // What a model may use: for the arena, or in Dedicated_Sram mode for the cache.
    std::int64_t flashBytes = 0; // For the model file. 0 where there is no known limit.
    std::string cpu = "Cortex-M55";
    double cpuClockHz = 0;
    std::string source; // Where the figures come from.
    Platform platform;

    bool operator==(const Board&) const = default;
};

std::span<const Board> presetBoards();

// Finds a board by id or name, in any letter case, among `saved` and then the presets; or reads the board file at that
// path. Fails with the nearest spelling.
Board boardNamed(std::string_view name, std::span<const Board> saved = {});

// "My Board 2" gives "my-board-2".
std::string boardId(std::string_view name);

// A board file is a configuration file with one system, one memory mode and a [Board] section that has a format
// version. Vela accepts it too.
std::string boardText(const Board& board);
Board parseBoard(std::string_view text, const std::string& fileName);
Board readBoard(const std::filesystem::path& path);

// Where the user's own boards are kept: `$XDG_CONFIG_HOME/carina/boards`.
std::filesystem::path savedBoardsFolder();

struct SavedBoards {
    std::vector<Board> boards;          // By id.
    std::vector<Diagnostic> unreadable; // A warning for each file that was passed over.
};
SavedBoards savedBoards(const std::filesystem::path& folder = savedBoardsFolder());

// Writes `ID.ini`, with the id made from the name if it is empty. Fails for a board that could not be read back, for
// a preset's id, and where a new name would take the file of a board with another name. Returns the board as saved.
Board saveBoard(Board board, const std::filesystem::path& folder = savedBoardsFolder());
void removeBoard(std::string_view id, const std::filesystem::path& folder = savedBoardsFolder());

} // namespace carina::boards
