// What a long command needs of its terminal.
#pragma once

#include "platform/job.hpp"

namespace graze::viewer {

/// While this lives, Ctrl+C or a request to terminate cancels the progress instead of ending the program.
class CancelOnInterrupt {
public:
    explicit CancelOnInterrupt(Progress& progress);
    CancelOnInterrupt(const CancelOnInterrupt&) = delete;
    CancelOnInterrupt& operator=(const CancelOnInterrupt&) = delete;
    ~CancelOnInterrupt();

private:
    using Handler = void (*)(int);
    Handler onInterrupt_;
    Handler onTerminate_;
};

bool standardErrorIsTerminal();

} // namespace graze::viewer
