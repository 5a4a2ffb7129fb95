#include "report/assess/stated_target.h"

#include "base/spelling.h"
#include "boards/configuration.h"
#include "model/executorch/program.h"

#include <algorithm>
#include <sstream>

namespace carina::report {
namespace {

// Carina's record is lines of KEY=VALUE. A .pte has Vela's flags instead.
std::string recorded(const model::Model& model, std::string key) {
    const model::Metadata* record = model.findMetadata(model::kSettingsName);
    char separator = '\n';
    if (model.format == model::Format::ExecuTorch) {
        record = model.findMetadata(model::kCompileFlagsName);
        separator = ' ';
        std::ranges::replace(key.insert(0, "--"), '_', '-');
    }
    std::istringstream lines(record != nullptr ? std::string(record->data.text()) : "");
    for (std::string line; std::getline(lines, line, separator);) {
        if (line.starts_with(key + '=')) {
            return line.substr(key.size() + 1);
        }
    }
    return {};
}

} // namespace

bool StatedTarget::allows(const npu::MemoryMode& mode) const {
    return !memoryMode || std::tie(memoryMode->constantPort, memoryMode->arenaPort, memoryMode->cachePort) ==
                              std::tie(mode.constantPort, mode.arenaPort, mode.cachePort);
}

StatedTarget statedTarget(const Source& source) {
    if (!source.decoded) {
        return {};
    }
    const boards::Configuration& arm = boards::Configuration::builtIn();
    StatedTarget stated{recorded(*source.model, "system_config"), recorded(*source.model, "memory_mode")};
    const std::string& name = stated.memoryModeName;
    const std::string ports = recorded(*source.model, "ports");
    if (ports.size() == 3 && ports.find_first_not_of("01") == std::string::npos) {
        stated.memoryMode = {name, ports[0] - '0', ports[1] - '0', ports[2] - '0'};
    } else if (std::ranges::any_of(arm.memoryModeNames(), [&](const auto& own) { return sameName(own, name); })) {
        stated.memoryMode = arm.memoryMode(name);
        stated.memoryMode->arenaCacheBytes.reset();
    } else if (source.decoded->fastScratchBytes > 0) {
        stated.memoryMode = arm.memoryMode("Dedicated_Sram");
    }
    return stated;
}

} // namespace carina::report
