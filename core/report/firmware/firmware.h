#pragma once

#include "report/assess/report.h"

#include <string>
#include <vector>

namespace carina::report {

struct BundleFile {
    std::string name;
    std::string content;
};

// Whether the bundle has no runtime. That of a raw file never has one.
bool callsDriverItself(const Settings& settings);

// The files of the bundle for a model of this name.
std::vector<std::string> bundleFileNames(std::string_view name, const Settings& settings);

// What firmware needs to run a build and to test it: docs/firmware.md lists the files. It is made whatever the verdict,
// and its notes open with a bad one. It simulates at least five inferences.
std::vector<BundleFile> firmwareBundle(const Source& source, const Build& build, std::string_view name,
                                       const Job& job = {});

} // namespace carina::report
