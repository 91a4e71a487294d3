// The exact queries on any two shapes. GJK runs in double first. If its result proves the verdict, that is
// the answer. Otherwise exact numbers go on from the directions at which it ended.
#include "convex/curved.hpp"
#include "convex/proof.hpp"
#include "mesh.hpp"
#include "motion/impact.hpp"
#include "numbers/rationals.hpp"
#include "numbers/scratch.hpp"
#include "verdict.hpp"

#include <graze/convex/any_form.hpp>
#include <graze/convex/contact_set.hpp>
#include <graze/exact.hpp>
#include <graze/exact/separation.hpp>
#include <graze/validate.hpp>

namespace graze::detail {
namespace {

using Exact = Vector<Fraction>;

bool holds(const ConvexBody<Fraction>& body, const Exact& point) {
    return body.isCurved() ? !clipCurved({point}, body).isEmpty() : holdsPoint(body, point, Fraction());
}

/// The vector with small fractions for its components, in units of 2^exponent, if each is near one.
std::optional<Exact> simplified(const Vector<double>& v, int exponent, double tolerance) {
    Exact simple;
    for (std::size_t i = 0; i < 3; ++i) {
        const auto component = simpleFraction(shifted(v[i], -exponent), tolerance);
        if (!component) {
            return std::nullopt;
        }
        simple[i] = *component * Fraction(shifted(1.0, exponent));
    }
    return simple;
}

class ExactPair {
public:
    ExactPair(const Parts<double>& a, const Parts<double>& b, ConvexPair<double>& rough)
        : rough_(rough), pair_(a, b) {
        if (pair_.usesGjk() && std::isfinite(rough_.size)) {
            rough_.proximity();
            for (std::size_t i = 0; i < rough_.gjk.simplex.count; ++i) {
                pair_.gjk.simplex.add(
                    pair_.support(vectorAs<Fraction>(rough_.gjk.simplex.corners[i].direction)));
            }
        }
    }

    Evaluation<double> evaluate(const QueryOptions<double>& options, Wanted wanted) {
        if (wanted == Wanted::Verdict) {
            return {{pair_.intersects(options.tolerance)}};
        }
        const bool shared = pair_.proximity().shared;
        Evaluation<double> all{{shared || (options.tolerance > 0 && pair_.intersects(options.tolerance)),
                                pair_.closestPoints()}};
        all.planeSide = pair_.planeSide();
        if (shared && wanted >= Wanted::Hit && pair_.a.line) {
            all.hit = hitOfSpan(*pair_.a.line, spanIn(*pair_.a.line, pair_.b), pair_.units);
        }
        if (shared && wanted >= Wanted::Depth) {
            if (pair_.isCurved()) {
                addCurvedContact(all, options.planar);
            } else if (wanted == Wanted::All) {
                addContact(all, pair_, options.planar);
            } else {
                all.penetration = penetrationOf(pair_.translation(options.planar), pair_.units);
            }
        }
        if (wanted == Wanted::All && (pair_.a.parts().ovals != 0 || pair_.b.parts().ovals != 0)) {
            all.certain = !isUndecided() || provesContact(all);
        }
        return all;
    }

    ExactSeparation separation(bool planar) {
        const Proximity<Fraction>& found = pair_.proximity();
        if (!found.shared) {
            const auto [onA, onB] = closestSurfacePoints(found);
            return {toRational(onA.point), toRational(onB.point), toRational(found.cores.gap)};
        }
        const auto [depth, n] = pair_.isCurved() ? curvedTranslation(planar) : pair_.translation(planar);
        Exact place = commonPoint(found);
        if (!depth || *depth == Fraction()) {
            return {toRational(place), toRational(place), toRational(n), true, depth.has_value()};
        }
        if (pair_.usesGjk() && isZero(found.cores.gap)) {
            place = pulledApart(n).blend(&SupportPoint<Fraction>::onA);
        } else if (pair_.a.extent == Extent::Bounded && pair_.b.plane) {
            place = pair_.a.support(n);
        } else if (pair_.b.extent == Extent::Bounded && pair_.a.plane) {
            place = pair_.b.support(-n);
        }
        return {toRational(pair_.a.surfaceOver(place, n)), toRational(pair_.b.surfaceOver(place, -n)),
                toRational(n), true};
    }

private:
    /// The bounds on the distance have closed around the sum of the radii.
    bool isUndecided() {
        const Proximity<Fraction>& found = pair_.proximity();
        return pair_.usesGjk() && found.shared && square(found.reach()) < found.cores.squared;
    }

