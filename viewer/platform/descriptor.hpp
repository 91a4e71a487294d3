// An open file or pipe that is closed with its owner.
#pragma once

#include <utility>

namespace graze::viewer {

struct Descriptor {
    explicit Descriptor(int opened = -1) : number(opened) {}
    Descriptor(Descriptor&& other) noexcept : number(std::exchange(other.number, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number, other.number);
        return *this;
    }
    ~Descriptor() { close(); }

    void close();

    int number;
};

} // namespace graze::viewer
