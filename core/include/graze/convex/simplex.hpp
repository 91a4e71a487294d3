// The point of a simplex that is nearest the origin, which is the inner step of GJK.
// Gilbert, Johnson and Keerthi, "A fast procedure for computing the distance between complex objects in
// three-dimensional space" (1988). Faces are tried as in their distance subalgorithm.
//
// Float and double solve for the weights by substitution in an orthogonal basis. Each result is then the true
// one for a simplex that is a few roundings away, however thin it is. Determinants have no such bound.
#pragma once

#include <graze/kernels/rounding.hpp>

#include <optional>
#include <utility>

namespace graze::detail {

/// A point of the Minkowski difference b − a.
template <class S>
struct SupportPoint {
    Vector<S> difference;
    Vector<S> onA;
    Vector<S> direction; ///< It is the farthest along this.
};

/// The foot of the perpendicular from the origin on a face.
template <class S>
struct Foot {
    Vector<S> point;
    std::array<S, 4> weights;
    unsigned outside =
        0; ///< Bit i is set if the foot is beyond the side across from corner i. There is then no point.
};

/// A pair's coordinates are near 1, so in double no product of a few edges leaves the range.
template <class S>
inline Vector<S> moderate(const Vector<S>& v) {
    return std::is_same_v<S, float> ? balanced(v) : v;
}

template <Rounded S>
inline Foot<S> footOn(const std::array<Vector<S>, 4>& corners, std::size_t count) {
    const Vector<S>& origin = corners[0];
    const Vector<S> first = corners[1] - origin;
    const Vector<S> along = moderate(first);
    Foot<S> foot{};
    std::array<S, 4>& weights = foot.weights;
    Vector<S> rest = origin;
    Vector<S> normal;
    if (count > 2) {
        const Vector<S> second = corners[2] - origin;
        normal = moderate(accurateCross(along, moderate(second)));
        if (count == 4) {
            const Vector<S> third = corners[3] - origin;
            weights[3] = -dot(rest, normal) / dot(third, normal);
            rest = rest + third * weights[3];
        }
        const Vector<S> across = cross(normal, along);
        weights[2] = -dot(rest, across) / dot(second, across);
        rest = rest + second * weights[2];
    }
    weights[1] = -dot(rest, along) / dot(first, along);
    weights[0] = 1 - weights[1] - weights[2] - weights[3];
    const S least = count == 4 ? -4 * std::numeric_limits<S>::epsilon() : 0;
    for (std::size_t i = 0; i < count; ++i) {
        foot.outside |= weights[i] >= least ? 0U : 1U << i;
    }
    if (foot.outside == 0 && count == 2) {
        foot.point = cross(along, accurateCross(origin, along)) * (1 / lengthSquared(along));
    } else if (foot.outside == 0 && count == 3) {
        foot.point = normal * (accurateDot(normal, origin) / lengthSquared(normal));
    }
    return foot;
}

template <class S>
Foot<S> footOn(const std::array<Vector<S>, 4>& corners, std::size_t count) {
    const Vector<S>& origin = corners[0];
    const Vector<S> first = corners[1] - origin;
    Foot<S> foot{};
    std::array<S, 4>& weights = foot.weights;
    Vector<S> normal;
    S total;
    if (count == 2) {
        total = lengthSquared(first);
        weights[1] = -dot(origin, first);
    } else {
        const Vector<S> second = corners[2] - origin;
        normal = cross(first, second);
        const Vector<S> third = count == 3 ? normal : corners[3] - origin;
        const Vector<S> turned = cross(third, origin);
        total = dot(normal, third);
        weights[1] = -dot(second, turned);
        weights[2] = dot(first, turned);
        weights[3] = count == 3 ? S(0) : -dot(normal, origin);
    }
    weights[0] = total - weights[1] - weights[2] - weights[3];
    for (std::size_t i = 0; i < count; ++i) {
        foot.outside |=
            total == S(0) || (total < S(0) ? S(0) < weights[i] : weights[i] < S(0)) ? 1U << i : 0U;
    }
    for (std::size_t i = 0; i < count && foot.outside == 0; ++i) {
        weights[i] = weights[i] / total;
    }
    if (count < 4 && foot.outside == 0) {
        foot.point =
            count == 2 ? cross(first, cross(origin, first)) / total : normal * (dot(normal, origin) / total);
    }
    return foot;
}

template <class S>
struct Simplex {
    std::array<SupportPoint<S>, 4> corners;
    std::size_t count = 0;
    Foot<S> nearest{};

