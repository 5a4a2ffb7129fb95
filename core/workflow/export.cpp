#include "workflow/export.h"

#include "base/files.h"
#include "base/output_paths.h"
#include "base/spelling.h"
#include "model/model_files.h"
#include "model/npy.h"
#include "model/writer.h"
#include "quantize/float_sample.h"
#include "report/assess/assess.h"
#include "report/assess/stated_target.h"
#include "report/firmware/firmware.h"
#include "report/render/html.h"
#include "report/render/json.h"
#include "report/render/plain_text.h"
#include "report/render/vela_csv.h"
#include "runtime/runtime.h"
#include "workflow/project.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace carina::workflow {
namespace {

namespace fs = std::filesystem;

// Files that are written together or not at all.
class Batch {
public:
    void add(fs::path path, Bytes content) {
        paths_.push_back(std::move(path));
        contents_.push_back(std::move(content));
    }
    void add(fs::path path, std::string text) {
        const auto owner = std::make_shared<const std::string>(std::move(text));
        add(std::move(path), Bytes(owner, bytesOf(*owner)));
    }

    Paths write(const Paths& inputs, const Job& job = {}) const {
        checkOutputPaths(paths_, inputs);
        std::vector<FileToWrite> files;
        for (size_t i = 0; i < paths_.size(); ++i) {
            files.push_back({paths_[i], contents_[i].span()});
        }
        writeFiles(files, job);
        return paths_;
    }

private:
    Paths paths_;
    std::vector<Bytes> contents_;
};

enum class ReportFormat { Html, Json, Csv, Text };

ReportFormat formatOf(const fs::path& path) {
    static const std::map<std::string, ReportFormat> formats{{".html", ReportFormat::Html},
                                                             {".htm", ReportFormat::Html},
                                                             {".json", ReportFormat::Json},
                                                             {".csv", ReportFormat::Csv},
                                                             {".txt", ReportFormat::Text}};
    const auto format = formats.find(lowerCase(path.extension().string()));
    if (format == formats.end()) {
        fail("unknown-report-format", phrase("The extension of {0} names no report format.", path.string()),
             phrase("Use .html, .json, .csv or .txt. The window also exports PDF."));
    }
    return format->second;
}

std::string render(const report::Report& report, ReportFormat format, const Job& job) {
    switch (format) {
    case ReportFormat::Html: return report::toHtml(report, job);
    case ReportFormat::Json: return report::toJson(report);
    case ReportFormat::Csv: return report::toCsv(report::operatorTable(report));
    case ReportFormat::Text: break;
    }
    return report::toText(report);
}

struct VelaPaths {
    fs::path model;
    fs::path summary;
    fs::path layers;
};

VelaPaths velaPaths(const std::string& name, const report::Settings& settings, const fs::path& folder) {
    // A configuration file chooses this name, and must not choose the folder too.
    std::string system = settings.target.system.name;
    std::replace_if(system.begin(), system.end(), [](char c) { return c == '/' || c == '\\' || c == '\0'; }, '_');
    return {folder / (name + (settings.writesRaw ? "_vela.npz" : "_vela.tflite")),
            folder / fmt::format("{}_summary_{}.csv", name, system), folder / (name + "_per-layer.csv")};
}

void addVelaFiles(Batch& batch, const report::Source& source, const report::Build& build, const Destinations& to) {
    const VelaPaths paths = velaPaths(source.name, build.settings, to.velaFolder);
    batch.add(paths.model, build.compiled.file);
    batch.add(paths.summary, report::velaSummaryCsv(source, build));
    if (to.velaLayers) {
        batch.add(paths.layers, report::velaLayersCsv(source, build));
    }
}

const report::Build& buildOf(const report::Report& report) {
    if (!report.build) {
        fail("not-compiled", phrase("There is no compiled model to export."));
    }
    return *report.build;
}

// Force overrides only the budget: in the other cases there would be no code to write.
void requireFitForDriver(const report::Build& build, bool force) {
    if (build.compiled.model.format == model::Format::ExecuTorch) {
        fail("no-bundle", phrase("A .pte is a program for ExecuTorch, and there is no firmware bundle for it."),
             phrase("Compile the .tosa file of the network instead."));
    }
    if (const std::optional<Diagnostic> need = runtime::needForRuntime(build.compiled.model)) {
        throw Failure(*need);
    }
    // The verdict on a raw file may be ExecuTorch's, whose arena need not end on a cache line.
    report::Settings settings = build.settings;
    settings.withoutRuntime = true;
    const int64_t sramBytes = report::memoryUsage(build.compiled.model, build.usage.planBytes,
                                                  build.compiled.fastScratchBytes, build.usage.flashBytes, settings)
                                  .sramBytes;
    if (!force && !report::isBad(build.verdict) && sramBytes > settings.sramBytes.value_or(sramBytes)) {
        fail("bad-verdict", phrase("No firmware bundle is written. It needs {0} bytes of SRAM, and the budget is {1}.",
                                   sramBytes, *settings.sramBytes));
    }
}

void requireFitForFirmware(const report::Report& report, const Destinations& to) {
    const report::Build& build = buildOf(report);
    if (report::callsDriverItself(build.settings)) {
        requireFitForDriver(build, to.force);
    }
    const report::StatedTarget stated = report::statedTarget(*report.source);
    const npu::MemoryMode& mode = build.settings.target.memoryMode;
    if (report::isBad(build.verdict) && !to.force) {
        fail("bad-verdict",
             phrase("No firmware bundle is written. {0}. {1}", build.verdict.label, build.verdict.headline));
    }
    if (!stated.allows(mode) && !to.force) {
        fail("other-memory-mode",
             phrase("No firmware bundle is written: the file was compiled for the memory mode {0}, not for {1}.",
                    stated.memoryMode->name, mode.name),
             phrase("Choose the file's own target, or compile its original again."));
    }
    const bool isKnown = stated.memoryMode || stated.memoryModeName == mode.name || to.memoryModeIsChosen ||
                         !build.settings.boardId.empty();
    if (build.fromFile && !isKnown) {
        fail("unknown-memory-mode",
             phrase("The firmware bundle must name the memory mode that the file was compiled for, and the file does "
                    "not tell it."),
             phrase("Choose its board or its memory mode: --board or --memory-mode on the command line."));
    }
}

Paths withFilesOf(const report::Source& source, Paths inputs) {
    const Paths own = filesOf(source);
    inputs.insert(inputs.end(), own.begin(), own.end());
    return inputs;
}

} // namespace

