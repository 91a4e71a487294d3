#include "draw/facets.hpp"

#include "scene/convex_hull.hpp"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace graze::viewer {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

void addSmooth(Facets& facets, std::vector<Vec> corners, std::vector<Vec> normals) {
    Vec sum(0);
    for (const Vec& normal : normals) {
        sum += normal;
    }
    facets.faces.push_back({std::move(corners), std::move(normals), unit(sum)});
}

Facets revolved(const CurvedSolid& solid, int steps) {
    // Normals follow the cofactors, which a flat solid has too.
    const glm::dmat3 axes =
        solid.axes / std::max({maxAbs(solid.axes[0]), maxAbs(solid.axes[1]), maxAbs(solid.axes[2])});
    const glm::dmat3 cofactors =
        glm::dmat3(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1])) *
        (glm::determinant(axes) < 0 ? -1.0 : 1.0);
    const auto normalsOf = [&](const Ring& ring) {
        std::vector<Vec> normals = ringPoints({Vec(0), cofactors}, {ring.normalAlong, ring.normalOut}, steps);
        std::ranges::transform(normals, normals.begin(), unit);
        return normals;
    };
    Facets facets;
    if (cofactors == glm::dmat3(0)) { // It has collapsed to a segment.
        const Vec half = solid.axes * Vec(1);
        return {{}, {{solid.center - half, half * 2.0}}};
    }
    // A fine profile is thinned out to match the steps around it.
    const std::size_t stride =
        std::bit_ceil((solid.profile.size() - 3) / static_cast<std::size_t>(steps / 2) + 1);
    for (std::size_t k = 0; k + stride < solid.profile.size(); k += stride) {
        const Ring& from = solid.profile[k];
        const Ring& to = solid.profile[k + stride];
        const std::vector<Vec> first = ringPoints(solid, from, steps);
        const std::vector<Vec> second = ringPoints(solid, to, steps);
        const std::vector<Vec> firstNormals = normalsOf(from);
        const std::vector<Vec> secondNormals = normalsOf(to);
        if (from.along == to.along && from.radius != to.radius) {
            const std::vector<Vec>& rim = from.radius > to.radius ? first : second;
            facets.faces.push_back({{rim.begin() + 1, rim.end()}, {}, firstNormals[0]});
            continue;
        }
        for (std::size_t i = 0; i + 1 < first.size(); ++i) {
            from.along == to.along
                ? facets.creases.push_back({first[i], first[i + 1] - first[i]})
                : addSmooth(facets, {first[i], first[i + 1], second[i + 1], second[i]},
                            {firstNormals[i], firstNormals[i + 1], secondNormals[i + 1], secondNormals[i]});
        }
    }
    return facets;
}

Facets ofRound(const RoundSolid& round, int steps) {
    std::vector<Ring> profile;
    const int quarter = steps / 4;
    for (int i = 0; i <= 2 * quarter + 1; ++i) {
        const double angle = fullTurn / 4 * (i - quarter - (i > quarter ? 1 : 0)) / quarter;
        const double end = i > quarter ? round.halfExtents.x : -round.halfExtents.x;
        profile.push_back({end + round.radius * std::sin(angle), round.radius * std::cos(angle),
                           std::sin(angle), std::cos(angle)});
    }
    return {revolved({round.center, round.axes, profile}, steps).faces};
}

/// The normals that a rounded hull has around one side of a face, from the face's own to its neighbour's.
std::vector<Vec> arcAt(const ConvexHull& hull, const HullSolid& solid, const ConvexHull::Face& face,
                       std::size_t side, int steps) {
    const Vec& next = hull.faces()[face.neighbours[side]].normal;
    const Vec outward = unit(glm::cross(
        unit(solid.points[face.corners[(side + 1) % 3]] - solid.points[face.corners[side]]), face.normal));
    const double angle = std::atan2(std::abs(glm::dot(next, outward)), glm::dot(next, face.normal));
    const int parts =
        ConvexHull::bends(face.normal, next) ? static_cast<int>(std::ceil(angle / fullTurn * steps)) : 0;
    std::vector<Vec> arc;
    for (int i = 0; parts > 0 && i <= parts; ++i) {
        arc.push_back(face.normal * std::cos(angle * i / parts) + outward * std::sin(angle * i / parts));
    }
    return arc;
}

