#include "compile/emit/compiled_model.h"
#include "base/arithmetic.h"
#include "base/version.h"
#include "compile/emit/image.h"
#include "model/writer.h"

#include <fmt/format.h>

namespace carina::compile {
namespace {

// No goal and no limit: a schedule's file is the same however it was asked for, and so is its size.
std::string describeTarget(const npu::Target& target) {
    const npu::MemoryMode& mode = target.memoryMode;
    return fmt::format("version={}\naccelerator={}\nsystem_config={}\nmemory_mode={}\nports={}{}{}\n", version(),
                       target.accelerator.name, target.system.name, mode.name, mode.constantPort, mode.arenaPort,
                       mode.cachePort);
}

container::Outline outlineOf(const Dataflow& flow, const Program& program) {
    container::Outline outline;
    for (const StepRange& steps : flow.segments) {
        const Step& first = flow.lowered.steps[steps.begin];
        const auto* cpu = std::get_if<CpuOperator>(&first.work);
        outline.steps.push_back({first.subgraph, cpu != nullptr ? cpu->op : model::kAbsent});
    }
    for (int buffer = 0; buffer < countOf(flow.buffers); ++buffer) {
        if (const BufferUse& use = flow.buffers[buffer]; use.isExposed) {
            outline.tensors.push_back({use.subgraph, flow.lowered.buffers[buffer].homeOf, buffer,
                                       program.allocated->schedule.storages[buffer].address});
        }
    }
    return outline;
}

} // namespace

container::Wrapped emitModel(const model::Model& model, const Dataflow& flow, const Program& program,
                             const npu::Image& image) {
    model::Model stamped = model;
    stamped.description = fmt::format("Compiled by Carina {}", version());
    stamped.setMetadata(model::kSettingsName, Bytes::copyOf(describeTarget(flow.options.target)));
    const container::Outline outline = outlineOf(flow, program);
    return flow.demands.takesRaw ? container::wrapRaw(stamped, image, outline)
                                 : container::wrap(std::move(stamped), image, outline);
}

// The constants are a whole number of aligned units, so leaving out all but one moves nothing else in the file.
SizedModel sizeModel(const model::Model& model, const Dataflow& flow, const Program& program) {
    const int64_t keptBytes = std::min<int64_t>(program.constantBytes, npu::kAlignmentBytes);
    container::Wrapped wrapped =
        emitModel(model, flow, program, makeImage(flow, program, Bytes(std::vector<uint8_t>(keptBytes))));
    const auto writtenBytes = flow.demands.takesRaw ? container::flashBytesOf(wrapped.model, {})
                                                    : std::ssize(model::writeModel(wrapped.model));
    return {std::move(wrapped.model), wrapped.arenaBytes, writtenBytes + program.constantBytes - keptBytes};
}

} // namespace carina::compile
