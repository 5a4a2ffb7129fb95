#include "flags.h"
#include "base/version.h"
#include "grammar.h"
#include "terminal.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <set>

namespace carina::cli {
namespace {

bool isVelasFlag(const CLI::Option& option, std::string_view name) {
    static const std::set<std::string_view> shared{"accelerator-config",
                                                   "arena-cache-size",
                                                   "config",
                                                   "cpu-tensor-alignment",
                                                   "help",
                                                   "ignore-ops",
                                                   "optimise",
                                                   "max-block-dependency",
                                                   "memory-mode",
                                                   "output-dir",
                                                   "output-format",
                                                   "system-config",
                                                   "version"};
    return option.get_group() == kVelaGroup || option.get_group() == kHidden || shared.contains(name);
}

// Vela takes any unambiguous start of a flag for the flag. Carina's own flags must not spoil that, so they count only
// where none of Vela's matches. --force is the exception: the flag of Vela that it starts has no effect here.
std::string unabbreviated(const CLI::App& app, const std::string& word) {
    const size_t end = std::min(word.find('='), word.size());
    if (!word.starts_with("--") || end == 2 || word == "--force") {
        return word;
    }
    const std::string start = word.substr(2, end - 2);
    std::vector<std::string> velas;
    std::vector<std::string> own;
    for (const CLI::Option* option : app.get_options()) {
        for (const std::string& name : option->get_lnames()) {
            if (name.starts_with(start)) {
                (isVelasFlag(*option, name) ? velas : own).push_back(name);
            }
        }
    }
    const std::vector<std::string>& matches = velas.empty() ? own : velas;
    return matches.size() == 1 ? "--" + matches.front() + word.substr(end) : word;
}

} // namespace

void Flag::group(const std::string& title) const {
    option_->group(title);
}

void Flag::required(bool isRequired) const {
    option_->required(isRequired);
}

void Flag::takesAnyNumber() const {
    option_->required(false)->expected(1, -1)->allow_extra_args()->take_all();
}

void Flag::needs(const Flag& other) const {
    option_->needs(other.option_);
}

Flag addValue(CLI::App& app, const std::string& name, const char* type, const std::string& help, Take take) {
    const auto takeAll = [take = std::move(take)](const CLI::results_t& values) {
        std::for_each(values.begin(), values.end(), take);
        return true;
    };
    CLI::Option* option = app.add_option(name, takeAll, help)->type_name(type);
    return Flag(name.starts_with('-') ? option->take_all() : option->required());
}

Flag addList(CLI::App& app, const std::string& name, const char* type, const std::string& help, Take take) {
    const Flag flag = addValue(app, name, type, help, std::move(take));
    app.get_option(name)->delimiter(',');
    return flag;
}

Flag addSwitch(CLI::App& app, const std::string& name, const std::string& help, std::function<void()> act) {
    return Flag(app.add_flag_callback(name, std::move(act), help));
}

Flag addSwitch(CLI::App& app, const std::string& name, const std::string& help, bool& flag) {
    return addSwitch(app, name, help, [&flag] { flag = true; });
}

CLI::App& addCommand(CLI::App& app, Arguments& arguments, const char* name, const char* help, Command command) {
    app.require_subcommand(0, 1);
    return *app.add_subcommand(name, help)->preparse_callback([&arguments, command](size_t) {
        arguments.command = command;
    });
}

void afterParsing(CLI::App& app, std::function<void()> check) {
    app.final_callback(std::move(check));
}

void complain(const std::string& message) {
    throw CLI::ValidationError(message);
}

void complainOfMissing(const std::string& what) {
    throw CLI::RequiredError(what);
}

Take appendTo(workflow::Paths& paths) {
    return [&paths](const std::string& value) { paths.emplace_back(value); };
}

int parseCount(std::string_view text) {
    return orComplain(workflow::parseCount(text));
}

std::variant<Arguments, int> parseArguments(int argc, char** argv) {
    const bool asVela = argc > 0 && std::filesystem::path(argv[0]).stem().string().ends_with("vela");
    Arguments arguments;
    CLI::App app("Carina shows TFLite and TOSA models, and compiles them for Arm Ethos-U NPUs.",
                 asVela ? "carina-vela" : "carina");
    app.set_version_flag("--version", std::string("Carina ") + version());
    app.get_formatter()->column_width(34);
    if (asVela) {
        defineCompile(app, arguments);
    } else {
        defineCommands(app, arguments);
    }
    std::vector<std::string> reversed;
    for (int i = argc - 1; i > 0; --i) {
        reversed.push_back(asVela ? unabbreviated(app, argv[i]) : argv[i]);
    }
    try {
        app.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? kSuccess : kWrongUsage;
    }
    if (arguments.command == nullptr) {
        printMessage(app.help());
        return kWrongUsage;
    }
    return arguments;
}

} // namespace carina::cli
