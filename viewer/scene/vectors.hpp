// Arithmetic on points and directions in plain doubles. For views and edits, not for answers.
#pragma once

#include "text/number.hpp"

#include <graze/shapes.hpp>

#include <glm/mat3x3.hpp>

#include <limits>
#include <vector>

namespace graze::viewer {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// The largest size of any component.
double maxAbs(const Vec& vector);
/// The length and the unit vector, without overflow or underflow. Zero stays zero.
double lengthOf(const Vec& vector);
Vec unit(const Vec& vector);
/// Some unit vector across the given one. It lies in z = 0 if the given one does.
Vec perpendicular(const Vec& vector);
/// Three unit axes, of which the first is along the vector.
glm::dmat3 axesAlong(const Vec& vector);
bool isFinite(const Vec& vector);

struct Bounds {
    Vec min{infinity};
    Vec max{-infinity};

    bool empty() const { return !(min.x <= max.x); }
    Vec center() const { return min / 2.0 + max / 2.0; }
    void include(const Vec& point);
    void include(const Bounds& other);
    bool overlaps(const Bounds& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y &&
               min.z <= other.max.z && other.min.z <= max.z;
    }
};

/// The unit columns of the rotation q/‖q‖.
glm::dmat3 axesOf(const glm::dquat& rotation);

/// The foot of the perpendicular from a point.
Vec footOn(const Plane<double>& plane, const Vec& point);

/// The part of a point, a segment or a convex polygon where room(point) ≥ 0, for a linear `room`.
/// It is one step of Sutherland and Hodgman's clipping (1974), over any type of vector.
template <class V, class Room>
std::vector<V> clipped(const std::vector<V>& corners, Room room) {
    std::vector<V> kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const V& from = corners[i];
        const V& to = corners[(i + 1) % corners.size()];
        const auto here = room(from);
        const auto there = room(to);
        if (here >= 0) {
            kept.push_back(from);
        }
        const bool goesBack = corners.size() == 2 && i == 1;
        if (!goesBack && ((here < 0 && there > 0) || (here > 0 && there < 0))) {
            kept.push_back(from + (to - from) * (here / (here - there)));
        }
    }
    return kept;
}

/// Points around a circle; the last is the first again.
std::vector<Vec> circlePoints(const Vec& center, const Vec& normal, double radius, int steps = 64);

/// The largest of 1, 2 and 5 times a power of ten that is at most `length`.
double roundLength(double length);
/// The multiple of a round `step` nearest the value, as the decimal that a person would type.
double snapped(double value, double step);

} // namespace graze::viewer