Result<Paths> exportFiles(const report::Report& report, const Destinations& destinations, const Job& job) {
    return attempt([&] {
        const report::Source& source = *report.source;
        Batch batch;
        if (!destinations.compiled.empty()) {
            batch.add(destinations.compiled, model::savedForm(buildOf(report).compiled.file, destinations.compiled));
        }
        if (!destinations.velaFolder.empty()) {
            addVelaFiles(batch, source, buildOf(report), destinations);
        }
        for (const fs::path& path : destinations.reports) {
            job.checkCancelled();
            batch.add(path, render(report, formatOf(path), job));
        }
        if (!destinations.project.empty()) {
            batch.add(destinations.project,
                      projectText(destinations.project, source, buildOf(report).settings, destinations.projectData));
        }
        if (!destinations.firmwareFolder.empty()) {
            requireFitForFirmware(report, destinations);
            const std::string& name = destinations.firmwareName.empty() ? source.name : destinations.firmwareName;
            for (report::BundleFile& file : report::firmwareBundle(source, *report.build, name, job)) {
                batch.add(destinations.firmwareFolder / file.name, std::move(file.content));
            }
        }
        return batch.write(withFilesOf(source, destinations.inputs), job);
    });
}

Paths outputPaths(const std::string& name, const report::Settings& settings, const Destinations& destinations) {
    Paths paths = destinations.reports;
    for (const fs::path& path : {destinations.compiled, destinations.project}) {
        if (!path.empty()) {
            paths.push_back(path);
        }
    }
    if (!destinations.velaFolder.empty()) {
        const VelaPaths vela = velaPaths(name, settings, destinations.velaFolder);
        paths.insert(paths.end(), {vela.model, vela.summary});
        if (destinations.velaLayers) {
            paths.push_back(vela.layers);
        }
    }
    if (!destinations.firmwareFolder.empty()) {
        for (const std::string& file :
             report::bundleFileNames(destinations.firmwareName.empty() ? name : destinations.firmwareName, settings)) {
            paths.push_back(destinations.firmwareFolder / file);
        }
    }
    return paths;
}

Paths filesOf(const report::Source& source) {
    return source.path.empty() ? Paths() : model::filesOf(*source.model, source.path);
}

Result<void> checkOutputs(const Paths& outputs, const Paths& inputs) {
    return attempt([&] { checkOutputPaths(outputs, inputs); });
}

Result<void> checkFirmware(const report::Report& report, const Destinations& destinations) {
    return attempt([&] { requireFitForFirmware(report, destinations); });
}

Result<void> checkReportPath(const fs::path& path) {
    return attempt([&] { formatOf(path); });
}

Result<void> saveModel(const report::Source& source, const fs::path& path, const Paths& inputs) {
    return attempt([&] {
        Batch batch;
        batch.add(path, model::savedForm(source.file, path));
        batch.write(withFilesOf(source, inputs));
    });
}

Result<void> convert(const fs::path& from, const fs::path& to) {
    return attempt([&] { model::convertModel(from, to); });
}

Result<Paths> saveOutputs(const simulate::Verification& verification, const fs::path& folder, const Paths& inputs) {
    return attempt([&] {
        Batch batch;
        for (size_t i = 0; i < verification.outputs.size(); ++i) {
            if (!verification.outputs[i].data.empty()) {
                batch.add(folder / fmt::format("output_{}.npy", i), model::writeNpy(verification.outputs[i]));
            }
        }
        return batch.write(inputs);
    });
}

Result<Paths> saveRun(const trial::Trial& trial, const fs::path& folder, const samples::Picture& picture,
                      const fs::path& picturePath, const Paths& inputs) {
    return attempt([&] {
        Batch batch;
        for (size_t i = 0; !folder.empty() && i < trial.outputs.size(); ++i) {
            batch.add(folder / fmt::format("output{}.npy", i), model::writeNpy(trial.outputs[i]));
        }
        if (!picturePath.empty()) {
            batch.add(picturePath, samples::encodePng(picture));
        }
        return batch.write(inputs);
    });
}

Result<Paths> saveFloatSample(const fs::path& folder) {
    return attempt([&] {
        const quantize::FloatSample sample = quantize::floatSample();
        Paths paths{folder / "patterns.tflite", folder / "pictures"};
        Batch batch;
        batch.add(paths[0], model::writeModel(sample.model));
        for (const auto& [name, picture] : sample.pictures) {
            batch.add(paths[1] / name, samples::encodePng(picture));
        }
        batch.write({});
        return paths;
    });
}

} // namespace carina::workflow
