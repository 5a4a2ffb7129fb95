#pragma once

// A compiled model as the board holds it.

#include "container/container.h"

#include <string>

namespace carina::report {

struct DeviceModel {
    // A .tflite as it is. Of a raw file, which is a zip, the constants and then the commands.
    Bytes bytes;
    model::Model model; // its constants lie in `bytes`
    container::CompiledModel image;

    // Where a constant of the model starts in `bytes`.
    [[nodiscard]] int64_t offsetOf(const Bytes& constant) const;
    [[nodiscard]] const Bytes& payloadOf(const npu::Call& call) const;
    // The start of the SHA-256 of `bytes`, by which a self-test's line names its model.
    [[nodiscard]] std::string id() const;
};

DeviceModel deviceModelOf(const Bytes& compiledFile);

} // namespace carina::report
