#pragma once

// What the grammar is written with. Only flags.cpp includes CLI11, which is slow to compile.

#include "arguments.h"

#include <functional>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
class Option;
} // namespace CLI

namespace carina::cli {

using Take = std::function<void(const std::string&)>;

inline constexpr const char* kVelaGroup = "Further flags of Vela";
inline constexpr const char* kHidden = "";

class Flag {
public:
    explicit Flag(CLI::Option* option) : option_(option) {}

    void group(const std::string& title) const;
    void required(bool isRequired = true) const;
    void takesAnyNumber() const;
    void needs(const Flag& other) const;

private:
    CLI::Option* option_;
};

// `take` gets the value of each use of the flag, so the last one wins unless it collects them. A name with no dash is
// a required word.
Flag addValue(CLI::App& app, const std::string& name, const char* type, const std::string& help, Take take);
// The same, for values with commas between them.
Flag addList(CLI::App& app, const std::string& name, const char* type, const std::string& help, Take take);
Flag addSwitch(CLI::App& app, const std::string& name, const std::string& help, std::function<void()> act);
Flag addSwitch(CLI::App& app, const std::string& name, const std::string& help, bool& flag);
CLI::App& addCommand(CLI::App& app, Arguments& arguments, const char* name, const char* help, Command command);
void afterParsing(CLI::App& app, std::function<void()> check);

// Each ends the parse with the status for wrong usage.
[[noreturn]] void complain(const std::string& message);
[[noreturn]] void complainOfMissing(const std::string& what);

template <typename Value>
Value orComplain(Result<Value> result) {
    if (!result) {
        complain(result.error().message.english() + " " + result.error().remedy.english());
    }
    if constexpr (!std::is_void_v<Value>) {
        return *std::move(result);
    }
}

template <typename Destination>
Take into(Destination& destination) {
    return [&destination](const std::string& value) { destination = value; };
}
Take appendTo(workflow::Paths& paths);
int parseCount(std::string_view text);

} // namespace carina::cli
