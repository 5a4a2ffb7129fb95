#include "base/job.h"

#include "base/diagnostic.h"

namespace carina {

void Job::checkCancelled() const {
    if (stop.stop_requested()) {
        fail("cancelled", phrase("Cancelled."));
    }
}

void Job::progress(const Text& stage, double fraction) const {
    checkCancelled();
    if (onProgress) {
        onProgress(stage, fraction);
    }
}

} // namespace carina
