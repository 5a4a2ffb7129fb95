#include "model/reader.h"

#include "base/diagnostic.h"
#include "base/files.h"
#include "model/archive.h"
#include "model/c_array.h"
#include "model/executorch/program.h"
#include "model/executorch/raw.h"
#include "model/file_kind.h"
#include "model/flatbuffer.h"
#include "model/model_limits.h"
#include "model/operator_table.h"
#include "model/tosa/reader.h"

#include <algorithm>
#include <cstdio>
#include <map>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace carina::model {
namespace {

namespace fs = std::filesystem;

// A mapping faults when its file is cut short, which exporting a model again does. So only huge files are mapped.
constexpr std::uintmax_t kLargestCopiedBytes = std::uintmax_t{128} << 20;

std::optional<Bytes> mapFile([[maybe_unused]] const fs::path& path, [[maybe_unused]] std::size_t sizeBytes) {
#if __has_include(<sys/mman.h>)
    if (std::FILE* file = std::fopen(path.c_str(), "rb")) {
        void* address = mmap(nullptr, sizeBytes, PROT_READ, MAP_PRIVATE, fileno(file), 0);
        std::fclose(file);
        if (address != MAP_FAILED) {
            const std::shared_ptr<void> mapping(address, [sizeBytes](void* start) { munmap(start, sizeBytes); });
            return Bytes(mapping, {static_cast<const std::uint8_t*>(address), sizeBytes});
        }
    }
#endif
    return std::nullopt;
}

// Empty when the file is missing, or lies outside `folder` once links are followed.
fs::path fileInside(const fs::path& folder, const std::string& name) {
    std::error_code error;
    const fs::path root = fs::canonical(folder, error);
    const fs::path file = error ? fs::path() : fs::canonical(root / name, error);
    const bool inside = !error && std::ranges::mismatch(root, file).in1 == root.end();
    return inside && fs::is_regular_file(file, error) ? file : fs::path();
}

// Data that cannot be had stays empty: the graph can still be shown, and the consistency check says what is missing.
void loadExternalData(Model& model, const fs::path& folder) {
    std::map<fs::path, Bytes> files;
    std::map<std::uint32_t, Bytes> dataById;
    for (const ExternalBuffer& buffer : model.externalBuffers) {
        const bool named = buffer.group < model.externalFiles.size();
        const fs::path path = named ? fileInside(folder, model.externalFiles[buffer.group]) : fs::path();
        if (path.empty()) {
            continue;
        }
        const Bytes& file = files.contains(path) ? files[path] : files.emplace(path, loadFile(path)).first->second;
        if (buffer.offset <= file.size() && buffer.length <= file.size() - buffer.offset) {
            dataById[buffer.id] = file.slice(buffer.offset, buffer.length);
        }
    }
    for (Subgraph& subgraph : model.subgraphs) {
        for (Tensor& tensor : subgraph.tensors) {
            if (tensor.externalBuffer != 0) {
                tensor.data = dataById[tensor.externalBuffer];
            }
        }
    }
}

void requireTensor(const Subgraph& subgraph, int tensor, const auto& user, Location where) {
    if (tensor < 0 || tensor >= subgraph.tensorCount()) {
        fail("dangling-index",
             phrase("{0} refers to tensor {1}, which does not exist: the subgraph has {2} tensors.", user(), tensor,
                    subgraph.tensorCount()),
             {}, where);
    }
}

void requireSubgraph(const Model& model, int subgraph, const auto& user, Location where) {
    if (subgraph < 0 || subgraph >= model.subgraphCount()) {
        fail("dangling-index",
             phrase("{0} refers to subgraph {1}, which does not exist: the model has {2}.", user(), subgraph,
                    model.subgraphCount()),
             {}, where);
    }
}

void checkOperatorReferences(const Model& model, int subgraphIndex, int opIndex) {
    const Subgraph& subgraph = model.subgraph(subgraphIndex);
    const Operator& op = subgraph.op(opIndex);
    const Location where{subgraphIndex, opIndex};
    const auto user = [&] { return operatorLabel(subgraph, opIndex); };
    for (const std::vector<int>* list : {&op.inputs, &op.outputs, &op.intermediates}) {
        for (const int tensor : *list) {
            if (tensor != kAbsent || list == &op.outputs) {
                requireTensor(subgraph, tensor, user, where);
            }
        }
    }
    for (const SubgraphCall& call : calledSubgraphs(op)) {
        requireSubgraph(model, call.subgraph, user, where);
    }
}

void checkSubgraphReferences(const Model& model, int index) {
    const Subgraph& subgraph = model.subgraph(index);
    for (const std::vector<int>* list : {&subgraph.inputs, &subgraph.outputs}) {
        for (const int tensor : *list) {
            requireTensor(subgraph, tensor, [&] { return phrase("An input or output of subgraph {0}", index); },
                          {index});
        }
    }
    for (int op = 0; op < subgraph.operatorCount(); ++op) {
        checkOperatorReferences(model, index, op);
    }
    for (int tensor = 0; tensor < subgraph.tensorCount(); ++tensor) {
        const auto& details = subgraph.tensor(tensor).quantization.details;
        if (!details) {
            continue;
        }
        const auto user = [&] { return phrase("The quantization of tensor {0}", tensorLabel(subgraph, tensor)); };
        for (const int table : {details->scalesTensor, details->zeroPointsTensor}) {
            if (table != kAbsent) {
                requireTensor(subgraph, table, user, {index, -1, tensor});
            }
        }
    }
}

Model readAs(Format format, const Bytes& file) {
    switch (format) {
    case Format::Tosa: return readTosa(file);
    case Format::ExecuTorch: return readExecuTorch(file);
    case Format::Raw: return readRaw(file);
    default: return readFlatbuffer(file, format);
    }
}

void checkReferences(const Model& model) {
    if (model.subgraphs.empty()) {
        fail("no-subgraph", phrase("The model has no subgraph."), phrase("Export or download the model again."));
    }
    for (int index = 0; index < model.subgraphCount(); ++index) {
        checkSubgraphReferences(model, index);
    }
    for (const Signature& signature : model.signatures) {
        const auto user = [&] { return phrase("Signature \"{0}\"", signature.key); };
        requireSubgraph(model, signature.subgraph, user, {});
        for (const auto* list : {&signature.inputs, &signature.outputs}) {
            for (const SignatureTensor& entry : *list) {
                requireTensor(model.subgraph(signature.subgraph), entry.tensor, user, {signature.subgraph});
            }
        }
    }
}

} // namespace

