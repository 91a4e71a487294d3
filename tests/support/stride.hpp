// Builds with sanitizers run many times slower. They set GRAZE_TEST_STRIDE=N, and the longest loops over
// lists of cases then take every Nth. The optimised build takes them all.
#pragma once

#include <algorithm>
#include <cstdlib>

namespace graze::testing {

class Stride {
public:
    bool skips() { return count_++ % length() != 0; }

    static long length() {
        const char* given = std::getenv("GRAZE_TEST_STRIDE");
        return given != nullptr ? std::max(std::strtol(given, nullptr, 10), 1L) : 1;
    }

private:
    long count_ = 0;
};

} // namespace graze::testing
