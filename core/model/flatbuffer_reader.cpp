// TFLite and Circle are each verified against their own schema. The two agree on all but a few slots, so TFLite's
// accessors then serve both, and Circle's are used where they differ.

#include "model/flatbuffer.h"

#include "base/diagnostic.h"
#include "model/model_limits.h"
#include "model/schema.h"

#include "circle/model_generated.h"
#include "model/flat_source.h"
#include "model/tosa/operators.h"
#include "tflite/model_generated.h"

#include <algorithm>
#include <map>

namespace carina::model {
namespace {

using flatbuffers::Table;
template <typename T>
using List = flatbuffers::Vector<flatbuffers::Offset<T>>;

template <typename To>
const To* as(const void* table) {
    return static_cast<const To*>(table);
}

class Reader : FlatSource {
public:
    Reader(const Bytes& file, Format format) : FlatSource(file) { model_.format = format; }

    Model read() {
        const tflite::Model& root = *tflite::GetModel(file().data());
        checkCounts(root);
        noteUnknownFields(&root, "Model");
        model_.version = root.version();
        model_.description = text(root.description());
        model_.layout.buffers = each(root.buffers(), &Reader::buffer);
        model_.layout.operatorCodes = each(root.operator_codes(), &Reader::operatorCode);
        model_.subgraphs = each(root.subgraphs(), &Reader::subgraph, &where_.subgraph);
        model_.metadata = each(root.metadata(), &Reader::metadata);
        for (const int index : copy(root.metadata_buffer())) {
            model_.unnamedMetadata.push_back({{}, bufferData(static_cast<std::uint32_t>(index)), {index}});
        }
        model_.signatures = each(root.signature_defs(), &Reader::signature);
        if (!isCircle()) {
            model_.externalFiles = each(root.external_buffer_groups(), &Reader::externalFile);
            model_.externalBuffers = each(root.external_buffers(), &Reader::externalBuffer);
        }
        return std::move(model_);
    }

private:
    [[nodiscard]] bool isCircle() const { return model_.format == Format::Circle; }

    static void checkCounts(const tflite::Model& root) {
        requireAtMost(lengthOf(root.subgraphs()), kMaxSubgraphs, phrase("subgraphs"));
        std::int64_t operators = 0;
        std::int64_t tensors = 0;
        for (flatbuffers::uoffset_t i = 0; i < lengthOf(root.subgraphs()); ++i) {
            operators += lengthOf(root.subgraphs()->Get(i)->operators());
            tensors += lengthOf(root.subgraphs()->Get(i)->tensors());
        }
        requireAtMost(operators, kMaxOperators, phrase("operators"));
        requireAtMost(tensors, kMaxTensors, phrase("tensors"));
    }

    template <typename Source, typename Value>
    std::vector<Value> each(const List<Source>* list, Value (Reader::*readOne)(const Source&),
                            int* position = nullptr) {
        std::vector<Value> values;
        spend(lengthOf(list) * sizeof(Value) / 8);
        values.reserve(lengthOf(list));
        for (int i = 0; i < lengthOf(list); ++i) {
            if (position != nullptr) {
                *position = i;
            }
            values.push_back((this->*readOne)(*list->Get(i)));
        }
        if (position != nullptr) {
            *position = -1;
        }
        return values;
    }

    void noteUnknown(std::string_view table, int id, bool isUnionMember) {
        spend(sizeof(UnknownField));
        model_.unknownFields.push_back(
            {std::string(table), id, isUnionMember, where_.subgraph, where_.op, where_.tensor});
    }

    void noteFieldsFrom(const void* source, std::string_view name, int firstUnknownId) {
        const Table& table = *as<Table>(source);
        const int slotCount = (flatbuffers::ReadScalar<flatbuffers::voffset_t>(table.GetVTable()) / 2) - 2;
        spend(std::max(slotCount - firstUnknownId, 0));
        for (int id = firstUnknownId; id < slotCount; ++id) {
            if (table.CheckField(flatbuffers::FieldIndexToOffset(static_cast<flatbuffers::voffset_t>(id)))) {
                noteUnknown(name, id, /*isUnionMember=*/false);
            }
        }
    }

