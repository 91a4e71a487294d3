#include "analysis/judge.hpp"

#include "analysis/phrases.hpp"
#include "scene/measure.hpp"
#include "scene/transform.hpp"

#include <graze/exact.hpp>
#include <graze/precompiled.hpp>
#include <graze/validate.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr double allowedRoundings = 256;

class Judge {
public:
    /// With Rigour::Quick, `exact` is an estimate, and so is every further measure.
    Judge(const PairCase& pair, const Evaluation<double>& exact, Rigour rigour)
        : pair_(pair), exact_(exact), accuracy_(accuracyOf(pair, exact)), quick_(rigour == Rigour::Quick) {}

    std::vector<Judgement> all(const Claim& claim) const {
        std::vector<Judgement> judgements;
        forEachClaimField([&](const AnswerField& field, auto member) {
            const bool comesWithMiss = field.kind == AnswerKind::Parameter && claim.intersects == false;
            if (claim.*member && !comesWithMiss) {
                judgements.push_back(one(field.kind, claim));
                judgements.back().key = field.key;
            }
        });
        return judgements;
    }

private:
    Judgement one(AnswerKind kind, const Claim& claim) const {
        switch (kind) {
        case AnswerKind::Verdict:
            return verdict(*claim.intersects);
        case AnswerKind::Distance:
            return length(*claim.distance, *claim.distance < 0 ? gap() - depth() : gap());
        case AnswerKind::Depth:
            return depth(*claim.depth);
        case AnswerKind::PointOnA:
            return point(false, *claim.pointA, claim.pointB);
        case AnswerKind::PointOnB:
            return point(true, *claim.pointB, claim.pointA);
        case AnswerKind::Normal:
            return normal(*claim.normal);
        case AnswerKind::Parameter:
            return hit(*claim.t);
        case AnswerKind::Derived:
            break;
        }
        assert(!"a claim has no derived field");
        return {};
    }

    Judgement verdict(bool claimed) const {
        if (claimed == exact_.intersects) {
            return {};
        }
        const double margin = claimed ? gap() - pair_.tolerance : pair_.tolerance - gap() + depth();
        FaultClass fault = margin > accuracy_ ? FaultClass::Gross : FaultClass::Rounding;
        if (contactStateOf(exact_) == ContactState::Touching && pair_.tolerance == 0) {
            fault = FaultClass::Contact;
        } else if (barelyCross()) {
            fault = FaultClass::Rounding;
        }
        return {{},
                fault,
                margin,
                fmt::format("{}: {}", claimed ? "sees a false hit" : "misses", truthPhrase(exact_))};
    }

    Judgement depth(double claimed) const {
        Judgement judgement = length(claimed, claimed == 0 ? depth() : depth() - gap());
        if (judgement.fault == FaultClass::Gross && barelyCross()) {
            judgement.fault = FaultClass::Rounding;
        }
        return judgement;
    }

    /// `partner` is the claimed point on the other shape, if there is one.
    Judgement point(bool onB, const Vec& claimed, const std::optional<Vec>& partner) const {
        if (!isFinite(claimed)) {
            return notFinite();
        }
        const bool onShape =
            isClose(lengthOf(claimed - (onB ? exact_.closest.pointB : exact_.closest.pointA)));
        if (const double off = onShape ? 0 : distanceTo(onB ? pair_.b : pair_.a, claimed); off > accuracy_) {
            return within(off, [&] { return fmt::format("is {} off its shape", briefText(off, 2)); });
        }
        const double reach = partner && isFinite(*partner) ? lengthOf(*partner - claimed)
                                                           : distanceTo(onB ? pair_.a : pair_.b, claimed);
        return within(std::abs(reach - gap()), [&] {
            return fmt::format("is {} from the other {}, and the true distance is {}", briefText(reach),
                               partner ? "point" : "shape", briefText(gap()));
        });
    }

    Judgement normal(const Vec& claimed) const {
        if (!isFinite(claimed)) {
            return notFinite();
        }
        if (contactStateOf(exact_) != ContactState::Penetrating ||
            (exact_.penetration && isClose(lengthOf(unit(claimed) - exact_.penetration->normal) * depth()))) {
            return {};
        }
        const PairCase pieces = decidingPieces(pair_); // The move may well lead into other triangles.
        const double left = depthOf(pieces.a, translated(pieces.b, unit(claimed) * depth()));
        return within(left, [&] {
            return fmt::format("leaves an overlap of {} after a move by the true depth", briefText(left, 2));
        });
    }

