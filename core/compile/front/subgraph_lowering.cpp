// Operators are stated in the file's order. One that breaks a rule takes back its steps and stays on the CPU. A tensor
// is wherever its producer left it, and is made dense only when the CPU must see it.

#include "compile/front/subgraph_lowering.h"
#include "compile/front/operators/operators.h"
#include "compile/front/supported.h"
#include "model/operator_table.h"

namespace carina::compile::front {
namespace {

using model::OpCode;

const Support& requireSupport(const model::Subgraph& subgraph, const model::Operator& op) {
    const Support* support = findSupport(op.code);
    const bool converts = op.code == OpCode::Quantize || op.code == OpCode::Dequantize || op.code == OpCode::Cast;
    if (support != nullptr || converts) {
        for (const std::vector<int>* operands : {&op.inputs, &op.outputs}) {
            for (const int index : *operands) {
                if (index != model::kAbsent && model::isFloat(subgraph.tensor(index).type)) {
                    refuse(converts ? Rule::FloatEdge : Rule::FloatTensor,
                           model::typeName(subgraph.tensor(index).type));
                }
            }
        }
    }
    if (support == nullptr || op.outputs.empty() ||
        std::count(op.outputs.begin(), op.outputs.end(), model::kAbsent) > 0) {
        const bool isControl = model::operatorInfo(op.code).category == model::Category::Control;
        refuse(isControl ? Rule::Control : Rule::Operator, model::operatorName(op));
    }
    return *support;
}

void requireKnownSizes(const model::Subgraph& subgraph, const model::Operator& op) {
    for (const std::vector<int>* operands : {&op.inputs, &op.outputs}) {
        for (const int index : *operands) {
            if (index != model::kAbsent && subgraph.tensor(index).hasDynamicShape()) {
                refuse(Rule::DynamicShape, model::shapeText(subgraph.tensor(index)));
            }
        }
    }
}

// In such a subgraph the NPU could take only scraps of arithmetic on indices and shapes.
bool isUnquantized(const model::Subgraph& subgraph) {
    bool hasOtherData = false;
    for (const model::Tensor& tensor : subgraph.tensors) {
        if (tensor.isQuantized() && !tensor.isConstant() && elementTypeOf(tensor.type)) {
            return false;
        }
        hasOtherData = hasOtherData || model::isFloat(tensor.type) || tensor.type == model::TensorType::String;
    }
    return hasOtherData;
}

class SubgraphLowering {
public:
    SubgraphLowering(Builder& builder, const model::Subgraph& subgraph, int index, const Rewritten& rewritten,
                     const Choices& choices)
        : builder_(builder), index_(index), choices_(choices), sourceTensors_(rewritten.sourceTensors),
          fates_(rewritten.fates), subgraph_(subgraph), values_(builder, subgraph_, index, fates_),
          producers_(subgraph_.tensors.size(), kNone), isOutput_(subgraph_.tensors.size()),
          isUnquantized_(isUnquantized(subgraph_)) {}

    void run(std::span<Placement> placements, const Job& job) {
        const int firstBuffer = builder_.bufferCount();
        if (choices_.rewrites) {
            values_.planJoins(fates_);
        }
        for (const int input : subgraph_.inputs) {
            values_.giveHome(input);
        }
        for (const int output : subgraph_.outputs) {
            isOutput_[output] = true;
        }

        for (int op = 0; op < subgraph_.operatorCount(); ++op) {
            job.checkCancelled();
            Placement placement = place(op);
            // An operator of the file may have several copies.
            if (!placements.empty() && placements[placement.op].device != Device::Cpu &&
                placement.device != Device::None) {
                placements[placement.op] = std::move(placement);
            }
        }
        nameOrigins(firstBuffer);
        builder_.endSubgraph({homesOf(subgraph_.inputs), homesOf(subgraph_.outputs)});
    }

private:
    // Users know only the tensors of the source model.
    void nameOrigins(int firstBuffer) const {
        for (int buffer = firstBuffer; buffer < builder_.bufferCount(); ++buffer) {
            Location& origin = builder_.buffer(buffer).origin;
            if (const int tensor = origin.tensor; tensor >= 0) {
                origin.tensor = tensor < countOf(sourceTensors_) ? sourceTensors_[tensor] : model::kAbsent;
                origin.op =
                    origin.tensor == model::kAbsent ? fates_[std::max(producers_[tensor], 0)].source : origin.op;
            }
        }
    }

    [[nodiscard]] std::vector<int> homesOf(const std::vector<int>& tensors) const {
        std::vector<int> buffers;
        for (const int tensor : tensors) {
            if (values_.homeOf(tensor) != kNone) {
                buffers.push_back(values_.homeOf(tensor));
            }
        }
        return buffers;
    }

