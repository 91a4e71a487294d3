// The plain float and double queries on AnyShape, compiled once into graze::exact. They give the same
// bits as the templates of <graze/evaluate.hpp>, without the cost of compiling the kernels.
#pragma once

#include <graze/convex_shapes.hpp>
#include <graze/results.hpp>
#include <graze/shapes.hpp>

#include <optional>

namespace graze::precompiled {

Answers<float> evaluate(const AnyShape<float>& a, const AnyShape<float>& b,
                        const QueryOptions<float>& options = {});
Answers<double> evaluate(const AnyShape<double>& a, const AnyShape<double>& b,
                         const QueryOptions<double>& options = {});

bool intersects(const AnyShape<float>& a, const AnyShape<float>& b, float tolerance = 0);
bool intersects(const AnyShape<double>& a, const AnyShape<double>& b, double tolerance = 0);

ClosestPoints<float> closestPoints(const AnyShape<float>& a, const AnyShape<float>& b);
ClosestPoints<double> closestPoints(const AnyShape<double>& a, const AnyShape<double>& b);

/// Empty on a miss, and when a is not a line, ray or segment.
std::optional<Hit<float>> firstHit(const AnyShape<float>& a, const AnyShape<float>& b);
std::optional<Hit<double>> firstHit(const AnyShape<double>& a, const AnyShape<double>& b);

// The same for any shapes, with or without poses. They are templates so that a call with two of the ten
// simple shapes still means the functions above.

template <class T>
Evaluation<T> evaluate(const AnyPosed<T>& a, const AnyPosed<T>& b, const QueryOptions<T>& options = {});
template <class T>
bool intersects(const AnyPosed<T>& a, const AnyPosed<T>& b, std::type_identity_t<T> tolerance = 0);
template <class T>
ClosestPoints<T> closestPoints(const AnyPosed<T>& a, const AnyPosed<T>& b);
template <class T>
std::optional<Hit<T>> firstHit(const AnyPosed<T>& a, const AnyPosed<T>& b);

} // namespace graze::precompiled

#if GRAZE_DETAIL_BRIDGED
#include <graze/bridge/exact.hpp>
#endif
