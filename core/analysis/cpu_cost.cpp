// The rates are orders of magnitude from the cores' instruction widths: Helium multiplies 8 bytes or 2 floats a cycle
// at best, and the DSP extension 2 halfwords. Kernels reach about half of that. Operators that CMSIS-NN lacks run in
// the reference code, one element at a time, on either core. Neon multiplies 16 bytes or 4 floats a cycle, and full
// TFLite has vector kernels for both. None of this was measured on silicon.

#include "analysis/cpu_cost.h"

#include "analysis/operands.h"
#include "analysis/workload.h"
#include "model/operator_table.h"

namespace carina::analysis {
namespace {

using namespace model;

constexpr double kCallCycles = 300;
constexpr double kReferenceMacCycles = 8;
constexpr double kCopyCyclesPerByte = 0.4;

double cyclesPerMac(const Operator& op, const Tensor& output, CpuClass cpu) {
    if (cpu == CpuClass::Neon) {
        return (isInteger(output.type) ? 0.15 : 0.5) * (op.code == OpCode::DepthwiseConv2D ? 3 : 1);
    }
    if (!isInteger(output.type) || output.type == TensorType::UInt8) {
        return kReferenceMacCycles;
    }
    const double dense = cpu == CpuClass::Helium ? 0.3 : 1.2;
    return dense * (op.code == OpCode::DepthwiseConv2D ? 3 : 1) * (output.type == TensorType::Int16 ? 2 : 1);
}

double cyclesPerElement(const Operator& op, const Tensor& output, CpuClass cpu) {
    using enum OpCode;
    const bool vectorised = cpu == CpuClass::Neon || (cpu == CpuClass::Helium && isInteger(output.type));
    if (isOneOf(op.code,
                {Softmax, LogSoftmax, Logistic, Tanh, Exp, Log, Sin, Cos, Pow, Gelu, Elu, Atan2, Rsqrt, Custom})) {
        return 80;
    }
    if (isOneOf(op.code, {Add, Mul, Maximum, Minimum, AveragePool2D, MaxPool2D})) {
        return vectorised ? 3 : 15;
    }
    if (isOneOf(op.code, {Concatenation, Split, SplitV, Pack, Unpack, Slice, Gather, EmbeddingLookup}) ||
        isOneOf(operatorInfo(op.code).category, {Category::Shape, Category::Control})) {
        return kCopyCyclesPerByte * std::max(elementBytes(output.type), 1);
    }
    return op.code == ResizeBilinear ? 60 : 20;
}

// What the kernel's inner loop counts: its larger side, or for pooling every tap.
double elementsTouched(const Subgraph& subgraph, const Operator& op) {
    double written = 0;
    for (const int output : op.outputs) {
        written += static_cast<double>(subgraph.tensor(output).elementCount());
    }
    if (op.options.has("filter_width")) {
        return written * std::max(op.options.int32("filter_width"), 1) * std::max(op.options.int32("filter_height"), 1);
    }
    double read = 0;
    for (const int input : op.inputs) {
        read = std::max(read, input != kAbsent ? static_cast<double>(subgraph.tensor(input).elementCount()) : 0);
    }
    return operatorInfo(op.code).category == Category::Transform ? written : std::max(read, written);
}

} // namespace

CpuClass cpuClassNamed(std::string_view name) {
    const std::size_t digits = name.find_first_of("0123456789");
    if (digits != std::string_view::npos && digits > 0 && (name[digits - 1] == 'A' || name[digits - 1] == 'a')) {
        return CpuClass::Neon;
    }
    const std::string_view number = digits == std::string_view::npos
                                        ? ""
                                        : name.substr(digits, name.find_first_not_of("0123456789", digits) - digits);
    return number == "4" || number == "7" || number == "33" || number == "35" ? CpuClass::Dsp : CpuClass::Helium;
}

std::int64_t roughCpuCycles(const Subgraph& subgraph, const Operator& op, CpuClass cpu) {
    double cycles = kCallCycles;
    if (const Tensor* output = subgraph.output(op)) {
        const auto macs = static_cast<double>(countMacs(subgraph, op));
        constexpr double kOutputStageCycles = 4;
        cycles += macs > 0 ? (macs * cyclesPerMac(op, *output, cpu)) +
                                 (static_cast<double>(output->elementCount()) * kOutputStageCycles)
                           : elementsTouched(subgraph, op) * cyclesPerElement(op, *output, cpu);
    }
    constexpr double kLargestCycles = 1e12; // So that a million of them can be summed.
    return static_cast<std::int64_t>(std::min(cycles, kLargestCycles));
}

} // namespace carina::analysis
