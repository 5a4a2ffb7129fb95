#include "workflow/options.h"
#include "base/spelling.h"
#include "model/open_inputs.h"
#include "model/operator_table.h"
#include "workflow/quantities.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <fmt/format.h>

namespace carina::workflow {
namespace {

using enum Option::Group;
using enum Option::Arity;
using report::Goal;
using Values = Option::Values;
using Value = const std::string&;

[[noreturn]] void refuse(const char* flag, const Text& allowed, Value value) {
    fail("bad-option", phrase("--{0} takes {1}, not {2}.", flag, allowed, value));
}

Values unlessEmpty(const std::string& text) {
    return text.empty() ? Values() : Values{text};
}

template <typename Items, typename Spell>
Values each(const Items& items, Spell spell) {
    Values values;
    for (const auto& item : items) {
        values.emplace_back(spell(item));
    }
    return values;
}

template <typename Item, typename Spell>
Values each(const std::optional<Item>& item, Spell spell) {
    return item ? Values{std::string(spell(*item))} : Values();
}

template <std::string TargetChoice::* member>
constexpr Option nameOption(std::string_view name, const char* help) {
    return {name,
            Target,
            One,
            "NAME",
            help,
            [](Choices& choices, Value value) { choices.target.*member = value; },
            [](const Choices& choices) { return unlessEmpty(choices.target.*member); }};
}

std::string sizeText(int64_t sizeBytes) {
    if (sizeBytes == kNoLimit) {
        return "none";
    }
    return sizeBytes > 0 && sizeBytes % 1024 == 0 ? fmt::format("{}K", sizeBytes / 1024) : std::to_string(sizeBytes);
}

template <std::optional<int64_t> Choices::* member, Option::Group group>
constexpr Option sizeOption(std::string_view name, const char* help) {
    return {name,
            group,
            One,
            "SIZE",
            help,
            [](Choices& choices, Value value) {
                choices.*member = group == Limits && sameName(value, "none") ? kNoLimit : valueOf(parseSize(value));
            },
            [](const Choices& choices) { return each(choices.*member, sizeText); }};
}

// With no exponent, which parseDuration does not read.
std::string latencyText(double seconds) {
    std::string number = fmt::format("{:.9f}", seconds * 1e3);
    number.erase(number.find_last_not_of('0') + 1);
    return (number.ends_with('.') ? number.substr(0, number.size() - 1) : number) + "ms";
}

// Vela's names, in the order of the enum.
constexpr std::array kGoalNames{"Size", "Fastest", "Performance"};

void takeGoal(Choices& choices, Value value) {
    const auto* const name = std::ranges::find_if(kGoalNames, [&](const char* each) { return sameName(each, value); });
    if (name == kGoalNames.end()) {
        refuse("optimise", phrase("Size, Performance or Fastest"), value);
    }
    choices.goal = static_cast<Goal>(name - kGoalNames.begin());
}

void takeFormat(Choices& choices, Value value) {
    if (!sameName(value, "raw") && !sameName(value, "tflite")) {
        refuse("output-format", phrase("tflite or raw"), value);
    }
    choices.writesRaw = sameName(value, "raw");
}

void takeRuntime(Choices& choices, Value value) {
    if (!sameName(value, "none") && !sameName(value, "tflite-micro")) {
        refuse("runtime", phrase("tflite-micro or none"), value);
    }
    choices.withoutRuntime = sameName(value, "none");
}

void takeDependency(Choices& choices, Value value) {
    choices.maxBlockDependency = valueOf(parseCount(value));
    if (choices.maxBlockDependency > compile::Options().maxBlockDependency) {
        refuse("max-block-dependency", phrase("0, 1, 2 or 3"), value);
    }
}

void takeAlignment(Choices& choices, Value value) {
    const int alignment = valueOf(parseCount(value));
    if (alignment < npu::kAlignmentBytes || !std::has_single_bit(static_cast<unsigned>(alignment))) {
        refuse("cpu-tensor-alignment", phrase("a power of two of 16 or more"), value);
    }
    choices.tensorAlignmentBytes = alignment;
}

// "12", or "1:12" for an operator of subgraph 1.
void takePin(Choices& choices, Value value) {
    const size_t colon = value.find(':');
    const bool isInMain = colon == std::string::npos;
    choices.pins.push_back({isInMain ? 0 : valueOf(parseCount(value.substr(0, colon))),
                            valueOf(parseCount(isInMain ? value : value.substr(colon + 1)))});
}

std::string pinText(const Location& pin) {
    return pin.subgraph == 0 ? std::to_string(pin.op) : fmt::format("{}:{}", pin.subgraph, pin.op);
}

void takeType(Choices& choices, Value value) {
    std::string name = value;
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::toupper(letter); });
    const std::optional<model::OpCode> code = model::opCodeNamed(name);
    if (!code) {
        fail("bad-option", phrase("TFLite has no builtin operator called {0}.", value));
    }
    choices.cpuTypes.push_back(*code);
}

void switchOff(Choices& choices, Value value) {
    for (const auto& [name, member] : compile::kOptimisationSwitches) {
        if (name == value) {
            choices.optimisations.*member = false;
            return;
        }
    }
    fail("bad-option", phrase("There is no optimisation called {0}.", value));
}

Values switchedOff(const Choices& choices) {
    Values names;
    for (const auto& [name, member] : compile::kOptimisationSwitches) {
        if (!(choices.optimisations.*member)) {
            names.emplace_back(name);
        }
    }
    return names;
}

std::string numberText(int64_t number) {
    return std::to_string(number);
}

