#include "interaction/camera.hpp"

#include "scene/motion.hpp"

#include <graze/precompiled.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graze::viewer {
namespace {

constexpr double nearestDistance = 1e-9;
constexpr double farthestZoom = 1e12;
constexpr double farthestDistance = 1e300;

/// Closer than this, one step of the target would move the picture by more than a few pixels.
double leastSteadyDistance(const Vec& target) {
    return std::max(256 * ulp(maxAbs(target), Precision::Float64), 1e-300);
}

glm::dmat3 basisFrom(const Vec& back, const Vec& up) {
    const Vec across = unit(glm::cross(up, back));
    const Vec right = across == Vec(0) ? perpendicular(back) : across;
    return {right, glm::cross(back, right), back};
}

} // namespace

Camera defaultCamera(int upAxis, bool flat) {
    const Camera camera{.upAxis = upAxis, .flat = flat};
    return lookingFrom(camera, upAxis == 1 ? Vec(0.45, 0.42, 0.85) : Vec(0.45, -0.85, 0.42));
}

Camera lookingFrom(Camera camera, const Vec& back) {
    if (camera.flat) {
        camera.basis = glm::dmat3(1);
        return camera;
    }
    const Vec direction = unit(back);
    // Straight down or up, x still points to the right.
    const bool vertical = std::abs(direction[camera.upAxis]) > 1 - 1e-12;
    camera.basis = basisFrom(direction, vertical ? glm::cross(direction, Vec(1, 0, 0)) : camera.up());
    return camera;
}

Camera cameraFor(const Scene& scene, int upAxis, double aspect) {
    Camera camera = defaultCamera(upAxis, scene.dimension == 2);
    const Vec back = scene.camera ? scene.camera->eye - scene.camera->target : Vec(0);
    if (unit(back) == Vec(0) || !isFinite(back)) {
        return framing(camera, boundsToShow(scene), aspect);
    }
    camera.target = scene.camera->target;
    camera.distance = std::clamp(lengthOf(back), leastSteadyDistance(camera.target), farthestDistance);
    camera.orthographic = scene.camera->orthographic;
    if (camera.flat) {
        camera.target.z = 0;
        return camera;
    }
    const Vec up = unit(scene.camera->up);
    if (up == Vec(0, 0, 1) || up == Vec(0, 1, 0)) {
        camera.upAxis = up.z == 1 ? 2 : 1;
        return lookingFrom(camera, back);
    }
    camera.basis = basisFrom(unit(back), up);
    return camera;
}

Viewpoint viewpointOf(const Camera& camera) {
    const bool upright = !camera.flat && std::abs(camera.basis[0][camera.upAxis]) < 1e-9 &&
                         camera.basis[1][camera.upAxis] > 1e-6;
    return {camera.target + camera.basis[2] * camera.distance, camera.target,
            upright ? camera.up() : camera.basis[1], camera.orthographic};
}

Camera orbited(Camera camera, double yaw, double pitch) {
    if (camera.flat) {
        return camera;
    }
    const double elevation = std::atan2(camera.basis[2][camera.upAxis], camera.basis[1][camera.upAxis]);
    const double limit = std::max(std::numbers::pi / 2, std::abs(elevation));
    const double rise = std::clamp(elevation + pitch, -limit, limit) - elevation;
    const glm::dquat turn = glm::angleAxis(yaw, camera.up()) * glm::angleAxis(-rise, camera.basis[0]);
    camera.basis = basisFrom(unit(turn * camera.basis[2]), turn * camera.basis[1]);
    return camera;
}

Camera zoomed(Camera camera, double factor, const Vec& fixed) {
    const double nearest =
        std::min(camera.distance, std::max(nearestDistance, leastSteadyDistance(camera.target)));
    const double distance =
        std::clamp(camera.distance * factor, nearest, std::max({farthestZoom, nearest, camera.distance}));
    camera.target += (fixed - camera.target) * (1 - distance / camera.distance);
    camera.distance = distance;
    return camera;
}

Camera framing(Camera camera, const Bounds& bounds, double aspect) {
    if (bounds.empty() || !isFinite(bounds.min) || !isFinite(bounds.max)) {
        return camera;
    }
    camera.target = bounds.center();
    const Vec half = bounds.max / 2.0 - bounds.min / 2.0;
    const auto reach = [&](int axis) { return glm::dot(glm::abs(camera.basis[axis]), half); };
    const double needed = 1.25 * std::max(reach(0) / aspect, reach(1)) / halfViewTangent(aspect) +
                          (camera.flat ? 0 : 0.6 * reach(2));
    if (needed > 0) {
        camera.distance = needed;
    }
    camera.distance = std::clamp(camera.distance, leastSteadyDistance(camera.target), farthestDistance);
    return camera;
}

Bounds boundsToShow(const Scene& scene, const std::vector<ShapeId>& ids) {
    std::vector<const Geometry*> shown;
    for (std::size_t i = 0; i < (ids.empty() ? scene.shapes.size() : ids.size()); ++i) {
        const ShapePtr shape = ids.empty() ? scene.shapes[i] : scene.find(ids[i]);
        if (shape && shape->visible && !flawOf(*shape)) {
            shown.push_back(&shape->geometry);
        }
    }
    Bounds bounds;
    for (const Geometry* geometry : shown) {
        if (!hasEquation(kindOf(*geometry))) {
            bounds.include(visibleBounds(*geometry));
            for (int step = 1; geometry->motion && step <= 4; ++step) {
                bounds.include(visibleBounds(placeAt(*geometry, step / 4.0)));
            }
        }
    }
    const Vec middle = bounds.empty() ? Vec(0) : bounds.center();
    for (const Geometry* geometry : shown) {
        if (hasEquation(kindOf(*geometry))) {
            bounds.include(anchorOf(*geometry, middle));
        }
    }
    // A pair's closest points may lie far along an endless shape.
    if (shown.size() == 2) {
        const ClosestPoints<double> closest = precompiled::closestPoints(*shown[0], *shown[1]);
        const double size = lengthOf(bounds.max - bounds.min);
        for (const Vec& point : {closest.pointA, closest.pointB}) {
            if (lengthOf(point - middle) < 20 * size) {
                bounds.include(point);
            }
        }
    }
    // An endless shape needs room around its anchor, for its arrow and to look endless.
    const double room = bounds.empty() ? 0 : 0.25 * lengthOf(bounds.max - bounds.min);
    for (const Geometry* geometry : shown) {
        if (isUnbounded(kindOf(*geometry))) {
            const Vec anchor = anchorOf(*geometry, middle);
            bounds.include(Bounds{anchor - room, anchor + room});
        }
    }
    return bounds;
}

Camera between(const Camera& from, const Camera& to, double s) {
    Camera camera = to;
    camera.distance = std::exp(std::lerp(std::log(from.distance), std::log(to.distance), s));
    // Following the distance keeps the nearer target in view through a deep zoom.
    const double span = to.distance - from.distance;
    const double along = std::abs(span) > 0.01 * from.distance ? (camera.distance - from.distance) / span : s;
    camera.target = glm::mix(from.target, to.target, along);
    camera.basis = glm::mat3_cast(glm::slerp(glm::quat_cast(from.basis), glm::quat_cast(to.basis), s));
    return camera;
}

} // namespace graze::viewer
