#include "scene/exact/skeleton.hpp"

#include "scene/measure.hpp"
#include "scene/pose.hpp"

#include <graze/convex/frame.hpp>

#include <algorithm>

namespace graze::viewer::precise {
namespace {

/// v + 2·(w·(u × v) + u × (u × v)) / ‖q‖², for q = (w, u).
Vector rotatedBy(const Vector& v, const glm::dquat& rotation) {
    const Vector u{rotation.x, rotation.y, rotation.z};
    const Number w = rotation.w;
    const Vector swing = cross(u, v);
    return v + (swing * w + cross(u, swing)) * (2 / (w * w + dot(u, u)));
}

void rotateBox(Skeleton& shape, const Solid& box, const glm::dquat& rotation) {
    shape.points = {exactly(box.center)};
    for (int axis = 0; Vector& edge : shape.edges) {
        edge = rotatedBy(edge, rotation);
        const Vector half = edge * box.halfExtents[axis++];
        for (std::size_t i = 0, count = shape.points.size(); i < count; ++i) {
            shape.points.push_back(shape.points[i] + half);
            shape.points[i] = shape.points[i] - half;
        }
    }
}

/// Up to three differences of the points that span all others.
std::vector<Vector> spanningEdges(const std::vector<Vector>& points) {
    std::vector<Vector> edges;
    for (std::size_t i = 1; i < points.size() && edges.size() < 3; ++i) {
        const Vector edge = points[i] - points[0];
        const bool isNew = edges.size() == 2 ? sgn(dot(cross(edges[0], edges[1]), edge)) != 0
                                             : !isZero(edges.empty() ? edge : cross(edges[0], edge));
        edges.insert(edges.end(), isNew ? 1 : 0, edge);
    }
    return edges;
}

void applyPose(Skeleton& shape, const Pose<double>& pose) {
    detail::Frame<Number> frame{.offset = exactly(pose.position)};
    for (int i = 0; Vector& column : frame.columns) {
        column = pose.rows ? Vector{(*pose.rows)[0][i], (*pose.rows)[1][i], (*pose.rows)[2][i]}
                           : rotatedBy(column, pose.rotation) * pose.scale[i];
        ++i;
    }
    for (Vector& point : shape.points) {
        point = frame.pointAt(point);
    }
    for (Vector& edge : shape.edges) {
        edge = frame.vectorAt(edge);
    }
    if (shape.normal) {
        const auto& [x, y, z] = frame.columns;
        shape.normal =
            detail::Frame<Number>{{cross(y, z), cross(z, x), cross(x, y)}}.vectorAt(*shape.normal) /
            dot(x, cross(y, z));
    }
    shape.radius *= detail::radiusFactor(&pose);
}

} // namespace

Skeleton::Skeleton(const Geometry& placed) : kind(kindOf(placed)) {
    const Geometry geometry = unposed(placed);
    const auto setPlane = [&](const Plane<double>& plane) {
        normal = exactly(plane.normal);
        points = {*normal * (-plane.w / dot(*normal, *normal))};
    };
    if (const Field* field = findField(geometry, FieldRole::Radius)) {
        radius = field->get(geometry);
    }
    for (const Vec& vertex :
         isBox(kind) && rotationOf(geometry) ? std::vector<Vec>() : verticesOf(geometry)) {
        points.push_back(exactly(vertex));
    }
    const auto joinEnds = [&] { edges = {points.back() - points.front()}; };
    match(
        outlineOf(geometry), [](const Point<double>&) {},
        [&](const Span& span) {
            hasStart = span.first == 0;
            isUnbounded(kind) ? edges.push_back(exactly(span.direction)) : joinEnds();
        },
        setPlane, [&](const HalfspaceSolid& solid) { setPlane(solid.border); },
        [&](const HullSolid&) { edges = spanningEdges(points); }, [&](const CurvedSolid&) { joinEnds(); },
        [&](const Triangle<double>&) {
            edges = {points[1] - points[0], points[2] - points[1], points[0] - points[2]};
            const Vector area = cross(edges[0], edges[1]);
            normal = isZero(area) ? std::nullopt : std::optional(area);
        },
        [&](const BoxSolid& box) {
            edges = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
            if (const auto rotation = rotationOf(geometry)) {
                rotateBox(*this, box, *rotation);
            }
        },
        [&](const RoundSolid&) { joinEnds(); },
        [&](const MeshSurface& surface) { points = {exactly(surface.boxOf().center)}; });
    std::erase_if(edges, [](const Vector& edge) { return isZero(edge); });
    if (placed.pose) {
        applyPose(*this, *placed.pose);
    }
}

} // namespace graze::viewer::precise
