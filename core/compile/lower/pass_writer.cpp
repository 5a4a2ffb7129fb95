#include "compile/lower/pass_writer.h"

#include "compile/ir/geometry.h"
#include "compile/lower/plain_strides.h"

#include <cmath>
#include <limits>

namespace carina::compile::lowering {
namespace {

void appendLittleEndian(std::vector<uint8_t>& bytes, int64_t value, int sizeBytes) {
    for (int i = 0; i < sizeBytes; ++i) {
        bytes.push_back(static_cast<uint8_t>(value >> (8 * i)));
    }
}

bool hasOneScale(OpKind kind) {
    switch (kind) {
    case OpKind::AveragePool:
    case OpKind::ReduceSum:
    case OpKind::MinPool:
    case OpKind::ArgMax:
    case OpKind::Mul:
    case OpKind::Add:
    case OpKind::Sub:
    case OpKind::LeakyRelu:
    case OpKind::Resize:
    case OpKind::MatrixProduct:
    case OpKind::Abs: return true;
    default: return false;
    }
}

npu::Activation activationOf(const Formula& formula, ElementType outputType) {
    npu::Activation activation;
    activation.function = formula.table == kNone || formula.curve != npu::Activation::Function::None
                              ? formula.curve
                              : npu::Activation::Function::Table;
    ElementType clamped = outputType;
    if (bytesOf(outputType) >= 4) {
        // The clamp acts only on the index of a table.
        clamped = ElementType::Int8;
        activation.clampType = formula.table == kNone ? activation.clampType : npu::Activation::ClampType::Int8;
    }
    const IntegerRange range = formula.clamp.value_or(IntegerRange{lowestOf(clamped), highestOf(clamped)});
    activation.min = static_cast<int>(range.min);
    activation.max = static_cast<int>(range.max);
    return activation;
}

} // namespace

void PassWriter::begin(int subgraph, int source, Fallback fallback) {
    subgraph_ = subgraph;
    passLimit_ = fallback == Fallback::Cpu ? kMaxPassesPerOperator : std::numeric_limits<int>::max();
    sources_.assign(1, source);
    firstStep_ = stepCount();
}

std::vector<int> PassWriter::stepsWriting(int buffer) const {
    std::vector<int> steps;
    for (int step = firstStep_; step < stepCount(); ++step) {
        if (buffer == kNone || std::get<Pass>(lowered_.steps[static_cast<size_t>(step)].work).ofm.buffer == buffer) {
            steps.push_back(step);
        }
    }
    return steps;
}

int PassWriter::addBuffer(Buffer buffer) {
    lowered_.buffers.push_back(std::move(buffer));
    rowBytes_.push_back(0);
    return countOf(lowered_.buffers) - 1;
}

void PassWriter::suggestRows(int index, int64_t sizeBytes) {
    int64_t& known = rowBytes_[static_cast<size_t>(index)];
    if (known == 0 && sizeBytes > 0 && buffer(index).constant.empty()) {
        known = sizeBytes;
    }
}

Array PassWriter::temporary(const Sizes& sizes, ElementType type) {
    const int64_t sizeBytes = productOf(sizes) * bytesOf(type);
    if (sizeBytes > kMaxTensorBytes) {
        refuse(Rule::TensorSize, formatBytes(sizeBytes));
    }
    const int index = addBuffer(
        {.sizeBytes = sizeBytes, .origin = {.subgraph = subgraph_, .op = sources_[0]}, .type = type, .shape = sizes});
    return Array::dense(index, sizes, type);
}

Array PassWriter::constant(const std::vector<int64_t>& values, ElementType type) {
    std::vector<uint8_t> bytes;
    for (const int64_t value : values) {
        appendLittleEndian(bytes, value, bytesOf(type));
    }
    const auto [entry, isNew] = constants_.try_emplace(bytes, kNone);
    if (isNew) {
        const int64_t sizeBytes = countOf(bytes);
        entry->second = addBuffer({.sizeBytes = sizeBytes,
                                   .constant = Bytes(std::move(bytes)),
                                   .origin = {.subgraph = subgraph_, .op = sources_[0]}});
    }
    return Array::dense(entry->second, {countOf(values)}, type);
}

std::optional<int> PassWriter::scalarValue(const Array& array) const {
    const Bytes& bytes = lowered_.buffers[static_cast<size_t>(array.buffer)].constant;
    if (bytes.empty() || array.storedCount() != 1) {
        return std::nullopt;
    }
    const auto index = static_cast<size_t>(array.offset / array.elementBytes());
    switch (array.type) {
    case ElementType::UInt8: return bytes[index];
    case ElementType::Int8: return bytes.element<int8_t>(index);
    case ElementType::Int16: return bytes.element<int16_t>(index);
    default: return bytes.element<int32_t>(index);
    }
}

int PassWriter::addTable(std::vector<uint8_t> bytes) {
    const auto [entry, isNew] = tables_.try_emplace(bytes, countOf(lowered_.tables));
    if (isNew) {
        lowered_.tables.push_back(std::move(bytes));
    }
    return entry->second;
}

int PassWriter::addTable(const std::array<int32_t, 256>& words) {
    std::vector<uint8_t> bytes;
    for (const int32_t word : words) {
        appendLittleEndian(bytes, word, 4);
    }
    return addTable(std::move(bytes));
}

int PassWriter::addTable(Knots knots, bool interpolates) {
    std::vector<uint8_t> bytes;
    for (size_t i = 0; i + 1 < knots.size(); ++i) {
        const int slope = interpolates ? knots[i + 1] - knots[i] : 0;
        if (slope != static_cast<int16_t>(slope)) {
            refuse(Rule::TableSlope, std::abs(slope));
        }
        appendLittleEndian(bytes, knots[i], 2);
        appendLittleEndian(bytes, slope, 2);
    }
    return addTable(std::move(bytes));
}

int PassWriter::addParameters(Parameters parameters) {
    lowered_.parameters.push_back(std::move(parameters));
    return countOf(lowered_.parameters) - 1;
}

int PassWriter::addParameters(std::vector<int16_t> weights, const npu::Kernel& kernel,
                              std::vector<ScaleRecord> records) {
    const int inputs = countOf(weights) / (countOf(records) * kernel.height * kernel.width);
    const auto owner = std::make_shared<const std::vector<int16_t>>(std::move(weights));
    return addParameters({npu::denseWeights(*owner, kernel, inputs), std::move(records), owner});
}

int PassWriter::sharedParameters(const ParametersKey& key, const std::function<int()>& add) {
    const auto known = sharedParameters_.find(key);
    return known != sharedParameters_.end() ? known->second : sharedParameters_[key] = add();
}

Pass PassWriter::prepare(const Formula& formula, const Array& output, const Array& input) const {
    Pass pass;
    pass.table = formula.table;
    pass.parameters = formula.parameters;
    npu::Arithmetic& arithmetic = pass.arithmetic;
    arithmetic.kind = formula.kind;
    arithmetic.ifm = {input.type, input.zeroPoint};
    arithmetic.ofm = {output.type, output.zeroPoint};
    arithmetic.operandScaling = formula.operands;
    arithmetic.rounding = formula.rounding;
    arithmetic.activation = activationOf(formula, output.type);
    if (hasOneScale(formula.kind)) {
        arithmetic.ofmScale = formula.scale;
    }
    // An average with 40 bits gives wrong results on the hardware, and the largest window fits in 32.
    const bool sums = npu::hasWeights(formula.kind) || formula.kind == OpKind::ReduceSum;
    if (output.elementBytes() == 8 ||
        (input.elementBytes() == 2 &&
         (abilities().choosesAccumulator ? sums && !formula.hasSmallSums
                                         : npu::hasWeights(formula.kind) || formula.kind == OpKind::MatrixProduct))) {
        arithmetic.accumulator = abilities().wideAccumulator;
    }
    return pass;
}

void PassWriter::add(Pass pass) {
    if (!abilities().takesAnyStride && addWithPlainStrides(*this, pass)) {
        return;
    }
    requireRecordsFit(pass);
    if (stepCount() - firstStep_ >= passLimit_) {
        refuse(Rule::PassCount, phrase("over {0}", passLimit_));
    }
    const auto admit = [this](View& view, ElementType type) {
        requireInside(view, type);
        // A stride that no step is taken with still tells the scheduler about the layout.
        if (view.shape.width == 1 && view.strideX <= 0) {
            view.strideX = int64_t{view.shape.depth} * bytesOf(type);
        }
        if (view.shape.height == 1 && view.strideY <= 0) {
            const int64_t known = rowBytes(view.buffer);
            view.strideY = known > 0 ? known : view.shape.width * std::abs(view.strideX);
        }
        suggestRows(view.buffer, view.strideC == 0 ? view.strideY : 0);
    };
    admit(pass.ifm, pass.arithmetic.ifm.type);
    if (pass.arithmetic.readsIfm2()) {
        admit(pass.ifm2, pass.arithmetic.ifm2.type);
    }
    admit(pass.ofm, pass.arithmetic.ofm.type);
    if (const std::optional<Text> setting = npu::isTransfer(pass.arithmetic.kind)
                                                ? std::nullopt
                                                : family().settingWithoutPrecedent(wholeOperation(pass))) {
        refuse(Rule::Precedent, *setting);
    }
    pass.sources = sources_;
    lowered_.steps.push_back({subgraph_, std::move(pass)});
}

void PassWriter::requireRecordsFit(const Pass& pass) const {
    if (pass.parameters == kNone) {
        return;
    }
    const bool isWide = pass.arithmetic.accumulator != npu::Accumulator::Int32;
    const int64_t biasLimit = int64_t{1} << ((isWide ? limits().biasBits : limits().narrowBiasBits) - 1);
    for (const ScaleRecord& record : parameters(pass.parameters).records) {
        if (record.bias < -biasLimit || record.bias >= biasLimit) {
            refuse(Rule::BiasRange, phrase("the value {0}", record.bias));
        }
        if (int64_t{record.scale.multiplier} >> (isWide ? limits().wideMultiplierBits : limits().multiplierBits) != 0) {
            refuse(Rule::Precedent,
                   phrase("{0} of 16-bit input with a multiplier of 32 bits", nameOf(pass.arithmetic.kind)));
        }
    }
}

// The NPU checks no bounds, so shapes that contradict each other must not get through.
void PassWriter::requireInside(const View& view, ElementType type) const {
    const ByteSpan span = spanOf(view, bytesOf(type), {0, view.shape.height});
    if (span.begin < 0 || span.end > lowered_.buffers[static_cast<size_t>(view.buffer)].sizeBytes) {
        refuse(Rule::Shapes, sizesText({view.shape.height, view.shape.width, view.shape.depth}));
    }
}

} // namespace carina::compile::lowering
