#pragma once

#include "report/report.h"

#include <string>
#include <vector>

namespace carina::report {

struct BundleFile {
    std::string name;
    std::string content;
};

// What firmware needs to run a build: NAME_model.h and .cc, NAME_resolver.h, NAME_example.cc and NAME_notes.md.
// Fails when the model has a builtin operator that TFLite Micro lacks.
std::vector<BundleFile> firmwareBundle(const Build& build, std::string_view name);

} // namespace carina::report
