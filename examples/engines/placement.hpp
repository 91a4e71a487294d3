// Graze gives a shape by its points in the world. An engine wants it about the origin, with a transform.
#pragma once

#include <graze/subject.hpp>

#include <cmath>

namespace engines {

struct Quaternion {
    double w = 1;
    double x = 0;
    double y = 0;
    double z = 0;
};

struct Placement {
    graze::subject::Vector position{0, 0, 0};
    Quaternion rotation;                         ///< Of length 1.
    graze::subject::Vector halfExtents{0, 0, 0}; ///< Of a box.
    double height = 0;                           ///< Of a capsule's segment, a cylinder or a cone, along z.
};

inline Quaternion normalized(const Quaternion& q) {
    const double length = std::hypot(std::hypot(q.w, q.x), std::hypot(q.y, q.z));
    return {q.w / length, q.x / length, q.y / length, q.z / length};
}

/// A shape of any other type than those below keeps its coordinates.
inline Placement placementOf(const graze::subject::Input& shape) {
    using graze::subject::Vector;
    const auto at = [&](const char* key) { return graze::subject::vec<Vector>(shape, key); };
    const auto half = [](const Vector& a, double sign, const Vector& b) {
        return Vector((a.x + sign * b.x) / 2, (a.y + sign * b.y) / 2, (a.z + sign * b.z) / 2);
    };
    if (shape.type == "sphere") {
        return {at("center"), {}};
    }
    if (shape.type == "aabb") {
        return {half(at("max"), 1, at("min")), {}, half(at("max"), -1, at("min"))};
    }
    if (shape.type == "obb") {
        return {at("center"), normalized(graze::subject::rotation<Quaternion>(shape)), at("half_extents")};
    }
    if (shape.type != "capsule" && shape.type != "cylinder" && shape.type != "cone") {
        return {};
    }
    const Vector top = at(shape.type == "cone" ? "apex" : "b");
    const Vector bottom = at(shape.type == "cone" ? "base" : "a");
    const Vector axis = half(top, -1, bottom);
    const double length = std::hypot(axis.x, axis.y, axis.z);
    // Both take z to the axis. Each would cancel where the other is used.
    const Quaternion turn = axis.z >= 0 ? Quaternion{length + axis.z, -axis.y, axis.x, 0}
                                        : Quaternion{-axis.y, length - axis.z, 0, axis.x};
    return {half(top, 1, bottom), length > 0 ? normalized(turn) : Quaternion(), {0, 0, 0}, 2 * length};
}

} // namespace engines
