#pragma once

#include "model/graph.h"

#include <filesystem>

namespace carina::model {

// The model as a raw file, or as TFLite or Circle with every buffer aligned to 16 bytes. Fails on the other formats,
// and on a model with unknown fields, which it would lose. Call dropUnused first on a model that lost tensors, or their
// data is written too.
Bytes writeModel(const Model& model);

// What a model file's bytes become at `path`: a C array when the extension is that of C or C++ source, or themselves.
Bytes savedForm(const Bytes& file, const std::filesystem::path& path);

// Writes the saved form, atomically.
void saveModel(const Model& model, const std::filesystem::path& path);

// Reads one file and saves it as another. A model that cannot be written anew keeps its very bytes.
void convertModel(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace carina::model
