// How far apart the parts of a row stand, on screen and in plain text alike.
#pragma once

#include "text/formula/formula.hpp"

namespace graze::viewer {

/// In order of width, and of how good a place it is to break a line.
enum class Spacing : std::uint8_t { None, Thin, Operator, Comma, Relation };

/// The gap in front of one part of a row.
Spacing gapBefore(const Formula& row, std::size_t index);

} // namespace graze::viewer
