// What sort of input a case is, to tell one finding from another and to put the ordinary ones first.
#pragma once

#include "analysis/pair_case.hpp"

#include <set>
#include <string>
#include <vector>

namespace graze::viewer {

/// Such as "tiny", "collapsed triangle" and "parallel". An ordinary case has none.
using Traits = std::set<std::string>;

Traits traitsOf(const PairCase& pair);

/// 0 for input that every program meets, such as parallel edges. Each extreme size or ill-formed shape
/// adds 1.
int strangenessOf(const Traits& traits);

/// A shape's lengths: its sides, its diameter, or its length, width and thickness. A collapsed one is 0.
std::vector<double> extentsOf(const Geometry& geometry, int dimension);

} // namespace graze::viewer
