#pragma once

#include "report/assess/report.h"

#include <string>
#include <vector>

namespace carina::report {

struct BundleFile {
    std::string name;
    std::string content;
};

// The files of the bundle for a model of this name.
std::vector<std::string> bundleFileNames(std::string_view name);

// What firmware needs to run a build: NAME_model.cc and .h, NAME_resolver.h, NAME_example.cc, NAME_notes.md and
// NAME_model.tflite. It is made whatever the verdict, and its notes open with a bad one.
std::vector<BundleFile> firmwareBundle(const Build& build, std::string_view name);

} // namespace carina::report
