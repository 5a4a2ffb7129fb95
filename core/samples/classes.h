#pragma once

// What a classifier's scores are called, and which of them a sample should get.

#include "model/graph.h"

#include <filesystem>

namespace carina::samples {

// The length of the first output, if that is one list of scores. Else 0.
int classCountOf(const model::Model& model);

// From the file, or else from a list that is attached to the model. Empty if neither names them.
std::vector<std::string> classNamesOf(const model::Model& model, const std::filesystem::path& file);

// Without a BOM, line ends, spaces around them, or empty lines at the end.
std::vector<std::string> readLines(const std::filesystem::path& path);

// Each label is a class's name or number. If some are neither and there is one for each class, they are numbered in
// the order of the alphabet, as training frameworks number folders. Else the result is empty.
std::vector<int> numberClasses(const std::vector<std::string>& labels, const std::vector<std::string>& names,
                               int classCount);

} // namespace carina::samples
