// As in reading, TFLite's builders serve both formats, and Circle's slots are used where they differ.

#include "model/flatbuffer.h"

#include "base/arithmetic.h"
#include "base/diagnostic.h"
#include "model/schema.h"

#include "circle/model_generated.h"
#include "tflite/model_generated.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace carina::model {
namespace {

using flatbuffers::Offset;
template <typename T>
using VectorOffset = Offset<flatbuffers::Vector<T>>;

// The NPU reads its commands and weights in place.
constexpr std::size_t kAlignment = 16;
// With more data than this, all of it goes past the flatbuffer, whose offsets reach 2 GiB.
constexpr std::size_t kLargestInsideBytes = std::size_t{1800} << 20;

// The file's buffers: those it had, and one more for each piece of data that is new.
class BufferList {
public:
    explicit BufferList(const Model& model) : buffers_(model.layout.buffers) {
        if (buffers_.empty()) {
            buffers_.emplace_back();
        }
        for (std::size_t index = 0; index < buffers_.size(); ++index) {
            indexOfView_.emplace(keyOf(buffers_[index].data), index);
        }
        for (const Subgraph& subgraph : model.subgraphs) {
            for (const Tensor& tensor : subgraph.tensors) {
                indexOf(tensor);
            }
        }
        for (const auto* list : {&model.metadata, &model.unnamedMetadata}) {
            for (const Metadata& entry : *list) {
                indexOf(entry.data, entry.buffer);
            }
        }
        if (insideBytes() > kLargestInsideBytes) {
            std::ranges::for_each(buffers_, [](Buffer& buffer) { buffer.outside = !buffer.data.empty(); });
        }
    }

    [[nodiscard]] const std::vector<Buffer>& buffers() const { return buffers_; }

    [[nodiscard]] std::size_t insideBytes() const {
        std::size_t total = 0;
        for (const Buffer& buffer : buffers_) {
            total += buffer.outside ? 0 : buffer.data.size() + (2 * kAlignment);
        }
        return total;
    }

    std::uint32_t indexOf(const Tensor& tensor) {
        return indexOf(tensor.externalBuffer != 0 ? Bytes() : tensor.data, tensor.buffer);
    }

    std::uint32_t indexOf(const Bytes& data, FileSlot slot) {
        if (slot.index >= 0 && slot.index < countOf(buffers_) && buffers_[slot.index].data.isSameView(data)) {
            return slot.index;
        }
        const auto [entry, isNew] = indexOfView_.try_emplace(keyOf(data), buffers_.size());
        if (isNew) {
            buffers_.push_back({data});
        }
        return entry->second;
    }

private:
    using View = std::pair<const std::uint8_t*, std::size_t>;
    static View keyOf(const Bytes& data) { return {data.empty() ? nullptr : data.data(), data.size()}; }

    std::vector<Buffer> buffers_;
    std::map<View, std::uint32_t> indexOfView_;
};

class CodeList {
public:
    explicit CodeList(const Model& model) : codes_(model.layout.operatorCodes) {}

    [[nodiscard]] const std::vector<OperatorCode>& codes() const { return codes_; }

    std::uint32_t indexOf(const Operator& op) {
        const OperatorCode code{op.code, op.customCode, op.version};
        const int slot = op.codeSlot.index;
        if (slot >= 0 && slot < countOf(codes_) && codes_[slot] == code) {
            return slot;
        }
        const auto [entry, isNew] = added_.try_emplace({op.code, op.customCode, op.version}, codes_.size());
        if (isNew) {
            codes_.push_back(code);
        }
        return entry->second;
    }

private:
    std::vector<OperatorCode> codes_;
    std::map<std::tuple<OpCode, std::string, int>, std::uint32_t> added_;
};

// Room for the tables, so that the builder need not grow and copy the weights.
std::size_t tableBytes(const Model& model) {
    std::size_t total = 4096;
    for (const Subgraph& subgraph : model.subgraphs) {
        total += 128 * subgraph.operators.size();
        for (const Tensor& tensor : subgraph.tensors) {
            const Quantization& quantization = tensor.quantization;
            total += 192 + tensor.name.size() + (12 * quantization.scale.size()) + (8 * quantization.min.size());
        }
    }
    return total;
}

class Writer {
public:
    // Data past the flatbuffer is placed from `outsideStart` on.
    Writer(const Model& model, std::size_t outsideStart)
        : model_(model), buffers_(model), codes_(model), outsideEnd_(outsideStart),
          builder_(roundUp(buffers_.insideBytes() + tableBytes(model), kAlignment)) {}

