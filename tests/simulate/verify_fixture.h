#pragma once

#include "compile/compile.h"
#include "model/reader.h"
#include "model/writer.h"
#include "npu/container.h"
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
    const model::Bytes file = model::writeModel(compiledModel);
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
    npu::CompiledModel container = npu::readCompiled(model);
    npu::NpuCall& call = container.calls.front();
    change(call.decoded.stream);
    model::Tensor& payload = model.subgraph(0).tensor(call.payloadTensor);
    payload.data = model::Bytes(npu::encodePayload(call.decoded.stream, *container.accelerator));
    payload.shape = {static_cast<int32_t>(payload.data.size())};
    return model;
}

} // namespace carina::test
