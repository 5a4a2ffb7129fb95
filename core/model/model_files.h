#pragma once

#include "model/graph.h"

#include <filesystem>
#include <vector>

namespace carina::model {

// The file at `path`, which `model` was read from, and those beside it in which the model keeps data.
inline std::vector<std::filesystem::path> filesOf(const Model& model, const std::filesystem::path& path) {
    std::vector<std::filesystem::path> files{path};
    for (const std::string& name : model.externalFiles) {
        files.push_back(path.parent_path() / name);
    }
    return files;
}

} // namespace carina::model
