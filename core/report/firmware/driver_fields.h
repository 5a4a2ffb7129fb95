#pragma once

// What firmware with no runtime must tell the NPU's driver: all that TFLite Micro would read from the file.

#include "report/firmware/device_model.h"
#include "report/render/templates.h"

namespace carina::report {

// The place of a tensor of the main subgraph in the arena. Fails if the file leaves that to a runtime.
int64_t arenaOffsetOf(const DeviceModel& device, int tensor);

// The calls, and the places of the inputs, outputs and states. The model must be wholly on the NPU.
void addDriverCalls(Fields& fields, const DeviceModel& device);

} // namespace carina::report
