#pragma once

// A model of any format as plain values. Everything refers by index. The reader refuses a file in which an index
// leads nowhere, so indices are safe to follow. All else may be wrong (shapes, types, data sizes, operand counts)
// until analysis::checkConsistency has found no error.

#include "base/bytes.h"
#include "model/op_code.h"
#include "model/options.h"
#include "model/tensor_type.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace carina::model {

// An optional operand that is left out.
inline constexpr int kAbsent = -1;

using Shape = std::vector<std::int32_t>;

// Where an item stood in its file's lists. The writer keeps the place if it still fits. It is no part of a value.
struct FileSlot {
    int index = -1;

    bool operator==(const FileSlot& /*other*/) const { return true; }
};

// Quantization that scale and zero point cannot describe.
struct QuantizationDetails {
    enum class Kind : std::uint8_t { Custom, Blockwise, MultiAxis, Microscaling };

    Kind kind = Kind::Custom;
    Bytes custom;
    int scalesTensor = kAbsent;
    int zeroPointsTensor = kAbsent;
    int blockSize = 0;
    std::vector<std::int32_t> axes; // Of MultiAxis; Microscaling has exactly one.

    bool operator==(const QuantizationDetails&) const = default;
};

// real = scale * (stored - zeroPoint), with one entry for the tensor or one for each index of dimension `axis`.
struct Quantization {
    std::vector<float> scale;
    std::vector<std::int64_t> zeroPoint;
    int axis = 0;
    std::vector<float> min;
    std::vector<float> max;
    std::optional<QuantizationDetails> details;
    bool inFile = false; // The file has the table, though it may be empty.

    static Quantization perTensor(float scale, std::int64_t zeroPoint = 0);
    static Quantization perChannel(std::vector<float> scales, int axis);

    [[nodiscard]] bool empty() const { return scale.empty(); }
    [[nodiscard]] bool isPerChannel() const { return scale.size() > 1; }
    // These serve per-tensor quantization for any channel, and give 1 and 0 when there is none.
    [[nodiscard]] float scaleAt(std::size_t channel = 0) const {
        return scale.empty() ? 1.0F : scale[channel < scale.size() ? channel : 0];
    }
    [[nodiscard]] std::int64_t zeroPointAt(std::size_t channel = 0) const {
        return zeroPoint.empty() ? 0 : zeroPoint[channel < zeroPoint.size() ? channel : 0];
    }

    // Compares what the numbers mean, so not `min`, `max` or `inFile`.
    bool operator==(const Quantization& other) const {
        return scale == other.scale && zeroPoint == other.zeroPoint && details == other.details &&
               (!isPerChannel() || axis == other.axis);
    }
};

struct SparseIndices {
    enum class Width : std::uint8_t { None, Int32, UInt16, UInt8 };

    Width width = Width::None;
    std::vector<std::int32_t> values;

    bool operator==(const SparseIndices&) const = default;
};

struct SparseDimension {
    enum class Layout : std::int8_t { Dense, Csr };

    Layout layout = Layout::Dense;
    int denseSize = 0;
    SparseIndices segments;
    SparseIndices indices;

    bool operator==(const SparseDimension&) const = default;
};

struct Sparsity {
    std::vector<std::int32_t> traversalOrder;
    std::vector<std::int32_t> blockMap;
    std::vector<SparseDimension> dimensions;

    bool operator==(const Sparsity&) const = default;
};

struct VariantSubType {
    Shape shape;
    TensorType type = TensorType::Float32;
    bool hasRank = false;

    bool operator==(const VariantSubType&) const = default;
};

struct Tensor {
    std::string name; // Any bytes: it may be empty, repeated, or not UTF-8.
    TensorType type = TensorType::Float32;
    Shape shape; // 1 where a dimension is unknown.
    Quantization quantization;
    Bytes data; // Empty unless the tensor is constant. Tensors that share one view share one buffer in the file.
    bool isVariable = false;
    Shape shapeSignature; // -1 where a dimension is unknown; often empty.
    bool hasRank = false;
    std::optional<Sparsity> sparsity;
    std::vector<VariantSubType> variants;
    std::uint32_t externalBuffer = 0; // The id of an ExternalBuffer, from which the reader fills `data`; or 0.
    std::int8_t compression = 0;      // Circle only: 1 is Huffman.
    // For ExecuTorch: its place in the NPU's scratch, which the planned memory is taken to follow.
    std::optional<std::int64_t> plannedOffset;
    FileSlot buffer;

