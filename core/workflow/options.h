#pragma once

// The choices by name. The command line, the window's flags and project files all go by this one list.

#include "workflow/choices.h"

#include <span>

namespace carina::workflow {

struct Option {
    enum class Group { Target, Limits, Schedule, Inputs };
    enum class Arity {
        Switch,
        One,  // the last use wins
        Many, // each use adds to the others
        List, // the same, with commas between the values of one use
    };
    using Values = std::vector<std::string>;

    std::string_view name; // the flag without its dashes, and the key in a project
    Group group = Group::Target;
    Arity arity = Arity::One;
    const char* valueName = "";
    const char* help = "";
    void (*take)(Choices&, const std::string& value) = nullptr; // throws a Failure for a bad value
    Values (*spell)(const Choices&) = nullptr;                  // what `take` would need; empty if it is not chosen
};

std::span<const Option> options();

// `base`, but for what `given` says. Another board leaves the base's whole target behind.
Choices overridden(const Choices& base, const Choices& given);

// "carina compile MODEL" and the flags, quoted for a POSIX shell.
std::string compileCommand(const std::filesystem::path& model, const Choices& choices);

} // namespace carina::workflow
