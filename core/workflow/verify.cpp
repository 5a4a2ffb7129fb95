#include "model/npy.h"
#include "model/reader.h"
#include "workflow/workflow.h"

namespace carina::workflow {

Result<simulate::Verification> verify(const report::Source& original, const Bytes& compiledFile,
                                      const VerifyRequest& request, const Job& job) {
    return attempt([&] {
        simulate::VerifyOptions options{
            .inferences = request.inferences, .seed = request.seed, .acceptsCpuOnly = request.acceptsCpuOnly};
        for (const std::filesystem::path& path : request.inputs) {
            options.inputs.push_back(model::readNpy(model::loadFile(path)));
        }
        // The stored model, so that a slip in working out its shapes for the compiler cannot cancel out.
        return simulate::verify(*original.stored, model::readModel(compiledFile), compiledFile.span(), options, job);
    });
}

} // namespace carina::workflow