    [[nodiscard]] bool isConstant() const { return !data.empty() || externalBuffer != 0; }
    [[nodiscard]] bool isQuantized() const { return !quantization.empty(); }
    [[nodiscard]] int rank() const { return static_cast<int>(shape.size()); }
    // A negative axis counts from the end. 1 when there is no such dimension.
    [[nodiscard]] int dimension(int axis) const;
    // 0 for a shape that is negative or overflows.
    [[nodiscard]] std::int64_t elementCount() const { return countElements(shape).value_or(0); }
    // Dense, by shape and type. The size of `data` for a type with no fixed size.
    [[nodiscard]] std::int64_t sizeBytes() const;
    // Whether a dimension is unknown. Most files leave the batch open; after analysis::inferShapes it is known.
    [[nodiscard]] bool hasDynamicShape() const;

    bool operator==(const Tensor&) const = default;
};

// The custom operator that holds a compiled part of a model.
constexpr std::string_view kNpuOperatorName = "ethos-u";

struct Operator {
    OpCode code = OpCode::Add;
    std::vector<int> inputs; // May hold kAbsent, also in the middle.
    std::vector<int> outputs;
    Options options;
    int version = 1;
    std::string customCode;
    Bytes customOptions;
    std::int8_t customOptionsFormat = 0;
    bool customOptionsOutside = false; // Stored past the flatbuffer.
    std::vector<int> intermediates;
    std::vector<std::uint8_t> mutatingVariableInputs;
    int debugMetadataIndex = -1;
    // Of an Ethos-U delegate: where in its scratch ExecuTorch copies each real input, and finds each output.
    std::vector<std::int64_t> scratchOffsets;
    FileSlot codeSlot;

    // kAbsent also past the end of the list.
    [[nodiscard]] int input(std::size_t position) const {
        return position < inputs.size() ? inputs[position] : kAbsent;
    }
    [[nodiscard]] bool isCustom(std::string_view name) const { return code == OpCode::Custom && customCode == name; }
    [[nodiscard]] bool callsNpu() const { return isCustom(kNpuOperatorName); }

    bool operator==(const Operator&) const = default;
};

struct Subgraph {
    std::string name;
    std::vector<Tensor> tensors;
    std::vector<Operator> operators;
    std::vector<int> inputs;
    std::vector<int> outputs;
    int debugMetadataIndex = -1;
    std::int8_t dataFormat = 0; // Old Circle only: 1 is channels first.

    [[nodiscard]] const Tensor& tensor(int index) const { return tensors[static_cast<std::size_t>(index)]; }
    [[nodiscard]] Tensor& tensor(int index) { return tensors[static_cast<std::size_t>(index)]; }
    [[nodiscard]] const Operator& op(int index) const { return operators[static_cast<std::size_t>(index)]; }
    [[nodiscard]] Operator& op(int index) { return operators[static_cast<std::size_t>(index)]; }
    [[nodiscard]] int tensorCount() const { return static_cast<int>(tensors.size()); }
    [[nodiscard]] int operatorCount() const { return static_cast<int>(operators.size()); }
    // Null when the operand is absent.
    [[nodiscard]] const Tensor* input(const Operator& op, std::size_t position) const;
    [[nodiscard]] const Tensor* output(const Operator& op, std::size_t position = 0) const;
    // Returns the new tensor's index.
    int addTensor(Tensor tensor);
    // A subgraph that checks a delegate's accuracy, and is no part of inference.
    [[nodiscard]] bool isValidation() const { return name.starts_with("VALIDATION:"); }

    bool operator==(const Subgraph&) const = default;
};

// The entry in which Carina records the target of a file that it has compiled.
inline constexpr std::string_view kSettingsName = "carina_settings";

