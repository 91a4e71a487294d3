// Impacts. A time is judged by where the shapes then are, so a grazing sweep may be far off in t and still
// right.
#include "analysis/judging/truth.hpp"

#include "analysis/phrases.hpp"
#include "analysis/sweep.hpp"
#include "scene/motion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

/// About how far b must move for the verdict to change, and at least the accuracy.
double clearanceOf(const PairCase& pair, bool touches, double accuracy) {
    if (!keepsVerdict(pair, touches, accuracy)) {
        return accuracy;
    }
    if (!touches) {
        return std::max(signedDistanceOf(pairAt(pair, closestApproach(pair))),
                        std::nextafter(accuracy, infinity));
    }
    const double margin = accuracy + pair.conventions.margin.value_or(0);
    if (margin > accuracy && !keepsVerdict(pair, true, margin)) {
        return margin;
    }
    const double size = largestCoordinate(pair) + travelOf(pair.a) + travelOf(pair.b);
    double move = size;
    while (move > 4 * margin && move > 1e-20 * size && !keepsVerdict(pair, true, move)) {
        move /= 4;
    }
    return std::max(move, std::nextafter(margin, infinity));
}

Judgement ofVerdict(const Truth& truth, bool claimed) {
    const std::optional<Impact<double>>& impact = truth.answers.impact;
    const double clearance = clearanceOf(truth.pair, !claimed, truth.accuracy);
    return {{},
            clearance > truth.accuracy ? FaultClass::Gross : FaultClass::Rounding,
            clearance,
            claimed ? fmt::format("is false: they stay {}{} apart",
                                  clearance > truth.accuracy ? "" : "less than ", briefText(clearance, 2))
                    : "is missed: " + impactPhrase(impact)};
}

Judgement ofTime(const Truth& truth, double t) {
    const PairCase& pair = truth.pair;
    const Impact<double>& impact = *truth.answers.impact;
    const double travel = travelOf(pair.a) + travelOf(pair.b);
    if (truth.isClose(std::abs(t - impact.t) * travel)) {
        return {};
    }
    const double beyondEnds = std::abs(t - std::clamp(t, 0.0, 1.0)) * travel;
    const double distance = signedDistanceOf(pairAt(pair, std::clamp(t, 0.0, 1.0)));
    const auto velocityOf = [&](const Geometry& shape, double side) {
        return side *
               glm::dot(velocityAt(shape, impact.point, impact.t, impact.normal * side), impact.normal);
    };
    // A late time has let them go so far into each other, even if they have come out again.
    const double passed = impact.t == 0 ? std::min(truth.depth(), t * travel)
                                        : (t - impact.t) * (velocityOf(pair.a, 1) + velocityOf(pair.b, -1));
    const double error =
        std::max({beyondEnds, t < impact.t ? distance : std::abs(distance), t > impact.t ? passed : 0});
    return truth.within(error, [&] {
        return fmt::format("is {} too {}, at t = {}: {}", briefText(error, 2),
                           t < impact.t ? "early" : "late", briefText(t, 6), impactPhrase(impact));
    });
}

} // namespace

Judgement judgeImpact(const Truth& atStart, const ClaimedImpact& claimed) {
    const PairCase& pair = atStart.pair;
    if (!std::isfinite(claimed.t.value_or(0)) || !isFinite(claimed.point.value_or(Vec(0))) ||
        !isFinite(claimed.normal.value_or(Vec(0)))) {
        return notFinite();
    }
    Evaluation<double> answers = atStart.answers;
    if (!moves(pair) && answers.overlap) {
        answers.impact = Impact<double>{0, answers.closest.pointA, Vec(1, 0, 0), 1};
    }
    // The shapes' coordinates grow on their way.
    const double reached = largestCoordinate(pair) + travelOf(pair.a) + travelOf(pair.b);
    const double accuracy =
        pair.accuracy ? atStart.accuracy : std::max(atStart.accuracy, accuracyAt(pair, reached));
    const Truth truth{pair, answers, accuracy, atStart.quick};
    if (claimed.happens != answers.impact.has_value()) {
        return answers.impact && !answers.impact->certain ? Judgement{} : ofVerdict(truth, claimed.happens);
    }
    if (!claimed.happens || !answers.impact->certain) {
        return {};
    }
    Judgement worst = claimed.t ? ofTime(truth, *claimed.t) : Judgement{};
    if (worst.error > accuracy + pair.conventions.margin.value_or(0) || !(claimed.point || claimed.normal)) {
        return worst;
    }
    const PairCase then = pairAt(pair, std::clamp(claimed.t.value_or(answers.impact->t), 0.0, 1.0));
    if (claimed.point) {
        const double off =
            std::max(truth.distanceTo(then.a, *claimed.point), truth.distanceTo(then.b, *claimed.point));
        worst = worseOf(worst, truth.within(off, [&] {
            return fmt::format("has a point that is {} off the shapes", briefText(off, 2));
        }));
    }
    if (claimed.normal) {
        const Evaluation<double> touching =
            truth.quick ? *plainAnswers(then, Precision::Float64) : exactAnswers(then);
        Judgement ofNormal = judgeNormal({then, touching, accuracy, truth.quick}, *claimed.normal);
        ofNormal.reason = ofNormal.fault ? "has a normal that " + ofNormal.reason : "";
        worst = worseOf(worst, ofNormal);
    }
    return worst;
}

} // namespace graze::viewer
