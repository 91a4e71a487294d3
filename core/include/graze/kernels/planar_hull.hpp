// The convex hull of points that lie in one plane.
// Andrew, "Another efficient algorithm for convex hulls in two dimensions" (1979).
#pragma once

#include <graze/kernels/rounding.hpp>

#include <algorithm>
#include <vector>

namespace graze::detail {

/// The points without repeats, in order along the axis on which they spread most.
template <class S>
std::vector<Vector<S>> inOrder(const std::vector<Vector<S>>& points) {
    Vector<S> spread;
    for (const Vector<S>& p : points) {
        for (std::size_t i = 0; i < 3; ++i) {
            // Only rounding makes the choice of axis matter.
            spread[i] = Rounded<S> ? greater(spread[i], magnitude(p[i] - points[0][i])) : S(0);
        }
    }
    const auto precedes = [first = dominantAxis(spread)](const Vector<S>& p, const Vector<S>& q) {
        std::size_t i = first;
        for (int tie = 0; tie < 2 && p[i] == q[i]; ++tie) {
            i = (i + 1) % 3;
        }
        return p[i] < q[i];
    };
    // By insertion, which unlike std::sort is safe with NaN.
    std::vector<Vector<S>> sorted;
    const auto placeOf = [&](const Vector<S>& p) {
        auto from = sorted.begin();
        for (auto to = sorted.end(); from != to;) {
            const auto middle = from + (to - from) / 2;
            precedes(*middle, p) ? from = middle + 1 : to = middle;
        }
        return from;
    };
    for (const Vector<S>& p : points) {
        const auto place = placeOf(p);
        if (place == sorted.end() || !(*place == p)) {
            sorted.insert(place, p);
        }
    }
    return sorted;
}

/// One point, the two ends of a segment, or a polygon's corners in order around it (Andrew's monotone
/// chain). `collinear` says that the points are known to lie on one line, whatever rounding suggests.
template <class S>
std::vector<Vector<S>> planarHull(const std::vector<Vector<S>>& points, bool collinear) {
    std::vector<Vector<S>> sorted = inOrder(points);
    if (sorted.size() <= 2) {
        return sorted;
    }
    const Vector<S> along = balanced(sorted.back() - sorted.front());
    Vector<S> normal;
    for (std::size_t i = 1; i + 1 < sorted.size() && !collinear && (Rounded<S> || isZero(normal)); ++i) {
        const Vector<S> area = accurateCross(along, sorted[i] - sorted.front());
        normal = largestMagnitude(normal) < largestMagnitude(area) ? area : normal;
    }
    if (isZero(normal)) {
        return {sorted.front(), sorted.back()};
    }
    const std::size_t u = (dominantAxis(normal) + 1) % 3;
    const std::size_t v = (u + 1) % 3;
    const auto turnsLeft = [&](const Vector<S>& a, const Vector<S>& b, const Vector<S>& c) {
        return (b[v] - a[v]) * (c[u] - a[u]) < (b[u] - a[u]) * (c[v] - a[v]);
    };
    std::vector<Vector<S>> hull;
    for (int side = 0; side < 2; ++side) {
        const std::size_t kept = hull.size();
        for (const Vector<S>& p : sorted) {
            while (hull.size() >= kept + 2 && !turnsLeft(hull[hull.size() - 2], hull.back(), p)) {
                hull.pop_back();
            }
            hull.push_back(p);
        }
        hull.pop_back();
        std::reverse(sorted.begin(), sorted.end());
    }
    return hull;
}

} // namespace graze::detail
