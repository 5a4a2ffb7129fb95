#include "compile/ir/lowered.h"

#include <fmt/format.h>

namespace carina::compile {
namespace {

std::string viewText(const View& view, ElementType type) {
    return fmt::format("b{}+{}:{}[{}x{}x{} by {},{}]", view.buffer, view.offset, elementName(type), view.shape.height,
                       view.shape.width, view.shape.depth, view.strideY, view.strideX);
}

std::string passText(const Pass& pass) {
    const npu::Arithmetic& arithmetic = pass.arithmetic;
    std::string text = fmt::format("{} {} <- {}", npu::nameOf(arithmetic.kind), viewText(pass.ofm, arithmetic.ofm.type),
                                   viewText(pass.ifm, arithmetic.ifm.type));
    if (arithmetic.readsIfm2()) {
        text += ", " + viewText(pass.ifm2, arithmetic.ifm2.type);
    } else if (arithmetic.second.scalar) {
        text += fmt::format(", {}", *arithmetic.second.scalar);
    }
    if (const npu::Kernel& kernel = arithmetic.kernel; kernel != npu::Kernel{}) {
        text +=
            fmt::format(" kernel {}x{} stride {}x{} dilation {}x{} pad {},{}", kernel.height, kernel.width,
                        kernel.strideY, kernel.strideX, kernel.dilationY, kernel.dilationX, pass.padTop, pass.padLeft);
    }
    text += arithmetic.upscale == npu::Upscale::None ? "" : " upscaled";
    text += arithmetic.operandScaling.mode == npu::OperandScaling::Mode::Both16 ? "" : " wide";
    text += pass.reordersOutput ? fmt::format(" reordered by {}", pass.ofm.strideC) : "";
    text += pass.table == kNone ? "" : fmt::format(" table {}", pass.table);
    return text + fmt::format(" for #{}", fmt::join(pass.sources, ","));
}

} // namespace

std::string dump(const Lowered& lowered) {
    std::string text;
    for (const Step& step : lowered.steps) {
        if (const auto* pass = std::get_if<Pass>(&step.work)) {
            text += passText(*pass) + "\n";
        } else {
            text += fmt::format("CPU for #{}\n", std::get<CpuOperator>(step.work).source);
        }
    }
    return text;
}

} // namespace carina::compile
