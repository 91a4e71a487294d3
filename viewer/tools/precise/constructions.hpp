// Edits that put a shape on an edge case. Each takes valid shapes, and changes the pair's a to suit its b.
// One that cannot be done throws a Failure that says why.
#pragma once

#include "analysis/pair_report.hpp"

namespace graze::viewer {

struct Construction {
    Geometry geometry; ///< In the pair's precision.
    /// What the stored numbers leave, such as "a gap of 2.2e-17". Empty if the result is exact.
    std::string remainder;

    bool exact() const { return remainder.empty(); }
};

/// The shortest move, out of an overlap too, that leaves a shared point and no depth.
Construction makeTouch(const PairCase& pair);

/// For a pair that moves: the shape set aside until its sweep touches the other, and would not with the next
/// step.
Construction makeGraze(const PairCase& pair);

/// The least turn about the shape's middle.
Construction makeParallel(const PairCase& pair);
Construction makePerpendicular(const PairCase& pair);
/// Whether both have a direction, a normal or axes.
bool canAlign(const PairCase& pair);

Construction makeCoplanar(const PairCase& pair);
bool canMakeCoplanar(const PairCase& pair);

struct Collapse {
    Geometry geometry;
    std::string_view lost; ///< "length", "area", "radius", "thickness" or "direction".
};

/// Takes away one dimension, always exactly. Empty for a plane, and for what is a point already.
std::optional<Collapse> collapse(const Geometry& geometry, Precision precision);

} // namespace graze::viewer
