// All the test framework that these programs have, so that any compiler can build them. C++17.
#pragma once

#include <cstdio>
#include <exception>

#define CHECK(...) compatibility::check((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

namespace compatibility {

inline int checks = 0;
inline int failures = 0;

inline void check(bool holds, const char* text, const char* file, int line) {
    ++checks;
    if (!holds) {
        ++failures;
        std::printf("%s:%d: failed: %s\n", file, line, text);
    }
}

/// Makes the checks, and gives main()'s exit status.
inline int run(void (*makeChecks)()) {
    try {
        makeChecks();
    } catch (const std::exception& error) {
        check(false, error.what(), "an exception after check", checks);
    }
    std::printf("%d of %d checks failed\n", failures, checks);
    return failures == 0 && checks > 0 ? 0 : 1;
}

} // namespace compatibility
