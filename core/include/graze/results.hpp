// What the queries answer.
#pragma once

#include <graze/feature.hpp>
#include <graze/shapes.hpp>

#include <optional>
#include <vector>

namespace GRAZE_DETAIL_NAMESPACE { // NOLINT(modernize-concat-nested-namespaces): the macro does

/// A closest pair of points. For shapes that intersect, both are one point that lies in both.
template <class T>
struct ClosestPoints {
    Vec3<T> pointA{};
    Vec3<T> pointB{};
    Feature featureA{};
    Feature featureB{};
    T distance{};
    T distanceSquared{};
};

/// Where a line, ray or segment first meets a shape.
template <class T>
struct Hit {
    T t{}; ///< The least t that lies in the shape; where there is no least, the one nearest 0.
    Vec3<T> point{};
    T distance{};            ///< t·‖direction‖ for a line or ray; the fraction t for a segment.
    std::optional<T> exit{}; ///< The last t that lies in the shape, if there is one.
};

/// Any move of b along normal that is longer than depth parts the shapes.
template <class T>
struct Penetration {
    std::optional<T> depth{}; ///< Empty if no move parts them, as for crossing planes.
    Vec3<T> normal{};         ///< A unit vector.
};

enum class OverlapKind : std::uint8_t { Point, Segment, Ray, Line, Polygon, Disc, Plane, Region };

/// What two shapes share. Region stands for any other flat or solid set, and has no fields.
template <class T>
struct Overlap {
    OverlapKind kind = OverlapKind::Region;
    std::vector<Vec3<T>> points{}; ///< Point, Segment, and Polygon in order around it.
    Vec3<T> origin{};              ///< Ray and Line.
    Vec3<T> direction{};           ///< Ray and Line.
    Vec3<T> center{};              ///< Disc.
    Vec3<T> normal{};              ///< Disc and Plane.
    T radius{};                    ///< Disc.
    T w{};                         ///< Plane.
};

/// Which side of a plane a point is on, and how far. Both are negative behind the plane.
template <class T>
struct PlaneSide {
    T signedDistance{}; ///< (n·p + w)/‖n‖
    T scaledDistance{}; ///< n·p + w
};

/// Every query's answer for one pair.
template <class T>
struct Answers {
    bool intersects = false; ///< The only answer that a tolerance changes.
    ClosestPoints<T> closest{};
    std::optional<Hit<T>> hit{};                 ///< If a is a line, ray or segment, and meets b.
    std::optional<Penetration<T>> penetration{}; ///< If they share a point.
    std::optional<Overlap<T>> overlap{};         ///< If they share a point.
    std::optional<PlaneSide<T>> planeSide{};     ///< For a point and a plane, in either order.
};

/// A triangle of a mesh that shares a point with the other shape, or with one of its triangles.
template <class T>
struct Contact {
    std::optional<std::uint32_t> triangleA{}; ///< If a is a mesh.
    std::optional<std::uint32_t> triangleB{};
    Penetration<T> penetration{}; ///< Of that triangle alone.
};

/// When two moving shapes share a point. Times are from 0 to 1.
template <class T>
struct Impact {
    T t{};                                    ///< The first such time, which is 0 if they start so.
    Vec3<T> point{};                          ///< Both hold it then.
    Vec3<T> normal{};                         ///< A unit vector along which b would leave.
    std::optional<T> exit{};                  ///< The last such time, unless it was not asked for.
    std::optional<std::uint32_t> triangleA{}; ///< If a is a mesh, and a triangle of it is met.
    std::optional<std::uint32_t> triangleB{};
    /// False if the search along a turn ran out of steps. Nothing touches before t, but perhaps nothing
    /// later.
    bool certain = true;
};

struct ImpactOptions {
    bool withExit = true; ///< Finding the exit takes as long again.
};

/// The answers for any two shapes, those of <graze/convex_shapes.hpp> too.
template <class T>
struct Evaluation : Answers<T> {
    /// What they share once b has moved by the depth along the normal. Empty if there is no depth.
    std::optional<Overlap<T>> patch{};
    /// From graze::exact, for a curved shape: whether the verdict is proved. If not, they are within 2⁻⁷² of
    /// their size of touching, and count as intersecting.
    std::optional<bool> certain{};
    /// With a mesh, in the order of their triangles. The deepest gives `penetration` and `patch`.
    std::vector<Contact<T>> contacts{};
    /// For a point and a solid mesh: the distance to the surface, negative inside.
    std::optional<T> signedDistance{};
    /// If either shape is an AnyPosed with a motion, and they ever touch.
    std::optional<Impact<T>> impact{};
};

template <class T>
struct QueryOptions {
    T tolerance = 0;     ///< Shapes at most this far apart count as intersecting.
    bool planar = false; ///< The move that parts them stays in z = 0, as in penetration2D.
};

} // namespace GRAZE_DETAIL_NAMESPACE

namespace graze::detail {

/// How much of an Evaluation is wanted.
enum class Wanted : std::uint8_t { Verdict, Closest, Hit, Depth, All, WithImpact };

} // namespace graze::detail
