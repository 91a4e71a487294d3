// From shapes to bodies, and from the kernels' numbers back to answers.
//
// In float and double a pair that is very large or very small is first scaled by a power of two, which
// rounds nothing, so that the kernels' products stay in range. Other number types need no scaling.
#pragma once

#include <graze/kernels/description.hpp>

#include <algorithm>
#include <variant>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class T>
inline Vector<T> toVector(const Vec3<T>& v) {
    return {v.x, v.y, v.z};
}

/// The largest magnitude in a number, a vector or a quaternion.
template <class T, class Value>
inline T largestOf(const Value& value) {
    T largest = 0;
    forEachNumber([&largest](T number) { largest = greater(largest, magnitude(number)); }, value);
    return largest;
}

/// The exponent of a shape's largest coordinate or length.
template <Shape Kind>
[[gnu::flatten]] inline int sizeExponent(const Kind& shape) {
    using T = ScalarOf<Kind>;
    T largest = 0;
    int normalExponent = 0;
    const auto measure = [&](const ShapeField& field, const auto& value) {
        switch (field.role) {
        case FieldRole::Position:
        case FieldRole::Length:
        case FieldRole::Offset:
            largest = greater(largest, largestOf<T>(value));
            break;
        case FieldRole::Normal:
            normalExponent = exponentOf(largestOf<T>(value));
            break;
        case FieldRole::Direction:
        case FieldRole::Rotation:
            break;
        }
    };
    Description<Kind>::fields(measure, shape);
    return largest == 0 ? noExponent : exponentOf(largest) - normalExponent;
}

template <class T>
int sizeExponent(const AnyShape<T>& shape) {
    return std::visit([](const auto& s) { return sizeExponent(s); }, shape);
}

template <class S>
using AnyBody = std::variant<Body<FeaturePoint<S>>, Body<Linear<S>>, Body<Box<S>>, Body<TriangleCore<S>>,
                             Body<PlaneCore<S>>>;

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
            const int size = (std::max)(sizeExponent(a), sizeExponent(b));
            exponent_ = (size >= least && size <= most) || size == noExponent ? 0 : size;
        }
    }

    explicit Units(int exponent) : exponent_(exponent) {}

    /// One kernel unit is 2^exponent long.
    int exponent() const { return exponent_; }

    template <Shape Kind>
    auto bodyOf(const Kind& shape) const {
        return Description<Kind>::body(shape, *this);
    }

    AnyBody<S> bodyOf(const AnyShape<Real>& shape) const {
        return std::visit([this](const auto& s) { return AnyBody<S>(this->bodyOf(s)); }, shape);
    }

    /// value/2^exponent
    static S scalarIn(Real value, int exponent) { return S(shifted(value, -exponent)); }

    static Vector<S> vectorIn(const auto& v, int exponent) {
        return {scalarIn(v.x, exponent), scalarIn(v.y, exponent), scalarIn(v.z, exponent)};
    }

    S lengthIn(Real length) const { return scalarIn(length, exponent_); }
    Vector<S> pointIn(const Vec3<Real>& p) const { return vectorIn(p, exponent_); }

    static int directionExponent(const Vec3<Real>& v) { return Rounded<S> ? excessExponent(toVector(v)) : 0; }

    Linear<S> lineIn(const Vec3<Real>& origin, const Vec3<Real>& direction) const {
        Linear<S> line;
        line.directionExponent = directionExponent(direction);
        line.origin = pointIn(origin);
        line.direction = vectorIn(direction, line.directionExponent);
        return line;
    }

    static Rotation<S> rotationIn(const glm::qua<Real>& q) {
        const int exponent = Rounded<S> ? exponentOf(largestOf<Real>(q)) : 0;
        return rotationBy(scalarIn(q.w, exponent), vectorIn(q, exponent));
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
    int exponent_ = 0;
};

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
