#include "model/tosa/reader.h"
#include "model/flat_source.h"
#include "model/model_limits.h"
#include "model/operator_table.h"
#include "model/values.h"
#include "tosa_generated.h"

#include <cmath>
#include <fmt/format.h>
#include <unordered_map>

namespace carina::model {
namespace {

using Names = flatbuffers::Vector<flatbuffers::Offset<flatbuffers::String>>;

bool hasSoundHead(flatbuffers::Verifier& verifier) {
    return verifier.VerifyBuffer<tosa::Head>(nullptr);
}

// The tables of other versions differ, so the version is read before the rest is verified.
std::uint32_t readVersion(const Bytes& file) {
    verifyFlatbuffer(file, hasSoundHead);
    const tosa::Version* version = flatbuffers::GetRoot<tosa::Head>(file.data())->version();
    const Text remedy = phrase("Export the network again with ExecuTorch 1.0 or later, which writes TOSA 1.0.");
    if (version == nullptr || version->major_number() < 0) {
        fail("tosa-version", phrase("This TOSA file states no version, so it is from before 1.0."), remedy);
    }
    const int major = version->major_number();
    const int minor = version->minor_number();
    const std::string name = fmt::format("{}.{}.{}", major, minor, version->patch_number());
    if (major == 0) {
        fail("tosa-version", phrase("This is TOSA {0}. Carina reads TOSA 1.0 and later.", name), remedy);
    }
    if (major == 1 && minor == 0 && version->draft()) {
        fail("tosa-version",
             phrase("This is a draft of TOSA {0}, which numbers its operators and types differently.", name), remedy);
    }
    constexpr int kMinorVersions = 100;
    if (major > 1 || minor < 0 || minor >= kMinorVersions) {
        fail("tosa-version", phrase("This is TOSA {0}, which is newer than Carina.", name),
             phrase("Use a newer Carina, or export the model with an older converter."));
    }
    return static_cast<std::uint32_t>(kMinorVersions + minor);
}

TensorType typeOf(tosa::DType type) {
    switch (type) {
    case tosa::DType::BOOL: return TensorType::Bool;
    case tosa::DType::INT4: return TensorType::Int4;
    case tosa::DType::INT8: return TensorType::Int8;
    case tosa::DType::INT16: return TensorType::Int16;
    case tosa::DType::INT32: return TensorType::Int32;
    case tosa::DType::INT48: return TensorType::Int48;
    case tosa::DType::SHAPE:
    case tosa::DType::INT64: return TensorType::Int64;
    case tosa::DType::FP32: return TensorType::Float32;
    case tosa::DType::FP16: return TensorType::Float16;
    case tosa::DType::BF16: return TensorType::BFloat16;
    case tosa::DType::FP8E4M3: return TensorType::Float8E4M3Fn;
    case tosa::DType::FP8E5M2: return TensorType::Float8E5M2;
    default:
        return static_cast<TensorType>(kUnknownTypeBase +
                                       std::min<std::uint32_t>(static_cast<std::uint32_t>(type), INT8_MAX));
    }
}

// In the file an INT48 takes 6 bytes.
Bytes widenedFrom48(const Bytes& data) {
    constexpr std::size_t kStoredBytes = 6;
    std::vector<std::int64_t> values(data.size() / kStoredBytes);
    for (std::size_t i = 0; i < values.size(); ++i) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, data.data() + (i * kStoredBytes), kStoredBytes);
        values[i] = static_cast<std::int64_t>(bits << 16) >> 16;
    }
    return Bytes::copyOf(values);
}

// Writers pad data, and give one zero point a byte for each channel.
void setData(Tensor& tensor, const Bytes& data) {
    const auto neededBytes = static_cast<std::size_t>(tensor.sizeBytes());
    tensor.data = tensor.type == TensorType::Int48 ? widenedFrom48(data) : data;
    if (isKnown(tensor.type) && tensor.data.size() > neededBytes) {
        tensor.data = tensor.data.slice(0, neededBytes);
    }
}

OptionValue& optionNamed(Options& options, std::string_view name) {
    const auto fields = options.fields();
    return options.allValues()[std::ranges::find(fields, name, &OptionField::name) - fields.begin()];
}

// The multiplier over two to the shift, for the tensor or for each channel.
OptionValue factorOf(const Tensor* multipliers, const Tensor* shifts) {
    constexpr std::size_t kMostChannels = 1 << 16;
    const auto holdsIntegers = [](const Tensor* tensor) {
        return tensor != nullptr && isInteger(tensor->type) && hasNumericValues(*tensor);
    };
    if (!holdsIntegers(multipliers) || !holdsIntegers(shifts) || multipliers->shape != shifts->shape) {
        return {};
    }
    std::vector<double> factors = storedValues(*multipliers, kMostChannels);
    const std::vector<std::int64_t> amounts = integerValues(*shifts, kMostChannels);
    for (std::size_t i = 0; i < factors.size(); ++i) {
        factors[i] = std::ldexp(factors[i], -static_cast<std::int8_t>(amounts[i]));
    }
    return factors.size() == 1 ? OptionValue(factors.front()) : OptionValue(std::move(factors));
}

