// The seeded inputs of the query benchmarks. Every library is given exactly the same sets of points.
#pragma once

#include "contender.hpp"

#include <string>

namespace graze::bench {

/// Half of them intersect, in no order. Where chance would never give that, as for a point and a line, the
/// hits are built through a common point or the misses are made parallel, on a grid of 1/1024.
Inputs randomInputs(std::size_t kindA, std::size_t kindB, std::size_t count);

/// Slid into contact, or made parallel, and then rounded to double.
Inputs nearContactInputs(std::size_t kindA, std::size_t kindB, std::size_t count);

/// "ray-triangle"
std::string pairName(std::size_t kindA, std::size_t kindB);

} // namespace graze::bench
