#include "platform/terminal.hpp"

#include <unistd.h>

#include <csignal>

namespace graze::viewer {
namespace {

std::atomic<Progress*> interruptible = nullptr; // A signal handler has no other way to reach it.

void cancelInterruptible(int /*signal*/) {
    if (Progress* progress = interruptible) {
        progress->cancel();
    }
}

} // namespace

CancelOnInterrupt::CancelOnInterrupt(Progress& progress) {
    interruptible = &progress;
    onInterrupt_ = std::signal(SIGINT, cancelInterruptible);
    onTerminate_ = std::signal(SIGTERM, cancelInterruptible);
}

CancelOnInterrupt::~CancelOnInterrupt() {
    std::signal(SIGINT, onInterrupt_);
    std::signal(SIGTERM, onTerminate_);
    interruptible = nullptr;
}

bool standardErrorIsTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

} // namespace graze::viewer
