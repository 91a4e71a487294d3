// Memory for the digits of exact numbers. A query makes thousands of short-lived ones, so they are cut
// from blocks that belong to the thread, and are all let go at once.
#pragma once

#include <graze/config.hpp>

#include <gmp.h>

#include <cstddef>

namespace graze::detail {

/// Exact numbers may be made only while one of these lives, and last as long as the thread's outermost.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    static mp_limb_t* allocate(std::size_t count) {
        if (count > remaining) {
            addBlock(count);
        }
        remaining -= count;
        return block + remaining;
    }

private:
    static void addBlock(std::size_t count);

    static inline thread_local mp_limb_t* block = nullptr;
    static inline thread_local std::size_t remaining = 0;
};

} // namespace graze::detail
