#include "analysis/consistency_checks.h"

#include "model/operator_table.h"
#include "model/values.h"

#include <algorithm>
#include <cmath>

namespace carina::analysis {
namespace {

using namespace model;

// What depends on a tensor's scale.
enum class ScaleUse : std::uint8_t {
    None,
    Factor,  // A scale of 0 gives zeros. Converters write it for a dead channel and for a first state.
    Divisor, // An operator or the application quantizes values to it.
};

std::vector<ScaleUse> scaleUses(const Subgraph& graph) {
    std::vector<ScaleUse> uses(graph.tensors.size());
    const auto note = [&](const std::vector<int>& tensors, ScaleUse use) {
        for (const int tensor : tensors) {
            if (tensor != kAbsent) {
                uses[tensor] = std::max(uses[tensor], graph.tensor(tensor).isVariable ? ScaleUse::Divisor : use);
            }
        }
    };
    note(graph.inputs, ScaleUse::Divisor);
    note(graph.outputs, ScaleUse::Divisor);
    for (const Operator& op : graph.operators) {
        const Category category = operatorInfo(op.code).category;
        const bool copies = category == Category::Shape || op.code == OpCode::Fill || op.code == OpCode::ZerosLike ||
                            (category == Category::Transform && op.code != OpCode::Concatenation);
        note(op.inputs, ScaleUse::Factor);
        note(op.intermediates, ScaleUse::Divisor);
        note(op.outputs, copies ? ScaleUse::Factor : ScaleUse::Divisor);
    }
    return uses;
}

class TensorCheck {
public:
    TensorCheck(const Model& model, Location where, ScaleUse use, Findings& findings)
        : model_(model), graph_(model.subgraph(where.subgraph)), tensor_(graph_.tensor(where.tensor)), where_(where),
          use_(use), findings_(findings) {}

    void run() {
        if (!isKnown(tensor_.type)) {
            error("unknown-type", phrase("Tensor {0} has the element type {1}.", label(), typeName(tensor_.type)),
                  phrase("Use a newer Carina, or export the model with an older converter."));
        } else if (checkShape()) {
            checkData();
            checkQuantization();
        }
    }

private:
    [[nodiscard]] std::string label() const { return tensorLabel(graph_, where_.tensor); }

    void error(const char* code, Text message, Text remedy = {}) {
        findings_.add(Severity::Error, code, where_, std::move(message), std::move(remedy));
    }

    bool checkShape() {
        if (std::ranges::any_of(tensor_.shape, [](int length) { return length < 0; })) {
            error("bad-shape", phrase("Tensor {0} has a negative dimension: {1}.", label(), shapeText(tensor_.shape)));
            return false;
        }
        if (!storageBytes(TensorType::Int8, countElements(tensor_.shape).value_or(-1))) {
            error("bad-shape", phrase("Tensor {0} is too large: the size of shape {1} overflows.", label(),
                                      shapeText(tensor_.shape)));
            return false;
        }
        return true;
    }

    [[nodiscard]] bool isCompressed() const {
        const bool isShort = std::ssize(tensor_.data) < tensor_.sizeBytes() && !tensor_.sparsity;
        return tensor_.compression != 0 || (isShort && model_.findMetadata("COMPRESSION_METADATA") != nullptr);
    }

    void checkData() {
        if (!tensor_.isConstant()) {
            return;
        }
        if (tensor_.isVariable) {
            error("variable-with-data", phrase("Tensor {0} is a variable, yet it has constant data.", label()));
        } else if (tensor_.data.empty() && model_.format == Format::ExecuTorch) {
            findings_.add(Severity::Note, "external-data", where_,
                          phrase("The data of tensor {0} is in a .ptd file, which Carina does not read.", label()));
        } else if (tensor_.data.empty()) {
            error("missing-data", phrase("The data of tensor {0} is in another file, which cannot be read.", label()),
                  phrase("Put the whole file in the model's folder. Files outside it are never read."));
        } else if (isCompressed()) {
            error("compressed-data",
                  phrase("Tensor {0} is compressed, so its values cannot be shown or compiled.", label()),
                  phrase("Open the model as it was before compression. The NPU compresses weights in its own way."));
        } else if (tensor_.sparsity) {
            if (const Text fault = sparsityFault(tensor_); !fault.empty()) {
                error("bad-sparsity", phrase("Sparse tensor {0} is damaged: {1}.", label(), fault));
            }
        } else if (std::ssize(tensor_.data) != tensor_.sizeBytes()) {
            error("buffer-size",
                  phrase("The buffer of tensor {0} has {1} bytes, but {2} of {3} needs {4}.", label(),
                         tensor_.data.size(), shapeText(tensor_.shape), typeName(tensor_.type), tensor_.sizeBytes()));
        }
    }

