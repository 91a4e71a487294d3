#pragma once

#include <graze/exact/convex.hpp>

namespace graze::detail {

/// For valid shapes, of which at least one is a mesh.
Evaluation<double> evaluateMeshes(const AnyPosed<double>& a, const AnyPosed<double>& b,
                                  const QueryOptions<double>& options, Wanted wanted);

} // namespace graze::detail
