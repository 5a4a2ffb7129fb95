#pragma once

// Ctrl-C ends the program at once, except while files are being written: then they are tidied away first.

namespace carina {

// For a main to call once. Without it, signals act as they always do.
void deferInterruptsWhileWriting();

// While one of these lives, an interrupt waits. It takes effect when the last one ends.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();

    // Throws a Failure with the code "cancelled" if an interrupt is waiting.
    static void check();
};

} // namespace carina
