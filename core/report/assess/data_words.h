#pragma once

// Sentences about a run on data, about accuracy, and about the int8 preview.

#include "report/assess/report.h"

namespace carina::report {

// "21.4 dB"
Text decibelText(double decibels);
// "97.5%"
Text shareText(double share);

// Each is for a report that has that part.
Text previewText(const Preview& preview);
Text trialText(const trial::Trial& trial);
Text accuracyText(const quantize::Accuracy& accuracy);
Text blameText(const Report& report);

} // namespace carina::report