    /// Contacts that people type have a point of small fractions, which is then found to lie in both.
    bool provesContact(Evaluation<double>& all) {
        std::vector<Vec3<double>> candidates{all.closest.pointA};
        for (const std::optional<Overlap<double>>& shared : {all.patch, all.overlap}) {
            if (shared) {
                candidates.insert(candidates.end(), shared->points.begin(), shared->points.end());
                candidates.push_back(shared->center);
            }
        }
        const int exponent = std::clamp(exponentOf(toReal(pair_.size)), -1000, 1000);
        for (const Vec3<double>& candidate : candidates) {
            for (const double tolerance : {0x1p-40, 0x1p-26}) {
                const std::optional<Exact> point =
                    simplified(toVector(candidate), std::abs(exponent) < 16 ? 0 : exponent, tolerance);
                if (point && holds(pair_.a, *point) && holds(pair_.b, *point)) {
                    all.closest.pointA = all.closest.pointB = pair_.units.pointOut(*point);
                    return true;
                }
            }
        }
        return false;
    }

    Span<Fraction> spanIn(const Linear<Fraction>& line, const ConvexBody<Fraction>& body) {
        if (!body.isCurved() || isZero(line.direction)) {
            return pair_.spanIn(line, body);
        }
        Span<Fraction> span = clipCurved(line, body);
        if (span.isEmpty()) { // An undecided contact.
            const Fraction t = parameterOf(commonPoint(pair_.proximity()), line);
            span = {t, t};
        }
        return span;
    }

    /// GJK's last simplex once b's core has moved along n to just clear a's. Its gap is a better direction
    /// than n, and the more so the shallower the overlap is.
    Simplex<Fraction> pulledApart(const Exact& n) const {
        const Fraction overlap = pair_.a.height(n, pair_.b.height(-n, Fraction())) / lengthSquared(n);
        const Fraction clear =
            overlap * Fraction(1 + 0x1p-10) + pair_.tolerance * Fraction(0x1p36) / largestMagnitude(n);
        const Exact move = n * (pair_.isCurved() ? shortened(clear) : clear);
        const auto support = [&](const Exact& d) {
            SupportPoint<Fraction> point = pair_.support(d);
            point.difference = point.difference + move;
            return point;
        };
        GjkResult<Fraction> result;
        result.simplex.add(support(-n));
        runGjk(result, support, {pair_.tolerance});
        return result.simplex;
    }

    /// EPA finds the direction in double. The depth is the exact overlap along the best of that and of the
    /// simple directions near it, and so is never less than the true one.
    MinimumTranslation<Fraction> curvedTranslation(bool planar) {
        if (!pair_.usesGjk()) {
            return pair_.translation(planar);
        }
        const Vector<double> found = rough_.translation(planar).direction;
        std::vector<Exact> directions;
        if (const auto simple = simplified(found / largestMagnitude(found), 0, 0x1p-16)) {
            directions.push_back(*simple);
        }
        for (const ConvexBody<Fraction>* body : {&pair_.a, &pair_.b}) {
            if (const Exact cap = cross(body->oval.axes[0], body->oval.axes[1]);
                body->isCurved() && !planar) {
                directions.push_back(dot(cap, vectorAs<Fraction>(found)) < Fraction() ? -cap : cap);
            }
        }
        if (const Exact& gap = pair_.proximity().cores.gap; !isZero(gap) && !planar) {
            directions.push_back(handy(gap));
        }
        directions.push_back(vectorAs<Fraction>(found));
        MinimumTranslation<Fraction> best;
        const auto consider = [&](const Exact& n) {
            const Fraction overlap = pair_.a.height(n, pair_.b.height(-n, Fraction()));
            const Fraction depth =
                greater(plusRoot(overlap, pair_.reach(), lengthSquared(n)) / length(n), Fraction());
            if (!best.depth || depth < *best.depth - pair_.tolerance) {
                best = {depth, n};
            }
        };
        std::ranges::for_each(directions, consider);
        for (int round = 0;
             round < 2 && Fraction() < *best.depth && isZero(pair_.proximity().cores.gap) && !planar;
             ++round) {
            if (const Exact gap = pulledApart(best.direction).nearest.point; !isZero(gap)) {
                consider(handy(gap));
            }
            round += Fraction(0x1p-20) * pair_.size < *best.depth ? 1 : 0; // A deep one gains little.
        }
        return {isUndecided() && !planar ? Fraction() : best.depth, best.direction};
    }

