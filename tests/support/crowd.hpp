// Seeded scenes of many shapes, at the same density whatever their number.
#pragma once

#include "scene/measure.hpp"
#include "scene/scene.hpp"
#include "scene/transform.hpp"

#include <cmath>
#include <random>

namespace graze::viewer {

/// Bounded shapes of every kind, each about a unit across with `spacing`³ of room, then a line, a ray and a
/// plane.
inline Scene crowd(std::size_t bounded, double spacing, std::uint64_t seed = 1) {
    constexpr std::array kinds{ShapeKind::Sphere, ShapeKind::Aabb,    ShapeKind::Triangle, ShapeKind::Capsule,
                               ShapeKind::Obb,    ShapeKind::Segment, ShapeKind::Point};
    constexpr std::array endless{ShapeKind::Line, ShapeKind::Ray, ShapeKind::Plane};
    std::mt19937_64 random(seed);
    std::uniform_real_distribution<double> signedUnit(-1, 1);
    const auto vector = [&] { return Vec{signedUnit(random), signedUnit(random), signedUnit(random)}; };
    const double reach = spacing * std::cbrt(static_cast<double>(bounded)) / 2;
    Scene scene;
    for (std::size_t i = 0; i < bounded + endless.size(); ++i) {
        const ShapeKind kind = i < bounded ? kinds[i % kinds.size()] : endless[i - bounded];
        const Vec axis = unit(vector());
        const Geometry turned =
            rotated(unitGeometry(kind), Vec(0), axis, kind == ShapeKind::Aabb ? 0 : 3 * signedUnit(random));
        scene.add({.name = std::string(typeKey(kind)) + std::to_string(i),
                   .geometry = translated(turned, vector() * reach),
                   .color = defaultColor(i)});
    }
    return scene;
}

} // namespace graze::viewer
