// The flags that choose the target and the schedule.

#include "grammar.h"
#include "workflow/options.h"

namespace carina::cli {
namespace {

using workflow::Option;

void addOptions(CLI::App& app, workflow::Choices& choices, const std::string& prefix, Option::Group group,
                const std::string& title) {
    for (const Option& option : workflow::options()) {
        if (option.group != group) {
            continue;
        }
        const std::string name = prefix + std::string(option.name);
        const Take take = [&choices, &option](const std::string& value) {
            orComplain(attempt([&] { option.take(choices, value); }));
        };
        const Flag flag =
            option.arity == Option::Arity::Switch ? addSwitch(app, name, option.help, [take] { take({}); })
            : option.arity == Option::Arity::List ? addList(app, name, option.valueName, option.help, take)
                                                  : addValue(app, name, option.valueName, option.help, take);
        flag.group(prefix == "--" ? title : "The second side, where it differs");
    }
}

} // namespace

void addTarget(CLI::App& app, workflow::Choices& choices, const std::string& prefix) {
    addOptions(app, choices, prefix, Option::Group::Target, "Target");
    addOptions(app, choices, prefix, Option::Group::Limits, "Limits");
}

void addInputShapes(CLI::App& app, workflow::Choices& choices, const std::string& prefix) {
    addOptions(app, choices, prefix, Option::Group::Inputs, "Options");
}

void addSchedule(CLI::App& app, workflow::Choices& choices, const std::string& prefix) {
    addInputShapes(app, choices, prefix);
    addOptions(app, choices, prefix, Option::Group::Schedule, "Schedule");
}

} // namespace carina::cli
