#pragma once

#include "boards/configuration.h"
#include "compile/compile.h"
#include "compile/driver/prepare.h"
#include "model/builder.h"
#include "model/reader.h"
#include "simulate/verify.h"

#include <QStringList>

namespace carina::test {

inline compile::Options loweringOptions(std::string_view accelerator = "ethos-u55-128") {
    const npu::Accelerator& chosen = npu::acceleratorNamed(accelerator);
    return {.target = boards::defaultTarget(chosen)};
}

// Empty if the compiled model is legal and gives the reference's results.
inline QString inexactness(const model::Model& source, const compile::Options& options) {
    try {
        const compile::Compiled compiled = compile::compile(source, options);
        const simulate::Verification result = simulate::verify(
            source, model::readModel(compiled.file), compiled.file.span(), {.inferences = 4, .acceptsCpuOnly = true});
        return result.passed() ? QString()
                               : QString::fromStdString(result.summary.english() + "\n" + model::dump(source));
    } catch (const Failure& failure) {
        return QString::fromStdString(failure.what() + ("\n" + model::dump(source)));
    }
}

// On a member of each family.
inline QString inexactness(const model::Model& source) {
    return inexactness(source, loweringOptions()) + inexactness(source, loweringOptions("ethos-u85-256"));
}

struct Translated : compile::Lowered, compile::front::Translation {};

inline Translated translated(const model::Model& source, const compile::Options& options = loweringOptions()) {
    compile::Prepared prepared = compile::prepare(source, options);
    return {std::move(prepared.flow.lowered), std::move(prepared.source)};
}

// The rules that keep operators on the CPU, in the operators' order.
inline QString brokenRules(const Translated& lowered) {
    QStringList rules;
    for (const compile::Placement& placement : lowered.placement) {
        if (placement.device == compile::Device::Cpu) {
            rules << QString::fromStdString(placement.rule);
        }
    }
    return rules.join(' ');
}

} // namespace carina::test
