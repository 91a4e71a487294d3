// A record of the steps that the real kernels take for one pair. Link graze::exact.
//
// The records of the three precisions agree step for step until a decision comes out differently, or
// a direction that is skipped for being 0 rounds to 0 in only one of them.
// Numbers are in the scene's own units: lengths, squared lengths, sines, or the shapes' own t.
#pragma once

#include <graze/exact/convex.hpp>
#include <graze/results.hpp>
#include <graze/shapes.hpp>
#include <graze/step.hpp>

namespace graze {

/// The steps to the closest points and the verdict, and for shapes that share a point to the hit and the
/// depth. There are none if a shape is invalid.
Trace trace(const AnyShape<float>& a, const AnyShape<float>& b, const QueryOptions<float>& options = {});
Trace trace(const AnyShape<double>& a, const AnyShape<double>& b, const QueryOptions<double>& options = {});

/// For any shapes. Pairs that the kernels do not take go through the rounds of GJK and EPA. With a motion,
/// the steps to the impact follow.
template <class T>
Trace trace(const AnyPosed<T>& a, const AnyPosed<T>& b, const QueryOptions<T>& options = {});

namespace exact {

/// With a curved shape, the rounds of EPA are in double, as they are in the queries.
template <class A, GeneralPair<A> B>
Trace trace(const A& a, const B& b, const QueryOptions<double>& options = {}) {
    return detail::traceExactly(detail::asWidest(a), detail::asWidest(b), options);
}

Trace trace(const AnyShape<double>& a, const AnyShape<double>& b, const QueryOptions<double>& options = {});

} // namespace exact

} // namespace graze

#if GRAZE_DETAIL_BRIDGED
#include <graze/bridge/exact.hpp>
#endif
