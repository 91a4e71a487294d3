// From shapes to bodies, and from the kernels' numbers back to answers.
//
// In float and double a pair that is very large or very small is first scaled by a power of two, which
// rounds nothing, so that the kernels' products stay in range. Other number types need no scaling.
#pragma once

#include <graze/kernels/cores.hpp>
#include <graze/kernels/rotation.hpp>
#include <graze/shapes.hpp>

#include <algorithm>

namespace graze::detail {

template <class T>
inline Vector<T> toVector(const Vec3<T>& v) {
    return {v.x, v.y, v.z};
}

template <class T, class... More>
inline T largestOf(const Vec3<T>& first, const More&... more) {
    T largest = largestMagnitude(toVector(first));
    ((largest = greater(largest, largestMagnitude(toVector(Vec3<T>(more))))), ...);
    return largest;
}

/// The exponent of a shape's largest coordinate or length.
template <Shape Kind>
inline int sizeExponent(const Kind& s) {
    if constexpr (requires { s.position; }) {
        return exponentOf(largestOf(s.position));
    } else if constexpr (requires { s.origin; }) {
        return exponentOf(largestOf(s.origin));
    } else if constexpr (requires { s.normal; }) {
        return s.w == 0 ? noExponent : exponentOf(s.w) - exponentOf(largestOf(s.normal));
    } else if constexpr (requires { s.min; }) {
        return exponentOf(largestOf(s.min, s.max));
    } else if constexpr (requires { s.halfExtents; }) {
        return exponentOf(largestOf(s.center, s.halfExtents));
    } else if constexpr (requires { s.center; }) {
        return exponentOf(largestOf(s.center, s.radius));
    } else if constexpr (requires { s.radius; }) {
        return exponentOf(largestOf(s.a, s.b, s.radius));
    } else if constexpr (requires { s.c; }) {
        return exponentOf(largestOf(s.a, s.b, s.c));
    } else {
        return exponentOf(largestOf(s.a, s.b));
    }
}

template <class T>
int sizeExponent(const AnyShape<T>& shape) {
    return std::visit([](const auto& s) { return sizeExponent(s); }, shape);
}

template <class S>
class Units {
public:
    using Real = RealOf<S>;

    template <class A, class B>
    Units(const A& a, const B& b) {
        if constexpr (Rounded<S>) {
            // Within these, a product of four lengths, each as short as one rounding, is a normal number.
            constexpr int least = std::is_same_v<S, float> ? -3 : -100;
            constexpr int most = std::is_same_v<S, float> ? 14 : 100;
            const int size = std::max(sizeExponent(a), sizeExponent(b));
            exponent_ = (size >= least && size <= most) || size == noExponent ? 0 : size;
        }
    }

    /// One kernel unit is 2^exponent long.
    int exponent() const { return exponent_; }

    S lengthIn(Real length) const { return scalarIn(length, exponent_); }

    Body<FeaturePoint<S>> bodyOf(const Point<Real>& s) const {
        return {{pointIn(s.position), {FeatureKind::Point}}};
    }

    Body<FeaturePoint<S>> bodyOf(const Sphere<Real>& s) const {
        return {{pointIn(s.center), {FeatureKind::Surface}}, lengthIn(s.radius)};
    }

    Body<Linear<S>> bodyOf(const Line<Real>& s) const { return {unbounded(s.origin, s.direction)}; }

    Body<Linear<S>> bodyOf(const Ray<Real>& s) const {
        Linear<S> ray = unbounded(s.origin, s.direction);
        ray.hasStart = true;
        ray.startFeature = {FeatureKind::Origin};
        return {ray};
    }

    Body<Linear<S>> bodyOf(const Segment<Real>& s) const {
        return {segmentBetween<S>({pointIn(s.a), {FeatureKind::Vertex, 1}},
                                  {pointIn(s.b), {FeatureKind::Vertex, 2}})};
    }

    Body<Linear<S>> bodyOf(const Capsule<Real>& s) const {
        return {segmentBetween<S>({pointIn(s.a), {FeatureKind::Cap, 1}},
                                  {pointIn(s.b), {FeatureKind::Cap, 2}}, {FeatureKind::Side}),
                lengthIn(s.radius)};
    }

    Body<PlaneCore<S>> bodyOf(const Plane<Real>& s) const {
        const int exponent = directionExponent(s.normal);
        return {{vectorIn(s.normal, exponent), {}, scalarIn(s.w, exponent + exponent_), exponent}};
    }

    Body<TriangleCore<S>> bodyOf(const Triangle<Real>& s) const {
        return {{pointIn(s.a), pointIn(s.b), pointIn(s.c)}};
    }

    Body<Box<S>> bodyOf(const Aabb<Real>& s) const { return {{pointIn(s.min), pointIn(s.max)}}; }

    Body<Box<S>> bodyOf(const Obb<Real>& s) const {
        const Vec3<Real> imaginary(s.rotation.x, s.rotation.y, s.rotation.z);
        const int exponent = Rounded<S> ? exponentOf(largestOf(imaginary, s.rotation.w)) : 0;
        const Rotation<S> rotation =
            rotationBy(scalarIn(s.rotation.w, exponent), vectorIn(imaginary, exponent));
        const Vector<S> high = pointIn(s.halfExtents) * rotation.scale;
        return {{-high, high, true, pointIn(s.center), rotation.axes, square(rotation.scale)}};
    }

    /// value·2^exponent, with no negative zero.
    static Real scalarOut(const S& value, int exponent = 0) { return shifted(toReal(value), exponent) + 0; }

    static Vec3<Real> vectorOut(const Vector<S>& v, int exponent = 0) {
        return {scalarOut(v.x, exponent), scalarOut(v.y, exponent), scalarOut(v.z, exponent)};
    }

    Real lengthOut(const S& length) const { return scalarOut(length, exponent_); }
    Vec3<Real> pointOut(const Vector<S>& p) const { return vectorOut(p, exponent_); }

    int parameterExponent(const Linear<S>& line) const {
        return line.hasEnd ? 0 : exponent_ - line.directionExponent;
    }
    Real parameterOut(const S& t, const Linear<S>& line) const {
        return scalarOut(t, parameterExponent(line));
    }

private:
    static S scalarIn(Real value, int exponent) { return S(shifted(value, -exponent)); }

    static Vector<S> vectorIn(const Vec3<Real>& v, int exponent) {
        return {scalarIn(v.x, exponent), scalarIn(v.y, exponent), scalarIn(v.z, exponent)};
    }

    Vector<S> pointIn(const Vec3<Real>& p) const { return vectorIn(p, exponent_); }

    static int directionExponent(const Vec3<Real>& v) { return Rounded<S> ? excessExponent(toVector(v)) : 0; }

    Linear<S> unbounded(const Vec3<Real>& origin, const Vec3<Real>& direction) const {
        Linear<S> line;
        line.directionExponent = directionExponent(direction);
        line.origin = pointIn(origin);
        line.direction = vectorIn(direction, line.directionExponent);
        return line;
    }

    int exponent_ = 0;
};

} // namespace graze::detail
