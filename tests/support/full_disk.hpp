#pragma once

#include <functional>
#include <stdexcept>

#ifndef _WIN32
#include <sys/resource.h>

#include <csignal>
#endif

namespace graze::testing {

/// Runs `action` while no file can grow past a few bytes. A test that calls it needs the tag [posix].
inline void withFullDisk([[maybe_unused]] const std::function<void()>& action) {
#ifdef _WIN32
    throw std::logic_error("a Windows program cannot limit its files");
#else
    struct Restorer {
        rlimit before{};
        ~Restorer() { setrlimit(RLIMIT_FSIZE, &before); }
    } restorer;
    getrlimit(RLIMIT_FSIZE, &restorer.before);
    const rlimit little{10, restorer.before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &little);
    action();
#endif
}

} // namespace graze::testing
