// Times by the thread's own processor time, which other load on the machine disturbs least.
#pragma once

#include <ctime>

namespace graze::bench {

template <class Work>
double nanosecondsOf(const Work& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e9 + static_cast<double>(time.tv_nsec);
    };
    const double start = now();
    work();
    return now() - start;
}

} // namespace graze::bench
