#include "compile/schedule/flat.h"

#include "base/arithmetic.h"
#include "npu/family.h"

namespace carina::compile {
namespace {

constexpr int kWidestBlock = 64;

int paddedPixels(int height, int width, npu::Shape3 microBlock) {
    // A row of even width takes a square micro-block as a row too.
    return height == 1 && width % 2 == 0 ? roundUp(width, microBlock.height * microBlock.width)
                                         : roundUp(height, microBlock.height) * roundUp(width, microBlock.width);
}

bool hasEvenSteps(const npu::FeatureMap& map, npu::Shape3 shape) {
    return map.layout == npu::Layout::Nhwc && map.height0 >= shape.height && map.strideY > 0 &&
           (shape.width == 1 || map.strideY == shape.width * map.strideX);
}

// The height that wastes the least. Rows that are longer than a block make for low blocks.
int bestHeight(int pixels, npu::Shape3 microBlock) {
    const auto cost = [&](int height) {
        const int width = pixels / height;
        return paddedPixels(height, width, microBlock) * (height == 1 && width > kWidestBlock ? 21 : 20);
    };
    int best = 1;
    for (int height = 2; height * height <= pixels; ++height) {
        best = pixels % height == 0 && cost(height) <= cost(best) ? height : best;
    }
    return best;
}

} // namespace

std::optional<npu::Operation> laidFlat(npu::Operation operation, const npu::Accelerator& accelerator) {
    npu::Kernel& kernel = operation.arithmetic.kernel;
    const npu::OpKind kind = operation.arithmetic.kind;
    const npu::Shape3 shape = operation.ofmShape;
    const bool slides = npu::hasWeights(kind) || kind == npu::OpKind::MaxPool || kind == npu::OpKind::AveragePool;
    const bool hasWindow = kernel != npu::Kernel{};
    const bool ordersByStride = accelerator.family().abilities.ordersWeightsByStride && npu::hasWeights(kind);
    if (!slides || shape.height == 1 || operation.arithmetic.upscale != npu::Upscale::None ||
        operation.outputOrder != npu::OutputOrder{} || int64_t{shape.height} * shape.width > npu::kMaxExtent ||
        (hasWindow && (shape.width > 1 || kernel.width > 1 || (ordersByStride && kernel.strideY > 1))) ||
        !hasEvenSteps(operation.ifm, operation.ifmShape()) || !hasEvenSteps(operation.ofm, shape)) {
        return std::nullopt;
    }
    const int pixels = shape.height * shape.width;
    const int height = hasWindow ? 1 : bestHeight(pixels, accelerator.microBlock);
    const int width = pixels / height;
    if (paddedPixels(height, width, accelerator.microBlock) >=
        paddedPixels(shape.height, shape.width, accelerator.microBlock)) {
        return std::nullopt;
    }
    kernel = {.width = kernel.height, .strideX = kernel.strideY, .dilationX = kernel.dilationY};
    operation.padding = {.left = operation.padding.top, .right = operation.padding.bottom};
    operation.ofmShape = {height, width, shape.depth};
    for (const auto& [map, columns] :
         {std::pair(&operation.ifm, operation.ifmShape().width), {&operation.ofm, width}}) {
        map->strideX = map->strideY / shape.width;
        map->strideY = map->strideX * columns;
    }
    return accelerator.family().settingWithoutPrecedent(operation) ? std::nullopt : std::optional(operation);
}

} // namespace carina::compile
