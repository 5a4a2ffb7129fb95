#include "npu/u55/command_rules.h"

#include "base/arithmetic.h"
#include "npu/legality/common_rules.h"
#include "npu/u55/block.h"
#include "npu/u55/family.h"
#include "npu/u55/precedent.h"
#include "npu/weights.h"

#include <algorithm>

namespace carina::npu::u55 {
namespace {

// The largest kernels that Arm documents.
constexpr int kTallestConvolution = 64;
constexpr int kTallestPooling = 256;

class OperationRules {
public:
    OperationRules(const Operation& op, const Accelerator& accelerator, Findings& findings)
        : op_(op), arithmetic_(op.arithmetic), kind_(op.arithmetic.kind), accelerator_(accelerator),
          findings_(findings) {}

    void check() {
        checkTypes();
        checkResultType();
        checkAccumulators();
        checkGeometry();
        checkKernelLimits();
        checkAlignment(op_, findings_);
        if (hasWeights(kind_)) {
            checkParameters(op_.weights, false);
        }
        if (op_.readsScaleRecords()) {
            checkParameters(op_.scales, true);
        }
        checkBlock();
        checkInputBuffers();
        checkTopOfBuffers();
        if (const std::optional<Text> setting = findings_.isStrict() ? settingWithoutPrecedent(op_) : std::nullopt) {
            findings_.add("unproven-setting", phrase("No stream that has run on a board shows {0}.", *setting));
        }
    }

private:
    void checkTypes() {
        const int bytes = bytesOf(arithmetic_.ifm.type);
        const bool needsWide =
            kind_ == OpKind::CountLeadingZeros || kind_ == OpKind::ShiftLeft || kind_ == OpKind::ShiftRight;
        if (!isKnownType(arithmetic_.ifm.type) ||
            (bytes == 4 ? !isElementwise(kind_) && kind_ != OpKind::ReduceSum : needsWide)) {
            findings_.add("operand-type", phrase("It cannot take {0} input.", elementName(arithmetic_.ifm.type)));
        }
        checkZeroPoint(arithmetic_.ifm);
        if (isBinary(kind_)) {
            if (arithmetic_.ifm2.type != arithmetic_.ifm.type) {
                findings_.add("operand-type",
                              phrase("Its inputs are {0} and {1}, but must have one type.",
                                     elementName(arithmetic_.ifm.type), elementName(arithmetic_.ifm2.type)));
            }
            if (arithmetic_.readsIfm2()) {
                checkZeroPoint(arithmetic_.ifm2);
            }
        }
        if (kind_ == OpKind::ReduceSum && op_.ifm.layout == Layout::Bricks &&
            (bytes == 4 || op_.activeCores(accelerator_) == 2)) {
            findings_.add("operand-type", phrase("With 32 bits or two cores, its input must be NHWC."));
        }
        if (arithmetic_.activation.min > arithmetic_.activation.max) {
            findings_.add("operand-type", phrase("Its clamp runs from {0} down to {1}.", arithmetic_.activation.min,
                                                 arithmetic_.activation.max));
        }
        const std::optional<Scale>& scale = arithmetic_.ofmScale;
        if (scale && mayIgnoreScale(op_) && scale->multiplier != std::uint64_t{1} << scale->shift) {
            findings_.add("unproven-operand", phrase("A maximum or a padded average may ignore its output scale."));
        }
    }

    // An average of one element is how types are converted.
    [[nodiscard]] bool converts() const {
        return kind_ == OpKind::AveragePool && arithmetic_.kernel.height == 1 && arithmetic_.kernel.width == 1;
    }

    [[nodiscard]] bool isKnownType(ElementType type) const {
        return type != ElementType::UInt32 && (type != ElementType::UInt16 || converts());
    }

    void checkResultType() {
        const ElementType result = arithmetic_.ofm.type;
        const bool keepsType = kind_ == OpKind::CountLeadingZeros || kind_ == OpKind::ShiftLeft ||
                               kind_ == OpKind::MaxPool || (kind_ == OpKind::AveragePool && !converts());
        if (keepsType ? result != arithmetic_.ifm.type : !isKnownType(result)) {
            findings_.add("operand-type", phrase("It cannot turn {0} into {1}.", elementName(arithmetic_.ifm.type),
                                                 elementName(result)));
        }
    }

    void checkAccumulators() {
        if (arithmetic_.accumulator == Accumulator::Float16) {
            findings_.add("unproven-operand", phrase("It uses floating-point accumulators."));
        }
        if (arithmetic_.accumulator != Accumulator::Int40 || !isPooling(kind_)) {
            return;
        }
        if (kind_ != OpKind::ReduceSum) {
            findings_.add("accumulator-format", phrase("It pools with 40-bit accumulators, which gave wrong results on "
                                                       "Arm's FPGA. Compile the model again."));
        } else if (bytesOf(arithmetic_.ifm.type) == 4) {
            findings_.add("accumulator-format", phrase("A sum of 32-bit input cannot use 40-bit accumulators."));
        }
    }