class Reader : FlatSource {
public:
    using FlatSource::FlatSource;

    std::vector<Subgraph> read() {
        std::vector<const tosa::Block*> blocks;
        std::vector<const tosa::Region*> regions = itemsOf(tosa::GetGraph(file().data())->regions());
        std::ranges::stable_partition(regions, [&](const auto* region) { return text(region->name()) == "main"; });
        std::int64_t operators = 0;
        std::int64_t tensors = 0;
        for (const tosa::Region* region : regions) {
            // A call names a region, which starts with its first block, or a block.
            subgraphNamed_.try_emplace(text(region->name()), static_cast<int>(blocks.size()));
            for (const tosa::Block* block : itemsOf(region->blocks())) {
                subgraphNamed_.try_emplace(text(block->name()), static_cast<int>(blocks.size()));
                blocks.push_back(block);
                requireAtMost(std::ssize(blocks), kMaxSubgraphs, phrase("subgraphs"));
                operators += lengthOf(block->operators());
                tensors += lengthOf(block->tensors()) + lengthOf(block->shapes());
            }
        }
        requireAtMost(operators, kMaxOperators, phrase("operators"));
        requireAtMost(tensors, kMaxTensors, phrase("tensors"));
        for (const tosa::Block* block : blocks) {
            subgraphs_.push_back(subgraph(*block));
            for (const auto& [name, tensor] : tensorNamed_) {
                declaredBefore_.try_emplace(name, subgraphs_.size() - 1, tensor);
            }
        }
        return std::move(subgraphs_);
    }

private:
    void add(Tensor tensor, const Bytes& data) {
        requireAtMost(tensor.rank(), kMaxRank, phrase("dimensions in one tensor"));
        spend(tensor.type == TensorType::Int48 ? data.size() : 0);
        setData(tensor, data);
        if (!tensorNamed_.try_emplace(tensor.name, graph_.tensorCount()).second) {
            failDamaged(phrase("Two tensors of one block have the name \"{0}\".", tensor.name));
        }
        graph_.addTensor(std::move(tensor));
    }

    void addTensor(const tosa::Tensor& source) {
        Tensor tensor{.name = text(source.name()),
                      .type = typeOf(source.type()),
                      .shape = copy(source.shape()),
                      .isVariable = source.variable(),
                      .hasRank = !source.is_unranked()};
        if (source.is_unranked() || std::ranges::count(tensor.shape, -1) > 0) {
            tensor.shapeSignature = source.is_unranked() ? Shape{-1} : tensor.shape;
            std::ranges::replace(tensor.shape, -1, 1);
        }
        const Bytes data = source.offset() > 1 ? outsideData(source.offset(), source.size()) : shared(source.data());
        // The graph has no place for a variable's first value.
        add(std::move(tensor), source.variable() ? Bytes() : data);
    }

    // A region may use a tensor of the block around it. One that is computed there becomes a further input.
    int capture(const std::string& name) {
        const auto outer = declaredBefore_.find(name);
        if (outer == declaredBefore_.end()) {
            fail("dangling-index", phrase("The graph uses the tensor \"{0}\", but does not declare it.", name),
                 phrase("Export or download the model again."));
        }
        spend(sizeof(Tensor));
        const int index = graph_.addTensor(subgraphs_[outer->second.first].tensor(outer->second.second));
        if (graph_.tensor(index).data.empty()) {
            graph_.inputs.push_back(index);
        }
        return tensorNamed_[name] = index;
    }

    std::vector<int> tensorsNamed(const Names* names) {
        std::vector<int> indices;
        spend(lengthOf(names) * sizeof(int));
        for (const flatbuffers::String* name : itemsOf(names)) {
            const auto found = tensorNamed_.find(text(name));
            indices.push_back(found != tensorNamed_.end() ? found->second : capture(text(name)));
        }
        return indices;
    }

    OptionValue limitOf(const Operator& op, const flatbuffers::Vector<std::uint8_t>* bytes) {
        const Tensor* input = graph_.input(op, 0);
        Tensor limit{.type = input != nullptr ? input->type : TensorType::Int8};
        setData(limit, shared(bytes));
        if (!hasNumericValues(limit)) {
            failDamaged(phrase("A CLAMP lacks one of its limits."));
        }
        return isInteger(limit.type) ? OptionValue(integerValues(limit).front()) : storedValues(limit).front();
    }

