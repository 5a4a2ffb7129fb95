#pragma once

// Small models that each provoke one verdict or piece of advice.

#include "model/builder.h"

namespace carina::test {

// Its middle tensor is far larger than its input and output, so schedules differ in SRAM.
inline model::Model wideModel(int channels = 64, int stride = 2) {
    model::GraphBuilder b;
    const int wide = b.named(b.conv(b.named(b.input({1, 48, 48, 3}), "image"), channels), "wide");
    const int filtered = b.depthwise(wide, {.stride = stride});
    return b.finish({b.conv(filtered, 8, {.kernelHeight = 1, .kernelWidth = 1})});
}

inline model::Model floatModel() {
    model::GraphBuilder b;
    return b.finish({b.softmax(b.conv(b.conv(b.input({1, 8, 8, 3}, model::TensorType::Float32), 8), 8))});
}

inline model::Model floatEdgedModel() {
    model::GraphBuilder b;
    const int input = b.quantize(b.input({1, 32, 32, 3}, model::TensorType::Float32), model::TensorType::Int8);
    return b.finish({b.dequantize(b.conv(input, 16))});
}

// A convolution, then `code` on the CPU.
inline model::Model modelEndingIn(model::OpCode code) {
    model::GraphBuilder b;
    const int features = b.dequantize(b.conv(b.input({1, 16, 16, 3}), 16));
    const int output = b.like(features);
    return b.finish(
        {code == model::OpCode::Custom ? b.custom("My\"Op", {features}, output) : b.op(code, {features}, output)});
}

// Two small heads, which operators without weights join and enlarge.
inline model::Model detectorModel() {
    model::GraphBuilder b;
    const int features = b.conv(b.input({1, 16, 16, 3}), 16);
    const int boxes = b.conv(features, 4);
    const int scores = b.pool(model::OpCode::MaxPool2D, b.conv(features, 4), {});
    return b.finish({b.pad(b.add(boxes, scores), {0, 0, 40, 40, 40, 40, 0, 0})});
}

inline model::Model denseModel() {
    model::GraphBuilder b;
    return b.finish({b.fullyConnected(b.input({1, 512}), 256)});
}

} // namespace carina::test
