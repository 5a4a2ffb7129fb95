// Arm's driver, as far as firmware can tell: it refuses what that refuses, and puts in its fast memory as that does.

#include "base/diagnostic.h"
#include "board.h"
#include "ethosu_driver.h"
#include "npu/commands.h"
#include "npu/family.h"
#include "npu/timing.h"
#include "pmu_ethosu.h"
#include "simulate/hardware/execute.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>
#include <variant>
#include <vector>

namespace carina::stand_in {
namespace {

struct Device {
    ethosu_driver driver{};
    std::vector<uint8_t> fastMemory;
    bool isReserved = false;
    bool isMonitorOn = false;
    bool isCounterOn = false;
    ethosu_pmu_event_type event = ETHOSU_PMU_NO_EVENT;
    uint32_t count = 0xBAD; // whatever an earlier user left
};

Device& device() {
    static Device only;
    return only;
}

std::span<uint8_t> memoryAt(uint64_t address, size_t sizeBytes) {
    return {reinterpret_cast<uint8_t*>(address), sizeBytes}; // NOLINT(performance-no-int-to-ptr)
}

// The first weight of the first layer that has any changes by 64, and the layer's weights are encoded again.
void misreadWeight(npu::Operation& op, simulate::Memory& memory, std::vector<uint8_t>& storage) {
    const npu::Accelerator& accelerator = board().target.accelerator;
    simulate::ParameterCache cache;
    const simulate::Parameters& parameters = cache.decode(op, accelerator, memory);
    const npu::Kernel& kernel = op.arithmetic.kernel;
    const int inputs = op.arithmetic.kind == npu::OpKind::Depthwise ? 1 : op.ifmDepth;
    const int positions = kernel.height * kernel.width * inputs;
    std::vector<int16_t> weights;
    for (int channel = 0; channel < op.ofmShape.depth; ++channel) {
        for (int position = 0; position < positions; ++position) {
            weights.push_back(parameters.weight(channel, position));
        }
    }
    weights.front() = static_cast<int16_t>(weights.front() + (weights.front() > 0 ? -64 : 64));
    const WeightView view{.values = static_cast<const int16_t*>(weights.data()),
                          .outputStride = positions,
                          .rowStride = int64_t{kernel.width} * inputs,
                          .columnStride = inputs,
                          .inputStride = 1};
    npu::EncodedParameters encoded = accelerator.family().encodeParameters(op, accelerator, view, parameters.records);
    storage = std::move(encoded.bytes);
    constexpr int kSpareRegion = npu::kRegionCount - 1;
    memory.mapConstant(kSpareRegion, storage);
    op.weights = {kSpareRegion, encoded.weights};
}

void run(std::span<const uint8_t> payloadBytes, std::span<const uint64_t> bases, std::span<const size_t> sizes) {
    const npu::Target& target = board().target;
    const npu::Payload payload = npu::decodePayload(payloadBytes);
    const auto isAligned = [](uint64_t address) { return address % npu::kAlignmentBytes == 0; };
    if (payload.acceleratorName() != target.accelerator.name || !std::ranges::all_of(bases, isAligned) ||
        !isAligned(reinterpret_cast<uintptr_t>(payloadBytes.data()) + payload.commandOffsetBytes)) {
        fail("refused", "The commands are for another NPU, or an address is not aligned.");
    }
    simulate::Memory memory;
    memory.mapConstant(npu::kConstantRegion, memoryAt(bases[0], sizes[0]));
    for (size_t region = 1; region < bases.size(); ++region) {
        memory.map(static_cast<int>(region), memoryAt(bases[region], sizes[region]));
    }
    std::vector<uint8_t> shram(static_cast<size_t>(target.accelerator.banks) * npu::kBankBytes, 0xA5);
    memory.map(npu::kShramRegion, shram);

    npu::Stream stream = target.accelerator.family().decodeCommands(payload.words, target.accelerator).stream;
    if (Device& npu = device(); npu.isMonitorOn && npu.isCounterOn && npu.event == ETHOSU_PMU_NPU_ACTIVE) {
        // A quarter more than the estimate, so that a test can tell the two apart.
        npu.count += static_cast<uint32_t>(npu::timeline(stream, target).totalCycles * 5 / 4);
    }
    simulate::ParameterCache cache;
    std::vector<uint8_t> misread;
    for (npu::Command& command : stream) {
        if (const auto* transfer = std::get_if<npu::Dma>(&command)) {
            memory.transfer(*transfer);
        } else if (auto* op = std::get_if<npu::Operation>(&command)) {
            if (board().misreadsWeight && misread.empty() && npu::hasWeights(op->arithmetic.kind)) {
                misreadWeight(*op, memory, misread);
            }
            simulate::execute(*op, target.accelerator, memory, cache);
        }
    }
}

} // namespace
} // namespace carina::stand_in

