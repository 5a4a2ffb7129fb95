#include "npu/u85/family.h"
#include "npu/u85/block.h"
#include "npu/u85/command_rules.h"
#include "npu/u85/commands.h"
#include "npu/u85/parameters.h"
#include "npu/u85/precedent.h"
#include "npu/u85/rates.h"

#include <bit>

namespace carina::npu::u85 {
namespace {

constexpr Family kFamily{.limits = {.stride = kMaxStride,
                                    .dilation = 2,
                                    .padding = 127,
                                    .kernelRows = 64,
                                    .kernelTaps = 4096,
                                    .poolRows = 256,
                                    .poolTaps = 65536,
                                    .averageTaps16 = 16384,
                                    .commonKernelWidth = 64,
                                    .inputsAtOnce = 8,
                                    .biasBits = 48,
                                    .weightSum = std::int64_t{127} * 65536,
                                    .multiplierBits = 31,
                                    .wideMultiplierBits = 15,
                                    .narrowBiasBits = 32,
                                    .resizeUnit = 2048,
                                    .resizeStep = 15},
                         .abilities = {.wideAccumulator = Accumulator::Int48,
                                       .choosesAccumulator = false,
                                       .scalesEachOperand = true,
                                       .hasBuiltInCurves = false,
                                       .takesWideScalars = true,
                                       .saturatesWords = false,
                                       .takesAnyZeroPoint = false,
                                       .takesAnyStride = false,
                                       .ordersWeightsByStride = true,
                                       .readsIfm2AcrossSeam = false,
                                       .multipliesMatrices = true,
                                       .hasLogic = true,
                                       .poolsExtremes = true,
                                       .reordersOutput = true,
                                       .chains = true,
                                       .hasWeightFormats = true},
                         .architectureWord = 0x2000'7000, // 2.0.0
                         .checkedConfigBits = ~0x3000U,   // All but the number of decoders.
                         .encodeCommands = encodeCommands,
                         .encodedSizes = encodedSizes,
                         .decodeCommands = decodeCommands,
                         .disassemble = disassemble,
                         .encodeParameters = encodeParameters,
                         .decodeWeights = decodeWeights,
                         .decodeScaleRecords = decodeScaleRecords,
                         .chooseBlock = chooseBlock,
                         .ifmSliceDepth = [](const Operation& op) { return op.block.sliceDepth; },
                         .buffersEnd = nullptr,
                         .cost = cost,
                         .checkOperation = checkOperation,
                         .checkTransfer = checkTransfer,
                         .settingWithoutPrecedent = settingWithoutPrecedent,
                         // Either operand may be the scalar or be repeated, and any operation reads its IFM in tiles.
                         .mayReverseOperands = [](OpKind, ElementType, const OperandScaling&) { return true; },
                         .mayReadAcrossSeam = [](const Arithmetic&) { return true; }};

constexpr Product kU85{.name = "u85",
                       .family = &kFamily,
                       .usualSystem = "Ethos_U85_SYS_DRAM_Mid",
                       .transfersInFlight = kMaxTransfersInFlight,
                       .longestBlockDependency = kLongestBlockDependency,
                       .portWidthBytes = 16,
                       .addressBits = 40,
                       .expectsFastMemory = true};

Accelerator sized(std::string_view name, std::size_t index) {
    const Hardware& hardware = allHardware()[index];
    const auto log2 = [](int count) {
        return static_cast<std::uint32_t>(std::countr_zero(static_cast<unsigned>(count)));
    };
    constexpr std::uint32_t kProductAndVersion = 0x2000'0010;
    return {.name = name,
            .product = &kU85,
            .configWord = kProductAndVersion | log2(hardware.macs) | log2(hardware.buses[0]) << 8 |
                          log2(hardware.buses[1]) << 10 | log2(hardware.decoders) << 12,
            .macsPerCycle = hardware.macs,
            .microBlock = hardware.microBlocks.front(),
            .banks = kTableBanks,
            .buses = hardware.buses,
            .transferBufferBytes = hardware.copyBytes};
}

} // namespace

std::span<const Accelerator> sizes() {
    static const std::array kSizes{sized("ethos-u85-128", 0), sized("ethos-u85-256", 1), sized("ethos-u85-512", 2),
                                   sized("ethos-u85-1024", 3), sized("ethos-u85-2048", 4)};
    return kSizes;
}

} // namespace carina::npu::u85
