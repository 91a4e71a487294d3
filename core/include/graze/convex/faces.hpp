// The part of a body that reaches farthest along a direction, and what two such parts share.
#pragma once

#include <graze/convex/body.hpp>
#include <graze/kernels/clip_round.hpp>
#include <graze/kernels/planar_hull.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// Sorts the corners of a flat convex set around it. Corners within `tolerance` of each other become one.
template <class S>
std::vector<Vector<S>> outlineOf(const std::vector<Vector<S>>& points, const S& tolerance,
                                 bool collinear = false) {
    std::vector<Vector<S>> corners = planarHull(points, collinear);
    if constexpr (Rounded<S>) {
        for (std::size_t i = 0; i < corners.size() && corners.size() > 1;) {
            const std::size_t count = corners.size();
            const Vector<S> back = corners[(i + count - 1) % count] - corners[i];
            const Vector<S> ahead = corners[(i + 1) % count] - corners[i];
            const bool between =
                dot(back, ahead) < 0 && length(cross(back, ahead)) <= tolerance * length(ahead - back);
            if (between || length(ahead) <= tolerance) {
                corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(i));
            } else {
                ++i;
            }
        }
    }
    return corners;
}

/// A length as a height along d. Exact numbers have no tolerance.
template <class S>
S slackAlong(const Vector<S>& d, const S& tolerance) {
    return tolerance == S(0) ? tolerance : tolerance * length(d);
}

template <class S>
struct SupportFace {
    std::vector<Vector<S>> corners; ///< A point, a segment or a polygon; or the centre of an ellipse.
    std::optional<std::array<Vector<S>, 2>> ellipse{}; ///< Two conjugate semi-axes.
};

/// Of a bounded core. A curved one must be in float or double.
template <class S>
SupportFace<S> supportFace(const ConvexBody<S>& body, const Vector<S>& d, const S& tolerance) {
    const S slack = slackAlong(d, tolerance);
    const bool ovalLiesFlat = body.isCurved() && body.oval.reachSquared(d) <= square(slack);
    std::vector<Vector<S>> axes;
    for (const Vector<S>& axis : body.oval.axes) {
        if (ovalLiesFlat && tolerance < largestMagnitude(axis)) {
            axes.push_back(axis);
        }
    }
    std::vector<Vector<S>> points;
    for (const std::size_t i : body.farthestPoints(d, slack)) {
        const Vector<S> center = body.point(i);
        if (!body.hasOvalAt(i) || (ovalLiesFlat && axes.empty())) {
            points.push_back(center);
        } else if (!ovalLiesFlat) {
            points.push_back(center + body.oval.support(d));
        } else if (axes.size() == 1) {
            points.insert(points.end(), {center - axes[0], center + axes[0]});
        } else {
            return {{center}, {{axes[0], axes[1]}}};
        }
    }
    return {outlineOf(points, tolerance)};
}

/// The lines through the sides of a segment or polygon, as planes along n with the inside above them.
template <class S>
std::vector<PlaneCore<S>> wallsOf(const std::vector<Vector<S>>& corners, const Vector<S>& n) {
    GRAZE_DETAIL_ASSERT(corners.size() >= 2);
    const Vector<S> first = balanced(corners[1] - corners[0]);
    if (corners.size() == 2) {
        const Vector<S> side = cross(n, first);
        const Vector<S> along = cross(side, n);
        return {{side, corners[0]}, {-side, corners[0]}, {along, corners[0]}, {-along, corners[1]}};
    }
    const bool clockwise = dot(cross(n, first), corners[corners.size() / 2 + 1] - corners[0]) < S(0);
    std::vector<PlaneCore<S>> walls;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vector<S> inward = cross(n, balanced(corners[(i + 1) % corners.size()] - corners[i]));
        walls.push_back({clockwise ? -inward : inward, corners[i]});
    }
    return walls;
}

