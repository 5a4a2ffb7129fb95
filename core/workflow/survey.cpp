#include "base/parallel.h"
#include "workflow/data.h"

#include <algorithm>
#include <mutex>

namespace carina::workflow {

Result<std::vector<report::BoardResult>> survey(const report::Source& source, const report::Settings& settings,
                                                std::span<const boards::Board> boards, const Job& job) {
    return attempt([&] {
        std::vector<report::BoardResult> results(boards.size());
        std::mutex mutex;
        double finished = 0;
        parallelFor(boards.size(), [&](size_t i) {
            report::Settings own = settings;
            own.useBoard(boards[i]);
            own.pointBytes.reset();
            results[i] = {boards[i], build(source, own, {job.stop}), preview(source, own, {job.stop})};
            const std::scoped_lock lock(mutex);
            job.progress(phrase("Trying every board"), ++finished / static_cast<double>(boards.size()));
        });
        // Then the fault is the model's.
        if (!results.empty() &&
            std::ranges::none_of(results, [](const auto& each) { return each.build.has_value(); })) {
            throw Failure(results.front().build.error());
        }
        std::ranges::stable_sort(results, {}, [](const report::BoardResult& result) {
            const report::Verdict* verdict = result.verdict();
            return std::tuple(verdict == nullptr,
                              verdict != nullptr && isBad(*verdict) ? verdict->kind : report::Verdict::Kind::Fits,
                              result.usage() == nullptr ? 0 : result.usage()->seconds());
        });
        return results;
    });
}

} // namespace carina::workflow