using carina::stand_in::device;

// NOLINTBEGIN(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)

ethosu_driver* ethosu_reserve_driver() {
    auto& npu = device();
    carina::expect(!npu.isReserved, "the driver is free, for the real one would wait for ever");
    npu.isReserved = true;
    constexpr size_t kAlignment = carina::npu::kAlignmentBytes;
    if (const auto sizeBytes = static_cast<size_t>(carina::stand_in::board().fastMemoryBytes); sizeBytes > 0) {
        npu.fastMemory.resize(sizeBytes + kAlignment, 0x5A);
        const auto start = reinterpret_cast<uintptr_t>(npu.fastMemory.data());
        npu.driver = {(start + kAlignment - 1) / kAlignment * kAlignment, sizeBytes};
    }
    return &npu.driver;
}

void ethosu_release_driver(ethosu_driver* /*driver*/) {
    device().isReserved = false;
}

int ethosu_invoke_v3(ethosu_driver* driver, const void* payload, int payloadBytes, uint64_t* bases, const size_t* sizes,
                     int regionCount, void* /*userArgument*/) {
    constexpr int kCache = carina::npu::kFastScratchRegion;
    carina::expect(device().isReserved, "the driver is reserved before it is used");
    if (driver->fast_memory != 0 && regionCount > kCache) {
        if (sizes[kCache] > driver->fast_memory_size) {
            return -1;
        }
        bases[kCache] = driver->fast_memory;
    }
    try {
        const auto count = static_cast<size_t>(regionCount);
        carina::stand_in::run({static_cast<const uint8_t*>(payload), static_cast<size_t>(payloadBytes)}, {bases, count},
                              {sizes, count});
        return 0;
    } catch (const carina::Failure& failure) {
        fmt::print(stderr, "NPU: {}\n", failure.what());
        return -1;
    }
}

void ETHOSU_PMU_Enable(ethosu_driver* /*driver*/) {
    device().isMonitorOn = true;
}

void ETHOSU_PMU_Disable(ethosu_driver* /*driver*/) {
    device().isMonitorOn = false;
}

void ETHOSU_PMU_Set_EVTYPER(ethosu_driver* /*driver*/, uint32_t /*counter*/, ethosu_pmu_event_type event) {
    device().event = event;
}

void ETHOSU_PMU_CNTR_Enable(ethosu_driver* /*driver*/, uint32_t mask) {
    device().isCounterOn = device().isCounterOn || (mask & ETHOSU_PMU_CNT1_Msk) != 0;
}

void ETHOSU_PMU_CNTR_Disable(ethosu_driver* /*driver*/, uint32_t mask) {
    device().isCounterOn = device().isCounterOn && (mask & ETHOSU_PMU_CNT1_Msk) == 0;
}

// An NPU that has lost its power has lost its count.
uint32_t ETHOSU_PMU_Get_EVCNTR(ethosu_driver* /*driver*/, uint32_t /*counter*/) {
    return device().isMonitorOn ? device().count : 0;
}

void ETHOSU_PMU_Set_EVCNTR(ethosu_driver* /*driver*/, uint32_t /*counter*/, uint32_t value) {
    device().count = value;
}

// No model of a test runs long enough to overflow a counter.
uint32_t ETHOSU_PMU_Get_CNTR_OVS(ethosu_driver* /*driver*/) {
    return 0;
}

void ETHOSU_PMU_Set_CNTR_OVS(ethosu_driver* /*driver*/, uint32_t /*mask*/) {}

// NOLINTEND(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
