#pragma once

// Systems and memory modes from configuration files in Vela's .ini format, and Arm's own, which are built in.

#include "base/diagnostic.h"
#include "boards/ini.h"
#include "npu/target.h"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace carina::boards {

class Configuration {
public:
    // Arm's systems and memory modes.
    static const Configuration& builtIn();

    // Adds a file's sections; its keys replace those of an earlier file. "Arm/vela.ini" names the built-in ones.
    // Fails, with the line, for what cannot be parsed.
    void addFile(const std::filesystem::path& path);
    void addText(std::string_view text, std::string_view fileName);

    // In the files' order and spelling.
    [[nodiscard]] std::vector<std::string> systemNames() const;
    [[nodiscard]] std::vector<std::string> memoryModeNames() const;

    // Names match in any letter case. These follow `inherit`, and fail for an unknown name or a bad value.
    [[nodiscard]] npu::System system(std::string_view name) const;
    [[nodiscard]] npu::MemoryMode memoryMode(std::string_view name) const;

    // An empty name means Arm's default for the accelerator if the files have it, else their only section of that
    // kind; a file with no memory mode at all gets Arm's. Fails if the three do not go together. Adds to `warnings`
    // the files' own, and what the chosen system leaves unsaid.
    [[nodiscard]] npu::Target target(const npu::Accelerator& accelerator, std::string_view systemName,
                                     std::string_view memoryModeName,
                                     std::vector<Diagnostic>* warnings = nullptr) const;

    // Unknown keys and sections, each with its line and the nearest right spelling.
    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }

private:
    std::vector<IniSection> sections_;
    std::vector<Diagnostic> warnings_;
};

// Fails, with the cause, for figures that make no sense or a memory mode that the system cannot serve.
void checkTarget(const npu::Target& target);

// A target's system and memory mode as the text of a configuration file.
std::string configurationText(const npu::Target& target);

// The accelerator in its usual system of Arm's, with the memory mode that suits that.
npu::Target defaultTarget(const npu::Accelerator& accelerator);

} // namespace carina::boards
