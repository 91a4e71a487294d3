#include "analysis/judge.hpp"

#include "analysis/judging/truth.hpp"
#include "analysis/phrases.hpp"
#include "scene/measure.hpp"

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
        : truth_{pair, exact, accuracyOf(pair, exact), rigour == Rigour::Quick}, pair_(pair), exact_(exact) {}

    std::vector<Judgement> all(const Claim& given) const {
        const Claim claim = pair_.conventions[EngineChoice::Normal] == "b-to-a" ? reversed(given) : given;
        std::vector<Judgement> judgements;
        forEachClaimField([&](const AnswerField& field, auto member) {
            if (claim.*member && !comesWithMiss(field.kind, claim)) {
                judgements.push_back(excused(one(field.kind, claim)));
                judgements.back().key = field.key;
            }
        });
        return judgements;
    }

private:
    /// What a function leaves in its other results when it finds nothing.
    static bool comesWithMiss(AnswerKind kind, const Claim& claim) {
        return claim.intersects == false &&
               (kind == AnswerKind::Parameter || (kind == AnswerKind::Normal && claim.normal == Vec(0)));
    }

    Judgement excused(Judgement judgement) const {
        const double margin = pair_.conventions.margin.value_or(0);
        if (judgement.fault && margin > 0 && judgement.error <= margin + truth_.accuracy) {
            judgement.fault.reset();
            judgement.withinMargin = true;
        }
        return judgement;
    }

    Judgement one(AnswerKind kind, const Claim& claim) const {
        switch (kind) {
        case AnswerKind::Verdict:
            return verdict(*claim.intersects);
        case AnswerKind::Distance:
            return length(*claim.distance,
                          *claim.distance < 0 ? truth_.gap() - truth_.depth() : truth_.gap());
        case AnswerKind::Depth:
            return depth(*claim.depth);
        case AnswerKind::PointOnA:
            return point(false, *claim.pointA, claim.pointB, claim);
        case AnswerKind::PointOnB:
            return point(true, *claim.pointB, claim.pointA, claim);
        case AnswerKind::Normal:
            return judgeNormal(truth_, *claim.normal);
        case AnswerKind::Parameter:
            return judgeHit(truth_, *claim.t);
        case AnswerKind::Impact:
            return judgeImpact(truth_, *claim.impact);
        case AnswerKind::ContactList:
            return judgeContacts(truth_, *claim.contacts);
        case AnswerKind::Derived:
            break;
        }
        assert(!"a claim has no derived field");
        return {};
    }

    Judgement verdict(bool claimed) const {
        if (claimed == exact_.intersects || (!claimed && mayMissByConvention(truth_))) {
            return {};
        }
        const double gap = truth_.gap();
        const double margin = claimed ? gap - pair_.tolerance : pair_.tolerance - gap + truth_.depth();
        FaultClass fault = margin > truth_.accuracy ? FaultClass::Gross : FaultClass::Rounding;
        if (contactStateOf(exact_) == ContactState::Touching && pair_.tolerance == 0) {
            fault = FaultClass::Contact;
        } else if (barelyCross()) {
            fault = FaultClass::Rounding;
        }
        if (contactStateOf(exact_) == ContactState::Enclosed) {
            return {{}, FaultClass::Gross, infinity, "misses: " + truthPhrase(exact_)};
        }
        return {{},
                fault,
                margin,
                fmt::format("{}: {}", claimed ? "sees a false hit" : "misses", truthPhrase(exact_))};
    }

    Judgement depth(double claimed) const {
        Judgement judgement = length(claimed, claimed == 0 ? truth_.depth() : truth_.depth() - truth_.gap());
        if (judgement.fault == FaultClass::Gross && barelyCross()) {
            judgement.fault = FaultClass::Rounding;
        }
        return judgement;
    }

    /// `partner` is the claimed point on the other shape, if there is one.
    Judgement point(bool onB, const Vec& claimed, const std::optional<Vec>& partner,
                    const Claim& claim) const {
        if (!isFinite(claimed)) {
            return notFinite();
        }
        const bool onShape =
            truth_.isClose(lengthOf(claimed - (onB ? exact_.closest.pointB : exact_.closest.pointA)));
        const double off = onShape ? 0 : truth_.distanceTo(onB ? pair_.b : pair_.a, claimed);
        const bool hasPartner = partner && isFinite(*partner);
        const double reach =
            hasPartner ? lengthOf(*partner - claimed) : truth_.distanceTo(onB ? pair_.a : pair_.b, claimed);
        double error = std::abs(reach - truth_.gap());
        // With a depth they may be the deepest points, which lie that far apart.
        const bool mayBeDeepest =
            (claim.depth > 0 || claim.distance < 0) && exact_.overlap && std::isfinite(truth_.depth());
        if (mayBeDeepest) {
            error = std::min(error, hasPartner ? std::abs(reach - truth_.depth())
                                               : std::max(reach - truth_.depth(), 0.0));
        }
        return worseOf(
            truth_.within(off, [&] { return fmt::format("is {} off its shape", briefText(off, 2)); }),
            off > truth_.accuracy + pair_.conventions.margin.value_or(0)
                ? Judgement{}
                : truth_.within(error, [&] {
                      return fmt::format("is {} from the other {}, and the true {} is {}", briefText(reach),
                                         partner ? "point" : "shape", mayBeDeepest ? "depth" : "distance",
                                         briefText(mayBeDeepest ? truth_.depth() : truth_.gap()));
                  }));
    }

    bool barelyCross() const {
        return contactStateOf(exact_) == ContactState::Crossing &&
               sineBetween(pair_).value_or(1) <= allowedRoundings * epsilon(pair_.precision);
    }

    Judgement length(double claimed, double truth) const {
        if (claimed == rounded(truth, pair_.precision)) { // Infinite too, where the truth is out of range.
            return {};
        }
        if (!std::isfinite(claimed)) {
            return notFinite();
        }
        const double error = std::abs(claimed - truth);
        return truth_.within(
            error, [&] { return fmt::format("is off by {}: {}", briefText(error, 2), truthPhrase(exact_)); });
    }

    Truth truth_;
    const PairCase& pair_;
    const Evaluation<double>& exact_;
};

