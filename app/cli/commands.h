#pragma once

#include "subject.h"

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
int boardLogCommand(const Arguments& arguments);
int boardTestCommand(const Arguments& arguments);

// Vela's flags that do one thing and exit.
int listConfigFilesCommand(const Arguments& arguments);
int listConfigsCommand(const Arguments& arguments);
int supportedOperatorsCommand(const Arguments& arguments);

// The bundle of a raw file has no runtime, so its verdict must count none.
report::Settings withBundlesRuntime(report::Settings settings, const Arguments& arguments, const model::Model& model);

workflow::Paths concatenated(std::initializer_list<workflow::Paths> lists);

std::string listingsText(const report::Report& report, const Listings& listings);

} // namespace carina::cli
