#include "npu/u85/command_rules.h"
#include "npu/legality/common_rules.h"
#include "npu/u85/block.h"
#include "npu/u85/precedent.h"
#include "npu/weights.h"

#include <algorithm>

namespace carina::npu::u85 {
namespace {

constexpr int kMiddleOfUInt16 = 32768;

class OperationRules {
public:
    OperationRules(const Operation& op, const Hardware& hardware, Findings& findings)
        : op_(op), arithmetic_(op.arithmetic), kind_(op.arithmetic.kind), hardware_(hardware), findings_(findings) {}

    void check() {
        checkTypes();
        checkGeometry();
        checkOutputOrder();
        checkAlignment(op_, findings_);
        checkParameters();
        // A chain has the block of its first member.
        if (!op_.continuesChain()) {
            checkBlock();
        }
        if (const std::optional<Text> setting = findings_.isStrict() ? settingWithoutPrecedent(op_) : std::nullopt) {
            findings_.add("unproven-setting", phrase("No stream that has run on a board shows {0}.", *setting));
        }
    }

private:
    void checkTypes() {
        const ElementType type = arithmetic_.ifm.type;
        const bool takesWords =
            isElementwise(kind_) || kind_ == OpKind::ReduceSum || kind_ == OpKind::MaxPool || kind_ == OpKind::MinPool;
        if (bytesOf(type) > (takesWords ? 4 : 2) || type == ElementType::UInt32) {
            findings_.add("operand-type", phrase("It cannot take {0} input.", elementName(type)));
        }
        if (isBinary(kind_) && type != arithmetic_.ifm2.type) {
            findings_.add("operand-type", phrase("Its inputs are {0} and {1}, but must have one type.",
                                                 elementName(type), elementName(arithmetic_.ifm2.type)));
        }
        for (const Operand& input : {arithmetic_.ifm, arithmetic_.readsIfm2() ? arithmetic_.ifm2 : Operand{}}) {
            if (!takesInputZeroPoint(input) || (kind_ == OpKind::Resize && input.zeroPoint != 0)) {
                findings_.add("operand-type", phrase("An input of type {0} has the zero point {1}.",
                                                     elementName(input.type), input.zeroPoint));
            }
        }
        if (!takesOutputZeroPoint(arithmetic_.ofm)) {
            findings_.add("operand-type", phrase("Its output has the zero point {0}, which does not fit 8 bits.",
                                                 arithmetic_.ofm.zeroPoint));
        }
        if (arithmetic_.activation.min > arithmetic_.activation.max) {
            findings_.add("operand-type", phrase("Its clamp runs from {0} down to {1}.", arithmetic_.activation.min,
                                                 arithmetic_.activation.max));
        }
        if (kind_ == OpKind::ReduceSum && arithmetic_.accumulator != Accumulator::Int32) {
            findings_.add("accumulator-format", phrase("A sum over the depth cannot use 48-bit accumulators."));
        }
    }

    void checkGeometry() {
        const Kernel& kernel = arithmetic_.kernel;
        const int longest = std::max(kernel.dilatedHeight(), kernel.dilatedWidth());
        if (kind_ == OpKind::ReduceSum && op_.ofmShape.depth != 1) {
            findings_.add("geometry", phrase("It writes one channel, not {0}.", op_.ofmShape.depth));
        }
        if (op_.ifmShape().elements() == 0) {
            findings_.add("geometry", phrase("Its padding leaves no input."));
        }
        const bool divides = kind_ == OpKind::AveragePool && (arithmetic_.alwaysDivides || op_.padding.any());
        if ((divides && longest > kSubKernel) || (kind_ == OpKind::MatrixProduct && longest > 1)) {
            findings_.add("geometry", phrase("It cannot have a window of {0}x{1}.", kernel.height, kernel.width));
        }
        const int stride = std::max(kernel.strideY, kernel.strideX);
        if (stride > kMaxStride) {
            findings_.add("unproven-operand", phrase("It has a stride of {0}.", stride));
        }
        if (arithmetic_.upscale != Upscale::None && stride > 1) {
            findings_.add("geometry", phrase("It upscales the input of an elementwise or strided operation."));
        }
        const auto samplesInside = [](const ResizeAxis& axis, int outputs) {
            return axis.offset >= -axis.unit && axis.offset < axis.unit && axis.inputBefore(outputs - 1) < axis.inputs;
        };
        const Resizing& resize = arithmetic_.resize;
        if (kind_ == OpKind::Resize &&
            (!samplesInside(resize.y, op_.ofmShape.height) || !samplesInside(resize.x, op_.ofmShape.width) ||
             resize.x.inputBefore(op_.ofmShape.width - 1) + 2 < resize.x.inputs)) {
            findings_.add("resize", phrase("Its outputs do not span its input."));
        }
    }

    void checkOutputOrder() {
        if (!mayOrderOutput(op_)) {
            findings_.add("output-order", phrase("It cannot transpose or reverse its output in this way."));
        }
    }

    void checkParameters() {
        const auto check = [&](const char* role, const ParameterStreams& streams, std::int64_t leastBytes) {
            if (streams.cores[0].sizeBytes < leastBytes) {
                findings_.add("parameter-length", phrase("Its {0} stream has {1} bytes for {2} channels.", role,
                                                         streams.cores[0].sizeBytes, op_.ofmShape.depth));
            }
            if (std::ranges::any_of(streams.cores, [](ByteRange range) {
                    return (range.address | range.sizeBytes) % kAlignmentBytes != 0;
                })) {
                findings_.add("alignment",
                              phrase("The base or length of its {0} stream is not a multiple of 16.", role));
            }
        };
        if (hasWeights(kind_)) {
            check("WEIGHT", op_.weights, 1);
        }
        if (op_.readsScaleRecords()) {
            check("SCALE", op_.scales, std::int64_t{op_.ofmShape.depth} * kScaleRecordBytes);
        }
    }

