// Any two shapes, through their support functions: GJK for the distance, and EPA for the depth.
// A line or ray is cut down to a segment, and a plane or half-space needs only the other's extreme points.
#pragma once

#include <graze/convex/advance.hpp>
#include <graze/convex/descent.hpp>
#include <graze/convex/equation.hpp>
#include <graze/convex/faces.hpp>
#include <graze/kernels/answers.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// Two shapes' parts, which must outlive it, ready for queries in the number type S.
template <class S>
class ConvexPair {
public:
    using Real = RealOf<S>;

    Units<S> units;
    ConvexBody<S> a;
    ConvexBody<S> b;
    Vector<S> drift; ///< The move of b beside a, in these units.
    S size;          ///< No coordinate of the Minkowski difference is larger.
    S tolerance;     ///< The length to which the iterations work. It is 0 for polytopes in exact numbers.
    GjkResult<S> gjk;

    ConvexPair(const Parts<Real>& first, const Parts<Real>& second)
        : ConvexPair(Placement<S>(first), Placement<S>(second)) {}

    /// `move` is how far b will go beside a. Lines are then cut long enough for all of that way.
    ConvexPair(const Placement<S>& first, const Placement<S>& second, const Vector<FrameScalar<S>>& move = {})
        : units(exponentFor(first, second)), a(first, units.exponent()), b(second, units.exponent()),
          drift(vectorAs<S>(move * FrameScalar<S>(shifted(1.0, -units.exponent())))) {
        if (!usesGjk() && !a.plane && !b.plane) {
            cutLines();
        }
        size = a.size + b.size;
        if constexpr (Rounded<S>) {
            const S curvature = isCurved() ? a.oval.size() + b.oval.size() : S(0);
            constexpr S share = std::is_same_v<S, float> ? S(0x1p-17) : S(0x1p-34);
            tolerance =
                greater(4 * std::numeric_limits<S>::epsilon() * size, share * lesser(curvature, size));
        } else {
            tolerance = isCurved() ? shortened(a.finestLength() + b.finestLength()) : S(0);
        }
    }

    bool isCurved() const { return a.isCurved() || b.isCurved(); }
    bool usesGjk() const { return a.extent == Extent::Bounded && b.extent == Extent::Bounded; }
    S reach() const { return a.radius + b.radius; }
    /// Features that are this close to level with each other count as level.
    S faceTolerance() const { return Rounded<S> ? S(8) * tolerance : S(0); }

    SupportPoint<S> support(const Vector<S>& d) const {
        const Vector<S> onA = a.support(-d);
        return {b.support(d) - onA, onA, d};
    }

    /// Goes on from the simplex that `gjk` has, if it has one.
    template <class Observer = Unobserved>
    void search(const std::optional<std::array<S, 2>>& enough = {}, const Observer& observe = {}) {
        if (gjk.simplex.count == 0) {
            gjk.simplex.add(support(firstDirection()));
        }
        runGjk(gjk, [this](const Vector<S>& d) { return support(d); }, {tolerance, enough}, observe);
    }

    /// After a search.
    bool foundMeeting() const { return foundMeeting(gjk); }

    /// After one on any set that is made of these two shapes.
    bool foundMeeting(const GjkResult<S>& found) const {
        const S squared = lengthSquared(found.simplex.nearest.point);
        if constexpr (Rounded<S>) {
            return squared <= square(reach()) ||
                   (squared <= square(tolerance) && !found.isFartherThan(reach()));
        } else {
            return squared <= square(reach()) ||
                   !(tolerance == S(0) || found.isFartherThan(reach() + slop()));
        }
    }

    std::array<S, 2> enoughForVerdict() const { return {reach(), reach() + slop()}; }

    bool sharePoint() {
        if (!usesGjk()) {
            return proximity().shared;
        }
        search(enoughForVerdict());
        return foundMeeting();
    }

    /// The features of bounded cores are left out: closestPoints names them.
    const Proximity<S>& proximity() {
        if (!proximity_) {
            proximity_ = findProximity();
        }
        return *proximity_;
    }

    bool intersects(Real within) {
        SilentContext silent;
        return within > 0 ? proximity().shared || std::isinf(within) ||
                                isWithinTolerance(proximity(), units.lengthIn(within), silent)
                          : sharePoint();
    }

