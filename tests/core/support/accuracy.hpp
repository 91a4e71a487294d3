// Holds a plain answer against the exact one. Each key is judged by where it lands.
#pragma once

#include "core/support/cases.hpp"

#include <string>

namespace graze::test {

/// What is wrong with the plain answers for a case by more than `roundings` of its largest coordinate.
/// Empty if nothing is.
template <class T>
std::string findInaccuracy(const Case<T>& pair, bool planar, double roundings);

} // namespace graze::test
