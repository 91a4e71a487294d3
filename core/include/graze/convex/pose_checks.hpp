// What makes a pose invalid.
#pragma once

#include <graze/convex/determinant.hpp>
#include <graze/convex/frame.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

inline bool isSingular(std::array<Vector<double>, 3> rows) {
    for (Vector<double>& row : rows) { // Far from underflow, and from overflow too.
        row = isZero(row) ? row : shifted(row, 300 - exponentOf(largestMagnitude(row)));
    }
    return determinantSign(rows) == 0;
}

/// Whether it changes some length by more than a thousandth, beyond what it multiplies a radius by.
template <class T>
bool stretchesRadius(const Pose<T>& pose) {
    std::array<Vector<double>, 3> columns = frameOf<double>(pose).columns;
    for (Vector<double>& column : columns) {
        column = column / double{radiusFactor(&pose)};
    }
    // Every stretch is above s if MᵀM − s²·I is positive definite, which its leading minors tell.
    const auto isBeyond = [&](double stretch, double side) {
        std::array<Vector<double>, 3> m;
        for (std::size_t i = 0; i < 3; ++i) {
            m[i] = (Frame<double>{columns}.pulledBack(columns[i]) - unitAxis<double>(i) * square(stretch)) *
                   side;
        }
        return m[0].x > 0 && cross(m[0], m[1]).z > 0 && dot(cross(m[0], m[1]), m[2]) > 0;
    };
    return !isBeyond(0.999 - 1e-7, 1) || !isBeyond(1.001 + 1e-7, -1);
}

/// The cause, or nothing.
template <class T>
const char* flawOfPose(const Pose<T>& pose, bool hasRadius) {
    const auto isFinite = [](const auto& v) {
        return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
    };
    const auto rows = pose.rows.value_or(
        std::array{Vec3<T>(pose.scale.x, 0, 0), Vec3<T>(0, pose.scale.y, 0), Vec3<T>(0, 0, pose.scale.z)});
    const glm::qua<T>& q = pose.rotation;
    if (!isFinite(pose.position) || !isFinite(rows[0]) || !isFinite(rows[1]) || !isFinite(rows[2]) ||
        (!pose.rows && !(isFinite(q) && std::isfinite(q.w)))) {
        return "pose is not finite";
    }
    if (!pose.rows && q.w == 0 && q.x == 0 && q.y == 0 && q.z == 0) {
        return "pose has a rotation of zero";
    }
    if (pose.rows
            ? isSingular({vectorAs<double>(rows[0]), vectorAs<double>(rows[1]), vectorAs<double>(rows[2])})
            : pose.scale.x == 0 || pose.scale.y == 0 || pose.scale.z == 0) {
        return "pose is singular, and so would flatten the shape";
    }
    if (hasRadius && stretchesRadius(pose)) {
        return "pose would stretch the radius; use a uniform scale, or for a stretched sphere an ellipsoid";
    }
    return nullptr;
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