    void checkQuantization() {
        const Quantization& quantization = tensor_.quantization;
        if (quantization.details) {
            checkBlocks(*quantization.details);
        } else if (tensor_.isQuantized() && isInteger(tensor_.type) && tensor_.elementCount() > 0 &&
                   use_ != ScaleUse::None) {
            checkScales(quantization);
            checkZeroPoints(quantization);
            checkChannels(quantization);
        }
    }

    void checkScales(const Quantization& quantization) {
        // No kernel reads the scale of a bias or an index.
        const bool zeroIsHarmless = elementBits(tensor_.type) >= 32 || use_ == ScaleUse::Factor;
        const auto bad = std::ranges::find_if(quantization.scale, [&](float scale) {
            return !std::isfinite(scale) || scale < 0 || (scale == 0 && !zeroIsHarmless);
        });
        if (bad != quantization.scale.end()) {
            error("bad-scale",
                  phrase("Tensor {0} has the scale {1}; a scale must be positive and finite.", label(), *bad),
                  std::isinf(*bad) && tensor_.isConstant()
                      ? phrase("The converter loses the weights of a 16-bit layer whose input is always zero, such as "
                               "a GRU's first step. Quantize to INT8, or make the first state an input.")
                      : phrase("Quantize the model again, with representative data that holds no NaN."));
        }
    }

    void checkZeroPoints(const Quantization& quantization) {
        const std::vector<std::int64_t>& zeroPoints = quantization.zeroPoint;
        if (zeroPoints.size() != quantization.scale.size() && zeroPoints.size() != 1) {
            error("bad-zero-point", phrase("Tensor {0} has {1} scales but {2} zero points.", label(),
                                           quantization.scale.size(), zeroPoints.size()));
        }
        const IntegerRange range = integerRange(tensor_.type);
        const auto bad = std::ranges::find_if(zeroPoints, [&](auto z) { return z < range.min || z > range.max; });
        if (bad != zeroPoints.end()) {
            error("bad-zero-point", phrase("Tensor {0} has the zero point {1}, outside the range of {2}.", label(),
                                           *bad, typeName(tensor_.type)));
        }
    }

    void checkChannels(const Quantization& quantization) {
        if (!quantization.isPerChannel()) {
            return;
        }
        const bool inRange = quantization.axis >= 0 && quantization.axis < tensor_.rank();
        if (!inRange) {
            // A vector can mean only one dimension, and TFLite Micro's own examples get its number wrong.
            const bool isVector = tensor_.rank() == 1;
            findings_.add(isVector ? Severity::Note : Severity::Error, "quantized-dimension", where_,
                          phrase("Tensor {0} is quantized along dimension {1}, but its rank is {2}.", label(),
                                 quantization.axis, tensor_.rank()),
                          isVector ? phrase("TFLite Micro accepts this; TensorFlow's interpreter does not.") : Text());
        }
        const int channels = tensor_.dimension(inRange ? quantization.axis : 0);
        if ((inRange || tensor_.rank() == 1) && std::ssize(quantization.scale) != channels) {
            error("scale-count",
                  phrase("Tensor {0} has {1} scales for {2} channels.", label(), quantization.scale.size(), channels));
        }
    }

    void checkBlocks(const QuantizationDetails& details) {
        if (details.kind != QuantizationDetails::Kind::Blockwise) {
            return;
        }
        const std::int64_t scales =
            details.scalesTensor != kAbsent ? graph_.tensor(details.scalesTensor).elementCount() : 0;
        if (details.blockSize <= 0 || scales < tensor_.elementCount() / details.blockSize) {
            error("scale-count", phrase("Tensor {0} has {1} scales for {2} values in blocks of {3}.", label(), scales,
                                        tensor_.elementCount(), details.blockSize));
        }
    }

    const Model& model_;
    const Subgraph& graph_;
    const Tensor& tensor_;
    Location where_;
    ScaleUse use_;
    Findings& findings_;
};

} // namespace

void checkTensors(const Model& model, int subgraph, Findings& findings) {
    const std::vector<ScaleUse> uses = scaleUses(model.subgraph(subgraph));
    for (int tensor = 0; tensor < model.subgraph(subgraph).tensorCount(); ++tensor) {
        TensorCheck(model, {subgraph, -1, tensor}, uses[tensor], findings).run();
    }
}

} // namespace carina::analysis
