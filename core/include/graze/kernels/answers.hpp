// The queries on two bodies, in the public result types. Each is instantiated once per pair of cores.
#pragma once

#include <graze/kernels/clip_round.hpp>
#include <graze/kernels/depth.hpp>
#include <graze/kernels/overlap.hpp>
#include <graze/kernels/parallel.hpp>
#include <graze/kernels/proximity.hpp>
#include <graze/kernels/units.hpp>
#include <graze/results.hpp>

#include <variant>

namespace graze::detail {

template <class S>
RealOf<S> distanceSquaredOf(const Proximity<S>& proximity, const Units<S>& units) {
    if (proximity.shared) {
        return 0;
    }
    if (proximity.reach() == S(0) && !hasUnderflowed(proximity.cores)) {
        return units.scalarOut(proximity.cores.squared, 2 * units.exponent());
    }
    if constexpr (Rounded<S>) {
        return proximity.reach() == 0 ? lengthSquared(shifted(proximity.cores.gap, units.exponent()))
                                      : square(units.lengthOut(proximity.distance()));
    } else {
        return toReal(square(proximity.distance()));
    }
}

template <class S>
ClosestPoints<RealOf<S>> closestPointsOf(const Proximity<S>& proximity, const Units<S>& units) {
    const auto [a, b] = closestSurfacePoints(proximity);
    const auto pointA = units.pointOut(a.point);
    return {pointA,
            proximity.shared ? pointA : units.pointOut(b.point),
            a.feature,
            b.feature,
            units.lengthOut(proximity.distance()),
            distanceSquaredOf(proximity, units)};
}

/// For a line, ray or segment that is known to meet the body.
template <class S, class Core, class Context>
Hit<RealOf<S>> hitOf(const Linear<S>& line, const Body<Core>& body, const Units<S>& units, Context& context) {
    context.begin(Stage::Hit, false);
    const Span<S> span = sharedSpan(line, body, context);
    context.note(Step::HitRange, OnLinear{line}, span);
    const S t = span.low ? *span.low : lesser(span.high.value_or(S(0)), S(0));
    Hit<RealOf<S>> hit{units.parameterOut(t, line), units.pointOut(pointAtOrEnd(line, t))};
    hit.distance = line.hasEnd ? hit.t : units.lengthOut(t * length(line.direction));
    if (span.high) {
        hit.exit = units.parameterOut(*span.high, line);
    }
    return hit;
}

template <class S>
Penetration<RealOf<S>> penetrationOf(const MinimumTranslation<S>& translation, const Units<S>& units) {
    return {translation.depth ? std::optional(units.lengthOut(*translation.depth)) : std::nullopt,
            units.vectorOut(normalized(translation.direction))};
}

template <class S>
PlaneSide<RealOf<S>> planeSideOf(const FeaturePoint<S>& point, const PlaneCore<S>& plane,
                                 const Units<S>& units) {
    const S height = plane.height(point.point);
    return {units.lengthOut(height / length(plane.normal)),
            units.scalarOut(height, units.exponent() + plane.normalExponent)};
}

template <class S>
using AnyBody = std::variant<Body<FeaturePoint<S>>, Body<Linear<S>>, Body<Box<S>>, Body<TriangleCore<S>>,
                             Body<PlaneCore<S>>>;

template <class S>
AnyBody<S> anyBodyOf(const AnyShape<RealOf<S>>& shape, const Units<S>& units) {
    return std::visit([&](const auto& s) { return AnyBody<S>(units.bodyOf(s)); }, shape);
}

template <class T>
bool isLinear(const AnyShape<T>& shape) {
    return std::visit([]<class Kind>(const Kind&) { return LinearShape<Kind>; }, shape);
}

/// Two shapes whose kinds are known only at run time, ready for queries in the number type S.
template <class S>
class AnyPair {
public:
    using Real = RealOf<S>;

    /// `known` says whether they share a point, if a quick test has settled it.
    AnyPair(const AnyShape<Real>& a, const AnyShape<Real>& b, std::optional<bool> known = {})
        : units_(a, b), a_(anyBodyOf(a, units_)), b_(anyBodyOf(b, units_)), orientationA_(a),
          orientationB_(b), known_(known), linear_(isLinear(a)),
          withPoint_(std::holds_alternative<Point<Real>>(a) || std::holds_alternative<Point<Real>>(b)) {}

    const Units<S>& units() const { return units_; }

