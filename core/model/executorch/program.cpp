#include "model/executorch/program.h"
#include "base/arithmetic.h"
#include "executorch_generated.h"
#include "model/executorch/delegate_blob.h"
#include "model/flat_source.h"

#include <flatbuffers/flexbuffers.h>
#include <fmt/format.h>
#include <map>
#include <set>

namespace carina::model {
namespace {

namespace et = executorch;

constexpr std::int64_t kAlignmentBytes = 16;

TensorType typeOf(int number) {
    using enum TensorType;
    static const std::map<int, TensorType> kTypes{
        {0, UInt8},       {1, Int8},          {2, Int16},   {3, Int32},   {4, Int64},  {5, Float16},   {6, Float32},
        {7, Float64},     {11, Bool},         {12, Int8},   {13, UInt8},  {14, Int32}, {15, BFloat16}, {22, UInt16},
        {23, Float8E5M2}, {24, Float8E4M3Fn}, {27, UInt16}, {28, UInt32}, {29, UInt64}};
    return kTypes.contains(number) ? kTypes.at(number) : static_cast<TensorType>(kUnknownTypeBase + number);
}

template <typename T>
const T& itemAt(const flatbuffers::Vector<flatbuffers::Offset<T>>* list, std::int64_t index, const Text& what) {
    if (index < 0 || index >= lengthOf(list)) {
        fail("dangling-index",
             phrase("The program refers to number {0} of its {1}, but has only {2}.", index, what, lengthOf(list)),
             phrase("Export or download the model again."));
    }
    return *list->Get(static_cast<flatbuffers::uoffset_t>(index));
}

// Where the data of a program lies: in its flatbuffer, or in segments after it.
class Storage : public FlatSource {
public:
    explicit Storage(const Bytes& file)
        : FlatSource(file), program_(*et::GetProgram(file.data())),
          constantOffsets_(program_.constant_segment() != nullptr ? copy(program_.constant_segment()->offsets())
                                                                  : std::vector<std::uint64_t>()) {
        constexpr std::size_t kHeaderEnd = 32;
        if (file.size() >= kHeaderEnd && file.text().substr(8, 4) == "eh00") {
            segmentBase_ = file.element<std::uint64_t>(3);
        }
    }

    [[nodiscard]] const et::Program& program() const { return program_; }

    [[nodiscard]] Bytes constant(std::uint32_t index, std::int64_t sizeBytes) const {
        if (index >= constantOffsets_.size()) {
            const Bytes data = shared(itemAt(program_.constants(), index, phrase("constants")).data());
            return data.slice(0, std::min<std::size_t>(data.size(), sizeBytes));
        }
        const Bytes all = segment(program_.constant_segment()->segment());
        const std::size_t offset = std::min<std::uint64_t>(constantOffsets_[index], all.size());
        return all.slice(offset, std::min<std::size_t>(all.size() - offset, sizeBytes));
    }

    [[nodiscard]] Bytes blobOf(const et::Delegate& delegate) const {
        const et::BlobReference* blob = delegate.blob();
        const std::int64_t index = blob != nullptr ? std::int64_t{blob->index()} : -1;
        return blob != nullptr && blob->is_in_segment() != 0
                   ? segment(index)
                   : shared(itemAt(program_.delegate_blobs(), index, phrase("delegates")).data());
    }

    [[nodiscard]] Bytes named(std::string_view key) {
        for (const et::NamedSegment* entry : itemsOf(program_.named_segments())) {
            if (text(entry->key()) == key) {
                return segment(entry->segment());
            }
        }
        fail("missing-data", phrase("The data \"{0}\" of an Ethos-U delegate is in another file.", key),
             phrase("Export the program with its data inside."));
    }

private:
    [[nodiscard]] Bytes segment(std::int64_t index) const {
        const et::Segment& place = itemAt(program_.segments(), index, phrase("segments"));
        const std::uint64_t start = segmentBase_ + place.offset();
        return place.size() == 0 ? Bytes() : outsideData(start < segmentBase_ ? UINT64_MAX : start, place.size());
    }

