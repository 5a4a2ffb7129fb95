#include "report/report.h"

#include "report/tables.h"

#include <fmt/format.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>

namespace carina::report {

void Settings::useBoard(const npu::Board& board) {
    const auto budget = [](int64_t sizeBytes) { return sizeBytes > 0 ? std::optional(sizeBytes) : std::nullopt; };
    target = board.target;
    boardId = board.id;
    boardName = board.name;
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

std::string sha256(const model::Bytes& bytes) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(bytes.data(), bytes.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

} // namespace carina::report
