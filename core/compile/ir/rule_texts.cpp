#include "compile/ir/rule_texts.h"

#include "base/diagnostic.h"

namespace carina::compile {
namespace {

RuleText describeGeneral(Rule rule) {
    switch (rule) {
    case Rule::Pinned:
        return {"pinned", phrase("The operator"), phrase("no pin"), phrase("Remove the pin to let Carina place it.")};
    case Rule::Subgraph:
        return {"subgraph", phrase("The subgraph"),
                phrase("the first subgraph on a U65, and any but a validation subgraph on a U55 or U85"),
                phrase("Export each signature as a model of its own, and unroll loops.")};
    case Rule::Operator:
        return {"unsupported-operator", phrase("The operator"), phrase("one of the supported operators"),
                phrase("Replace it with supported operators, or move it to the start or the end of the network.")};
    case Rule::Control:
        return {"control", phrase("The operator"), phrase("arithmetic rather than control flow or stored state"),
                phrase("It costs little by itself. For fewer hand-overs, unroll loops, and pass state as inputs and "
                       "outputs of the model.")};
    case Rule::FloatEdge:
        return {"float-edge", phrase("A conversion"), phrase("integers on both sides"),
                phrase("Give the model integer inputs and outputs, and quantize the operators between them.")};
    case Rule::FloatTensor:
        return {"float-tensor", phrase("The data type"), phrase("quantized integers"),
                phrase("Convert the model with full integer quantization.")};
    case Rule::NothingQuantized:
        return {"nothing-quantized", phrase("The data around this operator"),
                phrase("quantized data to be worth a hand-over"),
                phrase("Convert the model with full integer quantization.")};
    case Rule::TensorType:
        return {"tensor-type", phrase("The data type"), phrase("one of the operator's types"),
                phrase("Quantize this part of the network to INT8.")};
    case Rule::MixedTypes:
        return {"mixed-types", phrase("The pair of operand types"), phrase("one type for inputs and outputs"),
                phrase("Change the type in a QUANTIZE operator of its own.")};
    case Rule::Quantization:
        return {"quantization", phrase("The quantization"),
                phrase("one scale a tensor, and a zero point within its type (0 for INT16)"),
                phrase("Convert the model with full integer quantization.")};
    case Rule::DynamicShape:
        return {"dynamic-shape", phrase("The shape"), phrase("a shape that is known before the model runs"),
                phrase("End the model before the operator whose result has a size that depends on the data.")};
    case Rule::TensorSize:
        return {"tensor-size", phrase("The size of a tensor"), phrase("1 B to {0}", formatBytes(kMaxTensorBytes)),
                phrase("Remove empty tensors, and make huge ones smaller.")};
    case Rule::StateTensor:
        return {"state-tensor", phrase("The operand"), phrase("state that only one fused LSTM touches"),
                phrase("Pass the state as an input and an output of the model.")};
    case Rule::Shapes:
        return {"shapes", phrase("The shape"), phrase("the shape that follows from the operands"),
                phrase("Export the model again.")};
    case Rule::ScaleRange:
        return {"scale-range", phrase("The ratio of input to output scale"), phrase("a positive ratio below 2^15"),
                phrase("Calibrate the model with data that exercises this operator.")};
    case Rule::Precedent:
        return {"precedent", phrase("The NPU operation"), phrase("one that is known to work on the hardware"),
                phrase("Use a more common form of this layer.")};
    default:
        return {"pass-count", phrase("The number of NPU operations"), phrase("at most {0}", kMaxPassesPerOperator),
                phrase("Use a smaller batch, fewer time steps or fewer indices.")};
    }
}

// A sentence for each rule: no one pattern reads well for all, in English or in another language.
Text reasonFor(Rule rule, const Text& found, const Text& allowed) {
    switch (rule) {
    case Rule::Pinned: return phrase("You pinned it to the CPU.");
    case Rule::Subgraph:
        return phrase("It is in subgraph {0}. A U65 runs only the first subgraph, and no NPU runs a validation "
                      "subgraph.",
                      found);
    case Rule::Operator: return phrase("Carina cannot run {0} on the NPU.", found);
    case Rule::Control: return phrase("{0} is control flow or stored state, which only the CPU handles.", found);
    case Rule::FloatEdge: return phrase("It converts to or from {0}, and the NPU has only integers.", found);
    case Rule::FloatTensor: return phrase("It works on {0} data, and the NPU has only integers.", found);
    case Rule::NothingQuantized:
        return phrase("Nothing around it is quantized, so handing it to the NPU would gain nothing.");
    case Rule::TensorType: return phrase("It has {0} data, where the NPU takes {1}.", found, allowed);
    case Rule::MixedTypes: return phrase("It mixes two types ({0}), where the NPU takes one throughout.", found);
    case Rule::Quantization: return phrase("The NPU needs {1}. Here the quantization is {0}.", found, allowed);
    case Rule::DynamicShape: return phrase("The size of a tensor ({0}) is known only while the model runs.", found);
    case Rule::TensorSize: return phrase("It has a tensor of {0}, and the NPU takes {1}.", found, allowed);
    case Rule::StateTensor: return phrase("It uses {0}. The NPU keeps state only for one fused LSTM.", found);
    case Rule::Shapes: return phrase("The NPU cannot run it on this shape: {0}.", found);
    case Rule::ScaleRange: return phrase("It scales its values by {0}, and the NPU needs {1}.", found, allowed);
    case Rule::PassCount: return phrase("It would take {0} NPU operations, and may take {1}.", found, allowed);
    case Rule::Precedent: return phrase("It needs {0}, which is not known to work on the hardware.", found);
    case Rule::ConstantOperand: return phrase("The NPU needs a constant for the operand {0}.", found);
    case Rule::Family: return phrase("It needs {0}, which only an Ethos-U85 has.", found);
    case Rule::FusedActivation: return phrase("The NPU cannot apply its fused activation, {0}.", found);
    case Rule::Option: return phrase("The NPU cannot run it with the option {0}.", found);
    case Rule::WeightType: return phrase("Its weights are {0}. The NPU takes {1}.", found, allowed);
    case Rule::WeightZeroPoint:
        return phrase("Its weights have the zero point {0}. The NPU takes {1}.", found, allowed);
    case Rule::WeightSum:
        return phrase("The weights of one channel add up to {0}, and the NPU's sums hold {1}.", found, allowed);
    case Rule::BiasRange: return phrase("Its bias has {0}, where the NPU takes {1}.", found, allowed);
    case Rule::KernelSize: return phrase("Its window of {0} is too large. The limits are {1}.", found, allowed);
    case Rule::Padding: return phrase("It needs a padding of {0}. The NPU adds {1}.", found, allowed);
    case Rule::AxisLength: return phrase("It works along an axis of {0}. The NPU takes {1}.", found, allowed);
    case Rule::JoinQuantization:
        return phrase("One input has {0}, unlike the output. A join on the NPU rescales only UINT8.", found);
    case Rule::Table: return phrase("The NPU has no table for {0}. A table holds {1}.", found, allowed);
    case Rule::TableSlope:
        return phrase("The function is too steep for the NPU's table: it has a step of {0}, and may have {1}.", found,
                      allowed);
    case Rule::SumRounding: return phrase("TFLite rounds this sum in floats, which the NPU cannot reproduce exactly.");
    case Rule::ResizeFactor: return phrase("It resizes {0}. The NPU needs {1}.", found, allowed);
    case Rule::LstmForm: return phrase("This LSTM is {0}. The NPU takes {1}.", found, allowed);
    }
    return {};
}

} // namespace

RuleText describe(Rule rule, const npu::Limits& limits) {
    switch (rule) {
    case Rule::ConstantOperand:
        return {"constant-operand", phrase("The operand"), phrase("a constant"),
                phrase("Freeze it when exporting the model.")};
    case Rule::Family:
        return {"npu-family", phrase("The NPU"), phrase("an Ethos-U85"),
                phrase("Move it to the start or the end of the network, or use a chip with a U85.")};
    case Rule::FusedActivation:
        return {"fused-activation", phrase("The fused activation"),
                phrase("NONE, or a ReLU on 8- or 16-bit arithmetic"),
                phrase("Make the activation an operator of its own.")};
    case Rule::Option:
        return {"option", phrase("The option"), phrase("its default value"),
                phrase("Export the model without this option.")};
    case Rule::WeightType:
        return {"weight-type", phrase("The type of the weights"),
                phrase("INT8 or INT4 with signed data and UINT8 with UINT8, scaled by tensor or by output channel"),
                phrase("Quantize the weights to INT8.")};
    case Rule::WeightZeroPoint:
        return {"weight-zero-point", phrase("The zero point of the weights"),
                phrase("0, or for UINT8 and matrix products one value within the type"),
                phrase("Quantize the weights symmetrically.")};
    case Rule::WeightSum:
        return {"weight-sum", phrase("The sum of one channel's absolute weights"),
                phrase("at most {0}", limits.weightSum), phrase("Reduce the size of the layer's input.")};
    case Rule::BiasRange:
        return {"bias-range", phrase("The bias"),
                phrase("an integer of at most {0} bits for each channel", limits.biasBits),
                phrase("Calibrate again: the weights of this channel are probably all near zero.")};
    case Rule::KernelSize:
        return {
            "kernel-size", phrase("The window"),
            phrase("{0} on the shorter side and {1} elements in all for a convolution; {2} on the shorter side and {3} "
                   "elements for a pooling; {4} elements for an INT16 average",
                   limits.kernelRows, limits.kernelTaps, limits.poolRows, limits.poolTaps, limits.averageTaps16),
            phrase("Use two layers with smaller windows.")};
    case Rule::Padding:
        return {"padding", phrase("The padding"),
                phrase("at most {0} a side, and less than the window", limits.padding),
                phrase("Use a smaller window or a smaller dilation.")};
    case Rule::AxisLength:
        return {
            "axis-length", phrase("The length of the axis"),
            phrase(
                "at most {0} for a sum, {1} for an index, {2} for a norm and {3} for a product of two INT16 matrices",
                2 * kMaxAxisLength, kMaxAxisLength, kMaxNormLength, kMaxProductLength16),
            phrase("Split the axis in two, and combine the results.")};
    case Rule::JoinQuantization:
        return {"join-quantization", phrase("The quantization of an input"),
                phrase("that of the output, unless both are UINT8"),
                phrase("Put a QUANTIZE operator before that input.")};
    case Rule::Table:
        return {"table", phrase("The function"),
                phrase("a function of one 8-bit tensor, with constants that hold one value"),
                phrase("Quantize its input and its output to INT8.")};
    case Rule::TableSlope:
        return {"table-slope", phrase("The largest step of the function's table"), phrase("at most 32767"),
                phrase("Narrow the range of the input, or widen that of the output.")};
    case Rule::SumRounding:
        return {"sum-rounding", phrase("The rounding of the sum"),
                phrase("rounding that one integer multiplier reproduces"),
                phrase("Use MEAN, or change the output scale slightly.")};
    case Rule::ResizeFactor:
        return {"resize-factor", phrase("The resize"), phrase("INT8 data, or a small power of two as the factor"),
                phrase("Resize by 2, 4 or 8, or use the nearest neighbour.")};
    case Rule::LstmForm:
        return {"lstm-form", phrase("The LSTM"),
                phrase("four gates, TANH and an INT16 cell, with no peepholes, projection or layer normalization"),
                phrase("Use a standard LSTM layer, or export it unrolled.")};
    default: return describeGeneral(rule);
    }
}

void explain(Placement& placement, const npu::Limits& limits) {
    if (!placement.broken) {
        return;
    }
    RuleText text = describe(*placement.broken, limits);
    placement.rule = text.code;
    placement.allowed = placement.allowed.empty() ? text.allowed : placement.allowed;
    placement.reason = reasonFor(*placement.broken, placement.found, placement.allowed);
    placement.remedy = std::move(text.remedy);
}

} // namespace carina::compile
