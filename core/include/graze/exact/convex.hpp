// The exact queries on hulls, half-spaces, curved shapes and posed shapes. <graze/exact.hpp> includes it.
//
// With a curved shape a verdict is proved unless Evaluation::certain says otherwise. A distance is then
// within 2⁻⁶⁰ of the largest coordinate before it is rounded, and a depth within 1e-9 of it.
#pragma once

#include <graze/convert.hpp>
#include <graze/exact/standard_arithmetic.hpp>
#include <graze/results.hpp>
#include <graze/step.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

Evaluation<double> evaluateExactly(const AnyPosed<double>& a, const AnyPosed<double>& b,
                                   const QueryOptions<double>& options, Wanted wanted);
/// With the motions that the shapes hold.
std::optional<Impact<double>> exactImpact(const AnyPosed<double>& a, const AnyPosed<double>& b,
                                          const ImpactOptions& options);
bool everTouchExactly(const AnyPosed<double>& a, const AnyPosed<double>& b);
Trace traceExactly(const AnyPosed<double>& a, const AnyPosed<double>& b, const QueryOptions<double>& options);

inline const AnyPosed<double>& asWidest(const AnyPosed<double>& shape) {
    return shape;
}
void asWidest(const AnyPosed<double>&& shape) = delete;

template <GeneralShape S>
AnyPosed<double> asWidest(const S& shape) {
    return inStandardArithmetic([&] { return AnyPosed<double>(convert<double>(shape)); });
}

template <class A, class B>
Evaluation<double> askExactly(const A& a, const B& b, Wanted wanted,
                              const QueryOptions<double>& options = {}) {
    return evaluateExactly(asWidest(a), asWidest(b), options, wanted);
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

namespace graze::exact {

template <class A, GeneralPair<A> B>
Evaluation<double> evaluate(const A& a, const B& b, const QueryOptions<double>& options = {}) {
    return detail::askExactly(a, b, detail::Wanted::WithImpact, options);
}

template <class A, GeneralPair<A> B>
bool intersects(const A& a, const B& b, double tolerance = 0) {
    return detail::askExactly(a, b, detail::Wanted::Verdict, {tolerance}).intersects;
}

template <class A, GeneralPair<A> B>
double distance(const A& a, const B& b) {
    return detail::askExactly(a, b, detail::Wanted::Closest).closest.distance;
}

template <class A, GeneralPair<A> B>
double distanceSquared(const A& a, const B& b) {
    return detail::askExactly(a, b, detail::Wanted::Closest).closest.distanceSquared;
}

template <class A, GeneralPair<A> B>
ClosestPoints<double> closestPoints(const A& a, const B& b) {
    return detail::askExactly(a, b, detail::Wanted::Closest).closest;
}

template <class A, GeneralPair<A> B>
std::optional<Hit<double>> firstHit(const A& a, const B& b) {
    return detail::askExactly(a, b, detail::Wanted::Hit).hit;
}

template <class A, GeneralPair<A> B>
std::optional<Penetration<double>> penetration(const A& a, const B& b) {
    return detail::askExactly(a, b, detail::Wanted::Depth).penetration;
}

template <class A, GeneralPair<A> B>
std::optional<Penetration<double>> penetration2D(const A& a, const B& b) {
    return detail::askExactly(a, b, detail::Wanted::Depth, {.planar = true}).penetration;
}

template <class A, GeneralPair<A> B>
std::optional<Overlap<double>> overlap(const A& a, const B& b) {
    return detail::askExactly(a, b, detail::Wanted::All).overlap;
}

/// What any two shapes share once b has moved by the depth along the normal. Empty if they have no depth.
template <GeneralShape A, GeneralShape B>
std::optional<Overlap<double>> patch(const A& a, const B& b) {
    return detail::askExactly(a, b, detail::Wanted::All).patch;
}

/// Each triangle that is met, if either shape is a mesh.
template <class A, GeneralPair<A> B>
std::vector<Contact<double>> contacts(const A& a, const B& b) {
    return detail::askExactly(a, b, detail::Wanted::Depth).contacts;
}

/// Empty if they never touch. Any shape but an AnyPosed with a motion is at rest.
///
/// Without a turn or a curved shape, the verdict is exact and t is within one ulp. So it is for corners that
/// move separately, among points, segments, triangles and meshes. Otherwise no contact is missed, t is within
/// 1e-9, and shapes that come within 2⁻⁵⁰ of their travel of each other may count as touching.
template <GeneralShape A, GeneralShape B>
std::optional<Impact<double>> firstImpact(const A& a, const B& b, const ImpactOptions& options = {}) {
    return detail::exactImpact(detail::asWidest(a), detail::asWidest(b), options);
}

template <GeneralShape A, GeneralShape B>
std::optional<Impact<double>> firstImpact(const A& a, const Motion<detail::GeneralScalar<A>>& motionA,
                                          const B& b, const Motion<detail::GeneralScalar<B>>& motionB,
                                          const ImpactOptions& options = {}) {
    return exact::firstImpact(moving(a, motionA), moving(b, motionB), options);
}

/// Whether firstImpact has an answer, which is often much quicker to tell.
template <GeneralShape A, GeneralShape B>
bool everTouch(const A& a, const B& b) {
    return detail::everTouchExactly(detail::asWidest(a), detail::asWidest(b));
}

} // namespace graze::exact
