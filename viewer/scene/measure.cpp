#include "scene/measure.hpp"

#include "scene/convex_hull.hpp"
#include "scene/pose.hpp"
#include "scene/shapes/shape_type.hpp"

#include <graze/convex/any_form.hpp>
#include <graze/convex/body.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace graze::viewer {
namespace {

Bounds boundsOfPositions(const Geometry& geometry) {
    Bounds bounds;
    if (const auto surface = surfaceOf(geometry)) {
        for (const Vec& corner : cornersOf(surface->boxOf())) {
            bounds.include(corner);
        }
        return bounds;
    }
    Vec reach(0);
    if (geometry.pose || isCurved(kindOf(geometry))) {
        const Outline outline = outlineOf(geometry);
        if (const auto* curved = std::get_if<CurvedSolid>(&outline)) {
            const glm::dmat3 rows = glm::transpose(curved->axes);
            for (int i = 0; i < 3; ++i) {
                reach[i] = std::abs(rows[i].x) + std::hypot(rows[i].y, rows[i].z);
            }
            return {curved->center - reach, curved->center + reach};
        }
        for (const Vec& vertex : verticesOf(geometry)) {
            bounds.include(vertex);
        }
        return {bounds.min - roundingRadiusOf(geometry), bounds.max + roundingRadiusOf(geometry)};
    }
    for (const Field& field : localFieldsOf(geometry)) {
        if (field.role == FieldRole::Position) {
            bounds.include(field.vector(geometry));
        } else if (field.role == FieldRole::Radius) {
            reach = Vec(field.get(geometry));
        } else if (field.role == FieldRole::HalfExtents) {
            const glm::dmat3 axes = axesOf(rotationOf(geometry).value());
            reach =
                glm::dmat3(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])) * field.vector(geometry);
        }
    }
    return {bounds.min - reach, bounds.max + reach};
}

Vec halfDirectionOf(const Geometry& linear) {
    const std::vector<Vec> ends = verticesOf(linear);
    return ends.size() == 2 ? ends[1] / 2.0 - ends[0] / 2.0 : spanOf(linear)->direction / 2.0;
}

} // namespace

Outline outlineOf(const Geometry& geometry) {
    Outline local = typeOf(kindOf(geometry)).outline(geometry);
    return geometry.pose ? affineOf(geometry).outlineAt(std::move(local)) : local;
}