    void checkBlock() {
        const Shape3 block = op_.block.shape;
        const Shape3 micro = op_.block.microBlock;
        if (std::ranges::count(microBlocksFor(arithmetic_, op_.block.traversal, hardware_), micro) == 0) {
            findings_.add("micro-block",
                          phrase("It cannot use a micro-block of {0}x{1} on this NPU.", micro.height, micro.width));
            return;
        }
        if (kind_ == OpKind::Resize) {
            if (block.height != 1 || block.depth > kBrickDepth ||
                block.depth < std::min(op_.ofmShape.depth, kBrickDepth) ||
                block.width > widestResizeBlock(arithmetic_, hardware_)) {
                addMisfit("input-buffer");
            }
            return;
        }
        const bool usesMacs = !isElementwise(kind_) && !(kind_ == OpKind::PassSums && arithmetic_.keepsSums);
        if (block.height % micro.height != 0 || block.width % micro.width != 0 ||
            block.depth % (usesMacs ? micro.depth : std::min(micro.depth, kBrickDepth)) != 0) {
            findings_.add("block-config", phrase("Its block of {0}x{1}x{2} is not a whole number of micro-blocks.",
                                                 block.height, block.width, block.depth));
        }
        // Whole micro-blocks of channels may be reversed in any block.
        const bool reversesEvenly =
            op_.outputOrder.reversedAxis && op_.ofmShape.depth % std::max(kBrickDepth, micro.depth) == 0;
        const bool isTooDeep = block.depth > largestBlock(op_.outputOrder).depth && !reversesEvenly;
        if (isTooDeep || (block.depth < op_.ofmShape.depth && block.depth % kBrickDepth != 0)) {
            findings_.add("block-config",
                          phrase("It cuts {0} channels into blocks of {1}.", op_.ofmShape.depth, block.depth));
        }
        if (!isElementwise(kind_)) {
            checkBuffers();
        }
    }

    void checkBuffers() {
        const Shape3 block = op_.block.shape;
        const Shape3 whole = op_.ofmShape;
        const bool carriesSums = arithmetic_.keepsSums || arithmetic_.sumSource == SumSource::Kept;
        if (carriesSums && (whole.height > block.height || whole.width > block.width || whole.depth > block.depth)) {
            findings_.add("accumulator-keep", phrase("It keeps sums, which the NPU can do only for one block."));
        }
        if (accumulatorBytes(arithmetic_, block) > hardware_.accumulatorBytes) {
            addMisfit("accumulator-buffer");
        } else if (kind_ != OpKind::PassSums &&
                   inputBytes(op_, op_.block, hardware_, op_.ifmShape()) > hardware_.inputBufferBytes) {
            addMisfit("input-buffer");
        } else if (findings_.isStrict() && !fitsWell(op_, op_.block, hardware_)) {
            addMisfit("unproven-buffers");
        }
    }

    void addMisfit(std::string_view rule) {
        const Shape3 block = op_.block.shape;
        findings_.add(rule, phrase("Its block of {0}x{1}x{2} does not fit the NPU's buffers.", block.height,
                                   block.width, block.depth));
    }

    const Operation& op_;
    const Arithmetic& arithmetic_;
    OpKind kind_;
    const Hardware& hardware_;
    Findings& findings_;
};

} // namespace

bool takesInputZeroPoint(const Operand& operand) {
    if (bytesOf(operand.type) == 1) {
        return operand.zeroPoint >= lowestOf(operand.type) && operand.zeroPoint <= highestOf(operand.type);
    }
    return operand.zeroPoint == 0 || (operand.type == ElementType::UInt16 && operand.zeroPoint == kMiddleOfUInt16);
}

bool takesOutputZeroPoint(const Operand& operand) {
    return takesInputZeroPoint({isSigned(operand.type) ? ElementType::Int8 : ElementType::UInt8, operand.zeroPoint}) ||
           (!isSigned(operand.type) && operand.zeroPoint == kMiddleOfUInt16);
}

bool mayOrderOutput(const Operation& op) {
    const OutputOrder& order = op.outputOrder;
    const OpKind kind = op.arithmetic.kind;
    const bool transposes = order.axes != OutputOrder{}.axes;
    const bool keepsRowsFirst = std::ranges::find(order.axes, 0) < std::ranges::find(order.axes, 1);
    const bool isForbidden = bytesOf(op.arithmetic.ofm.type) == 8 || op.feedsChain() ||
                             (transposes && (order.reversedAxis || kind == OpKind::Resize)) ||
                             (isElementwise(kind) && (order.reversedAxis || !keepsRowsFirst));
    return order == OutputOrder{} || !isForbidden;
}

void checkOperation(const Operation& op, const Accelerator& accelerator, Findings& findings) {
    OperationRules(op, hardwareOf(accelerator), findings).check();
}

// Only the table RAM needs alignment.
void checkTransfer(const Dma& transfer, const Accelerator& /*accelerator*/, Findings& findings) {
    if (transfer.destinationRegion == kShramRegion &&
        (transfer.destinationAddress | transfer.sizeBytes) % kAlignmentBytes != 0) {
        findings.add("alignment", phrase("An address or the length is not a multiple of 16."));
    }
    if (transfer.sizeBytes == 0) {
        findings.add("unproven-operand", phrase("It moves no bytes."));
    }
    if (transfer.sourceRegion == kShramRegion) {
        findings.add("unproven-shram", phrase("It reads the shared buffer, or writes it outside the table banks."));
    }
}

} // namespace carina::npu::u85
