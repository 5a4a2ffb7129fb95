// A blob is a row of blocks: a name, a size, whether the data is only the key of data elsewhere, and the data.

#include "model/executorch/delegate_blob.h"
#include "base/arithmetic.h"
#include "base/diagnostic.h"

#include <map>

namespace carina::model {
namespace {

constexpr std::size_t kNameBytes = 16;
constexpr std::size_t kHeaderBytes = 32;
constexpr std::size_t kAlignmentBytes = 16;

[[noreturn]] void failAt(std::string_view block) {
    fail("damaged-file", phrase("The block \"{0}\" of an Ethos-U delegate is missing or damaged.", block),
         phrase("Export or download the model again."));
}

// A count, and for each operand its lengths, element size, offset and region. Before ExecuTorch 1.0 there were four
// lengths, padded with zeros.
std::vector<NpuOperand> operandsIn(const Bytes& block, std::string_view name) {
    constexpr int kOtherWords = 3;
    const std::vector<std::int32_t> words = block.elements<std::int32_t>();
    if (words.empty() || words[0] < 0) {
        failAt(name);
    }
    const std::int64_t count = words[0];
    const std::int64_t rank = count > 0 ? ((std::ssize(words) - 1) / count) - kOtherWords : 6;
    if (rank != 4 && rank != 6) {
        failAt(name);
    }
    std::vector<NpuOperand> operands;
    for (auto next = words.begin() + 1; std::ssize(operands) < count; next += rank + kOtherWords) {
        Shape shape(next, next + rank);
        std::erase(shape, 0);
        operands.push_back({std::move(shape), next[rank], next[rank + 1]});
    }
    return operands;
}

} // namespace

NpuPart readDelegateBlob(const Bytes& blob, const std::function<Bytes(std::string_view key)>& dataNamed) {
    std::map<std::string_view, Bytes> blocks;
    for (std::size_t at = 0; at + kHeaderBytes <= blob.size();) {
        const std::string_view padded = blob.text().substr(at, kNameBytes);
        const std::string_view name = padded.substr(0, padded.find('\0'));
        const std::size_t sizeBytes = blob.slice(at + kNameBytes, 4).element<std::uint32_t>(0);
        if (sizeBytes > blob.size() - at - kHeaderBytes) {
            failAt(name);
        }
        const Bytes data = blob.slice(at + kHeaderBytes, sizeBytes);
        blocks[name] = blob[at + kNameBytes + 4] == 1 ? dataNamed(data.text()) : data;
        at += kHeaderBytes + roundUp(sizeBytes, kAlignmentBytes);
    }
    // Up to ExecuTorch 0.6, a block of zeros stood for the scratch.
    const bool statesSize = blocks["scratch_size"].size() >= sizeof(std::uint32_t);
    if (!statesSize && !blocks.contains("scratch_data")) {
        failAt("scratch_size");
    }
    if (blocks["cmd_data"].empty()) {
        failAt("cmd_data");
    }
    NpuPart part{.payload = blocks["cmd_data"],
                 .constants = blocks["weight_data"],
                 .scratchBytes =
                     statesSize ? blocks["scratch_size"].element<std::uint32_t>(0) : std::ssize(blocks["scratch_data"]),
                 .inputs = operandsIn(blocks["inputs"], "inputs"),
                 .outputs = operandsIn(blocks["outputs"], "outputs")};
    checkOperands(part);
    return part;
}

} // namespace carina::model
