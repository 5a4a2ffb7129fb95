// Passes that keep channels apart join their buffers into a bundle, which has one set of channels. Convolutions write
// and read bundles. A channel is dead if none of those that read its bundle needs it, and nothing else sees the bundle.

#include "compile/passes/dead_channels.h"

#include "compile/ir/geometry.h"
#include "compile/ir/tuning.h"
#include "compile/lower/pass_writer.h"
#include "compile/passes/channel_ranges.h"

#include <map>
#include <numeric>

namespace carina::compile {
namespace {

using npu::OpKind;

struct Bundle {
    int depth = 0;
    bool isFixed = false;
    std::vector<bool> isNeeded;
    std::vector<int> kept; // empty if all are
};

class Trimmer {
public:
    Trimmer(Lowered& lowered, const Options& options)
        : lowered_(lowered), writer_(lowered, options), leaders_(lowered.buffers.size()),
          bundles_(lowered.buffers.size()), ranges_(lowered.buffers.size()) {
        std::iota(leaders_.begin(), leaders_.end(), 0);
        for (Step& step : lowered.steps) {
            if (auto* pass = std::get_if<Pass>(&step.work)) {
                passes_.push_back(pass);
                ++weightUses_[pass->parameters == kNone ? WeightView{} : lowered.parameters[pass->parameters].weights];
            }
        }
    }

    void run() {
        findBundles();
        for (const Pass* pass : passes_) {
            findNeeds(*pass);
        }
        std::ranges::for_each(bundles_, chooseKept);
        for (Pass* pass : passes_) {
            trim(*pass);
        }
        for (int index = 0; index < countOf(lowered_.buffers); ++index) {
            if (const Bundle& bundle = bundleOf(index); !bundle.kept.empty()) {
                Buffer& buffer = lowered_.buffers[index];
                buffer.sizeBytes = buffer.sizeBytes / bundle.depth * countOf(bundle.kept);
            }
        }
    }

private:
    int leaderOf(int buffer) {
        while (leaders_[buffer] != buffer) {
            buffer = leaders_[buffer] = leaders_[leaders_[buffer]];
        }
        return buffer;
    }
    Bundle& bundleOf(int buffer) { return bundles_[leaderOf(buffer)]; }

    static bool keepsChannelsApart(const Pass& pass) {
        const OpKind kind = pass.arithmetic.kind;
        return kind == OpKind::Depthwise || kind == OpKind::MaxPool || kind == OpKind::AveragePool ||
               (npu::isElementwise(kind) && !pass.arithmetic.firstBroadcast.depth);
    }

    [[nodiscard]] bool mayChange(const Pass& pass) const {
        // Trimmed weights could no longer be shared.
        return keepsChannelsApart(pass) || (pass.arithmetic.kind == OpKind::Convolution &&
                                            weightUses_.at(lowered_.parameters[pass.parameters].weights) == 1);
    }

    [[nodiscard]] bool seesWholePixels(const Pass& pass, Role role) const {
        const View& view = viewOf(pass, role);
        const Buffer& buffer = lowered_.buffers[view.buffer];
        const int64_t pixelBytes = int64_t{view.shape.depth} * elementBytes(pass, role);
        return buffer.homeOf == kNone && !buffer.isState && buffer.constant.empty() && view.strideC == 0 &&
               viewOf(pass.arithmetic, role).type == buffer.type &&
               std::ranges::all_of(std::array{view.offset, view.shape.height > 1 ? view.strideY : 0,
                                              view.shape.width > 1 ? view.strideX : 0, buffer.sizeBytes},
                                   [&](int64_t bytes) { return bytes % pixelBytes == 0; });
    }

    void findBundles() {
        for (const Pass* pass : passes_) {
            for (const Role role : rolesOf(*pass)) {
                if (keepsChannelsApart(*pass)) {
                    leaders_[leaderOf(viewOf(*pass, role).buffer)] = leaderOf(pass->ofm.buffer);
                }
            }
        }
        std::vector<int> writers(bundles_.size());
        for (const Pass* pass : passes_) {
            ++writers[pass->ofm.buffer];
            for (const Role role : rolesOf(*pass)) {
                const View& view = viewOf(*pass, role);
                Bundle& bundle = bundleOf(view.buffer);
                bundle.depth = bundle.depth == 0 ? view.shape.depth : bundle.depth;
                bundle.isFixed = bundle.isFixed || bundle.depth != view.shape.depth || writers[view.buffer] != 1 ||
                                 !mayChange(*pass) || !seesWholePixels(*pass, role);
            }
        }
    }

    // Less its zero point, if that is all that a convolution can see of the channel.
    [[nodiscard]] std::optional<int64_t> constantOf(const Pass& pass, int channel) const {
        const ChannelRanges& ranges = ranges_[pass.ifm.buffer];
        if (ranges.empty() || ranges[channel].min != ranges[channel].max) {
            return std::nullopt;
        }
        const int64_t value = ranges[channel].min - pass.arithmetic.ifm.zeroPoint;
        return value == 0 || !paddingOf(pass, allRows(pass)).any() ? std::optional(value) : std::nullopt;
    }

