// Whether two endless shapes are parallel. No move parts those that cross, however slight the angle, and
// the kernels' products lose an angle below about 1e-45 in float. So this is read from the shapes themselves.
#pragma once

#include <graze/kernels/units.hpp>

#include <optional>

namespace graze::detail {

/// Whether a·b is exactly 0, for any finite numbers.
template <Rounded S>
bool arePerpendicular(Vector<S> a, Vector<S> b) {
    // Each product is brought to a size between 1 and this, below which it could cancel nothing anyway.
    constexpr int lowest = -2 * std::numeric_limits<S>::digits - 8;
    std::array<int, 3> exponents{};
    for (std::size_t i = 0; i < 3; ++i) {
        exponents[i] = exponentOf(a[i]) + exponentOf(b[i]);
    }
    const int highest = std::max({exponents[0], exponents[1], exponents[2]});
    for (std::size_t i = 0; i < 3; ++i) {
        a[i] = shifted(a[i], std::max(exponents[i] - highest, lowest) - exponentOf(a[i]));
        b[i] = shifted(b[i], -exponentOf(b[i]));
    }
    return accurateDot(a, b) == 0;
}

template <Rounded S>
bool areParallel(const Vector<S>& a, const Vector<S>& b) {
    return arePerpendicular(a, {S(0), b.z, -b.y}) && arePerpendicular(a, {-b.z, S(0), b.x}) &&
           arePerpendicular(a, {b.y, -b.x, S(0)});
}

/// The direction of a line or the normal of a plane.
template <Rounded S>
class Orientation {
public:
    explicit Orientation(const AnyShape<S>& shape) {
        if (const auto* line = std::get_if<Line<S>>(&shape)) {
            kind_ = Kind::Line;
            vector_ = toVector(line->direction);
        } else if (const auto* plane = std::get_if<Plane<S>>(&shape)) {
            kind_ = Kind::Plane;
            vector_ = toVector(plane->normal);
        }
    }

    /// Whether they cross wherever one is moved to. Empty for pairs in which no angle decides that.
    std::optional<bool> alwaysCrosses(const Orientation& other, bool planar) const {
        if (kind_ == Kind::Other || other.kind_ == Kind::Other) {
            return std::nullopt;
        }
        if (kind_ != other.kind_) {
            return !arePerpendicular(vector_, other.vector_);
        }
        if (kind_ == Kind::Plane || (planar && vector_.z == 0 && other.vector_.z == 0)) {
            return !areParallel(vector_, other.vector_);
        }
        return std::nullopt;
    }

private:
    enum class Kind : std::uint8_t { Other, Line, Plane };

    Kind kind_ = Kind::Other;
    Vector<S> vector_;
};

} // namespace graze::detail
