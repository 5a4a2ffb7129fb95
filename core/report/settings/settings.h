#pragma once

#include "boards/boards.h"
#include "boards/configuration.h"
#include "compile/ir/options.h"
#include "runtime/runtime.h"

#include <optional>
#include <string>
#include <vector>

namespace carina::report {

enum class Goal { Smallest, Fastest, FastestThatFits };

// All that the user chooses. The defaults are Vela's.
struct Settings {
    npu::Target target = boards::defaultTarget(npu::acceleratorNamed("ethos-u55-256"));
    std::string boardId; // both are empty unless the target is a board's
    std::string boardName;
    // The board's own, or 0. They go when the board does, while a budget that differs from them is the user's.
    int64_t boardSramBytes = 0;
    int64_t boardFlashBytes = 0;
    std::string cpu = "Cortex-M55";
    double cpuClockHz = 0; // 0: the NPU's clock
    Goal goal = Goal::FastestThatFits;
    bool writesRaw = false; // for ExecuTorch. A build has it set for TOSA, and for a file of that runtime.
    // The firmware calls the NPU's driver itself, so nothing may be left to the CPU: --runtime none.
    bool withoutRuntime = false;
    // The budgets that the verdict is held against. The SRAM must also hold what TFLite Micro takes.
    std::optional<int64_t> sramBytes;
    std::optional<int64_t> flashBytes;
    std::optional<double> latencySeconds; // of the NPU and the CPU together
    bool requiresNpu = false;
    // A wish for the size of the plan alone: Vela's --arena-cache-size.
    std::optional<int64_t> planBytes;
    // A point of the trade-off curve, by its SRAM. It picks the schedule in place of the budget, and is no verdict's.
    std::optional<int64_t> pointBytes;
    std::vector<Location> pinnedToCpu;
    compile::Optimisations optimisations;
    int maxBlockDependency = compile::Options().maxBlockDependency;
    int64_t tensorAlignmentBytes = compile::Options().tensorAlignmentBytes;
    boards::Platform platform;

    // Takes the board's target, processor, platform and budgets, and keeps the other choices.
    void useBoard(const boards::Board& board);
    void leaveBoard() {
        boardId.clear();
        boardName.clear();
        boardSramBytes = boardFlashBytes = 0;
    }
    [[nodiscard]] const runtime::Runtime& runtime() const;
    [[nodiscard]] double cpuSeconds(int64_t cpuCycles) const;
    // Whether the model file counts against the SRAM: in Sram_Only, and where a board has one memory for both.
    [[nodiscard]] bool keepsModelInSram() const;
    // What is behind a port, in the board's own word if it has one: "SRAM", "MRAM".
    [[nodiscard]] Text memoryName(int port) const;

    bool operator==(const Settings&) const = default;
};

Text memoryText(npu::MemoryKind kind);
Text goalText(Goal goal);

} // namespace carina::report
