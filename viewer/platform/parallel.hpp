#pragma once

#include "platform/system.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <future>
#include <thread>
#include <vector>

namespace graze::viewer {

/// How many small items one turn of a job takes on: all that there are for the cores, or one where a turn
/// holds up the page.
constexpr std::size_t itemsPerTurn = inBrowser ? 1 : SIZE_MAX;

/// Calls work(i) for each i below `count`, on all cores, and rethrows what any call threw.
template <class Work>
void inParallel(std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t i = next++; i < count; i = next++) {
            work(i);
        }
    };
    static const std::size_t cores = std::thread::hardware_concurrency();
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < std::min(count, cores); ++i) {
        others.push_back(std::async(std::launch::async, drain));
    }
    drain();
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace graze::viewer