    void checkZeroPoint(const Operand& operand) {
        const bool wide = bytesOf(operand.type) == 4;
        if (wide ? operand.zeroPoint != 0
                 : operand.zeroPoint < lowestOf(operand.type) || operand.zeroPoint > highestOf(operand.type)) {
            findings_.add(
                wide ? "operand-type" : "unproven-operand",
                phrase("An input of type {0} has the zero point {1}.", elementName(operand.type), operand.zeroPoint));
        }
    }

    void checkGeometry() {
        const Kernel& kernel = arithmetic_.kernel;
        if (kind_ == OpKind::ReduceSum && op_.ofmShape.depth != 1) {
            findings_.add("geometry", phrase("It writes one channel, not {0}.", op_.ofmShape.depth));
        }
        if (op_.ifmShape().elements() == 0) {
            findings_.add("geometry", phrase("Its padding leaves no input."));
        }
        if (kind_ == OpKind::AveragePool && op_.padding.any() &&
            std::max(kernel.dilatedHeight(), kernel.dilatedWidth()) > kSubKernel) {
            findings_.add("geometry",
                          phrase("A padded average is at most 8x8, not {0}x{1}.", kernel.height, kernel.width));
        }
    }

    void checkKernelLimits() {
        const Kernel& kernel = arithmetic_.kernel;
        const int tallest = isPooling(kind_) ? kTallestPooling : kTallestConvolution;
        const int mostTaps = tallest * tallest;
        if (kernel.dilatedHeight() > tallest ||
            std::int64_t{kernel.dilatedHeight()} * kernel.dilatedWidth() > mostTaps) {
            findings_.add("unproven-operand", phrase("Its kernel spans {0}x{1}, which is over {2} rows or {3} taps.",
                                                     kernel.dilatedHeight(), kernel.dilatedWidth(), tallest, mostTaps));
        }
        const int stride = std::max(kernel.strideY, kernel.strideX);
        if (stride > kMaxStride) {
            findings_.add("unproven-operand", phrase("It has a stride of {0}.", stride));
        }
        if (arithmetic_.upscale != Upscale::None && (isElementwise(kind_) || stride > 1)) {
            findings_.add("unproven-operand", phrase("It upscales the input of an elementwise or strided operation."));
        }
    }

    void checkParameters(const ParameterStreams& streams, bool scales) {
        const char* role = scales ? "SCALE" : "WEIGHT";
        const int cores = op_.activeCores(accelerator_);
        for (int core = 0; core < cores; ++core) {
            const ByteRange range = streams.cores[static_cast<std::size_t>(core)];
            const int channels = (op_.ofmShape.depth + cores - 1 - core) / cores;
            if (range.sizeBytes < (scales ? channels * kScaleRecordBytes : std::min(channels, 1))) {
                findings_.add("parameter-length", phrase("Its {0} stream has {1} bytes for {2} channels.", role,
                                                         range.sizeBytes, channels));
            }
            const bool lengthAligned = range.sizeBytes % kAlignmentBytes == 0;
            if (!lengthAligned || (range.sizeBytes > 0 && range.address % kAlignmentBytes != 0)) {
                findings_.add(scales && lengthAligned ? "unproven-operand" : "alignment",
                              phrase("The base or length of its {0} stream is not a multiple of 16.", role));
            }
        }
    }

    void checkBlock() {
        const Shape3 block = op_.block.shape;
        const Shape3 micro = accelerator_.microBlock;
        if (block.height % micro.height != 0 || block.width % micro.width != 0 || block.depth % micro.depth != 0) {
            findings_.add("block-config", phrase("Its block of {0}x{1}x{2} is not a whole number of micro-blocks.",
                                                 block.height, block.width, block.depth));
        }
        if (block.depth < op_.ofmShape.depth && block.depth % kBrickDepth != 0) {
            findings_.add("unproven-block",
                          phrase("It cuts {0} channels into blocks of {1}.", op_.ofmShape.depth, block.depth));
        }
    }

