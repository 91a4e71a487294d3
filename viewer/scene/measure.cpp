#include "scene/measure.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graze::viewer {
namespace {

glm::dmat3 axesOf(const glm::dquat& rotation) {
    const double size = std::max(std::abs(rotation.w), maxAbs({rotation.x, rotation.y, rotation.z}));
    return glm::mat3_cast(glm::normalize(rotation / size));
}

Bounds boundsOfPositions(const Geometry& geometry) {
    Bounds bounds;
    double radius = 0;
    for (const Field& field : fieldsOf(geometry)) {
        if (field.role == FieldRole::Position) {
            bounds.include(field.vector(geometry));
        } else if (field.role == FieldRole::Radius) {
            radius = field.get(geometry);
        }
    }
    Vec reach(radius);
    if (const auto* box = std::get_if<Obb<double>>(&geometry)) {
        const glm::dmat3 axes = axesOf(box->rotation);
        reach = glm::dmat3(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])) * box->halfExtents;
    }
    return {bounds.min - reach, bounds.max + reach};
}

} // namespace

double maxAbs(const Vec& vector) {
    return std::max({std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)});
}

double lengthOf(const Vec& vector) {
    const double size = maxAbs(vector);
    return size == 0 || std::isinf(size) ? size : size * glm::length(vector / size);
}

Vec unit(const Vec& vector) {
    const double size = maxAbs(vector);
    return size > 0 && std::isfinite(size) ? glm::normalize(vector / size) : Vec(0);
}

Vec perpendicular(const Vec& vector) {
    const Vec direction = unit(vector);
    if (direction == Vec(0)) {
        return {0, 1, 0};
    }
    return unit(glm::cross(std::abs(direction.z) < 0.9 ? Vec(0, 0, 1) : Vec(1, 0, 0), direction));
}

