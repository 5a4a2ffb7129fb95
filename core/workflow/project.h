#pragma once

// A .carina file: a model, and all that was chosen for it.

#include "samples/data_set.h"
#include "workflow/choices.h"
#include "workflow/workflow.h"

namespace carina::workflow {

// Paths are as the program can open them. In the file they are relative to it.
struct Project {
    std::filesystem::path model;
    Choices choices; // where the project defines a target of its own, their board is the project's file
    samples::DataChoice data;
};

inline constexpr std::string_view kProjectExtension = ".carina";

bool isProjectPath(const std::filesystem::path& path);

Result<Project> readProject(const std::filesystem::path& path);

struct OpenedProject {
    Opened source;
    Chosen chosen; // with the pins
    samples::DataChoice data;
};
Result<OpenedProject> openProject(const std::filesystem::path& path, const Job& job = {}, const Choices& flags = {});

// The content of a project at `path`. A target that is not built in is written out in it, so that it needs no other
// file. Throws a Failure if the source has no file.
std::string projectText(const std::filesystem::path& path, const report::Source& source,
                        const report::Settings& settings, const samples::DataChoice& data);

Result<void> saveProject(const std::filesystem::path& path, const report::Source& source,
                         const report::Settings& settings, const samples::DataChoice& data);

// The target of a project, which lets it serve as a board. Throws a Failure.
boards::Board boardOfProject(const std::filesystem::path& path);

} // namespace carina::workflow
