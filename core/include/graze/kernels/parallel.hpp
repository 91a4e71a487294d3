// Whether two endless shapes are parallel. No move parts those that cross, however slight the angle, and
// the kernels' products lose an angle below about 1e-45 in float. So this is read from the shapes themselves.
#pragma once

#include <graze/kernels/units.hpp>

#include <optional>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// Whether a·b is exactly 0, for any finite numbers.
template <Rounded S>
bool arePerpendicular(Vector<S> a, Vector<S> b) {
    // Each product is brought to a size between 1 and this, below which it could cancel nothing anyway.
    constexpr int lowest = -2 * std::numeric_limits<S>::digits - 8;
    std::array<int, 3> exponents{};
    for (std::size_t i = 0; i < 3; ++i) {
        exponents[i] = exponentOf(a[i]) + exponentOf(b[i]);
    }
    const int highest = (std::max)({exponents[0], exponents[1], exponents[2]});
    for (std::size_t i = 0; i < 3; ++i) {
        a[i] = shifted(a[i], (std::max)(exponents[i] - highest, lowest) - exponentOf(a[i]));
        b[i] = shifted(b[i], -exponentOf(b[i]));
    }
    return accurateDot(a, b) == 0;
}

template <Rounded S>
bool areParallel(const Vector<S>& a, const Vector<S>& b) {
    return arePerpendicular(a, {S(0), b.z, -b.y}) && arePerpendicular(a, {-b.z, S(0), b.x}) &&
           arePerpendicular(a, {b.y, -b.x, S(0)});
}

// Whether two shapes cross wherever one is moved to. Empty for pairs in which no angle decides that.

template <class T>
std::optional<bool> alwaysCross(const Line<T>& a, const Line<T>& b, bool planar) {
    if (planar && a.direction.z == 0 && b.direction.z == 0) {
        return !areParallel(toVector(a.direction), toVector(b.direction));
    }
    return std::nullopt;
}

template <class T>
std::optional<bool> alwaysCross(const Line<T>& line, const Plane<T>& plane, bool /*planar*/) {
    return !arePerpendicular(toVector(line.direction), toVector(plane.normal));
}

template <class T>
std::optional<bool> alwaysCross(const Plane<T>& plane, const Line<T>& line, bool /*planar*/) {
    return !arePerpendicular(toVector(plane.normal), toVector(line.direction));
}

template <class T>
std::optional<bool> alwaysCross(const Plane<T>& a, const Plane<T>& b, bool /*planar*/) {
    return !areParallel(toVector(a.normal), toVector(b.normal));
}

/// A shape that ends somewhere can be moved clear of any other.
template <Shape A, Shape B>
std::optional<bool> alwaysCross(const A& /*a*/, const B& /*b*/, bool /*planar*/) {
    return std::nullopt;
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
