#include "compile/compile.h"

#include "base/arithmetic.h"
#include "compile/emit/compiled_model.h"
#include "compile/emit/memory_map.h"
#include "compile/search/search.h"
#include "model/reader.h"
#include "model/writer.h"
#include "npu/legality.h"

namespace carina::compile {
namespace {

// Judges the bytes of the file, as a driver would meet them, and not what the compiler meant to write.
npu::CompiledModel checkFile(const model::Model& written, const model::Bytes& file) {
    npu::CompiledModel decoded = npu::readCompiled(written);
    for (const Diagnostic& fault : npu::checkLegality(written, decoded, file.span(), npu::Standard::Own)) {
        fail("illegal-output",
             phrase("The compiled model failed Carina's own check {0}, and was not written: {1}", fault.code,
                    fault.message),
             phrase("Please report it, with the model and the settings."));
    }
    return decoded;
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
    Dataflow& flow = variant->flow;
    const Workshop& shop = variant->shop;
    Program program = variant->ladder.programOf(*candidate);

    job.progress(phrase("Writing the model"), 0);
    const EmittedModel emitted = emitModel(shop, program);
    Compiled compiled{.file = model::writeModel(emitted.model),
                      .memory = mapMemory(shop, program),
                      .cycles = program.cycles,
                      .fastScratchBytes = options.target.hasFastScratch() ? program.sramBytes : 0,
                      .sramBytes = program.sramBytes,
                      .constantBytes = program.constantBytes,
                      .commandBytes = emitted.commandBytes};

    job.progress(phrase("Checking the result"), 0);
    compiled.model = model::readModel(compiled.file);
    compiled.arenaBytes = checkFile(compiled.model, compiled.file).arenaBytes;

    addCalls(flow, std::move(program), emitted.operatorOfSegment, compiled);
    compiled.placement = std::move(flow.lowered.placement);
    return compiled;
}

std::vector<Figures> sweep(const model::Model& source, const Options& options, const Job& job, const SramMeter& meter) {
    return Search(source, options, meter, job).curve();
}

} // namespace carina::compile