Bytes loadFile(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t sizeBytes = fs::file_size(path, error);
    if (!error && sizeBytes > kLargestCopiedBytes && sizeBytes <= kMaxFileBytes) {
        if (std::optional<Bytes> mapped = mapFile(path, sizeBytes)) {
            return *std::move(mapped);
        }
    }
    return Bytes(readFile(path, kMaxFileBytes));
}

Bytes modelBytes(const Bytes& content) {
    if (formatOf(content.span()) && !looksLikeText(content.text())) {
        return content;
    }
    if (looksLikeText(content.text())) {
        if (std::optional<Bytes> array = findModelArray(content.text())) {
            return *std::move(array);
        }
    }
    refuseForeignFile(content.text());
}

Model readModel(const Bytes& content, const fs::path& folder) {
    Bytes file = modelBytes(content);
    if (reinterpret_cast<std::uintptr_t>(file.data()) % alignof(std::uint64_t) != 0) {
        file = Bytes::copyOf(file.text());
    }
    Model model = readAs(*formatOf(file.span()), file);
    checkReferences(model);
    if (!isTfliteOrCircle(model.format)) {
        return model;
    }
    model.archive = detachArchive(file);
    if (!folder.empty() && !model.externalBuffers.empty()) {
        loadExternalData(model, folder);
    }
    return model;
}

Model readModelFile(const fs::path& path) {
    return readModel(loadFile(path), path.has_parent_path() ? path.parent_path() : ".");
}

} // namespace carina::model