std::vector<Vec> cornersOf(const BoxSolid& box) {
    std::vector<Vec> corners;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::bvec3 high((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
        corners.push_back(box.corners ? glm::mix(box.corners->min, box.corners->max, high)
                                      : box.at(Vec(high) * 2.0 - 1.0));
    }
    return corners;
}

std::optional<MeshSurface> surfaceOf(const Geometry& geometry) {
    return meshOf(geometry) != nullptr ? std::optional(std::get<MeshSurface>(outlineOf(geometry)))
                                       : std::nullopt;
}

double roundingRadiusOf(const Geometry& geometry) {
    const Field* radius = isCurved(kindOf(geometry)) ? nullptr : findField(geometry, FieldRole::Radius);
    return radius != nullptr ? radius->get(geometry) * affineOf(geometry).radiusFactor : 0;
}

Bounds enclosingBounds(const Geometry& geometry) {
    if (isUnbounded(kindOf(geometry))) {
        return {Vec(-infinity), Vec(infinity)};
    }
    const Bounds bounds = boundsOfPositions(geometry);
    // A rotation or a pose is a few roundings off. 64 leave room, and the last term covers underflow.
    const double largest =
        std::max({maxAbs(bounds.min), maxAbs(bounds.max), geometry.pose ? largestCoordinate(geometry) : 0});
    const double slack = 64 * epsilon(Precision::Float64) * largest + std::numeric_limits<double>::min();
    return std::isfinite(slack) && !bounds.empty() ? Bounds{bounds.min - slack, bounds.max + slack}
                                                   : Bounds{Vec(-infinity), Vec(infinity)};
}

Bounds visibleBounds(const Geometry& geometry) {
    return hasEquation(kindOf(geometry)) ? Bounds{anchorOf(geometry), anchorOf(geometry)}
                                         : boundsOfPositions(geometry);
}

std::optional<Solid> solidOf(const Geometry& geometry) {
    const Outline outline = outlineOf(geometry);
    if (const auto* box = std::get_if<BoxSolid>(&outline)) {
        return *box;
    }
    const auto* round = std::get_if<RoundSolid>(&outline);
    return round != nullptr ? std::optional<Solid>(*round) : std::nullopt;
}

std::optional<Solid> boxOf(const Geometry& geometry) {
    if (!isCurved(kindOf(geometry))) {
        return isBox(kindOf(geometry)) ? solidOf(geometry) : std::nullopt;
    }
    const auto curved = std::get<CurvedSolid>(outlineOf(geometry));
    const glm::dmat3& axes = curved.axes;
    return Solid{curved.center,
                 {unit(axes[0]), unit(axes[1]), unit(axes[2])},
                 {lengthOf(axes[0]), lengthOf(axes[1]), lengthOf(axes[2])}};
}

std::optional<Span> spanOf(const Geometry& geometry) {
    return isLinear(kindOf(geometry)) ? std::optional(std::get<Span>(outlineOf(geometry))) : std::nullopt;
}

Vec pointAt(const Geometry& linear, double t) {
    const Span span = spanOf(linear).value();
    return isFinite(span.at(t)) ? span.at(t) : (span.origin / 2.0 + halfDirectionOf(linear) * t) * 2.0;
}

double lengthAlong(const Geometry& linear, double step) {
    const Vec move = spanOf(linear).value().direction * step;
    return lengthOf(isFinite(move) ? move : halfDirectionOf(linear) * step * 2.0);
}

Vec normalOf(const Geometry& geometry) {
    const Outline outline = outlineOf(geometry);
    if (const auto* triangle = std::get_if<Triangle<double>>(&outline)) {
        return unit(glm::cross(unit(triangle->b - triangle->a), unit(triangle->c - triangle->a)));
    }
    return unit(equationOf(geometry).value_or(Plane<double>{}).normal);
}

Vec anchorOf(const Geometry& geometry, const Vec& near) {
    if (const auto plane = equationOf(geometry)) {
        return footOn(*plane, near);
    }
    if (const auto surface = surfaceOf(geometry)) {
        return surface->boxOf().center;
    }
    const Fields fields = localFieldsOf(geometry);
    const auto count = static_cast<double>(std::ranges::count(fields, FieldRole::Position, &Field::role));
    const Vec first = count > 0 ? fields[0].vector(geometry) : Vec(0);
    Vec offset(0); // From the first position, so that a shared coordinate comes out unchanged.
    for (const Field& field : fields) {
        if (field.role == FieldRole::Position) {
            offset += field.vector(geometry) / count - first / count;
        }
    }
    return geometry.pose ? affineOf(geometry).pointAt(first + offset) : first + offset;
}

Vec supportOf(const Geometry& geometry, const Vec& direction) {
    if (const auto surface = surfaceOf(geometry)) {
        Vec best = surface->pointAt(surface->mesh.triangles()[0][0]);
        for (const auto& triangle : surface->mesh.triangles()) {
            for (const std::uint32_t corner : triangle) {
                best = glm::dot(surface->pointAt(corner) - best, direction) > 0 ? surface->pointAt(corner)
                                                                                : best;
            }
        }
        return best;
    }
    const detail::Parts<double> parts = detail::partsOf(geometry);
    const detail::ConvexBody<double> body(detail::Placement<double>(parts), 0);
    const auto [x, y, z] = body.support(detail::vectorAs<double>(unit(direction)));
    return Vec(x, y, z) + unit(direction) * body.radius;
}

std::vector<Vec> verticesOf(const Geometry& geometry) {
    if (isBox(kindOf(geometry))) {
        return cornersOf(std::get<BoxSolid>(outlineOf(geometry)));
    }
    std::vector<Vec> vertices;
    const Affine pose = affineOf(geometry);
    for (const Field& field : localFieldsOf(geometry)) {
        if (field.role == FieldRole::Position) {
            vertices.push_back(geometry.pose ? pose.pointAt(field.vector(geometry)) : field.vector(geometry));
        }
    }
    return vertices;
}

std::vector<Span> edgesOf(const Geometry& geometry) {
    using Edges = std::vector<Span>;
    const auto joining = [&](auto areNeighbours) {
        const std::vector<Vec> vertices = verticesOf(geometry);
        Edges edges;
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            for (std::size_t j = i + 1; j < vertices.size(); ++j) {
                if (areNeighbours(i, j)) {
                    edges.push_back({vertices[i], vertices[j] - vertices[i]});
                }
            }
        }
        return edges;
    };
    const auto always = [](std::size_t /*i*/, std::size_t /*j*/) { return true; };
    const auto oneBitApart = [](std::size_t i, std::size_t j) { return std::has_single_bit(i ^ j); };
    return match(
        outlineOf(geometry), [](const Point<double>&) { return Edges(); },
        [](const Span& span) { return Edges{span}; }, [](const Plane<double>&) { return Edges(); },
        [&](const Triangle<double>&) { return joining(always); },
        [&](const BoxSolid&) { return joining(oneBitApart); },
        [&](const RoundSolid&) { return joining(always); }, [](const HalfspaceSolid&) { return Edges(); },
        [](const HullSolid& hull) {
            Edges edges;
            for (const auto& [from, to] : ConvexHull(hull.points).edges()) {
                edges.push_back({hull.points[from], hull.points[to] - hull.points[from]});
            }
            return edges;
        },
        [&](const CurvedSolid&) { return joining(always); }, [](const MeshSurface&) { return Edges(); });
}

double largestCoordinate(const Geometry& geometry) {
    if (geometry.pose) {
        const Affine pose = affineOf(geometry);
        const double stretch =
            std::max({lengthOf(pose.linear[0]), lengthOf(pose.linear[1]), lengthOf(pose.linear[2])});
        return maxAbs(pose.offset) + stretch * largestCoordinate(unposed(geometry));
    }
    if (const auto plane = equationOf(geometry)) {
        return std::abs(plane->w) / lengthOf(plane->normal);
    }
    if (meshOf(geometry) != nullptr) {
        const Bounds bounds = visibleBounds(geometry);
        return std::max(maxAbs(bounds.min), maxAbs(bounds.max));
    }
    double largest = 0;
    for (const Field& field : localFieldsOf(geometry)) {
        if (field.role == FieldRole::Position || field.role == FieldRole::HalfExtents) {
            largest = std::max(largest, maxAbs(field.vector(geometry)));
        } else if (field.role == FieldRole::Radius) {
            largest = std::max(largest, field.get(geometry));
        }
    }
    return largest;
}

double diagonalOf(const Geometry& geometry) {
    const Bounds bounds = visibleBounds(geometry);
    return lengthOf(bounds.max - bounds.min);
}

} // namespace graze::viewer