    const et::Program& program_;
    std::vector<std::uint64_t> constantOffsets_;
    std::uint64_t segmentBase_ = 0;
};

class MethodReader {
public:
    MethodReader(Storage& storage, const et::Method& method, Model& model)
        : storage_(storage), method_(method), model_(model), graph_{.name = storage.text(method.name())} {
        // The first size stands for the constants.
        std::int64_t end = 0;
        for (const std::int64_t sizeBytes : storage.copy(method.planned_sizes())) {
            poolStarts_.push_back(end);
            requireAtMost(sizeBytes, INT32_MAX, phrase("bytes of planned memory"));
            end += poolStarts_.size() > 1 ? roundUp(std::max<std::int64_t>(sizeBytes, 0), kAlignmentBytes) : 0;
        }
    }

    Subgraph read() && {
        for (const int input : storage_.copy(method_.inputs())) {
            addTensorsOf(input, graph_.inputs);
        }
        for (const et::Chain* chain : itemsOf(method_.chains())) {
            for (const et::Instruction* instruction : itemsOf(chain->instructions())) {
                follow(*instruction);
            }
        }
        for (const int output : storage_.copy(method_.outputs())) {
            addTensorsOf(output, graph_.outputs);
        }
        for (const int tensor : planned_) {
            *graph_.tensor(tensor).plannedOffset += roundUp(scratchBytes_, kAlignmentBytes);
        }
        return std::move(graph_);
    }

private:
    [[nodiscard]] const et::Value& valueAt(std::int64_t index) const {
        return itemAt(method_.values(), index, phrase("values"));
    }

    // The values that are tensors: the value itself, or the members of its list.
    std::vector<int> tensorValuesOf(int index) {
        const et::Value& value = valueAt(index);
        std::vector<int> items{index};
        if (const auto* list = value.content_as_Tensors()) {
            items = storage_.copy(list->items());
        } else if (const auto* optional = value.content_as_OptionalTensors()) {
            items = storage_.copy(optional->items());
        }
        std::erase_if(items, [&](int item) { return item < 0 || valueAt(item).content_as_Tensor() == nullptr; });
        return items;
    }

    // Each write makes a new tensor, also where a kernel works in place.
    int addTensor(int value) {
        const et::Tensor& source = *valueAt(value).content_as_Tensor();
        storage_.spend(sizeof(Tensor));
        Tensor tensor{.name = source.extras() != nullptr ? storage_.text(source.extras()->name()) : std::string(),
                      .type = typeOf(source.scalar_type()),
                      .shape = storage_.copy(source.sizes()),
                      .hasRank = true};
        requireAtMost(tensor.rank(), kMaxRank, phrase("dimensions in one tensor"));
        requireAtMost(graph_.tensorCount() + 1, kMaxTensors, phrase("tensors"));
        tensor.name = tensor.name.empty() ? fmt::format("value_{}", value) : tensor.name;
        // The shape is shown as it lies in memory.
        const std::vector<std::uint8_t> order = storage_.copy(source.dim_order());
        if (order.size() == tensor.shape.size() &&
            std::ranges::all_of(order, [&](int axis) { return axis < tensor.rank(); })) {
            std::ranges::transform(order, tensor.shape.begin(),
                                   [sizes = tensor.shape](int axis) { return sizes[axis]; });
        }
        if (const et::Allocation* place = source.allocation();
            place != nullptr && place->memory_id() < poolStarts_.size()) {
            tensor.plannedOffset = poolStarts_[place->memory_id()] + place->offset_low();
            planned_.push_back(graph_.tensorCount());
        } else if (source.extras() != nullptr && source.extras()->is_external() != 0) {
            tensor.externalBuffer = 1;
        } else if (source.data_buffer() > 0) {
            tensor.data = storage_.constant(source.data_buffer(), tensor.sizeBytes());
        }
        return tensorOfValue_[value] = graph_.addTensor(std::move(tensor));
    }

