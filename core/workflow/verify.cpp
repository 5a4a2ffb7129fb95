#include "model/npy.h"
#include "model/reader.h"
#include "workflow/workflow.h"

namespace carina::workflow {

Result<simulate::Verification> verify(const report::Source& original, const model::Bytes& compiledFile,
                                      const VerifyRequest& request, const Job& job) {
    return attempt([&] {
        simulate::VerifyOptions options{request.inferences, request.seed};
        for (const std::filesystem::path& path : request.inputs) {
            options.inputs.push_back(model::readNpy(model::loadFile(path)));
        }
        return simulate::verify(*original.model, model::readModel(compiledFile), compiledFile.span(), options, job);
    });
}

} // namespace carina::workflow
