// The queries on hulls, half-spaces, curved shapes, meshes and posed shapes, against each other and against
// the ten simple shapes. Both have one precision, and are computed in it. Either may be typed or a variant.
#pragma once

#include <graze/convex/any_form.hpp>
#include <graze/convex/contact_set.hpp>
#include <graze/evaluate.hpp>
#include <graze/mesh/pair.hpp>
#include <graze/motion/impact.hpp>
#include <graze/validate.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// Asks `simple` about two AnyShapes where the kernels take the pair, and otherwise `general` about a
/// ConvexPair. A hull without points is answered with `otherwise`.
template <class Result, class A, class B, class Simple, class General>
inline Result askPlain(const A& a, const B& b, const Simple& simple, const General& general,
                       const Result& otherwise = {}) {
    if constexpr (mayBeSimple<A> && mayBeSimple<B>) {
        const auto first = asSimple(a);
        if (const auto second = first ? asSimple(b) : std::nullopt) {
            return simple(*first, *second);
        }
    }
    const auto first = partsOf(a);
    const auto second = partsOf(b);
    if (first.isEmpty() || second.isEmpty()) {
        return otherwise;
    }
    ConvexPair<GeneralScalar<A>> pair(first, second);
    return std::isfinite(pair.size) ? general(pair) : otherwise;
}

template <class T>
inline constexpr T noDistance = std::numeric_limits<T>::quiet_NaN();

/// For an invalid shape.
template <class T>
Evaluation<T> noAnswers() {
    Evaluation<T> none;
    none.closest.distance = none.closest.distanceSquared = noDistance<T>;
    return none;
}

template <class T>
Evaluation<T> evaluation(ConvexPair<T>& pair, const QueryOptions<T>& options) {
    const bool shared = pair.proximity().shared;
    Evaluation<T> all{
        {shared || (options.tolerance > 0 && pair.intersects(options.tolerance)), pair.closestPoints()}};
    if (shared) {
        all.hit = pair.hit();
        addContact(all, pair, options.planar);
    }
    all.planeSide = pair.planeSide();
    return all;
}

/// The kernels' answers, with the patch along their normal.
template <class T>
Evaluation<T> evaluation(const AnyShape<T>& a, const AnyShape<T>& b, const QueryOptions<T>& options) {
    Evaluation<T> all{graze::evaluate(a, b, options)};
    if (all.penetration && all.penetration->depth) {
        const Parts<T> first = partsOf(a);
        const Parts<T> second = partsOf(b);
        ConvexPair<T> pair(first, second);
        if (std::isfinite(pair.size)) {
            all.patch = ContactSet<T>(pair).patch(toVector(all.penetration->normal));
        }
    }
    return all;
}

struct PlainPieces;

template <class T>
using IfMesh = std::optional<Evaluation<T>>;

/// Empty unless one of the two is a mesh.
template <class A, class B, class T = GeneralScalar<A>>
inline IfMesh<T> askIfMesh(const A& a, const B& b, Wanted wanted,
                           const QueryOptions<GeneralScalar<A>>& options = {}) {
    if constexpr (mayBeMesh<A>() || mayBeMesh<B>()) {
        if (meshIn(a) != nullptr || meshIn(b) != nullptr) {
            if (validate(a) || validate(b)) {
                return noAnswers<T>();
            }
            return askMeshes<PlainPieces, T>(a, b, options, wanted);
        }
    }
    return std::nullopt;
}

template <class A, class B, class T>
Evaluation<T> evaluateAtRest(const A& a, const B& b, const QueryOptions<T>& options) {
    if (const auto all = askIfMesh(a, b, Wanted::All, options)) {
        return *all;
    }
    return askPlain<Evaluation<T>>(
        a, b, [&](const auto& x, const auto& y) { return evaluation(x, y, options); },
        [&](auto& pair) { return evaluation(pair, options); }, noAnswers<T>());
}

