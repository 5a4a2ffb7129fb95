#include "compile/ir/geometry.h"

#include <algorithm>
#include <numeric>

namespace carina::compile {
namespace {

int upscaleOf(const Pass& pass) {
    return pass.arithmetic.upscale == npu::Upscale::None ? 1 : 2;
}

// In upscaled positions, from the first stored row.
Range upscaledWindow(const Pass& pass, Range outputRows) {
    const npu::Kernel& kernel = pass.arithmetic.kernel;
    return {outputRows.begin * kernel.strideY - pass.padTop,
            (outputRows.end - 1) * kernel.strideY + kernel.dilatedHeight() - pass.padTop};
}

// Every pixel of a view starts at its offset plus a multiple of this; 0 if there is only one.
int64_t pixelGrid(const View& view) {
    return std::gcd(view.shape.height > 1 ? view.strideY : 0, view.shape.width > 1 ? view.strideX : 0);
}

} // namespace

Range windowRows(const Pass& pass, Role role, Range outputRows) {
    if (role == Role::Ofm) {
        return outputRows;
    }
    if (role == Role::Ifm2) {
        return pass.arithmetic.second.broadcastHeight ? Range{0, 1} : outputRows;
    }
    if (pass.arithmetic.kind == npu::OpKind::Resize) {
        const npu::ResizeAxis& down = pass.arithmetic.resize.y;
        return {down.inputBefore(outputRows.begin), down.inputBefore(outputRows.end - 1) + 2};
    }
    const Range window = upscaledWindow(pass, outputRows);
    return upscaleOf(pass) == 1 ? window : Range{window.begin >> 1, (window.end + 1) >> 1};
}

Range touchedRows(const Pass& pass, Role role, Range outputRows) {
    const Range window = windowRows(pass, role, outputRows);
    return {std::max(window.begin, 0), std::min(window.end, viewOf(pass, role).shape.height)};
}

ByteSpan spanOf(const View& view, int elementBytes, Range rows) {
    const int64_t first = view.offset + rows.begin * view.strideY;
    ByteSpan span{first, first + elementBytes};
    for (const int64_t reach : {(rows.count() - 1) * view.strideY, (view.shape.width - 1) * view.strideX,
                                (view.shape.depth - 1) * (view.strideC != 0 ? view.strideC : elementBytes)}) {
        (reach < 0 ? span.begin : span.end) += reach;
    }
    return span;
}

ByteSpan touchedBytes(const Pass& pass, Role role, Range outputRows) {
    return spanOf(viewOf(pass, role), elementBytes(pass, role), touchedRows(pass, role, outputRows));
}

npu::Padding paddingOf(const Pass& pass, Range outputRows) {
    if (pass.arithmetic.kind == npu::OpKind::Resize || npu::isTransfer(pass.arithmetic.kind)) {
        return {};
    }
    const npu::Kernel& kernel = pass.arithmetic.kernel;
    const Range window = upscaledWindow(pass, outputRows);
    const int right = (pass.ofm.shape.width - 1) * kernel.strideX + kernel.dilatedWidth() - pass.padLeft;
    return {.top = std::max(0, -window.begin),
            .left = pass.padLeft,
            .bottom = std::max(0, window.end - pass.ifm.shape.height * upscaleOf(pass)),
            .right = std::max(0, right - pass.ifm.shape.width * upscaleOf(pass))};
}

void orderOutput(const Pass& pass, npu::Operation& operation) {
    if (!pass.reordersOutput) {
        return;
    }
    const int64_t size = elementBytes(pass, Role::Ofm);
    npu::FeatureMap& map = operation.ofm;
    const std::array counts{operation.ofmShape.height, operation.ofmShape.width, operation.ofmShape.depth};
    std::array strides{map.strideY, map.strideX, pass.ofm.strideC != 0 ? pass.ofm.strideC : size};
    npu::OutputOrder& order = operation.outputOrder;
    if (const auto back = std::ranges::min_element(strides); *back < 0) {
        const auto axis = static_cast<uint8_t>(back - strides.begin());
        order.reversedAxis = axis;
        map.bases[0] += (counts[axis] - 1) * *back;
        *back = -*back;
    }
    if (strides[2] != size) {
        // The stored channels are the axis whose elements are adjacent, or else one that has a single element.
        const npu::Shape3 whole = pass.ofm.shape;
        const bool isWidth = whole.width > 1 ? strides[1] == size : whole.height == 1 || strides[0] != size;
        const uint8_t other = isWidth ? 0 : 1;
        order.axes = {other, 2, static_cast<uint8_t>(1 - other)};
        if (strides[2] > strides[other]) {
            std::swap(order.axes[0], order.axes[1]);
        }
    }
    map.strideY = strides[order.axes[0]];
    map.strideX = strides[order.axes[1]];
}

bool isPointwise(const Pass& pass) {
    const npu::Arithmetic& arithmetic = pass.arithmetic;
    const bool poolsOne = (arithmetic.kind == npu::OpKind::AveragePool || arithmetic.kind == npu::OpKind::MaxPool) &&
                          arithmetic.kernel == npu::Kernel{} && arithmetic.upscale == npu::Upscale::None &&
                          !paddingOf(pass, allRows(pass)).any();
    return npu::isElementwise(arithmetic.kind) || poolsOne;
}

bool isCopy(const Pass& pass) {
    const npu::Arithmetic& arithmetic = pass.arithmetic;
    const ElementType type = arithmetic.ofm.type;
    const npu::Activation none{.min = static_cast<int>(lowestOf(type)), .max = static_cast<int>(highestOf(type))};
    return arithmetic.kind == npu::OpKind::MaxPool && isPointwise(pass) && arithmetic.ifm == arithmetic.ofm &&
           arithmetic.activation == none;
}

npu::Dma transferOf(const Pass& pass, const npu::Operation& operation) {
    const bool scatters = pass.arithmetic.kind == npu::OpKind::Scatter;
    const npu::DmaIndices indices{.areOfDestination = scatters,
                                  .region = operation.ifm2.region,
                                  .address = operation.ifm2.bases[0],
                                  .largest = (scatters ? pass.ofm : pass.ifm).shape.width - 1};
    return {.sourceRegion = operation.ifm.region,
            .sourceAddress = operation.ifm.bases[0],
            .destinationRegion = operation.ofm.region,
            .destinationAddress = operation.ofm.bases[0],
            .sizeBytes = int64_t{pass.ofm.shape.depth} * elementBytes(pass, Role::Ofm),
            .tag = operation.tag,
            .repeats = {.rows = pass.ifm2.shape.width,
                        .sourceStrides = {pass.ifm.strideX},
                        .destinationStrides = {pass.ofm.strideX},
                        .indices = indices}};
}

npu::Operation wholeOperation(const Pass& pass) {
    const auto mapOf = [](const View& view) {
        return npu::FeatureMap{.strideY = view.strideY, .strideX = view.strideX};
    };
    npu::Operation operation{.arithmetic = pass.arithmetic,
                             .ofmShape = pass.ofm.shape,
                             .ifmDepth = pass.ifm.shape.depth,
                             .padding = paddingOf(pass, allRows(pass)),
                             .ifm = mapOf(pass.ifm),
                             .ifm2 = mapOf(pass.ifm2),
                             .ofm = mapOf(pass.ofm)};
    orderOutput(pass, operation);
    return operation;
}

bool canStripe(const Pass& pass) {
    const npu::Arithmetic& arithmetic = pass.arithmetic;
    const npu::Padding padding = paddingOf(pass, allRows(pass));
    const bool everyRowReadsData = std::max(padding.top, padding.bottom) < arithmetic.kernel.dilatedHeight();
    // The NPU divides an average by itself only when there is padding, so every stripe must keep some.
    const bool losesPadding =
        arithmetic.kind == npu::OpKind::AveragePool && padding.any() && padding.left == 0 && padding.right == 0;
    const bool upscalesWithStride = upscaleOf(pass) > 1 && arithmetic.kernel.strideY > 1;
    return pass.ofm.shape.height > 1 && everyRowReadsData && !losesPadding && !upscalesWithStride;
}

bool canCutAt(const Pass& pass, int row) {
    const int position = upscaledWindow(pass, {row, row + 1}).begin;
    return row == pass.ofm.shape.height || position <= 0 || position % upscaleOf(pass) == 0;
}

bool mayOverlap(const Pass& a, Role aRole, const Pass& b, Role bRole) {
    const ByteSpan aBytes = touchedBytes(a, aRole, allRows(a));
    const ByteSpan bBytes = touchedBytes(b, bRole, allRows(b));
    if (aBytes.end <= bBytes.begin || bBytes.end <= aBytes.begin) {
        return false;
    }
    // Channels of one joined map interleave without touching.
    const View& aView = viewOf(a, aRole);
    const View& bView = viewOf(b, bRole);
    const int64_t grid = std::gcd(pixelGrid(aView), pixelGrid(bView));
    if (grid == 0 || aView.strideC != 0 || bView.strideC != 0) {
        return true;
    }
    const int64_t distance = ((bView.offset - aView.offset) % grid + grid) % grid;
    return distance < int64_t{aView.shape.depth} * elementBytes(a, aRole) ||
           distance + int64_t{bView.shape.depth} * elementBytes(b, bRole) > grid;
}

} // namespace carina::compile
