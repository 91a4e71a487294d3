// Who takes part in a step. The kernels reduce a pair to simpler ones, such as a corner of one shape and an
// edge of the other, and tell their context which.
#pragma once

#include <graze/config.hpp>

#include <cstdint>

namespace graze::detail {

/// Kernels take their cores in this order.
enum class CoreKind : std::uint8_t { Point, Linear, Box, Triangle, Plane };

/// A kernel measures from its first argument, the mover, to its second, the target.
enum class Role : std::uint8_t { Mover, Target };

/// What stands in for a core.
enum class Part : std::uint8_t {
    Whole,
    TriangleEdge,
    BoxEdge,
    Chord, ///< From the lowest corner to the highest.
    Plane, ///< Of a triangle.
    Face,  ///< Whose normal is the axis that is being tried.
};

/// The point that has been picked on a straight part.
enum class Spot : std::uint8_t { Start, End, Inner };

} // namespace graze::detail
