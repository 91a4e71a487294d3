#include "tools/precise/skeleton.hpp"

#include "scene/measure.hpp"
#include "tools/precise/lengths.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer::precise {
namespace {

/// v + 2·(w·(u × v) + u × (u × v)) / ‖q‖², for q = (w, u).
Vector turned(const Vector& v, const glm::dquat& rotation) {
    const Vector u(Vec(rotation.x, rotation.y, rotation.z));
    const Number w = rotation.w;
    const Vector swing = cross(u, v);
    return v + (swing * w + cross(u, swing)) * (2 / (w * w + dot(u, u)));
}

Number sineSquared(const Vector& a, const Vector& b, bool fromCollinear) {
    const Number cosineSquared = dot(a, b) * dot(a, b) / (dot(a, a) * dot(b, b));
    return fromCollinear ? 1 - cosineSquared : cosineSquared;
}

Number heightSquared(const Vector& offset, const Vector& normal) {
    return dot(partAlong(offset, normal), offset);
}

bool isStraight(const Skeleton& shape) {
    return shape.edges.size() == 1;
}

} // namespace

Skeleton::Skeleton(const Geometry& geometry) : kind(kindOf(geometry)) {
    if (const Field* field = findField(geometry, FieldRole::Radius)) {
        radius = field->get(geometry);
    }
    if (const auto* plane = std::get_if<Plane<double>>(&geometry)) {
        normal = Vector(plane->normal);
        points = {*normal * (-plane->w / dot(*normal, *normal))};
        return;
    }
    if (isBox(kind)) {
        edges = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    }
    if (const auto* box = std::get_if<Obb<double>>(&geometry)) {
        points = {Vector(box->center)};
        for (int axis = 0; Vector& edge : edges) {
            edge = turned(edge, box->rotation);
            const Vector half = edge * box->halfExtents[axis++];
            for (std::size_t i = 0, count = points.size(); i < count; ++i) {
                points.push_back(points[i] + half);
                points[i] = points[i] - half;
            }
        }
        return;
    }
    for (const Vec& vertex : verticesOf(geometry)) {
        points.emplace_back(vertex);
    }
    if (const Field* field = findField(geometry, FieldRole::Direction)) {
        edges = {Vector(field->vector(geometry))};
    } else if (points.size() == 2) {
        edges = {points[1] - points[0]};
    } else if (points.size() == 3) {
        edges = {points[1] - points[0], points[2] - points[1], points[0] - points[2]};
        const Vector area = cross(edges[0], edges[1]);
        normal = area.isZero() ? std::nullopt : std::optional(area);
    }
    std::erase_if(edges, [](const Vector& edge) { return edge.isZero(); });
}

std::vector<Bearing> bearingsOf(const Geometry& geometry, int dimension) {
    const Skeleton shape(geometry);
    if (shape.normal && (dimension == 3 || shape.kind == ShapeKind::Plane)) {
        return {{Bearing::Kind::Normal, *shape.normal}};
    }
    const bool box = isBox(shape.kind);
    const std::size_t count = box ? static_cast<std::size_t>(dimension)
                                  : (shape.normal || isStraight(shape) ? shape.edges.size() : 0);
    std::vector<Bearing> bearings(count);
    for (std::size_t i = 0; i < count; ++i) {
        bearings[i] = {box ? Bearing::Kind::BoxAxis : Bearing::Kind::Direction, shape.edges[i],
                       static_cast<int>(i)};
    }
    return bearings;
}

std::string Alignment::angleText() const {
    const double log2Sine = log2Of(sineSquared) / 2;
    return (log2Sine < -30 ? lengthText(log2Sine, 2) : briefText(std::asin(std::exp2(log2Sine)), 2)) + " rad";
}

std::optional<Alignment> alignmentOf(const Geometry& a, const Geometry& b, bool parallel, int dimension) {
    std::optional<Alignment> best;
    const std::vector<Bearing> others = bearingsOf(b, dimension);
    for (const Bearing& own : bearingsOf(a, dimension)) {
        for (const Bearing& other : others) {
            const bool collinear = own.kind == Bearing::Kind::BoxAxis ||
                                   other.kind == Bearing::Kind::BoxAxis ||
                                   (own.kind == other.kind) == parallel;
            const Number off = sineSquared(own.vector, other.vector, collinear);
            if (!best || off < best->sineSquared) {
                best = Alignment{own, other, collinear, off};
            }
        }
    }
    return best;
}

bool canBeCoplanar(const Geometry& a, const Geometry& b) {
    const Skeleton first(a);
    const Skeleton second(b);
    return !isSolid(first.kind) && !isSolid(second.kind) &&
           (first.normal || second.normal || (isStraight(first) && isStraight(second)));
}

Number offPlaneSquared(const Geometry& a, const Geometry& b) {
    Skeleton shape(a);
    Skeleton flat(b);
    if (!flat.normal || shape.kind == ShapeKind::Plane) {
        std::swap(shape, flat);
    }
    const Vector normal = flat.normal ? *flat.normal : cross(shape.edges[0], flat.edges[0]);
    if (normal.isZero()) {
        return 0;
    }
    Number worst = shape.kind == ShapeKind::Plane ? sineSquared(*shape.normal, normal, true) : 0;
    if (isStraight(shape)) {
        shape.points.push_back(shape.points[0] + shape.edges[0]);
    }
    for (const Vector& point : shape.points) {
        worst = std::max(worst, heightSquared(point - flat.points[0], normal));
    }
    return worst;
}

} // namespace graze::viewer::precise
