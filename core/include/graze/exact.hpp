// The truth about the stored numbers. Verdicts are always right, and values are within one ulp.
// Link graze::exact. Every function may be called from several threads at once.
// An invalid shape intersects nothing, and is at a distance of NaN. Only `intersects` on typed shapes
// skips that check, for speed, and may then give either verdict.
#pragma once

#include <graze/convert.hpp>
#include <graze/exact/convex.hpp>
#include <graze/exact/standard_arithmetic.hpp>
#include <graze/exact/verdict_table.hpp>
#include <graze/results.hpp>
#include <graze/shapes.hpp>

#include <optional>

// It would reach the filters through the inline functions that the library shares with the program.
#ifdef __FAST_MATH__
#error "graze::exact relies on IEEE arithmetic, and cannot be used with -ffast-math"
#endif

namespace graze::detail {

/// A processor may be set to widen a subnormal float to 0.
template <Shape Kind>
AnyShape<double> widened(const Kind& shape) {
    return inStandardArithmetic([&] { return convert<double>(shape); });
}

template <class A, class B>
inline bool typedVerdict(const A& a, const B& b) {
    if constexpr (std::is_same_v<ScalarOf<A>, double> && std::is_same_v<ScalarOf<B>, double>) {
        return exactVerdicts.of(a, b);
    } else {
        return typedVerdict(convert<double>(a), convert<double>(b));
    }
}

} // namespace graze::detail

namespace graze::exact {

/// Every query's answer for one pair.
Answers<double> evaluate(const AnyShape<double>& a, const AnyShape<double>& b,
                         const QueryOptions<double>& options = {});

bool intersects(const AnyShape<double>& a, const AnyShape<double>& b, double tolerance = 0);
double distance(const AnyShape<double>& a, const AnyShape<double>& b);
double distanceSquared(const AnyShape<double>& a, const AnyShape<double>& b);
ClosestPoints<double> closestPoints(const AnyShape<double>& a, const AnyShape<double>& b);
/// Empty on a miss, and when a is not a line, ray or segment.
std::optional<Hit<double>> firstHit(const AnyShape<double>& a, const AnyShape<double>& b);
std::optional<Penetration<double>> penetration(const AnyShape<double>& a, const AnyShape<double>& b);
std::optional<Penetration<double>> penetration2D(const AnyShape<double>& a, const AnyShape<double>& b);
std::optional<Overlap<double>> overlap(const AnyShape<double>& a, const AnyShape<double>& b);

// The same queries on typed shapes, in float or double.

template <Shape A, Shape B>
Answers<double> evaluate(const A& a, const B& b, const QueryOptions<double>& options = {}) {
    return exact::evaluate(detail::widened(a), detail::widened(b), options);
}

template <Shape A, Shape B>
inline bool intersects(const A& a, const B& b) {
    if constexpr (GRAZE_DETAIL_BRIDGED) {
        return exact::intersects(detail::widened(a), detail::widened(b));
    } else {
        return detail::inStandardArithmetic([&a, &b] { return detail::typedVerdict(a, b); });
    }
}

template <Shape A, Shape B>
bool intersects(const A& a, const B& b, double tolerance) {
    return exact::intersects(detail::widened(a), detail::widened(b), tolerance);
}

template <Shape A, Shape B>
double distance(const A& a, const B& b) {
    return exact::distance(detail::widened(a), detail::widened(b));
}

template <Shape A, Shape B>
double distanceSquared(const A& a, const B& b) {
    return exact::distanceSquared(detail::widened(a), detail::widened(b));
}

template <Shape A, Shape B>
ClosestPoints<double> closestPoints(const A& a, const B& b) {
    return exact::closestPoints(detail::widened(a), detail::widened(b));
}

template <LinearShape A, Shape B>
std::optional<Hit<double>> firstHit(const A& a, const B& b) {
    return exact::firstHit(detail::widened(a), detail::widened(b));
}

template <Shape A, Shape B>
std::optional<Penetration<double>> penetration(const A& a, const B& b) {
    return exact::penetration(detail::widened(a), detail::widened(b));
}

template <Shape A, Shape B>
std::optional<Penetration<double>> penetration2D(const A& a, const B& b) {
    return exact::penetration2D(detail::widened(a), detail::widened(b));
}

template <Shape A, Shape B>
std::optional<Overlap<double>> overlap(const A& a, const B& b) {
    return exact::overlap(detail::widened(a), detail::widened(b));
}

} // namespace graze::exact

#if GRAZE_DETAIL_BRIDGED
#include <graze/bridge/exact.hpp>
#endif
