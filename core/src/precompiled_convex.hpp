// The bodies of the templates in <graze/precompiled.hpp>, which are compiled once for each precision.
#pragma once

#include <graze/convex.hpp>
#include <graze/precompiled.hpp>

namespace graze::precompiled {

template <class T>
Evaluation<T> evaluate(const AnyPosed<T>& a, const AnyPosed<T>& b, const QueryOptions<T>& options) {
    return graze::evaluate(a, b, options);
}

template <class T>
bool intersects(const AnyPosed<T>& a, const AnyPosed<T>& b, std::type_identity_t<T> tolerance) {
    return graze::intersects(a, b, tolerance);
}

template <class T>
ClosestPoints<T> closestPoints(const AnyPosed<T>& a, const AnyPosed<T>& b) {
    return graze::closestPoints(a, b);
}

template <class T>
std::optional<Hit<T>> firstHit(const AnyPosed<T>& a, const AnyPosed<T>& b) {
    return graze::firstHit(a, b);
}

} // namespace graze::precompiled