constexpr Option kOptions[]{
    nameOption<&TargetChoice::board>("board", "A board of `carina boards`, or a board file"),
    {"accelerator-config", Target, One, "NAME",
     "ethos-u55-32 to -256 (default), ethos-u65-256 or -512, ethos-u85-128 to -2048",
     [](Choices& choices, Value value) { choices.target.accelerator = npu::acceleratorNamed(value).name; },
     [](const Choices& choices) { return unlessEmpty(choices.target.accelerator); }},
    {"config", Target, Many, "FILE", "A Vela .ini file; Arm/vela.ini is built in. May repeat",
     [](Choices& choices, Value value) { choices.target.configs.emplace_back(value); },
     [](const Choices& choices) {
         return each(choices.target.configs, [](const auto& path) { return path.string(); });
     }},
    nameOption<&TargetChoice::system>("system-config", "A system of the .ini file"),
    nameOption<&TargetChoice::memoryMode>("memory-mode", "A memory mode of the .ini file"),

    sizeOption<&Choices::sramBytes, Limits>(
        "sram", "The SRAM there is, such as 512K, or none; the runtime's share must fit too"),
    sizeOption<&Choices::flashBytes, Limits>("flash", "The flash there is for the compiled file, or none"),
    {"max-latency", Limits, One, "TIME", "The longest that an inference may take by the estimate, such as 10ms",
     [](Choices& choices, Value value) { choices.latencySeconds = valueOf(parseDuration(value)); },
     [](const Choices& choices) { return each(choices.latencySeconds, latencyText); }},
    {"runtime", Limits, One, "NAME", "tflite-micro (default), or none: the firmware calls the NPU's driver itself",
     takeRuntime,
     [](const Choices& choices) {
         return each(choices.withoutRuntime, [](bool isNone) { return isNone ? "none" : "tflite-micro"; });
     }},

    {"require-npu", Schedule, Switch, "", "Fail if any operator stays on the CPU",
     [](Choices& choices, Value) { choices.requiresNpu = true; },
     [](const Choices& choices) { return Values(choices.requiresNpu ? 1 : 0); }},
    {"optimise", Schedule, One, "GOAL",
     "Performance (default): the fastest that fits. Size: little SRAM. Fastest: at any SRAM", takeGoal,
     [](const Choices& choices) {
         return each(choices.goal, [](Goal goal) { return kGoalNames[static_cast<size_t>(goal)]; });
     }},
    {"output-format", Schedule, One, "FORMAT",
     "tflite, or raw: the .npz that ExecuTorch takes, and the default for TOSA", takeFormat,
     [](const Choices& choices) {
         return each(choices.writesRaw, [](bool isRaw) { return isRaw ? "raw" : "tflite"; });
     }},
    sizeOption<&Choices::arenaCacheBytes, Schedule>("arena-cache-size",
                                                    "Aim for this much planned SRAM; missing it is only a warning"),
    sizeOption<&Choices::pointBytes, Schedule>(
        "schedule-for", "Take the schedule that `sweep` lists for this SRAM, whatever the budget"),
    {"max-block-dependency", Schedule, One, "0..3",
     "How many blocks an operation may overlap the one before by (default: 3)", takeDependency,
     [](const Choices& choices) { return each(choices.maxBlockDependency, numberText); }},
    {"cpu-tensor-alignment", Schedule, One, "BYTES", "Of the tensors that the CPU reads or writes (default: 16)",
     takeAlignment, [](const Choices& choices) { return each(choices.tensorAlignmentBytes, numberText); }},
    {"pin-to-cpu", Schedule, List, "INDEX,...", "Leave these operators on the CPU; SUBGRAPH:INDEX also works", takePin,
     [](const Choices& choices) { return each(choices.pins, pinText); }},
    {"ignore-ops", Schedule, List, "TYPE,...", "Leave all operators of these types on the CPU", takeType,
     [](const Choices& choices) { return each(choices.cpuTypes, model::opCodeName); }},
    {"without", Schedule, List, "NAME,...",
     "Switch off: rewrites, cascades, channel-slices, dead-channels, flat-planes, row-freeing, in-place, bricks, "
     "weight-staging, prefetch, chains, fast-weights, sparse-weights",
     switchOff, switchedOff},

    {"input-shape", Inputs, Many, "[NAME=]1x96x96x3", "An input's size where the model leaves it open. May repeat",
     [](Choices& choices, Value value) { choices.inputShapes.push_back(model::parseInputShape(value)); },
     [](const Choices& choices) { return each(choices.inputShapes, model::inputShapeText); }},
};

std::string shellWord(const std::string& word) {
    const auto isPlain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("_-+=.,:/@%").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, isPlain)) {
        return word;
    }
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return quoted + '\'';
}

} // namespace

std::span<const Option> options() {
    return kOptions;
}

Choices overridden(const Choices& base, const Choices& given) {
    Choices merged;
    for (const Option& option : kOptions) {
        Values values = option.spell(given);
        if (values.empty() && (option.group != Target || given.target.board.empty())) {
            values = option.spell(base);
        }
        for (const std::string& value : values) {
            option.take(merged, value);
        }
    }
    return merged;
}

std::string compileCommand(const std::filesystem::path& model, const Choices& choices) {
    std::string command = "carina compile " + shellWord((model.string().starts_with('-') ? "./" : "") + model.string());
    for (const Option& option : kOptions) {
        Values values = option.spell(choices);
        if (option.arity == List && !values.empty()) {
            values = {fmt::to_string(fmt::join(values, ","))};
        }
        for (const std::string& value : values) {
            command += fmt::format(" --{}{}", option.name, option.arity == Switch ? "" : " " + shellWord(value));
        }
    }
    return command;
}

} // namespace carina::workflow