/// Adds the ends of each side's stretch above all the walls. Each comes from the corners themselves, so that
/// exact numbers do not grow from cut to cut.
template <class S>
void gatherInside(const std::vector<Vector<S>>& corners, const std::vector<PlaneCore<S>>& walls,
                  const S& tolerance, std::vector<Vector<S>>& found) {
    for (std::size_t i = 0; i < (corners.size() > 2 ? corners.size() : 1); ++i) {
        const Linear<S> side = segmentBetween<S>({corners[i]}, {corners[(i + 1) % corners.size()]});
        Span<S> span = Span<S>::of(side);
        for (std::size_t k = 0; k < walls.size() && !span.cutOff; ++k) {
            const auto heightOf = [&](const Vector<S>& p) {
                const S height = walls[k].height(p);
                return Rounded<S> && magnitude(height) <= slackAlong(walls[k].normal, tolerance) ? S(0)
                                                                                                 : height;
            };
            const S start = heightOf(side.origin);
            const S end = heightOf(side.end);
            span.cutOff = start < S(0) && end < S(0);
            if ((start < S(0)) != (end < S(0))) {
                span.keepAbove({start, end - start});
            }
        }
        if (!span.isEmpty()) {
            found.insert(found.end(), {pointAtOrEnd(side, *span.low), pointAtOrEnd(side, *span.high)});
        }
    }
}

/// Of a polygon.
template <class S, class Visit>
void forEachEdge(const SupportFace<S>& face, const Visit& visit) {
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
        visit(segmentBetween<S>({face.corners[i]}, {face.corners[(i + 1) % face.corners.size()]}));
    }
}

/// Cutting every side with every other takes too long beyond this many pairs.
inline constexpr std::size_t mostPairsOfSides = 250'000;

/// What two points, segments or polygons in one plane share, given that they meet. Nothing if they have too
/// many sides, and no corner if rounding leaves none.
template <class S>
std::optional<std::vector<Vector<S>>> sharedInPlane(const std::vector<Vector<S>>& a,
                                                    const std::vector<Vector<S>>& b, const Vector<S>& n,
                                                    const S& tolerance) {
    if (a.size() == 1 || b.size() == 1) {
        return a.size() == 1 ? a : b;
    }
    if (a.size() * b.size() > mostPairsOfSides) {
        return std::nullopt;
    }
    std::vector<Vector<S>> found;
    gatherInside(a, wallsOf(b, n), tolerance, found);
    gatherInside(b, wallsOf(a, n), tolerance, found);
    return found.empty() ? found : outlineOf(found, tolerance, a.size() == 2 || b.size() == 2);
}

/// The least face that holds a point of a bounded core's support face along d.
template <class S>
Spanning spanningOf(const ConvexBody<S>& body, const Vector<S>& d, const Vector<S>& point,
                    const S& tolerance) {
    const S slack = slackAlong(d, tolerance);
    std::vector<std::size_t> tied = body.farthestPoints(d, slack);
    Spanning spanning{};
    if (body.isCurved()) {
        spanning.withinOval = body.oval.reachSquared(d) <= square(slack);
    } else if (tied.size() > 1) {
        std::vector<Vector<S>> points(tied.size());
        std::transform(tied.begin(), tied.end(), points.begin(),
                       [&](std::size_t i) { return body.point(i); });
        std::vector<Vector<S>> corners = outlineOf(points, tolerance);
        const auto isAt = [&](const Vector<S>& p) { return lengthSquared(p - point) <= square(tolerance); };
        if (const auto corner = std::find_if(corners.begin(), corners.end(), isAt); corner != corners.end()) {
            corners = {*corner};
        }
        for (std::size_t i = 0; corners.size() > 2 && i < corners.size(); ++i) {
            const Vector<S> next = corners[(i + 1) % corners.size()];
            if (lengthSquared(cross(point - next, corners[i] - next)) <=
                square(slackAlong(corners[i] - next, tolerance))) {
                corners = {corners[i], next};
            }
        }
        std::vector<std::size_t> kept;
        for (std::size_t i = 0; i < corners.size() && i < 64; ++i) {
            const auto place = std::find(points.begin(), points.end(), corners[i]);
            kept.push_back(place == points.end() ? tied[0]
                                                 : tied[static_cast<std::size_t>(place - points.begin())]);
        }
        std::ranges::sort(kept);
        tied = kept;
    }
    spanning.count = tied.size();
    std::copy_n(tied.begin(), tied.size() < 3 ? tied.size() : 3, spanning.points.begin());
    return spanning;
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
