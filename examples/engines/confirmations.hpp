// Prints what a library answers beside what is true, and counts the faults that it no longer has.
#pragma once

#include <cmath>
#include <cstdio>

namespace engines {

class Confirmations {
public:
    /// The fault is there if the two differ by more than the library's own tolerance, or `given` is NaN.
    void differs(const char* what, double given, double truth, double tolerance) {
        const bool isWrong = !(std::abs(given - truth) <= tolerance);
        std::printf("%s: %s: %.5g, and should be %.5g\n", isWrong ? "confirmed" : "GONE", what, given, truth);
        failures_ += isWrong ? 0 : 1;
    }

    /// A neighbouring case that must be right, to show that the call and the measure are.
    void agrees(const char* what, double given, double truth, double tolerance) {
        const bool isRight = std::abs(given - truth) <= tolerance;
        std::printf("%s: %s: %.5g\n", isRight ? "right" : "WRONG", what, given);
        failures_ += isRight ? 0 : 1;
    }

    int exitStatus() const { return failures_ == 0 ? 0 : 1; }

private:
    int failures_ = 0;
};

} // namespace engines
