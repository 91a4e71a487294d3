// A shape's pose in plain doubles. For views and edits, not for answers.
#pragma once

#include "scene/geometry.hpp"
#include "scene/outline.hpp"

namespace graze::viewer {

/// From a shape's own coordinates to the world's.
struct Affine {
    glm::dmat3 linear{1};
    Vec offset{0};
    double radiusFactor = 1; ///< For a radius that stays round.

    Vec pointAt(const Vec& point) const { return offset + linear * point; }
    Plane<double> planeAt(const Plane<double>& plane) const;
    Outline outlineAt(Outline outline) const;
    /// The way back, for a difference of points.
    Vec toLocal(const Vec& vector) const;
};

Affine affineOf(const Geometry& geometry);

/// None without a pose. The position comes first.
std::span<const Field> poseFieldsOf(const Geometry& geometry);

/// Of a shape without a pose, whose own numbers a move then changes.
inline std::optional<Plane<double>> storedEquation(const Geometry& geometry) {
    return geometry.pose ? std::nullopt : equationOf(geometry);
}

/// The shape in its own coordinates, and at rest.
inline Geometry unposed(const Geometry& geometry) {
    return geometry.shape;
}

/// Other local numbers under the same pose and motion.
inline Geometry withLocal(Geometry geometry, const Geometry& local) {
    geometry.shape = local.shape;
    return geometry;
}

} // namespace graze::viewer