    ClosestPoints<Real> closestPoints() {
        Proximity<S> found = proximity();
        nameFeature(a, found.cores.gap, found.cores.a);
        nameFeature(b, -found.cores.gap, found.cores.b);
        return closestPointsOf(found, units);
    }

    // The rest is for shapes that share a point.

    template <class Observer = Unobserved>
    MinimumTranslation<S> translation(bool planar, const Observer& observe = {}) {
        const Proximity<S>& found = proximity();
        if (b.plane) {
            return translationOfEquation(a, b, planar);
        }
        if (a.plane) {
            const MinimumTranslation<S> ofA = translationOfEquation(b, a, planar);
            return {ofA.depth, -ofA.direction};
        }
        if (!usesGjk()) {
            SilentContext silent;
            return minimumTranslation(*a.line, *b.line, found, planar, silent);
        }
        if (!planar) {
            return translationFrom(
                gjk.simplex, [this](const Vector<S>& d) { return support(d); }, size, observe);
        }
        // Drawn out along z, the difference has its nearest surface at the side.
        const S tall = S(4) * (size + reach()) + S(size + reach() == S(0) ? 1 : 0);
        const auto drawnOut = [&](const Vector<S>& d) {
            SupportPoint<S> point = support(d);
            point.difference.z = d.z < S(0) ? -tall : tall;
            return point;
        };
        GjkResult<S> level;
        level.simplex.add(drawnOut(firstDirection()));
        runGjk(level, drawnOut, {tolerance});
        MinimumTranslation<S> move = translationFrom(level.simplex, drawnOut, tall, observe);
        move.direction.z = S(0);
        return {move.depth, isZero(move.direction) ? unitAxis<S>(0) : move.direction};
    }

    /// The stretch of a line that lies in one of the two bodies.
    Span<S> spanIn(const Linear<S>& line, const ConvexBody<S>& body) {
        SilentContext silent;
        if (body.extent == Extent::Bounded) {
            return spanWithin(line, body, commonPoint(proximity()), tolerance);
        }
        if (body.line) {
            return sharedSpan(line, Body<Linear<S>>{*body.line}, silent);
        }
        Span<S> span = Span<S>::of(line);
        const Slope<S> slope = slopeOver(*body.plane, line);
        span.keepAbove({-slope.start, -slope.rate});
        return body.extent == Extent::Halfspace && !span.isEmpty()
                   ? span
                   : sharedSpan(line, Body<PlaneCore<S>>{*body.plane}, silent);
    }

    std::optional<Hit<Real>> hit() {
        return a.line ? std::optional(hitOfSpan(*a.line, spanIn(*a.line, b), units)) : std::nullopt;
    }

    /// For a point and a plane, in either order.
    std::optional<PlaneSide<Real>> planeSide() const {
        const ConvexBody<S>& point = a.parts().isPoint ? a : b;
        const ConvexBody<S>& flat = a.parts().isPoint ? b : a;
        if (!point.parts().isPoint || !flat.plane) {
            return std::nullopt;
        }
        return planeSideOf({point.point(0)}, *flat.plane, units);
    }

private:
    /// Two endless lines at rest have a closed form, and are left whole.
    void cutLines() {
        if (a.extent != Extent::Bounded && b.extent != Extent::Bounded && !isZero(drift)) {
            a.cutTo(crossingRange());
        }
        if (a.extent == Extent::Bounded) {
            b.cutTo(ConvexBody<S>::rangeBeside(*b.line, a, -drift));
        } else if (b.extent == Extent::Bounded) {
            a.cutTo(ConvexBody<S>::rangeBeside(*a.line, b, drift));
        }
    }

    /// A stretch of a's line that holds a shared point whenever there is one. That is where b's line passes
    /// nearest, which changes steadily with time, or for parallel lines at either origin.
    Span<S> crossingRange() const {
        const Vector<S>& d = a.line->direction;
        const Vector<S> across = accurateCross(b.line->direction, accurateCross(d, b.line->direction));
        const Vector<S>& measure = isZero(across) ? d : across;
        const S rate = dot(measure, d);
        if (rate == S(0)) {
            return {S(0), S(0)};
        }
        const S first = dot(measure, b.line->origin - a.line->origin) / rate;
        const S last = first + dot(measure, drift) / rate;
        const S low = a.line->hasStart ? S(0) : lesser(lesser(first, last), S(0));
        return {S(2) * low, S(2) * greater(greater(first, last), S(0))};
    }

