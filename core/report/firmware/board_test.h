#pragma once

#include "report/firmware/firmware.h"
#include "selftest/probes.h"

#include <span>
#include <vector>

namespace carina::report {

// Firmware sources that run each probe through the NPU's driver and print a line for it, as one flat folder.
std::vector<BundleFile> boardTestBundle(std::span<const selftest::CompiledProbe> probes, const Settings& settings,
                                        const Job& job = {});

} // namespace carina::report
