#pragma once

// All that differs between generations of the hardware. Each family fills this in, in a folder of its own, and other
// code reaches that folder only through `Accelerator::family`.

#include "base/text.h"
#include "npu/commands.h"
#include "npu/timing.h"
#include "npu/weights.h"

namespace carina::npu {

class Findings;

// The most that one operation can take. Lowering restates a layer that is beyond these, or refuses it.
struct Limits {
    int stride = 0;
    int dilation = 0;
    int padding = 0; // On each side.
    int kernelRows = 0;
    int kernelTaps = 0;
    int poolRows = 0;
    int poolTaps = 0;
    int averageTaps16 = 0;     // Of an average of 16-bit values.
    int commonKernelWidth = 0; // A wider window goes only with few rows and no padding.
    int inputsAtOnce = 0;      // Input channels that a convolution multiplies together, however few it has.
    int biasBits = 0;
    std::int64_t weightSum = 0; // Of one channel's absolute weights.
    int multiplierBits = 32;
    int wideMultiplierBits = 32; // In the records that go with the wide accumulators.
    int narrowBiasBits = 40;     // In the others.
    int resizeUnit = 0;          // 0 if there is no RESIZE, and the IFM can be doubled as it is read instead.
    int resizeStep = 0;          // In inputs.
};

// What lowering can count on. The defaults are those of the U55 and U65.
struct Abilities {
    Accumulator wideAccumulator = Accumulator::Int40;
    bool choosesAccumulator = true; // A convolution of 16 bits may have narrow sums, and a REDUCE_SUM wide ones.
    bool scalesEachOperand = false;
    bool hasBuiltInCurves = true;
    bool takesWideScalars = false;
    bool saturatesWords = true;    // A result beyond 32 bits is defined.
    bool takesAnyZeroPoint = true; // Of a 16-bit result; else only one that 8 bits hold.
    bool takesAnyStride = true;    // Else rows and columns go forwards, and only elementwise inputs repeat.
    bool ordersWeightsByStride = false;
    bool readsIfm2AcrossSeam = true;
    bool multipliesMatrices = false;
    bool hasLogic = false;         // Comparisons, bitwise operations, division and indexed transfers.
    bool poolsExtremes = false;    // A minimum, a maximum or its index, along a whole axis.
    bool reordersOutput = false;   // It can transpose or reverse a result as it writes.
    bool chains = false;           // A result can go to the next operation without reaching memory.
    bool hasWeightFormats = false; // Those of `WeightFormat`.
};

struct Family {
    Limits limits;
    Abilities abilities;
    std::uint32_t architectureWord = 0;
    std::uint32_t checkedConfigBits = 0; // Those that the driver is known to compare.

    // Register commands for a stream, ending with STOP. Fails if a value does not fit its field.
    std::vector<std::uint32_t> (*encodeCommands)(const Stream&, const Accelerator&);
    // The bytes that those take, by command.
    std::vector<int> (*encodedSizes)(const Stream&, const Accelerator&);
    DecodedStream (*decodeCommands)(std::span<const std::uint32_t> words, const Accelerator&);
    // One line for each register write or action: "OFM_HEIGHT_M1 47".
    std::string (*disassemble)(std::span<const std::uint32_t> words);

    // Reorders and compresses the weights of the operation's channels, and packs their records.
    EncodedParameters (*encodeParameters)(const Operation&, const Accelerator&, const WeightView&,
                                          std::span<const ScaleRecord>);
    // In the order output, y, x, input. Both fail if the region does not hold what the operation asks for.
    std::vector<std::int16_t> (*decodeWeights)(const Operation&, const Accelerator&,
                                               std::span<const std::uint8_t> region);
    std::vector<ScaleRecord> (*decodeScaleRecords)(const Operation&, const Accelerator&,
                                                   std::span<const std::uint8_t> region);

    // The fastest block. It reads no address. Stripes that share weights pass the order of the first.
    BlockConfig (*chooseBlock)(const Operation&, const Target&, std::optional<WeightOrder>);
    // Input channels that an operation which sums over channels fetches at a time.
    int (*ifmSliceDepth)(const Operation&);
    // The first byte of the NPU's own memory that an operation leaves alone. Null if no size `sharesTableBanks`.
    std::int64_t (*buffersEnd)(const Operation&, const Accelerator&);
    // Takes constant time and reads no address. The block must be set; weights of size 0 count a byte each.
    Cost (*cost)(const Operation&, const Target&);

    // The rules for one command by itself.
    void (*checkOperation)(const Operation&, const Accelerator&, Findings&);
    void (*checkTransfer)(const Dma&, const Accelerator&, Findings&);

    // Names a setting that no stream from a board has shown, and that no source supports.
    std::optional<Text> (*settingWithoutPrecedent)(const Operation&);
    // Whether IFM2 may stand for operand A, with inputs of this type.
    bool (*mayReverseOperands)(OpKind, ElementType, const OperandScaling&);
    // Whether the rows of the IFM may continue in another tile, as they do at the seam of a rolling buffer.
    bool (*mayReadAcrossSeam)(const Arithmetic&);
};

} // namespace carina::npu