    void deriveOptions(Operator& op, const void* attribute) {
        const Tosa code = tosaOf(op.code);
        if (code == Tosa::Clamp) {
            const auto& limits = *static_cast<const tosa::Limits*>(attribute);
            optionNamed(op.options, "min_val") = limitOf(op, limits.min_val());
            optionNamed(op.options, "max_val") = limitOf(op, limits.max_val());
        } else if (code == Tosa::Rescale) {
            const Tensor* multipliers = graph_.input(op, 1);
            spend(multipliers != nullptr ? multipliers->data.size() : 0);
            optionNamed(op.options, "factor") = factorOf(multipliers, graph_.input(op, 2));
        }
        for (const std::string role : {"then", "else", "cond", "body"}) {
            if (op.options.has(role + "_graph")) {
                const std::string name(op.options.string(role + "_graph"));
                if (!subgraphNamed_.contains(name)) {
                    fail("dangling-index", phrase("The graph calls the region \"{0}\", which it lacks.", name));
                }
                op.options.set(role + "_subgraph_index", subgraphNamed_.at(name));
            }
        }
    }

    Operator operation(const tosa::Operator& source) {
        if (source.op() >= kTosaCodeCount) {
            failDamaged(
                phrase("The graph has the operator number {0}, which is far beyond all of TOSA's.", source.op()));
        }
        Operator op{.code = codeOf(static_cast<Tosa>(source.op())),
                    .inputs = tensorsNamed(source.inputs()),
                    .outputs = tensorsNamed(source.outputs())};
        op.options = Options::of(op.code);
        if (op.options.fields().empty()) {
            return op;
        }
        if (source.attribute() == nullptr || static_cast<std::uint32_t>(source.attribute_type()) != source.op()) {
            // A CAST has had attributes only since 1.1.
            if (tosaOf(op.code) != Tosa::Cast) {
                failDamaged(
                    phrase("A {0} lacks its attributes, or has those of another operator.", opCodeName(op.code)));
            }
            return op;
        }
        const auto fields = op.options.fields();
        for (std::size_t i = 0; i < fields.size() && fields[i].id != kDerivedField; ++i) {
            op.options.allValues()[i] =
                optionValue(*static_cast<const flatbuffers::Table*>(source.attribute()), fields[i]);
        }
        deriveOptions(op, source.attribute());
        return op;
    }

    Subgraph subgraph(const tosa::Block& block) {
        graph_ = {.name = text(block.name())};
        tensorNamed_.clear();
        for (const tosa::Tensor* tensor : itemsOf(block.tensors())) {
            addTensor(*tensor);
        }
        for (const tosa::Shape* shape : itemsOf(block.shapes())) {
            add({.name = text(shape->name()),
                 .type = TensorType::Int64,
                 .shape = {static_cast<std::int32_t>(shape->rank())},
                 .hasRank = true},
                shared(shape->data()));
        }
        graph_.inputs = tensorsNamed(block.inputs());
        graph_.outputs = tensorsNamed(block.outputs());
        // Only what a CONST gives is constant, whatever data a writer has left on other tensors.
        const auto dropData = [&](const std::vector<int>& tensors) {
            std::ranges::for_each(tensors, [&](int tensor) { graph_.tensor(tensor).data = {}; });
        };
        dropData(graph_.inputs);
        for (const tosa::Operator* source : itemsOf(block.operators())) {
            if (const auto code = static_cast<Tosa>(source->op()); code != Tosa::Const && code != Tosa::ConstShape) {
                dropData(graph_.operators.emplace_back(operation(*source)).outputs);
            }
        }
        return std::move(graph_);
    }

    std::unordered_map<std::string, int> subgraphNamed_;
    std::vector<Subgraph> subgraphs_;
    std::unordered_map<std::string, std::pair<std::size_t, int>> declaredBefore_; // the subgraph and the tensor
    Subgraph graph_;
    std::unordered_map<std::string, int> tensorNamed_;
};

} // namespace

Model readTosa(const Bytes& file) {
    Model model{.format = Format::Tosa, .version = readVersion(file)};
    verifyFlatbuffer(file, tosa::VerifyGraphBuffer);
    model.subgraphs = Reader(file).read();
    return model;
}

bool isUnmarkedTosa(const Bytes& file) {
    using namespace std::string_view_literals;
    constexpr std::size_t kHeadBytes = 1 << 16;
    const Bytes head = Bytes::copyOf(file.text().substr(0, kHeadBytes));
    flatbuffers::Verifier verifier(head.data(), head.size());
    const auto* version = hasSoundHead(verifier) ? flatbuffers::GetRoot<tosa::Head>(head.data())->version() : nullptr;
    return version != nullptr && version->major_number() <= 0 &&
           file.text().find("\4\0\0\0main\0"sv) != std::string_view::npos;
}

} // namespace carina::model