    [[nodiscard]] const std::vector<Bytes>& outsideData() const { return outside_; }

    Bytes write() {
        // A flatbuffer is built from its end, so this puts the weights last.
        const auto buffers = each(buffers_.buffers(), &Writer::buffer);
        const auto subgraphs = each(model_.subgraphs, &Writer::subgraph);
        const auto codes = each(codes_.codes(), &Writer::operatorCode);
        const auto description = text(model_.description);
        std::vector<std::int32_t> unnamed;
        for (const Metadata& entry : model_.unnamedMetadata) {
            unnamed.push_back(static_cast<std::int32_t>(buffers_.indexOf(entry.data, entry.buffer)));
        }
        const auto unnamedMetadata = optionalVector(unnamed);
        const auto metadata = eachIfAny(model_.metadata, &Writer::metadataEntry);
        const auto signatures = eachIfAny(model_.signatures, &Writer::signature);
        const auto externalFiles = eachIfAny(model_.externalFiles, &Writer::externalFile);
        const auto externalBuffers = eachIfAny(model_.externalBuffers, &Writer::externalBuffer);
        builder_.Finish(tflite::CreateModel(builder_, model_.version, codes, subgraphs, description, buffers,
                                            unnamedMetadata, metadata, signatures, externalFiles, externalBuffers),
                        isCircle() ? circle::ModelIdentifier() : tflite::ModelIdentifier());
        const auto storage = std::make_shared<flatbuffers::DetachedBuffer>(builder_.Release());
        return {storage, {storage->data(), storage->size()}};
    }

private:
    [[nodiscard]] bool isCircle() const { return model_.format == Format::Circle; }

    Offset<flatbuffers::String> text(const std::string& value) {
        return value.empty() ? Offset<flatbuffers::String>() : builder_.CreateString(value);
    }

    template <typename T>
    VectorOffset<T> optionalVector(const std::vector<T>& values) {
        return values.empty() ? VectorOffset<T>() : builder_.CreateVector(values);
    }

    VectorOffset<std::uint8_t> alignedBytes(const Bytes& data) {
        if (data.empty()) {
            return {};
        }
        builder_.ForceVectorAlignment(data.size(), 1, kAlignment);
        return builder_.CreateVector(data.data(), data.size());
    }

    std::uint64_t placeOutside(const Bytes& data) {
        outside_.push_back(data);
        return std::exchange(outsideEnd_, outsideEnd_ + roundUp(data.size(), kAlignment));
    }

    template <typename Value, typename Table>
    VectorOffset<Offset<Table>> each(const std::vector<Value>& values,
                                     Offset<Table> (Writer::*writeOne)(const Value&)) {
        std::vector<Offset<Table>> offsets;
        offsets.reserve(values.size());
        for (const Value& value : values) {
            offsets.push_back((this->*writeOne)(value));
        }
        return builder_.CreateVector(offsets);
    }

    template <typename Value, typename Table>
    VectorOffset<Offset<Table>> eachIfAny(const std::vector<Value>& values,
                                          Offset<Table> (Writer::*writeOne)(const Value&)) {
        return values.empty() ? VectorOffset<Offset<Table>>() : each(values, writeOne);
    }

