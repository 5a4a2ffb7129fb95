#pragma once

#include "arguments.h"
#include "workflow/project.h"

namespace carina::cli {

// What a MODEL of the command line stands for: a model, or a project's model. The flags come before the project.
struct Subject : workflow::Project {
    std::filesystem::path projectFile; // empty for a plain model

    [[nodiscard]] workflow::Opened open(workflow::Findings findings = workflow::Findings::Skip,
                                        const Job& job = {}) const;
    // Prints the target's warnings. What a compiled source states comes before any default.
    [[nodiscard]] workflow::Chosen choose(const report::Source* source = nullptr) const;
    // The same, with the pins.
    [[nodiscard]] report::Settings settingsFor(const report::Source& source) const;
    // Where its files go: with its name for each {name}, and with the files that it came from kept safe.
    [[nodiscard]] workflow::Destinations destinations(const Arguments& arguments, const workflow::Chosen& chosen) const;
};

Subject subjectOf(const std::filesystem::path& given, const workflow::Choices& flags = {},
                  const samples::DataChoice& data = {});
// The first MODEL, with all flags.
Subject subjectOf(const Arguments& arguments);

} // namespace carina::cli