/// The judgements by plain double, unless its own error could change a class.
std::optional<std::vector<Judgement>> estimate(const Claim& claim, const PairCase& pair, bool intersects) {
    const Evaluation<double> plain = *plainAnswers(pair, Precision::Float64);
    const double accuracy = accuracyOf(pair, plain);
    const double doubt = accuracyOf({pair.a, pair.b, Precision::Float64}, plain);
    const bool mayTouch = plain.penetration && plain.penetration->depth.value_or(0) <= doubt;
    const bool claimsMiss = !claim.intersects.value_or(true) || (claim.impact && !claim.impact->happens);
    const bool restsOnVerdict =
        claim.intersects || claim.depth || claim.normal || claim.t || claim.contacts || claim.impact;
    const bool doubtsImpact =
        claim.impact && moves(pair) && plain.impact.has_value() != exact::everTouch(pair.a, pair.b);
    if ((restsOnVerdict && plain.intersects != intersects) || (claimsMiss && mayTouch) || doubtsImpact) {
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
    if (!intersects || pair.tolerance != 0 || mayHaveNoFirstHit || claim.impact || hasMesh(pair)) {
        return exactAnswers(pair);
    }
    return {{true,
             claim.pointA || claim.pointB ? exact::closestPoints(pair.a, pair.b) : ClosestPoints<double>{},
             claim.t ? exact::firstHit(pair.a, pair.b) : std::nullopt,
             exactPenetration(pair.a, pair.b, pair.dimension), Overlap<double>{}}};
}

} // namespace

std::string_view toString(FaultClass fault) {
    constexpr std::array<std::string_view, faultClassCount> words{"rounding", "contact", "internal", "gross",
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
    return accuracyAt(pair, largest);
}

double accuracyAt(const PairCase& pair, double largest) {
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

std::string_view nounOf(const Judgement& judgement) {
    return judgement.key == "intersects" ? "answer"
                                         : (judgement.key == "contacts" ? "list of contacts" : judgement.key);
}

std::string faultPhrase(const Judgement& judgement) {
    const bool standsAlone = judgement.key == "intersects" || judgement.key == "reply";
    return standsAlone ? judgement.reason : fmt::format("{} {}", nounOf(judgement), judgement.reason);
}

std::optional<FaultClass> worstFault(const std::vector<Judgement>& judgements) {
    const Judgement* worst = worstOf(judgements);
    return worst != nullptr ? worst->fault : std::nullopt;
}

} // namespace graze::viewer
