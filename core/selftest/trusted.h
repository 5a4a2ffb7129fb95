#pragma once

// Recognises in a command stream each thing that Carina takes on trust.

#include "npu/operation.h"

namespace carina::selftest {

using Evidence = bool (*)(const npu::Stream&, const npu::Accelerator&);

namespace trusted {

// How commands overlap.
bool stopsWithoutWaiting(const npu::Stream& stream, const npu::Accelerator& accelerator);
bool readsBehindTheOneBefore(const npu::Stream& stream, const npu::Accelerator& accelerator);
bool writesBehindTheOneBefore(const npu::Stream& stream, const npu::Accelerator& accelerator);
bool readsTwoBackWithoutWaiting(const npu::Stream& stream, const npu::Accelerator& accelerator);
bool stagesWeights(const npu::Stream& stream, const npu::Accelerator& accelerator);
bool leavesOneTransferRunning(const npu::Stream& stream, const npu::Accelerator& accelerator);

// What one operation does. `any` makes Evidence of it.
template <bool (*Shows)(const npu::Operation&)>
bool any(const npu::Stream& stream, const npu::Accelerator& /*accelerator*/) {
    for (const npu::Command& command : stream) {
        if (const auto* op = std::get_if<npu::Operation>(&command); op != nullptr && Shows(*op)) {
            return true;
        }
    }
    return false;
}

template <npu::OpKind Kind>
bool isKind(const npu::Operation& op) {
    return op.arithmetic.kind == Kind;
}

template <npu::OpKind Kind>
bool hasUnequalScales(const npu::Operation& op) {
    const npu::OperandScaling& scaling = op.arithmetic.operandScaling;
    return isKind<Kind>(op) && scaling.mode == npu::OperandScaling::Mode::Both16 &&
           scaling.a.multiplier != scaling.bMultiplier;
}

template <npu::OpKind Kind>
bool widensBytes(const npu::Operation& op) {
    return isKind<Kind>(op) && bytesOf(op.arithmetic.ifm.type) == 1 && bytesOf(op.arithmetic.ofm.type) > 1;
}

bool isPaddedAverage(const npu::Operation& op);
bool isWideAverage(const npu::Operation& op);
bool isTallAverage(const npu::Operation& op);
bool appliesTanh(const npu::Operation& op);
bool appliesSigmoid(const npu::Operation& op);
bool hasZeroStride(const npu::Operation& op);
bool hasNegativeRowStride(const npu::Operation& op);
bool hasOverlappingPixels(const npu::Operation& op);
bool hasSeamInIfm2(const npu::Operation& op);
bool hasSeamInNhwcOutput(const npu::Operation& op);
bool sumsBytesWithZeroPoint(const npu::Operation& op);
bool convolvesToWords(const npu::Operation& op);
bool narrowsDepthwiseToUnsigned(const npu::Operation& op);
bool feedsChain(const npu::Operation& op);
bool hasSparseWeights(const npu::Operation& op);
bool hasFastWeights(const npu::Operation& op);
bool transposesOutput(const npu::Operation& op);
bool reversesOutput(const npu::Operation& op);

} // namespace trusted
} // namespace carina::selftest