    void findNeeds(const Pass& pass) {
        Bundle& input = bundleOf(pass.ifm.buffer);
        const bool mayTrimOutput = !bundleOf(pass.ofm.buffer).isFixed;
        if (input.isFixed && !mayTrimOutput) {
            return;
        }
        const PassRanges found = rangesAfter(lowered_, pass, ranges_[pass.ifm.buffer],
                                             pass.arithmetic.readsIfm2() ? ranges_[pass.ifm2.buffer] : ChannelRanges());
        if (mayTrimOutput) {
            ranges_[pass.ofm.buffer] = found.output;
        }
        if (pass.arithmetic.kind != OpKind::Convolution || input.isFixed) {
            return;
        }
        // Sparse weights are faster only while their channels keep their places.
        const bool needsAll = found.weighsInput.empty() || (found.isSparse && writer_.abilities().hasWeightFormats);
        input.isNeeded.resize(input.depth);
        for (int channel = 0; channel < input.depth; ++channel) {
            if (needsAll || (found.weighsInput[channel] && !constantOf(pass, channel))) {
                input.isNeeded[channel] = true;
            }
        }
    }

    static void chooseKept(Bundle& bundle) {
        const auto needed = static_cast<int>(std::ranges::count(bundle.isNeeded, true));
        const int count = roundUp(std::max(needed, 1), tuning::kKeptChannelMultiple);
        for (int channel = 0, spare = count - needed; count < countOf(bundle.isNeeded) && channel < bundle.depth;
             ++channel) {
            if (bundle.isNeeded[channel] || spare-- > 0) {
                bundle.kept.push_back(channel);
            }
        }
    }

    // A dead channel that only fills a micro-block stays as it was.
    int trimmedParameters(const Pass& pass) {
        const Parameters& parameters = lowered_.parameters[pass.parameters];
        const WeightView& view = parameters.weights;
        const npu::Kernel& kernel = pass.arithmetic.kernel;
        const bool isDepthwise = pass.arithmetic.kind == OpKind::Depthwise;
        const auto isKept = [&](int buffer, int channel) {
            const std::vector<int>& kept = bundleOf(buffer).kept;
            return kept.empty() || std::ranges::binary_search(kept, channel);
        };
        // By input channel: empty if it stays, and else its constant value.
        std::vector<std::optional<int64_t>> dropped(isDepthwise ? 1 : pass.ifm.shape.depth);
        for (int input = 0; !isDepthwise && input < countOf(dropped); ++input) {
            if (!isKept(pass.ifm.buffer, input)) {
                dropped[input] = constantOf(pass, input).value_or(0);
            }
        }
        std::vector<int16_t> weights;
        std::vector<ScaleRecord> records;
        for (int output = 0; output < pass.ofm.shape.depth; ++output) {
            if (!isKept(pass.ofm.buffer, output)) {
                continue;
            }
            ScaleRecord& record = records.emplace_back(parameters.records[output]);
            for (int tap = 0; tap < kernel.height * kernel.width; ++tap) {
                const int64_t first = output * view.outputStride + tap / kernel.width * view.rowStride +
                                      tap % kernel.width * view.columnStride;
                for (int input = 0; input < countOf(dropped); ++input) {
                    const int weight = view.at(first + input * view.inputStride);
                    if (const std::optional<int64_t>& value = dropped[input]) {
                        record.bias += weight * *value;
                    } else {
                        weights.push_back(static_cast<int16_t>(weight));
                    }
                }
            }
        }
        return writer_.addParameters(std::move(weights), kernel, std::move(records));
    }

    void trim(Pass& pass) {
        if (pass.parameters != kNone &&
            !(bundleOf(pass.ifm.buffer).kept.empty() && bundleOf(pass.ofm.buffer).kept.empty())) {
            pass.parameters = trimmedParameters(pass);
        }
        for (const Role role : rolesOf(pass)) {
            View& view = viewOf(pass, role);
            if (const Bundle& bundle = bundleOf(view.buffer); !bundle.kept.empty()) {
                view.shape.depth = countOf(bundle.kept);
                for (int64_t* bytes : {&view.offset, &view.strideY, &view.strideX}) {
                    *bytes = *bytes / bundle.depth * view.shape.depth;
                }
            }
        }
    }

    Lowered& lowered_;
    lowering::PassWriter writer_;
    std::vector<Pass*> passes_;
    std::map<WeightView, int> weightUses_;
    std::vector<int> leaders_;
    std::vector<Bundle> bundles_;       // by leader
    std::vector<ChannelRanges> ranges_; // by buffer, where its bundle is not fixed
};

} // namespace

void dropDeadChannels(Lowered& lowered, const Options& options) {
    if (options.optimisations.deadChannels) {
        Trimmer(lowered, options).run();
    }
}

} // namespace carina::compile
