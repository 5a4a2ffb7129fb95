#pragma once

// The commands, and the groups of flags that several of them share.

#include "flags.h"

namespace carina::cli {

void defineCommands(CLI::App& app, Arguments& arguments);
void defineCompile(CLI::App& app, Arguments& arguments);
void defineRun(CLI::App& app, Arguments& arguments);
void defineQuantize(CLI::App& app, Arguments& arguments);
void defineBoardLog(CLI::App& app, Arguments& arguments);
void defineBoardTest(CLI::App& app, Arguments& arguments);

// `prefix` is "--", or "--against-" for the second side of a comparison.
void addTarget(CLI::App& app, workflow::Choices& choices, const std::string& prefix = "--");
void addSchedule(CLI::App& app, workflow::Choices& choices, const std::string& prefix = "--");
void addInputShapes(CLI::App& app, workflow::Choices& choices, const std::string& prefix = "--");
void addJson(CLI::App& app, Arguments& arguments);
void addSaveProject(CLI::App& app, Arguments& arguments);
void addData(CLI::App& app, Arguments& arguments);
void addFirmware(CLI::App& app, Arguments& arguments);
void addVelaFlags(CLI::App& app, Arguments& arguments);

} // namespace carina::cli