    /// The sets are found in double, where features that are level to within its tolerance count as level.
    void addCurvedContact(Evaluation<double>& all, bool planar) {
        if (!std::isfinite(rough_.size)) {
            return;
        }
        const auto roughly = [&](const MinimumTranslation<Fraction>& move) {
            const Penetration<double> rounded = penetrationOf(move, pair_.units);
            return MinimumTranslation<double>{
                rounded.depth ? std::optional(rough_.units.lengthIn(*rounded.depth)) : std::nullopt,
                toVector(rounded.normal)};
        };
        const MinimumTranslation<Fraction> inSpace = curvedTranslation(false);
        const MinimumTranslation<Fraction> move = planar ? curvedTranslation(true) : inSpace;
        const ContactSet<double> contact(rough_);
        all.penetration = penetrationOf(move, pair_.units);
        if (const auto& line = pair_.a.line ? pair_.a.line : pair_.b.line) {
            all.overlap = overlapOfSpan(*line, spanIn(*line, pair_.a.line ? pair_.b : pair_.a), pair_.units);
        } else {
            all.overlap = contact.overlap(roughly(inSpace));
        }
        if (move.depth) {
            all.patch = *inSpace.depth == Fraction() && !planar ? *all.overlap
                                                                : contact.patch(roughly(move).direction);
        }
    }

    ConvexPair<double>& rough_;
    ConvexPair<Fraction> pair_;
};

Evaluation<double> evaluateSimple(const AnyShape<double>& a, const AnyShape<double>& b,
                                  const QueryOptions<double>& options, Wanted wanted) {
    switch (wanted) {
    case Wanted::Verdict:
        return {{exact::intersects(a, b, options.tolerance)}};
    case Wanted::Closest:
        return {{.closest = exact::closestPoints(a, b)}};
    case Wanted::Hit:
        return {{.hit = exact::firstHit(a, b)}};
    case Wanted::Depth:
        return {{.penetration = options.planar ? exact::penetration2D(a, b) : exact::penetration(a, b)}};
    case Wanted::All:
    case Wanted::WithImpact:
        break;
    }
    if (validate(a) || validate(b)) {
        return {exact::evaluate(a, b, options)};
    }
    const Scratch scratch;
    Exact direction;
    Evaluation<double> all{kernelAnswers(a, b, options, direction)};
    if (all.penetration && all.penetration->depth) {
        const Parts<double> first = partsOf(a);
        const Parts<double> second = partsOf(b);
        ConvexPair<Fraction> pair(first, second);
        all.patch = ContactSet<Fraction>(pair).patch(direction);
    }
    return all;
}

Evaluation<double> evaluateAny(const AnyPosed<double>& a, const AnyPosed<double>& b,
                               const QueryOptions<double>& options, Wanted wanted) {
    if (const auto first = asSimple(a), second = asSimple(b); first && second) {
        return evaluateSimple(*first, *second, options, wanted);
    }
    if (validate(a) || validate(b)) {
        constexpr double none = std::numeric_limits<double>::quiet_NaN();
        return {{false, {.distance = none, .distanceSquared = none}}};
    }
    if (meshIn(a) != nullptr || meshIn(b) != nullptr) {
        return evaluateMeshes(a, b, options, wanted);
    }
    const Parts<double> first = partsOf(a);
    const Parts<double> second = partsOf(b);
    ConvexPair<double> rough(first, second);
    if (wanted == Wanted::Verdict && std::isfinite(rough.size) && std::isfinite(options.tolerance)) {
        if (const std::optional<bool> verdict = provedVerdict(rough, std::max(options.tolerance, 0.0))) {
            return {{*verdict}};
        }
    }
    const Scratch scratch;
    return ExactPair(first, second, rough).evaluate(options, wanted);
}

} // namespace

inline namespace GRAZE_DETAIL_LAYOUT {

Evaluation<double> evaluateExactly(const AnyPosed<double>& a, const AnyPosed<double>& b,
                                   const QueryOptions<double>& options, Wanted wanted) {
    return inStandardArithmetic([&] {
        Evaluation<double> all = evaluateAny(a, b, options, std::min(wanted, Wanted::All));
        if (wanted == Wanted::WithImpact && (a.motion || b.motion)) {
            all.impact = impactAfter(a, b, all);
        }
        return all;
    });
}

ExactSeparation exactSeparation(const AnyPosed<double>& a, const AnyPosed<double>& b, bool planar) {
    const Parts<double> first = partsOf(a);
    const Parts<double> second = partsOf(b);
    ConvexPair<double> rough(first, second);
    const Scratch scratch;
    return ExactPair(first, second, rough).separation(planar);
}

exact::RationalVector exactGapFrom(const exact::RationalVector& point, const AnyPosed<double>& shape) {
    const Scratch scratch;
    const Parts<double> parts = partsOf(shape);
    const ConvexBody<Fraction> body(Placement<Fraction>(parts), 0);
    const Exact from{toFraction(point[0]), toFraction(point[1]), toFraction(point[2])};
    const Exact gap = gapFrom(from, body, body.isCurved() ? shortened(body.finestLength()) : Fraction())
                          .simplex.nearest.point;
    return toRational(lengthSquared(gap) <= square(body.radius) ? Exact()
                                                                : stepTowards(gap, -gap, body.radius));
}

} // namespace GRAZE_DETAIL_LAYOUT
} // namespace graze::detail
