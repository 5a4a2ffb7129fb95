#pragma once

#include "model/graph.h"

#include <initializer_list>
#include <string>

namespace carina::model {

struct WindowSpec {
    int kernelHeight = 3;
    int kernelWidth = 3;
    int stride = 1;
    Padding padding = Padding::Same;
    Activation activation = Activation::None;
    int dilation = 1;
};

// Builds a model in code. Functions take and return tensor indices of the current subgraph.
//
//     GraphBuilder b;
//     int x = b.input({1, 8, 8, 3});
//     x = b.conv(x, 16, {.stride = 2, .activation = Activation::Relu});
//     x = b.op(OpCode::Tanh, {x}, b.like(x));
//     Model model = b.finish({x});
//
// The layers follow their input's type (Int8, UInt8, Int16 or Float32), draw their weights from the seed, and choose
// output scales at which random input neither saturates nor fades.
class GraphBuilder {
public:
    explicit GraphBuilder(std::uint32_t seed = 1);

    // An integer tensor of 8 or 16 bits given no quantization gets a usual one.
    int input(Shape shape, TensorType type = TensorType::Int8, Quantization quantization = {});
    int tensor(Shape shape, TensorType type = TensorType::Int8, Quantization quantization = {});
    // A new tensor with the type and quantization of `other`, and its shape unless one is given.
    int like(int other);
    int like(int other, Shape shape);

    int constant(Shape shape, TensorType type, Bytes data, Quantization quantization = {});
    int integers(Shape shape, TensorType type, const std::vector<std::int64_t>& values, Quantization quantization = {});
    // A vector of Int32, as axes and shapes are given.
    int int32s(const std::vector<std::int32_t>& values);
    // Uniform over the type's range; -1 to 1 for Float32.
    int random(Shape shape, TensorType type = TensorType::Int8, Quantization quantization = {});

    // Appends an operator and returns `output`.
    int op(OpCode code, std::vector<int> inputs, int output, std::initializer_list<OptionSetting> options = {});
    // Appends an operator with any number of outputs. The reference lasts until the next one is added.
    Operator& append(OpCode code, std::vector<int> inputs, std::vector<int> outputs,
                     std::initializer_list<OptionSetting> options = {});
    int custom(std::string name, std::vector<int> inputs, int output, Bytes options = {});

    int conv(int x, int channels, const WindowSpec& window = {});
    int depthwise(int x, const WindowSpec& window = {}, int multiplier = 1);
    int fullyConnected(int x, int units, Activation activation = Activation::None);
    // AveragePool2D, MaxPool2D or L2Pool2D.
    int pool(OpCode code, int x, const WindowSpec& window);
    // Add, Sub, Mul, Maximum and their like, with broadcasting.
    int binary(OpCode code, int a, int b, Activation activation = Activation::None);
    int add(int a, int b, Activation activation = Activation::None) { return binary(OpCode::Add, a, b, activation); }
    int mean(int x, const std::vector<std::int32_t>& axes, bool keepDimensions = false);
    // Before and after, for each dimension.
    int pad(int x, const std::vector<std::int32_t>& amounts);
    int reshape(int x, const Shape& shape);
    int concatenate(const std::vector<int>& parts, int axis);
    int softmax(int x);
    int quantize(int x, TensorType type, Quantization quantization = {});
    int dequantize(int x);

    // Names a tensor, and returns it.
    int named(int tensor, std::string name);
    Tensor& at(int tensor) { return subgraph().tensor(tensor); }
    Subgraph& subgraph() { return model_.subgraphs.back(); }

    // Ends the current subgraph with these outputs, and begins another. Returns the new one's index.
    int nextSubgraph(std::vector<int> outputs, std::string name = {});
    Model finish(std::vector<int> outputs);

private:
    struct Weighted {
        std::vector<int> inputs;
        int output = 0;
    };
    Weighted weighted(int x, Shape weightShape, int channelAxis, Shape outputShape, Activation activation);
    std::uint32_t nextRandom();

    Model model_;
    std::uint64_t randomState_;
};

} // namespace carina::model
