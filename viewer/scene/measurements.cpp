#include "scene/measurements.hpp"

#include "scene/measure.hpp"
#include "scene/motion.hpp"
#include "text/text.hpp"

#include <graze/precompiled.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graze::viewer {
namespace {

using Shapes = std::vector<Geometry>;

Shapes shapesOf(const Scene& scene, const Measurement& measurement) {
    Shapes shapes;
    for (const ShapeId id : measurement.of) {
        shapes.push_back(atRest(scene.find(id)->geometry));
    }
    return shapes;
}

bool arePoints(const Shapes& shapes) {
    return std::ranges::all_of(shapes, [](const Geometry& shape) { return isPoint(kindOf(shape)); });
}

/// A line, or a plane. In 2D a triangle is neither.
bool isArm(const Geometry& shape, int dimension) {
    const ShapeKind kind = kindOf(shape);
    return isLinear(kind) || hasEquation(kind) || (isFlat(kind) && dimension == 3);
}

std::vector<Vec> cornersOfAll(const Shapes& shapes) {
    std::vector<Vec> corners;
    for (const Geometry& shape : shapes) {
        std::ranges::copy(verticesOf(shape), std::back_inserter(corners));
    }
    return corners;
}

std::optional<Measured> angleAt(const Vec& first, const Vec& vertex, const Vec& second) {
    const Vec u = unit(first - vertex);
    const Vec v = unit(second - vertex);
    if (u == Vec(0) || v == Vec(0)) {
        return std::nullopt;
    }
    return Measured{glm::degrees(std::atan2(lengthOf(glm::cross(u, v)), glm::dot(u, v))),
                    {first, vertex, second}};
}

/// The smaller angle, except that a ray or segment which ends at the vertex keeps to its own side.
std::optional<Measured> angleBetween(Geometry a, Geometry b, int dimension, const Vec& near) {
    for (Geometry* shape : {&a, &b}) {
        if (const auto plane = equationOf(*shape)) {
            *shape =
                dimension == 2
                    ? Geometry(Line<double>{footOn(*plane, near), {-plane->normal.y, plane->normal.x, 0}})
                    : Geometry(*plane);
        }
    }
    if (!spanOf(a)) {
        std::swap(a, b);
    }
    Vec vertex = precompiled::closestPoints(a, b).pointA;
    std::array<Vec, 2> arms{};
    std::array<bool, 2> isFree{true, true};
    for (std::size_t i = 0; i < 2; ++i) {
        if (const auto span = spanOf(i == 0 ? a : b)) {
            const double t =
                glm::dot(vertex - span->origin, unit(span->direction)) / lengthOf(span->direction);
            constexpr double slack = 1e-6;
            arms[i] = t >= span->last - slack ? -span->direction : span->direction;
            isFree[i] = t > span->first + slack && t < span->last - slack;
        }
    }
    if (!spanOf(a)) { // Both arms run across the line in which the planes meet.
        const Vec hinge = unit(glm::cross(normalOf(a), normalOf(b)));
        vertex +=
            hinge * (isUnbounded(kindOf(a)) && isUnbounded(kindOf(b)) ? glm::dot(near - vertex, hinge) : 0);
        arms = {glm::cross(hinge, normalOf(a)), glm::cross(hinge, normalOf(b))};
    } else if (!spanOf(b)) { // The line's projection on the plane.
        arms[1] = arms[0] - normalOf(b) * glm::dot(arms[0], normalOf(b));
        arms[1] = lengthOf(arms[1]) > 1e-12 * lengthOf(arms[0])
                      ? arms[1]
                      : perpendicular(normalOf(b)) * lengthOf(arms[0]);
    }
    if (glm::dot(arms[0], arms[1]) < 0 && (isFree[0] || isFree[1])) {
        arms[isFree[1] ? 1 : 0] *= -1.0;
    }
    return angleAt(vertex + arms[0], vertex, vertex + arms[1]);
}

/// Half the length of the sum of cross products, which for a flat polygon is the shoelace formula.
Measured areaWithin(std::vector<Vec> corners) {
    Vec twice(0);
    for (std::size_t i = 2; i < corners.size(); ++i) {
        twice += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    return {lengthOf(twice) / 2, std::move(corners)};
}

Measured areaOf(const Shapes& shapes) {
    const ShapeKind kind = kindOf(shapes[0]);
    if (kind == ShapeKind::Sphere) {
        const double radius = roundingRadiusOf(shapes[0]);
        return {std::numbers::pi * radius * radius, circlePoints(anchorOf(shapes[0]), {0, 0, 1}, radius)};
    }
    const std::vector<Vec> corners = cornersOfAll(shapes);
    return areaWithin(isBox(kind) ? std::vector{corners[0], corners[1], corners[3], corners[2]} : corners);
}

} // namespace

bool canMeasure(const Scene& scene, const Measurement& measurement) {
    const Shapes shapes = shapesOf(scene, measurement);
    const auto isOne = [&](ShapeKind kind) { return shapes.size() == 1 && kindOf(shapes[0]) == kind; };
    switch (measurement.kind) {
    case Measure::Length:
        return shapes.size() == 2 || isOne(ShapeKind::Segment);
    case Measure::Angle:
        return shapes.size() == 2 ? isArm(shapes[0], scene.dimension) && isArm(shapes[1], scene.dimension)
                                  : shapes.size() == 3 && arePoints(shapes);
    case Measure::Area:
        break;
    }
    return isOne(ShapeKind::Triangle) || (shapes.size() >= 3 && arePoints(shapes)) ||
           (scene.dimension == 2 &&
            (isOne(ShapeKind::Sphere) || isOne(ShapeKind::Aabb) || isOne(ShapeKind::Obb)));
}

std::string_view measurableShapes(Measure kind) {
    return std::array{
        "a segment, or two shapes", "three points with the vertex second, or two lines or planes",
        "a triangle, three or more points in order, or in 2D a circle or rectangle"}[static_cast<std::size_t>(
        kind)];
}

std::optional<Measured> measure(const Scene& scene, const Measurement& measurement, const Vec& near) {
    const auto isFlawed = [&](ShapeId id) { return flawOf(*scene.find(id), scene.dimension).has_value(); };
    if (!canMeasure(scene, measurement) || std::ranges::any_of(measurement.of, isFlawed)) {
        return std::nullopt;
    }
    const Shapes shapes = shapesOf(scene, measurement);
    if (measurement.kind == Measure::Area) {
        return areaOf(shapes);
    }
    if (measurement.kind == Measure::Length && shapes.size() == 2) {
        const ClosestPoints<double> closest = precompiled::closestPoints(shapes[0], shapes[1]);
        return Measured{closest.distance, {closest.pointA, closest.pointB}};
    }
    if (shapes.size() == 2) {
        return angleBetween(shapes[0], shapes[1], scene.dimension, near);
    }
    const std::vector<Vec> p = cornersOfAll(shapes);
    return measurement.kind == Measure::Length ? Measured{lengthOf(p[1] - p[0]), p}
                                               : angleAt(p[0], p[1], p[2]);
}

std::string measurementPhrase(const Scene& scene, const Measurement& measurement) {
    const auto nameOf = [&](ShapeId id) { return scene.find(id)->name; };
    return fmt::format("{} {}", measureKeys[static_cast<std::size_t>(measurement.kind)],
                       excerpt(joined(measurement.of, ", ", nameOf)));
}

} // namespace graze::viewer
