#include "selftest/probes.h"

#include "model/operator_table.h"
#include "npu/family.h"
#include "selftest/probe_models.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <variant>

namespace carina::selftest {
namespace {

using compile::Options;
using npu::OpKind;
using npu::Target;
using trusted::any;

bool always(const Target& /*target*/) {
    return true;
}

// On a U85 Carina keeps to the settings of Arm's compiler, but knows the new features only from its streams.
bool onU85(const Target& target) {
    return target.accelerator.family().abilities.chains;
}

bool onU55OrU65(const Target& target) {
    return !onU85(target);
}

// Four standard decoders are as fast as the fast one, which is then never chosen.
bool onSmallU85(const Target& target) {
    return onU85(target) && target.accelerator.macsPerCycle <= 512;
}

bool whereWeightsAreStaged(const Target& target) {
    return target.stagesWeights();
}

bool onU65ThatStages(const Target& target) {
    return onU55OrU65(target) && target.accelerator.product->transfersInFlight > 1 && target.stagesWeights();
}

void overlap(Options& options) {
    options.maxBlockDependency = Options().maxBlockDependency;
}

void overlapInLittleMemory(Options& options) {
    overlap(options);
    options.goal = compile::Goal::Size;
    options.optimisations.rowFreeing = true;
}

void stage(Options& options) {
    options.optimisations.weightStaging = true;
    options.optimisations.prefetch = true;
}

void rewrite(Options& options) {
    options.optimisations.rewrites = true;
}

void cascade(Options& options) {
    options.optimisations.cascades = true;
}

void cascadeWithoutBricks(Options& options) {
    cascade(options);
    options.optimisations.bricks = false;
}

void chain(Options& options) {
    options.optimisations.chains = true;
}

void skipZeros(Options& options) {
    options.optimisations.sparseWeights = true;
}

void decodeFast(Options& options) {
    options.optimisations.fastWeights = true;
    stage(options);
}

bool gathersByTransfer(const npu::Stream& stream, const npu::Accelerator& /*accelerator*/) {
    return std::ranges::any_of(stream, [](const npu::Command& command) {
        const auto* transfer = std::get_if<npu::Dma>(&command);
        return transfer != nullptr && transfer->repeats.indices;
    });
}

Remedy without(std::string_view optimisation) {
    return {.without = optimisation};
}

Remedy ignoring(std::vector<model::OpCode> operators) {
    return {.ignoredOperators = std::move(operators)};
}

std::vector<Probe> listProbes() {
    using namespace trusted;
    using enum model::OpCode;
    const Remedy noOverlap{.forbidsOverlap = true};
    const Remedy pin{.needsPins = true};
    return {
        {"basic", "One convolution, and that STOP waits for it to end", always, models::oneConvolution,
         stopsWithoutWaiting},
        {"overlap-read", "BLOCKDEP keeps an operation from reading what the one before has yet to write", always,
         models::twoConvolutions, readsBehindTheOneBefore, noOverlap, overlap},
        {"overlap-write", "BLOCKDEP keeps an operation from overwriting what the one before still reads", always,
         models::deepChain, writesBehindTheOneBefore, noOverlap, overlapInLittleMemory},
        {"two-in-flight", "An operation has ended when the second after it starts", always, models::joinedBranches,
         readsTwoBackWithoutWaiting, noOverlap, overlap},
        {"staged-weights", "Weights that a transfer has copied to SRAM", whereWeightsAreStaged, models::heavyLayers,
         stagesWeights, without("weight-staging"), stage},
        {"dma-wait-1", "A DMA_WAIT that leaves the newest transfer running", onU65ThatStages, models::heavyLayers,
         leavesOneTransferRunning, without("weight-staging"), stage},
        {"padded-average", "How an average with padding rounds", always, models::paddedAverage, any<isPaddedAverage>,
         ignoring({AveragePool2D})},
        {"tanh", "How the 16-bit tanh rounds", always, models::wideTanh, any<appliesTanh>,
         ignoring({Tanh, UnidirectionalSequenceLstm})},
        {"sigmoid", "How the 16-bit sigmoid rounds", always, models::wideSigmoid, any<appliesSigmoid>,
         ignoring({Logistic, UnidirectionalSequenceLstm})},

        {"add-unequal-scales", "ADD with unequal 16-bit operand scales", onU55OrU65, models::unequalSum,
         any<hasUnequalScales<OpKind::Add>>, without("rewrites"), rewrite},
        {"sub-unequal-scales", "SUB with unequal 16-bit operand scales", onU55OrU65, models::unequalDifference,
         any<hasUnequalScales<OpKind::Sub>>, without("rewrites"), rewrite},
        {"zero-stride", "An input with a stride of 0", onU55OrU65, models::broadcast, any<hasZeroStride>, pin},
        {"negative-stride", "A negative row stride", onU55OrU65, models::upsideDown, any<hasNegativeRowStride>,
         ignoring({ReverseV2, MirrorPad})},
        {"overlapping-pixels", "An input whose pixel stride is below its depth", onU55OrU65, models::firstLayer,
         any<hasOverlappingPixels>, pin, rewrite},
        {"seam-in-ifm2", "A second operand that wraps round in a rolling buffer", onU55OrU65, models::residualBlock,
         any<hasSeamInIfm2>, without("cascades"), cascade},
        {"seam-in-nhwc", "An NHWC output that wraps round in a rolling buffer", onU55OrU65, models::thinBottleneck,
         any<hasSeamInNhwcOutput>, without("cascades"), cascadeWithoutBricks},
        {"wide-average", "An average over 64 wide", onU55OrU65, models::wideAverage, any<isWideAverage>,
         ignoring({AveragePool2D, Mean})},
        {"tall-average", "An average over 64 high and over 8 wide", onU55OrU65, models::tallAverage, any<isTallAverage>,
         ignoring({AveragePool2D, Mean})},
        {"sum-with-zero-point", "REDUCE_SUM of 8-bit input with a zero point", onU55OrU65, models::channelSum,
         any<sumsBytesWithZeroPoint>, ignoring({Sum, Mean})},
        {"conv-to-int32", "A convolution with a 32-bit result", onU55OrU65, models::unsignedArgMax,
         any<convolvesToWords>, ignoring({ArgMax, ArgMin})},
        {"depthwise-to-uint8", "A depthwise pass from int16 to uint8", onU55OrU65, models::unsignedResize,
         any<narrowsDepthwiseToUnsigned>, ignoring({ResizeBilinear})},
        {"widening-mul", "MUL from 8 bits to a wider type", onU55OrU65, models::matrixProduct,
         any<widensBytes<OpKind::Mul>>, ignoring({BatchMatMul, L2Normalization, SquaredDifference})},
        {"widening-sub", "SUB from 8 bits to a wider type", onU55OrU65, models::softmax, any<widensBytes<OpKind::Sub>>,
         ignoring({Softmax, ArgMax, ArgMin, L2Normalization})},

        {"chain", "A result that goes to the next operation without reaching memory", onU85, models::convolutionAndSum,
         any<feedsChain>, without("chains"), chain},
        {"sparse-weights", "Weights with two zeros in every four", onU85, models::sparseLayer, any<hasSparseWeights>,
         without("sparse-weights"), skipZeros},
        {"fast-weights", "The fast weight decoder", onSmallU85, models::denseLayer, any<hasFastWeights>,
         without("fast-weights"), decodeFast},
        {"resize", "How the RESIZE operation rounds", onU85, models::resize, any<isKind<OpKind::Resize>>,
         ignoring({ResizeBilinear, ResizeNearestNeighbor}), rewrite},
        {"matrix-product", "A convolution whose weights are a second input", onU85, models::matrixProduct,
         any<isKind<OpKind::MatrixProduct>>, ignoring({BatchMatMul})},
        {"transposed-output", "A result that is transposed as it is written", onU85, models::transposition,
         any<transposesOutput>, ignoring({Transpose}), rewrite},
        {"reversed-output", "A result that is reversed as it is written", onU85, models::upsideDown,
         any<reversesOutput>, ignoring({ReverseV2, MirrorPad})},
        {"arg-max", "Which of equal maxima ARG_MAX takes", onU85, models::argMax, any<isKind<OpKind::ArgMax>>,
         ignoring({ArgMax}), rewrite},
        {"gather", "A transfer that takes its rows by index", onU85, models::gather, gathersByTransfer,
         ignoring({Gather})},
        {"comparison", "A comparison, and a selection by its result", onU85, models::selection,
         any<isKind<OpKind::Greater>>, ignoring({Greater})},
        {"division", "How the 32-bit division rounds", onU85, models::division, any<isKind<OpKind::Divide>>,
         ignoring({Div})},
    };
}

Options optionsFor(const Probe& probe, const Target& target, int64_t sramBytes) {
    Options options{.target = target, .sramLimitBytes = sramBytes, .maxBlockDependency = 0};
    for (const auto& [name, member] : compile::kOptimisationSwitches) {
        options.optimisations.*member = member == &compile::Optimisations::bricks;
    }
    if (probe.allow != nullptr) {
        probe.allow(options);
    }
    return options;
}

// The compiler chooses by the speed of the memories, but its commands are right on any. So where it would not choose
// what a probe tries on this system, it is asked for one whose memories are both fast, and then for slow second ones.
std::vector<Target> systemsToTry(const Target& target) {
    std::vector<Target> targets{target};
    for (const double secondClockScale : {1.0, 0.125, 0.01}) {
        Target& other = targets.emplace_back(target);
        for (npu::Memory& memory : other.system.ports) {
            const bool isSecond = memory.kind != target.memoryAt(0).kind;
            memory = {.kind = memory.kind,
                      .clockScale = isSecond ? secondClockScale : 1,
                      .readLatencyCycles = 4,
                      .writeLatencyCycles = 4};
        }
    }
    return targets;
}

std::optional<CompiledProbe> compileProbe(const Probe& probe, const Target& target, const Job& job) {
    CompiledProbe result{&probe, probe.model()};
    for (const Target& tried : systemsToTry(target)) {
        // The first leaves room for the fastest schedule. The others call for ever shorter stripes.
        for (const int64_t sramKiB : {64, 32, 24, 16, 12, 8}) {
            result.options = optionsFor(probe, tried, sramKiB * 1024);
            result.compiled = compile::compile(result.source, result.options, {job.stop});
            const std::vector<compile::TimedCall>& calls = result.compiled.calls;
            if (calls.size() == 1 && probe.isShownBy(calls.front().stream, target.accelerator)) {
                result.compiled.cycles = npu::timeline(calls.front().stream, target).totalCycles;
                return result;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::string Remedy::flags() const {
    std::vector<std::string> words;
    if (forbidsOverlap) {
        words.emplace_back("--max-block-dependency 0");
    }
    if (needsPins) {
        words.emplace_back("--pin-to-cpu");
    }
    if (!without.empty()) {
        words.push_back(fmt::format("--without {}", without));
    }
    std::vector<std::string> names;
    names.reserve(ignoredOperators.size());
    for (const model::OpCode code : ignoredOperators) {
        names.push_back(model::operatorName({.code = code}));
    }
    if (!names.empty()) {
        words.push_back(fmt::format("--ignore-ops {}", fmt::join(names, ",")));
    }
    return fmt::to_string(fmt::join(words, " "));
}

std::span<const Probe> probes() {
    static const std::vector<Probe> all = listProbes();
    return all;
}

std::vector<Reliance> reliancesOf(const compile::Compiled& compiled, const Target& target) {
    std::vector<Reliance> reliances;
    for (const Probe& probe : probes()) {
        bool isShown = false;
        std::set<int> operators;
        for (const compile::TimedCall& call : compiled.calls) {
            if (!probe.appliesTo(target) || !probe.isShownBy(call.stream, target.accelerator)) {
                continue;
            }
            isShown = true;
            for (const npu::Command& command : call.stream) {
                const int tag = npu::tagOf(command);
                if (tag != npu::kNoTag && call.subgraph == 0 && probe.isShownBy({command}, target.accelerator)) {
                    operators.insert(compiled.origins[tag].operators.begin(), compiled.origins[tag].operators.end());
                }
            }
        }
        if (isShown) {
            reliances.push_back({&probe, {operators.begin(), operators.end()}});
        }
    }
    return reliances;
}

std::vector<CompiledProbe> compileProbes(const Target& target, const Job& job) {
    std::vector<CompiledProbe> compiled;
    for (const Probe& probe : probes()) {
        job.progress(phrase("Compiling the board tests"),
                     static_cast<double>(&probe - probes().data()) / static_cast<double>(probes().size()));
        if (!probe.appliesTo(target)) {
            continue;
        }
        if (std::optional<CompiledProbe> result = compileProbe(probe, target, job)) {
            compiled.push_back(*std::move(result));
        }
    }
    return compiled;
}

} // namespace carina::selftest
