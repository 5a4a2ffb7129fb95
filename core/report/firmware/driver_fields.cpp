#include "report/firmware/driver_fields.h"

#include "base/arithmetic.h"
#include "interpret/interpreter.h"
#include "report/firmware/target_fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

namespace carina::report {
namespace {

// A file lists each operand as a further region, but the commands seldom use those.
int regionCountOf(const DeviceModel& device, const npu::Call& call) {
    int count = countOf(call.regions);
    while (device.image.accelerator && count > npu::kFastScratchRegion + 1 && !call.usesRegion(count - 1)) {
        --count;
    }
    return count;
}

Fields callFields(const DeviceModel& device, const npu::Call& call, const std::string& macroPrefix) {
    std::vector<std::string> bases;
    std::vector<std::string> sizes;
    const auto add = [&](const char* memory, int64_t offset, const std::string& size) {
        bases.push_back(offset == 0 ? fmt::format("(uintptr_t){}", memory)
                                    : fmt::format("(uintptr_t)({} + {})", memory, offset));
        sizes.push_back(size);
    };
    for (int number = 0; number < regionCountOf(device, call); ++number) {
        const npu::Region& region = call.regions[number];
        const bool isCache = number == npu::kFastScratchRegion;
        if (region.isConstant) {
            add("MODEL", device.offsetOf(region.content), std::to_string(region.content.size()));
        } else if (number == npu::kScratchRegion && region.arenaOffset.value_or(0) == 0) {
            // The driver cleans and invalidates this much, so it takes in every input and output.
            add("ARENA", 0, macroPrefix + "_ARENA_BYTES");
        } else if (isCache && call.hasFastMemory) {
            add("ARENA", 0, macroPrefix + "_CACHE_BYTES");
        } else if (isCache && device.image.accelerator && !call.usesRegion(number)) {
            add("ARENA", 0, "0");
        } else {
            add("ARENA", arenaOffsetOf(device, region.id), std::to_string(region.sizeBytes));
        }
    }
    const Bytes& payload = device.payloadOf(call);
    return {{{"bases", fmt::to_string(fmt::join(bases, ", "))},
             {"sizes", fmt::to_string(fmt::join(sizes, ", "))},
             {"regionCount", std::to_string(bases.size())},
             {"payloadOffset", std::to_string(device.offsetOf(payload))},
             {"payloadBytes", std::to_string(payload.size())}}};
}

} // namespace

int64_t arenaOffsetOf(const DeviceModel& device, int tensor) {
    const int64_t offset = device.image.offsetOf(0, tensor);
    if (offset == container::kUnplanned) {
        fail("needs-runtime",
             phrase("The file leaves the place of tensor {0} to TFLite Micro, so it cannot run without it.", tensor),
             phrase("Use TFLite Micro, or compile its original again."));
    }
    return offset;
}

void addDriverCalls(Fields& fields, const DeviceModel& device) {
    const model::Subgraph& graph = device.model.subgraph(0);
    for (const npu::Call& call : device.image.calls) {
        if (call.where.subgraph == 0) {
            fields.lists["calls"].push_back(callFields(device, call, fields.values["NAME"]));
        }
    }
    fields.values["usesFastMemory"] = flag(std::ranges::any_of(device.image.calls, &npu::Call::hasFastMemory));

    const auto addOperands = [&](const char* listName, const std::vector<int>& tensors) {
        std::vector<Fields>& list = fields.lists[listName];
        for (const int tensor : tensors) {
            const int64_t offset = graph.tensor(tensor).sizeBytes() > 0 ? arenaOffsetOf(device, tensor) : 0;
            list.push_back({{{"index", std::to_string(list.size())}, {"offset", std::to_string(offset)}}});
        }
    };
    addOperands("inputs", graph.inputs);
    addOperands("outputs", graph.outputs);

    for (int index = 0; index < graph.tensorCount(); ++index) {
        const model::Tensor& tensor = graph.tensor(index);
        if (tensor.isVariable && tensor.sizeBytes() > 0 && device.image.offsetOf(0, index) != container::kUnplanned) {
            fields.lists["states"].push_back({{{"offset", std::to_string(arenaOffsetOf(device, index))},
                                               {"byte", std::to_string(interpret::initialState(tensor)[0])},
                                               {"bytes", std::to_string(tensor.sizeBytes())}}});
        }
    }
}

} // namespace carina::report
