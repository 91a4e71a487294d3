// The measures that a claim about a pair at rest is held against.
#pragma once

#include "analysis/judge.hpp"
#include "scene/vectors.hpp"

#include <optional>
#include <string>

namespace graze::viewer {

struct Truth {
    const PairCase& pair;
    /// With `quick` it is an estimate, and so is every further measure.
    const Evaluation<double>& answers;
    double accuracy;
    bool quick;

    double gap() const { return answers.closest.distance; }
    double depth() const { return answers.penetration ? answers.penetration->depth.value_or(infinity) : 0; }

    /// An answer this near to the true one is right, with no need to work out where it lands.
    bool isClose(double deviation) const { return deviation <= accuracy / 2; }

    double distanceTo(const Geometry& shape, const Vec& point) const;
    double depthOf(const Geometry& a, const Geometry& b) const;

    /// How far b must move along a unit vector to be past a. An endless shape counts only near the other.
    double overlapAlong(const Geometry& a, const Geometry& b, const Vec& direction) const;

    /// A unit vector, which in 2D lies in the plane. It is zero for a normal that gives no direction.
    Vec directionOf(Vec normal) const;

    /// Right if the error is within the accuracy, and otherwise gross for that reason.
    template <class Reason>
    Judgement within(double error, Reason reason) const {
        return error <= accuracy ? Judgement{{}, std::nullopt, error}
                                 : Judgement{{}, FaultClass::Gross, error, reason()};
    }
};

inline Judgement notFinite() {
    return {{}, FaultClass::Nan, infinity, "is not a finite number"};
}

/// The one of the worse class, or else with the larger error.
inline Judgement worseOf(const Judgement& a, const Judgement& b) {
    return std::pair(b.fault, b.error) > std::pair(a.fault, a.error) ? b : a;
}

/// A normal of the pair as a whole.
Judgement judgeNormal(const Truth& truth, const Vec& normal);
Judgement judgeContacts(const Truth& truth, const ClaimedContacts& contacts);
Judgement judgeImpact(const Truth& atStart, const ClaimedImpact& claimed);

/// The t of a hit.
Judgement judgeHit(const Truth& truth, double t);
/// Whether the pair's conventions let a ray that meets its target report a miss.
bool mayMissByConvention(const Truth& truth);

} // namespace graze::viewer
