#include "compile/compile.h"

#include "base/arithmetic.h"
#include "compile/emit/compiled_model.h"
#include "compile/emit/image.h"
#include "compile/emit/memory_map.h"
#include "compile/schedule/dump.h"
#include "compile/search/search.h"
#include "container/legality.h"
#include "model/reader.h"
#include "model/writer.h"

namespace carina::compile {
namespace {

// Judges the bytes of the file, as a driver would meet them, and not what the compiler meant to write.
container::CompiledModel checkFile(const model::Model& written, const Bytes& file) {
    container::CompiledModel decoded = container::readCompiled(written);
    for (const Diagnostic& fault : container::checkLegality(written, decoded, file.span(), npu::Standard::Own)) {
        fail("illegal-output",
             phrase("The compiled model failed Carina's own check {0}, and was not written: {1}", fault.code,
                    fault.message),
             phrase("Please report it, with the model and the settings."));
    }
    return decoded;
}

npu::Image imageOf(const Context& context, const Program& program) {
    return makeImage(context.flow, program, Bytes(context.constants.flashWith(program.chunks)));
}

void addCalls(const Dataflow& flow, Program program, const std::vector<int>& operatorOfSegment, Compiled& compiled) {
    for (const Step& step : flow.lowered.steps) {
        const auto* pass = std::get_if<Pass>(&step.work);
        compiled.origins.push_back({step.subgraph, pass != nullptr ? pass->sources : std::vector<int>{}});
    }
    for (int segment = 0; segment < countOf(flow.segments); ++segment) {
        if (SegmentCode& code = program.segments[segment]; !code.stream.empty()) {
            compiled.calls.push_back({flow.lowered.steps[flow.segments[segment].begin].subgraph,
                                      operatorOfSegment[segment], std::move(code.stream), std::move(code.timeline)});
        }
    }
}

} // namespace

Compiled compile(const model::Model& source, const Options& options, const Job& job, const SramMeter& meter) {
    Search search(source, options, meter, job);
    job.progress(phrase("Scheduling"), 0);
    const auto [variant, candidate] = search.choose();
    auto& [translation, flow] = variant->prepared;
    const Context& context = variant->context;
    Program program = variant->ladder.programOf(*candidate);

    job.progress(phrase("Writing the model"), 0);
    const npu::Image image = imageOf(context, program);
    const container::Wrapped emitted = emitModel(translation.model, flow, program, image);
    Compiled compiled{.file = model::writeModel(emitted.model),
                      .memory = mapMemory(context, program),
                      .cycles = program.cycles,
                      .fastScratchBytes = image.fastScratchBytes,
                      .sramBytes = program.sramBytes,
                      .constantBytes = program.constantBytes,
                      .commandBytes = image.commandBytes};

    job.progress(phrase("Checking the result"), 0);
    compiled.model = model::readModel(compiled.file);
    compiled.arenaBytes = checkFile(compiled.model, compiled.file).arenaBytes;

    addCalls(flow, std::move(program), emitted.operatorOfStep, compiled);
    compiled.placement = std::move(translation.placement);
    return compiled;
}

std::vector<Figures> sweep(const model::Model& source, const Options& options, const Job& job, const SramMeter& meter) {
    return Search(source, options, meter, job).curve();
}

std::string dump(const model::Model& source, const Options& options, Stage stage, const Job& job,
                 const SramMeter& meter) {
    Search search(source, options, meter, job);
    const auto [variant, candidate] = search.choose();
    const Dataflow& flow = variant->prepared.flow;
    std::string text;
    switch (stage) {
    case Stage::Primitives: prepare(source, flow.options, job, &text); break;
    case Stage::Passes: text = dump(flow.lowered); break;
    case Stage::Buffers: text = dump(flow); break;
    case Stage::Schedule: text = dump(*variant->ladder.programOf(*candidate).allocated); break;
    case Stage::Program: text = dump(variant->ladder.programOf(*candidate)); break;
    case Stage::Image: text = npu::dump(imageOf(variant->context, variant->ladder.programOf(*candidate))); break;
    }
    return text;
}

} // namespace carina::compile
