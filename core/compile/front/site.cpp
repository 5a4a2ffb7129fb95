#include "compile/front/site.h"

#include "kernels/scaling.h"
#include "model/operator_table.h"
#include "model/values.h"

namespace carina::compile::front {
namespace {

using model::TensorType;

constexpr std::array<std::pair<Traits, TensorType>, 5> kDataTypes{{{kInt8, TensorType::Int8},
                                                                   {kUInt8, TensorType::UInt8},
                                                                   {kInt16, TensorType::Int16},
                                                                   {kInt32, TensorType::Int32},
                                                                   {kBool, TensorType::Bool}}};

bool allowsType(unsigned traits, TensorType type) {
    return std::any_of(kDataTypes.begin(), kDataTypes.end(),
                       [&](const auto& entry) { return entry.second == type && (traits & entry.first) != 0; });
}

void requireQuantization(const model::Tensor& tensor, bool allowsOffset) {
    const model::Quantization& quantization = tensor.quantization;
    if (quantization.empty() || quantization.details) {
        refuse(Rule::Quantization, phrase("missing"));
    }
    if (quantization.isPerChannel()) {
        refuse(Rule::Quantization, phrase("by channel"));
    }
    const bool isSymmetric = tensor.type == TensorType::Int16 && !allowsOffset;
    const IntegerRange range = isSymmetric ? IntegerRange{} : model::integerRange(tensor.type);
    if (quantization.zeroPointAt() < range.min || quantization.zeroPointAt() > range.max) {
        refuse(Rule::Quantization, phrase("one with the zero point {0}", quantization.zeroPointAt()));
    }
}

Array withZeroPoint(const Array& array, const model::Tensor& tensor) {
    return array.as(array.type, array.elementBytes() == 4 ? 0 : static_cast<int>(tensor.quantization.zeroPointAt()));
}

} // namespace

Text typesText(unsigned traits) {
    traits |= (traits & kTabled) != 0 ? kInt8 | kUInt8 : 0;
    std::string names;
    for (const auto& [trait, type] : kDataTypes) {
        if ((traits & trait) != 0) {
            names += (names.empty() ? "" : ", ") + model::typeName(type);
        }
    }
    return names;
}

Site::Site(Builder& target, Values& values, const model::Subgraph& graph, int opIndex, int sourceIndex, unsigned traits,
           bool mayRewrite)
    : builder(target), subgraph(graph), op(graph.op(opIndex)), source(sourceIndex), rewrites(mayRewrite),
      values_(values), traits_(target.hasLogic() ? traits : traits & ~kBool) {}

const model::Tensor& Site::inputTensor(size_t position) const {
    if (!has(position)) {
        refuse(Rule::ConstantOperand, phrase("\"{0}\", which is left out", model::inputName(op, position)));
    }
    return subgraph.tensor(op.inputs[position]);
}

const model::Tensor& Site::outputTensor(size_t position) const {
    return subgraph.tensor(op.outputs[position]);
}

const model::Tensor& Site::constantTensor(size_t position) const {
    const model::Tensor& tensor = inputTensor(position);
    if ((!model::hasNumericValues(tensor) && tensor.elementCount() > 0) || tensor.isVariable) {
        refuse(Rule::ConstantOperand,
               phrase("\"{0}\", which is computed while the model runs", model::inputName(op, position)));
    }
    return tensor;
}

std::vector<int64_t> Site::integers(size_t position) const {
    const model::Tensor& tensor = constantTensor(position);
    if (!model::isInteger(tensor.type)) {
        refuse(Rule::TensorType, model::typeName(tensor.type), typesText(kInt32));
    }
    return tensor.elementCount() == 0 ? std::vector<int64_t>() : model::integerValues(tensor);
}

int Site::axisIn(int64_t axis, int rank) {
    if (axis < -rank || axis >= rank) {
        refuse(Rule::Shapes, phrase("{0} dimensions", rank), phrase("one that has axis {0}", axis));
    }
    return static_cast<int>(axis < 0 ? axis + rank : axis);
}

IntegerRange Site::activation() const {
    const model::Activation activation = op.options.activation();
    const bool canClamp = outputTensor().type != TensorType::Int32 && op.code != model::OpCode::Concatenation;
    const auto range = kernels::activationRange(activation, outputTensor());
    if (!range || range->min > range->max || (activation != model::Activation::None && !canClamp)) {
        const auto fields = op.options.fields();
        const auto field = std::find_if(fields.begin(), fields.end(), [](const model::OptionField& each) {
            return each.name == "fused_activation_function";
        });
        refuse(Rule::FusedActivation, model::optionText(*field, op.options.integer(field->name)));
    }
    return *range;
}

void Site::requireData(const model::Tensor& tensor, bool isOutput) {
    const bool isIndex = op.code == model::OpCode::ArgMax || op.code == model::OpCode::ArgMin;
    const bool converts = isOutput && (traits_ & kConverts) != 0;
    const unsigned types = converts ? kInt8 | kUInt8 | kInt16 | kInt32 | (traits_ & kBool) : traits_;
    if ((traits_ & kTabled) != 0 && allowsType(kInt8 | kUInt8, tensor.type)) {
        refuse(Rule::Table, phrase("{0} on these operands", model::operatorName(op)));
    }
    if (!allowsType(types, tensor.type) && !(isOutput && isIndex && tensor.type == TensorType::Int64)) {
        refuse(Rule::TensorType, model::typeName(tensor.type), phrase("one of {0}", typesText(types)));
    }
    if (!converts && dataType_.value_or(tensor.type) != tensor.type) {
        refuse(Rule::MixedTypes, model::typeName(*dataType_) + ", " + model::typeName(tensor.type));
    }
    dataType_ = converts ? dataType_ : tensor.type;
    if (tensor.elementCount() == 0 || tensor.sizeBytes() > kMaxTensorBytes) {
        refuse(Rule::TensorSize, formatBytes(tensor.sizeBytes()));
    }
    if (tensor.isVariable) {
        refuse(Rule::StateTensor, phrase("a variable tensor"));
    }
    if ((traits_ & kScaled) != 0 && model::elementBytes(tensor.type) < 4) {
        requireQuantization(tensor, converts || op.code == model::OpCode::Quantize);
    }
}

Array Site::input(size_t position) {
    const model::Tensor& tensor = inputTensor(position);
    requireData(tensor, false);
    return withZeroPoint(values_.of(op.inputs[position]).array, tensor);
}

Array Site::input(size_t position, int rank) {
    Array array = input(position);
    if (array.rank() != rank || outputTensor().rank() != rank) {
        refuse(Rule::Shapes, sizesText(array.sizes()), phrase("{0} dimensions", rank));
    }
    return array;
}

Array Site::anyInput(size_t position) {
    dataType_.reset();
    return input(position);
}

Array Site::condition(size_t position) {
    if (const model::Tensor& tensor = inputTensor(position); tensor.type != TensorType::Bool || tensor.isVariable) {
        refuse(Rule::TensorType, model::typeName(tensor.type), typesText(kBool));
    }
    return values_.of(op.inputs[position]).array.raw();
}

Array Site::indices(size_t position) {
    const model::Tensor& tensor = inputTensor(position);
    if ((tensor.type != TensorType::Int32 && tensor.type != TensorType::Int64) || tensor.isVariable) {
        refuse(Rule::TensorType, model::typeName(tensor.type), phrase("INT32 or INT64 indices"));
    }
    const Array words = values_.of(op.inputs[position]).array.raw();
    return tensor.type == TensorType::Int64 ? words.at(-1, 0) : words;
}

const Padded* Site::unpadded(size_t position) const {
    return rewrites ? values_.of(op.inputs[position]).unpadded.get() : nullptr;
}

Array Site::state(size_t position) {
    const model::Tensor& tensor = inputTensor(position);
    if (!tensor.isVariable || tensor.isConstant() || values_.readerCount(op.inputs[position]) != 1) {
        refuse(Rule::StateTensor, phrase("\"{0}\", which is shared or no variable", model::inputName(op, position)));
    }
    requireQuantization(tensor, false);
    values_.giveHome(op.inputs[position]);
    return withZeroPoint(values_.of(op.inputs[position]).array, tensor);
}

Array Site::output() {
    requireData(outputTensor(), true);
    written_ = values_.placeFor(op.outputs[0]);
    return withZeroPoint(*written_, outputTensor());
}

void Site::outputIs(const Array& array, size_t position) {
    const model::Tensor& tensor = outputTensor(position);
    requireData(tensor, true);
    const int result = op.outputs[position];
    Array view = builder.withSizes(array.raw(), sizesOf(tensor));
    if (!view.hasAdjacentChannels() && values_.readerCount(result) > 1) {
        // Or every reader would gather the channels again.
        const Array gathered = values_.placeFor(result);
        builder.emit(Copy{gathered, view});
        view = gathered;
    }
    values_.set(result, {view});
}

void Site::outputRearranges(const Array& array) {
    outputIs(array);
    written_ = values_.of(op.outputs[0]).array;
    if (builder.stepsWriting(kNone).empty()) {
        adoptWriters(0);
    } else {
        sealOutput();
    }
}

void Site::adoptWriters(size_t position) {
    const int tensor = op.inputs[position];
    if (values_.readerCount(tensor) == 1 && !values_.of(tensor).writers.empty()) {
        adopted_.push_back(tensor);
    } else {
        sealOutput();
    }
}

void Site::finish() {
    if (!written_) {
        return;
    }
    Value value{*written_, {}, unpadded_};
    if (!isSealed_) {
        for (const int tensor : adopted_) {
            std::vector<int> writers = std::move(values_.of(tensor).writers);
            if (writers.size() > value.writers.size()) {
                std::swap(writers, value.writers);
            }
            value.writers.insert(value.writers.end(), writers.begin(), writers.end());
        }
        std::ranges::copy(builder.stepsWriting(written_->buffer), std::back_inserter(value.writers));
    }
    values_.set(op.outputs[0], std::move(value));
}

} // namespace carina::compile::front
