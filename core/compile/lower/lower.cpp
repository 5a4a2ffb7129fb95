// From a model to passes. Operators are lowered in the file's order; one that breaks a rule takes back its passes and
// becomes a CPU step. A tensor is wherever its producer left it, and is made dense only when the CPU must see it.

#include "analysis/consistency.h"
#include "analysis/shape_inference.h"
#include "compile/lower/operators.h"
#include "compile/place/lean_order.h"
#include "compile/place/order.h"
#include "compile/place/supported.h"
#include "compile/rewrite/shared_buffers.h"
#include "compile/rewrite/unused.h"
#include "model/open_inputs.h"
#include "model/operator_table.h"

namespace carina::compile {
namespace lowering {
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

// The i.MX 93 reads the arena plan as if there were one subgraph.
bool mayUseNpu(const model::Subgraph& subgraph, int index, const Options& options) {
    return !subgraph.isValidation() && (index == 0 || !options.target.accelerator.isU65);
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

std::vector<Fate> rewrite(model::Subgraph& subgraph, int index, const Options& options) {
    std::vector<Fate> fates(subgraph.operators.size());
    for (int op = 0; op < subgraph.operatorCount(); ++op) {
        fates[op].source = op;
    }
    for (const Location& pin : options.pinnedToCpu) {
        if (pin.subgraph == index && pin.op >= 0 && pin.op < subgraph.operatorCount()) {
            fates[pin.op].kind = Fate::Kind::Pinned;
        }
    }
    modernizeSelects(subgraph);
    if (!mayUseNpu(subgraph, index, options)) {
        return fates;
    }
    foldConstants(subgraph, fates);
    if (quantizeEarly(subgraph, fates)) {
        foldConstants(subgraph, fates);
    }
    dequantizeLate(subgraph, fates);
    if (options.optimisations.rewrites) {
        bypassDetours(subgraph, fates);
    }
    removeDeadOperators(subgraph, fates);
    if (options.optimisations.rewrites) {
        restoreDilations(subgraph, fates);
    }
    findTables(subgraph, fates, options.optimisations.rewrites);
    return fates;
}

class SubgraphLowering {
public:
    SubgraphLowering(Lowered& lowered, PassWriter& writer, int index, const Options& options)
        : lowered_(lowered), writer_(writer), index_(index), options_(options),
          sourceTensors_(lowered.model.subgraph(index).tensorCount()),
          fates_(rewrite(lowered.model.subgraph(index), index, options)), subgraph_(lowered.model.subgraph(index)),
          values_(writer, subgraph_, index, fates_, lowered.homes[index]), producers_(subgraph_.tensors.size(), kNone),
          isOutput_(subgraph_.tensors.size()), isUnquantized_(isUnquantized(subgraph_)) {}

    void run(const Job& job) {
        const size_t firstStep = lowered_.steps.size();
        const size_t firstBuffer = lowered_.buffers.size();
        const size_t firstPlacement = lowered_.placement.size();
        if (options_.optimisations.rewrites) {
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
            if (slot == lowered_.placement.size()) {
                lowered_.placement.push_back(std::move(placement));
            } else if (lowered_.placement[slot].device != Device::Cpu && placement.device != Device::None) {
                lowered_.placement[slot] = std::move(placement); // of a copy
            }
        }
        nameSources(std::span(lowered_.steps).subspan(firstStep), std::span(lowered_.buffers).subspan(firstBuffer));
    }

private:
    // Users know only the operators and tensors of the source model.
    void nameSources(std::span<Step> steps, std::span<Buffer> buffers) const {
        for (Step& step : steps) {
            if (auto* pass = std::get_if<Pass>(&step.work)) {
                for (int& op : pass->sources) {
                    op = fates_[op].source;
                }
            }
        }
        for (Buffer& buffer : buffers) {
            Location& origin = buffer.origin;
            if (origin.tensor >= sourceTensors_) {
                origin = {.subgraph = index_, .op = std::max(producers_[origin.tensor], 0)};
            }
            origin.op = origin.op == kNone ? kNone : fates_[origin.op].source;
        }
    }
    Placement place(int op) {
        const Fate::Kind kind = fates_[op].kind;
        Placement placement{.subgraph = index_, .op = fates_[op].source, .device = Device::Npu};
        if (kind == Fate::Kind::Removed || kind == Fate::Kind::Absorbed) {
            placement.device = kind == Fate::Kind::Removed ? Device::None : Device::Npu;
            return placement;
        }
        writer_.begin(index_, op);
        try {
            lowerForNpu(op);
        } catch (const Refusal& refusal) {
            expect(fates_[op].chain.size() <= 1, "a table that absorbed other operators is lowered");
            writer_.dropStepsFrom(writer_.firstStep());
            explain(refusal, placement);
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
        if (!mayUseNpu(subgraph_, index_, options_)) {
            refuse(Rule::Subgraph, index_);
        }

        if (fate.kind == Fate::Kind::Table) {
            writer_.begin(index_, op, PassWriter::kUnlimited);
            lowerTable(writer_, values_, subgraph_, op, fate);
            return;
        }
        const Support& support = requireSupport(subgraph_, subgraph_.op(op));
        requireKnownSizes(subgraph_, subgraph_.op(op));
        if (isUnquantized_) {
            refuse(Rule::NothingQuantized, phrase("not quantized"));
        }
        Site site(writer_, values_, subgraph_, op, support.traits);
        support.lower(site);
        site.finish();
    }

    void showToCpu(int tensor) {
        if (producers_[tensor] != kNone) {
            writer_.begin(index_, producers_[tensor], PassWriter::kUnlimited);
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
        lowered_.steps.push_back({index_, CpuOperator{index, fates_[index].source}});
    }

    Lowered& lowered_;
    PassWriter& writer_;
    int index_;
    const Options& options_;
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
} // namespace lowering

Lowered lower(const model::Model& source, const Options& options, const Job& job) {
    job.progress(phrase("Checking the model"), 0);
    Lowered lowered{.model = lowering::asTflite(lowering::sizedAndChecked(source))};
    lowered.layerwiseArena = layerwiseArenaOf(lowered.model);
    job.progress(phrase("Placing operators"), 0);
    lowered.homes.resize(source.subgraphs.size());
    lowered.steps.reserve(source.subgraph(0).operators.size());
    lowering::PassWriter writer(lowered, options);
    for (int index = 0; index < source.subgraphCount(); ++index) {
        lowering::SubgraphLowering(lowered, writer, index, options).run(job);
    }
    lowering::removeUnused(lowered);
    lowering::shieldSharedBuffers(lowered, options);
    lowering::removeUnused(lowered);
    lowering::orderSteps(lowered, options);
    lowering::computeOnDemand(lowered);
    lowering::dropRankMarks(lowered.model);
    return lowered;
}

} // namespace carina::compile