    Offset<tflite::Buffer> buffer(const Buffer& value) {
        return value.outside ? tflite::CreateBuffer(builder_, {}, placeOutside(value.data), value.data.size())
                             : tflite::CreateBuffer(builder_, alignedBytes(value.data));
    }

    Offset<tflite::OperatorCode> operatorCode(const OperatorCode& value) {
        const int code = static_cast<int>(value.code);
        return tflite::CreateOperatorCode(
            builder_, static_cast<std::int8_t>(code < INT8_MIN ? 0 : std::min(code, INT8_MAX)), text(value.customCode),
            value.version, static_cast<tflite::BuiltinOperator>(code));
    }

    Offset<void> details(const QuantizationDetails& value) {
        using Kind = QuantizationDetails::Kind;
        if (value.kind == Kind::Custom) {
            return tflite::CreateCustomQuantization(builder_, alignedBytes(value.custom)).Union();
        }
        if (value.kind == Kind::Microscaling) {
            return circle::CreateMXQuantization(builder_, value.axes.at(0)).Union();
        }
        // Blockwise is the same table without the axes.
        return tflite::CreateMultiAxisQuantization(builder_, value.scalesTensor, value.zeroPointsTensor,
                                                   value.blockSize, optionalVector(value.axes))
            .Union();
    }

    Offset<tflite::QuantizationParameters> quantization(const Quantization& value) {
        if (!value.inFile && value.scale.empty() && value.zeroPoint.empty() && value.min.empty() && !value.details) {
            return {};
        }
        const int tag = value.details ? detailsTagInFile(model_.format, value.details->kind) : 0;
        expect(!value.details || tag != 0, "the format can hold the tensor's kind of quantization");
        const auto min = optionalVector(value.min);
        const auto max = optionalVector(value.max);
        const auto scale = optionalVector(value.scale);
        const auto zeroPoint = optionalVector(value.zeroPoint);
        return tflite::CreateQuantizationParameters(
            builder_, min, max, scale, zeroPoint, static_cast<tflite::QuantizationDetails>(tag),
            value.details ? details(*value.details) : Offset<void>(), value.axis);
    }

    template <typename Stored, typename Held>
    VectorOffset<Stored> narrowed(const std::vector<Held>& values) {
        return builder_.CreateVector(std::vector<Stored>(values.begin(), values.end()));
    }

    Offset<void> sparseIndices(const SparseIndices& value) {
        using enum SparseIndices::Width;
        switch (value.width) {
        case Int32: return tflite::CreateInt32Vector(builder_, builder_.CreateVector(value.values)).Union();
        case UInt16: return tflite::CreateUint16Vector(builder_, narrowed<std::uint16_t>(value.values)).Union();
        case UInt8: return tflite::CreateUint8Vector(builder_, narrowed<std::uint8_t>(value.values)).Union();
        default: return {};
        }
    }

    Offset<tflite::DimensionMetadata> sparseDimension(const SparseDimension& value) {
        const auto segments = sparseIndices(value.segments);
        const auto indices = sparseIndices(value.indices);
        return tflite::CreateDimensionMetadata(builder_, static_cast<tflite::DimensionType>(value.layout),
                                               value.denseSize,
                                               static_cast<tflite::SparseIndexVector>(value.segments.width), segments,
                                               static_cast<tflite::SparseIndexVector>(value.indices.width), indices);
    }

    Offset<tflite::SparsityParameters> sparsity(const Sparsity& value) {
        const auto order = builder_.CreateVector(value.traversalOrder);
        const auto blockMap = optionalVector(value.blockMap);
        return tflite::CreateSparsityParameters(builder_, order, blockMap,
                                                each(value.dimensions, &Writer::sparseDimension));
    }

    [[nodiscard]] tflite::TensorType type(TensorType value) const {
        return static_cast<tflite::TensorType>(typeInFile(model_.format, value));
    }

    Offset<tflite::VariantSubType> variant(const VariantSubType& value) {
        return tflite::CreateVariantSubType(builder_, builder_.CreateVector(value.shape), type(value.type),
                                            value.hasRank);
    }