    template <class Context>
    bool sharePoint(Context& context) const {
        if (known_) {
            return *known_;
        }
        return std::visit([&](const auto& a, const auto& b) { return detail::sharePoint(a, b, context); }, a_,
                          b_);
    }

    template <class Context>
    Proximity<S> proximity(Context& context) const {
        return std::visit([&](const auto& a, const auto& b) { return proximityOf(a, b, known_, context); },
                          a_, b_);
    }

    template <class Context>
    bool intersects(const Proximity<S>& proximity, Real tolerance, Context& context) const {
        return proximity.shared || std::isinf(greater(tolerance, Real(0))) ||
               (tolerance > 0 && isWithinTolerance(proximity, units_.lengthIn(tolerance), context));
    }

    // These three are for shapes that share a point.

    template <class Context>
    std::optional<Hit<Real>> hit(Context& context) const {
        if (!linear_) {
            return std::nullopt;
        }
        const Linear<S>& line = std::get<Body<Linear<S>>>(a_).core;
        return std::visit([&](const auto& b) { return hitOf(line, b, units_, context); }, b_);
    }

    template <class Context>
    Penetration<Real> penetration(const Proximity<S>& proximity, bool planar, Context& context) const {
        const auto part = [&](const auto& a, const auto& b) {
            return minimumTranslation(a.core, b.core, proximity, planar, context);
        };
        MinimumTranslation<S> translation = std::visit(part, a_, b_);
        if constexpr (Rounded<S>) {
            const std::optional<bool> crossing = orientationA_.alwaysCrosses(orientationB_, planar);
            if (crossing == true) {
                translation.depth.reset();
            } else if (crossing == false && !planar) {
                translation.depth = translation.depth.value_or(S(0));
            }
        }
        return penetrationOf(translation, units_);
    }

    Overlap<Real> overlap(const Proximity<S>& proximity) const {
        return std::visit([&](const auto& a, const auto& b) { return overlapOf(a, b, proximity, units_); },
                          a_, b_);
    }

    std::optional<PlaneSide<Real>> planeSide() const {
        const bool pointFirst = std::holds_alternative<Body<FeaturePoint<S>>>(a_);
        const auto* point = std::get_if<Body<FeaturePoint<S>>>(pointFirst ? &a_ : &b_);
        const auto* plane = std::get_if<Body<PlaneCore<S>>>(pointFirst ? &b_ : &a_);
        if (!withPoint_ || point == nullptr || plane == nullptr) {
            return std::nullopt;
        }
        return planeSideOf(point->core, plane->core, units_);
    }

    Answers<Real> answers(const QueryOptions<Real>& options) const {
        SilentContext silent;
        const Proximity<S> found = proximity(silent);
        Answers<Real> all{intersects(found, options.tolerance, silent), closestPointsOf(found, units_)};
        if (found.shared) {
            all.hit = hit(silent);
            all.penetration = penetration(found, options.planar, silent);
            all.overlap = overlap(found);
        }
        all.planeSide = planeSide();
        return all;
    }

    // The single queries.

    template <class Context = SilentContext>
    bool intersects(Real tolerance, Context&& context = {}) const {
        return tolerance > 0 ? intersects(proximity(context), tolerance, context) : sharePoint(context);
    }

    ClosestPoints<Real> closestPoints() const {
        SilentContext silent;
        return closestPointsOf(proximity(silent), units_);
    }

    std::optional<Hit<Real>> firstHit() const {
        SilentContext silent;
        return linear_ && sharePoint(silent) ? hit(silent) : std::nullopt;
    }

    std::optional<Penetration<Real>> penetration(bool planar) const {
        SilentContext silent;
        const Proximity<S> found = proximity(silent);
        return found.shared ? std::optional(penetration(found, planar, silent)) : std::nullopt;
    }

    std::optional<Overlap<Real>> overlap() const {
        SilentContext silent;
        const Proximity<S> found = proximity(silent);
        return found.shared ? std::optional(overlap(found)) : std::nullopt;
    }

private:
    Units<S> units_;
    AnyBody<S> a_;
    AnyBody<S> b_;
    Orientation<Real> orientationA_;
    Orientation<Real> orientationB_;
    std::optional<bool> known_;
    bool linear_;    ///< a is a line, ray or segment, and not a capsule.
    bool withPoint_; ///< One is a point, and not a sphere.
};

} // namespace graze::detail
