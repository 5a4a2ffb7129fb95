#include "workflow/board.h"

#include "base/arithmetic.h"
#include "base/files.h"
#include "base/output_paths.h"
#include "report/firmware/board_test.h"

#include <vector>

namespace carina::workflow {

Result<std::string> loadBoardLog(const std::filesystem::path& path) {
    return attempt([&] { return std::string(textOf(readFile(path, kLargestLogBytes))); });
}

Result<report::BoardRun> readBoardLog(const report::Build& build, std::string_view log) {
    return attempt([&] { return report::boardRunOf(selftest::readLog(log), build); });
}

Result<WrittenBoardTest> writeBoardTest(const report::Settings& settings, const std::filesystem::path& folder,
                                        const Paths& inputs, const Job& job) {
    return attempt([&] {
        const std::vector<selftest::CompiledProbe> probes = selftest::compileProbes(settings.target, job);
        const std::vector<report::BundleFile> sources = report::boardTestBundle(probes, settings, job);
        WrittenBoardTest written{.testCount = countOf(probes)};
        std::vector<FileToWrite> files;
        for (const report::BundleFile& source : sources) {
            written.paths.push_back(folder / source.name);
            files.push_back({written.paths.back(), bytesOf(source.content)});
        }
        checkOutputPaths(written.paths, inputs);
        writeFiles(files, job);
        return written;
    });
}

} // namespace carina::workflow
