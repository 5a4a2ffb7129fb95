// Operators are stated in the file's order. One that breaks a rule takes back its steps and stays on the CPU. A tensor
// is wherever its producer left it, and is made dense only when the CPU must see it.

#include "compile/front/front.h"

#include "analysis/consistency.h"
#include "analysis/shape_inference.h"
#include "compile/front/operators/operators.h"
#include "compile/front/supported.h"
#include "model/open_inputs.h"
#include "model/operator_table.h"

#include <algorithm>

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

bool mayUseNpu(const model::Subgraph& subgraph, int index, const Choices& choices) {
    return !subgraph.isValidation() && (index == 0 || !choices.usesOnlyFirstSubgraph);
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

std::vector<Fate> rewrite(model::Subgraph& subgraph, int index, const Choices& choices) {
    std::vector<Fate> fates(subgraph.operators.size());
    for (int op = 0; op < subgraph.operatorCount(); ++op) {
        fates[op].source = op;
    }
    for (const Location& pin : choices.pinnedToCpu) {
        if (pin.subgraph == index && pin.op >= 0 && pin.op < subgraph.operatorCount()) {
            fates[pin.op].kind = Fate::Kind::Pinned;
        }
    }
    modernizeSelects(subgraph);
    if (!mayUseNpu(subgraph, index, choices)) {
        return fates;
    }
    // Shape arithmetic goes first, since every later step wants constant operands.
    foldConstants(subgraph, fates);
    // These two shrink the islands of floats to what a table can do. The first makes new constants.
    if (quantizeEarly(subgraph, fates)) {
        foldConstants(subgraph, fates);
    }
    dequantizeLate(subgraph, fates);
    if (choices.rewrites) {
        bypassDetours(subgraph, fates);
    }
    // The last two count a tensor's readers, so those that the steps above left idle must be gone.
    removeDeadOperators(subgraph, fates);
    if (choices.rewrites) {
        restoreDilations(subgraph, fates);
    }
    findTables(subgraph, fates, choices.rewrites);
    return fates;
}

class SubgraphLowering {
public:
    SubgraphLowering(Translation& result, Builder& builder, int index, const Choices& choices)
        : placement_(result.placement), builder_(builder), index_(index), choices_(choices),
          sourceTensors_(result.model.subgraph(index).tensorCount()),
          fates_(rewrite(result.model.subgraph(index), index, choices)), subgraph_(result.model.subgraph(index)),
          values_(builder, subgraph_, index, fates_), producers_(subgraph_.tensors.size(), kNone),
          isOutput_(subgraph_.tensors.size()), isUnquantized_(isUnquantized(subgraph_)) {}

    void run(const Job& job) {
        const int firstBuffer = builder_.bufferCount();
        const size_t firstPlacement = placement_.size();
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
            const size_t slot = firstPlacement + static_cast<size_t>(placement.op);
            if (slot == placement_.size()) {
                placement_.push_back(std::move(placement));
            } else if (placement_[slot].device != Device::Cpu && placement.device != Device::None) {
                placement_[slot] = std::move(placement); // of a copy
            }
        }
        nameOrigins(firstBuffer);
        builder_.endSubgraph({homesOf(subgraph_.inputs), homesOf(subgraph_.outputs)});
    }

private:
    // Users know only the tensors of the source model.
    void nameOrigins(int firstBuffer) const {
        for (int buffer = firstBuffer; buffer < builder_.bufferCount(); ++buffer) {
            if (Location& origin = builder_.buffer(buffer).origin; origin.tensor >= sourceTensors_) {
                origin = {.subgraph = index_, .op = fates_[std::max(producers_[origin.tensor], 0)].source};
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
            placement.device = Device::Cpu;
            placement.broken = refusal.rule;
            placement.found = refusal.found;
            placement.allowed = refusal.allowed;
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
            lowerTable(builder_, values_, subgraph_, op, fate, std::move(sources), choices_.rewrites);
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

    std::vector<Placement>& placement_;
    Builder& builder_;
    int index_;
    const Choices& choices_;
    int sourceTensors_; // rewrites add more
    std::vector<Fate> fates_;
    const model::Subgraph& subgraph_;
    Values values_;
    std::vector<int> producers_; // by tensor, for those that the NPU computes
    std::vector<bool> isOutput_;
    bool isUnquantized_;
};

// Fails for a model that cannot become a TFLite file with `ethos-u` operators.
model::Model asTflite(model::Model source) {
    for (int index = 0; index < source.subgraphCount(); ++index) {
        const model::Subgraph& subgraph = source.subgraph(index);
        for (int op = 0; op < subgraph.operatorCount(); ++op) {
            const Location where{.subgraph = index, .op = op};
            if (subgraph.op(op).isCustom("ethos-u")) {
                fail("already-compiled", phrase("The model is already compiled for an Ethos-U."),
                     phrase("Compile the original model."), where);
            }
            if (static_cast<int>(subgraph.op(op).code) < 0) {
                fail("circle-operator", phrase("{0} exists only in Circle.", model::operatorLabel(subgraph, op)),
                     phrase("Export the model with operators that TFLite has too."), where);
            }
        }
        if (subgraph.dataFormat != 0) {
            fail("channels-first", phrase("Subgraph {0} has its channels first, which TFLite cannot express.", index),
                 phrase("Export the model with its channels last."), {.subgraph = index});
        }
    }
    source.format = model::Format::Tflite;
    source.version = 3;
    return source;
}

model::Model sizedAndChecked(const model::Model& source) {
    model::Model sized = analysis::inferShapes(source);
    model::requireSizedInputs(sized);
    analysis::requireConsistent(sized);
    return sized;
}

// A file has no signature for a tensor whose rank is unknown.
void dropRankMarks(model::Model& model) {
    for (model::Subgraph& subgraph : model.subgraphs) {
        for (model::Tensor& tensor : subgraph.tensors) {
            if (tensor.shape.empty()) {
                tensor.shapeSignature.clear();
            }
        }
    }
}

} // namespace

Translation translate(const model::Model& source, const Choices& choices, Builder& builder, const Job& job) {
    job.progress(phrase("Checking the model"), 0);
    Translation result{asTflite(sizedAndChecked(source))};
    result.layerwiseArena = layerwiseArenaOf(result.model);
    job.progress(phrase("Placing operators"), 0);
    for (int index = 0; index < source.subgraphCount(); ++index) {
        SubgraphLowering(result, builder, index, choices).run(job);
    }
    dropRankMarks(result.model);
    return result;
}

} // namespace carina::compile::front
