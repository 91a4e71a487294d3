// A point on a shape: from where it is put to its place in the shape's frame, and back.
#pragma once

#include "scene/outline.hpp"
#include "scene/scene.hpp"

namespace graze::viewer {

/// The line, ray, segment or edge along which the point slides. Empty if it slides over a surface.
std::optional<Span> trackOf(const Geometry& parent, const Derivation& on);

/// The parameter of a point that slides along a track. Empty for any other shape.
std::optional<double> parameterOf(const Scene& scene, const Shape& shape);

/// The place of the parent's point that is nearest the position. The parent must be valid, here and below.
Vec placeNear(const Scene& scene, const Geometry& parent, const Derivation& on, const Vec& position);

/// The parent's point at that place, rounded once.
Vec positionOn(const Scene& scene, const Geometry& parent, const Derivation& on);

} // namespace graze::viewer
