#include "draw/section.hpp"

#include <graze/precompiled.hpp>

#include <glm/geometric.hpp>

namespace graze::viewer {
namespace {

/// In distances of the camera. At this radius, the tangents below are within a pixel of the circle.
constexpr double vastSize = 8;
constexpr int tangentCount = 32;
/// Far below a pixel. It keeps the cut of a box that has no thickness.
constexpr double slack = 1e-7;

/// A box's faces, or a round solid's tangent planes under points along the diagonals of the view.
std::vector<Plane<double>> wallsOf(const Solid& solid, const Projection& projection) {
    std::vector<Plane<double>> walls;
    const auto add = [&](const Vec& outward, const Vec& core) {
        walls.push_back(
            {outward, -glm::dot(outward, core) - solid.radius - slack * projection.camera().distance});
    };
    if (solid.radius == 0) {
        for (int face = 0; face < 6; ++face) {
            const Vec side = glm::dmat3(face < 3 ? 1 : -1)[face % 3];
            add(solid.axes * side, solid.at(side));
        }
        return walls;
    }
    const auto addUnder = [&](const Vec& point) {
        const Vec along =
            glm::clamp((point - solid.center) * solid.axes, -solid.halfExtents, solid.halfExtents);
        const Vec core = solid.center + solid.axes * along;
        add(unit(point - core), core);
    };
    const std::vector<Vec> view = viewCorners(projection);
    for (int i = 0; i <= tangentCount; ++i) {
        addUnder(glm::mix(view[0], view[2], 1.0 * i / tangentCount));
        addUnder(glm::mix(view[1], view[3], 1.0 * i / tangentCount));
    }
    return walls;
}

} // namespace

std::vector<Vec> viewCorners(const Projection& projection) {
    const Pixel low(-20);
    const Pixel high = projection.size() + 20.0;
    return {projection.sightAt(low).origin, projection.sightAt({high.x, low.y}).origin,
            projection.sightAt(high).origin, projection.sightAt({low.x, high.y}).origin};
}

bool isVast(const Geometry& geometry, const Projection& projection) {
    const std::optional<Solid> solid = solidOf(geometry);
    if (!solid) {
        return isSolid(kindOf(geometry)) && hasEquation(kindOf(geometry));
    }
    return (isBox(kindOf(geometry)) ? maxAbs(solid->halfExtents) : solid->radius) >
           vastSize * projection.camera().distance;
}

std::vector<Vec> partInside(std::vector<Vec> corners, const Geometry& solid, const Projection& projection) {
    const std::optional<Plane<double>> border = equationOf(solid);
    for (const Plane<double>& wall : border ? std::vector{*border} : wallsOf(*solidOf(solid), projection)) {
        corners = clipped(corners, [&](const Vec& point) { return -glm::dot(wall.normal, point) - wall.w; });
    }
    return corners;
}

std::vector<Vec> sectionOf(const Geometry& geometry, const Projection& projection) {
    if (isVast(geometry, projection)) {
        return partInside(viewCorners(projection), geometry, projection);
    }
    if (!isFlat(kindOf(geometry))) {
        return {};
    }
    const Camera& camera = projection.camera();
    const Geometry cut = Plane<double>{camera.basis[2], -glm::dot(camera.basis[2], camera.target)};
    const Overlap<double> shared = precompiled::evaluate(geometry, cut).overlap.value_or(Overlap<double>{});
    if (shared.kind != OverlapKind::Line) {
        return shared.points;
    }
    const Vec along = unit(shared.direction);
    const Vec middle = shared.origin + along * glm::dot(camera.target - shared.origin, along);
    return {middle - along * vastSize * camera.distance, middle + along * vastSize * camera.distance};
}

} // namespace graze::viewer
