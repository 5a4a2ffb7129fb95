// stand_in_board FIRMWARE.so BOARD [misread-weight] [round-otherwise] [no-fast-memory]
//
// Calls `int firmware_main(void)` of a shared library, which finds the driver and TFLite Micro in this program.

#include "board.h"
#include "boards/boards.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <string_view>
#include <vector>

namespace carina::stand_in {

Board& board() {
    static Board only;
    return only;
}

} // namespace carina::stand_in

int main(int argc, char** argv) try {
    using namespace carina;
    constexpr int kCannotStart = 100;
    const std::vector<std::string_view> words(argv, argv + argc);
    void* firmware = argc > 2 ? dlopen(argv[1], RTLD_NOW) : nullptr;
    if (firmware == nullptr) {
        fmt::print(stderr, "{}\n", argc > 2 ? dlerror() : "Give the firmware and a board.");
        return kCannotStart;
    }
    const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
    const boards::Board preset = boards::boardNamed(words[2]);
    stand_in::board() = {.target = preset.target,
                         .fastMemoryBytes =
                             preset.target.hasFastScratch() && !has("no-fast-memory") ? preset.sramBytes : 0,
                         .misreadsWeight = has("misread-weight"),
                         .roundsOtherwise = has("round-otherwise")};
    return reinterpret_cast<int (*)()>(dlsym(firmware, "firmware_main"))();
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 101;
}
