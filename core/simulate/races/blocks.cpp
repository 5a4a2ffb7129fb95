#include "simulate/races/blocks.h"

#include "base/arithmetic.h"
#include "simulate/hardware/memory.h"

#include <algorithm>

namespace carina::simulate {
namespace {

// Piece `number` of `length` positions that are cut every `size`.
Stretch piece(int number, int size, int length) {
    return {number * size, std::min((number + 1) * size, length)};
}

// The stored positions, along one axis, that lie under some taps of some outputs' windows.
Stretch under(Stretch outputs, Stretch taps, int stride, int padding, int upscale, int stored) {
    const int first = std::max(outputs.begin * stride + taps.begin - padding, 0);
    const int last = (outputs.end - 1) * stride + taps.end - 1 - padding;
    return last < first ? Stretch{} : Stretch{first / upscale, std::min(last / upscale + 1, stored)};
}

// The inputs on either side of some outputs of a resize.
Stretch between(Stretch outputs, const npu::ResizeAxis& axis) {
    return {std::clamp(axis.inputBefore(outputs.begin), 0, axis.inputs - 1),
            std::clamp(axis.inputBefore(outputs.end - 1) + 2, 1, axis.inputs)};
}

} // namespace

Blocks::Blocks(const npu::Operation& operation)
    : operation_(&operation), ifmShape_(operation.ifmShape()),
      down_(ceilDiv(operation.ofmShape.height, operation.block.shape.height)),
      across_(ceilDiv(operation.ofmShape.width, operation.block.shape.width)),
      deep_(ceilDiv(operation.ofmShape.depth, operation.block.shape.depth)) {
    checkedElements(ifmShape_);
    checkedElements(operation.ofmShape);
}

Patch Blocks::output(int block) const {
    const npu::Shape3& size = operation_->block.shape;
    const npu::Shape3& whole = operation_->ofmShape;
    return {piece(block / deep_ / across_, size.height, whole.height),
            piece(block / deep_ % across_, size.width, whole.width), piece(block % deep_, size.depth, whole.depth)};
}

Patch Blocks::stored(int block) const {
    const Patch result = output(block);
    const npu::Shape3& whole = operation_->ofmShape;
    const npu::OutputOrder& order = operation_->outputOrder;
    const auto along = [&](size_t position) {
        const uint8_t axis = order.axes[position];
        const Stretch own = axis == 0 ? result.rows : axis == 1 ? result.columns : result.channels;
        const int size = axis == 0 ? whole.height : axis == 1 ? whole.width : whole.depth;
        return order.reversedAxis == axis ? Stretch{size - own.end, size - own.begin} : own;
    };
    return {along(0), along(1), along(2)};
}

Patch Blocks::allTerms() const {
    const npu::Kernel& kernel = operation_->arithmetic.kernel;
    return {{0, kernel.dilatedHeight()}, {0, kernel.dilatedWidth()}, {0, ifmShape_.depth}};
}

Fetch Blocks::input(int block) const {
    return input(block, allTerms());
}

Fetch Blocks::input(int block, const Patch& terms) const {
    const npu::Arithmetic& arithmetic = operation_->arithmetic;
    const npu::Padding& padding = operation_->padding;
    const Patch result = output(block);
    const int upscale = arithmetic.upscale == npu::Upscale::None ? 1 : 2;
    Fetch fetch{
        {under(result.rows, terms.rows, arithmetic.kernel.strideY, padding.top, upscale, ifmShape_.height),
         under(result.columns, terms.columns, arithmetic.kernel.strideX, padding.left, upscale, ifmShape_.width),
         npu::sumsChannels(arithmetic.kind) ? terms.channels : result.channels}};
    const auto unless = [](bool broadcast, Stretch stretch) { return broadcast ? Stretch{0, 1} : stretch; };
    if (arithmetic.kind == npu::OpKind::Resize) {
        fetch.ifm = {between(result.rows, arithmetic.resize.y), between(result.columns, arithmetic.resize.x),
                     result.channels};
    } else if (npu::isElementwise(arithmetic.kind)) {
        const npu::Broadcast& repeats = arithmetic.firstBroadcast;
        fetch.ifm = {unless(repeats.height, result.rows), unless(repeats.width, result.columns),
                     unless(repeats.depth, result.channels)};
    }
    if (arithmetic.kind == npu::OpKind::MatrixProduct) {
        fetch.ifm2 = {{0, 1}, result.channels, terms.channels};
    } else if (arithmetic.readsIfm2()) {
        fetch.ifm2 = {unless(arithmetic.second.broadcastHeight, result.rows),
                      unless(arithmetic.second.broadcastWidth, result.columns),
                      unless(arithmetic.second.broadcastDepth, result.channels)};
    }
    return fetch;
}

Fetch Blocks::job(int number, Jobs jobs) const {
    const npu::Arithmetic& arithmetic = operation_->arithmetic;
    const int inputBytes = bytesOf(arithmetic.ifm.type);
    const bool isThin = inputBytes == 2 || operation_->block.traversal == npu::Traversal::PartKernelFirst;
    const bool isSmall = jobs == Jobs::Small;
    const Patch all = allTerms();
    const npu::Shape3 size{isSmall ? npu::kSubKernel : all.rows.end, isSmall ? npu::kSubKernel : all.columns.end,
                           !npu::sumsChannels(arithmetic.kind) ? all.channels.end
                           : isSmall && inputBytes == 4        ? 8
                           : operation_->block.sliceDepth > 0  ? operation_->block.sliceDepth
                           : isThin                            ? 16
                                                               : 32};
    const int across = ceilDiv(all.columns.end, size.width);
    const int down = ceilDiv(all.rows.end, size.height);
    const int slices = ceilDiv(all.channels.end, size.depth);
    const int block = number / across / down / slices;
    if (block >= count()) {
        return {};
    }
    return input(block, {piece(number / across % down, size.height, all.rows.end),
                         piece(number % across, size.width, all.columns.end),
                         piece(number / across / down % slices, size.depth, all.channels.end)});
}

} // namespace carina::simulate