    void addTensorsOf(int value, std::vector<int>& tensors) {
        for (const int item : tensorValuesOf(value)) {
            tensors.push_back(tensorOfValue_.contains(item) ? tensorOfValue_.at(item) : addTensor(item));
        }
    }

    void writeArgument(flexbuffers::Builder& out, const std::string& key, const et::Value& value) {
        if (const auto* integer = value.content_as_Integer()) {
            out.Int(key.c_str(), integer->value());
        } else if (const auto* flag = value.content_as_Flag()) {
            out.Bool(key.c_str(), flag->value());
        } else if (const auto* real = value.content_as_Real()) {
            out.Double(key.c_str(), real->value());
        } else if (const auto* words = value.content_as_Words()) {
            out.String(key.c_str(), storage_.text(words->value()));
        } else if (const auto* integers = value.content_as_Integers()) {
            out.Vector(key.c_str(), [&] {
                for (const std::int64_t item : storage_.copy(integers->items())) {
                    const et::Integer* member = valueAt(item).content_as_Integer();
                    out.Int(member != nullptr ? member->value() : 0);
                }
            });
        } else if (const auto* reals = value.content_as_Reals()) {
            out.Vector(key.c_str(), [&] {
                std::ranges::for_each(storage_.copy(reals->items()), [&](double item) { out.Double(item); });
            });
        }
    }

    // Scales exist only as the arguments of the kernels that convert.
    void noteQuantization(const Operator& op, const std::vector<int>& arguments) {
        const bool quantizes = op.customCode.ends_with("::quantize_per_tensor");
        const std::vector<int>& side = quantizes ? op.outputs : op.inputs;
        if ((!quantizes && !op.customCode.ends_with("::dequantize_per_tensor")) || arguments.size() < 3 ||
            side.empty()) {
            return;
        }
        const et::Real* scale = valueAt(arguments[1]).content_as_Real();
        const et::Integer* zeroPoint = valueAt(arguments[2]).content_as_Integer();
        if (scale != nullptr && zeroPoint != nullptr && std::abs(scale->value()) < std::numeric_limits<float>::max()) {
            graph_.tensor(side.front()).quantization =
                Quantization::perTensor(static_cast<float>(scale->value()), zeroPoint->value());
        }
    }

    // The arguments are inputs, scalars and outputs, unmarked, and then the result again.
    Operator callKernel(const et::KernelCall& call) {
        const et::Kernel& kernel = itemAt(method_.kernels(), call.kernel(), phrase("kernels"));
        Operator op{.code = OpCode::Custom, .customCode = storage_.text(kernel.name())};
        std::vector<int> arguments = storage_.copy(call.args());
        const std::vector<int> results = arguments.empty() ? arguments : tensorValuesOf(arguments.back());
        const std::set<int> isResult(results.begin(), results.end());
        arguments.resize(arguments.size() - (arguments.empty() ? 0 : 1));
        flexbuffers::Builder scalars;
        scalars.Map([&] {
            for (std::size_t position = 0; position < arguments.size(); ++position) {
                writeArgument(scalars, fmt::format("argument {:2}", position), valueAt(arguments[position]));
                for (const int item : tensorValuesOf(arguments[position])) {
                    if (!isResult.contains(item) || tensorOfValue_.contains(item)) {
                        addTensorsOf(item, op.inputs);
                    }
                }
            }
        });
        scalars.Finish();
        op.customOptions = Bytes::copyOf(scalars.GetBuffer());
        std::ranges::transform(results, std::back_inserter(op.outputs), [&](int item) { return addTensor(item); });
        noteQuantization(op, arguments);
        return op;
    }

