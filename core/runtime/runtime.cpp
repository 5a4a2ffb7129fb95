#include "runtime/runtime.h"
#include "analysis/runtime_support.h"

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

const Demands& demandsOn(const npu::Accelerator& accelerator, bool isRaw) {
    if (isRaw) {
        return kExecuTorch.demands;
    }
    return (accelerator.product->runsBesideLinux ? kImx93Delegate : kTfliteMicro).demands;
}

} // namespace carina::runtime
