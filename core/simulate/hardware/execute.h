#pragma once

#include "simulate/hardware/parameters.h"

namespace carina::simulate {

// What an operation read and wrote.
struct Execution {
    Volume ifm;
    Volume ofm;
    const Parameters* parameters = nullptr; // Owned by the cache; null without weights and records.
};

// Runs one operation on `memory`. It reads all its input before it writes: what blocks in flight can do to each other
// is for the legality checker. Fails with the cause on an access outside a region or a damaged stream.
Execution execute(const npu::Operation& operation, const npu::Accelerator& accelerator, Memory& memory,
                  ParameterCache& cache);

} // namespace carina::simulate
