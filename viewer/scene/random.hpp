// Seeded chance. The standard distributions differ between libraries, so these are spelt out.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

namespace graze::viewer {

class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// From low to high, both included.
    int whole(int low, int high) {
        return low + static_cast<int>(engine_() % static_cast<std::uint64_t>(high - low + 1));
    }
    /// From 0 up to 1.
    double fraction() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }
    bool chance(double probability) { return fraction() < probability; }

    template <class Range>
    auto among(const Range& choices) {
        return *(choices.begin() + whole(0, static_cast<int>(choices.size()) - 1));
    }
    double oneOf(std::initializer_list<double> choices) { return among(choices); }

private:
    std::mt19937_64 engine_;
};

} // namespace graze::viewer