    void noteUnknownFields(const void* source, const char* name) {
        const auto [entry, isNew] = fieldCounts_.try_emplace(name, 0);
        if (isNew) {
            entry->second = schemaFieldCount(model_.format, name);
        }
        noteFieldsFrom(source, name, entry->second);
    }

    Buffer buffer(const tflite::Buffer& source) {
        noteUnknownFields(&source, "Buffer");
        const bool outside = source.offset() > 1;
        return {outside ? outsideData(source.offset(), source.size()) : shared(source.data()), outside};
    }

    // Buffer 0 means no data, even in a file with no buffers.
    [[nodiscard]] Bytes bufferData(std::uint32_t index) const {
        const std::vector<Buffer>& buffers = model_.layout.buffers;
        if (index >= buffers.size() && index != 0) {
            const Text user = where_.tensor >= 0 ? phrase("Tensor #{0}", where_.tensor) : phrase("A metadata entry");
            fail("dangling-index",
                 phrase("{0} refers to buffer {1}, which does not exist: the model has {2} buffers.", user, index,
                        buffers.size()),
                 {}, where_);
        }
        return index < buffers.size() ? buffers[index].data : Bytes();
    }

    // Old files fill only the byte, some new ones only the integer, and Circle's own codes are negative.
    OperatorCode operatorCode(const tflite::OperatorCode& source) {
        noteUnknownFields(&source, "OperatorCode");
        const int narrow = source.deprecated_builtin_code();
        const int wide = static_cast<int>(source.builtin_code());
        const int code = narrow < 0 ? narrow : (wide < 0 ? wide : std::max(narrow, wide));
        if (isTosa(static_cast<OpCode>(code))) {
            failDamaged(phrase("The model has the operator code {0}, which is far beyond all of TFLite's.", code));
        }
        return {static_cast<OpCode>(code), text(source.custom_code()), source.version()};
    }

    std::optional<QuantizationDetails> details(const tflite::QuantizationParameters& source) {
        using Kind = QuantizationDetails::Kind;
        const auto tag = static_cast<int>(source.details_type());
        const void* table = source.details();
        if (tag == 0 || table == nullptr) {
            return std::nullopt;
        }
        const std::optional<Kind> kind = detailsKindFromFile(model_.format, tag);
        if (!kind) {
            noteUnknown("QuantizationDetails", tag, /*isUnionMember=*/true);
            return std::nullopt;
        }
        QuantizationDetails result{.kind = *kind};
        if (kind == Kind::Custom) {
            noteUnknownFields(table, "CustomQuantization");
            result.custom = shared(as<tflite::CustomQuantization>(table)->custom());
        } else if (kind == Kind::Microscaling) {
            noteUnknownFields(table, "MXQuantization");
            result.axes = {as<circle::MXQuantization>(table)->axis()};
        } else {
            noteUnknownFields(table, kind == Kind::Blockwise ? "BlockwiseQuantization" : "MultiAxisQuantization");
            const auto& blocks = *as<tflite::MultiAxisQuantization>(table); // Blockwise is its first three fields.
            result.scalesTensor = blocks.scales();
            result.zeroPointsTensor = blocks.zero_points();
            result.blockSize = blocks.block_size();
            result.axes = copy(kind == Kind::MultiAxis ? blocks.quantized_dimensions() : nullptr);
        }
        return result;
    }

    Quantization quantization(const tflite::QuantizationParameters& source) {
        noteUnknownFields(&source, "QuantizationParameters");
        return {copy(source.scale()),
                copy(source.zero_point()),
                source.quantized_dimension(),
                copy(source.min()),
                copy(source.max()),
                details(source),
                true};
    }

    template <typename Source>
    std::vector<std::int32_t> sparseValues(const void* table, const char* name) {
        noteUnknownFields(table, name);
        const auto values = copy(as<Source>(table)->values());
        return {values.begin(), values.end()};
    }

