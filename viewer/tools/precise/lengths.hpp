// Lengths given by their logarithm to base 2, as the gap next to a coordinate of 0 can be too small for a
// double.
#pragma once

#include <string>

namespace graze::viewer {

/// "2.22e-16", or "1.6e-324".
std::string lengthText(double log2Length, int digits = 3);

/// As roundLength: the largest of 1, 2 and 5 times a power of ten that is at most the length.
double roundLog2Length(double log2Length);

} // namespace graze::viewer
