// Makes a sweep just graze, by bisection on the exact verdict.
#include "tools/precise/constructions.hpp"

#include "analysis/sweep.hpp"
#include "platform/failure.hpp"
#include "scene/measure.hpp"
#include "scene/motion.hpp"
#include "scene/transform.hpp"

#include <graze/exact.hpp>

#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

namespace graze::viewer {
namespace {

/// The ways in which a might be moved to change the verdict, the best first.
std::vector<Vec> waysToGraze(const PairCase& pair, bool touches) {
    const double t = closestApproach(pair);
    const Evaluation<double> then = *plainAnswers(pairAt(pair, t), Precision::Float64);
    const Vec towardB =
        then.penetration ? then.penetration->normal : unit(then.closest.pointB - then.closest.pointA);
    if (!touches) {
        return {towardB};
    }
    const Vec& place = then.closest.pointA;
    const Vec way = unit(velocityAt(pair.a, place, t, towardB) - velocityAt(pair.b, place, t, -towardB));
    const Vec sideways = way * glm::dot(towardB, way) - towardB;
    const Vec aside = lengthOf(sideways) > 1e-3 ? unit(sideways) : perpendicular(way);
    return {aside, -aside, -towardB, -way};
}

} // namespace

Construction makeGraze(const PairCase& pair) {
    const bool touched = exact::everTouch(pair.a, pair.b);
    const double size = largestCoordinate(pair) + travelOf(pair.a) + travelOf(pair.b);
    for (Vec way : waysToGraze(pair, touched)) {
        way = maxAbs(way) > 1 - 1e-9 ? glm::round(way) : way;
        const auto movedBy = [&](double length) {
            return rounded(translated(pair.a, way * length), pair.precision);
        };
        const auto changes = [&](double length) {
            return !flawOf(movedBy(length), pair.dimension) &&
                   exact::everTouch(movedBy(length), pair.b) != touched;
        };
        double same = 0;
        double changed = size * epsilon(pair.precision);
        while (changed < 8 * size && !changes(changed)) {
            same = changed;
            changed *= changed < size / 1024 ? 16 : std::numbers::sqrt2;
        }
        if (!(changed < 8 * size)) {
            continue;
        }
        for (int round = 0; round < 64 && !sameBits(movedBy(same), movedBy(changed)); ++round) {
            const double middle = std::midpoint(same, changed);
            (changes(middle) ? changed : same) = middle;
        }
        return {movedBy(touched ? same : changed)};
    }
    throw Failure("No move of this shape makes the sweep just graze.");
}

} // namespace graze::viewer
