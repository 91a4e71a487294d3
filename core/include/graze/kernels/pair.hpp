// The one route from two shapes to the kernels, for typed shapes and AnyShape, and for every number type.
#pragma once

#include <graze/kernels/answers.hpp>
#include <graze/kernels/overlap.hpp>
#include <graze/kernels/parallel.hpp>

#include <variant>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// Calls visit with two values, or with what two variants hold.
template <class Visit, class A, class B>
inline auto visitBoth(const Visit& visit, const A& a, const B& b) {
    return visit(a, b);
}

template <class Visit, class... Kinds>
inline auto visitBoth(const Visit& visit, const std::variant<Kinds...>& a, const std::variant<Kinds...>& b) {
    return std::visit(visit, a, b);
}

/// The value as a Kind, or null if it is or holds another type.
template <class Kind, class Value>
inline const Kind* held(const Value& value) {
    if constexpr (std::is_same_v<Kind, Value>) {
        return &value;
    } else {
        return nullptr;
    }
}

template <class Kind, class... Kinds>
inline const Kind* held(const std::variant<Kinds...>& value) {
    return std::get_if<Kind>(&value);
}

/// Two shapes, which must outlive it, ready for queries in the number type S. With AnyShape each query
/// compiles the kernels once for each pair of cores.
template <class S, class A, class B>
class Pair {
public:
    using Real = RealOf<S>;

    /// `known` says whether they share a point, if a quick test has settled it.
    Pair(const A& a, const B& b, std::optional<bool> known = {})
        : shapeA_(a), shapeB_(b), units_(a, b), a_(units_.bodyOf(a)), b_(units_.bodyOf(b)), known_(known) {}

    const Units<S>& units() const { return units_; }

    template <class Visit>
    auto visitBodies(const Visit& visit) const {
        return visitBoth(visit, a_, b_);
    }

    template <class Context>
    bool sharePoint(Context& context) const {
        if (known_) {
            return *known_;
        }
        return visitBodies([&](const auto& a, const auto& b) { return detail::sharePoint(a, b, context); });
    }

    template <class Context>
    Proximity<S> proximity(Context& context) const {
        return visitBodies([&](const auto& a, const auto& b) { return proximityOf(a, b, known_, context); });
    }

    template <class Context>
    bool intersects(const Proximity<S>& proximity, Real tolerance, Context& context) const {
        return proximity.shared || std::isinf(greater(tolerance, Real(0))) ||
               (tolerance > 0 && isWithinTolerance(proximity, units_.lengthIn(tolerance), context));
    }

    // These three are for shapes that share a point.

    template <class Context>
    std::optional<Hit<Real>> hit(Context& context) const {
        if (!startsWithLinear()) {
            return std::nullopt;
        }
        return visitBodies([&]<class Core>(const Body<Core>& a, const auto& b) -> std::optional<Hit<Real>> {
            if constexpr (isCore<Core, Linear>) {
                return hitOf(a.core, b, units_, context);
            } else {
                return std::nullopt;
            }
        });
    }

    template <class Context>
    MinimumTranslation<S> translation(const Proximity<S>& proximity, bool planar, Context& context) const {
        MinimumTranslation<S> translation = visitBodies([&](const auto& a, const auto& b) {
            return minimumTranslation(a.core, b.core, proximity, planar, context);
        });
        if constexpr (Rounded<S>) {
            const std::optional<bool> crossing =
                visitBoth([planar](const auto& a, const auto& b) { return alwaysCross(a, b, planar); },
                          shapeA_, shapeB_);
            if (crossing == true) {
                translation.depth.reset();
            } else if (crossing == false && !planar) {
                translation.depth = translation.depth.value_or(S(0));
            }
        }
        return translation;
    }

    template <class Context>
    Penetration<Real> penetration(const Proximity<S>& proximity, bool planar, Context& context) const {
        return penetrationOf(translation(proximity, planar, context), units_);
    }

    Overlap<Real> overlap(const Proximity<S>& proximity) const {
        return visitBodies([&](const auto& a, const auto& b) { return overlapOf(a, b, proximity, units_); });
    }

    // The queries.

    /// `direction` is given the normal before it is rounded.
    Answers<Real> answers(const QueryOptions<Real>& options, Vector<S>* direction = nullptr) const {
        SilentContext silent;
        const Proximity<S> found = proximity(silent);
        Answers<Real> all{intersects(found, options.tolerance, silent), closestPointsOf(found, units_)};
        if (found.shared) {
            all.hit = hit(silent);
            const MinimumTranslation<S> move = translation(found, options.planar, silent);
            all.penetration = penetrationOf(move, units_);
            if (direction != nullptr) {
                *direction = move.direction;
            }
            all.overlap = overlap(found);
        }
        all.planeSide = planeSide();
        return all;
    }

    template <class Context = SilentContext>
    bool intersects(Real tolerance, Context&& context = {}) const {
        return tolerance > 0 ? intersects(proximity(context), tolerance, context) : sharePoint(context);
    }

    Real distance() const { return units_.lengthOut(proximity().distance()); }
    Real distanceSquared() const { return distanceSquaredOf(proximity(), units_); }
    ClosestPoints<Real> closestPoints() const { return closestPointsOf(proximity(), units_); }

    std::optional<Hit<Real>> firstHit() const {
        SilentContext silent;
        return startsWithLinear() && sharePoint(silent) ? hit(silent) : std::nullopt;
    }

    std::optional<Penetration<Real>> penetration(bool planar) const {
        SilentContext silent;
        const Proximity<S> found = proximity();
        return found.shared ? std::optional(penetration(found, planar, silent)) : std::nullopt;
    }

    std::optional<Overlap<Real>> overlap() const {
        const Proximity<S> found = proximity();
        return found.shared ? std::optional(overlap(found)) : std::nullopt;
    }

    /// For a point and a plane, in either order.
    std::optional<PlaneSide<Real>> planeSide() const {
        const auto sideOf = [this](const Point<Real>* point, const Plane<Real>* plane) {
            return point != nullptr && plane != nullptr
                       ? std::optional(
                             planeSideOf(units_.bodyOf(*point).core, units_.bodyOf(*plane).core, units_))
                       : std::nullopt;
        };
        const auto side = sideOf(held<Point<Real>>(shapeA_), held<Plane<Real>>(shapeB_));
        return side ? side : sideOf(held<Point<Real>>(shapeB_), held<Plane<Real>>(shapeA_));
    }

private:
    Proximity<S> proximity() const {
        SilentContext silent;
        return proximity(silent);
    }

    /// A capsule has the same core as a segment, but no first hit.
    bool startsWithLinear() const {
        return held<Line<Real>>(shapeA_) != nullptr || held<Ray<Real>>(shapeA_) != nullptr ||
               held<Segment<Real>>(shapeA_) != nullptr;
    }

    const A& shapeA_;
    const B& shapeB_;
    Units<S> units_;
    decltype(units_.bodyOf(shapeA_)) a_;
    decltype(units_.bodyOf(shapeB_)) b_;
    std::optional<bool> known_;
};

template <class S>
using AnyPair = Pair<S, AnyShape<RealOf<S>>, AnyShape<RealOf<S>>>;

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
