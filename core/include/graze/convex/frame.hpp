// Affine maps: a pose, or the rotation of a box, in any number type.
#pragma once

#include <graze/convex/parts.hpp>
#include <graze/kernels/rotation.hpp>
#include <graze/kernels/rounding.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// The type in which a frame is put together. In double, no product of floats leaves the range.
template <class S>
using FrameScalar = std::conditional_t<Rounded<S>, double, S>;

template <class S, class V>
inline Vector<S> vectorAs(const V& v) {
    return {S(v.x), S(v.y), S(v.z)};
}

/// p becomes offset + Σ pᵢ·columnsᵢ.
template <class S>
struct Frame {
    std::array<Vector<S>, 3> columns{unitAxis<S>(0), unitAxis<S>(1), unitAxis<S>(2)};
    Vector<S> offset{};

    Vector<S> vectorAt(const Vector<S>& v) const {
        return columns[0] * v.x + columns[1] * v.y + columns[2] * v.z;
    }
    Vector<S> pointAt(const Vector<S>& p) const { return vectorAt(p) + offset; }
    /// The map that takes a point through `inner` first.
    Frame after(const Frame& inner) const {
        return {{vectorAt(inner.columns[0]), vectorAt(inner.columns[1]), vectorAt(inner.columns[2])},
                pointAt(inner.offset)};
    }

    /// The direction along which the frame's own points are ordered as their images are along d.
    Vector<S> pulledBack(const Vector<S>& d) const {
        return {dot(columns[0], d), dot(columns[1], d), dot(columns[2], d)};
    }

    /// The rows of the inverse, each the determinant times too long.
    std::array<Vector<S>, 3> cofactors() const {
        return {accurateCross(columns[1], columns[2]), accurateCross(columns[2], columns[0]),
                accurateCross(columns[0], columns[1])};
    }
};

template <class S, class T>
inline Frame<S> rotatedFrame(const glm::qua<T>& q, const Vec3<T>& scale, const Vec3<T>& offset) {
    const Vector<double> u{q.x, q.y, q.z};
    const int exponent = Rounded<S> ? excessExponent(Vector<double>{largestMagnitude(u), q.w, 0}) : 0;
    const Rotation<S> rotation =
        rotationBy(S(shifted(double{q.w}, -exponent)), vectorAs<S>(shifted(u, -exponent)));
    return {{rotation.axes[0] * (S(scale.x) / rotation.scale),
             rotation.axes[1] * (S(scale.y) / rotation.scale),
             rotation.axes[2] * (S(scale.z) / rotation.scale)},
            vectorAs<S>(offset)};
}

template <class S, class T>
inline Frame<S> frameOf(const Pose<T>& pose) {
    if (!pose.rows) {
        return rotatedFrame<S>(pose.rotation, pose.scale, pose.position);
    }
    const auto& [x, y, z] = *pose.rows;
    return {{{{S(x.x), S(y.x), S(z.x)}, {S(x.y), S(y.y), S(z.y)}, {S(x.z), S(y.z), S(z.z)}}},
            vectorAs<S>(pose.position)};
}

/// From the coordinates of a shape's points to the world's.
template <class S, class T>
inline Frame<S> frameOf(const Parts<T>& parts) {
    if (parts.rotation == nullptr) {
        return parts.pose == nullptr ? Frame<S>{} : frameOf<S>(*parts.pose);
    }
    const Frame<S> inner = rotatedFrame<S>(*parts.rotation, Vec3<T>(1), parts.center);
    return parts.pose == nullptr ? inner : frameOf<S>(*parts.pose).after(inner);
}

/// What a pose multiplies a radius by.
template <class T>
inline T radiusFactor(const Pose<T>* pose) {
    return pose == nullptr || pose->rows ? T(1) : magnitude(pose->scale.x);
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
