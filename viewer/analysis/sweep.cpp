#include "analysis/sweep.hpp"

#include "scene/motion.hpp"
#include "scene/transform.hpp"

#include <graze/exact.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace graze::viewer {

std::vector<TimedDistance> distancesOverTime(const PairCase& pair,
                                             const std::optional<Impact<double>>& impact, int steps) {
    std::vector<double> times;
    for (int step = 0; step <= steps; ++step) {
        times.push_back(static_cast<double>(step) / steps);
    }
    constexpr int stepsInside = 8; // A thin wall is passed between two of the others.
    for (int step = 0; impact && step <= stepsInside; ++step) {
        times.push_back(
            std::lerp(impact->t, impact->exit.value_or(impact->t), static_cast<double>(step) / stepsInside));
    }
    std::ranges::sort(times);
    std::vector<TimedDistance> distances;
    for (const double t : times) {
        if (const double distance = signedDistanceOf(pairAt(pair, t)); std::isfinite(distance)) {
            distances.push_back({t, distance});
        }
    }
    return distances;
}

// Golden section, around the least of a few samples (Kiefer 1953).
double closestApproach(const PairCase& pair) {
    constexpr int steps = 64;
    const std::vector<TimedDistance> samples = distancesOverTime(pair, std::nullopt, steps);
    if (samples.empty()) {
        return 0;
    }
    TimedDistance best = std::ranges::min(samples, {}, &TimedDistance::distance);
    double behind = std::max(best.t - 1.0 / steps, 0.0);
    double ahead = std::min(best.t + 1.0 / steps, 1.0);
    for (int round = 0; round < 60; ++round) {
        if (std::abs(ahead - best.t) < std::abs(behind - best.t)) {
            std::swap(ahead, behind);
        }
        const double t = std::lerp(best.t, ahead, 2 - std::numbers::phi);
        if (const double distance = signedDistanceOf(pairAt(pair, t)); distance < best.distance) {
            behind = best.t;
            best = {t, distance};
        } else {
            ahead = t;
        }
    }
    return best.t;
}

bool keepsVerdict(const PairCase& pair, bool touches, double move) {
    // A pose takes the move without rounding the shape, unless the shape has one already.
    Geometry b = pair.b;
    b.pose = b.pose.value_or(Pose<double>{});
    if (b.motion && b.motion->turns()) {
        b.motion->pivot = pivotOf(pair.b);
    }
    for (int way = 0; way < 2 * pair.dimension; ++way) {
        Vec offset(0);
        offset[way / 2] = way % 2 == 0 ? move : -move;
        if (exact::everTouch(pair.a, translated(b, offset)) != touches) {
            return false;
        }
    }
    return true;
}

} // namespace graze::viewer
