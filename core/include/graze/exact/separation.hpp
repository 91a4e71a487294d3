// Where any two valid shapes are apart or overlap, in rationals. The viewer magnifies and closes gaps with
// it.
#pragma once

#include <graze/convex_shapes.hpp>
#include <graze/exact/rational.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// The closest points, or the deepest. Roots have 192 bits, and curved shapes the accuracy of their queries.
struct ExactSeparation {
    exact::RationalVector onA;
    exact::RationalVector onB;
    exact::RationalVector normal; ///< From a towards b, of any length but 0.
    bool shared = false;
    bool canPart = true;
};

ExactSeparation exactSeparation(const AnyPosed<double>& a, const AnyPosed<double>& b, bool planar);

/// For a pair with a mesh: the pairs of nodes of their trees that the search for the closest points opens.
std::vector<std::array<std::uint32_t, 2>> openedNodes(const AnyPosed<double>& a, const AnyPosed<double>& b);

/// From a point to the closest one of a bounded shape.
exact::RationalVector exactGapFrom(const exact::RationalVector& point, const AnyPosed<double>& shape);

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
