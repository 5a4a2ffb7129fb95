#include "analysis/operands.h"

#include "model/operator_table.h"

#include <array>

namespace carina::analysis {

using model::OpCode;

std::optional<WeightedOperands> weightedOperands(const model::Operator& op) {
    switch (op.code) {
    case OpCode::Conv2D:
    case OpCode::Conv3D:
    case OpCode::DepthwiseConv2D:
    case OpCode::FullyConnected: return WeightedOperands{0, 1, 2};
    case OpCode::TransposeConv:
    case OpCode::Conv3DTranspose: return WeightedOperands{2, 1, 3};
    default: return std::nullopt;
    }
}

bool isGeometryOperand(const model::Operator& op, std::size_t position) {
    static constexpr auto kNames = std::to_array<std::string_view>(
        {"axes",  "axis",       "begin",     "block_shape", "border",       "crops",    "dilations",
         "end",   "fft_length", "multiples", "offset",      "output_shape", "paddings", "permutation",
         "scale", "shape",      "size",      "sizes",       "strides",      "window"});
    const std::vector<std::string_view>& names = model::operatorInfo(op.code).inputNames;
    return position < names.size() && std::ranges::binary_search(kNames, names[position]);
}

bool isScalingOperand(const model::Operator& op, std::size_t position) {
    const std::string name = model::isTosa(op.code) ? model::inputName(op, position) : std::string();
    return name.ends_with("_zp") || name == "multiplier" || name == "shift";
}

bool isBroadcasting(OpCode code) {
    const model::OperatorInfo& info = model::operatorInfo(code);
    return info.category == model::Category::Elementwise && info.maxInputs == 2;
}

} // namespace carina::analysis