    Offset<tflite::Tensor> tensor(const Tensor& value) {
        const auto shape = builder_.CreateVector(value.shape);
        const auto name = text(value.name);
        const auto parameters = quantization(value.quantization);
        const auto sparse = value.sparsity ? sparsity(*value.sparsity) : Offset<tflite::SparsityParameters>();
        const auto shapeSignature = optionalVector(value.shapeSignature);
        const auto variants = eachIfAny(value.variants, &Writer::variant);
        tflite::TensorBuilder table(builder_);
        table.add_shape(shape);
        table.add_buffer(buffers_.indexOf(value));
        table.add_name(name);
        table.add_quantization(parameters);
        table.add_sparsity(sparse);
        table.add_shape_signature(shapeSignature);
        table.add_variant_tensors(variants);
        if (isCircle()) {
            builder_.AddElement<std::int8_t>(circle::Tensor::VT_COMPRESSION_TYPE, value.compression, 0);
        } else {
            table.add_external_buffer(value.externalBuffer);
        }
        table.add_type(type(value.type));
        table.add_is_variable(value.isVariable);
        table.add_has_rank(value.hasRank);
        return table.Finish();
    }

    // Null for a scalar, which the table holds itself.
    Offset<void> optionObject(const OptionField& field, const OptionValue& value) {
        if (const auto* string = std::get_if<std::string>(&value)) {
            return builder_.CreateString(*string).Union();
        }
        return withStoredType(field, [&](auto stored, auto held) {
            const auto* values = std::get_if<std::vector<decltype(held)>>(&value);
            return values != nullptr ? narrowed<decltype(stored)>(*values).Union() : Offset<void>();
        });
    }

    Offset<void> options(const Options& value) {
        if (value.tableName().empty()) {
            return {};
        }
        const std::vector<OptionField>& fields = value.table()->fields;
        std::vector<Offset<void>> objects(fields.size());
        for (std::size_t i = 0; i < fields.size(); ++i) {
            objects[i] = optionObject(fields[i], value.allValues()[i]);
        }
        const flatbuffers::uoffset_t start = builder_.StartTable();
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const auto slot = flatbuffers::FieldIndexToOffset(static_cast<flatbuffers::voffset_t>(fields[i].id));
            builder_.AddOffset(slot, objects[i]);
            withStoredType(fields[i], [&](auto stored, auto defaultValue) {
                using Stored = decltype(stored);
                if (const auto* scalar = std::get_if<decltype(defaultValue)>(&value.allValues()[i])) {
                    builder_.AddElement(slot, static_cast<Stored>(*scalar), static_cast<Stored>(defaultValue));
                }
            });
        }
        return {builder_.EndTable(start)};
    }

    Offset<tflite::Operator> operation(const Operator& value) {
        const auto inputs = builder_.CreateVector(value.inputs);
        const auto outputs = builder_.CreateVector(value.outputs);
        const auto builtinOptions = options(value.options);
        const auto customOptions = alignedBytes(value.customOptionsOutside ? Bytes() : value.customOptions);
        const auto mutating = optionalVector(value.mutatingVariableInputs);
        const auto intermediates = optionalVector(value.intermediates);
        tflite::OperatorBuilder table(builder_);
        if (value.customOptionsOutside) {
            table.add_large_custom_options_offset(placeOutside(value.customOptions));
            table.add_large_custom_options_size(value.customOptions.size());
        }
        table.add_opcode_index(codes_.indexOf(value));
        table.add_inputs(inputs);
        table.add_outputs(outputs);
        table.add_custom_options(customOptions);
        table.add_mutating_variable_inputs(mutating);
        table.add_intermediates(intermediates);
        table.add_debug_metadata_index(value.debugMetadataIndex);
        if (const OptionsTable* kind = value.options.table(); kind != nullptr && kind->unionNumber == 1) {
            table.add_builtin_options(builtinOptions);
            table.add_builtin_options_type(static_cast<tflite::BuiltinOptions>(kind->tag));
        } else if (kind != nullptr) {
            table.add_builtin_options_2(builtinOptions);
            table.add_builtin_options_2_type(static_cast<tflite::BuiltinOptions2>(kind->tag));
        }
        table.add_custom_options_format(static_cast<tflite::CustomOptionsFormat>(value.customOptionsFormat));
        return table.Finish();
    }

