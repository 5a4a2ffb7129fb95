#pragma once

// Files for the user. Each call writes all of its files or none, and leaves earlier ones whole.

#include "base/job.h"
#include "base/result.h"
#include "report/assess/report.h"

#include <filesystem>
#include <string>
#include <vector>

namespace carina::workflow {

using Paths = std::vector<std::filesystem::path>;

// Any of these may be empty.
struct Destinations {
    std::filesystem::path compiled;   // the compiled model; a C array if the extension is that of C or C++
    std::filesystem::path velaFolder; // gets NAME_vela.tflite or .npz, and NAME_summary_SYSTEM.csv
    bool velaLayers = false;          // ... and NAME_per-layer.csv
    Paths reports;                    // each .html, .json, .csv or .txt
    std::filesystem::path project;
    samples::DataChoice projectData;
    std::filesystem::path firmwareFolder;
    std::string firmwareName;        // starts the bundle's file names and symbols; the model's name when empty
    Paths inputs;                    // files besides the model that must not be replaced, such as .ini files
    bool force = false;              // write a bundle whatever the verdict, and for another memory mode than its file's
    bool memoryModeIsChosen = false; // by the user; a bundle for a compiled file that states none needs that or a board
};

// Returns what it wrote. All but reports need a build. Refuses as checkOutputs and checkFirmware do.
Result<Paths> exportFiles(const report::Report& report, const Destinations& destinations, const Job& job = {});

// What exportFiles would write for a model of this name.
Paths outputPaths(const std::string& name, const report::Settings& settings, const Destinations& destinations);

// The file that a source was opened from, and those in which it keeps data.
Paths filesOf(const report::Source& source);

// Fails if an output would replace an input or another output, or clearly cannot be written.
Result<void> checkOutputs(const Paths& outputs, const Paths& inputs);

// Fails if no bundle may be written. `force` overrides only a bad verdict and another memory mode.
Result<void> checkFirmware(const report::Report& report, const Destinations& destinations);

// Fails unless the extension is one of a report.
Result<void> checkReportPath(const std::filesystem::path& path);

// A model file, or a C array if the extension is that of C or C++. It replaces neither its own files nor `inputs`.
Result<void> saveModel(const report::Source& source, const std::filesystem::path& path, const Paths& inputs = {});

// Reads a model and writes it again, in the same two forms.
Result<void> convert(const std::filesystem::path& from, const std::filesystem::path& to);

// A verification's outputs, as output_0.npy and so on. One with no data is left out.
Result<Paths> saveOutputs(const simulate::Verification& verification, const std::filesystem::path& folder,
                          const Paths& inputs = {});

// A run's outputs in `folder`, as output0.npy and so on, and a picture as PNG. Either path may be empty.
Result<Paths> saveRun(const trial::Trial& trial, const std::filesystem::path& folder, const samples::Picture& picture,
                      const std::filesystem::path& picturePath, const Paths& inputs);

// patterns.tflite, and its pictures in pictures/. Returns those two.
Result<Paths> saveFloatSample(const std::filesystem::path& folder);

} // namespace carina::workflow
