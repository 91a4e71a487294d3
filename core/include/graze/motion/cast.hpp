// Two convex shapes that move without turning. They touch when a ray from the origin is in their Minkowski
// difference. van den Bergen, "Ray casting against general convex objects with application to continuous
// collision detection" (2004).
#pragma once

#include <graze/convex/pair.hpp>
#include <graze/motion/mover.hpp>

#include <optional>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class S>
struct Arrival {
    S t;
    Vector<S> point;  ///< As if a had stayed at rest.
    Vector<S> normal; ///< From a towards b, of any length. It may be 0 if they touch from the start.
};

/// One plane between the two shapes, and how fast they close in on it. Both are ‖normal‖ times too large.
template <class S>
struct Approach {
    S t;
    Vector<S> normal;
    SupportPoint<S> found; ///< At t = 0.
    S gap;
    S speed;
    bool fallsShort; ///< The gap is more than they close in the time that is left.
};

template <class S>
class Cast {
public:
    using Real = RealOf<S>;

    ConvexPair<S> pair;

    Cast(const Mover<Real>& a, const Mover<Real>& b)
        : pair(Placement<S>(a.parts), Placement<S>(b.parts),
               vectorAs<FrameScalar<S>>(b.motion.translation) -
                   vectorAs<FrameScalar<S>>(a.motion.translation)),
          carry_(a.motion.translation) {}

    /// In float or double.
    bool isFinite() const { return std::isfinite(pair.size + (pair.drift.x + pair.drift.y + pair.drift.z)); }

    /// GJK on all that the difference of two bounded cores covers in that time.
    GjkResult<S> covered(const Lapse& lapse, const std::array<S, 2>& enough,
                         const Simplex<double>& hint = {}) const {
        const Vector<S> first = pair.drift * S(lapse.from);
        const Vector<S> last = pair.drift * S(lapse.to);
        const auto support = [&](const Vector<S>& d) {
            SupportPoint<S> point = pair.support(d);
            point.difference = point.difference + (dot(d, first) < dot(d, last) ? last : first);
            return point;
        };
        GjkResult<S> result;
        for (std::size_t i = 0; i < hint.count; ++i) {
            result.simplex.add(support(vectorAs<S>(hint.corners[i].direction)));
        }
        if (hint.count == 0) {
            result.simplex.add(support(-towardB(S(lapse.from))));
        }
        runGjk(result, support, {pair.tolerance, enough});
        return result;
    }

    /// No time that it passes over has them within `margin` of each other.
    template <class Observer = Unobserved>
    std::optional<Arrival<S>> first(const Lapse& lapse, const S& margin = S(0),
                                    const Observer& observe = {}) const {
        return pair.a.plane || pair.b.plane ? acrossEquation(lapse, margin, observe)
                                            : alongRay(lapse, margin, observe);
    }

    /// In the world.
    Vector<S> pointOf(const Arrival<S>& arrival) const {
        return arrival.point + pair.units.pointIn(carry_) * arrival.t;
    }

    Impact<Real> impactOf(const Arrival<S>& arrival) const {
        return {Units<S>::scalarOut(arrival.t), pair.units.pointOut(pointOf(arrival)),
                isZero(arrival.normal) ? Vec3<Real>(1, 0, 0)
                                       : Units<S>::vectorOut(normalized(arrival.normal))};
    }

private:
    Vector<S> towardB(const S& t) const {
        const auto ends = [](const ConvexBody<S>& body) {
            return body.point(0) + body.point(body.count() - 1);
        };
        const Vector<S> toward = ends(pair.b) - ends(pair.a) + pair.drift * (t + t);
        return isZero(toward) ? unitAxis<S>(0) : handy(toward);
    }