    Judgement hit(double t) const {
        if (!std::isfinite(t)) {
            return notFinite();
        }
        const bool swapped = !isLinear(kindOf(pair_.a));
        const Geometry& probe = swapped ? pair_.b : pair_.a;
        const Geometry& target = swapped ? pair_.a : pair_.b;
        const auto span = spanOf(probe);
        if (!span) {
            return {
                {}, FaultClass::Gross, infinity, "has no meaning: neither shape is a line, ray or segment"};
        }
        if (exact_.hit && isClose(lengthAlong(probe, t - exact_.hit->t))) {
            return {};
        }
        const double beyondEnds = lengthAlong(probe, t - std::clamp(t, span->first, span->last));
        const double off = std::max(beyondEnds, distanceTo(target, pointAt(probe, t)));
        const auto truth = swapped ? exact::firstHit(probe, target) : exact_.hit;
        const double skipped = off <= accuracy_ && truth ? skippedInside(probe, target, *truth, t) : 0;
        Judgement judgement = within(std::max(off, skipped), [&] {
            const std::string fault =
                skipped > off ? "is not the first hit" : fmt::format("lands {} off", briefText(off, 2));
            return fault + (truth ? "; the true t is " + briefText(truth->t, 9) : "; nothing is hit");
        });
        // What is skipped along a flat shape has depth 0, and a late hit is no worse than missing it all.
        if (skipped > accuracy_ && !hasInside(target)) {
            judgement.fault = FaultClass::Contact;
        }
        return judgement;
    }

    double gap() const { return exact_.closest.distance; }
    double depth() const { return exact_.penetration ? exact_.penetration->depth.value_or(infinity) : 0; }

    /// An answer this near to the true one is right, with no need to work out where it lands.
    bool isClose(double deviation) const { return deviation <= accuracy_ / 2; }

    bool hasInside(const Geometry& shape) const {
        return isSolid(kindOf(shape)) ||
               (pair_.dimension == 2 && isFlat(kindOf(shape)) && !isUnbounded(kindOf(shape)));
    }

    bool barelyCross() const {
        return contactStateOf(exact_) == ContactState::Crossing &&
               sineBetween(pair_).value_or(1) <= allowedRoundings * epsilon(pair_.precision);
    }

    double distanceTo(const Geometry& shape, const Vec& point) const {
        if (!isFinite(point)) {
            return infinity;
        }
        const Geometry probe = Point<double>{point};
        return quick_ ? precompiled::closestPoints(probe, shape).distance : exact::distance(probe, shape);
    }

    double depthOf(const Geometry& a, const Geometry& b) const {
        if (validate(a) || validate(b)) { // A move took one out of range.
            return 0;
        }
        const auto found = quick_ ? precompiled::evaluate(a, b, {0, pair_.dimension == 2}).penetration
                                  : exactPenetration(a, b, pair_.dimension);
        return found ? found->depth.value_or(infinity) : 0;
    }

    /// How much of the target lies before t. A ray that only grazes a solid skips its depth, not its chord.
    double skippedInside(const Geometry& probe, const Geometry& target, const Hit<double>& truth,
                         double t) const {
        const auto& shared = exact_.overlap;
        const bool hasNoFirst =
            shared && (shared->kind == OverlapKind::Line ||
                       (shared->kind == OverlapKind::Ray &&
                        glm::dot(unit(shared->direction), unit(spanOf(probe)->direction)) < 0));
        const double end = std::min(t, truth.exit.value_or(t));
        const double chord = hasNoFirst || end <= truth.t ? 0 : lengthAlong(probe, end - truth.t);
        if (chord <= accuracy_ || !hasInside(target)) {
            return chord;
        }
        return std::min(chord, depthOf(Segment<double>{truth.point, pointAt(probe, end)}, target));
    }

    static Judgement notFinite() { return {{}, FaultClass::Nan, infinity, "is not a finite number"}; }

    template <class Reason>
    Judgement within(double error, Reason reason) const {
        return error <= accuracy_ ? Judgement{{}, std::nullopt, error}
                                  : Judgement{{}, FaultClass::Gross, error, reason()};
    }

    Judgement length(double claimed, double truth) const {
        if (claimed == rounded(truth, pair_.precision)) { // Infinite too, where the truth is out of range.
            return {};
        }
        if (!std::isfinite(claimed)) {
            return notFinite();
        }
        const double error = std::abs(claimed - truth);
        return within(
            error, [&] { return fmt::format("is off by {}: {}", briefText(error, 2), truthPhrase(exact_)); });
    }

    const PairCase& pair_;
    const Evaluation<double>& exact_;
    double accuracy_;
    bool quick_;
};

