#include "compile/schedule/cascade_estimate.h"

#include "base/arithmetic.h"
#include "compile/schedule/cascades.h"

#include <algorithm>
#include <numeric>

namespace carina::compile {
namespace {

// Whether the view's rows follow each other through the buffer, so that a stripe touches only a part of it.
bool advances(const Pass& pass, Role role) {
    const View& view = viewOf(pass, role);
    return view.shape.height > 1 && view.strideY >= spanOf(view, elementBytes(pass, role), {0, 1}).size();
}

// Whether the next pass takes each stripe at once, and never looks back.
bool keepsNoRows(const Dataflow& flow, const BufferUse& use) {
    if (use.views != 2 || use.lastStep != use.firstStep + 1 || !flow.steps[use.firstStep].canStripe) {
        return false;
    }
    const npu::Arithmetic& reader = flow.pass(use.lastStep)->arithmetic;
    return reader.kernel.dilatedHeight() <= reader.kernel.strideY && reader.upscale == npu::Upscale::None &&
           reader.kind != npu::OpKind::Resize && !reader.second.broadcastHeight;
}

} // namespace

CascadeEstimate::CascadeEstimate(const Dataflow& flow, const StoragePolicy& policy)
    : flow_(flow), wholeBytes_(flow.steps.size() + 2), liveAfter_(flow.steps.size() + 2),
      windows_(flow.buffers.size()) {
    for (int buffer = 0; buffer < countOf(flow.buffers); ++buffer) {
        const BufferUse& use = flow.buffers[buffer];
        whole_.push_back(storageOf(flow, buffer, policy, false));
        rolling_.push_back(storageOf(flow, buffer, policy, true));
        if (use.isUsed()) {
            const int64_t sizeBytes = sramBytes(whole_.back());
            wholeBytes_[use.firstStep] += sizeBytes;
            wholeBytes_[use.lastStep + 1] -= sizeBytes;
            liveAfter_[use.firstStep] += sizeBytes;
            liveAfter_[use.lastStep + (use.isOutput || use.isPermanent ? 1 : 0)] -= sizeBytes;
        }
    }
    std::partial_sum(wholeBytes_.begin(), wholeBytes_.end(), wholeBytes_.begin());
    std::partial_sum(liveAfter_.begin(), liveAfter_.end(), liveAfter_.begin());
}

int64_t CascadeEstimate::slicedBytes(StepRange steps, int channels) const {
    const int output = flow_.pass(steps.end - 1)->ofm.buffer;
    int64_t sizeBytes = wholeBytes_[steps.begin] - sramBytes(whole_[flow_.pass(steps.begin)->ofm.buffer]);
    sizeBytes += flow_.buffers[output].firstStep > steps.begin ? sramBytes(whole_[output]) : 0;
    for (StepIndex step = steps.begin; step + 1 < steps.end; ++step) {
        sizeBytes += sramBytes(slicedStorageOf(flow_, *flow_.pass(step), {}, channels));
    }
    return sizeBytes;
}

void CascadeEstimate::restart(StepIndex end, int stripeRows) {
    ++cascade_;
    steps_ = {end, end};
    stripeRows_ = stripeRows;
    afterBytes_ = liveAfter_[end - 1];
    innerBytes_ = passingBytes_ = lastPassingBytes_ = inputBytes_ = inputKeptBytes_ = outputBytes_ =
        outputStripeBytes_ = 0;
}

void CascadeEstimate::prepend() {
    const StepIndex step = --steps_.begin;
    const Pass& pass = *flow_.pass(step);
    const int stripeRows = stripeRowsOf(flow_, step, stripeRows_);
    const int lead = leadOf(pass, stripeRows);
    for (const Role role : rolesOf(pass)) {
        if (flow_.buffers[viewOf(pass, role).buffer].isUsed()) {
            touch(pass, role, {lead - stripeRows, lead});
        }
    }
    write(pass, lead);
}

int64_t CascadeEstimate::bytes() const {
    const int64_t throughBytes = afterBytes_ - outputBytes_ + passingBytes_;
    if (!flow_.options.optimisations.rowFreeing) {
        return throughBytes + innerBytes_ + inputBytes_ + outputBytes_;
    }
    return throughBytes + innerBytes_ + std::max(inputBytes_ + outputStripeBytes_, outputBytes_ + inputKeptBytes_);
}

int64_t CascadeEstimate::sramBytes(const Storage& storage) const {
    return storage.region == flow_.options.target.stagingRegion() ? roundUp(storage.sizeBytes, npu::kAlignmentBytes)
                                                                  : 0;
}

int64_t CascadeEstimate::windowBytes(int buffer, const Storage& storage) const {
    const Window& window = windows_[buffer];
    const int64_t rowBytes = flow_.buffers[buffer].rowBytes;
    const int64_t spanBytes = window.end - window.begin;
    return std::min(
        sramBytes(storage),
        roundUp(rowBytes > 0 ? ceilDiv(spanBytes, rowBytes) * storage.rowBytes : spanBytes, npu::kAlignmentBytes));
}

// How many output rows a pass has computed by then.
int CascadeEstimate::leadOf(const Pass& pass, int stripeRows) const {
    const Window& window = windows_[pass.ofm.buffer];
    if (window.cascade != cascade_) {
        return stripeRows;
    }
    const int64_t wanted = advances(pass, Role::Ofm)
                               ? ceilDiv(std::max<int64_t>(0, window.end - pass.ofm.offset), pass.ofm.strideY)
                               : pass.ofm.shape.height;
    return static_cast<int>(std::clamp<int64_t>(wanted, stripeRows, pass.ofm.shape.height));
}

void CascadeEstimate::touch(const Pass& pass, Role role, Range rows) {
    const View& view = viewOf(pass, role);
    Window& window = windows_[view.buffer];
    ByteSpan span{0, flow_.lowered.buffers[view.buffer].sizeBytes};
    if (advances(pass, role)) {
        const Range touched = windowRows(pass, role, rows);
        const int64_t firstRow = view.offset - view.offset % view.strideY;
        span = {firstRow + touched.begin * view.strideY, firstRow + touched.end * view.strideY};
    }
    const bool dies = !flow_.buffers[view.buffer].outlives(steps_.end);
    if (window.cascade != cascade_) {
        window = {cascade_, span.begin, span.end, 0};
        inputBytes_ += dies ? sramBytes(whole_[view.buffer]) : 0;
    }
    window.begin = std::min(window.begin, span.begin);
    window.end = std::max(window.end, span.end);
    if (dies) {
        inputKeptBytes_ -= window.keptBytes;
        window.keptBytes = windowBytes(view.buffer, whole_[view.buffer]);
        inputKeptBytes_ += window.keptBytes;
    }
}

// A buffer that begins at this pass stops being an input of the cascade.
void CascadeEstimate::write(const Pass& pass, int lead) {
    const int buffer = pass.ofm.buffer;
    const BufferUse& use = flow_.buffers[buffer];
    const int64_t nextPassingBytes = std::exchange(lastPassingBytes_, 0);
    if (use.firstStep != steps_.begin || use.isInput || use.isPermanent) {
        return;
    }
    const int64_t sizeBytes = sramBytes(whole_[buffer]);
    if (use.outlives(steps_.end)) {
        outputBytes_ += sizeBytes;
        outputStripeBytes_ += advances(pass, Role::Ofm) ? sizeBytes * lead / pass.ofm.shape.height : sizeBytes;
        return;
    }
    inputBytes_ -= sizeBytes;
    inputKeptBytes_ -= windows_[buffer].keptBytes;
    if (use.canRoll() && flow_.options.optimisations.rowFreeing && keepsNoRows(flow_, use)) {
        lastPassingBytes_ = windowBytes(buffer, rolling_[buffer]);
        passingBytes_ = std::max(passingBytes_, lastPassingBytes_ + nextPassingBytes);
    } else {
        innerBytes_ += use.canRoll() ? windowBytes(buffer, rolling_[buffer]) : sizeBytes;
    }
}

} // namespace carina::compile
