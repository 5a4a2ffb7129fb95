#pragma once

#include "model/graph.h"

#include <filesystem>

namespace carina::model {

// The file's bytes: read into memory, or mapped when the file is huge.
Bytes loadFile(const std::filesystem::path& path);

// The model's own bytes: `content` itself, or the array in it when it is C or C++ source. Fails, by name, on a file of
// another kind.
Bytes modelBytes(const Bytes& content);

// Reads any format or a C array, and fails with the cause. Constants share the storage of `content`. Data that the
// model keeps in other files is looked for in `folder`, and left empty when there is no folder.
Model readModel(const Bytes& content, const std::filesystem::path& folder = {});
Model readModelFile(const std::filesystem::path& path);

} // namespace carina::model
