#include "analysis/consistency.h"
#include "analysis/quantization.h"
#include "analysis/runtime_support.h"
#include "analysis/shape_inference.h"
#include "model/edit.h"
#include "model/reader.h"
#include "model/sample.h"
#include "model/writer.h"
#include "workflow/workflow.h"

#include <algorithm>

namespace carina::workflow {
namespace {

void addFindings(report::Source& source, const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        source.findings.push_back({diagnostic});
    }
}

Opened examine(report::Source source, Findings findings, const Job& job) {
    source.stored = std::make_shared<const model::Model>(model::readModel(source.file, source.path.parent_path()));
    source.isCompiled = container::isCompiled(*source.stored);
    // A compiled file is taken at its word, as the device takes it.
    source.model =
        source.isCompiled
            ? source.stored
            : std::make_shared<const model::Model>(analysis::inferShapes(*source.stored, source.inputShapes));
    const model::Model& model = *source.model;
    job.progress(phrase("Analysing"), 0.5);
    source.workload = analysis::measureWorkload(model);
    if (source.isCompiled) {
        if (auto decoded = attempt([&] { return container::readCompiled(model); })) {
            source.decoded = std::move(*decoded);
        } else {
            source.findings.push_back({decoded.error()});
        }
    } else if (model::isTfliteOrCircle(model.format)) {
        addFindings(source, analysis::explainShapes(*source.stored, model));
    }
    if (findings == Findings::Look) {
        addFindings(source, analysis::checkConsistency(model));
        job.checkCancelled();
        if (model::isTfliteOrCircle(model.format)) {
            addFindings(source, analysis::checkQuantization(model));
            addFindings(source, analysis::checkRuntimeSupport(model));
        }
        std::stable_sort(source.findings.begin(), source.findings.end(),
                         [](const auto& a, const auto& b) { return a.severity > b.severity; });
    }
    return std::make_shared<const report::Source>(std::move(source));
}

} // namespace

std::string modelName(const std::filesystem::path& path) {
    const std::filesystem::path stem = path.stem();
    const bool wrapsModel =
        (stem.extension() == ".tflite" || stem.extension() == ".pte") && path.extension() != stem.extension();
    return (wrapsModel ? stem.stem() : stem).string();
}

Result<Opened> open(const std::filesystem::path& path, const Job& job, Findings findings) {
    return attempt([&] {
        job.progress(phrase("Reading"), 0);
        return examine({std::filesystem::absolute(path), modelName(path), model::modelBytes(model::loadFile(path))},
                       findings, job);
    });
}

Result<Opened> openModel(const model::Model& model, std::string name, const Job& job) {
    return attempt([&] { return examine({{}, std::move(name), model::writeModel(model)}, Findings::Look, job); });
}

Result<Opened> openSample() {
    return attempt(model::sampleModel).and_then([](const model::Model& model) { return openModel(model, "sample"); });
}

Result<Opened> withInputShapes(const report::Source& source, std::vector<model::InputShape> shapes, const Job& job,
                               Findings findings) {
    return attempt([&] {
        return examine(
            {.path = source.path, .name = source.name, .file = source.file, .inputShapes = std::move(shapes)}, findings,
            job);
    });
}

Result<Opened> edit(const report::Source& source, const report::Edit& edit, const Job& job) {
    const bool cuts = !edit.ends.empty();
    const Result<model::Model> edited = attempt([&] {
        if (source.isCompiled) {
            fail("already-compiled", phrase("A compiled model cannot be edited."),
                 phrase("Edit the model that it was compiled from."));
        }
        analysis::requireConsistent(*source.model);
        const int count = source.model->subgraph(0).operatorCount();
        for (const int op : edit.ends) {
            if (op < 0 || op >= count) {
                fail("no-such-operator", phrase("There is no operator {0}: the model has {1}.", op, count));
            }
        }
        // What the file leaves open stays so, unless the user has given sizes.
        const model::Model& base = source.inputShapes.empty() ? *source.stored : *source.model;
        const model::Model cut = cuts ? model::endAt(base, edit.ends) : base;
        return edit.stripsFloatEdges ? model::stripFloatEdges(cut) : cut;
    });
    return edited.and_then(
        [&](const model::Model& model) { return openModel(model, source.name + (cuts ? "_cut" : "_int"), job); });
}

} // namespace carina::workflow
