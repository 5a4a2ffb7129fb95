#include "model/executorch/raw.h"
#include "base/diagnostic.h"
#include "model/archive.h"
#include "model/executorch/npu_part.h"
#include "model/model_limits.h"
#include "model/npy.h"
#include "model/values.h"

namespace carina::model {
namespace {

constexpr std::int32_t kStatedRank = 6;
constexpr std::int64_t kScratchRegion = 1;

[[noreturn]] void failAt(const std::string& name) {
    fail("damaged-file", phrase("The array \"{0}\" of the raw file is missing, or has the wrong type or size.", name),
         phrase("Compile the network again."));
}

class Arrays {
public:
    explicit Arrays(const Bytes& file) : file_(file), members_(listArchive(file)) {}

    [[nodiscard]] bool has(const std::string& name) const { return indexOf(name) < members_.size(); }

    [[nodiscard]] Tensor array(const std::string& name) const {
        if (!has(name)) {
            failAt(name);
        }
        return readNpy(readArchiveMember(file_, indexOf(name)));
    }

    [[nodiscard]] std::vector<std::int64_t> integers(const std::string& name, std::int64_t count) const {
        const Tensor found = array(name);
        if (found.elementCount() != count || (count > 0 && !isInteger(found.type))) {
            failAt(name);
        }
        return count > 0 ? integerValues(found) : std::vector<std::int64_t>();
    }

    [[nodiscard]] std::vector<NpuOperand> operands(const std::string& role) const {
        const std::int64_t count = array(role + "_offset").elementCount();
        requireAtMost(count, kMaxTensors / 2, phrase("tensors"));
        const std::int64_t rank = count > 0 ? array(role + "_shape").elementCount() / count : 0;
        requireAtMost(rank, kMaxRank, phrase("dimensions in one tensor"));
        const std::vector<std::int64_t> lengths = integers(role + "_shape", count * rank);
        const std::vector<std::int64_t> sizes = integers(role + "_elem_size", count);
        const std::vector<std::int64_t> offsets = integers(role + "_offset", count);
        if (std::ranges::any_of(lengths, [](std::int64_t length) { return length < 0 || length > INT32_MAX; })) {
            failAt(role + "_shape");
        }
        std::vector<NpuOperand> result;
        for (std::int64_t i = 0; i < count; ++i) {
            Shape shape(lengths.begin() + (i * rank), lengths.begin() + ((i + 1) * rank));
            // The file pads with leading ones, of which one is kept as the batch.
            while (shape.size() > 1 && shape[0] == 1 && shape[1] == 1) {
                shape.erase(shape.begin());
            }
            result.push_back({std::move(shape), sizes[i], offsets[i]});
        }
        return result;
    }

private:
    [[nodiscard]] std::size_t indexOf(const std::string& name) const {
        return std::ranges::find(members_, name + ".npy", &ArchiveMember::name) - members_.begin();
    }

    const Bytes& file_;
    std::vector<ArchiveMember> members_;
};

class Writer {
public:
    void add(const std::string& name, const Bytes& bytes) {
        add(name, {.type = TensorType::UInt8, .shape = {static_cast<std::int32_t>(bytes.size())}, .data = bytes});
    }

    void add(const std::string& name, Shape shape, const std::vector<std::int64_t>& values) {
        add(name, {.type = TensorType::Int64, .shape = std::move(shape), .data = Bytes::copyOf(values)});
    }

    void add(const std::string& role, const std::vector<NpuOperand>& operands) {
        const auto count = static_cast<std::int32_t>(operands.size());
        std::vector<std::int64_t> lengths;
        std::vector<std::int64_t> sizes;
        std::vector<std::int64_t> offsets;
        for (const NpuOperand& operand : operands) {
            // Axes beyond the stated rank join the first.
            lengths.resize(lengths.size() + kStatedRank, 1);
            for (int back = 1; back <= std::ssize(operand.shape); ++back) {
                *(lengths.end() - std::min(back, kStatedRank)) *= *(operand.shape.end() - back);
            }
            sizes.push_back(operand.elementBytes);
            offsets.push_back(operand.offset);
        }
        add(role + "_shape", {count, kStatedRank}, lengths);
        add(role + "_elem_size", {count}, sizes);
        add(role + "_region", {count}, std::vector(operands.size(), kScratchRegion));
        add(role + "_offset", {count}, offsets);
    }

    [[nodiscard]] Bytes finish() const { return writeArchive(members_); }

private:
    void add(const std::string& name, const Tensor& array) { members_.emplace_back(name + ".npy", writeNpy(array)); }

    std::vector<std::pair<std::string, Bytes>> members_;
};

} // namespace

bool isRawFile(const Bytes& content) {
    return content.text().starts_with("PK\x03\x04") && Arrays(content).has("cmd_data");
}

Model readRaw(const Bytes& file) {
    const Arrays arrays(file);
    if (arrays.has("variable_offset") && arrays.array("variable_offset").elementCount() > 0) {
        fail("container", phrase("The raw file keeps state between inferences, which Carina cannot follow."));
    }
    Model model = rawModelOf({arrays.array("cmd_data").data, arrays.array("weight_data").data,
                              arrays.integers("scratch_shape", 1).front(),
                              arrays.has("scratch_fast_shape") ? arrays.integers("scratch_fast_shape", 1).front() : 0,
                              arrays.operands("input"), arrays.operands("output")});
    if (const std::string name(kSettingsName); arrays.has(name)) {
        model.setMetadata(name, arrays.array(name).data);
    }
    return model;
}

Bytes writeRaw(const Model& model) {
    const NpuPart part = npuPartOf(model.subgraph(0), model.subgraph(0).op(0));
    Writer out;
    out.add("cmd_data", part.payload);
    out.add("weight_data", part.constants);
    out.add("weight_region", {}, {0});
    for (const auto& [name, sizeBytes, region] :
         {std::tuple<std::string, std::int64_t, std::int64_t>{"scratch", part.scratchBytes, kScratchRegion},
          {"scratch_fast", part.fastScratchBytes, part.fastScratchBytes > 0 ? kScratchRegion + 1 : 0}}) {
        out.add(name + "_shape", {1}, {sizeBytes});
        out.add(name + "_size", {}, {sizeBytes});
        out.add(name + "_region", {}, {region});
    }
    out.add("input", part.inputs);
    out.add("output", part.outputs);
    out.add("variable", std::vector<NpuOperand>());
    for (const Metadata& entry : model.metadata) {
        out.add(entry.name, entry.data);
    }
    return out.finish();
}

} // namespace carina::model
