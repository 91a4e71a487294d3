// The faces and edges of the convex hull of some points, for views. The points are first rounded to a
// millionth of their extent, which makes every decision exact in 64 bits.
#pragma once

#include "scene/vectors.hpp"

#include <array>
#include <span>

namespace graze::viewer {

class ConvexHull {
public:
    using Edge = std::array<std::size_t, 2>;

    struct Face {
        std::array<std::size_t, 3> corners;    ///< Counterclockwise from outside.
        std::array<std::size_t, 3> neighbours; ///< Across the side that starts at each corner.
        Vec normal;                            ///< A unit vector.
    };

    /// There must be at least one, and all must be finite.
    explicit ConvexHull(std::span<const Vec> points);

    /// Both sides of a flat hull have faces. A point or a segment has none.
    const std::vector<Face>& faces() const { return faces_; }
    /// The two points that are farthest apart, if there is no face.
    Edge ends() const { return ends_; }
    /// Those at which the surface bends.
    std::vector<Edge> edges() const;

    static bool bends(const Vec& normal, const Vec& other) { return lengthOf(normal - other) > 1e-3; }

private:
    std::vector<Face> faces_;
    Edge ends_{};
};

/// The corners, counterclockwise, of the outline of finite points as they are seen along z.
std::vector<Vec> flatHullOf(std::span<const Vec> points);

} // namespace graze::viewer
