#pragma once

#include <cstddef>
#include <functional>

namespace carina {

// How many threads parallel loops use; 0 means one for each core. Results never depend on it.
void setThreadCount(int count);
int threadCount();

// Calls `body` for every index below `count`, on all threads, and returns when all are done. If several calls throw,
// the exception of the lowest index is passed on. A loop inside another runs on its caller's thread.
void parallelFor(size_t count, const std::function<void(size_t index)>& body);

} // namespace carina