    SparseIndices sparseIndices(tflite::SparseIndexVector tag, const void* table) {
        using Width = SparseIndices::Width;
        const Width width = table != nullptr ? static_cast<Width>(tag) : Width::None;
        switch (width) {
        case Width::None: return {};
        case Width::Int32: return {width, sparseValues<tflite::Int32Vector>(table, "Int32Vector")};
        case Width::UInt16: return {width, sparseValues<tflite::Uint16Vector>(table, "Uint16Vector")};
        case Width::UInt8: return {width, sparseValues<tflite::Uint8Vector>(table, "Uint8Vector")};
        }
        noteUnknown("SparseIndexVector", static_cast<int>(tag), /*isUnionMember=*/true);
        return {};
    }

    SparseDimension sparseDimension(const tflite::DimensionMetadata& source) {
        noteUnknownFields(&source, "DimensionMetadata");
        return {static_cast<SparseDimension::Layout>(source.format()), source.dense_size(),
                sparseIndices(source.array_segments_type(), source.array_segments()),
                sparseIndices(source.array_indices_type(), source.array_indices())};
    }

    Sparsity sparsity(const tflite::SparsityParameters& source) {
        noteUnknownFields(&source, "SparsityParameters");
        return {copy(source.traversal_order()), copy(source.block_map()),
                each(source.dim_metadata(), &Reader::sparseDimension)};
    }

    [[nodiscard]] TensorType type(tflite::TensorType number) const {
        return typeFromFile(model_.format, static_cast<std::int8_t>(number));
    }

    VariantSubType variant(const tflite::VariantSubType& source) {
        noteUnknownFields(&source, "VariantSubType");
        return {copy(source.shape()), type(source.type()), source.has_rank()};
    }

    Tensor tensor(const tflite::Tensor& source) {
        noteUnknownFields(&source, "Tensor");
        if (lengthOf(source.shape()) > kMaxRank) {
            requireAtMost(lengthOf(source.shape()), kMaxRank, phrase("dimensions in one tensor"));
        }
        return {
            .name = text(source.name()),
            .type = type(source.type()),
            .shape = copy(source.shape()),
            .quantization = source.quantization() != nullptr ? quantization(*source.quantization()) : Quantization(),
            .data = bufferData(source.buffer()),
            .isVariable = source.is_variable(),
            .shapeSignature = copy(source.shape_signature()),
            .hasRank = source.has_rank(),
            .sparsity = source.sparsity() != nullptr ? std::optional(sparsity(*source.sparsity())) : std::nullopt,
            .variants = each(source.variant_tensors(), &Reader::variant),
            .externalBuffer = isCircle() ? 0 : source.external_buffer(),
            .compression =
                isCircle() ? static_cast<std::int8_t>(as<circle::Tensor>(&source)->compression_type()) : std::int8_t{0},
            .buffer = {static_cast<int>(source.buffer())},
        };
    }

    Options options(int unionNumber, int tag, const void* source) {
        if (tag == 0) {
            return {};
        }
        if (source == nullptr) {
            return Options(leftOutOptionsTable(unionNumber, tag));
        }
        const OptionsTable* table = findOptionsTable(model_.format, unionNumber, tag);
        if (table == nullptr) {
            noteUnknown(unionNumber == 1 ? "BuiltinOptions" : "BuiltinOptions2", tag, /*isUnionMember=*/true);
            return {};
        }
        noteFieldsFrom(source, table->name, static_cast<int>(table->fields.size()));
        Options result(*table);
        for (std::size_t i = 0; i < table->fields.size(); ++i) {
            result.allValues()[i] = optionValue(*as<Table>(source), table->fields[i]);
        }
        return result;
    }