template <class A, class B, class T = GeneralScalar<A>>
std::optional<Penetration<T>> plainPenetration(const A& a, const B& b, bool planar) {
    if (const IfMesh<T> all = askIfMesh(a, b, Wanted::Depth, {0, planar})) {
        return all->penetration;
    }
    return askPlain<std::optional<Penetration<T>>>(
        a, b, [&](const auto& x, const auto& y) { return plainPair<T>(x, y).penetration(planar); },
        [&](ConvexPair<T>& pair) {
            return pair.proximity().shared
                       ? std::optional(penetrationOf(pair.translation(planar), pair.units))
                       : std::nullopt;
        });
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

namespace graze {

/// Two shapes of one precision that the queries on the ten simple shapes do not take.
template <class A, class B>
concept PlainPair = GeneralPair<A, B> && std::is_same_v<detail::GeneralScalar<A>, detail::GeneralScalar<B>>;

/// Every query's answer for one pair.
template <class A, PlainPair<A> B, class T = detail::GeneralScalar<A>>
Evaluation<T> evaluate(const A& a, const B& b, const QueryOptions<std::type_identity_t<T>>& options = {}) {
    Evaluation<T> all = detail::evaluateAtRest(a, b, options);
    if constexpr (detail::mayMove<A> || detail::mayMove<B>) {
        if (detail::motionIn(a) != nullptr || detail::motionIn(b) != nullptr) {
            all.impact = detail::findImpact<detail::PlainPieces>(a, detail::motionOf(a), b,
                                                                 detail::motionOf(b), {}, &all);
        }
    }
    return all;
}

template <class A, PlainPair<A> B>
bool intersects(const A& a, const B& b, detail::GeneralScalar<A> tolerance = 0) {
    if (const auto all = detail::askIfMesh(a, b, detail::Wanted::Verdict, {tolerance})) {
        return all->intersects;
    }
    return detail::askPlain<bool>(
        a, b, [&](const auto& x, const auto& y) { return intersects(x, y, tolerance); },
        [&](auto& pair) { return pair.intersects(tolerance); });
}

template <class A, PlainPair<A> B, class T = detail::GeneralScalar<A>>
T distance(const A& a, const B& b) {
    if (const auto all = detail::askIfMesh(a, b, detail::Wanted::Closest)) {
        return all->closest.distance;
    }
    return detail::askPlain<T>(
        a, b, [](const auto& x, const auto& y) { return distance(x, y); },
        [](auto& pair) { return pair.units.lengthOut(pair.proximity().distance()); }, detail::noDistance<T>);
}

template <class A, PlainPair<A> B, class T = detail::GeneralScalar<A>>
T distanceSquared(const A& a, const B& b) {
    if (const auto all = detail::askIfMesh(a, b, detail::Wanted::Closest)) {
        return all->closest.distanceSquared;
    }
    return detail::askPlain<T>(
        a, b, [](const auto& x, const auto& y) { return distanceSquared(x, y); },
        [](auto& pair) { return detail::distanceSquaredOf(pair.proximity(), pair.units); },
        detail::noDistance<T>);
}

template <class A, PlainPair<A> B, class T = detail::GeneralScalar<A>>
ClosestPoints<T> closestPoints(const A& a, const B& b) {
    if (const auto all = detail::askIfMesh(a, b, detail::Wanted::Closest)) {
        return all->closest;
    }
    return detail::askPlain<ClosestPoints<T>>(
        a, b, [](const auto& x, const auto& y) { return closestPoints(x, y); },
        [](auto& pair) { return pair.closestPoints(); },
        {.distance = detail::noDistance<T>, .distanceSquared = detail::noDistance<T>});
}

/// Empty on a miss, and when a is not a line, ray or segment. With a mesh, only `evaluate` gives the exit.
template <class A, PlainPair<A> B, class T = detail::GeneralScalar<A>>
std::optional<Hit<T>> firstHit(const A& a, const B& b) {
    if (const auto all = detail::askIfMesh(a, b, detail::Wanted::Hit)) {
        return all->hit;
    }
    return detail::askPlain<std::optional<Hit<T>>>(
        a, b, [](const auto& x, const auto& y) { return firstHit(x, y); },
        [](auto& pair) { return pair.a.line && pair.proximity().shared ? pair.hit() : std::nullopt; });
}

template <class A, PlainPair<A> B>
auto penetration(const A& a, const B& b) {
    return detail::plainPenetration(a, b, false);
}

template <class A, PlainPair<A> B>
auto penetration2D(const A& a, const B& b) {
    return detail::plainPenetration(a, b, true);
}

template <class A, PlainPair<A> B>
auto overlap(const A& a, const B& b) {
    return detail::evaluateAtRest(a, b, QueryOptions<detail::GeneralScalar<A>>{}).overlap;
}

/// What any two shapes share once b has moved by the depth along the normal. Empty if they have no depth.
template <GeneralShape A, GeneralShape B>
auto patch(const A& a, const B& b) {
    using Any = AnyPosed<detail::GeneralScalar<A>>;
    return detail::evaluateAtRest(Any(a), Any(b), QueryOptions<detail::GeneralScalar<A>>{}).patch;
}

/// Each triangle that is met, if either shape is a mesh.
template <class A, PlainPair<A> B, class T = detail::GeneralScalar<A>>
std::vector<Contact<T>> contacts(const A& a, const B& b) {
    return detail::askIfMesh(a, b, detail::Wanted::Depth).value_or(Evaluation<T>{}).contacts;
}

} // namespace graze

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

struct PlainPieces {
    static constexpr bool isExact = false;

    template <class T>
    static ClosestPoints<T> roughly(const AnyPosed<T>& a, const AnyPosed<T>& b) {
        return graze::closestPoints(a, b);
    }

    template <class T>
    static Evaluation<T> ask(const AnyPosed<T>& a, const AnyPosed<T>& b, const QueryOptions<T>& options,
                             Wanted wanted) {
        switch (wanted) {
        case Wanted::Verdict:
            return {{graze::intersects(a, b, options.tolerance)}};
        case Wanted::Closest:
            return {{.closest = graze::closestPoints(a, b)}};
        case Wanted::Hit:
            return {{.hit = graze::firstHit(a, b)}};
        case Wanted::Depth:
            return {{.penetration = plainPenetration(a, b, options.planar)}};
        case Wanted::All:
        case Wanted::WithImpact:
            break;
        }
        return evaluateAtRest(a, b, options);
    }

    /// For typed shapes.
    template <class A, class B, class T>
    static Evaluation<T> ask(const A& a, const B& b, const QueryOptions<T>& options, Wanted wanted) {
        return ask(AnyPosed<T>(a), AnyPosed<T>(b), options, wanted);
    }

    template <class T>
    static std::optional<Impact<T>> firstImpact(const Mover<T>& a, const Mover<T>& b, const Lapse& lapse) {
        return plainImpact(a, b, lapse);
    }
};

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
