#include "workflow/export.h"

#include "base/files.h"
#include "model/npy.h"
#include "model/writer.h"
#include "report/firmware.h"
#include "report/render.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

namespace carina::workflow {
namespace {

namespace fs = std::filesystem;

// Files that are written together or not at all.
class Batch {
public:
    void add(fs::path path, model::Bytes content) {
        paths_.push_back(std::move(path));
        contents_.push_back(std::move(content));
    }
    void add(fs::path path, std::string text) {
        const auto owner = std::make_shared<const std::string>(std::move(text));
        add(std::move(path), model::Bytes(owner, bytesOf(*owner)));
    }

    void refuseToReplace(const fs::path& source) const {
        for (const fs::path& path : paths_) {
            if (std::error_code absent; fs::equivalent(path, source, absent)) {
                fail("cannot-write", phrase("Cannot write {0}: it is the model that was opened.", path.string()));
            }
        }
    }

    Paths write(const Job& job = {}) const {
        std::vector<FileToWrite> files;
        for (size_t i = 0; i < paths_.size(); ++i) {
            files.push_back({paths_[i], contents_[i].span()});
        }
        writeFiles(files, job);
        return paths_;
    }

private:
    Paths paths_;
    std::vector<model::Bytes> contents_;
};

enum class ReportFormat { Html, Json, Csv, Text };

ReportFormat formatOf(const fs::path& path) {
    static const std::map<std::string, ReportFormat> formats{{".html", ReportFormat::Html},
                                                             {".htm", ReportFormat::Html},
                                                             {".json", ReportFormat::Json},
                                                             {".csv", ReportFormat::Csv},
                                                             {".txt", ReportFormat::Text}};
    std::string extension = path.extension().string();
    std::transform(extension.begin(), extension.end(), extension.begin(),
                   [](unsigned char c) { return std::tolower(c); });
    const auto format = formats.find(extension);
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

void addVelaFiles(Batch& batch, const report::Source& source, const report::Build& build, const Destinations& to) {
    // A configuration file chooses this name, and must not choose the folder too.
    std::string system = build.settings.target.system.name;
    std::replace_if(system.begin(), system.end(), [](char c) { return c == '/' || c == '\\' || c == '\0'; }, '_');
    batch.add(to.velaFolder / (source.name + "_vela.tflite"), build.compiled.file);
    batch.add(to.velaFolder / fmt::format("{}_summary_{}.csv", source.name, system),
              report::velaSummaryCsv(source, build));
    if (to.velaLayers) {
        batch.add(to.velaFolder / (source.name + "_per-layer.csv"), report::velaLayersCsv(source, build));
    }
}

} // namespace

Result<Paths> exportFiles(const report::Report& report, const Destinations& destinations, const Job& job) {
    return attempt([&] {
        const report::Source& source = *report.source;
        const auto build = [&]() -> const report::Build& {
            if (!report.build) {
                fail("not-compiled", phrase("There is no compiled model to export."));
            }
            return *report.build;
        };
        Batch batch;
        if (!destinations.compiled.empty()) {
            batch.add(destinations.compiled, model::savedForm(build().compiled.file, destinations.compiled));
        }
        if (!destinations.velaFolder.empty()) {
            addVelaFiles(batch, source, build(), destinations);
        }
        for (const fs::path& path : destinations.reports) {
            job.checkCancelled();
            batch.add(path, render(report, formatOf(path), job));
        }
        if (!destinations.firmwareFolder.empty()) {
            const std::string& name = destinations.firmwareName.empty() ? source.name : destinations.firmwareName;
            for (report::BundleFile& file : report::firmwareBundle(build(), name)) {
                batch.add(destinations.firmwareFolder / file.name, std::move(file.content));
            }
        }
        batch.refuseToReplace(source.path);
        return batch.write(job);
    });
}

Result<void> checkReportPath(const fs::path& path) {
    return attempt([&] { formatOf(path); });
}

Result<void> saveModel(const report::Source& source, const fs::path& path) {
    return attempt([&] { writeFile(path, model::savedForm(source.file, path).span()); });
}

Result<void> convert(const fs::path& from, const fs::path& to) {
    return attempt([&] { model::convertModel(from, to); });
}

Result<Paths> saveOutputs(const simulate::Verification& verification, const fs::path& folder) {
    return attempt([&] {
        Batch batch;
        for (size_t i = 0; i < verification.outputs.size(); ++i) {
            if (!verification.outputs[i].data.empty()) {
                batch.add(folder / fmt::format("output_{}.npy", i), model::writeNpy(verification.outputs[i]));
            }
        }
        return batch.write();
    });
}

} // namespace carina::workflow