/// A strip along each edge, and at each corner a fan from its mean normal to the strips' ends.
void addRounding(Facets& facets, const ConvexHull& hull, const HullSolid& solid, int steps) {
    std::vector<std::pair<ConvexHull::Edge, std::vector<Vec>>> arcs;
    std::vector<Vec> middles(solid.points.size(), Vec(0));
    for (const ConvexHull::Face& face : hull.faces()) {
        for (std::size_t side = 0; side < 3; ++side) {
            arcs.push_back(
                {{face.corners[side], face.corners[(side + 1) % 3]}, arcAt(hull, solid, face, side, steps)});
            for (const Vec& normal : arcs.back().second) {
                middles[face.corners[side]] += normal;
            }
        }
    }
    const double r = solid.radius;
    const int rings = std::max(1, steps / static_cast<int>(4 + hull.faces().size() / 8));
    for (const auto& [edge, arc] : arcs) {
        const Vec& from = solid.points[edge[0]];
        const Vec& to = solid.points[edge[1]];
        const Vec middle = unit(middles[edge[0]]);
        for (std::size_t i = 0; i + 1 < arc.size(); ++i) {
            const Vec& u = arc[i];
            const Vec& v = arc[i + 1];
            if (edge[0] < edge[1]) {
                addSmooth(facets, {from + u * r, from + v * r, to + v * r, to + u * r}, {u, v, v, u});
            }
            for (int ring = 0; ring < rings; ++ring) {
                const auto toward = [&](const Vec& end, int share) {
                    return unit(glm::mix(middle, end, 1.0 * share / rings));
                };
                const std::vector<Vec> n{toward(u, ring), toward(v, ring), toward(v, ring + 1),
                                         toward(u, ring + 1)};
                addSmooth(facets, {from + n[0] * r, from + n[1] * r, from + n[2] * r, from + n[3] * r}, n);
            }
        }
    }
}

Facets ofHull(const HullSolid& solid, int steps) {
    const ConvexHull hull(solid.points);
    const std::vector<Vec>& points = solid.points;
    if (hull.faces().empty() && solid.radius > 0) {
        return ofRound(roundBetween(points[hull.ends()[0]], points[hull.ends()[1]], solid.radius), steps);
    }
    Facets facets;
    for (const auto& [corners, neighbours, normal] : hull.faces()) {
        const Vec lift = normal * solid.radius;
        facets.faces.push_back(
            {{points[corners[0]] + lift, points[corners[1]] + lift, points[corners[2]] + lift}, {}, normal});
    }
    if (solid.radius > 0) {
        addRounding(facets, hull, solid, std::min(steps, 64));
        return facets;
    }
    for (const auto& [from, to] : hull.edges()) {
        facets.creases.push_back({points[from], points[to] - points[from]});
    }
    return facets;
}

Facets ofPlane(const Plane<double>& plane, const Bounds& reach) {
    const Vec center = footOn(plane, reach.center());
    const glm::dmat3 axes = axesAlong(plane.normal);
    const Vec u = axes[1] * lengthOf(reach.max - reach.min);
    const Vec v = axes[2] * lengthOf(reach.max - reach.min);
    return {{{{center - u - v, center + u - v, center + u + v, center - u + v}, {}, axes[0]}}};
}

} // namespace

std::vector<Vec> ringPoints(const CurvedSolid& solid, const Ring& ring, int steps) {
    std::vector<Vec> points = circlePoints({ring.along, 0, 0}, {1, 0, 0}, ring.radius, steps);
    std::ranges::transform(points, points.begin(),
                           [&](const Vec& point) { return solid.center + solid.axes * point; });
    return points;
}

Facets facetsOf(const Geometry& geometry, int steps, const Bounds& reach) {
    const auto ofCorners = [&] { return ofHull({verticesOf(geometry)}, steps); };
    return match(
        outlineOf(geometry), [](const Point<double>&) { return Facets(); },
        [](const Span&) { return Facets(); },
        [&](const Plane<double>& plane) { return ofPlane(plane, reach); },
        [&](const HalfspaceSolid& solid) { return ofPlane(solid.border, reach); },
        [&](const Triangle<double>&) { return ofCorners(); }, [&](const BoxSolid&) { return ofCorners(); },
        [&](const RoundSolid& round) { return ofRound(round, steps); },
        [&](const HullSolid& hull) { return ofHull(hull, steps); },
        [&](const CurvedSolid& curved) { return revolved(curved, steps); },
        [](const MeshSurface&) { return Facets(); });
}

} // namespace graze::viewer