    void checkInputBuffers() {
        const BlockConfig& config = op_.block;
        const ElementType type = arithmetic_.ifm.type;
        const Shape3 block = ifmBlockShape(op_, accelerator_, config.shape, config.traversal);
        const int needed = inputBanks(accelerator_, block, type);
        const int room = (arithmetic_.readsIfm2() ? config.ifm2StartBank : config.ifmEndBank) - kOutputBanks;
        if (room < needed) {
            // Nothing says whether a sum fetches 32-bit input 8 or 32 channels at a time.
            const bool mayFit = kind_ == OpKind::ReduceSum && bytesOf(type) == 4 &&
                                inputBanks(accelerator_, {block.height, block.width, 8}, type) <= room;
            findings_.add(mayFit ? "unproven-shram" : "shram-ifm",
                          phrase("Its {0} needs {1} banks, but has {2}.", "IFM", needed, room));
        }
        if (config.ifmEndBank > std::min(accelerator_.banks, config.accumulatorStartBank)) {
            findings_.add(isElementwise(kind_) && config.ifmEndBank <= accelerator_.banks ? "unproven-shram"
                                                                                          : "shram-ifm",
                          phrase("Its input buffer ends at bank {0}, past the accumulators or the last bank.",
                                 config.ifmEndBank));
        }
        const int secondRoom = config.ifmEndBank - config.ifm2StartBank;
        if (arithmetic_.readsIfm2() && secondRoom < needed) {
            const SecondOperand& second = arithmetic_.second;
            const Shape3 least{second.broadcastHeight ? 1 : block.height, second.broadcastWidth ? 1 : block.width,
                               second.broadcastDepth ? 1 : block.depth};
            const bool mayFit = inputBanks(accelerator_, least, type) <= secondRoom;
            if (!mayFit || op_.ifm2Shape() != Shape3{}) {
                findings_.add(mayFit ? "unproven-shram" : "shram-ifm2",
                              phrase("Its {0} needs {1} banks, but has {2}.", "IFM2", needed, secondRoom));
            }
        }
    }

    void checkTopOfBuffers() {
        const int start = op_.block.accumulatorStartBank;
        const int end = start + accumulatorBanks(op_, accelerator_, op_.block.shape);
        const int top = std::max(end, op_.block.ifmEndBank);
        const bool usesTable = arithmetic_.activation.usesTable();
        const auto wholeGranulesBelow = [&](int bank) {
            return (bank - start) % granulesOf(accelerator_).accumulator32 == 0 ||
                   (bank - start) % granulesOf(accelerator_).accumulator40 == 0;
        };
        if (end > accelerator_.banks) {
            findings_.add("shram-accumulators",
                          phrase("Its accumulators end at bank {0} of {1}.", end, accelerator_.banks));
        } else if (top > accelerator_.firstTableBank() && (usesTable || !accelerator_.sharesTableBanks())) {
            findings_.add(usesTable ? "lut-overwritten" : "unproven-shram",
                          phrase("Its buffers reach into the table banks."));
        } else if (!isElementwise(kind_) && !wholeGranulesBelow(accelerator_.firstTableBank()) &&
                   !(accelerator_.sharesTableBanks() && wholeGranulesBelow(accelerator_.banks))) {
            findings_.add("unproven-shram",
                          phrase("Its accumulators start at bank {0}, in the middle of a granule.", start));
        }
        if (usesTable && arithmetic_.activation.tableSlot + arithmetic_.tableBytes() / kTableSlotBytes > kTableSlots) {
            findings_.add("lut-range", phrase("Its table of {0} bytes does not fit from slot {1}.",
                                              arithmetic_.tableBytes(), arithmetic_.activation.tableSlot));
        }
    }

    const Operation& op_;
    const Arithmetic& arithmetic_;
    OpKind kind_;
    const Accelerator& accelerator_;
    Findings& findings_;
};

} // namespace

void checkOperation(const Operation& op, const Accelerator& accelerator, Findings& findings) {
    OperationRules(op, accelerator, findings).check();
}

// A U65 needs alignment only on the side of the shared buffer.
void checkTransfer(const Dma& transfer, const Accelerator& accelerator, Findings& findings) {
    const bool fromShram = transfer.sourceRegion == kShramRegion;
    const bool toShram = transfer.destinationRegion == kShramRegion;
    const std::int64_t aligned =
        (accelerator.product != &kU65 || fromShram ? transfer.sourceAddress : 0) |
        (accelerator.product != &kU65 || toShram ? transfer.destinationAddress | transfer.sizeBytes : 0);
    if (aligned % kAlignmentBytes != 0) {
        findings.add("alignment", phrase("An address or the length is not a multiple of 16."));
    }
    if (transfer.sizeBytes == 0) {
        findings.add("unproven-operand", phrase("It moves no bytes."));
    }
    if (fromShram || (toShram && transfer.destinationAddress < accelerator.tableAddress(0))) {
        findings.add("unproven-shram", phrase("It reads the shared buffer, or writes it outside the table banks."));
    }
}

} // namespace carina::npu::u55
