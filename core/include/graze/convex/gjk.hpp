// The distance from the origin to a convex set that is given by its support function.
// Gilbert, Johnson and Keerthi (1988), with the bounds of van den Bergen, "A fast and robust GJK
// implementation for collision detection of convex objects" (1999).
#pragma once

#include <graze/convex/simplex.hpp>

namespace graze::detail {

/// Sees each round of GJK and EPA. This one compiles to nothing.
struct Unobserved {
    void operator()(const auto&... /*state*/) const {}
};

/// A direction with few digits, and of a moderate length.
template <class S>
inline Vector<S> handy(const Vector<S>& v) {
    if constexpr (Rounded<S>) {
        return moderate(v);
    } else {
        return {shortened(v.x), shortened(v.y), shortened(v.z)};
    }
}

/// Whether height/‖direction‖ is more than a length of 0 or more.
template <class S>
inline bool exceeds(const S& height, const Vector<S>& direction, const S& length) {
    return S(0) < height && (length == S(0) || square(length) * lengthSquared(direction) < square(height));
}

template <class S>
struct GjkGoal {
    /// It stops when its two bounds are this close. With 0 it ends at the true minimum, for exact polytopes.
    S tolerance{};
    /// For a verdict alone: it also stops once the distance is known to be below the first or above the
    /// second.
    std::optional<std::array<S, 2>> enough{};
};

template <class S>
struct GjkResult {
    Simplex<S> simplex;
    /// No point p of the set has direction·p < height, so the distance is at least height/‖direction‖.
    Vector<S> direction{};
    S height{};

    bool isFartherThan(const S& length) const { return exceeds(height, direction, length); }
};

/// `result.simplex` holds the corners to start from, of which there is at least one.
template <class S, class Support, class Observer = Unobserved>
void runGjk(GjkResult<S>& result, const Support& support, const GjkGoal<S>& goal,
            const Observer& observe = {}) {
    constexpr int mostRounds = Rounded<S> ? 256 : 2000;
    Simplex<S>& simplex = result.simplex;
    const bool approximate = Rounded<S> || S(0) < goal.tolerance;
    simplex.reduce(false);
    for (int round = 0; round < mostRounds || !approximate; ++round) {
        const Vector<S>& nearest = simplex.nearest.point;
        if (isZero(nearest) || (goal.enough && lengthSquared(nearest) < square((*goal.enough)[0]))) {
            result.height = S(0);
            return;
        }
        result.direction = approximate ? handy(nearest) : nearest;
        const SupportPoint<S> found = support(-result.direction);
        result.height = dot(result.direction, found.difference);
        const S gain = dot(result.direction, simplex.corners[0].difference - found.difference);
        // In the last case the origin is on a face of the simplex, as nearly as rounding can tell.
        const bool settled = !exceeds(gain, result.direction, goal.tolerance) ||
                             (goal.enough && result.isFartherThan((*goal.enough)[1])) ||
                             (Rounded<S> && lengthSquared(nearest) <= square(goal.tolerance));
        observe(simplex, found, settled);
        if (settled) {
            return;
        }
        simplex.add(found);
        simplex.reduce(Rounded<S> ||
                       !approximate); // A shortened direction may find a corner that is of no use.
    }
}

} // namespace graze::detail
