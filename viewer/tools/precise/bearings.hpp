// How the directions and planes of two valid shapes lie to each other, without rounding.
#pragma once

#include "scene/exact/skeleton.hpp"

#include <optional>
#include <vector>

namespace graze::viewer::precise {

/// What "parallel" and "perpendicular" are said of.
struct Bearing {
    enum class Kind : std::uint8_t { Direction, Normal, BoxAxis };

    Kind kind;
    Vector vector;
    int index = 0; ///< Which axis of a box, or the corner where a triangle's edge starts.
};

/// None for a point, a sphere, a hull or a collapsed shape. In 2D, a triangle's are its edges.
std::vector<Bearing> bearingsOf(const Geometry& geometry, int dimension);

/// Two bearings, and how far they are from being parallel or perpendicular.
struct Alignment {
    Bearing a;
    Bearing b;
    bool collinear; ///< What the relation asks of the two vectors: this, or else to be at right angles.
    Number sineSquared;

    bool holds() const { return sgn(sineSquared) == 0; }
    /// "1.2e-16 rad"
    std::string angleText() const;
};

/// The two bearings that come closest to it. A box is both parallel and perpendicular to whatever lies
/// along one of its axes.
std::optional<Alignment> alignmentOf(const Geometry& a, const Geometry& b, bool parallel, int dimension);

/// Whether it means something for the two to be coplanar: one has a plane and the other is not a solid,
/// or both are straight.
bool canBeCoplanar(const Geometry& a, const Geometry& b);

/// The square of how far two such shapes are from one plane. A line or ray counts its points at t = 0 and
/// 1, and a second plane its tilt over a unit of length.
Number offPlaneSquared(const Geometry& a, const Geometry& b);

} // namespace graze::viewer::precise