struct Metadata {
    std::string name;
    Bytes data;
    FileSlot buffer;

    bool operator==(const Metadata&) const = default;
};

struct SignatureTensor {
    std::string name;
    int tensor = 0;

    bool operator==(const SignatureTensor&) const = default;
};

struct Signature {
    std::string key;
    int subgraph = 0;
    std::vector<SignatureTensor> inputs;
    std::vector<SignatureTensor> outputs;
    std::string deprecatedTag;

    bool operator==(const Signature&) const = default;
};

// Constant data in a file beside the model.
struct ExternalBuffer {
    std::uint32_t id = 0;
    std::uint32_t group = 0; // Into Model::externalFiles.
    std::uint64_t offset = 0;
    std::uint64_t length = 0;
    std::string packing;

    bool operator==(const ExternalBuffer&) const = default;
};

// A field or union member from a newer schema. Its type is unknown, so it can be shown but not copied.
struct UnknownField {
    std::string table; // Such as "Conv2DOptions", or the union's name.
    int id = 0;        // The field's id, or the union's tag.
    bool isUnionMember = false;
    int subgraph = -1;
    int op = -1;
    int tensor = -1;

    bool operator==(const UnknownField&) const = default;
};

struct OperatorCode {
    OpCode code = OpCode::Add;
    std::string customCode;
    int version = 1;

    bool operator==(const OperatorCode&) const = default;
};

struct Buffer {
    Bytes data;
    bool outside = false; // Stored past the flatbuffer.
};

// The file's own lists, unused entries included, so that a model is written back as it was read. The writer adds
// whatever they lack, and dropUnused clears them.
struct FileLayout {
    std::vector<OperatorCode> operatorCodes;
    std::vector<Buffer> buffers;

    bool operator==(const FileLayout& /*other*/) const { return true; }
};

struct Model {
    Format format = Format::Tflite;
    std::uint32_t version = 3; // The format's own. TOSA 1.2 is 102.
    std::string description;
    std::vector<Subgraph> subgraphs; // The reader gives at least one; the first is the main one.
    std::vector<Metadata> metadata;
    std::vector<Metadata> unnamedMetadata; // The deprecated metadata_buffer list.
    std::vector<Signature> signatures;
    std::vector<std::string> externalFiles;
    std::vector<ExternalBuffer> externalBuffers;
    Bytes archive; // The zip appended to the file, with its offsets counted from its own start. See archive.h.
    std::vector<UnknownField> unknownFields;
    FileLayout layout;

    [[nodiscard]] const Subgraph& subgraph(int index) const { return subgraphs[static_cast<std::size_t>(index)]; }
    [[nodiscard]] Subgraph& subgraph(int index) { return subgraphs[static_cast<std::size_t>(index)]; }
    [[nodiscard]] int subgraphCount() const { return static_cast<int>(subgraphs.size()); }
    // Null when there is no such entry.
    [[nodiscard]] const Metadata* findMetadata(std::string_view name) const;
    // Replaces the entry, or adds it.
    void setMetadata(std::string_view name, Bytes data);

    bool operator==(const Model&) const = default;
};

// Who writes and who reads each tensor of a subgraph.
struct Connections {
    std::vector<int> producer;               // By tensor: the first operator that writes it, or kAbsent.
    std::vector<std::vector<int>> consumers; // By tensor: the operators that read it, in order, each once.
};
Connections connections(const Subgraph& subgraph);

struct SubgraphCall {
    std::string_view field; // The option that names it, such as "body_subgraph_index".
    int subgraph = 0;
};
// The subgraphs that an operator runs: IF, WHILE, CALL_ONCE, composites and the StableHLO regions.
std::vector<SubgraphCall> calledSubgraphs(const Operator& op);

// "1x96x96x3", or "scalar". With a tensor, "?" stands for an unknown dimension.
std::string shapeText(const Shape& shape);
std::string shapeText(const Tensor& tensor);

// Shapes that differ only in axes of length 1 hold the same elements in the same order.
Shape withoutOnes(Shape shape);

// One line an operator, for tests and debugging.
std::string dump(const Model& model);

} // namespace carina::model