    Vector<S> blend(Vector<S> SupportPoint<S>::* member) const {
        const Vector<S>& first = corners[0].*member;
        Vector<S> offset; // From the first, so that a coordinate that all share comes out unchanged.
        for (std::size_t i = 1; i < count; ++i) {
            offset = offset + (corners[i].*member - first) * nearest.weights[i];
        }
        return first + offset;
    }

    void add(const SupportPoint<S>& corner) {
        GRAZE_DETAIL_ASSERT(count < 4);
        corners[count++] = corner;
    }

    /// Keeps only the face that holds the nearest point. `lastCounts` says that the last corner is part of
    /// it.
    void reduce(bool lastCounts) {
        const unsigned last = 1U << (count - 1);
        unsigned best = 0;
        // A face's nearest point is on a side that its foot is beyond (Montanari, Petrinic and Barbieri
        // 2017). Rounding may mislead that, so the other faces follow.
        unsigned tried = 0;
        unsigned promising = 1U << (2 * last - 1);
        for (unsigned left = lastCounts ? (1U << 2 * last) - (1U << last) : (1U << 2 * last) - 2; left != 0;
             left &= ~tried) {
            const auto face =
                static_cast<unsigned>(std::bit_width((promising & left) != 0 ? promising & left : left)) - 1;
            tried |= 1U << face;
            const Foot<S> foot = footOnFace(face, promising);
            const bool isNearest = foot.outside == 0 && hasNoneNearer(face, foot.point);
            // Rounding may leave no face that passes. The nearest of those that hold their foot then stands
            // in.
            if (isNearest || (Rounded<S> && foot.outside == 0 &&
                              (best == 0 || lengthSquared(foot.point) < lengthSquared(nearest.point)))) {
                best = face;
                nearest = foot;
            }
            if (isNearest) {
                break;
            }
        }
        GRAZE_DETAIL_ASSERT(best != 0);
        const std::size_t all = std::exchange(count, 0);
        for (std::size_t i = 0; i < all; ++i) {
            if ((best >> i & 1U) != 0) {
                corners[count++] = corners[i];
            }
        }
    }

private:
    /// A face has a bit for each corner, and `sides` gets a bit for each side that the foot is beyond.
    Foot<S> footOnFace(unsigned face, unsigned& sides) const {
        std::array<Vector<S>, 4> chosen;
        std::array<unsigned, 4> without{};
        std::size_t size = 0;
        for (unsigned rest = face; rest != 0; rest &= rest - 1) {
            chosen[size] = corners[static_cast<std::size_t>(std::countr_zero(rest))].difference;
            without[size++] = face & ~(rest & ~(rest - 1));
        }
        const Foot<S> foot = size == 1 ? Foot<S>{chosen[0], {S(1)}} : footOn(chosen, size);
        for (std::size_t i = 0; i < size; ++i) {
            sides |= (foot.outside >> i & 1U) << without[i];
        }
        return foot;
    }

    /// Whether the plane through the foot has all other corners behind it.
    bool hasNoneNearer(unsigned face, const Vector<S>& foot) const {
        const Vector<S>& within = corners[static_cast<std::size_t>(std::countr_zero(face))].difference;
        for (std::size_t i = 0; i < count; ++i) {
            if ((face >> i & 1U) == 0 && dot(foot, corners[i].difference - within) < S(0)) {
                return false;
            }
        }
        return true;
    }
};

} // namespace graze::detail
