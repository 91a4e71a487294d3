// The first impact of any two shapes, from code that answers for convex ones.
#pragma once

#include <graze/motion/tree_sweep.hpp>

#include <optional>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// In float or double.
template <class T>
std::optional<Impact<T>> plainImpact(const Mover<T>& a, const Mover<T>& b, const Lapse& lapse) {
    if (a.motion.onlyTranslates() && b.motion.onlyTranslates()) {
        const Cast<T> cast(a, b);
        const std::optional<Arrival<T>> arrival = cast.isFinite() ? cast.first(lapse) : std::nullopt;
        return arrival ? std::optional(cast.impactOf(*arrival)) : std::nullopt;
    }
    const Pace pace(a, b);
    return std::isfinite(pace.size + pace.spin)
               ? impactOf<T>(subdividePlainly(a, b, pace, lapse, 4 * std::numeric_limits<T>::epsilon()))
               : std::nullopt;
}

/// The impact of shapes that touch from the start.
template <class T>
Impact<T> impactAtStart(const ClosestPoints<T>& closest, const std::optional<Penetration<T>>& push) {
    const auto triangleOf = [](const Feature& feature) {
        return feature.triangle != 0 ? std::optional(feature.triangle - 1) : std::nullopt;
    };
    return {0,
            closest.pointA,
            push ? push->normal : Vec3<T>(1, 0, 0),
            std::nullopt,
            triangleOf(closest.featureA),
            triangleOf(closest.featureB)};
}

/// From `first(lapse)`, which finds the first contact between two times. `atRest` is the pair's evaluation,
/// if that is known.
template <class Pieces, class A, class B, class T, class First>
std::optional<Impact<T>> searchImpact(const A& a, const B& b, const First& first,
                                      const ImpactOptions& options, const Evaluation<T>* atRest) {
    const auto ask = [&](Wanted wanted) { return Pieces::ask(a, b, QueryOptions<T>{}, wanted); };
    const auto fromStart = [&] {
        return atRest != nullptr
                   ? impactAtStart(atRest->closest, atRest->penetration)
                   : impactAtStart(ask(Wanted::Closest).closest, ask(Wanted::Depth).penetration);
    };
    // A plain search finds a contact at the start by itself, but not a shape inside a solid mesh.
    const bool asksFirst = Pieces::isExact || meshIn(a) != nullptr || meshIn(b) != nullptr;
    const bool starts =
        atRest != nullptr ? atRest->overlap.has_value() : asksFirst && ask(Wanted::Verdict).intersects;
    std::optional<Impact<T>> impact = starts ? fromStart() : first(Lapse{0, 1});
    if (!starts && !Pieces::isExact && impact && impact->t == 0 && ask(Wanted::Verdict).intersects) {
        impact = fromStart();
    }
    if (impact && options.withExit) {
        const std::optional<Impact<T>> last = impact->t < 1 ? first(Lapse{1, impact->t}) : std::nullopt;
        impact->exit = last ? (std::max)(last->t, impact->t) : impact->t;
    }
    return impact;
}

/// `Pieces` is as for MeshPair, and has `firstImpact(a, b, lapse)` for two Movers.
template <class Pieces, class A, class B, class T>
std::optional<Impact<T>> findImpact(const A& a, const Motion<T>& motionA, const B& b,
                                    const Motion<T>& motionB, const ImpactOptions& options,
                                    const Evaluation<T>* atRest = nullptr) {
    if constexpr (mayBeMesh<A>() || mayBeMesh<B>()) {
        if (meshIn(a) != nullptr || meshIn(b) != nullptr) {
            if (validate(a) || validate(b)) {
                return std::nullopt;
            }
            const AnyPosed<T> first = a;
            const AnyPosed<T> second = b;
            TreeSweep<T, Pieces> sweep(first, motionA, second, motionB);
            std::optional<Impact<T>> impact = searchImpact<Pieces>(
                a, b, [&](const Lapse& lapse) { return sweep.first(lapse); }, options, atRest);
            const bool isSolid =
                (meshIn(a) != nullptr && meshIn(a)->solid) || (meshIn(b) != nullptr && meshIn(b)->solid);
            if (impact && impact->exit && isSolid &&
                Pieces::ask(placeAt(first, motionA, 1), placeAt(second, motionB, 1), QueryOptions<T>{},
                            Wanted::Verdict)
                    .intersects) {
                impact->exit = 1;
            }
            return impact;
        }
    }
    const Parts<T> first = partsOf(a);
    const Parts<T> second = partsOf(b);
    if (first.isEmpty() || second.isEmpty()) {
        return std::nullopt;
    }
    return searchImpact<Pieces>(
        a, b,
        [&](const Lapse& lapse) {
            return Pieces::firstImpact(Mover<T>{first, motionA}, Mover<T>{second, motionB}, lapse);
        },
        options, atRest);
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
