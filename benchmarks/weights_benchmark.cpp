// Decodes every weight stream of compiled models, encodes it again on one thread, and compares the sizes.
//
//     weights_benchmark COMPILED.tflite...
//
// Given Vela's files, this sets Carina's encoder beside Vela's on the same weights in the same order.

#include "base/diagnostic.h"
#include "base/parallel.h"
#include "container/container.h"
#include "model/reader.h"
#include "npu/family.h"
#include "npu/weights.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <set>

namespace {

using namespace carina;

struct Tally {
    double weights = 0;
    double theirBytes = 0;
    double ourBytes = 0;
    double encodeSeconds = 0;
    double decodeSeconds = 0;
};

template <typename Work>
auto timed(double& seconds, Work work) {
    const std::clock_t start = std::clock();
    auto result = work();
    seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    return result;
}

void recode(npu::Operation op, const npu::Accelerator& accelerator, std::span<const uint8_t> region, Tally& tally) {
    const auto weights =
        timed(tally.decodeSeconds, [&] { return accelerator.family().decodeWeights(op, accelerator, region); });
    const WeightView view =
        npu::denseWeights(weights, op.arithmetic.kernel, npu::sumsChannels(op.arithmetic.kind) ? op.ifmDepth : 1);
    const auto encoded =
        timed(tally.encodeSeconds, [&] { return accelerator.family().encodeParameters(op, accelerator, view, {}); });
    tally.weights += static_cast<double>(weights.size());
    tally.theirBytes += static_cast<double>(op.weights.sizeBytes());
    tally.ourBytes += static_cast<double>(encoded.bytes.size());
    encoded.attach(op, npu::kConstantRegion, 0);
    expect(accelerator.family().decodeWeights(op, accelerator, encoded.bytes) == weights, "weights survive encoding");
}

Tally measure(const model::Model& model) {
    const container::CompiledModel compiled = container::readCompiled(model);
    Tally tally;
    std::set<int64_t> seen;
    for (const npu::Call& call : compiled.calls) {
        const Bytes& constants = call.regions.front().content;
        std::vector<npu::Dma> copies;
        for (const npu::Command& command : call.decoded.stream) {
            if (const auto* copy = std::get_if<npu::Dma>(&command)) {
                copies.push_back(*copy);
            }
            const auto* found = std::get_if<npu::Operation>(&command);
            if (found == nullptr || !npu::hasWeights(found->arithmetic.kind)) {
                continue;
            }
            // Staged weights are traced back to the constants.
            npu::Operation op = *found;
            const int64_t address = op.weights.cores[0].address;
            const auto staging = std::find_if(copies.rbegin(), copies.rend(), [&](const npu::Dma& copy) {
                return copy.destinationRegion == op.weights.region && copy.destinationAddress <= address &&
                       address < copy.destinationAddress + copy.sizeBytes;
            });
            if (staging != copies.rend()) {
                op.weights.region = staging->sourceRegion;
                for (npu::ByteRange& range : op.weights.cores) {
                    range.address += staging->sourceAddress - staging->destinationAddress;
                }
            }
            if (op.weights.region == npu::kConstantRegion && seen.insert(op.weights.cores[0].address).second) {
                recode(op, *compiled.accelerator, constants.span(), tally);
            }
        }
    }
    return tally;
}

} // namespace

int main(int argc, char** argv) try {
    setThreadCount(1);
    fmt::print("{:<40}{:>10}{:>10}{:>10}{:>7}{:>11}{:>11}\n", "model", "weights", "theirs", "ours", "ratio",
               "encode ns", "decode ns");
    Tally total;
    double logRatios = 0;
    int count = 0;
    for (const char* path : std::span(argv + 1, argv + argc)) {
        const Tally tally = measure(model::readModelFile(path));
        if (tally.weights == 0) {
            continue;
        }
        fmt::print("{:<40}{:>10.0f}{:>10.0f}{:>10.0f}{:>7.3f}{:>11.1f}{:>11.1f}\n",
                   std::filesystem::path(path).stem().string(), tally.weights, tally.theirBytes, tally.ourBytes,
                   tally.ourBytes / tally.theirBytes, 1e9 * tally.encodeSeconds / tally.weights,
                   1e9 * tally.decodeSeconds / tally.weights);
        total.weights += tally.weights;
        total.encodeSeconds += tally.encodeSeconds;
        logRatios += std::log(tally.ourBytes / tally.theirBytes);
        ++count;
    }
    if (count == 0) {
        fmt::print(stderr, "usage: weights_benchmark COMPILED.tflite...\n");
        return 2;
    }
    fmt::print("size ratio {:.3f} (geometric mean); {:.1f} ns a weight\n", std::exp(logRatios / count),
               1e9 * total.encodeSeconds / total.weights);
    return 0;
} catch (const Failure& failure) {
    fmt::print(stderr, "{}\n", failure.what());
    return 1;
}
