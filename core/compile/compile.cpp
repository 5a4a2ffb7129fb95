#include "compile/compile.h"

#include "base/arithmetic.h"
#include "compile/emit/compiled_model.h"
#include "compile/emit/memory_map.h"
#include "compile/schedule/search.h"
#include "model/reader.h"
#include "model/writer.h"
#include "npu/legality.h"

namespace carina::compile {
namespace {

Dataflow prepare(const model::Model& source, const Options& options, const Job& job) {
    return analyseDataflow(lower(source, options, job), options);
}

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

Compiled compile(const model::Model& source, const Options& options, const Job& job) {
    Dataflow flow = prepare(source, options, job);
    Workshop shop{flow, job};
    job.progress(phrase("Scheduling"), 0);
    Program program = chooseProgram(shop);

    job.progress(phrase("Writing the model"), 0);
    const EmittedModel emitted = emitModel(shop, program);
    Compiled compiled{.file = model::writeModel(emitted.model),
                      .memory = mapMemory(shop, program),
                      .cycles = program.cycles,
                      .fastScratchBytes = options.target.hasFastScratch() ? program.sramBytes : 0,
                      .sramBytes = program.sramBytes,
                      .constantBytes = emitted.constantBytes,
                      .commandBytes = emitted.commandBytes};

    job.progress(phrase("Checking the result"), 0);
    compiled.model = model::readModel(compiled.file);
    compiled.arenaBytes = checkFile(compiled.model, compiled.file).arenaBytes;

    addCalls(flow, std::move(program), emitted.operatorOfSegment, compiled);
    compiled.placement = std::move(flow.lowered.placement);
    compiled.warnings = std::move(flow.lowered.warnings);
    return compiled;
}

std::vector<CurvePoint> sweep(const model::Model& source, const Options& options, const Job& job) {
    const Dataflow flow = prepare(source, options, job);
    Workshop shop{flow, job};
    return traceCurve(shop);
}

} // namespace carina::compile
