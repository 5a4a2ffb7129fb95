#include "report/settings/settings.h"

namespace carina::report {

Text memoryText(npu::MemoryKind kind) {
    switch (kind) {
    case npu::MemoryKind::Sram: return "SRAM";
    case npu::MemoryKind::Dram: return "DRAM";
    case npu::MemoryKind::OnChipFlash: return phrase("on-chip flash");
    case npu::MemoryKind::OffChipFlash: break;
    }
    return phrase("off-chip flash");
}

void Settings::useBoard(const boards::Board& board) {
    const auto budget = [](int64_t sizeBytes) { return sizeBytes > 0 ? std::optional(sizeBytes) : std::nullopt; };
    target = board.target;
    boardId = board.id;
    boardName = board.name;
    boardSramBytes = board.sramBytes;
    boardFlashBytes = board.flashBytes;
    cpu = board.cpu;
    cpuClockHz = board.cpuClockHz;
    platform = board.platform;
    sramBytes = budget(board.sramBytes);
    flashBytes = budget(board.flashBytes);
}

double Settings::cpuSeconds(int64_t cpuCycles) const {
    return static_cast<double>(cpuCycles) / (cpuClockHz > 0 ? cpuClockHz : target.system.clockHz);
}

bool Settings::keepsModelInSram() const {
    const bool sramOnly =
        target.memoryOf(npu::kConstantRegion).kind == npu::MemoryKind::Sram && !target.stagesWeights();
    return sramOnly || platform.modelSharesSram;
}

Text Settings::memoryName(int port) const {
    return port == 1 && !platform.port1Name.empty() ? Text(platform.port1Name) : memoryText(target.memoryAt(port).kind);
}

Text goalText(Goal goal) {
    switch (goal) {
    case Goal::Smallest: return phrase("Smallest");
    case Goal::Fastest: return phrase("Fastest");
    case Goal::FastestThatFits: break;
    }
    return phrase("Fastest that fits");
}

const runtime::Runtime& Settings::runtime() const {
    if (withoutRuntime) {
        return runtime::kNone;
    }
    if (writesRaw) {
        return runtime::kExecuTorch;
    }
    return platform.runsFullTflite ? runtime::kImx93Delegate : runtime::kTfliteMicro;
}

} // namespace carina::report
