#include "runtime/runtime.h"
#include "analysis/runtime_support.h"
#include "model/operator_table.h"

#include <fmt/format.h>

#include <set>
#include <string>

namespace carina::runtime {
namespace {

bool microHasKernel(const model::Subgraph& subgraph, const model::Operator& op) {
    return !analysis::microResolverMethod(op).empty() && !analysis::typesMicroLacks(subgraph, op);
}

bool tfliteHasKernel(const model::Subgraph& /*subgraph*/, const model::Operator& op) {
    const analysis::Support support = analysis::runtimeSupport(analysis::Runtime::Tflite, op).support;
    return support == analysis::Support::Supported || support == analysis::Support::WrongVersion;
}

} // namespace

constexpr Runtime kTfliteMicro{
    .name = "TFLite Micro", .hasKernel = microHasKernel, .overhead = analysis::microOverhead};

// The same chip can also run the file in TFLite Micro, on its Cortex-M33, so the arena is counted as for that.
constexpr Runtime kImx93Delegate{.name = "TFLite",
                                 .demands = {.maxOperands = 16,
                                             .regionCount = npu::kFastScratchRegion + 1,
                                             .runsOnlyFirstSubgraph = true,
                                             .isDelegate = true},
                                 .isMicro = false,
                                 .hasKernel = tfliteHasKernel,
                                 .overhead = analysis::microOverhead};

// Its firmware chooses the kernels, and sets the scratch aside whole.
constexpr Runtime kExecuTorch{
    .name = "ExecuTorch",
    .demands = {.regionCount = npu::kFastScratchRegion + 1, .runsOnlyFirstSubgraph = true, .takesRaw = true},
    .isMicro = false,
    .hasKernel = [](const model::Subgraph&, const model::Operator&) { return true; },
    .overhead = [](const model::Model&, int64_t) { return analysis::MicroOverhead(); }};

constexpr Runtime kNone{.name = "none",
                        .isMicro = false,
                        .hasKernel = [](const model::Subgraph&, const model::Operator&) { return false; },
                        .overhead = [](const model::Model&, int64_t) { return analysis::MicroOverhead(); }};

std::optional<Diagnostic> needForRuntime(const model::Model& compiled) {
    const auto because = [](Text message, Text remedy) {
        return Diagnostic{Severity::Error, "needs-runtime", std::move(message), std::move(remedy)};
    };
    if (compiled.format == model::Format::ExecuTorch) {
        return because(phrase("A .pte is a program for ExecuTorch, and cannot run without it."),
                       phrase("Compile the .tosa file of the network instead."));
    }
    std::set<std::string> onCpu;
    for (const model::Subgraph& subgraph : compiled.subgraphs) {
        for (const model::Operator& op : subgraph.operators) {
            if (!op.callsNpu() && !subgraph.isValidation()) {
                onCpu.insert(model::operatorName(op));
            }
        }
    }
    if (!onCpu.empty()) {
        return because(phrase("With no runtime the whole model must be on the NPU, but the CPU is left with {0}.",
                              fmt::to_string(fmt::join(onCpu, ", "))),
                       phrase("Use TFLite Micro, or edit the model so that it lacks those operators."));
    }
    const model::Subgraph& main = compiled.subgraph(0);
    for (const int output : main.outputs) {
        if (main.tensor(output).isConstant()) {
            return because(phrase("With no runtime the NPU must compute every output, but {0} is a constant.",
                                  model::tensorLabel(main, output)),
                           phrase("Use TFLite Micro, or export the model without that output."));
        }
    }
    return std::nullopt;
}

const Demands& demandsOn(const npu::Accelerator& accelerator, bool isRaw) {
    if (isRaw) {
        return kExecuTorch.demands;
    }
    return (accelerator.product->runsBesideLinux ? kImx93Delegate : kTfliteMicro).demands;
}

} // namespace carina::runtime