    Offset<tflite::SubGraph> subgraph(const Subgraph& value) {
        const auto tensors = each(value.tensors, &Writer::tensor);
        const auto inputs = builder_.CreateVector(value.inputs);
        const auto outputs = builder_.CreateVector(value.outputs);
        const auto operators = each(value.operators, &Writer::operation);
        const auto name = text(value.name);
        tflite::SubGraphBuilder table(builder_);
        table.add_tensors(tensors);
        table.add_inputs(inputs);
        table.add_outputs(outputs);
        table.add_operators(operators);
        table.add_name(name);
        if (isCircle()) {
            builder_.AddElement<std::int32_t>(circle::SubGraph::VT_DEBUG_METADATA_INDEX, value.debugMetadataIndex, -1);
            builder_.AddElement<std::int8_t>(circle::SubGraph::VT_DEPRECATED_DATA_FORMAT, value.dataFormat, 0);
        } else {
            table.add_debug_metadata_index(value.debugMetadataIndex);
        }
        return table.Finish();
    }

    Offset<tflite::Metadata> metadataEntry(const Metadata& value) {
        return tflite::CreateMetadata(builder_, builder_.CreateString(value.name),
                                      buffers_.indexOf(value.data, value.buffer));
    }

    Offset<tflite::TensorMap> signatureTensor(const SignatureTensor& value) {
        return tflite::CreateTensorMap(builder_, builder_.CreateString(value.name), value.tensor);
    }

    Offset<tflite::SignatureDef> signature(const Signature& value) {
        const auto inputs = each(value.inputs, &Writer::signatureTensor);
        const auto outputs = each(value.outputs, &Writer::signatureTensor);
        const auto key = builder_.CreateString(value.key);
        return tflite::CreateSignatureDef(builder_, inputs, outputs, key, text(value.deprecatedTag), value.subgraph);
    }

    Offset<tflite::ExternalBufferGroup> externalFile(const std::string& name) {
        return tflite::CreateExternalBufferGroup(builder_, text(name));
    }

    Offset<tflite::ExternalBuffer> externalBuffer(const ExternalBuffer& value) {
        return tflite::CreateExternalBuffer(builder_, value.id, value.group, value.offset, value.length,
                                            text(value.packing));
    }

    const Model& model_;
    BufferList buffers_;
    CodeList codes_;
    std::vector<Bytes> outside_;
    std::uint64_t outsideEnd_;
    flatbuffers::FlatBufferBuilder builder_;
};

} // namespace

Bytes writeFlatbuffer(const Model& model) {
    Writer draft(model, kAlignment);
    Bytes flatbuffer = draft.write();
    if (draft.outsideData().empty()) {
        return flatbuffer;
    }
    // Offsets past the flatbuffer depend on its size, which does not depend on them.
    Writer writer(model, roundUp(flatbuffer.size(), kAlignment));
    flatbuffer = writer.write();
    std::size_t totalBytes = roundUp(flatbuffer.size(), kAlignment);
    for (const Bytes& data : writer.outsideData()) {
        totalBytes += roundUp(data.size(), kAlignment);
    }
    std::vector<std::uint8_t> file;
    file.reserve(totalBytes);
    file.assign(flatbuffer.begin(), flatbuffer.end());
    for (const Bytes& data : writer.outsideData()) {
        file.resize(roundUp(file.size(), kAlignment));
        file.insert(file.end(), data.begin(), data.end());
    }
    return Bytes(std::move(file));
}

} // namespace carina::model
