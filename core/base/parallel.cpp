#include "base/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace carina {
namespace {

std::atomic<int> chosenThreadCount = 0;
thread_local bool insideLoop = false;

} // namespace

void setThreadCount(int count) {
    chosenThreadCount = count;
}

int threadCount() {
    static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    const int chosen = chosenThreadCount;
    return chosen > 0 ? chosen : cores;
}

void parallelFor(size_t count, const std::function<void(size_t)>& body) {
    const size_t threads = insideLoop ? 1 : std::min<size_t>(threadCount(), count);
    if (threads <= 1) {
        for (size_t index = 0; index < count; ++index) {
            body(index);
        }
        return;
    }
    std::atomic<size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    size_t failedIndex = count;
    const auto work = [&] {
        insideLoop = true;
        for (size_t index = next++; index < count; index = next++) {
            try {
                body(index);
            } catch (...) {
                const std::scoped_lock lock(mutex);
                if (index < failedIndex) {
                    failedIndex = index;
                    failure = std::current_exception();
                }
                next = count;
            }
        }
        insideLoop = false;
    };
    {
        std::vector<std::jthread> workers;
        for (size_t worker = 1; worker < threads; ++worker) {
            workers.emplace_back(work);
        }
        work();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace carina
