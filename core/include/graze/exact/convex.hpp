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
    return detail::askExactly(a, b, detail::Wanted::All, options);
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

} // namespace graze::exact
