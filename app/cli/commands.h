#pragma once

#include "arguments.h"

namespace carina::cli {

// Each returns the exit status, or throws a Failure.
int inspectCommand(const Arguments& arguments);
int convertCommand(const Arguments& arguments);
int compileCommand(const Arguments& arguments);
int verifyCommand(const Arguments& arguments);
int sweepCommand(const Arguments& arguments);
int compareCommand(const Arguments& arguments);
int editCommand(const Arguments& arguments);
int boardsCommand(const Arguments& arguments);
int sampleCommand(const Arguments& arguments);
int runCommand(const Arguments& arguments);
int quantizeCommand(const Arguments& arguments);
int accuracyCommand(const Arguments& arguments);

// Vela's flags that do one thing and exit.
int listConfigFilesCommand(const Arguments& arguments);
int listConfigsCommand(const Arguments& arguments);
int supportedOperatorsCommand(const Arguments& arguments);

workflow::Opened openModel(const std::filesystem::path& path, const SettingFlags& flags,
                           workflow::Findings findings = workflow::Findings::Skip, const Job& job = {});

// Prints the target's warnings. What a compiled source states comes before any default.
workflow::Chosen chooseSettings(const SettingFlags& flags, const report::Source* source = nullptr);
// Where a model's files go: with its name for each {name}, and with the files of the target kept safe.
workflow::Destinations destinationsFor(const Arguments& arguments, const workflow::Chosen& chosen,
                                       const std::string& name);
// Adds the pins that `flags` asks for, which depend on the model.
report::Settings withPins(report::Settings settings, const SettingFlags& flags, const model::Model& model);

workflow::Paths concatenated(std::initializer_list<workflow::Paths> lists);

std::string listingsText(const report::Report& report, const Listings& listings);

} // namespace carina::cli
