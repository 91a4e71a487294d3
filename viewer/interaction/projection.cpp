#include "interaction/projection.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr double nearestDepth = 0.02;
constexpr double farthestDepth = 4000;
constexpr double marginPixels = 24; // So that thick lines and their caps do not pop at the border.

} // namespace

Projection::Projection(const Camera& camera, Pixel size)
    : camera_(camera), size_(glm::max(size, Pixel(1))),
      focal_(size_.y / 2 / halfViewTangent(size_.x / size_.y)),
      axes_(camera.basis[0], camera.basis[1], -camera.basis[2]) {
    const Pixel reach = (size_ / 2.0 + marginPixels) / focal_;
    const Pixel slope = camera.parallel() ? Pixel(0) : reach;
    const Pixel offset = reach - slope;
    walls_ = {{{1, 0, slope.x, offset.x},
               {-1, 0, slope.x, offset.x},
               {0, 1, slope.y, offset.y},
               {0, -1, slope.y, offset.y},
               {0, 0, 1, camera.parallel() ? farthestDepth : -nearestDepth},
               {0, 0, -1, farthestDepth}}};
}

bool Projection::inFront(const Vec& view) const {
    return isFinite(view) && (camera_.parallel() || view.z >= nearestDepth);
}

Pixel Projection::viewToPixel(const Vec& view) const {
    return size_ / 2.0 + Pixel(view.x, -view.y) * (focal_ / (camera_.parallel() ? 1 : view.z));
}

std::optional<Pixel> Projection::toPixel(const Vec& point) const {
    const Vec view = toView(point);
    return inFront(view) ? std::optional(viewToPixel(view)) : std::nullopt;
}

double Projection::pixelSize(const Vec& point) const {
    return camera_.distance * (camera_.parallel() ? 1 : std::max(toView(point).z, nearestDepth)) / focal_;
}

Vec Projection::sightTo(const Vec& point) const {
    return camera_.parallel() ? axes_[2] : unit(axes_ * toView(point));
}

Line<double> Projection::sightAt(Pixel pixel) const {
    const Pixel offset = (pixel - size_ / 2.0) / focal_;
    const Vec view(offset.x, -offset.y, 1);
    return {toWorld(view), (camera_.parallel() ? axes_[2] : axes_ * view) * camera_.distance};
}

std::optional<Vec> Projection::onPlane(Pixel pixel, const Vec& point, const Vec& normal) const {
    const Line<double> sight = sightAt(pixel);
    const double t = glm::dot(normal, point - sight.origin) / glm::dot(normal, sight.direction);
    const double limit = 50 * std::max(1.0, std::abs(toView(point).z));
    const Vec hit = sight.origin + sight.direction * t;
    return std::abs(t) < limit && inFront(toView(hit)) ? std::optional(hit) : std::nullopt;
}

std::optional<double> Projection::alongAxis(Pixel pixel, const Vec& point, const Vec& axis) const {
    // With p and a in view space, u the axis's direction on screen and s the pixel's place along u,
    // solve (p + t·a)·u / (p.z + t·a.z) = s for t. A parallel view has no division.
    const Vec p = toView(point);
    const Vec a = directionToView(axis);
    const double w = camera_.parallel() ? 1 : p.z;
    const double wRate = camera_.parallel() ? 0 : a.z;
    const Pixel u = glm::normalize(Pixel(a) * w - Pixel(p) * wRate);
    const double s = glm::dot(Pixel(toView(sightAt(pixel).origin)), u);
    const double t = (s * w - glm::dot(Pixel(p), u)) / (glm::dot(Pixel(a), u) - s * wRate);
    const double depth = w + t * wRate;
    return std::isfinite(t) && depth > nearestDepth && depth < 50 * w ? std::optional(t * camera_.distance)
                                                                      : std::nullopt;
}

std::optional<std::pair<Vec, Vec>> Projection::clip(const Span& span) const {
    const Vec origin = toView(span.origin);
    const Vec direction = directionToView(unit(span.direction));
    const double length = lengthOf(span.direction) / camera_.distance;
    double first = length == 0 ? 0 : span.first * length;
    double last = length == 0 ? 0 : span.last * length;
    for (const glm::dvec4& wall : walls_) {
        const double inside = glm::dot(wall, glm::dvec4(origin, 1));
        const double rate = glm::dot(Vec(wall), direction);
        if (rate > 0) {
            first = std::max(first, -inside / rate);
        } else if (rate < 0) {
            last = std::min(last, -inside / rate);
        } else if (inside < 0) {
            return std::nullopt;
        }
    }
    const std::pair ends(origin + direction * first, origin + direction * last);
    return first <= last && isFinite(ends.first) && isFinite(ends.second) ? std::optional(ends)
                                                                          : std::nullopt;
}

std::vector<Vec> Projection::clip(const std::vector<Vec>& polygon) const {
    std::vector<Vec> corners(polygon.size());
    std::ranges::transform(polygon, corners.begin(), [&](const Vec& point) { return toView(point); });
    for (const glm::dvec4& wall : walls_) {
        const auto height = [&](const Vec& view) { return glm::dot(wall, glm::dvec4(view, 1)); };
        if (std::ranges::any_of(corners, [&](const Vec& corner) { return !(height(corner) >= 0); })) {
            corners = clipped(corners, height);
        }
    }
    return std::ranges::all_of(corners, isFinite) ? corners : std::vector<Vec>();
}

bool Projection::sees(const Vec& center, double radius) const {
    const glm::dvec4 view(toView(center), 1);
    return std::ranges::all_of(walls_, [&](const glm::dvec4& wall) {
        return glm::dot(wall, view) >= -radius / camera_.distance * glm::length(Vec(wall));
    });
}

double Projection::gridStep() const {
    return roundLength(camera_.distance / focal_ * 90);
}

double Projection::gridLevel(int axis) const {
    const double height = camera_.target[axis];
    return std::abs(height) < 0.6 * camera_.distance
               ? 0
               : snapped(height - 0.2 * camera_.distance, 2 * gridStep());
}

double distanceToSegment(Pixel pixel, Pixel from, Pixel to) {
    const double lengthSquared = glm::dot(to - from, to - from);
    const double along = lengthSquared > 0 ? glm::dot(pixel - from, to - from) / lengthSquared : 0;
    return glm::distance(pixel, glm::mix(from, to, std::clamp(along, 0.0, 1.0)));
}

std::vector<Vec> sheetOf(const Plane<double>& plane, const Camera& camera) {
    const Vec center = footOn(plane, camera.target);
    const Vec normal = unit(plane.normal);
    const Vec level = unit(glm::cross(camera.up(), normal));
    const Vec u = (level == Vec(0) ? perpendicular(normal) : level) * (0.21 * camera.distance);
    const Vec v = glm::cross(normal, u);
    return {center - u - v, center + u - v, center + u + v, center - u + v};
}

Geometry displayed(const Geometry& geometry, const Camera& camera) {
    if (const auto plane = equationOf(geometry); plane && camera.flat) {
        return Line<double>{footOn(*plane, camera.target), {-plane->normal.y, plane->normal.x, 0}};
    }
    return geometry;
}

} // namespace graze::viewer
