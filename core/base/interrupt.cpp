#include "base/interrupt.h"

#include "base/diagnostic.h"

#include <atomic>
#include <csignal>

namespace carina {
namespace {

// A guard counts itself before it looks for a signal, and the handler records its signal before it looks for guards.
// So one of them always sees the other.
std::atomic<int> guards = 0;
std::atomic<int> waitingSignal = 0;

void endBy(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void onSignal(int signal) {
    waitingSignal = signal;
    if (guards == 0) {
        endBy(signal);
    }
}

} // namespace

void deferInterruptsWhileWriting() {
    for (const int signal : {SIGINT, SIGTERM}) {
        // A shell has its background jobs ignore Ctrl-C.
        if (std::signal(signal, onSignal) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

InterruptGuard::InterruptGuard() {
    ++guards;
}

InterruptGuard::~InterruptGuard() {
    if (--guards == 0 && waitingSignal != 0) {
        endBy(waitingSignal);
    }
}

void InterruptGuard::check() {
    if (waitingSignal != 0) {
        fail("cancelled", phrase("Interrupted."));
    }
}

} // namespace carina
