#include "analysis/judging/truth.hpp"

#include "scene/measure.hpp"
#include "scene/motion.hpp"

#include <graze/exact.hpp>
#include <graze/precompiled.hpp>
#include <graze/validate.hpp>

#include <algorithm>

namespace graze::viewer {
namespace {

/// The greatest d·(p − center) over the points of a shape. Those of an endless one are within `reach`.
double heightOver(const Vec& center, const Geometry& shape, const Vec& d, double reach) {
    if (const auto plane = equationOf(shape)) {
        const Vec n = unit(plane->normal);
        const double level = glm::dot(footOn(*plane, center) - center, d);
        const double inward = isSolid(kindOf(shape)) ? std::max(-glm::dot(n, d), 0.0) : 0;
        return level + (reach + std::abs(level)) * (lengthOf(glm::cross(n, d)) + inward);
    }
    if (!isUnbounded(kindOf(shape))) {
        return glm::dot(supportOf(shape, d) - center, d);
    }
    const Span span = spanOf(shape).value();
    const Vec along = unit(span.direction);
    const double nearest = glm::dot(center - span.origin, along);
    const double first = span.first == 0 ? 0 : -infinity;
    const double end = std::max(nearest + (glm::dot(along, d) < 0 ? -reach : reach), first);
    return glm::dot(span.origin + along * end - center, d);
}

} // namespace

double Truth::distanceTo(const Geometry& shape, const Vec& point) const {
    if (!isFinite(point)) {
        return infinity;
    }
    const Geometry probe = Point<double>{point};
    return quick ? precompiled::closestPoints(probe, shape).distance : exact::distance(probe, shape);
}

double Truth::depthOf(const Geometry& a, const Geometry& b) const {
    if (validate(a) || validate(b)) { // A move took one out of range.
        return 0;
    }
    const auto found = quick
                           ? precompiled::evaluate(atRest(a), atRest(b), {0, pair.dimension == 2}).penetration
                           : exactPenetration(a, b, pair.dimension);
    return found ? found->depth.value_or(infinity) : 0;
}

double Truth::overlapAlong(const Geometry& a, const Geometry& b, const Vec& direction) const {
    const Vec center = !isUnbounded(kindOf(a))   ? supportOf(a, direction)
                       : !isUnbounded(kindOf(b)) ? supportOf(b, -direction)
                                                 : precompiled::closestPoints(a, b).pointA;
    const double size = std::max(largestCoordinate(pair), maxAbs(center));
    const double far =
        size > 0 ? size : (pair.accuracy ? 1 : ulp(0, pair.precision) / epsilon(pair.precision));
    // A normal against a line comes from where the other shape meets it, and is no better than that shape is
    // large. A plane's normal is given.
    const auto reach = [&](const Geometry& shape, const Geometry& other) {
        return equationOf(shape) || isUnbounded(kindOf(other)) ? far : diagonalOf(other);
    };
    return heightOver(center, a, direction, reach(a, b)) + heightOver(center, b, -direction, reach(b, a));
}

Vec Truth::directionOf(Vec normal) const {
    normal.z = pair.dimension == 2 ? 0 : normal.z;
    return unit(normal);
}

} // namespace graze::viewer
