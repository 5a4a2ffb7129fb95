// The flags that choose the target and the schedule.

#include "base/spelling.h"
#include "grammar.h"
#include "model/open_inputs.h"
#include "model/operator_table.h"

#include <algorithm>
#include <bit>

namespace carina::cli {
namespace {

std::string upperCase(std::string text) {
    std::transform(text.begin(), text.end(), text.begin(), [](unsigned char c) { return std::toupper(c); });
    return text;
}

Take sizeInto(std::optional<int64_t>& sizeBytes) {
    return [&sizeBytes](const std::string& value) { sizeBytes = orComplain(workflow::parseSize(value)); };
}

// "12", or "1:12" for an operator of subgraph 1.
Location parsePin(std::string_view text) {
    const size_t colon = text.find(':');
    return colon == std::string_view::npos
               ? Location{0, parseCount(text)}
               : Location{parseCount(text.substr(0, colon)), parseCount(text.substr(colon + 1))};
}

void switchOff(compile::Optimisations& optimisations, const std::string& name) {
    for (const auto& [known, member] : compile::kOptimisationSwitches) {
        if (known == name) {
            optimisations.*member = false;
            return;
        }
    }
    complain("There is no optimisation called " + name + ".");
}

} // namespace

std::string checkedAccelerator(const std::string& name) {
    orComplain(attempt([&] { return npu::acceleratorNamed(name); }));
    return name;
}

void addTarget(CLI::App& app, SettingFlags& flags, const std::string& prefix) {
    workflow::TargetChoice& target = flags.target;
    const char* group = prefix == "--" ? "Target" : "Target of the second side, where it differs";
    for (const Flag& flag :
         {addValue(app, prefix + "board", "NAME", "A board of `carina boards`, or a board file", into(target.board)),
          addValue(app, prefix + "accelerator-config", "NAME",
                   "ethos-u55-32 to -256 (default), ethos-u65-256 or -512, ethos-u85-128 to -2048",
                   [&target](const std::string& name) { target.accelerator = checkedAccelerator(name); }),
          addValue(app, prefix + "config", "FILE", "A Vela .ini file; Arm/vela.ini is built in. May repeat",
                   appendTo(target.configs)),
          addValue(app, prefix + "system-config", "NAME", "A system of the .ini file", into(target.system)),
          addValue(app, prefix + "memory-mode", "NAME", "A memory mode of the .ini file", into(target.memoryMode)),
          addValue(app, prefix + "sram", "SIZE", "The SRAM there is, such as 512K; the runtime's share must fit too",
                   sizeInto(flags.sramBytes)),
          addValue(app, prefix + "flash", "SIZE", "The flash there is for the compiled file",
                   sizeInto(flags.flashBytes))}) {
        flag.group(group);
    }
}

void addInputShapes(CLI::App& app, SettingFlags& flags, const std::string& prefix) {
    addValue(app, prefix + "input-shape", "[NAME=]1x96x96x3",
             "An input's size where the model leaves it open. May repeat", [&flags](const std::string& text) {
                 flags.inputShapes.push_back(orComplain(attempt([&] { return model::parseInputShape(text); })));
             });
}

void addSchedule(CLI::App& app, SettingFlags& flags, const std::string& prefix) {
    const auto takeGoal = [&flags](const std::string& goal) {
        if (lowerCase(goal) != "size" && lowerCase(goal) != "performance") {
            complain("--optimise takes Size or Performance, not " + goal + ".");
        }
        flags.forSize = lowerCase(goal) == "size";
    };
    const auto takeType = [&flags](const std::string& name) {
        const std::optional<model::OpCode> code = model::opCodeNamed(upperCase(name));
        if (!code) {
            complain("TFLite has no builtin operator called " + name + ".");
        }
        flags.cpuTypes.push_back(*code);
    };
    const auto takeDependency = [&flags](const std::string& text) {
        flags.maxBlockDependency = parseCount(text);
        if (flags.maxBlockDependency > compile::Options().maxBlockDependency) {
            complain("--max-block-dependency takes 0, 1, 2 or 3, not " + text + ".");
        }
    };
    const auto takeAlignment = [&flags](const std::string& text) {
        const int alignment = parseCount(text);
        if (alignment < npu::kAlignmentBytes || !std::has_single_bit(static_cast<unsigned>(alignment))) {
            complain("--cpu-tensor-alignment takes a power of two of 16 or more, not " + text + ".");
        }
        flags.tensorAlignmentBytes = alignment;
    };
    const auto takeFormat = [&flags](const std::string& format) {
        if (lowerCase(format) != "raw" && lowerCase(format) != "tflite") {
            complain("--output-format takes tflite or raw, not " + format + ".");
        }
        flags.writesRaw = lowerCase(format) == "raw";
    };
    addInputShapes(app, flags, prefix);
    const char* group = prefix == "--" ? "Schedule" : "Schedule of the second side, where it differs";
    for (const Flag& flag :
         {addValue(app, prefix + "optimise", "GOAL", "Performance (default): the fastest that fits. Size: little SRAM",
                   takeGoal),
          addValue(app, prefix + "output-format", "FORMAT",
                   "tflite, or raw: the .npz that ExecuTorch takes, and the default for TOSA", takeFormat),
          addValue(app, prefix + "arena-cache-size", "SIZE",
                   "Aim for this much planned SRAM; missing it is only a warning", sizeInto(flags.arenaCacheBytes)),
          addValue(app, prefix + "max-block-dependency", "0..3",
                   "How many blocks an operation may overlap the one before by (default: 3)", takeDependency),
          addValue(app, prefix + "cpu-tensor-alignment", "BYTES",
                   "Of the tensors that the CPU reads or writes (default: 16)", takeAlignment),
          addList(app, prefix + "pin-to-cpu", "INDEX,...",
                  "Leave these operators on the CPU; SUBGRAPH:INDEX also works",
                  [&flags](const std::string& pin) { flags.pins.push_back(parsePin(pin)); }),
          addList(app, prefix + "ignore-ops", "TYPE,...", "Leave all operators of these types on the CPU", takeType),
          addList(app, prefix + "without", "NAME,...",
                  "Switch off: rewrites, cascades, channel-slices, dead-channels, flat-planes, row-freeing, in-place, "
                  "bricks, weight-staging, prefetch, chains, fast-weights, sparse-weights",
                  [&flags](const std::string& name) { switchOff(flags.optimisations, name); })}) {
        flag.group(group);
    }
}

} // namespace carina::cli
