// Commands as text. This is notation, like a disassembly, and is not translated.

#include "npu/commands.h"

#include <fmt/format.h>

namespace carina::npu {
namespace {

template <typename Enum, std::size_t Count>
const char* pick(const std::array<const char*, Count>& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

constexpr std::array kRoundingNames{"double", "truncate", "natural", "symmetric", "downward"};

std::string text(Shape3 shape) {
    return fmt::format("{}x{}x{}", shape.height, shape.width, shape.depth);
}

std::string text(Scale scale) {
    return fmt::format("{} >> {}", scale.multiplier, scale.shift);
}

std::string place(int region, std::int64_t address) {
    constexpr std::array kNames{"constants", "scratch", "fast"};
    if (!isMemory(region)) {
        return region == kNoRegion ? "nowhere" : fmt::format("chain{}", region - kFirstChainRegion);
    }
    const std::string name = region == kShramRegion         ? "shram"
                             : region <= kFastScratchRegion ? pick(kNames, region)
                                                            : fmt::format("region{}", region);
    return fmt::format("{}+{:#x}", name, address);
}

std::string pair(int y, int x) {
    return y == x ? fmt::format("{}", y) : fmt::format("{}x{}", y, x);
}

std::string windowText(const Arithmetic& arithmetic) {
    const Kernel& kernel = arithmetic.kernel;
    std::string result = fmt::format(" {}x{}", kernel.height, kernel.width);
    if (kernel.strideY * kernel.strideX > 1) {
        result += " /" + pair(kernel.strideY, kernel.strideX);
    }
    if (kernel.dilationY * kernel.dilationX > 1) {
        result += " dilated " + pair(kernel.dilationY, kernel.dilationX);
    }
    return result + pick(std::array{"", " upscaled", " upscaled with zeros"}, arithmetic.upscale);
}

std::string summary(const Operation& op) {
    const Arithmetic& arithmetic = op.arithmetic;
    std::string inputs = text(op.ifmShape());
    if (isBinary(arithmetic.kind)) {
        const std::string second =
            arithmetic.second.scalar ? fmt::format("{}", *arithmetic.second.scalar) : text(op.ifm2Shape());
        inputs = arithmetic.second.reversed ? second + ", " + inputs : inputs + ", " + second;
    }
    return fmt::format(
        "{}{} {} -> {}{}, block {}", nameOf(arithmetic.kind),
        isElementwise(arithmetic.kind) || arithmetic.kind == OpKind::Resize ? "" : windowText(arithmetic), inputs,
        text(op.ofmShape),
        pick(std::array{"", ", tanh", ", sigmoid", ", table", ", tanh", ", sigmoid"}, arithmetic.activation.function),
        text(op.block.shape));
}

std::string summary(const Dma& transfer) {
    const DmaRepeats& repeats = transfer.repeats;
    std::string line =
        fmt::format("DMA {}{} B {} -> {}", transfer.rowCount() > 1 ? fmt::format("{} x ", transfer.rowCount()) : "",
                    transfer.sizeBytes, place(transfer.sourceRegion, transfer.sourceAddress),
                    place(transfer.destinationRegion, transfer.destinationAddress));
    if (!repeats.indices) {
        return line;
    }
    return fmt::format("{}, {} by {}", line, repeats.indices->areOfDestination ? "scattered" : "gathered",
                       place(repeats.indices->region, repeats.indices->address));
}

std::string summary(const Wait& wait) {
    return fmt::format("{} {}", pick(std::array{"KERNEL_WAIT", "DMA_WAIT"}, wait.queue), wait.remaining);
}

std::string mapLine(const char* role, const FeatureMap& map, Shape3 shape, const Operand& operand) {
    const bool bricks = map.layout == Layout::Bricks;
    std::string line = fmt::format("\n  {:<8}{} zero {}, {} at {}, strides y {} {} {}", role, elementName(operand.type),
                                   operand.zeroPoint, bricks ? "NHCWB16" : "NHWC", place(map.region, map.bases[0]),
                                   map.strideY, bricks ? 'c' : 'x', bricks ? map.strideC : map.strideX);
    if (map.height0 < shape.height) {
        line += fmt::format(", from row {} at {:#x}", map.height0, map.bases[2]);
    }
    if (map.width0 < shape.width) {
        line += fmt::format(", from column {} at {:#x}", map.width0, map.bases[1]);
        if (map.height1 < shape.height) {
            line += fmt::format(" and its row {} at {:#x}", map.height1, map.bases[3]);
        }
    }
    return line;
}

std::string streamLines(const char* role, const ParameterStreams& streams) {
    std::string lines;
    for (const ByteRange& range : streams.cores) {
        if (range.sizeBytes > 0) {
            lines += fmt::format("\n  {:<8}{} B at {}", role, range.sizeBytes, place(streams.region, range.address));
        }
    }
    return lines;
}

std::string scalingLines(const Arithmetic& arithmetic) {
    std::string lines;
    const OperandScaling& scaling = arithmetic.operandScaling;
    if (arithmetic.kind == OpKind::Resize) {
        const auto along = [](const ResizeAxis& axis) {
            return fmt::format("({} i + {}) / {}", axis.step, axis.offset, axis.unit);
        };
        lines = fmt::format("\n  samples {}, y {}, x {}",
                            pick(std::array{"bilinear", "replicate", "nearest"}, arithmetic.resize.mode),
                            along(arithmetic.resize.y), along(arithmetic.resize.x));
    } else if (scaling.mode == OperandScaling::Mode::Each) {
        lines = fmt::format("\n  inputs  A * {}, B * {}, {} rounding", text(scaling.a), text(scaling.b),
                            pick(kRoundingNames, scaling.rounding));
    } else if (arithmetic.kind == OpKind::Add || arithmetic.kind == OpKind::Sub) {
        lines =
            scaling.mode == OperandScaling::Mode::Both16
                ? fmt::format("\n  inputs  A * {}, B * {}", scaling.a.multiplier, scaling.bMultiplier)
                : fmt::format("\n  inputs  {} * {}, {} rounding", scaling.mode == OperandScaling::Mode::A32 ? 'A' : 'B',
                              text(scaling.a), pick(kRoundingNames, scaling.rounding));
    }
    const Activation& activation = arithmetic.activation;
    lines += fmt::format("\n  output  {}{} rounding, {}",
                         arithmetic.ofmScale ? "* " + text(*arithmetic.ofmScale) + ", " : "",
                         pick(kRoundingNames, arithmetic.rounding),
                         activation.clampType == Activation::ClampType::None
                             ? "no clamp"
                             : fmt::format("clamp {}..{}", activation.min, activation.max));
    if (activation.usesTable()) {
        lines += fmt::format(", table of {} B in slot {}", arithmetic.tableBytes(), activation.tableSlot);
    }
    return lines;
}

std::string orderText(const OutputOrder& order) {
    constexpr std::string_view kAxes = "HWC";
    if (order.reversedAxis) {
        return fmt::format(", reversed along {}", kAxes[*order.reversedAxis]);
    }
    return order == OutputOrder{}
               ? ""
               : fmt::format(", stored as {}{}{}", kAxes[order.axes[0]], kAxes[order.axes[1]], kAxes[order.axes[2]]);
}

std::string details(const Operation& op) {
    const Arithmetic& arithmetic = op.arithmetic;
    std::string lines = mapLine("ifm", op.ifm, op.ifmShape(), arithmetic.ifm);
    if (arithmetic.readsIfm2()) {
        lines += mapLine("ifm2", op.ifm2, op.ifm2Shape(), arithmetic.ifm2);
    } else if (isBinary(arithmetic.kind)) {
        lines += fmt::format("\n  scalar  {} zero {}", elementName(arithmetic.ifm2.type), arithmetic.ifm2.zeroPoint);
    }
    lines += mapLine("ofm", op.ofm, op.storedShape(), arithmetic.ofm) + orderText(op.outputOrder);
    if (op.padding.any()) {
        lines += fmt::format("\n  padding top {}, left {}, bottom {}, right {}", op.padding.top, op.padding.left,
                             op.padding.bottom, op.padding.right);
    }
    lines += streamLines("weights", op.weights) + streamLines("scales", op.scales) + scalingLines(arithmetic);
    const BlockConfig& block = op.block;
    const bool hasBanks = block.microBlock.depth == 0;
    lines += fmt::format("\n  blocks  dependency {}, {}", op.blockDependency,
                         hasBanks ? fmt::format("input to bank {}", block.ifmEndBank)
                                  : "micro-block " + text(block.microBlock));
    if (!isElementwise(arithmetic.kind)) {
        lines += fmt::format(", {} accumulators{}{}{}",
                             pick(std::array{"32-bit", "40-bit", "16-bit float", "48-bit"}, arithmetic.accumulator),
                             hasBanks ? fmt::format(" from bank {}", block.accumulatorStartBank) : "",
                             pick(std::array{"", " taken over", " loaded from ifm2"}, arithmetic.sumSource),
                             arithmetic.keepsSums ? " and kept" : "");
    }
    lines += std::string(arithmetic.weightFormat.isFast ? ", fast decoder" : "") +
             (arithmetic.weightFormat.isSparse ? ", 2:4 sparse" : "");
    if (arithmetic.kind == OpKind::Convolution) {
        lines += pick(std::array{", depth first", ", part kernel first"}, op.block.traversal);
    }
    return lines;
}

} // namespace

std::string summarise(const Command& command) {
    return std::visit([](const auto& alternative) { return summary(alternative); }, command);
}

std::string describe(const Command& command) {
    const auto* operation = std::get_if<Operation>(&command);
    return summarise(command) + (operation != nullptr ? details(*operation) : "");
}

std::string dump(const Stream& stream) {
    std::string lines;
    for (std::size_t index = 0; index < stream.size(); ++index) {
        lines += fmt::format("{}: {}\n", index, describe(stream[index]));
    }
    return lines;
}

std::string_view commandName(const Command& command) {
    if (const auto* op = std::get_if<Operation>(&command)) {
        return nameOf(op->arithmetic.kind);
    }
    return std::holds_alternative<Dma>(command) ? "DMA" : "WAIT";
}

} // namespace carina::npu
