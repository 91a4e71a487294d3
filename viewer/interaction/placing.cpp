#include "interaction/placing.hpp"

#include "interaction/picking.hpp"
#include "interaction/reshape.hpp"
#include "scene/measure.hpp"
#include "scene/transform.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

Vec snappedVector(const Vec& point, double step) {
    return {snapped(point.x, step), snapped(point.y, step), snapped(point.z, step)};
}

Vec onGrid(const Projection& projection, Pixel pointer, double step) {
    const Camera& camera = projection.camera();
    const auto point =
        camera.flat
            ? std::nullopt
            : projection.onPlane(pointer, camera.up() * projection.gridLevel(camera.upAxis), camera.up());
    const bool inReach = point && std::abs(projection.toView(*point).z - 1.25) <= 0.9;
    return snappedVector(inReach ? *point : projection.sightAt(pointer).origin, step);
}

/// A vertex keeps its bits. On a flat shape two coordinates are round, and the third is solved for.
Vec onShape(const Geometry& shape, const SnapTarget& target, double step) {
    if (target.feature == "vertex") {
        return target.point;
    }
    const Vec normal = normalOf(shape);
    if (normal == Vec(0) || target.feature != "face") {
        return snappedVector(target.point, step / 100);
    }
    const int solved =
        std::abs(normal.x) == maxAbs(normal) ? 0 : (std::abs(normal.y) == maxAbs(normal) ? 1 : 2);
    Vec point = snappedVector(target.point, step);
    point[solved] =
        snapped(point[solved] + glm::dot(target.point - point, normal) / normal[solved], step / 1000);
    return point;
}

/// It leans, so that it is told from the grid, in the way that cuts the fewest shapes.
Plane<double> clearestPlane(const Scene& scene, const Camera& camera, const Vec& point) {
    const Vec first = glm::dmat3(1)[0] * (camera.basis[2].x < 0 ? -1.0 : 1.0);
    const int last = camera.upAxis == 1 ? 2 : 1;
    const Vec second = glm::dmat3(1)[last] * (camera.basis[2][last] < 0 ? -1.0 : 1.0);
    const auto shapesCut = [&](const Vec& normal) {
        return std::ranges::count_if(scene.shapes, [&](const ShapePtr& shape) {
            const Bounds bounds =
                shape->visible && !flawOf(*shape) ? visibleBounds(shape->geometry) : Bounds{};
            return !bounds.empty() && std::abs(glm::dot(normal, bounds.center() - point)) <
                                          glm::dot(glm::abs(normal), bounds.max - bounds.min) / 2;
        });
    };
    const Vec up = camera.up();
    const Vec normal = std::ranges::min({2.0 * up + second, 2.0 * up + first, up + second, up + first, second,
                                         first, first + second, second - first, 4.0 * up + second},
                                        {}, shapesCut);
    return {normal + 0.0, 0};
}

} // namespace

Geometry placedAt(const Scene& scene, const Projection& projection, Pixel pointer, ShapeKind kind,
                  bool snap) {
    const auto target = snapTargetAt(scene, {}, projection, pointer);
    const double step = projection.gridStep() / (snap ? 1 : 10);
    const Vec point =
        target ? onShape(scene.find(target->id)->geometry, *target, step) : onGrid(projection, pointer, step);
    Geometry geometry = unitGeometry(kind, scene.dimension);
    if (!hasEquation(kind)) {
        geometry = scaled(geometry, Vec(0), Vec(roundLength(150 * projection.pixelSize(point))));
    } else if (!projection.camera().flat) { // A half-space is most often a floor.
        geometry = withEquation(geometry, isSolid(kind) ? Plane<double>{projection.camera().up(), 0}
                                                        : clearestPlane(scene, projection.camera(), point));
    }
    return tidied(translated(geometry, point), geometry, step / 1000, Precision::Float64);
}

} // namespace graze::viewer
