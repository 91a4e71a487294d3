// The part of a shape on which a point lies.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

namespace graze {

enum class FeatureKind : std::uint8_t {
    Point,    ///< The whole of a point.
    Origin,   ///< The start of a ray.
    Vertex,   ///< Of a segment, triangle, box or hull.
    Edge,     ///< Of a triangle, box or hull.
    Face,     ///< Any flat part of a surface, or the whole of a plane.
    Surface,  ///< Of a sphere.
    Cap,      ///< The round end of a capsule.
    Side,     ///< The part of a capsule, cylinder or cone between its ends.
    Interior, ///< Between the ends of a line, ray or segment, or inside a solid.
    Rim,      ///< Around a flat end of a cylinder or cone.
    Apex,     ///< Of a cone.
};

struct Feature {
    FeatureKind kind = FeatureKind::Interior;
    /// The named corners that span the feature: bit 0 is a, bit 1 is b, bit 2 is c.
    std::uint8_t corners = 0;
    /// On a box, for each of its own axes: -1 or +1 on that face, 0 between the two.
    std::array<std::int8_t, 3> sides{};
    /// On a hull, up to three of the points that span it, each as its index plus 1. The rest are 0.
    std::array<std::uint16_t, 3> points{};
    /// On a mesh, the index of the triangle plus 1. The rest then describes the place on that triangle.
    std::uint32_t triangle = 0;

    friend bool operator==(const Feature&, const Feature&) = default;
};

/// "vertex a", "edge ab", "face +x", "edge +x-z", "cap b", "edge 3-7", "edge ab of triangle 9", "interior"
/// and so on.
inline std::string toString(const Feature& feature) {
    constexpr std::array kinds{"point", "origin", "vertex",   "edge", "face", "surface",
                               "cap",   "side",   "interior", "rim",  "apex"};
    std::string where;
    for (std::size_t i = 0; i < 3; ++i) {
        if ((feature.corners >> i & 1U) != 0) {
            where += "abc"[i];
        }
        if (feature.sides[i] != 0) {
            where += feature.sides[i] > 0 ? '+' : '-';
            where += "xyz"[i];
        }
        if (feature.points[i] != 0) {
            where += (i > 0 ? "-" : "") + std::to_string(feature.points[i] - 1);
        }
    }
    if (feature.triangle != 0) {
        where += (where.empty() ? "of triangle " : " of triangle ") + std::to_string(feature.triangle - 1);
    }
    const std::string kind = kinds[static_cast<std::size_t>(feature.kind)];
    return where.empty() ? kind : kind + ' ' + where;
}

} // namespace graze
