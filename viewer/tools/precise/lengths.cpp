#include "tools/precise/lengths.hpp"

#include "scene/measure.hpp"

#include <cmath>
#include <numbers>

namespace graze::viewer {
namespace {

constexpr double log2OfTen = std::numbers::ln10 / std::numbers::ln2;

/// The power of ten of the leading digit. A logarithm may be a rounding short of it.
double decadeOf(double log2Length) {
    return std::floor(log2Length / log2OfTen + 1e-9);
}

} // namespace

std::string lengthText(double log2Length, int digits) {
    if (std::abs(log2Length) < 1000) {
        return briefText(std::exp2(log2Length), digits);
    }
    const double decade = decadeOf(log2Length);
    return briefText(std::exp2(log2Length - decade * log2OfTen), digits) + "e" + shortestText(decade);
}

double roundLog2Length(double log2Length) {
    const double power = decadeOf(log2Length) * log2OfTen;
    return power + std::log2(roundLength(std::exp2(log2Length - power)));
}

} // namespace graze::viewer
