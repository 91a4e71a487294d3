// An open file or pipe that is closed with its owner. For the sources of this layer only.
#pragma once

#include <unistd.h>

#include <utility>

namespace graze::viewer {

struct Descriptor {
    explicit Descriptor(int opened = -1) : number(opened) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    void close() {
        if (number >= 0) {
            ::close(std::exchange(number, -1));
        }
    }

    int number;
};

} // namespace graze::viewer