    Options options(const tflite::Operator& source) {
        const auto secondTag = static_cast<int>(source.builtin_options_2_type());
        Options first = options(1, static_cast<int>(source.builtin_options_type()), source.builtin_options());
        if (first.tableName().empty() && secondTag != 0) {
            return options(2, secondTag, source.builtin_options_2());
        }
        if (secondTag != 0) { // No operator that we know has both.
            noteUnknown("BuiltinOptions2", secondTag, /*isUnionMember=*/true);
        }
        return first;
    }

    Operator operation(const tflite::Operator& source) {
        noteUnknownFields(&source, "Operator");
        const std::vector<OperatorCode>& codes = model_.layout.operatorCodes;
        if (source.opcode_index() >= codes.size()) {
            fail("dangling-index",
                 phrase("Operator #{0} refers to operator code {1}, which does not exist: the model has {2}.",
                        where_.op, source.opcode_index(), codes.size()),
                 {}, where_);
        }
        const OperatorCode& code = codes[source.opcode_index()];
        spend(code.customCode.size());
        const bool outside = source.large_custom_options_offset() > 1;
        return {
            .code = code.code,
            .inputs = copy(source.inputs()),
            .outputs = copy(source.outputs()),
            .options = options(source),
            .version = code.version,
            .customCode = code.customCode,
            .customOptions = outside
                                 ? outsideData(source.large_custom_options_offset(), source.large_custom_options_size())
                                 : shared(source.custom_options()),
            .customOptionsFormat = static_cast<std::int8_t>(source.custom_options_format()),
            .customOptionsOutside = outside,
            .intermediates = copy(source.intermediates()),
            .mutatingVariableInputs = copy(source.mutating_variable_inputs()),
            .debugMetadataIndex = source.debug_metadata_index(),
            .codeSlot = {static_cast<int>(source.opcode_index())},
        };
    }

    Subgraph subgraph(const tflite::SubGraph& source) {
        noteUnknownFields(&source, "SubGraph");
        const auto& asCircle = *as<circle::SubGraph>(&source);
        return {
            .name = text(source.name()),
            .tensors = each(source.tensors(), &Reader::tensor, &where_.tensor),
            .operators = each(source.operators(), &Reader::operation, &where_.op),
            .inputs = copy(source.inputs()),
            .outputs = copy(source.outputs()),
            .debugMetadataIndex = isCircle() ? asCircle.debug_metadata_index() : source.debug_metadata_index(),
            .dataFormat = isCircle() ? static_cast<std::int8_t>(asCircle.deprecated_data_format()) : std::int8_t{0},
        };
    }

    Metadata metadata(const tflite::Metadata& source) {
        noteUnknownFields(&source, "Metadata");
        return {text(source.name()), bufferData(source.buffer()), {static_cast<int>(source.buffer())}};
    }

    SignatureTensor signatureTensor(const tflite::TensorMap& source) {
        noteUnknownFields(&source, "TensorMap");
        return {text(source.name()), static_cast<int>(source.tensor_index())};
    }

    Signature signature(const tflite::SignatureDef& source) {
        noteUnknownFields(&source, "SignatureDef");
        return {text(source.signature_key()), static_cast<int>(source.subgraph_index()),
                each(source.inputs(), &Reader::signatureTensor), each(source.outputs(), &Reader::signatureTensor),
                text(source.deprecated_tag())};
    }

    std::string externalFile(const tflite::ExternalBufferGroup& source) {
        noteUnknownFields(&source, "ExternalBufferGroup");
        return text(source.name());
    }

    ExternalBuffer externalBuffer(const tflite::ExternalBuffer& source) {
        noteUnknownFields(&source, "ExternalBuffer");
        return {source.id(), source.group(), source.offset(), source.length(), text(source.packing())};
    }

    Model model_;
    Location where_;
    std::map<const char*, int> fieldCounts_; // By the address of the table's name, which spares comparing text.
};

} // namespace

Model readFlatbuffer(const Bytes& file, Format format) {
    verifyFlatbuffer(file, format == Format::Circle ? circle::VerifyModelBuffer : tflite::VerifyModelBuffer);
    return Reader(file, format).read();
}

} // namespace carina::model
