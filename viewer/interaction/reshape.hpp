// What moving a handle from one place to another does to a shape.
#pragma once

#include "scene/geometry.hpp"

namespace graze::viewer {

/// Moves the whole shape. A coordinate that was at `from` lands on `to` exactly, which a sum may not.
Geometry carried(const Geometry& geometry, const Vec& from, const Vec& to);

Geometry withVector(Geometry geometry, std::size_t field, const Vec& value);

// Places and directions below are in the world's frame. A pose stays, and the local numbers change.

Geometry withVertexAt(const Geometry& geometry, std::size_t vertex, const Vec& place);

/// The arrow of a direction or normal starts at `base`. A plane turns about that point.
Geometry withArrowTip(const Geometry& geometry, std::size_t field, const Vec& base, const Vec& from,
                      const Vec& to);

Geometry withRadiusGrown(Geometry geometry, const Vec& outward, double growth);

/// Moves the faces that `sides` names. The others stay, and a face stops at its opposite.
Geometry withBoxSidesMoved(Geometry geometry, const Vec& sides, const Vec& from, const Vec& to);

/// The tip of the translation, or the end of that corner.
Geometry withMotionTip(Geometry geometry, std::size_t corner, const Vec& from, const Vec& to);
/// Past 0, the axis flips.
Geometry withTurnGrown(Geometry geometry, double angle);

/// 0.4 + 0.2 is not 0.6. Puts each changed number on the multiple of `step` that it missed only by rounding.
Geometry tidied(Geometry geometry, const Geometry& before, double step, Precision precision);

} // namespace graze::viewer