bool isFinite(const Vec& vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

void Bounds::include(const Vec& point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
}

void Bounds::include(const Bounds& other) {
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
}

Bounds enclosingBounds(const Geometry& geometry) {
    if (isUnbounded(kindOf(geometry))) {
        return {Vec(-infinity), Vec(infinity)};
    }
    const Bounds bounds = boundsOfPositions(geometry);
    // A turned box's reach is a few roundings off. 64 leave room, and the last term covers underflow.
    const double slack = 64 * epsilon(Precision::Float64) * std::max(maxAbs(bounds.min), maxAbs(bounds.max)) +
                         std::numeric_limits<double>::min();
    return {bounds.min - slack, bounds.max + slack};
}

Bounds visibleBounds(const Geometry& geometry) {
    if (kindOf(geometry) == ShapeKind::Plane) {
        return {anchorOf(geometry), anchorOf(geometry)};
    }
    return boundsOfPositions(geometry);
}

std::optional<Solid> solidOf(const Geometry& geometry) {
    if (const auto* sphere = std::get_if<Sphere<double>>(&geometry)) {
        return Solid{.center = sphere->center, .radius = sphere->radius};
    }
    if (const auto* box = std::get_if<Aabb<double>>(&geometry)) {
        return Solid{.center = box->min / 2.0 + box->max / 2.0,
                     .halfExtents = box->max / 2.0 - box->min / 2.0};
    }
    if (const auto* box = std::get_if<Obb<double>>(&geometry)) {
        return Solid{box->center, axesOf(box->rotation), box->halfExtents};
    }
    if (const auto* capsule = std::get_if<Capsule<double>>(&geometry)) {
        const Vec half = capsule->b / 2.0 - capsule->a / 2.0;
        const Vec x = half == Vec(0) ? Vec(1, 0, 0) : unit(half);
        const Vec y = perpendicular(x);
        return Solid{capsule->a + half, {x, y, glm::cross(x, y)}, {lengthOf(half), 0, 0}, capsule->radius};
    }
    return std::nullopt;
}

std::optional<Span> spanOf(const Geometry& geometry) {
    if (const auto* line = std::get_if<Line<double>>(&geometry)) {
        return Span{line->origin, line->direction, -infinity, infinity};
    }
    if (const auto* ray = std::get_if<Ray<double>>(&geometry)) {
        return Span{ray->origin, ray->direction, 0, infinity};
    }
    if (const auto* segment = std::get_if<Segment<double>>(&geometry)) {
        return Span{segment->a, segment->b - segment->a};
    }
    return std::nullopt;
}

Vec footOn(const Plane<double>& plane, const Vec& point) {
    const Vec normal = unit(plane.normal);
    return point - normal * (glm::dot(normal, point) + plane.w / lengthOf(plane.normal));
}

Vec anchorOf(const Geometry& geometry, const Vec& near) {
    if (const auto* plane = std::get_if<Plane<double>>(&geometry)) {
        return footOn(*plane, near);
    }
    const auto fields = fieldsOf(geometry);
    const auto count = static_cast<double>(std::ranges::count(fields, FieldRole::Position, &Field::role));
    const Vec first = fields.front().vector(geometry);
    Vec offset(0); // From the first position, so that a shared coordinate comes out unchanged.
    for (const Field& field : fields) {
        if (field.role == FieldRole::Position) {
            offset += field.vector(geometry) / count - first / count;
        }
    }
    return first + offset;
}

std::vector<Vec> verticesOf(const Geometry& geometry) {
    std::vector<Vec> vertices;
    if (isBox(kindOf(geometry))) {
        const Solid solid = *solidOf(geometry);
        const auto* aligned = std::get_if<Aabb<double>>(&geometry);
        for (int corner = 0; corner < 8; ++corner) {
            const glm::bvec3 high((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
            vertices.push_back(aligned != nullptr ? glm::mix(aligned->min, aligned->max, high)
                                                  : solid.at(Vec(high) * 2.0 - 1.0));
        }
        return vertices;
    }
    for (const Field& field : fieldsOf(geometry)) {
        if (field.role == FieldRole::Position) {
            vertices.push_back(field.vector(geometry));
        }
    }
    return vertices;
}

std::vector<Span> edgesOf(const Geometry& geometry) {
    if (const auto span = spanOf(geometry)) {
        return {*span};
    }
    const std::vector<Vec> vertices = verticesOf(geometry);
    std::vector<Span> edges;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        for (std::size_t j = i + 1; j < vertices.size(); ++j) {
            // A box's corners share an edge when their numbers differ in one bit.
            if (const std::size_t differing = i ^ j;
                vertices.size() < 8 || (differing & (differing - 1)) == 0) {
                edges.push_back({vertices[i], vertices[j] - vertices[i]});
            }
        }
    }
    return edges;
}

std::vector<Vec> circlePoints(const Vec& center, const Vec& normal, double radius, int steps) {
    const Vec u = perpendicular(normal) * radius;
    const Vec v = glm::cross(unit(normal), u);
    std::vector<Vec> points;
    for (int i = 0; i <= steps; ++i) {
        const double angle = 2 * std::numbers::pi * (i % steps) / steps;
        points.push_back(center + u * std::cos(angle) + v * std::sin(angle));
    }
    return points;
}

double largestCoordinate(const Geometry& geometry) {
    if (const auto* plane = std::get_if<Plane<double>>(&geometry)) {
        return std::abs(plane->w) / lengthOf(plane->normal);
    }
    double largest = 0;
    for (const Field& field : fieldsOf(geometry)) {
        if (field.role == FieldRole::Position || field.role == FieldRole::HalfExtents) {
            largest = std::max(largest, maxAbs(field.vector(geometry)));
        } else if (field.role == FieldRole::Radius) {
            largest = std::max(largest, field.get(geometry));
        }
    }
    return largest;
}

double roundLength(double length) {
    const double power = std::pow(10.0, std::floor(std::log10(length)));
    const double leading = length / power;
    return power * (leading >= 5 ? 5 : (leading >= 2 ? 2 : 1));
}

double snapped(double value, double step) {
    // 3·0.1 is not 0.3, but 3/10 is.
    const double steps = std::round(value / step);
    const double result = step < 1 ? steps / std::round(1 / step) : steps * step;
    return std::isfinite(result) && std::abs(steps) < 1e15 ? result + 0.0 : value;
}

} // namespace graze::viewer
