#include "report/firmware/device_model.h"

#include "base/arithmetic.h"
#include "model/reader.h"
#include "report/assess/report.h"

#include <functional>
#include <utility>
#include <vector>

namespace carina::report {
namespace {

void unzip(DeviceModel& device) {
    model::Subgraph& graph = device.model.subgraph(0);
    Bytes& payload = graph.tensor(graph.op(0).inputs[0]).data;
    Bytes& constants = graph.tensor(graph.op(0).inputs[1]).data;
    std::vector<uint8_t> bytes(constants.begin(), constants.end());
    const auto payloadOffset = roundUp<size_t>(bytes.size(), npu::kAlignmentBytes);
    bytes.resize(payloadOffset);
    bytes.insert(bytes.end(), payload.begin(), payload.end());
    device.bytes = Bytes(std::move(bytes));
    constants = device.bytes.slice(0, constants.size());
    payload = device.bytes.slice(payloadOffset, payload.size());
}

} // namespace

int64_t DeviceModel::offsetOf(const Bytes& constant) const {
    if (constant.empty()) {
        return 0;
    }
    if (std::less()(constant.begin(), bytes.begin()) || std::less()(bytes.end(), constant.end())) {
        fail("no-bundle", phrase("The model keeps the NPU's commands or weights in another file."));
    }
    return constant.begin() - bytes.begin();
}

const Bytes& DeviceModel::payloadOf(const npu::Call& call) const {
    const model::Subgraph& graph = model.subgraph(call.where.subgraph);
    return graph.input(graph.op(call.where.op), 0)->data;
}

std::string DeviceModel::id() const {
    constexpr size_t kIdDigits = 16;
    return sha256(bytes).substr(0, kIdDigits);
}

DeviceModel deviceModelOf(const Bytes& compiledFile) {
    DeviceModel device{compiledFile, model::readModel(compiledFile)};
    if (device.model.format == model::Format::Raw) {
        unzip(device);
    }
    device.image = container::readCompiled(device.model);
    return device;
}

} // namespace carina::report