    /// Each round of GJK that finds a plane between the shapes also moves time on until they reach it.
    template <class Observer>
    std::optional<Arrival<S>> alongRay(const Lapse& lapse, const S& margin, const Observer& observe) const {
        constexpr int mostRounds = Rounded<S> ? 256 : 2000;
        const S reach = pair.reach() + margin;
        const S finest =
            Rounded<S> || pair.isCurved() ? pair.tolerance : brief(pair.size + reach) * S(0x1p-120);
        const S tolerance = greater(finest, margin / S(2));
        const S sense(lapse.from <= lapse.to ? 1 : -1);
        S t(lapse.from);
        Simplex<S> simplex;
        Vector<S> normal;
        Vector<S> direction = towardB(t);
        for (int round = 0; round < mostRounds; ++round) {
            SupportPoint<S> found = pair.support(-direction);
            const Vector<S> now = found.difference + pair.drift * t;
            const bool gains =
                simplex.count == 0 ||
                exceeds(dot(direction, simplex.corners[0].difference - now), direction, tolerance / S(2));
            const bool advances = exceeds(dot(direction, now), direction, reach);
            const S before = t;
            if (advances) {
                const S gap = plusRoot(dot(direction, now), -reach, lengthSquared(direction));
                const S speed = -sense * dot(direction, pair.drift);
                const bool fallsShort =
                    !(gap <= speed * magnitude(S(lapse.to) - t) + slop(direction, tolerance)) ||
                    !(S(0) < speed);
                observe(Approach<S>{t, direction, found, gap, speed, fallsShort});
                if (fallsShort) {
                    return std::nullopt;
                }
                t = t + sense * lesser(brief(gap / speed), magnitude(S(lapse.to) - t));
                normal = direction;
                for (std::size_t i = 0; i < simplex.count; ++i) {
                    simplex.corners[i].difference = simplex.corners[i].difference + pair.drift * (t - before);
                }
            }
            if (gains) {
                found.difference = advances ? found.difference + pair.drift * t : now;
                simplex.add(found);
            } else if (t == before) {
                break;
            }
            simplex.reduce(Rounded<S> && !advances);
            if (lengthSquared(simplex.nearest.point) <= square(reach + tolerance)) {
                break;
            }
            direction = handy(simplex.nearest.point);
        }
        const Vector<S>& gap = simplex.nearest.point;
        const Vector<S> onA = simplex.blend(&SupportPoint<S>::onA);
        if (S(0) < pair.reach() && square(tolerance) < lengthSquared(gap)) {
            return {{t, onA + gap * (pair.a.radius / pair.reach()), gap}};
        }
        return {{t, onA, normal}};
    }

    /// Exact numbers keep a step short by rounding it down.
    static S brief(const S& step) {
        if constexpr (Rounded<S>) {
            return step;
        } else {
            return shortened(step);
        }
    }

    /// An exact root is rounded too, and must not turn a touch at the very end into a miss.
    static S slop(const Vector<S>& direction, const S& tolerance) {
        return Rounded<S> ? S(0) : tolerance * largestMagnitude(direction);
    }

    /// Heights over a plane change steadily, so those at both ends decide.
    template <class Observer>
    std::optional<Arrival<S>> acrossEquation(const Lapse& lapse, const S& margin,
                                             const Observer& observe) const {
        const bool flatIsB = pair.b.plane.has_value();
        const ConvexBody<S>& flat = flatIsB ? pair.b : pair.a;
        const ConvexBody<S>& body = flatIsB ? pair.a : pair.b;
        const Vector<S>& n = flat.plane->normal;
        const S rate = accurateDot(n, flatIsB ? -pair.drift : pair.drift);
        const auto gapAt = [&](double t, bool behind) {
            PlaneCore<S> plane = *flat.plane;
            plane.w = plane.w + rate * S(t);
            const Span<S> heights = heightsOver(plane, body);
            const std::optional<S>& nearest = behind ? heights.high : heights.low;
            return nearest
                       ? plusRoot(behind ? -*nearest : *nearest, -(body.radius + margin), lengthSquared(n))
                       : S(0);
        };
        const S inFront = gapAt(lapse.from, false);
        const bool behind = !(S(0) < inFront) && flat.extent == Extent::Plane;
        const S gap = behind ? gapAt(lapse.from, true) : inFront;
        if (!(S(0) < gap)) {
            return {{S(lapse.from), {}, {}}};
        }
        const S left = gapAt(lapse.to, behind);
        const Vector<S> inward = behind ? n : -n;
        const Vector<S> point = body.extent == Extent::Bounded
                                    ? stepTowards(body.support(inward), inward, body.radius)
                                    : (body.line ? body.line->origin : body.plane->foot());
        const Vector<S> normal = flatIsB ? inward : -inward;
        const Vector<S> across = normal * (gap / lengthSquared(n));
        observe(Approach<S>{S(lapse.from),
                            normal,
                            {across, flatIsB ? point : point - across, -normal},
                            gap,
                            (gap - left) / magnitude(S(lapse.to) - S(lapse.from)),
                            S(0) < left});
        if (S(0) < left) {
            return std::nullopt;
        }
        const S t = (S(lapse.to) * gap - S(lapse.from) * left) / (gap - left);
        return {{t, flatIsB ? point : point + pair.drift * t, normal}};
    }

    Vec3<Real> carry_;
};

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
