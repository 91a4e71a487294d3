#include "tools/precise/constructions.hpp"

#include "platform/failure.hpp"
#include "scene/measure.hpp"
#include "tools/precise/lattice.hpp"
#include "tools/precise/lengths.hpp"
#include "tools/precise/turning.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace graze::viewer {
namespace {

using namespace precise;

Geometry requireValid(const Geometry& geometry) {
    if (flawOf(geometry)) {
        throw Failure("The result would be beyond the largest number that can be stored.");
    }
    return geometry;
}

/// A plane turns about its point nearest the partner.
Vec pivotOf(const PairCase& pair) {
    return anchorOf(pair.a, anchorOf(pair.b));
}

/// The box with the other's very rotation. Its sides go to the axes that are nearest to their own.
Geometry squaredWith(const Geometry& geometry, const Geometry& other, int dimension) {
    const Solid own = *solidOf(geometry);
    const glm::dmat3 overlaps = glm::transpose(own.axes) * solidOf(other)->axes;
    const auto fit = [&](const std::array<int, 3>& order) {
        return std::abs(overlaps[0][order[0]]) + std::abs(overlaps[1][order[1]]) +
               std::abs(overlaps[2][order[2]]);
    };
    std::array order{0, 1, 2};
    std::array best = order;
    while (std::next_permutation(order.begin(), order.begin() + dimension)) {
        best = fit(order) > fit(best) ? order : best;
    }
    return Obb<double>{own.center,
                       {own.halfExtents[best[0]], own.halfExtents[best[1]], own.halfExtents[best[2]]},
                       rotationOf(other).value_or(glm::dquat(1, 0, 0, 0))};
}

Construction align(const PairCase& pair, bool parallel) {
    const auto judge = [&](const Geometry& geometry) {
        return flawOf(geometry, pair.dimension) ? std::nullopt
                                                : alignmentOf(geometry, pair.b, parallel, pair.dimension);
    };
    const std::optional<Alignment> start = judge(pair.a);
    if (!start) {
        throw Failure("Both shapes need a direction, a plane or axes.");
    }
    const bool boxes = isBox(kindOf(pair.a)) && isBox(kindOf(pair.b)) && !pair.a.pose && !pair.b.pose;
    if (boxes && (rotationOf(pair.a) || rotationOf(pair.b))) {
        return {rounded(squaredWith(pair.a, pair.b, pair.dimension), pair.precision)};
    }
    if (start->holds()) {
        return {pair.a};
    }
    const Vector& other = start->b.vector;
    const Vector goal = start->collinear ? other : directionAcross(start->a.vector, other);
    const Geometry turned =
        requireValid(rotatedTo(pair.a, pivotOf(pair), start->a.vector, goal, pair.precision));
    const std::optional<Alignment> close = judge(turned);
    if (!close) {
        throw Failure("The shape is too small to be turned this far from the origin.");
    }
    if (close->holds()) {
        return {turned};
    }
    // In 2D there is only one way across.
    const std::optional<Geometry> adjusted = start->collinear || pair.dimension == 2
                                                 ? exactlyAlong(turned, close->a, goal, pair.precision)
                                                 : exactlyAcross(turned, close->a, other, pair.precision);
    if (const auto end = adjusted ? judge(*adjusted) : std::nullopt; end && end->holds()) {
        return {*adjusted};
    }
    return {turned, "an angle of " + close->angleText()};
}

/// The normal of the plane through the partner that the shape is closest to lying in.
Vector commonNormal(const Skeleton& own, const Skeleton& other, const PairCase& pair) {
    if (other.normal) {
        return *other.normal;
    }
    if (other.edges.empty()) {
        return shortNormal(*own.normal, {}, pair.a, pair.precision);
    }
    const Vector& edge = other.edges[0];
    return shortNormal(own.normal ? directionAcross(*own.normal, edge) : cross(own.edges[0], edge), edge,
                       pair.a, pair.precision);
}

} // namespace

bool canAlign(const PairCase& pair) {
    return !bearingsOf(pair.a, pair.dimension).empty() && !bearingsOf(pair.b, pair.dimension).empty();
}

Construction makeParallel(const PairCase& pair) {
    return align(pair, true);
}

Construction makePerpendicular(const PairCase& pair) {
    return align(pair, false);
}

bool canMakeCoplanar(const PairCase& pair) {
    return pair.dimension == 3 && canBeCoplanar(pair.a, pair.b);
}

Construction makeCoplanar(const PairCase& pair) {
    if (!canMakeCoplanar(pair)) {
        throw Failure(
            "That takes a plane or triangle and a shape that is not solid, or two straight shapes.");
    }
    const auto inOnePlane = [&](const Geometry& geometry) {
        return !flawOf(geometry) && canBeCoplanar(geometry, pair.b) &&
               sgn(offPlaneSquared(geometry, pair.b)) == 0;
    };
    if (inOnePlane(pair.a)) {
        return {pair.a};
    }
    const Skeleton own(pair.a);
    const Skeleton other(pair.b);
    const Vector normal = commonNormal(own, other, pair);
    Geometry laid = pair.a;
    if (own.normal) {
        laid = rotatedTo(pair.a, pivotOf(pair), *own.normal, normal, pair.precision);
    } else if (!own.edges.empty()) {
        laid = rotatedTo(pair.a, pivotOf(pair), own.edges[0], directionAcross(own.edges[0], normal),
                         pair.precision);
    }
    const Vector drop = partAlong(other.points[0] - Skeleton(requireValid(laid)).points[0], normal);
    laid = requireValid(movedBy(laid, drop, pair.precision));
    if (inOnePlane(laid)) {
        return {laid};
    }
    if (const auto adjusted = exactlyIn(laid, other.points[0], normal, pair.precision);
        adjusted && inOnePlane(*adjusted)) {
        return {*adjusted};
    }
    if (!canBeCoplanar(laid, pair.b)) {
        throw Failure("The shape is too small to be stored in that place.");
    }
    return {laid, "an offset of " + lengthText(log2Of(offPlaneSquared(laid, pair.b)) / 2, 2)};
}

} // namespace graze::viewer
