#include "npu/u55/family.h"
#include "npu/u55/block.h"
#include "npu/u55/command_rules.h"
#include "npu/u55/commands.h"
#include "npu/u55/parameters.h"
#include "npu/u55/precedent.h"
#include "npu/u55/rates.h"

#include <bit>

namespace carina::npu::u55 {
namespace {

constexpr Family kFamily{
    .limits = {.stride = kMaxStride,
               .dilation = 2,
               .padding = 127,
               .kernelRows = 64,
               .kernelTaps = 4096,
               .poolRows = 256,
               .poolTaps = 65536,
               .averageTaps16 = 16384,
               .commonKernelWidth = kLongestCommonKernel,
               .inputsAtOnce = 8,
               .biasBits = 40,
               .weightSum = std::int64_t{127} * 65536},
    .architectureWord = 0x1006'0000, // 1.0.6
    .checkedConfigBits = 0xF0,
    .encodeCommands = encodeCommands,
    .encodedSizes = encodedSizes,
    .decodeCommands = decodeCommands,
    .disassemble = disassemble,
    .encodeParameters = encodeParameters,
    .decodeWeights = decodeWeights,
    .decodeScaleRecords = decodeScaleRecords,
    .chooseBlock = chooseBlock,
    .ifmSliceDepth = [](const Operation& op) { return ifmSliceDepth(op.arithmetic.ifm.type, op.block.traversal); },
    .buffersEnd = buffersEnd,
    .cost = cost,
    .checkOperation = checkOperation,
    .checkTransfer = checkTransfer,
    .settingWithoutPrecedent = settingWithoutPrecedent,
    .mayReverseOperands = mayReverseOperands,
    .mayReadAcrossSeam = mayReadAcrossSeam};

Accelerator sized(std::string_view name, const Product& product, int macs, int cores, Shape3 microBlock, int banks) {
    const int configWord =
        std::countr_zero(static_cast<unsigned>(macs)) | (banks * cores) << 8 | (&product == &kU65 ? 1 : 0) << 28;
    return {name, &product, static_cast<std::uint32_t>(configWord), macs, cores, microBlock, banks};
}

} // namespace

constexpr Product kU55{.name = "u55", .family = &kFamily, .usualSystem = "Ethos_U55_High_End_Embedded"};
constexpr Product kU65{.name = "u65",
                       .family = &kFamily,
                       .usualSystem = "Ethos_U65_Client_Server",
                       .transfersInFlight = 2,
                       .portWidthBytes = 16,
                       .addressBits = 40,
                       .expectsFastMemory = true,
                       .runsBesideLinux = true};

std::span<const Accelerator> sizes() {
    static const std::array kSizes{
        sized("ethos-u55-32", kU55, 32, 1, {1, 1, 4}, 16),   sized("ethos-u55-64", kU55, 64, 1, {1, 1, 8}, 16),
        sized("ethos-u55-128", kU55, 128, 1, {1, 2, 8}, 24), sized("ethos-u55-256", kU55, 256, 1, {2, 2, 8}, 48),
        sized("ethos-u65-256", kU65, 256, 1, {2, 2, 8}, 48), sized("ethos-u65-512", kU65, 512, 2, {2, 2, 8}, 48)};
    return kSizes;
}

} // namespace carina::npu::u55