    [[nodiscard]] std::vector<CpuOperand> operandsOf(const std::vector<int>& tensors) const {
        std::vector<CpuOperand> operands;
        for (const int index : tensors) {
            if (index != model::kAbsent &&
                (!subgraph_.tensor(index).isConstant() || subgraph_.tensor(index).isVariable)) {
                operands.push_back({index, values_.homeOf(index), subgraph_.tensor(index).isVariable});
            }
        }
        return operands;
    }

    void begin(int op, Builder::Fallback fallback) { builder_.begin(index_, fates_[op].source, fallback); }

    Placement place(int op) {
        const Fate::Kind kind = fates_[op].kind;
        Placement placement{.subgraph = index_, .op = fates_[op].source, .device = Device::Npu};
        if (kind == Fate::Kind::Removed || kind == Fate::Kind::Absorbed) {
            placement.device = kind == Fate::Kind::Removed ? Device::None : Device::Npu;
            return placement;
        }
        begin(op, Builder::Fallback::Cpu);
        try {
            lowerForNpu(op);
        } catch (const Refusal& refusal) {
            expect(fates_[op].chain.size() <= 1, "a table that absorbed other operators is lowered");
            builder_.takeBack();
            placement.refuse(refusal);
            leaveOnCpu(op);
        }
        for (const int output : subgraph_.op(op).outputs) {
            if (output != model::kAbsent && placement.device == Device::Npu) {
                producers_[output] = op;
                if (isOutput_[output]) {
                    showToCpu(output);
                }
            }
        }
        return placement;
    }

    void lowerForNpu(int op) {
        const Fate& fate = fates_[op];
        if (fate.kind == Fate::Kind::Pinned) {
            refuse(Rule::Pinned, phrase("pinned to the CPU"));
        }
        if (!mayUseNpu(subgraph_, index_, choices_)) {
            refuse(Rule::Subgraph, index_);
        }

        if (fate.kind == Fate::Kind::Table) {
            begin(op, Builder::Fallback::None);
            std::vector<int> sources(fate.chain.size());
            std::ranges::transform(fate.chain, sources.begin(), [this](int link) { return fates_[link].source; });
            if (sources.empty()) {
                sources = {fate.source};
            }
            lowerTable(builder_, values_, subgraph_, op, fate, std::move(sources), choices_.rewrites);
            return;
        }
        if (fate.lower) {
            Site site(builder_, values_, subgraph_, op, fate.source, kInt8 | kInt16 | kInt32 | kConverts,
                      choices_.rewrites);
            fate.lower(site);
            site.finish();
            return;
        }
        const Support& support = requireSupport(subgraph_, subgraph_.op(op));
        requireKnownSizes(subgraph_, subgraph_.op(op));
        if (isUnquantized_) {
            refuse(Rule::NothingQuantized, phrase("not quantized"));
        }
        Site site(builder_, values_, subgraph_, op, fate.source, support.traits, choices_.rewrites);
        support.lower(site);
        site.finish();
    }

    void showToCpu(int tensor) {
        if (producers_[tensor] != kNone) {
            begin(producers_[tensor], Builder::Fallback::None);
            values_.bringHome(tensor);
        }
    }

    void leaveOnCpu(int index) {
        const model::Operator& op = subgraph_.op(index);
        for (const int input : op.inputs) {
            if (input != model::kAbsent) {
                showToCpu(input);
                // TFLite Micro can allocate state itself only in the first subgraph.
                if (index_ > 0 && subgraph_.tensor(input).isVariable) {
                    values_.giveHome(input);
                }
            }
        }
        for (const int output : op.outputs) {
            if (output == model::kAbsent) {
                continue;
            }
            values_.set(output, {});
            if (!subgraph_.tensor(output).isVariable) {
                values_.giveHome(output);
            }
        }
        builder_.leaveOnCpu(
            {.op = index,
             .source = fates_[index].source,
             .inputs = operandsOf(op.inputs),
             .outputs = operandsOf(op.outputs),
             .hasSideEffects = hasSideEffects(subgraph_, op),
             .callsSubgraphs = !model::calledSubgraphs(op).empty(),
             .isOpaque = op.code == OpCode::Custom || std::ranges::count(op.outputs, model::kAbsent) > 0});
    }

    Builder& builder_;
    int index_;
    const Choices& choices_;
    const std::vector<int>& sourceTensors_;
    const std::vector<Fate>& fates_;
    const model::Subgraph& subgraph_;
    Values values_;
    std::vector<int> producers_; // by tensor, for those that the NPU computes
    std::vector<bool> isOutput_;
    bool isUnquantized_;
};

} // namespace

bool mayUseNpu(const model::Subgraph& subgraph, int index, const Choices& choices) {
    return !subgraph.isValidation() && (index == 0 || !choices.usesOnlyFirstSubgraph);
}

void lowerSubgraph(Builder& builder, const model::Subgraph& subgraph, int index, const Rewritten& rewritten,
                   const Choices& choices, std::span<Placement> placements, const Job& job) {
    SubgraphLowering(builder, subgraph, index, rewritten, choices).run(placements, job);
}

} // namespace carina::compile::front
