#pragma once

// Whether files can be written where they are asked for, without losing another.

#include <filesystem>
#include <span>

namespace carina {

// Where a write to `path` lands: absolute, and with every link followed, even one to a file that is not there yet.
std::filesystem::path finalPath(const std::filesystem::path& path);

// Fails with "path-clash" if an output is one of the inputs, or if two outputs are one file on any file system, which
// takes in names that differ only in letter case. Fails with "cannot-write" for a name that is too long, and where a
// folder, a device or a read-only file is in the way. Changes nothing.
void checkOutputPaths(std::span<const std::filesystem::path> outputs,
                      std::span<const std::filesystem::path> inputs = {});

} // namespace carina