    // The arguments are the inputs and then the outputs, which are those that have no value yet.
    Operator callDelegate(const et::DelegateCall& call) {
        const et::Delegate& delegate = itemAt(method_.delegates(), call.delegate(), phrase("delegates"));
        Operator op{.code = OpCode::Custom, .customCode = storage_.text(delegate.id())};
        std::optional<NpuPart> part;
        if (op.customCode == "EthosUBackend" || op.customCode == "ArmBackend") {
            part = readDelegateBlob(storage_.blobOf(delegate), [&](auto key) { return storage_.named(key); });
        }
        for (const int argument : storage_.copy(call.args())) {
            for (const int item : tensorValuesOf(argument)) {
                const bool isInput =
                    part ? op.inputs.size() < part->inputs.size()
                         : tensorOfValue_.contains(item) || valueAt(item).content_as_Tensor()->data_buffer() > 0;
                if (isInput) {
                    addTensorsOf(item, op.inputs);
                } else {
                    op.outputs.push_back(addTensor(item));
                }
            }
        }
        if (!part) {
            return op;
        }
        if (op.inputs.size() != part->inputs.size() || op.outputs.size() != part->outputs.size()) {
            failDamaged(phrase("An Ethos-U delegate is called with {0} tensors, but was compiled for {1}.",
                               op.inputs.size() + op.outputs.size(), part->inputs.size() + part->outputs.size()));
        }
        for (const et::CompileSpec* spec : itemsOf(delegate.compile_specs())) {
            if (storage_.text(spec->key()) == kCompileFlagsName && model_.findMetadata(kCompileFlagsName) == nullptr) {
                model_.setMetadata(kCompileFlagsName, storage_.shared(spec->value()));
            }
        }
        scratchBytes_ = std::max(scratchBytes_, part->scratchBytes);
        storage_.spend(part->payload.size() / 2);
        Operator npu = addNpuOperator(graph_, *part, std::move(op.inputs), std::move(op.outputs));
        checkOperands(npuPartOf(graph_, npu));
        return npu;
    }

    void follow(const et::Instruction& instruction) {
        requireAtMost(graph_.operatorCount() + 1, kMaxOperators, phrase("operators"));
        storage_.spend(sizeof(Operator));
        if (const auto* kernel = instruction.action_as_KernelCall()) {
            graph_.operators.push_back(callKernel(*kernel));
        } else if (const auto* delegate = instruction.action_as_DelegateCall()) {
            graph_.operators.push_back(callDelegate(*delegate));
        } else if (const auto* move = instruction.action_as_Move()) {
            Operator op{.code = OpCode::Custom, .customCode = "move"};
            addTensorsOf(move->source(), op.inputs);
            for (const int item : tensorValuesOf(move->destination())) {
                op.outputs.push_back(addTensor(item));
            }
            graph_.operators.push_back(std::move(op));
        } else if (const auto* jump = instruction.action_as_Jump()) {
            Operator op{.code = OpCode::Custom, .customCode = fmt::format("jump if false to {}", jump->destination())};
            addTensorsOf(jump->condition(), op.inputs);
            graph_.operators.push_back(std::move(op));
        }
    }

    Storage& storage_;
    const et::Method& method_;
    Model& model_;
    Subgraph graph_;
    std::vector<std::int64_t> poolStarts_; // by memory id, as if the pools lay one after the other
    std::map<int, int> tensorOfValue_;
    std::vector<int> planned_;
    std::int64_t scratchBytes_ = 0;
};

} // namespace

Model readExecuTorch(const Bytes& file) {
    verifyFlatbuffer(file, et::VerifyProgramBuffer);
    Storage storage(file);
    Model model{.format = Format::ExecuTorch, .version = storage.program().version()};
    requireAtMost(lengthOf(storage.program().methods()), kMaxSubgraphs, phrase("subgraphs"));
    for (const et::Method* method : itemsOf(storage.program().methods())) {
        model.subgraphs.push_back(MethodReader(storage, *method, model).read());
    }
    std::ranges::stable_partition(model.subgraphs, [](const Subgraph& method) { return method.name == "forward"; });
    return model;
}

} // namespace carina::model