    /// The unit brings the largest coordinate near 1, unless it is near enough already.
    static int exponentFor([[maybe_unused]] const Placement<S>& first,
                           [[maybe_unused]] const Placement<S>& second) {
        if constexpr (Rounded<S>) {
            constexpr int widest = std::numeric_limits<S>::max_exponent - 8;
            const int exponent = (std::max)(first.exponent(), second.exponent());
            return (exponent >= -3 && exponent <= 8) || exponent < -4 * widest
                       ? 0
                       : std::clamp(exponent, -widest, widest);
        } else {
            return 0;
        }
    }

    /// What a lower bound may be off by in exact numbers, as a curved support point is rounded inwards.
    S slop() const { return Rounded<S> ? S(0) : tolerance * S(0x1p-10); }

    Vector<S> firstDirection() const {
        const Vector<S> toward =
            (a.point(0) + a.point(a.count() - 1)) - (b.point(0) + b.point(b.count() - 1));
        return isZero(toward) ? unitAxis<S>(0) : handy(toward);
    }

    Proximity<S> findProximity() {
        if (usesGjk()) {
            search();
            const Vector<S> onA = gjk.simplex.blend(&SupportPoint<S>::onA);
            const Vector<S>& gap = gjk.simplex.nearest.point;
            return {{{onA}, {onA + gap}, gap, lengthSquared(gap)},
                    a.radius,
                    b.radius,
                    foundMeeting(),
                    b.count() == 1 && !b.isCurved()};
        }
        SilentContext silent;
        if (!a.plane && !b.plane) {
            return proximityOf(Body<Linear<S>>{*a.line}, Body<Linear<S>>{*b.line}, std::nullopt, silent);
        }
        const Nearest<S> cores = b.plane ? nearestToEquation(a, b) : flipped(nearestToEquation(b, a));
        return {cores, a.radius, b.radius, isWithinReach(cores, reach(), silent), !b.plane};
    }

    void nameFeature(const ConvexBody<S>& body, const Vector<S>& outward, FeaturePoint<S>& point) const {
        if (body.extent != Extent::Bounded) {
            return;
        }
        const S within = S(Rounded<S> ? 8 : 0x1p54) * tolerance;
        if (body.parts().extent != Extent::Bounded) {
            const bool atStart =
                body.line->hasStart && lengthSquared(point.point - body.line->origin) <= square(within);
            point.feature = {atStart ? FeatureKind::Origin : FeatureKind::Interior};
        } else {
            point.feature = body.parts().featureOf(
                isZero(outward)
                    ? Spanning{}
                    : spanningOf(body, isCurved() ? handy(outward) : balanced(outward), point.point, within));
        }
    }

    template <class Support, class Observer>
    MinimumTranslation<S> translationFrom(const Simplex<S>& simplex, const Support& from, const S& extent,
                                          const Observer& observe) const {
        const Vector<S>& gap = simplex.nearest.point;
        if (const S squared = lengthSquared(gap); square(tolerance) < squared) {
            return {greater(plusRoot(reach(), S(-1), squared), S(0)), gap};
        }
        const auto difference = [&](const Vector<S>& d) { return from(d).difference; };
        if constexpr (Rounded<S>) {
            const S coarser = greater(tolerance, 8 * std::numeric_limits<S>::epsilon() * extent);
            EpaResult<S> found =
                runEpa(simplex, difference, extent, coarser, isCurved() ? 512 : 1 << 17, observe);
            if (!found.converged) {
                const std::array axes{a.oval.symmetryAxis(), b.oval.symmetryAxis()};
                for (const Vector<S>& axis : axes) { // In float, EPA has come close enough for the descent.
                    if (std::is_same_v<S, double> && !isZero(axis)) {
                        found = sweptAround(axis, found, difference, coarser);
                    }
                }
                found = descended(found, difference, axes);
            }
            return {greater(found.height + reach(), S(0)), -found.direction};
        } else {
            const EpaResult<S> found =
                runEpa(simplex, difference, extent, tolerance, (std::numeric_limits<int>::max)(), observe);
            const S squared = lengthSquared(found.direction);
            return {plusRoot(reach(), found.height / squared, squared), -found.direction};
        }
    }

    std::optional<Proximity<S>> proximity_;
};

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