/// The judgements by plain double, unless its own error could change a class.
std::optional<std::vector<Judgement>> estimate(const Claim& claim, const PairCase& pair, bool intersects) {
    const Evaluation<double> plain = *plainAnswers(pair, Precision::Float64);
    const double accuracy = accuracyOf(pair, plain);
    const double doubt = accuracyOf({pair.a, pair.b, Precision::Float64}, plain);
    const bool mayTouch = plain.penetration && plain.penetration->depth.value_or(0) <= doubt;
    const bool claimsMiss = !claim.intersects.value_or(true);
    const bool restsOnVerdict = claim.intersects || claim.depth || claim.normal || claim.t;
    if ((restsOnVerdict && plain.intersects != intersects) || (claimsMiss && mayTouch)) {
        return std::nullopt;
    }
    std::vector<Judgement> judgements = Judge(pair, plain, Rigour::Quick).all(claim);
    const bool clear = std::ranges::all_of(judgements, [&](const Judgement& judgement) {
        return judgement.error + doubt / 2 < accuracy || judgement.error > accuracy + 2 * doubt;
    });
    return clear ? std::optional(std::move(judgements)) : std::nullopt;
}

/// The exact answers, without the costly ones that judging this claim never looks at.
Evaluation<double> neededAnswers(const Claim& claim, const PairCase& pair, bool intersects) {
    const bool mayHaveNoFirstHit = isUnbounded(kindOf(pair.a)) && isUnbounded(kindOf(pair.b));
    if (!intersects || pair.tolerance != 0 || mayHaveNoFirstHit) {
        return exactAnswers(pair);
    }
    return {{true,
             claim.pointA || claim.pointB ? exact::closestPoints(pair.a, pair.b) : ClosestPoints<double>{},
             claim.t ? exact::firstHit(pair.a, pair.b) : std::nullopt,
             exactPenetration(pair.a, pair.b, pair.dimension)}};
}

} // namespace

std::string_view toString(FaultClass fault) {
    constexpr std::array<std::string_view, faultClassCount> words{"rounding", "contact", "gross",
                                                                  "nan",      "crash",   "hang"};
    return words[static_cast<std::size_t>(fault)];
}

double accuracyOf(const PairCase& pair, const Evaluation<double>& exact) {
    if (pair.accuracy) {
        return *pair.accuracy;
    }
    double largest = largestCoordinate(pair);
    if (isUnbounded(kindOf(pair.a)) && isUnbounded(kindOf(pair.b))) {
        largest = std::max({largest, maxAbs(exact.closest.pointA), maxAbs(exact.closest.pointB)});
    }
    // Among subnormal numbers a rounding no longer shrinks with the value.
    const double usual =
        allowedRoundings * std::max(epsilon(pair.precision) * largest, ulp(0, pair.precision));
    // Any code only approaches a curved surface, and an exact depth is no closer than the second of these.
    const double curved = largest * (pair.precision == Precision::Float32 ? 1e-4 : 1e-9);
    return isCurved(kindOf(pair.a)) || isCurved(kindOf(pair.b)) ? std::max(usual, curved) : usual;
}

std::vector<Judgement> judge(const Claim& claim, const PairCase& pair, const Evaluation<double>& exact) {
    return Judge(pair, exact, Rigour::Exact).all(claim);
}

std::vector<Judgement> judge(const Claim& claim, const PairCase& pair, Rigour rigour) {
    const bool intersects = exact::intersects(pair.a, pair.b, pair.tolerance);
    if (sameBits(claim, {.intersects = intersects})) {
        return {{"intersects"}};
    }
    if (auto judgements = rigour == Rigour::Quick ? estimate(claim, pair, intersects) : std::nullopt) {
        return std::move(*judgements);
    }
    return judge(claim, pair, neededAnswers(claim, pair, intersects));
}

const Judgement* worstOf(const std::vector<Judgement>& judgements) {
    const auto worst = std::ranges::max_element(judgements, {}, &Judgement::fault);
    return worst != judgements.end() && worst->fault ? &*worst : nullptr;
}

std::string faultPhrase(const Judgement& judgement) {
    const bool standsAlone = judgement.key == "intersects" || judgement.key == "reply";
    return standsAlone ? judgement.reason : fmt::format("{} {}", judgement.key, judgement.reason);
}

std::optional<FaultClass> worstFault(const std::vector<Judgement>& judgements) {
    const Judgement* worst = worstOf(judgements);
    return worst != nullptr ? worst->fault : std::nullopt;
}

} // namespace graze::viewer
