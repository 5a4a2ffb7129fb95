#pragma once

#include "compile/compile.h"
#include "container/container.h"
#include "model/reader.h"
#include "model/writer.h"
#include "simulate/verify.h"
#include "support/cases.h"

namespace carina::test {

inline model::Model caseModel(const std::string& name) {
    return model::readModelFile(casePath(name));
}

inline model::Model compiled(const model::Model& model, compile::Goal goal = compile::Goal::Performance) {
    return compile::compile(model, {.goal = goal}).model;
}

inline simulate::Verification check(const model::Model& original, const model::Model& compiledModel,
                                    const simulate::VerifyOptions& options = {.inferences = 4}) {
    const Bytes file = model::writeModel(compiledModel);
    return simulate::verify(original, model::readModel(file), file.span(), options);
}

inline bool says(const simulate::Verification& result, const char* words) {
    return result.summary.english().find(words) != std::string::npos;
}

// Empty if the file passed, with no operator left out and no finding.
inline QString doubtsAbout(const simulate::Verification& result) {
    std::string doubts = result.passed() ? "" : result.summary.english();
    for (const std::vector<Diagnostic>* diagnostics : {&result.findings, &result.leftOut}) {
        for (const Diagnostic& diagnostic : *diagnostics) {
            doubts += "\n  " + diagnostic.message.english();
        }
    }
    return QString::fromStdString(doubts);
}

// The compiled model with the commands of its first `ethos-u` operator changed.
inline model::Model withStream(model::Model model, const std::function<void(npu::Stream&)>& change) {
    container::CompiledModel container = container::readCompiled(model);
    npu::Call& call = container.calls.front();
    change(call.decoded.stream);
    model::Tensor& payload = model.subgraph(0).tensor(model.subgraph(0).op(call.where.op).inputs.front());
    payload.data = Bytes(npu::encodePayload(npu::payloadOf(call.decoded.stream, *container.accelerator)));
    payload.shape = {static_cast<int32_t>(payload.data.size())};
    return model;
}

} // namespace carina::test
