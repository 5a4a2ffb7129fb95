#pragma once

// What the templates say about the board: its memories, its sections, and how it takes a model.

#include "report/render/templates.h"
#include "report/settings/settings.h"

#include <string>

namespace carina::report {

struct MemoryNeeds {
    int64_t modelBytes = 0;
    int64_t arenaBytes = 0;
    int64_t cacheBytes = 0;
};

// `prefix` is the identifier that starts every symbol, and `modelFile` the file that could be flashed.
Fields targetFields(const Settings& settings, const std::string& acceleratorName, const std::string& prefix,
                    const std::string& modelFile, const MemoryNeeds& needs);

// The value of a field that only opens a section.
inline const char* flag(bool isSet) {
    return isSet ? "yes" : "";
}

} // namespace carina::report
