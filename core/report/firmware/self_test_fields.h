#pragma once

// A self-test, as the templates need it.

#include "report/firmware/device_model.h"
#include "report/render/templates.h"
#include "selftest/self_test.h"

#include <string>

namespace carina::report {

// The members of a `struct signal`.
std::string signalText(const selftest::Signal& signal);

void addSelfTest(Fields& fields, const DeviceModel& device, const selftest::SelfTest& test);

} // namespace carina::report
