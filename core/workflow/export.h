#pragma once

// Files for the user. Each call writes all of its files or none, and leaves earlier ones whole.

#include "base/job.h"
#include "base/result.h"
#include "report/report.h"

#include <filesystem>
#include <string>
#include <vector>

namespace carina::workflow {

using Paths = std::vector<std::filesystem::path>;

// Any of these may be empty.
struct Destinations {
    std::filesystem::path compiled;   // the compiled model; a C array if the extension is that of C or C++
    std::filesystem::path velaFolder; // gets NAME_vela.tflite and NAME_summary_SYSTEM.csv
    bool velaLayers = false;          // ... and NAME_per-layer.csv
    Paths reports;                    // each .html, .json, .csv or .txt
    std::filesystem::path firmwareFolder;
    std::string firmwareName; // starts the bundle's file names and symbols; the model's name when empty
};

// Returns what it wrote. All but reports need a build. Refuses to write over the source.
Result<Paths> exportFiles(const report::Report& report, const Destinations& destinations, const Job& job = {});

// Fails unless the extension is one of a report.
Result<void> checkReportPath(const std::filesystem::path& path);

// A model file, or a C array if the extension is that of C or C++.
Result<void> saveModel(const report::Source& source, const std::filesystem::path& path);

// Reads a model and writes it again, in the same two forms.
Result<void> convert(const std::filesystem::path& from, const std::filesystem::path& to);

// A verification's outputs, as output_0.npy and so on. One with no data is left out.
Result<Paths> saveOutputs(const simulate::Verification& verification, const std::filesystem::path& folder);

} // namespace carina::workflow
