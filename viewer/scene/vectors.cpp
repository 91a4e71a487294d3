#include "scene/vectors.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graze::viewer {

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

glm::dmat3 axesAlong(const Vec& vector) {
    const Vec x = vector == Vec(0) ? Vec(1, 0, 0) : unit(vector);
    const Vec y = perpendicular(x);
    return {x, y, glm::cross(x, y)};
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

glm::dmat3 axesOf(const glm::dquat& rotation) {
    const double size = std::max(std::abs(rotation.w), maxAbs({rotation.x, rotation.y, rotation.z}));
    return glm::mat3_cast(glm::normalize(rotation / size));
}

Vec footOn(const Plane<double>& plane, const Vec& point) {
    const Vec normal = unit(plane.normal);
    return point - normal * (glm::dot(normal, point) + plane.w / lengthOf(plane.normal));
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
