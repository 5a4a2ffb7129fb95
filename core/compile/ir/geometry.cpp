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

ByteSpan touchedBytes(const Pass& pass, Role role, Range outputRows) {
    const View& view = viewOf(pass, role);
    const Range rows = touchedRows(pass, role, outputRows);
    const int64_t firstRow = rows.begin * view.strideY;
    const int64_t lastRow = (rows.end - 1) * view.strideY;
    const int64_t lastColumn = (view.shape.width - 1) * view.strideX;
    const int64_t pixelBytes = int64_t{view.shape.depth} * elementBytes(pass, role);
    return {view.offset + std::min(firstRow, lastRow) + std::min<int64_t>(0, lastColumn),
            view.offset + std::max(firstRow, lastRow) + std::max<int64_t>(0, lastColumn) + pixelBytes};
}

npu::Padding paddingOf(const Pass& pass, Range outputRows) {
    if (pass.arithmetic.kind == npu::OpKind::Resize) {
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

npu::Operation wholeOperation(const Pass& pass) {
    const auto mapOf = [](const View& view) {
        return npu::FeatureMap{.strideY = view.strideY, .strideX = view.strideX};
    };
    return {.arithmetic = pass.arithmetic,
            .ofmShape = pass.ofm.shape,
            .ifmDepth = pass.ifm.shape.depth,
            .padding = paddingOf(pass, allRows(pass)),
            .ifm = mapOf(pass.ifm),
            .ifm2 = mapOf(pass.ifm2),
            .ofm = mapOf(pass.ofm)};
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
    if (grid == 0) {
        return true;
    }
    const int64_t distance = ((bView.offset - aView.offset) % grid + grid) % grid;
    return distance < int64_t{aView.shape.depth} * elementBytes(a, aRole) ||
           distance + int64_t{bView.shape.depth} * elementBytes(b, bRole) > grid;
}

} // namespace carina::compile
