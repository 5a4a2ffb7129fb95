#pragma once

#include "report/assess/report.h"
#include "report/render/json_values.h"

namespace carina::report {

// The `model` of a JSON document: the file as it is stored.
Json modelJson(const Source& source);

} // namespace carina::report
