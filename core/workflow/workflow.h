#pragma once

// All that the command line and the window do. Every call returns a value or the reason why there is none, may run on
// any thread, and changes nothing that it is given. A cancelled call fails with the code "cancelled".

#include "base/job.h"
#include "base/result.h"
#include "report/assess/report.h"
#include "report/render/comparison.h"

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace carina::workflow {

using Opened = std::shared_ptr<const report::Source>;
using Built = std::shared_ptr<const report::Build>;

// "net" of net.tflite and of net.tflite.cpp, but "net_1.0" of net_1.0.tflite.
std::string modelName(const std::filesystem::path& path);

// Looking for findings reads every weight, which is wasted where none are shown.
enum class Findings { Look, Skip };

Result<Opened> open(const std::filesystem::path& path, const Job& job = {}, Findings findings = Findings::Look);
Result<Opened> openModel(const model::Model& model, std::string name, const Job& job = {});
Result<Opened> openSample();
// The same model, with these sizes where its inputs leave them open.
Result<Opened> withInputShapes(const report::Source& source, std::vector<model::InputShape> shapes, const Job& job = {},
                               Findings findings = Findings::Look);

// The edited model, named after the edit. Pins do not carry over, since operators are renumbered.
Result<Opened> edit(const report::Source& source, const report::Edit& edit, const Job& job = {});

// Refuses a compiled file. Missing a budget is no failure: the verdict says so.
Result<Built> compile(const report::Source& source, const report::Settings& settings, const Job& job = {});
// Takes a compiled file apart, and estimates it on the settings' memory system.
Result<Built> inspectCompiled(const report::Source& source, const report::Settings& settings, const Job& job = {});
// Whichever of the two suits the source.
Result<Built> build(const report::Source& source, const report::Settings& settings, const Job& job = {});

// The build's findings, with savings measured by compiling each change, and with the advice that only that reveals.
Result<std::vector<report::Finding>> advise(const report::Source& source, const report::Build& build,
                                            const Job& job = {});

// For each accelerator, every schedule from the smallest to the fastest. None means the settings' own. One of
// another product than the settings' gets Arm's default system.
Result<std::vector<report::SweepPoint>> sweep(const report::Source& source, const report::Settings& settings,
                                              const std::vector<npu::Accelerator>& accelerators = {},
                                              const Job& job = {});

// The model on each board, with that board's budgets and the settings' other choices. Those on which it fits come
// first, and then the fastest.
Result<std::vector<report::BoardResult>> survey(const report::Source& source, const report::Settings& settings,
                                                std::span<const boards::Board> boards, const Job& job = {});

struct VerifyRequest {
    int inferences = 0; // 0 chooses by the model's size
    uint32_t seed = 1;
    std::vector<std::filesystem::path> inputs; // one .npy file for each input, in place of seeded data
    bool acceptsCpuOnly = false;               // for a compile's own result, which may have no NPU operator
};
// `compiledFile` is a build's `compiled.file`, or the `file` of an opened compiled model.
Result<simulate::Verification> verify(const report::Source& original, const Bytes& compiledFile,
                                      const VerifyRequest& request = {}, const Job& job = {});

Result<report::Comparison> compare(const report::Report& before, const report::Report& after);

// What one stage of the compile gives, as text.
Result<std::string> dump(const report::Source& source, const report::Settings& settings, compile::Stage stage,
                         const Job& job = {});

} // namespace carina::workflow
