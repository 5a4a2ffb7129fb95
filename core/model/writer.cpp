#include "model/writer.h"

#include "base/diagnostic.h"
#include "base/files.h"
#include "base/output_paths.h"
#include "base/spelling.h"
#include "model/archive.h"
#include "model/c_array.h"
#include "model/executorch/raw.h"
#include "model/flatbuffer.h"
#include "model/model_files.h"
#include "model/reader.h"

#include <algorithm>
#include <array>

namespace carina::model {
namespace {

bool isSourcePath(const std::filesystem::path& path) {
    constexpr std::array<std::string_view, 8> kExtensions = {".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".inc"};
    const std::string extension = lowerCase(path.extension().string());
    return std::ranges::find(kExtensions, extension) != kExtensions.end();
}

} // namespace

Bytes writeModel(const Model& model) {
    if (model.format == Format::Raw) {
        return writeRaw(model);
    }
    if (!isTfliteOrCircle(model.format)) {
        fail("read-only-format",
             phrase("Carina reads {0} files, but does not edit or write them.", formatName(model.format)),
             phrase("Change the network in PyTorch, and export it again."));
    }
    if (!model.unknownFields.empty()) {
        const UnknownField& first = model.unknownFields.front();
        fail("unknown-field",
             phrase("The model cannot be written: number {0} of {1} is from a newer schema, and would be lost.",
                    first.id, first.table),
             phrase("Use a newer Carina, or export the model with an older converter."),
             {first.subgraph, first.op, first.tensor});
    }
    Bytes flatbuffer = writeFlatbuffer(model);
    if (model.archive.empty()) {
        return flatbuffer;
    }
    const Bytes archive = archiveAt(model.archive, flatbuffer.size());
    std::vector<std::uint8_t> file;
    file.reserve(flatbuffer.size() + archive.size());
    file.assign(flatbuffer.begin(), flatbuffer.end());
    file.insert(file.end(), archive.begin(), archive.end());
    return Bytes(std::move(file));
}

Bytes savedForm(const Bytes& file, const std::filesystem::path& path) {
    // The suffix keeps a file named after a keyword from defining that keyword.
    return isSourcePath(path) ? Bytes::copyOf(writeCArray(file.span(), cIdentifier(path.stem().string() + "_data")))
                              : file;
}

void saveModel(const Model& model, const std::filesystem::path& path) {
    writeFile(path, savedForm(writeModel(model), path).span());
}

void convertModel(const std::filesystem::path& from, const std::filesystem::path& to) {
    const Bytes file = modelBytes(loadFile(from));
    const Model model = readModel(file);
    checkOutputPaths({&to, 1}, filesOf(model, from));
    writeFile(
        to,
        savedForm(model.unknownFields.empty() && isTfliteOrCircle(model.format) ? writeModel(model) : file, to).span());
}

} // namespace carina::model
